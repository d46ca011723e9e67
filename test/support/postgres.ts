import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Redactor } from "../../src/host/process/redact.ts";
import { query } from "../../src/kinds/services/postgres/client.ts";
import { findBinaries, startCluster } from "../../src/kinds/services/postgres/cluster.ts";
import { ResourceScope } from "../../src/run/resource-scope.ts";
import { cleanEnv, scratch } from "./project.ts";

/** A real server for WORLDGATE_POSTGRES_URL, until the test ends. `url` is its superuser's. */
export async function givenPostgres() {
  const [dir, env] = [scratch(), cleanEnv()];
  const workspace = { root: dir, out: dir, host: env };
  const life = new ResourceScope({
    workspace,
    redactor: new Redactor(),
    keep: false,
    logs: join(dir, "logs"),
    say() {},
  });
  onTestFinished(async () => void (await life.close()));
  const { url, ready } = await startCluster(
    life.scope({ dir, env, signal: new AbortController().signal }),
    findBinaries(env),
  );
  await ready;
  return {
    url,
    /** The first value of the last statement. */
    query: (...statements) => query(url, ...statements),
    /** The databases and roles that runs have made and not removed. */
    leftovers: () =>
      query(
        url,
        `SELECT ARRAY(SELECT datname::text FROM pg_database WHERE datname LIKE 'worldgate\\_%'
           UNION ALL SELECT rolname::text FROM pg_roles WHERE rolname LIKE 'worldgate\\_%')`,
      ),
  };
}
