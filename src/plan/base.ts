import type { WorkingTreeState } from "../host/git/changes.ts";
import { askGit, branchesOf, gitRefusal, parentsOf } from "../host/git/git.ts";
import { findCommit, mergeBase } from "../host/git/history.ts";
import { isDefaultBranch, readEvent, type Trigger } from "../host/github/event.ts";
import { UsageError } from "../model/errors.ts";
import type { BaseSource } from "../model/plan.ts";
import type { Workspace } from "../model/workspace.ts";

export interface Base {
  readonly commit: string;
  readonly source: BaseSource;
}

async function sinceBase({ root, host }: Workspace, ref: string, head?: string): Promise<string | undefined> {
  const named = head && (await findCommit(ref, root, host));
  if (named) return mergeBase(named, head, root, host);
  const refusal = await gitRefusal(root);
  if (refusal) throw new UsageError(`--since ${ref}: ${refusal}`);
  const why = head ? "no such commit, here or at origin" : "this is not a git repository with a commit";
  throw new UsageError(`--since ${ref}: ${why}. Name a branch, a tag or a commit, or leave it out.`);
}

async function eventBase({ root, host }: Workspace, head: string, trigger: Trigger): Promise<string | undefined> {
  // GitHub checks out a merge of the pull request into its base, which spares fetching the history.
  const [first, second] = await parentsOf(head, root);
  if (first && second && second === trigger.head) return findCommit(first, root, host);
  const base = trigger.base && (await findCommit(trigger.base, root, host));
  // A merge queue may merge a whole group on its last entry's checks, so those must cover the entries before it.
  const target = base && trigger.target && (await findCommit(trigger.target, root, host));
  const merged = target && (await mergeBase(target, base, root, host));
  return base && mergeBase(merged || base, head, root, host);
}

/** The default branch's tips in this clone, the local one and origin's, and whether it is checked out. */
async function defaultBranch({ root, host }: Workspace): Promise<{ tips: string[]; isCurrent: boolean }> {
  const refs = await branchesOf(root);
  const declared =
    readEvent(host).repository?.default_branch ??
    refs.get("refs/remotes/origin/HEAD")?.target?.replace("refs/remotes/origin/", "");
  for (const name of declared ? [declared] : ["main", "master"]) {
    const found = ["heads", "remotes/origin"].flatMap((at) => refs.get(`refs/${at}/${name}`) ?? []);
    if (found.length)
      return { tips: found.map(({ commit }) => commit), isCurrent: found.some(({ isCurrent }) => isCurrent) };
  }
  const fetched = await findCommit(declared ?? "origin/HEAD", root, host);
  return { tips: fetched ? [fetched] : [], isCurrent: false };
}

async function firstParent({ root }: Workspace, head: string): Promise<Base | undefined> {
  const [commit] = await parentsOf(head, root);
  return commit ? { commit, source: "parent" } : undefined;
}

async function branchBase(workspace: Workspace, head: string): Promise<Base | undefined> {
  const { root, host } = workspace;
  if (isDefaultBranch(host)) return firstParent(workspace, head);
  const { tips, isCurrent } = await defaultBranch(workspace);
  const [tip] = tips;
  // With no default branch to be found, this one is taken for it.
  if (!tip || isCurrent) return firstParent(workspace, head);
  // Given both tips, git takes the newer merge base, so it does not matter which of them is behind.
  const commit =
    (await askGit(["merge-base", head, ...tips], { cwd: root })) ?? (await mergeBase(tip, head, root, host));
  return commit ? { commit, source: "merge-base" } : undefined;
}

/** The one commit that this run is compared with. There is none for a first commit, or across unrelated histories. */
export async function findBase(
  workspace: Workspace,
  { commit: head, edits }: WorkingTreeState,
  ref: string | undefined,
  trigger: Trigger,
): Promise<Base | undefined> {
  const from = (source: BaseSource, commit: string | undefined): Base | undefined =>
    commit ? { commit, source } : undefined;
  let base: Base | undefined;
  if (ref) base = from("since", await sinceBase(workspace, ref, head));
  else if (head && trigger.base) base = from("event", await eventBase(workspace, head, trigger));
  else if (head) base = await branchBase(workspace, head);
  // A commit compared with itself would show nothing.
  return head && base?.commit === head && !edits ? firstParent(workspace, head) : base;
}
