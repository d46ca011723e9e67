// src/host/github/rate-limit.ts
function rateLimitWait({ status, message, response }) {
	let headers = response?.headers ?? {};
	return headers["retry-after"] ? Number(headers["retry-after"]) * 1e3 || 0 : headers["x-ratelimit-remaining"] === "0" ? Math.max(0, Number(headers["x-ratelimit-reset"]) * 1e3 - Date.now()) || 0 : status === 429 || /rate limit/i.test(message) ? 0 : void 0;
}
export { rateLimitWait as t };
