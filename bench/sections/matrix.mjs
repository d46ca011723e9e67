// Runner time of the whole matrix: by hand, and with worldgate in several situations.
import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { runBaseline } from "../baseline.mjs";
import { printTable } from "../measure.mjs";
import { commit, makeWorkspace, worlds, write } from "../repository.mjs";
import { total } from "../runner.mjs";
import { runWorkflow } from "../workflow.mjs";

/** `only` names the fixture that alone must run. Scenarios after the first inherit its timings and builds. */
function prepare(scenario, { dir, names }) {
  const isTarget = /^\d/.test(scenario);
  write(join(dir, "e2e/matrix.json"), { worlds, ...(isTarget && { jobTarget: scenario }) });
  commit(dir);
  if (isTarget) return { title: `everything changed, \`jobTarget\` ${scenario}, recorded timings`, timings: true };
  if (scenario === "cold") return { title: "everything changed, cold" };
  if (scenario === "warm") return { title: "everything runs, builds cached", timings: true, builds: true };
  appendFileSync(join(dir, "e2e/fixtures", names[0], "agent/instructions.md"), "Be brief.\n");
  commit(dir);
  return { title: "one fixture changed", since: "HEAD~1", timings: true, only: names[0] };
}

function row(title, jobs, baseline) {
  const sum = total(jobs);
  return [
    title,
    sum.jobs,
    sum.seconds.toFixed(0),
    baseline ? `${(total(baseline.jobs).seconds / sum.seconds).toFixed(1)}×` : "",
    sum.billed,
    `${sum.longest.toFixed(0)} s`,
    `${sum.peak.toFixed(0)} MB`,
  ];
}

export async function run(home, flags) {
  const workspace = await makeWorkspace(home, flags);
  const baseline = flags.baseline ? await runBaseline(home, workspace.names, flags.installer) : undefined;
  const rows = baseline ? [row("By hand, whatever changed", baseline.jobs)] : [];
  for (const scenario of flags.scenarios) {
    const { title, only, ...options } = prepare(scenario, workspace);
    const { jobs, cases } = await runWorkflow(home, scenario, options);
    assert(cases.length > 0, "worldgate ran no case");
    if (baseline) {
      const expected = baseline.cases.filter((each) => !only || each.includes(`/${only}:`));
      assert.deepEqual(cases.toSorted(), expected.toSorted(), `The two sides disagree (${title})`);
    }
    rows.push(row(`worldgate: ${title}`, jobs, baseline));
  }
  printTable(
    `${workspace.names.length} eve fixtures in local and postgres, with ${flags.installer}`,
    ["Run", "Jobs", "Runner seconds", "Less by", "Billed minutes", "Longest job", "Peak memory"],
    rows,
  );
  console.log("worldgate's rows count its plan and gate jobs; the baseline has no discovery or aggregate job.");
  console.log(baseline ? `Both sides agree on all ${baseline.cases.length} cases.\n` : "");
}
