import { expect, test } from "vitest";
import { gitHub, pullRequest } from "../support/act.ts";
import { project } from "../support/project.ts";
import { script } from "./consumer.ts";
import { needs, startJob } from "./runner.ts";

/** Three fixtures on main, and a branch with one commit to `a` and then one to `b`. */
async function twoChanges() {
  const [repo, github] = [project({ ...script("a"), ...script("b"), ...script("c") }), await gitHub()];
  const path = join(scratch(), "push.json");
  writeFileSync(path, JSON.stringify({ repository: { default_branch: "main" } }));
  // The record of this run is what excuses rest on.
  await startJob(repo, github, { env: { GITHUB_EVENT_PATH: path, GITHUB_REF: "refs/heads/main" } }).uses(".");
  repo.git("switch", "--quiet", "--create", "change");
  const [first] = ["a", "b"].map((name) => {
    repo.write({ [`fixtures/${name}/new.txt`]: "" });
    return repo.commit();
  });
  /** The fixtures that the plan action would run, or its error. */
  async function planned({ name, payload }, ref, inputs = {}) {
    const event = { name, payload: { ...payload, repository: { default_branch: "main" } } };
    const { outputs, log } = await startJob(repo, github, { event, env: { GITHUB_REF: ref } }).uses("plan", inputs);
    return outputs.legs ? JSON.parse(outputs.legs).join().replaceAll("local/", "") : log;
  }
  return { repo, first, planned };
}

test("only a pull request leaves out what it cannot affect, and the default branch never does", async () => {
  const { repo, first, planned } = await twoChanges();
  const [pull, push] = [pullRequest(repo.dir, { base: "main" }), { name: "push" }];
  expect(await planned(pull, "refs/pull/7/merge")).toBe("a,b");
  expect(await planned(pull, "refs/pull/7/merge", { since: "none" })).toBe("a,b,c");
  expect(await planned(pull, "refs/pull/7/merge", { release: true })).toBe("a,b,c");
  expect(await planned(push, "refs/heads/change")).toBe("a,b,c");
  expect(await planned(push, "refs/heads/change", { since: first })).toBe("b");
  expect(await planned(push, "refs/heads/main", { since: first })).toBe("a,b,c");
});

test("a merge group covers the entries before it, which may merge on its checks", async () => {
  const { first, planned } = await twoChanges();
  const payload = { merge_group: { base_sha: first, base_ref: "refs/heads/main" } };
  expect(await planned({ name: "merge_group", payload }, "refs/heads/gh-readonly-queue/main/pr-7")).toBe("a,b");
});

test("pull_request_target is refused unless the pull request is what was checked out", async () => {
  const { repo, planned } = await twoChanges();
  const event = { ...pullRequest(repo.dir, { base: "main" }), name: "pull_request_target" };
  expect(await planned(event, "refs/heads/main")).toBe("a,b,c");
  repo.git("switch", "--quiet", "main");
  expect(await planned(event, "refs/heads/main")).toMatch(/^::error::On pull_request_target this checkout is not/m);
});

test("the gate's timings reach the next run's plan", async () => {
  const [repo, github] = [project(script("a")), await gitHub()];
  const uses = (runId, ...step) => startJob(repo, github, { runId }).uses(...step);
  const estimate = ({ log }) => /run-1, about (.*)/.exec(log)[1];
  const cold = await uses("1", "plan", { world: "local" });
  const { plan } = cold.outputs;
  await uses("1", "run", { plan, job: 1 });
  expect(await uses("1", "gate", { plan, needs: needs({ run: "success" }) })).toMatchObject({ code: 0 });
  expect(estimate(await uses("2", "plan", { world: "local" }))).not.toBe(estimate(cold));
});

test("with the storage quota spent, lost logs are a warning and a lost plan is a plain error", async () => {
  const [repo, github] = [project(script("a")), await gitHub()];
  github.artifacts.refuse = /^worldgate-/;
  const job = startJob(repo, github);
  expect(await job.uses(".")).toMatchObject({ code: 0, log: expect.stringContaining("::warning::The logs were not") });
  const { code, log } = await job.uses("plan");
  expect([code, log]).toEqual([1, expect.stringMatching(/::error::Uploading worldgate-plan-\w+ failed: .*quota/)]);
  expect(log).toContain("--layout single");
  expect(log).not.toMatch(/^\s+at /m);
});
