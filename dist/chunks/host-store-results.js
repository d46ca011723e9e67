import { join } from "node:path";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { s as messageOf } from "./model-errors.js";
import { o as legResultSchema } from "./model-result.js";
import { r as legPath, s as writeWhole } from "./host-store-files.js";
import { t as readStored } from "./host-store-stored.js";
// src/host/store/results.ts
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
		found.results.push(readStored(join(out, file), file, legResultSchema));
	} catch (error) {
		found.unreadable.push({
			file,
			why: messageOf(error)
		});
	}
	return found;
}
export { resultPath as n, writeResult as r, readResults as t };
