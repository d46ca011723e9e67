import { a as __toESM } from "../chunks/rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "../chunks/live-DGCuNrSL.js";
import { join } from "node:path";
import { t as gateProject } from "../chunks/gate-mEbZaY2c.js";
import { c as UsageError } from "../chunks/errors-CORK4A4V.js";
import { l as optional, s as jobStatuses, u as readWorkspace } from "../chunks/log-aPrGhzTM.js";
import { a as saveRecords, i as restoreRecords, n as restoreTimings, r as saveTimings } from "../chunks/planning-CTl-Csec.js";
import { t as report } from "../chunks/report-CuL1q__L.js";
import { n as step, t as Red } from "../chunks/step-CfQu-9Xg.js";
import { n as fetchPlan, t as downloadResults } from "../chunks/transfer-69e4HxYi.js";
// src/entry/actions/entries/gate.ts
var import_fs = __toESM(require_fs(), 1);
await step(() => report(async () => {
	let here = readWorkspace(), key = optional("plan"), jobs = jobStatuses();
	if (key && !jobs) throw new UsageError("With \"plan\", the gate needs `needs: ${{ toJSON(needs) }}` as well.");
	if (!key && !(0, import_fs.existsSync)(join(here.out, "plan.json"))) {
		let endings = jobs?.map(({ job, result }) => `${job}: ${result}`).join(", ");
		throw new Red(`Planning did not finish, so nothing was proved${endings ? ` (${endings})` : ""}. See its log.`);
	}
	let { plan } = await fetchPlan(here);
	key && await downloadResults(here, key), plan.jobs.length > 0 && await restoreTimings(here, plan.flags.worlds), await restoreRecords(here, plan);
	let gated = await gateProject(here, { jobs });
	return await saveTimings(here, plan), await saveRecords(here, plan), {
		...gated,
		workspace: here
	};
}));
export {};
