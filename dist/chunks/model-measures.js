// src/model/measures.ts
const findings = [
	"worse",
	"unreliable",
	"unsettled",
	"base-too",
	"chance"
];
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
export { formatUsd as a, meanScore as c, totalOf as d, formatTokens as i, pairedScore as l, findings as n, isTolerated as o, formatScore as r, meanOf as s, combine as t, scoreOf as u };
