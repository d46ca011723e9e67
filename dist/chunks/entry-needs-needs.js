import { a as __toESM } from "./rolldown-runtime.js";
import { _ as object, x as string } from "./zod-v4-classic-schemas.js";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { i as worldKinds } from "./kinds-worlds-kinds.js";
import { t as BROWSERS } from "./model-browsers.js";
import { i as isNamedModel, r as inWorld } from "./model-config.js";
import { t as legsOf } from "./plan-legs.js";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { i as parseScript, o as spellingOf, r as nodesIn } from "./host-input-js-source.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { a as readManifest, o as upward } from "./host-packages-packages.js";
import { n as require_intersects, t as require_valid } from "./semver-ranges-valid.js";
import { r as readConfig } from "./host-input-config-file.js";
import { r as LOCKS } from "./package-manager-detector-dist-constants.js";
import { n as declaredEntries, s as valuesOf } from "./run-env-files.js";
// src/entry/needs/commands.ts
function stringsIn(value) {
	return typeof value == "string" ? [value] : value && typeof value == "object" ? Object.values(value).flatMap(stringsIn) : [];
}
function withScripts(dir, commands) {
	let scripts = new Map(Object.entries(readManifest(dir)?.scripts ?? {})), all = new Set(commands);
	for (let command of all) if (/\b(npm|pnpm|yarn|bun|run-[sp]|node --run)\b/.test(command)) for (let word of command.split(/[\s;&|"']+/)) all.add(scripts.get(word) ?? command);
	return [...all];
}
function commandsOf({ root, prepare }, fixture, world) {
	let suites = fixture.suites.filter(({ worlds }) => worlds?.includes(world.name) ?? !0), own = stringsIn([
		fixture.install,
		inWorld(fixture, world.name).app,
		suites.map(({ options }) => options),
		world.setup
	]);
	return fixture.hasPrepareScript && own.push("npm run e2e:prepare"), [...withScripts(root, stringsIn([prepare, world.prepare])), ...withScripts(join(root, fixture.dir), own)].join("\n");
}
function runs(commands, program) {
	return RegExp(`(^|[\\s;&|("'/])(${program})($|[\\s;&|)"'])`).test(commands);
}
// src/entry/needs/browsers.ts
const mentions = [
	["chromium", /chromium|Desktop (Chrome|Edge)|Pixel|Galaxy|Nexus|Moto/],
	["firefox", /firefox/i],
	["webkit", /webkit|Desktop Safari|iPhone|iPad/]
];
function playwrightBrowsers(dir, commands) {
	let chosen = [...commands.matchAll(/--(?:project|browser)[= ]["']?([\w-]+)/g)].map(([, name]) => name), known = mentions.map(([name]) => name);
	if (chosen.length > 0 && chosen.every((name) => known.some((each) => each === name))) return known.filter((name) => chosen.includes(name));
	let config = function(dir) {
		let files = globSync("{,*/,*/*/}playwright*.config.{js,ts,mjs,mts,cjs,cts}", {
			cwd: dir,
			ignore: ["**/node_modules/**"]
		});
		return spellingOf(files.flatMap((name) => nodesIn(parseScript(readText(join(dir, name), join(dir, name), MiB)))));
	}(dir), named = mentions.filter(([, pattern]) => pattern.test(config)).map(([name]) => name);
	return named.length > 0 ? named : ["chromium"];
}
function browsersOf(dir, commands) {
	let { dependencies, devDependencies } = readManifest(dir) ?? {}, declared = {
		...dependencies,
		...devDependencies
	}, isHidden = !runs(commands, "playwright|cypress|vitest|jest|mocha|pytest"), playwright = runs(commands, "playwright") || "playwright" in declared || "@vitest/browser-playwright" in declared || isHidden && "@playwright/test" in declared, cypress = runs(commands, "cypress") || isHidden && "cypress" in declared;
	return [...playwright ? playwrightBrowsers(dir, commands) : [], ...cypress ? ["cypress"] : []];
}
// src/entry/needs/node-versions.ts
var import_intersects = __toESM(require_intersects(), 1), import_valid = __toESM(require_valid(), 1);
const PINS = [
	".nvmrc",
	".node-version",
	".tool-versions"
], withNode = object({ node: string() }).optional().catch(void 0), manifest = object({
	volta: withNode,
	engines: withNode
}).catch({});
function nodeIn(top, file) {
	if (existsSync(join(top, file))) {
		if (basename(file) === "package.json") {
			let { volta, engines } = manifest.parse(readConfig(top, file).value);
			return (volta ?? engines)?.node;
		}
		return (basename(file) === ".tool-versions" ? /^node(?:js)?\s+(\S+)/m : /^\s*v?([^\s#]\S*)/m).exec(readText(join(top, file), file, MiB))?.[1];
	}
}
function nodeRanges(dirs, top, eve) {
	let places = [...new Set(dirs.flatMap((dir) => upward(dir, top)))], named = (name) => places.flatMap((dir) => {
		let by = relative(top, join(dir, name)), range = nodeIn(top, by);
		return range ? [{
			range,
			by
		}] : [];
	}), isEngines = ({ by }) => !manifest.parse(readConfig(top, by).value).volta;
	return [
		...PINS.flatMap(named).map((each) => ({
			...each,
			preferred: !0
		})),
		...eve ? [{
			range: ">=24",
			by: "eve"
		}] : [],
		...named("package.json").map((each) => isEngines(each) ? each : {
			...each,
			preferred: !0
		})
	];
}
function excludes(a, b) {
	return (0, import_valid.default)(a) !== null && (0, import_valid.default)(b) !== null && !(0, import_intersects.default)(a, b);
}
// src/entry/needs/playwright-version.ts
const STABLE_RUNNER = "ubuntu-24.04", LOCKFILES = [
	...Object.keys(LOCKS),
	"uv.lock",
	"poetry.lock",
	"pdm.lock"
], MANIFESTS = [
	"package.json",
	"pyproject.toml",
	"requirements*.txt"
], VERSION = /(?<![\w-])(?:playwright(?:-core)?|@playwright\/test)(?:": \{\s*"version": "|"\s+version = "|@(?:npm:)?)1\.(\d+)/g, RANGE = /(?<![\w-])(?:playwright(?:-core)?|@playwright\/test)(?:": "[\^~>=]*|[=>~]=)1\.(\d+)/g;
function minorsIn(names, pattern, places) {
	return places.filter(existsSync).flatMap((cwd) => globSync(names, { cwd }).map((name) => join(cwd, name))).flatMap((file) => [...readFileSync(file, "utf8").matchAll(pattern)].map(([, minor]) => Number(minor)));
}
function isOldPlaywright(dir, top) {
	let below = globSync("{*,*/*}", {
		cwd: dir,
		onlyDirectories: !0,
		ignore: ["**/node_modules/**"]
	}), places = [...upward(dir, top), ...below.map((name) => join(dir, name))], locked = minorsIn(LOCKFILES, VERSION, places), minors = locked.length > 0 ? locked : minorsIn(MANIFESTS, RANGE, places);
	return minors.length === 0 || minors.some((minor) => minor < 61);
}
// src/entry/needs/secrets.ts
const PROVIDED = /^((WORLDGATE|GITHUB|RUNNER)_.*|PG(HOST|PORT|USER|PASSWORD|DATABASE)|(DATABASE|REDIS|WORKFLOW_POSTGRES)_URL|PORT|CI|HOME|PATH|PWD|TMPDIR|NODE_OPTIONS|USER)$/, ofServices = new Map([["mysql", /^MYSQL_(URL|HOST|PORT|USER|PASSWORD|DATABASE)$/], ["mongodb", /^MONGODB_URL$/]]);
function secretsOf(root, fixture, world) {
	let inFiles = valuesOf(declaredEntries({
		root,
		dir: join(root, fixture.dir),
		fixture
	})), suites = fixture.suites.filter(({ worlds }) => worlds?.includes(world.name) ?? !0), programs = [...fixture.services, ...fixture.app.processes].map(({ env }) => ({
		requires: [],
		env
	})), layers = [
		{
			requires: [],
			env: world.env
		},
		fixture,
		...programs,
		...suites
	], provided = [PROVIDED, ...fixture.services.flatMap(({ name, start }) => !start && ofServices.get(name) || [])];
	return layers.flatMap((layer, index) => {
		let policy = "policy" in layer ? layer.policy : "required", isSet = (name) => [...layers.slice(0, Math.min(index, 2)), layer].some(({ env }) => env[name]?.includes(`\${${name}`) === !1), when = world.setup ? "optional" : policy, filled = stringsIn(layer.env).flatMap((value) => [...value.matchAll(/(?<!\$)\$\{(\w+)(:-)?/g)]);
		return [...layer.requires.map((name) => ({
			name,
			when: world.setup?.includes(name) ? "optional" : policy
		})), ...filled.map(([, name = "", fallback]) => ({
			name,
			when: fallback || inFiles[name] ? "optional" : when
		}))].filter(({ name }) => !provided.some((each) => each.test(name)) && !isSet(name));
	});
}
// src/entry/needs/toolchains.ts
const PYTHON_FILES = [
	[".python-version", /\S/],
	[".tool-versions", /^python\s/m],
	["pyproject.toml", /^requires-python\s*=|^\[tool\.poetry\.dependencies\][^[]*^python\s*=\s*["']/m],
	["Pipfile", /^python_(full_)?version\s*=/m]
];
function nodeFor([first]) {
	return first && first.by !== "eve" ? { file: first.by } : { version: "24" };
}
function pythonFor(dirs, top) {
	let places = dirs.flatMap((dir) => upward(dir, top)), [path] = PYTHON_FILES.flatMap(([name, names]) => places.map((dir) => join(dir, name)).filter((each) => existsSync(each) && names.test(readText(each, each, 1048576))));
	return path ? { file: relative(top, path) } : { version: "3.13" };
}
// src/entry/needs/needs.ts
const GATEWAY_KEY = "AI_GATEWAY_API_KEY";
function legsIn(project, world, fixtures = project.fixtures) {
	let whole = {
		worlds: [],
		fixtures: [],
		model: null,
		since: !1,
		release: !1,
		untrusted: !1
	};
	return fixtures.flatMap((fixture) => legsOf(project, fixture, world, {
		...whole,
		flaky: project.flaky
	}));
}
function fixturesIn(project, world) {
	return project.fixtures.filter((fixture) => legsIn(project, world, [fixture]).length > 0);
}
function worldSecrets(project, world) {
	let { secrets = [] } = worldKinds[world.kind], legs = legsIn(project, world), real = legs.some(({ modelId, required, requires }) => required && isNamedModel(modelId) && !requires);
	return [
		...secrets.map((name) => ({
			name,
			when: "required"
		})),
		...legs.flatMap(({ required, requires = [] }) => requires.map((name) => ({
			name,
			when: required ? "required" : "optional"
		}))),
		...world.models ? [{
			name: GATEWAY_KEY,
			when: real ? "required" : "optional"
		}] : []
	];
}
function needsOf(project, worlds, top) {
	let root = realpathSync(project.root), placed = worlds.flatMap((world) => fixturesIn(project, world).map((fixture) => ({
		world,
		fixture,
		dir: join(root, fixture.dir),
		commands: commandsOf(project, fixture, world)
	}))), browsing = placed.map(({ dir, commands }) => ({
		dir,
		browsers: browsersOf(dir, commands)
	})), python = placed.flatMap(({ dir, commands }) => function(dir, commands) {
		let manifests = globSync("{,*/,*/*/}{pyproject.toml,requirements*.txt,Pipfile,.python-version}", {
			cwd: dir,
			dot: !0,
			ignore: ["**/{node_modules,venv}/**", "{,*/}.*/**/*"]
		});
		return !runs(commands, "pip3?|uvx?|poetry|pdm|pipenv|pytest|uvicorn|gunicorn|fastapi|flask|alembic|manage\\.py") && !(manifests.length > 0 && runs(commands, "python[\\d.]*")) ? [] : [dir, ...manifests.sort().map((path) => join(dir, path, ".."))];
	}(dir, commands)), databases = worlds.filter(({ kind }) => kind === "postgres"), eve = placed.some(({ fixture }) => fixture.eve), ranges = nodeRanges([root, ...placed.map(({ dir }) => dir)], top, eve);
	return {
		node: nodeFor(ranges),
		nodeRanges: ranges,
		python: python.length > 0 ? pythonFor(python, top) : void 0,
		browsers: BROWSERS.filter((name) => browsing.some(({ browsers }) => browsers.includes(name))),
		oldPlaywright: browsing.some(({ dir, browsers }) => browsers.some((name) => name !== "cypress") && isOldPlaywright(dir, top)),
		services: placed.some(({ fixture }) => fixture.services.some(({ start }) => start === void 0)),
		postgres: new Map(databases.map(({ name, options }) => [name, {
			extensions: [],
			...options
		}])),
		secrets: [...worlds.flatMap((world) => worldSecrets(project, world)), ...placed.flatMap(({ fixture, world }) => secretsOf(root, fixture, world))],
		deployments: worlds.some(({ kind, options }) => kind === "url" && options.deployment !== void 0),
		commands: placed.map(({ commands }) => commands).join("\n")
	};
}
export { STABLE_RUNNER as a, commandsOf as c, needsOf as i, runs as l, fixturesIn as n, excludes as o, legsIn as r, nodeIn as s, GATEWAY_KEY as t, stringsIn as u };
