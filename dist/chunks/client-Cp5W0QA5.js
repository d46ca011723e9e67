import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { fork } from "node:child_process";
import { once } from "node:events";
import { l as require_fs } from "./live-DGCuNrSL.js";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { _ as warning, a as exportVariable, f as saveState } from "./core-BNlvQnTc.js";
import { it as within } from "./run-Dxpj1X40.js";
import { g as readPlan } from "./store-D9bV6Afg.js";
import { c as UsageError, d as messageOf, s as Halt } from "./errors-CORK4A4V.js";
import { n as requireGreen, t as explain } from "./explain-q608QYP9.js";
import { a as hostVariables, n as say, t as printable } from "./log-aPrGhzTM.js";
// src/entry/actions/held/protocol.ts
var import_fs = __toESM(require_fs(), 1);
const SOCKET_VARIABLE = "WORLDGATE_LEG_SOCKET";
function withoutSocket(host) {
	let { [SOCKET_VARIABLE]: _, ...rest } = host;
	return rest;
}
async function startHolder(script, { workspace, plan, leg }) {
	let socket = join((0, import_fs.mkdtempSync)(join(tmpdir(), "worldgate-leg-")), "socket");
	saveState("socket", socket), exportVariable(SOCKET_VARIABLE, socket);
	let child = fork(script, {
		detached: !0,
		stdio: [
			"ignore",
			"ignore",
			"ignore",
			"ipc"
		]
	});
	child.send({
		socket,
		workspace: {
			...workspace,
			host: withoutSocket(workspace.host)
		},
		plan,
		leg
	});
	let expired = () => new Halt("broken", "the process that holds the leg did not start"), [error] = await within({
		timeout: 12e4,
		expired
	}, () => Promise.race([once(child, "message"), once(child, "disconnect").then(() => [expired().message])]));
	if (error) throw new Halt("broken", String(error));
	return socket;
}
async function ask(socket, request, signal) {
	let connection = connect({
		path: socket,
		signal
	});
	try {
		connection.write(`${JSON.stringify(request)}
`);
		for await (let text of createInterface({ input: connection })) {
			let reply = JSON.parse(text);
			if ("standing" in reply) return reply.standing;
			if ("error" in reply) throw new Halt("broken", reply.error);
			say(reply.line);
		}
	} catch (error) {
		if (error instanceof Halt) throw error;
	} finally {
		connection.destroy();
	}
	throw signal.throwIfAborted(), new Halt("broken", "the process that holds the leg has died, as when the runner is out of memory");
}
async function advanceLeg(socket, phase, signal) {
	if (!socket) throw new UsageError("No leg is open. Run worldgate's setup-world action earlier in this job.");
	let standing = await ask(socket, {
		phase,
		host: withoutSocket(hostVariables())
	}, signal);
	if (standing.ended) {
		let { verdict, out } = standing.ended;
		explain(out, readPlan(out), [verdict]), requireGreen([verdict]);
	}
	return standing;
}
async function closeLeg(socket) {
	if (!socket) return;
	let expired = () => Error("it took more than 15 minutes");
	try {
		if (!(0, import_fs.existsSync)(socket)) return;
		await within({
			timeout: 9e5,
			expired
		}, (signal) => ask(socket, {
			phase: "teardown",
			host: {}
		}, signal));
	} catch (error) {
		warning(printable(`The leg was not closed: ${messageOf(error)}`));
	} finally {
		(0, import_fs.rmSync)(dirname(socket), {
			recursive: !0,
			force: !0
		});
	}
}
export { SOCKET_VARIABLE as i, closeLeg as n, startHolder as r, advanceLeg as t };
