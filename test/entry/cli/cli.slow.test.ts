import { spawnSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { client, fixtures, outcomes, pool, server, started } from "../../support/apps.ts";
import { baseNode, cleanEnv, cli, project, projectAt, reporting, repository, scratch } from "../../support/project.ts";
import { recordPass } from "../../support/records.ts";

const suite = (cases, keys = {}) => ({ "e2e.json": { suites: [{ run: reporting(cases), ...keys }] } });
const mixed = fixtures({ good: suite(), bad: suite({ adds: "failed" }) });

test("-C, --out and --json work before or after the command, and stdout holds one document", async () => {
  const { dir } = project(mixed);
  const elsewhere = projectAt(scratch());
  const out = join(elsewhere.dir, "my out");
  const ran = await elsewhere.cli(["-C", dir, "run", "--json", "--out", out]);
  expect(ran.code).toBe(1);
  expect(JSON.parse(ran.stdout)).toEqual(elsewhere.json("my out/verdict.json"));
  expect(ran.stderr).toContain("[local/good] passed, 1 case");
  const gated = await elsewhere.cli(["--json", "--out", out, "gate", "-C", dir]);
  expect([gated.code, gated.stdout]).toEqual([1, ran.stdout]);
  expect(existsSync(join(dir, ".worldgate"))).toBe(false);
});

test("with no registry, the current directory is the fixture and local the world", async () => {
  const app = project(suite());
  const { code, legs } = await app.run();
  expect([code, outcomes(legs)]).toEqual([0, { "local/app": "passed" }]);
  expect(app.git("status", "--porcelain")).toBe("");
});

test("plan, a run for each job, and gate: the gate is red until every job has run", async () => {
  const app = project(fixtures({ a: suite(), b: suite(), hint: suite({ x: "failed" }, { policy: "advisory" }) }));
  const { jobs } = JSON.parse((await app.cli(["plan", "--jobs", "per-leg", "--json"])).stdout);
  const [last, ...others] = jobs.sort((x, y) => x.legs[0].localeCompare(y.legs[0]));
  for (const { name } of others) expect((await app.cli(["run", "--job", name])).code).toBe(0);
  expect(existsSync(join(app.dir, ".worldgate/verdict.json"))).toBe(false);
  expect(await app.cli(["gate"])).toMatchObject({ code: 1, stdout: expect.stringContaining("missing") });
  expect((await app.cli(["run", "--job", last.name])).code).toBe(0);
  expect((await app.cli(["gate"])).code).toBe(0);
  expect((await app.cli(["gate", "--job-result", "run=cancelled"])).code).toBe(1);

  app.commit("the checkout moves on");
  expect(await app.cli(["run", "--job", last.name])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("The plan is for commit"),
  });
});

test("a job whose required leg fails exits 1", async () => {
  const app = project(mixed);
  const { jobs } = JSON.parse((await app.cli(["plan", "--jobs", "1", "--json"])).stdout);
  expect(await app.cli(["run", "--job", jobs[0].name])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("adds"),
  });
});

test("bad usage exits 2 with its mend and no stack, before anything starts", async () => {
  const app = project(mixed);
  for (const [args, message] of [
    [["gate"], "worldgate plan"],
    [["rnu"], "Did you mean run?"],
    [["run", "--wrold", "local"], "Did you mean --world?"],
    [["run", "--concurrency", "0"], "from 1 to 999"],
    [["run", "--job", "x", "--world", "local"], "cannot be used with"],
    [["run", "-C", "nowhere"], "no such directory"],
    [["plan", "--out", "fixtures/good/e2e.json/out"], "is a file. Name a directory"],
    [["run", "--fixture", "god"], '"good"'],
  ]) {
    const { code, stderr } = await app.cli(args);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
  expect(app.stored("results/**")).toEqual({});
  expect(JSON.parse((await app.cli(["run", "--json", "--world", "mars"])).stdout).error).toContain("mars");
});

test("plan --since finds the code that it loads on demand", async () => {
  const app = project({
    "pnpm-workspace.yaml": "packages:\n  - libs/*\n  - fixtures/*\n",
    "libs/ui/package.json": { name: "ui" },
    ...fixtures({ a: { ...suite(), "package.json": { dependencies: { ui: "workspace:*" } } }, b: suite() }),
  });
  app.write({ "libs/ui/index.js": "" });
  app.commit();
  await recordPass(app.dir, "HEAD^");
  const { stdout } = await app.cli(["plan", "--since", "HEAD^", "--json"]);
  expect(JSON.parse(stdout).jobs.flatMap(({ legs }) => legs)).toEqual(["local/a"]);
});

test("a command that is left waiting on nothing does not exit 0", async () => {
  const app = project({ ...mixed, "stall.cjs": 'require("node:child_process").execFile = () => {};' });
  const { code, stderr } = await app.cli(["plan"], { NODE_OPTIONS: "--require ./stall.cjs" });
  expect([code, stderr]).toEqual([1, expect.stringContaining("before it had finished")]);
});

test("a copy of dist/ alone runs a Postgres leg, on the Node that the machine came with", () => {
  const alone = join(scratch(), "worldgate");
  for (const path of ["dist", "package.json"]) cpSync(join(repository, path), join(alone, path), { recursive: true });
  const { dir } = project({
    "matrix.json": { worlds: [{ name: "postgres" }] },
    "e2e.json": { app: started, suites: [{ run: "node test.mjs", report: "none", traffic: true }] },
    "server.mjs": server('return (await db.query("SELECT 1")).rowCount;', pool),
    "test.mjs": client('assert.equal(await get(), "1");'),
  });
  const args = [join(alone, "dist/cli.js"), "run", "--world", "postgres"];
  const { status, stdout } = spawnSync(baseNode, args, {
    cwd: dir,
    env: cleanEnv(),
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining("e2e-postgres passed")]);
});

test("at a terminal each leg has one line, which is redrawn as it goes, and the grid comes last", async () => {
  const waiting = { name: "slow", run: `while [ ! -e go ]; do sleep 0.05; done; ${reporting()}` };
  const app = project({ ...mixed, ...fixtures({ waits: { "e2e.json": { suites: [waiting] } } }) });
  const size = { cols: 100, rows: 50 };
  const screen = new xterm.Terminal({ ...size, allowProposedApi: true });
  const shown = () =>
    Array.from({ length: size.rows }, (_, y) => screen.buffer.active.getLine(y).translateToString(true)).join("\n");
  const run = spawn(process.execPath, [cli, "run"], { ...size, name: "xterm-256color", cwd: app.dir, env: cleanEnv() });
  run.onData((data) => screen.write(data));
  const ended = new Promise((resolve) => run.onExit(resolve));
  await expect
    .poll(shown, { timeout: 60_000 })
    .toMatch(/local\/waits +slow/)
    .finally(() => app.write({ "fixtures/waits/go": "" }));
  expect((await ended).exitCode).toBe(1);
  await expect.poll(shown).toMatch(/local\/waits +passed.*App +e2e-local.*e2e-local failed/s);
  expect(shown().match(/local\/waits/g)).toHaveLength(1);
});

test("the command that reruns a leg works from where it was printed", async () => {
  const app = project({ "my app/e2e.json": { suites: [{ run: "false", report: "none" }] } });
  const { stdout } = await app.cli(["-C", "my app", "run"]);
  expect(stdout).toContain("npx --no worldgate run -C 'my app' --world local --fixture 'my app'\n");
});
