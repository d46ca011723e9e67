import { rmSync } from "node:fs";
import { join } from "node:path";
import { judgeLeg } from "../gate/leg.ts";
import { commitOf } from "../host/git/git.ts";
import { suggest } from "../host/input/suggest.ts";
import { openOut } from "../host/store/files.ts";
import { UsageError } from "../model/errors.ts";
import type { Leg, Plan } from "../model/plan.ts";
import type { LegResult } from "../model/result.ts";
import type { LegVerdict } from "../model/verdict.ts";
import type { Workspace } from "../model/workspace.ts";
import { loadProject } from "../plan/config/project.ts";
import { LegRun } from "./leg.ts";
import { closeRunner, openRunner, type Runner, type RunOptions } from "./runner.ts";

export type { Observer, RunOptions } from "./runner.ts";

export interface Ran {
  readonly legs: readonly LegVerdict[];
  /** Whether every required leg is green. */
  readonly passed: boolean;
}

async function open(workspace: Workspace, plan: Plan, options: RunOptions): Promise<Runner> {
  const project = loadProject(workspace.root);
  const commit = (await commitOf("HEAD", workspace.root)) ?? null;
  if (commit !== plan.commit) {
    throw new UsageError(
      `The plan is for commit ${plan.commit}, and this checkout is at ${commit}. Check out that commit, or plan again.`,
    );
  }
  openOut(workspace.out);
  // They spoke of results that are about to be replaced.
  for (const file of ["verdict.json", "summary.md", "report.html"]) rmSync(join(workspace.out, file), { force: true });
  return openRunner(workspace, project, plan, options);
}

/** The legs of the named jobs, or of them all. */
export function legsOfJobs(plan: Plan, names: readonly string[] | undefined): Leg[] {
  const known = plan.jobs.map(({ name }) => name);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`--job: the plan has no job "${unknown}". ${suggest(unknown, known)}`);
  const legs = new Map(plan.legs.map((leg) => [leg.id, leg]));
  return plan.jobs
    .filter(({ name }) => names?.includes(name) ?? true)
    .flatMap((job) => job.legs.flatMap((id) => legs.get(id) ?? []));
}

/** Runs legs side by side, and writes their results. */
export async function runJobs(
  workspace: Workspace,
  plan: Plan,
  options: RunOptions & { readonly jobs?: readonly string[] | undefined } = {},
): Promise<Ran> {
  const legs = legsOfJobs(plan, options.jobs);
  const runner = await open(workspace, plan, options);
  try {
    // The legs of one fixture write to one directory, so each waits for the one before it.
    const turns = new Map<string, Promise<unknown>>();
    const running = legs
      .map((leg) => ({ leg, run: new LegRun(runner, leg) }))
      .map(({ leg, run }) => {
        const done = Promise.allSettled([turns.get(leg.fixture)]).then(() => run.complete());
        turns.set(leg.fixture, done);
        return done.then((result) => judgeLeg(leg, plan.flags, result));
      });
    await Promise.allSettled(running);
    const verdicts = await Promise.all(running);
    return { legs: verdicts, passed: verdicts.every(({ green, required }) => green || !required) };
  } finally {
    await closeRunner(runner);
  }
}

export interface OpenLeg {
  readonly advance: LegRun["advance"];
  finish(): Promise<LegResult>;
}

/** One leg on a runner of its own, to be taken phase by phase. `finish` must be called. */
export async function openLeg(workspace: Workspace, plan: Plan, leg: Leg, options: RunOptions = {}): Promise<OpenLeg> {
  const runner = await open(workspace, plan, { ...options, concurrency: 1 });
  try {
    const run = new LegRun(runner, leg);
    return {
      advance: (phase, host) => run.advance(phase, host),
      finish: () => run.finish().finally(() => closeRunner(runner)),
    };
  } catch (error) {
    await closeRunner(runner);
    throw error;
  }
}
