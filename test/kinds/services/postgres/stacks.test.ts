import pg from "pg";
import { expect, test, vi } from "vitest";
import { query } from "../../../../src/kinds/services/postgres/client.ts";
import { givenPostgres, postgresJob } from "../../../support/postgres.ts";

test("a fork starts from the snapshot, with its settings, and outlives a reset of its parent", async () => {
  const open = postgresJob();
  const first = await open();
  const database = new URL(first.url).pathname.slice(1);
  await first.migrate(`CREATE SCHEMA "my app"; CREATE TABLE "my app".notes AS SELECT 1 AS id;
    ALTER DATABASE ${database} SET search_path = "my app", public`);
  const idle = new pg.Client(first.url).on("error", () => {});
  await idle.connect();
  const service = await first.instance.snapshot();
  await first.migrate("INSERT INTO notes VALUES (2)");
  await expect(first.instance.prove()).rejects.toThrow("never queried");

  const forks = await Promise.all([open({ service }), open({ service })]);
  for (const fork of forks)
    expect(await fork.test("INSERT INTO notes VALUES (3)", "SELECT sum(id) FROM notes")).toBe("4");
  await first.instance.reset();
  expect(await query(forks[0].url, "SELECT count(*) FROM notes")).toBe("2");
  expect(await forks[0].instance.prove()).toBe("the app sent Postgres 2 statements");
});

test("each stack of a leg can create the same role and the same database, and none can create one twice", async () => {
  const postgres = await givenPostgres();
  const open = postgresJob({ WORLDGATE_POSTGRES_URL: postgres.url, WORLDGATE_POSTGRES_DISPOSABLE: "1" });
  const stacks = [await open(), await open()];
  const migration = "CREATE TABLE notes (); CREATE ROLE reader; GRANT SELECT ON notes TO reader; SELECT pg_sleep(0.1)";
  await Promise.all(stacks.map((each) => each.migrate(migration)));
  for (const each of stacks) {
    expect(await each.migrate("SET ROLE reader", "SELECT count(*) FROM notes")).toBe("0");
    await expect(each.migrate("CREATE ROLE reader")).rejects.toThrow("already exists");
  }
  await stacks[1].migrate("REVOKE ALL ON notes FROM reader; DROP ROLE reader");
  expect(await stacks[0].migrate("SELECT has_table_privilege('reader', 'notes', 'SELECT')")).toBe(true);

  const inOwnDatabase = ({ events, url }) =>
    events.during("suite", async () => {
      await query(url, "CREATE DATABASE app_test");
      await query(Object.assign(new URL(url), { pathname: "/app_test" }).href, "CREATE TABLE mine ()");
    });
  await Promise.all(stacks.map(inOwnDatabase));
  for (const each of stacks) expect(await each.close()).toEqual([]);
  expect(await postgres.leftovers()).toEqual([]);
  expect(await postgres.query("SELECT to_regrole('reader')")).toBe(null);
});

test("a leg reserves connections once, another's wait ends with its signal, and forks need no superuser", async () => {
  const postgres = await givenPostgres();
  await postgres.query("CREATE ROLE ci LOGIN CREATEDB CREATEROLE PASSWORD 'ci'");
  const url = Object.assign(new URL(postgres.url), { username: "ci", password: "ci" }).href;
  const open = postgresJob({ WORLDGATE_POSTGRES_URL: url, WORKFLOW_POSTGRES_MAX_POOL_SIZE: "400" });
  const [head, base] = [await open(), await open()];
  await head.migrate("CREATE TABLE notes ()");
  const fork = await open({ service: await head.instance.snapshot() });
  await fork.migrate("ALTER TABLE notes ADD id int");
  const aborts = (stop) => setTimeout(() => stop.abort(new Error("interrupted")), 100);
  await expect(open({ leg: "other", aborts })).rejects.toThrow("interrupted");
  for (const each of [fork, base, head]) await each.close();
  expect(await postgres.leftovers()).toEqual([]);
});

test("a migration that waits behind an idle transaction ends the stack, and names it", async () => {
  const stack = await postgresJob()();
  await stack.migrate("CREATE TABLE notes ()");
  const old = new pg.Client(stack.appUrl);
  await old.connect();
  await old.query("BEGIN; SELECT count(*) AS forgotten FROM notes");
  const migrating = stack.migrate("ALTER TABLE notes ADD id int");
  await vi.waitFor(() => expect(stack.failures[0]).toMatch(/idle in a transaction.*ADD id int.*AS forgotten/s), 30_000);
  await old.end();
  await migrating;
});
