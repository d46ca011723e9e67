import { t as legsOfJobs } from "../chunks/run-BPmvFETh.js";
import { n as requireGreen } from "../chunks/explain-_oleMUYs.js";
import { l as optional, u as readWorkspace } from "../chunks/log-FLIJUkS4.js";
import { n as legsOfFixture } from "../chunks/legs-DTVliDSD.js";
import { t as runLegs } from "../chunks/running-D-bCtrrQ.js";
import { n as step } from "../chunks/step-Dr46BR18.js";
import { n as fetchPlan } from "../chunks/transfer-BGtWLI6r.js";
// src/entry/actions/entries/redeploy.ts
await step(async (signal) => {
	let here = readWorkspace(), fetched = await fetchPlan(here), wanted = optional("leg"), redeploys = (wanted ? legsOfFixture(fetched.plan, wanted) : legsOfJobs(fetched.plan, void 0)).filter(({ stage, excused }) => stage === "redeploy" && !excused);
	requireGreen(await runLegs(here, fetched, "redeploy", redeploys, signal));
});
export {};
