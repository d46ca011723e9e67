import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { readTimings } from "../../src/host/store/timings.ts";
import { givenPostgres } from "../support/postgres.ts";
import { project } from "../support/project.ts";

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

test("legs whose pools together exceed a given server's connections take turns", async () => {
  const postgres = await givenPostgres();
  const most = Number(await postgres.query("SHOW max_connections"));
  const fixture = {
    env: { WORKFLOW_POSTGRES_MAX_POOL_SIZE: `${Math.ceil(most / 2)}` },
    suites: [{ run: "echo begin >> ../../log; sleep 2; echo end >> ../../log", report: "none" }],
  };
  const app = project({
    ...only({ name: "postgres" }),
    "fixtures/a/e2e.json": fixture,
    "fixtures/b/e2e.json": fixture,
  });
  await app.run(["--concurrency", "2"], { WORLDGATE_POSTGRES_URL: postgres.url });
  expect(app.read("log")).toBe("begin\nend\nbegin\nend\n");
});
