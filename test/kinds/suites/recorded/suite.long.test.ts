import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, renameSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { addFixture } from "../../../support/eve.ts";
import { cleanEnv, project as makeProject, projectAt, scratch } from "../../../support/project.ts";

const SHOP = "fixtures/recorded-shop";

function shop() {
  const project = makeProject({ ".gitignore": "node_modules\n" });
  const dir = addFixture(project.dir, "recorded-shop");
  const base = project.commit();
  project.git("checkout", "-qb", "change");
  const edit = (file, from, to) =>
    project.write({ [`${SHOP}/${file}`]: project.read(`${SHOP}/${file}`).replace(from, to) });
  const record = (...flags) =>
    promisify(execFile)("node_modules/.bin/e2e", ["run", ...flags], {
      cwd: dir,
      env: cleanEnv({ E2E_TELEMETRY_DISABLED: "1" }),
    });
  return { project, base, edit, record, run: async (...given) => reading(await project.run(...given)) };
}

function reading({ code, verdict, summary }) {
  const [leg] = verdict.checks[0].legs;
  const failures = leg.suites.flatMap((suite) => suite.failures.map(({ name, message }) => `${name}: ${message}`));
  return { code, leg, failures, summary };
}

/** As on GitHub: one runner plans, and another, with only the head and the plan, runs the job. */
async function runOnRunner(project, flags) {
  const runner = projectAt(join(scratch(), "runner"));
  project.git("clone", "--quiet", "--depth=1", `file://${project.dir}`, runner.dir);
  await project.cli(["plan", ...flags]);
  cpSync(join(project.dir, ".worldgate/plan.json"), join(runner.dir, ".worldgate/plan.json"));
  const installs = [project, runner].map(({ dir }) => join(dir, SHOP, "node_modules"));
  renameSync(installs[0], installs[1]);
  await runner.cli(["run", "--job", runner.json(".worldgate/plan.json").jobs[0].name]);
  renameSync(installs[1], installs[0]);
  const { code, stdout } = await runner.cli(["gate", "--json"]);
  return reading({ code, verdict: JSON.parse(stdout), summary: runner.read(".worldgate/summary.md") });
}

async function serve(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Moves the shop to the Postgres world, and has a scenario map cite its test. */
function moveToPostgres({ project, edit }) {
  const pg = JSON.stringify(createRequire(import.meta.url).resolve("pg"));
  edit(
    "server.js",
    "createServer((",
    `const pool = new (await import(${pg})).default.Pool({ connectionString: process.env.DATABASE_URL });\ncreateServer(async (`,
  );
  edit("server.js", /const items = .*/, 'const [{ items }] = (await pool.query("SELECT 1 AS items")).rows;');
  edit("e2e.json", '["local"]', '["postgres"], "claims": { "scenarios": "map.json" }');
  const evidence = [{ file: "tests/cart.e2e.ts", testTitle: "adds an item" }];
  project.write({
    "matrix.json": { worlds: [{ name: "postgres" }] },
    [`${SHOP}/map.json`]: {
      schemaVersion: 1,
      scenarios: { buy: { coverage: { NORMAL: [{ behavior: "Adds.", evidence }] } } },
    },
  });
}

// A run costs about 9 CPU seconds, so the last one here also covers another world, claims and an idle recording.
test("a renamed button is red, stays red once recorded again, and is green once accepted", async () => {
  const { project, base, edit, record, run } = shop();
  edit("page.html", "Add to cart", "Buy now");
  project.commit();
  expect(await run()).toMatchObject({ code: 1, failures: [expect.stringContaining("REPLAY_STALE")] });
  expect(Object.keys(project.stored("artifacts/**/replay/results/**"))).not.toEqual([]);
  expect(project.git("status", "--porcelain", "--ignored", "--", SHOP, `:!${SHOP}/node_modules`)).toBe("");

  project.write({ [`${SHOP}/tests/more.e2e.ts`]: project.read(`${SHOP}/tests/cart.e2e.ts`) });
  await record();
  edit("tests/more.e2e.ts", "{ tags", "{ skip: true, tags");
  project.commit();
  const healed = await runOnRunner(project, ["--since", base]);
  expect(healed).toMatchObject({ code: 1, leg: { cases: { passed: 1, failed: 1 } } });
  expect(healed.summary).toContain('was: tap button "Add to cart"; now: tap button "Buy now"');

  const [, command] = /run: npx --no worldgate (.*)/.exec(healed.failures[0]);
  expect((await project.cli(command.split(" "))).code).toBe(0);
  project.commit();
  expect(project.git("ls-files")).toContain(`${SHOP}/.e2e/accepted.json`);

  moveToPostgres({ project, edit });
  const { code, leg, summary } = await run(["--since", base, "--world", "postgres"]);
  expect({ code, ...leg }, summary).toMatchObject({
    code: 0,
    outcome: "passed",
    proof: "the app sent Postgres 1 statement",
  });
  expect(summary).toContain("Accepted: healed");
  expect(summary).toContain("1 of 1 cited tests passed");
  expect(summary).toMatch(/Not replayed.*more\.e2e\.ts.*adds an item/);
});

test("steps that the framework passes with no recording, or leaves behind, are red", async () => {
  const { project, edit, run } = shop();
  // A computed title shows in no source, so only the framework's own list can tell that it is gone.
  edit("tests/cart.e2e.ts", 'test("adds an item"', 'test(["adds", "an", "item"].join(" ")');
  project.git("checkout", "-q", "main");
  project.commit();
  edit("tests/cart.e2e.ts", '"item"]', '"article"]');
  edit("tests/cart.e2e.ts", "{ expect,", "{ describe, expect,");
  edit("tests/cart.e2e.ts", /^test\([\s\S]*/m, 'describe("cart", { serial: true }, () => { $& });');

  expect(await run()).toMatchObject({
    code: 1,
    failures: [
      expect.stringMatching(/^cart > adds an article \[web\]: The step "put the tea in the cart" has no recording/),
      expect.stringMatching(/^removed step in tests\/cart\.e2e\.ts > adds an item/),
    ],
  });
  const [report] = Object.values(project.stored("artifacts/**/report.json"));
  expect(JSON.parse(report).run.results).toMatchObject([{ status: "passed" }]);
  const { code, stdout } = await project.cli(["recordings", "status", "--json"]);
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { listedBy: "e2e", tests: [{ recording: false }] }]);
});

test("a protected preview gets the bypass secret and the session, and no other origin does", async () => {
  const { project, edit, run } = shop();
  const [bypass, session] = ["bypass-0123456789", "session-0123456789"];
  const leaked = [];
  const elsewhere = await serve(({ headers }, response) => {
    leaked.push(JSON.stringify(headers));
    response.end();
  });
  const images = `<img alt="" src="${elsewhere}/direct"><img alt="" src="/away">`;
  const page = project.read(`${SHOP}/page.html`).replace("<h1>", `${images}<h1>`);
  const url = await serve(({ url: path, headers: { cookie = "", ...headers } }, response) => {
    if (headers["x-vercel-protection-bypass"] !== bypass) response.writeHead(401).end();
    else if (path === "/away") response.writeHead(302, { location: elsewhere }).end();
    else if (path === "/") response.writeHead(200, { "content-type": "text/html", "set-cookie": "visit=1" }).end(page);
    else response.end(cookie.includes(session) && cookie.includes("visit=1") ? "One item in the cart" : "Sign in");
  });
  project.write({
    "matrix.json": { worlds: [{ name: "preview", kind: "url", url, bypassEnv: "BYPASS" }] },
    [`${SHOP}/sign-in.js`]: 'console.log("Cookie: session=session-" + "0123456789");',
  });
  edit("e2e.json", '["local"]', '["preview"]');
  edit("e2e.json", '"kind"', '"signIn": "node sign-in.js", "tags": ["smoke"], "kind"');
  edit("tests/cart.e2e.ts", /$/, 'test("has no tag", () => { throw new Error("It ran."); });');

  expect(await run(["--world", "preview"], { BYPASS: bypass })).toMatchObject({ code: 0, failures: [] });
  expect(leaked).toHaveLength(2);
  expect(JSON.stringify([leaked, project.stored()])).not.toMatch(/-0123456789/);
});

test("an ignored cache is broken before any browser starts", async () => {
  const { edit, run } = shop();
  edit(".gitignore", "!.e2e/cache/", "");
  const { code, leg } = await run();
  expect([code, leg.outcome, leg.reason]).toEqual([1, "broken", expect.stringContaining("git ignores it")]);
});

test("a suite with no test is empty, and shows the steps of those that were deleted", async () => {
  const { project, edit, run } = shop();
  edit("e2e.json", '"kind"', '"tags": ["smoky"], "kind"');
  expect(await run()).toMatchObject({ code: 1, leg: { outcome: "empty" } });
  project.write({ [`${SHOP}/tests`]: null });
  const { code, summary } = await run();
  expect([code, summary]).toEqual([1, expect.stringMatching(/removed step in .*adds an item/)]);
});

const PLAIN = 'import { test } from "e2e";\ntest("opens", { tags: ["plain"] }, ({ app }) => app.open("/"));';

test("a shard that replays none of its recordings is empty, and one that has none passes", async () => {
  const { project, edit } = shop();
  const empty = { outcome: "empty", reason: expect.stringMatching(/no recording was replayed.*adds an item/s) };
  edit("tests/cart.e2e.ts", "await agent.act", "if (process.env.CI) return;\nawait agent.act");
  project.write({ [`${SHOP}/tests/plain.e2e.ts`]: PLAIN });
  edit("e2e.json", '"kind"', '"shards": 2, "kind"');
  const shards = Object.values((await project.run()).legs).sort((a, b) => a.outcome.localeCompare(b.outcome));
  expect(shards).toMatchObject([empty, { outcome: "passed" }]);
});

test("the recording of a step whose removal was accepted is not idle", async () => {
  const { project, edit, run } = shop();
  edit("tests/cart.e2e.ts", /await agent[\s\S]*cart"\);/, "");
  await project.cli(["recordings", "accept"]);
  expect(await run()).toMatchObject({ code: 0, summary: expect.not.stringContaining("Not replayed") });
});
