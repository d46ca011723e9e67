import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { writeRecord } from "../../src/host/store/records.ts";
import { planProject } from "../../src/plan/step.ts";

/** Leaves the records of a run in which all of today's legs passed at that commit, without running them. */
export async function recordPass(root, ref) {
  const out = join(root, ".worldgate");
  const commit = execFileSync("git", ["rev-parse", ref], { cwd: root, encoding: "utf8" }).trim();
  const plan = await planProject({ root, out, host: {} }, {});
  for (const world of plan.worlds) {
    const legs = plan.legs
      .filter((leg) => leg.world === world)
      .map(({ id, fixture, model }) => ({ id, fixture, model, dir: ".", outcome: "passed", green: true, suites: [] }));
    writeRecord(out, { version: 1, commit, world, runs: 1, legs });
  }
}
