import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { globSync } from "tinyglobby";
import { MiB, readText } from "../../host/input/text.ts";
import { upward } from "../../host/packages/packages.ts";
import { runs } from "./commands.ts";
import type { NodeRange } from "./node-versions.ts";

/** What GitHub's setup-node or setup-python is told. A file, from the repository's top, keeps the workflow in step. */
export type Toolchain = { readonly version: string } | { readonly file: string };

/** Each file that can name the version, best first, with the test of whether it does. */
type Sources = readonly (readonly [name: string, names: (dir: string, name: string) => boolean])[];

const matches =
  (pattern: RegExp) =>
  (dir: string, name: string): boolean =>
    pattern.test(readText(join(dir, name), join(dir, name), MiB));

const pythonFiles: Sources = [
  [".python-version", matches(/\S/)],
  [".tool-versions", matches(/^python\s/m)],
  // Poetry lists Python among the dependencies.
  ["pyproject.toml", matches(/^requires-python\s*=|^\[tool\.poetry\.dependencies\][^[]*^python\s*=\s*["']/m)],
  ["Pipfile", matches(/^python_(full_)?version\s*=/m)],
];

function findFile(sources: Sources, dirs: readonly string[], top: string): Toolchain | undefined {
  const places = [...new Set(dirs.flatMap((dir) => upward(dir, top)))];
  for (const [name, names] of sources) {
    const dir = places.find((each) => existsSync(join(each, name)) && names(each, name));
    if (dir) return { file: relative(top, join(dir, name)) };
  }
  return undefined;
}

export function nodeFor([first]: readonly NodeRange[]): Toolchain {
  return first && first.by !== "eve" ? { file: first.by } : { version: "24" };
}

/** The directories of the fixture's Python packages, or none when it can do with the runner's bare `python3`. */
export function pythonDirs(dir: string, commands: string): string[] {
  const manifests = globSync("{,*/,*/*/}{pyproject.toml,requirements*.txt,Pipfile,.python-version}", {
    cwd: dir,
    dot: true,
    ignore: ["**/{node_modules,venv}/**", "{,*/}.*/**/*"],
  });
  const tools = "pip3?|uvx?|poetry|pdm|pipenv|pytest|uvicorn|gunicorn|fastapi|flask|alembic|manage\\.py";
  if (!runs(commands, tools) && !(manifests.length > 0 && runs(commands, "python[\\d.]*"))) return [];
  return [dir, ...manifests.sort().map((path) => join(dir, path, ".."))];
}

export function pythonFor(dirs: readonly string[], top: string): Toolchain {
  return findFile(pythonFiles, dirs, top) ?? { version: "3.13" };
}
