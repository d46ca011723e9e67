import { _ as object, g as number, i as _enum, u as int, x as string, y as record } from "./zod-v4-classic-schemas.js";
// src/model/measures.ts
const measuresSchema = object({
	seconds: number().optional(),
	scores: record(string(), number()).optional(),
	tokens: number().optional(),
	usd: number().optional(),
	sharedTokens: number().optional()
}), tally = object({
	passed: int(),
	runs: int()
}), baseRunsSchema = tally.extend({
	...measuresSchema.shape,
	message: string().optional()
}), comparedSchema = tally.extend({ finding: _enum([
	"worse",
	"unreliable",
	"unsettled",
	"base-too",
	"chance"
]) });
function isTolerated(compared) {
	return compared !== void 0 && compared.finding !== "worse" && compared.finding !== "unreliable";
}
function totalOf(values) {
	return values.reduce((total, each) => each === void 0 ? total : (total ?? 0) + each, void 0);
}
function meanOf(values) {
	let total = totalOf(values);
	return total && total / values.filter((each) => each !== void 0).length;
}
function scoreOf({ scores }, name) {
	return scores && Object.hasOwn(scores, name) ? scores[name] : void 0;
}
function meanScore(name, cases) {
	let values = cases.flatMap((each) => scoreOf(each, name) ?? []);
	return values.length ? {
		value: meanOf(values) ?? 0,
		count: values.length
	} : void 0;
}
function pairedScore(name, cases) {
	let paired = cases.filter((each) => [each, each.base ?? {}].every((side) => scoreOf(side, name) !== void 0)), [head, base] = [paired, paired.flatMap((each) => each.base ?? [])].map((side) => meanScore(name, side));
	return head && base && {
		head: head.value,
		base: base.value,
		count: head.count
	};
}
function combine(all, join = totalOf) {
	let names = [...new Set(all.flatMap(({ scores = {} }) => Object.keys(scores)))], scores = names.map((name) => [name, meanOf(all.map((each) => scoreOf(each, name))) ?? 0]);
	return {
		seconds: join(all.map(({ seconds }) => seconds)),
		scores: names.length ? Object.fromEntries(scores) : void 0,
		tokens: join(all.map(({ tokens }) => tokens)),
		usd: join(all.map(({ usd }) => usd)),
		sharedTokens: join(all.map(({ sharedTokens }) => sharedTokens))
	};
}
const formatScore = (score) => `${Number(score.toFixed(3))}`, formatTokens = (tokens) => `${Math.round(tokens)}`.replace(/\B(?=(\d{3})+$)/g, ","), formatUsd = (usd) => `$${usd.toFixed(usd < 1 ? 4 : 2)}`;
export { formatTokens as a, meanOf as c, pairedScore as d, scoreOf as f, formatScore as i, meanScore as l, combine as n, formatUsd as o, totalOf as p, comparedSchema as r, isTolerated as s, baseRunsSchema as t, measuresSchema as u };
