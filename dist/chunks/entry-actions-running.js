import { n as progressLines } from "./gate-summary-progress.js";
import { t as actionsCache } from "./host-github-cache.js";
import { n as identifyRun } from "./run-runner.js";
import { r as runJobs } from "./run-step.js";
import { t as explain } from "./entry-actions-explain.js";
import { n as promiseDelivery } from "./entry-actions-handover.js";
import { n as say } from "./entry-actions-log.js";
import { t as installPrograms } from "./entry-actions-programs.js";
// src/entry/actions/running.ts
async function runLegs(workspace, { plan, key }, name, legs, signal) {
	if (legs.length === 0) return say("The plan has no such leg to run."), [];
	let ids = legs.map(({ id }) => id), label = [...new Set(legs.map(({ world }) => world)), name].join("-"), equipped = await installPrograms(workspace, legs), deliver = promiseDelivery(workspace, {
		key,
		label,
		legs: ids,
		attempt: identifyRun(workspace).attempt
	}), repacked = {
		...plan,
		jobs: [{
			name,
			stage: "run",
			legs: ids,
			seconds: 0
		}]
	}, ran = await runJobs(equipped, repacked, {
		signal,
		cache: actionsCache(),
		observer: progressLines(say)
	});
	return explain(workspace.out, plan, ran.legs), signal.aborted || await deliver(), ran.legs;
}
export { runLegs as t };
