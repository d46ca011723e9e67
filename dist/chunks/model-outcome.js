// src/model/outcome.ts
const outcomes = [
	"missing",
	"unavailable",
	"broken",
	"failed",
	"empty",
	"flaky",
	"passed",
	"excused"
], excuseKinds = [
	"real-model",
	"upgrade",
	"untrusted",
	"production",
	"migration"
];
function isGreen(outcome) {
	return outcome === "passed" || outcome === "flaky" || outcome === "excused";
}
function worst(items) {
	let found;
	for (let item of items) (!found || outcomes.indexOf(item.outcome) < outcomes.indexOf(found.outcome)) && (found = item);
	return found;
}
export { worst as i, isGreen as n, outcomes as r, excuseKinds as t };
