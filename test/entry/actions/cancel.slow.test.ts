import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gitHub } from "../../support/act.ts";
import { project, scratch } from "../../support/project.ts";
import { app, serverRuns, tornDown, withTeardown } from "./consumer.ts";
import { needs, startJob } from "./runner.ts";

const PATIENTLY = { timeout: 120_000, interval: 50 };

/** A planned job whose one suite waits for ever, beside a running server. */
async function stuckJob() {
  const repo = project({ ...app("shop", 'touch "$TRACE/testing"; sleep 600'), ...withTeardown("local") });
  const [github, trace] = [await gitHub(), scratch()];
  const job = startJob(repo, github, { env: { TRACE: trace } });
  const { plan } = (await job.uses("plan")).outputs;
  return {
    job,
    trace,
    testing: () => expect.poll(() => existsSync(join(trace, "testing")), PATIENTLY).toBe(true),
    async expectCleanAndRed(outcome) {
      await job.end();
      expect(tornDown(trace)).toBe(true);
      expect(readdirSync(join(job.workspace, ".worldgate/ledger"))).toEqual([]);
      expect(Object.keys(github.artifacts.files(/^worldgate-logs-/))).toContain("logs/local/shop.1/worldgate.log");
      // Even were the job to count as a success, the leg's own result is red.
      const gate = await startJob(repo, github).uses("gate", { plan, needs: needs({ run: "success" }) });
      expect(gate).toMatchObject({ code: 1, summary: expect.stringContaining(`local/shop (${outcome})`) });
    },
  };
}

test.each([
  ["SIGINT", "broken"],
  ["SIGKILL", "missing"],
])("a run step that gets %s leaves nothing behind, and its leg is %s", async (signal, outcome) => {
  const { job, testing, expectCleanAndRed } = await stuckJob();
  const run = job.start("run");
  await testing();
  run.child.kill(signal);
  expect((await run.done).code).not.toBe(0);
  await expectCleanAndRed(outcome);
});

test("an eval step that is killed ends its leg at once", async () => {
  const { job, trace, testing, expectCleanAndRed } = await stuckJob();
  await job.uses("setup-world");
  const evaluation = job.start("eval");
  await testing();
  evaluation.child.kill("SIGKILL");
  await expect.poll(() => serverRuns(trace), PATIENTLY).toBe(false);
  await expectCleanAndRed("broken");
});

test("when the process that holds the leg dies, the step says so and the job's end cleans up", async () => {
  const { job, testing, expectCleanAndRed } = await stuckJob();
  await job.uses("setup-world");
  const evaluation = job.start("eval");
  await testing();
  const ledger = join(job.workspace, ".worldgate/ledger");
  process.kill(JSON.parse(readFileSync(join(ledger, readdirSync(ledger).sort()[0]), "utf8")).owner.pid, "SIGKILL");
  expect(await evaluation.done).toMatchObject({ code: 1, log: expect.stringContaining("holds the leg has died") });
  await expectCleanAndRed("missing");
});
