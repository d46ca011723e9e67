import { existsSync, readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { n as commitId } from "./model-baseline.js";
import { _ as object, g as number } from "./zod-v4-classic-schemas.js";
import { a as attempt, s as messageOf } from "./model-errors.js";
import { r as recordSchema } from "./model-record.js";
import { a as firstLine } from "./model-words.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { s as writeWhole } from "./host-store-files.js";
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
	let record = recordSchema.safeParse(json).data;
	return record?.commit !== commit || record.world !== world ? `${subject} is damaged.` : (attempt(() => utimesSync(path, new Date(), new Date())), record);
}
function findRecord(out, world, commit) {
	let record = readRecord(out, world, commit);
	return typeof record == "string" ? void 0 : record;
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
export { recordsDir as a, recordedCommits as i, readRecord as n, writeRecord as o, recordPath as r, findRecord as t };
