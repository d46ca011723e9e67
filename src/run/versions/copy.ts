import { constants, type Dirent } from "node:fs";
import { copyFile, link, mkdir, readdir, readlink, symlink } from "node:fs/promises";
import { isAbsolute, join, relative, resolve } from "node:path";
import { holds } from "../../host/packages/packages.ts";
import { appsLeave } from "../../kinds/apps/app.ts";
import { ofAllWorlds } from "../../kinds/worlds/kinds.ts";
import { codeOf } from "../../model/errors.ts";

/** Git's data, and what worldgate, apps and worlds keep of earlier runs. */
const neverCopied = new Set([".git", ".worldgate", ...appsLeave, ...ofAllWorlds("leaves")]);

export interface CopyOptions {
  /** The roots between which links are mapped. */
  readonly from: string;
  readonly to: string;
  /** Absolute paths to leave out. */
  readonly skip?: ReadonlySet<string>;
  /** Hard-links installed packages. A write through such a link reaches the original. */
  readonly share: boolean;
  readonly signal: AbortSignal;
}

/** A link must lead to the same thing from its new place, and never back into the original. */
export async function copyLink(path: string, target: string, { from, to }: CopyOptions): Promise<void> {
  const text = await readlink(path);
  const pointsAt = resolve(path, "..", text);
  const inside = holds(from, pointsAt);
  await symlink(inside ? (isAbsolute(text) ? join(to, relative(from, pointsAt)) : text) : pointsAt, target);
}

/** Copies `dir`, which lies in `options.from`, to the same place in `options.to`. */
export async function copyTree(dir: string, options: CopyOptions): Promise<void> {
  const { from, to, skip, share, signal } = options;
  const within = relative(from, dir);
  const inPackages = /(^|\/)node_modules(\/|$)/.test(within);
  // A hidden folder there holds generated code, which tools write in place.
  const inPackage = /(^|\/)node_modules\/[^.](?!.*\/node_modules\/\.)/.test(within);
  const copy = async (entry: Dirent): Promise<void> => {
    const [path, target] = [join(dir, entry.name), join(to, within, entry.name)];
    if (skip?.has(path) || (!inPackages && neverCopied.has(entry.name))) return;
    if (entry.isDirectory()) await copyTree(path, options);
    else if (entry.isSymbolicLink()) await copyLink(path, target, options);
    else if (entry.isFile())
      await (share && inPackage ? link(path, target) : copyFile(path, target, constants.COPYFILE_FICLONE));
  };
  signal.throwIfAborted();
  await mkdir(join(to, within), { recursive: true });
  // Every write ends before any failure is passed on, so that none lands after the clean-up.
  for (const outcome of await Promise.allSettled((await readdir(dir, { withFileTypes: true })).map(copy))) {
    // Another leg may be rebuilding its own fixture, and what this user cannot read is no part of the app.
    if (outcome.status === "rejected" && !/^(ENOENT|EACCES)$/.test(codeOf(outcome.reason) ?? "")) throw outcome.reason;
  }
}
