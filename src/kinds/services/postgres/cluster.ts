import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chownSync, existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { findProgram, pathOf } from "../../../host/process/path.ts";
import { LOOPBACK, reservePort } from "../../../host/process/ports.ts";
import type { Command, Scope } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { attempt, Halt } from "../../../model/errors.ts";
import { withDetail } from "../../../model/words.ts";
import { awaitServer } from "./client.ts";
import { clusterLocales } from "./locale.ts";

const refusedLocale = /invalid locale|ICU is not supported|(unrecognized|illegal) option/;

/** Packages that keep the server's programs off the PATH. */
const hidingPlaces = [
  ["/usr/lib/postgresql", "*/bin"],
  ["/usr", "pgsql-*/bin"],
  ["/opt/homebrew/opt", "postgresql*/bin"],
] as const;

function majorVersion(bin: string): number {
  const printed = attempt(() =>
    execFileSync(join(bin, "postgres"), ["--version"], { encoding: "utf8", stdio: "pipe" }),
  );
  return Number(printed?.match(/\d+/)?.[0]);
}

/** The directory that holds `initdb` and `postgres`, of that major version if one is given. */
export function findBinaries(host: Env, version?: number): string | undefined {
  const holds = (dir: string): string[] => {
    const initdb = findProgram("initdb", [dir]);
    const real = initdb && dirname(realpathSync(initdb));
    return real && existsSync(join(real, "postgres")) && (!version || majorVersion(real) === version) ? [real] : [];
  };
  const hidden = (): string[] =>
    hidingPlaces
      .flatMap(([cwd, glob]) =>
        globSync(glob, { cwd, onlyDirectories: true, expandDirectories: false, absolute: true }),
      )
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
  if (host.WORLDGATE_POSTGRES_BIN) return holds(host.WORLDGATE_POSTGRES_BIN)[0];
  return pathOf(host).flatMap(holds)[0] ?? hidden().flatMap(holds)[0];
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): Command["user"] {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = execFileSync("id", ["nobody"], { encoding: "utf8" }).match(/(?<==)\d+/g) ?? [];
  return { uid: Number(uid), gid: Number(gid) };
}

export interface PostgresServer {
  /** A superuser's, or one that may create roles and databases. */
  readonly url: string;
  /** Whether it outlives the run, so that what is made in it must go into the ledger. */
  readonly lasting: boolean;
  /** Whether it is there for this job alone, so that a leg may do anything on it. */
  readonly disposable: boolean;
  readonly ready: Promise<void>;
}

/** Starts a throwaway cluster that ends with the job. Its URL is known before it is ready. */
export async function startCluster(job: Scope, bin: string, chosen: Env = {}): Promise<PostgresServer> {
  const port = await reservePort(job);
  const password = randomBytes(16).toString("hex");
  job.secret(password);
  const url = `postgresql://postgres:${password}@${LOOPBACK}:${port}/postgres?sslmode=disable`;
  const user = unprivileged();
  // Root's own temporary directory may be closed to another user.
  const dir = join(user ? "/tmp" : tmpdir(), `worldgate-pg-${randomBytes(6).toString("hex")}`);
  job.track({ kind: "directory", label: `cluster ${dir}`, data: { path: dir } });
  mkdirSync(dir, { mode: 0o700 });
  const [data, passwordFile] = [join(dir, "data"), join(dir, "password")];
  writeFileSync(passwordFile, password);
  if (user) chownSync(dir, user.uid, user.gid);
  // The postgres image runs in UTC, and initdb would take the machine's time zone.
  const env = { LC_ALL: "C", TZ: "UTC", PGDATA: undefined, PGPORT: undefined };
  const common = { cwd: dir, label: "postgres", user, env };

  const start = async (): Promise<void> => {
    job.log("start a throwaway PostgreSQL cluster");
    const flags = ["-U", "postgres", "--pwfile", passwordFile, "-A", "scram-sha-256", "-E", "UTF8", "--no-sync"];
    for (const locale of clusterLocales) {
      const made = await job.exec({ ...common, run: [join(bin, "initdb"), "-D", data, ...flags, ...locale] });
      if (made.ok) break;
      if (locale !== clusterLocales.at(-1) && refusedLocale.test(made.tail)) continue;
      const advice = user ? ` As root it runs as "nobody", who must be able to run ${bin}.` : "";
      const fault = `initdb ${made.ended}.${advice} Or set WORLDGATE_POSTGRES_URL`;
      throw new Halt("unavailable", withDetail(fault, made.tail));
    }
    const settings = [
      `listen_addresses=${LOOPBACK}`,
      "unix_socket_directories=",
      "max_connections=500",
      // Nothing in it needs to survive a crash of the machine.
      "fsync=off",
      "full_page_writes=off",
      "synchronous_commit=off",
      ...Object.entries(chosen).map(([name, value]) => `${name}=${value}`),
    ];
    const options = ["-D", data, "-p", `${port}`, ...settings.flatMap((each) => ["-c", each])];
    // SIGQUIT ends it at once, and still frees its shared memory.
    const server = job.start({ ...common, run: [join(bin, "postgres"), ...options], stopSignal: "SIGQUIT" });
    await awaitServer(url, 60_000, job.signal, async () => {
      if (server.running()) return;
      const { ended, tail } = await server.exited;
      if (!Object.keys(chosen).length) throw new Halt("unavailable", withDetail(`postgres ${ended}`, tail));
      throw new Halt("broken", withDetail(`postgres ${ended}. Check the world's "settings"`, tail));
    });
  };
  return { url, lasting: false, disposable: true, ready: start() };
}
