import { t as legsOfJobs } from "../chunks/run-CO-k9DdG.js";
import { n as requireGreen } from "../chunks/explain-i64P6wpT.js";
import { l as optional, u as readWorkspace } from "../chunks/log-Bf91CUOs.js";
import { n as legsOfFixture } from "../chunks/legs-BGNxICsN.js";
import { t as runLegs } from "../chunks/running-C7f2LmOl.js";
import { n as step } from "../chunks/step-pl4FMAtK.js";
import { n as fetchPlan } from "../chunks/transfer-BwxwuwzV.js";
// src/entry/actions/entries/redeploy.ts
await step(async (signal) => {
	let here = readWorkspace(), fetched = await fetchPlan(here), wanted = optional("leg"), redeploys = (wanted ? legsOfFixture(fetched.plan, wanted) : legsOfJobs(fetched.plan, void 0)).filter(({ stage, excused }) => stage === "redeploy" && !excused);
	requireGreen(await runLegs(here, fetched, "redeploy", redeploys, signal));
});
export {};
