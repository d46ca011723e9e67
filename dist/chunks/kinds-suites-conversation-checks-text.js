import { s as messageOf } from "./model-errors.js";
import { r as count } from "./model-words.js";
import { t as excerpt } from "./kinds-suites-excerpt.js";
// src/kinds/suites/conversation/checks/text.ts
function fault(text, expected) {
	let missing = expected.contains?.find((part) => !text.includes(part));
	if (missing !== void 0) return `to contain "${excerpt(missing, 120)}"`;
	let present = expected.notContains?.find((part) => text.includes(part));
	if (present !== void 0) return `not to contain "${excerpt(present, 120)}"`;
	let unmatched = expected.matches?.find((source) => !new RegExp(source, "m").test(text));
	return unmatched && `to match /${unmatched}/`;
}
function demands(expected = {}) {
	return !!(expected.contains || expected.notContains || expected.matches);
}
function judgeText(subject, text, expected) {
	let wrong = fault(text, expected);
	return wrong && `expected ${subject} ${wrong}, and it was ${text.trim() ? `"${excerpt(text, 200)}"` : "empty"}`;
}
function stderrIs(expected) {
	return ({ stderr }) => {
		let text = stderr(), lines = text.split("\n").filter((line) => line.trim()).length;
		return expected.lines === void 0 || lines === expected.lines ? judgeText("stderr", text, expected) : `expected ${count(expected.lines, "line")} on stderr, and it had ${lines}: "${excerpt(text, 200)}"`;
	};
}
function fileIs(expected) {
	let { filePath, minLength = 0, maxLength = 1e400 } = expected;
	return ({ file }) => {
		let text;
		try {
			text = file(filePath);
		} catch (error) {
			return `could not check ${filePath}: ${messageOf(error)}`;
		}
		if (!expected.exists) return text === void 0 ? void 0 : `expected ${filePath} not to exist, and it does`;
		if (text === void 0) return `expected ${filePath} to exist, and it does not`;
		if (text.length < minLength) return `expected at least ${minLength} characters in ${filePath}, not ${text.length}`;
		if (text.length > maxLength) return `expected at most ${maxLength} characters in ${filePath}, not ${text.length}`;
		let { mustContain: contains, mustNotContain: notContains, mustMatch: matches } = expected;
		return judgeText(filePath, text, {
			contains,
			notContains,
			matches
		});
	};
}
export { stderrIs as a, judgeText as i, fault as n, fileIs as r, demands as t };
