// Start-up, and how plan and gate grow with the number of fixtures. Each time is that of the whole process.
import { join } from "node:path";
import { cli, compare, measure, printTable, progress } from "../measure.mjs";
import { commit, readJson, worlds, write, writeFixtures } from "../repository.mjs";

const custom = (name) => ({ name, package: `@workflow/world-${name}`, proof: "true" });
const fiveWorlds = [...worlds, { name: "vercel" }, custom("redis"), custom("mongo")];
const ms = ({ seconds }) => `${(seconds * 1000).toFixed(0)} ms`;

function makeProject(home, count) {
  progress(`planning ${count} fixtures`);
  const cwd = join(home, `plan-${count}`);
  writeFixtures(cwd, count);
  write(join(cwd, "e2e/matrix.json"), { worlds: fiveWorlds });
  write(join(cwd, ".gitignore"), ".worldgate\n");
  commit(cwd);
  return {
    out: join(cwd, ".worldgate"),
    command:
      (...args) =>
      () =>
        measure([process.execPath, cli, ...args], { cwd }),
  };
}

/** No leg is run: the gate reads made-up results of ten cases each. It must find them green, or the run stops. */
function writeResults(out) {
  const { digest, legs } = readJson(join(out, "plan.json"));
  const cases = Array.from({ length: 10 }, (_, index) => ({ name: `eval-${index}`, status: "passed" }));
  for (const [index, { id, suites }] of legs.entries()) {
    const ran = { outcome: "passed", reason: "10 passed", seconds: 10 + (index % 30) };
    write(join(out, "results", `${id}.1.json`), {
      ...ran,
      version: 1,
      digest,
      leg: id,
      attempt: 1,
      proof: "made up for the benchmark",
      lanes: 2,
      phases: {},
      notes: [],
      suites: suites.map((suite) => ({ ...suite, ...ran, tries: 1, cases })),
    });
  }
  return legs.length;
}

export async function run(home) {
  const small = makeProject(home, 30);
  const [bare, plan] = await compare(21, [() => measure([process.execPath, "-e", ""]), small.command("plan")]);
  printTable(
    "`plan` on 30 fixtures × 5 worlds: median of 21",
    ["Bare `node`", "`worldgate plan`", "Above `node`"],
    [[ms(bare), ms(plan), ms({ seconds: plan.seconds - bare.seconds })]],
  );

  const rows = [];
  for (const count of [100, 300, 1000]) {
    const { out, command } = makeProject(home, count);
    await command("plan")();
    const legs = writeResults(out);
    // The gate goes first, so that the plan packs by the timings that it records.
    const [gated, planned] = await compare(5, [command("gate"), command("plan")]);
    const jobs = () => readJson(join(out, "plan.json")).jobs.length;
    const auto = jobs();
    await command("plan", "--jobs", "per-leg")();
    rows.push([count, legs, ms(planned), ms(gated), auto, jobs()]);
  }
  printTable(
    "`plan` and `gate` in 5 worlds: median of 5",
    ["Fixtures", "Legs", "`plan`", "`gate`", "Jobs, `auto`", "Jobs, `per-leg`"],
    rows,
  );
}
