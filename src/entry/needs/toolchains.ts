import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { globSync } from "tinyglobby";
import { MiB, readText } from "../../host/input/text.ts";
import { upward } from "../../host/packages/packages.ts";
import { runs } from "./commands.ts";
import type { NodeRange } from "./node-versions.ts";

/** What GitHub's setup-node or setup-python is told. A file, from the repository's top, keeps the workflow in step. */
export type Toolchain = { readonly version: string } | { readonly file: string };

/** Each file that can name Python's version, best first, with what shows that it does. */
const PYTHON_FILES: readonly (readonly [name: string, names: RegExp])[] = [
  [".python-version", /\S/],
  [".tool-versions", /^python\s/m],
  // Poetry lists Python among the dependencies.
  ["pyproject.toml", /^requires-python\s*=|^\[tool\.poetry\.dependencies\][^[]*^python\s*=\s*["']/m],
  ["Pipfile", /^python_(full_)?version\s*=/m],
];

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
  const places = dirs.flatMap((dir) => upward(dir, top));
  const [path] = PYTHON_FILES.flatMap(([name, names]) =>
    places.map((dir) => join(dir, name)).filter((each) => existsSync(each) && names.test(readText(each, each, MiB))),
  );
  return path ? { file: relative(top, path) } : { version: "3.13" };
}
