import { connect, createServer, isIP } from "node:net";
import { connect as connect$1, createServer as createServer$1 } from "node:tls";
import { c as listen, s as isThisMachine, t as LOOPBACK } from "./host-process-ports.js";
import { a as isLoopback } from "./host-process-protection.js";
// src/host/process/proxy/head.ts
const nameOf = (line) => line.slice(0, line.indexOf(":")).toLowerCase(), contentOf = (line) => line.slice(line.indexOf(":") + 1).trim();
var Head = class Head {
	words;
	size;
	#first;
	#lines;
	constructor(text) {
		[this.#first = "", ...this.#lines] = text.split("\r\n"), this.words = this.#first.split(" "), this.size = text.length + 4;
	}
	static read(bytes) {
		let lineEnd = bytes.indexOf("\n"), first = bytes.toString("latin1", 0, lineEnd < 0 ? 32 : lineEnd);
		if (!(lineEnd < 0 ? /^([A-Z_-]*( |$)|HTTP\/)/ : /^([A-Z_-]+ \S+ HTTP\/\d\.\d|HTTP\/1\.\d \d{3}.*)\r$/).test(first)) return "other";
		let end = bytes.indexOf("\r\n\r\n");
		return end >= 0 ? new Head(bytes.toString("latin1", 0, end)) : bytes.length > 262144 ? "other" : "incomplete";
	}
	get headers() {
		return Object.fromEntries(this.#lines.map((line) => [nameOf(line), contentOf(line)]));
	}
	edit(name, change) {
		this.#lines = this.#lines.map((line) => {
			let value = nameOf(line) === name ? change(contentOf(line)) : void 0;
			return value === void 0 || value === contentOf(line) ? line : `${line.slice(0, name.length)}: ${value}`;
		});
	}
	add(name, value) {
		if (/[\r\n\0]/.test(name + value)) throw Error(`the header ${JSON.stringify(name)} holds a line break`);
		this.#lines.push(`${name}: ${value}`);
	}
	set(name, value) {
		this.#lines = this.#lines.filter((line) => nameOf(line) !== name.toLowerCase()), this.add(name, value);
	}
	toBytes() {
		return Buffer.from([
			this.#first,
			...this.#lines,
			"",
			""
		].join("\r\n"), "latin1");
	}
};
// src/host/process/proxy/relay.ts
const NOTHING = Buffer.alloc(0);
function open({ protocol, hostname, port }) {
	let host = hostname.replace(/^\[|\]$/g, ""), isSecure = protocol === "https:", options = {
		host,
		port: Number(port || (isSecure ? 443 : 80)),
		allowHalfOpen: !0
	};
	return (isSecure ? connect$1({
		...options,
		servername: isIP(host) ? "" : host
	}) : connect(options)).setNoDelay();
}
function pass(bytes, from, to) {
	!bytes.length || to.write(bytes) || from.isPaused() || (from.pause(), to.once("drain", () => from.resume()));
}
var Relay = class {
	#client;
	#handler;
	#server;
	#waiting;
	#expects = "head";
	#bodyLeft = 0;
	#heldRequest = NOTHING;
	#heldAnswer = NOTHING;
	constructor(client, handler) {
		this.#client = client, this.#handler = handler, client.setNoDelay().on("error", () => client.destroy()), client.on("data", (chunk) => this.#guarded(() => this.#fromClient(chunk))), client.on("end", () => (this.#server?.socket ?? client).end(this.#heldRequest)), client.on("close", () => {
			this.#waiting = void 0, this.#server?.socket.destroy();
		});
	}
	#guarded(work) {
		try {
			work();
		} catch {
			this.#client.destroy();
		}
	}
	#connect(to) {
		if (this.#server?.origin === to.origin) return this.#server.socket;
		this.#server?.socket.removeAllListeners("end").removeAllListeners("close").destroy();
		let socket = open(to);
		this.#server = {
			socket,
			origin: to.origin
		}, socket.on("error", () => socket.destroy()), socket.on("data", (chunk) => this.#guarded(() => this.#fromServer(chunk, socket)));
		let close = () => {
			this.#waiting?.unanswered(), this.#waiting = void 0, this.#client.destroySoon();
		};
		return socket.on("end", close).on("close", close);
	}
	#send(bytes) {
		pass(bytes, this.#client, this.#server?.socket ?? this.#connect(this.#handler.other()));
	}
	#fromClient(chunk) {
		let bytes = this.#heldRequest.length ? Buffer.concat([this.#heldRequest, chunk]) : chunk;
		for (let taken = 1; bytes.length && taken; bytes = bytes.subarray(taken)) taken = this.#expects === "head" && !this.#bodyLeft ? this.#takeHead(bytes) : this.#takeBody(bytes);
		this.#heldRequest = bytes;
	}
	#takeHead(bytes) {
		let head = Head.read(bytes);
		if (head === "incomplete") return 0;
		if (head === "other") return this.#expects = "anything", this.#takeBody(bytes);
		let { "content-length": length, "transfer-encoding": encoding } = head.headers;
		encoding ? this.#expects = "chunk" : this.#bodyLeft = Math.max(0, Number.parseInt(length ?? "", 10) || 0);
		let exchange = this.#handler.request(head);
		return this.#waiting ||= (this.#connect(exchange.to), exchange), this.#send(head.toBytes()), head.size;
	}
	#takeBody(bytes) {
		let size = bytes.length;
		if (this.#bodyLeft) size = Math.min(size, this.#bodyLeft), this.#bodyLeft -= size;
		else if (this.#expects !== "anything") {
			if (!(size = bytes.indexOf("\n") + 1) && bytes.length > 65536) throw Error("not a chunk");
			let line = bytes.toString("latin1", 0, size), length = Number.parseInt(line, 16);
			this.#expects === "trailer" ? this.#expects = line === "\r\n" ? "head" : "trailer" : length > 0 ? this.#bodyLeft = length + 2 : size && (this.#expects = length === 0 ? "trailer" : "anything");
		}
		return this.#send(bytes.subarray(0, size)), size;
	}
	#fromServer(chunk, server) {
		let bytes = this.#heldAnswer.length ? Buffer.concat([this.#heldAnswer, chunk]) : chunk;
		this.#heldAnswer = NOTHING;
		let heads = [];
		for (; this.#waiting && bytes.length;) {
			let head = Head.read(bytes);
			if (head === "other") break;
			if (head === "incomplete") {
				[this.#heldAnswer, bytes] = [bytes, NOTHING];
				break;
			}
			let status = Number(head.words[1]);
			status === 101 && (this.#expects = "anything"), (status === 101 || status >= 200) && (this.#waiting.answered(head), this.#waiting = void 0), heads.push(head.toBytes()), bytes = bytes.subarray(head.size);
		}
		let answer = heads.length ? Buffer.concat([...heads, bytes]) : bytes;
		this.#handler.read?.(answer, server), pass(answer, server, this.#client);
	}
};
// src/host/process/proxy.ts
const ORIGINS = /^(?:https?:)?\/\/[^/?#]+|https?%3A%2F%2F[a-z\d.-]+%3A\d+/gi, isRemote = (server) => server.protocol === "https:" || !isThisMachine(server);
function publicLocation(location, server, proxy) {
	return location.replace(ORIGINS, (written) => {
		let origin = written.replace(/%3A/gi, ":").replace(/%2F/gi, "/");
		if (!URL.canParse(origin, server.href)) return written;
		let to = new URL(origin, server), isOwn = isThisMachine(to) || isLoopback(to) || to.hostname === proxy.hostname;
		if (isRemote(server) ? to.origin !== server.origin : !isOwn || to.port !== server.port) return written;
		let moved = isRemote(server) ? proxy.origin : `${proxy.protocol}//${to.hostname}:${proxy.port}`;
		return origin === written ? moved : encodeURIComponent(moved);
	});
}
function withCookies(headers, sent) {
	if (!headers.cookie || !sent) return headers;
	let pairs = `${headers.cookie}; ${sent}`.split(/;\s*/);
	return {
		...headers,
		cookie: [...new Map(pairs.map((pair) => [pair.split("=")[0], pair])).values()].join("; ")
	};
}
async function startProxy(scope, router, { port, host = LOOPBACK, certificate, headers: added = {}, events, watch } = {}) {
	let requests = 0, request = (head) => {
		let began = performance.now(), { headers, words } = head, [method = "", target = ""] = words, path = target.replace(/\?.*/s, ""), route = router({
			method,
			path,
			headers
		}), to = new URL(route.to), tell = (status) => {
			status && requests++, watch?.answered(head, status), events?.emit({
				kind: "request",
				method,
				path,
				status,
				duration: performance.now() - began
			});
		};
		if (method === "PRI") return tell(200), {
			to,
			answered() {},
			unanswered() {}
		};
		isRemote(to) ? function(server, request, proxy) {
			request.edit("host", () => server.host);
			for (let name of ["origin", "referer"]) request.edit(name, (value) => `${value}/`.startsWith(`${proxy.origin}/`) ? server.origin + value.slice(proxy.origin.length) : value);
		}(to, head, address) : certificate && (head.set("X-Forwarded-Proto", "https"), head.set("X-Forwarded-Host", headers.host ?? address.host));
		for (let [name, value] of Object.entries(withCookies(added, headers.cookie))) head.set(name, value);
		return {
			to,
			answered: (answer) => {
				let status = Number(answer.words[1]);
				route.answered?.(status, answer.headers), tell(status), answer.edit("location", (location) => publicLocation(location, to, address)), isRemote(to) && answer.edit("set-cookie", (cookie) => cookie.replace(/;\s*domain=[^;]*/gi, ""));
			},
			unanswered: () => tell(0)
		};
	}, other = () => new URL(router({
		method: "CONNECT",
		path: "",
		headers: {}
	}).to), read = (bytes, from) => watch?.read(bytes, String(from.remotePort)), accept = (client) => void new Relay(client, {
		request,
		other,
		read
	}), options = {
		allowHalfOpen: !0,
		...certificate
	}, server = certificate ? createServer$1(options, accept) : createServer(options, accept), address = new URL(`${certificate ? "https" : "http"}://${host}:${await listen(scope, server, port)}`), url = address.origin;
	return {
		url,
		urlFor: (remote) => url + new URL(remote).pathname.replace(/\/$/, ""),
		requests: () => requests
	};
}
export { startProxy as t };
