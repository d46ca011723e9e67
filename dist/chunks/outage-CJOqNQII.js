import { Ft as clip, Rt as firstLine } from "./store-D9bV6Afg.js";
// src/kinds/suites/grading/outage.ts
const CAUSES = [
	["a rate limit", /RateLimitError|rate[ _-]?limit[ _-]?(exceeded|reached|error)|too many requests|insufficient_quota|RESOURCE_EXHAUSTED/i],
	["a refused key", /AuthenticationError|authentication[ _](error|failed)|invalid[ _](x-)?api[ _-]key|LoadAPIKeyError|rejected the (provided API key|OIDC)|could not load an API key|no credentials|API key is missing|incorrect API key/i],
	["an outage", /InternalServerError|APIConnectionError|APITimeoutError|overloaded_error|service unavailable|bad gateway|gateway time-?out/i]
];
function outageIn(error) {
	let cause = CAUSES.find(([, sign]) => sign.test(error))?.[0];
	return cause && `${cause} (${clip(firstLine(error.trim()), 200)})`;
}
function outageInFailure(message) {
	let line = firstLine(message);
	return /assert|\bexpect/i.test(line) ? void 0 : outageIn(line);
}
export { outageInFailure as n, outageIn as t };
