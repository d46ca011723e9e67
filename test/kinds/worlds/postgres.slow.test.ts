import { expect, test } from "vitest";
import { client, fixtures, outcomes, pool, server, sql, started } from "../../support/apps.ts";
import { givenPostgres } from "../../support/postgres.ts";
import { project } from "../../support/project.ts";

const registry = { "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] } };
const counting = server(
  'await db.query("INSERT INTO visits DEFAULT VALUES"); return (await db.query("SELECT * FROM visits")).rowCount;',
  pool,
);

/** Its test passes only on a database that nothing else has written to. */
function app(keys = {}, files = {}) {
  return {
    "e2e.json": {
      app: { ...started, migrate: "node migrate.mjs" },
      suites: [{ run: "node test.mjs", report: "none" }],
      ...keys,
    },
    "migrate.mjs": sql("CREATE TABLE visits (id serial)"),
    "server.mjs": counting,
    "test.mjs": client('assert.equal(await get(), "1");'),
    ...files,
  };
}

const inMemory = { "server.mjs": server('return "1";') };
/** It asks the database for every request, its health route included, and keeps nothing there. */
const pinging = {
  "server.mjs": server('return "1";', pool).replace(
    'if (path === "/health") return',
    'if (path === "/health" && (await db.query("SELECT 1"))) return',
  ),
};
const oneUsesIt = [
  { name: "writes", run: "node test.mjs", report: "none" },
  { name: "idle", run: "node -e 0", report: "none", fresh: true },
];

test("each leg has a database of its own, and is green only if the server itself used it", async () => {
  const visited = "SELECT count(*) > 0 FROM visits";
  const { legs } = await project({
    ...registry,
    ...fixtures({
      one: app(),
      "only-the-probe": app({}, pinging),
      "only-health": app({}, { ...pinging, "test.mjs": client('await get("/health");') }),
      "probe-writes-too": app(
        { app: { ...started, migrate: "node migrate.mjs", health: "/" } },
        { "test.mjs": client("await get();") },
      ),
      inlined: app({
        app: {
          ...started,
          migrate: "node migrate.mjs",
          build: "sed -i.old \"s|process.env.DATABASE_URL|'$DATABASE_URL'|\" server.mjs",
        },
      }),
      renamed: app({ env: { PG: "${DATABASE_URL}" } }, { "server.mjs": counting.replace("DATABASE_URL", "PG") }),
      "falls-back": app({}, inMemory),
      "only-the-test": app({}, { ...inMemory, "test.mjs": sql("SELECT * FROM visits") }),
      "only-at-start": app({}, { "server.mjs": server('return "1";', `${pool} await db.query("SELECT 1");`) }),
      "sql-turns": app({ proofSql: visited, suites: oneUsesIt }),
      "sql-stays": app({ proofSql: visited }, inMemory),
      "sql-always": app({ proofSql: "SELECT true" }),
      "sql-wrong": app({ proofSql: "SELECT nothing FROM nowhere" }),
    }),
  }).run();
  expect(outcomes(legs)).toEqual({
    "postgres/one": "passed",
    "postgres/only-the-probe": "broken",
    "postgres/only-health": "broken",
    "postgres/probe-writes-too": "passed",
    "postgres/inlined": "passed",
    "postgres/renamed": "passed",
    "postgres/falls-back": "broken",
    "postgres/only-the-test": "broken",
    "postgres/only-at-start": "broken",
    "postgres/sql-turns": "passed",
    "postgres/sql-stays": "broken",
    "postgres/sql-always": "broken",
    "postgres/sql-wrong": "broken",
  });
  expect(legs["postgres/one"].proof).toBe("the app sent Postgres 2 statements");
  expect(legs["postgres/only-at-start"].reason).toContain("only what it also sends as it starts");
  expect(legs["postgres/one"].notes).toEqual([]);
  expect(legs["postgres/falls-back"].reason).toContain("the app never queried Postgres");
  expect(legs["postgres/only-the-probe"].reason).toContain("to answer worldgate's readiness probe");
  expect(legs["postgres/only-health"].reason).toContain("readiness probe");
  expect(legs["postgres/only-the-test"].reason).toMatch(/^the tests sent Postgres 1 statement .* remove "app.start"/);
  expect(legs["postgres/sql-always"].reason).toContain("true before any suite ran");
  expect(legs["postgres/sql-wrong"].reason).toContain('"nowhere" does not exist');
});

test("a given server needs no superuser, is left as it was found, and its own URL reaches no leg", async () => {
  const postgres = await givenPostgres();
  await postgres.query(
    "CREATE ROLE ci LOGIN CREATEDB CREATEROLE PASSWORD 'ci-p@ss word'",
    "CREATE ROLE weak LOGIN PASSWORD 'ci-p@ss word'",
  );
  const as = (username, password = "ci-p@ss word") => ({
    WORLDGATE_POSTGRES_URL: Object.assign(new URL(postgres.url), { username, password }).href,
  });
  const confined = client(
    `assert.equal(await get(), "1");
     assert.equal(process.env.WORLDGATE_POSTGRES_URL, undefined);
     await assert.rejects(db.query("CREATE DATABASE mine"), /permission denied/);
     await db.end();`,
    pool,
  );
  const made = project({
    ...registry,
    ...fixtures({
      green: app({}, { "test.mjs": confined }),
      red: app({}, { "test.mjs": client("await get(); assert.fail();") }),
    }),
  });
  expect(outcomes((await made.run([], as("ci"))).legs)).toEqual({
    "postgres/green": "passed",
    "postgres/red": "failed",
  });
  expect(await postgres.leftovers()).toEqual([]);

  for (const [env, reason] of [
    [as("weak"), "needs CREATEDB and CREATEROLE"],
    [as("ci", "mistaken"), "refused the URL"],
    [{ WORLDGATE_POSTGRES_URL: "localhost:5432" }, "is no URL"],
    [{ WORLDGATE_POSTGRES_BIN: made.dir }, "PostgreSQL is not here"],
  ]) {
    const { code, legs } = await made.run(["--fixture", "green"], env);
    expect(legs["postgres/green"]).toMatchObject({ outcome: "unavailable", reason: expect.stringContaining(reason) });
    expect(code).toBe(1);
  }
});
