import { n as progressLines } from "./progress-CDLJBBo6.js";
import { t as actionsCache } from "./cache-BN5U_1S0.js";
import { a as identifyRun, r as runJobs } from "./run-BICruvaT.js";
import { t as explain } from "./explain-BpLbZVXX.js";
import { n as promiseDelivery } from "./handover-BLq7oNqd.js";
import { n as say } from "./log-B4Qx3jyu.js";
import { t as installPrograms } from "./programs-jvWoVkhg.js";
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
