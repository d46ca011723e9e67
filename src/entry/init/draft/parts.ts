import { execFileSync } from "node:child_process";
import { join, posix } from "node:path";
import picomatch from "picomatch";
import { findFiles } from "../../../host/input/glob.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import { readManifest } from "../../../host/packages/packages.ts";
import { attempt } from "../../../model/errors.ts";

/** A directory of the repository that is a package of its own, such as a front end, or the root. */
export interface Part {
  /** From the project's root, as every path here is. */
  readonly dir: string;
  /** The name by which the other parts depend on it. */
  readonly name: string | undefined;
  /** The file that declares each dependency, by the dependency's name. */
  readonly dependencies: ReadonlyMap<string, string>;
  readonly scripts: Readonly<Record<string, string>>;
  /** The root, for every other part. */
  readonly root?: Part | undefined;
  /** Every other part, for the root. */
  readonly members: readonly Part[];
  /** Its own files that match. The glob starts at its directory. */
  files(glob: string): string[];
  /** A file that is absent, unreadable or too large to be written by hand is empty. */
  read(path: string): string;
}

const NODE = "package.json";
export const PYTHON = "{pyproject.toml,requirements*.txt,requirements/*.txt,Pipfile}";
const INSTALLED = ["**/{node_modules,.git,.venv,venv,vendor,.worldgate,.next,.svelte-kit,.yarn}/**"];
/** Packages in these are not the app. */
const ASIDE = /(^|\/)(\.[^/]+|examples?|docs?|fixtures|__fixtures__|templates?|benchmarks?)(\/|$)/;

/** What git tracks or would track. Ignored files, such as a private `.env`, are never opened. */
function listFiles(root: string): string[] {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const listed = attempt(() =>
    execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 29 }),
  );
  if (listed === undefined) return findFiles(["**"], root, [...INSTALLED, "**/.env", "**/.env*.local"]);
  const isInstalled = picomatch(INSTALLED, { dot: true });
  return listed
    .split("\0")
    .filter((path) => path && !isInstalled(path))
    .sort();
}

/** The names in a requirements file, or in the lists and tables of a pyproject.toml or Pipfile. */
function pythonNames(text: string): string[] {
  const starts = /(?:^\s*["']?|[[,]\s*["'])([a-z][\w.-]*)(?=\s*(?:[[(<>=~!;@"']|$))/gim;
  return [...text.replace(/#.*/g, "").matchAll(starts)].map(([, name = ""]) => name.toLowerCase().replaceAll("_", "-"));
}

/** The parts, each after the members of the repository that it depends on, however indirectly. */
export function withLibraries(parts: readonly Part[], seen = new Set<Part>()): Part[] {
  return parts.flatMap((part) => {
    if (seen.has(part)) return [];
    seen.add(part);
    const libraries = (part.root ?? part).members.filter(({ name }) => name && part.dependencies.has(name));
    return [...withLibraries(libraries, seen), part];
  });
}

/** The root first, then each package at most two directories below it. */
export function findParts(root: string): [Part, ...Part[]] {
  const all = listFiles(root);
  const texts = new Map<string, string>();
  const read = (path: string): string => {
    const text = texts.get(path) ?? attempt(() => readText(join(root, path), path, MiB)) ?? "";
    texts.set(path, text);
    return text;
  };
  const isManifest = picomatch(`{*,*/*}/{${NODE},pyproject.toml,requirements.txt,Pipfile}`);
  const dirs = [...new Set(all.filter((path) => isManifest(path)).map(posix.dirname))].filter(
    (dir) => !ASIDE.test(dir),
  );
  const owners = new Map(all.map((path) => [path, dirs.findLast((dir) => path.startsWith(`${dir}/`)) ?? "."]));

  const members: Part[] = [];
  const partAt = (dir: string, above?: Part): Part => {
    const own = all.filter((path) => owners.get(path) === dir);
    const files = (glob: string): string[] => {
      const matches = picomatch(glob, { dot: true });
      return own.filter((path) => matches(dir === "." ? path : path.slice(dir.length + 1)));
    };
    const manifest = readManifest(join(root, dir));
    const node = Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies });
    const dependencies = new Map([
      ...files(PYTHON).flatMap((file) => pythonNames(read(file)).map((name) => [name, file] as const)),
      ...node.map((name) => [name, posix.join(dir, NODE)] as const),
    ]);
    return {
      dir,
      name: manifest?.name,
      dependencies,
      scripts: manifest?.scripts ?? {},
      root: above,
      members: above ? [] : members,
      files,
      read,
    };
  };
  const top = partAt(".");
  members.push(...dirs.map((dir) => partAt(dir, top)));
  return [top, ...members];
}
