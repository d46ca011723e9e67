import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { pt as require_http } from "./run-lq1eLfg5.js";
import { createInterface } from "node:readline";
// src/host/process/control-client.ts
var import_http = __toESM(require_http(), 1);
async function ask({ url, token }, body, { signal, say } = {}) {
	try {
		let response = await new Promise((resolve, reject) => {
			let options = {
				method: "POST",
				agent: !1,
				headers: { authorization: `Bearer ${token}` },
				signal
			};
			(0, import_http.request)(url, options, resolve).on("error", reject).end(JSON.stringify(body));
		});
		for await (let text of createInterface({ input: response })) {
			let reply = JSON.parse(text);
			if (!("line" in reply)) return reply;
			say?.(reply.line);
		}
	} catch {}
}
export { ask as t };
