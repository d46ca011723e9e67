import { once } from "node:events";
import { n as Halt, s as messageOf } from "../chunks/model-errors.js";
import { r as judgeLeg } from "../chunks/gate-traffic.js";
import { n as progressLines } from "../chunks/gate-summary-progress.js";
import { t as actionsCache } from "../chunks/host-github-cache.js";
import { t as serveControl } from "../chunks/host-process-control.js";
import { n as openLeg } from "../chunks/run-step.js";
import { t as legOf } from "../chunks/entry-actions-legs.js";
// src/entry/actions/entries/hold.ts
const [assignment] = await once(process, "message"), started = await async function({ workspace, plan, leg: id }) {
	let leg = legOf(plan, id), interruption = new AbortController(), listener, observer = progressLines((line) => listener?.say(line)), open = await openLeg(workspace, plan, leg, {
		signal: interruption.signal,
		cache: actionsCache(),
		observer
	}), host = workspace.host, ended, advance = async (request) => {
		if (ended) return { ended };
		host = {
			...host,
			...request.host
		};
		let { halted, url } = request.phase === "teardown" ? { halted: !0 } : await open.advance(request.phase, host);
		return !halted && request.phase !== "prove" ? { url } : (ended = {
			verdict: judgeLeg(leg, plan.flags, await open.finish()),
			out: workspace.out
		}, { ended });
	}, queue = Promise.resolve(), inTurn = (request, caller) => {
		let turn = queue.then(() => (listener = caller, advance(request).finally(() => {
			listener = void 0;
		})));
		return queue = turn.catch(() => {}), turn;
	}, interrupt = () => interruption.abort(new Halt("broken", "the step was interrupted")), abandon = () => {
		interrupt(), inTurn({
			phase: "teardown",
			host
		}).finally(() => process.exit());
	}, idle = setTimeout(abandon, 216e5);
	for (let signal of ["SIGINT", "SIGTERM"]) process.on(signal, abandon);
	return serveControl({ defer() {} }, (body, caller) => {
		let request = JSON.parse(body);
		idle.refresh(), caller.signal.addEventListener("abort", interrupt);
		let standing = inTurn(request, caller);
		return request.phase === "teardown" && Promise.allSettled([standing, caller.ended]).then(() => process.exit()), standing;
	});
}(assignment).catch((error) => ({ error: messageOf(error) }));
process.send?.(started, () => "error" in started && process.exit(1));
export {};
