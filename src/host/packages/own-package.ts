import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LOCKS } from "package-manager-detector/constants";
import { upward } from "./packages.ts";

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
export function lockedWorldgate(dir: string, top: string): LockedWorldgate | undefined {
  const lockfiles = upward(dir, top).flatMap((each) => Object.keys(LOCKS).map((name) => join(each, name)));
  for (const lockfile of lockfiles.filter(existsSync)) {
    const [, url, commit] = ENTRY.exec(readFileSync(lockfile, "utf8").replaceAll("\r", "")) ?? [];
    if (url && commit) return { lockfile, url, commit };
  }
  return undefined;
}
