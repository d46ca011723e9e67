import { r as __exportAll } from "./rolldown-runtime.js";
import { i as UsageError } from "./model-errors.js";
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { i as printJson, n as lookOf, r as print } from "./entry-cli-output.js";
// src/entry/cli/invocation.ts
function invocation(command) {
	let flags = command.optsWithGlobals(), named = resolve(flags.C ?? ".");
	if (!statSync(named, { throwIfNoEntry: !1 })?.isDirectory()) throw new UsageError(`-C ${flags.C}: no such directory. Name the project's root.`);
	let root = realpathSync(named), out = resolve(root, flags.out), nearest = out;
	for (; !existsSync(nearest);) nearest = dirname(nearest);
	if (!statSync(nearest).isDirectory()) throw new UsageError(`--out ${flags.out}: ${nearest} is a file. Name a directory.`);
	let json = flags.json ?? !1;
	return {
		root,
		out,
		host: { ...process.env },
		json,
		finish(document, text, green = !0) {
			json ? printJson(document) : print(process.stdout, text()), process.exitCode = +!green;
		}
	};
}
// src/entry/cli/commands/plan.ts
var plan_exports = __exportAll({
	collect: () => collect,
	register: () => register$1,
	requestOf: () => requestOf,
	withPlanFlags: () => withPlanFlags
});
const collect = (value, earlier = []) => [...earlier, value];
function withPlanFlags(command) {
	return command.option("--world <name>", "only this world; repeat it or use commas for more", collect).option("--fixture <name>", "only this app; repeat it or use commas for more", collect).option("--suite <name>", "only this suite, in a partial run; repeat it or use commas for more", collect).option("--case <name>", "only this case or test file, in a partial run; repeat it for more", collect).option("--model <name>", "only this model, or \"mock\"").option("--since <ref>", "only what the change since this ref can affect; \"auto\" takes the base of a pull request for the default branch").option("--release", "run everything, and also require the playbooks and the suites whose policy is release").option("--jobs <how>", "how many CI jobs: auto, a number, or per-leg for one for each app in each world (default: auto)").option("--untrusted", "treat this as a pull request that gets no secrets (detected on GitHub)");
}
function requestOf(flags) {
	let { world, fixture, suite, model, since, release, jobs, untrusted } = flags;
	return {
		worlds: world,
		fixtures: fixture,
		suites: suite,
		cases: flags.case,
		model,
		since,
		release,
		jobs,
		untrusted
	};
}
function register$1(program) {
	withPlanFlags(program.command("plan").description("check the configuration and show what would run; it needs nothing installed")).action(async (flags, command) => {
		let here = invocation(command), [{ planProject }, { renderPlan }] = await Promise.all([import("./plan-step2.js"), import("./gate-summary-terminal.js")]), plan = await planProject(here, requestOf(flags));
		here.finish(plan, () => renderPlan(plan));
	});
}
// src/entry/cli/commands/gate.ts
var gate_exports = __exportAll({
	register: () => register,
	showGate: () => showGate
});
function parseStatus(flag) {
	let [, job, result] = /^([^=]+)=(.*)$/.exec(flag) ?? [];
	if (job === void 0 || result === void 0) throw new UsageError(`--job-result ${flag}: write it as JOB=RESULT, like run=success.`);
	return {
		job,
		result
	};
}
async function showGate(here, jobs = []) {
	let [{ gateProject }, { renderVerdict }] = await Promise.all([import("./gate-step2.js"), import("./gate-summary-terminal.js")]), { verdict, document } = await gateProject(here, { jobs });
	here.finish(verdict, () => renderVerdict(document, lookOf(here)), verdict.passed);
}
function register(program) {
	program.command("gate").description("give the verdict, from the stored plan and results").option("--job-result <job=result>", "how a CI job ended; anything but \"success\" is red; may be repeated", collect).action((flags, command) => showGate(invocation(command), flags.jobResult?.map(parseStatus)));
}
export { requestOf as a, plan_exports as i, showGate as n, withPlanFlags as o, collect as r, invocation as s, gate_exports as t };
