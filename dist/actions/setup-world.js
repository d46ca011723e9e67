import { a as identifyRun } from "../chunks/run-BICruvaT.js";
import { n as promiseDelivery } from "../chunks/handover-BLq7oNqd.js";
import { i as SOCKET_VARIABLE, n as closeLeg, r as startHolder, t as advanceLeg } from "../chunks/client-jy2BuKPn.js";
import { l as optional, u as readWorkspace } from "../chunks/log-B4Qx3jyu.js";
import { t as legOf } from "../chunks/legs-CQwmvpnN.js";
import { t as installPrograms } from "../chunks/programs-jvWoVkhg.js";
import { n as step } from "../chunks/step-BEmqRDns.js";
import { n as fetchPlan } from "../chunks/transfer-CLP3BE6a.js";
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
