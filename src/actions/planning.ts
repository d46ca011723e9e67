import { existsSync } from "node:fs";
import { relative } from "node:path";
import { commitOf, parentsOf } from "../git/git.ts";
import { actionsCache } from "../github/cache.ts";
import { isDefaultBranch, readEvent } from "../github/event.ts";
import { UsageError } from "../model/errors.ts";
import type { Place } from "../model/place.ts";
import type { Plan } from "../model/plan.ts";
import { type PlanRequest, planProject } from "../steps/plan.ts";
import { digestOf } from "../store/files.ts";
import { timingsPath } from "../store/timings.ts";
import { flag, list, optional, workspace } from "./inputs.ts";
import { say } from "./log.ts";

/** Each call of the workflow keeps its own timings, since the gates of several worlds save at the same time. */
function timingsPrefix({ root }: Place, worlds: readonly string[]): string {
  return `worldgate-timings-${digestOf([relative(workspace(), root), [...new Set(worlds)].sort()], 12)}-`;
}

export async function restoreTimings(place: Place, worlds: readonly string[]): Promise<void> {
  const prefix = timingsPrefix(place, worlds);
  await actionsCache()?.restore([timingsPath(place.out)], prefix, [prefix]);
}

export async function saveTimings(place: Place, { jobs, flags }: Plan): Promise<void> {
  const path = timingsPath(place.out);
  if (jobs.length === 0 || !existsSync(path)) return;
  // An entry cannot be replaced, so each is new, and the newest is the one restored.
  await actionsCache()?.save([path], `${timingsPrefix(place, flags.worlds)}${Date.now()}`);
}

/** The default branch runs everything: it is what a pull request's excused legs rest on. */
function since({ host }: Place): string | undefined {
  const ref = optional("since") ?? "auto";
  if (ref === "none") return undefined;
  if (!isDefaultBranch(host)) return ref;
  if (ref !== "auto") say(`This is the default branch, so everything runs, whatever changed since ${ref}.`);
  return undefined;
}

/** `pull_request_target` checks out the default branch, and shows its checks on the pull request all the same. */
async function requireChange({ root, host }: Place): Promise<void> {
  if (host.GITHUB_EVENT_NAME !== "pull_request_target") return;
  const head = readEvent(host).pull_request?.head?.sha;
  const commit = await commitOf("HEAD", root);
  if (head && commit && [commit, ...(await parentsOf(commit, root))].includes(head)) return;
  throw new UsageError(
    "On pull_request_target this checkout is not the pull request's code, so a pass would prove nothing about it. Start the workflow on pull_request.",
  );
}

/** Plans what the step's inputs select. */
export async function planFromInputs(place: Place, jobs: PlanRequest["jobs"]): Promise<Plan> {
  await requireChange(place);
  return planProject(place, {
    worlds: list("world"),
    fixtures: list("fixture"),
    model: optional("model"),
    since: since(place),
    release: flag("release"),
    jobs,
  });
}
