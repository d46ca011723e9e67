import { existsSync } from "node:fs";
import { join } from "node:path";
import { t as gateProject } from "../chunks/gate-step.js";
import { i as UsageError } from "../chunks/model-errors.js";
import { l as optional, s as jobStatuses, u as readWorkspace } from "../chunks/entry-actions-log.js";
import { n as restoreTimings, r as saveTimings } from "../chunks/entry-actions-planning.js";
import { n as fetchPlan, s as saveRecords, t as downloadResults } from "../chunks/entry-actions-transfer.js";
import { t as report } from "../chunks/entry-actions-report.js";
import { n as step, t as Red } from "../chunks/entry-actions-step.js";
// src/entry/actions/entries/gate.ts
await step(() => report(async () => {
	let here = readWorkspace(), key = optional("plan"), jobs = jobStatuses();
	if (key && !jobs) throw new UsageError("With \"plan\", the gate needs `needs: ${{ toJSON(needs) }}` as well.");
	if (!key && !existsSync(join(here.out, "plan.json"))) {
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
