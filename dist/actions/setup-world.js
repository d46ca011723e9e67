import { a as identifyRun } from "../chunks/run-lq1eLfg5.js";
import { n as promiseDelivery } from "../chunks/handover-D_xwMcl8.js";
import { n as closeLeg, r as startHolder, t as advanceLeg } from "../chunks/client-DB1XUgfP.js";
import { l as optional, u as readWorkspace } from "../chunks/log-DhbEaViH.js";
import { t as legOf } from "../chunks/legs-DKbDNS5S.js";
import { t as installPrograms } from "../chunks/programs-C2hGfQrV.js";
import { n as step } from "../chunks/step-BVGAbDG4.js";
import { n as fetchPlan } from "../chunks/transfer-BN86l9mz.js";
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
