import { t as legsOfJobs } from "../chunks/run-lq1eLfg5.js";
import { n as requireGreen } from "../chunks/explain-BWDnsxxM.js";
import { l as optional, u as readWorkspace } from "../chunks/log-DhbEaViH.js";
import { n as legsOfFixture } from "../chunks/legs-DKbDNS5S.js";
import { t as runLegs } from "../chunks/running-CN5eF31g.js";
import { n as step } from "../chunks/step-BVGAbDG4.js";
import { n as fetchPlan } from "../chunks/transfer-BN86l9mz.js";
// src/entry/actions/entries/redeploy.ts
await step(async (signal) => {
	let here = readWorkspace(), fetched = await fetchPlan(here), wanted = optional("leg"), redeploys = (wanted ? legsOfFixture(fetched.plan, wanted) : legsOfJobs(fetched.plan, void 0)).filter(({ stage, excused }) => stage === "redeploy" && !excused);
	requireGreen(await runLegs(here, fetched, "redeploy", redeploys, signal));
});
export {};
