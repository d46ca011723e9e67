import { n as suggest } from "./host-input-suggest.js";
import { i as UsageError } from "./model-errors.js";
// src/entry/actions/legs.ts
function unknown(id, legs) {
	let ids = legs.map((leg) => leg.id);
	return new UsageError(`leg: the plan has no leg "${id}". ${suggest(id, ids)}`);
}
function legOf(plan, id) {
	let runnable = plan.legs.filter(({ excused }) => !excused), leg = id === void 0 ? runnable.length === 1 && runnable[0] : plan.legs.find((each) => each.id === id);
	if (id !== void 0 && !leg) throw unknown(id, runnable);
	if (leg && !leg.excused) return leg;
	let why = leg ? `${leg.id} is excused (${leg.excused})` : `the plan has ${runnable.length} legs to run`;
	throw new UsageError(`leg: ${why}. Pass an item of the plan action's "legs", and skip the step when that is empty.`);
}
function legsOfFixture(plan, id) {
	let named = plan.legs.find((leg) => leg.id === id || `${leg.world}/${leg.fixture}` === id);
	if (!named) throw unknown(id, plan.legs);
	return plan.legs.filter(({ world, fixture }) => world === named.world && fixture === named.fixture);
}
export { legsOfFixture as n, legOf as t };
