import { _ as object, c as boolean, g as number, i as _enum, p as literal, s as array, u as int, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { o as policies } from "./model-config.js";
import { r as comparedSchema, t as baseRunsSchema, u as measuresSchema } from "./model-measures.js";
import { r as outcomes, t as excuseKinds } from "./model-outcome.js";
import { n as suiteTimesSchema } from "./model-timings.js";
// src/model/result.ts
const incident = object({
	kind: _enum([
		"request",
		"statement",
		"error"
	]),
	text: string(),
	error: string().optional(),
	times: int()
}), incidents = object({
	during: _enum([
		"test",
		"tests",
		"suite"
	]),
	list: array(incident)
}), keptCaseSchema = measuresSchema.extend({
	name: string(),
	status: _enum([
		"passed",
		"failed",
		"skipped"
	]),
	group: string().optional(),
	project: string().optional(),
	file: string().optional(),
	tries: number().optional()
}), testCase = keptCaseSchema.extend({
	line: number().optional(),
	message: string().optional(),
	outage: string().optional(),
	compared: comparedSchema.optional(),
	base: baseRunsSchema.optional(),
	setup: boolean().optional(),
	serial: boolean().optional(),
	start: number().optional(),
	copy: int().optional(),
	alone: _enum(["passed", "failed"]).optional(),
	unscored: array(string()).optional(),
	incidents: incidents.optional(),
	run: string().optional(),
	reasons: record(string(), string()).optional()
}), stageResult = object({
	name: string(),
	outcome: _enum([
		"passed",
		"partial",
		"failed",
		"empty",
		"skipped"
	]),
	proof: string()
}), note = object({
	text: string(),
	url: string().optional()
}), loggedError = object({
	source: string(),
	text: string(),
	times: int()
}), span = object({
	start: number(),
	seconds: number()
}), suiteResult = object({
	name: string(),
	policy: _enum(policies),
	outcome: _enum(outcomes),
	reason: string(),
	excuse: _enum(excuseKinds).optional(),
	seconds: number(),
	tries: int(),
	cases: array(testCase),
	errors: array(loggedError).optional(),
	stages: array(stageResult).optional(),
	highlights: array(string()).optional(),
	copies: array(span).optional(),
	...suiteTimesSchema.omit({ files: !0 }).shape
}), phases = [
	"prepare",
	"list",
	"setup",
	"build",
	"deploy",
	"test",
	"prove",
	"teardown"
], stepTime = span.extend({ phase: string() }), legResultSchema = object({
	version: literal(1),
	digest: string(),
	leg: string(),
	attempt: int().min(1),
	outcome: _enum(outcomes),
	reason: string(),
	proof: string().nullable(),
	seconds: number(),
	lanes: int().min(1),
	cached: boolean().optional(),
	unreached: boolean().optional(),
	phases: record(string(), number()),
	steps: array(stepTime).optional(),
	suites: array(suiteResult),
	notes: array(note),
	recording: string().optional()
});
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
export { keptCaseSchema as a, errorKey as i, casesById as n, legResultSchema as o, countCases as r, phases as s, caseId as t };
