import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { globSync } from "tinyglobby";
import { holds } from "../../host/packages/packages.ts";
import { digestOf } from "../../host/store/files.ts";
import { layouts } from "../../kinds/apps/layouts.ts";
import { TOOL_CACHES } from "../../kinds/apps/tool-caches.ts";
import { matcher } from "../../plan/affected.ts";

/** Installed packages, and what tools keep for themselves. No build's result depends on these. */
const NOT_READ = [
  "**/{node_modules,.git,.worldgate,.venv,venv,.idea,.vscode,.terraform}/**",
  ...[...TOOL_CACHES, ...layouts.map(({ state }) => state)].map((name) => `**/${name}/**`),
  "**/{*.log,*.tsbuildinfo,.DS_Store,.eslintcache,.coverage,junit*.xml}",
  "**/cypress/{screenshots,videos,downloads}/**",
];
export const isNotRead: (path: string) => boolean = matcher(NOT_READ);
/** Above this size a file is known by its time of change. Such files are dumps and videos more often than sources. */
const MAX_HASHED = 32 * 1024 * 1024;

/** Every file and link at or below `path`, whether git sees it or not. */
export function filesAt(path: string): string[] {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const below = (prefix: string): string[] =>
    readdirSync(join(path, prefix), { withFileTypes: true }).flatMap((entry) => {
      const name = prefix + entry.name;
      if (isNotRead(name)) return [];
      return entry.isDirectory() ? below(`${name}/`) : entry.isFile() || entry.isSymbolicLink() ? join(path, name) : [];
    });
  return below("").sort();
}

/** A digest of a file, or of a link and all that it leads to. `skip` names what a link's target does not count. */
export async function hashFile(
  path: string,
  skip: (path: string) => boolean = () => false,
  followed: readonly string[] = [],
): Promise<string> {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return "absent";
  if (stats.isSymbolicLink()) {
    const target = existsSync(path) ? realpathSync(path) : undefined;
    // A link to a directory above it would lead in a circle.
    const follows = target && !holds(target, path) && !followed.includes(target);
    const digests: string[] = [];
    for (const file of follows ? filesAt(target).filter((each) => !skip(each)) : []) {
      digests.push(relative(target ?? "", file), await hashFile(file, skip, [...followed, target ?? ""]));
    }
    return `link ${readlinkSync(path)} ${digestOf(digests)}`;
  }
  // A nested repository with changes of its own cannot be told from its name.
  if (!stats.isFile()) throw new Error(`${path} is not a file`);
  if (stats.size > MAX_HASHED) return `${stats.size} ${stats.mtimeMs}`;
  return `${stats.mode & 0o111} ${createHash("sha256")
    .update(await readFile(path))
    .digest("hex")}`;
}

/** Code that was generated among the installed packages since `time`, as by `prisma generate`. */
export function generatedPackage(dirs: readonly string[], time: number): string | undefined {
  const places = ["node_modules/.*", "node_modules/.{pnpm,bun}/*/node_modules/.*"];
  const notCode = /\/\.(bin|pnpm|bun|cache|tmp|vite[^/]*|nitro|astro)\/?$/;
  return [...new Set(dirs)]
    .flatMap((cwd) =>
      globSync(places, { cwd, dot: true, onlyDirectories: true, absolute: true, expandDirectories: false }),
    )
    .filter((dir) => !notCode.test(dir))
    .find((dir) => filesAt(dir).some((file) => /\.[cm]?js$/.test(file) && lstatSync(file).mtimeMs >= time));
}
