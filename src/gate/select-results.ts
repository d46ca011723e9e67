import { outcomes } from "../model/outcome.ts";
import type { Leg, Plan } from "../model/plan.ts";
import type { LegResult } from "../model/result.ts";
import { judgeLeg } from "./leg.ts";

export interface SelectedResults {
  /** By leg. */
  readonly results: ReadonlyMap<string, LegResult>;
  readonly ignored: readonly string[];
}

/** Takes each leg's highest attempt for this plan. Of two results for one attempt, the worse counts. */
export function selectResults(plan: Plan, found: readonly LegResult[]): SelectedResults {
  const legs = new Map(plan.legs.filter(({ excused }) => !excused).map((leg) => [leg.id, leg]));
  const rank = (leg: Leg, result: LegResult): number => outcomes.indexOf(judgeLeg(leg, plan.flags, result).outcome);
  const beats = (leg: Leg, one: LegResult, other: LegResult): boolean => {
    const lead = one.attempt - other.attempt || rank(leg, other) - rank(leg, one);
    // A tie is settled by content, so that the order of the files never shows in a verdict.
    return lead ? lead > 0 : JSON.stringify(one) > JSON.stringify(other);
  };
  const results = new Map<string, LegResult>();
  const ignored = new Set<string>();
  for (const result of found) {
    const leg = legs.get(result.leg);
    if (result.digest !== plan.digest || !leg) {
      const why = result.digest === plan.digest ? "the plan does not run it" : "it belongs to another plan";
      ignored.add(`${result.leg}, attempt ${result.attempt}: ${why}`);
      continue;
    }
    const rival = results.get(leg.id);
    if (!rival || beats(leg, result, rival)) results.set(leg.id, result);
  }
  return { results, ignored: [...ignored].sort() };
}
