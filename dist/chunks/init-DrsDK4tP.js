import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { join, posix } from "node:path";
import { C as repositoryOf, S as text, _ as toolchain, b as item, c as NO_ENVIRONMENT, d as credentials, f as directory, g as runsOn, h as permissions, i as lackedBy, l as browsers, m as ofPostgres, n as commandFor, p as namedSecrets, r as imageFor, s as HOOK, t as STOCK_IMAGE, u as checkout, v as block, x as scalar, y as expression } from "./postgres-images-DNPm7Ato.js";
import { A as digestOf, F as writeJson, Ht as few, I as writeWhole, J as globSync, Kt as checkName, Rt as suggest, X as MiB, Y as require_picomatch, en as array, et as readText, fn as record, mn as union, pn as string, sn as looseObject, t as readTimings, un as object } from "./store-NUwqG30O.js";
import { l as require_fs } from "./live-CwRPkEEe.js";
import { t as string$1 } from "./coerce-C_bhrqk2.js";
import { f as messageOf, l as UsageError, u as attempt } from "./errors-DKuVq1WO.js";
import { Lt as findFiles, b as findRegistry, gt as worldKinds, ht as ofAllWorlds, it as readConfig, mt as namedKinds, s as fitsOneJob, tt as readManifest, v as defaultGlobs, x as readRegistry, y as loadProject } from "./plan-CRocGIUB.js";
import { execFileSync } from "node:child_process";
import { a as findSource, c as pinNote, i as PLACEHOLDER, l as uses, o as isPlaceholder, r as rulesetFile, s as parseUses } from "./ruleset-DShX-ewB.js";
import { b as require_dist } from "./gate-D-OyZxH1.js";
import { a as excludes, i as STABLE_RUNNER, n as legsIn, r as needsOf } from "./needs-DpG9D2cE.js";
// src/entry/init/registry.ts
var import_fs = __toESM(require_fs(), 1), import_picomatch = __toESM(require_picomatch(), 1);
const BUILT_IN = namedKinds, MARKERS = [
	"**/e2e.json",
	"**/package.json",
	"**/evals"
], POSTGRES = /postgres|["']pg["']|DATABASE_URL|psycopg|asyncpg|pgx|"proofSql"|"migrate"\s*:/i, NEEDS_POSTGRES = /\$\{(DATABASE_URL|PG[A-Z]+)\}|"worlds":\s*\[\s*"postgres"\s*\]\s*(,\s*"suites"|\}\s*$)/, withE2eKey = object({ e2e: looseObject({}) });
function declaresE2e(root, manifest) {
	try {
		return withE2eKey.safeParse(readConfig(root, manifest).value).success;
	} catch {
		return !1;
	}
}
function findFixtures(root) {
	let markers = globSync(MARKERS, {
		cwd: root,
		deep: 4,
		onlyFiles: !1,
		expandDirectories: !1,
		caseSensitiveMatch: !1,
		ignore: ["**/node_modules/**", "**/{vendor,venv}/**"]
	}).map((path) => path.replace(/\/$/, "")).filter((path) => !path.endsWith("package.json") || declaresE2e(root, path)), all = [...new Set(markers.map((path) => posix.dirname(path)))].sort(), dirs = [all.filter((dir) => import_picomatch.default.isMatch(dir, [...defaultGlobs])), all.filter((dir) => dir === ".")].find((found) => found.length > 0), eve = (dirs ?? all).some((dir) => markers.includes(posix.join(dir, "evals")));
	if (dirs || all.length === 0) return {
		dirs: dirs ?? [],
		eve
	};
	let globs = all.map((dir) => posix.join(posix.dirname(dir).replace(/[()[\]{}*?!]/g, "?"), "*"));
	return {
		dirs: all,
		globs: [...new Set(globs)],
		eve
	};
}
function matchesIn(root, dir, files, pattern) {
	return globSync(files, {
		cwd: join(root, dir),
		caseSensitiveMatch: !1
	}).some((name) => pattern.test(readText(join(root, dir, name), posix.join(dir, name), MiB)));
}
function draftRegistry(root, worlds, schema, drafted) {
	for (let name of worlds.filter((each) => !BUILT_IN.includes(each))) throw new UsageError(`--world ${name}: ${suggest(name, BUILT_IN)} Other worlds go in matrix.json.`);
	let found = findFixtures(root), { dirs, globs } = found, eve = drafted?.eve ?? found.eve, using = dirs.filter((dir) => drafted?.postgres ?? matchesIn(root, dir, "{e2e.json,package.json,requirements.txt,pyproject.toml,go.mod,Gemfile,Cargo.toml}", POSTGRES)), needing = using.filter((dir) => drafted ? !eve : matchesIn(root, dir, "{e2e,package}.json", NEEDS_POSTGRES)), postgres = worlds.includes("postgres") || using.length > 0 && (!worlds.length || drafted !== void 0), only = (some) => some.length > 0 && some.length < dirs.length ? some.map((dir) => posix.basename(dir)) : void 0, local = dirs.filter((dir) => !(postgres && needing.includes(dir)));
	return {
		$schema: schema,
		fixtures: globs,
		lost: "fail",
		worlds: [
			{
				name: "local",
				enabled: local.length === 0 && dirs.length > 0 ? !1 : void 0,
				fixtures: only(local)
			},
			...postgres ? [{
				name: "postgres",
				package: eve ? "@workflow/world-postgres" : void 0,
				fixtures: eve || worlds.length ? void 0 : only(using),
				extensions: drafted?.extensions.length ? drafted.extensions : void 0
			}] : [],
			...BUILT_IN.filter((name) => worlds.includes(name) && name !== "local" && name !== "postgres").map((name) => ({ name }))
		]
	};
}
// src/entry/init/draft/jsonc.ts
var Commented = class {
	value;
	comment;
	constructor(value, comment) {
		this.value = value, this.comment = comment;
	}
};
function comment(text, indent = "") {
	return (text.replace(/\s+/g, " ").match(RegExp(`\\S.{0,${110 - indent.length}}(?=\\s|$)|\\S+`, "g")) ?? []).map((line) => `${indent}// ${line}
`).join("");
}
function render(value, indent = "") {
	if (value instanceof Commented) return render(value.value, indent);
	if (typeof value != "object" || !value) return JSON.stringify(value);
	let isList = Array.isArray(value), entries = Object.entries(value).filter(([, each]) => each !== void 0);
	if (isList && entries.every(([, each]) => typeof each == "string")) return JSON.stringify(value).replaceAll("\",\"", "\", \"");
	if (!entries.length) return "{}";
	let inner = `${indent}  `, comments = entries.map(([, each]) => each instanceof Commented ? each.comment : ""), lines = entries.map(([key, each], index) => `${comments[index] === comments[index - 1] ? "" : comment(comments[index] ?? "", inner)}${inner}${isList ? "" : `${JSON.stringify(key)}: `}${render(each, inner)}`);
	return `${isList ? "[" : "{"}
${lines.join(",\n")}
${indent}${isList ? "]" : "}"}`;
}
// src/entry/init/draft/parts.ts
const NODE$1 = "package.json", PYTHON = "{pyproject.toml,requirements*.txt,requirements/*.txt,Pipfile}", INSTALLED = ["**/{node_modules,.git,.venv,venv,vendor,.worldgate,.next,.svelte-kit,.yarn}/**"], ASIDE = /(^|\/)(\.[^/]+|examples?|docs?|fixtures|__fixtures__|templates?|benchmarks?)(\/|$)/;
function listFiles(root) {
	let args = [
		"ls-files",
		"-z",
		"--cached",
		"--others",
		"--exclude-standard"
	], listed = attempt(() => execFileSync("git", args, {
		cwd: root,
		encoding: "utf8",
		stdio: "pipe",
		maxBuffer: 2 ** 29
	}));
	if (listed === void 0) return findFiles(["**"], root, [
		...INSTALLED,
		"**/.env",
		"**/.env*.local"
	]);
	let isInstalled = (0, import_picomatch.default)(INSTALLED, { dot: !0 });
	return listed.split("\0").filter((path) => path && !isInstalled(path)).sort();
}
function withLibraries(parts, seen = new Set()) {
	return parts.flatMap((part) => seen.has(part) ? [] : (seen.add(part), [...withLibraries((part.root ?? part).members.filter(({ name }) => name && part.dependencies.has(name)), seen), part]));
}
function findParts(root) {
	let all = listFiles(root), texts = new Map(), read = (path) => {
		let text = texts.get(path) ?? attempt(() => readText(join(root, path), path, 1048576)) ?? "";
		return texts.set(path, text), text;
	}, isManifest = (0, import_picomatch.default)(`{*,*/*}/{${NODE$1},pyproject.toml,requirements.txt,Pipfile}`), dirs = [...new Set(all.filter((path) => isManifest(path)).map(posix.dirname))].filter((dir) => !ASIDE.test(dir)), owners = new Map(all.map((path) => [path, dirs.findLast((dir) => path.startsWith(`${dir}/`)) ?? "."])), members = [], partAt = (dir, above) => {
		let own = all.filter((path) => owners.get(path) === dir), files = (glob) => {
			let matches = (0, import_picomatch.default)(glob, { dot: !0 });
			return own.filter((path) => matches(dir === "." ? path : path.slice(dir.length + 1)));
		}, manifest = readManifest(join(root, dir)), node = Object.keys({
			...manifest?.dependencies,
			...manifest?.devDependencies
		}), dependencies = new Map([...files(PYTHON).flatMap((file) => function(text) {
			return [...text.replace(/#.*/g, "").matchAll(/(?:^\s*["']?|[[,]\s*["'])([a-z][\w.-]*)(?=\s*(?:[[(<>=~!;@"']|$))/gim)].map(([, name = ""]) => name.toLowerCase().replaceAll("_", "-"));
		}(read(file)).map((name) => [name, file])), ...node.map((name) => [name, posix.join(dir, NODE$1)])]);
		return {
			dir,
			name: manifest?.name,
			dependencies,
			scripts: manifest?.scripts ?? {},
			root: above,
			members: above ? [] : members,
			files,
			read
		};
	}, top = partAt(".");
	return members.push(...dirs.map((dir) => partAt(dir, top))), [top, ...members];
}
// src/entry/init/draft/tools.ts
const NODE = [
	{
		name: "pnpm",
		lockfile: "pnpm-lock.yaml",
		install: "pnpm install --frozen-lockfile",
		exec: "pnpm exec "
	},
	{
		name: "yarn",
		lockfile: "yarn.lock",
		install: "yarn install --frozen-lockfile",
		exec: "yarn run "
	},
	{
		name: "bun",
		lockfile: "bun.{lock,lockb}",
		install: "bun install --frozen-lockfile",
		exec: "bunx "
	},
	{
		name: "npm",
		lockfile: "{package-lock,npm-shrinkwrap}.json",
		install: "npm ci",
		exec: "npx "
	}
];
function isWorkspace(part) {
	return part.files("pnpm-workspace.yaml").length > 0 || /"workspaces"\s*:/.test(part.read(posix.join(part.dir, "package.json")));
}
function nodeTool(part) {
	let [from] = part.files("package.json");
	if (!from) return;
	let declared = /"packageManager"\s*:\s*"(\w+)/.exec(part.read(from))?.[1], { name, exec } = NODE.find((tool) => tool.name === declared) ?? NODE[3], shared = part.root && isWorkspace(part.root) ? nodeTool(part.root) : void 0;
	return function(part) {
		return NODE.flatMap((tool) => part.files(tool.lockfile).map((from) => ({
			...tool,
			from,
			dir: part.dir
		})))[0];
	}(part) ?? shared ?? {
		name,
		from,
		dir: part.dir,
		install: `${name} install`,
		exec
	};
}
function word(text) {
	return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
function inDirectory(dir, command) {
	return dir === "." ? command : `cd ${word(dir)} && ${command}`;
}
function chain(commands) {
	return commands.length < 2 ? commands.join("") : commands.map((command) => command.startsWith("cd ") ? `(${command})` : command).join(" && ");
}
function node(part, command) {
	let tool = nodeTool(part);
	return part.dir === "." && tool?.name !== "yarn" || /^(node|npm|npx|pnpm|yarn|bunx?|sh|bash|\S*\/\S*) /.test(`${command} `) ? command : `${tool?.exec ?? ""}${command}`;
}
function runScript(part, name) {
	return `${nodeTool(part)?.name ?? "npm"} run ${word(name)}`;
}
// src/entry/init/draft/app.ts
function having(guesses, key) {
	return guesses.filter((guess) => guess[key] !== void 0);
}
function firstOfEach(items, identity) {
	return items.filter((item, index) => items.findIndex((each) => identity(each) === identity(item)) === index);
}
const perPart = (guesses, key) => firstOfEach(having(guesses, key), ({ part }) => part);
function sourced(value, ...guesses) {
	let sources = [...new Set(guesses.map(({ from }) => from))];
	return sources.length ? new Commented(value, `From ${sources.join(", and ")}.`) : void 0;
}
function chooseServers(guesses) {
	let all = perPart(guesses, "server"), whole = all.find(({ server }) => server.kind === "whole");
	if (whole) return {
		front: whole,
		api: void 0,
		pages: void 0,
		unused: []
	};
	let own = all.filter(({ part }) => part.root || !isWorkspace(part) || all.length === 1), tested = (guess) => Number(guesses.some(({ part, tests }) => part === guess.part && tests?.reach === "server")), [pages] = own.filter(({ server }) => server.kind === "pages").sort((a, b) => tested(b) - tested(a)), [api] = own.filter(({ server, from }) => server.kind === "api" && !(own.length > 1 && from.startsWith("webServer"))), unused = own.filter((each) => each !== pages && each !== api && !each.from.startsWith("webServer")), sendsPages = api && guesses.some(({ part, servesPages }) => servesPages && part === api.part);
	return pages && sendsPages ? {
		front: api,
		api: void 0,
		pages,
		unused
	} : {
		front: pages ?? api,
		api: pages && api,
		pages: void 0,
		unused
	};
}
function slug(text) {
	return text.toLowerCase().replace(/[^a-z\d]+/g, "-").replace(/^-|-$/g, "");
}
function commands(guesses, key) {
	return sourced(chain(guesses.map((guess) => inDirectory(guess.part.dir, guess[key] ?? ""))), ...guesses);
}
function rootOrEach(guesses, key) {
	let all = perPart(guesses, key), root = all.filter(({ part }) => !part.root && isWorkspace(part));
	return root.length ? root : all;
}
function draftApp(guesses, { front, api, pages }, cacheable) {
	let serving = [
		front,
		api,
		pages
	].filter((each) => each !== void 0), ofServers = withLibraries([...guesses.filter(({ part }) => !part.root), ...serving].map(({ part }) => part)).flatMap((part) => guesses.filter((guess) => guess.part === part)), generated = firstOfEach(having(guesses, "generate"), ({ part, generate }) => `${part.dir} ${generate}`).map((guess) => ({
		...guess,
		build: guess.generate
	})), builds = [...generated, ...rootOrEach(ofServers, "build")], outputs = serving.flatMap(({ part }) => perPart(guesses, "output").filter((each) => each.part === part)), generates = generated.length > 0 || builds.some(({ part, build }) => /\bgenerate\b/.test(`${build} ${part.scripts.build}`)), isWhole = builds.length > 0 && !generates && builds.every(({ part }) => outputs.some((each) => each.part === part)), healthOf = (server) => {
		let found = having(guesses, "health").find(({ part }) => part === server?.part);
		return found && sourced(found.health, found);
	}, startOf = (guess, before = "") => sourced(inDirectory(guess.part.dir, before + guess.server.start), guess), workers = firstOfEach(having(front ? guesses : [], "process"), ({ process }) => slug(process.name)), processes = [...api ? [["api", {
		start: startOf(api),
		...healthOf(api) ? { health: healthOf(api) } : { ready: "port" }
	}]] : [], ...workers.map((guess) => [slug(guess.process.name), { start: sourced(inDirectory(guess.part.dir, guess.process.start), guess) }])];
	return {
		build: commands(builds, "build"),
		output: cacheable && isWhole ? sourced(outputs.map(({ part, output }) => posix.join(part.dir, output)), ...outputs) : void 0,
		migrate: commands(rootOrEach(guesses, "migrate"), "migrate"),
		seed: commands(rootOrEach(guesses, "seed"), "seed"),
		processes: processes.length ? Object.fromEntries(processes) : void 0,
		start: front && startOf(front, pages ? "NODE_ENV=production " : ""),
		health: healthOf(front),
		https: front && sourced(!0, ...having(guesses, "https").slice(0, 1))
	};
}
// src/entry/init/draft/python.ts
const PROJECT = "pyproject.toml", projectOf = (part) => part.read(posix.join(part.dir, PROJECT));
function testExtras(part) {
	return (/^\[project\.optional-dependencies\]([\s\S]*?)(?=^\[|$(?![\s\S]))/m.exec(projectOf(part))?.[1] ?? "").match(/^(dev|tests?|testing)(?=\s*=)/gm) ?? [];
}
const flags = (flag, part) => testExtras(part).map((name) => ` ${flag} ${name}`).join(""), MANAGERS = [
	{
		name: "uv",
		lockfile: "uv.lock",
		manifest: [PROJECT, /^(?![\s\S]*poetry)[\s\S]*\n\[+(tool\.uv\b|dependency-groups)/],
		install: (part, locked) => `uv sync${locked ? " --frozen" : ""} --all-packages${flags("--extra", part)}`,
		exec: "uv run --no-sync "
	},
	{
		name: "poetry",
		lockfile: "poetry.lock",
		manifest: [PROJECT, /^\[+tool\.poetry\b|poetry\.core/m],
		install: (part) => `poetry install${function(part) {
			let name = /^name\s*=\s*["']([\w.-]+)/m.exec(projectOf(part))?.[1]?.toLowerCase().replace(/[.-]/g, "_");
			return /^packages\s*=/m.test(projectOf(part)) || part.files(`{,src/}${name}{.py,/**}`).length > 0;
		}(part) ? "" : " --no-root"}${flags("--extras", part)}`,
		exec: "poetry run "
	},
	{
		name: "pipenv",
		lockfile: "Pipfile.lock",
		manifest: ["Pipfile", /^/],
		install: (_, locked) => locked ? "pipenv sync --dev" : "pipenv install --dev --skip-lock",
		exec: "pipenv run "
	}
];
function managed(part, locked) {
	return MANAGERS.flatMap(({ name, lockfile, manifest: [manifest, has], install, exec }) => {
		let shown = locked ? part?.files(lockfile) : part?.files(manifest).filter((path) => has.test(part.read(path)));
		return part && shown ? shown.map((from) => ({
			name,
			from,
			dir: part.dir,
			install: install(part, locked),
			exec
		})) : [];
	})[0];
}
function pythonTool(part) {
	let [from] = part.files(PYTHON);
	if (!from) return;
	let lists = part.files("requirements{,-dev,-test,_dev,_test,/base,/dev,/test,/local}.txt"), extras = testExtras(part).join(), wanted = lists.map((file) => `-r ${posix.relative(part.dir, file)}`).join(" "), install = `python3 -m venv .venv && .venv/bin/pip install ${wanted || (extras ? `-e '.[${extras}]'` : "-e .")}`, pip = {
		name: "pip",
		from: lists[0] ?? from,
		dir: part.dir,
		install,
		exec: ".venv/bin/"
	};
	return managed(part, !0) ?? managed(part.root, !0) ?? (wanted ? pip : managed(part, !1) ?? pip);
}
function python(part, command) {
	return `${pythonTool(part)?.exec ?? ""}${command}`;
}
// src/entry/init/draft/signs.ts
const CODE = "**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,svelte,vue,py}", SCRIPT = "{js,mjs,cjs,ts,mts,cts}", TEST = /(^|\/)(tests?|__tests__|e2e|specs?|cypress)\/|[._-](test|spec|cy|e2e)\.\w+$|(^|\/)(test_\w+|tests|conftest)\.py$/, isTest = (path) => TEST.test(path);
function dependency(...names) {
	return ({ dependencies }) => names.flatMap((text) => {
		let file = dependencies.get(text);
		return file ? [{
			from: `the dependency ${text} in ${file}`,
			text,
			file
		}] : [];
	});
}
function file(glob) {
	return (part) => part.files(glob).map((path) => ({
		from: path,
		text: posix.relative(part.dir, path),
		file: path
	}));
}
function withoutComments(text) {
	return text.replace(/^[ \t]*(\/\/|#|--|\/?\*).*$/gm, "");
}
function content(glob, pattern) {
	let everywhere = new RegExp(pattern, `${pattern.flags}g`);
	return (part) => part.files(glob).filter((path) => !isTest(posix.relative(part.dir, path))).flatMap((path) => [...withoutComments(part.read(path)).matchAll(everywhere)].map(([whole, text = whole]) => ({
		from: path,
		text,
		file: path
	})));
}
function script(...names) {
	return ({ dir, scripts }) => {
		let path = posix.join(dir, "package.json");
		return names.filter((name) => scripts[name]).map((text) => ({
			from: `the script "${text}" in ${path}`,
			text,
			file: path
		}));
	};
}
const any = (...finders) => (part) => finders.flatMap((find) => find(part)), given = (find, condition) => (part) => condition(part).length ? find(part) : [], unless = (find, exception) => (part) => exception(part).length ? [] : find(part), IN_SERIES = /^(?:run-s|npm-run-all(?: -s)?)((?: +\w[\w:.-]*)+)$/;
function steps(command) {
	return command.split(/&&|;|\n/).map((step) => step.trim()).filter((step) => step && !step.startsWith("#")).flatMap((step) => IN_SERIES.exec(step)?.[1]?.match(/\S+/g)?.map((name) => `npm run ${name}`) ?? step);
}
const REPLACED = /(^|\s)(--(watch(All)?|ui|headed|debug|open|coverage|passWithNoTests|forbid-only)(=\S+)?|-w|(--(test-)?reporters?(-options?|-destination)?|-R)[= ]\S+|"?\$[@*]"?)(?=\s|$)/g;
function callOf(part, program) {
	let pattern = RegExp(`(?:^|[\\s/])(?:${program.source})(?=\\s|$)([^|>]*)`);
	return Object.entries(part.scripts).flatMap(([name, command]) => {
		let shellFile = /^(?:(?:ba)?sh )?(\S+\.sh)$/.exec(command)?.[1], all = steps(shellFile ? part.read(posix.join(part.dir, shellFile)) : command), at = all.findIndex((step) => pattern.test(step)), match = pattern.exec(all[at] ?? "");
		if (!match) return [];
		let settings = [...[...all.slice(0, at).filter((step) => step.startsWith("export ")), match.input.slice(0, match.index)].join(" ").matchAll(/(?:^|\s)([A-Z_][A-Z\d_]*)=(?:"([^"$]*)"|'([^']*)'|([^\s"'$]+)(?=\s|$))/g)], env = Object.fromEntries(settings.map(([, key = "", ...values]) => [key, values.join("")])), args = (match[1] ?? "").replace(REPLACED, "").trim(), rank = /e2e|integration/.test(name) ? 0 : name === "test" ? 1 : 2;
		return [{
			from: script(name)(part)[0]?.from ?? name,
			args,
			env,
			rank
		}];
	}).sort((a, b) => a.rank - b.rank || a.args.length - b.args.length)[0];
}
// src/entry/init/draft/commands.ts
const MIGRATES = /migrat|\bdb[: ]push|alembic upgrade/, WRITES_SETTINGS = /(>|^(cp|mv|rm|ln) ).*\.env\b/;
function step(part, command) {
	return /^(python3?|gunicorn|uvicorn|daphne|hypercorn|celery|alembic|flask|fastapi|rq|dramatiq) /.test(command) ? python(part, command) : /^\w+=/.test(command) ? command : node(part, command);
}
function joined(part, commands) {
	return commands.filter((command) => !WRITES_SETTINGS.test(command)).map((command) => step(part, command)).join(" && ") || void 0;
}
function withoutMigration(part, name) {
	let all = steps(part.scripts[name] ?? ""), rest = all.filter((each) => !MIGRATES.test(each));
	return rest.length === all.length ? runScript(part, name) : joined(part, rest);
}
function migrationIn(part, command) {
	return joined(part, steps(command).filter((each) => MIGRATES.test(each)));
}
function moduleOf(part, { file }) {
	return word(posix.relative(part.dir, file).replace(/^src\/|(\/__init__)?\.py$/g, "").replaceAll("/", "."));
}
const READS_ADDRESS = /WORLDGATE_URL|(env\.|environ\W+(get\W+)?|getenv\W+)(\w*(BASE|APP|API|SERVER)_URL|((APP|SERVER|HTTP)_)?PORT)\b/, FIXED_ADDRESS = /(?:fetch|request|get|post|goto|visit)\(\s*f?["'`](https?:\/\/(?:localhost|127\.0\.0\.1):\d+)/, STARTS_SERVER = /\.listen\(|\b(spawn|fork)\(.*\b(server|index|app|start)\b/, CALLS_APP = /\.inject\(|^(?![\s\S]*\b(app|server) = \S*(URL|Url|http:))[\s\S]*request\((app|server)|TestClient|ASGITransport|test_client\(/, LOADS_APP = /supertest|chai-http|django\.test|django_db|(from|require\(|import)\s*["'][^"']*\b(db|database|prisma|knex|pg|postgres)\b/, BROWSER_TEST = /@playwright\/test|\bcy\./;
function testFiles(part, language) {
	return part.files(CODE).filter((path) => language.test(path) && (isTest(path) || /test-?(support|utils|helpers)/.test(path)));
}
function fixedAddress(part, files) {
	for (let file of files) {
		let found = FIXED_ADDRESS.exec(withoutComments(part.read(file)))?.[1];
		if (found) return `${file} names ${found}, and each run has a port of its own. Have the tests read WORLDGATE_URL.`;
	}
}
function suiteOf(part, { name, called, run, language, browser, keys }) {
	let files = [part, ...part.root ? [] : part.members].flatMap((owner) => testFiles(owner, language ? /\.py$/ : /(?<!\.py)$/)).filter((path) => browser || !BROWSER_TEST.test(part.read(path)));
	if (!files.length) return { question: `${name} is set up, but no test file was found for it. Add a suite once there is one.` };
	let call = called && callOf(part, called), command = (language ? python : node)(part, run(call?.args ?? "").replace(/ {2,}/g, " ").trim()), reach = browser ? "server" : function(texts) {
		let some = (pattern) => texts.some((text) => pattern.test(text));
		return some(STARTS_SERVER) ? "own server" : some(CALLS_APP) ? "app" : some(READS_ADDRESS) || some(FIXED_ADDRESS) ? "server" : some(LOADS_APP) ? "app" : "units";
	}(files.map((path) => withoutComments(part.read(path))));
	return {
		from: call?.from,
		tests: {
			name,
			reach,
			env: call?.env,
			keys: {
				run: command,
				...keys
			}
		},
		question: reach === "server" ? fixedAddress(part, files) : void 0
	};
}
// src/entry/init/draft/suites.ts
const SMOKE = "smoke";
function draftSuites(found, { hasServer, postgres, smoke }) {
	let usesServer = ({ tests }) => hasServer && tests.reach === "server", nameOf = ({ tests, part }) => found.filter((each) => each.tests.name === tests.name).length > 1 && part.root ? `${slug(posix.normalize(part.dir))}-${tests.name}` : tests.name, drivers = found.filter(usesServer), list = [...drivers, ...found.filter((guess) => !usesServer(guess))].map((guess, index) => {
		let { keys, reach, env } = guess.tests, own = reach === "server" ? {} : {
			...env,
			...hasServer && reach === "app" && { PORT: "0" }
		};
		return new Commented({
			name: nameOf(guess),
			...keys,
			run: inDirectory(guess.part.dir, keys.run),
			env: Object.keys(own).length ? own : void 0,
			traffic: usesServer(guess) || void 0,
			fresh: postgres && index > 0 && reach !== "units" || void 0
		}, `From ${guess.from}.`);
	});
	return smoke ? {
		list: [function(path) {
			let run = `curl --fail --silent --show-error --location --output /dev/null "$WORLDGATE_URL${path}"`;
			return new Commented({
				name: SMOKE,
				run,
				report: "none",
				traffic: !0
			}, "No test that uses the server was found, so this only asks it for one page.");
		}(smoke), ...list],
		driver: SMOKE
	} : {
		list,
		driver: drivers.map(nameOf)[0]
	};
}
const LOOPBACK = /^https?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::(\d+))?(\/[\w/.-]*)?$/, NAME = "([A-Z][A-Z\\d_]*)", FALLBACK = "(?:\\s*(?:\\|\\||\\?\\?|,(?:\\s*default\\s*=)?)\\s*[\"'`]([^\"'`\\n]*))?", PLACES = [
	["{.env,.env.{dist,test,development},{.,}env*{example,sample,template}*,{.,}example.env}", RegExp(`^(?:export )?${NAME}[ \\t]*=[ \\t]*["']?([^"'\\s]*)`, "gm")],
	[CODE, RegExp(`\\b(?<!import\\.meta\\.(?=env\\.BASE_URL))env\\.${NAME}\\b${FALLBACK}`, "g")],
	[CODE.replace("}", ",prisma}"), RegExp(`\\b(?:env|environ|getenv|config)(?:\\.\\w+)?\\s*[[(:]\\s*["']${NAME}["']${FALLBACK}`, "g")],
	["**/{config,settings}.py", RegExp(`^ {4}${NAME}: [^=\\n]+(?:= ["']([^"'\\n]*))?`, "gm")]
], known = new WeakMap();
function variablesOf(part) {
	let found = known.get(part) ?? PLACES.flatMap(([glob, pattern]) => part.files(glob).flatMap((file) => [...withoutComments(part.read(file)).matchAll(pattern)].map(([, text = "", example = ""]) => ({
		from: file,
		file,
		text,
		example
	}))));
	return known.set(part, found), found;
}
function variables(part, name) {
	let all = variablesOf(part).filter(({ text }) => name.test(text));
	return all.filter(({ text }, index) => all.findIndex((each) => each.text === text) === index).map((first) => all.find(({ text, example }) => text === first.text && example) ?? first);
}
const variable = (name) => (part) => variables(part, name);
function address(name, { needsExample = !1 } = {}) {
	return (part) => variables(part, name).filter(({ example }) => LOOPBACK.test(example) || !(needsExample || example.includes("://")));
}
const NOT_FOR_A_RUN = /^(\w*PORT|\w*_URL|HOST(NAME)?|PG[A-Z]+)=|:\/\/|^NODE_ENV=development/;
function image(name) {
	return (part) => part.files("{docker-,}compose*.{yml,yaml}").flatMap((file) => [...withoutComments(part.read(file)).matchAll(/^\s+image:\s*["']?(?:\S+\/)?([\w.-]+)/gm)].map(([, text = ""]) => ({
		from: `the image ${text} in ${file}`,
		text,
		file
	})).filter(({ text }) => name.test(text)));
}
// src/entry/init/draft/questions.ts
function aboutServers({ found, servers, smoke, postgres, reaches }) {
	let idle = servers.front ? void 0 : found.front;
	return [
		smoke && `No test uses the running server, so the suite "smoke" only asks for ${smoke}, and "report": "none" counts its exit code. Replace it with tests that read WORLDGATE_URL${postgres ? ", or at least name a page that reads the database" : ""}.`,
		idle && `The tests start the app themselves, so worldgate starts no server, and there is no "traffic" or rollout. Once a suite reads WORLDGATE_URL, set app.start to: ${inDirectory(idle.part.dir, idle.server.start)}`,
		!found.front && reaches("server") && "No command that starts the server was found. Set app.start to one that listens on $PORT.",
		...servers.unused.map(({ part }) => `${part.dir} has a server too, which is not started. If the tests need it, add it to app.processes.`)
	];
}
function aboutData({ parts, postgres, foreign, servers, env, migrates, reaches }) {
	let maps = (name) => Object.values(env).some(({ value }) => String(value).includes(`{${name}}`)), isMapped = Object.values(env).some(({ value }) => /\$\{(DATABASE_URL|PG|WORLDGATE_DATA)/.test(String(value)));
	return postgres ? [
		!(isMapped || parts.some((part) => variables(part, /^(DATABASE_URL|PGHOST)$/).length > 0)) && "No variable for the database was found. Before the first run, make sure that the app connects to DATABASE_URL, and not to a database of yours.",
		maps("PGHOST") && !maps("PGPORT") && "The app reads the database's host from a variable, but no port, and each run's database has a port of its own. Have the app read PGPORT.",
		!migrates && "No migration command was found. If the app needs one, set app.migrate.",
		!servers.front && !reaches("app") && !reaches("own server") && "No server or test that uses Postgres was found, and e2e-postgres passes only if one does."
	] : [foreign && `The app needs a database that worldgate does not provide (${foreign.from}). Start one under "services", point the app at it in "env", and only then set app.migrate.`, migrates && !isMapped && "app.migrate changes the database that the app finds by itself. Keep it under $WORLDGATE_DATA, which each run empties."];
}
function aboutUnrun({ parts, guesses }) {
	let suites = having(guesses, "tests"), isPython = ({ tests }) => tests.keys.run.includes("python");
	return parts.flatMap((part) => [/(^|\/)test_\w+\.py$/, /[._-](test|spec|cy)\.[cm]?[jt]sx?$/].map((named, index) => {
		let [file] = testFiles(part, named), isRun = suites.some((each) => [part, part.root].includes(each.part) && isPython(each) === (index === 0));
		return file && !isRun && `No runner was found for ${file} and the tests beside it. Add a suite that runs them.`;
	}));
}
function aboutSecrets({ parts, env }) {
	let keys = parts.flatMap((part) => variables(part, /(_KEY|_TOKEN|_SECRET)$/).filter(({ file }) => part.files("{.env,.env.{dist,test,development},{.,}env*{example,sample,template}*,{.,}example.env}").includes(file) && !/(^|\/)\.env$/.test(file))), unset = [...new Set(keys.map(({ text }) => text))].filter((name) => !(name in env));
	return unset.length > 0 && `Nothing sets ${few(unset, 8)}. If the tests need one, list it in "requires" and make it a secret of the repository.`;
}
function questionsOf(findings) {
	let { parts, guesses, eve, postgres, registered } = findings, all = [
		postgres && !registered && "The app uses Postgres. Add { \"name\": \"postgres\" } to the worlds in matrix.json, and disable \"local\".",
		...eve ? function(root) {
			return [root.files("evals/**").length === 0 && "The agent has no evals yet. Add one to evals/, since a check with no test is red.", !root.files("agent/agent.*").some((file) => root.read(file).includes("e2eAgentConfig")) && "The agent runs on its own model. To let worldgate choose the model and the world, spread e2eAgentConfig({ model }) from \"worldgate/eve\" into its definition."];
		}(parts[0]) : [...aboutServers(findings), ...aboutData(findings)],
		...aboutUnrun(findings),
		...having(guesses, "question").map(({ question }) => question),
		aboutSecrets(findings)
	];
	return [...new Set(all.filter((each) => typeof each == "string"))];
}
// src/entry/init/draft/rules.ts
const LISTEN = "--host 127.0.0.1 --port $PORT", REPORT = "\"$WORLDGATE_REPORT\"", PLAYWRIGHT = `playwright.config.${SCRIPT}`, DB = "^(\\w+_)?(DB|DATABASE|POSTGRES|POSTGRESQL|PG)_", nodeServer = any(dependency("express", "fastify", "koa", "hono", "@hapi/hapi", "@nestjs/core", "@adonisjs/core"), content(`**/*.${SCRIPT}`, /\.listen\(|Bun\.serve\(/)), framework = dependency("next", "@sveltejs/kit", "eve"), ownServer = any(dependency("nuxt", "@react-router/serve", "@remix-run/serve", "@astrojs/node"), nodeServer);
function maps(when, value, needs) {
	return {
		when,
		gives: ({ text }) => ({
			env: { [text]: value },
			...needs && { with: needs }
		})
	};
}
function mapsAddress(when, value, needs) {
	return {
		when,
		gives: ({ text }, part) => ({
			env: { [text]: value + function(part, name) {
				let [found] = variables(part, RegExp(`^${name}$`));
				return LOOPBACK.exec(found?.example ?? "")?.[2] ?? "";
			}(part, text) },
			with: needs
		})
	};
}
function configFlag(flag, { file: path }, part) {
	let relative = posix.relative(part.dir, path);
	return relative.includes("/") ? ` ${flag} ${word(relative)}` : "";
}
function noReport(advice) {
	return `${advice} Until then "report": "none" counts only its exit code, which is 0 even when no test ran.`;
}
const rules = [
	{
		when: content("{.nvmrc,.node-version}", /^v?(\S+)/),
		gives: ({ text }) => ({ node: text })
	},
	{
		when: content("package.json", /"engines"\s*:\s*\{[^}]*"node"\s*:\s*"([^"]+)/),
		gives: ({ text }) => ({ node: text })
	},
	{
		when: content("Procfile", /^release:\s*(.+)/m),
		gives: ({ text }, part) => ({
			migrate: migrationIn(part, text),
			seed: function(part, command) {
				return joined(part, steps(command).filter((each) => /seed/.test(each) && !MIGRATES.test(each)));
			}(part, text)
		})
	},
	{
		when: content("Procfile", /^web:\s*(.+)/m),
		gives: ({ text }, part) => function(part, command) {
			let before = steps(command), start = step(part, before.pop() ?? command), [migrate, build] = [!0, !1].map((wanted) => joined(part, before.filter((each) => MIGRATES.test(each) === wanted)));
			return {
				server: {
					start,
					kind: "whole"
				},
				migrate,
				build
			};
		}(part, text)
	},
	{
		when: content("Procfile", /^(?!web:|release:)[\w-]+:.+/m),
		gives: ({ text }, part) => ({ process: {
			name: text.replace(/:.*/, ""),
			start: step(part, text.replace(/^.*?:\s*/, ""))
		} })
	},
	{
		when: unless(content("package.json", /--env-file[= ](?:\.\/)?\.env[ "]|[" ]env-cmd (?:-- )?\w/), file(".env")),
		gives: ({ file: path }) => ({
			generate: "touch -a .env",
			question: `The scripts of ${path} need a .env file, so app.build makes an empty one where there is none. If the app needs the values of an example file, have it copy that instead: test -e .env || cp EXAMPLE .env`
		})
	},
	{
		when: unless(file("**/schema.prisma"), content("package.json", /"(postinstall|prepare|prebuild|build)":.*prisma generate/)),
		gives: (_, part) => ({ generate: node(part, "prisma generate") })
	},
	{
		when: unless(script("build"), dependency("eve")),
		gives: (_, part) => ({ build: withoutMigration(part, "build") })
	},
	{
		when: dependency("next"),
		gives: (_, part) => ({
			build: node(part, "next build"),
			output: ".next",
			server: {
				start: node(part, "next start --port $PORT"),
				kind: "pages"
			},
			env: { NEXT_TELEMETRY_DISABLED: "1" }
		})
	},
	{
		when: given(content(`{svelte,vite}.config.${SCRIPT}`, /@sveltejs\/adapter-node/), dependency("@sveltejs/kit")),
		gives: {
			output: "build",
			server: {
				start: "node build",
				kind: "pages"
			},
			env: { ORIGIN: "${WORLDGATE_URL}" }
		}
	},
	{
		when: dependency("@sveltejs/kit"),
		gives: (_, part) => ({
			build: node(part, "vite build"),
			output: ".svelte-kit",
			server: {
				start: node(part, `vite preview ${LISTEN} --strictPort`),
				kind: "pages"
			}
		})
	},
	{
		when: given(script("start:prod", "start"), unless(ownServer, framework)),
		gives: ({ text }, part) => ({ server: {
			start: withoutMigration(part, text) ?? runScript(part, text),
			kind: "api"
		} })
	},
	{
		when: unless(content("{,src/}{server,index,app,main}.{js,mjs,cjs}", /\.listen\(/), framework),
		gives: ({ file: path }, part) => ({ server: {
			start: `node ${word(posix.relative(part.dir, path))}`,
			kind: "api"
		} })
	},
	{
		when: given(dependency("vite"), file("index.html")),
		gives: (_, part) => ({
			build: node(part, "vite build"),
			output: /outDir:\s*["']([^"']+)/.exec(part.read(part.files("vite.config.{js,mjs,cjs,ts,mts,cts}")[0] ?? ""))?.[1] ?? "dist",
			server: {
				start: node(part, `vite preview ${LISTEN} --strictPort`),
				kind: "pages"
			}
		})
	},
	{
		when: content("**/*.py", /^(\w+)(?::\s*\w+)? = FastAPI\(/m),
		gives: (sign, part) => {
			let folder = part.files("src/**/*.py").includes(sign.file) ? " --app-dir src" : "";
			return { server: {
				start: python(part, `uvicorn ${moduleOf(part, sign)}:${sign.text}${folder} ${LISTEN}`),
				kind: "api"
			} };
		}
	},
	{
		when: file("manage.py"),
		gives: (_, part) => ({
			migrate: python(part, "python manage.py migrate --noinput"),
			server: {
				start: python(part, "python manage.py runserver --noreload 127.0.0.1:$PORT"),
				kind: "api"
			}
		})
	},
	{
		when: content(PLAYWRIGHT, /\bcommand:\s*["'`]([^"'`$\n]+)["'`]/),
		gives: ({ text, file: path }) => ({
			from: `webServer in ${path}`,
			server: {
				start: text,
				kind: "api"
			}
		})
	},
	{
		when: content(CODE, /(?:\bstatic|StaticFiles)\(.*\b(?:front\w*|client|web|ui)\W+(?:dist|build)\b/),
		gives: { servesPages: !0 }
	},
	{
		when: script("worker", "start:worker", "worker:start"),
		gives: ({ text }, part) => ({ process: {
			name: "worker",
			start: runScript(part, text)
		} })
	},
	{
		when: unless(content(PLAYWRIGHT, /\burl:\s*["'`](?:\$\{\w+\}|http:\/\/[^/"'`]+)(\/[\w/-]+)["'`]/), content(PLAYWRIGHT, /\bwebServer:\s*\[/)),
		gives: ({ text }) => ({ health: text })
	},
	{
		when: content(`**/*.${SCRIPT}`, /\bapp\.get\(\s*["'`]((?:\/api)?\/(?:healthz?|ping))["'`]/),
		gives: ({ text }) => ({ health: text })
	},
	{
		when: content("**/*.py", /@app\.get\(\s*["']((?:\/api)?\/(?:healthz?|ping))["']/),
		gives: ({ text }) => ({ health: text })
	},
	{
		when: content(CODE, /\bsecureCookie:(?!\s*false)|^SECURE_SSL_REDIRECT = True/m),
		gives: { https: !0 }
	},
	{
		when: unless(given(script("start"), unless(nodeServer, framework)), variable(/^PORT$/)),
		gives: ({ file: path }) => ({ question: `The server of ${path} does not seem to read PORT. It must listen on that port.` })
	},
	{
		when: any(dependency("pg", "postgres", "pg-promise", "slonik", "@prisma/adapter-pg", "@workflow/world-postgres"), dependency("psycopg", "psycopg2", "psycopg2-binary", "psycopg-binary", "asyncpg"), content("**/*.prisma", /provider\s*=\s*"postgres(?:ql)?"/), content(`drizzle.config.${SCRIPT}`, /dialect:\s*["']postgresql/), image(/^(postgres|postgresql|pgvector|postgis)$/)),
		gives: { uses: "postgres" }
	},
	{
		when: content("**/*.{sql,py,js,cjs,mjs,ts}", /create extension\s+(?:if not exists\s+)?\\?["']?([\w-]+)/i),
		gives: ({ text }) => ({
			extension: text.toLowerCase(),
			with: "postgres"
		})
	},
	{
		when: any(dependency("pgvector"), image(/^pgvector$/)),
		gives: {
			extension: "vector",
			with: "postgres"
		}
	},
	{
		when: image(/^postgis$/),
		gives: {
			extension: "postgis",
			with: "postgres"
		}
	},
	{
		when: any(dependency("redis", "ioredis", "bull", "bullmq", "iovalkey", "django-redis", "rq"), image(/^(redis|valkey)/)),
		gives: { uses: "redis" }
	},
	{
		when: any(dependency("mysql", "mysql2", "mariadb", "mssql", "mongodb", "mongoose", "mysqlclient", "pymysql", "pymongo"), content("**/*.prisma", /provider\s*=\s*"(mysql|mongodb|sqlserver)"/)),
		gives: { uses: "other database" }
	},
	{
		when: script("migrate:deploy", "db:migrate:deploy", "db:deploy", "migrate:latest", "migrate:up", "migration:run", "db:migrate", "migrate"),
		gives: ({ text }, part) => function(part, name) {
			let command = part.scripts[name] ?? "";
			return !/migrate dev/.test(command) && (!/drizzle-kit migrate/.test(command) || part.files("**/meta/_journal.json").length > 0);
		}(part, text) ? { migrate: runScript(part, text) } : {}
	},
	{
		when: script("build", "start"),
		gives: ({ text }, part) => ({ migrate: migrationIn(part, part.scripts[text] ?? "") })
	},
	{
		when: file("**/migrations/migration_lock.toml"),
		gives: (_, part) => ({ migrate: node(part, "prisma migrate deploy") })
	},
	{
		when: file("**/schema.prisma"),
		gives: (_, part) => ({ migrate: node(part, "prisma db push") })
	},
	{
		when: file(`drizzle.config.${SCRIPT}`),
		gives: (_, part) => ({ migrate: node(part, part.files("**/meta/_journal.json").length ? "drizzle-kit migrate" : "drizzle-kit push --force") })
	},
	{
		when: file(`**/knexfile.${SCRIPT}`),
		gives: (sign, part) => ({ migrate: node(part, `knex migrate:latest${configFlag("--knexfile", sign, part)}`) })
	},
	{
		when: given(dependency("sequelize-cli"), file("**/migrations/*")),
		gives: (_, part) => ({ migrate: node(part, "sequelize-cli db:migrate") })
	},
	{
		when: file("**/alembic.ini"),
		gives: (sign, part) => ({ migrate: python(part, `alembic${configFlag("-c", sign, part)} upgrade head`) })
	},
	{
		when: script("db:seed", "seed", "seed:run"),
		gives: ({ text }, part) => ({ seed: runScript(part, text) })
	},
	{
		when: any(content("package.json", /"prisma"\s*:\s*\{[^}]*"seed"/), content(`prisma.config.${SCRIPT}`, /\bseed:/)),
		gives: (_, part) => ({ seed: node(part, "prisma db seed") })
	},
	{
		when: file("{,*/}{initial_data,seed}.py"),
		gives: (sign, part) => ({ seed: python(part, `python -m ${moduleOf(part, sign)}`) })
	},
	maps(variable(/^(?!DATABASE_URL$|.*SHADOW)((\w+_)?(DB|DATABASE|POSTGRES|POSTGRESQL|PG)_(\w+_)?(URL|URI|DSN|CONNECTION_STRING)(_NON_POOLING|_UNPOOLED)?|DIRECT_URL)$/), "${DATABASE_URL}", "postgres"),
	maps(variable(RegExp(`${DB}(HOST|HOSTNAME|SERVER)$`)), "${PGHOST}", "postgres"),
	maps(variable(RegExp(`${DB}PORT$`)), "${PGPORT}", "postgres"),
	maps(variable(RegExp(`${DB}(USER|USERNAME)$`)), "${PGUSER}", "postgres"),
	maps(variable(RegExp(`${DB}(PASSWORD|PASS)$`)), "${PGPASSWORD}", "postgres"),
	maps(variable(RegExp(`${DB}(NAME|DB|DATABASE)$`)), "${PGDATABASE}", "postgres"),
	maps(variable(RegExp(`${DB}CLIENT$`)), "pg", "postgres"),
	maps(variable(RegExp(`${DB}(DIALECT|TYPE)$`)), "postgres", "postgres"),
	maps(variable(/^(?!REDIS_URL$|UPSTASH)((\w+_)?(REDIS|VALKEY)_(\w+_)?UR[LI]|CELERY_(BROKER_URL|RESULT_BACKEND))$/), "${REDIS_URL}", "redis"),
	maps(variable(/^(\w+_)?REDIS_HOST$/), "127.0.0.1", "redis"),
	maps(variable(/^(\w+_)?REDIS_PORT$/), "${WORLDGATE_PORT_REDIS}", "redis"),
	maps(variable(/^(APP|SERVER|HTTP)_PORT$/), "${PORT}", "server"),
	maps(variable(/^(REDIS_ENABLED|USE_REDIS)$/), "true", "redis"),
	mapsAddress(address(/^(\w+_)?(API|BACKEND)(_BASE)?_(URL|ORIGIN)$/, { needsExample: !0 }), "${WORLDGATE_URL_API}", "api"),
	mapsAddress(address(/^(\w+_)?(API|BACKEND)(_BASE)?_(URL|ORIGIN)$/, { needsExample: !0 }), "${WORLDGATE_URL}", "server"),
	mapsAddress(address(/^((NEXT_PUBLIC|PUBLIC|VITE|TEST|E2E|PLAYWRIGHT|CYPRESS)_)?((BASE|APP|SITE|SERVER|CLIENT|FRONTEND|API|AUTH|NEXTAUTH|BETTER_AUTH)_URL|(CORS_)?ORIGIN|FRONTEND_HOST)$/), "${WORLDGATE_URL}", "server"),
	maps(given(variable(/^DATABASE_URL$/), content("**/*.prisma", /provider\s*=\s*"sqlite"/)), "file:${WORLDGATE_DATA}/app.db"),
	{
		when: dependency("next-auth", "@auth/sveltekit"),
		gives: { env: { AUTH_TRUST_HOST: "true" } }
	},
	maps(variable(/^((AUTH|NEXTAUTH|BETTER_AUTH|JWT|SESSION|COOKIE|APP|DJANGO)_)?SECRET(_KEY)?$|^JWT_KEY$|^(AUTH_JWT|JWT_\w+|(AUTH_)?(ACCESS|REFRESH)(_TOKEN)?)_SECRET$/), "only-for-tests-and-never-a-real-secret"),
	{
		when: content(PLAYWRIGHT, /\bwebServer:[\s\S]*?\benv:\s*\{((?:\$\{[^}]*\}|[^}])*)/),
		gives: ({ text, file: path }) => ({
			from: `webServer in ${path}`,
			env: function(properties) {
				let found = [...properties.matchAll(RegExp(`(?:^|,)\\s*["']?${NAME}["']?:\\s*["'\`]([^"'\`$\\\\]*)["'\`](?=\\s*(?:,|$))`, "gm"))];
				return Object.fromEntries(found.map(([, name, value]) => [name, value]).filter((pair) => !NOT_FOR_A_RUN.test(pair.join("="))));
			}(text),
			with: "server"
		})
	},
	{
		when: file(PLAYWRIGHT),
		gives: ({ file: path }, part) => suiteOf(part, {
			name: "playwright",
			browser: !0,
			called: /playwright test/,
			run: (args) => `playwright test ${args.replace(/(--config|-c)[= ]\S+/, "")} --config "$WORLDGATE_PLAYWRIGHT_CONFIG" --forbid-only --reporter=list,junit`,
			keys: {
				playwright: path,
				artifacts: [posix.join(part.dir, "test-results/**")]
			}
		})
	},
	{
		when: file(`cypress.config.${SCRIPT}`),
		gives: (_, part) => suiteOf(part, {
			name: "cypress",
			browser: !0,
			run: () => "cypress run --config \"baseUrl=$WORLDGATE_URL\" --reporter junit --reporter-options \"mochaFile=cypress/results/[hash].xml\"",
			keys: {
				report: posix.join(part.dir, "cypress/results/*.xml"),
				artifacts: [posix.join(part.dir, "cypress/screenshots/**")]
			}
		})
	},
	{
		when: dependency("vitest"),
		gives: (_, part) => suiteOf(part, {
			name: "vitest",
			called: /vitest(?: run| watch)?/,
			run: (args) => `vitest run ${args} --allowOnly=false --reporter=default --reporter=junit --outputFile.junit=${REPORT}`
		})
	},
	{
		when: dependency("jest"),
		gives: (_, part) => suiteOf(part, {
			name: "jest",
			called: /jest(?:\.js)?/,
			run: (args) => `jest ${args} --ci --json --outputFile=${REPORT}`
		})
	},
	{
		when: dependency("mocha"),
		gives: (_, part) => suiteOf(part, {
			name: "mocha",
			called: /_?mocha/,
			run: (args) => `mocha ${args} --forbid-only --reporter xunit --reporter-option output=${REPORT}`
		})
	},
	{
		when: content("package.json", /\b(node|tsx) (?:[^"&]* )?--test[ "]/),
		gives: ({ text }, part) => suiteOf(part, {
			name: "node-test",
			called: /(?:node|tsx)(?= (?:.* )?--test(?: |$))/,
			run: (args) => `${text} --test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=${REPORT} ${args}`
		})
	},
	{
		when: dependency("pytest", "pytest-django", "pytest-asyncio"),
		gives: (_, part) => suiteOf(part, {
			name: "pytest",
			language: "python",
			run: () => `python -m pytest --junitxml=${REPORT}`
		})
	},
	{
		when: given(dependency("unittest-xml-reporting"), file("manage.py")),
		gives: (_, part) => suiteOf(part, {
			name: "django",
			language: "python",
			run: () => "python manage.py test --noinput --testrunner xmlrunner.extra.djangotestrunner.XMLTestRunner",
			keys: { report: posix.join(part.dir, "**/TEST-*.xml") }
		})
	},
	{
		when: unless(file("manage.py"), dependency("pytest", "pytest-django", "unittest-xml-reporting")),
		gives: (_, part) => ({
			...suiteOf(part, {
				name: "django",
				language: "python",
				run: () => "python manage.py test --noinput",
				keys: { report: "none" }
			}),
			question: noReport("Django's test runner writes no JUnit. Add pytest-django or unittest-xml-reporting, and run it with that.")
		})
	},
	{
		when: unless(script("test"), content("package.json", /no test specified|"(?:vitest|jest|mocha|cypress|@playwright\/test|playwright|workspaces)"|--test[ "]|eve eval/)),
		gives: (_, part) => ({
			tests: {
				name: "test",
				reach: "units",
				keys: {
					run: runScript(part, "test"),
					report: "none"
				}
			},
			question: noReport("The script \"test\" uses a runner that init does not know. Have it write JUnit to $WORLDGATE_REPORT.")
		})
	},
	{
		when: file("Pipfile"),
		gives: { env: { PIPENV_DONT_LOAD_ENV: "1" } }
	},
	{
		when: content("package.json", /[" ](env-cmd(?![^"]*--no-override)|dotenvx? [^"]*?(?:-o|--override|--overload)) /),
		gives: ({ text, file: path }) => ({ question: `In ${path}, "${text}" lets .env replace the variables of a run, which would then use the database that your .env names. Before the first run, have it keep those that are set${text === "env-cmd" ? ", with --no-override" : ""}.` })
	},
	{
		when: dependency("@neondatabase/serverless", "@vercel/postgres", "@supabase/supabase-js", "@upstash/redis"),
		gives: ({ text }) => ({ question: `${text} talks to a hosted service. For tests, the app needs a driver that takes a local address.` })
	},
	{
		when: image(/^(mongo|mail(pit|hog|catcher|dev)|minio|rabbitmq|elasticsearch|meilisearch|localstack|kafka|memcached)$/),
		gives: ({ text }) => ({ question: `A compose file runs ${text}. If the tests need it, add its command under "services".` })
	},
	{
		when: content(`vite.config.${SCRIPT}`, /["'`](https?:\/\/(?:localhost|127\.0\.0\.1):\d+)/),
		gives: ({ text, file: path }) => ({
			question: `${path} names ${text}, and the API gets a port of its own. Have it read WORLDGATE_URL_API.`,
			with: "api"
		})
	}
], NO_SERVER = {
	front: void 0,
	api: void 0,
	pages: void 0,
	unused: []
};
function draftEnv(guesses) {
	let entries = guesses.flatMap((guess) => Object.entries({
		...guess.env,
		...guess.tests?.reach === "server" && guess.tests.env
	}).filter(([name]) => name !== "PORT").map(([name, value]) => [name, new Commented(value, `From ${guess.from}.`)]));
	return Object.fromEntries(firstOfEach(entries, ([name]) => name));
}
function draftFixture(parts, worlds) {
	let all = function(rules, parts) {
		return rules.flatMap(({ when, gives }) => parts.flatMap((part) => when(part).map((sign) => {
			let facts = typeof gives == "function" ? gives(sign, part) : gives;
			return {
				...facts,
				from: facts.from ?? sign.from,
				part
			};
		})));
	}(rules, parts), uses = (what) => all.filter((guess) => guess.uses === what).slice(0, 1), eve = parts[0].dependencies.has("eve") && parts[0].files("agent/**").length > 0, postgres = eve ? parts[0].dependencies.has("@workflow/world-postgres") : uses("postgres").length > 0, redis = uses("redis").length > 0, tests = firstOfEach(having(all, "tests"), (guess) => `${guess.part.dir} ${guess.tests.name}`), reaches = (what) => tests.some((guess) => guess.tests.reach === what), found = eve ? NO_SERVER : chooseServers(all), servers = !reaches("server") && (reaches("own server") || postgres && reaches("app")) ? NO_SERVER : found, has = {
		postgres,
		redis,
		server: !!servers.front,
		api: !!servers.api
	}, [foreign] = postgres ? [] : uses("other database"), guesses = all.filter((guess) => !guess.with || has[guess.with]).map((guess) => foreign ? {
		...guess,
		migrate: void 0,
		seed: void 0
	} : guess), env = draftEnv(guesses), inlined = Object.entries(env).some(([name, { value }]) => /^(VITE|NEXT_PUBLIC|PUBLIC)_/.test(name) && `${value}`.includes("WORLDGATE_URL")), app = eve ? {} : draftApp(guesses, servers, !inlined), health = having(guesses, "health").find(({ part }) => part === servers.front?.part)?.health, smoke = has.server && !reaches("server") ? !postgres && health || "/" : void 0, { list, driver } = draftSuites(tests, {
		hasServer: has.server,
		postgres,
		smoke
	}), registered = worlds?.includes("postgres") ?? !0, suites = [
		...eve ? [new Commented({ kind: "eve" }, "From the dependency eve in package.json. It runs the evals in evals/.")] : [],
		...list,
		...postgres && registered && (eve || app.migrate && driver) ? [function(suite) {
			return new Commented({
				kind: "rollout",
				suite,
				policy: "advisory",
				worlds: ["postgres"]
			}, "Tries each deploy on the data of the version before it. Once you trust it, remove \"policy\" so that it blocks.");
		}(eve ? void 0 : driver)] : []
	], questions = questionsOf({
		parts,
		guesses,
		eve,
		postgres,
		registered,
		foreign,
		found,
		servers,
		smoke,
		env,
		reaches,
		migrates: app.migrate !== void 0
	}), tools = function(parts) {
		return firstOfEach(parts.flatMap((part) => [nodeTool(part), pythonTool(part)]).filter((tool) => tool !== void 0), ({ dir, name }) => `${dir} ${name}`);
	}(parts.filter((part) => !part.root || guesses.some((guess) => guess.part === part))), extensions = [...new Set(having(guesses, "extension").map(({ extension }) => extension))].filter((name) => name !== "plpgsql");
	return {
		config: {
			install: function(tools, root) {
				if (!tools.every(({ from }) => from === nodeTool(root)?.from)) return sourced(chain(tools.map(({ dir, install }) => inDirectory(dir, install))), ...tools);
			}(tools, parts[0]),
			services: redis ? { redis: sourced({}, ...uses("redis")) } : void 0,
			env: Object.keys(env).length ? env : void 0,
			app: Object.values(app).some(Boolean) ? app : void 0,
			suites
		},
		toolchain: [
			...tools.map(({ name, from }) => `${name} (${from})`),
			...having(guesses, "node").slice(0, 1).map(({ node, from }) => `Node.js ${node} (${from})`),
			...(postgres ? uses("postgres") : []).map(({ from }) => `Postgres (${from})`),
			...firstOfEach(having(guesses, "extension"), ({ extension }) => extension).map(({ extension, from }) => `its extension ${extension} (${from})`)
		],
		questions,
		needs: {
			postgres,
			extensions,
			eve
		},
		hasSuite: suites.length > 0
	};
}
// src/entry/init/draft/draft.ts
function draftConfig(root, schema, worlds) {
	let { config, toolchain, questions, needs, hasSuite } = draftFixture(findParts(root), worlds);
	if (!hasSuite) throw new UsageError(`No fixture in ${root}, and no tests or server to draft one from.
${questions.map((question) => `${question}
`).join("")}Write an e2e.json such as { "suites": [{ "run": "COMMAND" }] }, where COMMAND writes JUnit to $WORLDGATE_REPORT.`);
	return {
		text: `${[
			"Drafted by worldgate init. Each guess says where it came from.",
			...toolchain.length ? [`Found: ${toolchain.join(", ")}.`] : [],
			...questions.map((question) => `TODO: ${question}`)
		].map((line) => comment(line)).join("")}${render({
			$schema: schema,
			...config
		})}
`,
		questions,
		needs
	};
}
function ignoreOutput(root, { text }) {
	let path = join(root, ".gitignore"), before = (0, import_fs.existsSync)(path) ? readText(path, ".gitignore", MiB) : "", listed = new Set(before.split("\n").map((line) => line.trim().replace(/^\/|\/$/g, ""))), lines = [".worldgate*", ...[
		".venv",
		"test-results",
		"cypress/results",
		"TEST-*.xml"
	].filter((name) => text.includes(name))].filter((name) => !listed.has(name)).map((name) => `${name.includes("/") ? "**/" : ""}${name}
`).join("");
	return lines && (0, import_fs.appendFileSync)(path, `${before && !before.endsWith("\n") ? "\n" : ""}${lines}`), lines !== "";
}
// src/entry/init/draft/project.ts
function setUpProject(root, worlds, source) {
	let home = source ? `https://raw.githubusercontent.com/${source.repository}/${source.ref}` : "./node_modules/worldgate", registry = findRegistry(root) ? readRegistry(root) : void 0, listed = registry?.worlds.filter(({ enabled }) => enabled).map(({ name }) => name);
	for (let name of worlds.filter((each) => listed && !listed.includes(each))) throw new UsageError(`--world ${name}: ${registry?.file} exists. Add the world there, and run init --force.`);
	let draft = !registry?.fixtures && !(globSync("e2e.json*", {
		cwd: root,
		caseSensitiveMatch: !1
	}).length > 0 || declaresE2e(root, "package.json")) && findFixtures(root).dirs.every((dir) => dir === ".") ? draftConfig(root, `${home}/schemas/e2e.schema.json`, listed) : void 0, written = [...draft ? ["e2e.json"] : [], ...registry ? [] : ["matrix.json"]];
	try {
		draft && writeWhole(join(root, "e2e.json"), draft.text), registry || writeJson(join(root, "matrix.json"), draftRegistry(root, worlds, `${home}/schemas/matrix.schema.json`, draft?.needs));
		let project = loadProject(root);
		draft && ignoreOutput(root, draft) && written.push(".gitignore");
		let own = written.map((path) => ({
			path,
			state: "written"
		}));
		return {
			project,
			own: registry?.file ? [...own, {
				path: registry.file,
				state: "unchanged"
			}] : own,
			questions: draft?.questions ?? []
		};
	} catch (error) {
		for (let path of written) (0, import_fs.rmSync)(join(root, path), { force: !0 });
		throw error;
	}
}
// src/entry/init/workflows/toolchain-steps.ts
var import_dist = require_dist();
const SETS_UP = /^[\w-]+\/\S*(setup|toolchain|install|mise-action|asdf-vm|volta-cli)|^(asdf-vm|volta-cli)\//i, PROVIDED = /^actions\/setup-(node|python)$|\/actions\/setup(-world)?$|^docker\/|(npm|yarn|composer)-install|postg|mysql|maria|mongo|redis|valkey/i, FOREIGN = /\$\{\{(?!\s*github\.\w+\s*\}\})/;
function actionName({ uses }) {
	return uses.replace(/@.*/s, "").toLowerCase();
}
function toolchainsOf(jobs) {
	let all = jobs.flatMap(({ actions }) => actions).filter(({ uses }) => /^[\w./-]+@[\w./-]+$/.test(uses)), actions = all.filter((step, index) => {
		let name = actionName(step);
		return SETS_UP.test(name) && !PROVIDED.test(name) && all.findIndex((each) => actionName(each) === name) === index;
	}), packages = jobs.flatMap((job) => job.packages).filter((name) => /^[a-z\d][\w+.:=~-]*$/.test(name));
	return {
		actions,
		packages: [...new Set(packages)]
	};
}
function toolchainSteps({ actions, packages }) {
	return [packages.length > 0 && item("name: Install system packages", "shell: bash", `run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends ${packages.join(" ")}`), actions.map((step) => {
		let lines = Object.entries(step.with).filter(([, value]) => !FOREIGN.test(value)).map(([name, value]) => `${scalar(name)}: ${scalar(value)}`);
		return item(`uses: ${step.uses}${pinNote(step.uses)}`, block("with:", lines));
	})];
}
const UNFIT = /windows|macos|ubuntu-(1\d|20)\.04|ubuntu-slim/i, LABELS = /^[\w.@/=+ -]+(,[\w.@/=+ -]+)*$/;
function runnerFor(given, written, team, { oldPlaywright, services }) {
	let theirs = team.map(({ runsOn = "" }) => runsOn).filter((each) => !UNFIT.test(each)), found = (written ? [written.runsOn ?? ""] : theirs).find((each) => LABELS.test(each)) ?? "ubuntu-latest";
	return given || ((oldPlaywright || services) && found === "ubuntu-latest" ? [STABLE_RUNNER] : found.split(",").map((label) => label.trim()));
}
function setUpBy(name, jobs) {
	let steps = jobs.flatMap((job) => job?.actions ?? []).filter((each) => actionName(each) === `actions/setup-${name}`), [version, file] = ["version", "version-file"].map((key) => steps.map((step) => step.with[`${name}-${key}`]).find((value) => value && !/\$\{\{|\n/.test(value)));
	return version ? { version } : file ? { file } : void 0;
}
function versionsFor(needs, written, team) {
	let pick = (name, found) => {
		let earlier = setUpBy(name, [written]), isPinned = found && "file" in found && !/package\.json$|pyproject\.toml$/.test(found.file);
		return setUpBy(name, team) ?? (earlier && "version" in earlier && !isPinned ? earlier : found);
	}, node = pick("node", needs.node);
	return {
		node: "version" in node && needs.nodeRanges.some(({ range, preferred }) => !preferred && excludes(node.version, range)) ? needs.node : node,
		python: pick("python", needs.python)
	};
}
// src/entry/init/workflows/matrix.ts
function callJob(setting, id, needs, inputs) {
	let isStock = [...needs.postgres.values()].every((each) => imageFor(each) === STOCK_IMAGE), command = ofPostgres(needs, commandFor), labels = setting.runsOn.length > 1 ? JSON.stringify(setting.runsOn) : setting.runsOn.join();
	return block(`${scalar(id)}:`, [
		`uses: ${uses(setting.source, ".github/workflows/e2e.yml")}`,
		permissions({ deployments: needs.deployments }),
		block("with:", [
			inputs,
			`runs-on: ${scalar(labels)}`,
			setting.minutes !== 30 && `timeout-minutes: ${setting.minutes}`,
			toolchain("node", needs.node),
			needs.python && toolchain("python", needs.python),
			browsers(needs),
			!isStock && `postgres-image: ${ofPostgres(needs, imageFor)}`,
			command !== "" && `postgres-command: ${command}`,
			directory(setting)
		]),
		block("secrets:", [
			credentials(needs).map(([name, source]) => `${name}: ${expression(source)}`),
			`env: ${expression("secrets.E2E_ENV")}`,
			namedSecrets("named", needs)
		])
	]);
}
// src/entry/init/workflows/replace.ts
const CHECKSUM = /^# Checksum \w+\..*\n/m;
function withChecksum(text) {
	let line = `# Checksum ${digestOf(text, 12)}. If you edit this file, \`init --force\` keeps a copy of it.
`;
	return text.replace("\n", `
${line}`);
}
function workflowFile(path, text) {
	return {
		path,
		text: withChecksum(text),
		isUnedited: (found) => found === withChecksum(found.replace(CHECKSUM, ""))
	};
}
function freeName(top, path) {
	for (let count = 1;; count++) {
		let name = `${path}.edited${count > 1 ? `-${count}` : ""}`;
		if (!(0, import_fs.lstatSync)(join(top, name), { throwIfNoEntry: !1 })) return name;
	}
}
function put(top, { path, text, isUnedited }, force) {
	let file = join(top, path), found = (0, import_fs.existsSync)(file) ? readText(file, path, MiB).replaceAll("\r\n", "\n") : void 0;
	if (found?.replace(CHECKSUM, "") === text.replace(CHECKSUM, "")) return {
		path,
		state: "unchanged"
	};
	if (found !== void 0 && !force) return {
		path,
		state: "kept"
	};
	let copy = found === void 0 || isUnedited(found) ? void 0 : freeName(top, path);
	try {
		copy && (0, import_fs.renameSync)(file, join(top, copy)), writeWhole(file, text);
	} catch (error) {
		throw new UsageError(`${path}: cannot be written (${messageOf(error)}).`);
	}
	return {
		path,
		state: "written",
		...copy && { copy }
	};
}
// src/entry/init/workflows/single.ts
const PASSWORD = "worldgate-service-password", PORT = "job.services.postgres.ports['5432']", postgresVariables = [
	"# A server of your own, if an earlier step named one, and otherwise the container, which is disposable.",
	`WORLDGATE_POSTGRES_URL: ${expression(`env.WORLDGATE_POSTGRES_URL || ${PORT} && format('postgres://postgres:${PASSWORD}@{0}/postgres', job.container.id && 'postgres:5432' || format('127.0.0.1:{0}', ${PORT})) || ''`)}`,
	`WORLDGATE_POSTGRES_DISPOSABLE: ${expression(`env.WORLDGATE_POSTGRES_DISPOSABLE || !env.WORLDGATE_POSTGRES_URL && ${PORT} && '1' || ''`)}`
];
function wholeJob(setting, id, needs, inputs) {
	let { source, comment } = setting, hasPostgres = needs.postgres.size > 0, steps = [
		checkout,
		item("uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0", block("with:", [toolchain("node", needs.node), "package-manager-cache: false"])),
		needs.python && item("uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0", block("with:", [toolchain("python", needs.python)])),
		toolchainSteps(setting.toolchains),
		item("name: Set up secrets and the package manager", `uses: ${uses(source, "actions/setup")}`, block("with:", [
			browsers(needs),
			`env: ${expression("secrets.E2E_ENV")}`,
			namedSecrets("secrets", needs),
			directory(setting)
		])),
		item("name: Run the repository's own set-up", `if: hashFiles('${HOOK}/action.yml', '${HOOK}/action.yaml') != ''`, `uses: ./${HOOK}`),
		item("name: Test", `uses: ${uses(source)}`, block("with:", [
			inputs,
			comment && "comment: true",
			directory(setting)
		]), block("env:", [hasPostgres && postgresVariables, credentials(needs).map(([name, from]) => `${name}: ${expression(`${from} || env.${name}`)}`)]))
	];
	return block(`${id}:${NO_ENVIRONMENT}`, [
		runsOn(setting),
		`timeout-minutes: ${setting.minutes}`,
		permissions({
			deployments: needs.deployments,
			comment
		}),
		block("services:", [hasPostgres && function(needs) {
			let command = ofPostgres(needs, commandFor);
			return block("postgres:", [
				`image: ${ofPostgres(needs, imageFor)} # zizmor: ignore[unpinned-images]`,
				command !== "" && `command: ${command}`,
				block("env:", [`POSTGRES_PASSWORD: ${PASSWORD}`]),
				"ports: [\"127.0.0.1::5432\"] # a free port, which only this machine can reach",
				"options: --health-cmd \"pg_isready -h 127.0.0.1\" --health-interval 1s --health-timeout 5s --health-retries 60 --shm-size 512m"
			]);
		}(needs)]),
		block("steps:", steps)
	]);
}
// src/entry/init/workflows/files.ts
const CALLER = ".github/workflows/worldgate.yml", layouts = {
	single: {
		jobs: function(setting, world, needs) {
			return wholeJob(setting, checkName(world), needs, [`world: ${scalar(world)}`]);
		},
		manual: wholeJob,
		rule: "give it no `if` and no `needs`"
	},
	matrix: {
		jobs: function(setting, world, needs) {
			let id = /^(?!e2e-)[a-z]/.test(world) ? world : `world_${world}`, gate = item(`uses: ${uses(setting.source, "actions/gate")}`, block("with:", [
				`plan: ${expression(`needs.${id}.outputs.plan`)}`,
				`needs: ${expression("toJSON(needs)")}`,
				setting.comment && "comment: true",
				directory(setting)
			]));
			return [
				callJob(setting, id, needs, [`world: ${scalar(world)}`, "gate: false"]),
				"",
				block(`${checkName(world)}:`, [
					`needs: ${scalar(id)}`,
					"if: always()",
					runsOn(setting),
					"timeout-minutes: 10",
					permissions({ comment: setting.comment }),
					block("steps:", [checkout, gate])
				])
			];
		},
		manual: callJob,
		rule: "keep its `if: always()`"
	}
};
function manualWorkflow(setting) {
	let names = setting.worlds.map(({ world }) => scalar(world.name)), head = `# Written by \`worldgate init\`. It has no e2e-<world> job, so a partial run never reports as a required check.
name: e2e (manual)

on:
  workflow_dispatch:
    inputs:
      world:
        description: The world
        type: choice
        options: [${names.join(", ")}]
        default: ${names[0] ?? "local"}
      fixture:
        description: Only these fixtures, separated by commas
        type: string
      model:
        description: Only this model, or mock
        type: string
      release:
        description: Also require what a release requires
        type: boolean
        default: false

permissions: {}
`, inputs = [
		"world",
		"fixture",
		"model",
		"release"
	].map((name) => `${name}: ${expression(`inputs.${name}`)}`), job = layouts[setting.layout].manual({
		...setting,
		comment: !1
	}, "manual", setting.manual, inputs);
	return text([head, block("jobs:", job)]);
}
function sweepWorkflow(setting) {
	let secrets = credentials(setting.manual).filter(([name]) => ofAllWorlds("secrets").includes(name)).map(([name, source]) => `${name}: ${expression(source)}`), sweep = item(`uses: ${uses(setting.source, "actions/sweep")}`, block("with:", [directory(setting)]), block("env:", secrets)), job = [
		runsOn(setting),
		"timeout-minutes: 15",
		permissions({}),
		block("steps:", [checkout, sweep])
	];
	return text(["# Written by `worldgate init`. Removes the expired deployments that lost runners and failed legs left on Vercel.\nname: e2e (sweep)\n\non:\n  schedule:\n    - cron: \"23 4 * * *\"\n  workflow_dispatch:\n\npermissions: {}\n", block("jobs:", block(`sweep:${NO_ENVIRONMENT}`, job))]);
}
function hookFile({ layout, toolchains }) {
	let steps = block("steps:", toolchainSteps(toolchains));
	if (layout !== "matrix" || steps.length === 0) return [];
	let action = text(["# Drafted by `worldgate init` from your own workflow. It is yours to edit, and is never replaced.\nname: Set-up for worldgate\ndescription: Installs what the tests need, before they run.", block("runs:", ["using: composite", steps])]);
	return [{
		path: `${HOOK}/action.yml`,
		text: action,
		isUnedited: () => !1
	}];
}
function workflowFiles(setting) {
	let sweeps = setting.worlds.some(({ world }) => worldKinds[world.kind].can.sweep);
	return [
		workflowFile(CALLER, function(setting) {
			let { jobs, rule } = layouts[setting.layout], head = `# Written by \`worldgate init --layout ${setting.layout}\`. Run \`worldgate doctor\` after you change it.
#
# Each e2e-<world> job is a required check. Keep its name, and ${rule}: GitHub counts a
# skipped job as a pass. Add no path filter: a workflow that does not start blocks the pull request, and worldgate
# itself leaves out what a change cannot affect.
name: e2e

on:
  pull_request:
  merge_group:
  # These runs save the results and caches that pull requests start from.
  push:
    branches: [${scalar(setting.branch)}]

permissions: {}

concurrency:
  group: worldgate-\${{ github.workflow }}-\${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true
`, all = setting.worlds.map(({ world, needs }, index) => [index > 0 && "", jobs(setting, world.name, needs)]);
			return text([head, block("jobs:", all)]);
		}(setting)),
		workflowFile(".github/workflows/worldgate-manual.yml", manualWorkflow(setting)),
		...sweeps ? [workflowFile(".github/workflows/worldgate-sweep.yml", sweepWorkflow(setting))] : [],
		...hookFile(setting)
	];
}
// src/entry/init/workflows/existing.ts
const ASSIGNED = /^\s*([A-Z_][A-Z\d_]*): *["']?\$\{\{ *(?:toJSON\()?((?:secrets|vars)\.\w+)/gm, NAMED = /^\s*(\w+): \$\{\{ toJSON\((?:secrets|vars)\.\w+\)/gm, SOURCE = /uses: ["']?([\w-]+\/[\w.-]+)\/(?:\.github\/workflows\/e2e\.yml|actions\/setup)@([\w./-]+)(?:["']? # (?!zizmor)([\w./-]+))?/, inputs = record(string(), string$1()).catch({}), job = object({
	uses: string().optional(),
	with: inputs,
	"runs-on": union([string(), array(string()).transform(String)]).catch(""),
	"timeout-minutes": string().optional(),
	steps: array(object({
		uses: string().optional(),
		run: string().optional(),
		with: inputs
	})).default([])
});
function writtenJob(caller) {
	let read = () => (0, import_dist.parse)(caller, {
		schema: "failsafe",
		logLevel: "error"
	}).jobs, found = Object.values(attempt(() => record(string(), job.optional().catch(void 0)).parse(read())) ?? {}).find((each) => [each, ...each?.steps ?? []].some((part) => SOURCE.test(`uses: ${part?.uses}`)));
	if (!found) return;
	let given = found.uses ? found.with : found;
	return {
		actions: (found.uses ? ["node", "python"].map((name) => ({
			uses: `actions/setup-${name}`,
			with: found.with
		})) : found.steps).flatMap((step) => step.uses ? {
			uses: step.uses,
			with: step.with
		} : []),
		packages: found.steps.flatMap(({ run }) => run?.split("sudo apt-get install --yes --no-install-recommends ")[1]?.trim().split(" ") ?? []),
		timeoutMinutes: Number(given["timeout-minutes"]) || void 0,
		runsOn: given["runs-on"]?.replace(/["[\]]/g, "")
	};
}
function assigned(text) {
	return [...text.matchAll(ASSIGNED)].map(([, name = "", source = ""]) => [name, source]);
}
function mentioned(text) {
	return [...text.matchAll(/\bsecrets\.(\w+)/g)].map(([source, name = ""]) => [name, source]);
}
function readExisting(top) {
	let names = globSync(".github/workflows/*.{yml,yaml}", {
		cwd: top,
		dot: !0
	}).sort(), read = (name) => readText(join(top, name), name, MiB).replace(/^\s*#.*/gm, ""), caller = names.includes(".github/workflows/worldgate.yml") ? read(CALLER) : "", others = names.filter((name) => !/\/worldgate(-manual|-sweep)?\.yml$/.test(name)).map(read), [, repository, ref, tag] = SOURCE.exec(caller) ?? [], [hook] = globSync(`${HOOK}/action.{yml,yaml}`, {
		cwd: top,
		dot: !0
	}).map(read), testing = others.filter((text) => /\bpull_request\b/.test(text));
	return {
		source: repository && ref && !isPlaceholder(repository) ? {
			repository,
			ref,
			tag
		} : void 0,
		layout: caller ? /\/e2e\.yml\b/.test(caller) ? "matrix" : "single" : void 0,
		comment: /^\s*comment: true\b/m.test(caller),
		job: writtenJob(caller),
		hook,
		named: [...caller.matchAll(NAMED)].map(([, name = ""]) => name),
		sources: new Map([
			...testing.flatMap(mentioned),
			...testing.flatMap(assigned),
			...assigned(caller)
		]),
		known: new Set([...others.flatMap(mentioned), ...testing.flatMap(assigned)].map(([name]) => name))
	};
}
// src/entry/init/workflows/setting.ts
function checkChoices({ secrets = [], runsOn }) {
	{
		let labels = runsOn;
		if (!(labels === void 0 || LABELS.test(labels.join()))) throw new UsageError(`--runs-on ${labels}: must be a runner's labels, like ubuntu-24.04 or self-hosted,linux.`);
	}
	let wrong = secrets.find((name) => !/^(?!GITHUB_|NODE_OPTIONS$)[A-Z_]\w*$/i.test(name));
	if (wrong === void 0) return;
	let shown = wrong.replace(/=.*/s, "=…");
	throw new UsageError(`--secret ${shown}: must be the name of a secret, like STRIPE_KEY. GitHub passes on neither NODE_OPTIONS nor GITHUB_*.`);
}
function imageWarnings({ postgres }) {
	return [...postgres.values()].flatMap((each) => lackedBy(imageFor(each), each.extensions)).map((name) => `No Postgres image that worldgate knows has the extension "${name}". Put one that does in the workflows.`);
}
function toolchainsFor({ job, hook = "" }, team) {
	let { actions, packages } = toolchainsOf([...job ? [job] : [], ...team]), words = hook.toLowerCase().split(/[\s"'@]+/);
	return {
		actions: actions.filter((step) => !words.includes(actionName(step))),
		packages: packages.filter((name) => !words.includes(name))
	};
}
function secretHints({ sources }, { secrets }) {
	let passed = [...secrets.values()], unused = [...sources].filter(([name, source]) => !passed.includes(source) && !/^(GH|GITHUB)_|DATABASE|POSTGRES|REDIS/.test(name)).flatMap(([name, source]) => source === `secrets.${name}` && name !== "E2E_ENV" ? name : []);
	return unused.length === 0 ? [] : [`Your other workflows use ${unused.join(", ")}. If the tests need one, run: worldgate init --force --secret NAME`];
}
function settle(project, { top, dir, defaultBranch }, source, existing, choices) {
	let all = needsOf(project, project.worlds, top), { team = [] } = choices, layout = choices.layout ?? existing.layout ?? function(project, out) {
		let timings = readTimings(out);
		return project.worlds.every((world) => fitsOneJob(legsIn(project, world), timings, project.jobTarget / 1e3)) ? "single" : "matrix";
	}(project, choices.out ?? `${project.root}/.worldgate`), toolchains = toolchainsFor(existing, team), left = layout === "matrix" && existing.hook !== void 0 ? [...toolchains.actions.map(({ uses }) => uses), ...toolchains.packages] : [], unexplained = existing.named.filter((name) => !all.secrets.some((secret) => secret.name === name)), sourceOf = (name) => existing.sources.get(name) ?? `secrets.${name}`, jobNeeds = (worlds, release) => {
		let needs = needsOf(project, worlds, top), names = [
			...needs.secrets.filter(({ name, when }) => when === "optional" ? existing.sources.has(name) || name === "AI_GATEWAY_API_KEY" : release || when !== "release").map(({ name }) => name),
			...unexplained,
			...choices.secrets ?? []
		], secrets = new Map(names.sort().map((name) => [name, sourceOf(name)]));
		return {
			...needs,
			...versionsFor(needs, existing.job, team),
			secrets,
			worlds: worlds.length
		};
	}, required = new Set(all.secrets.filter(({ when }) => when === "required").map(({ name }) => name)), manual = jobNeeds(project.worlds, !0);
	return {
		setting: {
			source: source ?? {
				repository: "YOUR_ORGANISATION/worldgate",
				ref: "v0"
			},
			layout,
			runsOn: runnerFor(choices.runsOn, existing.job, team, all),
			minutes: function(written, team) {
				let theirs = team.reduce((sum, { timeoutMinutes = 0 }) => sum + timeoutMinutes, 0);
				return Math.ceil(Math.max(written?.timeoutMinutes ?? 30, Math.min(theirs, 360)));
			}(existing.job, team),
			toolchains: left.length > 0 ? toolchainsOf([]) : toolchains,
			comment: choices.comment ?? existing.comment,
			branch: defaultBranch,
			dir,
			worlds: project.worlds.map((world) => ({
				world,
				needs: jobNeeds([world], !1)
			})),
			manual
		},
		missingSecrets: [...required].filter((name) => !existing.known.has(name)),
		warnings: [
			...imageWarnings(all),
			...left.length > 0 ? [`Add to ${HOOK} what your own workflow sets up: ${left.join(", ")}.`] : [],
			...secretHints(existing, manual)
		]
	};
}
// src/entry/init/init.ts
function init(root, request) {
	let repository = repositoryOf(root), existing = readExisting(repository.top), source = (request.uses === void 0 ? void 0 : parseUses(request.uses)) ?? findSource(existing.source, root, repository.top);
	checkChoices(request);
	let { project, own, questions } = setUpProject(root, request.worlds, source), { worlds, fixtures } = project, { dir, defaultBranch: branch } = repository, { setting, missingSecrets, warnings } = settle(project, repository, source, existing, request), checks = worlds.map(({ name }) => checkName(name)), files = [...workflowFiles(setting), rulesetFile(checks)].map((each) => put(repository.top, each, request.force)), unplaced = files.some(({ path }) => readText(join(repository.top, path), path, MiB).includes(PLACEHOLDER));
	return {
		version: 1,
		uses: source && !unplaced ? `${source.repository}@${source.ref}` : null,
		layout: setting.layout,
		branch,
		fixtures: fixtures.map(({ name }) => name),
		checks,
		secrets: missingSecrets,
		warnings,
		questions,
		files: [...own.map(({ path, state }) => ({
			path: posix.join(dir, path),
			state
		})), ...files]
	};
}
export { init };
