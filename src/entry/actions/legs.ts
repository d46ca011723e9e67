import { suggest } from "../../host/input/suggest.ts";
import { UsageError } from "../../model/errors.ts";
import type { Leg, Plan } from "../../model/plan.ts";

function unknown(id: string, legs: readonly Leg[]): UsageError {
  const ids = legs.map((leg) => leg.id);
  return new UsageError(`leg: the plan has no leg "${id}". ${suggest(id, ids)}`);
}

/** The leg with this id, or with no id the plan's only one. */
export function legOf(plan: Plan, id: string | undefined): Leg {
  const runnable = plan.legs.filter(({ excused }) => !excused);
  const leg = id === undefined ? runnable.length === 1 && runnable[0] : plan.legs.find((each) => each.id === id);
  if (id !== undefined && !leg) throw unknown(id, runnable);
  if (leg && !leg.excused) return leg;
  const why = leg ? `${leg.id} is excused (${leg.excused})` : `the plan has ${runnable.length} legs to run`;
  throw new UsageError(`leg: ${why}. Pass an item of the plan action's "legs", and skip the step when that is empty.`);
}

/** The legs in the world and of the fixture that `id` names, as a leg's id or as `<world>/<fixture>`. */
export function legsOfFixture(plan: Plan, id: string): Leg[] {
  const named = plan.legs.find((leg) => leg.id === id || `${leg.world}/${leg.fixture}` === id);
  if (!named) throw unknown(id, plan.legs);
  return plan.legs.filter(({ world, fixture }) => world === named.world && fixture === named.fixture);
}
