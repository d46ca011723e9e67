// node_modules/is-network-error/index.js
const objectToString = Object.prototype.toString, isError = (value) => objectToString.call(value) === "[object Error]", errorMessages = new Set([
	"network error",
	"NetworkError when attempting to fetch resource.",
	"The Internet connection appears to be offline.",
	"Network request failed",
	"fetch failed",
	"terminated",
	" A network error occurred.",
	"Network connection lost"
]);
function isNetworkError(error) {
	if (!(error && isError(error) && error.name === "TypeError" && typeof error.message == "string")) return !1;
	let { message, stack } = error;
	return message === "Load failed" || message.startsWith("Load failed (") && message.endsWith(")") ? stack === void 0 || "__sentry_captured__" in error : message.startsWith("error sending request for url") || message === "Failed to fetch" || message.startsWith("Failed to fetch (") && message.endsWith(")") ? !0 : errorMessages.has(message);
}
// node_modules/p-retry/index.js
function validateRetries(retries) {
	if (typeof retries == "number") {
		if (retries < 0) throw TypeError("Expected `retries` to be a non-negative number.");
		if (Number.isNaN(retries)) throw TypeError("Expected `retries` to be a valid number or Infinity, got NaN.");
	} else if (retries !== void 0) throw TypeError("Expected `retries` to be a number or Infinity.");
}
function validateNumberOption(name, value, { min = 0, allowInfinity = !1 } = {}) {
	if (value !== void 0) {
		if (typeof value != "number" || Number.isNaN(value)) throw TypeError(`Expected \`${name}\` to be a number${allowInfinity ? " or Infinity" : ""}.`);
		if (!allowInfinity && !Number.isFinite(value)) throw TypeError(`Expected \`${name}\` to be a finite number.`);
		if (value < min) throw TypeError(`Expected \`${name}\` to be ≥ ${min}.`);
	}
}
var AbortError = class extends Error {
	constructor(message) {
		super(), message instanceof Error ? (this.originalError = message, {message} = message) : (this.originalError = Error(message), this.originalError.stack = this.stack), this.name = "AbortError", this.message = message;
	}
};
function calculateRemainingTime(start, max) {
	return Number.isFinite(max) ? max - (performance.now() - start) : max;
}
async function onAttemptFailure({ error, attemptNumber, retriesConsumed, startTime, options }) {
	let normalizedError = error instanceof Error ? error : TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);
	if (normalizedError instanceof AbortError) throw normalizedError.originalError;
	let retriesLeft = Number.isFinite(options.retries) ? Math.max(0, options.retries - retriesConsumed) : options.retries, maxRetryTime = options.maxRetryTime ?? 1e400, context = Object.freeze({
		error: normalizedError,
		attemptNumber,
		retriesLeft,
		retriesConsumed
	});
	if (await options.onFailedAttempt(context), calculateRemainingTime(startTime, maxRetryTime) <= 0) throw normalizedError;
	let consumeRetry = await options.shouldConsumeRetry(context), remainingTime = calculateRemainingTime(startTime, maxRetryTime);
	if (remainingTime <= 0 || retriesLeft <= 0) throw normalizedError;
	if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
		if (consumeRetry) throw normalizedError;
		return options.signal?.throwIfAborted(), !1;
	}
	if (!await options.shouldRetry(context)) throw normalizedError;
	if (!consumeRetry) return options.signal?.throwIfAborted(), !1;
	let delayTime = function(retriesConsumed, options) {
		let attempt = Math.max(1, retriesConsumed + 1), random = options.randomize ? Math.random() + 1 : 1, timeout = Math.round(random * options.minTimeout * options.factor ** (attempt - 1));
		return timeout = Math.min(timeout, options.maxTimeout);
	}(retriesConsumed, options), finalDelay = Math.min(delayTime, remainingTime);
	return options.signal?.throwIfAborted(), finalDelay > 0 && await new Promise((resolve, reject) => {
		let onAbort = () => {
			clearTimeout(timeoutToken), options.signal?.removeEventListener("abort", onAbort), reject(options.signal.reason);
		}, timeoutToken = setTimeout(() => {
			options.signal?.removeEventListener("abort", onAbort), resolve();
		}, finalDelay);
		options.unref && timeoutToken.unref?.(), options.signal?.addEventListener("abort", onAbort, { once: !0 });
	}), options.signal?.throwIfAborted(), !0;
}
async function pRetry(input, options = {}) {
	if (options = { ...options }, validateRetries(options.retries), Object.hasOwn(options, "forever")) throw Error("The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.");
	options.retries ??= 10, options.factor ??= 2, options.minTimeout ??= 1e3, options.maxTimeout ??= 1e400, options.maxRetryTime ??= 1e400, options.randomize ??= !1, options.onFailedAttempt ??= () => {}, options.shouldRetry ??= () => !0, options.shouldConsumeRetry ??= () => !0, validateNumberOption("factor", options.factor, {
		min: 0,
		allowInfinity: !1
	}), validateNumberOption("minTimeout", options.minTimeout, {
		min: 0,
		allowInfinity: !1
	}), validateNumberOption("maxTimeout", options.maxTimeout, {
		min: 0,
		allowInfinity: !0
	}), validateNumberOption("maxRetryTime", options.maxRetryTime, {
		min: 0,
		allowInfinity: !0
	}), options.factor > 0 || (options.factor = 1), options.signal?.throwIfAborted();
	let attemptNumber = 0, retriesConsumed = 0, startTime = performance.now();
	for (; !Number.isFinite(options.retries) || retriesConsumed <= options.retries;) {
		attemptNumber++;
		try {
			options.signal?.throwIfAborted();
			let result = await input(attemptNumber);
			return options.signal?.throwIfAborted(), result;
		} catch (error) {
			await onAttemptFailure({
				error,
				attemptNumber,
				retriesConsumed,
				startTime,
				options
			}) && retriesConsumed++;
		}
	}
	throw Error("Retry attempts exhausted without throwing an error.");
}
export { pRetry as t };
