import { askGit } from "../git/git.ts";

/** Whether git reports changes in `dir`, file by file. It does not where it ignores them, nor inside a submodule. */
export async function isSeenByGit(root: string, dir: string): Promise<boolean> {
  const list = ["--literal-pathspecs", "ls-files", "--cached", "--others", "--exclude-standard", "--", `${dir}/`];
  return Boolean(await askGit(list, { cwd: root }));
}
