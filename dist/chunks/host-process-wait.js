import { setTimeout as setTimeout$1 } from "node:timers/promises";
// src/host/process/wait.ts
async function sleep(time, signal) {
	try {
		await setTimeout$1(time, void 0, signal && { signal });
	} catch (error) {
		throw signal?.reason ?? error;
	}
}
function unlessAborted(work, signal) {
	return new Promise((resolve, reject) => {
		let abort = () => reject(signal.reason);
		signal.aborted && abort(), signal.addEventListener("abort", abort, { once: !0 }), work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
	});
}
async function within(deadline, work) {
	let controller = new AbortController(), outer = deadline.signal;
	outer?.throwIfAborted();
	let forward = () => controller.abort(outer?.reason);
	outer?.addEventListener("abort", forward, { once: !0 });
	let timer = setTimeout(() => controller.abort(deadline.expired()), deadline.timeout);
	try {
		return await unlessAborted(work(controller.signal), controller.signal);
	} finally {
		clearTimeout(timer), outer?.removeEventListener("abort", forward);
	}
}
function until(deadline, attempt) {
	return within(deadline, async (signal) => {
		for (;;) {
			let value = await attempt(signal);
			if (value !== void 0) return value;
			await sleep(deadline.interval ?? 50, signal);
		}
	});
}
export { within as i, unlessAborted as n, until as r, sleep as t };
