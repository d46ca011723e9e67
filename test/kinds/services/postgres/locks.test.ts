import { expect, test } from "vitest";
import { query } from "../../../../src/kinds/services/postgres/client.ts";
import { watchLocks } from "../../../../src/kinds/services/postgres/inspect/locks.ts";
import { Player } from "../../../../src/kinds/services/postgres/replay/player.ts";
import { transactionsOf } from "../../../../src/kinds/services/postgres/replay/transactions.ts";
import { givenPostgres } from "../../../support/postgres.ts";

const SCHEMA = `DROP SCHEMA public CASCADE; CREATE SCHEMA public;
  CREATE DOMAIN label AS text;
  CREATE TABLE users (id int PRIMARY KEY, name label, code varchar(10));
  CREATE INDEX by_code ON users (code);
  INSERT INTO users VALUES (1, 'a', 'x'), (2, 'b', 'y');
  CREATE TABLE schema_migrations (version int); INSERT INTO schema_migrations VALUES (1), (2);
  CREATE TABLE own_ledger (version int); INSERT INTO own_ledger VALUES (1);`;
const TIMED = "SET lock_timeout = '5s'";
const NOT_VALID = "ALTER TABLE users ADD CONSTRAINT named CHECK (name IS NOT NULL) NOT VALID";
const VALIDATE = "ALTER TABLE users VALIDATE CONSTRAINT named";

/** Each string is a transaction of its own, and all share one connection. */
const migrations = {
  "a new column": [[TIMED, "ALTER TABLE users ADD age int DEFAULT 0"], []],
  "a new column with no timeout": [["ALTER TABLE users ADD age int"], ["no-timeout users"]],
  "a statement timeout": [["SET LOCAL statement_timeout = '9s'; ALTER TABLE users ADD age int"], []],
  "a timeout set too late": [[`ALTER TABLE users ADD age int; ${TIMED}`], ["no-timeout users"]],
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
  "a driver's DEALLOCATE": [["ALTER TABLE users ADD age int; DEALLOCATE a1"], ["no-timeout users"]],
  "a name that is prepared again": [["PREPARE one AS SELECT 1", "DEALLOCATE one", "PREPARE one AS SELECT 2"], []],
  "a new table": [["CREATE TABLE posts (id int, author int)", "CREATE INDEX ON posts (id)"], []],
  "a new table's foreign key": [
    ["CREATE TABLE posts (author int); ALTER TABLE posts ADD FOREIGN KEY (author) REFERENCES users"],
    ["no-timeout users"],
  ],
  "a dropped table": [["DROP TABLE users"], ["no-timeout users"]],
  REINDEX: [[TIMED, "REINDEX TABLE users"], ["scan users"]],
  "REINDEX of a schema": [[TIMED, "REINDEX SCHEMA public"], ["scan users"]],
  "REINDEX CONCURRENTLY": [["REINDEX TABLE CONCURRENTLY users"], []],
  "a domain's check": [[TIMED, "ALTER DOMAIN label ADD CHECK (length(VALUE) < 9)"], ["scan users"]],
  "a known tool's bookkeeping": [["ALTER TABLE schema_migrations ADD dirty bool, ADD PRIMARY KEY (version)"], []],
  "another tool's": [
    ["LOCK own_ledger; CREATE TABLE t (); TRUNCATE own_ledger; INSERT INTO own_ledger VALUES (2)"],
    [],
  ],
};

test("what a migration does to existing tables is seen, by a role with no special rights", async () => {
  const postgres = await givenPostgres();
  await postgres.query("CREATE ROLE app LOGIN PASSWORD 'app'", "CREATE DATABASE app OWNER app");
  const url = Object.assign(new URL(postgres.url), { pathname: "/app", username: "app", password: "app" }).href;
  const session = { user: "app", settings: {} };

  for (const [name, [statements, findings]] of Object.entries(migrations)) {
    await query(url, SCHEMA);
    const player = new Player({ url }, new AbortController().signal);
    const found = await watchLocks(player, transactionsOf(statements.map((text) => ({ session, text }))), () => false);
    await player.disconnect();
    expect
      .soft(
        found.map(({ kind, table }) => `${kind} ${table}`),
        name,
      )
      .toEqual(findings);
  }
});
