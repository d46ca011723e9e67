import { t as legsOfJobs } from "../chunks/run-BICruvaT.js";
import { n as requireGreen } from "../chunks/explain-BpLbZVXX.js";
import { l as optional, u as readWorkspace } from "../chunks/log-B4Qx3jyu.js";
import { n as legsOfFixture } from "../chunks/legs-CQwmvpnN.js";
import { t as runLegs } from "../chunks/running-BkkznkPn.js";
import { n as step } from "../chunks/step-BEmqRDns.js";
import { n as fetchPlan } from "../chunks/transfer-CLP3BE6a.js";
// src/entry/actions/entries/redeploy.ts
await step(async (signal) => {
	let here = readWorkspace(), fetched = await fetchPlan(here), wanted = optional("leg"), redeploys = (wanted ? legsOfFixture(fetched.plan, wanted) : legsOfJobs(fetched.plan, void 0)).filter(({ stage, excused }) => stage === "redeploy" && !excused);
	requireGreen(await runLegs(here, fetched, "redeploy", redeploys, signal));
});
export {};
