import { a as identifyRun } from "../chunks/run-CO-k9DdG.js";
import { n as promiseDelivery } from "../chunks/handover-BS6f5gzm.js";
import { i as SOCKET_VARIABLE, n as closeLeg, r as startHolder, t as advanceLeg } from "../chunks/client-Bq3O9vdv.js";
import { l as optional, u as readWorkspace } from "../chunks/log-Bf91CUOs.js";
import { t as legOf } from "../chunks/legs-BGNxICsN.js";
import { t as installPrograms } from "../chunks/programs-DeU89BhU.js";
import { n as step } from "../chunks/step-pl4FMAtK.js";
import { n as fetchPlan } from "../chunks/transfer-BwxwuwzV.js";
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
