import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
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

test("a folder imports only from those below it", () => {
  const imports = files.flatMap((file) =>
    [...read(file).matchAll(/(?:from |import[ (])"(\.[^"]+\.ts)"/g)].map(([, name]) => [
      file,
      join(dirname(file), name),
    ]),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  const upward = imports.filter(([from, to]) => order.indexOf(folderOf(to)) < order.indexOf(folderOf(from)));
  expect(upward.map((pair) => pair.join(" imports "))).toEqual([]);
});

/** Packages and modules of Node's that only compute. */
const pure = /^(node:(crypto|path|util)|fastest-levenshtein|js-tokens|ms|picomatch|zod)(\/|$)/;
const effects = /\bprocess\.\w+|\bfetch\(|\bconsole\.\w+/g;

/** The tables of kinds load each kind's code on demand, which only a run does. */
const skipLoaders = {
  name: "skip-loaders",
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind, importer }) =>
      kind === "dynamic-import" && importer.endsWith("/kinds.ts") ? { path: "loader", external: true } : undefined,
    );
  },
};

/** What `entry` can reach at run time that may do I/O. Imports of types are not followed. */
async function effectsOf(entry) {
  const options = {
    absWorkingDir: repository,
    platform: "node",
    format: "esm",
    packages: "external",
    plugins: [skipLoaders],
  };
  const { metafile } = await build({ ...options, entryPoints: [entry], bundle: true, write: false, metafile: true });
  return Object.entries(metafile.inputs).flatMap(([file, { imports }]) => {
    const modules = imports
      .filter(({ external, path }) => external && path !== "loader" && !pure.test(path))
      .map(({ path }) => path);
    const code = read(file).replace(/\/\*.*?\*\/|\/\/[^\n]*|"[^"\n]*"/gs, "");
    return [...modules, ...(code.match(effects) ?? [])].map((what) => `${file} uses ${what}`);
  });
}

test.each(["src/plan/plan.ts", "src/gate/verdict.ts"])("%s decides with no I/O", async (entry) => {
  expect(await effectsOf(entry)).toEqual([]);
});

test("that check finds I/O several imports away", async () => {
  expect(await effectsOf("src/plan/step.ts")).toContainEqual(
    expect.stringMatching(/^src\/host\/.* node:child_process$/),
  );
});
