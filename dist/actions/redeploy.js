import { t as legsOfJobs } from "../chunks/run-step.js";
import { n as requireGreen } from "../chunks/entry-actions-explain.js";
import { l as optional, u as readWorkspace } from "../chunks/entry-actions-log.js";
import { n as legsOfFixture } from "../chunks/entry-actions-legs.js";
import { t as runLegs } from "../chunks/entry-actions-running.js";
import { n as step } from "../chunks/entry-actions-step.js";
import { n as fetchPlan } from "../chunks/entry-actions-transfer.js";
// src/entry/actions/entries/redeploy.ts
await step(async (signal) => {
	let here = readWorkspace(), fetched = await fetchPlan(here), wanted = optional("leg"), redeploys = (wanted ? legsOfFixture(fetched.plan, wanted) : legsOfJobs(fetched.plan, void 0)).filter(({ stage, excused }) => stage === "redeploy" && !excused);
	requireGreen(await runLegs(here, fetched, "redeploy", redeploys, signal));
});
export {};
