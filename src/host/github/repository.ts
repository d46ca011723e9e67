import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { relative, sep } from "node:path";

export interface Repository {
  /** The directory that contains `.github`. */
  readonly top: string;
  /** The project's root from `top`, with forward slashes. */
  readonly dir: string;
  readonly defaultBranch: string;
  /** The account that `origin` belongs to, when that is on GitHub. */
  readonly owner: string | undefined;
}

/** The repository around a project. Outside a repository, the project's root is used instead. */
export function repositoryOf(root: string): Repository {
  const git = (...args: string[]): string | undefined => {
    try {
      return execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe", timeout: 30_000 }).trim();
    } catch {
      return undefined;
    }
  };
  const real = realpathSync(root);
  const top = git("rev-parse", "--show-toplevel") ?? real;
  const exists = (name: string): boolean =>
    Boolean(git("for-each-ref", `refs/heads/${name}`, `refs/remotes/*/${name}`));
  const defaultBranch =
    git("symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ??
    ["main", "master"].find(exists) ??
    git("symbolic-ref", "--short", "HEAD") ??
    "main";
  const owner = /github\.com[:/]([\w-]+)\//.exec(git("config", "remote.origin.url") ?? "")?.[1];
  return { top, dir: relative(top, real).replaceAll(sep, "/") || ".", defaultBranch, owner };
}
