import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { readTimings } from "../../../src/host/store/timings.ts";
import { fixtures, outcomes, sql } from "../../support/apps.ts";
import { givenPostgres } from "../../support/postgres.ts";
import { project } from "../../support/project.ts";

const only = (world) => ({ "matrix.json": { worlds: [{ name: "local", enabled: false }, world] } });

test("legs run side by side up to --concurrency, after one prepare", async () => {
  // Each waits until two have begun, and no third may begin before one has ended.
  const run = `echo begin >> ../../log; until [ $(grep -c begin ../../log) -ge 2 ]; do sleep 0.05; done; echo end >> ../../log`;
  const config = { suites: [{ name: "test", run, report: "none", timeout: "60s" }] };
  const app = project({
    "matrix.json": { prepare: "echo prepare >> log" },
    ...Object.fromEntries([0, 1, 2, 3].map((i) => [`fixtures/f${i}/e2e.json`, config])),
  });
  expect((await app.run(["--concurrency", "2"])).code).toBe(0);
  const [first, ...events] = app.read("log").trim().split("\n");
  let running = 0;
  const counts = events.map((event) => (running += event === "begin" ? 1 : -1));
  expect([first, events.length, Math.max(...counts)]).toEqual(["prepare", 8, 2]);
  expect(Object.keys(readTimings(`${app.dir}/.worldgate`).legs)).toHaveLength(4);
});

test("a leg that waits for its deployment lends its lane to the next", async () => {
  // Neither is ready until both have asked.
  const asked = new Set();
  const site = createServer((request, response) =>
    response.writeHead(asked.add(request.url).size < 2 ? 503 : 200).end(),
  );
  await new Promise((resolve) => site.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void site.close());
  const fixture = (health: string) => ({ app: { health, timeout: "40s" }, suites: [{ run: "true", report: "none" }] });
  const { code, stdout } = await project({
    ...only({ name: "preview", kind: "url", url: `http://127.0.0.1:${site.address().port}` }),
    "fixtures/a/e2e.json": fixture("/a"),
    "fixtures/b/e2e.json": fixture("/b"),
  }).run(["--concurrency", "1"]);
  expect(code, stdout).toBe(0);
  expect([...asked].sort()).toEqual(["/a", "/b"]);
});

test.each([
  ["exceed a given server's connections take turns", 0.5, 1],
  ["fit run side by side", 0.1, 2],
])("legs whose pools together %s", async (_, share, together) => {
  const postgres = await givenPostgres();
  const most = Number(await postgres.query("SHOW max_connections"));
  // A leg has a database only during its turn. Legs that run together meet before and after they count.
  const count = `DO $$ BEGIN
    ASSERT (SELECT count(*) FROM pg_database WHERE datname LIKE 'worldgate%') = ${together};
    CREATE TABLE used AS SELECT now();
  END $$`;
  const counted = (lines) => `until [ $(wc -l < ../../counted) -ge ${lines} ]; do sleep 0.05; done`;
  const member = {
    "e2e.json": {
      env: { WORKFLOW_POSTGRES_MAX_POOL_SIZE: `${most * share}` },
      suites: [
        { name: "meet", run: `echo >> ../../counted; ${counted(together)}`, report: "none", timeout: "60s" },
        { name: "count", run: "node count.mjs", report: "none" },
        { name: "part", run: `echo >> ../../counted; ${counted(2 * together)}`, report: "none", timeout: "60s" },
      ],
    },
    "count.mjs": sql(count),
  };
  const app = project({ ...only({ name: "postgres" }), ...fixtures({ a: member, b: member }) });
  const { legs, stdout } = await app.run(["--concurrency", "2"], { WORLDGATE_POSTGRES_URL: postgres.url });
  expect(outcomes(legs), stdout).toEqual({ "postgres/a": "passed", "postgres/b": "passed" });
});
