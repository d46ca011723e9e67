import { a as firstLine, n as clip } from "./model-words.js";
import { join } from "node:path";
// src/kinds/suites/grading/outage.ts
const [LIMIT, REFUSED, OUTAGE] = [
	"a rate limit",
	"a refused key",
	"an outage"
];
function causeOf(status) {
	return status === 429 ? LIMIT : status >= 401 && status <= 403 ? REFUSED : status === 0 || status === 408 || status >= 500 ? OUTAGE : void 0;
}
const isAnswered = ({ status }) => !causeOf(status);
function unansweredIn(calls) {
	return [...new Map(calls.map((call) => [call.request, call])).values()].filter((call) => !isAnswered(call));
}
const ERRORS = [
	[LIMIT, /RateLimitError|rate[ _-]?limit[ _-]?(exceeded|reached|error)|too many requests|insufficient_quota|RESOURCE_EXHAUSTED/i],
	[REFUSED, /AuthenticationError|authentication[ _](error|failed)|invalid[ _](x-)?api[ _-]key|LoadAPIKeyError|rejected the (provided API key|OIDC)|could not load an API key|no credentials|API key is missing|incorrect API key/i],
	[OUTAGE, /InternalServerError|APIConnectionError|APITimeoutError|overloaded_error|service unavailable|bad gateway|gateway time-?out/i]
], CLIENT = /node_modules\/(openai|ai|@ai-sdk|@anthropic-ai)\/|\b(openai|anthropic)\.\w*Error|\bAI_\w+Error|^API error/, STATUS = /(?:\bstatus(?:Code)?|Error code|^API error|^\w*Error): (\d{3})\b/, NO_ANSWER = /\b(Connection error\.|Request timed out\.|Cannot connect to API)/, quoted = (cause, error) => cause && `${cause} (${clip(firstLine(error.trim()), 200)})`;
function outageIn(error) {
	return quoted(ERRORS.find(([, sign]) => sign.test(error))?.[0], error);
}
function outageInFailure(message) {
	let line = firstLine(message);
	if (/assert|\bexpect/i.test(line)) return;
	if (!CLIENT.test(message)) return outageIn(line);
	let status = NO_ANSWER.test(line) ? "0" : STATUS.exec(message)?.[1];
	return status ? quoted(causeOf(Number(status)), line) : outageIn(line);
}
function affectedBy(unanswered, cases, { calls, passes }) {
	let failed = cases.filter(({ status }) => status === "failed"), passed = cases.filter(({ status }) => passes && status === "passed");
	return calls.some(isAnswered) ? [failed.filter(({ outage, message = "" }) => outage ?? outageInFailure(message)), failed].find(({ length }) => length >= unanswered) ?? [...failed, ...passed.filter((each) => each.scores)] : [...failed, ...passed];
}
function describeCall({ status }) {
	return `${causeOf(status)} (${status ? `status ${status}` : "no answer"})`;
}
function withOutages(cases, signs) {
	let unanswered = unansweredIn(signs.calls), [call] = unanswered, affected = new Set(call && affectedBy(unanswered.length, cases, signs));
	return cases.map((each) => {
		if (call && affected.has(each)) return {
			...each,
			outage: describeCall(call)
		};
		let outage = signs.messages && each.status === "failed" && outageInFailure(each.message ?? "");
		return outage ? {
			...each,
			outage
		} : each;
	});
}
const PAUSES = [
	1e3,
	3e3,
	9e3,
	27e3
];
function pauseAfter(outage, starts, retryAfter) {
	if (outage.startsWith(REFUSED)) return starts === 1 ? 0 : void 0;
	let asked = retryAfter ?? Number(/try again in (\d+(?:\.\d+)?) ?s/i.exec(outage)?.[1] ?? 0) * 1e3, least = PAUSES[starts - 1];
	return least === void 0 || asked > 3e5 ? void 0 : Math.max(least, asked);
}
// src/host/process/compile-cache.ts
async function compileCache(ctx) {
	return ctx.plan.legs.filter(({ excused }) => !excused).length < 2 || ctx.env.NODE_COMPILE_CACHE || ctx.env.NODE_V8_COVERAGE ? {} : ctx.shared("the compile cache", async (job) => ({ NODE_COMPILE_CACHE: join(job.scratch, "compiled") }));
}
export { pauseAfter as a, outageIn as i, describeCall as n, unansweredIn as o, isAnswered as r, withOutages as s, compileCache as t };
