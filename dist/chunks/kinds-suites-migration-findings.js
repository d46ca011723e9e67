import { n as clip, o as withDetail } from "./model-words.js";
// src/kinds/suites/migration/findings.ts
const questions = {
	rows: "the migration runs on existing rows",
	data: "the migration keeps the data",
	schema: "an upgraded database is like a new one",
	oldCode: "the base branch's code works on the new schema",
	locks: "the migration does not block a table"
}, unproved = (question, text) => ({
	question,
	level: "unproved",
	text
}), NO_ROWS = "This change's migration met no rows", oneLine = (text) => text.replace(/\s+/g, " ").trim();
function printable(finding, redact) {
	let text = clip(oneLine(redact(finding.text)), 400), detail = [finding.statement && `Statement: ${oneLine(redact(finding.statement))}`, ...finding.detail ? redact(finding.detail).split("\n") : []].flatMap((each) => each ? clip(each, 600) : []).join("\n");
	return {
		...finding,
		text,
		detail: detail || void 0
	};
}
function judge(all, proved, redact) {
	let findings = all.filter((each, at) => all.findIndex(({ text, question }) => text === each.text && question === each.question) === at).map((each) => printable(each, redact)), cases = Object.entries(questions).flatMap(([question, group]) => {
		let own = findings.filter((each) => each.question === question), failed = own.filter(({ level }) => level === "fail").slice(0, 10);
		if (failed.length) return failed.map(({ text, detail }) => ({
			name: text,
			group,
			status: "failed",
			message: detail ?? text
		}));
		let doubt = own.find(({ level }) => level === "unproved") ?? (question === "oldCode" || question === "locks" ? own[0] : void 0);
		return [{
			name: group,
			status: doubt ? "skipped" : "passed",
			message: doubt?.text
		}];
	}), said = findings.flatMap(({ level, text, detail }) => level === "fail" ? [] : withDetail(text, detail)), notes = [...new Set(said)], highlights = [...notes.slice(0, 20), ...notes.length > 20 ? [`${notes.length - 20} more notes are left out.`] : []], [first, ...others] = cases.filter(({ status }) => status === "failed").map(({ name }) => name);
	return first ? {
		outcome: "failed",
		reason: withDetail(first, others.join("\n")),
		cases,
		highlights
	} : proved ? {
		outcome: "passed",
		reason: "",
		cases,
		highlights: [proved, ...highlights]
	} : {
		outcome: "empty",
		reason: findings.find(({ question, level }) => question === "oldCode" && level === "unproved")?.text ?? "Nothing was proved.",
		cases,
		highlights
	};
}
export { judge as n, unproved as r, NO_ROWS as t };
