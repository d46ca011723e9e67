import { randomInt } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { c as variableSuffix } from "./model-config.js";
import { n as Halt, o as codeOf } from "./model-errors.js";
import { r as tryLock, t as lock } from "./host-process-lock.js";
import { r as until } from "./host-process-wait.js";
// src/host/process/ports.ts
const LOOPBACK = "127.0.0.1", MAX_HEADER_BYTES = 262144;
function isListening(port, host = LOOPBACK) {
	return new Promise((resolve) => {
		let socket = connect({
			port,
			host,
			timeout: 2e3
		}), answer = (open) => () => {
			socket.destroy(), resolve(open);
		};
		socket.once("connect", answer(!0)).once("error", answer(!1)).once("timeout", answer(!1));
	});
}
async function listen(scope, server, port = 0) {
	let sockets = new Set();
	return server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket)))), await once(server.listen(port, LOOPBACK), "listening"), scope.defer(() => {
		server.close();
		for (let socket of sockets) socket.destroy();
	}), server.address().port;
}
async function refusalToBind(port, host) {
	let server = createServer();
	try {
		await once(server.listen(port, host), "listening");
	} catch (error) {
		return codeOf(error) ?? "refused";
	}
	await once(server.close(), "close");
}
async function isPortTaken(port) {
	if (!(port > 0 && port < 65536)) return !1;
	for (let host of [LOOPBACK, "::1"]) if (await refusalToBind(port, host) === "EADDRINUSE") return !0;
	return process.platform !== "linux" && isListening(port);
}
async function canBind(port) {
	return !await refusalToBind(port, "127.0.0.1") && !await isListening(port) && !await isListening(port, "::1");
}
async function confirmFree(port) {
	await until({
		timeout: 2e3,
		expired: () => Error(`port ${port} is still in use. Stop what listens on it, and have the world's "teardown" do so`)
	}, async () => !await isListening(port) || void 0);
}
async function reservePort(scope) {
	for (let tries = 0; tries < 200; tries++) {
		let port = randomInt(2e4, 32e3), unlock = tryLock(`port ${port}`);
		if (unlock && await canBind(port)) return scope.defer(() => confirmFree(port).finally(unlock)), port;
		unlock?.();
	}
	throw new Halt("unavailable", "no port from 20000 to 31999 is free");
}
async function reserveFixedPort(scope, port) {
	let unlock = await lock(`port ${port}`, scope.signal, scope.log);
	if (!await canBind(port)) throw unlock(), new Halt("unavailable", `"app.url" names port ${port}, which is in use or not allowed. Stop what listens there, such as your development server, or name another port`);
	return scope.defer(() => confirmFree(port).finally(unlock)), port;
}
const isThisMachine = ({ hostname }) => [
	LOOPBACK,
	"localhost",
	"0.0.0.0",
	"[::1]",
	"[::]"
].includes(hostname);
function isSameServer(one, other) {
	return one.origin === other.origin || isThisMachine(one) && isThisMachine(other) && one.port === other.port;
}
function addressVariables(name, port, url = `http://${LOOPBACK}:${port}`) {
	return {
		[`WORLDGATE_PORT_${variableSuffix(name)}`]: String(port),
		[`WORLDGATE_URL_${variableSuffix(name)}`]: url
	};
}
export { isPortTaken as a, listen as c, isListening as i, reserveFixedPort as l, MAX_HEADER_BYTES as n, isSameServer as o, addressVariables as r, isThisMachine as s, LOOPBACK as t, reservePort as u };
