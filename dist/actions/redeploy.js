import { t as legsOfJobs } from "../chunks/run-DmZBweYa.js";
import { n as requireGreen } from "../chunks/explain-DdlORGx0.js";
import { l as optional, u as readWorkspace } from "../chunks/log-BjawQ5oA.js";
import { n as legsOfFixture } from "../chunks/legs-CQwmvpnN.js";
import { t as runLegs } from "../chunks/running-BrGVj7R7.js";
import { n as step } from "../chunks/step-B2Hg2ux_.js";
import { n as fetchPlan } from "../chunks/transfer-uV6icOym.js";
// src/entry/actions/entries/redeploy.ts
await step(async (signal) => {
	let here = readWorkspace(), fetched = await fetchPlan(here), wanted = optional("leg"), redeploys = (wanted ? legsOfFixture(fetched.plan, wanted) : legsOfJobs(fetched.plan, void 0)).filter(({ stage, excused }) => stage === "redeploy" && !excused);
	requireGreen(await runLegs(here, fetched, "redeploy", redeploys, signal));
});
export {};
