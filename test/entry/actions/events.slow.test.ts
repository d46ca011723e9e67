import { expect, test } from "vitest";
import { gitHub, pullRequest } from "../../support/act.ts";
import { project } from "../../support/project.ts";
import { script } from "./consumer.ts";
import { needs, onDefaultBranch, startJob } from "./runner.ts";

const estimate = ({ log }) => /run-1, about (.*)/.exec(log)[1];

test("the default branch's three jobs leave their results and timings, and each event plans from them", async () => {
  const [repo, github] = [project({ ...script("a"), ...script("b"), ...script("c") }), await gitHub()];
  const onMain = (...step) => startJob(repo, github, onDefaultBranch).uses(...step);
  const cold = await onMain("plan");
  await onMain("run", { plan: cold.outputs.plan, job: 1 });
  expect(await onMain("gate", { plan: cold.outputs.plan, needs: needs({ local: "success" }) })).toMatchObject({
    code: 0,
  });

  repo.git("switch", "--quiet", "--create", "change");
  const [first] = ["a", "b"].map((name) => {
    repo.write({ [`fixtures/${name}/new.txt`]: "" });
    return repo.commit();
  });
  function plan({ name, payload }, ref, inputs) {
    const event = { name, payload: { ...payload, repository: { default_branch: "main" } } };
    return startJob(repo, github, { event, env: { GITHUB_REF: ref } }).uses("plan", inputs);
  }
  const planned = async (...args) =>
    JSON.parse((await plan(...args)).outputs.legs)
      .join()
      .replaceAll("local/", "");
  const [pull, push] = [pullRequest(repo.dir, { base: "main" }), { name: "push" }];

  // Only a pull request leaves out what it cannot affect, and the default branch never does.
  expect(await planned(pull, "refs/pull/7/merge")).toBe("a,b");
  expect(await planned(pull, "refs/pull/7/merge", { since: "none" })).toBe("a,b,c");
  expect(await planned(pull, "refs/pull/7/merge", { release: true })).toBe("a,b,c");
  expect(await planned(push, "refs/heads/change", { since: first })).toBe("a,b");
  expect(await planned(push, "refs/heads/main", { since: first })).toBe("a,b,c");
  const whole = await plan(push, "refs/heads/change");
  expect(JSON.parse(whole.outputs.legs)).toHaveLength(3);
  expect(estimate(whole)).not.toBe(estimate(cold));

  // A merge group covers the entries before it, which may merge on its checks.
  const group = { name: "merge_group", payload: { merge_group: { base_sha: first, base_ref: "refs/heads/main" } } };
  expect(await planned(group, "refs/heads/gh-readonly-queue/main/pr-7")).toBe("a,b");

  // pull_request_target is refused unless the pull request is what was checked out.
  const target = { ...pull, name: "pull_request_target" };
  expect(await planned(target, "refs/heads/main")).toBe("a,b,c");
  repo.git("switch", "--quiet", "main");
  expect((await plan(target, "refs/heads/main")).log).toMatch(/^::error::On pull_request_target this checkout is not/m);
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
