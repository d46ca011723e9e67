// src/model/timings.ts
const noTimings = {
	version: 1,
	setup: 30,
	lanes: 2,
	legs: {}
};
function timesKey(leg, suite) {
	return [
		leg.world,
		leg.fixture,
		leg.model,
		suite
	].join("/");
}
export { timesKey as n, noTimings as t };
