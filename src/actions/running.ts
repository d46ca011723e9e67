import { actionsCache } from "../github/cache.ts";
import type { Place } from "../model/place.ts";
import type { Leg } from "../model/plan.ts";
import type { LegVerdict } from "../model/verdict.ts";
import { progressLines } from "../render/progress.ts";
import { identifyRun } from "../run/runner.ts";
import { runJobs } from "../steps/run.ts";
import { explain } from "./explain.ts";
import { promiseDelivery } from "./handover.ts";
import { say } from "./log.ts";
import type { Fetched } from "./transfer.ts";

/** Runs legs side by side, says why any failed, and uploads their results and logs under `name`. */
export async function runLegs(
  place: Place,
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
  const deliver = promiseDelivery(place, { key, label, legs: ids, attempt: identifyRun(place).attempt });
  const repacked = { ...plan, jobs: [{ name, stage: "run", legs: ids, seconds: 0 } as const] };
  const ran = await runJobs(place, repacked, { signal, cache: actionsCache(), observer: progressLines(say) });
  explain(place.out, plan, ran.legs);
  if (!signal.aborted) await deliver();
  return ran.legs;
}
