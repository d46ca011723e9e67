import { expect, test } from "vitest";
import { query } from "../../../../src/kinds/services/postgres/client.ts";
import { watchMigration } from "../../../../src/kinds/services/postgres/watch/migration.ts";
import { watchTables } from "../../../../src/kinds/services/postgres/watch/tables.ts";
import { givenPostgres } from "../../../support/postgres.ts";

const SCHEMA = `DROP SCHEMA public CASCADE; CREATE SCHEMA public;
  CREATE TABLE users (id int PRIMARY KEY, name text, code varchar(10));
  CREATE INDEX by_code ON users (code);
  INSERT INTO users VALUES (1, 'a', 'x'), (2, 'b', 'y');
  CREATE TABLE "Odd ""one" (id int);
  CREATE TABLE schema_migrations (version int); INSERT INTO schema_migrations VALUES (1), (2);
  CREATE TABLE own_ledger (version int); INSERT INTO own_ledger VALUES (1);`;
const TIMED = "SET lock_timeout = '5s'";
const NOT_VALID = "ALTER TABLE users ADD CONSTRAINT named CHECK (name IS NOT NULL) NOT VALID";
const VALIDATE = "ALTER TABLE users VALIDATE CONSTRAINT named";

/** Each string is a transaction of its own, and all share one connection. */
const migrations = {
  "a new column": [[TIMED, "ALTER TABLE users ADD age int DEFAULT 0"], []],
  "a new column with no timeout": [["ALTER TABLE users ADD age int"], ["no-lock-timeout users"]],
  "a statement timeout": [["SET LOCAL statement_timeout = '9s'; ALTER TABLE users ADD age int"], []],
  "a timeout set too late": [[`ALTER TABLE users ADD age int; ${TIMED}`], ["no-lock-timeout users"]],
  "a new type": [[TIMED, "ALTER TABLE users ALTER id TYPE bigint"], ["rewrite users"]],
  "a longer varchar": [[TIMED, "ALTER TABLE users ALTER code TYPE varchar(20)"], []],
  "VACUUM FULL": [["VACUUM FULL users"], ["rewrite users"]],
  "NOT NULL": [[TIMED, "ALTER TABLE users ALTER name SET NOT NULL"], ["scan users"]],
  "an index": [[TIMED, "CREATE INDEX ON users (name)"], ["scan users"]],
  "concurrent indexes": [["CREATE INDEX CONCURRENTLY ON users (name)", "DROP INDEX CONCURRENTLY by_code"], []],
  "NOT VALID, then VALIDATE": [[TIMED, NOT_VALID, VALIDATE], []],
  "both in one transaction": [[TIMED, `${NOT_VALID}; ${VALIDATE}`], ["scan users"]],
  "a backfill under the lock": [[TIMED, "ALTER TABLE users ADD age int; UPDATE users SET age = 1"], ["scan users"]],
  "a backfill after it": [[TIMED, "ALTER TABLE users ADD age int", "UPDATE users SET age = 1"], []],
  "a scan before the lock": [[TIMED, "SELECT count(*) FROM users; ALTER TABLE users ADD age int"], []],
  "Django's SET CONSTRAINTS": [
    [TIMED, "ALTER TABLE users ADD a int; SET CONSTRAINTS ALL IMMEDIATE; ALTER TABLE users ADD b int"],
    [],
  ],
  "a new table": [["CREATE TABLE posts (id int, author int)", "CREATE INDEX ON posts (id)"], []],
  "a new table's foreign key": [
    ["CREATE TABLE posts (author int); ALTER TABLE posts ADD FOREIGN KEY (author) REFERENCES users"],
    ["no-lock-timeout users"],
  ],
  "a dropped table": [["DROP TABLE users"], ["no-lock-timeout users"]],
  "an empty table": [[TIMED, 'ALTER TABLE "Odd ""one" ADD age int'], ['empty-table Odd "one']],
  "a known tool's bookkeeping": [["ALTER TABLE schema_migrations ADD dirty bool, ADD PRIMARY KEY (version)"], []],
  "another tool's": [
    ["LOCK own_ledger; CREATE TABLE t (); TRUNCATE own_ledger; INSERT INTO own_ledger VALUES (2)"],
    [],
  ],
};

const brief = ({ kind, text }) => `${kind} ${/the table "(.*?)"[ ,]/.exec(text)?.[1] ?? text}`;

test("what a migration or a suite does to existing tables is seen, and watching leaves nothing behind", async () => {
  const postgres = await givenPostgres();
  await postgres.query("CREATE ROLE app LOGIN PASSWORD 'app'", "CREATE DATABASE app OWNER app");
  const adminUrl = Object.assign(new URL(postgres.url), { pathname: "/app" }).href;
  const url = Object.assign(new URL(adminUrl), { username: "app", password: "app" }).href;
  await query(adminUrl, "ALTER SCHEMA public OWNER TO app");
  const watch = async (statements, database = { url, adminUrl }) => {
    await query(url, SCHEMA);
    return (await watchMigration(database, () => query(url, ...statements))).map(brief);
  };

  for (const [name, [statements, findings]] of Object.entries(migrations)) {
    expect.soft(await watch(statements), name).toEqual(findings);
  }
  await expect(watch(["ALTER TABLE users ADD age int; SELECT 1 / 0"])).rejects.toThrow("division by zero");
  const leftovers = "SELECT count(*) FROM pg_event_trigger FULL JOIN to_regnamespace('worldgate_watch') s ON true";
  expect(await query(adminUrl, `${leftovers} WHERE evtname IS NOT NULL OR s IS NOT NULL`)).toBe("0");

  expect(await watch(["ALTER TABLE users ALTER id TYPE bigint"], { url, adminUrl: url })).toEqual([
    "rewrite users",
    expect.stringMatching(/^unwatched .*scans and lock timeouts .* may not create event triggers/),
  ]);

  await query(url, SCHEMA);
  const work = `TRUNCATE users; INSERT INTO users VALUES (3); DELETE FROM own_ledger; CREATE TABLE scratch ();
    DROP TABLE schema_migrations; CREATE TABLE schema_migrations (version int)`;
  expect(await watchTables(url, () => query(url, work))).toEqual({
    redefined: ["schema_migrations"],
    emptied: ["own_ledger", "users"],
  });
  const writes = "INSERT INTO users VALUES (4); UPDATE users SET name = 'c'";
  expect(await watchTables(url, () => query(url, writes))).toEqual({ redefined: [], emptied: [] });
});
