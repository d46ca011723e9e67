// The job's server: the one that WORLDGATE_POSTGRES_URL names, or a throwaway cluster.
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { Halt, messageOf } from "../../../model/errors.ts";
import type { Tool } from "../../../model/tool.ts";
import { awaitServer, query, serverOf } from "./client.ts";
import { findBinaries, type PostgresServer, startCluster } from "./cluster.ts";
import { checkServer, type ServerOptions } from "./settings.ts";
import { tlsChoices } from "./tls.ts";

export function postgresTool(version?: number): Tool {
  return {
    name: version ? `PostgreSQL ${version}` : "PostgreSQL",
    isPresent: (host) => Boolean(host.WORLDGATE_POSTGRES_URL || findBinaries(host, version)),
    apt: version ? `postgresql-${version}` : "postgresql",
    brew: version ? `postgresql@${version}` : "postgresql",
    conda: [version ? `postgresql=${version}` : "postgresql"],
  };
}

function missing(host: Env, version?: number): string {
  const { name, apt, brew } = postgresTool(version);
  const other =
    version && findBinaries(host) ? ` To test on the version that is here, remove the world's "version".` : "";
  return (
    `${name} is not here. Install its server (apt-get install ${apt}, or brew install ${brew}), ` +
    `or set WORLDGATE_POSTGRES_URL to a server where worldgate may create databases.${other}`
  );
}

export function lacksServer(host: Env, version?: number): string[] {
  const url = host.WORLDGATE_POSTGRES_URL;
  if (!url) return findBinaries(host, version) ? [] : [missing(host, version)];
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    return ["WORLDGATE_POSTGRES_URL is no URL. Write it as postgres://user:password@host:5432/database."];
  }
  try {
    tlsChoices(new URL(url));
    return [];
  } catch (error) {
    return [`In WORLDGATE_POSTGRES_URL, ${messageOf(error)}.`];
  }
}

export function openServer({ host, shared }: Context, { version, settings }: ServerOptions): Promise<PostgresServer> {
  return shared(`postgres server ${version} ${JSON.stringify(settings)}`, async (job) => {
    const given = host.WORLDGATE_POSTGRES_URL;
    if (given) {
      const url = await awaitServer(given, 60_000, job.signal);
      await checkServer(url, { version, settings });
      return { url, lasting: true, disposable: host.WORLDGATE_POSTGRES_DISPOSABLE === "1", ready: Promise.resolve() };
    }
    const bin = findBinaries(host, version);
    if (!bin) throw new Halt("unavailable", missing(host, version));
    const cluster = await startCluster(job, bin, settings);
    cluster.ready.catch(() => {});
    return cluster;
  });
}

/** Finds out now whether a new role can log in, so that the migration does not get the blame. */
export async function checkLogin(databaseUrl: string): Promise<void> {
  await query(databaseUrl, "SELECT true").catch((error) => {
    throw new Halt(
      "unavailable",
      `PostgreSQL at ${serverOf(databaseUrl)} would not let the leg's new role in: ${messageOf(error)}. ` +
        "If that address is a pooler, such as PgBouncer, set WORLDGATE_POSTGRES_URL to the server's direct address. " +
        "Otherwise pg_hba.conf must allow password logins for every role and database",
    );
  });
}
