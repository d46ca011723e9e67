import { request } from "node:http";
import { createInterface } from "node:readline";
// src/host/process/control-client.ts
/** Gives the answer, or the other side's error. It gives `undefined` when the other side is gone, or `signal` fires. */
async function ask({ url, token }, body, { signal, say } = {}) {
	try {
		const response = await new Promise((resolve, reject) => {
			const options = {
				method: "POST",
				agent: false,
				headers: { authorization: `Bearer ${token}` },
				signal
			};
			request(url, options, resolve).on("error", reject).end(JSON.stringify(body));
		});
		for await (const text of createInterface({ input: response })) {
			const reply = JSON.parse(text);
			if (!("line" in reply)) return reply;
			say?.(reply.line);
		}
	} catch {}
}
// src/entry/harness/testing.ts
/**
* Builds a version, deploys it on the same data, and resolves once the alias serves it. It rejects if the build
* fails, and the alias then stays where it was. The suite's timeout is its deadline.
*/
async function redeploy(version = {}) {
	const { WORLDGATE_REDEPLOY_URL: endpoint, WORLDGATE_REDEPLOY_TOKEN: token } = process.env;
	if (!endpoint || !token) throw new Error("A redeploy works only inside a suite with \"redeploy\": true, or an eval tagged \"redeploy\".");
	const reply = await ask({
		url: endpoint,
		token
	}, version) ?? { error: "the leg has ended." };
	if ("error" in reply) throw new Error(`The redeploy failed: ${reply.error}`);
	return reply;
}
export { redeploy };
