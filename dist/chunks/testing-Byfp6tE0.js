import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { at as require_http } from "./run-Dxpj1X40.js";
import { json } from "node:stream/consumers";
// src/entry/harness/testing.ts
var import_http = __toESM(require_http(), 1);
async function redeploy(version = {}) {
	let { WORLDGATE_REDEPLOY_URL: endpoint, WORLDGATE_REDEPLOY_TOKEN: token } = process.env;
	if (!endpoint || !token) throw Error("A redeploy works only inside a suite with \"redeploy\": true, or an eval tagged \"redeploy\".");
	let { url, error } = await new Promise((resolve, reject) => {
		(0, import_http.request)(endpoint, {
			method: "POST",
			agent: !1,
			headers: { authorization: `Bearer ${token}` }
		}).on("response", (response) => resolve(json(response))).on("error", reject).end(JSON.stringify(version));
	});
	if (!url) throw Error(`The redeploy failed: ${error}`);
	return { url };
}
export { redeploy };
