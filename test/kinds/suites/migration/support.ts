import pg from "pg";
import { query } from "../../../../src/kinds/services/postgres/client.ts";
import { unpack } from "../../../../src/kinds/services/postgres/recording/recording.ts";
import { judgeHalt } from "../../../../src/kinds/suites/judge.ts";
import { check } from "../../../../src/kinds/suites/migration/check.ts";
import { TrialDatabase } from "../../../../src/kinds/suites/migration/trial.ts";
import { Halt } from "../../../../src/model/errors.ts";

/** A migration tool: each string is applied once, and remembered by its place in the list. */
async function migrate(url, migrations) {
  if (migrations.script) return void (await query(url, ...migrations.script));
  const done = await query(
    url,
    "CREATE TABLE IF NOT EXISTS schema_migrations (n int)",
    "SELECT count(*) FROM schema_migrations",
  );
  for (const [n, sql] of migrations.entries()) {
    if (n >= done) await query(url, sql, `INSERT INTO schema_migrations VALUES (${n})`);
  }
}

export async function withClient(url, work) {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

/**
 * Records `suite(db, stack)` on `schema`, and stores and reads that as a record does. The function that it gives checks a
 * new migration, or a whole list of them, and gives the judgement with its findings as text.
 */
export async function recordedBase(open, schema, suite, seed?) {
  const base = await open();
  await base.events.during("migrate", () => migrate(base.url, schema.script ? schema : [schema]));
  if (seed) await base.events.during("seed", () => query(base.url, seed));
  await base.events.during("suite", () => withClient(base.appUrl, (db) => suite(db, base)), "api");
  const recording = unpack(base.instance.recording([]));

  const { ctx, events, instance, url } = await open();
  const trial = await TrialDatabase.on({
    ctx,
    events,
    service: () => instance,
    migrate: (migrations) =>
      events
        .during("migrate", () => migrate(url, migrations))
        .catch(() => Promise.reject(new Halt("broken", "it failed"))),
  });
  return async (change, keys = {}) => {
    const head = Array.isArray(change) ? change : [schema, `SET lock_timeout = '5s'; ${change}`];
    const judged = await check(trial, {
      recording,
      head,
      base: async () => [schema],
      oldCode: "fail",
      locks: "note",
      ...keys,
    }).catch(judgeHalt);
    const red = judged.cases.filter(({ status }) => status === "failed");
    return {
      ...judged,
      red: red.map(({ name, message }) => `${name}\n${message}`),
      notes: judged.highlights?.join("\n"),
    };
  };
}
