// src/model/result.ts
const phases = [
	"prepare",
	"list",
	"setup",
	"build",
	"deploy",
	"test",
	"prove",
	"teardown"
];
function caseId({ project, file, group, name }) {
	return JSON.stringify([
		project,
		file,
		group,
		name
	]);
}
const severity = {
	skipped: 0,
	passed: 1,
	failed: 2
};
function casesById(cases) {
	let found = new Map();
	for (let each of cases) {
		let namesake = found.get(caseId(each));
		(!namesake || severity[each.status] > severity[namesake.status]) && found.set(caseId(each), each);
	}
	return found;
}
function countCases(cases) {
	let counts = {
		passed: 0,
		failed: 0,
		skipped: 0
	};
	for (let each of cases) counts[each.status]++;
	return counts;
}
function errorKey({ source, text }) {
	return `${source} ${text.slice(0, 500).replace(/[\da-f-]+/gi, (run) => /\d/.test(run) ? "0" : run)}`;
}
export { phases as a, errorKey as i, casesById as n, countCases as r, caseId as t };
