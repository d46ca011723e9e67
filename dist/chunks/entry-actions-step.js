import { p as setFailed } from "./actions-core-lib-core.js";
import { i as UsageError, n as Halt, s as messageOf } from "./model-errors.js";
import { n as say, t as printable } from "./entry-actions-log.js";
// src/entry/actions/step.ts
var Red = class extends Error {};
async function step(work) {
	let controller = new AbortController();
	for (let name of ["SIGINT", "SIGTERM"]) process.once(name, () => controller.abort(new Halt("broken", "the job was cancelled")));
	try {
		await work(controller.signal), controller.signal.throwIfAborted();
	} catch (error) {
		![
			Red,
			UsageError,
			Halt
		].some((kind) => error instanceof kind) && error instanceof Error && say(error.stack ?? ""), setFailed(printable(messageOf(error)));
	}
	process.stdout.write("", () => process.exit());
}
export { step as n, Red as t };
