import { readdirSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type GlobOptions, globSync } from "tinyglobby";

// The library's `**` stops at a line break, and it reads a directory's backslash as a slash. So it gets placeholders.
const AWKWARD = "\n\r\u2028\u2029\\";
const STAND_INS = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4";
const swap = (text: string, from: string, to: string): string =>
  text.replace(/[\n\r\u2028\u2029\\\ufdd0-\ufdd4]/g, (char) => to[from.indexOf(char)] ?? char);
const hide = (path: string): string => swap(path, AWKWARD, STAND_INS);
const show = (path: string): string => swap(path, STAND_INS, AWKWARD);

const fs = {
  readdirSync: (path: string) =>
    readdirSync(show(path), { withFileTypes: true }).map((entry) => Object.assign(entry, { name: hide(entry.name) })),
  realpathSync: (path: string) => hide(realpathSync(show(path))),
  statSync: (path: string) => statSync(show(path)),
} as unknown as NonNullable<GlobOptions["fs"]>;

/** The files that match, however they are named, relative to `dir`. Pipes and devices are left out. */
export function findFiles(globs: readonly string[], dir: string, ignore: readonly string[]): string[] {
  if (!globs.length) return [];
  return globSync(globs, { cwd: hide(dir), dot: true, ignore, fs })
    .map(show)
    .filter((file) => statSync(resolve(dir, file), { throwIfNoEntry: false })?.isFile())
    .sort();
}

/** The directories that match, however they are named, relative to `dir`. */
export function findDirectories(glob: string, dir: string, ignore: readonly string[]): string[] {
  return globSync(glob, { cwd: hide(dir), ignore, onlyDirectories: true, expandDirectories: false, fs }).map(show);
}
