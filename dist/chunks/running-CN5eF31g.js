import { n as progressLines } from "./progress-CjsSrbSB.js";
import { t as actionsCache } from "./cache-D7DQTji1.js";
import { a as identifyRun, r as runJobs } from "./run-lq1eLfg5.js";
import { t as explain } from "./explain-BWDnsxxM.js";
import { n as promiseDelivery } from "./handover-D_xwMcl8.js";
import { n as say } from "./log-DhbEaViH.js";
import { t as installPrograms } from "./programs-C2hGfQrV.js";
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
