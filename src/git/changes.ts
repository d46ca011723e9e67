import { createHash } from "node:crypto";
import { join, relative } from "node:path";
import { git, gitList, topOf } from "./git.ts";

/** Every path that differs from `base`, committed or not, from `root`. A rename gives both of its paths. */
export async function changedSince(base: string, root: string): Promise<string[]> {
  const cwd = (await topOf(root)) ?? root;
  const lists = await Promise.all([
    gitList(["diff", "--name-only", "--no-renames", "--ignore-submodules=none", "-z", base, "--"], { cwd }),
    gitList(["ls-files", "--others", "--exclude-standard", "-z"], { cwd }),
  ]);
  return lists.flat().map((path) => relative(root, join(cwd, path)));
}

/** A digest of the uncommitted changes to tracked files, or empty when there are none. */
export async function editsDigest(root: string): Promise<string> {
  const args = ["diff", "--full-index", "--no-ext-diff", "--no-textconv", "--no-color", "HEAD", "--"];
  const diff = await git(args, { cwd: root }).catch(() => "");
  return diff && createHash("sha256").update(diff).digest("hex");
}
