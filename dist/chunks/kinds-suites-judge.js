import { i as UsageError, n as Halt, t as Excuse } from "./model-errors.js";
import { r as countCases } from "./model-result.js";
import { i as few, o as withDetail, r as count } from "./model-words.js";
// src/kinds/suites/judge.ts
function judgeSuite(evidence) {
	let { report, failure, output, listed = [] } = evidence, cases = "cases" in report ? report.cases : [], judged = (outcome, reason) => ({
		outcome,
		reason,
		cases,
		evidence
	});
	if ("unreadable" in report) {
		if (failure?.timedOut) return judged("failed", withDetail(`it ${failure.reason}`, output));
		let reason = failure ? `it ${failure.reason}, and ${report.unreadable}` : report.unreadable;
		return judged("broken", withDetail(reason, output));
	}
	let { problems } = report, { passed, failed, skipped } = countCases(cases), reported = new Set(cases.map(({ name }) => name)), absent = listed.filter((name) => !reported.has(name));
	if (failure?.timedOut) return judged("failed", withDetail(`it ${failure.reason}`, output));
	if (absent.length) return judged("broken", withDetail(`listed, and not in the report: ${few(absent)}`, output));
	let outages = cases.flatMap(({ status, outage }) => status === "failed" && outage || []);
	if (failed && outages.length === failed && !problems.length) return judged("unavailable", `the model's provider failed ${count(failed, "case")}, with ${outages[0]}`);
	if (failed) return judged("failed", withDetail(`${failed} of ${count(passed + failed, "case")} failed`, problems.join("\n")));
	if (problems.length) return judged("failed", problems.join("\n"));
	if (failure) return judged("failed", withDetail(`it ${failure.reason}, though its report shows no failure`, output));
	if (!passed) {
		let why = cases.find(({ message }) => message)?.message;
		return judged("empty", withDetail(`no case was executed${skipped ? `: ${skipped} skipped` : ""}`, why));
	}
	if (cases.every(({ status, setup }) => setup || status === "skipped")) return judged("empty", `only its setup ran, and no test${skipped ? `: ${skipped} skipped` : ""}`);
	let flaky = cases.filter(({ tries }) => tries !== void 0).length;
	return flaky ? judged("flaky", `${count(flaky, "case")} passed only on a retry`) : judged("passed", "");
}
function judgeHalt(error) {
	if (error instanceof UsageError) return {
		outcome: "broken",
		reason: error.message,
		cases: []
	};
	if (!(error instanceof Halt)) throw error;
	let excuse = error instanceof Excuse ? error.kind : void 0;
	return {
		outcome: error.outcome,
		reason: error.message,
		excuse,
		cases: []
	};
}
export { judgeSuite as n, judgeHalt as t };
