import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Redactor } from "../../src/host/process/redact.ts";
import { query } from "../../src/kinds/services/postgres/client.ts";
import { findBinaries, startCluster } from "../../src/kinds/services/postgres/cluster.ts";
import { create } from "../../src/kinds/services/postgres/service.ts";
import { Events } from "../../src/model/events.ts";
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

/** Opens the Postgres service as the stacks of a job would, with no app. `close` ends one stack. */
export function postgresJob(host = {}) {
  const [dir, env] = [scratch(), cleanEnv(host)];
  const redactor = new Redactor();
  const newScope = () => {
    const workspace = { root: dir, out: dir, host: env };
    const life = new ResourceScope({ workspace, redactor, keep: false, logs: join(dir, "logs"), say() {} });
    const stop = new AbortController();
    return { life, stop, scope: life.scope({ dir, env, signal: stop.signal }) };
  };
  const job = newScope();
  const lives = [job.life];
  onTestFinished(async () => {
    for (const life of lives.reverse()) await life.close();
  });
  const made = new Map();
  const shared = (key, make) => made.get(key) ?? made.set(key, make(job.scope)).get(key);
  const postgres = create({ name: "postgres" });

  return async function open({ service = postgres, leg = "leg", fixture = {}, aborts } = {}) {
    const { life, stop, scope } = newScope();
    lives.push(life);
    aborts?.(stop);
    const [events, failures] = [new Events(), []];
    const ctx = {
      ...scope,
      shared,
      events,
      fixture: { suites: [], ...fixture },
      leg: { id: leg, fixture: "app", suites: [{ name: "api" }] },
      plan: { kinds: { "app/check": "migration" } },
      idle: (wait) => wait(),
      fail: (reason) => failures.push(reason),
    };
    const instance = await service.open(ctx);
    await instance.start(ctx);
    const [url, appUrl] = [instance.env.DATABASE_URL, instance.roleEnv.process.DATABASE_URL];
    return {
      ...{ instance, events, url, appUrl, failures, redactor, ctx },
      close: () => life.close(),
      /** Sends statements as the migration, or as the app during a suite. */
      migrate: (...statements) => events.during("migrate", () => query(url, ...statements)),
      test: (...statements) => events.during("suite", () => query(appUrl, ...statements), "api"),
    };
  };
}
