// A working directory for one copy of the app, so that no two share a stored sign-in, results or a data file.
import { existsSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { gitList } from "../../host/git/git.ts";
import { findFiles } from "../../host/input/glob.ts";
import { holds, upward } from "../../host/packages/packages.ts";
import { TOOL_CACHES } from "../../kinds/apps/tool-caches.ts";
import type { Checkout } from "../../model/app.ts";
import type { Scope } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { attempt } from "../../model/errors.ts";
import { copyTree } from "./copy.ts";

const PACKAGES = ["node_modules", ".venv", "venv", "vendor"];
/** A folder with more entries than this takes too long to copy, and is no place where tests keep their state. */
const MOST_ENTRIES = 1500;

/** Installed packages are linked, so no tool may bring them up to date for the new place. */
const NO_SYNC: Env = {
  UV_NO_SYNC: "1",
  pnpm_config_verify_deps_before_run: "false",
};

function isLarge(dir: string): boolean {
  const folders = [dir];
  let entries = 0;
  for (const folder of folders) {
    const found = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
    entries += found.length;
    if (entries > MOST_ENTRIES) return true;
    for (const entry of found) if (entry.isDirectory()) folders.push(join(folder, entry.name));
  }
  return false;
}

/** The files in which an app may have kept data since then. `birthtimeMs` finds the new ones, and `mtimeMs` all. */
export function writtenSince({ dir }: Checkout, time: number, stamp: "birthtimeMs" | "mtimeMs"): string[] {
  const folders = [...PACKAGES, ...TOOL_CACHES, ".git", ".worldgate", ".auth", "screenshots", "videos"];
  return findFiles(["**"], dir, [`**/{${folders.join(",")}}/**`, "**/*.{log,xml,tsbuildinfo}", "**/.worldgate-*"])
    .map((file) => join(dir, file))
    .filter((path) => (statSync(path, { throwIfNoEntry: false })?.[stamp] ?? 0) > time);
}

/** The files as they are now, built and all. Packages, and large folders that are ignored or not the fixture's, are linked. */
export async function mirror(
  checkout: Checkout,
  { scratch, signal }: Pick<Scope, "scratch" | "signal">,
  without: readonly string[] = [],
): Promise<Checkout> {
  const { top, dir, root, fixture } = checkout;
  const to = join(scratch, "files", basename(top));
  const moved = (path: string): string => join(to, relative(top, path));
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const ignored = (await gitList(args, { cwd: top }).catch(() => [])).map((path) => join(top, path.replace(/\/$/, "")));
  const above = upward(dir, top);
  const beside = above.slice(1).flatMap((each) => readdirSync(each).map((name) => join(each, name)));
  const large = [...ignored, ...beside].filter(
    (path) => !holds(path, dir) && (PACKAGES.includes(basename(path)) || isLarge(path)),
  );
  const always = [join(top, ".git"), ...above.map((each) => join(each, "node_modules"))];
  const linked = new Set([...large, ...always].filter((path) => existsSync(path) && basename(path) !== ".worldgate"));
  await copyTree(top, { from: top, to, skip: new Set([...linked, ...without]), share: false, signal });
  for (const path of linked) {
    // What lies in a linked folder is there already.
    if (existsSync(moved(dirname(path))) && !existsSync(moved(path))) symlinkSync(path, moved(path));
  }
  return { top: to, root: moved(root), dir: moved(dir), fixture: { ...fixture, env: { ...NO_SYNC, ...fixture.env } } };
}
