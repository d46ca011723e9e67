import { _ as object, g as number, p as literal, s as array, u as int, x as string, y as record } from "./zod-v4-classic-schemas.js";
// src/model/timings.ts
const seconds = number().min(0), timingsSchema = object({
	version: literal(1),
	setup: seconds,
	lanes: int().min(1).max(1024),
	legs: record(string(), seconds)
}), noTimings = {
	version: 1,
	setup: 30,
	lanes: 2,
	legs: {}
}, suiteTimesSchema = object({
	files: array(object({
		file: string().optional(),
		group: string().optional(),
		seconds: number()
	})),
	cpu: number().optional(),
	unsplit: string().optional()
});
function timesKey(leg, suite) {
	return [
		leg.world,
		leg.fixture,
		leg.model,
		suite
	].join("/");
}
export { timingsSchema as i, suiteTimesSchema as n, timesKey as r, noTimings as t };
