import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { f as messageOf, s as Halt } from "./errors-DKuVq1WO.js";
import { it as validate, jt as object, tn as boolean, wt as isGreen, x as parseJson } from "./store-NUwqG30O.js";
import { A as version } from "./plan-CRocGIUB.js";
import { t as serveControl } from "./control-CY5TJ3eO.js";
import { l as require_fs } from "./live-CwRPkEEe.js";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { it as pathOf } from "./run-lq1eLfg5.js";
// src/kinds/strategies/redeploy/command.ts
var import_fs = __toESM(require_fs(), 1);
const CLI = fileURLToPath(new URL("../cli.js", import.meta.url)), quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
function pathWithCommand({ scratch, host }) {
	let bin = join(scratch, "bin");
	(0, import_fs.mkdirSync)(bin, { recursive: !0 });
	let script = `#!/bin/sh
exec ${quoted(process.execPath)} ${quoted(CLI)} "$@"
`;
	return (0, import_fs.writeFileSync)(join(bin, "worldgate"), script, { mode: 493 }), [bin, ...pathOf(host)].join(delimiter);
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
		let queue = Promise.resolve(), redeployed = !1, endpoint = await openEndpoint(stack.ctx, aliasOf(stack), async (version, how) => {
			let done = queue.then(() => redeploy(stack, version, how));
			queue = done.catch(() => {}), await done, redeployed = !0;
		}), judged = await run(stack, suite, {
			...options,
			env: {
				...options?.env,
				...endpoint
			}
		});
		return redeployed || judged.evidence?.deployed || judged.outcome === "excused" || !isGreen(judged.outcome) ? judged : {
			...judged,
			outcome: "broken",
			reason: "it never redeployed. Call redeploy(), or take \"redeploy\" off it"
		};
	};
}
export { redeploy as n, withRedeploys as r, aliasOf as t };
