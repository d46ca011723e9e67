import { _ as object, g as number, p as literal, u as int, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { join } from "node:path";
import { t as noTimings } from "./model-timings.js";
import { o as writeJson } from "./host-store-files.js";
import { n as readStored } from "./host-store-stored.js";
// src/host/store/timings.ts
const seconds = number().min(0), timingsFile = object({
	version: literal(1),
	setup: seconds,
	lanes: int().min(1).max(1024),
	legs: record(string(), seconds)
});
function timingsPath(out) {
	return join(out, "cache", "timings.json");
}
function readTimings(out) {
	try {
		return readStored(timingsPath(out), "timings.json", timingsFile);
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
