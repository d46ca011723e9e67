import { join } from "node:path";
import { i as timingsSchema, t as noTimings } from "./model-timings.js";
import { o as writeJson } from "./host-store-files.js";
import { t as readStored } from "./host-store-stored.js";
// src/host/store/timings.ts
function timingsPath(out) {
	return join(out, "cache", "timings.json");
}
function readTimings(out) {
	try {
		return readStored(timingsPath(out), "timings.json", timingsSchema);
	} catch {
		return noTimings;
	}
}
function recordTimings(out, results) {
	let complete = results.filter(({ proof }) => proof !== null);
	if (!complete.length) return;
	let legs = { ...readTimings(out).legs }, [setup, lanes] = [0, 1];
	for (let result of complete) {
		let prepare = result.phases.prepare ?? 0, floor = result.cached || complete.length < result.lanes ? legs[result.leg] ?? 0 : 0;
		legs[result.leg] = Number(Math.max(floor, result.seconds - prepare).toFixed(1)), setup = Math.max(setup, prepare), lanes = Math.max(lanes, result.lanes);
	}
	writeJson(timingsPath(out), {
		version: 1,
		setup,
		lanes,
		legs
	});
}
export { recordTimings as n, timingsPath as r, readTimings as t };
