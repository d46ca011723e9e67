import { rmSync } from "node:fs";
import { join } from "node:path";
import { changedSince, readCheckout } from "../git/changes.ts";
import { parentsOf, topOf } from "../git/git.ts";
import { findCommit, mergeBase } from "../git/history.ts";
import { readTrigger, type Trigger } from "../github/event.ts";
import type { Project } from "../model/config.ts";
import { UsageError } from "../model/errors.ts";
import type { Place } from "../model/place.ts";
import type { Plan, PlanFlags } from "../model/plan.ts";
import { MAX_JOBS, type Packing } from "../plan/pack.ts";
import { checkFlags, makePlan } from "../plan/plan.ts";
import { loadProject } from "../registry/project.ts";
import { openOut, writeJson } from "../store/files.ts";
import { readTimings } from "../store/timings.ts";

export interface PlanRequest {
  readonly worlds?: readonly string[] | undefined;
  readonly fixtures?: readonly string[] | undefined;
  readonly model?: string | undefined;
  /** A git ref, or `auto`: the base of the pull request or merge group, and otherwise everything. */
  readonly since?: string | undefined;
  readonly release?: boolean | undefined;
  /** `auto`, `per-leg` or a number. */
  readonly jobs?: string | undefined;
  /** Says that this is a pull request with no secrets, where GitHub's event does not. */
  readonly untrusted?: boolean | undefined;
}

function parsePacking(jobs: string): Packing {
  if (jobs === "auto" || jobs === "per-leg") return jobs;
  if (/^[1-9]\d*$/.test(jobs) && Number(jobs) <= MAX_JOBS) return Number(jobs);
  throw new UsageError(`--jobs ${jobs}: must be auto, per-leg, or a number from 1 to ${MAX_JOBS}.`);
}

async function pinBase(
  { root, host }: Place,
  commit: string | undefined,
  ref: string | undefined,
  trigger: Trigger,
): Promise<string | undefined> {
  if (ref) {
    const named = commit && (await findCommit(ref, root, host));
    if (named) return mergeBase(named, commit, root, host);
    const why = commit ? "no such commit, here or at origin" : "this is not a git repository with a commit";
    throw new UsageError(`--since ${ref}: ${why}. Name a branch, a tag or a commit, or leave it out.`);
  }
  if (!commit || !trigger.base) return undefined;
  // GitHub checks out a merge of the pull request into its base, which spares fetching the history.
  const [first, second] = await parentsOf(commit, root);
  if (first && second && second === trigger.head) return findCommit(first, root, host);
  const base = await findCommit(trigger.base, root, host);
  // A merge queue may merge a whole group on its last entry's checks, so those must cover the entries before it.
  const target = base && trigger.target && (await findCommit(trigger.target, root, host));
  const merged = target && (await mergeBase(target, base, root, host));
  return base && mergeBase(merged || base, commit, root, host);
}

async function affectedSince(project: Project, base: string): Promise<Set<string>> {
  const [{ affectedBy }, { localDependencies }, { hiddenSources }, paths, top = project.root] = await Promise.all([
    import("../plan/affected.ts"),
    import("../workspace/packages.ts"),
    import("../workspace/hidden.ts"),
    changedSince(base, project.root),
    topOf(project.root),
  ]);
  const dependencies = await localDependencies(project, top);
  return affectedBy(project, dependencies, await hiddenSources(project, top, dependencies), paths);
}

/** Plans, and writes `plan.json`. */
export async function planProject(place: Place, request: PlanRequest): Promise<Plan> {
  // If planning fails, nothing of an earlier plan may be judged, or read, in its place.
  for (const file of ["plan.json", "verdict.json", "summary.md"]) rmSync(join(place.out, file), { force: true });
  const state = readCheckout(place.root);
  const packing = parsePacking(request.jobs || "auto");
  const project = loadProject(place.root);
  const tidy = (names: readonly string[] = []): string[] => [...new Set(names)].sort();
  const choice = { worlds: tidy(request.worlds), fixtures: tidy(request.fixtures), model: request.model || null };
  checkFlags(project, choice);

  const trigger = readTrigger(place.host);
  const { commit, edits } = await state;
  // GitHub gives a commit of zeros as what came before a branch's first push.
  const ref = /^(auto|0{40,64})$/.test(request.since ?? "") ? undefined : request.since;
  const base = await pinBase(place, commit, ref, trigger);
  // First, or a cache that was restored into it would count as a change.
  openOut(place.out);
  // An excuse rests on the base having passed, and no base had to pass what a release does.
  const excuses = request.since && !request.release && (ref || !trigger.aside);
  const affected = excuses && base && base !== commit ? await affectedSince(project, base) : null;
  const flags: PlanFlags = {
    ...choice,
    since: affected !== null,
    release: request.release ?? false,
    untrusted: request.untrusted || trigger.untrusted,
    flaky: project.flaky,
  };
  const facts = { commit: commit ?? null, base: base ?? null, edits, affected, timings: readTimings(place.out) };
  const plan = makePlan(project, flags, packing, facts);
  writeJson(join(place.out, "plan.json"), plan);
  return plan;
}
