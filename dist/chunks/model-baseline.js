import { _ as object, c as boolean, i as _enum, s as array, w as unknown, x as string, y as record } from "./zod-v4-classic-schemas.js";
// src/model/baseline.ts
const commitId = string().regex(/^[0-9a-f]{40,64}$/), strings = array(string()), retired = object({
	cases: string(),
	reason: string()
}), suiteRef = object({
	world: string(),
	fixture: string(),
	suite: string()
}), focusedTest = object({
	path: string(),
	title: strings,
	groups: array(strings)
}).extend({ focused: boolean() }), baselineSchema = object({
	lost: _enum(["note", "fail"]),
	retired: array(retired),
	whole: boolean(),
	recorded: boolean(),
	records: record(string().regex(/^[a-z0-9-]+$/), commitId),
	dropped: array(suiteRef),
	focus: array(focusedTest).optional(),
	limits: record(string(), unknown()).optional(),
	notes: strings
});
function suitePath({ world, fixture, suite }) {
	return `${world}/${fixture}/${suite}`;
}
function matchesPieces(pieces, text) {
	let [first = "", ...rest] = pieces, last = rest.pop();
	if (last === void 0) return text === first;
	if (!text.startsWith(first)) return !1;
	let at = first.length;
	for (let piece of rest) {
		if ((at = text.indexOf(piece, at)) < 0) return !1;
		at += piece.length;
	}
	return text.length - last.length >= at && text.endsWith(last);
}
function isRetired(retired, suite, name) {
	return retired.some(({ cases }) => matchesPieces(cases.split("*"), `${suitePath(suite)}/${name}`));
}
function isWithin(dir, path) {
	return dir === "." ? !path.startsWith("../") : path.startsWith(`${dir}/`);
}
export { matchesPieces as a, isWithin as i, commitId as n, suitePath as o, isRetired as r, baselineSchema as t };
