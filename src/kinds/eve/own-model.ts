// Tells from an agent's source whether it takes its model from the leg. Planning runs with nothing installed.
import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { nodesIn, parseScript, stringOf, wordOf } from "../../host/input/js-source.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { readManifest } from "../../host/packages/packages.ts";
import { packageDirOf } from "./layout.ts";

/** The harness, its variable, or a mock that the agent brings itself. */
const LEG_OR_MOCK =
  /^(worldgate\/eve|EVE_E2E_MODEL|WORLDGATE_MODEL|e2e\w*(Config|Model)|mockModel|MockLanguageModel\w*)$/;
const LOCAL_RANGE = /^(workspace:|file:|link:|\*$)/;
const FRAMEWORK = ["eve", "ai", "zod"];

function sourceAt(path: string): string | undefined {
  const stem = path.replace(/\.m?[jt]s$/, "");
  return [".ts", ".mts", ".js", ".mjs", "/index.ts", "/index.js"]
    .map((ending) => stem + ending)
    .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** True when the agent in `dir` would call a model of its own choice, whatever the leg asks for. */
export function hasOwnModel(dir: string): boolean {
  const config = sourceAt(join(dir, "agent/agent")) ?? sourceAt(join(dir, "agent"));
  // With instructions alone, eve picks a model.
  if (!config) return existsSync(join(dir, "agent"));
  const manifest = readManifest(packageDirOf(dir));
  const locals = Object.entries({ ...manifest?.devDependencies, ...manifest?.dependencies })
    .filter(([name, range]) => LOCAL_RANGE.test(range) && !FRAMEWORK.includes(name))
    .map(([name]) => name);
  const files = new Set([config]);
  for (const file of files) {
    for (const node of nodesIn(parseScript(readText(file, file, 16 * MiB)))) {
      const string = stringOf(node);
      // A package of the repository's own may wrap the harness.
      if (LEG_OR_MOCK.test(wordOf(node) ?? "") || locals.some((name) => `${string}/`.startsWith(`${name}/`)))
        return false;
      const imported = string && /^\.\.?\//.test(string) && sourceAt(resolve(dirname(file), string));
      if (imported) files.add(imported);
      // eve's scaffold maps `#` into agent/, and helpers live in its lib/.
      if (string?.startsWith("#"))
        for (const each of globSync("agent/lib/**/*.{ts,js}", { cwd: dir, absolute: true })) files.add(each);
    }
  }
  return true;
}
