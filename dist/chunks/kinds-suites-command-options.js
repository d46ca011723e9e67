import { r as __exportAll } from "./rolldown-runtime.js";
import { C as union, _ as object, c as boolean, g as number, i as _enum, u as int, y as record } from "./zod-v4-classic-schemas.js";
import { a as object$1, c as text, r as endsInTee, s as teeAdvice } from "./host-input-fields.js";
// src/kinds/suites/grading/options.ts
const comparison = object$1({
	mode: _enum(["quick", "full"]).default("quick").describe("\"quick\" reruns only the cases that failed. \"full\" runs every case three times, on the change and on its base."),
	rounds: int().min(5).max(50).default(10).describe("The most reruns that a case which looks worse gets, on the change and on its base."),
	floor: number().min(0).max(1).default(.5).describe("The least share of the cases that must pass, since no worse than the base proves nothing when both sides fail.")
}), scoreLimits = object$1({
	min: number().optional().describe("The lowest mean that passes, over the cases that report this score."),
	drop: number().min(0).optional().describe("How far that mean may fall below the base's, over the cases that have it on both sides. Without compare, the base's record is used.")
}).refine(({ min, drop }) => min !== void 0 || drop !== void 0, "needs \"min\", \"drop\" or both."), budget = object$1({
	tokens: number().positive().optional().describe("The most tokens, with all reruns. With the service \"models\", the run is stopped at the call that crosses it."),
	usd: number().positive().optional().describe("The most US dollars, with all reruns, by the costs that the cases report."),
	rise: number().min(0).optional().describe("The share by which one run's tokens or cost may exceed the base's, like 0.5. Without it, a rise of 0.25 is in the headline.")
}).refine((limits) => Object.values(limits).some((limit) => limit !== void 0), "needs \"tokens\", \"usd\" or \"rise\"."), gradingKeys = {
	compare: union([boolean(), comparison], "must be true, or like { \"mode\": \"quick\", \"rounds\": 10, \"floor\": 0.5 }.").optional().describe("Fails only when the change is worse than its base, for cases that do not always pass."),
	scores: record(text, scoreLimits).optional().describe("Limits on the scores that cases report, by the score's name."),
	budget: budget.optional().describe("What the suite may spend in one leg.")
}, NO_LIMITS = {
	compare: void 0,
	scores: {},
	budget: {}
}, stored = object({
	compare: comparison.optional(),
	scores: record(text, scoreLimits),
	budget: object(budget.shape)
});
function parseGrading(value) {
	return value === void 0 ? void 0 : {
		compare: void 0,
		...stored.parse(value)
	};
}
function gradingOf({ compare, scores, budget }) {
	if (compare || scores || budget) return {
		compare: compare === !0 ? comparison.parse({}) : compare || void 0,
		scores: scores ?? {},
		budget: budget ?? {}
	};
}
// src/kinds/suites/command/options.ts
var options_exports = __exportAll({
	casesOf: () => casesOf,
	gradingOf: () => gradingOf,
	isScript: () => isScript,
	options: () => options,
	shardable: () => !0
});
const isScript = (report) => report?.toLowerCase() === "none", options = object({
	run: text.describe("The command that runs the tests."),
	report: text.optional().describe("A glob of the JUnit files that the command writes, or \"none\" to count its exit code as one test. Default: the file `$WORLDGATE_REPORT`."),
	playwright: text.optional().describe("The path of a Playwright configuration that has its own `webServer` or `baseURL`. `$WORLDGATE_PLAYWRIGHT_CONFIG` then names one that extends it, and uses worldgate's server."),
	...gradingKeys
}).refine(({ run, report }) => !isScript(report) || !endsInTee(run), {
	path: ["run"],
	error: teeAdvice
});
function casesOf({ report }, name) {
	return isScript(report) ? [name] : void 0;
}
export { gradingOf as a, gradingKeys as i, options_exports as n, parseGrading as o, NO_LIMITS as r, isScript as t };
