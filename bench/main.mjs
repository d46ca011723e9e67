// Measures worldgate against a hand-written matrix, and prints Markdown. Linux only: memory is read from /proc.
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installRoot, packageManagers } from "../scripts/tools/installs.mjs";
import { provide } from "../scripts/tools/machine.mjs";
import { interrupted, measure, progress } from "./measure.mjs";

const sections = [
  "plan",
  "compare",
  "models",
  "junit",
  "base",
  "minutes",
  "matrix",
  "leg",
  "app",
  "proxy",
  "migration",
  "copies",
];
const usage = `usage: npm run bench -- [${sections.join("] [")}] [options]

  --fixtures N          eve fixtures in minutes and matrix (default 12)
  --installer pnpm|npm  the package manager on both sides (default pnpm)
  --scenarios LIST      of the matrix: cold, one, warm, and job targets (default cold,one,warm,1m)
  --goals LIST          of copies: cost, api and browser (default all)
  --no-baseline         only worldgate's side of matrix, for tuning
  --rounds N            repeats of one leg, and of reading JUnit (default 5)
  --peer "COMMAND {}"   another JUnit reader to measure. {} stands for the file, and it must print
                        {"passed":N,"failed":N,"skipped":N}
  --minutes N           leave out later scenarios and rounds that would end after this (default 30)
  --keep                leave the temporary directory`;

function readFlags() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    allowNegative: true,
    options: {
      fixtures: { type: "string", default: "12" },
      installer: { type: "string", default: "pnpm" },
      scenarios: { type: "string", default: "cold,one,warm,1m" },
      goals: { type: "string", default: "cost,api,browser" },
      baseline: { type: "boolean", default: true },
      rounds: { type: "string", default: "5" },
      minutes: { type: "string", default: "30" },
      peer: { type: "string" },
      help: { type: "boolean", default: false },
      keep: { type: "boolean", default: false },
    },
  });
  const check = (value, pattern) => {
    if (!pattern.test(value)) throw new Error(`"${value}" is not understood.`);
    return value;
  };
  return {
    ...values,
    sections: (positionals.length ? positionals : sections).map((name) =>
      check(name, new RegExp(`^(${sections.join("|")})$`)),
    ),
    fixtures: Number(check(values.fixtures, /^[1-9]\d*$/)),
    rounds: Number(check(values.rounds, /^[1-9]\d*$/)),
    minutes: Number(check(values.minutes, /^[1-9]\d*$/)),
    goals: values.goals.split(",").map((name) => check(name, /^(cost|api|browser)$/)),
    installer: check(values.installer, /^p?npm$/),
    scenarios: values.scenarios.split(",").map((name) => check(name, /^(cold|one|warm|\d+[sm])$/)),
  };
}

let flags;
try {
  flags = readFlags();
} catch (error) {
  console.error(`${error.message}\n\n${usage}`);
  process.exit(2);
}

if (flags.help) {
  console.log(usage);
  process.exit(0);
}

await provide(installRoot, () => packageManagers(flags.installer === "pnpm" ? ["pnpm"] : []));

const home = mkdtempSync(join(tmpdir(), "worldgate-bench-"));
// Under root, PostgreSQL runs as another user, who must reach its data in here.
chmodSync(home, 0o755);
process.on("exit", () => {
  if (flags.keep) console.error(`kept ${home}`);
  else rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), ${memory}, Node ${process.version}\n`);
const { cpu } = await measure(["sleep", "2"]);
if (cpu > 0.4) console.log(`**The machine is not quiet**: ${(cpu / 2).toFixed(1)} cores were busy before the start.\n`);

for (const name of flags.sections) {
  try {
    await (await import(`./sections/${name}.mjs`)).run(home, flags);
  } catch (error) {
    console.log(`**The section ${name} failed.**\n`);
    console.error(error.message);
    process.exitCode = 1;
    if (interrupted) break;
  }
}
progress(`took ${(process.uptime() / 60).toFixed(1)} minutes`);
