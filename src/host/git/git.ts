import { execFile } from "node:child_process";
import type { Env } from "../../model/data.ts";

interface GitOptions {
  readonly cwd: string;
  readonly env?: Env;
  /** The exit code by which this command says that it found nothing. */
  readonly noMatch?: number;
}

/** Runs git and returns its output. It rejects with git's error message. */
export function git(args: readonly string[], { cwd, env, noMatch }: GitOptions): Promise<string> {
  const variables = { ...process.env, ...env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" };
  // `git diff` rewrites the user's index for a touched file, whatever GIT_OPTIONAL_LOCKS says.
  const all = ["-c", "diff.autoRefreshIndex=false", ...args];
  return new Promise((resolve, reject) => {
    execFile("git", all, { cwd, env: variables, maxBuffer: 2 ** 29, timeout: 300_000 }, (error, stdout, stderr) => {
      if (error && (noMatch === undefined || error.code !== noMatch)) reject(new Error(stderr.trim() || error.message));
      else resolve(stdout);
    });
  });
}

/** The trimmed output, or `undefined` when git fails. */
export function askGit(args: readonly string[], options: GitOptions): Promise<string | undefined> {
  return git(args, options).then(
    (output) => output.trim(),
    () => undefined,
  );
}

/** For commands run with `-z`. */
export async function gitList(args: readonly string[], options: GitOptions): Promise<string[]> {
  return (await git(args, options)).split("\0").filter(Boolean);
}

const tops = new Map<string, string | undefined>();

/** The root of the repository that `dir` is in. */
export async function topOf(dir: string): Promise<string | undefined> {
  if (!tops.get(dir)) tops.set(dir, await askGit(["rev-parse", "--show-toplevel"], { cwd: dir }));
  return tops.get(dir);
}

/** Git's own reason for not working in a checkout, such as another owner. Outside any repository there is none. */
export function gitRefusal(dir: string): Promise<string | undefined> {
  return git(["rev-parse", "--git-dir"], { cwd: dir }).then(
    () => undefined,
    ({ message }: Error) =>
      /not a git repository \(or any/.test(message) ? undefined : `git cannot read this checkout: ${message}`,
  );
}

export function commitOf(ref: string, dir: string): Promise<string | undefined> {
  return askGit(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`], { cwd: dir });
}

/** Read from the commit itself, as a shallow clone hides its parents from every other command. */
export async function parentsOf(commit: string, dir: string): Promise<string[]> {
  const [header = ""] = (await git(["cat-file", "commit", commit], { cwd: dir })).split("\n\n");
  return header.match(/(?<=^parent )\w+/gm) ?? [];
}

interface Branch {
  readonly commit: string;
  /** The ref that it points to, if it is symbolic, as origin/HEAD is. */
  readonly target: string | undefined;
  readonly isCurrent: boolean;
}

/** The local branches and origin's, by their full names. */
export async function branchesOf(dir: string): Promise<Map<string, Branch>> {
  const format = "--format=%(refname):%(objectname):%(symref):%(HEAD)";
  const listed = await askGit(["for-each-ref", format, "refs/heads", "refs/remotes/origin"], { cwd: dir });
  const branches = new Map<string, Branch>();
  for (const line of listed?.split("\n") ?? []) {
    const [name = "", commit = "", target, mark] = line.split(":");
    branches.set(name, { commit, target: target || undefined, isCurrent: mark === "*" });
  }
  return branches;
}
