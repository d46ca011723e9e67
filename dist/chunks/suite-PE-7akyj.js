import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { f as messageOf, o as Excuse, s as Halt } from "./errors-DKuVq1WO.js";
import { r as eveEndpoint, t as EveSession } from "./session-BQBCdT5o.js";
import { t as takeTurn } from "./turn-B73UybK2.js";
import { t as aliasOf } from "./redeploy-D5oLPdD5.js";
import { D as collectErrors, O as judgeSuite, d as oldVersionOf, u as noteHowToDeclare } from "./run-lq1eLfg5.js";
import { isAbsolute, join, relative } from "node:path";
import { Lt as findFiles, at as changedSince, k as stages } from "./plan-CRocGIUB.js";
import { R as errorKey } from "./gate-D-OyZxH1.js";
import { Ht as few, Ut as firstLine, Vt as count, Wt as withDetail, wt as isGreen } from "./store-NUwqG30O.js";
import { l as require_fs } from "./live-CwRPkEEe.js";
// src/kinds/eve/session/rollout.ts
function sessionStages(ctx, deployer, headers) {
	let sessions = new Map(), turn = async (on, id, name) => {
		let session = new EveSession(eveEndpoint(on.url ?? "", headers, ctx.env), sessions.get(id)), result = await takeTurn(session, name, ctx.signal);
		return sessions.set(id, session.handle), result;
	}, cross = async (from, to, name) => {
		let opened = await turn(from, name, name);
		return opened.status === "passed" ? turn(to, name, name) : opened;
	}, stage = async (proof, turns) => {
		let loggedErrors = deployer.collectErrors();
		return {
			cases: await Promise.all(turns()),
			proof,
			errors: loggedErrors()
		};
	}, { build } = deployer.first;
	return {
		sideBySide: !build.commands.data || !!ctx.env.EVE_E2E_WORKFLOW_WORLD,
		async old(base) {
			let open = (id) => turn(base, id, `the base opens a session for the stage ${id}`), outcome = await stage("the base opened 2 sessions", () => ["migrated", "new"].map(open)), failed = outcome.cases.find(({ status }) => status === "failed");
			if (failed) throw new Halt("empty", `on the base alone, before any deploy, ${failed.message}`);
			return {
				...outcome,
				errors: []
			};
		},
		migrated: (base) => stage("the base was sent a follow-up", () => [turn(base, "migrated", "the base continues its own session")]),
		mixed: (base, head) => stage("each version was sent a follow-up to a session that the other had opened", () => [cross(base, head, "the head continues a session of the base"), cross(head, base, "the base continues a session of the head")]),
		new: (head) => stage("the head was sent a follow-up to a session of the base", () => [turn(head, "new", "the head continues a session of the base"), turn(head, "rollback", "the head opens a session")]),
		rollback: async (base) => sessions.get("rollback") ? stage("the base was sent a follow-up to a session of the head", () => [turn(base, "rollback", "the base continues a session of the head")]) : "the stage new had opened no session"
	};
}
// src/kinds/suites/rollout/deployer.ts
function deployerFor(stack, first) {
	stack.supervised = !1;
	let database = stack.service("postgres"), started = [first];
	return {
		first,
		failure: () => started.map((each) => each.failure?.()).find(Boolean),
		confirm: () => stack.failure(),
		build: (version) => stack.build(version, { beside: !0 }),
		migrate: (build) => stack.migrate(build),
		async start(build) {
			let deployment = await stack.start(build);
			return started.push(deployment), deployment;
		},
		stop: (deployment) => stack.stop(deployment),
		async restart() {
			if (!first.id) return await stack.reset(), started.length = 0, stack.deployment;
		},
		test: (config, from, router, label) => stack.test(config, {
			from,
			router,
			label,
			shard: {
				index: 1,
				count: 1
			}
		}),
		async watchMigration(migrate) {
			return database?.watchMigration?.(migrate) ?? migrate().then(() => []);
		},
		async watchTables(work) {
			return database?.watchTables?.(work) ?? work().then(() => ({
				redefined: [],
				emptied: []
			}));
		},
		collectErrors: () => collectErrors(stack.events)
	};
}
// src/kinds/suites/rollout/incident.ts
const steps = {
	migration: "migrated",
	start: "new",
	restart: "rollback"
}, stageOf = (moment) => moment in steps ? steps[moment] : moment, moments = {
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
	let telling = errors.filter(({ text }) => !/^\w+: \S+,$/.test(text));
	return [...new Map(telling.map((error) => [errorKey(error), `${error.source}: ${error.text}`])).values()].slice(0, 5);
}
function incidentReport(moment, failures, errors, migrations) {
	let { when, wayOut } = moments[moment];
	return [
		`The deploy would break ${when} (stage ${stageOf(moment)}).`,
		`  Failed: ${few(failures.map(({ name }) => name))}`,
		...describeErrors(errors).map((line) => `  Logged by ${line}`),
		...migrations.length ? [`  Migrations in this change: ${few(migrations, 10)}`] : [],
		`  The usual way out: ${wayOut}`
	].join("\n");
}
// src/kinds/suites/rollout/suite-runs.ts
function only(to) {
	return () => () => ({ to });
}
const severity = {
	skipped: 0,
	passed: 1,
	failed: 2
};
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
function inFixture(each, { dir }) {
	return each.file && isAbsolute(each.file) ? {
		...each,
		file: relative(dir, each.file)
	} : each;
}
function byKey(all, build) {
	let cases = new Map();
	for (let each of all.map(atFirstTry)) {
		let key = JSON.stringify([each.group, each.name]).replaceAll(build.top, ""), namesake = cases.get(key);
		(!namesake || severity[each.status] > severity[namesake.status]) && cases.set(key, inFixture(each, build));
	}
	return cases;
}
var SuiteRuns = class {
	ctx;
	deployer;
	count = 0;
	constructor(ctx, deployer) {
		this.ctx = ctx, this.deployer = deployer;
	}
	note(text) {
		this.ctx.note({ text: `${this.ctx.suite.name}: ${text}` });
	}
	async run({ config, build }, routing, label) {
		this.count++;
		let router = routing(), answers = [], recording = (request) => {
			let route = router(request);
			return {
				...route,
				answered: (status) => void answers.push({
					...request,
					by: route.to,
					status
				})
			};
		}, loggedErrors = this.deployer.collectErrors(), result = await this.deployer.test(config, build, recording, `${this.ctx.suite.name}.${label}`), { outcome, reason, excuse } = result, errors = loggedErrors();
		if (excuse) throw new Excuse(excuse, reason);
		if (outcome === "unavailable") throw new Halt(outcome, `${config.name}: ${reason}`);
		return {
			cases: byKey(result.cases, build),
			trouble: isGreen(outcome) ? void 0 : reason,
			answers,
			errors
		};
	}
	async watched({ config }, test) {
		let result, { redefined, emptied } = await this.deployer.watchTables(async () => {
			result = await test();
		});
		if (!redefined.length) return [result, emptied];
		let fault = `the suite "${config.name}" resets or migrates the database itself (${few(redefined)})`;
		throw new Halt("empty", `${fault}, which would undo the deploy. Leave that to "app.migrate" and "fresh"`);
	}
};
const passedIn = ({ cases }, key) => cases.get(key)?.status === "passed", names = (cases) => few(cases.map(({ name }) => `"${name}"`));
function keysOf(cases, status) {
	return [...cases].flatMap(([key, each]) => each.status === status ? [key] : []);
}
var Checker = class {
	runs;
	control;
	constructor(runs, control) {
		this.runs = runs, this.control = control;
	}
	failures(run, keys) {
		let { counted, wasGreen } = this.control, failures = new Map();
		for (let key of keys) {
			let each = run.cases.get(key);
			if (each?.status === "failed") failures.set(key, each);
			else if (each?.status !== "passed" && run.trouble) {
				let message = `it did not run: ${run.trouble}`;
				failures.set(key, {
					...each ?? counted.get(key),
					status: "failed",
					message
				});
			}
		}
		return run.trouble && wasGreen && !keysOf(run.cases, "failed").length && !failures.size && failures.set("", {
			name: "the suite as a whole",
			status: "failed",
			message: run.trouble
		}), failures;
	}
	async check(label, tests, routing, wanted) {
		let { runs, control } = this, first = await runs.run(tests, routing, label), died = !!runs.deployer.failure();
		if (!first.answers.length && !died) {
			let fault = `in the stage ${label}, the suite "${tests.config.name}" sent the app no request`;
			throw new Halt("empty", withDetail(`${fault}. Its own set-up may migrate or query the database, so this says nothing about the deploy`, first.trouble));
		}
		let ofBase = tests === control.tests, keys = ofBase || !first.cases.size ? wanted : this.#countedInHead(first), failures = this.failures(first, keys), usual = new Set(control.errors.map(errorKey)), errors = first.errors.filter((error) => !usual.has(errorKey(error))), isCertain = died || ofBase && errors.some(({ source }) => this.#isTelling(source)), flaky = [];
		for (let tries = 2; tries <= 3 && failures.size && !isCertain; tries++) {
			let again = this.failures(await runs.run(tests, routing, `${label}.retry${tries}`), keys);
			for (let key of failures.keys()) !again.has(key) && failures.delete(key) && flaky.push(key);
		}
		let passed = keys.flatMap((key) => {
			let each = first.cases.get(key);
			return each && each.status !== "skipped" ? [[key, {
				...each,
				status: "passed",
				message: void 0
			}]] : [];
		});
		return {
			cases: new Map([...passed, ...failures]),
			flaky,
			answers: first.answers,
			errors,
			isCertain
		};
	}
	noteFlaky(stage, { cases, flaky }) {
		let passed = keysOf(cases, "passed").filter((key) => flaky.includes(key)), which = names(passed.flatMap((key) => cases.get(key) ?? []));
		which && this.runs.note(`what failed in ${stage} and then passed is taken for flaky: ${which}.`);
	}
	#isTelling(source) {
		if (source === "server") return !1;
		let process = [this.control.tests.build.fixture, this.runs.ctx.fixture].flatMap(({ app }) => app.processes).find(({ name }) => name === source);
		return !process || !["http", "port"].includes(process.ready.kind) && this.control.errors.every((error) => error.source !== source);
	}
	#countedInHead({ cases, trouble }) {
		let { counted, leftOut } = this.control, gone = new Set([...counted].flatMap(([key, { name }]) => cases.has(key) ? [] : [name])), counts = ([key, { name }]) => counted.has(key) || gone.has(name) && !leftOut.has(key), failed = [...cases].filter(([, { status }]) => status === "failed"), added = failed.filter((entry) => !counts(entry) && !leftOut.has(entry[0])).map(([, each]) => each);
		added.length && this.runs.note(`${names(added)} fails in new, and does not count, as the base has no such case.`);
		let skipsAreMeant = !trouble || failed.length > 0 && failed.every(([key]) => leftOut.has(key));
		return [...cases].filter((entry) => counts(entry) && !(skipsAreMeant && entry[1].status === "skipped")).map(([key]) => key);
	}
};
// src/kinds/suites/rollout/mixing.ts
const COOKIE = "worldgate_version", other = (side) => side === "base" ? "head" : "base", isWrite = (method) => ![
	"GET",
	"HEAD",
	"OPTIONS"
].includes(method);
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
	constructor(first, rule = "turns") {
		this.#first = first, this.#rule = rule, this.#previous = other(first);
	}
	#turn({ method, path }) {
		let written = this.#written.get(resourceOf(path)), isUnread = written && (isWrite(method) || !written.read.has(path));
		return written?.read.add(path), this.#previous = other(isUnread ? written.by : this.#previous), this.#previous;
	}
	#place(request, page) {
		return this.order.push(`${request.method} ${resourceOf(request.path)}`), this.#rule === "turns" ? this.#turn(request) : page ? other(page) : isWrite(request.method) ? this.#first : other(this.#first);
	}
	route(request) {
		let { method, path, headers } = request, isPage = headers["sec-fetch-mode"] === "navigate" && headers["sec-fetch-dest"] === "document", isFromBrowser = headers["sec-fetch-dest"] ?? headers.referer ?? headers.origin, pinned = RegExp(`${COOKIE}=(base|head)`).exec(String(headers.cookie))?.[1], page = isFromBrowser ? pinned : void 0, to = page && !isPage ? page : this.#place(request, page);
		return this.#lastWriter === other(to) && this.afterWrites[to]++, isWrite(method) && (this.#lastWriter = to, this.#written.set(resourceOf(path), {
			by: to,
			read: new Set()
		})), {
			to,
			cookie: isPage ? `${COOKIE}=${to}; Path=/; HttpOnly` : void 0
		};
	}
};
// src/kinds/suites/rollout/mixed-runs.ts
function mixing(pair, rule, first, used = []) {
	return () => {
		let mixer = new Mixer(first, rule);
		return used.push(mixer), (request) => {
			let route = mixer.route(request);
			return {
				...route,
				to: pair[route.to]
			};
		};
	};
}
async function runMixed(checker, pair, keys) {
	let mixers = [], passes = [], cases = new Map(), pass = async (label, rule, first) => {
		let left = passes.length ? keysOf(cases, "passed") : keys;
		if (!left.length) return;
		let earlier = mixers.length, checked = await checker.check(label, checker.control.tests, mixing(pair, rule, first, mixers), left);
		passes.push({
			...checked,
			mixer: mixers[earlier]
		});
		for (let [key, each] of checked.cases) cases.set(key, each);
	};
	await pass("mixed", "turns", "base"), await pass("mixed-mirrored", "turns", "head"), new Set(mixers.map(({ order }) => order.join())).size > 1 && (await pass("mixed-split", "split", "base"), await pass("mixed-split-mirrored", "split", "head"));
	let answers = passes.flatMap((each) => each.answers), answered = (side) => answers.filter(({ by }) => by === pair[side]).length, afterWrites = (side) => passes.reduce((sum, { mixer }) => sum + (mixer?.afterWrites[side] ?? 0), 0), [byBase, byHead] = [afterWrites("base"), afterWrites("head")];
	return byBase && byHead || !keysOf(cases, "passed").length || checker.runs.note("in mixed the suite sent too few writes (POST, PUT, PATCH, DELETE) to cross between the versions."), {
		cases,
		answers,
		flaky: passes.flatMap(({ flaky }) => flaky),
		errors: passes.flatMap(({ errors }) => errors),
		isCertain: passes.some(({ isCertain, cases: own }) => isCertain && keysOf(own, "failed").length),
		proof: `the base answered ${count(answered("base"), "request")} and the head ${answered("head")}; ${byBase} of the base's followed a write to the head, and ${byHead} of the head's a write to the base`
	};
}
// src/kinds/suites/rollout/placebo.ts
const NOT_THE_CHANGE = "so this change is not the cause", isBroken = (error) => error instanceof Halt && error.outcome === "broken";
var Placebo = class {
	#deployer;
	#version;
	#stages;
	constructor(deployer, base, stages) {
		this.#deployer = deployer, this.#version = base, this.#stages = stages;
	}
	async startsTwice(together) {
		if (!await this.#deployer.restart()) return;
		let twin = await this.#deployer.build(this.#version), clash = await this.#deployer.start(twin).then(() => this.#deployer.confirm(), (error) => isBroken(error) ? messageOf(error) : Promise.reject(error)), fault = `a second copy of the base cannot run beside the first either, ${NOT_THE_CHANGE}`, advice = `It may take a lock on its data, or a fixed port. ${this.#without(together)}`;
		return clash && withDetail(`the app cannot run twice at once: ${fault}. ${advice}`, clash);
	}
	async servesTwice(checker, keys) {
		let base = await this.#passingBase(checker, keys);
		if (!base) return;
		let pair = {
			base,
			head: await this.#deployer.start(await this.#deployer.build(this.#version))
		}, failed = await this.#allFail(checker, keys, [mixing(pair, "turns", "base"), mixing(pair, "split", "base")]);
		if (!failed) return;
		let fault = `${names(failed)} fails between two copies of the base too, ${NOT_THE_CHANGE}`, advice = `The app may keep sessions, data or a random key in memory, or in its own directory. Keep them in a database, Redis or $WORLDGATE_DATA. ${this.#without(["mixed"])}`;
		return withDetail(`two copies of the app do not share their state: ${fault}. ${advice}`, failed[0]?.message);
	}
	async repeats(checker, keys, times) {
		let earlier = checker.runs.count, base = await this.#passingBase(checker, keys), failed = base && await this.#allFail(checker, keys, Array(times - 1).fill(only(base)));
		if (!failed) return;
		let suite = `the suite "${checker.control.tests.config.name}" cannot run ${checker.runs.count - earlier} times on one database`, fault = `${names(failed)} then fails on the base alone too, with no deploy`;
		return withDetail(`${suite}: ${fault}. It may fill a page of a list, reach a rate limit, or be flaky. Make it independent of earlier runs`, failed[0]?.message);
	}
	async #passingBase(checker, keys) {
		let base = await this.#deployer.restart();
		return base && !(await this.#failures(checker, keys, only(base))).size ? base : void 0;
	}
	async #failures(checker, keys, routing) {
		let { runs, control } = checker;
		return checker.failures(await runs.run(control.tests, routing, `no-change.${runs.count + 1}`), keys);
	}
	async #allFail(checker, keys, routings) {
		let failed = new Map();
		for (let routing of routings) {
			for (let [key, each] of await this.#failures(checker, keys, routing)) failed.set(key, each);
			if (keys.every((key) => failed.has(key))) return [...failed.values()];
		}
	}
	#without(dropped) {
		let left = this.#stages.filter((stage) => stage !== "old" && !dropped.includes(stage));
		return `If production never runs two copies at once, give the rollout "stages": [${(left.length ? left : ["new", "rollback"]).map((stage) => `"${stage}"`).join(", ")}]`;
	}
}, Outage = class extends Error {};
const NO_MIGRATION = "no migration may run on this world's data";
function whyEmpty([, ...later]) {
	let empty = later.find(({ outcome }) => outcome === "empty");
	if (empty) return `the stage ${empty.name} ran no case that had passed on the base, so it proved nothing`;
	if (!later.some(({ outcome }) => outcome !== "skipped")) return `no stage after "old" could run here: ${[...new Set(later.map(({ proof }) => proof))].join("; ")}`;
}
var Rehearsal = class {
	#ctx;
	#deployer;
	#options;
	#migrations;
	#cases = [];
	#incidents = [];
	#stages = new Map();
	#reportedErrors = new Set();
	#firstFailure;
	#isUnmigrated = !1;
	#acquitOutage;
	constructor(ctx, deployer, options, migrations) {
		this.#ctx = ctx, this.#deployer = deployer, this.#options = options, this.#migrations = migrations;
	}
	async run(tests, placebo) {
		let ended = await this.#deploy(tests).catch((error) => {
			if (error instanceof Outage) return "an earlier step had failed";
			if (!(error instanceof Halt) || !this.#incidents.length || this.#ctx.signal.aborted) throw error;
			return firstLine(error.message).replace(/\.$/, "");
		});
		if (ended) for (let name of stages) this.#stages.has(name) || this.#skip(name, ended);
		let all = stages.flatMap((name) => this.#stages.get(name) ?? []), doubt = this.#incidents.length ? await this.#acquittal(placebo) : whyEmpty(all);
		if (doubt) throw new Halt("empty", doubt);
		return tests.conclude?.(), {
			report: {
				cases: this.#cases,
				problems: this.#incidents
			},
			stages: all
		};
	}
	async #acquittal(placebo) {
		return this.#firstFailure && this.#isUnmigrated && this.#migrations.length ? `the head was tried without its migration (${few(this.#migrations)}), and failed. That says nothing about the deploy, as ${NO_MIGRATION}. Give the world a database that worldgate may migrate, or limit the rollout's "worlds"` : this.#firstFailure?.acquit?.(placebo).catch((error) => {
			if (!(error instanceof Halt)) throw error;
		});
	}
	async #deploy(tests) {
		let deployer = this.#deployer, base = deployer.first, hasMigration = !!this.#ctx.fixture.app.migrate, building, buildOnce = () => building ??= deployer.build({});
		hasMigration && await this.#buildAhead(buildOnce), await this.#stage("old", () => tests.old(base));
		let needBoth = hasMigration ? ["mixed"] : ["migrated", "mixed"], overlaps = tests.sideBySide && needBoth.some((name) => this.#options.stages.includes(name)), startsEarly = !hasMigration && overlaps, startHead = (build) => (overlaps && (this.#acquitOutage = (placebo) => placebo.startsTwice(needBoth)), this.#start("start", build)), stopBase = () => (this.#acquitOutage = void 0, deployer.stop(base)), head, migrated = !1, findings = await deployer.watchMigration(async () => {
			let built = await buildOnce();
			startsEarly ? head = await startHead(built) : migrated = await this.#step("migration", "the migration", () => deployer.migrate(built));
		}), build = await buildOnce();
		this.#judgeMigration(findings), this.#isUnmigrated = hasMigration && !migrated;
		let noMigration = hasMigration ? NO_MIGRATION : "it has no migration";
		await this.#stage("migrated", async () => migrated || startsEarly ? tests.migrated(base) : noMigration), overlaps || await stopBase();
		let started = head ?? await startHead(build);
		await this.#stage("mixed", async () => tests.sideBySide ? tests.mixed(base, started, stopBase) : "two versions cannot run side by side in this world"), await stopBase(), await this.#stage("new", () => tests.new(started)), await this.#stage("rollback", async () => {
			await deployer.stop(started);
			let again = await this.#start("restart", base.build);
			return tests.rollback(again, () => deployer.stop(again).then(() => this.#start("start", build)));
		});
	}
	async #buildAhead(build) {
		let { redefined } = await this.#deployer.watchTables(async () => void await build());
		if (!redefined.length) return;
		let fault = `the head's build migrates the database (${few(redefined)}) before the base could be tested alone`;
		throw new Halt("empty", `${fault}. Take the migration out of "app.build", or remove "app.migrate"`);
	}
	#start(moment, build) {
		return this.#deployer.first.id ? this.#deployer.start(build) : this.#step(moment, `the ${moment === "start" ? "head" : "base"} starts`, () => this.#deployer.start(build));
	}
	async #step(moment, name, work) {
		let loggedErrors = this.#deployer.collectErrors();
		try {
			return await work();
		} catch (error) {
			if (!(error instanceof Halt) || error.outcome !== "broken" || this.#ctx.signal.aborted) throw error;
			let cases = [{
				name,
				status: "failed",
				message: error.message
			}];
			throw this.#record(moment, {
				cases,
				errors: loggedErrors(),
				proof: `it ended at "${name}"`,
				acquit: this.#acquitOutage
			}), new Outage();
		} finally {
			loggedErrors();
		}
	}
	async #stage(name, test) {
		if (name !== "old" && !this.#options.stages.includes(name)) return this.#skip(name, "\"stages\" leaves it out");
		this.#ctx.log(`${this.#ctx.suite.name}: ${name}, ${describeMoment(name)}`);
		let outcome = await test();
		if (typeof outcome == "string") return this.#skip(name, outcome);
		let died = await this.#deployer.confirm();
		if (died && name === "old") throw new Halt("broken", `in the old version, ${died}`);
		let death = died ? [{
			name: "every process stays up",
			status: "failed",
			message: died
		}] : [];
		if (this.#record(name, {
			...outcome,
			cases: [...outcome.cases, ...death],
			...died && { acquit: this.#acquitOutage }
		}), died) throw new Outage();
	}
	#record(moment, tested) {
		let { cases, errors, proof } = tested, name = stageOf(moment), failures = cases.filter(({ status }) => status === "failed"), outcome = failures.length ? "failed" : cases.length ? "passed" : "empty";
		this.#cases.push(...cases.map((each) => ({
			...each,
			name: `${name}: ${each.name}`
		}))), this.#stages.set(name, {
			name,
			outcome,
			proof
		}), this.#note(`stage ${name} ${outcome}: ${proof}.`);
		let news = describeErrors(errors.filter((error) => !this.#reportedErrors.has(errorKey(error))));
		for (let error of errors) this.#reportedErrors.add(errorKey(error));
		failures.length ? (this.#firstFailure ??= tested, this.#incidents.push(incidentReport(moment, failures, errors, this.#migrations))) : news.length && this.#note(`no case failed, but new errors were logged ${describeMoment(moment)}:
${news.join("\n")}`);
	}
	#skip(name, why) {
		this.#stages.set(name, {
			name,
			outcome: "skipped",
			proof: why
		}), this.#note(`stage ${name} did not run: ${why}.`);
	}
	#judgeMigration(findings) {
		for (let { kind, text } of findings) this.#options.locks === "note" || kind === "unwatched" ? this.#note(text) : this.#incidents.push(`"locks" is "fail". ${text}`);
	}
	#note(text) {
		this.#ctx.note({ text: `${this.#ctx.suite.name}: ${text}` });
	}
}, import_fs = __toESM(require_fs(), 1);
function refuseUnsharedData({ env }, { dir }, since) {
	if (/^(?!file:|sqlite)[\w+]+:\/\//.test(env.DATABASE_URL ?? "") || !env.WORLDGATE_DATA || findFiles(["**"], env.WORLDGATE_DATA, []).length) return;
	let written = findFiles(["**/*.{db,sqlite,sqlite3}{,-wal}"], dir, ["**/node_modules/**", "**/.nx/**"]).filter((file) => (0, import_fs.statSync)(join(dir, file)).mtimeMs >= since).map((file) => file.replace(/-wal$/, ""));
	if (!written.length) return;
	let fault = `the app keeps its data in its own directory (${few([...new Set(written)])}), which versions do not share`;
	throw new Halt("empty", `${fault}, so a rollout would prove nothing. Keep that file in $WORLDGATE_DATA`);
}
// src/kinds/suites/rollout/control.ts
async function runControl(runs, tests, base) {
	let suite = `the suite "${tests.config.name}"`, began = Date.now(), first = await runs.run(tests, only(base), "old"), passed = [...first.cases].filter(([key]) => passedIn(first, key));
	if (!passed.length) {
		if (tests.build.unconfigured) throw new Excuse("upgrade", `there is no old version yet: ${suite} does not run on it`);
		let why = first.trouble ?? [...first.cases.values()][0]?.message;
		throw new Halt("empty", withDetail(`no case of ${suite} passes on the base alone, before any deploy`, why));
	}
	if (!first.answers.length) throw new Halt("broken", `${suite} sent the app no request, so it cannot show what a deploy does. It may start a server of its own. A rollout needs a suite that tests the app at WORLDGATE_URL`);
	refuseUnsharedData(runs.ctx, base.build, began);
	let [second, emptied] = await runs.watched(tests, () => runs.run(tests, only(base), "old-again"));
	emptied.length && runs.note(`${suite} empties ${few(emptied)} itself, so later stages met little old data.`);
	let counted = new Map(), unstable = [];
	for (let [key, earlier] of passed) {
		let each = second.cases.get(key) ?? earlier;
		passedIn(second, key) ? counted.set(key, each) : unstable.push(each);
	}
	let cause = "cannot run twice on one database, as when it signs up a fixed name, or is flaky";
	if (!counted.size) {
		let fault = `${suite} ${cause}. No deploy had happened. Give what it creates unique names`;
		throw new Halt("empty", withDetail(fault, unstable[0]?.message ?? second.trouble));
	}
	unstable.length && runs.note(`later stages leave out what ${cause}: ${names(unstable)}.`);
	let failing = [...first.cases.values()].filter(({ status }) => status === "failed");
	return failing.length && runs.note(`later stages leave out what fails on the base alone: ${names(failing)}.`), {
		tests,
		counted,
		leftOut: new Set([...first.cases.keys(), ...second.cases.keys()].filter((key) => !counted.has(key))),
		wasGreen: !first.trouble && !second.trouble,
		errors: [...first.errors, ...second.errors],
		answers: [...first.answers, ...second.answers]
	};
}
async function missingRoutes({ url }, requests, headers, signal) {
	let routes = new Map(requests.filter(({ path }) => !/\.|(?<!\/v)\d/.test(path)).map((each) => [each.path, each])), missing = [];
	for (let [path, request] of [...routes].slice(0, 10)) {
		let signIn = Object.entries(request.headers).filter(([name]) => /^(authorization|cookie)$/.test(name)), options = {
			headers: {
				...Object.fromEntries(signIn.map(([name, value]) => [name, String(value)])),
				...headers
			},
			redirect: "manual",
			signal: AbortSignal.any([signal, AbortSignal.timeout(5e3)])
		}, response = await fetch(url + path, options).catch(() => void 0);
		await response?.body?.cancel(), response?.status === 404 && missing.push(path);
	}
	return missing;
}
// src/kinds/suites/rollout/suite-stages.ts
const NOTHING_LEFT = "every case had failed in an earlier stage", BEHAVIOUR = "a change of behaviour that old clients will meet, such as open tabs and installed apps";
var SuiteStages = class {
	sideBySide = !0;
	#runs;
	#options;
	#headers;
	#baseTests;
	#checker;
	#unbroken = [];
	#changed = new Map();
	#headTests;
	#newRequests = [];
	constructor(ctx, deployer, options, headers) {
		let { build } = deployer.first, config = build.fixture.suites.find(({ name }) => name === options.suite);
		if (!config) throw new Excuse("upgrade", `there is no old version yet: it has no suite named "${options.suite}"`);
		this.#runs = new SuiteRuns(ctx, deployer), this.#options = options, this.#headers = headers, this.#baseTests = {
			config,
			build
		};
	}
	async old(base) {
		let control = await runControl(this.#runs, this.#baseTests, base);
		this.#checker = new Checker(this.#runs, control), this.#unbroken = [...control.counted.keys()];
		let proof = `the base answered ${count(control.answers.length, "request")}`;
		return {
			cases: [...control.counted.values()],
			proof,
			errors: []
		};
	}
	async migrated(base) {
		let [checked] = await this.#runs.watched(this.#baseTests, () => this.#alone("migrated", this.#baseTests, base));
		return this.#unbroken = this.#unbroken.filter((key) => checked.cases.get(key)?.status !== "failed"), this.#outcome(checked, "base");
	}
	async mixed(base, head, stopBase) {
		if (!this.#unbroken.length) return NOTHING_LEFT;
		let checked = await runMixed(this.#checker, {
			base,
			head
		}, this.#unbroken), { cases, proof, errors, isCertain } = checked;
		this.#checker.noteFlaky("mixed", checked), keysOf(cases, "failed").length && !this.#runs.deployer.failure() && (await stopBase(), await this.#meetOldClients(cases, head));
		let failed = keysOf(cases, "failed"), acquit = (placebo) => placebo.servesTwice(this.#checker, failed);
		return {
			cases: [...cases.values()],
			proof,
			errors,
			acquit: isCertain ? void 0 : acquit
		};
	}
	async new(head) {
		let config = head.build.fixture.suites.find(({ name }) => name === this.#options.suite) ?? this.#baseTests.config;
		this.#headTests = {
			config,
			build: head.build
		};
		let { counted, answers } = this.#checker.control, checked = await this.#alone("new", this.#headTests, head, [...counted.keys()]);
		for (let key of keysOf(checked.cases, "failed")) this.#changed.delete(key);
		let known = new Set(answers.map(({ path }) => path)), served = checked.answers.filter(({ method, status }) => method === "GET" && status < 300);
		return this.#newRequests = served.filter(({ path }) => !known.has(path)), this.#outcome(checked, "head");
	}
	async rollback(base, rollForward) {
		if (!this.#unbroken.length) return NOTHING_LEFT;
		let checked = await this.#alone("rollback", this.#baseTests, base), missing = await missingRoutes(base, this.#newRequests, this.#headers, this.#runs.ctx.signal);
		return missing.length && this.#runs.note(`the base answers 404 to ${few(missing)}, which the head serves. A new page may reach an old server.`), await this.#leaveOutSpoiled(checked.cases, rollForward), this.#outcome(checked, "base");
	}
	conclude() {
		let which = names([...this.#changed.values()]);
		which && this.#runs.note(`the head fails the base's ${which}: ${BEHAVIOUR}. "clients": "fail" makes that red.`);
	}
	async #alone(stage, tests, on, keys = this.#unbroken) {
		let nth = this.#runs.count + 1, checked = await this.#checker.check(stage, tests, only(on), keys);
		return this.#checker.noteFlaky(stage, checked), {
			...checked,
			nth
		};
	}
	#outcome({ cases, answers, errors, nth }, side) {
		let proof = `the ${side} answered ${count(answers.length, "request")}`, acquit = (placebo) => placebo.repeats(this.#checker, keysOf(cases, "failed"), nth);
		return {
			cases: [...cases.values()],
			proof,
			errors,
			acquit: errors.length ? void 0 : acquit
		};
	}
	async #meetOldClients(cases, head) {
		let alone = await this.#runs.run(this.#baseTests, only(head), "head-alone"), failures = this.#checker.failures(alone, this.#unbroken), isRed = this.#options.clients === "fail";
		for (let [key, each] of cases) {
			if (each.status !== "failed" || !failures.has(key)) continue;
			let message = withDetail(`It fails against the head alone too, so this is ${BEHAVIOUR}.`, each.message);
			cases.set(key, {
				...each,
				status: isRed ? "failed" : "skipped",
				message
			}), isRed || this.#changed.set(key, each);
		}
	}
	async #leaveOutSpoiled(cases, rollForward) {
		let failed = [...cases].filter(([, { status }]) => status === "failed");
		if (!failed.length || !this.#headTests || this.#runs.deployer.failure()) return;
		let again = await this.#runs.run(this.#headTests, only(await rollForward()), "new-again"), spoiled = failed.filter(([key]) => again.cases.get(key)?.status === "failed");
		if (!spoiled.length) return;
		for (let [key] of spoiled) cases.delete(key);
		let which = names(spoiled.map(([, each]) => each));
		this.#runs.note(`${which} fails on the head too once the head's suite has run, so the stage rollback leaves it out.`);
	}
};
// src/kinds/suites/rollout/suite.ts
function create(options) {
	let old;
	return {
		async prepare(ctx) {
			if (!options.suite && !ctx.fixture.eve) throw new Halt("broken", `it has nothing to run. Give it a "suite" of the fixture in ${ctx.fixture.file}`);
			return old = await oldVersionOf(ctx, options), old.version;
		},
		async strategy(stack, suite) {
			if (aliasOf(stack), !stack.deployment) throw Error("Nothing is deployed.");
			let deployer = deployerFor(stack, stack.deployment), ctx = {
				...stack.ctx,
				suite,
				report: "",
				attempt: 1,
				shard: {
					index: 1,
					count: 1
				}
			}, tests = options.suite ? new SuiteStages(ctx, deployer, options, stack.headers) : sessionStages(ctx, deployer, stack.headers), migrations = await migrationFiles(ctx, old?.version.ref), placebo = new Placebo(deployer, old?.version ?? {}, options.stages), evidence = await new Rehearsal(ctx, deployer, options, migrations).run(tests, placebo);
			return evidence.stages?.some(({ outcome }) => outcome === "failed") && noteHowToDeclare(ctx, old), {
				...judgeSuite(evidence),
				stages: evidence.stages
			};
		}
	};
}
export { create };
