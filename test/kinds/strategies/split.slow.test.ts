import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { junit, scratch } from "../../support/project.ts";
import { ask, FAIL, failsOnce, needs, splitApp, testFiles } from "./split-app.ts";

const wait = (ms) => `await new Promise((resolve) => setTimeout(resolve, ${ms}));`;
const statuses = ({ cases }) => cases.map(({ name, status }) => `${name} ${status}`).sort();
const portsOf = ({ ran }) => new Set(ran.map(([, port]) => port)).size;
const ordered = testFiles({ a: { a: ask("add/order") }, b: { b: needs("order") }, c: { c: "" } });

test("each copy gets seeded data of its own, each test runs once, and the record balances the next run", async () => {
  const alone = (item) =>
    `${ask(`add/${item}`)}; if (${ask("list")}.includes("seeded seeded")) ${FAIL} ${needs("seeded")}`;
  const files = { a: { a: alone("a") }, b: { b: alone("b") }, c: { c: alone("c") }, d: { d: alone("d") } };
  const app = splitApp(testFiles(files), { copies: 2, traffic: true });
  const together = ({ suite }) =>
    suite.cases.filter(({ copy }) => copy === suite.cases.find(({ name }) => name === "d").copy).length;
  const first = await app.run();
  expect([first.code, first.notes, first.titles.sort(), portsOf(first)], first.stdout).toEqual([0, [], [..."abcd"], 2]);
  expect([statuses(first.suite).length, first.suite.copies.length, together(first)]).toEqual([4, 2, 2]);
  const path = `.worldgate/cache/records/local/${app.git("rev-parse", "HEAD")}.json`;
  const record = app.json(path);
  for (const each of record.legs[0].suites[0].cases) each.seconds = each.name === "d" ? 9 : 2;
  app.write({ [path]: record });
  app.commit();
  const second = await app.run();
  expect([second.code, together(second)], second.stdout).toEqual([0, 1]);
  expect(app.git("status", "--porcelain")).toBe("");
  app.write({ "e2e.json": app.read("e2e.json").replace("test/*.js", "test/[acd].js") });
  app.commit();
  const third = await app.run();
  expect([third.code, third.stdout]).toEqual([1, expect.stringContaining("1 test of the base branch stopped running")]);
});

test("files that depend on their order get the unsplit result and one note, and auto remembers", async () => {
  const app = splitApp(ordered, { copies: "auto", retries: 1 });
  const first = await app.run();
  expect([first.suite.outcome, statuses(first.suite)], first.stdout).toEqual([
    "passed",
    ["a passed", "b passed", "c passed"],
  ]);
  expect(first.notes).toEqual([expect.stringMatching(/^api ran unsplit: its files depend on their order.*"b" fails/)]);
  const second = await app.run();
  expect([second.code, second.titles]).toEqual([0, [..."abc"]]);
});

test("a real failure stays red, and so does a flake when there are no retries", async () => {
  const files = (code) => testFiles({ a: { a: code }, b: { b: "" }, c: { c: "" } });
  const [real, flake] = await Promise.all([FAIL, failsOnce].map((code) => splitApp(files(code), { copies: 3 }).run()));
  for (const { suite } of [real, flake]) expect(statuses(suite)).toEqual(["a failed", "b passed", "c passed"]);
  // The unsplit run stops after the file that failed.
  expect([real.titles.sort().join(""), real.notes]).toEqual(["aaabc", []]);
  expect(flake.notes).toEqual([expect.stringContaining("failed once, and then passed both unsplit and split")]);
});

test("an app with its data in its own directory is checked unsplit, and tried alone, on new data", async () => {
  const exactly = (list) => `if (${ask("list")} !== "seeded ${list}") ${FAIL}`;
  const app = { seed: "printf 'seeded ' >> list", start: "WORLDGATE_DATA=. node server.js" };
  const run = (b, suite) => splitApp(testFiles({ a: { a: ask("add/order") }, b: { b } }), suite, { app }).run();
  const [split, whole] = await Promise.all([run(exactly("order "), { copies: 2 }), run(exactly(""))]);
  expect([split.code, split.notes], split.stdout).toEqual([0, [expect.stringContaining("depend on their order")]]);
  expect(whole.suite.cases.map(({ alone }) => alone)).toEqual([undefined, "passed"]);
});

test.each([
  ["leaves a service alone runs once", "true", "", "x"],
  ["fills a service runs for each copy", `node -e 'fetch(process.env.INBOX + "/welcome")'`, "/welcome", "xx"],
])("a seed that %s", async (_, fills, held, seeds) => {
  const holds = `if (await (await fetch(process.env.INBOX)).text() !== "${held}") ${FAIL}`;
  const inbox = `let held = ""; require("node:http").createServer(({ url }, response) =>
    response.end(url === "/" ? held : (held += url))).listen(process.env.PORT, "127.0.0.1");`;
  const SEEDS = `${scratch()}/seeds`;
  const { code, notes, stdout } = await splitApp(
    { ...testFiles({ a: { a: holds }, b: { b: holds } }), "inbox.js": inbox },
    { copies: 2 },
    {
      env: { SEEDS, INBOX: "${WORLDGATE_URL_INBOX}" },
      services: { inbox: { start: "node inbox.js" } },
      app: { seed: `${fills}; printf x >> "$SEEDS"; touch "$WORLDGATE_DATA/list"` },
    },
  ).run();
  expect([code, notes, readFileSync(SEEDS, "utf8")], stdout).toEqual([0, [], seeds]);
});

test("the build does not wait for a service that it does not use, and nor do copies wait to start theirs", async () => {
  const STARTED = `${scratch()}/started`;
  const services = {
    late: { start: 'until [ -e built ]; do sleep 0.05; done; echo >> "$STARTED"; echo up; sleep 600' },
  };
  Object.assign(services.late, { ready: { log: "up" }, usedByBuild: false });
  const start = 'until [ "$(wc -l < "$STARTED")" = 2 ]; do sleep 0.05; done; node server.js';
  const run = await splitApp(
    testFiles({ a: { a: "" }, b: { b: "" } }),
    { copies: 2 },
    { env: { STARTED }, services, app: { build: "touch built", start, timeout: "20s" } },
  ).run();
  expect([run.code, run.notes, portsOf(run), readFileSync(STARTED, "utf8")], run.stdout).toEqual([0, [], 2, "\n\n"]);
});

test("a worker that dies of a later suite's job is seen, though it was at rest after the split", async () => {
  const worker = 'until [ -e "$WORLDGATE_DATA/job" ]; do sleep 0.1; done; sleep 0.3; exit 3';
  const later = { name: "later", report: "none", run: 'touch "$WORLDGATE_DATA/job"' };
  const keys = { app: { processes: { worker: { start: worker } } }, suites: [later] };
  const { code, stdout } = await splitApp(testFiles({ a: { a: "" }, b: { b: "" } }), { copies: 2 }, keys).run();
  expect([code, stdout]).toEqual([1, expect.stringContaining('the process "worker" exited with code 3')]);
});

test("a copy has the files that the first app wrote as it started", async () => {
  const written = 'if (!(await import("node:fs")).existsSync("once")) throw new Error("no file");';
  const start = "if mkdir $LOG.first; then sleep 0.1; touch once; fi; node server.js";
  const files = testFiles({ a: { a: written }, b: { b: written } });
  const run = await splitApp(files, { copies: 2 }, { app: { start } }).run();
  expect([run.code, run.notes, portsOf(run)], run.stdout).toEqual([0, [], 2]);
});

test("shards are given their files, and one that needs another's gets the unsplit result", async () => {
  const { code, results, notes, stdout } = await splitApp(ordered, { shards: 3 }).run();
  expect([code, results.map(({ suites }) => statuses(suites[0]).join()).sort()], stdout).toEqual([
    0,
    ["a passed", "b passed", "c passed"],
  ]);
  expect(notes).toEqual([expect.stringContaining("depend on their order")]);
});

test.each([
  [
    "a build that holds the address",
    {},
    { app: { build: "echo $WORLDGATE_URL > built.js" } },
    "the build holds an address",
  ],
  ["a port that only one can have", {}, { app: { start: "mkdir $LOG.port && node server.js" } }, "could not start"],
  ["a database that is not worldgate's", { env: { DB: "mysql://127.0.0.1:1/db" } }, {}, "would use the data at DB"],
  ["a step before the runner", { run: "true && node --test --test-concurrency=1 test/*.js" }, {}, "first runs true"],
])("with %s it runs unsplit, and one note says why", async (_, suite, keys, why) => {
  const { code, titles, notes, stdout } = await splitApp(ordered, { copies: 2, ...suite }, keys).run();
  expect([code, titles, notes], stdout).toEqual([0, [..."abc"], [expect.stringContaining(why)]]);
});

test("a later suite that needs the data of a split one still gets it", async () => {
  const later = { name: "later", report: "none", run: `node --input-type=module -e '${needs("one")} ${needs("two")}'` };
  const files = testFiles({ a: { a: ask("add/one") }, b: { b: ask("add/two") } });
  const { code, notes, stdout } = await splitApp(files, { copies: 2 }, { suites: [later] }).run();
  expect([code, notes], stdout).toEqual([0, [expect.stringContaining("later failed until api had run unsplit")]]);
});

test("any other command picks its own part, in a folder of its own, and one that does not is counted once", async () => {
  const writes = (name) =>
    `node --input-type=module -e '${ask("list")}'; echo '${junit({ NAME: "passed" })}' | sed "s/NAME/${name}/" > out.xml`;
  const run = (name) => splitApp({}, { copies: 3, run: writes(name), report: "out.xml" }).run();
  const [picks, repeats] = await Promise.all([run("$WORLDGATE_SHARD of $WORLDGATE_SHARDS"), run("same")]);
  expect(statuses(picks.suite), picks.stdout).toEqual([1, 2, 3].map((part) => `${part} of 3 passed`));
  expect([statuses(repeats.suite), repeats.notes]).toEqual([
    ["same passed"],
    [expect.stringContaining("the same tests")],
  ]);
});

test("Playwright signs in on each copy, and its setup alone is empty", async () => {
  const head = 'const { test, expect } = require("@playwright/test");';
  const spec = `${head} test.skip(!!process.env.SKIP); test("is signed in", async ({ request }) => {
    ${wait(300)} expect(require("node:fs").readFileSync(__dirname + "/../.auth/user", "utf8")).toBe(await (await request.get("/port")).text());
    expect(test.info().project.use.baseURL).toMatch(/^http:..shop.localhost:\\d{5}$/);
  });`.replace('request.get("/port")', 'request.get(process.env.WORLDGATE_URL + "/port")');
  const app = splitApp(
    {
      "playwright.config.js": `module.exports = { workers: 1, use: { baseURL: "http://shop.localhost:3000" }, projects: [
        { name: "setup", testMatch: "auth.js" }, { name: "shop", dependencies: ["setup"] } ] };`,
      "test/auth.js": `${head} test("signs in", async () => {
        const fs = require("node:fs"); fs.mkdirSync(".auth", { recursive: true }); fs.writeFileSync(".auth/user", ${ask("port")}); });`,
      "test/a.spec.js": spec,
      "test/b.spec.js": spec,
    },
    { run: "playwright test", playwright: "playwright.config.js", copies: 2 },
  );
  const { suite, notes, stdout } = await app.run();
  const said = suite.cases.map(({ file, status, copy }) => [file, status, copy].join());
  expect([said, notes], stdout).toEqual([
    ["test/auth.js,passed,1", "test/a.spec.js,passed,1", "test/b.spec.js,passed,2"],
    [],
  ]);
  const { suites, ...keys } = app.json("e2e.json");
  app.write({ "e2e.json": { ...keys, suites: [{ ...suites[0], copies: 1, env: { SKIP: "1" } }] } });
  expect((await app.run()).suite).toMatchObject({
    outcome: "empty",
    reason: "only its setup ran, and no test: 2 skipped",
  });
});

test("after a kill, sweep leaves no copy and no generated file", async () => {
  const files = { ...testFiles({ a: { a: wait(60_000) }, b: { b: wait(60_000) } }), "playwright.config.js": "" };
  const app = splitApp(files, { copies: 2, playwright: "playwright.config.js" });
  const temporary = scratch();
  const running = app.start(["run"], { TMPDIR: temporary });
  onTestFinished(() => void running.child.kill("SIGINT"));
  await expect.poll(() => app.ran().length, { timeout: 60_000 }).toBe(2);
  running.child.kill("SIGKILL");
  await running.done;
  expect(app.git("status", "--porcelain")).toContain(".config.ts");
  expect((await app.cli(["sweep"])).code).toBe(0);
  expect([app.git("status", "--porcelain"), readdirSync(temporary).filter((name) => /worldgate/.test(name))]).toEqual([
    "",
    [],
  ]);
  for (const [, port] of app.ran()) await expect(fetch(`http://127.0.0.1:${port}/`)).rejects.toThrow();
});
