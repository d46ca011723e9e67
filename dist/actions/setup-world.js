import { a as identifyRun } from "../chunks/run-DmZBweYa.js";
import { n as promiseDelivery } from "../chunks/handover-BsQXf0D_.js";
import { i as SOCKET_VARIABLE, n as closeLeg, r as startHolder, t as advanceLeg } from "../chunks/client-CEldDydV.js";
import { l as optional, u as readWorkspace } from "../chunks/log-BjawQ5oA.js";
import { t as legOf } from "../chunks/legs-CQwmvpnN.js";
import { t as installPrograms } from "../chunks/programs-D8wi5feu.js";
import { n as step } from "../chunks/step-B2Hg2ux_.js";
import { n as fetchPlan } from "../chunks/transfer-uV6icOym.js";
// src/entry/actions/entries/setup-world.ts
await step(async (signal) => {
	await closeLeg(process.env[SOCKET_VARIABLE]);
	let here = readWorkspace(), { plan, key } = await fetchPlan(here), leg = legOf(plan, optional("leg")), { id } = leg, workspace = await installPrograms(here, [leg]);
	promiseDelivery(here, {
		key,
		label: id,
		legs: [id],
		attempt: identifyRun(here).attempt
	});
	let socket = await startHolder(new URL("hold.js", import.meta.url), {
		workspace,
		plan,
		leg: id
	});
	await advanceLeg(socket, "setup", signal);
});
export {};
