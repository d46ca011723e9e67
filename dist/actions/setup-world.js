import { a as identifyRun } from "../chunks/run-BPmvFETh.js";
import { n as promiseDelivery } from "../chunks/handover-BBrcgwwv.js";
import { n as closeLeg, r as startHolder, t as advanceLeg } from "../chunks/client-rxSLbDi7.js";
import { l as optional, u as readWorkspace } from "../chunks/log-FLIJUkS4.js";
import { t as legOf } from "../chunks/legs-DTVliDSD.js";
import { t as installPrograms } from "../chunks/programs-B8WdXONo.js";
import { n as step } from "../chunks/step-Dr46BR18.js";
import { n as fetchPlan } from "../chunks/transfer-BGtWLI6r.js";
// src/entry/actions/entries/setup-world.ts
await step(async (signal) => {
	await closeLeg();
	let here = readWorkspace(), { plan, key } = await fetchPlan(here), leg = legOf(plan, optional("leg")), { id } = leg, workspace = await installPrograms(here, [leg]);
	promiseDelivery(here, {
		key,
		label: id,
		legs: [id],
		attempt: identifyRun(here).attempt
	}), await startHolder(new URL("hold.js", import.meta.url), {
		workspace,
		plan,
		leg: id
	}), await advanceLeg("setup", signal);
});
export {};
