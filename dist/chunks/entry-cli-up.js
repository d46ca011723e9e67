import { n as progressLines, r as LegRun } from "./gate-summary-progress.js";
import { join } from "node:path";
import { r as commitOf } from "./host-git-git.js";
import { c as validateOutDir, i as openOut } from "./host-store-files.js";
import { i as UsageError, n as Halt } from "./model-errors.js";
import { t as noTimings } from "./model-timings.js";
import { n as loadProject } from "./plan-config-project.js";
import { n as makePlan, t as checkFlags } from "./plan-plan.js";
import { r as openRunner, t as closeRunner } from "./run-runner.js";
import { r as liveLegs } from "./run-live-listing2.js";
import { t as stayUp } from "./run-live-stay-up2.js";
import { i as interruption, r as describeLive, t as verboseOutput } from "./entry-cli-output-lines.js";
import { r as print } from "./entry-cli-output.js";
// src/run/live/up.ts
function chooseLeg({ legs }) {
	let choices = ["world", "fixture"].flatMap((key) => {
		let names = [...new Set(legs.map((leg) => leg[key]))];
		return names.length > 1 ? [`--${key} (${names.join(", ")})`] : [];
	});
	if (choices.length) throw new UsageError(`There is more than one leg to bring up. Choose with ${choices.join(" and ")}.`);
	let [leg] = legs;
	if (!leg) throw new UsageError("That fixture does not run in that world. \"worldgate plan\" lists the legs.");
	return leg;
}
async function bringUp(workspace, { world, fixture, model }, options) {
	let project = loadProject(workspace.root), choice = {
		worlds: world ? [world] : [],
		fixtures: fixture ? [fixture] : [],
		model: model ?? null
	};
	checkFlags(project, choice);
	let flags = {
		...choice,
		since: !1,
		release: !1,
		untrusted: !1,
		flaky: project.flaky
	}, commit = await commitOf("HEAD", workspace.root) ?? null, plan = makePlan(project, flags, 1, {
		commit,
		base: void 0,
		edits: "",
		timings: noTimings
	}), planned = chooseLeg(plan), leg = {
		...planned,
		id: `${planned.world}/${planned.fixture}`,
		stage: "run",
		suites: []
	};
	if (liveLegs(workspace.out).some((live) => live.fixture === leg.fixture)) throw new UsageError(`${leg.fixture} is already up. Stop it with Ctrl-C in its terminal, or with "worldgate sweep".`);
	await validateOutDir(workspace.out), openOut(workspace.out);
	let runner = await openRunner(workspace, project, plan, {
		...options,
		outputs: join(workspace.out, "up")
	});
	try {
		let run = new LegRun(runner, leg), { halted } = await run.advance("deploy"), { stack } = run;
		if (!halted && stack) {
			let onlySuite = planned.suites.length === 1 ? planned.suites[0]?.name : void 0;
			await stayUp(stack, onlySuite, stack.world.signal, (view) => options.announce(leg, view));
		}
		let ended = await run.advance("prove"), { reason } = await run.finish();
		if (halted || ended.halted && !runner.signal.aborted) throw new Halt("broken", `${leg.id}: ${reason}`);
	} finally {
		await closeRunner(runner);
	}
}
// src/entry/cli/up.ts
function up(here, flags) {
	let { progress } = progressLines((line) => print(process.stderr, line));
	return bringUp(here, flags, {
		signal: interruption(),
		observer: {
			progress,
			output: flags.verbose ? verboseOutput() : void 0
		},
		announce: (leg, view) => here.finish({
			version: 1,
			leg: leg.id,
			...view
		}, () => describeLive(leg, view))
	});
}
export { up };
