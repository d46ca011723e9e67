import { m as setOutput } from "../chunks/actions-core-lib-core.js";
import { n as renderPlan } from "../chunks/gate-summary-terminal2.js";
import { n as loadProject } from "../chunks/plan-config-project.js";
import { c as list, d as secretInputs, l as optional, n as say, u as readWorkspace } from "../chunks/entry-actions-log.js";
import { n as restoreTimings, t as planFromInputs } from "../chunks/entry-actions-planning.js";
import { n as step } from "../chunks/entry-actions-step.js";
import { i as uploadPlan } from "../chunks/entry-actions-transfer.js";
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
	setOutput("plan", await uploadPlan(here));
	for (let stage of ["run", "redeploy"]) setOutput(`${stage}-numbers`, numbers(stage).join()), setOutput(`${stage}-jobs`, matrix(numbers(stage)));
	setOutput("legs", matrix(legs.map(({ id }) => id))), setOutput("database", databases.some(({ name }) => legs.some(({ world }) => world === name)));
	for (let [name, entries] of Object.entries(plan.matrices)) setOutput(name, JSON.stringify(entries));
});
export {};
