import { request } from "node:http";
import { createInterface } from "node:readline";
// src/host/process/control-client.ts
async function ask({ url, token }, body, { signal, say } = {}) {
	try {
		let response = await new Promise((resolve, reject) => {
			let options = {
				method: "POST",
				agent: !1,
				headers: { authorization: `Bearer ${token}` },
				signal
			};
			request(url, options, resolve).on("error", reject).end(JSON.stringify(body));
		});
		for await (let text of createInterface({ input: response })) {
			let reply = JSON.parse(text);
			if (!("line" in reply)) return reply;
			say?.(reply.line);
		}
	} catch {}
}
export { ask as t };
