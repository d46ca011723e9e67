import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { withSignsOfLife } from "../../../src/entry/cli/output-lines.ts";
import { fixtures, server, started } from "../../support/apps.ts";
import { baseNode, cleanEnv, cli, project } from "../../support/project.ts";

const curl = "curl -sS --fail-with-body --noproxy '*' $WORLDGATE_URL";
const shop = {
  "e2e.json": {
    app: started,
    suites: [
      { name: "fine", run: "echo all is well", report: "none", env: { WHO: "fine" } },
      { name: "pays", run: `${curl}/pay`, report: "none", env: { WHO: "pays" } },
    ],
  },
  "server.mjs": server(
    'if (path === "/pay") { console.error("Error: no card reader"); throw new Error(); } return "open";',
  ),
};

async function broughtUp(made, args) {
  const running = made.start(args);
  onTestFinished(() => void running.child.kill("SIGINT"));
  await expect.poll(() => running.output.stdout + running.output.stderr, { timeout: 60_000 }).toContain("is up.");
  return running;
}

test("up keeps a leg up for exec, leaves the last run's files alone, and sweep takes it down", async () => {
  const made = project({ "matrix.json": { worlds: [{ name: "postgres" }] }, ...fixtures({ shop }) });
  const stored = { ".worldgate/verdict.json": "kept", ".worldgate/logs/postgres/shop.1/server.log": "kept" };
  made.write(stored);
  expect(await made.cli(["exec", "--", "true"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Nothing is up"),
  });
  expect(await made.cli(["up"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--world \(local, postgres\)\.$/m),
  });

  const up = await broughtUp(made, ["up", "--world", "postgres"]);
  expect(up.output.stdout).toMatch(/WORLDGATE_URL +http:.*DATABASE_URL +postgres.*server\.log/s);
  const script = `read word; echo $word $WHO $MINE $(${curl}) $(psql "$DATABASE_URL" -XAtc "SELECT 7") $(basename $PWD)`;
  // The second terminal is often below the root.
  const options = {
    cwd: join(made.dir, "fixtures"),
    env: cleanEnv({ MINE: "mine" }),
    input: "typed\n",
    encoding: "utf8",
  };
  expect(execFileSync(baseNode, [cli, "exec", "--suite", "pays", "--", "sh", "-c", script], options)).toBe(
    "typed pays mine open 7 shop\n",
  );
  expect((await made.cli(["exec", "--", "sh", "-c", "exit 42"])).code).toBe(42);

  made.write({ ".worldgate/up/live/killed.json": { leg: "local/killed", owner: { pid: process.pid, start: "0" } } });
  expect((await made.cli(["sweep"])).stdout).toContain("postgres/shop");
  expect(readdirSync(join(made.dir, ".worldgate/up/live"))).toEqual([]);
  expect((await up.done).code).toBe(0);
  expect(readdirSync(join(made.dir, ".worldgate/ledger"))).toEqual([]);
  for (const path of Object.keys(stored)) expect(made.read(path)).toBe("kept");
  expect(existsSync(join(made.dir, ".worldgate/results"))).toBe(false);
});

test("a run that must wait for a leg that is up says so", async () => {
  const made = project(fixtures({ shop }));
  const up = await broughtUp(made, ["up"]);
  const run = made.start(["run", "--suite", "fine"]);
  await expect.poll(() => run.output.stderr, { timeout: 30_000 }).toContain("local/shop is up, so this run waits");
  up.child.kill("SIGINT");
  expect((await run.done).code).toBe(0);
});

test("a failure shows what the server logged and its narrowest rerun, and --hold keeps it up", async () => {
  const made = project(fixtures({ shop }));
  made.write({ ".worldgate/results/gone/old.1.json": "{}" });
  const held = await broughtUp(made, ["run", "--hold", "--verbose"]);
  expect(held.output.stderr).toMatch(/\[local\/shop fine.*\] all is well/);
  expect(held.output.stderr).toContain("server: Error: no card reader");
  expect((await made.cli(["exec", "--", "sh", "-c", `echo $WHO $(${curl})`])).stdout).toBe("pays open\n");
  held.child.kill("SIGINT");
  const { code, stdout } = await held.done;
  expect(code).toBe(1);
  expect(stdout).toContain("local/shop: pays failed");
  for (const text of [stdout, made.read(".worldgate/summary.md")]) {
    expect(text).toContain("server: Error: no card reader");
    expect(text).toContain("run --world local --fixture shop --suite pays\n");
  }
});

test("--hold keeps the data on which a suite failed, though a later one is fresh", async () => {
  const suites = [
    { name: "first", run: 'touch "$WORLDGATE_DATA/clue"; false', report: "none" },
    { name: "later", run: "true", report: "none", fresh: true },
  ];
  const made = project(fixtures({ shop: { ...shop, "e2e.json": { app: started, suites } } }));
  const held = await broughtUp(made, ["run", "--hold"]);
  expect((await made.cli(["exec", "--", "sh", "-c", 'ls "$WORLDGATE_DATA"'])).stdout).toBe("clue\n");
  held.child.kill("SIGINT");
  expect((await held.done).code).toBe(1);
});

test("a run of one suite is partial, names take commas, and nothing of an earlier run is left", async () => {
  const suites = [
    { name: "a", run: "true", report: "none", policy: "advisory" },
    { name: "b", run: "false", report: "none" },
  ];
  const one = { "e2e.json": { suites } };
  const made = project({
    "matrix.json": { worlds: [{ name: "other", proof: "true" }] },
    ...fixtures({ x: one, y: one, "x,z": one }),
  });
  await made.run(["--world", "other", "--fixture", "x,z"]);
  expect(Object.keys(made.stored("results/**"))).toEqual(["results/other/x%2Cz.1.json"]);
  const { code, verdict, legs, stdout, summary } = await made.run([
    "--world",
    "local",
    "--fixture",
    "x,y",
    "--suite",
    "a",
  ]);
  expect([code, verdict.partial, verdict.ignored, Object.keys(legs)]).toEqual([0, true, [], ["local/x", "local/y"]]);
  for (const text of [stdout, summary]) expect(text).toContain("A partial run");
  expect(made.stored("{logs/other,cache/records}/**")).toEqual({});
  expect(await made.cli(["run", "--suite", "c"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('unknown suite "c"'),
  });
});

test("a long step shows its time and the last line of its own output", () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const lines = [];
  const observer = withSignsOfLife({ progress: (_, line) => lines.push(line) }, 10_000);
  const leg = { id: "local/shop" };
  observer.progress(leg, "ui");
  observer.output(leg, "ui", "first\n\x1b[32m3 passed\x1b[0m\n", false);
  observer.output(leg, "server", "GET /\n", true);
  vi.advanceTimersByTime(10_000);
  observer.finished(leg, {});
  vi.advanceTimersByTime(10_000);
  expect(lines).toEqual(["ui", "ui (10s): 3 passed"]);
});
