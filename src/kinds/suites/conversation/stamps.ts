import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { attempt } from "../../../model/errors.ts";

/** Directories that are too large to scan before each message. */
const unwatched = new Set([".git", "node_modules", ".venv", "venv", "target"]);

/** Changes with every write, even of the same text. */
export function stamp(path: string): string {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.mtimeNs} ${stats.size}` : "";
  } catch {
    return "";
  }
}

/** Stamps the files in `dir`, a real path. The result says whether a file in `dir` has changed since. */
export function watchFiles(dir: string): (path: string) => boolean {
  const stamps = new Map<string, string>();
  const walk = (folder: string): void => {
    for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      const path = join(folder, entry.name);
      if (entry.isFile()) stamps.set(path, stamp(path));
      else if (entry.isDirectory() && !unwatched.has(entry.name)) walk(path);
    }
  };
  walk(dir);
  return (path) => {
    const real = attempt(() => realpathSync.native(path)) ?? path;
    const way = relative(dir, real).split(sep);
    if (way[0] === ".." || way.some((name) => unwatched.has(name))) return false;
    return stamp(real) !== (stamps.get(real) ?? "");
  };
}
