import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";
import { Semaphore } from "../process/semaphore.ts";
import { askGit, commitOf, git, gitRefusal, parentsOf } from "./git.ts";

/** Passes GitHub's token to one fetch, for a checkout that kept no credentials. */
async function credentials(dir: string, host: Env): Promise<Env> {
  const { GITHUB_TOKEN: token, GITHUB_SERVER_URL: server } = host;
  if (!token || !server) return {};
  const key = `http.${server}/.extraheader`;
  if (await askGit(["config", "--get", key], { cwd: dir })) return {};
  const slot = Number(host.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(slot + 1),
    [`GIT_CONFIG_KEY_${slot}`]: key,
    [`GIT_CONFIG_VALUE_${slot}`]: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`,
  };
}

const fetching = new Semaphore(1);

/** Fetches, and gives the first commit fetched. Fetches take turns: they share FETCH_HEAD and the shallow file. */
async function fetch(dir: string, host: Env, depth: string[], refs: string[]): Promise<string | undefined> {
  const release = await fetching.acquire();
  try {
    const args = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...depth, "--end-of-options", "origin"];
    const done = await askGit([...args, ...refs], { cwd: dir, env: await credentials(dir, host) });
    return done === undefined ? undefined : await commitOf("FETCH_HEAD", dir);
  } finally {
    release();
  }
}

async function isShallow(dir: string): Promise<boolean> {
  return (await git(["rev-parse", "--is-shallow-repository"], { cwd: dir })).trim() === "true";
}

/** The commit that a ref names, fetched from `origin` if this clone lacks it. */
export async function findCommit(ref: string, dir: string, host: Env): Promise<string | undefined> {
  const here = (await commitOf(ref, dir)) ?? (await commitOf(`origin/${ref}`, dir));
  // With a colon or a star, a fetch would write refs.
  if (here || /[:*]|^[+-]/.test(ref)) return here;
  const shallow = await isShallow(dir);
  if (!/[~^]/.test(ref)) return fetch(dir, host, shallow ? ["--depth=1"] : [], [ref.replace(/^origin\//, "")]);
  const [, name = "HEAD", steps = ""] = /^([^~^]+)?(.*)$/s.exec(ref) ?? [];
  const tip = await findCommit(name, dir, host);
  if (tip && shallow) await fetch(dir, host, ["--deepen=200"], [tip]);
  return tip && commitOf(tip + steps, dir);
}

/** The merge base of two commits. A shallow clone is deepened until it shows. */
export async function mergeBase(a: string, b: string, dir: string, host: Env): Promise<string | undefined> {
  for (const depth of ["--deepen=50", "--deepen=1000", "--unshallow", undefined]) {
    const base = await askGit(["merge-base", a, b], { cwd: dir });
    if (base || !depth || !(await isShallow(dir))) return base;
    // The head may be a commit that only this clone has.
    if (!(await fetch(dir, host, [depth], [a, b])) && !(await fetch(dir, host, [depth], [a]))) break;
  }
  return undefined;
}

/** A commit's ancestors, newest first. A shallow clone is deepened by a little. */
export async function ancestorsOf(commit: string, dir: string, host: Env): Promise<string[]> {
  if (await isShallow(dir)) await fetch(dir, host, ["--deepen=50"], [commit]);
  return (await askGit(["rev-list", "--max-count=1000", commit], { cwd: dir }))?.split("\n").slice(1) ?? [];
}

/**
 * The commit of a version's `ref`. `base` is the plan's base, and is `undefined` when the head is the first commit.
 * A ref that cannot be found halts.
 */
export async function resolveVersionRef(ref: string, { checkout, host, plan }: Context): Promise<string | undefined> {
  if (!plan.commit) {
    throw new Halt("broken", (await gitRefusal(checkout)) ?? `the ref "${ref}" needs a git repository with a commit`);
  }
  // A base that could not be found must not be mistaken for the first commit having no base.
  const name = ref === "base" ? (plan.base ?? (await parentsOf(plan.commit, checkout))[0]) : ref;
  const commit = name && (await findCommit(name, checkout, host));
  if (commit || !name) return commit;
  throw new Halt(
    "broken",
    `the ref "${name}" is not in this clone, nor at origin. Name a branch, a tag or a full commit id`,
  );
}
