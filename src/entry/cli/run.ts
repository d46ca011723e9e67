import { rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { globSync } from "tinyglobby";
import { judgeLeg } from "../../gate/leg.ts";
import { renderLegs } from "../../gate/summary/terminal.ts";
import { gitRefusal } from "../../host/git/git.ts";
import { realPath, tryLock } from "../../host/process/lock.ts";
import { readPlan } from "../../host/store/plan.ts";
import { attempt, Halt, UsageError } from "../../model/errors.ts";
import { oneLine } from "../../model/plain-text.ts";
import type { Plan } from "../../model/plan.ts";
import { planProject } from "../../plan/step.ts";
import { readLedger } from "../../run/ledger.ts";
import { liveLegs } from "../../run/live/listing.ts";
import { legsOfJobs, type Observer, type Ran, runJobs } from "../../run/step.ts";
import { showGate } from "./commands/gate.ts";
import { requestOf, type SelectionFlags } from "./commands/plan.ts";
import { interruption } from "./interruption.ts";
import type { Invocation } from "./invocation.ts";
import { describeLive } from "./live.ts";
import { lookOf, print } from "./output.ts";
import { showProgress } from "./progress.ts";

export interface RunFlags extends SelectionFlags {
  readonly job?: string;
  readonly concurrency?: number;
  readonly keep?: boolean;
  readonly hold?: boolean;
  readonly verbose?: boolean;
}

function showHeld(here: Invocation, plan: Plan): Observer["held"] {
  const look = lookOf(here);
  return (leg, result, view) => {
    const verdict = judgeLeg(leg, plan.flags, result);
    const failure = renderLegs(here.out, plan, [verdict], look).join("\n\n");
    print(process.stderr, `\n${failure}\n\n${describeLive(leg, view)}`);
  };
}

/** Removes what earlier runs left. Only what is plainly worldgate's goes, as --out may name any directory. */
function clearEarlierRuns(out: string): void {
  const ours = ["results/*/*.+([0-9]).json", "{logs,artifacts}/*/*.+([0-9])", "logs/job.+([0-9]).*"];
  for (const path of globSync(ours, { cwd: out, onlyFiles: false, expandDirectories: false, absolute: true })) {
    rmSync(path, { recursive: true, force: true });
    attempt(() => rmdirSync(dirname(path)));
  }
}

async function runLegs(here: Invocation, plan: Plan, flags: RunFlags): Promise<Ran> {
  const { job, concurrency, keep, hold, verbose = false } = flags;
  const jobs = job === undefined ? undefined : [job];
  if (readLedger(here.out).orphans.some(({ kept }) => !kept))
    print(process.stderr, 'An earlier run did not finish its clean-up. Run "worldgate sweep".');
  const refusal = plan.commit ? undefined : await gitRefusal(here.root);
  if (refusal) print(process.stderr, `This run has no commit, base or build cache, as ${refusal}`);
  const legs = legsOfJobs(plan, jobs);
  for (const { leg } of liveLegs(here.out).filter(({ fixture }) => legs.some((each) => each.fixture === fixture)))
    print(process.stderr, `${oneLine(leg)} is up, so this run waits for it. Ctrl-C in its terminal takes it down.`);
  const progress = await showProgress(legs, verbose, hold ? showHeld(here, plan) : undefined);
  const ran = await runJobs(here, plan, {
    jobs,
    concurrency,
    keep,
    hold,
    signal: interruption(),
    observer: progress,
  }).finally(progress.end);
  if (keep) print(process.stderr, 'Scratch directories are kept: "worldgate sweep --dry-run" lists them.');
  return ran;
}

async function runOneJob(here: Invocation, flags: RunFlags): Promise<void> {
  const plan = readPlan(here.out);
  const { legs, passed } = await runLegs(here, plan, flags);
  const last = `${flags.job} ${passed ? "passed" : "failed"}: ${legs.filter(({ green }) => green).length} of ${legs.length} green`;
  here.finish(
    { version: 1, job: flags.job, passed, legs },
    () => [...renderLegs(here.out, plan, legs, lookOf(here)), last].join("\n\n"),
    passed,
  );
}

export async function run(here: Invocation, flags: RunFlags): Promise<void> {
  const unlock = tryLock(`${realPath(here.out)} ${flags.job ?? ""}`);
  if (!unlock) throw new UsageError(`Another run is using ${here.out}. Wait for it, or give this one its own --out.`);
  try {
    if (flags.job !== undefined) return await runOneJob(here, flags);
    const plan = await planProject(here, requestOf(flags));
    clearEarlierRuns(here.out);
    await runLegs(here, plan, flags);
    if (readPlan(here.out).digest !== plan.digest) {
      throw new Halt(
        "broken",
        `Another command replaced the plan in ${here.out} during this run. Give each its own --out.`,
      );
    }
    await showGate(here);
  } finally {
    unlock();
  }
}
