import { rmSync } from "node:fs";
import { join } from "node:path";
import { r as judgeLeg } from "./gate-traffic.js";
import { r as commitOf } from "./host-git-git.js";
import { n as suggest } from "./host-input-suggest.js";
import { i as openOut } from "./host-store-files.js";
import { i as UsageError } from "./model-errors.js";
import { n as loadProject } from "./plan-config-project.js";
import { r as LegRun } from "./gate-summary-progress.js";
import { r as openRunner, t as closeRunner } from "./run-runner.js";
// src/run/step.ts
async function open(workspace, plan, options) {
	let project = loadProject(workspace.root), commit = await commitOf("HEAD", workspace.root) ?? null;
	if (commit !== plan.commit) throw new UsageError(`The plan is for commit ${plan.commit}, and this checkout is at ${commit}. Check out that commit, or plan again.`);
	openOut(workspace.out);
	for (let file of [
		"verdict.json",
		"summary.md",
		"report.html"
	]) rmSync(join(workspace.out, file), { force: !0 });
	return openRunner(workspace, project, plan, options);
}
function legsOfJobs(plan, names) {
	let known = plan.jobs.map(({ name }) => name), unknown = names?.find((name) => !known.includes(name));
	if (unknown !== void 0) throw new UsageError(`--job: the plan has no job "${unknown}". ${suggest(unknown, known)}`);
	let legs = new Map(plan.legs.map((leg) => [leg.id, leg]));
	return plan.jobs.filter(({ name }) => names?.includes(name) ?? !0).flatMap((job) => job.legs.flatMap((id) => legs.get(id) ?? []));
}
async function runJobs(workspace, plan, options = {}) {
	let legs = legsOfJobs(plan, options.jobs), runner = await open(workspace, plan, options);
	try {
		let turns = new Map(), running = legs.map((leg) => ({
			leg,
			run: new LegRun(runner, leg)
		})).map(({ leg, run }) => {
			let done = Promise.allSettled([turns.get(leg.fixture)]).then(() => run.complete());
			return turns.set(leg.fixture, done), done.then((result) => judgeLeg(leg, plan.flags, result));
		});
		await Promise.allSettled(running);
		let verdicts = await Promise.all(running);
		return {
			legs: verdicts,
			passed: verdicts.every(({ green, required }) => green || !required)
		};
	} finally {
		await closeRunner(runner);
	}
}
async function openLeg(workspace, plan, leg, options = {}) {
	let runner = await open(workspace, plan, {
		...options,
		concurrency: 1
	});
	try {
		let run = new LegRun(runner, leg);
		return {
			advance: (phase, host) => run.advance(phase, host),
			finish: () => run.finish().finally(() => closeRunner(runner))
		};
	} catch (error) {
		throw await closeRunner(runner), error;
	}
}
export { openLeg as n, runJobs as r, legsOfJobs as t };
