import { rmSync, rmdirSync } from "node:fs";
import { dirname } from "node:path";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { r as judgeLeg } from "./gate-traffic.js";
import { t as renderLegs } from "./gate-summary-terminal2.js";
import { o as gitRefusal } from "./host-git-git.js";
import { n as realPath, r as tryLock } from "./host-process-lock.js";
import { t as readPlan } from "./host-store-plan.js";
import { a as attempt, i as UsageError, n as Halt } from "./model-errors.js";
import { n as oneLine } from "./model-plain-text.js";
import { t as planProject } from "./plan-step.js";
import { c as readLedger } from "./run-runner.js";
import { r as liveLegs } from "./run-live-listing2.js";
import { r as runJobs, t as legsOfJobs } from "./run-step.js";
import { a as requestOf, n as showGate } from "./entry-cli-commands-gate.js";
import { i as interruption, n as withSignsOfLife, r as describeLive, t as verboseOutput } from "./entry-cli-output-lines.js";
import { n as lookOf, r as print } from "./entry-cli-output.js";
import { n as progressLines, t as ending } from "./gate-summary-progress.js";
import { n as isGreen } from "./model-outcome.js";
import { a as firstLine } from "./model-words.js";
// src/entry/cli/progress.ts
async function live(legs) {
	let { Listr, ListrLogger, ProcessOutput } = await import("./listr2-dist-index.js"), rows = new Map(), allShown = () => {}, shown = new Promise((resolve) => {
		allShown = resolve;
	}), width = Math.max(...legs.map(({ id }) => id.length)) + 2, drawn = new Listr(legs.map(({ id }) => ({
		title: oneLine(id),
		task: (_, task) => new Promise((resolve, reject) => {
			let title = (words) => oneLine(id).padEnd(width) + oneLine(words), show = (words) => {
				task.title = title(words);
			};
			show("waiting"), rows.set(id, {
				show,
				settle: (green, words) => green ? resolve(show(words)) : reject(Error(title(words)))
			}), rows.size === legs.length && allShown();
		})
	})), {
		concurrent: !0,
		exitOnError: !1,
		registerSignalListeners: !1,
		rendererOptions: {
			formatOutput: "truncate",
			logger: new ListrLogger({
				useIcons: !0,
				processOutput: new ProcessOutput(process.stderr, process.stderr)
			})
		}
	}).run();
	return await shown, {
		started: (leg) => rows.get(leg.id)?.show("prepare"),
		progress: (leg, line) => leg ? rows.get(leg.id)?.show(firstLine(line)) : print(process.stderr, oneLine(line)),
		finished: (leg, result) => rows.get(leg.id)?.settle(isGreen(result.outcome), ending(result)),
		async end() {
			for (let row of rows.values()) row.settle(!1, "not finished");
			await drawn;
		}
	};
}
async function showProgress(legs, verbose, held) {
	let { stderr, stdout, env } = process, lines = {
		...progressLines((line) => print(stderr, line)),
		held,
		end: async () => {}
	};
	if (verbose) return {
		...lines,
		output: verboseOutput()
	};
	let shown = stderr.isTTY && stdout.isTTY && env.TERM !== "dumb" && legs.length > 0 && legs.length < stderr.rows - 2 && !held ? await live(legs) : lines, { stop, ...observer } = withSignsOfLife(shown, shown === lines ? 1e4 : 1e3);
	return {
		...observer,
		end() {
			return stop(), shown.end();
		}
	};
}
// src/entry/cli/run.ts
function showHeld(here, plan) {
	let look = lookOf(here);
	return (leg, result, view) => {
		let verdict = judgeLeg(leg, plan.flags, result), failure = renderLegs(here.out, plan, [verdict], look).join("\n\n");
		print(process.stderr, `
${failure}

${describeLive(leg, view)}`);
	};
}
function clearEarlierRuns(out) {
	for (let path of globSync([
		"results/*/*.+([0-9]).json",
		"{logs,artifacts}/*/*.+([0-9])",
		"logs/job.+([0-9]).*"
	], {
		cwd: out,
		onlyFiles: !1,
		expandDirectories: !1,
		absolute: !0
	})) rmSync(path, {
		recursive: !0,
		force: !0
	}), attempt(() => rmdirSync(dirname(path)));
}
async function runLegs(here, plan, flags) {
	let { job, concurrency, keep, hold, verbose = !1 } = flags, jobs = job === void 0 ? void 0 : [job];
	readLedger(here.out).orphans.some(({ kept }) => !kept) && print(process.stderr, "An earlier run did not finish its clean-up. Run \"worldgate sweep\".");
	let refusal = plan.commit ? void 0 : await gitRefusal(here.root);
	refusal && print(process.stderr, `This run has no commit, base or build cache, as ${refusal}`);
	let legs = legsOfJobs(plan, jobs);
	for (let { leg } of liveLegs(here.out).filter(({ fixture }) => legs.some((each) => each.fixture === fixture))) print(process.stderr, `${oneLine(leg)} is up, so this run waits for it. Ctrl-C in its terminal takes it down.`);
	let progress = await showProgress(legs, verbose, hold ? showHeld(here, plan) : void 0), ran = await runJobs(here, plan, {
		jobs,
		concurrency,
		keep,
		hold,
		signal: interruption(),
		observer: progress
	}).finally(progress.end);
	return keep && print(process.stderr, "Scratch directories are kept: \"worldgate sweep --dry-run\" lists them."), ran;
}
async function runOneJob(here, flags) {
	let plan = readPlan(here.out), { legs, passed } = await runLegs(here, plan, flags), last = `${flags.job} ${passed ? "passed" : "failed"}: ${legs.filter(({ green }) => green).length} of ${legs.length} green`;
	here.finish({
		version: 1,
		job: flags.job,
		passed,
		legs
	}, () => [...renderLegs(here.out, plan, legs, lookOf(here)), last].join("\n\n"), passed);
}
async function run(here, flags) {
	let unlock = tryLock(`${realPath(here.out)} ${flags.job ?? ""}`);
	if (!unlock) throw new UsageError(`Another run is using ${here.out}. Wait for it, or give this one its own --out.`);
	try {
		if (flags.job !== void 0) return await runOneJob(here, flags);
		let plan = await planProject(here, requestOf(flags));
		if (clearEarlierRuns(here.out), await runLegs(here, plan, flags), readPlan(here.out).digest !== plan.digest) throw new Halt("broken", `Another command replaced the plan in ${here.out} during this run. Give each its own --out.`);
		await showGate(here);
	} finally {
		unlock();
	}
}
export { run };
