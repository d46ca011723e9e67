import { N as formatDuration, l as renderPlan, t as gateProject } from "../chunks/gate-DuWhSDra.js";
import { s as fitsOneJob, y as loadProject } from "../chunks/plan-BJOx99EX.js";
import { t as legsOfJobs } from "../chunks/run-BPmvFETh.js";
import { c as list, i as githubWorkspace, n as say, u as readWorkspace } from "../chunks/log-FLIJUkS4.js";
import { t as readTimings } from "../chunks/store-arcCU84w.js";
import { t as installPackageManagers } from "../chunks/package-managers-xy5Uh5wm.js";
import { n as restoreTimings, r as saveTimings, t as planFromInputs } from "../chunks/planning-CjcKNvE9.js";
import { s as saveRecords } from "../chunks/transfer-BGtWLI6r.js";
import { t as report } from "../chunks/report-DCtwS8N4.js";
import { t as runLegs } from "../chunks/running-D-bCtrrQ.js";
import { n as step } from "../chunks/step-Dr46BR18.js";
// src/entry/actions/outgrown.ts
function outgrown({ root, out }, { legs }) {
	let { jobTarget, registry = "matrix.json" } = loadProject(root), ran = legs.filter(({ excused }) => !excused);
	if (!fitsOneJob(ran, readTimings(out), jobTarget / 1e3)) return `This project has outgrown the single layout: its ${ran.length} legs no longer fit one job of ${formatDuration(jobTarget)}. Run \`worldgate init --force --layout matrix\` to spread them over several jobs, or raise "jobTarget" in ${registry}.`;
}
// src/entry/actions/entries/all.ts
await step((signal) => report(async () => {
	let here = readWorkspace();
	await restoreTimings(here, list("world"));
	let plan = await planFromInputs(here, { jobs: "1" });
	say(renderPlan(plan));
	let legs = legsOfJobs(plan, void 0);
	legs.length > 0 && (await installPackageManagers(loadProject(here.root), githubWorkspace()), await runLegs(here, {
		plan,
		key: void 0
	}, "all", legs, signal)), signal.throwIfAborted();
	let gated = await gateProject(here);
	return await saveTimings(here, plan), await saveRecords(here, plan), {
		...gated,
		workspace: here,
		advice: outgrown(here, plan)
	};
}));
export {};
