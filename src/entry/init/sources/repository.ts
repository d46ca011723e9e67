import { execFileSync } from "node:child_process";
import { join, posix } from "node:path";
import picomatch from "picomatch";
import { findFiles } from "../../../host/input/glob.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import { type Manifest, readManifest } from "../../../host/packages/packages.ts";
import { attempt, UsageError } from "../../../model/errors.ts";

/** The files that git tracks or would track. Every path here starts at the project's root. */
export interface Repo {
  readonly root: string;
  readonly files: readonly string[];
  /** The root first. */
  readonly parts: readonly [RepoPart, ...RepoPart[]];
  /** What is wrong with the files that could not be read, each with its place. */
  readonly faults: Set<string>;
  /** Files that a draft may add, which count as the repository's from then on. */
  readonly drafted: Record<string, string>;
  has(path: string): boolean;
  /** A file that is absent, ignored, unreadable or too large to be written by hand is empty. */
  read(path: string): string;
  /** What `read` gives. A mistake in a file goes to `faults`, so that the other files still count. */
  tolerate<T>(read: () => T): T | undefined;
  partOf(path: string): RepoPart;
}

/** A directory that is a package of its own, such as a front end, or the root. */
export interface RepoPart {
  readonly repo: Repo;
  readonly dir: string;
  /** Its package.json. */
  readonly manifest: Manifest | undefined;
  /** Its own files that match. The glob starts at its directory. */
  files(glob: string): string[];
  /** The file that declares one of these as a dependency, in any language. */
  depends(...names: string[]): string | undefined;
}

/** How the packages of one language are declared. */
export interface Packaging {
  /** A glob of the files. */
  readonly manifests: string;
  dependencies(path: string, part: RepoPart): readonly string[];
}

const INSTALLED = ["**/{node_modules,.git,.venv,venv,vendor,.worldgate,.next,.svelte-kit,.yarn}/**"];
/** Packages and tests in these are not the app's. */
export const ASIDE = /(^|\/)(\.[^/]+|examples?|docs?|fixtures|__fixtures__|testdata|templates?|benchmarks?)\//;

/** Ignored files, such as a private `.env`, are never opened. */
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

export const holds = (dir: string, path: string): boolean => dir === "." || `${path}/`.startsWith(`${dir}/`);

function partAt(repo: Repo, dir: string, own: readonly string[], packagings: readonly Packaging[]): RepoPart {
  let declared: Map<string, string> | undefined;
  const part: RepoPart = {
    repo,
    dir,
    manifest: repo.tolerate(() => readManifest(join(repo.root, dir))),
    files(glob) {
      const matches = picomatch(glob, { dot: true });
      return own.filter((path) => matches(dir === "." ? path : path.slice(dir.length + 1)));
    },
    depends(...names) {
      declared ??= new Map(
        packagings.flatMap(({ manifests, dependencies }) =>
          part
            .files(manifests)
            .flatMap((path) => (repo.tolerate(() => dependencies(path, part)) ?? []).map((name) => [name, path])),
        ),
      );
      return names.map((name) => declared?.get(name)).find(Boolean);
    },
  };
  return part;
}

/** A part is any package at most three directories below the root. */
export function openRepo(root: string, packagings: readonly Packaging[]): Repo {
  const files = listFiles(root);
  const listed = new Set(files);
  const texts = new Map<string, string>();
  const faults = new Set<string>();
  const parts = [] as unknown as [RepoPart, ...RepoPart[]];
  const repo: Repo = {
    root,
    files,
    parts,
    faults,
    drafted: {},
    has: (path) => listed.has(path) || Object.hasOwn(repo.drafted, path),
    read(path) {
      if (!listed.has(path)) return repo.has(path) ? (repo.drafted[path] ?? "") : "";
      const text = texts.get(path) ?? attempt(() => readText(join(root, path), path, MiB)) ?? "";
      texts.set(path, text);
      return text;
    },
    tolerate(read) {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        faults.add(error.message.replaceAll(`${root}/`, ""));
        return undefined;
      }
    },
    partOf: (path) => parts.findLast(({ dir }) => holds(dir, path)) ?? parts[0],
  };
  const isManifest = picomatch(packagings.map(({ manifests }) => `{*,*/*,*/*/*}/${manifests}`));
  const manifests = files.filter((path) => isManifest(path) && !ASIDE.test(path) && !/(^|\/)requirements\//.test(path));
  const dirs = [".", ...new Set(manifests.map(posix.dirname).sort())];
  const owners = files.map((path) => dirs.findLast((dir) => holds(dir, path)));
  for (const dir of dirs) {
    const own = files.filter((_, index) => owners[index] === dir);
    parts.push(partAt(repo, dir, own, packagings));
  }
  return repo;
}

/** The first match in the app's own source. Tests, and lines that are commented out, show nothing. */
export function search(part: RepoPart, glob: string, pattern: RegExp): { file: string; text: string } | undefined {
  for (const file of part.files(glob).filter((path) => !isOfTests(posix.relative(part.dir, path)))) {
    const [whole, text = whole] = pattern.exec(withoutComments(part.repo.read(file))) ?? [];
    if (text !== undefined) return { file, text };
  }
  return undefined;
}

export const withoutComments = (text: string): string => text.replace(/^[ \t]*(\/\/|#|--|\/?\*).*$/gm, "");

/** Whether the file is a test, or stands among tests. */
export const isOfTests = (path: string): boolean =>
  /(^|\/)(tests?|__tests__|e2e|specs?|cypress)\/|[._-](test|spec|cy|e2e)\.\w+$|(^|\/)(test_\w+|tests|conftest)\.py$/.test(
    path,
  );
