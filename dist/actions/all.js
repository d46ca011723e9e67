import { t as gateProject } from "../chunks/gate-step.js";
import { n as renderPlan } from "../chunks/gate-summary-terminal2.js";
import { n as loadProject } from "../chunks/plan-config-project.js";
import { t as legsOfJobs } from "../chunks/run-step.js";
import { c as list, i as githubWorkspace, n as say, u as readWorkspace } from "../chunks/entry-actions-log.js";
import { t as readTimings } from "../chunks/host-store-timings.js";
import { t as formatDuration } from "../chunks/model-time.js";
import { t as fitsOneJob } from "../chunks/plan-pack.js";
import { t as installPackageManagers } from "../chunks/entry-actions-package-managers.js";
import { n as restoreTimings, r as saveTimings, t as planFromInputs } from "../chunks/entry-actions-planning.js";
import { s as saveRecords } from "../chunks/entry-actions-transfer.js";
import { t as report } from "../chunks/entry-actions-report.js";
import { t as runLegs } from "../chunks/entry-actions-running.js";
import { n as step } from "../chunks/entry-actions-step.js";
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
