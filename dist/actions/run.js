import { c as UsageError } from "../chunks/errors-CORK4A4V.js";
import { t as legsOfJobs } from "../chunks/run-Dxpj1X40.js";
import { n as requireGreen } from "../chunks/explain-q608QYP9.js";
import { l as optional, u as readWorkspace } from "../chunks/log-aPrGhzTM.js";
import { t as runLegs } from "../chunks/running-CJeOzOD8.js";
import { n as step } from "../chunks/step-CfQu-9Xg.js";
import { n as fetchPlan } from "../chunks/transfer-69e4HxYi.js";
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
