import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { _ as warning } from "./actions-core-lib-core.js";
import { t as ask } from "./host-process-control-client2.js";
import { i as within } from "./host-process-wait.js";
import { t as readPlan } from "./host-store-plan.js";
import { i as UsageError, n as Halt, s as messageOf } from "./model-errors.js";
import { n as requireGreen, t as explain } from "./entry-actions-explain.js";
import { a as hostVariables, n as say, o as jobFile, t as printable } from "./entry-actions-log.js";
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
	writeFileSync(controlFile(), JSON.stringify(started), { mode: 384 });
}
async function tell(request, signal) {
	let control = JSON.parse(readFileSync(controlFile(), "utf8")), reply = await ask(control, request, {
		signal,
		say
	});
	if (signal.throwIfAborted(), !reply) throw new Halt("broken", "the process that holds the leg has died, as when the runner is out of memory");
	if ("error" in reply) throw new Halt("broken", reply.error);
	return reply;
}
async function advanceLeg(phase, signal) {
	if (!existsSync(controlFile())) throw new UsageError("No leg is open. Run worldgate's setup-world action earlier in this job.");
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
	existsSync(controlFile()) && (await within({
		timeout: 9e5,
		expired: () => Error("it took more than 15 minutes")
	}, (signal) => tell({
		phase: "teardown",
		host: {}
	}, signal)).catch((error) => warning(printable(`The leg was not closed: ${messageOf(error)}`))), rmSync(controlFile()));
}
export { closeLeg as n, startHolder as r, advanceLeg as t };
