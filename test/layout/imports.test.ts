import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "rolldown";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { repository } from "../support/project.ts";

const read = (path) => readFileSync(join(repository, path), "utf8");
const folderOf = (path) => path.split("/")[1];

// The architecture page's table is the rule, so the two cannot drift apart.
const table = read("docs/architecture.md").split("## The source")[1].split("\n## ")[0];
const order = [...table.matchAll(/^\| `(\w+)\/?` +\|/gm)].map(([, name]) => name);
const files = globSync("src/**/*.ts", { cwd: repository });

test("every folder has its row in the architecture page", () => {
  expect([...new Set(files.map(folderOf))].sort()).toEqual([...order].sort());
});

// Imports of types and dynamic imports count too.
const imports = files.flatMap((file) =>
  [...read(file).matchAll(/(?:from |import[ (])"(\.[^"]+\.ts)"/g)].map(([, name]) => [file, join(dirname(file), name)]),
);

test("a folder imports only from those below it", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  const upward = imports.filter(([from, to]) => order.indexOf(folderOf(to)) < order.indexOf(folderOf(from)));
  expect(upward.map((pair) => pair.join(" imports "))).toEqual([]);
});

test("no file imports itself, however many files lie between", () => {
  const circles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return circles.push([...path.slice(path.indexOf(file)), file].join(" > "));
    if (done.has(file)) return;
    for (const [from, to] of imports) if (from === file) visit(to, [...path, file]);
    done.add(file);
  };
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});

test("run/ names no database, so a new service needs no edit there", () => {
  const names = /postgres|mysql|mariadb|mongo|redis|valkey|sqlite/i;
  expect(files.filter((file) => folderOf(file) === "run" && names.test(file + read(file)))).toEqual([]);
});

/** Packages and modules of Node's that only compute. */
const pure = /^(node:(crypto|path|util)|@babel\/parser|fastest-levenshtein|ms|picomatch|zod)(\/|$)/;
const effects = /\bprocess\.\w+|\bfetch\(|\bconsole\.\w+/g;

/** What `entry` can reach at run time that may do I/O. Imports of types are not followed. */
async function effectsOf(entry) {
  const found = [];
  const inspect = {
    name: "inspect",
    resolveId(path, importer, { kind }) {
      // The tables of kinds load each kind's code on demand, which only a run does.
      if (kind === "dynamic-import" && importer.endsWith("/kinds.ts")) return false;
      if (!importer?.startsWith(repository) || path.startsWith(".")) return null;
      if (!pure.test(path)) found.push(`${relative(repository, importer)} uses ${path}`);
      return false;
    },
    load(id) {
      if (!id.startsWith(repository)) return;
      const file = relative(repository, id);
      const code = read(file).replace(/\/\*.*?\*\/|\/\/[^\n]*|"[^"\n]*"/gs, "");
      for (const what of code.match(effects) ?? []) found.push(`${file} uses ${what}`);
    },
  };
  await build({ cwd: repository, input: entry, platform: "node", plugins: [inspect], write: false });
  return found;
}

test.each(["src/plan/plan.ts", "src/gate/verdict.ts"])("%s decides with no I/O", async (entry) => {
  expect(await effectsOf(entry)).toEqual([]);
});

test("that check finds I/O several imports away", async () => {
  const found = await effectsOf("src/plan/step.ts");
  expect(found).toContain("src/host/git/git.ts uses node:child_process");
  expect(found).toContain("src/host/git/git.ts uses process.env");
});
