import { chownSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { makeCertificate } from "../../../../src/host/process/certificate.ts";
import { findBinaries } from "../../../../src/kinds/services/postgres/cluster.ts";
import { client, fixtures, outcomes, pool, server, started } from "../../../support/apps.ts";
import { givenPostgres } from "../../../support/postgres.ts";
import { cleanEnv, project } from "../../../support/project.ts";

const psql = `${join(findBinaries(cleanEnv()), "psql")} -X -v ON_ERROR_STOP=1`;
const registry = (keys) => ({
  "matrix.json": {
    worlds: [
      { name: "local", enabled: false },
      { name: "postgres", ...keys },
    ],
  },
});

/** Its server runs the SQL in the path. Its migration finds the database by the PG* variables, and demands TLS. */
function app(migration, answers, suite = {}) {
  const checks = Object.entries(answers).map(
    ([sql, answer]) => `assert.equal(await get("/" + encodeURIComponent(${JSON.stringify(sql)})), "${answer}");`,
  );
  return {
    "e2e.json": {
      app: { ...started, migrate: `PGSSLMODE=require ${psql} -f migration.sql` },
      suites: [{ run: "node test.mjs", report: "none", ...suite }],
    },
    "migration.sql": migration,
    "server.mjs": server(
      'return (await db.query({ text: decodeURIComponent(path.slice(1)), rowMode: "array" })).rows.join();',
      pool,
    ),
    "test.mjs": client(checks.join("\n")),
  };
}

test("on its own cluster, two legs at once can do what they could on the postgres image, again after a reset", async () => {
  const member = app(
    "CREATE EXTENSION pageinspect; CREATE ROLE tenant; CREATE DATABASE shadow; GRANT SELECT ON words TO tenant, postgres;",
    {
      "SELECT 'École' ILIKE 'école'": "true",
      "SELECT word FROM words WHERE word <> 'FIG' ORDER BY word::text": "apple,Banana",
      "INSERT INTO words VALUES ('pear') RETURNING word": "pear",
    },
  );
  const [suite] = member["e2e.json"].suites;
  const twice = { ...member["e2e.json"], suites: [suite, { ...suite, name: "again", fresh: true }] };
  const { legs } = await project({
    ...registry({ extensions: ["citext"], init: "init.sql" }),
    "init.sql": "\ufeffCREATE TABLE words (word citext);\r\nINSERT INTO words VALUES ('Banana'), ('apple'), ('fig');",
    ...fixtures({ one: member, two: { ...member, "e2e.json": twice } }),
  }).run(["--concurrency", "2"]);
  expect(Object.values(legs).map(({ proof, reason }) => proof ?? reason)).toEqual([
    "the app sent Postgres 3 statements",
    "the app sent Postgres 6 statements",
  ]);
});

test("a given server that demands TLS gets the default proof, reports its errors, and lends no rights", async () => {
  const postgres = await givenPostgres();
  const data = await postgres.query("SHOW data_directory");
  const { key, cert } = await makeCertificate();
  const files = {
    "server.key": key,
    "server.crt": cert,
    "pg_hba.conf": "hostssl all all 127.0.0.1/32 scram-sha-256\nhost all postgres 127.0.0.1/32 scram-sha-256",
  };
  const { uid, gid } = statSync(data);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(data, name), text, { mode: 0o600 });
    chownSync(join(data, name), uid, gid);
  }
  await postgres.query("ALTER SYSTEM SET ssl = on", "SELECT pg_reload_conf()");
  await vi.waitFor(async () => expect(await postgres.query("SHOW ssl")).toBe("on"), 10_000);

  const worlds = [
    { name: "postgres", locale: "sv-SE", extensions: ["pageinspect"], fixtures: ["green", "red"] },
    { name: "no-extension", kind: "postgres", extensions: ["absent"], fixtures: ["green"] },
    { name: "bad-init", kind: "postgres", init: "init.sql", fixtures: ["green"] },
  ];
  const made = project({
    "matrix.json": { worlds: [{ name: "local", enabled: false }, ...worlds] },
    "init.sql": "SELECT 1;\nSELEC 2;",
    ...fixtures({
      green: app("SELECT", { "SELECT 'z' < 'ä' AND 'z' > 'a' AND 'a' < 'B'": "true" }),
      red: app("SELECT", { "CREATE ROLE mine": "" }),
    }),
  });
  const at = (search) => ({ WORLDGATE_POSTGRES_URL: Object.assign(new URL(postgres.url), { search }).href });
  const { legs } = await made.run([], at("sslmode=require"));
  expect(outcomes(legs)).toEqual({
    "postgres/green": "passed",
    "postgres/red": "failed",
    "no-extension/green": "unavailable",
    "bad-init/green": "broken",
  });
  expect(legs["postgres/red"].suites[0].errors).toContainEqual({
    source: "postgres",
    text: "ERROR: permission denied to create role",
    times: 1,
  });
  expect(legs["no-extension/green"].reason).toContain("would not create the extension absent");
  expect(legs["bad-init/green"].reason).toContain("failed at init.sql:2: syntax error");

  const only = (fixture, env) => made.run(["--world", "postgres", "--fixture", fixture], env);
  const untrusted = await only("green", at("sslmode=verify-full"));
  expect(untrusted.legs["postgres/green"].reason).toMatch(/refused the URL: self.signed certificate/);
  const trusted = at(`sslmode=verify-full&sslrootcert=${join(data, "server.crt")}`);
  const disposable = await only("red", { ...trusted, WORLDGATE_POSTGRES_DISPOSABLE: "1" });
  expect(disposable.legs["postgres/red"].outcome).toBe("passed");
  expect(await postgres.query("SELECT to_regrole('mine')")).toBe(null);
  expect(await postgres.leftovers()).toEqual([]);
});
