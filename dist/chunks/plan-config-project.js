import { basename, dirname, join, posix, resolve } from "node:path";
import { a as refuseRepeats, i as readKind, n as fileNamed, o as refuseUnknown, r as readConfig, t as entriesOf } from "./host-input-config-file.js";
import { C as union, _ as object, c as boolean, i as _enum, m as looseObject, p as literal, s as array, u as int, w as unknown, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { i as validate, t as mistake } from "./host-input-document.js";
import { t as findDirectories } from "./host-input-glob.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { t as layouts } from "./kinds-apps-layouts.js";
import { existsSync, statSync } from "node:fs";
import { a as readManifest, o as upward } from "./host-packages-packages.js";
import { a as attempt, i as UsageError } from "./model-errors.js";
import { a as propertyOf, c as stringsIn, i as parseScript, l as wordOf, r as nodesIn, s as stringOf } from "./host-input-js-source.js";
import { i as few } from "./model-words.js";
import "./kinds-eve-placement.js";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { n as packageDirOf } from "./kinds-eve-layout.js";
import { n as suiteKinds } from "./kinds-suites-kinds.js";
import { c as variableSuffix, n as composeStart, o as policies, s as signoffFile } from "./model-config.js";
import { a as object$1, c as text, i as env, l as texts, n as duration, o as slug, t as check, u as variable } from "./host-input-fields.js";
import { t as builtInServices } from "./kinds-services-kinds.js";
import { t as SERVER } from "./model-app.js";
import { n as suggest, t as quote } from "./host-input-suggest.js";
import { t as version } from "./host-input-version.js";
import { i as worldKinds, n as namedKinds } from "./kinds-worlds-kinds.js";
// src/kinds/eve/evals.ts
const SUFFIX = ".eval.ts", NEAR_MISS = /\.evals?\.[cm]?[jt]sx?$/i;
function tagsIn(source) {
	return nodesIn(parseScript(source)).flatMap((node) => stringsIn(propertyOf(node, "tags")));
}
function isCompiled(path) {
	return path.endsWith(".eval.js") && existsSync(path.replace(/js$/, "ts"));
}
function scanEvals(root, dir) {
	let found = {
		evals: [],
		realModelEvals: [],
		redeployEvals: [],
		devServerEvals: [],
		misnamed: []
	}, visit = (prefix) => {
		let folder = join(root, dir, "evals", prefix);
		for (let entry of entriesOf(folder).sort((a, b) => a.name < b.name ? -1 : 1)) {
			let path = join(folder, entry.name);
			if (entry.isDirectory() && entry.name !== "node_modules") visit(`${prefix}${entry.name}/`);
			else if (entry.name.endsWith(SUFFIX) && (entry.isFile() || statSync(path, { throwIfNoEntry: !1 })?.isFile())) {
				let id = prefix + entry.name.slice(0, -8), tags = tagsIn(readText(path, `${dir}/evals/${id}${SUFFIX}`, 16 * MiB));
				found.evals.push(id), tags.includes("real-model") && found.realModelEvals.push(id), tags.includes("redeploy") && found.redeployEvals.push(id), tags.includes("dev-server") && found.devServerEvals.push(id);
			} else entry.isFile() && NEAR_MISS.test(entry.name) && !isCompiled(path) && found.misnamed.push(posix.join(dir, "evals", prefix, entry.name));
		}
	};
	return visit(""), found;
}
function refuseMisnamed([file]) {
	if (!file) return;
	let advice = `Rename it to ${posix.basename(file).replace(NEAR_MISS, SUFFIX)}, or, if it is no eval, take "eval" out of its name.`;
	throw new UsageError(`${file}: eve loads only *${SUFFIX}, so this would never run. ${advice}`);
}
function checkShards(document, path, shards, evals) {
	refuseRepeats(document, path, shards, "shard");
	let left = new Set(evals);
	for (let [index, shard] of shards.entries()) {
		refuseUnknown(document, [
			...path,
			index,
			"evals"
		], shard.evals, evals, "eval");
		for (let [at, id] of shard.evals.entries()) if (!left.delete(id)) throw mistake(document, [
			...path,
			index,
			"evals",
			at
		], `"${id}" is listed twice. Keep one.`);
	}
	if (left.size) throw mistake(document, path, `no shard has ${few([...left], 10)}. Add each eval to one shard.`);
}
// src/kinds/eve/own-model.ts
const LEG_OR_MOCK = /^(worldgate\/eve|EVE_E2E_MODEL|WORLDGATE_MODEL|e2e\w*(Config|Model)|mockModel|MockLanguageModel\w*)$/, LOCAL_RANGE = /^(workspace:|file:|link:|\*$)/, FRAMEWORK = [
	"eve",
	"ai",
	"zod"
];
function sourceAt(path) {
	let stem = path.replace(/\.m?[jt]s$/, "");
	return [
		".ts",
		".mts",
		".js",
		".mjs",
		"/index.ts",
		"/index.js"
	].map((ending) => stem + ending).find((file) => statSync(file, { throwIfNoEntry: !1 })?.isFile());
}
function hasOwnModel(dir) {
	let config = sourceAt(join(dir, "agent/agent")) ?? sourceAt(join(dir, "agent"));
	if (!config) return existsSync(join(dir, "agent"));
	let manifest = readManifest(packageDirOf(dir)), locals = Object.entries({
		...manifest?.devDependencies,
		...manifest?.dependencies
	}).filter(([name, range]) => LOCAL_RANGE.test(range) && !FRAMEWORK.includes(name)).map(([name]) => name), files = new Set([config]);
	for (let file of files) for (let node of nodesIn(parseScript(readText(file, file, 16 * MiB)))) {
		let string = stringOf(node);
		if (LEG_OR_MOCK.test(wordOf(node) ?? "") || locals.some((name) => `${string}/`.startsWith(`${name}/`))) return !1;
		let imported = string && /^\.\.?\//.test(string) && sourceAt(resolve(dirname(file), string));
		if (imported && files.add(imported), string?.startsWith("#")) for (let each of globSync("agent/lib/**/*.{ts,js}", {
			cwd: dir,
			absolute: !0
		})) files.add(each);
	}
	return !0;
}
// src/kinds/eve/fixture.ts
function inheritsEve(root, dir) {
	return upward(join(root, dir), root).some((each) => {
		let manifest = attempt(() => readManifest(each));
		return (manifest?.dependencies.eve ?? manifest?.devDependencies.eve) !== void 0;
	});
}
function readAgent(root, dir, declared) {
	let { document, at, suites, modelShards, redeployWorlds } = declared, has = (name) => existsSync(join(root, dir, name)), { misnamed, ...files } = scanEvals(root, dir), usesEve = !!declared.dependencies.eve || (has("agent") || !has("package.json")) && inheritsEve(root, dir), named = suites.some(({ kind }) => kind === "eve"), implied = has("evals") && !named && usesEve;
	return {
		implied: implied ? "eve" : void 0,
		config() {
			if ((implied || named) && refuseMisnamed(misnamed), modelShards && checkShards(document, [...at, "modelShards"], modelShards, files.evals), !implied && !named && !(usesEve && has("agent") && !declared.starts)) return;
			let ownModel = hasOwnModel(join(root, dir));
			return {
				...files,
				ownModel,
				modelShards: modelShards ?? [],
				modelSuiteEvals: "all",
				redeployWorlds
			};
		}
	};
}
// src/plan/config/processes.ts
const healthPath = string().regex(/^\//, "must be a path, like \"/health\"."), publicUrl = string().regex(/^https?:\/\/[a-z\d]([a-z\d.-]*[a-z\d])?(:[1-9]\d*)?\/?$/i, "must be an address with no path, like \"http://localhost:3000\".").refine((url) => URL.canParse(url), "must have a port from 1 to 65535."), isHttps = (url) => /^https:/i.test(url ?? ""), pattern = text.refine((source) => attempt(() => new RegExp(source)) !== void 0, "must be a regular expression. Put \\\\ before a bracket that is meant as text."), ready = union([
	literal("port"),
	object$1({ log: pattern.describe("A regular expression that its output matches once it is ready.") }),
	object$1({ run: text.describe("A command that exits 0 once it is ready.") })
], "must be \"port\", { \"log\": \"a regular expression\" } or { \"run\": \"a command\" }."), processKeys = object$1({
	start: text.describe("The command that starts it, and keeps running. It gets a port of its own in `$PORT`."),
	health: healthPath.optional().describe("A path that answers 2xx once it is ready."),
	ready: ready.optional().describe("In place of `health`: \"port\" waits for its port to open, `log` for a line of its output, and `run` for a command. With neither key, it is ready once it has started."),
	env: env.default({}).describe("Variables for it alone. `${NAME}` stands for another variable.")
}), name = string().regex(/^[A-Za-z][\w-]*$/, "must start with a letter, and have only letters, digits, \"-\" and \"_\", like \"worker\"."), serviceKeys = object$1({
	...processKeys.shape,
	start: processKeys.shape.start.optional(),
	ports: array(name).min(1).max(20).optional().describe("Names for its ports, if it needs several. Each is `$PORT_<PORT>` to the service, and `$WORLDGATE_PORT_<SERVICE>_<PORT>` to every command."),
	usedByBuild: boolean().optional().describe("With `false`, the build does not wait for this service, so the two start side by side.")
}), composeObject = object$1({
	file: union([text, array(text).min(1)], "must be a path, like \"compose.yaml\", or a list of paths.").describe("The compose file, from the fixture's directory. In a list, each file overrides those before it."),
	services: array(text).optional().describe("Starts only these, and what they depend on. Default: all that `docker compose up` starts."),
	app: text.optional().describe("The service that is the app's server, in place of app.start.")
}), composeKeys = union([text, composeObject], "must be a path, or { \"file\": \"compose.yaml\" }.").optional(), processesKeys = record(name, processKeys).default({}), servicesKeys = record(name, serviceKeys).default({}), builtIn = Object.keys(builtInServices).filter((name) => name !== "compose");
function readinessOf({ health, ready }) {
	return health ? {
		kind: "http",
		path: health
	} : ready ? ready === "port" ? { kind: "port" } : "log" in ready ? {
		kind: "log",
		pattern: ready.log
	} : {
		kind: "run",
		command: ready.run
	} : { kind: "started" };
}
function readProcesses(document, at, keys, app = [...at, "app"]) {
	let taken = new Map([[variableSuffix(SERVER), "the process that \"app.start\" starts"]]), read = (all, what, path) => Object.entries(all).map(([name, each]) => {
		let fault = (message, ...below) => mistake(document, [
			...path,
			name,
			...below
		], message), other = taken.get(variableSuffix(name));
		if (other) throw fault(`the ${what} "${name}" is named like ${other}. Give each its own name.`);
		if (taken.set(variableSuffix(name), `the ${what} "${name}"`), each.health && each.ready) throw fault("\"health\" already says when it is ready. Keep one of the two.", "ready");
		if (each.start === void 0 && !builtIn.includes(name)) throw fault(`it needs a "start" command. These are built in: ${builtIn.join(", ")}.`);
		if (each.start === void 0 && (each.health || each.ready || each.ports)) throw fault("the built-in service knows its port, and when it is ready. Leave it as {}, or give it a \"start\".");
		for (let [index, port] of (each.ports ?? []).entries()) {
			let suffix = variableSuffix(`${name}_${port}`), owner = taken.get(suffix);
			if (owner) throw fault(`WORLDGATE_PORT_${suffix} already stands for ${owner}. Rename one.`, "ports", index);
			taken.set(suffix, `the port "${port}" of the service "${name}"`);
		}
		let { start, env, ports, usedByBuild } = each;
		return {
			name,
			start,
			env,
			ready: readinessOf(each),
			ports,
			usedByBuild
		};
	});
	return {
		services: read(keys.services, "service", [...at, "services"]),
		processes: read(keys.processes, "process", [...app, "processes"])
	};
}
function readCompose(document, at, keys) {
	if (keys.compose === void 0) return {
		services: [],
		files: [],
		start: keys.app.start
	};
	let { file, services, app } = typeof keys.compose == "string" ? composeObject.parse({ file: keys.compose }) : keys.compose;
	if (app && keys.app.start) throw mistake(document, [
		...at,
		"compose",
		"app"
	], "\"app.start\" already starts the server. Keep one of the two.");
	if (Object.hasOwn(keys.services, "compose")) throw mistake(document, [
		...at,
		"services",
		"compose"
	], "that name is taken by the \"compose\" key. Choose another.");
	let compose = {
		files: [file].flat(),
		services,
		app
	};
	return {
		services: [{
			name: "compose",
			start: void 0,
			env: {},
			ready: { kind: "started" },
			compose
		}],
		files: compose.files,
		start: app ? composeStart(app) : keys.app.start
	};
}
// src/plan/config/reused-suites.ts
function linkSuites(document, at, suites) {
	let usable = suites.filter(({ redeploy }) => !redeploy);
	return suites.map((suite, index) => {
		let name = suiteKinds[suite.kind].reusedSuite?.(suite.options);
		if (name === void 0) return suite;
		let reused = usable.find((each) => each.name === name);
		if (reused) return {
			...suite,
			worlds: suite.worlds ?? reused.worlds
		};
		let others = usable.map((each) => each.name), fault = suites.some((each) => each.name === name) ? `${quote(name)} deploys versions itself. Name a suite that only tests the running app.` : `unknown suite ${quote(name)}. ${suggest(name, others)}`;
		throw mistake(document, [
			...at,
			index,
			"suite"
		], fault);
	});
}
// src/plan/config/world-apps.ts
const command = union([text, literal(!1)], "must be a command, or false for none.").optional(), overrides = object$1({
	build: command,
	migrate: command,
	seed: command,
	start: command,
	processes: processesKeys.unwrap().optional(),
	https: boolean().optional(),
	url: publicUrl.optional(),
	health: union([healthPath, literal(!1)], "must be a path, like \"/health\", or false for none.").optional(),
	output: texts.optional(),
	buildTimeout: duration.optional(),
	timeout: duration.optional()
}), worldAppsKeys = record(slug, overrides).default({});
function readWorldApps(document, at, keys, app, known) {
	let apps = Object.entries(keys.worlds).map(([world, own]) => {
		let path = [
			...at,
			"app",
			"worlds",
			world
		];
		if (!known.includes(world)) {
			let advice = `${suggest(world, known)} A new world goes under "worlds" in matrix.json.`;
			throw mistake(document, path, `unknown world ${quote(world)}. ${advice}`);
		}
		let pick = (key) => (own[key] ?? app[key]) || void 0, { processes } = own;
		return [world, {
			...app,
			build: pick("build"),
			migrate: pick("migrate"),
			seed: pick("seed"),
			start: pick("start"),
			health: pick("health"),
			https: isHttps(own.url) || (own.https ?? app.https),
			url: own.url ?? app.url,
			buildTimeout: own.buildTimeout ?? app.buildTimeout,
			timeout: own.timeout ?? app.timeout,
			output: own.output ?? (own.build === void 0 ? app.output : []),
			processes: processes ? readProcesses(document, at, {
				...keys,
				processes
			}, path).processes : app.processes
		}];
	});
	return Object.fromEntries(apps);
}
// src/plan/config/schema.ts
const model = object$1({
	name: slug.refine((name) => name !== "mock", "\"mock\" is the name of the built-in mock. Choose another.").describe("A short name for results and flags, which stays when the id changes."),
	id: text.describe("The provider's id, such as openai/gpt-5.6-sol."),
	requires: array(variable).optional().describe("The variables that hold its key. Default: the AI Gateway's key, or the provider's own.")
}), modelSuiteEvals = _enum(["real-model", "all"]).optional().describe("Which eve evals run on real models: \"all\", or only those tagged real-model, with the rest on the mock. A fixture's value wins over the registry's. Default: \"all\", or \"real-model\" once any fixture says \"all\"."), worldKeys = object({
	name: slug.describe("The world's name, in lower-case letters, digits and dashes. Its check is named `e2e-<name>`."),
	kind: _enum(Object.keys(worldKinds)).optional().describe("What kind of world it is. Default: its name if that is local, postgres or vercel, and otherwise custom."),
	enabled: boolean().default(!0).describe("false turns the world off, with its check. An enabled world in which nothing is required fails."),
	package: text.optional().describe("The npm package of the workflow world that eve fixtures are built with, such as \"@workflow/world-postgres\"."),
	fixtures: texts.optional().describe("The names of the fixtures that run here. Default: all of them."),
	models: boolean().optional().describe("Whether real models run here, in place of the mock. Default: only in the world named local."),
	untrusted: _enum(["run", "excuse"]).default("run").describe("What happens on a pull request that gets no secrets, such as a fork's. \"excuse\" lets the check pass without running."),
	env: env.default({}).describe("Variables for every command in this world. `${NAME}` stands for another variable."),
	prepare: text.optional().describe("A command that runs at the project's root once in each job, after the registry's `prepare`."),
	setup: text.optional().describe("A command that runs before each leg's build. It may leave processes running, and it sets variables for the leg by writing KEY=value lines to the file `$WORLDGATE_ENV`."),
	proof: check.optional().describe("A command that runs after the suites, and exits 0 if the app really used this world. A custom world is broken without one."),
	teardown: text.optional().describe("A command that undoes `setup`, within 5 minutes. It also runs after a setup that failed halfway, and may run twice, so it must tolerate both.")
}), registryKeys = object$1({
	fixtures: texts.min(1).optional().describe("Globs of the directories to test, from the project's root. Each must match a fixture, and `!` leaves some out. Default: `e2e/fixtures/*`, `apps/fixtures/*`, `fixtures/*` and an eve workspace's `agents/*`, or else the root itself."),
	prepare: text.optional().describe("A command that runs at the project's root once in each job, after the install."),
	ignore: texts.default([]).describe("Globs of paths whose changes need no test run, such as `docs/**`. `!` takes some back. A path that a fixture below the root holds or uses still counts for that fixture. For a fixture at the root, `agent/`, `evals/`, `e2e.json` and `package.json` always count."),
	flaky: _enum(["pass", "fail"]).default("pass").describe("Whether a test that passes only on a retry is green (\"pass\") or red (\"fail\")."),
	lost: _enum(["note", "fail"]).default("fail").describe("A test that stops running with no edit to its source, or that an .only hides, turns the check red. \"note\" only reports it."),
	retired: array(object$1({
		cases: text.regex(/^[^/]+\/[^/]+\/./s, "must be world/fixture/suite/case, like \"postgres/shop/ui/*\".").describe("The tests, as `world/fixture/suite/case`, in which `*` stands for any text."),
		reason: text.describe("Why they no longer run. The summary shows it.")
	})).default([]).describe("The tests that are meant to stop running. A red check prints the entries to add, and one can be deleted once the default branch has run with it."),
	jobTarget: duration.prefault("3m").describe("How long one CI job should take. `--jobs auto` adds jobs to stay near it."),
	models: array(model).default([]).describe("The real models that agents are tested on. The first is the default. With none, the mock runs."),
	modelSuiteEvals,
	worlds: array(looseObject(worldKeys.pick({
		name: !0,
		kind: !0
	}).shape)).default([])
}), suiteKeys = object({
	name: text.optional().describe("Its name in results and in `--suite`, which must be unique in the fixture. Default: its kind."),
	kind: _enum(Object.keys(suiteKinds)).default("command"),
	policy: _enum(policies).default("required").describe("When a failure turns the check red: always (\"required\"), only under `--release` (\"release\"), or never (\"advisory\")."),
	worlds: array(slug).min(1).optional().describe("The names of the worlds that it runs in. Default: the fixture's."),
	requires: array(variable).default([]).describe("Variables that it needs, such as a key. When one is unset or empty, the suite is unavailable, which is never green. Their values are redacted."),
	env: env.default({}).describe("Variables for this suite alone, over the fixture's. `${NAME}` stands for another variable."),
	artifacts: texts.default([]).describe("Globs of files to keep with the result, such as screenshots and traces. Only files that this run wrote are kept, with secrets redacted."),
	timeout: duration.optional().describe("How long one try may take. Default: \"20m\", or \"1h\" for a rollout or conversations."),
	retries: int().min(0).max(10).default(0).describe("How many more tries its failed tests get. A test that then passes is marked flaky."),
	shards: int().min(1).max(256).default(1).describe("Splits it into this many legs, which can run on different machines. worldgate splits the files of a runner that it knows. Any other command picks its part by `$WORLDGATE_SHARD` and `$WORLDGATE_SHARDS`."),
	copies: union([literal("auto"), int().min(1).max(32)], "must be \"auto\", or a number from 1 to 32.").default(1).describe("Splits it over this many copies of the app, each with its own ports and data. \"auto\" chooses by the machine and the last run."),
	traffic: boolean().optional().describe("By default a check is broken when worldgate starts a server and no required suite sends it a request. true demands a request of this suite, and false says that it needs to send none."),
	redeploy: boolean().default(!1).describe("Lets its tests deploy another version with `worldgate redeploy`. It then runs in a leg of its own, at an address that stays the same."),
	from: version.optional().describe("The old version that a suite with `redeploy` starts on. Default: the checkout."),
	fresh: boolean().default(!1).describe("Starts each try on the data as seeded, with the app restarted. Otherwise the suites of a leg share their data.")
}), fixtureKeys = object$1({
	install: union([text, literal(!1)], "must be a command, or false.").optional().describe("A command that installs the dependencies on every run, or false for none. Default: npm, pnpm, yarn or bun, when they are absent or behind the lockfile."),
	inputs: array(text.regex(/^[^/!]/, "must start at the fixture's directory, like \"../backend/**\", and cannot leave out.")).default([]).describe("Globs of files outside the fixture that it is made from, such as `../backend/**`. A change to one runs the fixture, and rebuilds it."),
	tests: array(text.regex(/^[^/!]/, "must start at the fixture's directory, like \"tests/**\", and cannot leave out.")).default([]).describe("Globs of its test files. A change to them alone reuses the cached build, so the build must not read them."),
	envFile: union([text, texts], "must be a path, like \".env.example\", or a list of paths.").default([]).describe("A file of variables, such as \".env.example\", or a list in which later files win. The shell, worldgate's own values and `env` all win over it."),
	env: env.default({}).describe("Variables for every command of the fixture, over the world's. `${NAME}` stands for another variable, as in `${DATABASE_URL}`."),
	requires: array(variable).default([]).describe("Variables that it needs. When one is unset or empty, the fixture is unavailable, which is never green. Naming a variable also lets commands reach the database that it leads to."),
	app: object$1({
		build: text.optional().describe("The command that builds the app."),
		migrate: text.optional().describe("The command that brings the database's schema up to date. It runs before the server starts."),
		seed: text.optional().describe("The command that adds the data that tests start from. It runs after `migrate`, and not again on a redeploy."),
		processes: processesKeys.describe("More programs of the app, such as a worker, by name. They start in this order, before the server, and a redeploy replaces them with it."),
		https: boolean().default(!1).describe("Serves the app over https, with a certificate that is made for the run. The server still speaks HTTP, and gets X-Forwarded-Proto. Node, curl and Python trust the certificate, and Playwright needs `ignoreHTTPSErrors`."),
		url: publicUrl.optional().describe("Pins the address at which tests reach the app, such as `http://localhost:3000`. With no port, a free one is taken. Default: a free port of 127.0.0.1."),
		start: text.optional().describe("The command that starts the server, and keeps running. It must listen on `$PORT`, on 127.0.0.1 or on all addresses."),
		health: healthPath.optional().describe("A path that answers 2xx once the server is ready. Default: \"/\", with any status below 500."),
		output: texts.default([]).describe("The files and folders that the build writes. Naming them lets the build be cached."),
		buildTimeout: duration.prefault("20m").describe("How long the build may take."),
		timeout: duration.prefault("60s").describe("How long the server, and each process and service, may take to become ready."),
		worlds: worldAppsKeys.describe("The keys of `app` that differ in a world, by the world's name. false removes a command or `health`. A world with its own `build` does not inherit `output`.")
	}).prefault({}).describe("How the app is built and started. Every key is optional, since a CLI has no server and eve needs no command."),
	compose: composeKeys.describe("A compose file to run for each leg, with its own containers, ports and volumes."),
	services: servicesKeys.describe("Programs that the app talks to, by name. Each leg gets its own. Four are built in, and need only `{}`: \"redis\" (in REDIS_URL), \"mysql\" (MYSQL_URL), \"mongodb\" (MONGODB_URL) and \"models\", a proxy before OpenAI and Anthropic that counts tokens and sees outages."),
	worlds: array(slug).optional().describe("The names of the worlds that it runs in. Default: all of them. eve's evals run in local regardless."),
	suites: array(looseObject(suiteKeys.pick({ kind: !0 }).shape)).default([]),
	leftOut: object$1({
		tests: texts.describe("The test files and test commands that no suite runs."),
		reason: string().trim().default("").describe("Why the check can do without them.")
	}).optional().describe("Tests that init found and could not draft. While it lists any and has no reason, the check is red."),
	proofSql: text.optional().describe("A query that turns true once the app has used Postgres. Default: the suites must cause a statement that the app does not also send as it starts."),
	claims: object$1({
		scenarios: text.optional().describe("A file that maps each scenario to the tests that prove it."),
		playbooks: texts.default([]).describe("Files of checks that a person signs off with `worldgate signoff`. They block only under `--release`.")
	}).optional().describe("Documents that say what the app does, which the gate holds against the tests that ran."),
	modelMatrix: _enum(["default", "full"]).optional().describe("Whether it runs on the registry's first model (\"default\") or on every one (\"full\"). An app that is not eve runs on models only if it sets this or `additionalModels`."),
	additionalModels: array(model).default([]).describe("More real models, for this fixture only."),
	optionalModels: array(slug).default([]).describe("The names of models whose results are shown, and never turn the check red."),
	modelShards: array(object$1({
		name: slug.describe("The shard's name in results."),
		evals: texts.min(1).describe("The ids of its evals.")
	})).min(1).optional().describe("Splits eve's evals on real models into a leg for each entry. Every eval must be in exactly one."),
	modelSuiteEvals,
	redeployWorlds: array(slug).default([]).describe("The worlds in which eve's evals tagged redeploy run, besides Vercel.")
});
// src/plan/config/stranded.ts
function refuseStranded(document, at, { name, worlds, suites }, registry) {
	if (worlds?.length === 0) return;
	let admits = (world) => registry.worlds.find((each) => each.name === world)?.fixtures?.includes(name) ?? !0;
	for (let [index, suite] of suites.entries()) {
		let { worldKind } = suiteKinds[suite.kind], fitting = registry.worlds.filter(({ kind }) => kind === worldKind).map((each) => each.name);
		if (worldKind && !(suite.worlds ?? worlds ?? fitting).some((each) => fitting.includes(each))) {
			let advice = `a ${suite.kind} suite needs a ${worldKind} world, so it would never run. Name one in ${registry.file}, and in any "worlds" here.`;
			throw mistake(document, [
				...at,
				"suites",
				index,
				"kind"
			], advice);
		}
		let allowed = worlds?.concat(suiteKinds[suite.kind].placement?.alwaysIn ?? []), wanted = suite.worlds?.filter((world) => allowed?.includes(world) ?? !0) ?? allowed;
		if (!wanted || wanted.some(admits) || !worlds && !wanted.length) continue;
		let advice = wanted.length ? `${registry.file} leaves "${name}" out of the "fixtures" of each, so it would never run. Add it there.` : `its fixture runs only in ${worlds?.join(", ")}, so it would never run. Name a world in both lists.`;
		throw mistake(document, [
			...at,
			...suite.worlds ? ["suites", index] : [],
			"worlds"
		], advice);
	}
}
// src/plan/config/fixture.ts
const table = record(string(), unknown()).catch({}), manifestKeys = object({
	name: string().optional().catch(void 0),
	scripts: table,
	dependencies: table,
	devDependencies: table,
	e2e: unknown().optional()
});
function readSuite(document, path, kind, worlds) {
	let { options, shardable, redeploys, casesOf, timeout = 12e5 } = suiteKinds[kind], keys = readKind(document, path, suiteKeys, options), redeploy = keys.redeploy || redeploys === !0;
	refuseUnknown(document, [...path, "worlds"], keys.worlds, worlds, "world");
	for (let key of ["shards", "copies"]) if (!(keys[key] === 1 || shardable && !redeploy)) throw mistake(document, [...path, key], `a ${redeploy ? "redeploy" : kind} suite has no ${key}. Remove the key.`);
	if (keys.from && !redeploy) throw mistake(document, [...path, "from"], "only a redeploy suite starts on an old version. Add \"redeploy\": true.");
	if (suiteKinds[kind].gradingOf?.(keys.options)?.compare && (keys.retries || redeploy)) {
		let [key, why] = redeploy ? ["redeploy", "deploys the base itself"] : ["retries", "reruns failed cases by its own rule"];
		throw mistake(document, [...path, key], `"compare" ${why}. Remove one of the two keys.`);
	}
	let name = keys.name ?? kind;
	return {
		...keys,
		name,
		cases: casesOf?.(keys.options, name),
		timeout: keys.timeout ?? timeout,
		redeploy
	};
}
function namedBy({ claims }, suites) {
	return [
		...claims?.scenarios ? [claims.scenarios] : [],
		...(claims?.playbooks ?? []).flatMap((playbook) => [playbook, signoffFile(playbook)]),
		...suites.flatMap(({ kind, options }) => suiteKinds[kind].pathsOf?.(options) ?? [])
	];
}
const impliedSuites = new Map();
function readFixture(root, dir, registry) {
	let entries = entriesOf(join(root, dir)), has = (name) => entries.some((entry) => entry.name === name), manifestFile = posix.join(dir, "package.json"), own = fileNamed("e2e.json", entries, dir), mentioned = () => /"e2e"/.test(readText(join(root, manifestFile), manifestFile, 16 * MiB)), hasTests = layouts.some(({ tests }) => tests.some(has));
	if (!own && !hasTests && !(has("package.json") && mentioned())) return;
	let manifestDocument = has("package.json") ? readConfig(root, manifestFile) : void 0, manifest = manifestDocument && validate(manifestDocument, manifestKeys), inManifest = manifest?.e2e !== void 0;
	if (!own && !inManifest && !hasTests) return;
	let file = own ? posix.join(dir, own) : manifestFile;
	if (own && inManifest) throw new UsageError(`${file}: ${manifestFile} has an "e2e" key as well. Keep one of the two.`);
	let blank = {
		value: {},
		locate: () => file
	}, document = own ? readConfig(root, file) : inManifest && manifestDocument ? manifestDocument : blank, at = inManifest ? ["e2e"] : [], { modelShards, modelSuiteEvals, redeployWorlds, compose, ...keys } = validate(document, fixtureKeys, at), worlds = registry.worlds.map(({ name }) => name);
	refuseUnknown(document, [...at, "worlds"], keys.worlds, worlds, "world"), refuseUnknown(document, [...at, "redeployWorlds"], redeployWorlds, worlds, "world");
	let modelNames = [...registry.models.slice(0, keys.modelMatrix === "full" ? void 0 : 1), ...keys.additionalModels].map(({ name }) => name);
	refuseUnknown(document, [...at, "optionalModels"], keys.optionalModels, modelNames, "model");
	let listed = keys.suites.map(({ kind }, index) => readSuite(document, [
		...at,
		"suites",
		index
	], kind, worlds)), suites = linkSuites(document, [...at, "suites"], listed), dependencies = {
		...manifest?.devDependencies,
		...manifest?.dependencies
	}, containers = readCompose(document, at, {
		...keys,
		compose
	}), agent = readAgent(root, dir, {
		document,
		at,
		dependencies,
		suites,
		starts: !!containers.start,
		modelShards,
		redeployWorlds
	}), { implied } = agent;
	if (implied) {
		let suite = impliedSuites.get(implied) ?? readSuite({
			...blank,
			value: { kind: implied }
		}, [], implied, []);
		impliedSuites.set(implied, suite), suites.push(suite);
	}
	refuseRepeats(document, [...at, "suites"], suites, "suite");
	let name = basename(resolve(root, dir));
	if (refuseStranded(document, at, {
		name,
		worlds: keys.worlds,
		suites
	}, registry), implied && suites.unshift(...suites.splice(-1)), !suites.length) throw mistake(document, at, "nothing tests this fixture. Add \"suites\": [{ \"run\": \"…\" }], or for an eve agent an evals/ directory and eve in package.json.");
	let eve = agent.config(), fromRoot = (path) => posix.join(dir, path.replaceAll("\\", "/")), { processes, services } = readProcesses(document, at, {
		...keys.app,
		services: keys.services
	}), { worlds: byWorld, ...shared } = keys.app, app = {
		...shared,
		https: shared.https || isHttps(shared.url),
		start: containers.start,
		processes
	}, envFile = [keys.envFile].flat();
	return {
		fixture: {
			...keys,
			envFile,
			app,
			worldApps: readWorldApps(document, at, {
				worlds: byWorld,
				services: keys.services
			}, app, worlds),
			services: [...containers.services, ...services],
			name,
			dir,
			file,
			packageName: manifest?.name,
			hasPrepareScript: manifest?.scripts["e2e:prepare"] !== void 0,
			suites,
			inputs: keys.inputs.map(fromRoot),
			tests: keys.tests.map(fromRoot),
			named: [
				...namedBy(keys, suites),
				...keys.tests,
				...envFile,
				...containers.files
			].map(fromRoot),
			eve
		},
		modelSuiteEvals
	};
}
// src/plan/config/registry.ts
function findRegistry(root) {
	let found = [".", "e2e"].flatMap((dir) => {
		let name = fileNamed("matrix.json", entriesOf(join(root, dir)), dir);
		return name ? [posix.join(dir, name)] : [];
	});
	if (found.length > 1) throw new UsageError(`${found.join(" and ")}: there are two registries. Keep one.`);
	return found[0];
}
function readRegistry(root) {
	let file = findRegistry(root), document = file ? readConfig(root, file) : {
		value: {},
		locate: () => "matrix.json"
	}, keys = validate(document, registryKeys);
	refuseRepeats(document, ["models"], keys.models, "model"), refuseRepeats(document, ["worlds"], keys.worlds, "world");
	let worlds = keys.worlds.map((head, index) => {
		let kind = function(world) {
			return world.kind ?? namedKinds.find((kind) => kind === world.name) ?? "custom";
		}(head), world = readKind(document, ["worlds", index], worldKeys, worldKinds[kind].options);
		return {
			...world,
			kind,
			models: world.models ?? world.name === "local"
		};
	});
	if (worlds.some(({ name }) => name === "local") || worlds.push({
		name: "local",
		kind: "local",
		options: {},
		enabled: !0,
		models: !0,
		untrusted: "run",
		env: {}
	}), !worlds.some(({ enabled }) => enabled)) throw mistake(document, ["worlds"], "every world is disabled, so nothing could be proved. Enable one.");
	return {
		...keys,
		file,
		document,
		worlds
	};
}
// src/plan/config/project.ts
const defaultGlobs = [
	"e2e/fixtures/*",
	"apps/fixtures/*",
	"fixtures/*"
], WHAT = "a directory with evals/, an e2e.json, or \"e2e\" in package.json";
function refuseForgottenRoot(root, drafts) {
	let file = fileNamed("e2e.json", entriesOf(root), ".") ?? (hasSuitesInManifest(root) && "package.json");
	if (!file) return;
	let globs = [...new Set(drafts.map(({ fixture }) => `"${posix.dirname(fixture.dir)}/*"`))].join(", ");
	throw new UsageError(`${file}: its suites would not run, as ${drafts[0]?.fixture.dir} is a fixture. In matrix.json write "fixtures": [".", ${globs}], or leave "." out if that is meant.`);
}
const withSuites = object({ e2e: object({ suites: array(unknown()) }) });
function hasSuitesInManifest(root) {
	let manifest = attempt(() => JSON.parse(readText(join(root, "package.json"), "package.json", 16 * MiB)));
	return withSuites.safeParse(manifest).success;
}
function discover(root, registry) {
	let globs = (registry.fixtures ?? [...defaultGlobs, ...function(root) {
		let globs = layouts.flatMap((layout) => layout.fixturesIn(root));
		return globs.length && (fileNamed("e2e.json", entriesOf(root), ".") || hasSuitesInManifest(root)) ? [] : globs;
	}(root)]).map((glob) => glob.replaceAll("\\", "/")), ignore = ["**/node_modules/**", ...globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1))], found = new Map();
	for (let [index, glob] of globs.entries()) {
		if (glob.startsWith("!")) continue;
		let drafts = (/^\.\/?$/.test(glob) ? ["."] : findDirectories(glob, root, ignore)).map((match) => posix.normalize(match).replace(/\/$/, "")).sort().map((dir) => (found.has(dir) || found.set(dir, readFixture(root, dir, registry)), found.get(dir)));
		if (registry.fixtures && !drafts.some(Boolean)) {
			let message = `"${glob}" matches no fixture (${WHAT}). Correct it or remove it; globs start at the project's root.`;
			throw mistake(registry.document, ["fixtures", index], message);
		}
	}
	let drafts = [...found.values()].filter((draft) => draft !== void 0), only = drafts.length || registry.fixtures ? void 0 : readFixture(root, ".", registry);
	if (only) return [only];
	if (drafts.length && !registry.fixtures && refuseForgottenRoot(root, drafts), drafts.length) return drafts;
	throw registry.fixtures ? mistake(registry.document, ["fixtures"], "every glob starts with \"!\". Add one that matches.") : new UsageError(`No fixture in ${globs.join(", ")} or in ${root} itself. A fixture is ${WHAT}.
Run worldgate init to draft an e2e.json, or name "fixtures" in matrix.json.`);
}
function refuseTwins(fixtures) {
	let seen = new Map();
	for (let fixture of fixtures) {
		let twin = seen.get(fixture.name.toLowerCase());
		if (twin) throw new UsageError(`${twin.dir} and ${fixture.dir}: two fixtures are named "${twin.name}". Rename one directory.`);
		seen.set(fixture.name.toLowerCase(), fixture);
	}
}
function loadProject(root) {
	let registry = readRegistry(root), fixtures = function(drafts, registry) {
		let usual = registry ?? (drafts.some((draft) => draft.modelSuiteEvals === "all") ? "real-model" : "all");
		return drafts.map(({ fixture, modelSuiteEvals = usual }) => ({
			...fixture,
			eve: fixture.eve && {
				...fixture.eve,
				modelSuiteEvals
			}
		}));
	}(discover(root, registry), registry.modelSuiteEvals);
	refuseTwins(fixtures);
	let names = fixtures.map(({ name }) => name);
	for (let [index, world] of registry.worlds.entries()) refuseUnknown(registry.document, [
		"worlds",
		index,
		"fixtures"
	], world.fixtures, names, "fixture");
	let { file, prepare, ignore, flaky, lost, retired, jobTarget, models } = registry;
	return {
		root,
		registry: file,
		prepare,
		ignore,
		flaky,
		lost,
		retired,
		jobTarget,
		models,
		worlds: registry.worlds.filter(({ enabled }) => enabled).sort((a, b) => Number(b.name === "local") - Number(a.name === "local")),
		fixtures
	};
}
export { inheritsEve as a, readRegistry as i, loadProject as n, findRegistry as r, defaultGlobs as t };
