import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { readConfig } from "../../host/input/config-file.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { upward } from "../../host/packages/packages.ts";
import { runs } from "./commands.ts";

/** What GitHub's setup-node or setup-python is told. A file, from the repository's top, keeps the workflow in step. */
export type Toolchain = { readonly version: string } | { readonly file: string };

/** Each file that can name the version, best first, with the test of whether it does. */
type Sources = readonly (readonly [name: string, names: (dir: string, name: string) => boolean])[];

const matches =
  (pattern: RegExp) =>
  (dir: string, name: string): boolean =>
    pattern.test(readText(join(dir, name), join(dir, name), MiB));

const withNode = z.object({ node: z.string() });
const pinsNode = z.union([z.object({ volta: withNode }), z.object({ engines: withNode })]);

const nodeFiles: Sources = [
  [".nvmrc", matches(/\S/)],
  [".node-version", matches(/\S/)],
  [".tool-versions", matches(/^node(js)?\s/m)],
];
const nodeManifest: Sources = [
  ["package.json", (dir, name) => pinsNode.safeParse(readConfig(dir, name).value).success],
];
const pythonFiles: Sources = [
  [".python-version", matches(/\S/)],
  [".tool-versions", matches(/^python\s/m)],
  ["pyproject.toml", matches(/^requires-python\s*=/m)],
];

function findFile(sources: Sources, dirs: readonly string[], top: string): Toolchain | undefined {
  const places = [...new Set(dirs.flatMap((dir) => upward(dir, top)))];
  for (const [name, names] of sources) {
    const dir = places.find((each) => existsSync(join(each, name)) && names(each, name));
    if (dir) return { file: relative(top, join(dir, name)) };
  }
  return undefined;
}

/** eve needs Node.js 24, whatever range the manifest allows. */
export function nodeFor(dirs: readonly string[], top: string, eve: boolean): Toolchain {
  return findFile(eve ? nodeFiles : [...nodeFiles, ...nodeManifest], dirs, top) ?? { version: "24" };
}

/** The directories of the fixture's Python packages, or none when it can do with the runner's bare `python3`. */
export function pythonDirs(dir: string, commands: string): string[] {
  const manifests = globSync("{,*/}{pyproject.toml,requirements*.txt,Pipfile,.python-version}", {
    cwd: dir,
    dot: true,
    ignore: ["node_modules/**", ".*/**"],
  });
  const tools = "pip3?|uvx?|poetry|pdm|pipenv|pytest|uvicorn|gunicorn|fastapi|flask|alembic|manage\\.py";
  if (!runs(commands, tools) && !(manifests.length > 0 && runs(commands, "python[\\d.]*"))) return [];
  return [dir, ...manifests.sort().map((path) => join(dir, path, ".."))];
}

export function pythonFor(dirs: readonly string[], top: string): Toolchain {
  return findFile(pythonFiles, dirs, top) ?? { version: "3.13" };
}
