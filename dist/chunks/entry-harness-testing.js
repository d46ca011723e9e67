import { t as ask } from "./host-process-control-client2.js";
// src/entry/harness/testing.ts
async function redeploy(version = {}) {
	let { WORLDGATE_REDEPLOY_URL: endpoint, WORLDGATE_REDEPLOY_TOKEN: token } = process.env;
	if (!endpoint || !token) throw Error("A redeploy works only inside a suite with \"redeploy\": true, or an eval tagged \"redeploy\".");
	let reply = await ask({
		url: endpoint,
		token
	}, version) ?? { error: "the leg has ended." };
	if ("error" in reply) throw Error(`The redeploy failed: ${reply.error}`);
	return reply;
}
export { redeploy };
