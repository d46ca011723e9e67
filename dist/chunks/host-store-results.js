import { join } from "node:path";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { _ as object, c as boolean, g as number, i as _enum, p as literal, s as array, u as int, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { s as messageOf } from "./model-errors.js";
import { n as findings } from "./model-measures.js";
import { r as outcomes, t as excuseKinds } from "./model-outcome.js";
import { r as legPath, s as writeWhole } from "./host-store-files.js";
import { n as readStored, t as policy } from "./host-store-stored.js";
// src/host/store/results.ts
const outcome = _enum(outcomes), tally = {
	passed: int(),
	runs: int()
}, measures = {
	seconds: number().optional(),
	scores: record(string(), number()).optional(),
	tokens: number().optional(),
	usd: number().optional(),
	sharedTokens: number().optional()
}, incident = object({
	kind: _enum([
		"request",
		"statement",
		"error"
	]),
	text: string(),
	error: string().optional(),
	times: int()
}), testCase = object({
	name: string(),
	status: _enum([
		"passed",
		"failed",
		"skipped"
	]),
	group: string().optional(),
	project: string().optional(),
	file: string().optional(),
	line: number().optional(),
	message: string().optional(),
	tries: number().optional(),
	...measures,
	outage: string().optional(),
	compared: object({
		...tally,
		finding: _enum(findings)
	}).optional(),
	base: object({
		...tally,
		...measures,
		message: string().optional()
	}).optional(),
	setup: boolean().optional(),
	serial: boolean().optional(),
	start: number().optional(),
	copy: int().optional(),
	alone: _enum(["passed", "failed"]).optional(),
	incidents: object({
		during: _enum([
			"test",
			"tests",
			"suite"
		]),
		list: array(incident)
	}).optional(),
	run: string().optional(),
	reasons: record(string(), string()).optional()
}), resultFile = object({
	version: literal(1),
	digest: string(),
	leg: string(),
	attempt: int().min(1),
	outcome,
	reason: string(),
	proof: string().nullable(),
	recording: string().optional(),
	seconds: number(),
	lanes: int().min(1),
	cached: boolean().optional(),
	unreached: boolean().optional(),
	phases: record(string(), number()),
	steps: array(object({
		phase: string(),
		start: number(),
		seconds: number()
	})).optional(),
	suites: array(object({
		name: string(),
		policy,
		outcome,
		reason: string(),
		excuse: _enum(excuseKinds).optional(),
		seconds: number(),
		tries: int(),
		cases: array(testCase),
		stages: array(object({
			name: string(),
			outcome: _enum([
				"passed",
				"partial",
				"failed",
				"empty",
				"skipped"
			]),
			proof: string()
		})).optional(),
		errors: array(object({
			source: string(),
			text: string(),
			times: int()
		})).optional(),
		highlights: array(string()).optional(),
		cpu: number().optional(),
		unsplit: string().optional(),
		copies: array(object({
			start: number(),
			seconds: number()
		})).optional()
	})),
	notes: array(object({
		text: string(),
		url: string().optional()
	}))
});
function resultPath(out, leg, attempt) {
	return join(out, "results", `${legPath(leg)}.${attempt}.json`);
}
function writeResult(out, result) {
	writeWhole(resultPath(out, result.leg, result.attempt), `${JSON.stringify(result)}
`);
}
function readResults(out) {
	let found = {
		results: [],
		unreadable: []
	};
	for (let file of globSync("results/**/*.json", {
		cwd: out,
		dot: !0
	}).sort()) try {
		found.results.push(readStored(join(out, file), file, resultFile));
	} catch (error) {
		found.unreadable.push({
			file,
			why: messageOf(error)
		});
	}
	return found;
}
export { resultPath as n, writeResult as r, readResults as t };
