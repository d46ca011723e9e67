import type { Leg } from "../model/plan.ts";
import type { LegResult } from "../model/result.ts";
import type { LegVerdict } from "../model/verdict.ts";

export const NO_TRAFFIC =
  "no suite sent the app a request, so the tests may be calling another server. They must call $WORLDGATE_URL. " +
  'If they are not meant to, give the suites "traffic": false';

/** One shard may hold no test that calls the app. Only when none of them did is that a fault. */
export function withShardTraffic(
  verdict: LegVerdict,
  leg: Leg,
  legs: readonly Leg[],
  results: ReadonlyMap<string, LegResult>,
): LegVerdict {
  const shards = legs.filter((each) =>
    (["world", "fixture", "model", "stage"] as const).every((key) => each[key] === leg[key]),
  );
  const isUnreached = verdict.green && shards.every(({ id }) => results.get(id)?.unreached);
  return isUnreached ? { ...verdict, outcome: "broken", green: false, reason: NO_TRAFFIC } : verdict;
}
