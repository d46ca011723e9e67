import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { randomBytes, timingSafeEqual } from "node:crypto";
import { R as LOOPBACK, U as listen, Y as pathOf, at as require_http } from "./run-Dxpj1X40.js";
import { text } from "node:stream/consumers";
import { Dt as object, et as validate, qt as boolean, v as parseJson } from "./store-D9bV6Afg.js";
import { M as version } from "./plan-CIID34lU.js";
import { c as UsageError, d as messageOf } from "./errors-CORK4A4V.js";
import { l as require_fs } from "./live-DGCuNrSL.js";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
// src/run/redeploy/command.ts
var import_http = __toESM(require_http(), 1), import_fs = __toESM(require_fs(), 1);
const CLI = fileURLToPath(new URL("../cli.js", import.meta.url)), quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
function pathWithCommand({ scratch, host }) {
	let bin = join(scratch, "bin");
	(0, import_fs.mkdirSync)(bin, { recursive: !0 });
	let script = `#!/bin/sh
exec ${quoted(process.execPath)} ${quoted(CLI)} "$@"
`;
	return (0, import_fs.writeFileSync)(join(bin, "worldgate"), script, { mode: 493 }), [bin, ...pathOf(host)].join(delimiter);
}
// src/run/redeploy/endpoint.ts
const requestKeys = object({
	...version.shape,
	migrate: boolean().default(!0)
});
async function openEndpoint(scope, redeployer, url, redactor) {
	let token = randomBytes(24).toString("hex");
	scope.secret(token);
	let expected = Buffer.from(`Bearer ${token}`), server = (0, import_http.createServer)({ requestTimeout: 0 }, async (request, response) => {
		let reply = (status, body) => {
			response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
		};
		try {
			let given = Buffer.from(request.headers.authorization ?? "");
			if (given.length !== expected.length || !timingSafeEqual(given, expected)) return reply(401, { error: "This needs the leg's token." });
			if (!(Number(request.headers["content-length"]) <= 33554432)) return reply(413, { error: "A version may be 32 MiB at most." });
			let { migrate, ...version } = validate(parseJson(await text(request), "version"), requestKeys);
			await redeployer.redeploy(version, { migrate }), reply(200, { url });
		} catch (error) {
			reply(error instanceof UsageError ? 400 : 500, { error: redactor.text(messageOf(error)) });
		}
	});
	return {
		WORLDGATE_REDEPLOY_URL: `http://${LOOPBACK}:${await listen(scope, server)}`,
		WORLDGATE_REDEPLOY_TOKEN: token,
		PATH: pathWithCommand(scope)
	};
}
export { openEndpoint };
