import { n as identifyRun } from "../chunks/run-runner.js";
import { n as promiseDelivery } from "../chunks/entry-actions-handover.js";
import { n as closeLeg, r as startHolder, t as advanceLeg } from "../chunks/entry-actions-held-client.js";
import { l as optional, u as readWorkspace } from "../chunks/entry-actions-log.js";
import { t as legOf } from "../chunks/entry-actions-legs.js";
import { t as installPrograms } from "../chunks/entry-actions-programs.js";
import { n as step } from "../chunks/entry-actions-step.js";
import { n as fetchPlan } from "../chunks/entry-actions-transfer.js";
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
