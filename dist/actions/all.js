import { N as formatDuration, l as renderPlan, t as gateProject } from "../chunks/gate-D-OyZxH1.js";
import { s as fitsOneJob, y as loadProject } from "../chunks/plan-CRocGIUB.js";
import { t as legsOfJobs } from "../chunks/run-lq1eLfg5.js";
import { c as list, i as githubWorkspace, n as say, u as readWorkspace } from "../chunks/log-DhbEaViH.js";
import { t as readTimings } from "../chunks/store-NUwqG30O.js";
import { t as installPackageManagers } from "../chunks/package-managers-DxTcYi-C.js";
import { n as restoreTimings, r as saveTimings, t as planFromInputs } from "../chunks/planning-CvwLCdrf.js";
import { s as saveRecords } from "../chunks/transfer-BN86l9mz.js";
import { t as report } from "../chunks/report-BNMN_zZF.js";
import { t as runLegs } from "../chunks/running-CN5eF31g.js";
import { n as step } from "../chunks/step-BVGAbDG4.js";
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
