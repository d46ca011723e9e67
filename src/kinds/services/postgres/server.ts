// The job's server: the one that WORLDGATE_POSTGRES_URL names, or a throwaway cluster.
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { Halt, messageOf } from "../../../model/errors.ts";
import { awaitServer, query, serverOf } from "./client.ts";
import { findBinaries, type Server, startCluster } from "./cluster.ts";
import { tlsChoices } from "./tls.ts";

const NO_SERVER =
  "PostgreSQL is not here. Install its server (apt-get install postgresql, or brew install postgresql), " +
  "or set WORLDGATE_POSTGRES_URL to a server where worldgate may create databases.";

export function lacksServer(host: Env): string[] {
  const url = host.WORLDGATE_POSTGRES_URL;
  if (!url) return findBinaries(host) ? [] : [NO_SERVER];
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

export function openServer({ host, shared }: Context): Promise<Server> {
  return shared("postgres server", async (job) => {
    const given = host.WORLDGATE_POSTGRES_URL;
    if (given) {
      const url = await awaitServer(given, 60_000, job.signal);
      return { url, lasting: true, disposable: host.WORLDGATE_POSTGRES_DISPOSABLE === "1", ready: Promise.resolve() };
    }
    const bin = findBinaries(host);
    if (!bin) throw new Halt("unavailable", NO_SERVER);
    const cluster = await startCluster(job, bin);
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
