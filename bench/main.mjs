// Measures worldgate against a hand-written matrix, and prints Markdown. Linux only: memory is read from /proc.
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installRoot, packageManagers } from "../scripts/tools/installs.mjs";

const sections = ["matrix", "leg", "plan", "junit"];
const usage = `usage: npm run bench -- [${sections.join("] [")}] [options]

  --fixtures N          eve fixtures in the matrix (default 12)
  --installer pnpm|npm  the package manager on both sides (default pnpm)
  --scenarios LIST      of the matrix: cold, one, warm, and job targets (default cold,one,1m,warm)
  --no-baseline         only worldgate's side, for tuning
  --rounds N            repeats of one leg, and of reading JUnit (default 3)
  --peer "COMMAND {}"   another JUnit reader to measure; {} stands for the file
  --keep                leave the temporary directory`;

function readFlags() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    allowNegative: true,
    options: {
      fixtures: { type: "string", default: "12" },
      installer: { type: "string", default: "pnpm" },
      scenarios: { type: "string", default: "cold,one,1m,warm" },
      baseline: { type: "boolean", default: true },
      rounds: { type: "string", default: "3" },
      peer: { type: "string" },
      keep: { type: "boolean", default: false },
    },
  });
  const check = (value, pattern) => {
    if (!pattern.test(value)) throw new Error(`"${value}" is not understood.`);
    return value;
  };
  return {
    ...values,
    sections: (positionals.length ? positionals : sections).map((name) => check(name, /^(matrix|leg|plan|junit)$/)),
    fixtures: Number(check(values.fixtures, /^[1-9]\d*$/)),
    rounds: Number(check(values.rounds, /^[1-9]\d*$/)),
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

installRoot();
if (flags.installer === "pnpm") packageManagers(["pnpm"]);

const home = mkdtempSync(join(tmpdir(), "worldgate-bench-"));
// Under root, PostgreSQL runs as another user, who must reach its data in here.
chmodSync(home, 0o755);
process.on("exit", () => {
  if (flags.keep) console.error(`kept ${home}`);
  else rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), ${memory}, Node ${process.version}\n`);
for (const name of flags.sections) await (await import(`./sections/${name}.mjs`)).run(home, flags);
