import { request } from "node:http";
import { json } from "node:stream/consumers";
// src/entry/harness/testing.ts
/**
* Builds a version, deploys it on the same data, and resolves once the alias serves it. It rejects if the build
* fails, and the alias then stays where it was. The suite's timeout is its deadline.
*/
async function redeploy(version = {}) {
	const { WORLDGATE_REDEPLOY_URL: endpoint, WORLDGATE_REDEPLOY_TOKEN: token } = process.env;
	if (!endpoint || !token) throw new Error("A redeploy works only inside a suite with \"redeploy\": true, or an eval tagged \"redeploy\".");
	const { url, error } = await new Promise((resolve, reject) => {
		request(endpoint, {
			method: "POST",
			agent: false,
			headers: { authorization: `Bearer ${token}` }
		}).on("response", (response) => resolve(json(response))).on("error", reject).end(JSON.stringify(version));
	});
	if (!url) throw new Error(`The redeploy failed: ${error}`);
	return { url };
}
export { redeploy };
