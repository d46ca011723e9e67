import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { repository } from "../support/project.ts";

const read = (path) => readFileSync(join(repository, path), "utf8");
const folderOf = (path) => path.split("/")[1];

// The architecture page's table is the rule, so the two cannot drift apart.
const table = read("docs/architecture.md").split("## The source")[1].split("\n## ")[0];
const order = [...table.matchAll(/^\|[^|]+\|([^|]+)\|/gm)]
  .slice(2)
  .flatMap(([, cell]) => [...cell.matchAll(/`(\w+)`/g)].map(([, name]) => name));

const files = globSync("src/*/**/*.ts", { cwd: repository });
const imports = files.flatMap((file) =>
  [...read(file).matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, name]) => ({ file, name })),
);

test("every folder has its place in the architecture page", () => {
  expect([...new Set(files.map(folderOf))].sort()).toEqual([...order].sort());
});

test("imports run one way, and the kinds do not know each other", () => {
  const kinds = ["worlds", "suites", "apps"];
  const wrong = imports.filter(({ file, name }) => {
    if (!name.startsWith(".") || name.endsWith(".json")) return false;
    const [from, to] = [folderOf(file), folderOf(join(dirname(file), name))];
    return from !== to && (order.indexOf(to) < order.indexOf(from) || (kinds.includes(from) && kinds.includes(to)));
  });
  expect(wrong).toEqual([]);
});

test("plan and gate do no I/O", () => {
  const pure = imports.filter(({ file }) => ["plan", "gate"].includes(folderOf(file)));
  expect(pure.length).toBeGreaterThan(0);
  expect(pure.filter(({ name }) => /^node:(?!crypto|path)/.test(name))).toEqual([]);
});
