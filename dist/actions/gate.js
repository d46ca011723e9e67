import { a as __toESM } from "../chunks/rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "../chunks/live-CwRPkEEe.js";
import { join } from "node:path";
import { t as gateProject } from "../chunks/gate-DuWhSDra.js";
import { l as UsageError } from "../chunks/errors-DKuVq1WO.js";
import { l as optional, s as jobStatuses, u as readWorkspace } from "../chunks/log-FLIJUkS4.js";
import { n as restoreTimings, r as saveTimings } from "../chunks/planning-CjcKNvE9.js";
import { n as fetchPlan, s as saveRecords, t as downloadResults } from "../chunks/transfer-BGtWLI6r.js";
import { t as report } from "../chunks/report-DCtwS8N4.js";
import { n as step, t as Red } from "../chunks/step-Dr46BR18.js";
// src/entry/actions/entries/gate.ts
var import_fs = __toESM(require_fs(), 1);
await step(() => report(async () => {
	let here = readWorkspace(), key = optional("plan"), jobs = jobStatuses();
	if (key && !jobs) throw new UsageError("With \"plan\", the gate needs `needs: ${{ toJSON(needs) }}` as well.");
	if (!key && !(0, import_fs.existsSync)(join(here.out, "plan.json"))) {
		let endings = jobs?.map(({ job, result }) => `${job}: ${result}`).join(", "), advice = jobs?.every(({ result }) => ["success", "skipped"].includes(result)) ? "If its log says \"Skip output\", a very short line of a secret is part of that output. Move it out of the secret." : "See its log.";
		throw new Red(`Planning did not finish, so nothing was proved${endings ? ` (${endings})` : ""}. ${advice}`);
	}
	let { plan } = await fetchPlan(here);
	key && await downloadResults(here, key), plan.jobs.length > 0 && await restoreTimings(here, plan.flags.worlds);
	let gated = await gateProject(here, { jobs });
	return await saveTimings(here, plan), await saveRecords(here, plan), {
		...gated,
		workspace: here
	};
}));
export {};
