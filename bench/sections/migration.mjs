// What the migration check adds to a suite, for a change with no migration and for one with.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/tools/machine.mjs";
import { cli, compare, fits, measure, printTable, progress } from "../measure.mjs";

const [SECONDS, STATEMENTS, TABLES] = [30, 5000, 20];
const commit = "git add -A && git -c user.name=bench -c user.email=bench@example.invalid commit -qm change";

const knexFile = (sql) => `exports.up = (db) => db.raw(${JSON.stringify(sql)}); exports.down = () => {};`;
const table = (_, n) =>
  `CREATE TABLE t${n} (id uuid PRIMARY KEY DEFAULT gen_random_uuid(), name text UNIQUE, body text, at timestamptz DEFAULT now());`;

// Each test sends ten statements, and then waits, as for a browser. The wait is fixed, so it hides none of the recording.
const suite = (tests, wait) => `import pg from "pg";
import { setTimeout as sleep } from "node:timers/promises";
const db = new pg.Client(process.env.DATABASE_URL);
await db.connect();
for (let n = 0; n < ${tests}; n++) {
  const t = "t" + (n % ${TABLES});
  for (const name of ["a", "b", "c"]) {
    const { rows: [{ id }] } = await db.query(\`INSERT INTO \${t} (name, body) VALUES ($1, $2) RETURNING *\`, [name + n, "Hello"]);
    await db.query(\`UPDATE \${t} SET body = $1 WHERE id = $2\`, ["Edited " + n, id]);
    await db.query(\`SELECT name, body FROM \${t} WHERE id = $1\`, [id]);
  }
  await db.query(\`DELETE FROM \${t} WHERE name = $1\`, ["a" + n]);
  ${wait ? `await sleep(${wait});` : ""}
}
await db.end();`;

/** Runs the default branch for its record, and gives a task that runs a change to `files`. */
async function pullRequest(cwd, { checked, statements, wait, files }) {
  const write = (all) => {
    for (const [name, text] of Object.entries(all)) writeFileSync(join(cwd, name), text);
  };
  mkdirSync(join(cwd, "migrations"), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"));
  write({
    ".gitignore": "node_modules",
    "matrix.json": JSON.stringify({ worlds: [{ name: "local", enabled: false }, { name: "postgres" }] }),
    "e2e.json": JSON.stringify({
      install: false,
      app: { migrate: "node node_modules/knex/bin/cli.js migrate:latest" },
      suites: [{ name: "api", run: "node suite.mjs", report: "none" }, ...(checked ? [{ kind: "migration" }] : [])],
    }),
    "knexfile.js": 'module.exports = { client: "pg", connection: process.env.DATABASE_URL };',
    "migrations/1.js": knexFile(Array.from({ length: TABLES }, table).join("")),
    "suite.mjs": suite(statements / 10, 0),
  });
  const run = () => measure([process.execPath, cli, "run"], { cwd, sample: 100 });
  await measure(`git init -q -b main && ${commit}`, { cwd });
  await run();
  write({ ...files, "suite.mjs": suite(statements / 10, wait) });
  await measure(`git checkout -qb change && ${commit}`, { cwd });
  return run;
}

export async function run(home, flags) {
  const files = { "migrations/2.js": knexFile("ALTER TABLE t0 ADD tag text; UPDATE t0 SET tag = left(name, 1)") };
  const wait = (SECONDS * 1000) / (STATEMENTS / 10) - 3;
  const time = async (name, ...sides) => {
    progress(`the migration check: ${name}`);
    const tasks = [];
    for (const [index, side] of sides.entries()) tasks.push(await pullRequest(join(home, `${name}-${index}`), side));
    return compare(Math.min(flags.rounds, 3), tasks, (seconds) => fits(seconds, flags));
  };
  const usual = { statements: STATEMENTS, wait };
  const [plain, unchanged, changed] = await time(
    "usual",
    usual,
    { ...usual, checked: true },
    { ...usual, checked: true, files },
  );
  const row = (what, { seconds, peak }) => [
    what,
    `${seconds.toFixed(1)} s`,
    `${(seconds / plain.seconds).toFixed(2)}×`,
    `${peak.toFixed(0)} MB`,
  ];
  printTable(
    `The migration check, beside a ${SECONDS} s suite of ${STATEMENTS} statements: medians of whole runs`,
    ["Change", "Time", "Ratio", "Peak memory"],
    [row("Without the check", plain), row("No migration", unchanged), row("A migration", changed)],
  );

  const sizes = [STATEMENTS, 10 * STATEMENTS];
  const [small, large] = await time(
    "sizes",
    ...sizes.map((statements) => ({ statements, wait: 0, checked: true, files })),
  );
  const growth = (key) => `${(large[key] / small[key]).toFixed(1)}×`;
  printTable(
    "A run with a migration, for a suite that never waits",
    ["", ...sizes.map((each) => `${each} statements`), "Growth"],
    [
      ["Time", ...[small, large].map(({ seconds }) => `${seconds.toFixed(1)} s`), growth("seconds")],
      ["Peak memory", ...[small, large].map(({ peak }) => `${peak.toFixed(0)} MB`), growth("peak")],
    ],
  );
}
