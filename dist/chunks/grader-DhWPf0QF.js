import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { c as UsageError, l as attempt, s as Halt } from "./errors-CORK4A4V.js";
import { D as digestOf, It as count, Lt as few, M as writeJson, Qt as literal, Rt as firstLine, S as readRecord, Yt as int, _ as readStored, an as string, bt as isGreen, c as combine, d as formatUsd, in as record, l as formatScore, m as scoreOf, nn as object, p as meanOf, qt as boolean, u as formatTokens } from "./store-D9bV6Afg.js";
import { n as outageInFailure } from "./outage-CJOqNQII.js";
import { f as retryable, m as Round, p as judgeSuite, u as SuiteRun } from "./run-Dxpj1X40.js";
import { d as baseCases, f as caseKey } from "./gate-mEbZaY2c.js";
import { join, relative, resolve } from "node:path";
import { gt as worldKinds, p as readCheckout, pt as loadWorld, u as changedSince, ut as Trees } from "./plan-CIID34lU.js";
import { n as makeVersion } from "./versions-KWhdIuur.js";
import { l as require_fs } from "./live-DGCuNrSL.js";
const NO_PAIRS = {
	runs: 0,
	base: 0,
	head: 0
}, BAR = {
	quick: 20,
	full: 40
}, FALLS = [
	[.97, .05],
	[.95, .5],
	[.9, .7],
	[.6, .15]
], sum = (values) => values.reduce((total, each) => total + each, 0), mean = (values) => sum(values) / values.length;
function withPair({ runs, base, head }, basePassed, headPassed) {
	return {
		runs: runs + 1,
		base: base + Number(basePassed),
		head: head + Number(headPassed)
	};
}
function evidence({ runs, base, head }) {
	return mean(FALLS.map(([before, after]) => {
		let same = (before + after) / 2, ratio = (rate, passes) => (rate / same) ** passes * ((1 - rate) / (1 - same)) ** (runs - passes);
		return ratio(before, base) * ratio(after, head);
	}));
}
function choose(n, k) {
	return k < 0 || k > n ? 0 : k === 0 ? 1 : choose(n - 1, k - 1) * n / k;
}
function overallP(cases) {
	let chances = [1], observed = 0;
	for (let { runs, base, head } of cases) {
		let passes = base + head;
		if (passes === 0 || passes === 2 * runs) continue;
		let next = Array(chances.length + runs).fill(0);
		for (let onHead = 0; onHead <= runs; onHead++) {
			let chance = choose(passes, onHead) * choose(2 * runs - passes, runs - onHead) / choose(2 * runs, runs);
			for (let [total, before] of chances.entries()) next[total + onHead] = (next[total + onHead] ?? 0) + before * chance;
		}
		chances = next, observed += head;
	}
	return sum(chances.slice(0, observed + 1));
}
function nextStep({ mode, rounds }, trials, done) {
	let all = [...trials], behind = ({ screening }) => screening.head < screening.base;
	if (mode === "full" && all.length) {
		if (done.screening < 3) return {
			stage: "screening",
			run: [...trials.keys()]
		};
		if (overallP(all.map(([, { screening }]) => screening)) <= .025) return {
			worse: "overall",
			culprits: all.filter(([, trial]) => behind(trial)).map(([key]) => key),
			unsettled: []
		};
	}
	let suspects = all.filter(([, trial]) => mode === "full" ? behind(trial) : trial.failedFirst).map(([key, { confirming }]) => ({
		key,
		value: evidence(confirming)
	})), above = (least) => suspects.filter(({ value }) => value > least).map(({ key }) => key);
	if (!suspects.length) return {
		worse: !1,
		culprits: [],
		unsettled: []
	};
	if (!done.confirming) return {
		stage: "confirming",
		run: above(-1)
	};
	let open = above(.25), values = suspects.map(({ value }) => value);
	if (function(values) {
		let weights = [1 / values.length, Math.max(.5, 1 / values.length)];
		return mean(weights.map((weight) => values.reduce((product, each) => product * (1 - weight + weight * each), 1)));
	}(values) >= BAR[mode]) {
		let culprits = above(Math.max(1, Math.max(...values) / 8));
		return done.confirming < rounds && culprits.every((key) => done.spotless?.includes(key)) ? {
			stage: "confirming",
			run: open
		} : {
			worse: "cases",
			culprits,
			unsettled: open.filter((key) => !culprits.includes(key))
		};
	}
	return open.length && done.confirming < rounds ? {
		stage: "confirming",
		run: open
	} : {
		worse: !1,
		culprits: [],
		unsettled: open
	};
}
function isReliable(passed, runs) {
	return passed * 3 >= runs * 2;
}
const keyOf = ({ project, group, name }) => JSON.stringify([
	project,
	group,
	name
]), isPassed = ({ status }) => status === "passed", tallyOf = (runs) => ({
	passed: runs.filter(isPassed).length,
	runs: runs.length
});
function byKey(cases) {
	let found = new Map();
	for (let each of cases.filter(({ status }) => status !== "skipped")) found.has(keyOf(each)) && isPassed(each) || found.set(keyOf(each), each);
	return found;
}
var Runs = class {
	cases;
	outages = {
		head: 0,
		base: 0
	};
	#run;
	#seen = {
		head: new Map(),
		base: new Map()
	};
	constructor(first, run) {
		this.cases = byKey(first), this.#run = run;
		for (let [key, each] of this.cases) each.outage ? this.outages.head++ : this.#seen.head.set(key, [each]);
	}
	of(side, key) {
		return this.#seen[side].get(key) ?? [];
	}
	async add(side, keys) {
		let passes = new Map(), wanted = [...this.cases].filter(([key]) => keys.includes(key));
		for (let start = 1; wanted.length; start++) {
			let reported = byKey(await this.#run(side, [...new Set(wanted.map(([, { name }]) => name))]));
			for (let [key, { name }] of wanted) {
				let missing = {
					name,
					status: "failed",
					message: "it did not run when it was asked for again"
				}, run = reported.get(key) ?? (side === "head" ? missing : void 0);
				if (run?.outage && start === 5) throw new Halt("unavailable", `the model's provider failed ${name} ${start} times in a row, with ${run.outage}`);
				run?.outage && this.outages[side]++, run && !run.outage && (this.#seen[side].set(key, [...this.of(side, key), run]), passes.set(key, isPassed(run)));
			}
			wanted = wanted.filter(([key]) => reported.get(key)?.outage);
		}
		return passes;
	}
	async complete(side, keys = [...this.cases.keys()]) {
		await this.add(side, keys.filter((key) => !this.of(side, key).length));
	}
	merged(first) {
		let [head, base] = [this.of("head", keyOf(first)), this.of("base", keyOf(first))], shown = base.find(isPassed) ?? base[0];
		return {
			...first,
			...(head.length > 1 || first.outage) && combine(head, meanOf),
			...shown && { base: {
				...tallyOf(base),
				...combine(base, meanOf),
				message: shown.message
			} }
		};
	}
};
// src/kinds/suites/grading/comparison.ts
const NOTHING_GATHERED = {
	trials: {},
	alone: {}
};
async function confirm(rule, runs, trials) {
	let done = {
		screening: 0,
		confirming: 0
	};
	for (;;) {
		let spotless = [...trials.keys()].filter((key) => runs.of("head", key).every(isPassed)), step = nextStep(rule, trials, {
			...done,
			spotless
		});
		if ("worse" in step) return step;
		let { stage } = step, base = await runs.add("base", step.run);
		(stage !== "screening" || done.screening) && await runs.add("head", [...base.keys()]);
		for (let key of step.run) {
			let [trial, basePassed, head] = [
				trials.get(key),
				base.get(key),
				runs.of("head", key).at(-1)
			];
			!trial || basePassed === void 0 || !head ? trials.delete(key) : trials.set(key, {
				...trial,
				[stage]: withPair(trial[stage], basePassed, isPassed(head))
			});
		}
		done[stage]++;
	}
}
async function isDead(runs, keys) {
	let failsAll = (some) => {
		let { passed, runs: count } = tallyOf(some.flatMap((key) => runs.of("base", key)));
		return count > 0 && passed === 0;
	};
	if (!failsAll(keys)) return !1;
	let controls = keys.filter((key) => runs.of("head", key).every(isPassed)).slice(0, 3);
	return await runs.complete("base", controls), failsAll(controls);
}
async function tryAlone(runs, keys, earlier) {
	let tally = (key) => {
		let [now, before] = [tallyOf(runs.of("head", key)), earlier[key]];
		return {
			passed: now.passed + (before?.passed ?? 0),
			runs: now.runs + (before?.runs ?? 0)
		};
	};
	for (let left = 2; left > 0; left--) {
		let isOpen = ({ passed, runs: count }) => !isReliable(passed, count) && isReliable(passed + left, count + left);
		await runs.add("head", keys.filter((key) => isOpen(tally(key))));
	}
	return new Map(keys.map((key) => [key, tally(key)]));
}
async function compare(rule, runs, isNew, earlier = NOTHING_GATHERED) {
	await runs.complete("head");
	let failedOnHead = (key) => !runs.of("head", key).every(isPassed), trials = new Map();
	for (let [key, each] of runs.cases) {
		if (isNew(each) || earlier.alone[key]) continue;
		let before = earlier.trials[key] ?? {
			failedFirst: !1,
			screening: NO_PAIRS,
			confirming: NO_PAIRS
		};
		trials.set(key, {
			...before,
			failedFirst: before.failedFirst || failedOnHead(key)
		});
	}
	let { worse, culprits, unsettled } = await confirm(rule, runs, trials), deadBase = !worse && await isDead(runs, [...trials.keys()]);
	deadBase && trials.clear();
	let keys = [...runs.cases.keys()], alone = await tryAlone(runs, keys.filter((key) => !trials.has(key)), earlier.alone), findingOf = (key) => {
		let [tally, pairs] = [alone.get(key), trials.get(key)?.confirming];
		if (culprits.includes(key)) return "worse";
		if (tally && !isReliable(tally.passed, tally.runs)) return "unreliable";
		if (pairs && unsettled.includes(key) && pairs.head < pairs.base) return "unsettled";
		if (failedOnHead(key)) return runs.of("base", key).every(isPassed) ? "chance" : "base-too";
	}, findings = new Map();
	for (let key of keys) {
		let finding = findingOf(key);
		finding && findings.set(key, finding);
	}
	let failing = [...alone].filter(([, { passed, runs: count }]) => passed < count);
	return {
		worse,
		findings,
		deadBase,
		gathered: {
			trials: Object.fromEntries(trials),
			alone: Object.fromEntries(failing)
		}
	};
}
function concluded(first, runs, { findings }) {
	if (first.status === "skipped") return first;
	let head = runs.of("head", keyOf(first)), [finding, tally] = [findings.get(keyOf(first)), tallyOf(head)], failed = finding === "worse" || finding === "unreliable" || tally.passed * 2 < tally.runs;
	return {
		...runs.merged(first),
		status: failed ? "failed" : "passed",
		message: head.find((each) => !isPassed(each))?.message,
		outage: void 0,
		compared: finding && {
			finding,
			...tally
		}
	};
}
// src/kinds/suites/grading/limits.ts
const ROUNDING = 1e-9;
function overspent(budget, runs) {
	let { tokens = 0, usd = 0 } = combine(runs), { tokens: mostTokens = 1e400, usd: mostUsd = 1e400 } = budget;
	return [...tokens > mostTokens ? [`it used ${formatTokens(tokens)} tokens, over its budget of ${formatTokens(mostTokens)}`] : [], ...usd > mostUsd + ROUNDING ? [`it cost ${formatUsd(usd)}, over its budget of ${formatUsd(mostUsd)}`] : []];
}
function belowMinimum(limits, cases) {
	return Object.entries(limits).flatMap(([name, { min }]) => {
		let mean = meanOf(cases.map((each) => scoreOf(each, name)));
		return min === void 0 || mean === void 0 || mean >= min - ROUNDING ? [] : [`the score "${name}" is ${formatScore(mean)}, below its minimum of ${min}`];
	});
}
function pairedMeans(name, cases) {
	let paired = cases.filter((each) => scoreOf(each, name) !== void 0 && scoreOf(each.base ?? {}, name) !== void 0), head = meanOf(paired.map((each) => scoreOf(each, name))), base = meanOf(paired.map((each) => scoreOf(each.base ?? {}, name)));
	return head === void 0 || base === void 0 ? void 0 : {
		head,
		base
	};
}
function dropped(limits, cases) {
	return Object.entries(limits).flatMap(([name, { drop }]) => {
		let means = pairedMeans(name, cases);
		return drop === void 0 || !means || means.base - means.head <= drop + ROUNDING ? [] : [`the score "${name}" fell from ${formatScore(means.base)} to ${formatScore(means.head)}, by more than ${drop}`];
	});
}
// src/kinds/suites/grading/wording.ts
function withRuns({ name, compared, base }) {
	let onBase = base ? `, and ${base.passed} of ${base.runs} on the base` : "";
	return `${name} (passed ${compared?.passed} of ${count(compared?.runs ?? 0, "run")}${onBase})`;
}
function about(cases, finding, words) {
	let found = cases.filter(({ compared }) => compared?.finding === finding);
	return found.length ? [`${words(count(found.length, "case"))}: ${few(found.map(withRuns), 5)}`] : [];
}
function passingShare(cases) {
	let executed = cases.filter(({ status }) => status !== "skipped");
	return executed.reduce((total, { compared }) => total + (compared ? compared.passed / compared.runs : 1), 0) / executed.length;
}
function faultsOf(cases, { worse }, { floor }) {
	let share = passingShare(cases), tooFew = share < floor || !cases.some(({ status }) => status === "passed");
	return [
		...about(cases, "worse", (some) => worse === "overall" ? `it passes less often than the base overall, and ${some} fell` : `${some} got worse`),
		...about(cases, "unreliable", (some) => `${some} with no base to compare with passed fewer than two runs in three`),
		...tooFew ? [`only ${Math.floor(share * 100)}% of its cases pass, and its floor is ${Math.round(floor * 100)}%`] : []
	];
}
const BLIND_SPOT = {
	quick: "this run was too small to see a slight fall in many cases, since it compares only those that failed. \"mode\": \"full\" sees more",
	full: "this run was too small to be sure of seeing an overall fall of 15 points, or a slight fall in one case"
};
function notesOn(cases, conclusion, rule) {
	return [
		...conclusion.deadBase ? ["the base passed no case, not even those that pass here, so it excuses no failure"] : [],
		...about(cases, "unsettled", (some) => `${some} did worse than on the base, in too few runs to tell from chance`),
		...about(cases, "base-too", (some) => `${some} failed on the base too`),
		...about(cases, "chance", (some) => `${some} failed, and did well enough when run again`),
		...faultsOf(cases, conclusion, rule).length ? [] : [BLIND_SPOT[rule.mode]]
	];
}
// src/run/grading/base.ts
async function deployBase(head, config, defer) {
	let { leg, options, signal } = head, ref = leg.runner.plan.base;
	if (!ref) throw new Halt("empty", "there is no earlier commit");
	if (!worldKinds[leg.world.kind].can.redeploy) throw new Halt("empty", "worldgate cannot deploy it in this world");
	let resources = leg.newScope(`${config.name}.base.`), round;
	defer(() => round?.close(!0) ?? leg.close(resources)), resources.log(`${config.name}: deploy the base, ${ref.slice(0, 7)}`);
	let ctx = leg.context(resources, leg.checkout, leg.environment().all, signal), checkout = await makeVersion(leg, leg.checkout, { ref }, ctx);
	await (round = new Round(leg, await loadWorld(leg.world), {
		...options,
		checkout,
		resources
	})).setup();
	let { url } = await round.deploy(await round.build(checkout)), own = url || checkout.unconfigured ? config : checkout.fixture.suites.find(({ name }) => name === config.name);
	if (!own) throw new Halt("empty", `it has no suite named ${config.name}`);
	let nested = {
		checkout: url ? leg.checkout : checkout,
		label: `${config.name}.base`,
		signal: round.signal
	};
	return {
		round,
		suite: new SuiteRun(leg, own, nested)
	};
}
function recordedCases({ runner, leg }, suite) {
	let commit = runner.plan.baseline?.records[leg.world], record = commit && readRecord(runner.workspace.out, leg.world, commit);
	return baseCases(typeof record == "string" ? void 0 : record, leg, suite);
}
async function editedCases({ runner, checkout }) {
	let { base } = runner.plan, trees = await Trees.open(checkout.root);
	if (!base || !trees) return () => !1;
	let changed = new Set(await changedSince(base, checkout.root)), now = [...changed].map((path) => trees.read(path)).join("\0"), before = [...(await trees.readAt(base, (path) => changed.has(path))).values()].join("\0");
	return ({ name, file, group }) => [
		file,
		group,
		...group?.split(".").map((_, at, all) => `${all.slice(0, at + 1).join("/")}.py`) ?? []
	].flatMap((path) => path ? relative(checkout.root, resolve(checkout.dir, path)) : []).some((path) => changed.has(path)) ? !0 : !file && mentions(now, name) && !mentions(before, name);
}
function mentions(text, title) {
	return RegExp(`(?<!\\w)${title.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`).test(text);
}
// src/run/grading/carried.ts
var import_fs = __toESM(require_fs(), 1);
const tally = int().min(0), pairs = object({
	runs: tally,
	base: tally,
	head: tally
}), stored = object({
	version: literal(1),
	trials: record(string(), object({
		failedFirst: boolean(),
		screening: pairs,
		confirming: pairs
	})),
	alone: record(string(), object({
		passed: tally,
		runs: tally
	}))
});
async function openCarried(leg, suite) {
	let { workspace, cache, run, plan } = leg.runner;
	if (!plan.commit) return {
		earlier: void 0,
		save: async () => {}
	};
	let { edits } = await readCheckout(workspace.root), id = digestOf([
		plan.commit,
		edits,
		plan.base,
		leg.leg.id,
		leg.leg.modelId,
		suite.name
	], 32), path = join(workspace.out, "cache", "comparisons", `${id}.json`), prefix = `worldgate-comparison-${id}-`, key = `${prefix}${run.id}-${run.attempt}`;
	return (0, import_fs.existsSync)(path) || await cache?.restore([path], key, [prefix]), {
		earlier: attempt(() => readStored(path, path, stored)),
		async save(gathered) {
			let tried = Object.entries(gathered.trials).filter(([, trial]) => trial.screening.runs + trial.confirming.runs);
			(tried.length || Object.keys(gathered.alone).length) && (writeJson(path, {
				version: 1,
				trials: Object.fromEntries(tried),
				alone: gathered.alone
			}), await cache?.save([path], key));
		}
	};
}
var Grader = class {
	#leg;
	#config;
	#grading;
	#spent = [];
	#closers = [];
	constructor(leg, config, grading) {
		this.#leg = leg, this.#config = config, this.#grading = grading;
	}
	spend({ report }) {
		if ("cases" in report) for (let each of report.cases) this.#spent.push(each);
	}
	get overspent() {
		return overspent(this.#grading.budget, this.#spent).join("; ");
	}
	#note(words) {
		this.#leg.hooks.note({ text: `${this.#config.name}: ${words}` });
	}
	#withOutage(each) {
		return each.status === "failed" && this.#config.kind === "command" && this.#grading.compare ? {
			...each,
			outage: outageInFailure(each.message ?? "")
		} : each;
	}
	async #rerun({ round, suite }, names) {
		let build = round.deployment?.build;
		this.#config.fresh && build && await round.reset(build);
		let evidence = await suite.sample(round, names);
		this.spend(evidence);
		let { outcome, reason, cases } = judgeSuite(evidence);
		if (!isGreen(outcome) && outcome !== "empty" && !retryable(evidence)) throw new Halt(outcome === "failed" ? "failed" : "broken", `when it was run again, ${reason}`);
		return cases.map((each) => this.#withOutage(each));
	}
	#sides(round) {
		let config = this.#config, nested = {
			checkout: round.options.checkout,
			label: `${config.name}.head`,
			signal: round.signal
		}, head = {
			round,
			suite: new SuiteRun(this.#leg, config, nested)
		}, base, onBase = async (names) => {
			try {
				return (base ??= await deployBase(round, config, (close) => this.#closers.push(close))) === "unusable" ? [] : await this.#rerun(base, names);
			} catch (error) {
				if (round.signal.throwIfAborted(), !(error instanceof Halt || error instanceof UsageError)) throw error;
				return base = "unusable", this.#note(`the base could not be run: ${firstLine(error.message)}`), [];
			}
		};
		return async (side, names) => {
			if (this.overspent) throw new Halt("failed", this.overspent);
			return side === "head" ? this.#rerun(head, names) : onBase(names);
		};
	}
	async #measureBase(runs, first) {
		let { scores, compare: compares } = this.#grading, watched = Object.keys(scores).filter((name) => scores[name]?.drop !== void 0), scored = first.filter((each) => watched.some((name) => scoreOf(each, name) !== void 0)).map(keyOf), recorded = compares || !scored.length ? void 0 : recordedCases(this.#leg, this.#config.name);
		if (recorded?.size) return first.map((each) => {
			let found = recorded.get(caseKey(each));
			return {
				...each,
				base: found && {
					...combine([found]),
					passed: Number(found.status === "passed"),
					runs: 1
				}
			};
		});
		let merged = () => first.map((each) => runs.merged(each));
		await runs.complete("base", scored);
		for (let left = compares ? 2 : 0; left > 0 && dropped(scores, merged()).length; left--) await runs.add("head", [...(await runs.add("base", scored)).keys()]);
		return merged();
	}
	#scoreFaults(cases, partial) {
		let { scores, budget } = this.#grading, faults = [...belowMinimum(scores, cases), ...dropped(scores, cases)];
		for (let [name, { drop }] of Object.entries(scores)) cases.every((each) => scoreOf(each, name) === void 0) ? partial ? this.#note(`no case of this leg reports the score "${name}", so it was not checked here`) : faults.push(`no case reports the score "${name}". Correct its name under "scores", or remove it`) : drop !== void 0 && !pairedMeans(name, cases) && this.#note(`the base has no score "${name}" for these cases, so its "drop" was not checked`);
		let spent = combine(this.#spent);
		for (let unit of ["tokens", "usd"]) budget[unit] && spent[unit] === void 0 && this.#note(`no case reports ${unit}, so that budget was not checked`);
		return faults;
	}
	async #compare(rule, runs, first) {
		let isEdited = await editedCases(this.#leg), recorded = recordedCases(this.#leg, this.#config.name), isNew = (each) => isEdited(each) || recorded.size > 0 && !recorded.has(caseKey(each)), { earlier, save } = await openCarried(this.#leg, this.#config), conclusion = await compare(rule, runs, isNew, earlier), cases = first.map((each) => concluded(each, runs, conclusion));
		(passingShare(cases) >= rule.floor || conclusion.worse) && await save(conclusion.gathered), earlier && this.#note("the runs of earlier attempts on this change count as evidence too");
		let { head, base } = runs.outages;
		head + base && this.#note(`the model's provider failed ${count(head, "run")} on the head and ${base} on the base. Those were repeated, and not counted`);
		for (let words of notesOn(cases, conclusion, rule)) this.#note(words);
		return {
			cases,
			faults: faultsOf(cases, conclusion, rule)
		};
	}
	#noteReruns(first) {
		let more = this.#spent.length - first.length, { tokens, usd } = combine(this.#spent), total = [tokens && `${formatTokens(tokens)} tokens`, usd && formatUsd(usd)].filter(Boolean).join(" and ");
		more > 0 && this.#note(`it ran ${count(more, "more case")} in reruns${total && `, and used ${total} in all`}`);
	}
	async grade(round, judged, evidence) {
		let rule = this.#grading.compare, { outcome } = judged;
		if (this.overspent && outcome !== "broken") return {
			...judged,
			outcome: "failed",
			reason: this.overspent
		};
		let onlyCasesFailed = (outcome === "failed" || outcome === "unavailable") && evidence && retryable(evidence);
		if (!evidence || outcome === "excused" || !(isGreen(outcome) || rule && onlyCasesFailed)) return judged;
		let first = judged.cases.map((each) => this.#withOutage(each)), runs = new Runs(first, this.#sides(round));
		try {
			let compared = rule ? await this.#compare(rule, runs, first) : {
				cases: first,
				faults: []
			}, cases = await this.#measureBase(runs, compared.cases), partial = evidence.partial || this.#leg.leg.shard !== void 0, faults = [
				...compared.faults,
				...this.#scoreFaults(cases, partial),
				this.overspent
			].filter(Boolean);
			return faults.length ? {
				outcome: "failed",
				reason: faults.join("; "),
				cases
			} : isGreen(outcome) ? {
				...judged,
				cases
			} : {
				outcome: "passed",
				reason: "",
				cases
			};
		} finally {
			rule && this.#noteReruns(first);
			for (let close of this.#closers.splice(0)) await close();
		}
	}
};
export { Grader };
