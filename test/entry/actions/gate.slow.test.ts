// The plan, run and gate actions in jobs of their own, as the matrix layout has them.
import { describe, expect, test } from "vitest";
import { readOnlyToken } from "../../stand-ins/github/comments.ts";
import { gitHub, pullRequest } from "../../support/act.ts";
import { project } from "../../support/project.ts";
import { app, script } from "./consumer.ts";
import { needs, startJob } from "./runner.ts";

/** A run whose plan job has ended. */
async function planned(files, inputs = {}) {
  const [repo, github] = [project(files), await gitHub()];
  const planning = await startJob(repo, github).uses("plan", inputs);
  const { plan = "" } = planning.outputs;
  return {
    github,
    planning,
    run: (job, options) => startJob(repo, github, options).uses("run", { plan, job }),
    /** The gate's exit code and summary, given how the jobs before it ended. */
    async gate(results, options) {
      const { code, summary } = await startJob(repo, github, options).uses("gate", { plan, needs: needs(results) });
      return `${code} ${summary}`;
    },
  };
}

describe("the check is red", () => {
  test("when a job succeeds and its result never arrives, or the job is skipped", async () => {
    const { github, run, gate } = await planned(script("a"));
    github.artifacts.lose = /^worldgate-results-/;
    expect(await run(1)).toMatchObject({ code: 0 });
    expect(await gate({ local: "success" })).toMatch(/^1 .*local\/a \(missing\)/);
    expect(await gate({ plan: "success", run: "skipped" })).toMatch(/^1 .*the run job did not finish \(skipped\)/);
  });

  test("when planning fails, as on a glob that matches nothing", async () => {
    const { planning, gate } = await planned({ ...script("a"), "matrix.json": { fixtures: ["fixturse/*"] } });
    expect(planning.log).toMatch(/::error::matrix.json:\d+:\d+: .*matches no fixture/);
    expect(await gate({ local: "failure" })).toMatch(/^1 .*Planning did not finish.*local: failure/s);
  });

  test("when the plan is empty", async () => {
    const worlds = [{ name: "postgres", enabled: false }];
    const { planning, gate } = await planned({
      ...script("a", "true", { worlds: ["postgres"] }),
      "matrix.json": { worlds },
    });
    expect(planning.outputs["run-jobs"]).toBe("");
    expect(await gate({ local: "success" })).toMatch(/^1 .*no required suite/);
  });
});

test("a re-run gives each leg's latest outcome, in both directions", async () => {
  const files = { ...script("a"), ...script("b", 'test "$MOOD" = good') };
  const { planning, run, gate } = await planned(files, { jobs: "per-leg" });
  expect(planning.outputs["run-jobs"]).toBe("[1,2]");
  const attempt = async (number, MOOD) => (await run(2, { attempt: number, env: { MOOD } })).code;

  expect([(await run(1)).code, await attempt(1, "bad"), await attempt(2, "good")]).toEqual([0, 1, 0]);
  expect(await gate({ run: "success", redeploy: "skipped" }, { attempt: 2 })).toMatch(/^0 .*2 cases passed/);
  // With every leg green, only jobs that are known to have ended well pass.
  expect(await gate({ run: "cancelled", other: "neutral", redeploy: "skipped" })).toMatch(
    /^1 .*: the run job did not finish \(cancelled\); the other job did not finish \(neutral\)\n/,
  );
  await attempt(3, "bad");
  expect(await gate({ local: "success" }, { attempt: 3 })).toMatch(/^1 .*local\/b \(failed\)/);
});

test("a fork, with no secrets and a read-only token, gets a true verdict", async () => {
  const worlds = [
    { name: "strict", kind: "vercel" },
    { name: "lenient", kind: "vercel", untrusted: "excuse" },
  ];
  const [repo, github] = [project({ ...app("shop"), "matrix.json": { worlds } }), await gitHub()];
  repo.write({ "fixtures/shop/new.txt": "" });
  repo.commit();
  github.comments.refusals.push(readOnlyToken);
  // GitHub passes each secret that a fork is denied as an empty one.
  const job = startJob(repo, github, { event: pullRequest(repo.dir, { fork: true }), env: { VERCEL_TOKEN: "" } });
  expect(await job.uses("setup", { env: "", secrets: 'STRIPE: ""\nOTHER: null' })).toMatchObject({ code: 0 });
  expect(job.variables).not.toHaveProperty("STRIPE");

  const { summary, log } = await job.uses(".", { comment: true });
  expect(summary).toMatch(/e2e-local passed\*\*: 1 case passed/);
  expect(summary).toMatch(/e2e-strict failed.*unavailable.*VERCEL\\?_TOKEN/s);
  expect(summary).toMatch(/e2e-lenient passed.*nothing ran/);
  expect(github.comments.writes).toEqual(["POST"]);
  expect(log).toContain("::notice::No comment was written, as the token is read-only");
});
