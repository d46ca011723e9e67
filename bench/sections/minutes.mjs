// What one push costs in billed minutes, with every job counted: by hand, and in the layout that `init` chooses.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { runBaseline } from "../baseline.mjs";
import { cli, measure, printTable } from "../measure.mjs";
import { changeFixture, commit, makeWorkspace, worlds, write } from "../repository.mjs";
import { total } from "../runner.mjs";
import { runWorkflow } from "../workflow.mjs";

/** Registers the worlds, and asks `init` for the layout, in a clone that no job sees. */
async function adopt(home, dir, chosen) {
  const local = chosen.some(({ name }) => name === "local") ? [] : [{ name: "local", enabled: false }];
  write(join(dir, "e2e/matrix.json"), { worlds: [...local, ...chosen] });
  commit(dir);
  await measure("rm -rf adopted; git clone --quiet origin adopted", { cwd: home });
  const cwd = join(home, "adopted");
  const { output } = await measure([process.execPath, cli, "init", "--json", "--uses", "acme/worldgate@v0"], { cwd });
  const { layout } = JSON.parse(output);
  const { jobs } = parse(readFileSync(join(cwd, ".github/workflows/worldgate.yml"), "utf8"));
  // A job that the benchmark does not run would be a minute that it does not count.
  assert.equal(Object.keys(jobs).length, chosen.length * (layout === "single" ? 1 : 2), "init wrote other jobs");
  return { layout, worlds: chosen };
}

/** `only` names the fixture that alone must have run. */
function row(title, { layout }, baseline, ran, only) {
  const expected = baseline.cases.filter((each) => !only || each.includes(`/${only}:`));
  assert(expected.length > 0, "no case ran");
  assert.deepEqual(ran.cases.toSorted(), expected.toSorted());
  const cells = ({ jobs }) => [jobs.length, total(jobs).seconds.toFixed(0), total(jobs).billed];
  return [title, ...cells(baseline), layout, ...cells(ran)];
}

async function oneApp(home, flags) {
  mkdirSync(home, { recursive: true });
  const { dir, names } = await makeWorkspace(home, { ...flags, fixtures: 1 });
  const setting = await adopt(home, dir, worlds.slice(-1));
  const baseline = await runBaseline(home, names, flags.installer, setting.worlds);
  return row("One app, one world", setting, baseline, await runWorkflow(home, "one app", setting));
}

async function manyFixtures(home, flags) {
  const { dir, names } = await makeWorkspace(home, flags);
  const setting = await adopt(home, dir, worlds);
  const baseline = await runBaseline(home, names, flags.installer);
  const cold = await runWorkflow(home, "cold", setting);
  changeFixture(dir, names[0]);
  const one = await runWorkflow(home, "one", { ...setting, since: "HEAD~1", timings: true });
  return [
    row(`${names.length} fixtures in ${worlds.length} worlds, one changed`, setting, baseline, one, names[0]),
    row("The same, all changed, cold", setting, baseline, cold),
  ];
}

export async function run(home, flags) {
  const rows = [await oneApp(join(home, "one-app"), flags), ...(await manyFixtures(home, flags))];
  const side = (who) => [`Jobs ${who}`, "Runner seconds", `Billed minutes ${who}`];
  printTable(
    `Billed minutes for one push, with ${flags.installer}`,
    ["Repository", ...side("by hand"), "Layout", ...side("with worldgate")],
    rows,
  );
}
