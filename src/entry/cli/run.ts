import { rmSync } from "node:fs";
import { join } from "node:path";
import { rerunCommands, troubled } from "../../gate/summary/grid.ts";
import { renderFailure, renderNotes } from "../../gate/summary/terminal.ts";
import { gitRefusal } from "../../host/git/git.ts";
import { realPath, tryLock } from "../../host/process/lock.ts";
import { readPlan } from "../../host/store/plan.ts";
import { Halt, UsageError } from "../../model/errors.ts";
import type { Plan } from "../../model/plan.ts";
import { count } from "../../model/words.ts";
import { planProject } from "../../plan/step.ts";
import { readLedger } from "../../run/ledger.ts";
import { legsOfJobs, type Ran, runJobs } from "../../run/step.ts";
import { showGate } from "./commands/gate.ts";
import { type PlanFlags, requestOf } from "./commands/plan.ts";
import type { Invocation } from "./invocation.ts";
import { lookOf, print } from "./output.ts";
import { showProgress } from "./progress.ts";

export interface RunFlags extends PlanFlags {
  readonly job?: string;
  readonly concurrency?: number;
  readonly keep?: boolean;
}

/** The first signal starts the clean-up. A later one gives up on it, and leaves the rest to `sweep`. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      first ||= Date.now();
      // Through npm, one Ctrl-C arrives several times.
      if (name === "SIGINT" && Date.now() - first > 2000) process.exit(1);
      if (!controller.signal.aborted)
        print(process.stderr, "Cleaning up. Ctrl-C again leaves that to worldgate sweep.");
      controller.abort(new Halt("broken", "the run was interrupted"));
    });
  }
  return controller.signal;
}

async function runLegs(here: Invocation, plan: Plan, { job, concurrency, keep }: RunFlags): Promise<Ran> {
  const jobs = job === undefined ? undefined : [job];
  if (readLedger(here.out).orphans.some(({ kept }) => !kept))
    print(process.stderr, 'An earlier run did not finish its clean-up. Run "worldgate sweep".');
  const refusal = plan.commit ? undefined : await gitRefusal(here.root);
  if (refusal) print(process.stderr, `This run has no commit, base or build cache, as ${refusal}`);
  const progress = await showProgress(legsOfJobs(plan, jobs));
  const ran = await runJobs(here, plan, {
    jobs,
    concurrency,
    keep,
    signal: interruption(),
    observer: progress,
  }).finally(progress.end);
  if (keep) print(process.stderr, 'Scratch directories are kept: "worldgate sweep --dry-run" lists them.');
  return ran;
}

async function runOneJob(here: Invocation, flags: RunFlags): Promise<void> {
  const plan = readPlan(here.out);
  const { legs, passed } = await runLegs(here, plan, flags);
  const look = lookOf(here);
  const rerun = rerunCommands(plan, look.root);
  const failures = legs.filter(troubled).map((leg) => renderFailure(leg, rerun(leg.id), look));
  const last = `${flags.job} ${passed ? "passed" : "failed"}: ${legs.filter(({ green }) => green).length} of ${count(legs.length, "leg")} green`;
  here.finish(
    { version: 1, job: flags.job, passed, legs },
    () => [...failures, ...renderNotes(legs), last].join("\n\n"),
    passed,
  );
}

export async function run(here: Invocation, flags: RunFlags): Promise<void> {
  const unlock = tryLock(`${realPath(here.out)} ${flags.job ?? ""}`);
  if (!unlock) throw new UsageError(`Another run is using ${here.out}. Wait for it, or give this one its own --out.`);
  try {
    if (flags.job !== undefined) return await runOneJob(here, flags);
    const plan = await planProject(here, requestOf(flags));
    // Only what is plainly worldgate's goes, as --out may name any directory.
    for (const folder of ["results", "logs", "artifacts"]) {
      for (const world of plan.worlds) rmSync(join(here.out, folder, world), { recursive: true, force: true });
    }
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
