import { m as setOutput } from "../chunks/core-BNlvQnTc.js";
import { s as renderPlan } from "../chunks/gate-mEbZaY2c.js";
import { w as loadProject } from "../chunks/plan-CIID34lU.js";
import { c as list, d as secretInputs, l as optional, n as say, u as readWorkspace } from "../chunks/log-aPrGhzTM.js";
import { n as restoreTimings, t as planFromInputs } from "../chunks/planning-CTl-Csec.js";
import { n as step } from "../chunks/step-CfQu-9Xg.js";
import { i as uploadPlan } from "../chunks/transfer-69e4HxYi.js";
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
