import { spawn } from "node:child_process";
import { Readable, Writable } from "node:stream";
import { setImmediate as setImmediate$1 } from "node:timers/promises";
import { t as sleep } from "./host-process-wait.js";
import { C as union, T as url, _ as object, c as boolean, d as intersection, g as number, j as NEVER, o as _null, p as literal, s as array, u as int, v as preprocess, w as unknown, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { s as messageOf } from "./model-errors.js";
import { n as readWorkFile } from "./kinds-suites-conversation-workspace.js";
import { o as newCall, s as pathsOf } from "./kinds-suites-conversation-calls.js";
import { n as requireShell, t as prepare } from "./kinds-suites-conversation-drivers-program.js";
// node_modules/@agentclientprotocol/sdk/dist/core/jsonrpc.js
const CANCEL_REQUEST_METHOD = "$/cancel_request";
function treatSessionNotFoundAsSuccess(method, response, success) {
	return method !== "session/close" && method !== "session/delete" ? response : response.catch((error) => {
		if (error instanceof RequestError && error.code === -32002) return success();
		throw error;
	});
}
function isRequestMessage(value) {
	return isJsonRpcEnvelope(value) && "id" in value && typeof value.method == "string" && isJsonRpcId(value.id);
}
function isResponseMessage(value) {
	var __0;
	if (!isJsonRpcEnvelope(value) || "method" in value || !("id" in value) || !isJsonRpcId(value.id)) return !1;
	let hasResult = Object.hasOwn(value, "result"), hasError = Object.hasOwn(value, "error");
	return hasResult === hasError ? !1 : !hasError || (__0 = value.error, isRecord(__0) && typeof __0.code == "number" && Number.isInteger(__0.code) && typeof __0.message == "string");
}
function isNotificationMessage(value) {
	return isJsonRpcEnvelope(value) && !("id" in value) && typeof value.method == "string";
}
function isRecord(value) {
	return typeof value == "object" && !!value;
}
function isJsonRpcEnvelope(value) {
	return isRecord(value) && value.jsonrpc === "2.0";
}
function isJsonRpcId(value) {
	return value === null || typeof value == "string" || typeof value == "number" && Number.isFinite(value);
}
function isResponseShapedMessage(value) {
	return isRecord(value) && !("method" in value) && ("id" in value || "result" in value || "error" in value);
}
function cancelRequestId(params) {
	if (isRecord(params) && isJsonRpcId(params.requestId)) return params.requestId;
}
const Handled = {
	yes() {
		return { handled: !0 };
	},
	no(message, retry = !1) {
		return {
			handled: !1,
			message,
			retry
		};
	}
};
let taskChannel;
const tasksAwaited = [];
function nextTask() {
	return new Promise((resolve) => {
		typeof MessageChannel == "function" ? (taskChannel ??= function() {
			let { port1: receiver, port2: sender } = new MessageChannel(), channel = {
				sender,
				receiver
			};
			return receiver.onmessage = () => {
				tasksAwaited.shift()?.(), tasksAwaited.length > 0 || (channel.receiver.unref ? channel.receiver.unref() : (channel.receiver.close(), taskChannel = void 0));
			}, channel;
		}(), tasksAwaited.push(resolve) === 1 && taskChannel.receiver.ref?.(), taskChannel.sender.postMessage(void 0)) : typeof setImmediate == "function" ? setImmediate(resolve) : setTimeout(resolve, 0);
	});
}
function rejectedPromise(error) {
	let promise = Promise.reject(error);
	return promise.catch(() => {}), promise;
}
function isZodError(error) {
	return typeof error == "object" && !!error && "name" in error && error.name === "ZodError" && "issues" in error && Array.isArray(error.issues) && "format" in error && typeof error.format == "function";
}
function describeInvalidMessage(message) {
	return Array.isArray(message) ? { type: "array" } : isRecord(message) ? {
		type: "object",
		keys: Object.keys(message)
	} : { type: message === null ? "null" : typeof message };
}
function errorToResult(error) {
	if (error instanceof RequestError) return error.toResult();
	if (isZodError(error)) return RequestError.invalidParams(error.format()).toResult();
	let details = function(error) {
		if (error instanceof Error || typeof error == "object" && error && "message" in error && typeof error.message == "string") return error.message;
	}(error);
	try {
		return RequestError.internalError(details ? JSON.parse(details) : {}).toResult();
	} catch {
		return RequestError.internalError({ details }).toResult();
	}
}
function requestCancelledError(reason) {
	return reason instanceof RequestError && reason.code === -32800 ? reason : RequestError.requestCancelled(reason);
}
function errorToRequestResult(error, signal) {
	let requestCancelled = function(error, signal) {
		if (signal.aborted && isAbortError(error)) return requestCancelledError(signal.reason);
	}(error, signal);
	return requestCancelled ? requestCancelled.toResult() : errorToResult(error);
}
function isAbortError(error) {
	if (typeof error != "object" || !error) return !1;
	let maybeAbortError = error;
	return maybeAbortError.name === "AbortError" || maybeAbortError.code === "ABORT_ERR";
}
var RequestResponder = class {
	id;
	sendResult;
	signal;
	finishRequest;
	didRespond = !1;
	constructor(id, sendResult, signal = new AbortController().signal, finishRequest) {
		this.id = id, this.sendResult = sendResult, this.signal = signal, this.finishRequest = finishRequest;
	}
	get responded() {
		return this.didRespond;
	}
	respond(response) {
		return this.respondWithResult({ result: response ?? null });
	}
	respondWithError(error) {
		let errorResponse = error instanceof RequestError ? error.toErrorResponse() : error;
		return this.respondWithResult({ error: errorResponse });
	}
	respondWithResult(result) {
		return this.didRespond ? rejectedPromise(Error("JSON-RPC request already responded")) : (this.didRespond = !0, this.sendResult(result).finally(() => {
			this.finishRequest?.();
		}));
	}
};
const nullIdResponders = new WeakSet();
var HandlerRegistration = class {
	disposeHandler;
	active = !0;
	constructor(disposeHandler) {
		this.disposeHandler = disposeHandler;
	}
	dispose() {
		this.active && (this.active = !1, this.disposeHandler());
	}
	[Symbol.dispose]() {
		this.dispose();
	}
	runIndefinitely() {
		return this;
	}
}, ConnectionContext = class {
	connection;
	constructor(connection) {
		this.connection = connection;
	}
	sendRequest(method, params, mapResponse, options) {
		return this.connection.sendRequest(method, params, mapResponse, options);
	}
	sendNotification(method, params) {
		return this.connection.sendNotification(method, params);
	}
	sendCancelRequest(requestId) {
		return this.connection.sendCancelRequest(requestId);
	}
	addDynamicHandler(handler) {
		return this.connection.addDynamicHandler(handler);
	}
	get signal() {
		return this.connection.signal;
	}
	get closed() {
		return this.connection.closed;
	}
}, Connection = class {
	pendingResponses = new Map();
	incomingRequests = new Map();
	nextRequestId = 0;
	staticHandlers = [];
	dynamicHandlers = new Set();
	fallbackHandlers = [];
	stream;
	writeQueue = Promise.resolve();
	abortController = new AbortController();
	closedPromise;
	retryQueue = [];
	context = new ConnectionContext(this);
	receiveReader;
	closedLocally = !1;
	constructor(requestHandlerOrStream, notificationHandlerOrHandlers, streamOrOptions, options) {
		if (typeof requestHandlerOrStream == "function") {
			let requestHandler = requestHandlerOrStream, notificationHandler = notificationHandlerOrHandlers, stream = streamOrOptions;
			this.initialize(stream, [...options?.handlers ?? [], this.legacyHandler(requestHandler, notificationHandler)], options);
			return;
		}
		let stream = requestHandlerOrStream, handlers = notificationHandlerOrHandlers, connectionOptions = streamOrOptions;
		this.initialize(stream, [...connectionOptions?.handlers ?? [], ...handlers], connectionOptions);
	}
	static builder() {
		return new ConnectionBuilder();
	}
	runUntil(op) {
		let opSettled = !1, opPromise = Promise.resolve().then(() => op(this.context)).finally(() => {
			opSettled = !0;
		}), closedPromise = this.closed.then(() => {
			if (opSettled) return new Promise(() => {});
			throw this.closedReason();
		});
		return Promise.race([opPromise, closedPromise]).finally(() => {
			opSettled = !0, this.close();
		});
	}
	addDynamicHandler(handler) {
		if (this.dynamicHandlers.add(handler), this.retryQueue.length > 0) for (let message of this.retryQueue.splice(0)) this.processIncomingMessage(message).catch((error) => this.shutdown(error));
		return new HandlerRegistration(() => {
			this.dynamicHandlers.delete(handler);
		});
	}
	get signal() {
		return this.abortController.signal;
	}
	get closed() {
		return this.closedPromise;
	}
	getContext() {
		return this.context;
	}
	sendRequest(method, params, mapResponse, options = {}) {
		if (this.abortController.signal.aborted) return rejectedPromise(this.closedReason());
		let request = this.prepareRequest(method, params, mapResponse, options);
		return this.sendMessage(request.message).catch(() => {}), options.cancellationSignal?.aborted && request.cancel(), request.response;
	}
	sendCancelRequest(requestId) {
		return this.sendNotification(CANCEL_REQUEST_METHOD, { requestId });
	}
	sendNotification(method, params) {
		return this.abortController.signal.aborted ? rejectedPromise(this.closedReason()) : this.sendMessage({
			jsonrpc: "2.0",
			method,
			params
		});
	}
	prepareRequest(method, params, mapResponse, options = {}) {
		let id = this.nextRequestId++, cancel = () => {}, response = new Promise((resolve, reject) => {
			let pendingResponse = {
				resolve: (value) => {
					try {
						resolve(mapResponse ? mapResponse(value) : value);
					} catch (error) {
						reject(error);
					}
				},
				reject
			};
			cancel = () => {
				pendingResponse.cancellationSent || (pendingResponse.cancellationSent = !0, pendingResponse.cleanup?.(), this.sendCancelRequest(id).catch(() => {}), options.stopWaitingOnCancel && (pendingResponse.abandoned = !0, reject(requestCancelledError(options.cancellationSignal?.reason))));
			}, options.cancellationSignal?.addEventListener("abort", cancel, { once: !0 }), pendingResponse.cleanup = () => {
				options.cancellationSignal?.removeEventListener("abort", cancel);
			}, this.pendingResponses.set(id, pendingResponse);
		});
		return response.catch(() => {}), {
			message: {
				jsonrpc: "2.0",
				id,
				method,
				params
			},
			response,
			cancel: () => cancel()
		};
	}
	close(error) {
		this.abortController.signal.aborted || (this.closedLocally = !0, this.shutdown(error));
	}
	closeFromPeer(error) {
		this.shutdown(error);
	}
	shutdown(error) {
		if (this.abortController.signal.aborted) return;
		let closeError = error ?? Error("ACP connection closed");
		this.abortController.abort(closeError);
		for (let pendingResponse of this.pendingResponses.values()) pendingResponse.cleanup?.(), pendingResponse.reject(closeError);
		this.pendingResponses.clear();
		for (let controller of this.incomingRequests.values()) controller.abort(closeError);
		this.incomingRequests.clear(), this.receiveReader?.cancel(closeError).catch(() => {});
	}
	initialize(stream, handlers, options) {
		this.stream = stream, this.staticHandlers = handlers, this.fallbackHandlers = [...options?.fallbackHandlers ?? []], this.closedPromise = new Promise((resolve) => {
			this.abortController.signal.addEventListener("abort", () => resolve());
		}), nextTask(), this.receive();
	}
	legacyHandler(requestHandler, notificationHandler) {
		return { handleMessage: async (message, cx) => {
			if (message.kind === "request") {
				let result = await requestHandler(message.method, message.params, cx);
				await message.responder.respond(result);
			} else await notificationHandler(message.method, message.params, cx);
			return Handled.yes();
		} };
	}
	async receive() {
		let closeError;
		try {
			let reader = this.stream.readable.getReader();
			this.receiveReader = reader;
			try {
				for (; !this.abortController.signal.aborted;) {
					let { value: message, done } = await reader.read();
					if (this.abortController.signal.aborted || done) break;
					this.receiveUnvalidatedMessage(message), await nextTask();
				}
			} finally {
				this.receiveReader === reader && (this.receiveReader = void 0), reader.releaseLock();
			}
		} catch (error) {
			closeError = error;
		} finally {
			this.shutdown(closeError);
		}
	}
	receiveUnvalidatedMessage(message) {
		Array.isArray(message) ? this.sendMessage(protocolErrorResponse(RequestError.invalidRequest(void 0, "JSON-RPC batches are not supported"))).catch(() => {}) : !isRequestMessage(message) && !isNotificationMessage(message) && !isResponseShapedMessage(message) ? this.sendMessage(protocolErrorResponse(RequestError.invalidRequest(message))).catch(() => {}) : this.receiveMessage(message);
	}
	receiveMessage(message) {
		return this.abortController.signal.aborted ? Promise.resolve() : isRecord(message) ? "method" in message ? ("id" in message || this.handleProtocolNotification(message), this.processIncomingMessage(this.toIncomingMessage(message)).catch((error) => this.shutdown(error))) : ("id" in message ? this.handleResponse(message) : console.error("Invalid message", describeInvalidMessage(message)), Promise.resolve()) : (console.error("Invalid message", describeInvalidMessage(message)), Promise.resolve());
	}
	dispatchStopped(message) {
		return this.abortController.signal.aborted && (this.closedLocally || message.kind === "request");
	}
	async processIncomingMessage(message) {
		if (this.dispatchStopped(message)) return;
		let current = message, retry = !1;
		try {
			for (let handler of [
				...this.staticHandlers,
				...this.dynamicHandlers.values(),
				...this.fallbackHandlers
			]) {
				if (this.dispatchStopped(current)) return;
				let result = await handler.handleMessage(current, this.context) ?? { handled: !0 };
				if (result.handled) return;
				current = result.message ?? current, retry ||= !!result.retry;
			}
			retry ? this.retryQueue.push(current) : current.kind === "request" && await current.responder.respondWithError(RequestError.methodNotFound(current.method));
		} catch (error) {
			if (this.dispatchStopped(current)) return;
			if (current.kind === "request" && !current.responder.responded) await current.responder.respondWithResult(errorToRequestResult(error, current.responder.signal));
			else {
				let response = errorToResult(error);
				"error" in response && console.error("Error handling notification", {
					method: message.method,
					code: response.error.code,
					message: response.error.message
				});
			}
		}
	}
	toIncomingMessage(message) {
		if ("id" in message) {
			let abortController = new AbortController();
			this.incomingRequests.set(message.id, abortController);
			let responder = new RequestResponder(message.id, (result) => {
				let response = {
					jsonrpc: "2.0",
					id: nullIdResponders.has(responder) ? null : message.id,
					...result
				};
				return this.sendMessage(response);
			}, abortController.signal, () => {
				this.incomingRequests.get(message.id) === abortController && this.incomingRequests.delete(message.id);
			});
			return {
				kind: "request",
				method: message.method,
				params: message.params,
				raw: message,
				signal: abortController.signal,
				responder
			};
		}
		return {
			kind: "notification",
			method: message.method,
			params: message.params,
			raw: message
		};
	}
	handleResponse(response) {
		let pendingResponse = this.pendingResponses.get(response.id);
		if (pendingResponse) {
			if (this.pendingResponses.delete(response.id), pendingResponse.cleanup?.(), pendingResponse.abandoned) return;
			if (!isResponseMessage(response)) pendingResponse.reject(RequestError.invalidRequest(response));
			else if ("result" in response) pendingResponse.resolve(response.result);
			else {
				let { code, message, data } = response.error;
				pendingResponse.reject(new RequestError(code, message, data));
			}
		} else console.error("Got response to unknown request", response.id);
	}
	handleProtocolNotification(message) {
		if (message.method !== CANCEL_REQUEST_METHOD) return;
		let requestId = cancelRequestId(message.params);
		if (requestId === void 0) return;
		let controller = this.incomingRequests.get(requestId);
		controller && !controller.signal.aborted && controller.abort(RequestError.requestCancelled({ requestId }));
	}
	closedReason() {
		return this.abortController.signal.reason ?? Error("ACP connection closed");
	}
	async sendMessage(message) {
		return this.abortController.signal.aborted ? rejectedPromise(this.closedReason()) : (this.writeQueue = this.writeQueue.then(async () => {
			if (this.abortController.signal.aborted) throw this.closedReason();
			let writer = this.stream.writable.getWriter();
			try {
				await writer.write(message);
			} finally {
				writer.releaseLock();
			}
		}).catch((error) => {
			throw this.shutdown(error), error;
		}), this.writeQueue);
	}
}, ConnectionBuilder = class {
	handlers = [];
	fallbackHandlers = [];
	connectionName;
	name(name) {
		return this.connectionName = name, this;
	}
	withHandler(handler) {
		return this.handlers.push(handler), this;
	}
	withFallbackHandler(handler) {
		return this.fallbackHandlers.push(handler), this;
	}
	onReceiveMessage(handler) {
		return this.withHandler({
			handleMessage: async (message, cx) => await handler(message, cx) ?? Handled.no(message),
			describe: () => this.connectionName ?? "onReceiveMessage"
		});
	}
	onReceiveRequest(method, parse, handler) {
		return this.withHandler({
			handleMessage: async (message, cx) => message.kind !== "request" || message.method !== method ? Handled.no(message) : await handler(parse(message.params), message.responder, cx) ?? Handled.yes(),
			describe: () => `${this.connectionName ?? "request"}:${method}`
		});
	}
	onReceiveNotification(method, parse, handler) {
		return this.withHandler({
			handleMessage: async (message, cx) => message.kind !== "notification" || message.method !== method ? Handled.no(message) : await handler(parse(message.params), cx) ?? Handled.yes(),
			describe: () => `${this.connectionName ?? "notification"}:${method}`
		});
	}
	connect(stream, options) {
		return new Connection(stream, this.handlers, {
			...options,
			fallbackHandlers: [...options?.fallbackHandlers ?? [], ...this.fallbackHandlers]
		});
	}
	connectWith(stream, op, options) {
		return this.connect(stream, options).runUntil(op);
	}
}, RequestError = class RequestError extends Error {
	code;
	data;
	constructor(code, message, data) {
		super(message), this.code = code, this.name = "RequestError", this.data = data;
	}
	static parseError(data, additionalMessage) {
		return new RequestError(-32700, `Parse error${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
	}
	static invalidRequest(data, additionalMessage) {
		return new RequestError(-32600, `Invalid request${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
	}
	static methodNotFound(method) {
		return new RequestError(-32601, `"Method not found": ${method}`, { method });
	}
	static invalidParams(data, additionalMessage) {
		return new RequestError(-32602, `Invalid params${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
	}
	static internalError(data, additionalMessage) {
		return new RequestError(-32603, `Internal error${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
	}
	static requestCancelled(data, additionalMessage) {
		return new RequestError(-32800, `Request cancelled${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
	}
	static authRequired(data, additionalMessage) {
		return new RequestError(-32e3, `Authentication required${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
	}
	static resourceNotFound(uri) {
		return new RequestError(-32002, `Resource not found${uri ? `: ${uri}` : ""}`, uri && { uri });
	}
	static sessionNotFound(sessionId) {
		return new RequestError(-32002, "Resource not found", { sessionId });
	}
	static unsupportedProtocolVersion(requested, supported) {
		return new RequestError(-32022, "Unsupported protocol version", {
			requested,
			supported: [...supported]
		});
	}
	toResult() {
		return { error: {
			code: this.code,
			message: this.message,
			data: this.data
		} };
	}
	toErrorResponse() {
		return {
			code: this.code,
			message: this.message,
			data: this.data
		};
	}
};
function protocolErrorResponse(error) {
	return {
		jsonrpc: "2.0",
		id: null,
		error: error.toErrorResponse()
	};
}
var MessageTooLargeError = class extends Error {
	maxMessageBytes;
	constructor(maxMessageBytes) {
		super(`Incoming ACP data exceeds the configured ${maxMessageBytes} byte limit`), this.maxMessageBytes = maxMessageBytes, this.name = "MessageTooLargeError";
	}
};
function resolveMaxMessageBytes(value) {
	let maxMessageBytes = value ?? 33554432;
	if (!Number.isSafeInteger(maxMessageBytes) || maxMessageBytes <= 0) throw RangeError("maxMessageBytes must be a positive safe integer");
	return maxMessageBytes;
}
var MessageBuffer = class {
	#buffer = new Uint8Array();
	#length = 0;
	#maxMessageBytes;
	constructor(maxMessageBytes) {
		this.#maxMessageBytes = resolveMaxMessageBytes(maxMessageBytes);
	}
	get byteLength() {
		return this.#length;
	}
	get lastByte() {
		return this.#buffer[this.#length - 1];
	}
	#checkAppend(byteLength) {
		if (byteLength > this.#maxMessageBytes - this.#length) throw this.clear(), new MessageTooLargeError(this.#maxMessageBytes);
	}
	append(bytes) {
		this.#checkAppend(bytes.byteLength);
		let length = this.#length + bytes.byteLength;
		if (length > this.#buffer.byteLength) {
			let capacity = Math.min(this.#maxMessageBytes, Math.max(length, this.#buffer.byteLength * 2, 1024)), buffer = new Uint8Array(capacity);
			buffer.set(this.#buffer.subarray(0, this.#length)), this.#buffer = buffer;
		}
		this.#buffer.set(bytes, this.#length), this.#length = length;
	}
	take() {
		let bytes = this.#buffer.subarray(0, this.#length);
		return this.clear(), bytes;
	}
	clear() {
		this.#buffer = new Uint8Array(), this.#length = 0;
	}
}, LineBuffer = class {
	#pending;
	#maxMessageBytes;
	#splitOnCarriageReturn;
	#afterCarriageReturn = !1;
	constructor(maxMessageBytes, { splitOnCarriageReturn = !1 } = {}) {
		this.#maxMessageBytes = resolveMaxMessageBytes(maxMessageBytes), this.#pending = new MessageBuffer(Math.min(2 ** 53 - 1, this.#maxMessageBytes + 1)), this.#splitOnCarriageReturn = splitOnCarriageReturn;
	}
	*push(chunk) {
		let start = 0;
		this.#afterCarriageReturn && chunk.byteLength > 0 && (this.#afterCarriageReturn = !1, chunk[0] === 10 && (start = 1));
		let newlineIndex = chunk.indexOf(10, start), carriageReturnIndex = this.#splitOnCarriageReturn ? chunk.indexOf(13, start) : -1;
		for (; newlineIndex !== -1 || carriageReturnIndex !== -1;) carriageReturnIndex === -1 || newlineIndex !== -1 && newlineIndex < carriageReturnIndex ? (yield this.#takeLine(chunk.subarray(start, newlineIndex)), start = newlineIndex + 1, newlineIndex = chunk.indexOf(10, start)) : (yield this.#takeLine(chunk.subarray(start, carriageReturnIndex)), (start = carriageReturnIndex + 1) === chunk.byteLength ? this.#afterCarriageReturn = !0 : chunk[start] === 10 && (start++, newlineIndex = chunk.indexOf(10, start)), carriageReturnIndex = chunk.indexOf(13, start));
		if (start < chunk.byteLength) {
			let tail = chunk.subarray(start);
			this.#checkLine(tail), this.#pending.append(tail);
		}
	}
	flush() {
		if (this.#afterCarriageReturn = !1, this.#pending.byteLength !== 0) return stripCarriageReturn(this.#pending.take());
	}
	clear() {
		this.#afterCarriageReturn = !1, this.#pending.clear();
	}
	#takeLine(tail) {
		return this.#checkLine(tail), this.#pending.byteLength === 0 ? stripCarriageReturn(tail) : (this.#pending.append(tail), stripCarriageReturn(this.#pending.take()));
	}
	#checkLine(tail) {
		let lastByte = tail.byteLength > 0 ? tail[tail.byteLength - 1] : this.#pending.lastByte;
		if (this.#pending.byteLength + tail.byteLength - +(lastByte === 13) > this.#maxMessageBytes) throw this.clear(), new MessageTooLargeError(this.#maxMessageBytes);
	}
};
function stripCarriageReturn(line) {
	return line[line.byteLength - 1] === 13 ? line.subarray(0, -1) : line;
}
// node_modules/@agentclientprotocol/sdk/dist/core/stream.js
function failureAfterQueued() {
	let waiting;
	return {
		fail(controller, error) {
			waiting || ((controller.desiredSize ?? 1) > 0 ? controller.error(error) : waiting = { error });
		},
		pull(controller) {
			waiting && controller.error(waiting.error);
		}
	};
}
function ndJsonStream$1(output, input, options = {}) {
	let maxMessageBytes = resolveMaxMessageBytes(options.maxMessageBytes), textEncoder = new TextEncoder(), textDecoder = new TextDecoder(), cancelled = !1, inputReader, outputWrite = Promise.resolve(), failure = failureAfterQueued(), writeJson = (message) => {
		let content = JSON.stringify(message) + "\n", write = outputWrite.then(async () => {
			let writer = output.getWriter();
			try {
				await writer.write(textEncoder.encode(content));
			} finally {
				writer.releaseLock();
			}
		});
		return outputWrite = write.catch(() => {}), write;
	};
	return {
		readable: new ReadableStream({
			async start(controller) {
				let lines = new LineBuffer(maxMessageBytes), enqueueLine = async (lineBytes) => {
					let trimmedLine = textDecoder.decode(lineBytes).trim(), message;
					if (trimmedLine) {
						try {
							message = JSON.parse(trimmedLine);
						} catch {
							await writeJson(protocolErrorResponse(RequestError.parseError()));
							return;
						}
						Array.isArray(message) ? await writeJson(protocolErrorResponse(RequestError.invalidRequest(void 0, "JSON-RPC batches are not supported"))) : isRecord(message) ? controller.enqueue(message) : await writeJson(protocolErrorResponse(RequestError.invalidRequest(message)));
					}
				}, reader = input.getReader();
				inputReader = reader;
				try {
					for (;;) {
						let { value, done } = await reader.read();
						if (cancelled) return;
						if (done) break;
						if (value) {
							for (let line of lines.push(value)) if (await enqueueLine(line), cancelled) return;
						}
					}
					if (cancelled) return;
					let lastLine = lines.flush();
					lastLine && await enqueueLine(lastLine);
				} catch (err) {
					if (cancelled) return;
					failure.fail(controller, err), reader.cancel(err).catch(() => {});
					return;
				} finally {
					lines.clear(), inputReader === reader && (inputReader = void 0), reader.releaseLock();
				}
				cancelled || controller.close();
			},
			pull(controller) {
				failure.pull(controller);
			},
			cancel(reason) {
				return cancelled = !0, inputReader?.cancel(reason);
			}
		}),
		writable: new WritableStream({ write(message) {
			return writeJson(message);
		} })
	};
}
// node_modules/@agentclientprotocol/sdk/dist/v1/schema/index.js
const AGENT_METHODS = {
	initialize: "initialize",
	authenticate: "authenticate",
	session_new: "session/new",
	session_load: "session/load",
	session_set_mode: "session/set_mode",
	session_set_config_option: "session/set_config_option",
	session_prompt: "session/prompt",
	session_cancel: "session/cancel",
	session_list: "session/list",
	session_delete: "session/delete",
	session_resume: "session/resume",
	session_close: "session/close",
	logout: "logout"
}, CLIENT_METHODS = {
	session_request_permission: "session/request_permission",
	session_update: "session/update",
	fs_write_text_file: "fs/write_text_file",
	fs_read_text_file: "fs/read_text_file",
	terminal_create: "terminal/create",
	terminal_output: "terminal/output",
	terminal_release: "terminal/release",
	terminal_wait_for_exit: "terminal/wait_for_exit",
	terminal_kill: "terminal/kill",
	elicitation_create: "elicitation/create",
	elicitation_complete: "elicitation/complete"
}, PROTOCOL_METHODS = { cancel_request: "$/cancel_request" }, skippedItem = Symbol("skippedItem");
function defaultOnError(schema, fallback) {
	return schema.catch(fallback);
}
function requiredDefaultOnError(schema, fallback) {
	let schemaWithCatch = schema.catch(fallback);
	return unknown().transform((value, context) => value === void 0 ? (context.addIssue({
		code: "custom",
		message: "Required value is missing"
	}), NEVER) : schemaWithCatch.parse(value));
}
function stringTag(value, key) {
	if (typeof value != "object" || !value || Array.isArray(value)) return;
	let tag = value[key];
	return typeof tag == "string" ? tag : void 0;
}
function excludeKnownTags(schema, key, knownTags) {
	return schema.superRefine((value, context) => {
		let tag = stringTag(value, key);
		tag !== void 0 && knownTags.includes(tag) && context.addIssue({
			code: "custom",
			path: [key],
			message: `${key} ${JSON.stringify(tag)} is reserved by a known variant, but the value does not match that variant's schema`
		});
	});
}
function preserveCustomPayload(schema, key, knownTags) {
	return unknown().transform((value, context) => {
		let result = schema.safeParse(value);
		if (!result.success) {
			for (let issue of result.error.issues) context.addIssue({
				...issue,
				input: value
			});
			return NEVER;
		}
		let output = result.data, tag = stringTag(value, key);
		if (tag !== void 0 && !knownTags.includes(tag)) {
			let raw = value;
			for (let [property, rawValue] of Object.entries(raw)) property !== "__proto__" && (Object.hasOwn(output, property) || (output[property] = rawValue));
		}
		return output;
	});
}
function vecSkipError(itemSchema) {
	return array(itemSchema.catch(skippedItem)).transform((items) => items.filter((item) => item !== skippedItem));
}
function defaultOnNull(schema, empty) {
	return preprocess((value) => value === null ? empty() : value, schema);
}
function wideInt() {
	return number().refine(Number.isInteger, { error: "Invalid input: expected int, received number" });
}
function untaggedFallback(schema, key, rule) {
	return unknown().transform((value, context) => {
		if (typeof value == "object" && value && !Array.isArray(value)) {
			let tag = value[key];
			if ("reserved" in rule ? typeof tag == "string" && rule.reserved.includes(tag) : tag !== void 0 && !(typeof tag == "string" && rule.allowed.includes(tag))) return context.addIssue({
				code: "custom",
				path: [key],
				message: "reserved" in rule ? `${key} ${JSON.stringify(tag)} is reserved by another variant, but the value does not match that variant's schema` : `${key} ${JSON.stringify(tag)} does not select this variant: omit it or use one of ${JSON.stringify(rule.allowed)}`
			}), NEVER;
		}
		let result = schema.safeParse(value);
		if (!result.success) {
			for (let issue of result.error.issues) context.addIssue({
				...issue,
				input: value
			});
			return NEVER;
		}
		return result.data;
	});
}
// node_modules/@agentclientprotocol/sdk/dist/v1/schema/zod.gen.js
const zRequestId = union([wideInt(), string()]).nullable(), zSessionId = string(), zWriteTextFileRequest = object({
	sessionId: zSessionId,
	path: string(),
	content: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zReadTextFileRequest = object({
	sessionId: zSessionId,
	path: string(),
	line: int().gte(0).max(0xffffffff, { error: "Invalid value: Expected uint32 to be <= 4294967295" }).nullish(),
	limit: int().gte(0).max(0xffffffff, { error: "Invalid value: Expected uint32 to be <= 4294967295" }).nullish(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zToolCallId = string(), zToolKind = union([
	literal("read"),
	literal("edit"),
	literal("delete"),
	literal("move"),
	literal("search"),
	literal("execute"),
	literal("think"),
	literal("fetch"),
	literal("switch_mode"),
	literal("other")
]), zToolCallStatus = union([
	literal("pending"),
	literal("in_progress"),
	literal("completed"),
	literal("failed")
]), zRole = union([literal("assistant"), literal("user")]), zAnnotations = object({
	audience: defaultOnError(vecSkipError(zRole).nullish(), () => void 0),
	lastModified: defaultOnError(string().nullish(), () => void 0),
	priority: defaultOnError(number().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zTextContent = object({
	annotations: defaultOnError(zAnnotations.nullish(), () => void 0),
	text: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zImageContent = object({
	annotations: defaultOnError(zAnnotations.nullish(), () => void 0),
	data: string(),
	mimeType: string(),
	uri: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zAudioContent = object({
	annotations: defaultOnError(zAnnotations.nullish(), () => void 0),
	data: string(),
	mimeType: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zResourceLink = object({
	annotations: defaultOnError(zAnnotations.nullish(), () => void 0),
	description: defaultOnError(string().nullish(), () => void 0),
	mimeType: defaultOnError(string().nullish(), () => void 0),
	name: string(),
	size: defaultOnError(wideInt().nullish(), () => void 0),
	title: defaultOnError(string().nullish(), () => void 0),
	uri: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zTextResourceContents = object({
	mimeType: defaultOnError(string().nullish(), () => void 0),
	text: string(),
	uri: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zBlobResourceContents = object({
	blob: string(),
	mimeType: defaultOnError(string().nullish(), () => void 0),
	uri: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zEmbeddedResourceResource = union([zTextResourceContents, zBlobResourceContents]), zEmbeddedResource = object({
	annotations: defaultOnError(zAnnotations.nullish(), () => void 0),
	resource: zEmbeddedResourceResource,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zContentBlock = union([
	zTextContent.and(object({ type: literal("text") })),
	zImageContent.and(object({ type: literal("image") })),
	zAudioContent.and(object({ type: literal("audio") })),
	zResourceLink.and(object({ type: literal("resource_link") })),
	zEmbeddedResource.and(object({ type: literal("resource") }))
]), zContent = object({
	content: zContentBlock,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zDiff = object({
	path: string(),
	oldText: defaultOnError(string().nullish(), () => void 0),
	newText: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zTerminalId = string(), zTerminal = object({
	terminalId: zTerminalId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionReference = object({
	sessionId: zSessionId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zToolCallContent = union([
	zContent.and(object({ type: literal("content") })),
	zDiff.and(object({ type: literal("diff") })),
	zTerminal.and(object({ type: literal("terminal") })),
	zSessionReference.and(object({ type: literal("session") }))
]), zToolCallLocation = object({
	path: string(),
	line: defaultOnError(int().gte(0).max(0xffffffff, { error: "Invalid value: Expected uint32 to be <= 4294967295" }).nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zToolCallUpdate = object({
	toolCallId: zToolCallId,
	kind: defaultOnError(zToolKind.nullish(), () => void 0),
	status: defaultOnError(zToolCallStatus.nullish(), () => void 0),
	title: defaultOnError(string().nullish(), () => void 0),
	name: defaultOnError(string().nullish(), () => void 0),
	content: defaultOnError(vecSkipError(zToolCallContent).nullish(), () => void 0),
	locations: defaultOnError(vecSkipError(zToolCallLocation).nullish(), () => void 0),
	rawInput: defaultOnError(unknown().optional(), () => void 0),
	rawOutput: defaultOnError(unknown().optional(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zPermissionOptionId = string(), zPermissionOptionKind = union([
	literal("allow_once"),
	literal("allow_always"),
	literal("reject_once"),
	literal("reject_always")
]), zPermissionOption = object({
	optionId: zPermissionOptionId,
	name: string(),
	kind: zPermissionOptionKind,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zRequestPermissionRequest = object({
	sessionId: zSessionId,
	toolCall: zToolCallUpdate,
	options: array(zPermissionOption),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zEnvVariable = object({
	name: string(),
	value: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zCreateTerminalRequest = object({
	sessionId: zSessionId,
	command: string(),
	args: defaultOnNull(array(string()), () => []).optional(),
	env: defaultOnNull(array(zEnvVariable), () => []).optional(),
	cwd: string().nullish(),
	outputByteLimit: wideInt().gte(0).nullish(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zTerminalOutputRequest = object({
	sessionId: zSessionId,
	terminalId: zTerminalId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zReleaseTerminalRequest = object({
	sessionId: zSessionId,
	terminalId: zTerminalId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zWaitForTerminalExitRequest = object({
	sessionId: zSessionId,
	terminalId: zTerminalId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zKillTerminalRequest = object({
	sessionId: zSessionId,
	terminalId: zTerminalId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zElicitationSessionScope = object({
	sessionId: zSessionId,
	toolCallId: defaultOnError(zToolCallId.nullish(), () => void 0)
}), zElicitationRequestScope = object({ requestId: zRequestId }), zElicitationSchemaType = literal("object"), zStringFormat = union([
	literal("email"),
	literal("uri"),
	literal("date"),
	literal("date-time")
]), zEnumOption = object({
	const: string(),
	title: string(),
	description: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zStringPropertySchema = object({
	title: defaultOnError(string().nullish(), () => void 0),
	description: defaultOnError(string().nullish(), () => void 0),
	minLength: int().gte(0).max(0xffffffff, { error: "Invalid value: Expected uint32 to be <= 4294967295" }).nullish(),
	maxLength: int().gte(0).max(0xffffffff, { error: "Invalid value: Expected uint32 to be <= 4294967295" }).nullish(),
	pattern: string().nullish(),
	format: zStringFormat.nullish(),
	default: defaultOnError(string().nullish(), () => void 0),
	enum: array(string()).nullish(),
	oneOf: array(zEnumOption).nullish(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zNumberPropertySchema = object({
	title: defaultOnError(string().nullish(), () => void 0),
	description: defaultOnError(string().nullish(), () => void 0),
	minimum: number().nullish(),
	maximum: number().nullish(),
	default: defaultOnError(number().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zIntegerPropertySchema = object({
	title: defaultOnError(string().nullish(), () => void 0),
	description: defaultOnError(string().nullish(), () => void 0),
	minimum: wideInt().nullish(),
	maximum: wideInt().nullish(),
	default: defaultOnError(wideInt().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zBooleanPropertySchema = object({
	title: defaultOnError(string().nullish(), () => void 0),
	description: defaultOnError(string().nullish(), () => void 0),
	default: defaultOnError(boolean().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zStringMultiSelectItems = object({
	enum: array(string()),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zTitledMultiSelectItems = object({
	anyOf: array(zEnumOption),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zMultiSelectItems = preserveCustomPayload(union([
	zStringMultiSelectItems.and(object({ type: literal("string") })),
	excludeKnownTags(object({ type: string() }), "type", ["string"]),
	zTitledMultiSelectItems
]), "type", ["string"]), zMultiSelectPropertySchema = object({
	title: defaultOnError(string().nullish(), () => void 0),
	description: defaultOnError(string().nullish(), () => void 0),
	minItems: wideInt().gte(0).nullish(),
	maxItems: wideInt().gte(0).nullish(),
	items: zMultiSelectItems,
	default: defaultOnError(vecSkipError(string()).nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zElicitationPropertySchema = preserveCustomPayload(union([
	zStringPropertySchema.and(object({ type: literal("string") })),
	zNumberPropertySchema.and(object({ type: literal("number") })),
	zIntegerPropertySchema.and(object({ type: literal("integer") })),
	zBooleanPropertySchema.and(object({ type: literal("boolean") })),
	zMultiSelectPropertySchema.and(object({ type: literal("array") })),
	excludeKnownTags(object({ type: string() }), "type", [
		"array",
		"boolean",
		"integer",
		"number",
		"string"
	])
]), "type", [
	"array",
	"boolean",
	"integer",
	"number",
	"string"
]), zElicitationSchema = object({
	type: defaultOnError(zElicitationSchemaType.optional().default("object"), () => "object"),
	title: defaultOnError(string().nullish(), () => void 0),
	properties: record(string(), zElicitationPropertySchema).optional().default({}),
	required: array(string()).nullish(),
	description: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zElicitationFormMode = intersection(union([zElicitationSessionScope, zElicitationRequestScope]), object({ requestedSchema: zElicitationSchema })), zElicitationId = string(), zElicitationUrlMode = intersection(union([zElicitationSessionScope, zElicitationRequestScope]), object({
	elicitationId: zElicitationId,
	url: url()
})), zCreateElicitationRequest = preserveCustomPayload(intersection(union([
	zElicitationFormMode.and(object({ mode: literal("form") })),
	zElicitationUrlMode.and(object({ mode: literal("url") })),
	excludeKnownTags(intersection(union([zElicitationSessionScope, zElicitationRequestScope]), object({ mode: string() })), "mode", ["form", "url"])
]), object({
	message: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
})), "mode", ["form", "url"]), zExtRequest = unknown();
object({
	id: zRequestId,
	method: string(),
	params: union([
		zWriteTextFileRequest,
		zReadTextFileRequest,
		zRequestPermissionRequest,
		zCreateTerminalRequest,
		zTerminalOutputRequest,
		zReleaseTerminalRequest,
		zWaitForTerminalExitRequest,
		zKillTerminalRequest,
		zCreateElicitationRequest,
		zExtRequest
	]).nullish()
});
const zProtocolVersion = int().gte(0).lte(65535), zPromptCapabilities = object({
	image: defaultOnError(boolean().optional().default(!1), () => !1),
	audio: defaultOnError(boolean().optional().default(!1), () => !1),
	embeddedContext: defaultOnError(boolean().optional().default(!1), () => !1),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zMcpCapabilities = object({
	http: defaultOnError(boolean().optional().default(!1), () => !1),
	sse: defaultOnError(boolean().optional().default(!1), () => !1),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionListCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSessionDeleteCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSessionAdditionalDirectoriesCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSessionSystemPromptOverrideCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSessionSystemPromptModeCapabilities = object({
	override: defaultOnError(zSessionSystemPromptOverrideCapabilities.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionSystemPromptCapabilities = object({
	mode: defaultOnError(zSessionSystemPromptModeCapabilities.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionResumeCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSessionCloseCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSessionCapabilities = object({
	list: defaultOnError(zSessionListCapabilities.nullish(), () => void 0),
	delete: defaultOnError(zSessionDeleteCapabilities.nullish(), () => void 0),
	additionalDirectories: defaultOnError(zSessionAdditionalDirectoriesCapabilities.nullish(), () => void 0),
	systemPrompt: defaultOnError(zSessionSystemPromptCapabilities.nullish(), () => void 0),
	resume: defaultOnError(zSessionResumeCapabilities.nullish(), () => void 0),
	close: defaultOnError(zSessionCloseCapabilities.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zLogoutCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zAgentAuthCapabilities = object({
	logout: defaultOnError(zLogoutCapabilities.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zAgentCapabilities = object({
	loadSession: defaultOnError(boolean().optional().default(!1), () => !1),
	promptCapabilities: defaultOnError(zPromptCapabilities.optional().default({
		image: !1,
		audio: !1,
		embeddedContext: !1
	}), () => ({
		image: !1,
		audio: !1,
		embeddedContext: !1
	})),
	mcpCapabilities: defaultOnError(zMcpCapabilities.optional().default({
		http: !1,
		sse: !1
	}), () => ({
		http: !1,
		sse: !1
	})),
	sessionCapabilities: defaultOnError(zSessionCapabilities.optional().default({}), () => ({})),
	auth: defaultOnError(zAgentAuthCapabilities.optional().default({}), () => ({})),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zAuthMethodId = string(), zAuthMethodTerminal = object({
	id: zAuthMethodId,
	name: string(),
	description: defaultOnError(string().nullish(), () => void 0),
	args: defaultOnNull(array(string()), () => []).optional(),
	env: defaultOnNull(record(string(), string()), () => ({})).optional(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zAuthMethodAgent = object({
	id: zAuthMethodId,
	name: string(),
	description: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zAuthMethod = union([zAuthMethodTerminal.and(object({ type: literal("terminal") })), zAuthMethodAgent]), zImplementation = object({
	name: string(),
	title: defaultOnError(string().nullish(), () => void 0),
	version: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zInitializeResponse = object({
	protocolVersion: zProtocolVersion,
	agentCapabilities: defaultOnError(zAgentCapabilities.optional().default({
		loadSession: !1,
		promptCapabilities: {
			image: !1,
			audio: !1,
			embeddedContext: !1
		},
		mcpCapabilities: {
			http: !1,
			sse: !1
		},
		sessionCapabilities: {},
		auth: {}
	}), () => ({
		loadSession: !1,
		promptCapabilities: {
			image: !1,
			audio: !1,
			embeddedContext: !1
		},
		mcpCapabilities: {
			http: !1,
			sse: !1
		},
		sessionCapabilities: {},
		auth: {}
	})),
	authMethods: defaultOnError(vecSkipError(zAuthMethod).optional().default([]), () => []),
	agentInfo: defaultOnError(zImplementation.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zAuthenticateResponse = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zLogoutResponse = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSessionModeId = string(), zSessionMode = object({
	id: zSessionModeId,
	name: string(),
	description: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionModeState = object({
	currentModeId: zSessionModeId,
	availableModes: requiredDefaultOnError(vecSkipError(zSessionMode), () => []),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionConfigId = string(), zSessionConfigOptionCategory = union([
	literal("mode"),
	literal("model"),
	literal("model_config"),
	literal("thought_level"),
	string()
]), zSessionConfigValueId = string(), zSessionConfigSelectOption = object({
	value: zSessionConfigValueId,
	name: string(),
	description: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionConfigGroupId = string(), zSessionConfigSelectGroup = object({
	group: zSessionConfigGroupId,
	name: string(),
	options: requiredDefaultOnError(vecSkipError(zSessionConfigSelectOption), () => []),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionConfigSelectOptions = union([array(zSessionConfigSelectOption), array(zSessionConfigSelectGroup)]), zSessionConfigSelect = object({
	currentValue: zSessionConfigValueId,
	options: zSessionConfigSelectOptions
}), zSessionConfigBoolean = object({ currentValue: boolean() }), zSessionConfigOption = intersection(union([zSessionConfigSelect.and(object({ type: literal("select") })), zSessionConfigBoolean.and(object({ type: literal("boolean") }))]), object({
	id: zSessionConfigId,
	name: string(),
	description: defaultOnError(string().nullish(), () => void 0),
	category: defaultOnError(zSessionConfigOptionCategory.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
})), zNewSessionResponse = object({
	sessionId: zSessionId,
	modes: defaultOnError(zSessionModeState.nullish(), () => void 0),
	configOptions: defaultOnError(vecSkipError(zSessionConfigOption).nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zLoadSessionResponse = object({
	modes: defaultOnError(zSessionModeState.nullish(), () => void 0),
	configOptions: defaultOnError(vecSkipError(zSessionConfigOption).nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionInfo = object({
	sessionId: zSessionId,
	cwd: string(),
	additionalDirectories: defaultOnError(vecSkipError(string()).optional(), () => []),
	title: defaultOnError(string().nullish(), () => void 0),
	updatedAt: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zListSessionsResponse = object({
	sessions: requiredDefaultOnError(vecSkipError(zSessionInfo), () => []),
	nextCursor: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zDeleteSessionResponse = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zResumeSessionResponse = object({
	modes: defaultOnError(zSessionModeState.nullish(), () => void 0),
	configOptions: defaultOnError(vecSkipError(zSessionConfigOption).nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zCloseSessionResponse = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSetSessionModeResponse = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSetSessionConfigOptionResponse = object({
	configOptions: requiredDefaultOnError(vecSkipError(zSessionConfigOption), () => []),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zStopReason = union([
	literal("end_turn"),
	literal("max_tokens"),
	literal("max_turn_requests"),
	literal("refusal"),
	literal("cancelled")
]), zPromptResponse = object({
	stopReason: zStopReason,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zExtResponse = unknown(), zErrorCode = union([
	literal(-32700),
	literal(-32600),
	literal(-32601),
	literal(-32602),
	literal(-32603),
	literal(-32800),
	literal(-32e3),
	literal(-32002),
	int().min(-0x80000000, { error: "Invalid value: Expected int32 to be >= -2147483648" }).max(0x7fffffff, { error: "Invalid value: Expected int32 to be <= 2147483647" })
]), zError = object({
	code: zErrorCode,
	message: string(),
	data: defaultOnError(unknown().optional(), () => void 0)
});
union([object({
	id: zRequestId,
	result: union([
		zInitializeResponse,
		zAuthenticateResponse,
		zLogoutResponse,
		zNewSessionResponse,
		zLoadSessionResponse,
		zListSessionsResponse,
		zDeleteSessionResponse,
		zResumeSessionResponse,
		zCloseSessionResponse,
		zSetSessionModeResponse,
		zSetSessionConfigOptionResponse,
		zPromptResponse,
		zExtResponse
	])
}), object({
	id: zRequestId,
	error: zError
})]);
const zMessageId = string(), zContentChunk = object({
	content: zContentBlock,
	messageId: defaultOnError(zMessageId.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zToolCall = object({
	toolCallId: zToolCallId,
	title: string(),
	name: defaultOnError(string().nullish(), () => void 0),
	kind: defaultOnError(zToolKind.optional(), () => void 0),
	status: defaultOnError(zToolCallStatus.optional(), () => void 0),
	content: defaultOnError(vecSkipError(zToolCallContent).optional(), () => []),
	locations: defaultOnError(vecSkipError(zToolCallLocation).optional(), () => []),
	rawInput: defaultOnError(unknown().optional(), () => void 0),
	rawOutput: defaultOnError(unknown().optional(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zPlanEntryPriority = union([
	literal("high"),
	literal("medium"),
	literal("low")
]), zPlanEntryStatus = union([
	literal("pending"),
	literal("in_progress"),
	literal("completed")
]), zPlanEntry = object({
	content: string(),
	priority: zPlanEntryPriority,
	status: zPlanEntryStatus,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zPlan = object({
	entries: requiredDefaultOnError(vecSkipError(zPlanEntry), () => []),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zPlanId = string(), zPlanItems = object({
	planId: zPlanId,
	entries: requiredDefaultOnError(vecSkipError(zPlanEntry), () => []),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zPlanMarkdown = object({
	planId: zPlanId,
	content: string(),
	path: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zPlanUpdateContent = union([zPlanItems.and(object({ type: literal("items") })), zPlanMarkdown.and(object({ type: literal("markdown") }))]), zPlanUpdate = object({
	plan: zPlanUpdateContent,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zPlanRemoved = object({
	planId: zPlanId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zAvailableCommandInput = object({
	hint: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zAvailableCommand = object({
	name: string(),
	description: string(),
	input: defaultOnError(zAvailableCommandInput.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zAvailableCommandsUpdate = object({
	availableCommands: requiredDefaultOnError(vecSkipError(zAvailableCommand), () => []),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zCurrentModeUpdate = object({
	currentModeId: zSessionModeId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zConfigOptionUpdate = object({
	configOptions: requiredDefaultOnError(vecSkipError(zSessionConfigOption), () => []),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionInfoUpdate = object({
	title: defaultOnError(string().nullish(), () => void 0),
	updatedAt: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zCost = object({
	amount: number(),
	currency: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zUsageUpdate = object({
	used: wideInt().gte(0),
	size: wideInt().gte(0),
	cost: defaultOnError(zCost.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zNoticeSeverity = union([
	literal("info"),
	literal("warning"),
	literal("error"),
	string()
]), zNotice = object({
	severity: zNoticeSeverity,
	title: string().min(1),
	description: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zCompactionId = string(), zCompactionStatus = union([
	literal("in_progress"),
	literal("completed"),
	literal("failed"),
	literal("cancelled"),
	string()
]), zCompactionUpdate = object({
	compactionId: zCompactionId,
	status: zCompactionStatus,
	summary: defaultOnError(vecSkipError(zContentBlock).nullish(), () => void 0),
	error: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zCompactionSummaryChunk = object({
	compactionId: zCompactionId,
	content: zContentBlock,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionCancelCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSubagentSessionCapabilities = object({
	cancel: defaultOnError(zSessionCancelCapabilities.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zRunningStateUpdate = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zErrorStopReason = object({ error: defaultOnError(zError.nullish(), () => void 0) }), zIdleStateUpdate = function(schema, key) {
	return preprocess((value) => {
		if (typeof value != "object" || !value || Array.isArray(value)) return value;
		let record = value, tag = record[key];
		if (tag == null || typeof tag == "string") return value;
		let normalized = { ...record };
		return delete normalized[key], normalized;
	}, schema);
}(preserveCustomPayload(intersection(union([
	object({ stopReason: literal("end_turn") }),
	object({ stopReason: literal("max_tokens") }),
	object({ stopReason: literal("max_turn_requests") }),
	object({ stopReason: literal("refusal") }),
	object({ stopReason: literal("cancelled") }),
	zErrorStopReason.and(object({ stopReason: literal("error") })),
	excludeKnownTags(object({ stopReason: string() }), "stopReason", [
		"cancelled",
		"end_turn",
		"error",
		"max_tokens",
		"max_turn_requests",
		"refusal"
	]),
	object({ stopReason: _null().optional() })
]), object({
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0),
	stopReason: defaultOnError(string().nullish(), () => void 0)
})), "stopReason", [
	"cancelled",
	"end_turn",
	"error",
	"max_tokens",
	"max_turn_requests",
	"refusal"
]), "stopReason"), zRequiresActionStateUpdate = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zUnknownStateUpdate = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zStateUpdate = preserveCustomPayload(union([
	zRunningStateUpdate.and(object({ state: literal("running") })),
	zIdleStateUpdate.and(object({ state: literal("idle") })),
	zRequiresActionStateUpdate.and(object({ state: literal("requires_action") })),
	zUnknownStateUpdate.and(object({ state: literal("unknown") })),
	excludeKnownTags(object({ state: string() }), "state", [
		"idle",
		"requires_action",
		"running",
		"unknown"
	])
]), "state", [
	"idle",
	"requires_action",
	"running",
	"unknown"
]), zSubagentUpdate = object({
	sessionId: zSessionId,
	title: defaultOnError(string().nullish(), () => void 0),
	description: defaultOnError(string().nullish(), () => void 0),
	capabilities: defaultOnError(zSubagentSessionCapabilities.nullish(), () => void 0),
	state: defaultOnError(zStateUpdate.nullish(), () => void 0),
	cwd: string().nullish(),
	additionalDirectories: array(string()).nullish(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionMessage = object({
	messageId: zMessageId,
	senderSessionId: defaultOnError(zSessionId.nullish(), () => void 0),
	recipientSessionId: defaultOnError(zSessionId.nullish(), () => void 0),
	senderMessageId: defaultOnError(zMessageId.nullish(), () => void 0),
	recipientMessageId: defaultOnError(zMessageId.nullish(), () => void 0),
	content: defaultOnError(vecSkipError(zContentBlock).nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionMessageChunk = object({
	messageId: zMessageId,
	content: zContentBlock,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSessionUpdate = union([
	zContentChunk.and(object({ sessionUpdate: literal("user_message_chunk") })),
	zContentChunk.and(object({ sessionUpdate: literal("agent_message_chunk") })),
	zContentChunk.and(object({ sessionUpdate: literal("agent_thought_chunk") })),
	zToolCall.and(object({ sessionUpdate: literal("tool_call") })),
	zToolCallUpdate.and(object({ sessionUpdate: literal("tool_call_update") })),
	zPlan.and(object({ sessionUpdate: literal("plan") })),
	zPlanUpdate.and(object({ sessionUpdate: literal("plan_update") })),
	zPlanRemoved.and(object({ sessionUpdate: literal("plan_removed") })),
	zAvailableCommandsUpdate.and(object({ sessionUpdate: literal("available_commands_update") })),
	zCurrentModeUpdate.and(object({ sessionUpdate: literal("current_mode_update") })),
	zConfigOptionUpdate.and(object({ sessionUpdate: literal("config_option_update") })),
	zSessionInfoUpdate.and(object({ sessionUpdate: literal("session_info_update") })),
	zUsageUpdate.and(object({ sessionUpdate: literal("usage_update") })),
	zNotice.and(object({ sessionUpdate: literal("notice") })),
	zCompactionUpdate.and(object({ sessionUpdate: literal("compaction_update") })),
	zCompactionSummaryChunk.and(object({ sessionUpdate: literal("compaction_summary_chunk") })),
	zSubagentUpdate.and(object({ sessionUpdate: literal("subagent_update") })),
	zSessionMessage.and(object({ sessionUpdate: literal("session_message") })),
	zSessionMessageChunk.and(object({ sessionUpdate: literal("session_message_chunk") }))
]), zSessionNotification = object({
	sessionId: zSessionId,
	update: zSessionUpdate,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zCompleteElicitationNotification = object({
	elicitationId: zElicitationId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zExtNotification = unknown();
object({
	method: string(),
	params: union([
		zSessionNotification,
		zCompleteElicitationNotification,
		zExtNotification
	]).nullish()
});
const zFileSystemCapabilities = object({
	readTextFile: defaultOnError(boolean().optional().default(!1), () => !1),
	writeTextFile: defaultOnError(boolean().optional().default(!1), () => !1),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zCompactionCapabilities = record(string(), unknown()), zBooleanConfigOptionCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zSessionConfigOptionsCapabilities = object({
	boolean: defaultOnError(zBooleanConfigOptionCapabilities.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zNoticeCapabilities = record(string(), unknown()), zClientSessionCapabilities = object({
	compaction: defaultOnError(zCompactionCapabilities.nullish(), () => void 0),
	configOptions: defaultOnError(zSessionConfigOptionsCapabilities.nullish(), () => void 0),
	notices: defaultOnError(zNoticeCapabilities.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSubagentCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zPlanCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zAuthCapabilities = object({
	terminal: defaultOnError(boolean().optional().default(!1), () => !1),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zElicitationFormCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zElicitationUrlCapabilities = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zElicitationCapabilities = object({
	form: defaultOnError(zElicitationFormCapabilities.nullish(), () => void 0),
	url: defaultOnError(zElicitationUrlCapabilities.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zClientCapabilities = object({
	fs: defaultOnError(zFileSystemCapabilities.optional().default({
		readTextFile: !1,
		writeTextFile: !1
	}), () => ({
		readTextFile: !1,
		writeTextFile: !1
	})),
	terminal: defaultOnError(boolean().optional().default(!1), () => !1),
	session: defaultOnError(zClientSessionCapabilities.nullish(), () => void 0),
	subagents: defaultOnError(zSubagentCapabilities.nullish(), () => void 0),
	plan: defaultOnError(zPlanCapabilities.nullish(), () => void 0),
	auth: defaultOnError(zAuthCapabilities.optional().default({ terminal: !1 }), () => ({ terminal: !1 })),
	elicitation: defaultOnError(zElicitationCapabilities.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zInitializeRequest = object({
	protocolVersion: zProtocolVersion,
	clientCapabilities: defaultOnError(zClientCapabilities.optional().default({
		fs: {
			readTextFile: !1,
			writeTextFile: !1
		},
		terminal: !1,
		auth: { terminal: !1 }
	}), () => ({
		fs: {
			readTextFile: !1,
			writeTextFile: !1
		},
		terminal: !1,
		auth: { terminal: !1 }
	})),
	clientInfo: defaultOnError(zImplementation.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zAuthenticateRequest = object({
	methodId: zAuthMethodId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zLogoutRequest = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zHttpHeader = object({
	name: string(),
	value: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zMcpServerHttp = object({
	name: string(),
	url: string(),
	headers: defaultOnNull(array(zHttpHeader), () => []),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zMcpServerSse = object({
	name: string(),
	url: string(),
	headers: defaultOnNull(array(zHttpHeader), () => []),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zMcpServerStdio = object({
	name: string(),
	command: string(),
	args: defaultOnNull(array(string()), () => []),
	env: defaultOnNull(array(zEnvVariable), () => []),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zMcpServer = union([
	zMcpServerHttp.and(object({ type: literal("http") })),
	zMcpServerSse.and(object({ type: literal("sse") })),
	untaggedFallback(zMcpServerStdio, "type", { allowed: ["stdio"] })
]), zSystemPromptMode = union([
	literal("append"),
	literal("override"),
	string()
]), zSystemPrompt = object({
	mode: zSystemPromptMode,
	content: array(zContentBlock),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zNewSessionRequest = object({
	cwd: string(),
	additionalDirectories: defaultOnNull(array(string()), () => []).optional(),
	mcpServers: defaultOnNull(array(zMcpServer), () => []),
	systemPrompt: zSystemPrompt.nullish(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zLoadSessionRequest = object({
	mcpServers: defaultOnNull(array(zMcpServer), () => []),
	cwd: string(),
	additionalDirectories: defaultOnNull(array(string()), () => []).optional(),
	sessionId: zSessionId,
	systemPrompt: zSystemPrompt.nullish(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zListSessionsRequest = object({
	cwd: string().nullish(),
	cursor: string().nullish(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zDeleteSessionRequest = object({
	sessionId: zSessionId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zResumeSessionRequest = object({
	sessionId: zSessionId,
	cwd: string(),
	additionalDirectories: defaultOnNull(array(string()), () => []).optional(),
	mcpServers: defaultOnNull(array(zMcpServer), () => []).optional(),
	systemPrompt: zSystemPrompt.nullish(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zCloseSessionRequest = object({
	sessionId: zSessionId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSetSessionModeRequest = object({
	sessionId: zSessionId,
	modeId: zSessionModeId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSetSessionConfigOptionRequest = intersection(union([object({
	type: literal("boolean"),
	value: boolean()
}), untaggedFallback(object({ value: zSessionConfigValueId }), "type", { reserved: ["boolean"] })]), object({
	sessionId: zSessionId,
	configId: zSessionConfigId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
})), zPromptRequest = object({
	sessionId: zSessionId,
	prompt: array(zContentBlock),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
});
object({
	id: zRequestId,
	method: string(),
	params: union([
		zInitializeRequest,
		zAuthenticateRequest,
		zLogoutRequest,
		zNewSessionRequest,
		zLoadSessionRequest,
		zListSessionsRequest,
		zDeleteSessionRequest,
		zResumeSessionRequest,
		zCloseSessionRequest,
		zSetSessionModeRequest,
		zSetSessionConfigOptionRequest,
		zPromptRequest,
		zExtRequest
	]).nullish()
});
const zWriteTextFileResponse = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zReadTextFileResponse = object({
	content: string(),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zSelectedPermissionOutcome = object({
	optionId: zPermissionOptionId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zRequestPermissionOutcome = union([object({ outcome: literal("cancelled") }), zSelectedPermissionOutcome.and(object({ outcome: literal("selected") }))]), zRequestPermissionResponse = object({
	outcome: zRequestPermissionOutcome,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zCreateTerminalResponse = object({
	terminalId: zTerminalId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zTerminalExitStatus = object({
	exitCode: defaultOnError(int().gte(0).max(0xffffffff, { error: "Invalid value: Expected uint32 to be <= 4294967295" }).nullish(), () => void 0),
	signal: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zTerminalOutputResponse = object({
	output: string(),
	truncated: boolean(),
	exitStatus: defaultOnError(zTerminalExitStatus.nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zReleaseTerminalResponse = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zWaitForTerminalExitResponse = object({
	exitCode: defaultOnError(int().gte(0).max(0xffffffff, { error: "Invalid value: Expected uint32 to be <= 4294967295" }).nullish(), () => void 0),
	signal: defaultOnError(string().nullish(), () => void 0),
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
}), zKillTerminalResponse = object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) }), zElicitationContentValue = union([
	string(),
	wideInt(),
	number(),
	boolean(),
	array(string())
]), zElicitationAcceptAction = object({ content: record(string(), zElicitationContentValue).nullish() }), zCreateElicitationResponse = preserveCustomPayload(intersection(union([
	zElicitationAcceptAction.and(object({ action: literal("accept") })),
	object({ action: literal("decline") }),
	object({ action: literal("cancel") }),
	excludeKnownTags(object({ action: string() }), "action", [
		"accept",
		"cancel",
		"decline"
	])
]), object({ _meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0) })), "action", [
	"accept",
	"cancel",
	"decline"
]);
union([object({
	id: zRequestId,
	result: union([
		zWriteTextFileResponse,
		zReadTextFileResponse,
		zRequestPermissionResponse,
		zCreateTerminalResponse,
		zTerminalOutputResponse,
		zReleaseTerminalResponse,
		zWaitForTerminalExitResponse,
		zKillTerminalResponse,
		zCreateElicitationResponse,
		zExtResponse
	])
}), object({
	id: zRequestId,
	error: zError
})]);
const zCancelNotification = object({
	sessionId: zSessionId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
});
object({
	method: string(),
	params: union([zCancelNotification, zExtNotification]).nullish()
}), object({
	requestId: zRequestId,
	_meta: defaultOnError(record(string(), unknown()).nullish(), () => void 0)
});
// node_modules/@agentclientprotocol/sdk/dist/core/app-handlers.js
function parseParams(parser, params) {
	return parser ? typeof parser == "function" ? parser(params) : parser.parse(params) : params;
}
function registerAppRequest(builder, spec, context, handler, serializeResponse, lifecycle) {
	let handle = async (params, responder, cx, method) => {
		try {
			let response = await handler(context(params, cx, responder.signal, responder.id, method)), sentResponse = serializeResponse ? serializeResponse(response) : response;
			lifecycle?.beforeResponse(params, sentResponse, cx), await responder.respond(sentResponse);
		} catch (error) {
			throw lifecycle?.onError(cx, error), error;
		}
	};
	spec.method === "*" ? builder.withFallbackHandler({ handleMessage: async (message, cx) => message.kind === "request" ? (await handle(message.params, message.responder, cx, message.method), Handled.yes()) : Handled.no(message) }) : builder.onReceiveRequest(spec.method, (params) => parseParams(spec.params, params), (params, responder, cx) => handle(params, responder, cx, spec.method));
}
function registerAppNotification(builder, spec, context, handler) {
	spec.method === "*" ? builder.withFallbackHandler({ handleMessage: async (message, cx) => message.kind === "notification" ? (await handler(context(message.params, cx, cx.signal, message.method)), Handled.yes()) : Handled.no(message) }) : builder.onReceiveNotification(spec.method, (params) => parseParams(spec.params, params), (params, cx) => handler(context(params, cx, cx.signal, spec.method)));
}
// node_modules/@agentclientprotocol/sdk/dist/core/connection-access.js
const connectionContextOf = Symbol("connectionContextOf");
// node_modules/@agentclientprotocol/sdk/dist/v1/stable/bindings.js
function emptyObjectResponse(response) {
	return response ?? {};
}
function isStream(value) {
	return typeof value == "object" && !!value && "readable" in value && "writable" in value;
}
function memoryStreamPair() {
	let leftToRight = new TransformStream(), rightToLeft = new TransformStream();
	return [{
		readable: rightToLeft.readable,
		writable: leftToRight.writable
	}, {
		readable: leftToRight.readable,
		writable: rightToLeft.writable
	}];
}
const startActiveSession = Symbol("startActiveSession");
var AcpContext = class {
	cx;
	currentRequestId;
	constructor(cx, currentRequestId) {
		this.cx = cx, this.currentRequestId = currentRequestId;
	}
	get requestId() {
		return this.currentRequestId;
	}
	get connectionContext() {
		return this.cx;
	}
	[connectionContextOf]() {
		return this.cx;
	}
	sendRequest(method, params, mapResponse, options) {
		return this.cx.sendRequest(method, params, mapResponse, options);
	}
	sendNotification(method, params) {
		return this.cx.sendNotification(method, params);
	}
	addDynamicHandler(handler) {
		return this.cx.addDynamicHandler(handler);
	}
}, AgentContext = class AgentContext extends AcpContext {
	constructor(cx, requestId) {
		super(cx, requestId);
	}
	static create(cx, requestId) {
		return new AgentContext(cx, requestId);
	}
	async createTerminal(params, options) {
		let response = await this.request(CLIENT_METHODS.terminal_create, params, options);
		return TerminalHandle.create(response.terminalId, params.sessionId, this.connectionContext);
	}
	request(method, params, options) {
		let spec = clientRequestSpecsByMethod[method];
		return this.sendRequest(method, params, spec?.mapResponse, options);
	}
	notify(method, params) {
		return this.sendNotification(method, params);
	}
}, ClientContext = class ClientContext extends AcpContext {
	constructor(cx, requestId) {
		super(cx, requestId);
	}
	static create(cx, requestId) {
		return new ClientContext(cx, requestId);
	}
	[startActiveSession](params, options) {
		return this.sendRequest(AGENT_METHODS.session_new, params, (response) => this.attachSession(response), options);
	}
	buildSession(cwdOrRequest) {
		return typeof cwdOrRequest == "string" ? SessionBuilder.create(this, {
			cwd: cwdOrRequest,
			mcpServers: []
		}) : SessionBuilder.create(this, cwdOrRequest);
	}
	attachSession(response) {
		let updates = new AsyncQueue(), closeSignal = this.connectionContext.signal, failUpdatesOnClose = () => {
			updates.fail(closeSignal.reason ?? Error("ACP connection closed"));
		};
		closeSignal.aborted ? failUpdatesOnClose() : closeSignal.addEventListener("abort", failUpdatesOnClose);
		let sessionRegistration = sessionUpdateRouter(this.connectionContext).attach(response, updates), closeRegistration = new HandlerRegistration(() => {
			closeSignal.removeEventListener("abort", failUpdatesOnClose);
		});
		return ActiveSession.create(this, response, updates, [sessionRegistration, closeRegistration]);
	}
	request(method, params, options) {
		let spec = agentRequestSpecsByMethod[method];
		return treatSessionNotFoundAsSuccess(method, this.sendRequest(method, params, spec?.mapResponse, options), () => spec?.mapResponse ? spec.mapResponse({}) : {});
	}
	notify(method, params) {
		return this.sendNotification(method, params);
	}
}, AcpConnectionHandle = class {
	connection;
	constructor(connection) {
		this.connection = connection;
	}
	get signal() {
		return this.connection.signal;
	}
	get closed() {
		return this.connection.closed;
	}
	close(error) {
		this.connection.close(error);
	}
}, AgentConnectionHandle = class extends AcpConnectionHandle {
	connectHandlers;
	client;
	didStartConnectHandlers = !1;
	constructor(connection, connectHandlers = []) {
		super(connection), this.connectHandlers = connectHandlers, this.client = AgentContext.create(connection.getContext());
	}
	startConnectHandlers() {
		this.didStartConnectHandlers || (this.didStartConnectHandlers = !0, runConnectHandlers(this, this.connectHandlers));
	}
}, ClientConnectionHandle = class extends AcpConnectionHandle {
	connectHandlers;
	agent;
	didStartConnectHandlers = !1;
	constructor(connection, connectHandlers = []) {
		super(connection), this.connectHandlers = connectHandlers, this.agent = ClientContext.create(connection.getContext());
	}
	startConnectHandlers() {
		this.didStartConnectHandlers || (this.didStartConnectHandlers = !0, runConnectHandlers(this, this.connectHandlers));
	}
};
function agentConnection(connection, connectHandlers = []) {
	return new AgentConnectionHandle(connection, connectHandlers);
}
function clientConnection(connection, connectHandlers = []) {
	return new ClientConnectionHandle(connection, connectHandlers);
}
var AsyncQueue = class {
	values = [];
	waiters = [];
	failed = !1;
	failure;
	enqueue(value) {
		if (this.failed) return;
		let waiter = this.waiters.shift();
		waiter ? waiter.resolve(value) : this.values.push({
			kind: "value",
			value
		});
	}
	reject(error) {
		if (!this.failed) {
			if (this.waiters.length > 0) for (let waiter of this.waiters.splice(0)) waiter.reject(error);
			else this.values.push({
				kind: "error",
				error
			});
		}
	}
	clearErrors() {
		this.values = this.values.filter((entry) => entry.kind === "value");
	}
	fail(error) {
		if (!this.failed) {
			this.failed = !0, this.failure = error;
			for (let waiter of this.waiters.splice(0)) waiter.reject(error);
		}
	}
	next() {
		if (this.values.length > 0) {
			let entry = this.values.shift();
			return entry.kind === "error" ? Promise.reject(entry.error) : Promise.resolve(entry.value);
		}
		return this.failed ? Promise.reject(this.failure) : new Promise((resolve, reject) => {
			this.waiters.push({
				resolve,
				reject
			});
		});
	}
};
function cloneNewSessionRequest(request) {
	return {
		...request,
		additionalDirectories: request.additionalDirectories ? [...request.additionalDirectories] : void 0,
		mcpServers: [...request.mcpServers]
	};
}
var SessionBuilder = class SessionBuilder {
	cx;
	request;
	constructor(cx, request) {
		this.cx = cx, this.request = cloneNewSessionRequest(request);
	}
	static create(cx, request) {
		return new SessionBuilder(cx, request);
	}
	toRequest() {
		return cloneNewSessionRequest(this.request);
	}
	withAdditionalDirectories(additionalDirectories) {
		return this.request = {
			...this.request,
			additionalDirectories: [...additionalDirectories]
		}, this;
	}
	withMcpServer(mcpServer) {
		return this.request = {
			...this.request,
			mcpServers: [...this.request.mcpServers, mcpServer]
		}, this;
	}
	async start(options) {
		return this.cx[startActiveSession](this.toRequest(), options);
	}
	async withSession(op) {
		let session = await this.start();
		try {
			return await op(session);
		} finally {
			session.dispose();
		}
	}
}, ActiveSession = class ActiveSession {
	cx;
	sessionResponse;
	updates;
	registrations;
	constructor(cx, sessionResponse, updates, registrations) {
		this.cx = cx, this.sessionResponse = sessionResponse, this.updates = updates, this.registrations = registrations;
	}
	static create(cx, sessionResponse, updates, registrations) {
		return new ActiveSession(cx, sessionResponse, updates, registrations);
	}
	get sessionId() {
		return this.sessionResponse.sessionId;
	}
	get modes() {
		return this.sessionResponse.modes;
	}
	get meta() {
		return this.sessionResponse._meta;
	}
	get newSessionResponse() {
		return this.sessionResponse;
	}
	prompt(prompt, options) {
		this.updates.clearErrors();
		let response = this.cx.request(AGENT_METHODS.session_prompt, {
			sessionId: this.sessionId,
			prompt: this.promptBlocks(prompt)
		}, options);
		return response.then((value) => {
			this.updates.enqueue({
				kind: "stop",
				response: value,
				stopReason: value.stopReason
			});
		}, (error) => {
			this.updates.reject(error);
		}), response;
	}
	nextUpdate() {
		return this.updates.next();
	}
	async readText() {
		let output = "";
		for (;;) {
			let message = await this.nextUpdate();
			if (message.kind === "stop") return output;
			let { update } = message;
			update.sessionUpdate === "agent_message_chunk" && update.content.type === "text" && (output += update.content.text);
		}
	}
	dispose() {
		for (let registration of this.registrations.splice(0)) registration.dispose();
		this.updates.fail(Error("Active session disposed"));
	}
	[Symbol.dispose]() {
		this.dispose();
	}
	promptBlocks(prompt) {
		return typeof prompt == "string" ? [{
			type: "text",
			text: prompt
		}] : Array.isArray(prompt) ? prompt : [prompt];
	}
};
function requestSpec(method, params, mapResponse) {
	return {
		method,
		params: (value) => parseParams(params, value ?? {}),
		mapResponse
	};
}
function notificationSpec(method, params) {
	return {
		method,
		params
	};
}
function specsByMethod(specs) {
	let byMethod = {};
	for (let spec of Object.values(specs)) byMethod[spec.method] = spec;
	return byMethod;
}
const agentRequestSpecs = {
	initialize: requestSpec(AGENT_METHODS.initialize, zInitializeRequest),
	newSession: requestSpec(AGENT_METHODS.session_new, zNewSessionRequest),
	loadSession: requestSpec(AGENT_METHODS.session_load, zLoadSessionRequest, emptyObjectResponse),
	listSessions: requestSpec(AGENT_METHODS.session_list, zListSessionsRequest),
	deleteSession: requestSpec(AGENT_METHODS.session_delete, zDeleteSessionRequest, emptyObjectResponse),
	resumeSession: requestSpec(AGENT_METHODS.session_resume, zResumeSessionRequest),
	closeSession: requestSpec(AGENT_METHODS.session_close, zCloseSessionRequest, emptyObjectResponse),
	setSessionMode: requestSpec(AGENT_METHODS.session_set_mode, zSetSessionModeRequest, emptyObjectResponse),
	setSessionConfigOption: requestSpec(AGENT_METHODS.session_set_config_option, zSetSessionConfigOptionRequest),
	authenticate: requestSpec(AGENT_METHODS.authenticate, zAuthenticateRequest, emptyObjectResponse),
	logout: requestSpec(AGENT_METHODS.logout, zLogoutRequest, emptyObjectResponse),
	prompt: requestSpec(AGENT_METHODS.session_prompt, zPromptRequest)
}, agentNotificationSpecs = { cancel: notificationSpec(AGENT_METHODS.session_cancel, zCancelNotification) }, clientRequestSpecs = {
	requestPermission: requestSpec(CLIENT_METHODS.session_request_permission, zRequestPermissionRequest),
	writeTextFile: requestSpec(CLIENT_METHODS.fs_write_text_file, zWriteTextFileRequest, emptyObjectResponse),
	readTextFile: requestSpec(CLIENT_METHODS.fs_read_text_file, zReadTextFileRequest),
	createTerminal: requestSpec(CLIENT_METHODS.terminal_create, zCreateTerminalRequest),
	terminalOutput: requestSpec(CLIENT_METHODS.terminal_output, zTerminalOutputRequest),
	releaseTerminal: requestSpec(CLIENT_METHODS.terminal_release, zReleaseTerminalRequest, emptyObjectResponse),
	waitForTerminalExit: requestSpec(CLIENT_METHODS.terminal_wait_for_exit, zWaitForTerminalExitRequest),
	killTerminal: requestSpec(CLIENT_METHODS.terminal_kill, zKillTerminalRequest, emptyObjectResponse),
	createElicitation: requestSpec(CLIENT_METHODS.elicitation_create, zCreateElicitationRequest)
}, clientNotificationSpecs = {
	sessionUpdate: notificationSpec(CLIENT_METHODS.session_update, zSessionNotification),
	completeElicitation: notificationSpec(CLIENT_METHODS.elicitation_complete, zCompleteElicitationNotification)
}, agentRequestSpecsByMethod = specsByMethod(agentRequestSpecs);
specsByMethod(agentNotificationSpecs);
const clientRequestSpecsByMethod = specsByMethod(clientRequestSpecs), clientNotificationSpecsByMethod = specsByMethod(clientNotificationSpecs);
function clientRequestContext(params, agent, signal, requestId, method) {
	return {
		method,
		params,
		requestId,
		signal,
		agent
	};
}
function clientNotificationContext(params, agent, signal, method) {
	return {
		method,
		params,
		signal,
		agent
	};
}
var SessionUpdateRouter = class {
	activeSessions = new Map();
	handleMessage(message) {
		if (message.kind !== "notification" || message.method !== CLIENT_METHODS.session_update) return Handled.no(message);
		let notification = zSessionNotification.parse(message.params), update = {
			kind: "session_update",
			notification,
			update: notification.update
		}, activeSessions = this.activeSessions.get(notification.sessionId);
		if (activeSessions && activeSessions.size > 0) for (let session of activeSessions) session.enqueue(update);
		return Handled.no(message);
	}
	attach(response, updates) {
		let sessions = this.activeSessions.get(response.sessionId) ?? new Set();
		return sessions.add(updates), this.activeSessions.set(response.sessionId, sessions), new HandlerRegistration(() => {
			sessions.delete(updates), sessions.size === 0 && this.activeSessions.delete(response.sessionId);
		});
	}
};
const sessionUpdateRouters = new WeakMap();
function sessionUpdateRouter(cx) {
	let router = sessionUpdateRouters.get(cx);
	return router || (router = new SessionUpdateRouter(), sessionUpdateRouters.set(cx, router)), router;
}
function runConnectHandlers(connection, handlers) {
	for (let handler of handlers) {
		let result;
		try {
			result = handler(connection);
		} catch (error) {
			throw connection.close(error), error;
		}
		Promise.resolve(result).catch((error) => {
			connection.close(error);
		});
	}
}
const appBuilder = Symbol("appBuilder"), runAgentConnectHandlers = Symbol("runAgentConnectHandlers"), runClientConnectHandlers = Symbol("runClientConnectHandlers");
function client(options) {
	return new ClientApp(options);
}
var ClientApp = class {
	builder = Connection.builder();
	connectHandlers = [];
	fallbackKinds = new Set();
	constructor(options = {}) {
		options.name && this.builder.name(options.name), this.builder.withHandler({
			handleMessage: (message, cx) => sessionUpdateRouter(cx).handleMessage(message),
			describe: () => "client-session-update-router"
		});
	}
	[appBuilder]() {
		return this.builder;
	}
	[runClientConnectHandlers](connection) {
		runConnectHandlers(connection, this.connectHandlers);
	}
	connect(target) {
		return this.connectConnection(target).connection;
	}
	connectWith(target, op) {
		let { rawConnection, connection } = this.connectConnection(target);
		return rawConnection.runUntil(() => op(connection.agent));
	}
	onConnect(handler) {
		return this.connectHandlers.push(handler), this;
	}
	onRequest(method, handlerOrParams, handler) {
		if (method === "*") {
			if (handler) throw Error("Wildcard handlers receive raw params; omit the parser.");
			if (this.fallbackKinds.has("request")) throw Error("A request fallback is already registered.");
			return this.fallbackKinds.add("request"), this.request({ method }, handlerOrParams);
		}
		if (handler) return this.request({
			method,
			params: handlerOrParams
		}, handler);
		let spec = clientRequestSpecsByMethod[method];
		if (!spec) throw Error(`Unknown ACP request method '${method}'. Pass a params parser for custom methods.`);
		return this.request(spec, handlerOrParams);
	}
	onNotification(method, handlerOrParams, handler) {
		if (method === "*") {
			if (handler) throw Error("Wildcard handlers receive raw params; omit the parser.");
			if (this.fallbackKinds.has("notification")) throw Error("A notification fallback is already registered.");
			return this.fallbackKinds.add("notification"), this.notification({ method }, handlerOrParams);
		}
		if (handler) return this.notification({
			method,
			params: handlerOrParams
		}, handler);
		let spec = clientNotificationSpecsByMethod[method];
		if (!spec) throw Error(`Unknown ACP notification method '${method}'. Pass a params parser for custom methods.`);
		return this.notification(spec, handlerOrParams);
	}
	request(spec, handler) {
		return registerAppRequest(this.builder, spec, (params, cx, signal, requestId, method) => clientRequestContext(params, ClientContext.create(cx, requestId), signal, requestId, method), handler, spec.mapResponse), this;
	}
	notification(spec, handler) {
		return registerAppNotification(this.builder, spec, (params, cx, signal, method) => clientNotificationContext(params, ClientContext.create(cx), signal, method), handler), this;
	}
	connectConnection(target) {
		if (isStream(target)) {
			let state = this.openStreamConnection(target);
			return this[runClientConnectHandlers](state.connection), state;
		}
		let [thisStream, peerStream] = memoryStreamPair(), peerRawConnection = target[appBuilder]().connect(peerStream), peerConnection = agentConnection(peerRawConnection), state = this.openStreamConnection(thisStream);
		state.rawConnection.closed.then(() => peerRawConnection.closeFromPeer()), peerRawConnection.closed.then(() => state.rawConnection.closeFromPeer());
		try {
			target[runAgentConnectHandlers](peerConnection), this[runClientConnectHandlers](state.connection);
		} catch (error) {
			throw peerConnection.close(error), state.connection.close(error), error;
		}
		return state;
	}
	openStreamConnection(stream) {
		let rawConnection = this.builder.connect(stream);
		return {
			rawConnection,
			connection: clientConnection(rawConnection, this.connectHandlers)
		};
	}
}, TerminalHandle = class TerminalHandle {
	id;
	sessionId;
	connection;
	constructor(id, sessionId, conn) {
		this.id = id, this.sessionId = sessionId, this.connection = conn;
	}
	static create(id, sessionId, conn) {
		return new TerminalHandle(id, sessionId, conn);
	}
	currentOutput() {
		return this.connection.sendRequest(CLIENT_METHODS.terminal_output, {
			sessionId: this.sessionId,
			terminalId: this.id
		});
	}
	waitForExit() {
		return this.connection.sendRequest(CLIENT_METHODS.terminal_wait_for_exit, {
			sessionId: this.sessionId,
			terminalId: this.id
		});
	}
	kill() {
		return this.connection.sendRequest(CLIENT_METHODS.terminal_kill, {
			sessionId: this.sessionId,
			terminalId: this.id
		}, emptyObjectResponse);
	}
	release() {
		return this.connection.sendRequest(CLIENT_METHODS.terminal_release, {
			sessionId: this.sessionId,
			terminalId: this.id
		}, emptyObjectResponse);
	}
	async [Symbol.asyncDispose]() {
		await this.release();
	}
};
// node_modules/@agentclientprotocol/sdk/dist/v1/stable/methods.js
const methods = {
	agent: {
		initialize: AGENT_METHODS.initialize,
		authenticate: AGENT_METHODS.authenticate,
		logout: AGENT_METHODS.logout,
		session: {
			new: AGENT_METHODS.session_new,
			load: AGENT_METHODS.session_load,
			list: AGENT_METHODS.session_list,
			delete: AGENT_METHODS.session_delete,
			resume: AGENT_METHODS.session_resume,
			close: AGENT_METHODS.session_close,
			setMode: AGENT_METHODS.session_set_mode,
			setConfigOption: AGENT_METHODS.session_set_config_option,
			prompt: AGENT_METHODS.session_prompt,
			cancel: AGENT_METHODS.session_cancel
		}
	},
	client: {
		session: {
			requestPermission: CLIENT_METHODS.session_request_permission,
			update: CLIENT_METHODS.session_update
		},
		fs: {
			writeTextFile: CLIENT_METHODS.fs_write_text_file,
			readTextFile: CLIENT_METHODS.fs_read_text_file
		},
		terminal: {
			create: CLIENT_METHODS.terminal_create,
			output: CLIENT_METHODS.terminal_output,
			release: CLIENT_METHODS.terminal_release,
			waitForExit: CLIENT_METHODS.terminal_wait_for_exit,
			kill: CLIENT_METHODS.terminal_kill
		},
		elicitation: {
			create: CLIENT_METHODS.elicitation_create,
			complete: CLIENT_METHODS.elicitation_complete
		}
	},
	protocol: { cancelRequest: PROTOCOL_METHODS.cancel_request }
};
// node_modules/@agentclientprotocol/sdk/dist/v1/stable/acp.js
function ndJsonStream(output, input, options) {
	return ndJsonStream$1(output, input, options);
}
// src/kinds/suites/conversation/drivers/acp-updates.ts
const byKind = {
	read: ["read"],
	edit: ["write", "edit"],
	delete: ["delete", "edit"],
	move: ["move", "edit"],
	search: [
		"search",
		"grep",
		"glob",
		"list"
	],
	execute: ["bash", "execute"],
	fetch: ["fetch", "webfetch"]
};
var Updates = class {
	#conversation;
	#calls = new Map();
	constructor(conversation) {
		this.#conversation = conversation;
	}
	take(update) {
		update.sessionUpdate === "agent_message_chunk" && update.content.type === "text" ? update.content.text && this.#conversation.timeline.stream(update.content.text) : (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update") && this.#call(update, update.sessionUpdate === "tool_call" && update.status !== "completed");
	}
	permit({ toolCall, options }) {
		let call = this.#call(toolCall, !0), text = `${toolCall.title ?? call.name} ${JSON.stringify(call.input) ?? pathsOf(call).join(" ")}`, verb = this.#conversation.approve(text.trim(), call) ? "allow" : "reject", option = [`${verb}_once`, `${verb}_always`].flatMap((kind) => options.filter((each) => each.kind === kind))[0];
		return { outcome: option ? {
			outcome: "selected",
			optionId: option.optionId
		} : { outcome: "cancelled" } };
	}
	#call(told, opens) {
		let call = this.#calls.get(told.toolCallId);
		if (!call || opens && call.status !== "pending") {
			let title = told.title ?? told.kind ?? "tool";
			call = this.#conversation.timeline.add(newCall(title, void 0, title.toLowerCase().split(/[\s:(]/, 1))), this.#calls.set(told.toolCallId, call);
		}
		call.name = told.name ?? call.name, told.rawInput && (call.input = typeof told.rawInput == "object" ? {
			...Object(call.input),
			...told.rawInput
		} : told.rawInput), call.aliases = told.kind && byKind[told.kind] || call.aliases, Object.hasOwn(Object(call.input), "subagent_type") && (call.aliases = ["task"]);
		let diffs = told.content?.flatMap((each) => each.type === "diff" ? [each] : []) ?? [];
		return call.locations = [...new Set([...call.locations, ...[...told.locations ?? [], ...diffs].map(({ path }) => path)])], (told.status === "completed" || told.status === "failed") && (call.status = told.status), call;
	}
};
// src/kinds/suites/conversation/drivers/acp-wire.ts
const { update: UPDATE, requestPermission: PERMISSION } = methods.client.session, fieldsOf = (value) => Object(value);
function vet({ readable, writable }, malformed) {
	let sound = (what, fields) => {
		let fault = function(fields) {
			let [name, value] = Object.entries(fields).find(([, each]) => typeof each != "string") ?? [];
			return name && `"${name}" is ${value === void 0 ? "missing" : "not a string"}`;
		}(fields);
		return fault && malformed(`${what}: ${fault}`), !fault;
	}, passes = (message) => {
		let { method, params } = fieldsOf(message), { sessionId, update, toolCall } = fieldsOf(params);
		if (method === PERMISSION && sound(PERMISSION, {
			sessionId,
			toolCallId: fieldsOf(toolCall).toolCallId
		}), method !== UPDATE) return !0;
		let { sessionUpdate: kind, toolCallId, title } = fieldsOf(update);
		return kind === "tool_call" ? sound(kind, {
			sessionId,
			toolCallId,
			title
		}) : kind === "tool_call_update" ? sound(kind, {
			sessionId,
			toolCallId
		}) : kind === "agent_message_chunk";
	}, filter = new TransformStream({ transform(message, controller) {
		passes(message) && controller.enqueue(message);
	} });
	return {
		writable,
		readable: readable.pipeThrough(filter)
	};
}
// src/kinds/suites/conversation/drivers/acp.ts
const { agent: calls, client: callbacks } = methods;
function ending(code, signal) {
	return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}
async function chooseMode(agent, session, wanted) {
	let { sessionId, modes, configOptions } = session, option = configOptions?.find((each) => each.category === "mode"), offered = option?.type === "select" ? option.options.flatMap((each) => "group" in each ? each.options : [each]).map(({ value }) => value) : modes?.availableModes.map(({ id }) => id) ?? [];
	if (!offered.length) return;
	let plain = (name) => name.toLowerCase().split("/").at(-1)?.replace(/[-_ ]/g, ""), mode = offered.find((id) => id === wanted) ?? offered.find((id) => plain(id) === plain(wanted));
	if (!mode) throw Error(`"agent" is ${wanted}, and the session offers only ${offered.join(", ")}`);
	option ? await agent.request(calls.session.setConfigOption, {
		sessionId,
		configId: option.id,
		value: mode
	}) : await agent.request(calls.session.setMode, {
		sessionId,
		modeId: mode
	});
}
var AcpAgent = class {
	#conversation;
	#run;
	#running;
	#sessionId = "";
	#stderr = "";
	#listening = !1;
	#malformed;
	constructor(conversation, run) {
		this.#conversation = conversation, this.#run = run;
	}
	async play({ launch, text }, signal) {
		launch && (await this.finish(signal), await this.close()), signal.throwIfAborted();
		let known = this.#running, running = known ?? this.#start(launch), { agent } = running.connection;
		try {
			if (known || await this.#join(agent), !text) return;
			this.#conversation.watch(), this.#listening = !0;
			let prompt = {
				sessionId: this.#sessionId,
				prompt: [{
					type: "text",
					text
				}]
			}, { stopReason } = await agent.request(calls.session.prompt, prompt);
			if (await setImmediate$1(), this.#malformed) throw this.#malformed;
			let denied = this.#conversation.timeline.calls(this.#conversation.timeline.turn).some((call) => call.approved === !1);
			if (stopReason !== "end_turn" && !denied) throw Error(`the agent stopped the turn with "${stopReason}"`);
		} catch (error) {
			if (error instanceof RequestError) {
				let data = error.data === void 0 ? "" : ` ${JSON.stringify(error.data)}`;
				throw Error(`the agent answered with an error: ${error.message}${data}`);
			}
			if (!running.connection.signal.aborted) throw error;
			let ended = await Promise.race([running.exited, sleep(2e3, signal)]);
			throw Error(`the agent ${ended ?? `broke off (${messageOf(error)})`} before it answered`);
		}
	}
	async finish(signal) {
		if (!this.#running) return;
		let crash = await Promise.race([this.#running.crashed, sleep(250, signal)]);
		if (this.#malformed) throw this.#malformed;
		if (crash) throw Error(`the agent ${crash} after it answered`);
	}
	#start(launch) {
		let program = prepare(this.#conversation, this.#run, launch), child = spawn(program.file, program.args, {
			cwd: this.#conversation.dir,
			env: program.env,
			detached: !0
		});
		child.pid && program.tree.adopt(child.pid), this.#stderr = "", child.stderr.setEncoding("utf8").on("data", (chunk) => {
			this.#stderr = (this.#stderr + chunk).slice(-65536);
		});
		let updates = new Updates(this.#conversation), vetted = vet(ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)), (fault) => {
			this.#listening && (this.#malformed ??= Error(`the agent sent a malformed ${fault}`));
		}), connection = client({ name: "worldgate" }).onRequest(callbacks.session.requestPermission, ({ params }) => updates.permit(params)).onNotification(callbacks.session.update, ({ params }) => {
			this.#listening && params.sessionId === this.#sessionId && updates.take(params.update);
		}).connect(vetted), exited = new Promise((resolve) => {
			child.on("error", (error) => resolve(`could not start (${error.message})`)), child.on("close", (code, signal) => resolve(ending(code, signal)));
		}), crashed = new Promise((resolve) => {
			child.on("exit", (code, signal) => resolve(code === 0 ? void 0 : ending(code, signal)));
		});
		return this.#running = {
			program,
			connection,
			exited,
			crashed
		}, this.#running;
	}
	async #join(agent) {
		let { agentCapabilities: can, protocolVersion } = await agent.request(calls.initialize, {
			protocolVersion: 1,
			clientCapabilities: {}
		});
		if (protocolVersion !== 1) throw Error(`the agent speaks version ${protocolVersion} of ACP, and worldgate speaks 1`);
		let where = {
			cwd: this.#conversation.dir,
			mcpServers: []
		}, again = {
			...where,
			sessionId: this.#sessionId
		};
		if (!this.#sessionId) {
			let session = await agent.request(calls.session.new, where);
			this.#sessionId = session.sessionId, this.#conversation.script.agent && await chooseMode(agent, session, this.#conversation.script.agent);
		} else if (can?.sessionCapabilities?.resume) await agent.request(calls.session.resume, again);
		else if (can?.loadSession) await agent.request(calls.session.load, again);
		else throw Error("the agent can neither resume nor load a session, so it cannot go on after a launch");
		await setImmediate$1();
	}
	file(path) {
		return readWorkFile(this.#conversation.dir, path);
	}
	stderr() {
		return this.#stderr;
	}
	async close() {
		let running = this.#running;
		if (!running) return;
		this.#running = void 0, this.#listening = !1, running.connection.close(), await running.program.tree.stop();
		let last = this.#stderr.split("\n").filter((line) => line.trim());
		for (let line of last.slice(-12)) this.#conversation.timeline.add({
			type: "stderr",
			text: line
		});
	}
};
function create(_x, { run = "" }) {
	return requireShell(), {
		local: !0,
		open: (conversation) => new AcpAgent(conversation, run)
	};
}
export { create };
