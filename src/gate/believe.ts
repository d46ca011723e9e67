import { outcomes } from "../model/outcome.ts";
import type { Leg, Plan } from "../model/plan.ts";
import type { LegResult } from "../model/result.ts";
import { judgeLeg } from "./leg.ts";

export interface Belief {
  /** By leg. */
  readonly results: ReadonlyMap<string, LegResult>;
  readonly ignored: readonly string[];
}

/** Takes each leg's highest attempt for this plan. Of two results for one attempt, the worse counts. */
export function believe(plan: Plan, found: readonly LegResult[]): Belief {
  const legs = new Map(plan.legs.filter(({ excused }) => !excused).map((leg) => [leg.id, leg]));
  const rank = (leg: Leg, result: LegResult): number => outcomes.indexOf(judgeLeg(leg, plan.flags, result).outcome);
  const results = new Map<string, LegResult>();
  const ignored = new Set<string>();
  for (const result of found) {
    const leg = legs.get(result.leg);
    if (result.digest !== plan.digest || !leg) {
      ignored.add(`${result.leg}, attempt ${result.attempt}: it belongs to another plan`);
      continue;
    }
    const rival = results.get(leg.id);
    const lead = rival ? result.attempt - rival.attempt || rank(leg, rival) - rank(leg, result) : 1;
    if (lead > 0) results.set(leg.id, result);
  }
  return { results, ignored: [...ignored].sort() };
}
