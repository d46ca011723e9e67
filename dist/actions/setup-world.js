import { a as identifyRun } from "../chunks/run-Dxpj1X40.js";
import { n as promiseDelivery } from "../chunks/handover-z-Uh0IPc.js";
import { i as SOCKET_VARIABLE, n as closeLeg, r as startHolder, t as advanceLeg } from "../chunks/client-Cp5W0QA5.js";
import { l as optional, u as readWorkspace } from "../chunks/log-aPrGhzTM.js";
import { t as legOf } from "../chunks/legs-BhqOItnk.js";
import { t as installPrograms } from "../chunks/programs-DKtc-61X.js";
import { n as step } from "../chunks/step-CfQu-9Xg.js";
import { n as fetchPlan } from "../chunks/transfer-69e4HxYi.js";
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
