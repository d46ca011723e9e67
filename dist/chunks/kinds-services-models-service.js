import { join } from "node:path";
import { a as attempt, n as Halt, s as messageOf } from "./model-errors.js";
import { C as union, _ as object, g as number, x as string } from "./zod-v4-classic-schemas.js";
import { a as formatTokens, p as totalOf } from "./model-measures.js";
import { i as few, r as count } from "./model-words.js";
import { t as readEnvFiles } from "./kinds-eve-env-files.js";
import { createHash } from "node:crypto";
import http, { createServer as createServer$1 } from "node:http";
import https, { Agent } from "node:https";
import { Readable, Transform } from "node:stream";
import http2 from "node:http2";
import { EventEmitter } from "node:events";
import { c as listen, t as LOOPBACK } from "./host-process-ports.js";
import { StringDecoder } from "node:string_decoder";
import { t as MiB } from "./host-input-text.js";
// node_modules/httpxy/dist/index.mjs
const upgradeHeader = /(^|,)\s*upgrade\s*($|,)/i, transferEncodingConnectionToken = /(^|,)\s*transfer-encoding\s*($|,)/i, defaultAgents = {
	http: new http.Agent({
		keepAlive: !0,
		maxSockets: 256,
		maxFreeSockets: 64
	}),
	https: new https.Agent({
		keepAlive: !0,
		maxSockets: 256,
		maxFreeSockets: 64
	})
}, isSSL = /^https|wss/;
function forceConnectionCloseForTransferEncoding(headers) {
	let carriesTransferEncoding = !1;
	for (let key in headers) if (headers[key] !== void 0 && key.toLowerCase() === "transfer-encoding") {
		carriesTransferEncoding = !0;
		break;
	}
	let connection = headers.connection, connectionMarksTransferEncoding = typeof connection == "string" && transferEncodingConnectionToken.test(connection);
	(carriesTransferEncoding || connectionMarksTransferEncoding) && (headers.connection = "close");
}
function drainAfterEarlyResponse(proxyReq, proxyRes, source) {
	if (proxyReq.writableFinished) return;
	let drained = !1, drain = () => {
		drained || (drained = !0, source instanceof Readable && (source.unpipe(proxyReq), source.resume()));
	};
	proxyRes.once("end", () => {
		proxyReq.writableFinished || drain();
	}), proxyRes.once("close", () => {
		proxyReq.writableFinished || (drain(), proxyReq.destroy());
	});
}
const HTTP2_HEADER_BLACKLIST = [
	":method",
	":path",
	":scheme",
	":authority"
];
function setupOutgoing(outgoing, options, req, forward) {
	var __0;
	outgoing.port = options[forward || "target"].port || (isSSL.test(options[forward || "target"].protocol ?? "http") ? 443 : 80);
	for (let e of [
		"host",
		"hostname",
		"socketPath",
		"pfx",
		"key",
		"passphrase",
		"cert",
		"ca",
		"ciphers",
		"secureProtocol"
	]) {
		let value = options[forward || "target"][e];
		value !== void 0 && (outgoing[e] = value);
	}
	if (outgoing.host === void 0 && typeof outgoing.hostname == "string") {
		let bracketedHost = outgoing.hostname.includes(":") && !outgoing.hostname.startsWith("[") ? `[${outgoing.hostname}]` : outgoing.hostname;
		outgoing.host = outgoing.port ? `${bracketedHost}:${outgoing.port}` : bracketedHost;
	}
	if (outgoing.method = options.method || req.method, outgoing.headers = { ...req.headers }, req.headers?.[":authority"] && (outgoing.headers.host = req.headers[":authority"]), options.headers) for (let key of Object.keys(options.headers)) outgoing.headers[key] = options.headers[key];
	if (req.httpVersionMajor > 1) for (let header of HTTP2_HEADER_BLACKLIST) delete outgoing.headers[header];
	if (options.auth && (outgoing.auth = options.auth), options.ca && (outgoing.ca = options.ca), isSSL.test(options[forward || "target"].protocol ?? "http") && (outgoing.rejectUnauthorized = options.secure === void 0 || options.secure), options.agent !== void 0) outgoing.agent = options.agent || !1;
	else if (req.httpVersionMajor > 1 || upgradeHeader.test(req.headers.connection || "")) outgoing.agent = !1;
	else {
		let targetProto = options[forward || "target"].protocol ?? "http";
		outgoing.agent = isSSL.test(targetProto) ? defaultAgents.https : defaultAgents.http;
	}
	outgoing.localAddress = options.localAddress, outgoing.agent || (outgoing.headers = outgoing.headers || {}, typeof outgoing.headers.connection == "string" && upgradeHeader.test(outgoing.headers.connection)) || (outgoing.headers.connection = "close"), outgoing.headers = outgoing.headers || {}, forceConnectionCloseForTransferEncoding(outgoing.headers);
	let target = options[forward || "target"], targetPath = target && options.prependPath !== !1 && target.pathname || "", targetSearch = target instanceof URL && options.prependPath !== !1 && target.search || "", reqUrl = req.url || "", qIdx = reqUrl.indexOf("?"), reqPath = qIdx === -1 ? reqUrl : reqUrl.slice(0, qIdx), reqSearch = qIdx === -1 ? "" : reqUrl.slice(qIdx), normalizedPath = reqPath ? reqPath[0] === "/" ? reqPath : "/" + reqPath : "/", outgoingPath = options.toProxy ? "/" + reqUrl : normalizedPath + reqSearch;
	outgoingPath = options.ignorePath ? "" : outgoingPath;
	let fullPath = joinURL(targetPath, outgoingPath);
	return targetSearch && (fullPath = fullPath.includes("?") ? fullPath.replace("?", targetSearch + "&") : fullPath + targetSearch), outgoing.path = fullPath, options.changeOrigin && (outgoing.headers.host = requiresPort(outgoing.port, options[forward || "target"].protocol) && !((__0 = outgoing.host) && ~__0.indexOf(":")) ? outgoing.host + ":" + outgoing.port : outgoing.host ?? void 0), outgoing;
}
function joinURL(base, path) {
	if (!base || base === "/") return path || "/";
	if (!path || path === "/") return base || "/";
	let baseHasTrailing = base[base.length - 1] === "/", pathHasLeading = path[0] === "/";
	return baseHasTrailing && pathHasLeading ? base + path.slice(1) : !baseHasTrailing && !pathHasLeading ? base + "/" + path : base + path;
}
function setupSocket(socket) {
	return socket.setTimeout(0), socket.setNoDelay(!0), socket.setKeepAlive(!0, 0), socket;
}
function createHttpHeader(line, headers) {
	let head = line;
	for (let [key, value] of Object.entries(headers)) if (value !== void 0) for (let entry of Array.isArray(value) ? value : [value]) head += `\r
${key}: ${entry}`;
	return `${head}\r
\r
`;
}
function getPort(req) {
	let hostHeader = req.headers[":authority"] || req.headers.host, res = hostHeader ? hostHeader.match(/:(\d+)/) : "";
	return res ? res[1] : hasEncryptedConnection(req) ? "443" : "80";
}
function hasEncryptedConnection(req) {
	let socket = req.socket;
	return !!socket && "encrypted" in socket && socket.encrypted;
}
function rewriteCookieProperty(header, config, property) {
	return Array.isArray(header) ? header.map(function(headerElement) {
		return rewriteCookieProperty(headerElement, config, property);
	}) : header.replace(RegExp(String.raw`(;\s*` + property + "=)([^;]+)", "i"), function(match, prefix, previousValue) {
		let newValue;
		if (previousValue in config) newValue = config[previousValue];
		else if ("*" in config) newValue = config["*"];
		else return match;
		return newValue ? prefix + newValue : "";
	});
}
function requiresPort(_port, _protocol) {
	let protocol = _protocol?.split(":")[0], port = +_port;
	if (!port) return !1;
	switch (protocol) {
		case "http":
		case "ws": return port !== 80;
		case "https":
		case "wss": return port !== 443;
		case "ftp": return port !== 21;
		case "gopher": return port !== 70;
		case "file": return !1;
	}
	return port !== 0;
}
function defineProxyMiddleware(m) {
	return m;
}
function defineProxyOutgoingMiddleware(m) {
	return m;
}
const redirectRegex = /^201|30([12378])$/, webOutgoingMiddleware = [
	defineProxyOutgoingMiddleware((req, res, proxyRes) => {
		(req.httpVersion === "1.0" || req.httpVersionMajor >= 2 || proxyRes.statusCode === 204 || proxyRes.statusCode === 304) && delete proxyRes.headers["transfer-encoding"];
	}),
	defineProxyOutgoingMiddleware((req, res, proxyRes) => {
		req.httpVersion === "1.0" ? proxyRes.headers.connection = req.headers.connection || "close" : req.httpVersionMajor < 2 && !proxyRes.headers.connection ? proxyRes.headers.connection = req.headers.connection || "keep-alive" : req.httpVersionMajor >= 2 && delete proxyRes.headers.connection;
	}),
	defineProxyOutgoingMiddleware((req, res, proxyRes, options) => {
		if ((options.hostRewrite || options.autoRewrite || options.protocolRewrite) && proxyRes.headers.location && redirectRegex.test(String(proxyRes.statusCode))) {
			let target = _toURL(options.target), keepProtocolRelative = proxyRes.headers.location.startsWith("//") && !options.protocolRewrite, u = new URL(proxyRes.headers.location, target);
			if (target.host !== u.host) return;
			options.hostRewrite ? u.host = options.hostRewrite : options.autoRewrite && (req.headers[":authority"] ? u.host = req.headers[":authority"] : req.headers.host && (u.host = req.headers.host)), options.protocolRewrite && (u.protocol = options.protocolRewrite), proxyRes.headers.location = keepProtocolRelative ? u.href.slice(u.protocol.length) : u.href;
		}
	}),
	defineProxyOutgoingMiddleware((req, res, proxyRes, options) => {
		let rewriteCookieDomainConfig = typeof options.cookieDomainRewrite == "string" ? { "*": options.cookieDomainRewrite } : options.cookieDomainRewrite, rewriteCookiePathConfig = typeof options.cookiePathRewrite == "string" ? { "*": options.cookiePathRewrite } : options.cookiePathRewrite, preserveHeaderKeyCase = options.preserveHeaderKeyCase, rawHeaderKeyMap, setHeader = function(key, header) {
			if (header !== void 0 && String(key).trim()) {
				rewriteCookieDomainConfig && key.toLowerCase() === "set-cookie" && (header = rewriteCookieProperty(header, rewriteCookieDomainConfig, "domain")), rewriteCookiePathConfig && key.toLowerCase() === "set-cookie" && (header = rewriteCookieProperty(header, rewriteCookiePathConfig, "path"));
				try {
					res.setHeader(String(key).trim(), header);
				} catch {}
			}
		};
		if (preserveHeaderKeyCase && proxyRes.rawHeaders !== void 0) {
			rawHeaderKeyMap = {};
			for (let i = 0; i < proxyRes.rawHeaders.length; i += 2) {
				let key = proxyRes.rawHeaders[i];
				rawHeaderKeyMap[key.toLowerCase()] = key;
			}
		}
		for (let key of Object.keys(proxyRes.headers)) {
			let header = proxyRes.headers[key];
			preserveHeaderKeyCase && rawHeaderKeyMap && (key = rawHeaderKeyMap[key] || key), setHeader(key, header);
		}
	}),
	defineProxyOutgoingMiddleware((req, res, proxyRes) => {
		res.statusCode = proxyRes.statusCode, proxyRes.statusMessage && req.httpVersionMajor < 2 && (res.statusMessage = proxyRes.statusMessage);
	})
];
function _toURL(target) {
	if (target instanceof URL) return target;
	if (typeof target == "string") return new URL(target);
	let protocol = target.protocol || "http:", host = target.host || target.hostname || "localhost", port = target.port;
	return new URL(`${protocol}//${host}${port ? ":" + port : ""}`);
}
const nativeAgents = {
	http,
	https
}, redirectStatuses = new Set([
	301,
	302,
	303,
	307,
	308
]), webIncomingMiddleware = [
	defineProxyMiddleware((req) => {
		req.method !== "DELETE" && req.method !== "OPTIONS" || req.headers["content-length"] || req.headers["transfer-encoding"] || (req.headers["content-length"] = "0");
	}),
	defineProxyMiddleware((req, res, options) => {
		options.timeout && req.socket.setTimeout(options.timeout, () => {
			req.socket.destroy();
		});
	}),
	defineProxyMiddleware((req, res, options) => {
		if (!options.xfwd) return;
		let encrypted = req.isSpdy || hasEncryptedConnection(req), values = {
			for: req.connection.remoteAddress || req.socket.remoteAddress,
			port: getPort(req),
			proto: encrypted ? "https" : "http"
		};
		for (let header of [
			"for",
			"port",
			"proto"
		]) {
			let key = "x-forwarded-" + header;
			!req.headers[key] && values[header] !== void 0 && (req.headers[key] = values[header]);
		}
		req.headers["x-forwarded-host"] = req.headers["x-forwarded-host"] || req.headers[":authority"] || req.headers.host || "";
	}),
	defineProxyMiddleware((req, res, options, server, head, callback) => {
		server.emit("start", req, res, options.target || options.forward);
		let http = nativeAgents.http, https = nativeAgents.https, maxRedirects = typeof options.followRedirects == "number" ? options.followRedirects : options.followRedirects ? 5 : 0;
		if (options.forward) {
			let forwardReq = (isSSL.test(options.forward.protocol || "http") ? https : http).request(setupOutgoing(options.ssl || {}, options, req, "forward")), forwardError = createErrorHandler(forwardReq, options.forward);
			if (req.on("error", forwardError), forwardReq.on("error", forwardError), (options.buffer || req).pipe(forwardReq), !options.target) {
				res.end();
				return;
			}
		}
		let proxyReq = (isSSL.test(options.target.protocol || "http") ? https : http).request(setupOutgoing(options.ssl || {}, options, req));
		proxyReq.on("socket", (_socket) => {
			server && !proxyReq.getHeader("expect") && server.emit("proxyReq", proxyReq, req, res, options);
		}), options.proxyTimeout && proxyReq.setTimeout(options.proxyTimeout, function() {
			proxyReq.destroy();
		}), res.on("close", function() {
			res.writableFinished || proxyReq.destroy();
		});
		let proxyError = createErrorHandler(proxyReq, options.target);
		req.on("error", proxyError), proxyReq.on("error", proxyError);
		function createErrorHandler(proxyReq, url) {
			return function(err) {
				if (!req.socket?.writable && err.code === "ECONNRESET") return server.emit("econnreset", err, req, res, url), proxyReq.destroy();
				callback ? callback(err, req, res, url) : server.emit("error", err, req, res, url);
			};
		}
		let bodyBuffer;
		proxyReq.once("socket", () => {
			let source = options.buffer || req;
			if (maxRedirects > 0) {
				let chunks = [];
				source.on("data", (chunk) => {
					chunks.push(typeof chunk == "string" ? Buffer.from(chunk) : chunk), proxyReq.write(chunk);
				}), source.on("end", () => {
					bodyBuffer = Buffer.concat(chunks), proxyReq.end();
				}), source.on("error", (err) => {
					proxyReq.destroy(err);
				});
			} else source.pipe(proxyReq);
		});
		function handleResponse(proxyRes, redirectCount, currentUrl) {
			let statusCode = proxyRes.statusCode;
			if (maxRedirects > 0 && redirectStatuses.has(statusCode) && redirectCount < maxRedirects && proxyRes.headers.location) {
				proxyRes.resume();
				let location = new URL(proxyRes.headers.location, currentUrl), preserveMethod = statusCode === 307 || statusCode === 308, redirectMethod = preserveMethod && req.method || "GET", isHTTPS = isSSL.test(location.protocol), agent = isHTTPS ? https : http, redirectHeaders = { ...req.headers };
				options.headers && Object.assign(redirectHeaders, options.headers), redirectHeaders.host = location.host, location.host !== currentUrl.host && (delete redirectHeaders.authorization, delete redirectHeaders.cookie), preserveMethod || (delete redirectHeaders["content-length"], delete redirectHeaders["content-type"], delete redirectHeaders["transfer-encoding"]), forceConnectionCloseForTransferEncoding(redirectHeaders);
				let redirectOpts = {
					hostname: location.hostname,
					port: location.port || (isHTTPS ? 443 : 80),
					path: location.pathname + location.search,
					method: redirectMethod,
					headers: redirectHeaders,
					agent: options.agent || !1
				};
				isHTTPS && (redirectOpts.rejectUnauthorized = options.secure === void 0 || options.secure);
				let redirectReq = agent.request(redirectOpts);
				server && !redirectReq.getHeader("expect") && server.emit("proxyReq", redirectReq, req, res, options), options.proxyTimeout && redirectReq.setTimeout(options.proxyTimeout, () => {
					redirectReq.destroy();
				});
				let redirectError = createErrorHandler(redirectReq, location);
				redirectReq.on("error", redirectError), redirectReq.on("response", (nextRes) => {
					handleResponse(nextRes, redirectCount + 1, location);
				}), preserveMethod && bodyBuffer && bodyBuffer.length > 0 ? redirectReq.end(bodyBuffer) : redirectReq.end();
			} else {
				if (server && server.emit("proxyRes", proxyRes, req, res), !res.headersSent && !options.selfHandleResponse) {
					for (let pass of webOutgoingMiddleware) if (pass(req, res, proxyRes, options)) break;
				}
				res.finished ? server && server.emit("end", req, res, proxyRes) : (res.on("close", function() {
					proxyRes.destroy();
				}), proxyRes.on("close", function() {
					!proxyRes.complete && !res.destroyed && res.destroy();
				}), proxyRes.on("error", function(err) {
					res.destroyed || res.destroy(err), server.listenerCount("error") > 0 && server.emit("error", err, req, res, currentUrl);
				}), proxyRes.on("end", function() {
					server && server.emit("end", req, res, proxyRes);
				}), options.selfHandleResponse || proxyRes.pipe(res));
			}
		}
		proxyReq.on("response", function(proxyRes) {
			maxRedirects === 0 && drainAfterEarlyResponse(proxyReq, proxyRes, options.buffer || req), handleResponse(proxyRes, 0, options.target);
		});
	})
];
function setUpgradeTimeout(proxyReq, socket, timeout, onError) {
	if (!timeout || timeout <= 0 || !Number.isFinite(timeout)) return;
	let timer = setTimeout(() => {
		fail(Object.assign(Error("Upstream WebSocket upgrade timed out"), {
			code: "ERR_UPSTREAM_UPGRADE_TIMEOUT",
			statusCode: 504
		}));
	}, Math.min(timeout, 0x7fffffff));
	timer.unref(), proxyReq.once("response", clear), proxyReq.once("upgrade", clear), proxyReq.once("error", clear), proxyReq.once("close", clear), socket.prependOnceListener("error", fail), socket.prependOnceListener("close", onSocketClose), socket.destroyed && onSocketClose();
	function clear() {
		clearTimeout(timer), proxyReq.removeListener("response", clear), proxyReq.removeListener("upgrade", clear), proxyReq.removeListener("error", clear), proxyReq.removeListener("close", clear), socket.removeListener("error", fail), socket.removeListener("close", onSocketClose);
	}
	function onSocketClose() {
		fail(socket.errored || Object.assign(Error("socket hang up"), { code: "ECONNRESET" }));
	}
	function fail(error) {
		clear();
		try {
			onError(error);
		} finally {
			proxyReq.destroy(error), socket.destroy();
		}
	}
}
const hopByHopHeaders = [
	"connection",
	"proxy-connection",
	"keep-alive",
	"te",
	"trailer",
	"upgrade",
	"proxy-authenticate",
	"proxy-authorization",
	"transfer-encoding"
];
function pipeNonUpgradeResponse(response, socket, onError) {
	let headers = { ...response.headers }, hopHeaders = new Set(hopByHopHeaders);
	for (let name of ["connection", "proxy-connection"]) for (let token of String(headers[name] || "").split(",")) hopHeaders.add(token.trim().toLowerCase());
	for (let name of hopHeaders) delete headers[name];
	headers.connection = "close";
	let status = response.statusCode || 502, bodyless = status === 204 || status === 205 || status === 304, transferEncoding = response.headers["transfer-encoding"];
	status === 205 ? headers["content-length"] = "0" : status === 204 ? delete headers["content-length"] : transferEncoding && !bodyless ? (headers["transfer-encoding"] = transferEncoding, delete headers["content-length"]) : response.headers["content-length"] !== void 0 && (headers["content-length"] = response.headers["content-length"]);
	let encoder = !bodyless && /(?:^|,)\s*chunked\s*$/i.test(transferEncoding || "") ? new Transform({
		transform(chunk, _encoding, callback) {
			callback(null, chunk.length === 0 ? void 0 : Buffer.concat([
				Buffer.from(`${chunk.length.toString(16)}\r
`),
				chunk,
				Buffer.from("\r\n")
			]));
		},
		flush(callback) {
			callback(null, Buffer.from("0\r\n\r\n"));
		}
	}) : void 0, closed = !1, onClose = () => {
		closed = !0, response.destroy(), encoder?.destroy();
	}, onResponseError = (error) => {
		closed || (onClose(), socket.destroy(), onError(error));
	};
	socket.once("close", onClose), response.once("error", onResponseError), encoder?.once("error", onResponseError), socket.write(createHttpHeader(`HTTP/${response.httpVersion} ${status} ${response.statusMessage}`, headers), "latin1"), status === 205 ? (onClose(), socket.end()) : encoder ? response.pipe(encoder).pipe(socket) : response.pipe(socket);
}
const websocketIncomingMiddleware = [
	defineProxyMiddleware((req, socket) => {
		if (req.method !== "GET" || !req.headers.upgrade || req.headers.upgrade.toLowerCase() !== "websocket") return socket.destroy(), !0;
	}),
	defineProxyMiddleware((req, socket, options) => {
		if (!options.xfwd) return;
		let values = {
			for: req.connection.remoteAddress || req.socket.remoteAddress,
			port: getPort(req),
			proto: hasEncryptedConnection(req) ? "wss" : "ws"
		};
		for (let header of [
			"for",
			"port",
			"proto"
		]) {
			let key = "x-forwarded-" + header;
			!req.headers[key] && values[header] !== void 0 && (req.headers[key] = values[header]);
		}
	}),
	defineProxyMiddleware((req, socket, options, server, head, callback) => {
		let upgradeFailed = !1;
		setupSocket(socket), head && head.length > 0 && socket.unshift(head), socket.on("error", onSocketError);
		let proxyReq = (isSSL.test(options.target.protocol || "http") ? https : http).request(setupOutgoing(options.ssl || {}, options, req));
		server && server.emit("proxyReqWs", proxyReq, req, socket, options, head), proxyReq.on("error", onOutgoingError), proxyReq.on("response", function(res) {
			res.upgrade || (!socket.destroyed && socket.writable ? pipeNonUpgradeResponse(res, socket, onOutgoingError) : res.resume());
		}), proxyReq.on("upgrade", function(proxyRes, proxySocket, proxyHead) {
			proxySocket.on("error", onOutgoingError), proxySocket.on("end", function() {
				server.emit("close", proxyRes, proxySocket, proxyHead);
			}), socket.removeListener("error", onSocketError), socket.on("error", function() {
				proxySocket.end();
			}), setupSocket(proxySocket), proxyHead && proxyHead.length > 0 && proxySocket.unshift(proxyHead), socket.write(createHttpHeader("HTTP/1.1 101 Switching Protocols", proxyRes.headers)), proxySocket.pipe(socket).pipe(proxySocket), server.emit("open", proxySocket), server.emit("proxySocket", proxySocket);
		}), setUpgradeTimeout(proxyReq, socket, options.upgradeTimeout, (error) => {
			upgradeFailed = !0, reportError(error);
		}), proxyReq.end();
		function onSocketError(err) {
			upgradeFailed || reportError(err), proxyReq.destroy();
		}
		function onOutgoingError(err) {
			upgradeFailed || reportError(err), socket.end();
		}
		function reportError(err) {
			callback ? callback(err, req, socket) : server.emit("error", err, req, socket);
		}
	})
];
var ProxyServer = class extends EventEmitter {
	_server;
	_webPasses = [...webIncomingMiddleware];
	_wsPasses = [...websocketIncomingMiddleware];
	options;
	web;
	ws;
	constructor(options = {}) {
		super(), this.options = options || {}, this.options.prependPath = options.prependPath !== !1, this.web = _createProxyFn("web", this), this.ws = _createProxyFn("ws", this);
	}
	listen(port, hostname, listeningListener) {
		let closure = (req, res) => this.web(req, res);
		if (this.options.http2) {
			if (!this.options.ssl) throw Error("HTTP/2 requires ssl option");
			this._server = http2.createSecureServer({
				...this.options.ssl,
				allowHTTP1: !0
			}, closure);
		} else this._server = this.options.ssl ? https.createServer(this.options.ssl, closure) : http.createServer(closure);
		return this.options.ws && this._server.on("upgrade", (req, socket, head) => {
			this.ws(req, socket, this.options, head).catch(() => {});
		}), this._server.listen(port, hostname, listeningListener), this;
	}
	close(callback) {
		this._server && this._server.close((...args) => {
			this._server = void 0, callback && Reflect.apply(callback, void 0, args);
		});
	}
	before(type, passName, pass) {
		if (type !== "ws" && type !== "web") throw Error("type must be `web` or `ws`");
		let passes = this._getPasses(type), i = !1;
		for (let [idx, v] of passes.entries()) v.name === passName && (i = idx);
		if (i === !1) throw Error("No such pass");
		passes.splice(i, 0, pass);
	}
	after(type, passName, pass) {
		if (type !== "ws" && type !== "web") throw Error("type must be `web` or `ws`");
		let passes = this._getPasses(type), i = !1;
		for (let [idx, v] of passes.entries()) v.name === passName && (i = idx);
		if (i === !1) throw Error("No such pass");
		passes.splice(i++, 0, pass);
	}
	_getPasses(type) {
		return type === "ws" ? this._wsPasses : this._webPasses;
	}
};
function createProxyServer(options = {}) {
	return new ProxyServer(options);
}
function _createProxyFn(type, server) {
	return function(req, res, opts, head) {
		let requestOptions = {
			...opts,
			...server.options
		};
		for (let key of ["target", "forward"]) typeof requestOptions[key] == "string" && (requestOptions[key] = new URL(requestOptions[key]));
		if (!requestOptions.target && !requestOptions.forward) return this.emit("error", Error("Must provide a proper URL as target")), Promise.resolve();
		let _resolve, _reject, callbackPromise = new Promise((resolve, reject) => {
			_resolve = resolve, _reject = reject;
		});
		res.on("close", () => {
			_resolve();
		}), res.on("error", (error) => {
			type === "ws" && server.listenerCount("error") > 0 || _reject(error);
		});
		for (let pass of server._getPasses(type)) {
			let stop;
			try {
				stop = pass(req, res, requestOptions, server, head, (error, _req, _res, url) => {
					server.listenerCount("error") > 0 ? (server.emit("error", error, req, res, url), _resolve()) : _reject(error);
				});
			} catch (error) {
				server.listenerCount("error") > 0 ? (server.emit("error", error, req, res, requestOptions.target || requestOptions.forward), _resolve()) : _reject(error);
				break;
			}
			if (stop) {
				_resolve();
				break;
			}
		}
		return callbackPromise;
	};
}
// node_modules/eventsource-parser/dist/errors.js
var ParseError = class extends Error {
	constructor(message, options) {
		super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
	}
};
function createParser(config) {
	if (typeof config == "function") throw TypeError("`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?");
	let { maxBufferSize, onComment, onError, onEvent, onId, onRetry } = config, pendingFragments = [], pendingFragmentsLength = 0, bomPrefix = "", id, data, eventType, terminated = !1, skippingLine = !1, skipNextLineFeed = !1;
	function resumeAfterSkip(chunk) {
		if (chunk.length === 0) return chunk;
		if (skipNextLineFeed) return skipNextLineFeed = !1, chunk.charCodeAt(0) === 10 ? chunk.slice(1) : chunk;
		let crIndex = chunk.indexOf("\r"), lfIndex = chunk.indexOf("\n"), lineEnd = crIndex === -1 ? lfIndex : lfIndex === -1 || crIndex < lfIndex ? crIndex : lfIndex;
		return lineEnd === -1 ? "" : lineEnd === chunk.length - 1 && chunk.charCodeAt(lineEnd) === 13 ? (skippingLine = !1, skipNextLineFeed = !0, "") : (skippingLine = !1, chunk.slice(lineEnd + (chunk.charCodeAt(lineEnd) === 13 && chunk.charCodeAt(lineEnd + 1) === 10 ? 2 : 1)));
	}
	function storeTrailing(trailing) {
		if (trailing) {
			if (trailing.charCodeAt(trailing.length - 1) === 13) {
				if (parseLine(trailing, 0, trailing.length - 1), checkForBufferOverflow()) return;
				skipNextLineFeed = !0;
			} else shouldBufferTrailing(trailing) ? (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length) : skippingLine = !0;
		}
	}
	function shouldBufferTrailing(trailing) {
		let firstCharCode = trailing.charCodeAt(0);
		return firstCharCode === 58 && !!onComment || firstCharCode === 100 && isPotentialField(trailing, "data") || firstCharCode === 101 && isPotentialField(trailing, "event") || firstCharCode === 105 && isPotentialField(trailing, "id") || firstCharCode === 114 && isPotentialField(trailing, "retry");
	}
	function checkForBufferOverflow() {
		return terminated ? !0 : maxBufferSize === void 0 || pendingFragmentsLength + (data ? data.length - 1 : 0) <= maxBufferSize ? !1 : (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = void 0, eventType = void 0, skippingLine = !1, skipNextLineFeed = !1, onError?.(new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, { type: "max-buffer-size-exceeded" })), !0);
	}
	function processLines(chunk) {
		let searchIndex = 0;
		if (chunk.indexOf("\r") === -1) {
			let lfIndex = chunk.indexOf("\n", searchIndex);
			for (; lfIndex !== -1;) {
				if (searchIndex === lfIndex) {
					dispatchEvent(), searchIndex = lfIndex + 1, lfIndex = chunk.indexOf("\n", searchIndex);
					continue;
				}
				let firstCharCode = chunk.charCodeAt(searchIndex);
				if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
					let valueStart = chunk.charCodeAt(searchIndex + 5) === 32 ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
					if (data === void 0 && chunk.charCodeAt(lfIndex + 1) === 10) {
						dispatchEvent(value), searchIndex = lfIndex + 2, lfIndex = chunk.indexOf("\n", searchIndex);
						continue;
					}
					appendData(value);
				} else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(chunk.charCodeAt(searchIndex + 6) === 32 ? searchIndex + 7 : searchIndex + 6, lfIndex) || void 0 : parseLine(chunk, searchIndex, lfIndex);
				if (checkForBufferOverflow()) return "";
				searchIndex = lfIndex + 1, lfIndex = chunk.indexOf("\n", searchIndex);
			}
			return chunk.slice(searchIndex);
		}
		let crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf("\n", searchIndex);
		for (; searchIndex < chunk.length;) {
			let lineEnd = -1;
			if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex === -1 ? lfIndex !== -1 && (lineEnd = lfIndex) : lineEnd = crIndex === chunk.length - 1 ? -1 : crIndex, lineEnd === -1) break;
			if (parseLine(chunk, searchIndex, lineEnd), checkForBufferOverflow()) return "";
			searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === 13 && chunk.charCodeAt(searchIndex) === 10 && searchIndex++, crIndex !== -1 && crIndex < searchIndex && (crIndex = chunk.indexOf("\r", searchIndex)), lfIndex !== -1 && lfIndex < searchIndex && (lfIndex = chunk.indexOf("\n", searchIndex));
		}
		return chunk.slice(searchIndex);
	}
	function parseLine(chunk, start, end) {
		if (start === end) {
			dispatchEvent();
			return;
		}
		let firstCharCode = chunk.charCodeAt(start);
		if (isDataPrefix(chunk, start, firstCharCode)) {
			let valueStart = chunk.charCodeAt(start + 5) === 32 ? start + 6 : start + 5;
			appendData(chunk.slice(valueStart, end));
			return;
		}
		if (isEventPrefix(chunk, start, firstCharCode)) {
			eventType = chunk.slice(chunk.charCodeAt(start + 6) === 32 ? start + 7 : start + 6, end) || void 0;
			return;
		}
		if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
			let value = chunk.slice(chunk.charCodeAt(start + 3) === 32 ? start + 4 : start + 3, end);
			value.includes("\0") || (id = value);
			return;
		}
		if (firstCharCode === 58) {
			if (onComment) {
				let line = chunk.slice(start, end);
				onComment(line.slice(chunk.charCodeAt(start + 1) === 32 ? 2 : 1));
			}
			return;
		}
		let line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
		if (fieldSeparatorIndex === -1) {
			processField(line, "", line);
			return;
		}
		let field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === 32 ? 2 : 1;
		processField(field, line.slice(fieldSeparatorIndex + offset), line);
	}
	function appendData(value) {
		if (maxBufferSize === void 0) {
			data = data === void 0 ? value : data + "\n" + value;
			return;
		}
		let prefix = data ?? "";
		data = prefix + (prefix.length + value.length <= maxBufferSize ? [value, "\n"].join("") : value + "\n");
	}
	function processField(field, value, line) {
		switch (field) {
			case "event":
				eventType = value || void 0;
				break;
			case "data":
				appendData(value);
				break;
			case "id":
				value.includes("\0") || (id = value);
				break;
			case "retry":
				/^\d+$/.test(value) ? onRetry?.(parseInt(value, 10)) : onError?.(new ParseError(`Invalid \`retry\` value: "${value}"`, {
					type: "invalid-retry",
					value,
					line
				}));
				break;
			default: onError?.(new ParseError(`Unknown field "${field.length > 20 ? `${field.slice(0, 20)}…` : field}"`, {
				type: "unknown-field",
				field,
				value,
				line
			}));
		}
	}
	function dispatchEvent(payload = maxBufferSize === void 0 || data === void 0 ? data : data.slice(0, -1)) {
		let eventId = id, event = eventType;
		id = void 0, data = void 0, eventType = void 0, eventId !== void 0 && onId?.(eventId), payload !== void 0 && onEvent?.({
			id: eventId,
			event,
			data: payload
		});
	}
	return {
		feed: function(chunk) {
			if (terminated) throw Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing.");
			if (bomPrefix !== void 0) {
				if ((chunk = bomPrefix + chunk) === "" || chunk === "ï" || chunk === "ï»") {
					bomPrefix = chunk;
					return;
				}
				bomPrefix = void 0, chunk = chunk.replace(/^(?:\uFEFF|\xEF\xBB\xBF)/, "");
			}
			if ((skippingLine || skipNextLineFeed) && !(chunk = resumeAfterSkip(chunk))) return;
			if (!pendingFragments.length) {
				let trailing = processLines(chunk);
				trailing !== "" && storeTrailing(trailing), checkForBufferOverflow();
				return;
			}
			if (chunk.indexOf("\n") === -1 && chunk.indexOf("\r") === -1) {
				if (pendingFragmentsLength < 6 && !shouldBufferTrailing(pendingFragments.join("") + chunk.slice(0, 6 - pendingFragmentsLength))) {
					pendingFragments.length = 0, pendingFragmentsLength = 0, skippingLine = !0;
					return;
				}
				pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkForBufferOverflow();
				return;
			}
			pendingFragments.push(chunk);
			let input = pendingFragments.join("");
			pendingFragments.length = 0, pendingFragmentsLength = 0, storeTrailing(processLines(input)), checkForBufferOverflow();
		},
		reset: function(options = {}) {
			if (options.consume && pendingFragments.length > 0) {
				let incompleteLine = pendingFragments.join("");
				parseLine(incompleteLine, 0, incompleteLine.length);
			}
			bomPrefix = "", id = void 0, data = void 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1, skippingLine = !1, skipNextLineFeed = !1;
		}
	};
}
function isDataPrefix(chunk, i, firstCharCode) {
	return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
	return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}
function isPotentialField(line, field) {
	let i = 1;
	for (; i < line.length && i < field.length;) {
		if (line.charCodeAt(i) !== field.charCodeAt(i)) return !1;
		i++;
	}
	return line.length <= field.length || line.charCodeAt(field.length) === 58;
}
// src/kinds/services/models/reply.ts
const LONGEST = 64 * MiB, maybe = (schema) => schema.optional().catch(void 0), [amount, word] = [maybe(number().min(0)), maybe(string())], usage = object({
	total_tokens: amount,
	prompt_tokens: amount,
	completion_tokens: amount,
	input_tokens: amount,
	output_tokens: amount,
	cache_creation_input_tokens: amount,
	cache_read_input_tokens: amount
}), error = object({
	type: word,
	code: maybe(union([string(), number()]))
}), body = object({
	model: word,
	usage: maybe(usage),
	error: maybe(error)
}), message = object({
	...body.shape,
	...error.shape,
	message: maybe(body),
	response: maybe(body)
}), STATUSES = new Map([
	["rate_limit_error", 429],
	["rate_limit_exceeded", 429],
	["insufficient_quota", 429],
	["api_error", 500],
	["server_error", 500],
	["server_is_overloaded", 503],
	["service_unavailable_error", 503],
	["timeout_error", 504],
	["overloaded_error", 529]
]);
function statusOf({ type = "", code = "" }) {
	return /^[45]\d\d$/.test(`${code}`) ? Number(code) : STATUSES.get(`${code}`) ?? STATUSES.get(type) ?? 400;
}
var Reply = class {
	model;
	errorStatus;
	#usage = {};
	#decoder = new StringDecoder();
	#events = createParser({ onEvent: ({ data }) => this.#read(data) });
	#type;
	#json = "";
	constructor(contentType = "") {
		this.#type = contentType.toLowerCase();
	}
	write(chunk) {
		this.#type.includes("event-stream") ? this.#events.feed(this.#decoder.write(chunk)) : this.#type.includes("json") && this.#json.length < LONGEST && (this.#json += this.#decoder.write(chunk));
	}
	end() {
		this.#json && this.#read(this.#json);
	}
	get tokens() {
		let { total_tokens, prompt_tokens, completion_tokens, input_tokens, output_tokens, ...cached } = this.#usage, [input, output] = [input_tokens ?? prompt_tokens, output_tokens ?? completion_tokens];
		return total_tokens ?? totalOf([
			input,
			output,
			...Object.values(cached)
		]);
	}
	#read(text) {
		let outer = attempt(() => message.parse(JSON.parse(text)));
		if (!outer) return;
		let { model, usage, error } = outer.response ?? outer.message ?? outer;
		this.model = model || this.model;
		for (let [name, value] of Object.entries(usage ?? {})) value !== void 0 && Object.assign(this.#usage, { [name]: value });
		(error || outer.type === "error") && (this.errorStatus = statusOf(error ?? outer));
	}
};
function retryAfter(headers) {
	let { "retry-after-ms": exact, "retry-after": secondsOrDate } = headers;
	return [
		Number(exact),
		Number(secondsOrDate) * 1e3,
		Math.max(0, Date.parse(secondsOrDate ?? "") - Date.now())
	].find((wait) => Number.isFinite(wait) && wait >= 0);
}
function answer(response, status, message) {
	let type = status < 500 ? "invalid_request_error" : "api_error";
	response.writeHead(status, { "content-type": "application/json" }), response.end(JSON.stringify({
		type: "error",
		error: {
			type,
			message: `worldgate: ${message}`
		}
	}));
}
async function startModelsProxy(scope, heard) {
	let origins = [], agent = new Agent({
		keepAlive: !0,
		proxyEnv: scope.host
	});
	scope.defer(() => agent.destroy());
	let forwarder = createProxyServer({ changeOrigin: !0 }), readers = new WeakMap();
	forwarder.on("proxyRes", (incoming, request) => readers.get(request)?.(incoming));
	let route = (request) => {
		let [, index, path = ""] = /^\/(\d+)(\/.*)$/s.exec(request.url ?? "") ?? [], target = origins[Number(index)];
		if (target) return request.url = function(origin, path) {
			return origin === "https://api.anthropic.com" && !path.startsWith("/v1/") ? `/v1${path}` : path;
		}(target, path), {
			target,
			agent: target.startsWith("https:") ? agent : void 0,
			headers: { "accept-encoding": "identity" }
		};
	}, watch = (request, response) => {
		let hash = createHash("sha256"), seen, told = !1, tell = (answered) => {
			if (told) return;
			told = !0;
			let { incoming, reply } = seen ?? {};
			reply?.end();
			let sent = answered && incoming?.statusCode || 0;
			heard({
				kind: "model-call",
				request: hash.copy().digest("base64url"),
				model: reply?.model,
				status: sent === 200 ? reply?.errorStatus ?? sent : sent,
				tokens: reply?.tokens,
				retryAfter: incoming && retryAfter(incoming.headers)
			});
		};
		return readers.set(request, (incoming) => {
			let reply = new Reply(incoming.headers["content-type"]);
			seen = {
				incoming,
				reply
			}, incoming.on("data", (chunk) => reply.write(chunk)), incoming.once("close", () => tell(incoming.complete)).once("end", () => tell(!0)), setImmediate(() => response.writableEnded || response.destroyed || response.flushHeaders());
		}), response.once("close", () => tell(seen !== void 0 && !seen.incoming.errored)), request.pipe(new Transform({ transform: (chunk, _, next) => next(null, hash.update(chunk) && chunk) }));
	}, server = createServer$1({
		requestTimeout: 0,
		keepAliveTimeout: 6e5
	}, (request, response) => {
		let options = route(request);
		if (!options) return answer(response, 404, "this path stands for no provider. Use the whole of the base URL.");
		if (proxy.refusal) return answer(response, 400, proxy.refusal);
		let buffer = request.method === "POST" ? watch(request, response) : void 0;
		forwarder.web(request, response, {
			...options,
			buffer
		}).catch((error) => {
			response.headersSent ? response.destroy() : answer(response, 502, `${options.target} did not answer: ${messageOf(error)}`);
		});
	});
	server.on("upgrade", (request, socket, head) => {
		socket.on("error", () => socket.destroy());
		let options = route(request);
		!options || proxy.refusal ? socket.destroy() : forwarder.ws(request, socket, options, head).catch(() => socket.destroy());
	});
	let url = `http://${LOOPBACK}:${await listen(scope, server)}`, proxy = {
		refusal: void 0,
		before(provider) {
			let { origin, pathname, search } = new URL(provider);
			return origin === url ? provider : (origins.includes(origin) || origins.push(origin), `${url}/${origins.indexOf(origin)}${pathname.replace(/\/$/, "")}${search}`);
		}
	};
	return proxy;
}
// src/kinds/services/models/service.ts
const PROVIDERS = {
	OPENAI_BASE_URL: "https://api.openai.com/v1",
	ANTHROPIC_BASE_URL: "https://api.anthropic.com"
}, isAddress = (value) => URL.canParse(value) && /^https?:$/.test(new URL(value).protocol);
function addressesIn(ctx) {
	let files = readEnvFiles(join(ctx.checkout, ctx.fixture.dir)), entries = Object.entries(PROVIDERS).map(([name, usual]) => {
		let address = (ctx.env[name] || files.get(name)?.value || usual).trim();
		if (isAddress(address)) return [name, address];
		throw new Halt("broken", `${name} is no http or https address, so "models" cannot stand before it. Set it like ${usual}`);
	});
	return Object.fromEntries(entries);
}
function create({ name }) {
	return {
		name,
		async open(ctx) {
			let answered = [], calls = 0, addresses = addressesIn(ctx), proxy = await startModelsProxy(ctx, (call) => {
				calls++, call.status >= 200 && call.status < 300 && answered.push(call), ctx.events.emit(call);
			}), wrap = (env) => Object.fromEntries(Object.keys(PROVIDERS).flatMap((name) => {
				let address = env[name]?.trim() || addresses[name];
				return address && isAddress(address) ? [[name, proxy.before(address)]] : [];
			})), env = { ...wrap(addresses) }, shared = {
				env,
				wrap,
				start: async () => {},
				reset: async () => {}
			}, snapshot = async () => ({
				name,
				open: async () => ({
					...shared,
					snapshot
				})
			});
			return {
				...shared,
				snapshot,
				start: async (own) => void Object.assign(env, wrap(own.env)),
				refuse(reason) {
					proxy.refusal = reason;
				},
				async prove() {
					let uncounted = answered.filter(({ model, tokens }) => model && tokens === void 0).length;
					if (uncounted && ctx.note({ text: `The tokens of ${count(uncounted, "model call")} were not counted, as the reply had no usage. A stream of Chat Completions has it only with "stream_options": { "include_usage": true }.` }), answered.length) return function(answered) {
						let models = [...new Set(answered.flatMap(({ model }) => model ?? []))], tokens = totalOf(answered.map((call) => call.tokens)), used = tokens === void 0 ? "" : `, with ${formatTokens(tokens)} tokens`;
						return `${few(models) || "the provider"} answered ${count(answered.length, "call")}${used}`;
					}(answered);
					calls ? ctx.note({ text: `No model answered any of ${count(calls, "call")}.` }) : ctx.partial || ctx.note({ text: `No call went through "models". A client must take its address from ${Object.keys(PROVIDERS).join(" or ")}.` });
				}
			};
		}
	};
}
export { create };
