import { a as __toESM } from "./rolldown-runtime.js";
import { a as attempt, i as UsageError, n as Halt, o as codeOf, r as INTERRUPTED, s as messageOf, t as Excuse } from "./model-errors.js";
import { n as oneLine } from "./model-plain-text.js";
import { _ as object, c as boolean, p as literal, s as array, u as int, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { a as pinnedPort, r as inWorld } from "./model-config.js";
import { a as formatTokens, c as meanOf, d as pairedScore, f as scoreOf, i as formatScore, l as meanScore, n as combine, o as formatUsd, p as totalOf } from "./model-measures.js";
import { n as isGreen } from "./model-outcome.js";
import { r as timesKey } from "./model-timings.js";
import { n as casesById, r as countCases, s as phases, t as caseId } from "./model-result.js";
import { i as within, n as unlessAborted, t as sleep } from "./host-process-wait.js";
import { a as matchesPieces } from "./model-baseline.js";
import { r as decides } from "./model-plan.js";
import { a as firstLine, i as few, n as clip, o as withDetail, r as count } from "./model-words.js";
import { a as readText, n as decodeText, t as MiB } from "./host-input-text.js";
import { t as readStored } from "./host-store-stored.js";
import { i as require_picomatch, r as globSync } from "./tinyglobby-dist-index.js";
import { t as formatDuration } from "./model-time.js";
import { n as caseKey, t as baseCases } from "./model-record.js";
import { n as declarationsIn, r as frameOf, t as SCRIPT } from "./host-input-test-source.js";
import { a as gitList, i as git, t as askGit } from "./host-git-git.js";
import { n as fileName, o as writeJson, r as legPath, s as writeWhole, t as digestOf } from "./host-store-files.js";
import { a as fileFinder, i as runsByName, n as dueAfter, o as selectFiles, r as named } from "./kinds-strategies-failed.js";
import { n as findFiles } from "./host-input-glob.js";
import { n as standsFor, r as onlyGains, t as runners } from "./kinds-runners-kinds.js";
import { i as worldKinds, t as loadWorld } from "./kinds-worlds-kinds.js";
import { n as resultPath, r as writeResult, t as readResults } from "./host-store-results.js";
import { i as resolveVersionRef, n as findCommit } from "./host-git-history.js";
import { t as Trees } from "./host-git-trees.js";
import { n as readRecord } from "./host-store-records.js";
import { a as unstaged, i as readCheckout, n as formerDir, t as changedSince } from "./host-git-changes.js";
import { i as judgeSuites, t as NO_TRAFFIC } from "./gate-traffic.js";
import { a as readManifest$1, i as localDependencies, n as installed, o as upward, r as isExact, t as holds } from "./host-packages-packages.js";
import { t as layouts } from "./kinds-apps-layouts.js";
import { n as loadProject } from "./plan-config-project.js";
import { o as parseGrading, r as NO_LIMITS } from "./kinds-suites-command-options.js";
import { n as suiteKinds, t as loadSuite } from "./kinds-suites-kinds.js";
import { i as runsHere, n as loadService, r as servicesOf } from "./kinds-services-kinds.js";
import { t as SERVER } from "./model-app.js";
import { t as lock } from "./host-process-lock.js";
import { i as registerSecrets, n as listedSecrets, r as registerFilledSecrets, t as inherit } from "./run-credentials.js";
import { n as withBins } from "./host-process-child.js";
import { n as pathOf, t as findProgram } from "./host-process-path.js";
import { l as reserveFixedPort, r as addressVariables, t as LOOPBACK, u as reservePort } from "./host-process-ports.js";
import { n as copyTree, r as appOf } from "./run-versions-copy.js";
import { n as declaredEntries, o as nearbyEntries, r as hasContainers, s as valuesOf, t as checkEnvFiles } from "./run-env-files.js";
import { a as closedDefault, c as withLegPorts, i as USUAL_PORTS, o as divertData } from "./kinds-services-data-addresses.js";
import { o as TOOL_CACHES } from "./run-isolation-survey.js";
import { a as ResourceScope, d as readExports, f as refusing, l as withPathsInCopy, o as TEARDOWN_TIME, u as expand } from "./run-runner.js";
import { n as managerOf, t as hasDependencies } from "./host-packages-manager.js";
import { n as parseBrowsers } from "./model-browsers.js";
import { r as withOwnCommit } from "./host-packages-own-package.js";
import { n as judgeSuite, t as judgeHalt } from "./kinds-suites-judge.js";
import { n as isErrorField, t as collectErrors } from "./model-logged-errors.js";
import { n as plain, r as withTraffic, t as partial } from "./kinds-strategies-plain.js";
import { t as appKindOf } from "./kinds-apps-kinds.js";
import { a as pauseAfter, n as describeCall, o as unansweredIn, r as isAnswered, s as withOutages, t as compileCache } from "./host-process-compile-cache.js";
import { n as ofOldVersion, r as oldVersionOf } from "./kinds-suites-old-version.js";
import { n as isDefaultBranch } from "./host-github-event.js";
import { i as reach$1, r as matcher, t as hiddenSources } from "./plan-hidden-sources.js";
import { n as startDaemon } from "./host-process-daemon.js";
import { t as startProxy } from "./host-process-proxy.js";
import { basename, dirname, isAbsolute, join, posix, relative, resolve } from "node:path";
import { accessSync, constants, copyFileSync, cpSync, createReadStream, createWriteStream, existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, readlinkSync, realpathSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, freemem, homedir, release, totalmem } from "node:os";
import { connect } from "node:net";
import { unescape } from "node:querystring";
import { createHash, randomBytes } from "node:crypto";
import { pipeline } from "node:stream/promises";
import { readFile } from "node:fs/promises";
// src/run/lane.ts
var Lane = class {
	#slots;
	#release;
	constructor(slots) {
		this.#slots = slots;
	}
	async run(work) {
		return this.#release = await this.#slots.acquire(), work().finally(() => this.#release?.());
	}
	idle(wait) {
		let release = this.#release;
		return this.#release = void 0, release?.(), wait().finally(() => {
			release && (this.#release = this.#slots.seize());
		});
	}
};
// src/run/artifacts.ts
async function copyRedacted(source, target, redactor) {
	let stream = redactor.stream(), redact = async function* (chunks) {
		for await (let chunk of chunks) yield stream.push(chunk);
		yield stream.flush();
	}, partial = `${target}.${randomBytes(4).toString("hex")}.partial`;
	mkdirSync(dirname(target), { recursive: !0 });
	try {
		await pipeline(createReadStream(source), redact, createWriteStream(partial)), renameSync(partial, target);
	} finally {
		rmSync(partial, { force: !0 });
	}
}
function isReadable(path) {
	try {
		return accessSync(path, constants.R_OK), !0;
	} catch {
		return !1;
	}
}
async function copyArtifacts(globs, from, to, redactor, since = 0) {
	if (!globs.length) return [];
	let { isEnvFile, isUnsafeArchive } = await import("./run-archives.js"), withheld = [];
	for (let file of findFiles(globs, from, [
		"**/node_modules/**",
		"**/.git/**",
		"**/.worldgate/**"
	])) {
		let source = join(from, file);
		try {
			if (statSync(source).ctimeMs < since || isEnvFile(file) || isEnvFile(relative(realpathSync(from), realpathSync(source)))) continue;
			if (await isUnsafeArchive(source, redactor)) {
				withheld.push(`${file} was not kept: it is an archive that holds a secret, or cannot be checked for one`);
				continue;
			}
			await copyRedacted(source, join(to, ...redactor.text(file).split("/").map(fileName)), redactor);
		} catch (error) {
			if (isReadable(source)) throw error;
			withheld.push(`${file} was not kept: it could not be read`);
		}
	}
	return withheld;
}
// src/kinds/services/postgres/variables.ts
function overridesConnection(name, own) {
	return /^PG(HOSTADDR|SERVICE|CHANNELBINDING|SSL\w+|REQUIRE\w+)$/.test(name) && "PGHOST" in partsOf(own.DATABASE_URL);
}
function partsOf(text = "") {
	if (!/^postgres(ql)?(\+\w+)?:\/\//.test(text) || !URL.canParse(text)) return {};
	let { hostname, port, username, password, pathname, searchParams } = new URL(text), part = (key, written) => searchParams.get(key) ?? unescape(written), parts = {
		PGHOST: part("host", hostname.replace(/^\[|\]$/g, "")),
		PGPORT: part("port", port),
		PGUSER: part("user", username),
		PGPASSWORD: part("password", password),
		PGDATABASE: part("dbname", pathname.slice(1))
	};
	return Object.fromEntries(Object.entries(parts).filter(([, value]) => value && !value.includes("\0")));
}
function withDerived(env) {
	return {
		...partsOf(env.DATABASE_URL),
		...env
	};
}
// src/run/environment.ts
function beneath(facts, shell, allowed, leg) {
	let { fixture, dir, found, envFile } = facts, given = {
		...valuesOf(found),
		...valuesOf(envFile),
		...shell
	};
	for (let name of Object.keys(given)) overridesConnection(name, leg.own) && delete given[name];
	let diverted = divertData(given, {
		dir,
		allowed,
		hasContainers: hasContainers(fixture)
	}, leg), all = {
		...given,
		...Object.fromEntries([...diverted].map(([name, { value }]) => [name, value]))
	}, undiverted = Object.fromEntries(Object.entries(given).filter(([name]) => diverted.has(name) || name === "PORT"));
	for (let { name, value, literal } of new Map(envFile.map((each) => [each.name, each])).values()) {
		if (!(name in all) || name in shell || diverted.has(name) || allowed.includes(name)) continue;
		let template = { [name]: value.replace(/\$\{(\w+)\}/g, "${$1:-}") }, text = literal ? value : expand([template], {
			...all,
			...leg.own,
			[name]: ""
		}, !1)[name] ?? value;
		all[name] = withLegPorts(name, text, leg), all[name] !== text && !(name in leg.own) && (undiverted[name] = text);
	}
	let placeOf = (name) => (name in shell ? void 0 : [...found, ...envFile].findLast((each) => each.name === name)?.file) ?? "your shell", withheld = [...diverted].filter(([, { isWithheld }]) => isWithheld);
	return {
		all,
		undiverted,
		withheld: new Map(withheld.map(([name]) => [name, placeOf(name)]))
	};
}
function environment(facts, request = {}) {
	let { leg, world, fixture, app, host } = facts, { roles = [], providers = [], declared = {}, requires = [], overrides, strict = !1 } = request, allowed = [...fixture.requires, ...requires], inherited = inherit(request.host ?? host, allowed), ports = new Map(providers.flatMap(({ standsFor }) => [...standsFor ?? []])), shards = fixture.suites.filter(({ name }) => leg.suites.some((each) => each.name === name)), provided = {
		WORLDGATE_WORLD: world.name,
		WORLDGATE_MODEL: leg.modelId,
		WORLDGATE_SHARD: String(leg.shardIndex ?? 1),
		WORLDGATE_SHARDS: String(Math.max(1, ...shards.map((suite) => suite.shards)))
	};
	for (let [name, value] of Object.entries(app.env(leg, world, { ...inherited }))) delete inherited[name], value !== void 0 && (provided[name] = value);
	let referable = { ...provided };
	for (let { env, roleEnv, references } of providers) {
		let ofRoles = Object.assign({}, ...roles.map((role) => roleEnv?.[role]));
		Object.assign(provided, env, ofRoles), Object.assign(referable, references, env, Object.fromEntries(Object.entries(ofRoles).filter(([, value]) => value)));
	}
	let filled = [];
	for (let layer of [
		world.env,
		(request.version?.fixture ?? fixture).env,
		declared
	]) {
		let own = withDerived(referable), known = {
			...beneath(facts, inherited, allowed, {
				own,
				ports
			}).all,
			...own
		}, expanded = expand([layer], known, strict, (...each) => filled.push(each));
		Object.assign(provided, expanded), Object.assign(referable, expanded);
	}
	Object.assign(provided, overrides);
	for (let provider of providers) Object.assign(provided, provider.wrap?.(provided));
	let own = withDerived(provided), { all, ...diverted } = beneath(facts, inherited, allowed, {
		own,
		ports
	}), whole = {
		...all,
		...own
	}, { refusals } = facts;
	if (!refusals?.size) return {
		all: whole,
		own,
		filled,
		...diverted
	};
	let closed = refusals.has(USUAL_PORTS.postg) && closedDefault(whole, ports), required = Object.fromEntries(allowed.map((name) => [name, all[name] ?? ""])), refused = !(divertData(required, {
		dir: facts.dir,
		hasContainers: !1,
		allowed: []
	}).size > 0) && refusing(refusals, whole, {
		...required,
		...own
	});
	return {
		all: {
			...closed,
			...whole,
			...refused
		},
		own,
		filled,
		...diverted
	};
}
// src/run/leg-context.ts
var LegContext = class {
	runner;
	leg;
	hooks;
	fixture;
	world;
	suites;
	app;
	checkout;
	redactor;
	logs;
	artifacts;
	began = 0;
	constructor(runner, leg, hooks) {
		let { project, workspace, top, run } = runner, find = (all, name) => {
			let found = all.find((each) => each.name === name);
			if (found) return found;
			throw new UsageError(`The plan's leg ${leg.id} needs "${name}", which this checkout lacks. Run "worldgate plan" again.`);
		};
		this.runner = runner, this.leg = leg, this.hooks = hooks, this.fixture = inWorld(find(project.fixtures, leg.fixture), leg.world), this.world = find(project.worlds, leg.world), this.suites = leg.suites.map(({ name }) => find(this.fixture.suites, name)), this.app = appOf(this.fixture), this.checkout = {
			top,
			root: workspace.root,
			dir: join(workspace.root, this.fixture.dir),
			fixture: this.fixture
		}, this.redactor = runner.resources.options.redactor, this.logs = join(runner.outputs, "logs", `${legPath(leg.id)}.${run.attempt}`), this.artifacts = join(runner.outputs, "artifacts", `${legPath(leg.id)}.${run.attempt}`);
	}
	get host() {
		return this.hooks.host();
	}
	get required() {
		return [
			this.fixture,
			this.leg,
			...this.suites
		].flatMap(({ requires }) => requires ?? []);
	}
	newScope(prefix = "", timed = !1) {
		let { resources, observer } = this.runner, workspace = {
			...this.runner.workspace,
			host: this.host
		}, say = (line) => observer.progress?.(this.leg, line), output = (label, text, isDaemon) => observer.output?.(this.leg, label, text, isDaemon);
		return new ResourceScope({
			...resources.options,
			workspace,
			logs: this.logs,
			prefix,
			timed,
			say,
			output
		});
	}
	warn(text) {
		this.hooks.note({ text }), this.runner.resources.log(`${this.leg.id}: ${text}`);
	}
	async close(resources) {
		for (let text of await resources.close()) this.warn(text);
	}
	require(names, exported = {}) {
		let inFiles = [...this.runner.isolation.found(this.fixture.name), ...declaredEntries(this.#asSaved(this.checkout))], isSet = (name) => !!(this.host[name] || exported[name] || inFiles.some((each) => each.name === name && each.value)), unset = names.filter((name) => !isSet(name)).join(", ");
		if (unset) throw this.runner.plan.flags.untrusted && this.world.untrusted === "excuse" ? new Excuse("untrusted", `this pull request has no secrets, and it requires ${unset}`) : new Halt("unavailable", `it requires ${unset}, which is not set`);
	}
	get originalDir() {
		return join(this.runner.isolation.original, relative(this.checkout.top, this.checkout.dir));
	}
	#asSaved(version) {
		let { top, original } = this.runner.isolation;
		if (version.top !== top) return version;
		let [root = "", dir = ""] = [version.root, version.dir].map((path) => join(original, relative(top, path)));
		return version.fixture.envFile.every((file) => existsSync(resolve(dir, file))) ? {
			...version,
			top: original,
			root,
			dir
		} : version;
	}
	checkEnvFiles(version, mayBeAbsent) {
		checkEnvFiles(this.#asSaved(version), mayBeAbsent);
	}
	redactEnvFiles(version) {
		for (let { name, value } of [...nearbyEntries(version), ...declaredEntries(this.#asSaved(version))]) registerSecrets(this.redactor, { [name]: value }, [...this.required, ...listedSecrets(this.host)]);
	}
	environment(request) {
		let { leg, world, fixture, app, checkout, runner, originalDir: dir } = this, { isolation } = runner, files = {
			found: isolation.found(fixture.name),
			refusals: isolation.refusals,
			envFile: declaredEntries(this.#asSaved(request?.version ?? checkout))
		}, host = withPathsInCopy(request?.host ?? this.host, isolation), found = environment({
			leg,
			world,
			fixture,
			app,
			host,
			dir,
			...files
		}, {
			...request,
			host
		});
		for (let each of found.filled) registerFilledSecrets(this.redactor, ...each);
		let offline = this.runner.plan.flags.model === "mock" && this.app.offline?.(found.all);
		return {
			...found,
			all: {
				...found.all,
				...offline
			}
		};
	}
	localDependencies() {
		let { project, top, shared } = this.runner;
		return shared("local dependencies", () => localDependencies(project, top));
	}
	context(resources, { dir, root, fixture }, env, signal, artifacts = this.artifacts) {
		let { plan, run, shared, workspace, cache } = this.runner, { note, idle } = this.hooks;
		return {
			...resources.scope({
				dir,
				env,
				signal
			}),
			root,
			checkout: workspace.root,
			fixture,
			leg: this.leg,
			world: this.world,
			plan,
			run,
			out: workspace.out,
			cache,
			shared,
			note,
			idle,
			attach: async (globs, from = dir) => {
				for (let text of await copyArtifacts(globs, from, artifacts, resources.options.redactor, this.began)) note({ text });
			}
		};
	}
};
// src/run/browsers.ts
function userCache(env, name) {
	let home = env.HOME ?? homedir();
	return process.platform === "darwin" ? join(home, "Library/Caches", name) : join(env.XDG_CACHE_HOME || join(home, ".cache"), name);
}
const installers = [{
	programs: ["playwright", "playwright-core"],
	packages: /^(playwright|@playwright\/test)$/,
	browsers: [
		"chromium",
		"firefox",
		"webkit"
	],
	version: ["--version"],
	install: (browsers, host) => [
		"install",
		...host.RUNNER_ENVIRONMENT === "github-hosted" ? ["--with-deps"] : [],
		...browsers
	],
	directory: (env) => env.PLAYWRIGHT_BROWSERS_PATH || userCache(env, "ms-playwright")
}, {
	programs: ["cypress"],
	packages: /^cypress$/,
	browsers: ["cypress"],
	version: [
		"version",
		"--component",
		"package"
	],
	install: () => ["install"],
	directory: (env) => env.CYPRESS_CACHE_FOLDER || userCache(env, "Cypress")
}];
function systemRelease() {
	return (attempt(() => readFileSync("/etc/os-release", "utf8"))?.match(/(?<=^(ID|VERSION_ID)="?)[\w.]+/gm))?.sort().join("-") ?? release();
}
async function programOf(installer, dir, top) {
	let below = globSync("{*,*/*}/package.json", {
		cwd: dir,
		absolute: !0,
		ignore: ["**/node_modules/**"]
	}).sort(), bins = [...upward(dir, top), ...below.map(dirname)].flatMap((each) => [join(each, "node_modules/.bin"), join(each, ".venv/bin")]), [path] = installer.programs.flatMap((name) => findProgram(name, bins) ?? []);
	if (path) return [path];
	let { dependencies, devDependencies } = readManifest$1(dir) ?? {}, manager = Object.keys({
		...dependencies,
		...devDependencies
	}).some((name) => installer.packages.test(name)) ? await managerOf(dir, top) : void 0;
	return manager?.name === "yarn" ? manager.script(installer.programs[0] ?? "") : void 0;
}
async function installBrowsers(runner, ctx, dir, top) {
	let wanted = parseBrowsers(ctx.host.WORLDGATE_BROWSERS ?? "", "WORLDGATE_BROWSERS");
	for (let installer of installers) {
		let browsers = installer.browsers.filter((name) => wanted.includes(name)), program = browsers.length > 0 ? await programOf(installer, dir, top) : void 0;
		if (!program) continue;
		let what = [installer.programs[0], ...installer.install(browsers, ctx.host)].join(" "), env = ctx.env.CYPRESS_INSTALL_BINARY === "0" ? { CYPRESS_INSTALL_BINARY: void 0 } : {}, command = (args) => ({
			run: [...program, ...args],
			cwd: dir,
			label: "install",
			env
		}), { stdout } = await ctx.execOrThrow(what, {
			...command(installer.version),
			capture: !0
		}), version = /\d+\.\d+[\w.-]*/.exec(stdout)?.[0], key = [
			"worldgate-browsers",
			process.platform,
			systemRelease(),
			process.arch,
			...browsers,
			version
		].join("-");
		await runner.shared(key, async () => {
			let paths = [installer.directory(ctx.env)], cache = version ? runner.cache : void 0, restored = await cache?.restore(paths, key) === key;
			ctx.log(`${what}${restored ? ", from the cache" : ""}`);
			let unlock = await lock(`the browsers in ${paths}`, ctx.signal);
			await ctx.execOrThrow(what, command(installer.install(browsers, ctx.host))).finally(unlock), cache && !restored && runner.background.push(cache.save(paths, key));
		});
	}
}
const storeCommands = {
	npm: [
		"config",
		"get",
		"cache"
	],
	pnpm: [
		"store",
		"path",
		"--silent"
	],
	yarn: ["cache", "dir"],
	bun: ["pm", "cache"]
};
async function restoreStore(ctx, manager, cache) {
	let { name, lockfile, workspace } = manager, args = storeCommands[name];
	if (!args || !lockfile) return;
	let ask = async (...words) => (await ctx.exec({
		run: [name, ...words],
		cwd: workspace.root,
		label: "install",
		capture: !0
	})).stdout.trim(), store = await ask(...args);
	if (name === "yarn" && !isAbsolute(store) && (store = await ask("config", "get", "cacheFolder")), !isAbsolute(store)) return;
	let paths = [name === "npm" ? `${store}/_cacache` : store], prefix = `worldgate-store-${process.platform}-${process.arch}-${name}-`, key = prefix + digestOf(readFileSync(lockfile, "utf8"), 32);
	return await cache.restore(paths, key, [prefix]) === key ? void 0 : () => cache.save(paths, key);
}
function requireManager(ctx, { name, workspace }) {
	if (findProgram(name, pathOf(withBins(ctx.env, workspace.root)))) return;
	let advice = name === "npm" ? "It comes with Node.js" : `Install it: npm install --global ${name}`;
	throw new Halt("unavailable", `${name}, this project's package manager, is not on the PATH. ${advice}`);
}
async function runInstall(ctx, manager, run) {
	requireManager(ctx, manager), ctx.log(run.join(" "));
	let env = {
		NODE_ENV: void 0,
		npm_config_audit: "false",
		npm_config_fund: "false"
	}, cwd = manager.workspace.root;
	await withOwnCommit(ctx, cwd, () => ctx.execOrThrow(run.join(" "), {
		run,
		cwd,
		label: "install",
		env
	}));
}
async function runOwnInstall(ctx, run, cwd) {
	ctx.log(run);
	let { ok, code, ended, tail } = await withOwnCommit(ctx, cwd, () => ctx.exec({
		run,
		cwd,
		label: "install"
	}));
	if (code === 127) throw new Halt("unavailable", withDetail("install needs a program that is not on the PATH", tail));
	if (!ok) throw new Halt("broken", withDetail(`install ${ended}`, tail));
}
async function installIfAbsent(runner, ctx, manager, dirs) {
	let { root } = manager.workspace, unfinished = join(runner.workspace.out, "cache", `installing-${digestOf(root, 16)}`);
	if (!existsSync(unfinished) && hasDependencies(dirs, manager.workspace)) return;
	requireManager(ctx, manager);
	let save = runner.cache && await restoreStore(ctx, manager, runner.cache);
	writeWhole(unfinished, `${root}
`), await runInstall(ctx, manager, manager.install), rmSync(unfinished, { force: !0 }), save && runner.background.push(save());
}
// src/run/prepare.ts
function servedBy({ workspace }, { runner, checkout }, source) {
	let planned = new Set(runner.plan.legs.map(({ fixture }) => fixture)), fixtures = source.top === checkout.top ? runner.project.fixtures : [source.fixture], members = new Set(workspace.members.values());
	return fixtures.filter(({ name, install }) => planned.has(name) && install === void 0).map(({ dir }) => join(source.root, dir)).filter((dir) => members.has(dir));
}
async function prepare(legContext, source, ctx) {
	let { runner, world } = legContext, { dir, root, top, fixture } = source, once = (key, place, work) => runner.shared(`${key} in ${place}`, async () => {
		let unlock = await lock(`the preparation of ${top}`, ctx.signal);
		await work().finally(unlock);
	}), commands = [["prepare", runner.project.prepare], [`prepare ${world.name}`, world.prepare]];
	await runner.isolation.ready, legContext.began ||= Date.now() - 10, legContext.redactEnvFiles(source), legContext.checkEnvFiles(source, !0);
	let { install } = fixture;
	if (install) await once("install command", dir, () => runOwnInstall(ctx, install, dir));
	else if (install !== !1) {
		let own = layouts.map((layout) => layout.sharedPackage(dir)).find(Boolean) ?? dir;
		for (let each of commands.some(([, run]) => run) ? [root, own] : [own]) {
			let manager = await managerOf(each, top);
			manager && await once("install", manager.workspace.root, () => installIfAbsent(runner, ctx, manager, [each, ...servedBy(manager, legContext, source)]));
		}
	}
	for (let [key, run] of commands) run && await once(key, root, async () => {
		ctx.log(`${key} in ${relative(top, root) || "the root"}`), await ctx.execOrThrow(key, {
			run,
			cwd: root,
			label: "prepare"
		});
	});
	legContext.redactEnvFiles(source), legContext.checkEnvFiles(source, source.ref !== void 0 || fixture.hasPrepareScript), await installBrowsers(runner, ctx, dir, top);
}
async function runPrepareScript(source, ctx) {
	let manager = source.fixture.hasPrepareScript ? await managerOf(source.dir, source.top) : void 0;
	manager && (requireManager(ctx, manager), await ctx.execOrThrow("e2e:prepare", {
		run: manager.script("e2e:prepare"),
		cwd: source.dir,
		label: "prepare"
	}));
}
// src/run/result.ts
function redactResult(result, redactor) {
	let safe = (text, most = 2e4) => clip(redactor.text(text), most), maybe = (text, most) => text && safe(text, most), safeScores = ({ scores }) => scores && Object.fromEntries(Object.entries(scores).map(([name, n]) => [safe(name, 200), n]));
	return {
		...result,
		reason: safe(result.reason),
		proof: result.proof && safe(result.proof),
		notes: result.notes.map(({ text, url }) => ({
			text: safe(text),
			url: maybe(url, 2e3)
		})),
		suites: result.suites.map((suite) => ({
			...suite,
			reason: safe(suite.reason),
			errors: suite.errors?.map((each) => ({
				...each,
				text: safe(each.text, 500)
			})),
			highlights: suite.highlights?.map((each) => safe(each, 1e3)),
			cases: suite.cases.map((each) => ({
				...each,
				name: safe(each.name, 2e3),
				group: maybe(each.group, 2e3),
				project: maybe(each.project, 2e3),
				file: maybe(each.file, 2e3),
				message: maybe(each.message, 8e3),
				scores: safeScores(each),
				unscored: void 0,
				reasons: each.reasons && Object.fromEntries(Object.entries(each.reasons).map(([name, why]) => [safe(name, 200), safe(why, 1e3)])),
				incidents: each.incidents && {
					...each.incidents,
					list: each.incidents.list.map((one) => ({
						...one,
						text: safe(one.text),
						error: maybe(one.error, 500)
					}))
				},
				outage: maybe(each.outage, 500),
				base: each.base && {
					...each.base,
					message: maybe(each.base.message, 8e3),
					scores: safeScores(each.base)
				}
			}))
		}))
	};
}
// src/run/stack/incidents.ts
const MOST_KEPT$1 = 1e4;
function keep(event, redact) {
	let safe = (text) => Buffer.from(clip(redact(text).replace(/\s+/g, " ").trim(), 300)).toString(), { at } = event;
	if (event.kind === "error" && isErrorField(event.text)) return;
	if (event.kind === "error") return {
		at,
		rank: 2,
		kind: "error",
		text: safe(`${event.source}: ${event.text}`)
	};
	if (event.kind === "statement" && event.error !== void 0) return {
		at,
		rank: 1,
		kind: "statement",
		text: safe(event.text),
		error: safe(event.error)
	};
	if (event.kind !== "request" || event.status > 0 && event.status < 400) return;
	let text = `${safe(`${event.method} ${event.path}`)} → ${event.status || "no answer"}`;
	return {
		at,
		rank: event.status >= 400 && event.status < 500 ? 3 : 0,
		kind: "request",
		text
	};
}
function distinct(all) {
	let ranks = [
		0,
		1,
		2,
		3
	].map(() => new Map()), refusals = [...new Set(all.flatMap(({ error }) => error ?? []))].slice(0, 4);
	for (let { rank, kind, text, error } of all) {
		if (kind === "error" && refusals.includes(text.replace(/^\S+: ERROR: /, ""))) continue;
		let times = ranks[rank]?.get(text)?.times ?? 0;
		(times || (ranks[rank]?.size ?? 0) < 4) && ranks[rank]?.set(text, {
			kind,
			text,
			error,
			times: times + 1
		});
	}
	return ranks.flatMap((each) => [...each.values()]);
}
const endOf = ({ start = 0, seconds = 0 }) => start + seconds * 1e3;
var IncidentLog = class {
	stop;
	#began = Date.now();
	#kept = [];
	#gap = .5;
	constructor(events, redact) {
		this.stop = events.listen((event) => {
			let kept = event.activity === "suite" && keep(event, redact);
			kept && this.#kept.push(kept) > MOST_KEPT$1 && this.#thin();
		});
	}
	get size() {
		return this.#kept.length;
	}
	#thin() {
		let slot = ({ rank, at }) => `${rank} ${Math.floor(at / this.#gap)}`;
		for (this.#gap /= 2; this.#kept.length > MOST_KEPT$1 / 2;) this.#gap *= 2, this.#kept = [...new Map(this.#kept.map((each) => [slot(each), each])).values()];
	}
	#during(failed, executed, whole) {
		let { start } = failed;
		if (executed.length === 1) return {
			during: "test",
			list: whole
		};
		if (start === void 0 || start < this.#began || start > Date.now()) return {
			during: "suite",
			list: whole
		};
		let end = endOf(failed), until = end + 5e3, isShared = !1;
		for (let other of executed) other !== failed && other.start !== void 0 && (other.start > start && other.start >= end - 2 ? until = Math.min(until, Math.max(other.start, end)) : isShared ||= Math.min(end, endOf(other)) - Math.max(start, other.start) > 2);
		let list = distinct(this.#kept.filter(({ at }) => at > start && at <= until));
		return {
			during: isShared ? "tests" : "test",
			list
		};
	}
	explain(cases) {
		let failed = new Set(cases.filter(({ status }) => status === "failed").slice(0, 200));
		if (!failed.size || !this.#kept.length) return cases;
		let executed = cases.filter(({ status }) => status !== "skipped"), whole = distinct(this.#kept);
		return cases.map((each) => {
			let incidents = failed.has(each) ? this.#during(each, executed, whole) : void 0;
			return incidents?.list.length ? {
				...each,
				incidents
			} : each;
		});
	}
};
// src/run/stack/tests.ts
const WIND_DOWN = 6e3, timedOut = ({ timeout }) => new Halt("failed", `it timed out after ${formatDuration(timeout)}`);
function inFixture(evidence, { dir, top }, { checkout }) {
	if ("unreadable" in evidence.report) return evidence;
	let moved = (each) => ({
		...each,
		name: each.name.replaceAll(top, checkout.top),
		group: each.group?.replaceAll(top, checkout.top),
		message: each.message?.replaceAll(top, checkout.top),
		file: each.file && isAbsolute(each.file) && holds(top, each.file) ? relative(dir, each.file) : each.file
	});
	return {
		...evidence,
		report: {
			...evidence.report,
			cases: evidence.report.cases.map(moved)
		}
	};
}
function explained(evidence, incidents, run) {
	if ("unreadable" in evidence.report) return evidence;
	let cases = incidents.explain(evidence.report.cases).map((each) => each.status === "failed" ? {
		...each,
		run
	} : each);
	return {
		...evidence,
		report: {
			...evidence.report,
			cases
		}
	};
}
var Tests = class {
	runs = [];
	#leg;
	#loaded = new Map();
	#labels = new Map();
	constructor(leg) {
		this.#leg = leg;
	}
	#load(config) {
		let loaded = this.#loaded.get(config) ?? loadSuite(config).then((suite) => ({ suite }));
		return this.#loaded.set(config, loaded), loaded;
	}
	async load(config) {
		return (await this.#load(config)).suite;
	}
	async within(suite, setting, work) {
		let leg = this.#leg, { label = suite.name, attempt = 1, variables = (own) => leg.environment(own).all } = setting, resources = leg.newScope(`${label}.${setting.step}.`, !0), deadline = new AbortController(), timer = setTimeout(() => deadline.abort(timedOut(suite)), suite.timeout), signal = AbortSignal.any([setting.signal, deadline.signal]), report = join(resources.scratch, "junit.xml"), shard = setting.shard ?? {
			index: suite.shards > 1 ? leg.leg.shardIndex ?? 1 : 1,
			count: suite.shards
		}, env = {
			WORLDGATE_REPORT: report,
			WORLDGATE_SHARD: `${shard.index}`,
			WORLDGATE_SHARDS: `${shard.count}`
		}, artifacts = join(leg.artifacts, fileName(label) + (/^try1$|^list$/.test(setting.step) ? "" : `.${setting.step}`)), running;
		try {
			let all = variables({
				providers: [{ env }],
				declared: suite.env,
				requires: suite.requires
			}, resources.scratch);
			return running = work({
				...leg.context(resources, setting.checkout, all, signal, artifacts),
				suite,
				report,
				attempt,
				shard,
				select: setting.select
			}), await unlessAborted(running, signal);
		} catch (error) {
			let patience = new AbortController(), own = await Promise.race([running?.then(() => error, (thrown) => thrown), sleep(WIND_DOWN, patience.signal).catch(() => {})]);
			throw patience.abort(), setting.signal.throwIfAborted(), own instanceof Halt ? own : error;
		} finally {
			clearTimeout(timer), deadline.abort(new Halt("broken", "the suite has ended")), await leg.close(resources);
		}
	}
	async list(config, setting) {
		let loaded = await this.#load(config), list = "run" in loaded.suite ? loaded.suite.list?.bind(loaded.suite) : void 0;
		return loaded.listed ??= list && this.within(config, {
			...setting,
			step: "list"
		}, list), loaded.listed ?? [];
	}
	async files(world, reach, config, from) {
		let loaded = await this.#load(config), { suite } = loaded;
		if (loaded.files || !("run" in suite) || !suite.files) return loaded.files;
		let checkout = from ?? world.options.checkout, setting = {
			step: "list",
			checkout,
			signal: world.signal,
			shard: {
				index: 1,
				count: 1
			},
			variables: (own) => world.environment(reach.roles, {
				...own,
				version: checkout,
				address: reach.address,
				strict: !0
			}).all
		}, files = await this.within(config, setting, async (ctx) => suite.files?.(ctx, reach.target)).catch((error) => (world.signal.throwIfAborted(), firstLine(judgeHalt(error).reason)));
		return typeof files == "object" && !files.whyNotSplit && (loaded.files = files), files;
	}
	async #judged(world, reach, config, options) {
		let { only, label = config.name, attempt = 1, shard, select } = options, { dir, root, top, fixture } = options.from ?? world.options.checkout, checkout = {
			dir,
			root,
			top,
			fixture
		}, setting = {
			checkout,
			label,
			attempt,
			shard,
			select,
			signal: options.signal ? AbortSignal.any([world.signal, options.signal]) : world.signal
		};
		this.#leg.require(config.requires, world.exported);
		let suite = options.run ? { run: options.run } : await this.load(config);
		if (!("run" in suite)) throw new Halt("broken", `a suite of the kind ${config.kind} cannot be run by another`);
		let listed = only || options.run ? [] : await this.list(config, setting), variables = (own, scratch) => {
			let wanted = join(scratch, "cases.txt");
			only && writeFileSync(wanted, `${only.join("\n")}
`);
			let address = {
				...reach.address,
				...options.env,
				...only && { WORLDGATE_CASES: wanted }
			};
			return world.environment(reach.roles, {
				...own,
				version: checkout,
				address,
				strict: !0
			}).all;
		}, nth = (this.#labels.get(label) ?? 0) + 1;
		this.#labels.set(label, nth);
		let evidence = await this.within(config, {
			...setting,
			step: `try${nth}`,
			variables
		}, async (ctx) => {
			ctx.log(`${label}${nth > 1 ? `, try ${nth}` : ""}`);
			let incidents = new IncidentLog(world.events, ctx.redact);
			try {
				let own = await world.events.during("suite", () => suite.run(ctx, reach.target, only), config.name);
				return inFixture({
					listed,
					...explained(own, incidents, `${fileName(label)}.try${nth}`)
				}, checkout, this.#leg);
			} finally {
				incidents.stop(), await ctx.attach(config.artifacts);
			}
		});
		return judgeSuite(evidence);
	}
	async run(world, reach, config, options) {
		let loggedErrors = collectErrors(world.events), judged = await this.#judged(world, reach, config, options).catch((error) => (world.signal.throwIfAborted(), judgeHalt(error))), requests = (options.from ?? world.options.checkout).ref ? 0 : reach.requests(), run = {
			...judged,
			suite: config.name,
			requests,
			errors: loggedErrors()
		};
		return this.runs.push(run), run;
	}
};
const HOST_BEFORE = /(host|\d\.\d+|\])(:|%3A)$/i;
function answerTo(head, { hostname, port }) {
	return new Promise((resolve) => {
		let socket = connect({
			host: hostname,
			port: Number(port),
			timeout: 2e3
		}), end = (text = "") => {
			socket.destroy(), resolve(`${text.split(" ")[1] ?? 0} ${/^access-control-allow-origin:/im.test(text)}`);
		};
		socket.once("data", (bytes) => end(bytes.toString("latin1")));
		for (let event of [
			"timeout",
			"error",
			"close"
		]) socket.on(event, () => end());
		socket.write(head.replace(/^(content-length|transfer-encoding|expect):.*\r\n/gim, ""), "latin1");
	});
}
var OwnPortWatch = class {
	#isNamed = !1;
	#doubtful = new Map();
	read(bytes, port) {
		for (let at = bytes.indexOf(port); at >= 0 && !this.#isNamed; at = bytes.indexOf(port, at + 1)) this.#isNamed = HOST_BEFORE.test(bytes.toString("latin1", Math.max(0, at - 8), at));
	}
	answered(head, status) {
		let [method = "", target] = head.words, isRefused = status === 0 || status >= 400 && status !== 404, onlyReads = /^(GET|HEAD|OPTIONS)$/.test(method) && status !== 304;
		if (!isRefused && !(onlyReads && (status >= 300 || head.headers.origin))) return;
		this.#doubtful.set(`${method} ${target} ${status}`, {
			head,
			status
		});
		let [oldest = ""] = this.#doubtful.keys();
		this.#doubtful.size > 30 && this.#doubtful.delete(oldest);
	}
	async minds(server) {
		if (this.#isNamed) return !0;
		let differs = async ({ head, status }) => {
			let sent = head.toBytes().toString("latin1"), [publicPort] = /:\d+$/.exec(head.headers.host ?? "") ?? [];
			if (!publicPort) return !1;
			let asSent = await answerTo(sent, server);
			return asSent.startsWith(`${status} `) ? asSent !== await answerTo(sent.replaceAll(publicPort, `:${server.port}`), server) : !1;
		};
		return (await Promise.all([...this.#doubtful.values()].map(differs))).includes(!0);
	}
};
// src/kinds/strategies/retry.ts
function retryable({ report, failure }) {
	if ("unreadable" in report || report.problems.length || failure?.timedOut) return;
	let names = report.cases.filter(({ status }) => status === "failed").map(({ name }) => name);
	return names.length ? names : void 0;
}
function namesakes(cases) {
	let groups = new Map();
	for (let each of cases) {
		let key = caseId(each);
		groups.get(key)?.push(each) || groups.set(key, [each]);
	}
	return groups;
}
const isFailed = ({ status }) => status === "failed", executed = (cases) => cases.filter(({ status }) => status !== "skipped").length;
function mergeNamesakes(before, now, tries) {
	if (executed(now) < executed(before)) return before.some(isFailed) || !now.some(isFailed) ? before : now;
	let flakes = before.filter((each) => isFailed(each) || each.tries !== void 0);
	return now.map((each) => {
		let flake = each.status === "passed" && !now.some(isFailed) ? flakes.shift() : void 0;
		return flake ? {
			...each,
			tries: flake.tries ?? tries,
			message: flake.message
		} : each;
	});
}
function mergeRetry(before, retry, tries) {
	if ("unreadable" in retry.report) return retry;
	let merged = namesakes(before), now = namesakes(retry.report.cases), passes = [...now.values()].filter((cases) => cases.every(({ status }) => status === "passed")).flat();
	for (let [key, cases] of now) merged.set(key, mergeNamesakes(merged.get(key) ?? [], cases, tries));
	for (let [key, [failure]] of merged) {
		if (now.has(key) || !failure || !isFailed(failure)) continue;
		let [passed] = standsFor(failure, passes) ?? [];
		if (!passed) continue;
		let heir = caseId(passed);
		merged.delete(key), merged.set(heir, (merged.get(heir) ?? []).map((each) => isFailed(each) ? each : {
			...each,
			tries,
			message: failure.message
		}));
	}
	let problems = [...retry.report.problems, ...executed(retry.report.cases) ? [] : [`try ${tries} executed no case`]];
	return {
		...retry,
		report: {
			cases: [...merged.values()].flat(),
			problems
		}
	};
}
function mayPass({ outcome, cases }) {
	return outcome === "failed" || outcome === "unavailable" && cases.some(({ outage }) => outage);
}
function withRetries(run, mayGoOn = () => !0) {
	return async (stack, suite, options) => {
		let judged = await run(stack, suite, options), { evidence, errors } = judged, tries = 1;
		for (; tries <= suite.retries && mayPass(judged) && mayGoOn();) {
			tries++, stack.ctx.log(`${suite.name} failed: ${firstLine(judged.reason)}`), (suite.fresh || stack.ctx.leg.stage === "redeploy") && await stack.reset();
			let failed = evidence && retryable(evidence), only = evidence?.listed?.length ? failed : options?.only, listing = failed ? await stack.files(suite, options) : void 0, due = failed && dueAfter(judged.cases, typeof listing == "object" ? listing : void 0, options?.select), select = stack.ctx.leg.stage === "run" && due || options?.select, again = await run(stack, suite, {
				...options,
				only,
				select,
				attempt: tries
			});
			if (isGreen(again.outcome) || (errors = again.errors), again.evidence && evidence && again.outcome !== "broken") {
				let listed = only ? evidence.listed : again.evidence.listed;
				judged = judgeSuite({
					...mergeRetry(judged.cases, again.evidence, tries),
					listed
				});
			} else judged = {
				...again,
				cases: again.evidence ? again.cases : judged.cases
			};
			evidence = judged.evidence ?? evidence;
		}
		return tries === 1 || judged.outcome !== "passed" ? {
			...judged,
			errors,
			tries
		} : {
			...judged,
			errors,
			tries,
			outcome: "flaky",
			reason: `it passed only on try ${tries}`
		};
	};
}
// src/kinds/strategies/split/parts.ts
const FILE_LOAD = .1, sum$1 = (numbers) => numbers.reduce((total, each) => total + each, 0);
function balance(things, count, weightOf) {
	let parts = Array.from({ length: Math.min(count, things.length) }, () => ({
		things: [],
		weight: 0
	}));
	for (let thing of things.toSorted((a, b) => weightOf(b) - weightOf(a))) {
		let lightest = parts.reduce((best, part) => part.weight < best.weight ? part : best);
		lightest.things.push(thing), lightest.weight += weightOf(thing);
	}
	return parts.map((part) => part.things);
}
function partition(files, count, times) {
	let fileOf = fileFinder(files), recorded = new Map();
	for (let each of times?.files ?? []) {
		let file = fileOf({
			name: "",
			...each
		});
		file && recorded.set(file, (recorded.get(file) ?? 0) + each.seconds);
	}
	let sorted = files.toSorted((a, b) => a.path < b.path ? -1 : 1), known = sorted.filter((file) => recorded.has(file)), perByte = sum$1(known.map((file) => recorded.get(file) ?? 0)) / sum$1(known.map(({ bytes }) => bytes)) || .001;
	return balance(sorted, count, (file) => FILE_LOAD + (recorded.get(file) ?? file.bytes * perByte));
}
function autoCopies({ cores, room, startup }, times) {
	let most = Math.max(1, Math.min(room, 16));
	if (times?.cpu === void 0 || !times.files.some(({ seconds }) => seconds)) return Math.min(most, cores);
	let { cpu, files } = times, weights = files.map(({ seconds }) => seconds + FILE_LOAD), expected = Array.from({ length: Math.min(most, files.length) }, (_, more) => {
		let longest = Math.max(...balance(weights, more + 1, Number).map(sum$1)) + 1;
		return (more && Math.max(1, startup * Math.max(1, more / cores))) + Math.max(longest, (cpu + more * 1) / cores / .85);
	});
	return expected.findIndex((seconds) => seconds <= Math.min(...expected) * 1.1) + 1;
}
// src/kinds/strategies/split/copies.ts
const COPY_BYTES = 768 * 2 ** 20;
function recordedTimes({ ctx }, suite) {
	return ctx.plan.times?.[timesKey(ctx.leg, suite.name)];
}
async function copiesWanted(stack, suite) {
	if (suite.copies === 1) return 1;
	let services = 1 + await stack.room();
	if (suite.copies !== "auto") return Math.min(suite.copies, services);
	let memory = Math.min(Math.max(freemem(), totalmem() / 4), process.constrainedMemory() || 1e400), room = Math.min(services, Math.floor(memory / COPY_BYTES));
	return autoCopies({
		cores: availableParallelism(),
		room,
		startup: stack.deployment?.startup ?? 0
	}, recordedTimes(stack, suite));
}
const STORE = /^(?!https?:|wss?:)[a-z][\w+]*:\/\/[^$]*$/;
async function whyNotCopy(stack, suite) {
	let { fixture, world, host } = stack.ctx, grading = suiteKinds[suite.kind].gradingOf?.(suite.options);
	if (grading?.compare || grading?.budget.tokens || grading?.budget.usd) return "a failed split runs again unsplit, which \"compare\" and \"budget\" would count. Use \"shards\" for such a suite";
	if (stack.service("models")) return "the service \"models\" counts the calls of one copy only. Use \"shards\" instead";
	let given = Object.fromEntries([...fixture.requires, ...suite.requires].map((name) => [name, host[name] ?? ""])), [shared] = Object.entries({
		...given,
		...world.env,
		...fixture.env,
		...suite.env
	}).find(([, value]) => STORE.test(value)) ?? [];
	return shared ? `every copy would use the data at ${shared}. Make that one of the fixture's "services"` : stack.whyNotFork();
}
function busySeconds() {
	return cpus().reduce((total, { times }) => total + times.user + times.nice + times.sys + times.irq, 0) / 1e3;
}
const closeAll = (forks) => Promise.all(forks.map((fork) => fork.close())), labelsOf = (count, label = "copy") => Array.from({ length: count - 1 }, (_, index) => `${label}${index + 2}`);
async function expectedCopies(stack, suite) {
	return stack.ctx.plan.flags.cases || recordedTimes(stack, suite)?.unsplit || await whyNotCopy(stack, suite) ? [] : labelsOf(await copiesWanted(stack, suite));
}
async function forkCopies(stack, count, label) {
	let forking = labelsOf(count, label).map((each) => stack.fork(each, { apart: !0 })), settled = await Promise.allSettled(forking), forks = settled.flatMap((each) => each.status === "fulfilled" ? each.value : []), error = settled.find((each) => each.status === "rejected")?.reason;
	if (!error) return forks;
	if (await closeAll(forks), stack.ctx.signal.throwIfAborted(), !(error instanceof Halt)) throw error;
	let cause = error.message.split("\n").find((line, index) => index && /error|EADDR|in use/i.test(line));
	return `a second copy of the app could not start: ${error.message.split("\n")[0]}${cause ? ` (${cause.trim()})` : ""}. Have it take each port from a variable, such as PORT`;
}
async function runParts(stacks, suite, parts) {
	let running = stacks.map(async (stack, index) => {
		let start = Date.now(), copy = stacks.length > 1 ? index + 1 : void 0, label = `${parts[index]?.label ?? suite.name}${index ? `.copy${copy}` : ""}`, judged = await withRetries(partial)(stack, suite, {
			...parts[index],
			label
		}).catch(judgeHalt), span = {
			start,
			seconds: (Date.now() - start) / 1e3
		}, death = copy && await stack.failure();
		return index && await stack.close(), index && death ? {
			outcome: "broken",
			reason: death,
			cases: [],
			span
		} : {
			...judged,
			cases: judged.cases.map((each) => ({
				...each,
				copy
			})),
			span
		};
	}), runs = await Promise.all(running);
	return stacks[0]?.ctx.signal.throwIfAborted(), runs;
}
function withAloneMarks(run) {
	return async (stack, suite, options) => {
		let began = performance.now(), judged = await run(stack, suite, options), time = Math.max(3e3, (performance.now() - began) * .15), end = performance.now() + time, quick = judged.cases.filter(({ status }) => status === "failed").filter((each) => !each.setup && (each.seconds ?? 0) * 1e3 < time), listing = judged.outcome === "failed" && quick.length ? await stack.files(suite) : void 0;
		if (typeof listing != "object" || !listing.selectsCases || listing.whyNotSplit || await whyNotCopy(stack, suite)) return judged;
		let fileOf = fileFinder(listing.files), marks = new Map();
		for (let [id, failure] of casesById(quick)) {
			if (marks.size && performance.now() > end) break;
			let file = fileOf(failure);
			if (!file || !runsByName(failure, judged.cases)) continue;
			let [fork] = await forkCopies(stack, 2, "alone").then((forks) => typeof forks == "string" ? [] : forks);
			if (!fork) break;
			let select = {
				files: selectFiles(listing, (each) => each === file),
				cases: { names: [failure] }
			}, timed = {
				...suite,
				timeout: Math.min(suite.timeout, time + 2e4),
				artifacts: []
			}, { cases } = await fork.test(timed, {
				select,
				shard: {
					index: 1,
					count: 1
				},
				label: `${suite.name}.alone`
			}).catch(judgeHalt);
			await fork.close(), stack.ctx.signal.throwIfAborted();
			let executed = casesById(cases.filter(({ status, setup }) => status !== "skipped" && !setup)), status = executed.size === 1 ? executed.get(id)?.status : void 0;
			marks.set(id, status === "skipped" ? void 0 : status);
		}
		let marked = (each) => each.status === "failed" ? {
			...each,
			alone: marks.get(caseId(each))
		} : each;
		return {
			...judged,
			cases: judged.cases.map(marked)
		};
	};
}
const NO_PAIRS = {
	runs: 0,
	base: 0,
	head: 0
}, BAR = {
	quick: 20,
	full: 40
}, CLEARED = .25, FALLS = [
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
function combined(values) {
	let weights = [1 / values.length, Math.max(.5, 1 / values.length)];
	return mean(weights.map((weight) => values.reduce((product, each) => product * (1 - weight + weight * each), 1)));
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
		confirming,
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
	let open = above(CLEARED), values = suspects.map(({ value }) => value);
	if (combined(values) >= BAR[mode]) {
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
	let left = rounds - done.confirming, worst = suspects.map(({ value, confirming: { runs, base, head } }) => value > CLEARED ? evidence({
		runs: runs + left,
		base: base + left,
		head
	}) : value);
	return open.length && combined(worst) >= BAR[mode] ? {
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
// src/kinds/suites/grading/runs.ts
const isPassed = ({ status }) => status === "passed", tallyOf = (runs) => ({
	passed: runs.filter(isPassed).length,
	runs: runs.length
}), executedById = (cases) => casesById(cases.filter(({ status }) => status !== "skipped"));
var Runs = class {
	cases;
	outages = {
		head: 0,
		base: 0
	};
	#sides;
	#seen = {
		head: new Map(),
		base: new Map()
	};
	constructor(first, sides) {
		this.cases = executedById(first), this.#sides = sides;
		for (let [id, each] of this.cases) this.#keep("head", id, each);
	}
	#keep(side, id, run) {
		run.outage ? this.outages[side]++ : this.#seen[side].set(id, [...this.of(side, id), run]);
	}
	of(side, id) {
		return this.#seen[side].get(id) ?? [];
	}
	async add(side, ids) {
		let added = new Map(), wanted = ids.flatMap((id) => this.cases.get(id) ?? []), failed = side === "head" ? wanted.find((each) => !this.of(side, caseId(each)).length) : void 0;
		for (let starts = +!!failed; wanted.length; starts++) {
			if (failed?.outage && !await this.#sides.wait(failed.outage, starts)) {
				let often = starts > 1 ? ` ${count(starts, "time")} in a row` : "";
				throw new Halt("unavailable", `the model's provider failed ${failed.name}${often}, with ${failed.outage}`);
			}
			let reported = executedById(await this.#sides.run(side, wanted));
			for (let each of wanted) {
				let missing = {
					name: each.name,
					status: "failed",
					message: "it did not run when it was asked for again"
				}, run = reported.get(caseId(each)) ?? (side === "head" ? missing : void 0);
				run && this.#keep(side, caseId(each), run), run && !run.outage && added.set(caseId(each), run);
			}
			wanted = wanted.flatMap((each) => reported.get(caseId(each)) ?? []).filter(({ outage }) => outage), [failed] = wanted;
		}
		return added;
	}
	async complete(side, ids = [...this.cases.keys()]) {
		await this.add(side, ids.filter((id) => !this.of(side, id).length));
	}
	merged(first) {
		let [head, base] = [this.of("head", caseId(first)), this.of("base", caseId(first))], shown = base.find(isPassed) ?? base[0];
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
async function confirm$1(rule, runs, trials) {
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
			let [trial, onBase, head] = [
				trials.get(key),
				base.get(key),
				runs.of("head", key).at(-1)
			];
			!trial || !onBase || !head ? trials.delete(key) : trials.set(key, {
				...trial,
				[stage]: withPair(trial[stage], isPassed(onBase), isPassed(head))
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
	let { worse, culprits, unsettled } = await confirm$1(rule, runs, trials), deadBase = !worse && await isDead(runs, [...trials.keys()]);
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
	let head = runs.of("head", caseId(first)), [finding, tally] = [findings.get(caseId(first)), tallyOf(head)], failed = finding === "worse" || finding === "unreliable" || tally.passed * 2 < tally.runs, failure = head.find((each) => !isPassed(each));
	return {
		...runs.merged(first),
		status: failed ? "failed" : "passed",
		message: failure?.message,
		reasons: (failure ?? head[0])?.reasons,
		outage: void 0,
		compared: finding && {
			finding,
			...tally
		}
	};
}
function overspent(budget, { tokens = 0, usd = 0 }) {
	let { tokens: mostTokens = 1e400, usd: mostUsd = 1e400 } = budget;
	return [tokens > mostTokens && `it used ${formatTokens(tokens)} tokens, over its budget of ${formatTokens(mostTokens)}`, usd > mostUsd + 1e-9 && `it cost ${formatUsd(usd)}, over its budget of ${formatUsd(mostUsd)}`].filter(Boolean).join("; ");
}
function stricter(own, base) {
	if (!base) return {
		grading: own,
		loosened: []
	};
	let loosened = [], pick = (key, now, before, isLooser) => before == null || now != null && !isLooser(now, before) ? now : (loosened.push(now === void 0 ? `removes ${key} (${before})` : `moves ${key} from ${before} to ${now}`), before), [lower, higher] = [(now, before) => now < before, (now, before) => now > before], scores = Object.keys({
		...base.scores,
		...own.scores
	}).map((name) => {
		let [now, before] = [own.scores[name], base.scores[name]];
		return [name, {
			min: pick(`scores.${name}.min`, now?.min, before?.min, lower),
			drop: pick(`scores.${name}.drop`, now?.drop, before?.drop, higher)
		}];
	}), budget = [
		"tokens",
		"usd",
		"rise"
	].map((key) => [key, pick(`budget.${key}`, own.budget[key], base.budget[key], higher)]);
	return {
		grading: {
			compare: own.compare && {
				mode: pick("compare.mode", own.compare.mode, base.compare?.mode, (now, before) => now !== before && now === "quick"),
				rounds: pick("compare.rounds", own.compare.rounds, base.compare?.rounds, lower),
				floor: pick("compare.floor", own.compare.floor, base.compare?.floor, lower)
			},
			scores: Object.fromEntries(scores),
			budget: Object.fromEntries(budget)
		},
		loosened
	};
}
function brokenLimits(limits, cases) {
	return [...belowMinimum(limits, cases), ...dropped(limits, cases)];
}
function belowMinimum(limits, cases) {
	return Object.entries(limits).flatMap(([name, { min }]) => {
		let mean = meanScore(name, cases);
		return min === void 0 || !mean || mean.value >= min - 1e-9 ? [] : `the score "${name}" is ${formatScore(mean.value)} over ${count(mean.count, "case")}, below its minimum of ${min}`;
	});
}
function dropped(limits, cases) {
	return Object.entries(limits).flatMap(([name, { drop }]) => {
		let means = pairedScore(name, cases);
		return drop === void 0 || !means || means.base - means.head <= drop + 1e-9 ? [] : `the score "${name}" fell from ${formatScore(means.base)} to ${formatScore(means.head)} over ${count(means.count, "case")}, by more than ${drop}`;
	});
}
function missingScores(each, { scores: limits }, recorded) {
	if (each.status !== "passed") return [];
	let onBase = Object.keys({
		...recorded.get(caseKey(each))?.scores,
		...each.base?.scores
	}), limited = each.unscored?.filter((name) => Object.hasOwn(limits, name)) ?? [];
	return [...new Set([...onBase, ...limited])].filter((name) => scoreOf(each, name) === void 0);
}
async function withBaseScores(runs, first, grading, recorded) {
	let { scores: limits, compare } = grading;
	if (recorded.size && !compare) return first.map((each) => {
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
	let merged = () => first.map((each) => runs.merged(each)), idsOf = (wanted) => [...new Set(merged().filter(wanted).map(caseId))], has = (each) => (name) => scoreOf(each, name) !== void 0, watched = Object.keys(limits).filter((name) => limits[name]?.drop !== void 0), scored = idsOf((each) => watched.some(has(each))), reported = compare ? first.flatMap(({ scores = {}, unscored = [] }) => [...Object.keys(scores), ...unscored]) : [], names = [...new Set([...Object.keys(limits), ...reported])], lacking = recorded.size ? [] : idsOf((each) => each.status === "passed" && !names.every(has(each)));
	await runs.complete("base", [...new Set([...scored, ...lacking])]);
	for (let left = compare ? 2 : 0; left > 0; left--) dropped(limits, merged()).length && await runs.add("head", [...(await runs.add("base", scored)).keys()]), await runs.add("head", idsOf((each) => missingScores(each, grading, recorded).length));
	return merged();
}
function judgeScores(cases, grading, { recorded, partial, isTouched }) {
	let { scores: limits } = grading, said = {
		faults: brokenLimits(limits, cases),
		highlights: [],
		notes: []
	}, missing = new Map();
	for (let each of cases) for (let name of missingScores(each, grading, recorded)) missing.get(name)?.push(each) || missing.set(name, [each]);
	for (let [name, some] of missing) {
		let which = `${count(some.length, "case")} that should have it: ${few(some.map((each) => each.name), 5)}`;
		Object.hasOwn(limits, name) || !some.every(isTouched) ? said.faults.push(`the score "${name}" was not measured in ${which}`) : said.highlights.push(`This change takes the score "${name}" away from ${count(some.length, "eval")}.`);
	}
	for (let [name, { drop }] of Object.entries(limits)) missing.has(name) || (meanScore(name, cases) ? drop !== void 0 && !pairedScore(name, cases) && said.highlights.push(`The base branch has no score "${name}" for these evals, so its "drop" was not checked.`) : partial ? said.notes.push(`no test in this part of the suite reports the score "${name}", so it was not checked here`) : said.faults.push(`no case reports the score "${name}". Correct its name under "scores", or remove it`));
	return said;
}
const hasUsage = ({ tokens, sharedTokens, usd }) => (tokens ?? sharedTokens ?? usd) !== void 0;
function risesOf(head, base, limit, margin = 0) {
	let ids = [...head.keys()].filter((id) => base.has(id)), total = (sample) => combine(ids.flatMap((id) => sample.get(id) ?? [])), [own, old] = [total(head), total(base)], tokensOf = ({ tokens, sharedTokens }) => old.sharedTokens === void 0 ? tokens : totalOf([tokens, sharedTokens]);
	return [{
		noun: "token usage",
		now: tokensOf(own),
		before: tokensOf(old),
		more: margin,
		format: formatTokens
	}, {
		noun: "cost",
		now: own.usd,
		before: old.usd,
		more: 0,
		format: formatUsd
	}].flatMap(({ noun, now, before, more, format }) => before ? now === void 0 ? tokensOf(own) === void 0 ? `${noun} is no longer measured, and was ${format(before)} on the base` : [] : (now + more) / before - 1 <= limit + 1e-9 ? [] : `${noun} rose by ${Math.round((now / before - 1) * 100)}%, from ${format(before)} to ${format(now)} for one run of ${count(ids.length, "case")}` : []);
}
function firstRuns(runs, side) {
	return new Map([...runs.cases.keys()].flatMap((id) => runs.of(side, id).slice(0, 1).map((run) => [id, run])));
}
async function judgeUsage(runs, { rise, recorded, mayRun }) {
	let head = firstRuns(runs, "head"), isMeasured = [...head.values()].some(hasUsage), stored = [...runs.cases].flatMap(([id, each]) => {
		let found = recorded.get(caseKey(each));
		return found && found.status !== "skipped" ? [[id, found]] : [];
	}), isStored = stored.some(([, each]) => hasUsage(each));
	!isStored && mayRun && (isMeasured || rise !== void 0) && await runs.complete("base");
	let base = isStored ? new Map(stored) : firstRuns(runs, "base"), limit = rise ?? .25, rises = risesOf(head, base, limit), margin = totalOf([...head].map(([id, run]) => base.has(id) ? 0 : run.sharedTokens));
	if (mayRun && risesOf(head, base, limit, margin).length) {
		let again = await runs.add("base", [...base.keys()]);
		again.size && (rises = risesOf(await runs.add("head", [...again.keys()]), again, limit));
	}
	return rise === void 0 ? { highlights: rises.map((words) => `With this change, ${words}.`) } : rises.length ? { faults: [`${rises.join("; ")}, and "rise" allows ${Math.round(rise * 100)}%`] } : [...base.values()].some(hasUsage) ? {} : { highlights: [`${isMeasured ? "The base branch has no usage to compare with" : "No tokens or costs were measured"}, so "rise" was not checked.`] };
}
// src/kinds/suites/grading/wording.ts
function withRuns({ name, project, compared, base }) {
	let onBase = base ? `, and ${base.passed} of ${base.runs} on the base` : "";
	return `${name}${project ? ` [${project}]` : ""} (passed ${compared?.passed} of ${count(compared?.runs ?? 0, "run")}${onBase})`;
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
// src/kinds/strategies/compare/carried.ts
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
async function openCarried(ctx, suite) {
	let { leg, out, cache, run, plan } = ctx;
	if (!plan.commit) return {
		earlier: void 0,
		save: async () => {}
	};
	let { edits } = await readCheckout(ctx.checkout), id = digestOf([
		plan.commit,
		edits,
		plan.base,
		leg.id,
		leg.modelId,
		suite.name
	], 32), path = join(out, "cache", "comparisons", `${id}.json`), prefix = `worldgate-comparison-${id}-`, key = `${prefix}${run.id}-${run.attempt}`;
	return existsSync(path) || await cache?.restore([path], key, [prefix]), {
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
// src/kinds/suites/grading/edits.ts
const TEST_FOLDER = /^(.*\/)?(evals?|tests?|__tests__|e2e)\//;
function pathsOf({ file, group }) {
	return [
		file,
		group,
		...group?.split(".").map((_, at, all) => `${all.slice(0, at + 1).join("/")}.py`) ?? []
	].flatMap((path) => path ? posix.normalize(path) : []);
}
function declarationsOf({ name, group = "" }, all) {
	let whole = `${SCRIPT.test(group) ? "" : group} ${name.replace(/^(\w+)\[.*\]$/s, "$1")}`, piecesOf = ({ groups, title }) => [
		"",
		...groups.flat(),
		...title
	], fitting = all.filter((each) => matchesPieces(piecesOf(each), whole)), longest = Math.max(...fitting.map((each) => piecesOf(each).join("").length));
	return fitting.filter((each) => piecesOf(each).join("").length === longest);
}
const textOf = (some) => JSON.stringify(some.map(({ signature, body }) => [signature, body])), tableOf = (some) => JSON.stringify(some.map(({ generator }) => generator?.().code));
function editsOfFile(path, before, now, cases) {
	let [then, later] = [declarationsIn(path, before), declarationsIn(path, now)], gains = onlyGains(before, now), restIsSame = SCRIPT.test(path) ? frameOf(before) === frameOf(now) : gains;
	return (each) => {
		let [old, own] = [declarationsOf(each, then), declarationsOf(each, later)];
		return own.length ? old.length ? textOf(old) === textOf(own) ? restIsSame && (!SCRIPT.test(path) || tableOf(old) === tableOf(own)) ? void 0 : "affected" : "edited" : "added" : gains && cases > 1 ? "affected" : "edited";
	};
}
function editsInCode(changed, cases) {
	let fileOf = (each) => pathsOf(each).find((path) => changed.has(path)), foldersOf = (each) => pathsOf(each).flatMap((path) => TEST_FOLDER.exec(path)?.[0] ?? []), folders = [...new Set(cases.flatMap(foldersOf))], files = {}, readers = new Map(), helpers = [];
	for (let [path, { before, now }] of changed) {
		let own = cases.filter((each) => fileOf(each) === path).length;
		own && readers.set(path, before === void 0 ? () => "added" : editsOfFile(path, before, now ?? "", own));
		let isHelper = !own && folders.some((folder) => path.startsWith(folder));
		before !== void 0 && (own || isHelper) && (files[path] = before, isHelper && now !== void 0 && helpers.push(path));
	}
	let hasHelper = (each) => foldersOf(each).some((folder) => helpers.some((path) => path.startsWith(folder)));
	return {
		files,
		of: (each) => readers.get(fileOf(each))?.(each) ?? (hasHelper(each) ? "affected" : void 0)
	};
}
// src/kinds/strategies/compare/change.ts
function recordedCases({ plan, out, leg }, suite) {
	let commit = plan.baseline?.records[leg.world], record = commit && readRecord(out, leg.world, commit);
	return baseCases(typeof record == "string" ? void 0 : record, leg, suite);
}
async function changedFiles({ plan, checkout, fixture, host }) {
	let trees = await Trees.open(checkout), base = trees && plan.base && await findCommit(plan.base, checkout, host);
	if (!base) return new Map();
	let paths = new Set(await changedSince(base, checkout)), before = await trees.readAt(base, (path) => paths.has(path)), files = [...paths].map((path) => {
		let texts = {
			before: before.get(path),
			now: trees.read(path)
		};
		return [relative(join(checkout, fixture.dir), join(checkout, path)), texts];
	});
	return new Map(files.filter(([, texts]) => texts.before !== texts.now));
}
function mentions(text, title) {
	return RegExp(`(?<!\\w)${title.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`).test(text ?? "");
}
async function readEdits({ ctx, deployment }, cases) {
	let changed = await changedFiles(ctx), read = (path) => attempt(() => readText(join(ctx.dir, path), path, 16 * MiB)), edits = runners.map((runner) => runner.edits?.(changed, cases, read)).find(Boolean) ?? editsInCode(changed, cases);
	if (!deployment?.url) return edits;
	let texts = [...changed.values()], isNew = ({ name, file }) => !file && texts.some(({ now }) => mentions(now, name)) && !texts.some(({ before }) => mentions(before, name));
	return {
		...edits,
		of: (each) => isNew(each) ? "added" : edits.of(each)
	};
}
// src/kinds/strategies/compare/meter.ts
const isCounted = ({ status, outage }) => status !== "skipped" && !outage;
var Meter = class {
	spent = {};
	cases = 0;
	fatalOutage;
	#grading;
	#readsMessages;
	#retryAfter;
	constructor(grading, readsMessages) {
		this.#grading = grading, this.#readsMessages = readsMessages;
	}
	get overspent() {
		return overspent(this.#grading.budget, this.spent);
	}
	async watch(stack, side, run) {
		let calls = [];
		this.fatalOutage = void 0;
		let stop = new AbortController(), models = stack.service("models"), unlisten = stack.events.listen((event) => {
			event.kind === "model-call" && (calls.push(event), this.spent = combine([this.spent, { tokens: event.tokens }]), this.overspent && (models?.refuse?.(`the suite was stopped, as ${this.overspent}`), stop.abort(new Halt("failed", this.overspent))));
		});
		try {
			return this.#withCalls(await run(stop.signal), calls, side);
		} finally {
			unlisten(), models?.refuse?.(void 0);
		}
	}
	#withCalls(judged, calls, side) {
		let { compare, scores } = this.#grading, reported = combine(judged.cases), counted = totalOf(calls.map(({ tokens }) => tokens)), unreported = (counted ?? 0) - (reported.tokens ?? 0);
		this.spent = combine([this.spent, {
			tokens: reported.tokens && Math.max(0, -unreported),
			usd: reported.usd
		}]), this.cases += judged.cases.filter(({ status }) => status !== "skipped").length;
		let unanswered = unansweredIn(calls), waits = unanswered.flatMap(({ retryAfter }) => retryAfter ?? []);
		this.#retryAfter = waits.length ? Math.max(...waits) : void 0;
		let messages = this.#readsMessages && (side === "base" || !calls.length), marked = withOutages(judged.cases, {
			calls,
			messages,
			passes: !!(compare ?? Object.keys(scores).length)
		}), sharedTokens = Math.max(0, unreported) / marked.filter(isCounted).length, cases = counted ? marked.map((each) => isCounted(each) ? {
			...each,
			sharedTokens
		} : each) : marked, { evidence, outcome, reason } = judged;
		if (outcome === "failed" && evidence && "cases" in evidence.report && cases.some(({ outage }) => outage)) return {
			...judged,
			...judgeSuite({
				...evidence,
				report: {
					...evidence.report,
					cases
				}
			})
		};
		let [call] = unanswered;
		if (call && !isGreen(outcome) && !cases.length && !calls.some(isAnswered)) {
			this.fatalOutage = describeCall(call);
			let words = `the model's provider failed every call, with ${this.fatalOutage}`;
			return {
				...judged,
				outcome: "unavailable",
				reason: withDetail(words, reason)
			};
		}
		return {
			...judged,
			cases
		};
	}
	async wait(ctx, outage, starts) {
		let pause = pauseAfter(outage, starts, this.#retryAfter);
		return pause && (ctx.log(`wait ${formatDuration(pause)} for the model's provider, after ${outage}`), await ctx.idle(() => sleep(pause, ctx.signal))), pause !== void 0;
	}
}, Reruns = class {
	baseFault;
	#head;
	#suite;
	#meter;
	#base;
	constructor(head, suite, meter) {
		this.#head = head, this.#suite = suite, this.#meter = meter;
	}
	async #run(side, { stack, suite, from, label }, wanted) {
		this.#suite.fresh && await stack.reset();
		let only = [...new Set(wanted.map(({ name }) => name))], { outcome, reason, cases, evidence } = await this.#meter.watch(stack, side, (signal) => stack.test(suite, {
			from,
			only,
			label,
			signal
		})), outage = this.#meter.fatalOutage;
		if (outage) return wanted.map((each) => ({
			...each,
			status: "failed",
			outage
		}));
		if (isGreen(outcome) || outcome === "empty" || evidence && retryable(evidence)) return cases;
		throw new Halt(outcome === "failed" || outcome === "unavailable" ? outcome : "broken", `when it was run again, ${reason}`);
	}
	async #baseFor(tests) {
		let { name } = this.#suite, label = `${name}.base`;
		if (!this.#base) {
			let { plan, world, log } = this.#head.ctx;
			if (!plan.base) throw new Halt("empty", "there is no earlier commit");
			if (!worldKinds[world.kind].can.redeploy) throw new Halt("empty", "worldgate cannot deploy it in this world");
			log(`${name}: deploy the base, ${plan.base.slice(0, 7)}`), this.#base = await this.#head.open({ ref: plan.base }, label), await this.#base.deploy(await this.#base.build());
		}
		let stack = this.#base;
		if (stack.deployment?.url) return {
			stack,
			suite: this.#suite,
			from: tests,
			label
		};
		let { unconfigured, fixture } = stack.checkout;
		return {
			stack,
			suite: !unconfigured && fixture.suites.find((each) => each.name === name) || this.#suite,
			from: stack.checkout,
			label
		};
	}
	async #onBase(tests, wanted) {
		if (this.baseFault) return [];
		try {
			return await this.#run("base", await this.#baseFor(tests), wanted);
		} catch (error) {
			if (this.#head.ctx.signal.throwIfAborted(), this.#meter.overspent || !(error instanceof Halt || error instanceof UsageError)) throw error;
			return this.baseFault = firstLine(error.message), [];
		}
	}
	#sidesOf(head) {
		return {
			run: async (side, wanted) => {
				if (this.#meter.overspent) throw new Halt("failed", this.#meter.overspent);
				return side === "head" ? this.#run(side, head, wanted) : this.#onBase(head.from, wanted);
			},
			wait: (outage, starts) => this.#meter.wait(this.#head.ctx, outage, starts)
		};
	}
	get sides() {
		let [stack, suite] = [this.#head, this.#suite];
		return this.#sidesOf({
			stack,
			suite,
			from: stack.checkout,
			label: `${suite.name}.head`
		});
	}
	async sidesWith(files) {
		let [head, suite] = [this.#head, this.#suite], label = `${suite.name}.unedited`, other = await head.open({ files }, label), stack = head.deployment?.url ? head : other;
		return stack === other && await other.deploy(await other.build()), this.#sidesOf({
			stack,
			suite,
			from: other.checkout,
			label
		});
	}
};
// src/kinds/strategies/compare/unedited.ts
const couldNot = (why) => `The evals that this change edits could not be run as the base branch wrote them: ${why}`;
async function failuresOf(reruns, files, touched, all, grading) {
	let sides = await reruns.sidesWith(files), reported = await sides.run("head", touched), ids = new Set(touched.map(caseId)), first = reported.filter((each) => ids.has(caseId(each))), crash = reported.find(({ status }) => status === "failed");
	if (crash && !first.some(({ status }) => status !== "skipped")) return [couldNot(firstLine(crash.message ?? crash.name))];
	let runs = new Runs(first, sides), { findings } = await compare({
		mode: "quick",
		rounds: grading.compare?.rounds ?? 10
	}, runs, () => !1), failing = first.filter((each) => /worse|unreliable/.test(findings.get(caseId(each)) ?? "")).map(({ name }) => name);
	if (failing.length) {
		let [them, fail] = failing.length > 1 ? ["them", "fail"] : ["it", "fails"];
		return [`This change edits ${count(failing.length, "eval")} that ${fail} as the base branch wrote ${them}: ${few(failing, 5)}.`];
	}
	let rescored = all.map((each) => {
		let unedited = runs.cases.get(caseId(each));
		return unedited ? {
			...each,
			scores: runs.merged(unedited).scores
		} : each;
	});
	return brokenLimits(grading.scores, rescored).map((words) => `With the evals as the base branch wrote them, ${words}.`);
}
async function judgeUnedited(reruns, edits, cases, grading) {
	let touched = cases.filter((each) => each.status !== "skipped" && /edited|affected/.test(edits.of(each) ?? ""));
	if (!touched.length) return {};
	try {
		return { highlights: await failuresOf(reruns, edits.files, touched, cases, grading) };
	} catch (error) {
		if (!(error instanceof UsageError || error instanceof Halt && error.outcome !== "unavailable")) throw error;
		return { highlights: [couldNot(firstLine(error.message))] };
	}
}
// src/kinds/strategies/compare/graded.ts
const NO_EDITS = {
	of: () => void 0,
	files: {}
};
async function compareWithBase(ctx, suite, rule, first, { runs, edits, recorded }) {
	let hasNoBase = (each) => /added|edited/.test(edits.of(each) ?? "") || recorded.size > 0 && !recorded.has(caseKey(each)), { earlier, save } = await openCarried(ctx, suite), conclusion = await compare(rule, runs, hasNoBase, earlier), cases = first.map((each) => concluded(each, runs, conclusion));
	(passingShare(cases) >= rule.floor || conclusion.worse) && await save(conclusion.gathered);
	let carried = earlier ? ["the runs of earlier attempts on this change count as evidence too"] : [];
	return {
		cases,
		faults: faultsOf(cases, conclusion, rule),
		notes: [...carried, ...notesOn(cases, conclusion, rule)]
	};
}
async function firstAnswered(first, runs) {
	await runs.complete("head");
	let cases = first.map((each) => each.outage && runs.of("head", caseId(each))[0] || each), { outcome, reason } = judgeSuite({ report: {
		cases,
		problems: []
	} });
	return {
		cases,
		faults: isGreen(outcome) ? [] : [reason]
	};
}
function notesOnRuns({ budget }, meter, { outages }, { baseFault }, more) {
	let { tokens, usd } = meter.spent, total = [tokens && `${formatTokens(tokens)} tokens`, usd && formatUsd(usd)].filter(Boolean).join(" and "), unmeasured = ["tokens", "usd"].filter((unit) => budget[unit] && meter.spent[unit] === void 0);
	return [
		baseFault && `the base could not be run: ${baseFault}`,
		outages.head + outages.base > 0 && `the model's provider failed ${count(outages.head, "run")} on this change and ${outages.base} on the base branch. Those were not counted`,
		...unmeasured.map((unit) => `no case reports ${unit}, so that budget was not checked`),
		more > 0 && `it ran ${count(more, "more case")} in reruns${total && `, and used ${total} in all`}`
	].filter((words) => typeof words == "string");
}
async function grade(stack, suite, grading, meter, judged) {
	let { ctx } = stack, { compare: rule, scores, budget } = grading, { outcome, evidence, cases: first } = judged, hasBar = !!(rule ?? Object.keys(scores).length), onlyCasesFailed = (outcome === "failed" || outcome === "unavailable") && evidence && retryable(evidence);
	if (!evidence || outcome === "excused" || !(isGreen(outcome) || rule && onlyCasesFailed) || !hasBar && !Object.values(budget).some((limit) => limit !== void 0) && !first.some(hasUsage)) return judged;
	let reruns = new Reruns(stack, suite, meter), runs = new Runs(first, reruns.sides), recorded = recordedCases(ctx, suite.name), edits = hasBar ? await readEdits(stack, first) : NO_EDITS, ranFirst = meter.cases, said = [], all = (part) => said.flatMap((each) => each[part] ?? []);
	try {
		let passes = await (rule ? compareWithBase(ctx, suite, rule, first, {
			runs,
			edits,
			recorded
		}) : firstAnswered(first, runs));
		said.push(passes);
		let { cases } = passes, isRed = () => all("faults").length > 0, isMock = ctx.leg.modelId === "mock" && appKindOf(ctx.fixture).modelKey !== void 0, mayRun = budget.rise !== void 0 || rule !== void 0 && !isMock;
		if (isRed() || said.push(await judgeUsage(runs, {
			rise: budget.rise,
			recorded,
			mayRun
		})), isRed()) said.push({ faults: belowMinimum(scores, cases) });
		else if (hasBar) {
			cases = await withBaseScores(runs, cases, grading, recorded);
			let partial = evidence.partial || ctx.leg.shard !== void 0;
			said.push(judgeScores(cases, grading, {
				recorded,
				partial,
				isTouched: (each) => edits.of(each) !== void 0
			}));
		}
		isRed() || said.push(await judgeUnedited(reruns, edits, cases, grading));
		let reason = all("faults").join("; "), graded = {
			...judged,
			cases,
			highlights: all("highlights")
		};
		return reason ? {
			...graded,
			outcome: "failed",
			reason
		} : isGreen(outcome) ? graded : {
			...graded,
			outcome: "passed",
			reason
		};
	} finally {
		let notes = [...all("notes"), ...notesOnRuns(grading, meter, runs, reruns, meter.cases - ranFirst)];
		for (let words of notes) ctx.note({ text: `${suite.name}: ${words}` });
	}
}
function graded(run, own, tries = withRetries) {
	return async (stack, suite, options) => {
		let { plan, fixture } = stack.ctx, { grading, loosened } = stricter(own, parseGrading(plan.baseline?.limits?.[`${fixture.name}/${suite.name}`])), meter = new Meter(grading, suite.kind === "command" && grading.compare !== void 0), judged = await tries((on, config, given) => meter.watch(on, "head", (signal) => run(on, config, {
			...given,
			signal
		})), () => !meter.overspent)(stack, suite, options);
		if (!meter.overspent) {
			let first = judged;
			judged = await grade(stack, suite, grading, meter, first).catch((error) => ({
				...first,
				...judgeHalt(error),
				cases: first.cases
			}));
		}
		return meter.overspent && judged.outcome !== "broken" && (judged = {
			...judged,
			outcome: "failed",
			reason: meter.overspent
		}), function(judged, loosened) {
			let highlights = [...judged.highlights ?? []];
			return loosened.length && highlights.push(`This change ${loosened.join(", and ")}. The base branch's limits still hold for it. Loosen a limit in a change that does nothing else.`), {
				...judged,
				highlights: highlights.length ? highlights : void 0
			};
		}(judged, loosened);
	};
}
// src/kinds/strategies/split/data.ts
function before({ ctx, runs }, suite) {
	let ran = ctx.fixture.suites.filter((each) => each.name === suite.name || runs.some((run) => run.suite === each.name)), upTo = ran.slice(0, ran.findIndex(({ name }) => name === suite.name) + 1);
	return upTo.slice(Math.max(0, upTo.findLastIndex(({ fresh }) => fresh)), -1);
}
async function restoreData(stack, suite) {
	if (!stack.ownsData) return stack;
	let forks = stack.hasChangedFiles() && !await stack.whyNotFork() ? await forkCopies(stack, 2, "fresh") : [], fresh = typeof forks == "object" && forks[0] || stack;
	fresh === stack && await stack.reset(), fresh.supervised = stack.supervised;
	for (let earlier of before(stack, suite)) await fresh.test(earlier, { label: `${earlier.name}.before-${suite.name}` });
	return fresh;
}
function afterSplit(run) {
	return async (stack, suite, options) => {
		let split = before(stack, suite).find(({ name, copies }) => copies !== 1 && stack.runs.filter((each) => each.suite === name).length > 1);
		if (!split) return run(stack, suite, options);
		let usedData = !stack.url, stop = stack.events.listen(({ kind, activity }) => {
			usedData ||= activity === "suite" && kind === "statement";
		}), first = await run(stack, suite, options).finally(stop);
		if (isGreen(first.outcome) || !usedData && stack.runs.at(-1)?.requests === 0) return first;
		let again = await run(await restoreData(stack, suite), suite, options);
		return isGreen(again.outcome) ? (stack.ctx.note({ text: `${suite.name} failed until ${split.name} had run unsplit, so it may need the data that ${split.name} leaves. Have it make its own data, and give it "fresh": true.` }), {
			...again,
			outcome: "flaky",
			reason: `it passed only after ${split.name} had run unsplit`
		}) : again;
	};
}
// src/kinds/strategies/split/merge.ts
const ran = ({ status, setup }) => status !== "skipped" && !setup;
function reportOf({ evidence }) {
	return evidence && "cases" in evidence.report ? evidence.report : void 0;
}
function merged(parts, script) {
	let halted = parts.find((part) => !reportOf(part));
	if (halted) return halted;
	let failed = parts.filter(({ evidence }) => evidence?.failure), telling = failed.find(({ evidence }) => evidence?.failure?.timedOut) ?? failed[0] ?? parts[0], hasFailed = ({ cases }) => cases.some(({ status }) => status === "failed"), unexplained = parts.some(hasFailed) ? failed.filter((part) => !hasFailed(part)).map(({ reason }) => reason) : [], report = {
		cases: function(parts, script) {
			let partOf = new Map(parts.flatMap((cases, part) => cases.map((each) => [each, part]))), worst = casesById(parts.flat());
			return parts.flatMap((cases, part) => cases.filter((each) => ran(each) && each.name !== script || partOf.get(worst.get(caseId(each)) ?? each) === part));
		}(parts.map(({ cases }) => cases), script),
		problems: [...new Set(parts.flatMap((part) => reportOf(part)?.problems ?? []).concat(unexplained))]
	}, evidence = {
		...telling?.evidence,
		report
	}, whole = judgeSuite(evidence), { outcome, reason } = whole.outcome === "passed" && parts.find((part) => part.outcome === "flaky") || whole, tries = Math.max(...parts.map((part) => part.tries ?? 1));
	return {
		...whole,
		outcome,
		reason,
		tries,
		errors: parts.flatMap(({ errors = [] }) => errors)
	};
}
function strayed(listing, files, { cases }) {
	let fileOf = fileFinder(listing.files), own = new Set(files), foreign = cases.filter(ran).map(fileOf).find((file) => file && !own.has(file));
	if (foreign) return `${foreign.path} ran in a part that was not given it`;
	let reported = new Set(cases.filter(({ setup }) => !setup).map(fileOf)), absent = reported.has(void 0) ? void 0 : files.find((file) => !reported.has(file));
	return absent && `${absent.path} is not in the report of its part`;
}
function isRepeated([first, ...others], script) {
	let ids = ({ cases }) => cases.filter((each) => ran(each) && each.name !== script).map(caseId).sort().join();
	return first !== void 0 && ids(first) !== "" && others.length > 0 && others.every((part) => ids(part) === ids(first));
}
function overlaid(split, unsplit, fileOf) {
	let report = reportOf(unsplit);
	if (!report || !unsplit.evidence) return unsplit;
	let cases = [...report.cases.filter((each) => fileOf(each) !== "other" || each.status === "failed"), ...split.cases.filter((each) => fileOf(each) === "own")];
	return {
		...unsplit,
		...judgeSuite({
			...unsplit.evidence,
			report: {
				...report,
				cases
			}
		})
	};
}
// src/kinds/strategies/split/split.ts
const WHOLE = {
	index: 1,
	count: 1
}, ORDER_MEND = "Have each file make the data that it needs, and use no fixed port or path", unsplit = withRetries(plain), stampOf = ({ files }) => digestOf(files.map(({ path, bytes }) => [path, bytes]).sort(), 16);
var Split = class {
	#stack;
	#suite;
	#options;
	#times;
	#listing;
	#own = [];
	#fault;
	#measured = {};
	constructor(stack, suite, options) {
		this.#stack = stack, this.#suite = suite, this.#options = options, this.#times = recordedTimes(stack, suite);
	}
	#note(why) {
		this.#stack.ctx.note({ text: `${this.#suite.name} ran unsplit: ${why}.` });
	}
	#optionsFor(files) {
		let listing = this.#listing;
		if (!listing) return this.#options;
		let wanted = new Set(files);
		return {
			...this.#options,
			shard: WHOLE,
			select: { files: selectFiles(listing, (file) => wanted.has(file)) }
		};
	}
	async #list() {
		let { shards, copies } = this.#suite, listing = await this.#stack.files(this.#suite);
		if (typeof listing == "string" || listing?.whyNotSplit) return typeof listing == "string" ? listing : listing?.whyNotSplit;
		if (!listing) return shards > 1 && copies !== 1 ? "its command picks its own shard. Raise \"shards\" in place of \"copies\"" : void 0;
		if (listing.files.length < shards) return "it has fewer files than shards. Lower \"shards\"";
		if (copies === "auto" && this.#times?.unsplit === stampOf(listing)) return `these files failed when they were last split. ${ORDER_MEND}`;
		this.#listing = listing, this.#own = partition(listing.files, shards, this.#times)[shards > 1 ? (this.#stack.ctx.leg.shardIndex ?? 1) - 1 : 0] ?? [];
	}
	async #try(first, forks, label) {
		let [stacks, listing, { name }] = [
			[first, ...forks],
			this.#listing,
			this.#suite
		], files = listing ? partition(this.#own, stacks.length, this.#times) : [], ownParts = forks.length ? stacks.map((_, i) => ({ shard: {
			index: i + 1,
			count: stacks.length
		} })) : [{}], parts = (listing ? files.map((part) => this.#optionsFor(part)) : ownParts).map((part) => ({
			...this.#options,
			...part,
			label
		})), busy = busySeconds(), runs = await runParts(stacks.slice(0, parts.length), this.#suite, parts);
		if (!label) {
			let copies = runs.length > 1 ? runs.map(({ span }) => span) : void 0;
			this.#measured = {
				copies,
				cpu: Number((busySeconds() - busy).toFixed(2))
			};
		}
		await closeAll(forks);
		let strays = runs.map((run, i) => listing && (isGreen(run.outcome) || run.outcome === "empty") && strayed(listing, files[i] ?? [], run));
		this.#fault = strays.find(Boolean) || void 0, !listing && isRepeated(runs, name) && (this.#note("every copy ran the same tests. Have the command pick its part by $WORLDGATE_SHARD/$WORLDGATE_SHARDS"), runs.length = 1, this.#measured = {});
		let whole = merged(runs.map(({ span: _, ...run }) => run), name);
		return withTraffic(this.#stack, this.#suite, whole);
	}
	async #unsplitAfter(first) {
		let [suite, listing] = [this.#suite, this.#listing], label = `${suite.name}.unsplit`, stack = await restoreData(this.#stack, suite);
		if (!listing) return unsplit(stack, suite, {
			...this.#options,
			label
		});
		let fileOf = fileFinder(listing.files), failed = new Set(first.cases.filter(({ status }) => status === "failed").map(fileOf)), reported = new Set(first.cases.filter(({ status }) => status !== "skipped").map(fileOf)), own = new Set(this.#own), last = listing.files.findLastIndex((file) => failed.has(file) || own.has(file) && !reported.has(file)), isKnown = failed.size > 0 && first.cases.every((each) => fileOf(each) || each.setup && each.status !== "failed"), isPlaced = listing.ordered && isKnown && !this.#fault && first.evidence && retryable(first.evidence), files = isPlaced ? listing.files.slice(0, last + 1) : listing.files, again = await unsplit(stack, suite, {
			...this.#optionsFor(files),
			label
		});
		if (!isPlaced) return again;
		let rerun = new Set([...files, void 0]);
		return overlaid(first, again, (each) => {
			let file = fileOf(each);
			return file && !own.has(file) ? "other" : rerun.has(file) ? "rerun" : "own";
		});
	}
	async #explain(first, whole, count) {
		let [stack, suite] = [this.#stack, this.#suite], fresh = await restoreData(stack, suite), forks = await forkCopies(stack, count), second = typeof forks == "string" ? first : await this.#try(fresh, forks, `${suite.name}.again`);
		if (this.#isSettled(second)) return stack.ctx.note({ text: `${suite.name} failed once, and then passed both unsplit and split. If it fails only with "copies", lower that.` }), {
			...first,
			...this.#measured
		};
		let failed = first.cases.find(({ status }) => status === "failed"), what = failed ? `"${failed.name}" fails` : firstLine(first.reason);
		return this.#note(`its files depend on their order, or share something. When it is split, ${what}. ${ORDER_MEND}`), {
			...whole,
			unsplit: this.#listing && stampOf(this.#listing)
		};
	}
	#isSettled({ outcome }) {
		return !this.#fault && isGreen(outcome) && (outcome !== "flaky" || this.#stack.ctx.plan.flags.flaky === "pass");
	}
	async #prepare() {
		let [stack, suite] = [this.#stack, this.#suite], wanted = await copiesWanted(stack, suite), remembered = wanted > 1 && this.#times?.unsplit ? await this.#list() : void 0;
		if (remembered && this.#note(remembered), remembered) return [];
		let whyNotFork = wanted > 1 ? await whyNotCopy(stack, suite) : void 0, [forks, whyNotSplit] = await Promise.all([whyNotFork ?? forkCopies(stack, wanted), wanted > 1 && !whyNotFork || suite.shards > 1 ? this.#list() : void 0]), why = whyNotSplit ?? (wanted > 1 ? this.#listing?.whyNotCopy : void 0) ?? (typeof forks == "string" ? forks : void 0), started = typeof forks == "string" ? [] : forks, needed = why ? 0 : this.#listing ? this.#own.length - 1 : started.length;
		return why && await closeAll(started), why && this.#note(why), started.slice(0, needed);
	}
	async run() {
		let [stack, suite] = [this.#stack, this.#suite], forks = await this.#prepare(), isSplit = forks.length > 0 || suite.shards > 1 && this.#listing !== void 0;
		isSplit || (this.#listing = void 0);
		let first = await this.#try(stack, forks);
		if (!isSplit) return {
			...first,
			...this.#measured,
			unsplit: this.#times?.unsplit
		};
		if (this.#isSettled(first)) return {
			...first,
			...this.#measured
		};
		let fault = this.#fault;
		stack.ctx.log(`${suite.name}: ${fault ?? firstLine(first.reason)}, so it runs unsplit`);
		let whole = await this.#unsplitAfter(first);
		return fault && this.#note(fault), fault || !isGreen(whole.outcome) || first.outcome === "empty" ? whole : this.#explain(first, whole, forks.length + 1);
	}
};
const split = (stack, suite, options = {}) => new Split(stack, suite, options).run();
// src/kinds/strategies/strategies.ts
function forks({ kind, copies }) {
	return copies !== 1 || (suiteKinds[kind].forks ?? !1);
}
async function strategyFor(plan, leg, suite, own) {
	let { gradingOf } = suiteKinds[suite.kind], grading = gradingOf?.(suite.options), judged = (once, tries = withRetries) => gradingOf ? graded(once, grading ?? NO_LIMITS, tries) : tries(once);
	if (own) return judged(own);
	if (leg.stage === "redeploy") return judged((await import("./kinds-strategies-redeploy-redeploy2.js")).withRedeploys(plain));
	if (plan.flags.cases) return function(run, names) {
		return async (stack, suite, options) => {
			let listing = await stack.files(suite), select = named(names, typeof listing == "object" ? listing : void 0);
			return run(stack, suite, {
				...options,
				select,
				only: select.cases && names,
				shard: {
					index: 1,
					count: 1
				}
			});
		};
	}(judged(plain), plan.flags.cases);
	let whole = suite.copies !== 1 || suite.shards > 1 ? judged(split, (once) => once) : judged(plain);
	return grading ? whole : afterSplit(withAloneMarks(whole));
}
// src/run/cache/key.ts
const volatile = /^(GITHUB_|RUNNER_|WORLDGATE_|npm_(?!config_)|npm_config_(user_agent|local_prefix)|SSH_|TMUX|TERM|XDG_SESSION|SYSTEMD_|VSCODE_|(ImageVersion|INVOCATION_ID|JOURNAL_STREAM|PWD|OLDPWD|INIT_CWD|SHLVL|_|COLUMNS|LINES|HOSTNAME|WINDOWID)$)/, toolchain = "node bun deno python3 uv ruby php go cargo rustc java dotnet cc".split(" ");
function buildKey({ runner, world, leg, redactor }, { top, dir, ref, fixture }, { build, output }, { all, own, perRunValues }, sources) {
	let changing = [...perRunValues, ...ref === void 0 ? [] : [top]].sort((a, b) => b.length - a.length), steady = (text) => changing.reduce((rest, each) => rest.replaceAll(each, "\0"), text), variables = Object.entries(all).filter(([name]) => name in own ? !name.startsWith("WORLDGATE_SHARD") : !volatile.test(name)).sort(([a], [b]) => a < b ? -1 : 1).map(([name, value]) => [`the variable ${name}`, steady(value)]), isSecret = ([, value]) => redactor.text(value) !== value, tools = toolchain.map((name) => {
		let path = findProgram(name, pathOf(all));
		return [`the program ${name}`, path && [realpathSync(path), statSync(path).size]];
	}), inputs = [
		...sources,
		...variables.filter((each) => !isSecret(each)),
		...tools,
		["a command", [
			build,
			output,
			runner.project.prepare,
			world.prepare,
			fixture.install
		]],
		["the world or the model", [
			world.name,
			world.package,
			leg.modelId
		]],
		["the directory", ref === void 0 ? dir : relative(top, dir)],
		["the platform", [process.platform, process.arch]]
	];
	return {
		digest: digestOf([
			3,
			inputs,
			variables.filter(isSecret)
		]),
		inputs: Object.fromEntries(inputs.map(([name, value]) => [redactor.text(name), digestOf([value], 8)]))
	};
}
// src/run/cache/builds.ts
const MAX_FILE = 268435456, entry = object({
	path: string().refine((path) => !path.startsWith("/") && !path.split("/").includes("..")),
	mode: int(),
	sha: string().optional(),
	link: string().optional(),
	found: literal(!0).optional()
}), manifestFile = object({
	key: string(),
	inputs: record(string(), string()).default({}),
	seal: string(),
	entries: array(entry)
}), shaOf = (bytes) => createHash("sha256").update(bytes).digest("hex"), identityOf = ({ path, sha, link }) => JSON.stringify([
	path,
	sha,
	link
]), sealOf = (entries) => digestOf(entries.map((each) => [
	identityOf(each),
	each.mode,
	each.found
]));
function* walk(path) {
	if (yield path, lstatSync(path).isDirectory()) for (let name of readdirSync(path)) yield* walk(join(path, name));
}
function pathsIn({ dir, output }) {
	return output.map((path) => join(dir, path)).flatMap((path) => existsSync(path) ? [...walk(path)] : []);
}
function stampsOf(place) {
	let stamp = ({ ino, ctimeNs }) => `${ino} ${ctimeNs}`;
	return new Map(pathsIn(place).map((path) => [path, stamp(lstatSync(path, { bigint: !0 }))]));
}
function snapshot(place, staging, before) {
	let absent = place.output.find((path) => !existsSync(join(place.dir, path)));
	if (absent) return `it did not write ${absent}. Correct app.output`;
	let entries = new Map();
	for (let [full, stamp] of stampsOf(place)) {
		let stats = lstatSync(full), each = {
			path: relative(place.dir, full),
			mode: stats.mode & 511
		};
		if (/(^|\/)\.env/i.test(each.path)) return `${each.path} may hold secrets`;
		if (stats.size > MAX_FILE) return `${each.path} is larger than 256 MiB`;
		stats.isSymbolicLink() && (each.link = readlinkSync(full)), stats.isFile() && before.get(full) === stamp && Object.assign(each, {
			sha: shaOf(readFileSync(full)),
			found: !0
		});
		let file = stats.isFile() && !each.found ? join(staging, `${entries.size}`) : void 0;
		file && copyFileSync(full, file, constants.COPYFILE_FICLONE), entries.set(each, file);
	}
	return entries;
}
async function storeBuild(slot, { digest, inputs }, place, { scratch, unfit, before }) {
	let clear = () => rmSync(slot, {
		recursive: !0,
		force: !0
	}), refuse = (why) => (clear(), why), staging = mkdtempSync(join(scratch, "output-"));
	try {
		let staged = snapshot(place, staging, before);
		if (typeof staged == "string") return refuse(staged);
		clear(), mkdirSync(slot, { recursive: !0 });
		for (let [each, file] of staged) {
			if (!file) continue;
			let bytes = await readFile(file), held = await unfit(bytes);
			if (held) return refuse(`${each.path} holds ${held}`);
			each.sha = shaOf(bytes), writeFileSync(join(slot, each.sha), bytes);
		}
		let entries = [...staged.keys()], manifest = {
			key: digest,
			inputs,
			seal: sealOf(entries),
			entries
		};
		writeWhole(join(slot, "manifest.json"), JSON.stringify(manifest));
		return;
	} finally {
		rmSync(staging, {
			recursive: !0,
			force: !0
		});
	}
}
function readManifest(slot) {
	return attempt(() => manifestFile.parse(JSON.parse(readFileSync(join(slot, "manifest.json"), "utf8"))));
}
function identitiesIn(place) {
	let identities = new Map();
	for (let full of pathsIn(place)) {
		let [stats, path] = [lstatSync(full), relative(place.dir, full)];
		if (stats.isDirectory()) continue;
		let sha = stats.isFile() && stats.size <= MAX_FILE ? shaOf(readFileSync(full)) : void 0;
		identities.set(path, identityOf({
			path,
			sha,
			link: stats.isSymbolicLink() ? readlinkSync(full) : void 0
		}));
	}
	return identities;
}
function restoreBuild(slot, key, place) {
	let manifest = readManifest(slot);
	if (!manifest) return "the cache has no earlier build";
	if (manifest.key !== key.digest) return function(stored, wanted) {
		let changed = [...new Set([...Object.keys(wanted.inputs), ...Object.keys(stored)])].filter((name) => stored[name] !== wanted.inputs[name]);
		return `${few(changed) || "a secret"} changed since the cached build`;
	}(manifest.inputs, key);
	let { entries, seal } = manifest;
	if (seal !== sealOf(entries) || !entries.every(({ sha, found }) => !sha || found || attempt(() => shaOf(readFileSync(join(slot, sha)))) === sha)) return "the cached build is damaged";
	let present = identitiesIn(place), wanted = new Set(entries.map(identityOf)), stored = readdirSync(dirname(slot)).flatMap((name) => readManifest(join(dirname(slot), name))?.entries ?? []), built = new Set(stored.filter(({ found }) => !found).map(identityOf)), others = [...present].filter(([, identity]) => !wanted.has(identity)), missing = entries.filter((each) => present.get(each.path) !== identityOf(each)), changed = others.find(([, identity]) => !built.has(identity))?.[0] ?? missing.find(({ found }) => found)?.path;
	if (changed) return `${changed} changed since the cached build`;
	for (let [path] of others) rmSync(join(place.dir, path));
	for (let { path, mode, sha, link } of missing) {
		let full = join(place.dir, path);
		mkdirSync(sha || link ? dirname(full) : full, { recursive: !0 }), link ? symlinkSync(link, full) : sha && writeFileSync(full, readFileSync(join(slot, sha)), { mode });
	}
}
// src/run/cache/files.ts
const NOT_READ = [
	"**/{node_modules,.git,.worldgate,.venv,venv,.idea,.vscode,.terraform}/**",
	...[...TOOL_CACHES, ...layouts.map(({ state }) => state)].map((name) => `**/${name}/**`),
	"**/{*.log,*.tsbuildinfo,.DS_Store,.eslintcache,.coverage,junit*.xml}",
	"**/cypress/{screenshots,videos,downloads}/**"
], isNotRead = matcher(NOT_READ);
function filesAt(path) {
	let stats = lstatSync(path, { throwIfNoEntry: !1 });
	if (!stats?.isDirectory()) return stats ? [path] : [];
	let below = (prefix) => readdirSync(join(path, prefix), { withFileTypes: !0 }).flatMap((entry) => {
		let name = prefix + entry.name;
		return isNotRead(name) ? [] : entry.isDirectory() ? below(`${name}/`) : entry.isFile() || entry.isSymbolicLink() ? join(path, name) : [];
	});
	return below("").sort();
}
async function hashFile(path, skip = () => !1, followed = []) {
	let stats = lstatSync(path, { throwIfNoEntry: !1 });
	if (!stats) return "absent";
	if (stats.isSymbolicLink()) {
		let target = existsSync(path) ? realpathSync(path) : void 0, follows = target && !holds(target, path) && !followed.includes(target), digests = [];
		for (let file of follows ? filesAt(target).filter((each) => !skip(each)) : []) digests.push(relative(target ?? "", file), await hashFile(file, skip, [...followed, target ?? ""]));
		return `link ${readlinkSync(path)} ${digestOf(digests)}`;
	}
	if (!stats.isFile()) throw Error(`${path} is not a file`);
	return stats.size > 33554432 ? `${stats.size} ${stats.mtimeMs}` : `${stats.mode & 73} ${createHash("sha256").update(await readFile(path)).digest("hex")}`;
}
function generatedPackage(dirs, time) {
	let places = ["node_modules/.*", "node_modules/.{pnpm,bun}/*/node_modules/.*"], notCode = /\/\.(bin|pnpm|bun|cache|tmp|vite[^/]*|nitro|astro)\/?$/;
	return [...new Set(dirs)].flatMap((cwd) => globSync(places, {
		cwd,
		dot: !0,
		onlyDirectories: !0,
		absolute: !0,
		expandDirectories: !1
	})).filter((dir) => !notCode.test(dir)).find((dir) => filesAt(dir).some((file) => /\.[cm]?js$/.test(file) && lstatSync(file).mtimeMs >= time));
}
// src/run/cache/sources.ts
const installRecordNames = [
	".package-lock.json",
	".pnpm/lock.yaml",
	".yarn-integrity",
	".yarn-state.yml"
];
async function listedByGit(top, root) {
	let [staged, changed] = await Promise.all([gitList([
		"ls-files",
		"--stage",
		"-v",
		"-z"
	], { cwd: top }), unstaged(top)]), fromRoot = (path) => top === root ? path : relative(root, join(top, path)), files = new Map();
	for (let line of staged) {
		let tab = line.indexOf("	"), trusted = line.startsWith("H ") && !line.startsWith("H 120000");
		files.set(fromRoot(line.slice(tab + 1)), trusted ? line.slice(2, tab) : void 0);
	}
	for (let path of changed) files.set(fromRoot(path), void 0);
	return files;
}
function requireSeen(files, root, paths) {
	let known = [...files.keys()], seen = (path) => files.has(path) || known.some((each) => each.startsWith(`${path}/`)), unseen = paths.find((path) => path !== "." && existsSync(join(root, path)) && !seen(path));
	if (unseen) throw Error(`git does not see ${unseen}`);
}
async function installRecords({ dir, top }) {
	let manager = await managerOf(dir, top);
	if (!manager) return [];
	let installed = [...new Set([manager.workspace.root, dir])].flatMap((each) => {
		let cwd = join(each, "node_modules"), records = installRecordNames.map((name) => join(cwd, name)).filter((path) => existsSync(path));
		return records.length ? records : globSync(["*/package.json", "@*/*/package.json"], {
			cwd,
			absolute: !0
		});
	});
	return manager.lockfile ? [manager.lockfile, ...installed] : installed;
}
const matching = (globs, dir) => findFiles(globs, dir, ["**/node_modules/**"]).map((file) => resolve(dir, file));
async function listCheckout(leg) {
	let { runner, checkout, fixture } = leg, { project, top } = runner, files = await listedByGit(top, project.root), dependencies = await leg.localDependencies(), hidden = await runner.shared("hidden sources", () => hiddenSources(project, top, dependencies)), affects = await runner.shared("what a path affects", async () => reach$1(project, dependencies, hidden)), locals = dependencies.get(fixture.name) ?? [];
	requireSeen(files, project.root, [
		fixture.dir,
		fixture.file,
		...locals
	]);
	let wanted = new Map([...files].filter(([path]) => {
		let names = affects(path);
		return names === "all" || names.includes(fixture.name);
	})), filesIn = (paths = []) => paths.flatMap((path) => filesAt(join(project.root, path))), outputs = new Set(matching(fixture.suites.flatMap(({ artifacts }) => artifacts), checkout.dir)), unlisted = [
		...globSync(".env*", {
			cwd: checkout.dir,
			dot: !0,
			absolute: !0
		}),
		...globSync(".env*", {
			cwd: project.root,
			dot: !0,
			absolute: !0
		}),
		...matching(layouts.flatMap(({ sources }) => sources.map((folder) => `${folder}/**`)), checkout.dir),
		...matching(fixture.inputs, project.root),
		...filesAt(checkout.dir).filter((path) => !outputs.has(path)),
		...filesIn(locals),
		...filesIn(hidden.referred.get(fixture.name)).filter((path) => !isNotRead(relative(project.root, path))),
		...await installRecords(checkout)
	];
	for (let path of unlisted.map((each) => relative(project.root, each))) wanted.set(path, files.get(path));
	return wanted;
}
async function listCopy(copy) {
	let paths = [...filesAt(copy.top), ...await installRecords(copy)];
	return new Map(paths.map((path) => [relative(copy.root, path), void 0]));
}
async function readSources(leg, version, output) {
	let listing = await (version.ref === void 0 ? listCheckout(leg) : listCopy(version)), outputs = [...output.map((path) => join(version.dir, path)), leg.runner.workspace.out], isTest = matcher(version.fixture.tests), skip = (path) => outputs.some((each) => holds(each, path)), sources = new Map();
	for (let [path, digest] of [...listing].sort(([a], [b]) => a < b ? -1 : 1)) {
		let full = join(version.root, path);
		!skip(full) && !isTest(path) && sources.set(path, digest ?? await hashFile(full, skip));
	}
	return sources;
}
// src/run/build.ts
async function isDisposable({ dir, ref }, output) {
	return !output.length || output.some((path) => /^(\.\.(\/|$)|$)/.test(relative(dir, resolve(dir, path)))) ? !1 : ref === void 0 ? await askGit([
		"ls-files",
		"--",
		...output
	], { cwd: dir }) === "" : !output.some((path) => existsSync(join(dir, path)));
}
function valuesOfThisRun({ runner }, ctx, given, env) {
	let seen = Object.values({
		...ctx.env,
		...given
	}), { GITHUB_RUN_ID, GITHUB_REF, GITHUB_HEAD_REF } = ctx.host, ofThisRun = [
		runner.plan.commit?.slice(0, 7),
		GITHUB_RUN_ID,
		GITHUB_REF,
		GITHUB_HEAD_REF
	];
	return [...env.perRunValues.filter((value) => seen.some((each) => each?.includes(value))), ...ofThisRun.filter((value) => (value?.length ?? 0) > 6)];
}
function holdsValue(bytes, value) {
	return bytes.includes(value) ? !/^\d{5}$/.test(value) || new RegExp(String.raw`${value}(?<!(?:[\da-f.]|\d,\s*)${value})(?!\d)`).test(bytes.toString("latin1")) : !1;
}
function sideEffect(version, before, after, began) {
	let [changed] = [...before].find(([path, digest]) => after.get(path) !== digest) ?? [];
	if (changed) return `${changed} changed while it ran. If the build writes that file, commit it as written, or list it in .gitignore`;
	let generated = [...after.keys()].find((path) => !before.has(path) && !/(^|\/)\.\w[^/]*\/|\.d\.ts$/.test(path)) ?? generatedPackage(upward(version.dir, version.top), began);
	if (generated) return `it also wrote ${relative(version.root, resolve(version.root, generated))}. Add that to app.output, or generate it in the registry's "prepare"`;
}
const storing = new Map();
async function build(legContext, ctx, version, variables, cacheable) {
	let { runner, leg, redactor } = legContext, { build: run, hermetic } = version.commands;
	if (!run) return;
	let env = {
		...variables,
		perRunValues: [...variables.perRunValues, ...function(env) {
			return Object.entries(env).flatMap(([name, value]) => /(^|_)(PG)?PORT(_|$)/i.test(name) && /^\d{5}$/.test(value) ? [value] : value.match(/(?<=(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]):|\bport=)\d{5}\b/gi) ?? []);
		}(variables.all)]
	}, output = version.commands.output.map((path) => path.replace(/\/\*\*(\/\*)?$/, "")), isOld = version.ref !== void 0, place = {
		dir: version.dir,
		output
	}, skip = (error) => void ctx.log(`the build cache was left out: ${messageOf(error)}`), sources = cacheable && !ctx.host.WORLDGATE_NO_CACHE && await isDisposable(version, output) ? await readSources(legContext, version, output).catch(skip) : void 0, key = sources && buildKey(legContext, version, {
		build: run,
		output
	}, env, sources), slotName = digestOf([
		leg.world,
		leg.fixture,
		leg.model,
		...isOld ? ["old"] : []
	], 16), slot = join(runner.workspace.out, "cache", "builds", slotName), remoteKey = `worldgate-build-${key?.digest}`;
	if (await storing.get(slot), key && !runner.plan.flags.release && !isDefaultBranch(ctx.host)) {
		let restore = () => attempt(() => restoreBuild(slot, key, place) ?? "") ?? "the restore failed", local = restore(), miss = local && await runner.cache?.restore([slot], remoteKey) ? restore() : local;
		if (!miss) {
			ctx.log("build restored from the cache"), legContext.hooks.usedCachedBuild();
			return;
		}
		ctx.log(`build, as ${miss}`);
	} else ctx.log("build");
	let given = {
		...await compileCache(ctx),
		...hermetic && {
			PORT: void 0,
			WORLDGATE_URL: void 0
		}
	}, before = (key && attempt(() => stampsOf(place))) ?? new Map(), began = Date.now() - 10;
	if (await ctx.execOrThrow("the build", {
		run,
		label: "build",
		env: given,
		timeout: version.fixture.app.buildTimeout
	}), !sources || !key) return;
	let values = valuesOfThisRun(legContext, ctx, given, env), { packsSecret } = await import("./run-archives.js"), unfit = async (bytes) => {
		if (redactor.finds(bytes) || await packsSecret(bytes, redactor)) return "a secret";
		if (isOld && bytes.includes(basename(dirname(version.top)))) return "the name of a temporary directory";
		let value = values.find((each) => holdsValue(bytes, each));
		return value && `${value}, which is only true of this run`;
	}, after = await readSources(legContext, version, output).catch(skip);
	if (!after) return;
	let stored = (async () => {
		let refusal = sideEffect(version, sources, after, began) ?? await storeBuild(slot, key, place, {
			scratch: ctx.scratch,
			unfit,
			before
		});
		refusal ? ctx.log(`build not cached: ${refusal}`) : runner.cache && runner.background.push(runner.cache.save([slot], remoteKey));
	})().catch(skip);
	storing.set(slot, stored), ctx.defer(() => stored);
}
// src/run/versions/mirror.ts
const PACKAGES = [
	"node_modules",
	".venv",
	"venv",
	"vendor"
], NO_SYNC = {
	UV_NO_SYNC: "1",
	pnpm_config_verify_deps_before_run: "false"
};
function isLarge(dir) {
	let folders = [dir], entries = 0;
	for (let folder of folders) {
		let found = attempt(() => readdirSync(folder, { withFileTypes: !0 })) ?? [];
		if ((entries += found.length) > 1500) return !0;
		for (let entry of found) entry.isDirectory() && folders.push(join(folder, entry.name));
	}
	return !1;
}
function writtenSince({ dir }, time, stamp) {
	let folders = [
		...PACKAGES,
		...TOOL_CACHES,
		".git",
		".worldgate",
		".auth",
		"screenshots",
		"videos"
	];
	return findFiles(["**"], dir, [
		`**/{${folders.join(",")}}/**`,
		"**/*.{log,xml,tsbuildinfo}",
		"**/.worldgate-*"
	]).map((file) => join(dir, file)).filter((path) => (statSync(path, { throwIfNoEntry: !1 })?.[stamp] ?? 0) > time);
}
async function mirror(checkout, { scratch, signal }, without = []) {
	let { top, dir, root, fixture } = checkout, to = join(scratch, "files", basename(top)), moved = (path) => join(to, relative(top, path)), ignored = (await gitList([
		"ls-files",
		"-z",
		"--others",
		"--ignored",
		"--exclude-standard",
		"--directory"
	], { cwd: top }).catch(() => [])).map((path) => join(top, path.replace(/\/$/, ""))), above = upward(dir, top), beside = above.slice(1).flatMap((each) => readdirSync(each).map((name) => join(each, name))), large = [...ignored, ...beside].filter((path) => !holds(path, dir) && (PACKAGES.includes(basename(path)) || isLarge(path))), always = [join(top, ".git"), ...above.map((each) => join(each, "node_modules"))], linked = new Set([...large, ...always].filter((path) => existsSync(path) && basename(path) !== ".worldgate"));
	await copyTree(top, {
		from: top,
		to,
		skip: new Set([...linked, ...without]),
		share: !1,
		signal
	});
	for (let path of linked) existsSync(moved(dirname(path))) && !existsSync(moved(path)) && symlinkSync(path, moved(path));
	return {
		top: to,
		root: moved(root),
		dir: moved(dir),
		fixture: {
			...fixture,
			env: {
				...NO_SYNC,
				...fixture.env
			}
		}
	};
}
// src/host/git/borrow.ts
var import_picomatch = __toESM(require_picomatch(), 1);
async function borrowRepository(dir, original, commit) {
	let from = { cwd: original }, [format = "", common = ""] = (await git([
		"rev-parse",
		"--show-object-format",
		"--git-common-dir"
	], from)).split("\n"), [theirs, ours] = [resolve(original, common), join(dir, ".git")];
	mkdirSync(dir, { recursive: !0 }), await git([
		"init",
		"--quiet",
		"--template=",
		`--object-format=${format}`
	], {
		cwd: dir,
		env: { GIT_DIR: ours }
	}), mkdirSync(join(ours, "objects/info"), { recursive: !0 }), writeFileSync(join(ours, "objects/info/alternates"), `${join(theirs, "objects")}
`), writeFileSync(join(ours, "HEAD"), `${commit}
`);
	let tags = await askGit(["show-ref", "--tags"], from);
	tags && writeFileSync(join(ours, "packed-refs"), `${tags}
`), existsSync(join(theirs, "shallow")) && cpSync(join(theirs, "shallow"), join(ours, "shallow")), await git([
		"-c",
		"core.sparseCheckout=false",
		"-c",
		"core.splitIndex=false",
		"read-tree",
		commit
	], {
		...from,
		env: { GIT_INDEX_FILE: join(ours, "index") }
	});
}
async function checkOutBorrowed(dir, original) {
	let env = {
		GIT_INDEX_FILE: join(dir, ".git/index"),
		GIT_LFS_SKIP_SMUDGE: "1"
	};
	await git([
		"checkout-index",
		"--all",
		`--prefix=${dir}/`
	], {
		cwd: original,
		env
	});
}
// src/run/versions/dependencies.ts
function declare(dir, dependencies) {
	let path = join(dir, "package.json"), manifest = JSON.parse(decodeText(readFileSync(path)));
	for (let [name, range] of Object.entries(dependencies)) {
		let list = manifest.devDependencies?.[name] ? "devDependencies" : "dependencies";
		manifest[list] = {
			...manifest[list],
			[name]: range
		};
	}
	writeFileSync(path, `${JSON.stringify(manifest, null, 2)}
`);
}
function commandFor({ name, update, workspace }, dir, dependencies) {
	if (name !== "npm") return update;
	let member = relative(workspace.root, dir), specs = Object.entries(dependencies).map((entry) => entry.join("@"));
	return [
		...update,
		...member ? [`--workspace=./${member}`] : [],
		"--",
		...specs
	];
}
function confirm(dir, dependencies) {
	for (let [name, wanted] of Object.entries(dependencies)) {
		let path = installed(name, dir), found = path && readManifest$1(path)?.version;
		if (found && found !== wanted && isExact(wanted)) throw new Halt("broken", `the install left ${name} at ${found}, not ${wanted}. Look for an override or a setting that holds it`);
	}
}
async function installDependencies({ dir, top }, dependencies, ctx) {
	let manager = await managerOf(dir, top);
	if (!manager) throw new Halt("broken", `"dependencies" needs a package.json in ${ctx.fixture.dir}`);
	declare(dir, dependencies), await runInstall(ctx, manager, commandFor(manager, dir, dependencies)), confirm(dir, dependencies);
}
// src/run/versions/versions.ts
const decidesInstall = /(^|\/)(package\.json|[^/]*(lock|shrinkwrap)[^/]*|\.npmrc|\.yarnrc[^/]*|pnpm-workspace\.yaml|[^/]+\.patch)$/;
function relocated(source, ctx) {
	let top = join(mkdtempSync(join(ctx.scratch, "version-")), basename(source.top)), moved = (path) => join(top, relative(source.top, path));
	return {
		top,
		root: moved(source.root),
		dir: moved(source.dir),
		fixture: source.fixture
	};
}
async function dependenciesOf(legContext) {
	return (await legContext.localDependencies()).get(legContext.fixture.name) ?? [];
}
const isNeeded = /(^|\/)(node_modules|vendor|\.?venv|\.yarn|\.bundle)(\/|$)|(^|\/)\.(env|pnp\.|npmrc)[^/]*\/?$/;
async function ignoredData({ top, root, dir, fixture }, locals) {
	let list = [
		"ls-files",
		"--others",
		"--ignored",
		"--exclude-standard",
		"--directory",
		"-z"
	], inputs = fixture.inputs.map((glob) => resolve(root, import_picomatch.default.scan(glob).base)).filter((path) => path !== root), wanted = [...locals.map((local) => resolve(root, local)).filter((path) => !holds(path, dir)), ...inputs];
	return (await gitList(list, { cwd: top }).catch(() => [])).filter((path) => !isNeeded.test(path)).map((path) => resolve(top, path)).filter((path) => !holds(path, dir) && !wanted.some((each) => holds(each, path) || holds(path, each)));
}
async function copyWorkTree(legContext, source, ctx) {
	let { checkout, runner, fixture } = legContext, copy = relocated(source, ctx), locals = await dependenciesOf(legContext), needed = [fixture.dir, ...locals], strangers = runner.project.fixtures.filter(({ dir }) => dir !== "." && !needed.includes(dir) && !fixture.inputs.some((glob) => glob.startsWith(dir))).map(({ dir }) => join(source.root, dir, "node_modules")), isCopy = source !== checkout, skip = new Set([
		runner.workspace.out,
		ctx.scratch,
		...strangers,
		...isCopy ? [] : await ignoredData(source, locals)
	]);
	return await copyTree(source.top, {
		from: source.top,
		to: copy.top,
		skip,
		share: isCopy,
		signal: ctx.signal
	}), runner.plan.commit && await borrowRepository(copy.top, checkout.top, runner.plan.commit), isCopy || await runInstallScripts(copy, locals, ctx), copy;
}
function withOwnConfig(old, world) {
	let { root, dir } = old;
	try {
		let { fixtures, worlds } = loadProject(root), fixture = fixtures.find((each) => join(root, each.dir) === dir), borrows = Object.hasOwn(old.fixture.worldApps, world) && !worlds.some(({ name }) => name === world);
		if (fixture) return {
			...old,
			fixture: borrows ? {
				...fixture,
				app: old.fixture.app
			} : inWorld(fixture, world)
		};
	} catch (error) {
		if (!(error instanceof UsageError)) throw error;
	}
	return {
		...old,
		unconfigured: !existsSync(join(dir, "e2e.json"))
	};
}
function installScripts({ top, root, dir }, locals) {
	let packages = [...locals.map((local) => join(root, local)), dir], named = (script, dirs) => [...new Set(dirs)].filter((cwd) => readManifest$1(cwd)?.scripts[script]).map((cwd) => ({
		cwd,
		script
	}));
	return [...named("postinstall", [...packages, ...upward(dir, top)]), ...named("prepare", packages)];
}
async function runInstallScripts(copy, locals, ctx) {
	for (let { cwd, script } of copy.fixture.install === void 0 ? installScripts(copy, locals) : []) {
		let manager = await managerOf(cwd, copy.top);
		manager && await ctx.execOrThrow(script, {
			run: manager.script(script),
			cwd,
			label: "install"
		});
	}
}
async function lendEnvFiles({ top, dir }, to) {
	let globs = upward(dir, top).map((each) => join(relative(top, each).replace(/[*?[\\]/g, "\\$&"), ".env*"));
	for (let path of await gitList([
		"ls-files",
		"--others",
		"--ignored",
		"--exclude-standard",
		"-z",
		"--",
		...globs.map((glob) => `:(glob)${glob}`)
	], { cwd: top })) statSync(join(top, path), { throwIfNoEntry: !1 })?.isFile() && cpSync(join(top, path), join(to.top, path), {
		dereference: !0,
		force: !1
	});
}
async function checkOutRef(legContext, base, ref, ctx) {
	let commit = await resolveVersionRef(ref, ctx);
	if (!commit) throw new Halt("broken", "there is no \"base\": this is the first commit");
	let copy = relocated(base, ctx), place = {
		...copy,
		dir: join(copy.root, await formerDir(commit, base.fixture.dir, legContext.checkout.root))
	};
	if (await borrowRepository(place.top, legContext.checkout.top, commit), await checkOutBorrowed(place.top, legContext.checkout.top), !existsSync(place.dir)) throw new Halt("broken", `${base.fixture.dir} does not exist at ${ref}`);
	await legContext.runner.isolation.protect(place.top), await lendEnvFiles(legContext.checkout, place);
	let locals = await dependenciesOf(legContext), changed = await changedSince(commit, legContext.checkout.root);
	if (place.dir === copy.dir && !changed.some((path) => decidesInstall.test(path) || locals.some((dir) => holds(dir, path))) && !installScripts(base, locals).length) {
		let workspace = (await managerOf(base.dir, base.top))?.workspace;
		for (let dir of new Set([...upward(base.dir, base.top), ...workspace?.members.values() ?? []])) {
			let packages = join(dir, "node_modules");
			if (!lstatSync(packages, { throwIfNoEntry: !1 })?.isDirectory()) continue;
			let share = base !== legContext.checkout;
			await copyTree(packages, {
				from: base.top,
				to: place.top,
				share,
				signal: ctx.signal
			});
		}
	}
	return withOwnConfig({
		...place,
		ref
	}, legContext.world.name);
}
function writeFiles({ dir, top }, files) {
	for (let [name, content] of Object.entries(files)) {
		let path = resolve(dir, name), existing = upward(dirname(path)).find((each) => existsSync(each)) ?? "/";
		if (!holds(top, realpathSync(existing))) throw new Halt("broken", `files: "${name}" lies outside the repository. Give a path from the fixture's directory`);
		rmSync(path, {
			recursive: !0,
			force: !0
		}), content !== null && (mkdirSync(dirname(path), { recursive: !0 }), writeFileSync(path, content));
	}
}
async function makeVersion(legContext, base, version, ctx) {
	let { ref, files = {}, dependencies = {} } = version, source = ref ? await checkOutRef(legContext, base, ref, ctx) : await copyWorkTree(legContext, base, ctx);
	return writeFiles(source, files), (ref || base === legContext.checkout) && await prepare(legContext, source, ctx), Object.keys(dependencies).length && await installDependencies(source, dependencies, ctx), legContext.app.copied?.(source.dir), await runPrepareScript(source, ctx), source;
}
// src/run/stack/access.ts
async function reach(world, { url: own, deployment, router, counted }) {
	let { addresses, instance, isLocal } = world, headers = instance.headers ?? {};
	router && addresses.route((request) => {
		let { to, ...route } = router(request);
		return {
			...route,
			to: {
				url: to.url,
				ports: to.build.ports
			}
		};
	});
	let proxy = counted || router || world.isProxied ? await addresses.proxy(SERVER, { headers }) : void 0, before = proxy?.requests() ?? 0, url = own && (isLocal || !(counted || router) ? own : proxy?.urlFor(own)), delegate = instance.delegate?.bind(instance);
	return {
		roles: own ? ["suite"] : ["process", "suite"],
		address: {
			...url && { WORLDGATE_URL: url },
			...url && isLocal && { PORT: new URL(url).port },
			...router && deployment && await addresses.routedVariables(deployment.build.ports),
			WORLDGATE_HEADERS: JSON.stringify(headers)
		},
		target: {
			url,
			headers,
			writable: world.writable("requests", deployment?.build),
			delegate: own && delegate ? () => delegate(world.options.checkout.dir, own) : void 0
		},
		requests: () => proxy && proxy.requests() - before
	};
}
function inlinedIn(world, build, { start, seconds }) {
	if (!build.commands.build || build.commands.hermetic) return;
	let values = world.ownValues(build).filter((value) => /\d{5}|^\//.test(value));
	return findFiles(["**"], build.dir, ["**/{node_modules,.git,.worldgate,cache,.cache}/**", "**/*.log"]).find((file) => {
		let written = statSync(join(build.dir, file), { throwIfNoEntry: !1 })?.ctimeMs ?? 0;
		if (written < start - 20 || written > start + seconds * 1e3 + 20) return !1;
		let bytes = readFileSync(join(build.dir, file));
		return values.some((value) => holdsValue(bytes, value));
	});
}
async function whyNotFork(world, build, builtDuring) {
	if (!world.isLocal) return "the app does not run on this machine in this world";
	if (world.leg.world.setup) return "the data comes from the world's \"setup\", which worldgate cannot copy";
	if (build.commands.data) return `the app keeps its data in its own directory, in ${build.commands.data}`;
	if (pinnedPort(build.fixture.app)) return "\"app.url\" pins the port. Leave the port out, so that each copy gets its own";
	let file = inlinedIn(world, build, builtDuring);
	return file && `the build holds an address of this run, in ${file}. Have the app read its addresses when it starts`;
}
const WRITES = /(^|;)\s*(alter|create|drop|insert|update|delete)\s/im;
async function watchData({ events, data }, work) {
	let stamps = () => findFiles(["*"], data, []).map((file) => statSync(join(data, file), { throwIfNoEntry: !1 })?.mtimeMs).join(), before = stamps(), wrote = !1, stop = events.listen((event) => {
		wrote ||= event.kind === "statement" && WRITES.test(event.text);
	});
	return await work().finally(stop), wrote || stamps() !== before;
}
// src/run/stack/addresses.ts
const urlAt = (port) => `http://${LOOPBACK}:${port}`;
var Addresses = class {
	#ports = new Map();
	#scope;
	events;
	#proxies = new Map();
	#host;
	#router = () => ({ to: { ports: this.#ports } });
	#trust = {};
	#pinned;
	constructor(scope, events, isFirst) {
		this.#pinned = isFirst ? pinnedPort(scope.fixture.app) : void 0, this.events = events, this.#scope = scope, this.#host = new URL(scope.fixture.app.url ?? urlAt(80)).hostname;
	}
	#reservePublic() {
		return this.#pinned ? reserveFixedPort(this.#scope, this.#pinned) : reservePort(this.#scope);
	}
	async reserve(names, beside = !1) {
		let ports = beside ? new Map() : this.#ports;
		!beside && !ports.has("server") && ports.set(SERVER, await this.#reservePublic());
		for (let name of [SERVER, ...names]) ports.has(name) || ports.set(name, await reservePort(this.#scope));
		return ports;
	}
	async #certificate() {
		let { makeCertificate, trustHere, trustVariables } = await import("./host-process-certificate.js"), certificate = await makeCertificate(this.#host);
		return trustHere(certificate.cert), this.#trust = trustVariables(certificate.cert, this.#scope.env, this.#scope.scratch), certificate;
	}
	async proxyServer(https, watch) {
		let port = this.#ports.get("server") ?? await this.#reservePublic();
		this.#ports.set(SERVER, await reservePort(this.#scope));
		let certificate = https ? await this.#certificate() : void 0;
		await this.#start(SERVER, {
			port,
			host: this.#host,
			certificate,
			watch
		});
	}
	async proxy(name, options) {
		let isSecure = name === "server" && this.#scope.fixture.app.https;
		return this.#proxies.get(name) ?? this.#start(name, {
			certificate: isSecure ? await this.#certificate() : void 0,
			...options
		});
	}
	async #start(name, options) {
		let proxy = await startProxy(this.#scope, (request) => {
			let { to, ...route } = this.#router(request);
			return {
				...route,
				to: name === "server" && to.url || urlAt(to.ports.get(name) ?? this.#ports.get(name))
			};
		}, {
			...options,
			events: this.events
		});
		return this.#proxies.set(name, proxy), proxy;
	}
	route(router) {
		this.#router = router;
	}
	get front() {
		let named = this.#host === "127.0.0.1" ? void 0 : `http://${this.#host}:${this.#ports.get(SERVER)}`, url = this.#proxies.get("server")?.url ?? named;
		return url?.startsWith("https:") ? {
			url,
			headers: {
				"x-forwarded-proto": "https",
				"x-forwarded-host": new URL(url).host
			}
		} : url ? {
			url,
			headers: {}
		} : void 0;
	}
	variables(ports = this.#ports) {
		let port = ports.get(SERVER);
		if (port === void 0) return this.#trust;
		let others = [...ports].filter(([name]) => name !== SERVER).map(([name, each]) => addressVariables(name, each));
		return Object.assign({
			PORT: String(port),
			WORLDGATE_URL: this.front?.url ?? urlAt(port)
		}, this.#trust, ...others);
	}
	async routedVariables(ports) {
		let env = {};
		for (let [name, port] of ports) name !== "server" && Object.assign(env, addressVariables(name, port, (await this.proxy(name)).url));
		return env;
	}
};
// src/run/stack/processes.ts
function processesOf({ processes = [], server, health }) {
	return server ? [...processes, {
		...server,
		name: SERVER,
		env: {},
		ready: {
			kind: "http",
			path: health
		}
	}] : [...processes];
}
function shareData({ dir, commands }, data) {
	if (!commands.data) return;
	let path = join(dir, commands.data);
	mkdirSync(dirname(path), { recursive: !0 }), rmSync(path, { force: !0 }), symlinkSync(data, path);
}
async function startProcesses(build, supervisor) {
	let began = performance.now(), daemons = [], failure, remove, stop = async (grace) => {
		await Promise.all(daemons.map((daemon) => daemon.stop(grace))), await remove?.();
	};
	try {
		for (let process of processesOf(build.commands)) {
			let { name, ready, overrides } = process, port = build.ports.get(name) ?? 0, ctx = supervisor.context(process, port), hosted = name === "server" ? await supervisor.serve(ctx) : void 0;
			hosted && (remove = () => hosted.remove(port));
			let daemon = await startDaemon(ctx, {
				title: name === "server" ? "the server" : `the process "${name}"`,
				command: {
					run: (hosted ?? process).run(port),
					label: name,
					env: hosted?.env ?? overrides
				},
				port,
				ready,
				isWorker: name !== "server" && ready.kind !== "http",
				timeout: ctx.fixture.app.timeout,
				proxy: name === "server" ? supervisor.proxy : void 0,
				isRunning: hosted && (() => hosted.isRunning(port)),
				probing: supervisor.probing,
				logError: (line) => supervisor.logError(name, line),
				died(reason) {
					failure ??= reason, supervisor.died(reason);
				}
			});
			daemons.push(daemon);
		}
	} catch (error) {
		throw await stop(0), error;
	}
	let server = build.commands.server && daemons.at(-1);
	return {
		build,
		url: server && urlAt(build.ports.get("server")),
		startup: (performance.now() - began) / 1e3,
		failure: () => failure,
		confirm: async () => void await Promise.all(daemons.map((daemon) => daemon.confirm())),
		serverLog: server?.tail,
		stop
	};
}
// src/run/stack/proofs.ts
const WORLD = "the world's proof";
var Proofs = class {
	#world;
	#ofForks = new Map();
	constructor(world) {
		this.#world = world;
	}
	get #byName() {
		let world = this.#world, proofs = world.services.named.map(([name, service]) => [name, () => service.prove?.()]), { proof: run } = world.leg.world;
		if (!run) return proofs;
		let ofWorld = async () => (await world.context("setup").execOrThrow(WORLD, {
			run,
			label: "proof"
		}), `${WORLD} exited 0`);
		return [...proofs, [WORLD, ofWorld]];
	}
	async takeFrom(fork) {
		for (let [name, prove] of fork.#byName) {
			let proof = this.#ofForks.has(name) ? void 0 : await prove()?.catch(() => void 0);
			proof && this.#ofForks.set(name, proof);
		}
	}
	async all(deployment) {
		let proofs = [deployment && await this.#world.instance.prove?.(deployment)];
		for (let [name, prove] of this.#byName) {
			let proof = await prove()?.catch((error) => {
				let proof = error instanceof Halt && this.#ofForks.get(name);
				if (!proof) throw error;
				return proof;
			}) ?? this.#ofForks.get(name), unused = this.#world.services.get(name)?.unused, { leg, hooks } = this.#world.leg;
			!proof && unused && leg.stage === "run" && hooks.note({ text: unused }), proofs.push(proof);
		}
		return proofs.filter(Boolean).join("; ");
	}
};
// src/model/events.ts
const precedence = [
	"setup",
	"build",
	"migrate",
	"seed",
	"probe",
	"start",
	"suite"
];
var Events = class {
	#listeners = new Set();
	#active = [];
	#suite;
	get activity() {
		return precedence.find((each) => this.#active.includes(each));
	}
	async during(activity, work, suite) {
		this.#suite = suite ?? this.#suite, this.#active.push(activity);
		try {
			return await work();
		} finally {
			this.#active.splice(this.#active.indexOf(activity), 1);
		}
	}
	emit(happening) {
		let { activity } = this, event = {
			...happening,
			at: Date.now(),
			activity,
			suite: activity === "suite" ? this.#suite : void 0
		};
		for (let listener of this.#listeners) listener(event);
	}
	listen(listener) {
		return this.#listeners.add(listener), () => void this.#listeners.delete(listener);
	}
}, Services = class {
	#opened = new Map();
	#waiting = [];
	#started = Promise.resolve();
	#startedForBuild = this.#started;
	get instances() {
		return [...this.#opened.values()].map(({ instance }) => instance);
	}
	get variables() {
		return this.instances.flatMap(({ env, roleEnv }) => [env ?? {}, ...Object.values(roleEnv ?? {})]).map(withDerived);
	}
	get named() {
		return [...this.#opened].map(([name, { instance }]) => [name, instance]);
	}
	get(name) {
		return this.#opened.get(name)?.instance;
	}
	has(name) {
		return this.#opened.has(name);
	}
	add(name, opened) {
		this.#opened.set(name, opened), this.#waiting.push(opened);
	}
	start() {
		for (let { instance, context, usedByBuild } of this.#waiting.splice(0)) this.#started = this.#started.then(() => instance.start(context())), usedByBuild && (this.#startedForBuild = this.#started);
		this.#started.catch(() => {});
	}
	ready(signal) {
		return unlessAborted(this.#started, signal);
	}
	readyForBuild(signal) {
		return unlessAborted(this.#startedForBuild, signal);
	}
	async serve(ctx) {
		return this.instances.find(({ serve }) => serve)?.serve?.(ctx);
	}
	async snapshot() {
		if (this.instances.some(({ snapshot }) => !snapshot)) return;
		let copies = new Map();
		for (let [name, instance] of this.named) instance.snapshot && copies.set(name, await instance.snapshot());
		return copies;
	}
	async reset(between) {
		for (let instance of this.instances.reverse()) await instance.stop?.();
		between();
		for (let { instance, context } of this.#opened.values()) await instance.reset(context());
	}
}, SetupCommand = class {
	exported = {};
	#leg;
	#stack;
	#logPrefix;
	#undo;
	constructor(leg, stack, logPrefix) {
		this.#leg = leg, this.#stack = stack, this.#logPrefix = logPrefix;
	}
	#record(command, exports) {
		let { world, fixture, checkout, redactor } = this.#leg, plain = (all, known = {}) => Object.fromEntries(Object.entries(all).filter(([name, value]) => !(name in known) && redactor.text(value) === value)), env = plain(this.#stack.environment().own), declared = [plain(world.env, env), plain(fixture.env, env)];
		return {
			command,
			dirs: [this.#stack.context().dir, checkout.dir],
			env,
			declared,
			requires: [...fixture.requires],
			exports
		};
	}
	#readExports(file) {
		let { redactor, required, host } = this.#leg, { exported, fault } = readExports(file);
		if (this.exported = exported, registerSecrets(redactor, exported, [...required, ...listedSecrets(host)]), this.#stack.environment(), fault) throw fault;
	}
	#trackTeardown(ctx, command, file) {
		let resource = {
			kind: "teardown",
			label: `the teardown of ${ctx.leg.id}`,
			data: this.#record(command, file)
		};
		return ctx.track(resource, async () => {
			await this.#stack.context(new AbortController().signal).execOrThrow("it", {
				run: command,
				label: "teardown",
				timeout: TEARDOWN_TIME
			});
		});
	}
	async run() {
		await this.#undo?.(), this.exported = {};
		let { setup, teardown } = this.#leg.world, ctx = this.#stack.context(), lingering = this.#leg.newScope(this.#logPrefix);
		ctx.defer(() => this.#leg.close(lingering));
		let file = join(lingering.scratch, "env"), lease = teardown ? this.#trackTeardown(ctx, teardown, file) : void 0;
		this.#undo = async () => {
			await lease?.release(), await this.#leg.close(lingering);
		}, setup && (writeFileSync(file, ""), ctx.log("setup"), await lingering.scope(ctx).execOrThrow("setup", {
			run: setup,
			label: "setup",
			linger: !0,
			env: { WORLDGATE_ENV: file }
		}).finally(() => this.#readExports(file)), teardown && lease?.update(this.#record(teardown, file)));
	}
};
// src/run/stack/warnings.ts
function dataWarnings({ file }, { withheld }) {
	let [first] = withheld.keys();
	return first ? [`${[...new Set(withheld.values())].map((place) => `${[...withheld.keys()].filter((name) => withheld.get(name) === place).join(", ")} in ${place}`).join(" and ")} may lead to your own data, so commands get an address that leads nowhere. If the app needs one, give it a service's address under "env" in ${file}, or "" for none. To let commands change that data, write "requires": ["${first}"].`] : [];
}
function remoteWarnings({ app, services }) {
	let names = [...services, ...app.processes].map(({ name }) => name);
	return names.length ? [`The app runs elsewhere in this world, so these were not started: ${names.join(", ")}.`] : [];
}
// src/run/stack/world.ts
var StackWorld = class {
	leg;
	options;
	signal;
	addresses;
	services = new Services();
	events = new Events();
	data;
	instance = {};
	isProxied = !1;
	#ending = new AbortController();
	#setupCommand;
	constructor(leg, options) {
		let { resources, checkout } = options;
		this.leg = leg, this.options = options, this.signal = AbortSignal.any([options.signal, this.#ending.signal]), this.data = join(resources.scratch, "data");
		let ctx = leg.context(resources, checkout, leg.environment().all, this.signal);
		this.addresses = new Addresses(ctx, this.events, !options.isChild);
		let surroundings = {
			environment: () => this.environment(["setup"]),
			context: (signal) => this.context("setup", {}, signal)
		};
		this.#setupCommand = new SetupCommand(leg, surroundings, resources.options.prefix ?? "");
	}
	get isLocal() {
		return runsHere(this.options.target);
	}
	get exported() {
		return this.#setupCommand.exported;
	}
	end(halt) {
		this.#ending.abort(halt);
	}
	environment(roles, { version, address, providers = [], ...rest } = {}) {
		let local = {
			WORLDGATE_DATA: this.data,
			...this.addresses.variables(version?.ports),
			...address
		}, all = [
			...roles.includes("deployment") ? [] : [{ env: local }],
			...this.services.instances,
			this.instance,
			{ env: this.exported },
			...providers
		];
		return this.leg.environment({
			...rest,
			roles,
			providers: all,
			version,
			overrides: version?.env
		});
	}
	context(role, request = {}, signal = this.signal) {
		let { resources, checkout } = this.options;
		return this.leg.context(resources, request.version ?? checkout, this.environment([role], request).all, signal);
	}
	ownValues({ ports }) {
		return [
			...this.services.variables,
			this.addresses.variables(ports),
			{ data: this.data }
		].flatMap((each) => Object.values(each)).filter((value) => value !== LOOPBACK);
	}
	#variables(version) {
		return {
			exported: this.exported,
			deployed: this.environment(["deployment"], { version }).own
		};
	}
	writable(through, version) {
		return this.instance.writable?.(this.#variables(version), through) ?? !0;
	}
	async #openService(config, schema) {
		let { name, env: declared, usedByBuild = !0 } = config, instance = await (this.options.snapshot?.services.get(name) ?? await loadService(config)).open({
			...this.context("service"),
			schema,
			forks: this.options.forks,
			forkOf: this.options.forkOf?.get(name),
			events: this.events,
			partial: this.leg.leg.stage !== "run",
			fail: (reason) => this.end(new Halt("broken", reason)),
			originalDir: this.leg.originalDir,
			undiverted: () => this.environment(["service"]).undiverted,
			secretsIn: (env) => registerSecrets(this.leg.redactor, env)
		});
		this.services.add(name, {
			instance,
			context: () => this.context("service", {
				providers: [instance],
				declared,
				strict: !0
			}),
			usedByBuild
		});
	}
	async openServicesOf({ fixture }, schema) {
		for (let config of servicesOf(this.options.world, this.isLocal ? fixture.services : [])) this.services.has(config.name) || await this.#openService(config, schema);
		this.services.start();
	}
	ready() {
		return this.services.ready(this.signal);
	}
	async setup() {
		let { leg } = this, { world, target, checkout, proxied, snapshot } = this.options, { app } = checkout.fixture;
		snapshot ? cpSync(snapshot.files, this.data, {
			recursive: !0,
			verbatimSymlinks: !0
		}) : mkdirSync(this.data), this.isLocal && await this.addresses.reserve(app.processes.map(({ name }) => name));
		let { schema, server } = await leg.app.commands(this.context("setup"), target);
		this.isProxied = this.isLocal && (proxied === !0 || app.https || !!(proxied && server)), this.isProxied && await this.addresses.proxyServer(app.https, app.https ? void 0 : this.options.watch), await this.openServicesOf(checkout, schema), this.instance = await world.setup(this.context("setup")), (leg.world.setup || leg.world.teardown) && (await this.ready(), await this.events.during("setup", () => this.#setupCommand.run())), leg.redactEnvFiles(checkout), leg.require(leg.fixture.requires, this.exported);
		for (let text of this.instance.review?.(this.#variables()) ?? []) leg.hooks.note({ text });
		let env = this.environment(["build", "suite"], { strict: !0 }), warnings = [...dataWarnings(leg.fixture, env), ...this.isLocal ? [] : remoteWarnings(leg.fixture)];
		if (!this.options.isChild) for (let text of warnings) leg.warn(text);
	}
	async snapshot() {
		await this.ready();
		let services = await this.services.snapshot();
		if (!services) return;
		let files = join(this.options.resources.scratch, "snapshot");
		return cpSync(this.data, files, {
			recursive: !0,
			verbatimSymlinks: !0
		}), {
			services,
			files
		};
	}
	get ownsData() {
		return this.isLocal || this.leg.world.setup !== void 0;
	}
	async discardData() {
		this.options.resources.log("reset the data"), await this.services.reset(() => {
			rmSync(this.data, {
				recursive: !0,
				force: !0
			}), mkdirSync(this.data);
		}), this.leg.world.setup && await this.events.during("setup", () => this.#setupCommand.run());
	}
}, AppStack = class AppStack {
	world;
	supervised = !0;
	#options;
	#proofs;
	#parent;
	#children = new Set();
	#expected = new Map();
	#builds = new Map();
	#running = [];
	#started = [];
	#first;
	#hasData;
	#seeded;
	#alias;
	#forkable;
	#countsForParent = !1;
	#isApart = !1;
	#deadline;
	#testedAt;
	#confirmed;
	#closing;
	constructor(leg, options, parent) {
		this.world = new StackWorld(leg, options), this.#options = options, this.#parent = parent, this.#proofs = new Proofs(this.world), this.#hasData = options.snapshot !== void 0;
	}
	get ctx() {
		return this.world.context("setup");
	}
	get events() {
		return this.world.events;
	}
	get checkout() {
		return this.#options.checkout;
	}
	get deployment() {
		return this.#running.at(-1);
	}
	get url() {
		let own = this.deployment?.url;
		return own && (this.#alias ?? this.world.addresses.variables().WORLDGATE_URL ?? own);
	}
	get headers() {
		return this.world.instance.headers ?? {};
	}
	get runs() {
		return this.#options.tests.runs;
	}
	get ownsData() {
		return this.world.ownsData;
	}
	get isLocal() {
		return this.world.isLocal;
	}
	service(name) {
		return this.world.services.get(name);
	}
	checkOut(version, resources = this.#options.resources) {
		let { leg, signal } = this.world, { source } = this.#options;
		return makeVersion(leg, source, version, leg.context(resources, source, leg.environment().all, signal));
	}
	async build(version, { beside = !1 } = {}) {
		return this.buildFiles(version ? await this.checkOut(version) : this.checkout, version?.env, beside);
	}
	async buildFiles(checkout, env = {}, beside = !1) {
		let { world } = this, { leg } = world;
		await world.openServicesOf(checkout);
		let commands = await leg.app.commands(world.context("build", { version: checkout }), this.#options.target), version = {
			...checkout,
			commands,
			env,
			beside,
			ports: await this.#reserve({
				commands,
				beside
			})
		};
		commands.hermetic || await world.services.readyForBuild(world.signal);
		let isKeyed = checkout === leg.checkout || checkout.ref !== void 0, cacheable = worldKinds[leg.world.kind].can.cacheBuilds && isKeyed, variables = {
			...world.environment(["build"], { version }),
			perRunValues: world.ownValues(version)
		}, run = () => build(leg, world.context("build", { version }), version, variables, cacheable), start = Date.now(), changesData = await watchData(world, () => world.events.during("build", () => world.instance.building?.(version, run) ?? run()));
		checkout !== leg.checkout && shareData(version, world.data);
		let time = {
			start,
			seconds: (Date.now() - start) / 1e3
		}, built = {
			...version,
			time,
			changesData,
			again: () => this.buildFiles(checkout, env, beside)
		};
		return this.#builds.set(commands, built), built;
	}
	async #reserve({ commands, beside }) {
		let names = commands.processes?.map(({ name }) => name) ?? [];
		return this.world.isLocal ? this.world.addresses.reserve(names, beside) : new Map();
	}
	#mirror(files, { resources, signal } = this.#options, without) {
		return mirror(files, {
			scratch: mkdtempSync(join(resources.scratch, "files-")),
			signal
		}, without);
	}
	async #adopt(version) {
		let known = this.#builds.get(version.commands);
		if (known) return known;
		await this.world.openServicesOf(version);
		let isElsewhere = this.#isApart && version.top !== this.checkout.top, adopted = {
			...version,
			...isElsewhere && await this.#mirror(version),
			ports: await this.#reserve(version)
		};
		return this.#builds.set(version.commands, adopted), adopted;
	}
	async #changeData(step, of) {
		let version = await this.#adopt(of), run = version.commands[step];
		if (!run || !this.world.writable("commands", version)) return !1;
		await this.world.ready();
		let ctx = this.world.context("migrate", { version });
		ctx.log(step);
		let what = step === "migrate" ? "the migration" : "the seed", env = (await this.world.services.serve(ctx))?.env;
		return await this.events.during(step, () => ctx.execOrThrow(what, {
			run,
			env,
			label: step
		})), !0;
	}
	migrate(version) {
		return this.#changeData("migrate", version);
	}
	seed(version) {
		return this.#changeData("seed", version);
	}
	#serve(starting) {
		let { url, build: version } = this.#running[0] ?? { build: starting };
		version && this.world.addresses.route(() => ({ to: {
			url: this.#alias ?? url,
			ports: version.ports
		} }));
	}
	async start(of) {
		let { world } = this, version = await this.#adopt(of);
		await world.ready(), this.#serve(version);
		let running = await (world.instance.deploy?.(version, world.environment(["deployment"], { version }).own) ?? startProcesses(version, {
			context: ({ env }, port) => world.context("process", {
				version,
				address: { PORT: String(port) },
				declared: env,
				strict: !0
			}),
			serve: (ctx) => world.services.serve(ctx),
			proxy: world.addresses.front,
			probing: (work) => this.events.during("probe", work),
			logError: (source, text) => this.events.emit({
				kind: "error",
				source,
				text
			}),
			died: (reason) => this.supervised && world.end(new Halt("broken", reason))
		}));
		return this.#running.push(running), this.#started.push(running), this.#confirmed = void 0, this.#serve(), running;
	}
	async stop(only, grace = only && 500) {
		let stopping = this.#running.filter((each) => !only || each === only);
		this.#running = this.#running.filter((each) => !stopping.includes(each)), this.#serve(), await Promise.all(stopping.map((each) => each.stop?.(grace)));
	}
	async deploy(version, { migrate = !0 } = {}) {
		let { world } = this, isNew = !this.#hasData, isFirst = !this.#first;
		this.#hasData = !0, this.#first ??= await this.#adopt(version), await this.stop(), migrate && await this.migrate(version), isNew && await this.#changeData("seed", version), isFirst && this.#options.forks && !await this.whyNotFork() && await this.#prepareForks();
		let deployment = await this.start(version);
		if (isNew || isFirst) for (let service of world.services.instances) await service.beforeSuites?.();
		return this.#options.aliased && deployment.url && (this.#alias = await world.instance.alias?.(deployment)), this.#serve(), deployment;
	}
	async #prepareForks() {
		this.#seeded = await this.world.snapshot();
		let labels = (this.#seeded && await this.#options.expectedForks?.(this)) ?? [], copiedAt = Date.now();
		await Promise.allSettled(labels.map(async (label) => this.#expected.set(label, {
			fork: await this.#openFork(label, !0),
			copiedAt
		})));
	}
	async failure() {
		return this.#confirmed ??= Promise.all(this.#started.map((each) => each.confirm?.())), await this.#confirmed, this.#started.map((each) => each.failure?.()).find(Boolean);
	}
	get #firstBuild() {
		if (!this.#first) throw Error("Nothing has been deployed.");
		return this.#first;
	}
	async reset() {
		let { world } = this, { aliased } = this.#options;
		if (!world.ownsData && !aliased) return world.leg.hooks.note({ text: "\"fresh\" did nothing: this world's data is not worldgate's to reset." }), !1;
		let exported = JSON.stringify(world.exported);
		return await this.stop(void 0, 500), this.#started = [], world.ownsData && (await world.discardData(), this.#hasData = !1), (JSON.stringify(world.exported) !== exported || aliased && !world.isLocal || this.#firstBuild.changesData) && (this.#first = await this.#firstBuild.again()), await this.deploy(this.#firstBuild), world.ownsData;
	}
	reach({ router, from } = {}, counted = !1) {
		let serving = this.#running.find(({ build: { dir } }) => dir === from?.dir) ?? this.#running[0];
		return reach(this.world, {
			url: this.url,
			deployment: router ? serving : this.deployment,
			router,
			counted
		});
	}
	async test(suite, options = {}) {
		this.#testedAt ??= Date.now();
		try {
			return await this.#options.tests.run(this.world, await this.reach(options, suite.traffic === !0), suite, options);
		} finally {
			this.#confirmed = void 0, this.#serve();
		}
	}
	async files(suite, options = {}) {
		return this.#options.tests.files(this.world, await this.reach(options), suite, options.from);
	}
	async room() {
		return Math.min(...await Promise.all(this.world.services.instances.map((each) => each.room?.() ?? 1e400)));
	}
	get #builtAt() {
		let { start, seconds } = this.#firstBuild.time;
		return start + seconds * 1e3;
	}
	hasChangedFiles(since = this.#builtAt) {
		return writtenSince(this.#firstBuild, since, "mtimeMs").length > 0;
	}
	whyNotFork() {
		let first = this.#firstBuild;
		return this.#forkable ??= whyNotFork(this.world, first, first.time), first.changesData && this.deployment && !this.#seeded && !this.#options.snapshot ? Promise.resolve("the build changes the data. Move that step from \"app.build\" to \"app.migrate\"") : this.#forkable;
	}
	async #child(label, checkOut) {
		let { leg } = this.world, signal = AbortSignal.any([this.world.signal, ...this.#deadline ? [this.#deadline] : []]);
		signal.throwIfAborted();
		let resources = leg.newScope(`${this.#options.resources.options.prefix ?? ""}${label}.`), options = {
			...this.#options,
			resources,
			signal,
			isChild: !0,
			aliased: !1,
			forks: !1,
			snapshot: void 0,
			forkOf: void 0
		}, own = await checkOut(options).catch(async (error) => {
			throw await leg.close(resources), error;
		}), child = new AppStack(leg, {
			...options,
			...own
		}, this);
		return child.supervised = this.supervised, this.#children.add(child), await child.#closingOnFailure(child.world.setup()), child;
	}
	async #closingOnFailure(work) {
		await work.catch(async (error) => {
			throw await this.close(!1), error;
		});
	}
	async #openFork(label, apart) {
		let first = this.#firstBuild, snapshot = apart && !first.changesData && this.#testedAt && this.hasChangedFiles(this.#testedAt) ? void 0 : this.#seeded ?? this.#options.snapshot, data = apart && !snapshot ? writtenSince(first, this.#builtAt, "birthtimeMs") : [], fork = await this.#child(label, async (options) => ({
			snapshot,
			forkOf: this.world.services,
			checkout: apart ? await this.#mirror(first, options, data) : this.checkout
		}));
		return fork.#isApart = apart, apart && (fork.supervised = !1), fork.#forkable = this.#forkable, fork;
	}
	async #expectedFork(label) {
		let expected = this.#expected.get(label);
		return this.#expected.delete(label), expected && this.hasChangedFiles(expected.copiedAt) ? void await expected.fork.close() : expected?.fork;
	}
	async fork(label, { apart = !1 } = {}) {
		let first = this.#firstBuild, fork = await this.#expectedFork(label) ?? await this.#openFork(label, apart), version = apart ? {
			...first,
			...fork.checkout
		} : first;
		return await fork.#closingOnFailure(fork.deploy(version, { migrate: !fork.#options.snapshot })), fork.#countsForParent = !0, fork;
	}
	open(version, label) {
		return this.#child(label, async ({ resources }) => version ? { checkout: await this.checkOut(version, resources) } : {});
	}
	within(timeout, expired, work) {
		return within({
			timeout,
			expired: () => expired
		}, (deadline) => (this.#deadline = deadline, this.#options.aliased && deadline.addEventListener("abort", () => this.world.end(expired)), work().finally(() => {
			this.#deadline === deadline && (this.#deadline = void 0);
		})));
	}
	async closeChildren() {
		this.#expected.clear(), await Promise.all([...this.#children].map((child) => child.close()));
	}
	async prove() {
		let proof = await this.#proofs.all(this.deployment);
		return await this.failure(), this.world.signal.throwIfAborted(), proof;
	}
	close(green = !0) {
		return this.#closing ??= this.#close(green), this.#closing;
	}
	async #close(green) {
		let { world, ctx } = this, parent = this.#parent;
		await this.closeChildren(), parent && this.#countsForParent && !parent.world.signal.aborted && (await this.failure(), world.signal.aborted ? this.supervised && !this.#options.signal.aborted && parent.world.end(world.signal.reason) : await parent.#proofs.takeFrom(this.#proofs)), ctx.defer(() => this.stop(void 0, 500)), ctx.defer(() => world.instance.finish?.(green)), await world.leg.close(this.#options.resources), world.end(new Halt("broken", "the app has been taken down")), parent && parent.#children.delete(this);
	}
};
// src/run/traffic.ts
function expectsTraffic({ traffic, kind }) {
	return traffic ?? !suiteKinds[kind].reusedSuite;
}
function isUnreached({ suites, runner }, runs) {
	let { release, suites: chosen, cases } = runner.plan.flags;
	if (chosen || cases) return !1;
	let required = suites.filter(({ policy }) => decides(policy, release)), deciding = required.length ? required : suites, theirs = runs.filter(({ suite, outcome }) => outcome !== "excused" && deciding.some(({ name }) => name === suite));
	return deciding.some(expectsTraffic) && theirs.length > 0 && theirs.every(({ requests }) => requests === 0);
}
// src/run/stack-steps.ts
function nextStack({ leg, fixture }, world, pending) {
	let target = world.target === "dev" ? "server" : world.target;
	if (leg.stage === "redeploy") return {
		suites: pending.slice(0, 1),
		target
	};
	let served = pending.findIndex(({ config }) => !suiteKinds[config.kind].bringsServer || config.traffic === !0);
	return world.target !== "dev" || served === 0 || !pending.length ? {
		suites: pending,
		target
	} : {
		suites: served < 0 || fixture.app.start ? pending : pending.slice(0, served),
		target: "dev"
	};
}
var StackSteps = class {
	stack;
	proof;
	needsDirect = !1;
	#leg;
	#plan;
	#setting;
	#watch = new OwnPortWatch();
	#build;
	#isUnconfigured = !1;
	constructor(leg, plan, setting) {
		this.#leg = leg, this.#plan = plan, this.#setting = setting;
	}
	get steps() {
		return [
			["setup", () => this.#setup()],
			["build", () => this.#ofFirstVersion(() => this.#buildFirst())],
			["deploy", () => this.#ofFirstVersion(() => this.#deploy())],
			["test", () => this.#test()],
			["prove", () => this.#prove()]
		];
	}
	get #opened() {
		if (!this.stack) throw Error("The world is not set up.");
		return this.stack;
	}
	async #setup() {
		let leg = this.#leg, { signal } = leg.runner, { target, suites } = this.#plan, { world, tests, logPrefix, direct } = this.#setting, resources = leg.newScope(logPrefix), aliased = leg.leg.stage === "redeploy", ctx = leg.context(resources, leg.checkout, leg.environment().all, signal);
		aliased && ctx.log("copy the workspace");
		let checkout = await (aliased ? makeVersion(leg, leg.checkout, {}, ctx) : void 0)?.catch(async (error) => {
			throw await leg.close(resources), error;
		}) ?? leg.checkout, all = leg.fixture.suites, proxied = aliased || all.some(({ traffic }) => traffic) || !direct && all.some(expectsTraffic) && "server", watch = proxied === "server" ? this.#watch : void 0, options = {
			world,
			target,
			checkout,
			source: checkout,
			resources,
			signal,
			tests,
			proxied,
			aliased
		};
		this.stack = new AppStack(leg, {
			...options,
			watch,
			forks: suites.some(({ config }) => forks(config)),
			expectedForks: async (stack) => suites[0] ? expectedCopies(stack, suites[0].config) : []
		}), await this.stack.world.setup();
	}
	async #ofFirstVersion(step) {
		let first = this.#plan.suites[0]?.first;
		await step().catch((error) => {
			if (!first) throw error;
			let lacks = this.#isUnconfigured ? this.#leg.fixture.file : void 0;
			throw ofOldVersion(error, lacks, first.ref === this.#leg.runner.plan.base ? "upgrade" : void 0);
		});
	}
	async #buildFirst() {
		let stack = this.#opened, first = this.#plan.suites[0]?.first, checkout = first ? await stack.checkOut(first) : stack.checkout;
		this.#isUnconfigured = checkout.unconfigured ?? !1, this.#build = await stack.buildFiles(checkout, first?.env);
	}
	async #deploy() {
		if (!this.#build) throw Error("The app is not built.");
		await this.#opened.deploy(this.#build);
	}
	async #test() {
		let stack = this.#opened, { suites } = this.#plan;
		for (let [index, suite] of suites.entries()) {
			if (index && suite.config.fresh) {
				if (this.#leg.runner.hold && suites.some(({ result }) => result && !isGreen(result.outcome))) break;
				await stack.reset();
			}
			await suite.run(stack);
		}
		await this.#ruleOutProxy();
	}
	async #ruleOutProxy() {
		let { suites } = this.#plan, server = this.#opened.deployment?.url;
		if (suites.some(({ result }) => result?.outcome === "failed") && server && await this.#watch.minds(new URL(server))) {
			this.#leg.warn("The suites failed behind the proxy that counts requests, where $PORT is not the port that tests call, and the app makes its own address from $PORT. So they ran again with no proxy, and that result stands. To save the first run, have the app take its address from $WORLDGATE_URL, or give the suites \"traffic\": false."), this.needsDirect = !0;
			for (let suite of suites) suite.result = void 0;
		}
	}
	async #prove() {
		let stack = this.#opened, { suites } = this.#plan;
		if (suites.some(({ result }) => result?.outcome === "passed" || result?.cases.some(({ status }) => status === "passed"))) {
			let proofs = [await stack.prove(), ...new Set(await Promise.all(suites.map((suite) => suite.prove())))];
			this.proof = proofs.filter(Boolean).join("; ");
		}
		stack.world.signal.throwIfAborted();
	}
}, SuiteRun = class {
	config;
	result;
	first;
	#leg;
	#tests;
	constructor(leg, tests, config) {
		this.#leg = leg, this.#tests = tests, this.config = config;
	}
	#settle({ evidence: _, ...judged }, seconds = 0) {
		let { name, policy } = this.config, errors = judged.outcome !== "passed" && judged.errors?.length ? judged.errors.slice(0, 20) : void 0;
		this.result = {
			tries: 1,
			...judged,
			name,
			policy,
			errors,
			seconds: Number(seconds.toFixed(2))
		};
	}
	endWith(halt) {
		let { result } = this;
		(!result || isGreen(result.outcome)) && this.#settle({
			tries: 0,
			...result,
			...judgeHalt(halt),
			cases: result?.cases ?? []
		}, result?.seconds);
	}
	async list() {
		let { config } = this, leg = this.#leg, setting = {
			checkout: leg.checkout,
			signal: leg.runner.signal
		};
		try {
			leg.world.setup || leg.require(config.requires);
			let suite = await this.#tests.load(config);
			await this.#tests.list(config, setting);
			let { from } = config;
			if (!from && "run" in suite) return;
			this.first = await this.#tests.within(config, {
				...setting,
				step: "list"
			}, async (ctx) => "run" in suite ? from && (await oldVersionOf(ctx, { from })).version : suite.prepare?.(ctx));
		} catch (error) {
			setting.signal.throwIfAborted(), this.#settle({
				...judgeHalt(error),
				tries: 0
			});
		}
	}
	#timed(stack, own) {
		return (_, config, options) => stack.within(config.timeout + WIND_DOWN, timedOut(config), () => own(stack, config, options));
	}
	async run(stack) {
		let began = performance.now(), suite = await this.#tests.load(this.config), own = "run" in suite ? void 0 : this.#timed(stack, suite.strategy), judged = await (await strategyFor(this.#leg.runner.plan, this.#leg.leg, this.config, own))(stack, this.config).catch((error) => (stack.world.signal.throwIfAborted(), judgeHalt(error)));
		await stack.closeChildren(), this.#settle(judged, (performance.now() - began) / 1e3), stack.world.signal.throwIfAborted();
	}
	async prove() {
		let suite = await this.#tests.load(this.config);
		return "run" in suite ? suite.prove?.() : void 0;
	}
}, LegRun = class {
	#leg;
	#lane;
	#tests;
	#suites;
	#steps = this.#listSteps();
	#notes = [];
	#times = [];
	#proofs = new Set();
	#host;
	#cached;
	#resources;
	#world;
	#current;
	#next;
	#halt;
	constructor(runner, leg) {
		this.#host = runner.workspace.host, this.#lane = new Lane(runner.slots), this.#leg = new LegContext(runner, leg, {
			host: () => this.#host,
			note: (note) => this.#note(note),
			idle: (wait) => this.#lane.idle(wait),
			usedCachedBuild: () => {
				this.#cached = !0;
			}
		}), this.#tests = new Tests(this.#leg), this.#suites = this.#leg.suites.map((config) => new SuiteRun(this.#leg, this.#tests, config));
		let out = runner.outputs;
		for (let path of [
			resultPath(out, leg.id, runner.run.attempt),
			this.#leg.logs,
			this.#leg.artifacts
		]) rmSync(path, {
			recursive: !0,
			force: !0
		});
		writeResult(out, this.#result({
			outcome: "missing",
			reason: "its job started, and did not finish it"
		})), this.#next = this.#steps.next().value;
	}
	get stack() {
		return this.#current?.stack;
	}
	#note(note) {
		this.#notes.some(({ text, url }) => text === note.text && url === note.url) || this.#notes.push(note);
	}
	*#listSteps() {
		let pending = () => this.#suites.filter(({ result }) => !result);
		yield ["prepare", () => this.#prepare()], yield ["list", () => this.#list()];
		let direct = !1;
		for (let number = 1; this.#world && (pending().length || number === 1 && !this.#suites.length); number++) {
			let plan = nextStack(this.#leg, this.#world, pending()), logPrefix = number > 1 ? `round${number}.` : "", current = new StackSteps(this.#leg, plan, {
				world: this.#world,
				tests: this.#tests,
				logPrefix,
				direct
			}), failed = !1, guarded = (run) => () => run().catch((error) => {
				if (plan.suites.length === this.#suites.length || this.#leg.runner.signal.aborted) throw error;
				for (let suite of plan.suites) suite.endWith(this.#explain(error));
				failed = !0;
			});
			this.#current = current;
			for (let [phase, run] of current.steps) failed || (yield [phase, guarded(run)]);
			direct ||= current.needsDirect, current.proof !== void 0 && this.#proofs.add(current.proof);
			let green = plan.suites.every(({ result }) => result && isGreen(result.outcome));
			pending().length && (yield ["prove", async () => {
				green || await this.#hold(), await this.#closeStack(green);
			}]);
		}
	}
	async advance(phase, host) {
		let { runner, leg, redactor, required } = this.#leg;
		for (host && (this.#host = host, registerSecrets(redactor, host, required)); this.#next && !this.#halt && phases.indexOf(this.#next[0]) <= phases.indexOf(phase);) {
			let [name, run] = this.#next;
			name === "prepare" && runner.observer.started?.(leg);
			try {
				runner.signal.throwIfAborted(), await this.#timed(name, run), this.#next = this.#steps.next().value;
			} catch (error) {
				this.#halt = this.#explain(error);
			}
		}
		return {
			halted: this.#halt !== void 0 && this.#halt.outcome !== "excused",
			url: this.stack?.url
		};
	}
	async #timed(phase, run) {
		let start = Date.now();
		await run().finally(() => this.#times.push({
			phase,
			start,
			seconds: (Date.now() - start) / 1e3
		}));
	}
	#explain(error) {
		return this.#leg.runner.signal.aborted ? new Halt("broken", INTERRUPTED) : error instanceof Halt ? error : (!(error instanceof UsageError || codeOf(error) !== void 0) && error instanceof Error && this.#resources?.log(`${error.stack}`), new Halt("broken", messageOf(error)));
	}
	#requireMainLeg() {
		let { runner, leg } = this.#leg, { plan, outputs, run } = runner, main = plan.legs.find(({ world, fixture, stage }) => world === leg.world && fixture === leg.fixture && stage === "run"), result = readResults(outputs).results.find((each) => each.leg === main?.id && each.digest === plan.digest && each.attempt === run.attempt);
		if (result?.outcome === "broken" && result.phases.test === void 0) throw new Halt("broken", `it was not started, as the app did not come up in ${result.leg}`);
	}
	async #prepare() {
		let leg = this.#leg, { runner, checkout, fixture } = leg;
		this.#resources = leg.newScope();
		let ctx = leg.context(this.#resources, checkout, leg.environment().all, runner.signal);
		leg.leg.stage === "redeploy" && this.#requireMainLeg(), leg.world.setup || leg.require(fixture.requires);
		let world = await loadWorld(leg.world), services = await Promise.all(servicesOf(world, fixture.services).map(loadService)), lacking = (await Promise.all([world, ...services].map((each) => each.lacks?.(leg.host) ?? []))).flat();
		if (lacking.length) throw new Halt("unavailable", lacking.join(" "));
		this.#world = world, ctx.defer(await lock(`the directory ${checkout.dir}`, runner.signal, ctx.log)), await prepare(leg, checkout, ctx), await leg.app.check?.(ctx), await runPrepareScript(checkout, ctx);
	}
	async #list() {
		for (let suite of this.#suites) await suite.list();
	}
	async #hold() {
		let { runner, leg, redactor } = this.#leg, { stack } = this, failed = this.#suites.findLast(({ result }) => result && !isGreen(result.outcome))?.result, fault = this.#halt ? {
			outcome: this.#halt.outcome,
			reason: this.#halt.message
		} : failed;
		if (!runner.hold || !stack || !fault || isGreen(fault.outcome) || runner.signal.aborted) return;
		let reason = fault === failed ? `${failed.name}: ${failed.reason}` : fault.reason, result = redactResult(this.#result({
			outcome: fault.outcome,
			reason
		}), redactor), { stayUp } = await import("./run-live-stay-up.js");
		await this.#lane.idle(() => stayUp(stack, failed?.name, runner.signal, (view) => runner.observer.held?.(leg, result, view)));
	}
	async #closeStack(green) {
		let { stack } = this;
		this.#current = void 0, await stack?.close(green);
	}
	#result({ outcome, reason }) {
		let { runner, leg } = this.#leg, suites = this.#suites.flatMap(({ result }) => result ?? []), sum = (steps) => Number(steps.reduce((all, each) => all + each.seconds, 0).toFixed(2)), byPhase = this.#times.map(({ phase }) => [phase, sum(this.#times.filter((each) => each.phase === phase))]), proof = !this.#halt && this.#proofs.size ? [...this.#proofs].join("; ") : null, identity = {
			version: 1,
			digest: runner.plan.digest,
			leg: leg.id,
			attempt: runner.run.attempt
		}, timing = {
			seconds: sum(this.#times),
			lanes: runner.lanes,
			cached: this.#cached,
			unreached: isUnreached(this.#leg, this.#tests.runs) || void 0,
			phases: Object.fromEntries(byPhase),
			steps: this.#times
		};
		return {
			...identity,
			outcome,
			reason,
			proof,
			...timing,
			suites,
			notes: this.#notes
		};
	}
	#finding() {
		let { runner, leg } = this.#leg;
		this.#next && (this.#halt ??= new Halt("broken", `it was stopped before its ${this.#next[0]} phase`));
		let halt = this.#halt;
		if (halt instanceof Excuse) for (let suite of this.#suites) suite.result || suite.endWith(halt);
		if (halt) return {
			outcome: halt.outcome,
			reason: halt.message
		};
		let { suites, proof } = this.#result({
			outcome: "missing",
			reason: ""
		}), finding = judgeSuites(leg, runner.plan.flags.release, suites, proof);
		return isGreen(finding.outcome) && !leg.shard && isUnreached(this.#leg, this.#tests.runs) ? {
			outcome: "broken",
			reason: NO_TRAFFIC
		} : finding;
	}
	#recording() {
		let { runner, leg } = this.#leg;
		if (!runner.plan.baseline?.recorded || leg.stage !== "run" || this.#halt) return;
		let suites = this.#suites.flatMap(({ result }) => result ?? []);
		return this.stack?.world.services.instances.map((each) => each.recording?.(suites)).find(Boolean);
	}
	async finish() {
		let { runner, leg, redactor } = this.#leg, finding = this.#finding(), recording = this.#recording();
		await this.#hold(), await this.#timed("teardown", async () => {
			await this.#closeStack(isGreen(finding.outcome)), this.#resources && await this.#leg.close(this.#resources);
		});
		let last = runner.signal.aborted && isGreen(finding.outcome) ? {
			outcome: "broken",
			reason: INTERRUPTED
		} : finding, result = redactResult({
			...this.#result(last),
			recording
		}, redactor);
		return writeResult(runner.outputs, result), runner.observer.finished?.(leg, result), result;
	}
	complete() {
		return this.#lane.run(async () => (await this.advance("prove"), this.finish()));
	}
};
// src/gate/summary/progress.ts
function ending({ outcome, suites, seconds }) {
	let { passed, failed } = countCases(suites.flatMap(({ cases }) => cases));
	return `${outcome}${passed + failed ? `, ${count(passed + failed, "case")}` : ""} (${formatDuration(seconds * 1e3)})`;
}
function progressLines(write) {
	let progress = (leg, line) => write(oneLine(`[${leg?.id ?? "job"}] ${firstLine(line)}`));
	return {
		progress,
		finished: (leg, result) => progress(leg, ending(result))
	};
}
export { progressLines as n, LegRun as r, ending as t };
