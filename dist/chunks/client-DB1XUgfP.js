import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { fork } from "node:child_process";
import { once } from "node:events";
import { l as require_fs } from "./live-CwRPkEEe.js";
import { _ as warning } from "./core-D4xKUXz4.js";
import { t as ask } from "./control-client-HjzYOoQH.js";
import { ft as within } from "./run-lq1eLfg5.js";
import { y as readPlan } from "./store-NUwqG30O.js";
import { f as messageOf, l as UsageError, s as Halt } from "./errors-DKuVq1WO.js";
import { n as requireGreen, t as explain } from "./explain-BWDnsxxM.js";
import { a as hostVariables, n as say, o as jobFile, t as printable } from "./log-DhbEaViH.js";
// src/entry/actions/held/client.ts
var import_fs = __toESM(require_fs(), 1);
const controlFile = () => jobFile("open-leg.json");
async function startHolder(script, assignment) {
	let child = fork(script, {
		detached: !0,
		stdio: [
			"ignore",
			"ignore",
			"ignore",
			"ipc"
		]
	});
	child.send(assignment);
	let expired = () => new Halt("broken", "the process that holds the leg did not start"), [started] = await within({
		timeout: 12e4,
		expired
	}, () => Promise.race([once(child, "message"), once(child, "disconnect").then(() => [])]));
	if (!started) throw expired();
	if ("error" in started) throw new Halt("broken", started.error);
	(0, import_fs.writeFileSync)(controlFile(), JSON.stringify(started), { mode: 384 });
}
async function tell(request, signal) {
	let control = JSON.parse((0, import_fs.readFileSync)(controlFile(), "utf8")), reply = await ask(control, request, {
		signal,
		say
	});
	if (signal.throwIfAborted(), !reply) throw new Halt("broken", "the process that holds the leg has died, as when the runner is out of memory");
	if ("error" in reply) throw new Halt("broken", reply.error);
	return reply;
}
async function advanceLeg(phase, signal) {
	if (!(0, import_fs.existsSync)(controlFile())) throw new UsageError("No leg is open. Run worldgate's setup-world action earlier in this job.");
	let standing = await tell({
		phase,
		host: hostVariables()
	}, signal);
	if (standing.ended) {
		let { verdict, out } = standing.ended;
		explain(out, readPlan(out), [verdict]), requireGreen([verdict]);
	}
	return standing;
}
async function closeLeg() {
	(0, import_fs.existsSync)(controlFile()) && (await within({
		timeout: 9e5,
		expired: () => Error("it took more than 15 minutes")
	}, (signal) => tell({
		phase: "teardown",
		host: {}
	}, signal)).catch((error) => warning(printable(`The leg was not closed: ${messageOf(error)}`))), (0, import_fs.rmSync)(controlFile()));
}
export { closeLeg as n, startHolder as r, advanceLeg as t };
