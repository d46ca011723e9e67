import { a as attempt } from "./model-errors.js";
import { r as shellWord } from "./model-plain-text.js";
import { i as isNamedModel, t as MOCK } from "./model-config.js";
import { a as formatTokens, c as meanOf, f as scoreOf, i as formatScore, o as formatUsd, p as totalOf, s as isTolerated } from "./model-measures.js";
import { i as worst, n as isGreen } from "./model-outcome.js";
import { i as errorKey } from "./model-result.js";
import { a as matchesPieces, i as isWithin, o as suitePath, r as isRetired } from "./model-baseline.js";
import { i as kindOf, n as checksDeploy, r as decides, t as checkName } from "./model-plan.js";
import { a as firstLine, i as few, n as clip, r as count, t as WORLDGATE } from "./model-words.js";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { t as formatDuration } from "./model-time.js";
import { n as caseKey } from "./model-record.js";
import { t as SCRIPT } from "./host-input-test-source.js";
import { n as add, r as hasWords } from "./gate-base-tests.js";
import "./kinds-suites-migration-findings.js";
import { n as fileName, r as legPath } from "./host-store-files.js";
import { t as casesToRerun } from "./kinds-strategies-failed.js";
import { extname, join, posix } from "node:path";
import { readFileSync, statSync } from "node:fs";
// src/gate/document/legs.ts
function troubled(leg) {
	return !leg.green || leg.suites.some(({ outcome }) => !isGreen(outcome));
}
function rerunOf(plan, leg, verdict, suite, cases = []) {
	let { suites, proof } = verdict, { flags, legs, base } = plan, option = (flag, value) => value.startsWith("-") ? [`${flag}=${value}`] : [flag, value], peers = legs.filter(({ world }) => world === leg.world), hasModels = peers.some(({ modelId }) => isNamedModel(modelId)) || flags.model || flags.untrusted, failed = suite ? [suite] : suites.filter(({ outcome }) => !isGreen(outcome)).map(({ name }) => name), narrowed = peers.some((each) => each.fixture === leg.fixture && each.suites.some(({ name }) => !failed.includes(name))) && (proof !== null || suite || leg.stage === "redeploy") ? failed : [], words = [
		"--world",
		leg.world,
		...option("--fixture", leg.fixture),
		...leg.modelId !== "own" && hasModels ? ["--model", leg.model] : [],
		...flags.release ? ["--release"] : [],
		...leg.stage === "redeploy" && (flags.since || flags.release) && base ? ["--since", base] : [],
		...narrowed.flatMap((name) => option("--suite", name)),
		...cases.flatMap((name) => option("--case", name))
	];
	return [
		WORLDGATE,
		"run",
		...words.map(shellWord)
	].join(" ");
}
const TONES = [
	"bad",
	"warn",
	"good",
	"idle"
], byTone = (a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone);
function withoutPlainBugs(leg, all) {
	if (!leg.suites.some(({ stages, failures }) => stages && failures.length)) return leg;
	let plain = new Set(all.filter(({ planned }) => planned.world === leg.planned.world && planned.fixture === leg.planned.fixture).flatMap(({ suites }) => suites.flatMap(({ isDeploy, failures }) => isDeploy ? [] : failures)).map(({ name }) => name)), suites = leg.suites.map((suite) => {
		let names = suite.failures.map(({ name }) => /^(?:mixed|new): (.*)/s.exec(name)?.[1] ?? "");
		if (!suite.stages || !names.length || !names.every((name) => plain.has(name))) return suite;
		let reason = `what failed also fails with no deploy, so mend that first: ${few([...new Set(names)].map((name) => `"${name}"`))}`;
		return {
			...suite,
			reason,
			failures: [],
			errors: [],
			failsWithoutDeploy: !0
		};
	}), notes = leg.notes.filter(({ text }) => !text.includes("\"breaks\"") || !suites.some(({ failsWithoutDeploy }) => failsWithoutDeploy));
	return {
		...leg,
		suites,
		notes
	};
}
function legViews(plan, verdicts) {
	let legs = new Map(plan.legs.map((leg) => [leg.id, leg])), told = verdicts.flatMap((verdict) => {
		let planned = legs.get(verdict.id);
		if (!planned) return [];
		let suites = verdict.suites.map((suite) => {
			let kind = kindOf(plan, planned, suite.name), policy = planned.suites.find(({ name }) => name === suite.name)?.policy ?? suite.policy, blocks = verdict.required && decides(policy, plan.flags.release);
			return {
				...suite,
				kind,
				isDeploy: checksDeploy(kind),
				blocks
			};
		}), isExplained = suites.some(({ name, outcome, reason }) => !isGreen(outcome) && [reason, `${name}: ${reason}`].includes(verdict.reason));
		return {
			...verdict,
			planned,
			suites,
			tone: !verdict.green && verdict.required ? "bad" : troubled(verdict) || verdict.outcome === "flaky" ? "warn" : verdict.outcome === "excused" ? "idle" : "good",
			isDeploy: planned.suites.every(({ name }) => checksDeploy(kindOf(plan, planned, name))),
			hasOwnFault: !verdict.green && !isExplained,
			rerun: (suite, cases) => rerunOf(plan, planned, verdict, suite, cases)
		};
	});
	return told.map((leg) => withoutPlainBugs(leg, told)).sort(byTone);
}
const legAnchor = (id) => `app-${Buffer.from(id).toString("hex")}`;
function sumOf(all) {
	let sum = (key) => all.reduce((total, { cases }) => total + cases[key], 0);
	return {
		failed: sum("failed"),
		passed: sum("passed"),
		skipped: sum("skipped")
	};
}
function tally(counts) {
	return [
		"failed",
		"passed",
		"skipped"
	].flatMap((key) => counts[key] ? `${counts[key]} ${key}` : []).join(", ");
}
// src/gate/base/fates.ts
var Newcomers = class {
	#by = new Map();
	#taken;
	constructor(taken) {
		this.#taken = taken;
	}
	add(key, each) {
		add(this.#by, key, each);
	}
	has(key) {
		return this.#by.has(key);
	}
	take(key) {
		let cases = this.#by.get(key) ?? [];
		for (let each = cases.pop(); each; each = cases.pop()) if (!this.#taken.has(each)) return !!this.#taken.add(each);
		return !1;
	}
};
const isScript = ({ case: { name, group }, suite }) => name === suite && !group, isGenerated = ({ generator, path, title }, name) => !!generator && (SCRIPT.test(path) || !name.endsWith(title.join("")));
var Fates = class {
	taken = new Set();
	#byName = new Newcomers(this.taken);
	#running = new Map();
	#suites;
	#newOrigins;
	#dropped;
	#world;
	#plan;
	#sources;
	constructor(plan, { world, suites }, sources) {
		this.#plan = plan, this.#world = world, this.#sources = sources, this.#dropped = new Set(plan.baseline?.dropped.map(suitePath)), this.#suites = suites;
		for (let each of suites.flatMap(({ newcomers }) => newcomers)) this.#byName.add(each.name, each);
	}
	get #byOrigin() {
		if (this.#newOrigins) return this.#newOrigins;
		let found = new Newcomers(this.taken);
		for (let suite of this.#suites) for (let each of suite.newcomers) for (let origin of this.#originsOf(suite, each)) found.add(origin, each);
		return this.#newOrigins = found, found;
	}
	#runningIn(suite) {
		let origins = this.#running.get(suite) ?? new Set([...suite.ran.values()].flatMap((each) => this.#originsOf(suite, each)));
		return this.#running.set(suite, origins), origins;
	}
	#originsOf(suite, each) {
		let located = {
			...each,
			dir: suite.dir
		}, tests = this.#sources?.head.find(located) ?? [], file = this.#sources?.head.fileOf(located);
		return [...tests.length ? tests : [suite], ...file ? [file] : []];
	}
	of(all) {
		let fates = new Map(all.map((each) => [each, this.#fateOf(each)]));
		for (let wanted of [
			"lost",
			"unsure",
			"removed"
		]) for (let [each, fate] of fates) {
			let isGoneScript = isScript(each) && fate === "lost";
			fate === wanted && !isGoneScript && this.#byName.take(each.case.name) && fates.set(each, "moved");
		}
		return fates;
	}
	#fateOf(vanished) {
		let { case: each, dir, now } = vanished;
		if (isScript(vanished)) return this.#isDropped(vanished) ? "lost" : "removed";
		if (vanished.reappears) return this.#byName.take(each.name) ? "moved" : "unsure";
		let sources = this.#sources;
		if (!sources) return "unsure";
		let located = {
			...each,
			dir
		};
		if (sources.touches(located)) return "removed";
		let earlier = sources.declarationsOf(located), tests = earlier.flatMap((test) => sources.successorOf(test) ?? []);
		if (tests.length < earlier.length) return "removed";
		let from = sources.base.fileOf(located) ?? (earlier.length === 1 ? earlier[0]?.path : void 0), file = from && (tests[earlier.findIndex(({ path }) => path === from)]?.path ?? sources.pathNow(from));
		if (from && !file) return "removed";
		if (tests.some((test) => this.#byOrigin.take(test))) return "moved";
		if (from && file && this.#fixtureOf(from) !== this.#fixtureOf(file) && this.#isElsewhere(file)) return "removed";
		let skipped = now?.skipped.has(caseKey(each)) ?? !1, switchedOff = tests.some((test) => test.skipped) && !earlier.some((test) => test.skipped), isSilent = () => !(!file || now && this.#runningIn(now).has(file) || this.#byOrigin.has(file));
		if (!switchedOff && !(from !== file && isSilent())) {
			if (earlier.some((test, at) => skipped && test.body !== tests[at]?.body || isGenerated(test, each.name) && (sources.editsGenerator(test) || sources.deletesValue(located, test)))) return "removed";
			if (tests.every(({ title }) => !hasWords(title)) && !skipped && !isSilent() && now && this.#byOrigin.take(now)) return "moved";
			if (!earlier.length && !this.#isUndeclaredLoss(vanished, sources, from, skipped || isSilent())) return "removed";
		}
		return now?.failed ? "unsure" : !this.#plan.flags.untrusted || !now || switchedOff || !skipped && (from !== file || sources.reconfigured) ? "lost" : "unsure";
	}
	#isUndeclaredLoss(vanished, sources, file, isOff) {
		if (file && sources.isEdited(file)) return !1;
		let mention = sources.mentionOf(vanished.case.name.trim());
		if (mention === "deleted") return !1;
		if (!vanished.now) return isOff || this.#isDropped(vanished);
		let isCommand = !this.#plan.kinds?.[`${vanished.fixture}/${vanished.suite}`];
		return isOff || mention === "kept" || isCommand && !sources.deletesAnything;
	}
	#isDropped({ fixture, suite }) {
		return this.#dropped.has(suitePath({
			world: this.#world,
			fixture,
			suite
		}));
	}
	#fixtureOf(path) {
		return this.#plan.fixtures.filter(({ dir }) => isWithin(dir, path)).sort((a, b) => b.dir.length - a.dir.length)[0]?.name;
	}
	#isElsewhere(path) {
		let name = this.#fixtureOf(path);
		return name !== void 0 && !this.#plan.legs.some((leg) => leg.fixture === name && leg.world === this.#world);
	}
};
// src/gate/base/compare.ts
const fullName = ({ name, project }) => project ? `${name} [${project}]` : name;
function decidesCheck(plan, { world, fixture, suite }) {
	return plan.legs.filter((leg) => leg.world === world && leg.fixture === fixture && leg.required).some(({ suites }) => suites.some(({ name, policy }) => name === suite && decides(policy, plan.flags.release)));
}
function caseChanges(plan, difference, sources) {
	let { world, suites, vanished, unknown } = difference, fates = new Fates(plan, difference, sources), removed = [], lost = [], unsure = [];
	for (let [each, fate] of fates.of(vanished)) {
		let { fixture, suite, now } = each, { name, group, project, file } = each.case, ref = {
			world,
			fixture,
			suite,
			name,
			group,
			project,
			file
		};
		if (fate !== "moved") {
			if (fate === "removed" || [name, fullName(ref)].some((text) => isRetired(plan.baseline?.retired ?? [], ref, text))) removed.push(ref);
			else if (fate === "unsure") unsure.push(ref);
			else {
				let how = now ? now.skipped.has(caseKey(each.case)) ? "skipped" : "absent" : "dropped";
				lost.push({
					...ref,
					how,
					required: each.required && (!now || decidesCheck(plan, ref))
				});
			}
		}
	}
	let added = suites.flatMap(({ fixture, name: suite, newcomers }) => newcomers.filter((each) => !fates.taken.has(each)).map(({ name, group }) => ({
		world,
		fixture,
		suite,
		name,
		group
	}))), notes = [];
	return unknown.length && notes.push(`The base branch reported no tests for ${few(unknown)} in ${world}, so a loss there would go unseen.`), unsure.length && notes.push(function(plan, world, unsure, sources) {
		let why = plan.flags.untrusted ? "this pull request has no secrets" : "a suite failed, and may have stopped early";
		return sources || (why = "the gate has no checkout, or cannot read the base, to tell a removed test from a lost one"), `${count(unsure.length, "test")} of the base branch did not run in ${world}, but ${why}.`;
	}(plan, world, unsure, sources)), {
		added,
		removed,
		lost,
		unsure,
		notes
	};
}
function changesOf({ worlds }, world, base) {
	let all = [...base?.changes ?? []].filter(([name]) => name === world || world === worlds[0] && !worlds.includes(name)).map(([, changes]) => changes);
	return all.length <= 1 ? all[0] : joined(all);
}
function joined(all) {
	return {
		added: all.flatMap(({ added }) => added),
		removed: all.flatMap(({ removed }) => removed),
		lost: all.flatMap(({ lost }) => lost),
		unsure: all.flatMap(({ unsure = [] }) => unsure),
		notes: all.flatMap(({ notes }) => notes)
	};
}
function isHidden(hidden, each) {
	return hidden.some((one) => suitePath(one) === suitePath(each) && matchesPieces(`*${one.name}`.split("*"), each.name));
}
function lostFault({ baseline }, changes, hidden) {
	if (baseline?.lost !== "fail") return [];
	let namesOf = (all = []) => all.filter(({ required }) => required).map(({ name }) => clip(name.trim(), 80)), [lost, unseen] = [namesOf(changes?.lost.filter((each) => !isHidden(hidden, each))), namesOf(hidden)], files = few([...new Set(hidden.map(({ by }) => by))]), are = lost.length === 1 ? "is" : "are";
	return [...unseen.length ? [`an .only in ${files} hides ${count(unseen.length, "test")}: ${few(unseen)}`] : [], ...lost.length ? [`${count(lost.length, "test")} of the base branch ${are} lost: ${few(lost)}`] : []];
}
// src/gate/document/document.ts
const statuses = [
	"failed",
	"lost",
	"flaky",
	"skipped",
	"passed"
], linesOf = (texts) => texts.map((text) => ({ text })), sources = {
	since: "from --since",
	event: "what this change merges into",
	"merge-base": "the merge base with the default branch",
	parent: "the first parent"
}, ways = {
	absent: "no longer runs",
	skipped: "is now skipped",
	dropped: "its suite no longer runs"
};
function isSilent({ planned, isDeploy, green, outcome, suites }) {
	let ran = (name) => suites.some((each) => each.name === name && (each.isDeploy || each.cases.passed + each.cases.failed));
	return !isDeploy && !green && outcome !== "failed" && outcome !== "empty" && planned.suites.some(({ name }) => !ran(name));
}
function changesIn({ checks }, legs) {
	let compared = checks.filter(({ changes }) => changes).map(({ world }) => world), all = joined(checks.flatMap(({ changes }) => changes ?? [])), hidden = checks.flatMap((check) => check.hidden ?? []), isShown = (each) => !isHidden(hidden, each);
	return {
		...all,
		compared,
		hidden,
		removed: all.removed.filter(isShown),
		lost: all.lost.filter(isShown),
		unsure: all.unsure.filter(isShown),
		silent: legs.filter((leg) => compared.includes(leg.planned.world) && isSilent(leg)).map(({ id }) => id)
	};
}
function toneOfLoss({ baseline }, cases) {
	return baseline?.lost === "fail" && cases.some(({ required }) => required) ? "bad" : "warn";
}
function baseLine({ base, baseSource }) {
	return base ? `Base: ${base.slice(0, 7)}${baseSource ? ` (${sources[baseSource]})` : ""}.` : "Base: none.";
}
function countsLine({ worlds }, changes) {
	let { compared, added, removed, lost, hidden, unsure, silent, notes } = changes, gone = lost.length + hidden.length, isOpen = unsure.length + silent.length + notes.length > 0, counts = [
		`${added.length} added, ${removed.length} removed`,
		...gone || !isOpen ? [`${gone} lost`] : [],
		...isOpen ? [`${unsure.length || "some"} not checked`] : []
	], only = compared.length < worlds.length ? ` in ${compared.join(", ")}` : "";
	return compared.length ? ` Cases${only}: ${counts.join(", ")}.` : "";
}
function listOf(cases, how) {
	return {
		kind: "lines",
		lines: linesOf(cases.map((each) => `${clip(fullName(each).trim(), 300)} (${[
			`${each.world}/${each.fixture}`,
			each.suite,
			each.file
		].filter(Boolean).join(" · ")})${how ? `: ${how(each)}` : ""}`)),
		brief: 15
	};
}
function declaration(lost) {
	let entries = [...new Set(lost.map((each) => `${suitePath(each)}/${each.how === "dropped" ? "*" : fullName(each)}`))], lines = entries.slice(0, 25).map((cases) => `  { "cases": ${JSON.stringify(cases)}, "reason": "…" }`);
	return {
		kind: "code",
		label: `If that is meant, add this to matrix.json${entries.length > 25 ? ` (25 of ${entries.length} entries; a * stands for any text)` : ""}`,
		text: `"retired": [
${lines.join(",\n")}
]`
	};
}
function lostSection(plan, { lost, hidden, unsure }) {
	let entries = [], add = (cases, title, ...blocks) => {
		let tone = toneOfLoss(plan, cases), marks = tone === "bad" ? [] : ["does not block"];
		cases.length && entries.push({
			tone,
			status: "lost",
			title,
			marks,
			blocks
		});
	}, say = (text) => ({
		kind: "lines",
		lines: [{ text }]
	});
	add(hidden, `An .only in ${few([...new Set(hidden.map(({ by }) => by))])} hides ${count(hidden.length, "test")}`, listOf(hidden), say("Remove the .only."));
	let list = listOf(lost, ({ how }) => ways[how]);
	return add(lost, `${count(lost.length, "test")} of the base branch stopped running`, list, say("This change does not delete or skip them where they are written. Look for a renamed file, a narrower pattern or filter, a skipped group, or a changed variable."), declaration(lost)), add(unsure, `${count(unsure.length, "test")} of the base branch did not run, and may be lost`, listOf(unsure)), {
		id: "lost",
		title: "Lost tests",
		noun: "list",
		from: "terminal",
		entries
	};
}
function removedSection({ removed }) {
	return {
		id: "removed",
		title: "Removed tests",
		noun: "removed test",
		from: "summary",
		table: {
			head: ["Test", "Suite"],
			rows: removed.map((each) => ({ cells: [fullName(each), suitePath(each)] }))
		}
	};
}
// src/gate/document/errors.ts
const OWN_CODE = /^file:\/\/(.*\/dist\/)/.exec(import.meta.url)?.[1], FRAME = /^\s*(at |❯ ).*(:\d+:\d+\)?|\(<anonymous>\)|\(index \d+\)|\(native\))( \{)?$/, FOREIGN = /[( ]node:|<anonymous>\)|\(index \d+\)|\(native\)|node_modules\/|\/worldgate[^/]*\/([^/]+\/)?dist\//, PYTHON_FRAME = /^ {2}File "[^"\n]*\/lib\/python[\d.]*\/.*\n(?: {4}.*\n)*/gm, DECOR = /^\s*(>? *\d* *\||Retry #|[─═-]{5})|^\s*$/;
function withoutFrames(text) {
	let isForeign = (line) => FRAME.test(line) && (FOREIGN.test(line) || !!(OWN_CODE && line.includes(OWN_CODE)));
	return text.replace(/^ *node:[\w/]+:\d+\n.*\n *\^+$/gm, "").replace(PYTHON_FRAME, "").split("\n").filter((line) => !isForeign(line)).join("\n");
}
function errorOf({ message = "", name }) {
	let text = clip(message, 6e3), [title = ""] = text.split("\n", 1), wrapper = /^\[?Error \[ERR_TEST_FAILURE\][\s\S]*?\n {2}cause: /, inner = text;
	return wrapper.test(text) ? inner = text.replace(wrapper, "").replace(/(?<=:\d+\)?) \{\n {4}generatedMessage: [\s\S]*|\n\}$/, "") : title.includes(" › ") && title.includes(name) && (inner = text.slice(title.length).replace(/^ *attachment #\d[\s\S]*|^ {4}/gm, "")), withoutFrames(inner).trim();
}
function withoutRepeats(text) {
	let seen = new Map();
	for (let [at, line] of text.split("\n").entries()) {
		let key = line.trim().length > 20 ? errorKey({
			source: "",
			text: line
		}) : at, earlier = seen.get(key);
		earlier ? earlier.times++ : seen.set(key, {
			line,
			times: 1
		});
	}
	return [...seen.values()].map(({ line, times }) => times > 1 ? `${line} (${times} times)` : line).join("\n");
}
function shortened(text, head, tail = 0) {
	let lines = text.split("\n").filter((line) => line.trim()), left = lines.length - head - tail;
	return left <= 1 ? lines.join("\n") : [
		...lines.slice(0, head),
		`… ${left} more lines`,
		...lines.slice(head + left)
	].join("\n");
}
function appErrorOf({ incidents }, failures) {
	let list = incidents?.list.filter(({ kind, times }) => incidents.during !== "suite" || kind === "request" || times >= failures) ?? [], requests = list.filter(({ kind }) => kind === "request"), refusal = list.find(({ error }) => error)?.error;
	return requests.every(({ text }) => / 4\d\d$/.test(text)) ? requests.length || incidents?.during !== "test" ? void 0 : refusal : refusal ?? list.find(({ kind }) => kind === "error")?.text;
}
function openingOf(failure) {
	return errorOf(failure).split("\n", 60).filter((line) => !FRAME.test(line) && !DECOR.test(line)).slice(0, 6);
}
function gistOf(failure) {
	let { name } = failure;
	return openingOf(failure).map((line) => (name.length > 3 ? line.replaceAll(name, "") : line).trim()).map((text) => /expect|receiv|actual|[!=]==|^[-+] /i.test(text) ? text : errorKey({
		source: "",
		text
	})).join("\n");
}
// src/gate/document/failures.ts
const ONLY_COUNTS = /^\d+ of \d+ cases? failed$/, ONLY_NAMES = /^\d+ cases? got worse: [^;\n]*$/, APP_LABELS = {
	test: "In the app, while this test ran",
	tests: "In the app meanwhile (other tests ran at the same time, so some of this may be theirs)",
	suite: "In the app, during the whole suite (its runner does not say when each test ran)"
}, STAGE_TONES = {
	passed: "good",
	failed: "bad",
	empty: "bad",
	partial: "warn",
	skipped: "idle"
}, NO_FILES = {
	logs: [],
	artifacts: [],
	dataUrl: () => void 0
};
function marksOf({ leg, suite, failure }) {
	var _0;
	let { compared, base, alone } = failure ?? {}, onBase = base ? `, the base branch ${base.passed} of ${base.runs}` : "";
	return [
		...(_0 = (failure ?? suite ?? leg).mark)?.kind === "flaky" ? [`flaky in ${_0.flaky} of the last ${count(_0.runs, "run")}`] : _0 ? [_0.kind === "new" ? "new" : "on the base branch too"] : [],
		...compared ? [`passed ${compared.passed} of ${count(compared.runs, "run")}${onBase}`] : [],
		...alone ? [alone === "failed" ? "fails alone too" : "passes alone"] : [],
		...suite?.blocks ?? leg.required ? [] : ["does not block"]
	];
}
const suiteName = ({ name, policy }) => policy === "required" ? name : `${name} (${policy})`, fileOf = ({ file, line }) => file && [file, line].filter(Boolean).join(":"), nameOf = ({ name, project }) => `${name || "(unnamed)"}${project ? ` [${project}]` : ""}`, times = (n) => n > 1 ? ` (${n} times)` : "";
function placeOf({ leg, suite, failure }) {
	let copy = failure?.copy && `copy ${failure.copy}`;
	return [
		leg.id,
		suite && suiteName(suite),
		failure && fileOf(failure),
		copy
	].filter(Boolean).join(" · ");
}
function incidentText({ kind, text, error, times: n }) {
	return kind === "statement" ? `the database refused: ${text}${times(n)}
  ${error}` : `${text}${times(n)}`;
}
function logged({ errors = [], reason }) {
	let text = errors.filter(({ text }) => !reason.includes(text)).map((each) => `${each.source}: ${each.text}${times(each.times)}`).join("\n");
	return text ? [{
		kind: "code",
		label: "Logged while the suite ran",
		text,
		short: shortened(text, 6)
	}] : [];
}
const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
function keptBy({ suite, failure }, { artifacts, dataUrl }) {
	if (!suite || !failure || !artifacts.length) return [];
	let folder = failure.run?.replace(/\.try1$/, "") ?? fileName(suite.name), ofRun = artifacts.filter((path) => path.split("/")[3] === folder), ending = letters(failure.name).slice(-16), isOnly = suite.failures.filter(({ run }) => run === failure.run).length === 1, own = [
		ofRun.filter((path) => failure.message?.includes(path.split("/").slice(4).join("/"))),
		ofRun.filter((path) => ending && letters(path.replace(/%[\dA-F]{2}/g, "")).includes(ending)),
		isOnly ? ofRun : []
	].find((paths) => paths.length) ?? [], [image, trace] = [own.find((path) => !path.endsWith(".zip")), own.find((path) => path.endsWith(".zip"))];
	return [...image ? [{
		kind: "image",
		path: image,
		dataUrl: () => dataUrl(image)
	}] : [], ...trace ? [{
		kind: "files",
		label: "Trace",
		paths: [trace]
	}] : []];
}
function logsOf({ leg, suite, failure }, { logs }) {
	let starts = (prefix) => (path) => posix.basename(path).startsWith(`${prefix}.`), own = suite ? logs.filter(starts(failure?.run ?? fileName(suite.name))) : [], copy = failure?.copy && failure.copy > 1 ? logs.filter(starts(`copy${failure.copy}`)) : [], rest = logs.filter((path) => !/^(worldgate|(copy|alone)\d+)\.|\.(try\d+|list)\./.test(posix.basename(path))), ofApp = copy.length ? copy.filter((path) => !/\.try\d+\./.test(path)) : rest, paths = [...new Set([...own, ...ofApp])].slice(0, 6);
	if (leg.attempt === null) return [];
	let all = logs.find(starts("worldgate")) ?? `logs/${legPath(leg.id)}.${leg.attempt}`;
	return [{
		kind: "files",
		label: "Log",
		paths: paths.length ? paths : [all]
	}];
}
function testBlocks(group, told) {
	let [{ suite, failure }, ...others] = group;
	if (!suite || !failure) return [];
	let blocks = [], quote = (label, raw, lines) => {
		let text = withoutFrames(clip(raw ?? "", 6e3)).trim();
		text && blocks.push({
			kind: "code",
			label,
			text,
			short: clip(shortened(text, lines), 1500)
		});
	};
	failure.message !== failure.name && quote(void 0, errorOf(failure), 8), quote("Why the judge scored it so", Object.entries(failure.reasons ?? {}).map(([name, why]) => `${name}: ${why}`).join("\n"), 4), quote("On the base branch", failure.base?.message, 4);
	let incidents = group.find((item) => item.failure?.incidents)?.failure?.incidents;
	incidents && (incidents.during !== "suite" || !told.has(suite)) ? quote(APP_LABELS[incidents.during], incidents.list.map(incidentText).join("\n"), 7) : !told.has(suite) && !suite.failures.some((each) => each.incidents) && blocks.push(...logged(suite)), incidents && incidents.during !== "suite" || told.add(suite);
	let gist = gistOf(failure), other = (item) => {
		let each = item.failure ?? failure, notes = [item.suite === suite ? fileOf(each) : placeOf(item), ...marksOf(item)].filter(Boolean).join(", "), own = gistOf(each) === gist ? "" : `: ${clip(openingOf(each).join(" ").replace(/\s+/g, " "), 200)}`;
		return { text: `${nameOf(each)}${notes && ` (${notes})`}${own}` };
	}, label = `The other ${others.length === 1 ? "test" : `${others.length} tests`}`;
	return others.length ? [...blocks, {
		kind: "lines",
		label,
		lines: others.map(other),
		brief: 3
	}] : blocks;
}
function wholeBlocks([{ leg, suite }, ...others], told) {
	let [sentence = "", ...rest] = (suite ?? leg).reason.split("\n"), names = new Set(suite?.failures.map(({ name }) => name)), text = withoutRepeats(withoutFrames(rest.filter((line) => !names.has(line)).join("\n"))).replace(/^\s*\n/, "").trimEnd(), stages = (suite?.stages ?? []).map(({ name, outcome, proof }) => ({
		tone: STAGE_TONES[outcome],
		text: `stage ${name} ${outcome === "skipped" ? "did not run" : outcome}: ${proof}`
	})), said = [...ONLY_COUNTS.test(sentence) ? [] : [sentence], ...suite?.isDeploy && isGreen(suite.outcome) ? suite.highlights?.slice(0, 1) ?? [] : []], showsLog = suite && !isGreen(suite.outcome) && !suite.failures.some(({ incidents }) => incidents);
	return showsLog && told.add(suite), [
		{
			kind: "lines",
			lines: linesOf(said.filter(Boolean))
		},
		...text ? [{
			kind: "code",
			text: clip(text, 2e4),
			short: shortened(text, 10, 25)
		}] : [],
		{
			kind: "lines",
			lines: stages
		},
		...showsLog ? logged(suite) : [],
		{
			kind: "lines",
			label: "The same happened in",
			lines: linesOf(others.map(placeOf)),
			brief: 3
		}
	];
}
function rerunsOf(group) {
	let commands = [...new Map(group.map((item) => [item.suite ?? item.leg, item])).values()].slice(0, 50).map(({ leg, suite }) => {
		let failures = group.flatMap((item) => item.suite === suite && item.failure || []), isNamable = suite && !suite.kind && failures.every(({ name, alone }) => name !== suite.name && alone !== "passed");
		return leg.rerun(suite?.name, isNamable ? casesToRerun({
			reason: suite.reason,
			failures
		}) : []);
	});
	return [...new Set(commands)];
}
function toneOf({ leg, suite }) {
	return suite && isGreen(suite.outcome) ? suite.outcome === "excused" ? "idle" : "good" : suite?.blocks ?? leg.required ? "bad" : "warn";
}
function itemsOf(leg, deploy) {
	let suites = leg.suites.filter(({ isDeploy, outcome }) => isDeploy === deploy && (deploy || !isGreen(outcome)));
	return [...leg.hasOwnFault && leg.isDeploy === deploy ? [{ leg }] : [], ...suites.flatMap((suite) => {
		let failures = isGreen(suite.outcome) ? [] : suite.failures.filter(({ compared }) => !isTolerated(compared)), isSaid = ONLY_COUNTS.test(suite.reason) || ONLY_NAMES.test(suite.reason) || failures[0]?.name === firstLine(suite.reason);
		return [...failures.length > 0 && isSaid && !suite.stages ? [] : [{
			leg,
			suite
		}], ...failures.map((failure) => ({
			leg,
			suite,
			failure
		}))];
	})];
}
const isCertain = ({ failure }) => failure?.incidents?.during === "test";
function groupsOf(items) {
	let read = items.map((item) => {
		let { leg, suite, failure } = item, whole = suite?.stages || suite?.failures.length ? "" : `${(suite ?? leg).outcome} ${(suite ?? leg).reason}`, error = failure && appErrorOf(failure, suite?.failures.length ?? 1);
		return {
			item,
			gist: failure ? gistOf(failure) : whole,
			error: error && errorKey({
				source: "app",
				text: error
			})
		};
	}), errors = new Map(read.flatMap(({ gist, error }) => gist && error ? [[gist, error]] : [])), groups = new Map();
	for (let { item, gist, error } of read) {
		let cause = error ?? errors.get(gist) ?? gist, key = cause ? `${toneOf(item)} ${cause}` : item;
		groups.get(key)?.push(item) || groups.set(key, [item]);
	}
	return [...groups.values()];
}
function moreOf(group) {
	if (group.length === 1) return "";
	let isSure = group.every(isCertain) || new Set(group.map(({ failure }) => failure && gistOf(failure))).size === 1;
	return `, and ${group.length - 1} more ${isSure ? "with the same error" : "that probably have the same cause"}`;
}
function failureEntries(legs, deploy, files) {
	let rank = ({ failure }) => failure ? failure.mark?.kind === "new" ? 1 : 2 : 0, items = legs.flatMap((leg) => itemsOf(leg, deploy)).sort((a, b) => rank(a) - rank(b)), told = new Set(), explained = new Set(items.flatMap(({ suite, failure }) => failure ? [suite] : []));
	return groupsOf(items).map((group) => {
		let [first] = group, { leg, suite, failure } = first, tone = toneOf(first), kept = leg.attempt !== null && files?.(leg.id, leg.attempt) || NO_FILES, isRed = tone === "bad" || tone === "warn", isHeading = !failure && explained.has(suite), { outcome } = suite ?? leg, subject = failure && failure.name !== suite?.name ? nameOf(failure) : `${leg.id}: ${suite ? `${suiteName(suite)} ` : ""}${outcome}`;
		return {
			tone,
			status: isRed ? "failed" : outcome === "excused" ? "skipped" : "passed",
			title: `${subject}${moreOf(group)}`,
			marks: marksOf(first),
			place: failure && placeOf(first),
			appError: failure && appErrorOf(failure, suite?.failures.length ?? 1),
			blocks: [
				...failure ? testBlocks(group, told) : wholeBlocks(group, told),
				...keptBy(first, kept),
				...isRed && !isHeading ? [...logsOf(first, kept), {
					kind: "commands",
					label: "Rerun",
					commands: rerunsOf(group)
				}] : []
			]
		};
	}).sort(byTone);
}
function figure(cases, pick, join, format) {
	let own = cases.filter((each) => pick(each) !== void 0), paired = own.filter(({ base = {} }) => pick(base) !== void 0), shown = paired.length ? paired : own, [now, then] = [join(shown.map(pick)), join(paired.map(({ base = {} }) => pick(base)))];
	if (now === void 0) return "";
	let over = shown.length < cases.length ? ` over ${shown.length} of them` : "";
	return `${format(now)}${then === void 0 ? "" : ` (base ${format(then)})`}${over}`;
}
const formatSeconds = (seconds) => formatDuration(seconds * 1e3);
function cellsOf(cases) {
	return [
		[...new Set(cases.flatMap(({ scores = {} }) => Object.keys(scores)))].map((name) => `${name} ${figure(cases, (each) => scoreOf(each, name), meanOf, formatScore)}`).join(", "),
		figure(cases, ({ tokens }) => tokens, totalOf, formatTokens),
		figure(cases, ({ usd }) => usd, totalOf, formatUsd),
		figure(cases, ({ seconds }) => seconds, totalOf, formatSeconds)
	];
}
function fallOf({ scores = {}, base = {} }) {
	return Math.max(0, ...Object.entries(scores).map(([name, score]) => (scoreOf(base, name) ?? score) - score));
}
const fallen = (cases) => cases.filter((each) => fallOf(each) >= .1);
function measureSection(legs) {
	let suites = legs.flatMap(({ id, suites: own, planned }) => own.flatMap(({ name, measured }) => {
		let cases = measured?.toSorted((a, b) => fallOf(b) - fallOf(a));
		return cases ? {
			title: `${id}, ${name}`,
			isMock: planned.model === MOCK,
			cases
		} : [];
	})), lines = suites.flatMap(({ title, isMock, cases }) => {
		let [scores, tokens, usd] = cellsOf(cases);
		if (!scores && !usd && (isMock || !tokens)) return [];
		let falls = fallen(cases).map((each) => `fell: ${each.name}: ${cellsOf([each])[0]}`), figures = [
			scores && `mean ${scores}`,
			tokens && `tokens ${tokens}`,
			usd
		].filter(Boolean).join(", ");
		return [
			`${title}, ${count(cases.length, "eval")}: ${figures}`,
			...falls.slice(0, 3),
			...falls.length > 3 ? [`${falls.length - 3} more fell`] : []
		];
	}), table = {
		head: [
			"Eval",
			"Scores",
			"Tokens",
			"Cost",
			"Time"
		],
		rows: suites.flatMap(({ title, cases }) => cases.map((each) => ({ cells: [suites.length > 1 ? `${each.name} (${title})` : each.name, ...cellsOf([each])] })))
	};
	return {
		id: "scores",
		title: "Scores and cost",
		noun: "row",
		from: "terminal",
		lines: linesOf(lines),
		table
	};
}
// src/gate/document/answers.ts
const remark = (tone, text, to) => ({
	tone,
	text,
	to
}), distinct = (texts) => [...new Set(texts)], namesOf = (cases) => few(distinct(cases.map(({ name }) => `"${clip(name.trim(), 80)}"`))), suitesOf = (legs) => legs.flatMap((leg) => leg.suites.map((suite) => ({
	...suite,
	leg
}))), whereOf = (suites) => few(distinct(suites.map(({ leg }) => leg.id))), tests = (cases) => count(cases.length, "test"), isRed = ({ outcome }) => !isGreen(outcome);
function asSentence(text) {
	return clip(firstLine(text), 400).replace(/[.:]?\s*$/, ".").replace(/…\.$/, "…");
}
const sentence = (text) => asSentence(text.replace(/^[a-z]+\b(?![/_.-]\w)/, (word) => word.replace(/^./, (first) => first.toUpperCase())));
function answer(question, all, otherwise = "Not checked.") {
	let [first = remark("idle", otherwise), ...rest] = all.toSorted(byTone), more = distinct(rest.map(({ text }) => text.replace(/^(Yes|No)\. /, ""))).filter((text) => !first.text.endsWith(text)), shown = more.length > 6 ? [...more.slice(0, 5), `${more.length - 5} more are below.`] : more;
	return {
		question,
		...first,
		more: shown
	};
}
function unproved(legs, suites, to) {
	let faults = [...legs.filter(({ hasOwnFault }) => hasOwnFault).map(({ id, reason, required, mark }) => ({
		where: id,
		reason,
		mark,
		blocks: required
	})), ...suites.map(({ leg, name, reason, mark, blocks }) => ({
		where: `${leg.id} · ${name}`,
		reason,
		mark,
		blocks
	}))];
	return [!0, !1].flatMap((blocks) => {
		let [first, ...rest] = faults.filter((each) => each.blocks === blocks);
		if (!first) return [];
		let old = first.mark?.kind === "base" ? ", as on the base branch" : "", text = asSentence(`${first.where}${old}${rest.length ? ` (and ${rest.length} more)` : ""}${blocks ? "" : ", which does not block"}: ${first.reason}`);
		return [blocks ? remark("bad", `Not proved in ${text}`, to) : remark("warn", `In ${text}`, to)];
	});
}
function caveatsOf(suites, failing) {
	return [
		[failing.flatMap((each) => each.blocks ? [] : each.failures), " that cannot block the check failed"],
		[suites.flatMap((each) => each.flaky), " passed only on a retry"],
		[suites.flatMap((each) => isRed(each) ? [] : each.failures), " failed, with no proof that this change is to blame"]
	].flatMap(([cases, what]) => cases.length ? `${tests(cases)}${what}: ${namesOf(cases)}.` : []);
}
function appAnswer(all, causes, otherFaults) {
	let legs = all.filter(({ isDeploy }) => !isDeploy), suites = suitesOf(legs).filter(({ isDeploy }) => !isDeploy), counted = suites.filter(({ leg }) => leg.required), failing = suites.filter(({ outcome, failures }) => outcome === "failed" && failures.some(({ compared }) => !isTolerated(compared))), blocking = failing.filter(({ blocks }) => blocks), failures = blocking.flatMap((suite) => suite.failures), passed = sumOf(counted).passed - legs.reduce((total, { required, repeated = 0 }) => total + (required ? repeated : 0), 0), faults = unproved(legs, suites.filter((suite) => isRed(suite) && !failing.includes(suite)), "failures"), caveats = [...faults.flatMap(({ tone, text }) => tone === "bad" ? [] : text), ...caveatsOf(suites, failing)], said = faults.filter(({ tone }) => tone === "bad");
	if (failures.length) {
		let shared = causes.length < failures.length ? `, from ${count(causes.length, "cause")}` : "", which = failures.length === 1 ? `: ${namesOf(failures)}` : shared, old = failures.every(({ mark }) => mark?.kind === "base") ? ", as on the base branch" : "", text = `No. ${failures.length} of ${count(failures.length + passed, "test")} failed in ${whereOf(blocking)}${old}${which}.`;
		said.unshift(remark("bad", text, "failures"));
	}
	if (!said.length && otherFaults.length && said.push(remark("bad", `Not proved. ${sentence(otherFaults.join("; "))}`)), !said.length && passed) {
		let worlds = distinct(counted.filter(({ cases }) => cases.passed).map(({ leg }) => leg.planned.world));
		said.push(remark(caveats.length ? "warn" : "good", `Yes. ${count(passed, "test")} passed in ${few(worlds, 5)}.`));
	}
	let excuses = distinct(legs.filter(({ outcome }) => outcome === "excused").map(({ reason }) => firstLine(reason))), { more, ...rest } = answer("Does the app work?", said, `Not checked: ${asSentence(few(excuses) || "this run has no required suite of tests")}`), errors = causes.flatMap(({ appError }) => appError ? `Meanwhile the app reported: ${clip(appError, 200)}` : []);
	return {
		...rest,
		more: [
			...errors.slice(0, 2),
			...more,
			...caveats
		]
	};
}
function lostRemarks(plan, { compared, removed, lost, hidden, unsure, silent, notes }) {
	let said = [], yes = (cases, what) => {
		cases.length && said.push(remark(toneOfLoss(plan, cases), `Yes. ${what}: ${namesOf(cases)}.`, "lost"));
	};
	yes(hidden, `An .only in ${hidden[0]?.by} hides ${tests(hidden)}`), yes(lost, `${tests(lost)} of the base branch stopped running`);
	for (let note of notes) said.push(remark("warn", `Not fully checked. ${note}`, unsure.length ? "lost" : void 0));
	silent.length && said.push(remark("idle", `Lost tests were not checked in ${few(silent)}, where the tests did not run.`));
	let bare = plan.worlds.filter((world) => !compared.includes(world));
	if (!said.length && compared.length) {
		let which = removed.length ? `It removes ${tests(removed)} in plain sight, and the other` : "All", where = bare.length ? ` in ${few(compared)}` : "";
		said.push(remark("good", `No. ${which} tests of the base branch still run${where}.`));
	}
	if (bare.length) {
		let why = `there is no record of a run of the base branch${compared.length ? ` in ${few(bare)}` : ""}`;
		plan.base || (why = "there is no earlier commit to compare with"), plan.baseline?.whole === !1 && (why = "this run is only a part of the check"), said.push(remark("idle", `Lost tests were not checked, because ${why}.`));
	}
	return said;
}
const isAgent = (kind) => kind === "eve" || kind === "conversation" || kind === "evals", leftUnrun = (plan, { planned, suites }, isWanted) => planned.suites.some(({ name }) => isWanted(kindOf(plan, planned, name)) && !suites.some((ran) => ran.name === name)), notMeasured = (id, why) => remark("idle", `The agent was not measured in ${id}: ${asSentence(why)}`);
function agentRemark(suite) {
	let { leg, name, kind, outcome, reason, failures, measured = [], blocks } = suite, found = (finding) => failures.filter(({ compared }) => compared?.finding === finding), [worse, unsettled, fell] = [
		found("worse"),
		found("unsettled"),
		fallen(measured)
	], tone = blocks && isRed(suite) ? "bad" : "warn";
	if (worse.length) {
		let text = `Yes. The agent does worse than on the base branch in ${count(worse.length, "eval")}: ${namesOf(worse)}.`;
		return remark(tone, text, "failures");
	}
	if (outcome === "failed") {
		if (!ONLY_COUNTS.test(firstLine(reason))) return remark(tone, `In ${leg.id} · ${name}: ${asSentence(reason)}`, "failures");
		let text = `The agent failed ${count(failures.length, "eval")}, and was not compared with the base branch.`;
		return remark("warn", text, "failures");
	}
	if (outcome !== "passed" && outcome !== "flaky") return notMeasured(leg.id, reason);
	if (unsettled.length) return remark("warn", `Perhaps. The agent did worse in ${namesOf(unsettled)}, in too few runs to tell from chance.`);
	if (fell.length) return remark("warn", `Perhaps. The scores of ${count(fell.length, "eval")} fell: ${namesOf(fell)}.`, "scores");
	if (leg.planned.model !== "mock" || kind !== "eve") return failures.length ? remark("good", "No eval was shown to do worse than on the base branch.") : remark("good", "The agent passed every eval.");
}
function changeAnswer(plan, legs, changes) {
	let suites = suitesOf(legs).filter(({ isDeploy }) => !isDeploy), evals = suites.filter(({ kind, measured }) => isAgent(kind) || measured), agent = evals.flatMap((suite) => agentRemark(suite) ?? []);
	evals.length && !agent.length && agent.push(remark("idle", "The agent ran only on the mock model, so it was not measured.")), agent.push(...suites.flatMap(({ highlights = [] }) => highlights.map((text) => remark("warn", text))));
	let idle = legs.find((leg) => leftUnrun(plan, leg, isAgent));
	idle && agent.push(notMeasured(idle.id, idle.reason));
	let said = [...lostRemarks(plan, changes), ...agent], good = said.some(({ tone }) => tone === "idle") ? said.filter(({ tone }) => tone === "good") : [], shown = [...said.filter((each) => !good.includes(each)), ...good.map(({ text }) => remark("idle", text))];
	return answer(`Did this change lose a test${agent.length ? ", or make the agent worse" : ""}?`, shown);
}
function deployRemarks({ leg, name, outcome, reason, highlights = [], failures, stages, blocks }) {
	let notes = highlights.map((text) => remark("idle", firstLine(text)));
	if (outcome === "excused") return [remark("idle", `Not checked: ${asSentence(reason)}`, "deploy"), ...notes];
	if (isGreen(outcome)) {
		let text = asSentence(highlights[0] ?? `The suite ${name} passed in ${leg.id}`);
		return [text.startsWith("This change's migration met no rows") || stages?.some((stage) => stage.outcome === "partial") ? remark("warn", `Not fully checked. ${text}`, "deploy") : remark("good", `No. ${text}`, "deploy"), ...notes.slice(1)];
	}
	return outcome === "failed" ? [...[ONLY_COUNTS.test(firstLine(reason)) ? `In ${name} of ${leg.id}, ${namesOf(failures)} failed.` : reason, ...reason.split("\n").filter((line) => failures.some((each) => each.name === line)).slice(0, 3)].map(sentence).map((text) => remark(blocks ? "bad" : "warn", `Yes. ${text}`, "deploy")), ...notes] : notes;
}
function deployAnswer(plan, legs) {
	let suites = suitesOf(legs).filter(({ isDeploy }) => isDeploy), said = [
		...unproved(legs.filter(({ isDeploy }) => isDeploy), suites.filter((suite) => isRed(suite) && (suite.outcome !== "failed" || suite.failsWithoutDeploy)), "deploy"),
		...suites.filter(({ failsWithoutDeploy }) => !failsWithoutDeploy).flatMap(deployRemarks),
		...legs.filter((leg) => leftUnrun(plan, leg, checksDeploy) && !(leg.hasOwnFault && leg.isDeploy)).map(({ id, reason }) => remark("idle", `Not checked in ${id}: ${asSentence(reason)}`))
	], elsewhere = Object.entries(plan.kinds ?? {}).flatMap(([id, kind]) => checksDeploy(kind) ? id : []);
	return answer("Would the deploy break?", said, `Not checked, because ${elsewhere.length ? `${few(elsewhere)} is not part of this run` : "no app has a migration, rollout or upgrade suite"}.`);
}
function cellOf(legs) {
	let required = legs.filter((leg) => leg.required), [shown, first] = [worst(required.length ? required : legs), legs[0]];
	if (!shown || !first) return "";
	let suites = legs.flatMap((leg) => leg.suites), counts = sumOf(suites.filter(({ isDeploy }) => !isDeploy)), deploy = worst(suites.filter(({ isDeploy }) => isDeploy))?.outcome, words = [
		!(shown.outcome === deploy || (shown.outcome === "failed" ? counts.failed : shown.outcome === "passed" && counts.passed)) && shown.outcome,
		tally(counts),
		deploy && `deploy ${deploy}`,
		!required.length && "advisory"
	];
	return {
		tone: first.tone,
		text: words.filter(Boolean).join(", "),
		to: legAnchor(first.id)
	};
}
function gridOf({ worlds }, legs) {
	let rows = new Map();
	for (let leg of legs) {
		let { fixture, world } = leg.planned;
		rows.set(fixture, rows.get(fixture) ?? worlds.map(() => [])), rows.get(fixture)?.[worlds.indexOf(world)]?.push(leg);
	}
	return {
		head: ["App", ...worlds.map(checkName)],
		rows: [...rows].map(([name, columns]) => ({ cells: [name, ...columns.map(cellOf)] }))
	};
}
function claimSections({ name, claims }, nth) {
	return claims.map(({ title, file, required, problems, notes, table }, at) => ({
		id: `claims-${nth}-${at}`,
		title: `${title}: ${file} (${name}${required || !problems.length ? "" : ", does not block"})`,
		noun: "line",
		from: problems.length ? "terminal" : "summary",
		lines: [...problems.map((text) => ({
			text,
			tone: required ? "bad" : "warn"
		})), ...linesOf(notes)],
		table: table && {
			head: table.head,
			rows: table.rows.map((cells) => ({ cells }))
		}
	}));
}
function flakySection(legs) {
	return {
		id: "flaky",
		title: "Flaky tests",
		noun: "row",
		from: "summary",
		table: {
			head: [
				"Test",
				"App",
				"Tries",
				"The failed try"
			],
			rows: legs.flatMap(({ id, suites }) => suites.flatMap(({ name, outcome, reason, flaky }) => outcome === "flaky" && !flaky.length ? [[
				name,
				id,
				"",
				firstLine(reason)
			]] : flaky.map((each) => [
				each.name,
				id,
				`${each.tries}`,
				firstLine(each.message ?? "")
			]))).map((cells) => ({
				status: "flaky",
				cells
			}))
		}
	};
}
const statusOf = (leg) => troubled(leg) ? "failed" : leg.outcome === "excused" ? "skipped" : leg.outcome === "flaky" ? "flaky" : "passed";
function suiteLine(suite) {
	let { outcome, reason, cases, blocks, isDeploy } = suite, title = suiteName(suite), counts = !isDeploy && tally(cases);
	if (outcome === "excused") return {
		tone: "idle",
		text: `${title}: ${counts || `excused (${firstLine(reason)})`}`
	};
	let trouble = blocks && !isGreen(outcome) ? "bad" : "warn";
	return {
		tone: outcome === "passed" ? "good" : trouble,
		text: `${title}: ${counts || outcome}`
	};
}
function appSection(legs, { files }) {
	return {
		id: "apps",
		title: "Apps",
		noun: "app",
		from: "summary",
		entries: legs.map((leg) => {
			let { id, tone, outcome, reason, proof, seconds, attempt } = leg, why = outcome === "excused" ? firstLine(reason) : proof && `Proof: ${proof}`;
			return {
				id: legAnchor(id),
				tone,
				status: statusOf(leg),
				title: `${id}: ${outcome}`,
				marks: attempt === null ? [] : [formatDuration(seconds * 1e3)],
				blocks: [{
					kind: "lines",
					lines: [...leg.suites.map(suiteLine), ...linesOf(why ? [why] : [])]
				}, {
					kind: "files",
					label: "Logs",
					paths: attempt === null ? [] : files?.(id, attempt).logs ?? []
				}]
			};
		})
	};
}
const STATUS_TONES = {
	failed: "bad",
	flaky: "warn",
	skipped: "idle",
	passed: "good"
};
function testSection({ results }) {
	let rows = [...results?.values() ?? []].flatMap(({ leg, suites }) => suites.flatMap(({ name, cases }) => {
		let where = `${leg} · ${name}`;
		return cases.map((each) => {
			let status = each.tries && each.status === "passed" ? "flaky" : each.status, time = each.seconds === void 0 ? "" : formatDuration(each.seconds * 1e3);
			return {
				status,
				cells: [
					fullName(each),
					{
						tone: STATUS_TONES[status],
						text: status
					},
					where,
					time
				]
			};
		});
	}));
	return rows.sort((a, b) => statuses.indexOf(a.status) - statuses.indexOf(b.status)), {
		id: "tests",
		title: "All tests",
		noun: "test",
		from: "page",
		table: {
			head: [
				"Test",
				"Status",
				"Where",
				"Time"
			],
			rows
		}
	};
}
function noteSection(legs, others) {
	let shared = new Map();
	for (let { id, notes, suites } of legs) {
		let isStage = ({ text }) => suites.some(({ name, stages }) => stages && text.startsWith(`${name}: stage `)), cut = suites.flatMap(({ highlights = [] }) => highlights.filter((text, at) => at > 2 || text.includes("\n")));
		for (let note of [...notes.filter((each) => !isStage(each)), ...linesOf(cut)]) {
			let key = `${note.text} ${note.url}`;
			shared.get(key)?.ids.push(id) || shared.set(key, {
				...note,
				ids: [id]
			});
		}
	}
	return {
		id: "notes",
		title: "Notes",
		noun: "note",
		from: "terminal",
		lines: [...[...shared.values()].map(({ text, url, ids }) => ({
			text: `${few(ids)}: ${text}`,
			url
		})), ...linesOf(others)]
	};
}
function troubleSections(legs, files) {
	let common = {
		noun: "failure",
		from: "terminal"
	};
	return [{
		...common,
		id: "failures",
		title: "Failures",
		entries: failureEntries(legs, !1, files)
	}, {
		...common,
		id: "deploy",
		title: "The deploy",
		entries: failureEntries(legs, !0, files)
	}];
}
const isFilled = ({ lines, entries, table }) => !!(lines?.length || entries?.length || table?.rows.length);
function sectionsOfLegs(plan, verdicts, files) {
	let legs = legViews(plan, verdicts);
	return [...troubleSections(legs, files), noteSection(legs, [])].filter(isFilled);
}
const idleLines = ({ idle }) => idle ? [`No world runs these suites: ${few(idle, 10)}`] : [];
function documentOf(view) {
	let { plan, verdict } = view, legs = legViews(plan, verdict.checks.flatMap((check) => check.legs)), changes = changesIn(verdict, legs), lost = lostSection(plan, changes), [failures, deploy] = troubleSections(legs, view.files), causes = failures.entries?.filter(({ tone, place }) => tone === "bad" && place) ?? [], { fixtures, suites, cases, model } = plan.flags, gaps = verdict.checks.flatMap((check) => check.legs.some((leg) => leg.required && !leg.green) ? [] : check.gaps ?? []), isDeployFirst = deploy.entries?.[0]?.tone === "bad" && !legs.some(({ suites }) => suites.some(({ failsWithoutDeploy }) => failsWithoutDeploy)), notes = [
		...plan.flags.untrusted ? ["This pull request has no secrets. An excusing local world runs the mock in place of real models."] : [],
		...verdict.baseNotes ?? [],
		...idleLines(plan),
		...verdict.ignored.map((why) => `Ignored: ${why}`)
	];
	return {
		passed: verdict.passed,
		checks: verdict.checks.toSorted((a, b) => Number(a.passed) - Number(b.passed)).map(({ name, passed, reason }) => ({
			passed,
			title: `${name} ${passed ? "passed" : "failed"}`,
			reason
		})),
		answers: [
			appAnswer(legs, causes, gaps),
			changeAnswer(plan, legs, changes),
			deployAnswer(plan, legs)
		],
		context: [baseLine(plan) + countsLine(plan, changes), ...fixtures.length || suites || cases || model ? ["A partial run: it speaks only for these apps and suites, and is no required check's verdict."] : []],
		grid: gridOf(plan, legs),
		sections: [
			...isDeployFirst ? [
				deploy,
				lost,
				failures
			] : [
				lost,
				failures,
				deploy
			],
			...verdict.checks.flatMap(claimSections),
			measureSection(legs),
			flakySection(legs),
			noteSection(legs, notes),
			removedSection(changes),
			appSection(legs, view),
			testSection(view)
		].filter(isFilled)
	};
}
function filesIn(out) {
	let find = (folder, glob) => globSync(glob, {
		cwd: join(out, folder),
		followSymbolicLinks: !1
	}).sort().map((path) => `${folder}/${path}`), dataUrl = (path) => attempt(() => {
		if (!(statSync(join(out, path)).size > 1e6)) return `data:image/${extname(path).slice(1).replace("jpg", "jpeg")};base64,${readFileSync(join(out, path), "base64")}`;
	}), known = new Map();
	return (leg, nth) => {
		let name = `${legPath(leg)}.${nth}`, files = known.get(name) ?? {
			logs: find(`logs/${name}`, "*.log").map((path) => ({
				path,
				stats: statSync(join(out, path), { throwIfNoEntry: !1 })
			})).filter(({ stats }) => stats?.size).sort((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0)).map(({ path }) => path),
			artifacts: find(`artifacts/${name}`, "**/{*.png,*.jpg,*.jpeg,*.webp,*trace*.zip}"),
			dataUrl
		};
		return known.set(name, files), files;
	};
}
export { errorOf as a, caseChanges as c, lostFault as d, troubled as f, sectionsOfLegs as i, changesOf as l, documentOf as n, baseLine as o, idleLines as r, statuses as s, filesIn as t, decidesCheck as u };
