import { n as Halt, t as Excuse } from "./model-errors.js";
import { a as firstLine, i as few, o as withDetail, r as count } from "./model-words.js";
import { n as isErrorField, t as collectErrors } from "./model-logged-errors.js";
import { r as eveEndpoint, t as EveSession } from "./kinds-eve-session-session.js";
import { t as takeTurn } from "./kinds-eve-session-turn.js";
import { r as oldVersionOf, t as noteHowToDeclare } from "./kinds-suites-old-version.js";
import { i as errorKey, n as casesById, t as caseId } from "./model-result.js";
import { join, relative } from "node:path";
import { t as changedSince } from "./host-git-changes.js";
import { n as stages } from "./kinds-suites-rollout-options.js";
import { t as Semaphore } from "./host-process-semaphore.js";
import { n as isGreen } from "./model-outcome.js";
import { i as TrialDatabase, n as recordingOf, r as check } from "./kinds-strategies-migration.js";
import { t as judgeHalt } from "./kinds-suites-judge.js";
import { statSync } from "node:fs";
import { n as findFiles } from "./host-input-glob.js";
import { availableParallelism, cpus, freemem } from "node:os";
import { t as sleep } from "./host-process-wait.js";
// src/kinds/eve/session/rollout.ts
const AGE = {
	base: "old",
	head: "new"
};
async function rehearseSessions(deploy, findings, chosen) {
	let { ctx, events, headers } = deploy.stack, sessions = new Map(), turn = async (side, id, name) => {
		let session = new EveSession(eveEndpoint(deploy.running(side).url ?? "", headers, ctx.env), sessions.get(id)), result = await takeTurn(session, name, ctx.signal);
		return sessions.set(id, session.handle), result;
	}, cross = async (from, to) => {
		let name = `the ${AGE[to]} code continues a session that the ${AGE[from]} has just opened`, opened = await turn(from, name, name);
		return opened.status === "passed" ? turn(to, name, name) : opened;
	}, stage = async (name, proof, turns) => {
		if (name !== "old" && !chosen.includes(name)) return;
		let loggedErrors = collectErrors(events), cases = await events.during("suite", () => Promise.all(turns())), [errors, failed] = [loggedErrors(), cases.find(({ status }) => status === "failed")];
		if (name === "old" && failed) throw new Halt("empty", `on the base alone, before any deploy, ${failed.message}`);
		await deploy.confirm(name, errors), findings.record(name, {
			cases,
			proof,
			errors: name === "old" ? [] : errors
		});
	}, { commands } = deploy.running("base").build, sideBySide = !commands.data || !!ctx.env.EVE_E2E_WORKFLOW_WORLD;
	await stage("old", "the old code opened 2 sessions", () => ["migrated", "new"].map((id) => turn("base", id, `the old code opens a session for the stage ${id}`)));
	let migrated = await deploy.migrate();
	if (!migrated && sideBySide && chosen.includes("migrated") && await deploy.start("head"), !migrated && !sideBySide ? findings.skip("it has no migration", ["migrated"]) : await stage("migrated", "the old code was sent a follow-up", () => [turn("base", "migrated", "the old code continues its own session")]), sideBySide ? chosen.includes("mixed") && (await deploy.start("head"), await stage("mixed", "each version was sent a follow-up to a session that the other had opened", () => [cross("base", "head"), cross("head", "base")])) : findings.skip("two versions cannot run side by side in this world", ["mixed"]), await deploy.only("head"), await stage("new", "the new code was sent a follow-up to a session of the old code", () => [turn("head", "new", "the new code continues a session of the old code"), turn("head", "rollback", "the new code opens a session")]), !sessions.get("rollback") || !chosen.includes("rollback")) return findings.skip("the stage new had opened no session");
	await deploy.only("base"), await stage("rollback", "the old code was sent a follow-up to a session of the new code", () => [turn("base", "rollback", "the old code continues a session of the new code")]);
}
// src/kinds/suites/rollout/incident.ts
const moments = {
	old: {
		when: "while the old code serves alone, before any deploy",
		wayOut: "Repair the base first."
	},
	migration: {
		when: "as the migration runs on rows that the old code wrote",
		wayOut: "Give a new column a default, or mend the existing rows, before adding a constraint."
	},
	migrated: {
		when: "while the migration has run and the old code still serves",
		wayOut: "Add first, and drop in a later release: keep what the old code uses, let new columns be null or have a default, and name columns in prepared statements."
	},
	mixed: {
		when: "while the old code and the new both serve, and each reads what the other wrote",
		wayOut: "Release code that reads both formats first, and write the new format, or use a new key, in a later release."
	},
	start: {
		when: "as the new code starts, on data that the old code wrote",
		wayOut: "Have it start on the old data, or convert that in the migration. If it never starts, repair that first."
	},
	new: {
		when: "once the new code serves alone, on data that the old code wrote",
		wayOut: "Keep reading the old format, or convert the old data in the migration. If the suite also fails by itself, repair that first."
	},
	restart: {
		when: "in a rollback, as the old code starts on what the new code left",
		wayOut: "Keep what the old code reads as it starts. If it migrates then, have it ignore migrations that it does not know, or move that step to \"app.migrate\"."
	},
	rollback: {
		when: "after a rollback, when the old code serves what the new code wrote",
		wayOut: "Release code that tolerates the new values first, and start writing them in a later release."
	}
}, describeMoment = (moment) => moments[moment].when;
async function migrationFiles({ checkout, fixture }, commit) {
	let changed = commit ? await changedSince(commit, checkout) : [], ours = (path) => !relative(fixture.dir, path).startsWith("..") || fixture.inputs.some((glob) => path.startsWith(glob.split("*")[0] ?? "")), isMigration = (path) => /migrat|alembic\/versions\/|\.sql$/i.test(relative(fixture.dir, path)) && !/\/meta\//.test(path);
	return [...new Set(changed)].filter((path) => ours(path) && isMigration(path)).sort();
}
function describeErrors(errors) {
	let telling = errors.filter(({ text }) => !isErrorField(text));
	return [...new Map(telling.map((error) => [errorKey(error), `${error.source}: ${error.text}`])).values()].slice(0, 5);
}
function incidentReport(moment, stage, failures, errors, migrations) {
	let { when, wayOut } = moments[moment];
	return [
		`The deploy would break ${when} (stage ${stage}).`,
		`  Failed: ${few(failures.map(({ name }) => name))}`,
		...describeErrors(errors).map((line) => `  Logged by ${line}`),
		...migrations.length ? [`  Migrations in this change: ${few(migrations, 10)}`] : [],
		`  The usual way out: ${wayOut}`
	].join("\n");
}
const names = (cases) => few(cases.map(({ name }) => `"${name}"`)), reportedKey = (each) => caseId({
	...each,
	file: void 0
});
function headline(all) {
	let those = (outcome) => all.flatMap((each) => each.outcome === outcome && each.name !== "old" ? each.name : []).join(", ");
	return `A rehearsal of the deploy ${[those("passed") && `passed in these stages: ${those("passed")}`, those("partial") && `left some tests out of these stages: ${those("partial")}`].filter(Boolean).join(", and ")}.`;
}
var Findings = class {
	doubts = [];
	changed = [];
	#ctx;
	#name;
	#migrations;
	#stages = new Map();
	#cases = [];
	#incidents = [];
	#reported = new Set();
	#check;
	constructor(ctx, name, migrations) {
		this.#ctx = ctx, this.#name = name, this.#migrations = migrations;
	}
	get hasIncident() {
		return this.#incidents.length > 0 || this.#check?.outcome === "failed";
	}
	isReported(each) {
		return this.#reported.has(reportedKey(each));
	}
	note(text) {
		this.#ctx.note({ text: `${this.#name}: ${text}` });
	}
	record(name, { cases, leftOut = [], proof, errors, outage }) {
		let failures = cases.filter(({ status }) => status === "failed"), again = failures.filter((each) => this.isReported(each)), fresh = failures.filter((each) => !again.includes(each)), omitted = leftOut.filter((each) => each.cases.length), outcome = failures.length ? "failed" : omitted.length ? "partial" : cases.length ? "passed" : "empty", said = [
			proof,
			...again.length ? [`${names(again)} fails here as in an earlier stage`] : [],
			...omitted.map((each) => `it leaves out ${names(each.cases)}, which ${each.why}`)
		].join("; "), shown = cases.filter((each) => !again.includes(each));
		this.#cases.push(...shown.map((each) => ({
			...each,
			name: `${name}: ${each.name}`
		}))), this.#stages.set(name, {
			name,
			outcome,
			proof: this.#ctx.redact(said)
		}), this.note(`stage ${name} ${outcome === "partial" ? "proved only a part" : outcome}: ${said}.`);
		let news = describeErrors(errors.filter((error) => !this.#reported.has(errorKey(error))));
		for (let error of errors) this.#reported.add(errorKey(error));
		for (let each of fresh) this.#reported.add(reportedKey(each));
		fresh.length ? this.#incidents.push(incidentReport(outage ?? name, name, fresh, errors, this.#migrations)) : news.length && !failures.length && !omitted.length && this.note(`no case failed, but new errors were logged ${describeMoment(name)}:
${news.join("\n")}`);
	}
	async recordCheck(check) {
		this.#check ??= await check?.catch((error) => {
			if (!(error instanceof Halt) || !this.hasIncident) throw error;
		});
	}
	ofCheckAlone(check, why) {
		this.note(`only the migration was checked, as ${why}.`);
		let [proved, ...rest] = check.highlights ?? [], limit = `The stages of a deploy were not rehearsed, as ${why}.`;
		return {
			...check,
			highlights: [
				...proved ? [proved] : [],
				limit,
				...rest
			]
		};
	}
	recordOutage({ cases, errors, outage }) {
		let stage = stages.find((each) => !this.#stages.has(each)) ?? "rollback";
		this.record(stage, {
			cases: [...cases.values()],
			errors,
			outage,
			proof: "a step of the deploy failed"
		});
	}
	skip(why, which = stages) {
		for (let name of which.filter((each) => !this.#stages.has(each))) this.#stages.set(name, {
			name,
			outcome: "skipped",
			proof: this.#ctx.redact(why)
		}), this.note(`stage ${name} did not run: ${why}.`);
	}
	judgement() {
		let changed = names([...casesById(this.changed).values()].filter((each) => !this.isReported(each)));
		changed && this.note(`the new code fails the base branch's ${changed}: a change of behaviour that old clients will meet, such as open tabs and installed apps. "clients": "fail" makes that red.`);
		let all = stages.flatMap((name) => this.#stages.get(name) ?? []), check = this.#check, ofCheck = check?.cases.filter(({ status }) => status === "failed") ?? [], judged = (outcome, reason, ...headline) => ({
			outcome,
			reason,
			cases: [...this.#cases, ...ofCheck],
			stages: all,
			highlights: [...headline, ...check?.highlights ?? []]
		});
		if (this.hasIncident) return judged("failed", [...this.#incidents, ...ofCheck.length && check ? [check.reason] : []].join("\n"));
		if (this.doubts[0]) return {
			...judged("empty", this.doubts[0]),
			cases: []
		};
		let empty = all.find(({ outcome }) => outcome === "empty")?.name;
		return empty ? judged("empty", `the stage ${empty} ran no case that had passed on the base branch, so it proved nothing`) : this.#cases.some(({ name }) => !name.startsWith("old: ")) ? judged("passed", "", headline(all)) : judged("empty", `no stage after "old" could prove anything here: ${[...new Set(all.slice(1).map(({ proof }) => proof))].join("; ")}`);
	}
};
const withStatus = (run, wanted) => [...run.cases].filter(([, { status }]) => status === wanted);
function crashedOtherwise(control, run) {
	return !control.trouble || withStatus(control, "failed").length ? !1 : firstLine(control.trouble) !== firstLine(run.trouble ?? "");
}
var BaseRun = class {
	run;
	passed;
	#findings;
	constructor(run, findings) {
		this.run = run, this.passed = new Map(withStatus(run, "passed")), this.#findings = findings;
		let leftOut = [{
			cases: withStatus(run, "failed").map(([, each]) => each),
			why: "fails before any deploy"
		}], proof = `the old code answered ${count(run.answers.length, "request")}`;
		findings.record("old", {
			cases: [...this.passed.values()],
			leftOut,
			proof,
			errors: []
		});
	}
	#countedInHead({ cases, trouble }) {
		let gone = new Set([...this.passed].flatMap(([id, { name }]) => cases.has(id) ? [] : [name])), counts = ([id, { name }]) => this.passed.has(id) || gone.has(name) && !this.run.cases.has(id), failed = [...cases].filter(([, { status }]) => status === "failed"), skipsAreMeant = !trouble || failed.length > 0 && failed.every(([id]) => this.run.cases.has(id) && !this.passed.has(id));
		return [...cases].flatMap((entry) => counts(entry) && !(skipsAreMeant && entry[1].status === "skipped") ? entry[0] : []);
	}
	#failures(run, ids) {
		if (run.outage) return new Map(run.cases);
		let failures = new Map();
		for (let id of ids) {
			let [each, known] = [run.cases.get(id), this.passed.get(id)];
			each?.status === "failed" ? failures.set(id, each) : each?.status !== "passed" && run.trouble && failures.set(id, {
				name: "",
				...known,
				...each,
				status: "failed",
				message: `it did not run: ${run.trouble}`
			});
		}
		return run.trouble && !this.run.trouble && !failures.size && !withStatus(run, "failed").length && failures.set("", {
			name: "the suite as a whole",
			status: "failed",
			message: run.trouble
		}), failures;
	}
	newErrors({ errors }) {
		let usual = new Set(this.run.errors.map(errorKey));
		return errors.filter((error) => !usual.has(errorKey(error)));
	}
	#failsInTestsOwnSql(run) {
		let refused = new Set([...run.refused].flatMap(([key, by]) => this.run.refused.has(key) ? [] : by)), crashes = ({ answers }) => answers.filter(({ status }) => status >= 500).length;
		return refused.has("tools") && !refused.has("app") && crashes(run) <= crashes(this.run) && !run.outage;
	}
	#isCertain({ run, ofHead }) {
		if (run.outage) return run.outage === "migration";
		let wasQuiet = (source) => this.run.errors.every((error) => error.source !== source);
		return !ofHead && this.newErrors(run).some(({ source }) => source !== "server" && wasQuiet(source));
	}
	async judge(stage, trial) {
		let { run } = trial;
		if (!run.answers.length && !run.outage && !this.#failsInTestsOwnSql(run)) {
			let fault = `in the stage ${stage}, the suite sent the app no request. Its own set-up may migrate or query the database, so this says nothing about the deploy`;
			throw new Halt("empty", withDetail(fault, run.trouble));
		}
		let ids = trial.ofHead && run.cases.size ? this.#countedInHead(run) : [...this.passed.keys()], failures = this.#failures(run, ids), suspects = () => [...failures].filter(([, each]) => !this.#findings.isReported(each)), take = (which) => which.flatMap(([id, each]) => failures.delete(id) ? each : []), passed = ids.flatMap((id) => run.cases.get(id) ?? []).filter(({ status }) => status === "passed"), leftOut = [];
		!trial.ofHead && this.#failsInTestsOwnSql(run) && leftOut.push({
			cases: take(suspects()),
			why: "fails in SQL that the tests send by themselves, and not in the app"
		});
		for (let control of trial.controls) {
			let without = suspects().length ? await control.run() : void 0;
			if (!without || crashedOtherwise(without, run)) continue;
			let failsThere = without.outage ? failures : this.#failures(without, [...failures.keys()]), cases = take(suspects().filter(([id]) => failsThere.has(id) && !!without.outage == !!run.outage));
			leftOut.push({
				cases,
				why: control.why
			}), cases.length && control.found?.(cases, without);
		}
		let flaky = [];
		for (let tries = 2; tries <= 3 && suspects().length && !this.#isCertain(trial); tries++) {
			let again = await trial.again(), still = this.#failures(again, ids);
			again.outage || flaky.push(...take(suspects().filter(([id]) => !still.has(id))));
		}
		flaky.length && this.#findings.note(`what failed in ${stage} and then passed is taken for flaky: ${names(flaky)}.`);
		let cleared = run.outage ? [] : flaky.map((each) => ({
			...each,
			status: "passed",
			message: void 0
		}));
		return {
			cases: [
				...passed,
				...cleared,
				...failures.values()
			],
			leftOut,
			errors: this.newErrors(run),
			outage: run.outage
		};
	}
};
// src/kinds/suites/rollout/mixing.ts
const other = (side) => side === "base" ? "head" : "base", isWrite = (method) => ![
	"GET",
	"HEAD",
	"OPTIONS"
].includes(method), isPage = ({ headers }) => headers["sec-fetch-mode"] === "navigate" && headers["sec-fetch-dest"] === "document", isFromPage = (request) => !isPage(request) && [
	"sec-fetch-dest",
	"referer",
	"origin"
].some((name) => request.headers[name]);
function resourceOf(path) {
	return path.split("/").find((part) => !/^(api|v\d+|)$/.test(part)) ?? "";
}
var Mixer = class {
	afterWrites = {
		base: 0,
		head: 0
	};
	order = [];
	#first;
	#rule;
	#written = new Map();
	#previous;
	#lastWriter;
	#page;
	constructor(first, rule = "turns") {
		this.#first = first, this.#rule = rule, this.#previous = other(first);
	}
	#turn({ method, path }) {
		let written = this.#written.get(resourceOf(path)), isUnread = written && (isWrite(method) || !written.read.has(path));
		return written?.read.add(path), this.#previous = other(isUnread ? written.by : this.#previous), this.#previous;
	}
	#place(request) {
		return this.order.push(`${request.method} ${resourceOf(request.path)}`), this.#rule === "steady" && isPage(request) ? this.#first : this.#rule === "split" ? this.#page && isPage(request) ? other(this.#page) : isWrite(request.method) ? this.#first : other(this.#first) : this.#turn(request);
	}
	route(request) {
		let to = isFromPage(request) && this.#page || this.#place(request);
		return isPage(request) && (this.#page = to), this.#lastWriter === other(to) && this.afterWrites[to]++, isWrite(request.method) && (this.#lastWriter = to, this.#written.set(resourceOf(request.path), {
			by: to,
			read: new Set()
		})), to;
	}
};
// src/kinds/suites/rollout/mixed.ts
function inSameOrder(one, other) {
	let theirs = other.mixer?.order ?? [];
	return (one.mixer?.order ?? []).every((request, index) => request === (theirs[index] ?? request));
}
async function runMixed(mix) {
	let run = async (rule, first) => ({
		rule,
		first,
		run: await mix(rule, first)
	}), turns = await Promise.all([run("turns", "base"), run("turns", "head")]);
	return inSameOrder(turns[0].run, turns[1].run) ? turns : [...turns, ...await Promise.all([run("split", "base"), run("split", "head")])];
}
async function repeat(mix, { rule, first, run }, old) {
	if (function(run, old) {
		let missed = ({ answers }) => answers.flatMap((each) => isFromPage(each) && (each.status === 404 || each.status === 405) ? each.path : []), usual = new Set(missed(old));
		return missed(run).some((path) => !usual.has(path));
	}(run, old)) return mix("steady", first);
	let again = await mix(rule, first);
	if (again.trouble || rule === "split" || inSameOrder(run, again)) return again;
	let split = await mix("split", "base");
	return split.trouble ? split : mix("split", "head");
}
function crossings(runs) {
	let sum = (of) => runs.reduce((all, { run }) => all + (of(run) ?? 0), 0), answered = (side) => sum(({ answers }) => answers.filter(({ by }) => by === side).length), [byBase, byHead] = [sum(({ mixer }) => mixer?.afterWrites.base), sum(({ mixer }) => mixer?.afterWrites.head)], crossed = byBase > 0 && byHead > 0, proof = `the old code answered ${count(answered("base"), "request")} and the new ${answered("head")}`;
	return {
		proof: crossed ? `${proof}, and each answered after the other had taken a write` : proof,
		crossed
	};
}
async function judgeMixed(baseline, findings, runs, { mix, controls }) {
	let judged = [];
	for (let mixed of runs) {
		let each = await baseline.judge("mixed", {
			run: mixed.run,
			again: () => repeat(mix, mixed, baseline.run),
			controls: controls(mixed)
		});
		if (judged.push(each), findings.doubts.length || each.cases.some((found) => found.status === "failed" && !findings.isReported(found))) break;
	}
	let reasons = judged.flatMap((each) => each.leftOut ?? []).filter(({ cases }) => cases.length), leftOut = [...new Map(reasons.map((each) => [names(each.cases), each])).values()], omitted = casesById(leftOut.flatMap(({ cases }) => cases)), cases = [...casesById(judged.flatMap((each) => each.cases)).values()].filter((each) => each.status === "failed" || !omitted.has(caseId(each))), { proof, crossed } = crossings(runs);
	!crossed && cases.length && cases.every(({ status }) => status === "passed") && findings.note("in mixed the suite sent too few writes (POST, PUT, PATCH, DELETE) to cross between the versions.");
	let errors = judged.flatMap((each) => each.errors);
	findings.record("mixed", {
		cases,
		leftOut,
		proof,
		errors,
		outage: judged.at(-1)?.outage
	});
}
// src/kinds/suites/rollout/stage-run.ts
const REDEFINES = /(?:^|;)\s*((drop\s+(table|schema|database)|alter\s+table(?![^;]*\b(dis|en)able\s+trigger))\b[^;]*)/i;
function watchStatements(events) {
	let refused = new Map(), redefinition, stop = events.listen((event) => {
		if (event.kind !== "statement") return;
		let { by, error, source, text } = event;
		error && refused.size < 2e3 && refused.set(`${by} ${errorKey({
			source,
			text: error
		})}`, by), !error && by === "tools" && (redefinition ??= REDEFINES.exec(text)?.[1]?.slice(0, 60));
	});
	return () => (stop(), {
		refused,
		redefinition
	});
}
// src/kinds/suites/rollout/rehearsal.ts
var Outage = class extends Error {
	run;
	constructor(moment, failure, errors) {
		super(failure.name), this.run = {
			cases: casesById([failure]),
			errors,
			answers: [],
			refused: new Map(),
			outage: moment
		};
	}
};
function asRun(error) {
	if (error instanceof Outage) return error.run;
	throw error;
}
function atFirstTry(each) {
	if (each.status !== "passed" || each.tries === void 0) return each;
	let message = withDetail("it passed only on the runner's own retry", each.message);
	return {
		...each,
		status: "failed",
		message,
		tries: void 0
	};
}
var Rehearsal = class {
	stack;
	#name;
	#base;
	#buildHead;
	#up;
	#head;
	constructor(stack, name, buildHead) {
		if (!stack.deployment) throw Error("The base is not running.");
		this.stack = stack, this.#name = name, this.#base = stack.deployment.build, this.#buildHead = buildHead, this.#up = { base: stack.deployment };
	}
	head() {
		return this.#head ??= this.#buildHead(this.stack), this.#head;
	}
	running(side) {
		let deployment = this.#up[side];
		if (!deployment) throw Error(`The ${side} is not running.`);
		return deployment;
	}
	async #step(moment, name, work) {
		let loggedErrors = collectErrors(this.stack.events);
		try {
			return await work();
		} catch (error) {
			throw !(error instanceof Halt) || error.outcome !== "broken" ? error : new Outage(moment, {
				name,
				status: "failed",
				message: error.message
			}, loggedErrors());
		} finally {
			loggedErrors();
		}
	}
	async migrate() {
		let head = await this.head();
		return this.#step("migration", "the migration", () => this.stack.migrate(head));
	}
	async start(side) {
		if (this.#up[side]) return;
		let build = side === "head" ? await this.head() : this.#base, start = () => this.stack.start(build);
		this.stack.isLocal ? side === "head" ? this.#up.head = await this.#step("start", "the new code starts", start) : this.#up.base = await this.#step("restart", "the old code starts again", start) : this.#up[side] = await start();
	}
	async only(side) {
		let other = side === "base" ? "head" : "base";
		this.#up[other] && await this.stack.stop(this.#up[other]), this.#up[other] = void 0, await this.start(side);
	}
	async confirm(moment, errors) {
		let message = await this.stack.failure();
		if (message) throw new Outage(moment, {
			name: "every process stays up",
			status: "failed",
			message
		}, errors);
	}
	async #test(moment, label, { suite, of }, route) {
		let { stack } = this, answers = [], router = (request) => {
			let by = route(request).to;
			return {
				to: this.running(by),
				answered: (status) => void answers.push({
					...request,
					by,
					status
				})
			};
		}, from = of === "base" ? this.#base : this.running("head").build, statements = watchStatements(stack.events), options = {
			from,
			router,
			label: `${this.#name}.${label}`,
			shard: {
				index: 1,
				count: 1
			}
		}, { outcome, reason, excuse, cases, errors } = await stack.test(suite, options), seen = statements();
		if (excuse) throw new Excuse(excuse, reason);
		if (outcome === "unavailable") throw new Halt(outcome, `${suite.name}: ${reason}`);
		await this.confirm(moment, errors);
		let trouble = isGreen(outcome) ? void 0 : reason;
		return {
			cases: casesById(cases.map(atFirstTry)),
			trouble,
			answers,
			errors,
			...seen
		};
	}
	test(moment, tests, side, label = moment) {
		return this.#test(moment, label, tests, () => ({ to: side }));
	}
	async testBoth(tests, rule, first) {
		await this.start("head");
		let mixer = new Mixer(first, rule);
		return {
			...await this.#test("mixed", `mixed-${rule}-${first}`, tests, (request) => ({ to: mixer.route(request) })),
			mixer
		};
	}
}, CannotRehearse = class extends Halt {};
function requireUsable(old, { base, baseTests: { suite } }) {
	let [first] = old.cases.values(), title = `the suite "${suite.name}"`;
	if (old.outage) throw new Halt("broken", `in the old version, ${first?.message}`);
	if (![...old.cases.values()].some(({ status }) => status === "passed")) {
		if (base.unconfigured) throw new Excuse("upgrade", `there is no old version yet: ${title} does not run on it`);
		let fault = `no case of ${title} passes on the base branch alone, before any deploy`;
		throw new Halt("empty", withDetail(fault, old.trouble ?? first?.message));
	}
	if (!old.answers.length) throw new CannotRehearse("broken", `${title} sends the app no request, as when it starts a server of its own`);
	if (old.redefinition) throw new CannotRehearse("empty", `${title} changes the schema itself (${old.redefinition}), which would undo the deploy`);
	return old;
}
const twice = (run) => ({
	run,
	why: "cannot run twice on one database, with no deploy either"
});
function oldClients({ options, findings }, run) {
	return options.clients === "fail" ? [] : [{
		run,
		why: "fails against the new code alone too",
		found: (cases) => void findings.changed.push(...cases)
	}];
}
function twoBases({ options, findings }, together, run) {
	return {
		run,
		why: "fails with two copies of the old code too",
		found: (cases, { outage, cases: own }) => {
			let left = options.stages.filter((stage) => stage !== "old" && !(outage ? together : ["mixed"]).includes(stage)), rest = (left.length ? left : ["new", "rollback"]).map((stage) => `"${stage}"`).join(", "), fault = outage ? "the app cannot run twice at once: a second copy of the old code cannot run beside the first either" : `two copies of the app do not share their state: ${names(cases)} fails between two copies of the old code too`, cause = outage ? "It may take a lock on its data, or a fixed port" : "The app may keep sessions, data or a random key in memory, or in its own directory. Keep them in a database, Redis or $WORLDGATE_DATA", wayOut = `If production never runs two copies at once, give the rollout "stages": [${rest}]`, detail = (outage ? [...own.values()] : cases)[0]?.message;
			findings.doubts.push(withDetail(`${fault}, so this change is not the cause. ${cause}. ${wayOut}`, detail));
		}
	};
}
async function judgeAlone(baseline, { findings }, stage, trial, reads) {
	let { answers, outage } = trial.run, proof = outage ? "a step of the deploy failed" : `the ${stage === "new" ? "new" : "old"} code answered ${count(answers.length, "request")}`, judged = await baseline.judge(stage, trial), more = reads?.cases.length && judged.cases.every(({ status }) => status !== "failed") ? reads : void 0, cases = [...judged.cases, ...more?.cases ?? []];
	findings.record(stage, {
		...judged,
		cases,
		errors: more?.errors ?? judged.errors,
		proof
	});
}
// src/kinds/suites/rollout/in-order.ts
const NO_MIGRATION = "no migration may run on this world's data";
async function rehearseInOrder(deploy, rollout, unmigrated) {
	let { options, findings, baseTests, headTests } = rollout, chosen = (stage) => options.stages.includes(stage), baseline = new BaseRun(requireUsable(await deploy.test("old", baseTests, "base").catch(asRun), rollout), findings), second = await deploy.test("old", baseTests, "base", "control"), controls = [twice(async () => second)], trial = async (again) => ({
		run: await again(),
		again,
		controls
	}), hasMigration = !!(await deploy.head()).fixture.app.migrate;
	if (hasMigration && !await deploy.migrate() ? (unmigrated(), findings.skip(NO_MIGRATION, ["migrated"])) : chosen("migrated") && (hasMigration || await deploy.start("head"), await judgeAlone(baseline, rollout, "migrated", await trial(() => deploy.test("migrated", baseTests, "base")))), chosen("mixed")) {
		let turn = new Semaphore(1), mix = (rule, first) => turn.acquire().then((release) => deploy.testBoth(baseTests, rule, first).finally(release)), clients = oldClients(rollout, () => deploy.test("new", baseTests, "head", "old-clients"));
		await judgeMixed(baseline, findings, await runMixed(mix), {
			mix,
			controls: () => [...controls, ...clients]
		});
	}
	await deploy.only("head"), chosen("new") && await judgeAlone(baseline, rollout, "new", {
		...await trial(() => deploy.test("new", headTests, "head")),
		ofHead: !0
	}), chosen("rollback") && (await deploy.only("base"), await judgeAlone(baseline, rollout, "rollback", await trial(() => deploy.test("rollback", baseTests, "base"))));
}
// src/kinds/suites/rollout/migration.ts
const oldCodeOnNewSchema = [
	"migrated",
	"mixed",
	"rollback"
];
async function checkApart(stack, change) {
	let own = await stack.open(void 0, "migration");
	try {
		return await check(await TrialDatabase.on(own), change);
	} catch (error) {
		if (error instanceof Excuse) return judgeHalt(error);
		throw error;
	} finally {
		await own.close();
	}
}
function startMigrationCheck(stack, tested, { base, head }, { stages, oldCode, locks }) {
	let recording = recordingOf(tested);
	if (!recording || !head.commands.migrate) return;
	let judged = checkApart(stack, {
		recording,
		base: async () => base,
		head,
		locks,
		oldCode: stages.some((stage) => oldCodeOnNewSchema.includes(stage)) ? oldCode : "note"
	});
	return judged.catch(() => {}), judged;
}
// src/kinds/suites/rollout/own-data.ts
function refuseUnsharedData({ env }, { dir }, since) {
	if (/^(?!file:|sqlite)[\w+]+:\/\//.test(env.DATABASE_URL ?? "") || !env.WORLDGATE_DATA || findFiles(["**"], env.WORLDGATE_DATA, []).length) return;
	let written = findFiles(["**/*.{db,sqlite,sqlite3}{,-wal}"], dir, ["**/node_modules/**", "**/.nx/**"]).filter((file) => statSync(join(dir, file)).mtimeMs >= since).map((file) => file.replace(/-wal$/, ""));
	if (!written.length) return;
	let fault = `the app keeps its data in its own directory (${few([...new Set(written)])}), which versions do not share`;
	throw new Halt("empty", `${fault}, so a rollout would prove nothing. Keep that file in $WORLDGATE_DATA`);
}
// src/kinds/suites/rollout/replay.ts
function reads(answers) {
	let served = answers.filter(({ method, status, path }) => method === "GET" && status < 300 && !path.includes("."));
	return [...new Map(served.map((each) => [each.path, each])).values()].slice(-30);
}
async function answeredWith(wanted, { ctx, headers }, { url }, requests) {
	let found = [];
	for (let request of requests) {
		let signIn = Object.entries(request.headers).filter(([name]) => /^(authorization|cookie)$/.test(name)), response = await fetch(url + request.path, {
			headers: {
				...Object.fromEntries(signIn.map(([name, value]) => [name, String(value)])),
				...headers
			},
			redirect: "manual",
			signal: AbortSignal.any([ctx.signal, AbortSignal.timeout(5e3)])
		}).catch(() => void 0);
		await response?.body?.cancel(), response && wanted(response.status) && found.push({
			...request,
			status: response.status
		});
	}
	return found;
}
async function missingRoutes(stack, base, ofHead, ofBase) {
	let known = new Set(ofBase.map(({ path }) => path));
	return (await answeredWith((status) => status === 404, stack, base, reads(ofHead.filter(({ path }) => !known.has(path) && !/(?<!\/v)\d/.test(path))))).map(({ path }) => path);
}
async function readsBrokenBy(migrate, stack, base, answers) {
	let working = await answeredWith((status) => status < 300, stack, base, reads(answers));
	return await migrate(), (await answeredWith((status) => status >= 500, stack, base, working)).map(({ path, status }) => ({
		name: `GET ${path}`,
		status: "failed",
		message: `the old code served this just before the migration, and answered ${status} just after it`
	}));
}
const SPARE = {
	cores: .6,
	bytes: 2 ** 30
};
async function idleCores() {
	let idle = () => cpus().reduce((sum, { times }) => sum + times.idle, 0) / cpus().length, [before, began] = [idle(), performance.now()];
	return await sleep(200), (idle() - before) / (performance.now() - began) * availableParallelism();
}
var SpareCapacity = class {
	#door = new Semaphore(1);
	#running = 0;
	async run(work) {
		let release = await this.#door.acquire();
		for (; this.#running && (await idleCores() < SPARE.cores || freemem() < SPARE.bytes););
		return this.#running++, release(), work().finally(() => this.#running--);
	}
}, FreshStacks = class {
	#stack;
	#turn = new Semaphore(1);
	#capacity = new SpareCapacity();
	#canFork;
	#isUsed;
	#forks = 0;
	constructor(stack, canFork, isUsed) {
		this.#isUsed = isUsed, this.#stack = stack, this.#canFork = canFork;
	}
	async #fork() {
		let fork = await this.#stack.fork(`fork${++this.#forks}`, { apart: !0 }).catch((error) => {
			if (this.#stack.ctx.signal.throwIfAborted(), !(error instanceof Halt)) throw error;
		});
		if (fork && !await fork.failure()) return fork;
		this.#canFork = !1, await fork?.close();
	}
	async #inTurn(work) {
		let release = await this.#turn.acquire();
		try {
			return this.#isUsed && await this.#stack.reset(), this.#isUsed = !0, await work(this.#stack);
		} finally {
			release();
		}
	}
	use(work) {
		return this.#canFork ? this.#capacity.run(async () => {
			let fork = this.#canFork && await this.#fork();
			return fork ? work(fork).finally(() => fork.close()) : this.#inTurn(work);
		}) : this.#inTurn(work);
	}
};
// src/kinds/suites/rollout/side-by-side.ts
function once(make) {
	let made;
	return () => made ??= make();
}
async function rehearseSideBySide(stack, rollout, { head, oldVersion, afterOld }) {
	let { name, options, findings, baseTests, headTests } = rollout, stacks = new FreshStacks(stack, !await stack.whyNotFork(), head.changesData ?? !1), newCode = (on) => head.changesData ? on.build({}, { beside: !0 }) : Promise.resolve(head), oldCode = (on) => on.build(oldVersion, { beside: !0 }), take = (steps, buildHead = newCode) => stacks.use((on) => steps(new Rehearsal(on, name, buildHead)).catch(asRun)), together = head.commands.migrate ? ["mixed"] : ["migrated", "mixed"], replace = async (deploy) => {
		await deploy.migrate(), await deploy.only("head");
	}, migrated = async (deploy) => (await deploy.migrate() || await deploy.start("head"), deploy.test("migrated", baseTests, "base")), mixWith = (buildHead) => (rule, first) => take((deploy) => deploy.migrate().then(() => deploy.testBoth(baseTests, rule, first)), buildHead), upgrade = (deploy) => replace(deploy).then(() => deploy.test("new", headTests, "head")), afterBase = (steps) => (deploy) => deploy.test("old", baseTests, "base", "control").then(() => steps(deploy)), rollback = async (deploy) => {
		await replace(deploy);
		let { answers } = await deploy.test("new", headTests, "head", "before-rollback");
		await deploy.only("base");
		let run = await deploy.test("rollback", baseTests, "base"), missing = await missingRoutes(deploy.stack, deploy.running("base"), answers, run.answers);
		return missing.length && findings.note(`the old code answers 404 to ${few(missing)}, which the new code serves. A new page may reach an old server.`), run;
	}, chosen = (stage) => options.stages.includes(stage), began = Date.now(), reach = () => {}, reached = new Promise((resolve) => {
		reach = resolve;
	}), first = stacks.use(async (on) => {
		let deploy = new Rehearsal(on, name, newCode);
		on.events.listen(({ kind, activity }) => kind === "request" && activity === "suite" && reach());
		let old = await deploy.test("old", baseTests, "base").catch(asRun);
		afterOld(on), requireUsable(old, rollout), refuseUnsharedData(deploy.stack.ctx, deploy.running("base").build, began);
		let baseline = new BaseRun(old, findings), loggedErrors = collectErrors(on.events);
		return {
			baseline,
			onOldRows: {
				cases: await readsBrokenBy(() => deploy.migrate(), on, deploy.running("base"), old.answers),
				errors: baseline.newErrors({ errors: loggedErrors() })
			},
			ofNew: chosen("new") ? await deploy.only("head").then(() => deploy.test("new", headTests, "head")).catch(asRun) : void 0
		};
	});
	await Promise.race([reached, first]);
	let all = [
		first,
		chosen("rollback") ? take(rollback) : void 0,
		chosen("mixed") ? runMixed(mixWith(newCode)) : void 0,
		chosen("migrated") ? take(migrated) : void 0
	];
	await Promise.allSettled(all), await first;
	let [{ baseline, onOldRows, ofNew }, ofRollback, ofMixed, ofMigrated] = await Promise.all(all), baseTwice = twice(once(() => take(afterBase((deploy) => deploy.test("old", baseTests, "base", "control")))));
	if (ofMigrated && await judgeAlone(baseline, rollout, "migrated", {
		run: ofMigrated,
		again: () => take(migrated),
		controls: ofMigrated.outage && together.includes("migrated") ? [twoBases(rollout, together, () => take(migrated, oldCode))] : []
	}, onOldRows), ofMixed) {
		let headAlone = once(() => take((deploy) => replace(deploy).then(() => deploy.test("new", baseTests, "head", "old-clients"))));
		await judgeMixed(baseline, findings, ofMixed, {
			mix: mixWith(newCode),
			controls: ({ rule, first: side, run }) => [...run.outage ? [] : oldClients(rollout, headAlone), ...run.outage === "migration" ? [] : [twoBases(rollout, together, () => mixWith(oldCode)(rule, side))]]
		});
	}
	ofNew && await judgeAlone(baseline, rollout, "new", {
		run: ofNew,
		again: () => take(afterBase(upgrade)),
		controls: [baseTwice],
		ofHead: !0
	}), ofRollback && await judgeAlone(baseline, rollout, "rollback", {
		run: ofRollback,
		again: () => take(rollback),
		controls: [baseTwice, twice(() => take((deploy) => upgrade(deploy).then(() => deploy.test("new", headTests, "head", "control"))))]
	});
}
// src/kinds/suites/rollout/suite.ts
async function rollOut(stack, name, options, old) {
	let base = stack.deployment?.build;
	if (!base) throw Error("The base is not running.");
	stack.supervised = !1;
	let migrations = await migrationFiles(stack.ctx, old.version.ref), findings = new Findings(stack.ctx, name, migrations), leftOut = stages.filter((stage) => stage !== "old" && !options.stages.includes(stage));
	findings.skip("\"stages\" leaves it out", leftOut);
	let buildHead = () => stack.build(void 0, { beside: !0 }), suite = base.fixture.suites.find((each) => each.name === options.suite);
	if (options.suite && !suite) throw new Excuse("upgrade", `there is no old version yet: it has no suite named "${options.suite}"`);
	let isUnmigrated = !1, check;
	try {
		if (!suite) await rehearseSessions(new Rehearsal(stack, name, buildHead), findings, options.stages);
		else {
			let ofHead = stack.checkout.fixture.suites.find((each) => each.name === suite.name) ?? suite, rollout = {
				name,
				options,
				findings,
				base,
				baseTests: {
					suite,
					of: "base"
				},
				headTests: {
					suite: ofHead,
					of: "head"
				}
			};
			if (!stack.isLocal) await rehearseInOrder(new Rehearsal(stack, name, buildHead), rollout, () => {
				isUnmigrated = !0;
			});
			else {
				let head = await buildHead();
				await rehearseSideBySide(stack, rollout, {
					head,
					oldVersion: old.version,
					afterOld: (tested) => {
						check = startMigrationCheck(stack, tested, {
							base,
							head
						}, options);
					}
				});
			}
		}
	} catch (error) {
		if (error instanceof CannotRehearse && check) return findings.ofCheckAlone(await check, error.message);
		if (stack.ctx.signal.aborted || await findings.recordCheck(check), check = void 0, error instanceof Outage) findings.recordOutage(error.run);
		else if (!(error instanceof Halt) || !findings.hasIncident || stack.ctx.signal.aborted) throw error;
		findings.skip(error instanceof Outage ? "an earlier step had failed" : firstLine(error.message).replace(/\.$/, ""));
	}
	if (await findings.recordCheck(check), findings.hasIncident && isUnmigrated && migrations.length) {
		let fault = `the new code was tried without its migration (${few(migrations)}), and failed`;
		throw new Halt("empty", `${fault}. That says nothing about the deploy, as ${NO_MIGRATION}. Give the world a database that worldgate may migrate, or limit the rollout's "worlds"`);
	}
	return findings.judgement();
}
function create(options) {
	let old = {
		version: {},
		name: void 0
	};
	return {
		async prepare(ctx) {
			if (!options.suite && !ctx.fixture.eve) throw new Halt("broken", `it has nothing to run. Give it a "suite" of the fixture in ${ctx.fixture.file}`);
			return old = await oldVersionOf(ctx, options), old.version;
		},
		async strategy(stack, { name }) {
			let judged = await rollOut(stack, name, options, old);
			return judged.outcome === "failed" && noteHowToDeclare(stack.ctx, old), judged;
		}
	};
}
export { create };
