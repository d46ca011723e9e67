import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { script } from "../../entry/actions/consumer.ts";
import { needs, startJob } from "../../entry/actions/runner.ts";
import { act, action, CHECKOUT, gitHub, pullRequest } from "../../support/act.ts";
import { project, scratch } from "../../support/project.ts";

const push = { name: "push", payload: { ref: "refs/heads/main", repository: { default_branch: "main" } } };
const records = ({ cache }) => cache.entries.filter(({ key }) => key.startsWith("worldgate-record-"));

test("under act, a push and then a pull request with an .only is red, by the record in the cache", async () => {
  const run =
    'node --test --test-reporter=junit --test-reporter-destination="$WORLDGATE_REPORT" $(grep -q only a.test.mjs && echo --test-only)';
  const file = (only) => `import { test } from "node:test";\ntest${only}("a", () => {});\ntest("b", () => {});\n`;
  const steps = [{ uses: CHECKOUT }, { uses: action() }];
  const repo = project({
    ".github/workflows/worldgate.yml": {
      on: ["push", "pull_request"],
      jobs: { e2e: { "runs-on": "ubuntu-latest", steps } },
    },
    "matrix.json": { lost: "fail" },
    "e2e.json": { suites: [{ run }] },
    "a.test.mjs": file(""),
  });
  const pushed = await act(repo.dir, { event: push });
  expect(pushed.jobs.e2e.result, pushed.log).toBe("success");

  repo.git("switch", "--quiet", "--create", "change");
  repo.write({ "a.test.mjs": file(".only") });
  repo.commit();
  const { jobs, log, github } = await act(repo.dir, {
    github: pushed.github,
    runId: "2",
    event: pullRequest(repo.dir),
  });
  expect(jobs.e2e.result, log).toBe("failure");
  expect(jobs.e2e.summary).toMatch(/^.*an .only in a.test.mjs hides 1 test: b/);
  expect(jobs.e2e.summary, "it was compared with the record").toContain("Cases: 0 added, 0 removed, 1 lost.");
  expect(records(github), "a pull request saves none").toHaveLength(1);
});

test("across jobs, a fork's pull request finds the record of its base's ancestor, and not a newer one", async () => {
  const [repo, github] = [project({ ...script("a"), ...script("b"), ...script("c") }), await gitHub()];
  const job = ({ name, payload }, ref) => {
    const path = join(scratch(), "event.json");
    writeFileSync(path, JSON.stringify({ ...payload, repository: { default_branch: "main" } }));
    return startJob(repo, github, { env: { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_REF: ref } });
  };
  const change = (fixture) => {
    repo.write({ [`fixtures/${fixture}/new.txt`]: "" });
    return repo.commit();
  };
  await job(push, "refs/heads/main").uses(".");
  const base = change("b");
  change("c");
  await job(push, "refs/heads/main").uses(".");
  expect(records(github)).toHaveLength(2);

  repo.git("switch", "--quiet", "--create", "change", base);
  change("a");
  const uses = (...step) => job(pullRequest(repo.dir, { fork: true }), "refs/pull/7/merge").uses(...step);
  const { outputs, log } = await uses("plan");
  expect(outputs.legs, log).toBe('["local/a","local/b"]');
  await uses("run", { plan: outputs.plan });
  const { summary } = await uses("gate", { plan: outputs.plan, needs: needs({ run: "success" }) });
  expect(summary).toMatch(/Cases: 0 added, 0 removed, 0 lost.*the nearest commit that has a record/s);
});
