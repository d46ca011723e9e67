import { progressLines } from "../../gate/summary/progress.ts";
import { actionsCache } from "../../host/github/cache.ts";
import type { Leg } from "../../model/plan.ts";
import type { LegVerdict } from "../../model/verdict.ts";
import type { Workspace } from "../../model/workspace.ts";
import { identifyRun } from "../../run/runner.ts";
import { runJobs } from "../../run/step.ts";
import { explain } from "./explain.ts";
import { promiseDelivery } from "./handover.ts";
import { say } from "./log.ts";
import { installPrograms } from "./programs.ts";
import type { Fetched } from "./transfer.ts";

/** Runs legs side by side, says why any failed, and uploads their results and logs under `name`. */
export async function runLegs(
  workspace: Workspace,
  { plan, key }: Fetched,
  name: string,
  legs: readonly Leg[],
  signal: AbortSignal,
): Promise<readonly LegVerdict[]> {
  if (legs.length === 0) {
    say("The plan has no such leg to run.");
    return [];
  }
  const ids = legs.map(({ id }) => id);
  const label = [...new Set(legs.map(({ world }) => world)), name].join("-");
  const equipped = await installPrograms(workspace, legs);
  const deliver = promiseDelivery(workspace, { key, label, legs: ids, attempt: identifyRun(workspace).attempt });
  const repacked = { ...plan, jobs: [{ name, stage: "run", legs: ids, seconds: 0 } as const] };
  const ran = await runJobs(equipped, repacked, { signal, cache: actionsCache(), observer: progressLines(say) });
  explain(workspace.out, plan, ran.legs);
  if (!signal.aborted) await deliver();
  return ran.legs;
}
