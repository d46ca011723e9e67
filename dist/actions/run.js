import { i as UsageError } from "../chunks/model-errors.js";
import { t as legsOfJobs } from "../chunks/run-step.js";
import { n as requireGreen } from "../chunks/entry-actions-explain.js";
import { l as optional, u as readWorkspace } from "../chunks/entry-actions-log.js";
import { t as runLegs } from "../chunks/entry-actions-running.js";
import { n as step } from "../chunks/entry-actions-step.js";
import { n as fetchPlan } from "../chunks/entry-actions-transfer.js";
// src/entry/actions/entries/run.ts
function jobOf({ jobs }, wanted) {
	let job = jobs.find(({ name }, index) => name === wanted || String(index + 1) === wanted);
	if (job) return job;
	throw new UsageError(`job: the plan has no job "${wanted}". Pass one of its "run-numbers" or "redeploy-numbers".`);
}
await step(async (signal) => {
	let here = readWorkspace(), fetched = await fetchPlan(here), wanted = optional("job"), name = wanted && jobOf(fetched.plan, wanted).name, legs = legsOfJobs(fetched.plan, name ? [name] : void 0);
	requireGreen(await runLegs(here, fetched, name ?? "all", legs, signal));
});
export {};
