import { expect, test } from "vitest";
import { loadProject } from "../../../src/plan/config/project.ts";
import { client, fixtures, outcomes, server, started } from "../../support/apps.ts";
import { project } from "../../support/project.ts";

const curl = "curl -sS --fail-with-body --noproxy '*'";
const script = (run, keys = {}) => ({ name: "it", run, report: "none", ...keys });
const app = (keys, run = "true", rest = {}, files = {}) => ({
  "e2e.json": { app: { ...started, ...keys }, suites: [script(run)], ...rest },
  "server.mjs": server(),
  ...files,
});
/** Sends Redis one command, with no client library. */
const redis = (command) =>
  `node -e 'const s = net.connect(new URL(process.env.REDIS_URL).port, "127.0.0.1"); s.end("${command}\\r\\n"); s.pipe(process.stdout)'`;

test("processes and services each have a port, a log and a readiness, and one that ends is named", async () => {
  const made = project(
    fixtures({
      whole: app(
        {
          processes: {
            api: { start: "node server.mjs", health: "/health", env: { WHO: "api" } },
            "job-runner": { start: "sleep 0.3; : > up; echo waiting for jobs; exec cat", ready: { log: "^waiting" } },
            checked: { start: "test -e up && : > checked && exec cat", ready: { run: "test -e checked" } },
          },
        },
        `test $(${curl} $WORLDGATE_URL_API)$(${curl} $WORLDGATE_URL_MAIL)$(${curl} $WORLDGATE_URL) = apimail$WORLDGATE_PORT_API &&
         test -n "$WORLDGATE_PORT_JOB_RUNNER" && ${redis("SET a 1")}`,
        {
          env: { WHO: "${WORLDGATE_PORT_API}" },
          services: { redis: {}, mail: { start: "node server.mjs", ready: "port", env: { WHO: "mail" } } },
        },
        { "server.mjs": server("return process.env.WHO;", 'process.stdin.on("end", () => process.exit()).resume();') },
      ),
      dies: app(
        { processes: { worker: { start: "until test -e go; do sleep 0.05; done; echo out of jobs" } } },
        ": > go; sleep 60",
      ),
      early: app({ processes: { worker: { start: "exit 3", ready: "port" } } }),
      service: app({}, ": > go; sleep 60", { services: { mail: { start: "until test -e go; do sleep 0.05; done" } } }),
      noted: app({ start: "sleep 60 & node server.mjs 2>&1" }, `${curl} $WORLDGATE_URL`, { services: { redis: {} } }),
    }),
  );
  const { legs, stdout } = await made.run([], { DATABASE_URL: "postgres://db.invalid/real" });
  const broken = (pattern) => ({ outcome: "broken", reason: expect.stringMatching(pattern) });
  expect(legs, stdout).toMatchObject({
    "local/whole": { outcome: "passed", proof: expect.stringContaining("Redis served 1 command") },
    "local/dies": broken(/the process "worker" exited with code 0 while it was needed\nout of jobs/),
    "local/early": broken(/the process "worker" exited with code 3 before it was ready/),
    "local/service": broken(/the service "mail" exited with code 0/),
    "local/noted": { outcome: "passed" },
  });
  expect(legs["local/noted"].notes.map(({ text }) => text)).toEqual([
    expect.stringContaining('"requires": ["DATABASE_URL"]'),
    expect.stringContaining("Redis was started and never used"),
  ]);
  expect(made.stored("logs/local/whole.1/job-runner.log")).toEqual({
    "logs/local/whole.1/job-runner.log": "waiting for jobs\n",
  });
  expect(made.stored("ledger/*")).toEqual({});
});

test("with no Redis on the path the leg is unavailable, and says how to install it", async () => {
  const { legs } = await project(fixtures({ app: app({}, "true", { services: { redis: {} } }) })).run([], { PATH: "" });
  expect(legs["local/app"]).toMatchObject({
    outcome: "unavailable",
    reason: expect.stringContaining("apt-get install"),
  });
});

test("the build, the server and the suites share one address, which may be https and keeps redirects", async () => {
  const site = (keys, suite, run) => ({
    "e2e.json": {
      app: { start: "node server.mjs", health: "/ready", build: "printf %s $WORLDGATE_URL > built", ...keys },
      suites: [
        script(
          `test "$(cat built)" = $WORLDGATE_URL && test "$(${curl} -L $WORLDGATE_URL/away)" = $WORLDGATE_URL && ${run}`,
          suite,
        ),
      ],
    },
    "server.mjs": server(
      `const to = (location, more) => void response.writeHead(307, { location, ...more }).end();
       if (path === "/away") return to("http://127.0.0.1:" + process.env.PORT + "/home");
       if (path === "/ready") return to(process.env.WORLDGATE_URL + "/ready/", { "set-cookie": "seen=1" });
       if (path === "/ready/" && !(request.headers.cookie && request.headers.accept.includes("html"))) throw new Error();
       if (path !== "/") response.setHeader("link", "x".repeat(20_000));
       return (request.headers["x-forwarded-proto"] ?? "http") + "://" + request.headers.host;`,
    ),
    "node.mjs": client("assert.match(await get(), /^https:/);"),
  });
  const python = `python3 -c 'import os, urllib.request as u; u.build_opener(u.ProxyHandler({})).open(os.environ["WORLDGATE_URL"])'`;
  const { legs, stdout } = await project(
    fixtures({
      counted: site({}, { traffic: true }, "true"),
      secure: site({ https: true }, {}, `node node.mjs && ${python}`),
      redeployed: site(
        {},
        { redeploy: true, run: `worldgate redeploy && test "$(${curl} -L $WORLDGATE_URL/away)" = $WORLDGATE_URL` },
      ),
    }),
  ).run();
  expect(new Set(Object.values(outcomes(legs))), stdout).toEqual(new Set(["passed"]));
});

test("a fresh suite starts each try on the data as seeded, in every store", async () => {
  const rows = 'psql "$DATABASE_URL" -XAtc';
  const dirty = `${rows} "INSERT INTO t VALUES (2)"; echo more >> $WORLDGATE_DATA/file; ${redis("SET a 1")}`;
  const isSeeded = `test $(${rows} "SELECT sum(n) FROM t")$(cat $WORLDGATE_DATA/file) = 1seeded && ${redis("EXISTS a")} | grep -q :0`;
  const made = project({
    "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] },
    "e2e.json": {
      services: { redis: {} },
      app: {
        build: "echo >> builds",
        migrate: `${rows} "CREATE TABLE t (n int)"`,
        seed: `${rows} "INSERT INTO t VALUES (1)"; echo seeded > $WORLDGATE_DATA/file`,
      },
      suites: [
        script(`${isSeeded} && { ${dirty}; }`, { name: "first" }),
        script(`! { ${isSeeded}; }`, { name: "used" }),
        script(`${isSeeded} && { ${dirty}; test -e tried || ! : > tried; }`, {
          name: "fresh",
          fresh: true,
          retries: 1,
        }),
      ],
    },
  });
  const { legs, stdout } = await made.run();
  expect(
    legs["postgres/app"].suites.map(({ outcome }) => outcome),
    stdout,
  ).toEqual(["passed", "passed", "flaky"]);
  expect(made.read("builds")).toBe("\n");
});

test("a redeploy suite starts on `from`, replaces every process, seeds once, and can leave out the migration", async () => {
  const version = (name) => ({
    "e2e.json": {
      app: {
        ...started,
        migrate: `printf ${name} >> $WORLDGATE_DATA/log`,
        seed: "printf +seed+ >> $WORLDGATE_DATA/log",
        processes: { api: { start: "node server.mjs", ready: "port" } },
      },
      suites: [
        script(
          `both() { test $(${curl} $WORLDGATE_URL)$(${curl} $WORLDGATE_URL_API) = $1$1; }
           both old && worldgate redeploy && both new && worldgate redeploy --ref base --no-migrate && both old &&
           test $(cat $WORLDGATE_DATA/log) = old+seed+new`,
          { redeploy: true, from: { ref: "base" } },
        ),
      ],
    },
    "server.mjs": server(`return "${name}";`),
  });
  const made = project(version("old"));
  made.write(version("new"));
  made.commit();
  const { legs, stdout } = await made.run();
  expect(outcomes(legs), stdout).toEqual({ "local/app~redeploy": "passed" });
});

test.each([
  [
    { services: { api: { start: "a" } }, app: { processes: { API: { start: "a" } } } },
    'is named like the service "api"',
  ],
  [{ app: { processes: { server: { start: "a" } } } }, 'named like the process that "app.start" starts'],
  [{ app: { processes: { a: { start: "a", health: "/", ready: "port" } } } }, "Keep one of the two"],
  [{ app: { processes: { a: { start: "a", ready: { log: "(" } } } } }, "regular expression"],
  [{ app: { processes: { "a b": { start: "a" } } } }, "must start with a letter"],
  [{ services: { kafka: {} } }, 'it needs a "start" command'],
  [{ suites: [script("a", { from: { ref: "base" } })] }, 'Add "redeploy": true'],
  [{ suites: [script("a"), { kind: "rollout", suite: "if" }] }, 'unknown suite "if"'],
])("%j is refused, with its place", (keys, message) => {
  const { dir } = project({ "e2e.json": { suites: [script("true")], ...keys } });
  expect(() => loadProject(dir)).toThrow(message);
  expect(() => loadProject(dir)).toThrow(/e2e\.json:\d+:\d+/);
});
