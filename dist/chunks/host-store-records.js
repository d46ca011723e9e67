import { existsSync, readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { a as attempt, s as messageOf } from "./model-errors.js";
import { _ as object, c as boolean, g as number, i as _enum, l as custom, p as literal, s as array, u as int, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { r as outcomes } from "./model-outcome.js";
import { a as firstLine } from "./model-words.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { s as writeWhole } from "./host-store-files.js";
const outcome = _enum(outcomes), commitId = string().regex(/^[0-9a-f]{40,64}$/), amount = number().optional(), label = string().optional(), recordedCase = object({
	name: string(),
	status: _enum([
		"passed",
		"failed",
		"skipped"
	]),
	group: label,
	project: label,
	file: label,
	tries: amount,
	seconds: amount,
	scores: record(string(), number()).optional(),
	tokens: amount,
	usd: amount,
	sharedTokens: amount,
	history: label
}), checkedCase = custom((each) => recordedCase.safeParse(each).success), recordFile = object({
	version: literal(1),
	commit: commitId,
	world: string(),
	runs: int().min(0),
	legs: array(object({
		id: string(),
		fixture: string(),
		dir: string(),
		model: string(),
		outcome,
		green: boolean(),
		recording: label,
		suites: array(object({
			name: string(),
			outcome,
			required: boolean(),
			cpu: amount,
			unsplit: label,
			cases: array(checkedCase)
		}))
	}))
});
function recordsDir(out, world) {
	return join(out, "cache", "records", world);
}
function recordPath(out, world, commit) {
	return join(recordsDir(out, world), `${commit}.json`);
}
function recordedCommits(out, world) {
	return (attempt(() => readdirSync(recordsDir(out, world))) ?? []).map((name) => name.replace(/\.json$/, "")).filter((name) => commitId.safeParse(name).success);
}
function readRecord(out, world, commit) {
	let path = recordPath(out, world, commit), subject = `The record of ${commit.slice(0, 7)} in ${world}`, json;
	if (!existsSync(path)) return `${subject} is missing.`;
	try {
		json = JSON.parse(readText(path, "the file", 256 * MiB));
	} catch (error) {
		return `${subject} is damaged${error instanceof SyntaxError ? "" : ` (${firstLine(messageOf(error))})`}.`;
	}
	let version = object({ version: number() }).safeParse(json).data?.version ?? 0;
	if (version > 1) return `${subject} has format version ${version}, from a newer worldgate.`;
	let record = recordFile.safeParse(json).data;
	return record?.commit !== commit || record.world !== world ? `${subject} is damaged.` : (attempt(() => utimesSync(path, new Date(), new Date())), record);
}
function writeRecord(out, record) {
	writeWhole(recordPath(out, record.world, record.commit), `${JSON.stringify(record)}
`);
	let files = recordedCommits(out, record.world).map((commit) => {
		let path = recordPath(out, record.world, commit);
		return {
			path,
			used: statSync(path, { throwIfNoEntry: !1 })?.mtimeMs ?? 0
		};
	});
	for (let { path } of files.sort((a, b) => b.used - a.used).slice(20)) rmSync(path, { force: !0 });
}
export { recordsDir as a, recordedCommits as i, readRecord as n, writeRecord as o, recordPath as r, commitId as t };
