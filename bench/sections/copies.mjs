// A suite on several copies of its app, beside a hand-written script with one server and one worker.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, cpSync, existsSync, globSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installFixtures } from "../../scripts/tools/installs.mjs";
import { provide, root } from "../../scripts/tools/machine.mjs";
import { chromium } from "../../scripts/tools/programs.mjs";
import { cli, compare, measure, printTable, progress } from "../measure.mjs";
import { commit, readJson, write } from "../repository.mjs";

/** How many tests each of the 12 files has. */
const SIZES = [12, 3, 7, 2, 9, 4, 1, 6, 8, 2, 5, 1];
const PG_PORT = 32200;
const NOBODY = 65534;
const stack = join(root, "fixtures/notes-stack");
const names = SIZES.map((_, index) => `test/${String(index + 1).padStart(2, "0")}.spec.js`);

/** One server for both sides, as a workflow's service container is. */
async function withPostgres(home, work) {
  const data = join(home, "copies-postgres");
  mkdirSync(data);
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(data, NOBODY, NOBODY);
  const start = (program, ...args) => spawn(program, ["-D", data, ...args], { cwd: data, stdio: "ignore", ...user });
  await once(start("initdb", "--no-sync", "--auth=trust", "--username=postgres"), "exit");
  const server = start("postgres", "-h", "127.0.0.1", "-p", `${PG_PORT}`, "-k", data, "-c", "fsync=off");
  try {
    await measure(`timeout 60 bash -c 'until pg_isready -q -h 127.0.0.1 -p ${PG_PORT}; do sleep 0.05; done'`);
    await work(`postgres://postgres@127.0.0.1:${PG_PORT}/postgres`);
  } finally {
    server.kill("SIGQUIT");
    await once(server, "exit");
  }
}

/** notes-stack with other tests, and the ways to run them. */
function makeApp(cwd, url, { files, keys, suite, env }) {
  cpSync(stack, cwd, { recursive: true, filter: (path) => !/\/(node_modules|test|package-lock\.json)$/.test(path) });
  mkdirSync(join(cwd, "node_modules"));
  for (const name of ["pg", "ioredis", "drizzle-orm"])
    symlinkSync(join(stack, "node_modules", name), join(cwd, "node_modules", name));
  for (const name of ["@playwright", ".bin"])
    symlinkSync(join(root, "node_modules", name), join(cwd, "node_modules", name));
  for (const [name, text] of Object.entries(files)) write(join(cwd, name), text);
  write(join(cwd, ".gitignore"), "node_modules\ntest-results\n.worldgate\n");
  write(join(cwd, "matrix.json"), { worlds: [{ name: "postgres" }] });
  const PATH = [join(cwd, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const variables = { ...env, PATH, ADMIN_URL: url, FIRST_PORT: `${PG_PORT + 1}`, TEST: suite.run };
  const script = join(import.meta.dirname, "../copies.sh");
  return {
    byHand: (parts) =>
      measure(["bash", script], { cwd, env: { ...variables, PARTS: parts.map((part) => part.join(" ")).join("\n") } }),
    /** With `recorded`, it keeps the record of the run before. */
    async worldgate(copies, recorded) {
      const run = suite.run.startsWith("node") ? `${suite.run} test/*.js` : suite.run;
      write(join(cwd, "e2e.json"), { install: false, ...keys, suites: [{ name: "tests", ...suite, run, copies }] });
      commit(cwd);
      if (!recorded) rmSync(join(cwd, ".worldgate"), { recursive: true, force: true });
      const whole = await measure([process.execPath, cli, "run", "--world", "postgres"], {
        cwd,
        env: { WORLDGATE_POSTGRES_URL: url },
      });
      const { suites, notes } = readJson(globSync(join(cwd, ".worldgate/results/**/*.json"))[0]);
      const [{ cases, copies: spans = [1] }] = suites;
      assert.ok(!notes.some(({ text }) => text.includes("unsplit")), JSON.stringify(notes));
      return { ...whole, cases, copies: spans.length };
    },
  };
}

const server = `import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
createServer(async ({ method, url }, response) => {
  if (method === "DELETE") await pool.query("TRUNCATE notes");
  // As for a payment provider or a model.
  if (method === "POST") await sleep(Number(url.slice(1)));
  if (method === "POST") await pool.query("INSERT INTO notes (body) VALUES ('a note')");
  response.end((await pool.query("SELECT count(*) FROM notes")).rows[0].count);
}).listen(process.env.PORT, "127.0.0.1");`;

const repeated = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join("\n");

const apiTests = (count, wait) => `import assert from "node:assert/strict";
import { before, test } from "node:test";
const call = async (method) => (await fetch(process.env.WORLDGATE_URL + "/${wait}", { method })).text();
before(() => call("DELETE"));
${repeated(count, (nth) => `test("note ${nth} is counted", async () => assert.equal(await call("POST"), "${nth}"));`)}`;

const browserTests = (count, file) => `import { expect, test } from "@playwright/test";
import pg from "pg";
test.beforeEach(async () => {
  const client = new pg.Client(process.env.DATABASE_URL);
  await client.connect();
  await client.query("DELETE FROM notes WHERE id > 1").finally(() => client.end());
});
async function adds(page, text) {
  await page.goto("/");
  await page.getByLabel("Note").pressSequentially(text, { delay: 20 });
  await page.getByRole("button", { name: "Add" }).click();
  await expect(page.getByRole("listitem")).toHaveText(["Water the ferns", text]);
  await expect(async () => {
    await page.goto("/#totals");
    await page.reload();
    await expect(page.locator("output")).toHaveText("7 words in all", { timeout: 1000 });
  }).toPass();
}
${repeated(count, (nth) => `test("adds note ${nth}", ({ page }) => adds(page, "Buy seeds ${file} ${nth}"));`)}`;

function playwrightConfig() {
  const browsers = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((dir) => browsers.map((name) => join(dir, name)))
    .find(existsSync);
  const launchOptions = { executablePath, args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] };
  return `export default { workers: 1, testDir: "test", outputDir: process.env.OUTPUT,
  use: { baseURL: process.env.WORLDGATE_URL, launchOptions: ${JSON.stringify(launchOptions)} } };`;
}

/** The files in `count` parts with nearly the same number of tests, each of which takes the same time. */
function bestSplit(count) {
  const parts = Array.from({ length: count }, () => ({ files: [], tests: 0 }));
  for (const [index, size] of [...SIZES.entries()].sort((a, b) => b[1] - a[1])) {
    const [lightest] = parts.toSorted((a, b) => a.tests - b.tests);
    lightest.files.push(names[index]);
    lightest.tests += size;
  }
  return parts.map(({ files }) => files);
}

const filesOf = (source) => Object.fromEntries(names.map((name, index) => [name, source(SIZES[index], index)]));
const seconds = (result) => `${result.seconds.toFixed(1)} s`;
const total = SIZES.reduce((sum, size) => sum + size);
const apiKeys = { app: { migrate: "node db/migrate.js", seed: "node db/seed.js", start: "node server.js" } };
const nodeTest = { run: "node --test --test-concurrency=1" };

function row(what, result, script) {
  const [{ copies, cases }] = result.runs;
  if (cases) assert.equal(cases.filter(({ status }) => status === "passed").length, total);
  return [
    copies ? `${what}: ${copies} copies` : what,
    seconds(result),
    `${(script.seconds / result.seconds).toFixed(2)}×`,
  ];
}

async function api(home, url, rounds) {
  progress("an API suite that mostly waits");
  const files = { "server.js": server, ...filesOf((count) => apiTests(count, 1500)) };
  const app = makeApp(join(home, "copies-api"), url, { files, keys: apiKeys, suite: nodeTest });
  const byHand = [1, 4].map((count) => () => app.byHand(bestSplit(count)));
  const [script, floor, four] = await compare(rounds, [...byHand, () => app.worldgate(4)]);
  const [auto] = await compare(rounds, [() => app.worldgate("auto", true)]);
  printTable(
    `An API suite of ${total} tests in 12 uneven files, each of which waits 1.5 s: median of ${rounds}`,
    ["How", "Time", "Speed"],
    [
      row("By hand, one server", script, script),
      row("By hand, the best split over 4 copies", floor, script),
      row("worldgate, with no record", four, script),
      row('worldgate, "auto" with a record', auto, script),
    ],
  );
}

async function browser(home, url, rounds) {
  progress("a Playwright suite against notes-stack");
  const { services, app: own, env } = readJson(join(stack, "e2e.json"));
  const app = makeApp(join(home, "copies-browser"), url, {
    files: { "playwright.config.js": playwrightConfig(), ...filesOf(browserTests) },
    keys: { services, env, app: { ...own, https: false } },
    suite: { run: "playwright test" },
    env: { STACK: "1" },
  });
  const byHand = [1, 2, 3, 4].map((count) => () => app.byHand(bestSplit(count)));
  const [script, ...others] = await compare(rounds, [...byHand, () => app.worldgate("auto")]);
  const [later] = await compare(rounds, [() => app.worldgate("auto", true)]);
  const first = others.pop();
  const floor = Math.min(...others.map((each) => each.seconds));
  const rows = [
    ["By hand, one server", script],
    ...others.map((each, index) => [`By hand, ${index + 2} copies`, each]),
    ['worldgate, "auto" with no record', first],
    ['worldgate, "auto" with a record', later],
  ];
  printTable(
    `A Playwright suite of ${total} tests in Chromium: median of ${rounds}`,
    ["How", "Time", "Speed", "Against the best by hand"],
    rows.map(([what, result]) => [...row(what, result, script), `${(result.seconds / floor).toFixed(2)}×`]),
  );
}

async function cost(home, url, rounds) {
  progress("the cost of a copy");
  const cwd = join(home, "copies-cost");
  const files = { "server.js": server, ...Object.fromEntries(names.slice(0, 4).map((name) => [name, apiTests(1, 0)])) };
  const app = makeApp(cwd, url, { files, keys: apiKeys, suite: nodeTest });
  const starts = `PORT=${PG_PORT + 1} node server.js & trap 'kill $!' EXIT; until (: < /dev/tcp/127.0.0.1/${PG_PORT + 1}) 2> /dev/null; do sleep 0.01; done`;
  const [start, one, two, four] = await compare(rounds, [
    () => measure(starts, { cwd }),
    ...[1, 2, 4].map((count) => () => app.worldgate(count)),
  ]);
  const costOf = (result, more) => {
    const each = (result.seconds - one.seconds) / more;
    return [
      `${more + 1}`,
      `${result.seconds.toFixed(2)} s`,
      `${each.toFixed(2)} s`,
      `${(each - start.seconds).toFixed(2)} s`,
    ];
  };
  printTable(
    `Four tests that take no time, on an app that starts in ${start.seconds.toFixed(2)} s: median of ${rounds}`,
    ["Copies", "The whole run", "Each further copy", "Beyond the app's start"],
    [["1", `${one.seconds.toFixed(2)} s`, "", ""], costOf(two, 1), costOf(four, 3)],
  );
}

export async function run(home, { rounds, goals }) {
  await provide(chromium, installFixtures);
  // A round of the browser suite takes minutes.
  const most = { cost: rounds, api: 3, browser: 2 };
  await withPostgres(home, async (url) => {
    for (const name of goals) await { cost, api, browser }[name](home, url, Math.min(rounds, most[name]));
  });
}
