import { networkInterfaces } from "node:os";
import { describe, expect, test } from "vitest";
import { client, fixtures, outcomes, server, started } from "../support/apps.ts";
import { baseNode, junit, project, reporting } from "../support/project.ts";

const suite = (keys, files = {}) => ({ "e2e.json": { suites: [keys].flat() }, ...files });
const onceFailing = (fail, pass) => `if [ -e tried ]; then ${pass}; else touch tried; echo first try; ${fail}; fi`;

describe("a command suite", () => {
  test("is green only with a zero exit and a fresh report that has an executed case", async () => {
    const { code, legs, stdout } = await project(
      fixtures({
        passes: suite({ run: reporting({ a: "passed", b: "skipped" }) }),
        fails: suite({ run: reporting({ a: "passed", b: "failed" }) }),
        "exits-1": suite({ run: `${reporting()}; echo afterAll threw; exit 1` }),
        "no-case": suite({ run: `echo '<testsuites/>' > "$WORLDGATE_REPORT"` }),
        "all-skipped": suite({ run: reporting({ a: "skipped" }) }),
        "no-report": suite({ run: "true" }),
        "no-tool": suite({ run: "no-such-runner test" }),
        "cut-off": suite({ run: `echo '<testsuite><testcase name="a"/>' > "$WORLDGATE_REPORT"` }),
        stale: suite({ run: "true", report: "out/*.xml" }, { "out/old.xml": junit() }),
        globbed: suite(
          { run: "cp good.txt out/a.xml; cp good.txt out/b.xml", report: "out/*.xml" },
          { "good.txt": junit(), "out/old.xml": junit({ old: "failed" }) },
        ),
        "times-out": suite({ run: `${reporting()}; echo waiting; sleep 600`, timeout: "1s" }),
        "needs-key": suite({ run: reporting(), requires: ["SOME_KEY"] }),
      }),
    ).run();
    expect(outcomes(legs)).toEqual({
      "local/passes": "passed",
      "local/fails": "failed",
      "local/exits-1": "failed",
      "local/no-case": "empty",
      "local/all-skipped": "empty",
      "local/no-report": "broken",
      "local/no-tool": "unavailable",
      "local/cut-off": "broken",
      "local/stale": "broken",
      "local/globbed": "passed",
      "local/times-out": "failed",
      "local/needs-key": "unavailable",
    });
    expect(code).toBe(1);
    expect(legs["local/passes"].cases).toEqual({ passed: 1, failed: 0, skipped: 1 });
    expect(legs["local/globbed"].cases.passed).toBe(2);
    expect(legs["local/exits-1"].reason).toContain("afterAll threw");
    expect(legs["local/stale"].reason).toContain("from before this run");
    expect(legs["local/times-out"].reason).toContain("timed out after 1s");
    expect(legs["local/needs-key"].reason).toContain("SOME_KEY");
    expect(stdout).toContain("worldgate run --world local --fixture fails");
  });

  test("that passes on a retry is flaky and keeps the failed try's log, and the registry can make that red", async () => {
    const app = project(
      fixtures({
        shaky: suite({ run: onceFailing(reporting({ a: "failed" }), reporting({ a: "passed" })), retries: 2 }),
        crashes: suite({ run: onceFailing(`${reporting()}; exit 1`, reporting()), retries: 1 }),
      }),
    );
    const { code, legs } = await app.run();
    expect([code, legs["local/shaky"].outcome, legs["local/crashes"].outcome]).toEqual([0, "flaky", "flaky"]);
    expect(legs["local/shaky"].suites[0].flaky).toMatchObject([{ name: "a", tries: 2 }]);
    expect(Object.values(app.stored("logs/*/shaky*/*try1*"))).toEqual(["first try\n"]);

    app.write({ "matrix.json": { flaky: "fail" }, "fixtures/shaky/tried": null });
    const strict = await app.run();
    expect([strict.code, strict.legs["local/shaky"].outcome]).toEqual([1, "flaky"]);
  });

  test("is not cleared by a retry that drops or skips the failed case, and stops at its retries", async () => {
    const first = reporting({ a: "failed", b: "passed" });
    const app = project(
      fixtures({
        drops: suite({ run: onceFailing(first, reporting({ b: "passed" })), retries: 1 }),
        skips: suite({ run: onceFailing(first, reporting({ a: "skipped", b: "passed" })), retries: 1 }),
        always: suite({ run: `echo try >> tries; ${first}`, retries: 2 }),
      }),
    );
    expect(new Set(Object.values(outcomes((await app.run()).legs)))).toEqual(new Set(["failed"]));
    expect(app.read("fixtures/always/tries")).toBe("try\n".repeat(3));
  });

  test("decides by its policy", async () => {
    const failing = reporting({ a: "failed" });
    const app = project(
      fixtures({
        app: suite([
          { name: "main", run: reporting() },
          { name: "hint", run: failing, policy: "advisory" },
          { name: "live", run: reporting(), policy: "release", requires: ["SOME_KEY"] },
        ]),
      }),
    );
    const daily = await app.run();
    expect(daily.code).toBe(0);
    expect(daily.legs["local/app"].suites.map(({ outcome }) => outcome)).toEqual(["passed", "failed", "unavailable"]);
    expect((await app.run(["--release"])).legs["local/app"].outcome).toBe("unavailable");
    expect((await app.run(["--release"], { SOME_KEY: "a-long-enough-value" })).code).toBe(0);
  });

  test("gets its shard, its variables and its tools, and keeps its artifacts", async () => {
    const show = 'echo "$WORLDGATE_SHARD/$WORLDGATE_SHARDS $WORLDGATE_WORLD $WORLDGATE_MODEL $A $B $C $(tool)"';
    const run = `mkdir -p out; ${show} > out/seen.txt; printf '%s' '${junit()}' > "$PLAYWRIGHT_JUNIT_OUTPUT_FILE"`;
    const app = project({
      "matrix.json": { worlds: [{ name: "local", env: { A: "world", B: "world" } }] },
      ...fixtures({
        app: {
          "e2e.json": {
            install:
              "mkdir -p node_modules/.bin; echo 'echo mine' > node_modules/.bin/tool; chmod +x node_modules/.bin/*",
            env: { B: "${A}+fixture" },
            suites: [{ name: "ui", run, shards: 2, artifacts: ["out/**"], env: { C: "${UNSET:-fallback}" } }],
          },
        },
        unset: suite({ run: reporting(), env: { URL: "${NOT_SET}" } }),
      }),
    });
    const { legs } = await app.run();
    expect(outcomes(legs)).toEqual({ "local/app+1": "passed", "local/app+2": "passed", "local/unset": "unavailable" });
    expect(legs["local/unset"].reason).toContain("env.URL needs NOT_SET");
    expect(Object.values(app.stored("artifacts/**/seen.txt"))).toEqual([
      "1/2 local mock world world+fixture fallback mine\n",
      "2/2 local mock world world+fixture fallback mine\n",
    ]);
  });
});

describe("an app", () => {
  const app = (keys, suiteKeys = {}, files = {}) => ({
    "e2e.json": { app: { ...started, ...keys }, suites: [{ run: "node test.mjs", report: "none", ...suiteKeys }] },
    "server.mjs": server(),
    "test.mjs": client('assert.equal(await get(), "ok");'),
    ...files,
  });

  test("is built, migrated and started in that order, and each failure names its phase", async () => {
    const made = project(
      fixtures({
        works: app({ build: "echo build >> steps", migrate: "echo migrate >> steps" }, { traffic: true }),
        "bad-build": app({ build: "echo no such module; exit 3" }),
        "bad-migration": app({ migrate: "exit 4" }),
        "bad-start": app({ start: "echo cannot bind; exit 5" }),
        unhealthy: app({ health: "/other", timeout: "3s" }, {}, { "server.mjs": server("throw new Error();") }),
        unvisited: app({}, { run: "true", traffic: true }),
      }),
    );
    const { legs } = await made.run();
    expect(legs["local/works"]).toMatchObject({ outcome: "passed", proof: expect.stringContaining("our own server") });
    expect(made.read("fixtures/works/steps")).toBe("build\nmigrate\n");
    for (const [name, reason] of Object.entries({
      "bad-build": "the build exited with code 3\nno such module",
      "bad-migration": "the migration exited with code 4",
      "bad-start": "the server exited with code 5 before it was ready\ncannot bind",
      unhealthy: "the server was not ready within 3s",
      unvisited: "it sent the app no request",
    })) {
      expect(legs[`local/${name}`]).toMatchObject({ outcome: "broken", reason: expect.stringContaining(reason) });
    }
  });

  const addresses = Object.values(networkInterfaces()).flat();
  test.runIf(addresses.some(({ address }) => address === "::1"))("that listens on ::1 alone is told so", async () => {
    const files = { "server.mjs": server().replace("127.0.0.1", "::1") };
    const { legs } = await project(fixtures({ six: app({ timeout: "5s" }, {}, files) })).run();
    expect(legs["local/six"]).toMatchObject({ outcome: "broken", reason: expect.stringContaining("on ::1 only") });
  });

  test("may be started by its suite, on the port that it is given", async () => {
    const script = client('await import("./server.mjs"); assert.equal(await get(), "ok"); process.exit();');
    const { code } = await project(
      fixtures({ own: app({ start: undefined }, { traffic: true }, { "test.mjs": script }) }),
    ).run();
    expect(code).toBe(0);
  });
});

test("prepare runs once for a job, after the install, and a failed one breaks every leg", async () => {
  const member = { "e2e.json": { install: "touch ../../installed", suites: [{ run: reporting() }] } };
  const app = project({
    "matrix.json": {
      prepare: "test -e installed && echo all >> prepared",
      worlds: [{ name: "local", prepare: "echo local >> prepared" }],
    },
    ...fixtures({ a: member, b: member, c: member }),
  });
  expect((await app.run()).code).toBe(0);
  expect(app.read("prepared")).toBe("all\nlocal\n");
  app.write({ "matrix.json": { prepare: "exit 9" } });
  expect(Object.values(outcomes((await app.run()).legs))).toEqual(["broken", "broken", "broken"]);
});

test.each([...new Set([process.execPath, baseNode])])(
  "node --test passes only if a test ran, with %s",
  async (node) => {
    const run = (flags = "") =>
      `"${node}" --test ${flags} --test-reporter=junit --test-reporter-destination="$WORLDGATE_REPORT" *.test.mjs`;
    const source = (body) => `import { describe, test } from "node:test"; ${body}`;
    const sources = {
      blank: "",
      guarded: 'if (process.env.NO_SUCH_KEY) test("a", () => {});',
      hollow: 'describe("cart", () => {});',
      filtered: 'test("a", () => { throw 1; });',
      real: 'test("/assets/app.js", () => {});',
    };
    const files = Object.entries(sources).flatMap(([name, body]) => [
      [`fixtures/${name}/e2e.json`, { suites: [{ run: run(name === "filtered" ? "--test-name-pattern=zzz" : "") }] }],
      [`fixtures/${name}/a.test.mjs`, source(body)],
      [`fixtures/${name}/b.test.mjs`, ""],
    ]);
    const { legs } = await project(Object.fromEntries(files)).run();
    const { "local/real": real, ...rest } = legs;
    expect(Object.values(rest).map(({ outcome }) => outcome)).toEqual(["empty", "empty", "empty", "empty"]);
    expect(rest["local/blank"].reason).toContain('a.test.mjs ran no test. A plain script needs "report": "none"');
    expect(real).toMatchObject({ outcome: "passed", cases: { passed: 1, skipped: 1 } });
  },
);

test("a suite that no world runs is named in the plan, on the screen and in the summary", async () => {
  const script = (name, more) => ({ name, run: "true", report: "none", ...more });
  const app = project({
    "matrix.json": {
      worlds: [
        { name: "postgres", enabled: false },
        { name: "twin", kind: "local" },
      ],
    },
    ...fixtures({
      a: suite([script("here"), script("there", { worlds: ["twin"] }), script("db", { worlds: ["postgres"] })]),
      off: { "e2e.json": { worlds: [], suites: [script("all")] } },
    }),
  });
  const { code, stdout, summary } = await app.run(["--world", "local"]);
  expect(code).toBe(0);
  for (const text of [stdout, summary, (await app.cli(["plan"])).stdout]) {
    expect(text.replaceAll("\\", "")).toContain("No world runs these suites: a/db, off/all");
  }
});
