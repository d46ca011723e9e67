import { m as setOutput } from "../chunks/core-DCZkYLSR.js";
import { s as renderPlan } from "../chunks/gate-B7WMRly9.js";
import { w as loadProject } from "../chunks/plan-DCtcvkPa.js";
import { c as list, d as secretInputs, l as optional, n as say, u as readWorkspace } from "../chunks/log-BjawQ5oA.js";
import { n as restoreTimings, t as planFromInputs } from "../chunks/planning-hIaNk2sX.js";
import { n as step } from "../chunks/step-B2Hg2ux_.js";
import { i as uploadPlan } from "../chunks/transfer-uV6icOym.js";
// src/entry/actions/entries/plan.ts
function matrix(items) {
	return items.length > 0 ? JSON.stringify(items) : "";
}
await step(async () => {
	let here = readWorkspace();
	await restoreTimings(here, list("world"));
	let secrets = [...secretInputs()].flatMap(([name, value]) => value ? [name] : []), plan = await planFromInputs(here, {
		jobs: optional("jobs"),
		secrets
	});
	say(renderPlan(plan));
	let numbers = (stage) => plan.jobs.flatMap((job, i) => job.stage === stage ? [i + 1] : []), legs = plan.legs.filter((leg) => !leg.excused), databases = loadProject(here.root).worlds.filter(({ kind }) => kind === "postgres");
	setOutput("plan", await uploadPlan(here)), setOutput("run-jobs", matrix(numbers("run"))), setOutput("redeploy-jobs", matrix(numbers("redeploy"))), setOutput("legs", matrix(legs.map(({ id }) => id))), setOutput("database", databases.some(({ name }) => legs.some(({ world }) => world === name)));
	for (let [name, entries] of Object.entries(plan.matrices)) setOutput(name, JSON.stringify(entries));
});
export {};
