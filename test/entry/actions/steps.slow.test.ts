import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gitHub } from "../../support/act.ts";
import { project, scratch } from "../../support/project.ts";
import { app, script, tornDown, withTeardown } from "./consumer.ts";
import { needs, startJob } from "./runner.ts";

test("when a job ends between deploy and eval, the world is torn down and the gate is red", async () => {
  const [repo, github, trace] = [project({ ...app("shop"), ...withTeardown("local") }), await gitHub(), scratch()];
  const job = startJob(repo, github, { env: { TRACE: trace } });
  const { plan } = (await job.uses("plan")).outputs;
  await job.uses("setup-world");
  const { url } = (await job.uses("deploy")).outputs;
  expect(await (await fetch(url)).text()).toBe("built\n");
  await job.end();
  expect(tornDown(trace)).toBe(true);
  const gate = await startJob(repo, github).uses("gate", { plan, needs: needs({ run: "failure" }) });
  expect(gate).toMatchObject({
    outputs: { verdict: "failed" },
    summary: expect.stringContaining("local/shop (broken)"),
  });
});

test("in one job, a failed build fails its own step, and the gate says why", async () => {
  const job = startJob(project(script("a", "true", { app: { build: "echo no compiler; false" } })), await gitHub());
  const steps = [];
  for (const name of ["plan", "setup-world", "build", "gate"]) steps.push(await job.uses(name));
  expect(steps.map(({ code }) => code)).toEqual([0, 0, 1, 1]);
  expect(steps[3].summary).toMatch(/local\/a \(broken\).*no compiler/s);
});

test("the redeploy action runs the redeploy leg of a fixture, if it has one", async () => {
  const files = { ...app("shop"), ...script("other") };
  files["fixtures/shop/e2e.json"].suites = [
    { name: "plain", run: 'curl --fail "$WORLDGATE_URL"', report: "none" },
    { name: "survives", redeploy: true, run: 'worldgate redeploy && curl --fail "$WORLDGATE_URL"', report: "none" },
  ];
  const job = startJob(project(files), await gitHub());
  await job.uses("plan");
  expect(await job.uses("redeploy", { leg: "local/other" })).toMatchObject({ code: 0 });
  expect(existsSync(join(job.workspace, ".worldgate/results"))).toBe(false);
  await job.uses("redeploy", { leg: "local/shop" });
  await job.uses("run", { job: 1 });
  expect(await job.uses("gate")).toMatchObject({
    code: 0,
    summary: expect.stringContaining("3 cases passed"),
  });
});

test("the one-step action cleans up after a failure, and keeps only a failed leg's files, for a week", async () => {
  const keeping = (name, end) =>
    script(name, "", { suites: [{ run: `echo > trace.txt; ${end}`, report: "none", artifacts: ["trace.txt"] }] });
  const files = { ...app("shop", "false"), ...keeping("good", "true"), ...keeping("bad", "false") };
  const [repo, github, trace] = [project({ ...files, ...withTeardown("local") }), await gitHub(), scratch()];
  const job = startJob(repo, github, { env: { TRACE: trace } });
  const uploaded = (pattern) =>
    Object.keys(github.artifacts.files(/./))
      .filter((path) => pattern.test(path))
      .map((path) => path.split("/")[2])
      .sort();

  const red = await job.uses(".");
  expect(red, red.log).toMatchObject({ code: 1, outputs: { verdict: "failed" } });
  expect(red.summary).toContain("local/shop (failed)");
  expect(red.summary).not.toContain("outgrown");
  expect(tornDown(trace)).toBe(true);
  expect(uploaded(/^logs\/local.*worldgate\.log/)).toEqual(["bad.1", "good.1", "shop.1"]);
  expect(uploaded(/trace\.txt/)).toEqual(["bad.1"]);

  const short = startJob(repo, github, { env: { GITHUB_RETENTION_DAYS: "2" } });
  const green = await short.uses(".", { fixture: "good", "keep-passing-files": true });
  expect(green.log).not.toContain("::warning");
  expect(uploaded(/trace\.txt/)).toEqual(["bad.1", "good.1"]);
  expect([...new Set(github.artifacts.days())]).toEqual([7, 2]);
});

test("the summary says when the legs no longer fit one job", async () => {
  // The legs of one fixture take turns, however many cores there are.
  const suites = [{ run: "sleep 0.6", report: "none", shards: 2 }];
  const files = { ...script("a", "", { suites }), "matrix.json": { jobTarget: "1s" } };
  const { code, summary, log } = await startJob(project(files), await gitHub()).uses(".");
  expect(code, log).toBe(0);
  expect(summary).toMatch(/outgrown the single layout: its 2 legs .* --layout matrix/);
});

test("the legs and later steps get the very package manager that the project names", async () => {
  const repo = project({
    ...script("a", "yarn --version | grep -x 1.22.19"),
    "package.json": { packageManager: "yarn@1.22.19" },
  });
  const job = startJob(repo, await gitHub());
  const { code, log } = await job.uses(".");
  expect(code, log).toBe(0);
  expect(execFileSync("yarn", ["--version"], { env: job.variables, encoding: "utf8" })).toBe("1.22.19\n");
});

test("Bun is installed with leave to run its install script, which npm 12 asks for", async () => {
  const job = startJob(project({ ...script("a"), "package.json": { packageManager: "bun@1.5.0" } }), await gitHub(), {
    env: { PATH: process.env.PATH.replace(/[^:]*\/\.tools\/bun\/[^:]*:/, ""), npm_config_prefer_offline: "true" },
  });
  const { code, log } = await job.uses("setup");
  expect(code, log).toBe(0);
  const manifest = readFileSync(join(job.variables.RUNNER_TEMP, "worldgate-bun-1.5.0/package.json"), "utf8");
  expect(JSON.parse(manifest).allowScripts).toEqual({ bun: true });
  expect(execFileSync("bun", ["--version"], { env: job.variables, encoding: "utf8" })).toBe("1.5.0\n");
});

test("NODE_OPTIONS among the secrets is refused, since the runner would drop it", async () => {
  const job = startJob(project(script("a")), await gitHub());
  const { code, log } = await job.uses("setup", { env: "NODE_OPTIONS=--max-old-space-size=4096" });
  expect([code, log]).toEqual([1, expect.stringMatching(/::error::GitHub passes no NODE_OPTIONS.*"env" of e2e.json/)]);
});
