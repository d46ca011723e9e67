import { o as withDetail } from "./model-words.js";
// src/kinds/suites/evidence.ts
function evidenceOf(exit, report) {
	return {
		report,
		output: exit.tail,
		failure: exit.ok ? void 0 : {
			reason: exit.ended,
			timedOut: exit.timedOut
		}
	};
}
function caseOf(name, exit) {
	return exit.ok ? {
		name,
		status: "passed"
	} : {
		name,
		status: "failed",
		message: withDetail(`it ${exit.ended}`, exit.tail)
	};
}
export { evidenceOf as n, caseOf as t };
