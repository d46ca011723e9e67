import { existsSync } from "node:fs";
import { relative } from "node:path";
import { commitOf, gitRefusal, parentsOf } from "../../host/git/git.ts";
import { actionsCache } from "../../host/github/cache.ts";
import { isDefaultBranch, readEvent } from "../../host/github/event.ts";
import { digestOf } from "../../host/store/files.ts";
import { timingsPath } from "../../host/store/timings.ts";
import { UsageError } from "../../model/errors.ts";
import type { Plan } from "../../model/plan.ts";
import type { Workspace } from "../../model/workspace.ts";
import { type PlanRequest, planProject } from "../../plan/step.ts";
import { flag, githubWorkspace, list, optional } from "./inputs.ts";
import { say } from "./log.ts";
import { fetchRecord } from "./records.ts";

/** Each call of the workflow keeps its own timings, since the gates of several worlds save at the same time. */
function timingsPrefix({ root }: Workspace, worlds: readonly string[]): string {
  return `worldgate-timings-${digestOf([relative(githubWorkspace(), root), [...new Set(worlds)].sort()], 12)}-`;
}

export async function restoreTimings(workspace: Workspace, worlds: readonly string[]): Promise<void> {
  const prefix = timingsPrefix(workspace, worlds);
  await actionsCache()?.restore([timingsPath(workspace.out)], prefix, [prefix]);
}

export async function saveTimings(workspace: Workspace, { jobs, flags }: Plan): Promise<void> {
  const path = timingsPath(workspace.out);
  if (jobs.length === 0 || !existsSync(path)) return;
  // An entry cannot be replaced, so each is new, and the newest is the one restored.
  await actionsCache()?.save([path], `${timingsPrefix(workspace, flags.worlds)}${Date.now()}`);
}

/** The default branch runs everything: it is what a pull request's excused legs rest on. */
function since({ host }: Workspace): string | undefined {
  const ref = optional("since") ?? "auto";
  if (ref === "none") return undefined;
  if (!isDefaultBranch(host)) return ref;
  if (ref !== "auto") say(`This is the default branch, so everything runs, whatever changed since ${ref}.`);
  return undefined;
}

/** `pull_request_target` checks out the default branch, and shows its checks on the pull request all the same. */
async function requireChange({ root, host }: Workspace): Promise<void> {
  if (host.GITHUB_EVENT_NAME !== "pull_request_target") return;
  const head = readEvent(host).pull_request?.head?.sha;
  const commit = await commitOf("HEAD", root);
  if (head && commit && [commit, ...(await parentsOf(commit, root))].includes(head)) return;
  throw new UsageError(
    "On pull_request_target this checkout is not the pull request's code, so a pass would prove nothing about it. Start the workflow on pull_request.",
  );
}

/** Plans what the step's inputs select. */
export async function planFromInputs(
  workspace: Workspace,
  request: Pick<PlanRequest, "jobs" | "secrets">,
): Promise<Plan> {
  const refusal = await gitRefusal(workspace.root);
  if (refusal) say(`This run has no commit, base or build cache, as ${refusal}`);
  await requireChange(workspace);
  return planProject(workspace, {
    worlds: list("world"),
    fixtures: list("fixture"),
    model: optional("model"),
    since: since(workspace),
    release: flag("release"),
    ...request,
    fetchRecord: (world, commits) => fetchRecord(workspace, world, commits),
  });
}
