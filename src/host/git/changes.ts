import { createHash } from "node:crypto";
import { join, relative } from "node:path";
import { askGit, commitOf, git, gitList, topOf } from "./git.ts";

const EACH_PATH = ["--no-renames", "--ignore-submodules=none", "-z"];

/** The paths, from the top, that are new or differ from the index. `git diff` would also name those only touched. */
export async function unstaged(top: string): Promise<string[]> {
  const entries = await gitList(["status", "--porcelain", "--untracked-files=all", ...EACH_PATH], { cwd: top });
  return entries.filter((entry) => entry[1] !== " ").map((entry) => entry.slice(3));
}

/** Every path changed since `base`, committed or not, from `root`. A rename gives both of its paths. */
export async function changedSince(base: string, root: string): Promise<string[]> {
  const cwd = (await topOf(root)) ?? root;
  const lists = await Promise.all([
    gitList(["diff-index", "--cached", "--name-only", ...EACH_PATH, base, "--"], { cwd }),
    unstaged(cwd),
  ]);
  return lists.flat().map((path) => relative(root, join(cwd, path)));
}

export interface WorkingTreeState {
  readonly commit: string | undefined;
  /** A digest of the uncommitted changes to tracked files, or empty when there are none. */
  readonly edits: string;
}

/** For a clean checkout, as in CI, this starts only one git process. */
export async function readCheckout(cwd: string): Promise<WorkingTreeState> {
  const ask = ["status", "--porcelain=v2", "--branch", "--no-ahead-behind", "--untracked-files=no", "--no-renames"];
  const status = await askGit(ask, { cwd });
  const commit = status?.match(/^# branch\.oid ([0-9a-f]+)$/m)?.[1];
  if (status && !/^[^#]/m.test(status)) return { commit, edits: "" };
  const flags = ["--full-index", "--no-ext-diff", "--no-textconv", "--no-color"];
  const diff = await git(["diff", ...flags, "HEAD", "--"], { cwd }).catch(() => "");
  return {
    commit: commit ?? (await commitOf("HEAD", cwd)),
    edits: diff && createHash("sha256").update(diff).digest("hex"),
  };
}

/** Where the directory `dir` was at `commit`, both from `root`: itself, or one whose files mostly moved there. */
export async function formerDir(commit: string, dir: string, root: string): Promise<string> {
  const filesIn = (path: string): Promise<string[]> =>
    gitList(["--literal-pathspecs", "ls-tree", "-r", "-z", "--name-only", commit, "--", `${path}/`], { cwd: root });
  if ((await filesIn(dir)).length) return dir;
  const renames = ["diff-index", "--cached", "--relative", "-M", "--diff-filter=R", "--name-status", "-z", commit];
  const fields = await gitList([...renames, "--"], { cwd: root });
  const moves = new Map<string, number>();
  for (let at = 0; at < fields.length; at += 3) {
    const [from, to] = [`./${fields[at + 1]}`, `./${fields[at + 2]}`];
    const rest = to.slice(dir.length + 2);
    if (!to.startsWith(`./${dir}/`) || !from.endsWith(rest)) continue;
    const origin = from.slice(2, -rest.length) || ".";
    moves.set(origin, (moves.get(origin) ?? 0) + 1);
  }
  for (const [origin, moved] of moves) if (moved * 2 > (await filesIn(origin)).length) return origin;
  return dir;
}

/** Whether git reports changes in `dir`, file by file. It does not where it ignores them, nor inside a submodule. */
export async function isSeenByGit(root: string, dir: string): Promise<boolean> {
  const list = ["--literal-pathspecs", "ls-files", "--cached", "--others", "--exclude-standard", "--", `${dir}/`];
  return Boolean(await askGit(list, { cwd: root }));
}
