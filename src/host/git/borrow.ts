import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { askGit, git } from "./git.ts";

/**
 * Makes `dir` a repository at `commit`, so that a build there can ask git what it is. It reads the objects and has the
 * tags of the repository at `original`, and never writes there. Its index holds the commit, and no file is checked out.
 */
export async function borrowRepository(dir: string, original: string, commit: string): Promise<void> {
  const from = { cwd: original };
  const [format = "", common = ""] = (await git(["rev-parse", "--show-object-format", "--git-common-dir"], from)).split(
    "\n",
  );
  const [theirs, ours] = [resolve(original, common), join(dir, ".git")];
  mkdirSync(dir, { recursive: true });
  await git(["init", "--quiet", "--template=", `--object-format=${format}`], { cwd: dir, env: { GIT_DIR: ours } });
  mkdirSync(join(ours, "objects/info"), { recursive: true });
  writeFileSync(join(ours, "objects/info/alternates"), `${join(theirs, "objects")}\n`);
  writeFileSync(join(ours, "HEAD"), `${commit}\n`);
  const tags = await askGit(["show-ref", "--tags"], from);
  if (tags) writeFileSync(join(ours, "packed-refs"), `${tags}\n`);
  if (existsSync(join(theirs, "shallow"))) cpSync(join(theirs, "shallow"), join(ours, "shallow"));
  // Through the original, which can fetch what a partial clone lacks.
  const whole = ["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false"];
  await git([...whole, "read-tree", commit], { ...from, env: { GIT_INDEX_FILE: join(ours, "index") } });
}

/** Writes the files of a borrowed repository's commit. Git LFS would download files, with no credentials. */
export async function checkOutBorrowed(dir: string, original: string): Promise<void> {
  const env = { GIT_INDEX_FILE: join(dir, ".git/index"), GIT_LFS_SKIP_SMUDGE: "1" };
  await git(["checkout-index", "--all", `--prefix=${dir}/`], { cwd: original, env });
}
