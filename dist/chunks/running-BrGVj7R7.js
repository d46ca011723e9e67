import { n as progressLines } from "./progress-CBnDNqPA.js";
import { t as actionsCache } from "./cache-CTQALdqP.js";
import { a as identifyRun, r as runJobs } from "./run-DmZBweYa.js";
import { t as explain } from "./explain-DdlORGx0.js";
import { n as promiseDelivery } from "./handover-BsQXf0D_.js";
import { n as say } from "./log-BjawQ5oA.js";
import { t as installPrograms } from "./programs-D8wi5feu.js";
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
