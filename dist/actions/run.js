import { c as UsageError } from "../chunks/errors-CORK4A4V.js";
import { t as legsOfJobs } from "../chunks/run-DmZBweYa.js";
import { n as requireGreen } from "../chunks/explain-DdlORGx0.js";
import { l as optional, u as readWorkspace } from "../chunks/log-BjawQ5oA.js";
import { t as runLegs } from "../chunks/running-BrGVj7R7.js";
import { n as step } from "../chunks/step-B2Hg2ux_.js";
import { n as fetchPlan } from "../chunks/transfer-uV6icOym.js";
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
