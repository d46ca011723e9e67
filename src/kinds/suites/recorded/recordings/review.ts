import { askGit, commitOf } from "../../../../host/git/git.ts";
import { UsageError } from "../../../../model/errors.ts";
import { ACCEPTED, type Accepted, pending, readAccepted } from "./accepted.ts";
import { type Change, compare, type Snapshot } from "./changes.ts";
import type { Folder } from "./folder.ts";
import { CACHE } from "./recording.ts";
import { readCommit, readWorkingTree } from "./snapshots.ts";

/** The working tree's recordings, compared with a commit's. */
export interface Review {
  /** Absent outside a git repository, and before its first commit. */
  readonly base?: string;
  readonly head: Snapshot;
  readonly changedFiles: ReadonlySet<string>;
  readonly changes: readonly Change[];
  readonly accepted: Accepted;
  readonly pending: readonly Change[];
}

/** Recordings that git never sees have no earlier version to be compared with. */
export async function refuseIgnored(folder: Folder): Promise<void> {
  for (const [probe, file] of [
    [`${CACHE}/${"0".repeat(64)}.json`, CACHE],
    [ACCEPTED, ACCEPTED],
  ] as const) {
    const ask = (...flags: string[]) => askGit(["check-ignore", "--no-index", ...flags, probe], { cwd: folder.path });
    if (!(await ask())) continue;
    const rule = (await ask("--verbose"))?.split("\t")[0];
    throw new UsageError(
      `${folder.nameOf(file)}: git ignores it (${rule}), so a changed step could not be reviewed. Remove or narrow that rule, and commit it.`,
    );
  }
}

/** Where this branch left the default one. On the default branch: the last commit, and then the one before it. */
async function likelyBases(dir: string): Promise<string[]> {
  const head = await commitOf("HEAD", dir);
  if (!head) return [];

  for (const trunk of ["origin/HEAD", "origin/main", "origin/master", "main", "master"]) {
    const fork = await askGit(["merge-base", trunk, head], { cwd: dir });
    if (fork && fork !== head) return [fork];
    if (fork) break;
  }
  const parent = await commitOf("HEAD^", dir);
  return parent ? [head, parent] : [head];
}

/** Compares with the first of `bases` that shows a healed or removed step. It uses no network. */
export async function review(folder: Folder, bases?: readonly string[]): Promise<Review> {
  await refuseIgnored(folder);
  const head = await readWorkingTree(folder);
  const accepted = readAccepted(folder);
  let found: Review = { head, accepted, changedFiles: new Set(), changes: [], pending: [] };
  for (const commit of bases ?? (await likelyBases(folder.path))) {
    const before = await readCommit(folder, commit);
    const changes = compare(before, head);
    found = {
      base: commit,
      head,
      accepted,
      changedFiles: before.changed,
      changes,
      pending: pending(changes, accepted),
    };
    if (changes.some(({ kind }) => kind !== "new")) break;
  }
  return found;
}

export async function mergeBaseWith(ref: string, folder: Folder): Promise<string> {
  const dir = folder.path;
  const commit = (await commitOf(ref, dir)) ?? (await commitOf(`origin/${ref}`, dir));
  if (!commit) throw new UsageError(`--base ${ref}: this clone has no such commit. Fetch it, or correct the name.`);
  const base = await askGit(["merge-base", commit, "HEAD"], { cwd: dir });
  if (!base) throw new UsageError(`--base ${ref}: it shares no commit with HEAD here. Try \`git fetch --unshallow\`.`);
  return base;
}
