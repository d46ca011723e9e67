// Runner time of the whole matrix: by hand, and with worldgate's matrix layout in several situations.
import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { runBaseline } from "../baseline.mjs";
import { fits, printTable, sum } from "../measure.mjs";
import { changeFixture, commit, makeWorkspace, worlds, write } from "../repository.mjs";
import { total } from "../runner.mjs";
import { runWorkflow } from "../workflow.mjs";

const cores = availableParallelism();

/** The least that the section `leg` needs, in seconds. */
const LEG_SECTION = 120;

/** What worldgate does with each step of a hand-written leg. */
const fates = {
  checkout: "once a job",
  install: "once a job",
  database: "once a job, during the first builds",
  bootstrap: "once a job, then a template",
  build: "every leg, unless cached",
  start: "every leg, without `eve start`",
  eval: "every leg",
};

/** `only` names the fixture that alone must run. Scenarios after the first inherit its timings and builds. */
function prepare(scenario, { dir, names }) {
  const isTarget = /^\d/.test(scenario);
  write(join(dir, "e2e/matrix.json"), { worlds, ...(isTarget && { jobTarget: scenario }) });
  commit(dir);
  if (isTarget) return { title: `everything changed, \`jobTarget\` ${scenario}`, timings: true };
  if (scenario === "cold") return { title: "everything changed, cold" };
  if (scenario === "warm") return { title: "everything runs, builds cached", timings: true, builds: true };
  changeFixture(dir, names[0]);
  return { title: "one fixture changed", since: "HEAD~1", timings: true, only: names[0] };
}

function check({ jobs, cases }, { title, only, builds }, baseline, names) {
  assert(cases.length > 0, "worldgate ran no case");
  if (builds) {
    const restored = jobs.flatMap(({ output }) => output.match(/build restored from the cache/g) ?? []).length;
    assert.equal(restored, names.length, `${restored} of ${names.length} builds were restored (${title})`);
  }
  if (!baseline) return;
  const expected = baseline.cases.filter((each) => !only || each.includes(`/${only}:`));
  assert.deepEqual(cases.toSorted(), expected.toSorted());
}

function row(title, { jobs, planned }, baseline) {
  const all = total(jobs);
  return [
    title,
    planned ? `${planned.length} + ${all.jobs - planned.length}` : all.jobs,
    all.seconds.toFixed(0),
    baseline ? `${(total(baseline.jobs).seconds / all.seconds).toFixed(1)}×` : "",
    all.billed,
    `${all.longest.toFixed(0)} s${planned ? ` (${Math.max(...planned)} s)` : ""}`,
    `${all.peak.toFixed(0)} MB`,
    all.cpu.toFixed(0),
    `${((all.cpu / all.seconds / cores) * 100).toFixed(0)}%`,
  ];
}

/** Where the hand-written side spends its time, and the floor that the steps which no leg can share set. */
function printSteps({ jobs }) {
  const steps = jobs.flatMap(({ world, steps }) => steps.map((step) => ({ world, ...step })));
  const rows = [...Map.groupBy(steps, ({ world, name }) => `${world} ${name}`).values()].map((same) => {
    const [{ world, name }] = same;
    const mean = (key) => (sum(same.map((step) => step[key])) / same.length).toFixed(1);
    return [world, name, mean("seconds"), mean("cpu"), fates[name]];
  });
  printTable("A hand-written leg, step by step: means", ["World", "Step", "Seconds", "CPU seconds", "worldgate"], rows);

  const own = sum(steps.filter(({ name }) => name === "build" || name === "eval").map(({ cpu }) => cpu));
  const most = total(jobs).seconds / (own / cores);
  console.log(
    `The builds and evals alone use ${own.toFixed(0)} CPU seconds by hand. On ${cores} cores that is about ` +
      `${(own / cores).toFixed(0)} runner seconds, or ${most.toFixed(1)}× less, if all else were free.\n`,
  );
}

export async function run(home, flags) {
  const workspace = await makeWorkspace(home, flags);
  const { names } = workspace;
  const baseline = flags.baseline ? await runBaseline(home, names, flags.installer) : undefined;
  if (baseline) printSteps(baseline);
  const rows = baseline ? [row("By hand, whatever changed", baseline)] : [];
  const left = [];
  let slowest = 0;
  try {
    for (const [index, name] of flags.scenarios.entries()) {
      if (index > 1 && !fits(slowest * 1.4 + (flags.sections.includes("leg") ? LEG_SECTION : 0), flags)) {
        left.push(name);
        continue;
      }
      const scenario = prepare(name, workspace);
      const ran = await runWorkflow(home, name, scenario);
      check(ran, scenario, baseline, names);
      rows.push(row(`worldgate: ${scenario.title}`, ran, baseline));
      slowest = Math.max(slowest, total(ran.jobs).seconds);
    }
  } finally {
    const times = ["Runner seconds", "Less by", "Billed minutes", "Longest job (planned)"];
    printTable(
      `${names.length} eve fixtures in local and postgres, with ${flags.installer}`,
      ["Run", "Jobs + plan and check", ...times, "Peak memory", "CPU seconds", "Cores busy"],
      rows,
    );
  }
  if (baseline) console.log(`Both sides agree on all ${baseline.cases.length} cases.\n`);
  if (left.length) console.log(`Left out to end within ${flags.minutes} minutes: ${left.join(", ")}.\n`);
}
