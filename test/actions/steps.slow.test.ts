import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { act, action, CHECKOUT } from "../support/act.ts";
import { project, scratch } from "../support/project.ts";
import { app, script, serverRuns, withTeardown } from "./consumer.ts";

/** A workflow from docs/actions.md, as it stands there. */
function documented(index) {
  const page = readFileSync(new URL("../../docs/actions.md", import.meta.url), "utf8");
  const source = [...page.matchAll(/```yaml\n(.*?)```/gs)][index][1]
    .replace(/OWNER\/worldgate\/?(\S*)@v0/g, (_, path) => action(path))
    .replaceAll("actions/checkout@v7", CHECKOUT)
    .replace(/ +- uses: actions\/setup-node.*\n.*\n/, "");
  return parse(source).jobs;
}

function job(...steps) {
  return { "runs-on": "ubuntu-latest", steps: [{ uses: CHECKOUT }, ...steps] };
}

async function run(files, jobs) {
  const repo = project({ ...files, ".github/workflows/own.yml": { name: "own", on: "push", jobs } });
  repo.commit();
  const trace = scratch();
  return { ...(await act(repo.dir, { workflow: "own.yml", env: { TRACE: trace } })), trace };
}

test("the documented workflow of step actions passes, and hands each step's variables on", async () => {
  const jobs = documented(1);
  jobs.run.steps.at(-1).env = { FROM_STEP: "yes" };
  const suite = 'test "$FROM_STEP" = yes && curl --fail --silent "$WORLDGATE_URL/query"';
  const done = await run({ ...app("shop", suite), ...withTeardown("postgres") }, jobs);
  expect(done.jobs["e2e-postgres"], done.log).toMatchObject({ result: "success", outputs: { verdict: "passed" } });
  expect(done.jobs.run.log, "the step between deploy and eval reaches the app").toMatch(/^built$/m);
  expect([serverRuns(done.trace), existsSync(join(done.trace, "torn-down"))]).toEqual([false, true]);
});

test("when a step of the user's fails between deploy and eval, the world is torn down and the gate is red", async () => {
  const jobs = documented(1);
  jobs.plan.steps[1].with.world = "local";
  jobs.run.steps.find((step) => step.run).run = 'curl --fail "$URL" && false';
  const done = await run({ ...app("shop"), ...withTeardown("local") }, jobs);
  expect(done.jobs["e2e-postgres"], done.log).toMatchObject({ result: "failure", outputs: { verdict: "failed" } });
  expect(done.jobs["e2e-postgres"].summary).toContain("local/shop (broken)");
  expect([serverRuns(done.trace), existsSync(join(done.trace, "torn-down"))]).toEqual([false, true]);
});

test("in one job, a failed build fails its own step, and the gate says why", async () => {
  const steps = ["plan", "setup-world", "build", "eval"].map((name) => ({ name, uses: action(`actions/${name}`) }));
  const done = await run(script("a", "true", { app: { build: "echo no compiler; false" } }), {
    e2e: job(...steps, { if: "always()", uses: action("actions/gate") }),
  });
  expect(done.jobs.e2e.log).toMatch(/Success - Main setup-world.*Failure - Main build/s);
  expect(done.jobs.e2e.summary).toMatch(/local\/a \(broken\).*no compiler/s);
});

test("the redeploy action runs the redeploy leg of a fixture, if it has one", async () => {
  const suites = [
    { name: "plain", run: "true", report: "none" },
    { name: "survives", redeploy: true, run: 'worldgate redeploy && curl --fail "$WORLDGATE_URL"', report: "none" },
  ];
  const files = { ...app("shop"), ...script("other") };
  files["fixtures/shop/e2e.json"].suites = suites;
  const done = await run(files, {
    e2e: job(
      { uses: action("actions/plan") },
      { uses: action("actions/redeploy"), with: { leg: "local/other" } },
      { run: "test ! -e .worldgate/results" },
      { uses: action("actions/redeploy"), with: { leg: "local/shop" } },
      { uses: action("actions/run"), with: { job: 1 } },
      { uses: action("actions/gate") },
      { uses: action("actions/sweep") },
    ),
  });
  expect(done.jobs.e2e.result, done.log).toBe("success");
  expect(done.jobs.e2e.summary).toContain("3 cases passed in 3 legs");
});

test("the one-step action passes, fails, and cleans up either way", async () => {
  const green = await run(app("shop"), documented(0));
  expect(green.jobs["e2e-local"], green.log).toMatchObject({ result: "success", outputs: { verdict: "passed" } });

  const red = await run({ ...app("shop", "false"), ...withTeardown("local") }, documented(0));
  expect(red.jobs["e2e-local"], red.log).toMatchObject({ result: "failure", outputs: { verdict: "failed" } });
  expect(red.jobs["e2e-local"].summary).toContain("local/shop (failed)");
  expect(red.github.artifacts.names()).toEqual([expect.stringMatching(/^worldgate-logs-/)]);
  expect([serverRuns(green.trace), serverRuns(red.trace), existsSync(join(red.trace, "torn-down"))]).toEqual([
    false,
    false,
    true,
  ]);
});

test("later steps get the very package manager that the project names", async () => {
  const manifest = { packageManager: "yarn@1.22.19" };
  const done = await run(
    { ...script("a"), "package.json": manifest },
    { e2e: job({ uses: action("actions/setup") }, { run: "yarn --version" }) },
  );
  expect(done.jobs.e2e.log).toMatch(/^1\.22\.19$/m);
});
