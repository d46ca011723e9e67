import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { H as isThisMachine, R as LOOPBACK, U as listen, V as isSameServer, at as require_http, z as MAX_HEADER_BYTES } from "./run-Dxpj1X40.js";
import https, { createServer as createServer$1 } from "node:https";
import http2 from "node:http2";
import { EventEmitter } from "node:events";
import { Readable, Transform } from "node:stream";
import { d as messageOf } from "./errors-CORK4A4V.js";
// node_modules/httpxy/dist/index.mjs
var import_http = __toESM(require_http(), 1);
const upgradeHeader = /(^|,)\s*upgrade\s*($|,)/i, transferEncodingConnectionToken = /(^|,)\s*transfer-encoding\s*($|,)/i, defaultAgents = {
	http: new import_http.default.Agent({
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
	var ___0;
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
	return targetSearch && (fullPath = fullPath.includes("?") ? fullPath.replace("?", targetSearch + "&") : fullPath + targetSearch), outgoing.path = fullPath, options.changeOrigin && (outgoing.headers.host = requiresPort(outgoing.port, options[forward || "target"].protocol) && !((___0 = outgoing.host) && ~___0.indexOf(":")) ? outgoing.host + ":" + outgoing.port : outgoing.host ?? void 0), outgoing;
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
	http: import_http.default,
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
		let proxyReq = (isSSL.test(options.target.protocol || "http") ? https : import_http.default).request(setupOutgoing(options.ssl || {}, options, req));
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
		} else this._server = this.options.ssl ? https.createServer(this.options.ssl, closure) : import_http.default.createServer(closure);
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
// src/host/process/proxy.ts
var LocalAgent = class extends import_http.Agent {
	addRequest(request, options) {
		Object.assign(request, { maxHeaderSize: MAX_HEADER_BYTES }), import_http.Agent.prototype.addRequest.call(this, request, options);
	}
};
function withCookies(headers, sent) {
	if (!headers.cookie || !sent) return headers;
	let pairs = `${headers.cookie}; ${sent}`.split(/;\s*/);
	return {
		...headers,
		cookie: [...new Map(pairs.map((pair) => [pair.split("=")[0], pair])).values()].join("; ")
	};
}
const ENCODED_ORIGIN = /https?%3A%2F%2F[a-z\d.]+%3A\d+/gi;
function publicLocation(sent, server, proxy) {
	let location = sent.replace(ENCODED_ORIGIN, (encoded) => {
		let origin = decodeURIComponent(encoded);
		return URL.canParse(origin) && isSameServer(new URL(origin), server) ? encodeURIComponent(proxy.origin) : encoded;
	});
	if (!/^(https?:)?\/\//i.test(location) || !URL.canParse(location, server.href)) return location;
	let to = new URL(location, server);
	return isSameServer(to, server) || isSameServer(to, proxy) ? proxy.origin + to.href.slice(to.origin.length) : location;
}
async function startProxy(scope, router, { port, certificate, headers = {} } = {}) {
	let requests = 0, local = new LocalAgent(), routes = new WeakMap(), proxy = createProxyServer({ cookieDomainRewrite: "" }), forward = (request) => {
		let path = request.url?.replace(/\?.*/s, "") ?? "/", route = router({
			method: request.method ?? "GET",
			path,
			headers: request.headers
		});
		routes.set(request, route);
		let target = new URL(route.to), remote = target.protocol === "https:" || !isThisMachine(target), { origin, referer, cookie } = request.headers;
		return remote && origin === url && (request.headers.origin = target.origin), remote && referer?.startsWith(`${url}/`) && (request.headers.referer = target.origin + referer.slice(url.length)), {
			target: target.origin,
			changeOrigin: remote,
			agent: remote ? void 0 : local,
			headers: withCookies(headers, cookie)
		};
	};
	proxy.on("proxyRes", (incoming, request, response) => {
		requests++;
		let route = routes.get(request), { headers: sent, statusCode = 0 } = incoming;
		route?.answered?.(statusCode, sent), route && sent.location && (sent.location = publicLocation(sent.location, new URL(route.to), new URL(url))), route?.cookie && (sent["set-cookie"] = [...sent["set-cookie"] ?? [], route.cookie]), setImmediate(() => response.writableEnded || response.destroyed || response.flushHeaders()), incoming.once("close", () => incoming.complete || response.destroy());
	}), proxy.on("proxyReqWs", (outgoing, request) => {
		outgoing.once("upgrade", ({ headers: sent }) => {
			requests++, routes.get(request)?.answered?.(101, sent);
		});
	});
	let serve = (request, response) => {
		proxy.web(request, response, forward(request)).catch((error) => {
			response.headersSent ? response.destroy() : response.writeHead(502, { "content-type": "text/plain" }).end(`The app did not answer: ${messageOf(error)}
`);
		});
	}, settings = {
		requestTimeout: 0,
		maxHeaderSize: MAX_HEADER_BYTES,
		keepAliveTimeout: 6e5
	}, server = certificate ? createServer$1({
		...settings,
		...certificate
	}, serve) : (0, import_http.createServer)(settings, serve);
	server.on("upgrade", (request, socket, head) => {
		socket.on("error", () => socket.destroy()), proxy.ws(request, socket, forward(request), head).catch(() => socket.destroy());
	});
	let url = `${certificate ? "https" : "http"}://${LOOPBACK}:${await listen(scope, server, port)}`;
	return {
		url,
		urlFor: (remote) => url + new URL(remote).pathname.replace(/\/$/, ""),
		requests: () => requests
	};
}
export { startProxy as t };
