import { rmSync } from "node:fs";
import { join } from "node:path";
import { readCheckout } from "../host/git/changes.ts";
import { isDefaultBranch, readTrigger } from "../host/github/event.ts";
import { openOut, writeJson } from "../host/store/files.ts";
import { validateOutDir } from "../host/store/out.ts";
import { readTimings } from "../host/store/timings.ts";
import { UsageError } from "../model/errors.ts";
import type { Plan, PlanFlags } from "../model/plan.ts";
import type { Workspace } from "../model/workspace.ts";
import { findBase } from "./base.ts";
import { baselineOf } from "./baseline.ts";
import { loadProject } from "./config/project.ts";
import { hasSecrets, provedLegs } from "./excuses.ts";
import { MAX_JOBS, type Packing } from "./pack.ts";
import { checkFlags, makePlan } from "./plan.ts";
import { type FetchRecord, type FoundRecord, recordFinder } from "./records.ts";
import { splitTimes } from "./times.ts";

export interface PlanRequest {
  readonly worlds?: readonly string[] | undefined;
  readonly fixtures?: readonly string[] | undefined;
  readonly suites?: readonly string[] | undefined;
  readonly cases?: readonly string[] | undefined;
  readonly model?: string | undefined;
  /** A git ref, or `auto`: the base of the pull request or merge group, and otherwise everything. */
  readonly since?: string | undefined;
  readonly release?: boolean | undefined;
  /** `auto`, `per-leg` or a number. */
  readonly jobs?: string | undefined;
  /** Says that this is a pull request with no secrets, where GitHub's event does not. */
  readonly untrusted?: boolean | undefined;
  /** The names of the secrets that the legs will get, besides the variables that are set here. */
  readonly secrets?: readonly string[] | undefined;
  /** Where records are kept, besides the output directory. */
  readonly fetchRecord?: FetchRecord | undefined;
}

function parsePacking(jobs: string): Packing {
  if (jobs === "auto" || jobs === "per-leg") return jobs;
  if (/^[1-9]\d*$/.test(jobs) && Number(jobs) <= MAX_JOBS) return Number(jobs);
  throw new UsageError(`--jobs ${jobs}: must be auto, per-leg, or a number from 1 to ${MAX_JOBS}.`);
}

/** Commas separate names, unless a name really has one. */
function namesIn(values: readonly string[] | undefined, known: readonly { name: string }[]): string[] {
  const split = (value: string): string[] =>
    known.some(({ name }) => name === value) ? [value] : value.split(",").map((name) => name.trim());
  return [...new Set(values?.flatMap(split))].sort();
}

/** Plans, and writes `plan.json`. */
export async function planProject(workspace: Workspace, request: PlanRequest): Promise<Plan> {
  await validateOutDir(workspace.out);
  // If planning fails, nothing of an earlier plan may be judged, or read, in its place.
  for (const file of ["plan.json", "verdict.json", "summary.md", "report.html"])
    rmSync(join(workspace.out, file), { force: true });
  const state = readCheckout(workspace.root);
  const packing = parsePacking(request.jobs || "auto");
  const project = loadProject(workspace.root);
  const suites = project.fixtures.flatMap((fixture) => fixture.suites);
  const choice = {
    worlds: namesIn(request.worlds, project.worlds),
    fixtures: namesIn(request.fixtures, project.fixtures),
    suites: request.suites && namesIn(request.suites, suites),
    model: request.model || null,
  };
  checkFlags(project, choice);

  const trigger = readTrigger(workspace.host);
  const { commit, edits } = await state;
  // GitHub gives a commit of zeros as what came before a branch's first push.
  const ref = /^(auto|0{40,64})$/.test(request.since ?? "") ? undefined : request.since;
  const base = await findBase(workspace, { commit, edits }, ref, trigger);
  // First, or a cache that was restored into it would count as a change.
  openOut(workspace.out);
  // Uncommitted edits on the default branch are compared with the commit under them, once that has run.
  const wanted = !base ? [] : commit && edits && base.source === "parent" ? [commit, base.commit] : [base.commit];
  const find = recordFinder(workspace, wanted, request.fetchRecord);
  const worlds = choice.worlds.length ? choice.worlds : project.worlds.map(({ name }) => name);
  const found = new Map<string, FoundRecord>();
  for (const world of worlds) found.set(world, await find(world));
  // An excuse rests on the base having passed, and no base had to pass what a release does.
  const named = (base?.source === "since" || base?.source === "event") && base.commit !== commit;
  const excuses = named && request.since && !request.release && (ref || !trigger.aside);
  const proved = excuses ? await provedLegs(workspace, project, found) : undefined;
  const isSet = (name: string): boolean => Boolean(workspace.host[name] || request.secrets?.includes(name));
  const flags: PlanFlags = {
    ...choice,
    cases: request.cases,
    since: Boolean(proved?.size),
    release: request.release ?? false,
    untrusted: request.untrusted || trigger.fork || (trigger.dependabot && !hasSecrets(project, worlds, isSet)),
    ...(isDefaultBranch(workspace.host) && { defaultBranch: true }),
    flaky: project.flaky,
  };
  const facts = { commit: commit ?? null, base, edits, proved, timings: readTimings(workspace.out) };
  const draft = makePlan(project, flags, packing, facts);
  const plan = {
    ...draft,
    times: splitTimes(workspace.out, project, draft, found),
    baseline: await baselineOf(workspace, project, draft, { edits, found, find }),
  };
  writeJson(join(workspace.out, "plan.json"), plan);
  return plan;
}
