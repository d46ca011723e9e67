import { c as UsageError } from "../chunks/errors-CORK4A4V.js";
import { t as legsOfJobs } from "../chunks/run-BICruvaT.js";
import { n as requireGreen } from "../chunks/explain-BpLbZVXX.js";
import { l as optional, u as readWorkspace } from "../chunks/log-B4Qx3jyu.js";
import { t as runLegs } from "../chunks/running-BkkznkPn.js";
import { n as step } from "../chunks/step-BEmqRDns.js";
import { n as fetchPlan } from "../chunks/transfer-CLP3BE6a.js";
// src/entry/actions/entries/run.ts
function jobOf({ jobs }, wanted) {
	let job = jobs.find(({ name }, index) => name === wanted || String(index + 1) === wanted);
	if (job) return job;
	throw new UsageError(`job: the plan has no job "${wanted}". Pass an item of its "run-jobs" or "redeploy-jobs".`);
}
await step(async (signal) => {
	let here = readWorkspace(), fetched = await fetchPlan(here), wanted = optional("job"), name = wanted && jobOf(fetched.plan, wanted).name, legs = legsOfJobs(fetched.plan, name ? [name] : void 0);
	requireGreen(await runLegs(here, fetched, name ?? "all", legs, signal));
});
export {};
