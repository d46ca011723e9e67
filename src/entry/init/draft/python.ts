import { posix } from "node:path";
import { type Part, PYTHON } from "./parts.ts";
import type { Tool } from "./tools.ts";

const PROJECT = "pyproject.toml";

const projectOf = (part: Part): string => part.read(posix.join(part.dir, PROJECT));

/** The optional dependencies that hold a project's test tools. No installer adds those unasked. */
function testExtras(part: Part): string[] {
  const table = /^\[project\.optional-dependencies\]([\s\S]*?)(?=^\[|$(?![\s\S]))/m.exec(projectOf(part))?.[1] ?? "";
  return table.match(/^(dev|tests?|testing)(?=\s*=)/gm) ?? [];
}

const flags = (flag: string, part: Part): string =>
  testExtras(part)
    .map((name) => ` ${flag} ${name}`)
    .join("");

/** Poetry fails on a project that has no package of its own name, as most apps do not. */
function isPackage(part: Part): boolean {
  const name = /^name\s*=\s*["']([\w.-]+)/m.exec(projectOf(part))?.[1]?.toLowerCase().replace(/[.-]/g, "_");
  return /^packages\s*=/m.test(projectOf(part)) || part.files(`{,src/}${name}{.py,/**}`).length > 0;
}

interface Manager {
  readonly name: string;
  readonly lockfile: string;
  /** The file that shows it where no lockfile is committed, and what that file then has. */
  readonly manifest: readonly [name: string, has: RegExp];
  install(part: Part, locked: boolean): string;
  readonly exec: string;
}

const MANAGERS: readonly Manager[] = [
  {
    name: "uv",
    lockfile: "uv.lock",
    manifest: [PROJECT, /^(?![\s\S]*poetry)[\s\S]*\n\[+(tool\.uv\b|dependency-groups)/],
    install: (part, locked) => `uv sync${locked ? " --frozen" : ""} --all-packages${flags("--extra", part)}`,
    exec: "uv run --no-sync ",
  },
  {
    name: "poetry",
    lockfile: "poetry.lock",
    manifest: [PROJECT, /^\[+tool\.poetry\b|poetry\.core/m],
    install: (part) => `poetry install${isPackage(part) ? "" : " --no-root"}${flags("--extras", part)}`,
    exec: "poetry run ",
  },
  {
    name: "pipenv",
    lockfile: "Pipfile.lock",
    manifest: ["Pipfile", /^/],
    install: (_, locked) => (locked ? "pipenv sync --dev" : "pipenv install --dev --skip-lock"),
    exec: "pipenv run ",
  },
];

function managed(part: Part | undefined, locked: boolean): Tool | undefined {
  return MANAGERS.flatMap(({ name, lockfile, manifest: [manifest, has], install, exec }) => {
    const shown = locked ? part?.files(lockfile) : part?.files(manifest).filter((path) => has.test(part.read(path)));
    return part && shown
      ? shown.map((from) => ({ name, from, dir: part.dir, install: install(part, locked), exec }))
      : [];
  })[0];
}

export function pythonTool(part: Part): Tool | undefined {
  const [from] = part.files(PYTHON);
  if (!from) return undefined;
  const lists = part.files("requirements{,-dev,-test,_dev,_test,/base,/dev,/test,/local}.txt");
  const extras = testExtras(part).join();
  const wanted = lists.map((file) => `-r ${posix.relative(part.dir, file)}`).join(" ");
  const install = `python3 -m venv .venv && .venv/bin/pip install ${wanted || (extras ? `-e '.[${extras}]'` : "-e .")}`;
  const pip = { name: "pip", from: lists[0] ?? from, dir: part.dir, install, exec: ".venv/bin/" };
  return managed(part, true) ?? managed(part.root, true) ?? (wanted ? pip : (managed(part, false) ?? pip));
}

/** A command whose first word is a program from the part's Python environment. */
export function python(part: Part, command: string): string {
  return `${pythonTool(part)?.exec ?? ""}${command}`;
}
