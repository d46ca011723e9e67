import { n as Halt, s as messageOf } from "./model-errors.js";
import { c as boolean } from "./zod-v4-classic-schemas.js";
import { n as isGreen } from "./model-outcome.js";
import { i as validate } from "./host-input-document.js";
import { a as object } from "./host-input-fields.js";
import { t as parseJson } from "./host-input-json.js";
import { t as version } from "./host-input-version.js";
import { t as serveControl } from "./host-process-control.js";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { n as pathOf } from "./host-process-path.js";
// src/kinds/strategies/redeploy/command.ts
const CLI = fileURLToPath(new URL("../cli.js", import.meta.url)), quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
function pathWithCommand({ scratch, host }) {
	let bin = join(scratch, "bin");
	mkdirSync(bin, { recursive: !0 });
	let script = `#!/bin/sh
exec ${quoted(process.execPath)} ${quoted(CLI)} "$@"
`;
	return writeFileSync(join(bin, "worldgate"), script, { mode: 493 }), [bin, ...pathOf(host)].join(delimiter);
}
// src/kinds/strategies/redeploy/endpoint.ts
const requestKeys = object({
	...version.shape,
	migrate: boolean().default(!0)
});
async function openEndpoint(scope, url, redeploy) {
	let control = await serveControl(scope, async (body) => {
		try {
			let { migrate, ...version } = validate(parseJson(body, "version"), requestKeys);
			return await redeploy(version, { migrate }), { url };
		} catch (error) {
			return { error: scope.redact(messageOf(error)) };
		}
	});
	return scope.secret(control.token), {
		WORLDGATE_REDEPLOY_URL: control.url,
		WORLDGATE_REDEPLOY_TOKEN: control.token,
		PATH: pathWithCommand(scope)
	};
}
// src/kinds/strategies/redeploy/redeploy.ts
function aliasOf({ url }) {
	if (!url) throw new Halt("broken", "a redeploy needs a server. Give the fixture an \"app.start\"");
	return url;
}
async function redeploy(stack, version, options) {
	stack.ctx.log(`redeploy ${version.ref ?? "the checkout"}`), await stack.deploy(await stack.build(version), options);
}
function withRedeploys(run) {
	return async (stack, suite, options) => {
		let queue = Promise.resolve(), redeployed = !1, hasEnded = !1, endpoint = await openEndpoint(stack.ctx, aliasOf(stack), async (version, how) => {
			let done = queue.then(() => hasEnded ? void 0 : redeploy(stack, version, how));
			queue = done.catch(() => {}), await done, redeployed = !0;
		}), judged = await run(stack, suite, {
			...options,
			env: {
				...options?.env,
				...endpoint
			}
		}).finally(() => (hasEnded = !0, queue));
		return redeployed || judged.evidence?.deployed || judged.outcome === "excused" || !isGreen(judged.outcome) ? judged : {
			...judged,
			outcome: "broken",
			reason: "it never redeployed. Call redeploy(), or take \"redeploy\" off it"
		};
	};
}
export { redeploy as n, withRedeploys as r, aliasOf as t };
