import { t as legsOfJobs } from "../chunks/run-Dxpj1X40.js";
import { n as requireGreen } from "../chunks/explain-q608QYP9.js";
import { l as optional, u as readWorkspace } from "../chunks/log-aPrGhzTM.js";
import { n as legsOfFixture } from "../chunks/legs-BhqOItnk.js";
import { t as runLegs } from "../chunks/running-CJeOzOD8.js";
import { n as step } from "../chunks/step-CfQu-9Xg.js";
import { n as fetchPlan } from "../chunks/transfer-69e4HxYi.js";
// src/entry/actions/entries/redeploy.ts
await step(async (signal) => {
	let here = readWorkspace(), fetched = await fetchPlan(here), wanted = optional("leg"), redeploys = (wanted ? legsOfFixture(fetched.plan, wanted) : legsOfJobs(fetched.plan, void 0)).filter(({ stage, excused }) => stage === "redeploy" && !excused);
	requireGreen(await runLegs(here, fetched, "redeploy", redeploys, signal));
});
export {};
