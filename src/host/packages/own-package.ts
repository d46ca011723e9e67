import { existsSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LOCKS } from "package-manager-detector/constants";
import type { Scope } from "../../model/context.ts";
import { lock } from "../process/lock.ts";
import { upward } from "./packages.ts";

/** The commit that the actions serve in place of the locked one, in a job that cannot read worldgate's repository. */
export const OWN_COMMIT = "WORLDGATE_OWN_COMMIT";

/** A project's dependency on worldgate's own git repository. */
export interface LockedWorldgate {
  readonly lockfile: string;
  /** As the lockfile has it, such as `ssh://git@github.com/acme/worldgate.git`. */
  readonly url: string;
  readonly commit: string;
}

/** Where the package's entry starts, in any manager's lockfile, and then the first address with a commit in that entry. */
const ENTRY =
  /(?:node_modules\/worldgate": \{|(?<![\w/-])worldgate@)(?:(?!\n\n|\n *\}).){0,400}?\b(?:git\+)?((?:ssh|https?|file):\/\/[^\s"'#]+?)(?:#(?:commit=)?|\/tar\.gz\/)([0-9a-f]{40})\b/s;

/** The commit of worldgate that the nearest lockfile at or above `dir` names. */
export function lockedWorldgate(dir: string, top?: string): LockedWorldgate | undefined {
  const lockfiles = upward(dir, top).flatMap((each) => Object.keys(LOCKS).map((name) => join(each, name)));
  for (const lockfile of lockfiles.filter(existsSync)) {
    const [, url, commit] = ENTRY.exec(readFileSync(lockfile, "utf8").replaceAll("\r", "")) ?? [];
    if (url && commit) return { lockfile, url, commit };
  }
  return undefined;
}

/** Runs an install in `dir`. While it does, the lockfile and the manifests name `OWN_COMMIT`, if there is one. */
export async function withOwnCommit<T>({ host, signal }: Scope, dir: string, install: () => Promise<T>): Promise<T> {
  const commit = host[OWN_COMMIT];
  const lockfile = commit && lockedWorldgate(dir)?.lockfile;
  if (!commit || !lockfile) return install();
  const unlock = await lock(lockfile, signal);
  const locked = lockedWorldgate(dir)?.commit ?? commit;
  const manifests = upward(dir, dirname(lockfile)).map((each) => join(each, "package.json"));
  const files = [lockfile, ...manifests.filter(existsSync)]
    .map((path) => ({ path, text: readFileSync(path, "utf8"), stats: statSync(path) }))
    .filter(({ text }) => text.includes(locked));
  try {
    for (const { path, text } of files) writeFileSync(path, text.replaceAll(locked, commit));
    return await install();
  } finally {
    for (const { path, text, stats } of files) {
      writeFileSync(path, text);
      utimesSync(path, stats.atime, stats.mtime);
    }
    await unlock();
  }
}
