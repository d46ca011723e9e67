// The gate on 100,000 cases, without and with the base's record.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cli, compare, measure, printTable } from "../measure.mjs";
import { write } from "../repository.mjs";

const [FILES, CASES] = [1000, 100];
const range = (length) => Array.from({ length }, (_, index) => index);
const git = "git -c user.name=bench -c user.email=bench@example.invalid";

const source = (file, count) =>
  range(count)
    .map((n) => `test("module ${file} handles input ${n}", () => {});\n`)
    .join("");

/** `deleted` tests are missing from the end of the first file. */
function report(deleted) {
  const testCase = (file, n) =>
    `<testcase classname="${file}.test.js" name="module ${file} handles input ${n}" time="0.012"/>`;
  const cases = range(FILES).flatMap((file) => range(file ? CASES : CASES - deleted).map((n) => testCase(file, n)));
  return `<testsuite>${cases.join("\n")}</testsuite>`;
}

/** A repository in which the base and then the head have run, ready for `gate`. */
async function prepare(cwd, { record, deleted }) {
  const commitAndRun = () => measure(`git add -A; ${git} commit -qm change --allow-empty; node "${cli}" run`, { cwd });
  write(join(cwd, "e2e.json"), JSON.stringify({ suites: [{ run: 'cp report.xml "$WORLDGATE_REPORT"' }] }));
  write(join(cwd, ".gitignore"), "report.xml\n");
  for (const file of range(FILES)) write(join(cwd, `${file}.test.js`), source(file, CASES));
  write(join(cwd, "report.xml"), report(0));
  await measure("git init -qb main", { cwd });
  await commitAndRun();
  if (!record) rmSync(join(cwd, ".worldgate/cache/records"), { recursive: true });
  write(join(cwd, "0.test.js"), source(0, CASES - deleted));
  write(join(cwd, "report.xml"), report(deleted));
  await commitAndRun();
  const { changes } = JSON.parse(readFileSync(join(cwd, ".worldgate/verdict.json"), "utf8")).checks[0];
  assert.equal(changes?.removed.length, record ? deleted : undefined);
}

export async function run(home, { rounds }) {
  const scenarios = [
    { name: "No record", record: false, deleted: 0 },
    { name: "A record of the same cases", record: true, deleted: 0 },
    { name: "A record, and 10 tests deleted", record: true, deleted: 10 },
  ].map((scenario, index) => ({ ...scenario, cwd: join(home, `base-${index}`) }));
  for (const scenario of scenarios) await prepare(scenario.cwd, scenario);
  const tasks = scenarios.map(
    ({ cwd }) =>
      () =>
        measure([process.execPath, cli, "gate"], { cwd, sample: 10 }),
  );
  const results = await compare(rounds, tasks);
  const cell = (key, index, digits, unit) =>
    `${results[index][key].toFixed(digits)} ${unit} (${(results[index][key] / results[0][key]).toFixed(2)}×)`;
  printTable(
    `The gate on 100,000 cases, whole process: median of ${rounds}`,
    ["Base", "Time", "Peak memory"],
    scenarios.map(({ name }, index) => [name, cell("seconds", index, 2, "s"), cell("peak", index, 0, "MB")]),
  );
}
