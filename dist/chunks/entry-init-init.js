import { a as __toESM } from "./rolldown-runtime.js";
import { basename, join as join$1, posix } from "node:path";
import { C as repositoryOf, S as text$1, _ as toolchain, b as item, c as NO_ENVIRONMENT, d as credentials, f as directory, g as runsOn, h as permissions, i as lackedBy, l as browsers$1, m as ofPostgres, n as commandFor, o as versionOf, p as namedSecrets, r as imageFor, s as HOOK, t as STOCK_IMAGE, u as checkout, v as block, x as scalar, y as expression } from "./entry-needs-postgres-images.js";
import { C as union, _ as object, a as _instanceof, c as boolean, g as number, m as looseObject, s as array, w as unknown$1, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { n as string$1, t as number$1 } from "./zod-v4-classic-coerce.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { t as checkName } from "./model-plan.js";
import { appendFileSync, existsSync, lstatSync, renameSync, rmSync } from "node:fs";
import { o as writeJson, s as writeWhole, t as digestOf } from "./host-store-files.js";
import { a as attempt, i as UsageError, s as messageOf } from "./model-errors.js";
import { a as inheritsEve, i as readRegistry, n as loadProject, r as findRegistry, t as defaultGlobs } from "./plan-config-project.js";
import { i as require_picomatch, r as globSync } from "./tinyglobby-dist-index.js";
import { r as readConfig } from "./host-input-config-file.js";
import { n as suggest } from "./host-input-suggest.js";
import { i as worldKinds, n as namedKinds, r as ofAllWorlds } from "./kinds-worlds-kinds.js";
import { execFileSync } from "node:child_process";
import { n as findFiles } from "./host-input-glob.js";
import { a as readManifest } from "./host-packages-packages.js";
import { i as parseScript, n as namesOf$1 } from "./host-input-js-source.js";
import { t as parse$2 } from "./unbash-dist-parser.js";
import { s as quote } from "./kinds-runners-kinds.js";
import { t as parseEnvFile } from "./host-input-env-file.js";
import { n as require_dist, t as parseYaml } from "./host-input-yaml.js";
import { i as validate } from "./host-input-document.js";
import { t as forEachChild } from "./unbash-dist-traversal.js";
import { i as few } from "./model-words.js";
import { t as findCall } from "./kinds-runners-call.js";
import { n as readComposeFile, t as composeFileNames } from "./kinds-services-compose-file.js";
import { c as variableSuffix } from "./model-config.js";
import { a as findSource, c as pinNote, i as PLACEHOLDER, l as uses, o as isPlaceholder, r as rulesetFile, s as parseUses } from "./entry-init-ruleset.js";
import { a as STABLE_RUNNER, i as needsOf, o as excludes, r as legsIn } from "./entry-needs-needs.js";
import { t as readTimings } from "./host-store-timings.js";
import { t as fitsOneJob } from "./plan-pack.js";
// src/entry/init/registry.ts
var import_picomatch = __toESM(require_picomatch(), 1);
const BUILT_IN = namedKinds, MARKERS = [
	"**/e2e.json",
	"**/package.json",
	"**/evals"
], POSTGRES = /postgres|["']pg["']|DATABASE_URL|psycopg|asyncpg|pgx|"proofSql"|"migrate"\s*:/i, NEEDS_POSTGRES = /\$\{(DATABASE_URL|PG[A-Z]+)\}|"worlds":\s*\[\s*"postgres"\s*\]\s*(,\s*"suites"|\}\s*$)/, withE2eKey = object({ e2e: looseObject({}) });
function declaresE2e(root, manifest) {
	return withE2eKey.safeParse(attempt(() => readConfig(root, manifest).value)).success;
}
function findFixtures(root) {
	let markers = globSync(MARKERS, {
		cwd: root,
		deep: 4,
		onlyFiles: !1,
		expandDirectories: !1,
		caseSensitiveMatch: !1,
		ignore: ["**/node_modules/**", "**/{vendor,venv}/**"]
	}).map((path) => path.replace(/\/$/, "")).filter((path) => !path.endsWith("package.json") || declaresE2e(root, path)).filter((path) => !path.endsWith("evals") || inheritsEve(root, posix.dirname(path))), all = [...new Set(markers.map((path) => posix.dirname(path)))].sort(), dirs = [all.filter((dir) => import_picomatch.default.isMatch(dir, [...defaultGlobs])), all.filter((dir) => dir === ".")].find((found) => found.length > 0), eve = (dirs ?? all).some((dir) => markers.includes(posix.join(dir, "evals")));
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
		cwd: join$1(root, dir),
		caseSensitiveMatch: !1
	}).some((name) => pattern.test(readText(join$1(root, dir, name), posix.join(dir, name), MiB)));
}
function draftRegistry(root, worlds, schema, drafted) {
	for (let name of worlds.filter((each) => !BUILT_IN.includes(each))) throw new UsageError(`--world ${name}: ${suggest(name, BUILT_IN)} Other worlds go in matrix.json.`);
	let found = findFixtures(root), { dirs, globs } = found, eve = drafted?.eve ?? found.eve, using = dirs.filter((dir) => drafted ? drafted.postgres : matchesIn(root, dir, "{e2e.json,package.json,requirements.txt,pyproject.toml,go.mod,Gemfile,Cargo.toml}", POSTGRES)), needing = using.filter((dir) => drafted ? !eve : matchesIn(root, dir, "{e2e,package}.json", NEEDS_POSTGRES)), postgres = worlds.includes("postgres") || using.length > 0 && (!worlds.length || drafted !== void 0), only = (some) => some.length > 0 && some.length < dirs.length ? some.map((dir) => posix.basename(dir)) : void 0, local = dirs.filter((dir) => !(postgres && needing.includes(dir))), all = [{
		name: "local",
		enabled: dirs.length && !local.length ? !1 : void 0,
		fixtures: only(local)
	}];
	if (postgres) {
		let where = eve ? { package: "@workflow/world-postgres" } : { fixtures: worlds.length ? void 0 : only(using) };
		all.push({
			name: "postgres",
			...where,
			...drafted?.postgres?.keys
		});
	}
	for (let name of BUILT_IN) worlds.includes(name) && name !== "local" && name !== "postgres" && all.push({ name });
	return {
		$schema: schema,
		fixtures: globs,
		worlds: all
	};
}
// src/entry/init/sources/repository.ts
const INSTALLED = ["**/{node_modules,.git,.venv,venv,vendor,.worldgate,.next,.svelte-kit,.yarn}/**"], ASIDE = /(^|\/)(\.[^/]+|examples?|docs?|fixtures|__fixtures__|testdata|templates?|benchmarks?)\//;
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
const holds = (dir, path) => dir === "." || `${path}/`.startsWith(`${dir}/`);
function partAt(repo, dir, own, packagings) {
	let declared, part = {
		repo,
		dir,
		manifest: repo.tolerate(() => readManifest(join$1(repo.root, dir))),
		files(glob) {
			let matches = (0, import_picomatch.default)(glob, { dot: !0 });
			return own.filter((path) => matches(dir === "." ? path : path.slice(dir.length + 1)));
		},
		depends(...names) {
			return declared ??= new Map(packagings.flatMap(({ manifests, dependencies }) => part.files(manifests).flatMap((path) => (repo.tolerate(() => dependencies(path, part)) ?? []).map((name) => [name, path])))), names.map((name) => declared?.get(name)).find(Boolean);
		}
	};
	return part;
}
function openRepo(root, packagings) {
	let files = listFiles(root), listed = new Set(files), texts = new Map(), faults = new Set(), parts = [], repo = {
		root,
		files,
		parts,
		faults,
		drafted: {},
		has: (path) => listed.has(path) || Object.hasOwn(repo.drafted, path),
		read(path) {
			if (!listed.has(path)) return repo.has(path) ? repo.drafted[path] ?? "" : "";
			let text = texts.get(path) ?? attempt(() => readText(join$1(root, path), path, 1048576)) ?? "";
			return texts.set(path, text), text;
		},
		tolerate(read) {
			try {
				return read();
			} catch (error) {
				if (!(error instanceof UsageError)) throw error;
				faults.add(error.message.replaceAll(`${root}/`, ""));
			}
		},
		partOf: (path) => parts.findLast(({ dir }) => holds(dir, path)) ?? parts[0]
	}, isManifest = (0, import_picomatch.default)(packagings.map(({ manifests }) => `{*,*/*,*/*/*}/${manifests}`)), manifests = files.filter((path) => isManifest(path) && !ASIDE.test(path) && !/(^|\/)requirements\//.test(path)), dirs = [".", ...new Set(manifests.map(posix.dirname).sort())], owners = files.map((path) => dirs.findLast((dir) => holds(dir, path)));
	for (let dir of dirs) {
		let own = files.filter((_, index) => owners[index] === dir);
		parts.push(partAt(repo, dir, own, packagings));
	}
	return repo;
}
function search(part, glob, pattern) {
	for (let file of part.files(glob).filter((path) => !isOfTests(posix.relative(part.dir, path)))) {
		let [whole, text = whole] = pattern.exec(withoutComments(part.repo.read(file))) ?? [];
		if (text !== void 0) return {
			file,
			text
		};
	}
}
const withoutComments = (text) => text.replace(/^[ \t]*(\/\/|#|--|\/?\*).*$/gm, ""), isOfTests = (path) => /(^|\/)(tests?|__tests__|e2e|specs?|cypress)\/|[._-](test|spec|cy|e2e)\.\w+$|(^|\/)(test_\w+|tests|conftest)\.py$/.test(path);
// src/entry/init/ecosystems/ecosystem.ts
function when(sign, facts) {
	return sign ? {
		...facts,
		from: typeof sign == "string" ? sign : sign.file
	} : void 0;
}
function engineOf(name) {
	let names = {
		postgres: /^pg|postg(re|is)|timescale|psycopg/i,
		mysql: /mysql|maria|percona|trilogy/i,
		mongodb: /mongo/i,
		sqlite: /sqlite/i
	};
	return Object.keys(names).find((engine) => names[engine].test(name ?? ""));
}
const portOf = (url = "") => attempt(() => new URL(url).port) || void 0, LISTEN = "--host 127.0.0.1 --port $PORT", adonis = {
	programs: {
		provided: /^node ace(\.js)? generate:key/,
		migrate: /^node ace(\.js)? migration:/,
		seed: /^node ace(\.js)? db:seed/,
		build: /^node ace(\.js)? build/,
		serve: /^node ace(\.js)? serve/
	},
	runners: [{
		name: "japa",
		called: /^node ace(\.js)? test(?= |$)/,
		files: /\.spec\.[jt]s$/
	}],
	guess(part) {
		let from = part.depends("@adonisjs/core"), client = search(part, "config/database.ts", /\bclient:\s*["']([\w-]+)/);
		return [
			when(from, {
				start: "node ace serve",
				test: "node ace test",
				env: { HOST: "127.0.0.1" },
				reads: { APP_KEY: "" }
			}),
			when(from && client, { engine: engineOf(client?.text) }),
			when(part.files("config/database.ts").length > 0 && part.depends("@adonisjs/lucid"), { migrate: "node ace migration:run --force" }),
			when(part.depends("@adonisjs/redis"), { redis: !0 })
		];
	}
};
// src/entry/init/sources/js-config.ts
function unknown() {
	throw Error("only running the file would tell");
}
const CONVERSIONS = {
	Number,
	String,
	Boolean,
	parseInt: (value) => Number.parseInt(String(value), 10)
};
function evaluator(bindings, env) {
	let budget = 1e5, value = (node) => {
		switch (budget-- < 0 && unknown(), node?.type) {
			case "StringLiteral":
			case "NumericLiteral":
			case "BooleanLiteral": return node.value;
			case "RegExpLiteral": return new RegExp(node.pattern, node.flags.replace(/[gy]/g, ""));
			case "TemplateLiteral": return node.quasis.map((each, at) => each.value.cooked + (each.tail ? "" : String(value(node.expressions[at]) ?? unknown()))).join("");
			case "Identifier": return node.name === "process" ? { env } : node.name === "undefined" ? void 0 : value(bindings.get(node.name));
			case "MemberExpression":
			case "OptionalMemberExpression": return value(node.object)?.[keyOf(node.property, node.computed)];
			case "ArrayExpression": return node.elements.flatMap((each) => each?.type === "SpreadElement" ? attempt(() => value(each.argument)) ?? [] : [attempt(() => value(each))]);
			case "ObjectExpression": return Object.fromEntries(node.properties.flatMap((each) => each.type === "SpreadElement" ? Object.entries(attempt(() => value(each.argument)) ?? {}) : each.type === "ObjectMethod" ? [] : attempt(() => [[keyOf(each.key, each.computed), value(each.value)]]) ?? []));
			case "ConditionalExpression": return value(value(node.test) ? node.consequent : node.alternate);
			case "LogicalExpression": {
				let left = attempt(() => value(node.left));
				return node.operator === "&&" ? left && value(node.right) : (node.operator === "||" ? left || void 0 : left) ?? value(node.right);
			}
			case "UnaryExpression": return node.operator === "!" ? !value(node.argument) : Number(value(node.argument));
			case "BinaryExpression": {
				let [left, right] = [value(node.left), value(node.right)];
				return node.operator === "+" ? (left ?? unknown()) + (right ?? unknown()) : /^[=!]=/.test(node.operator) ? left === right === node.operator.startsWith("=") : unknown();
			}
			case "CallExpression": {
				let name = node.callee.type === "Identifier" ? node.callee.name : "";
				if (Object.hasOwn(CONVERSIONS, name)) return CONVERSIONS[name]?.(value(node.arguments[0]));
				let given = node.arguments.map((each) => attempt(() => value(each)));
				return /config/i.test(name) ? Object.assign({}, ...given.filter((each) => typeof each == "object")) : unknown();
			}
			case "ArrowFunctionExpression": return value(node.body);
			case "BlockStatement": return value(node.body.findLast((each) => each.type === "ReturnStatement")?.argument);
			case "TSAsExpression":
			case "TSSatisfiesExpression":
			case "TSNonNullExpression": return value(node.expression);
			default: return unknown();
		}
	}, keyOf = (key, computed) => !computed && key.type === "Identifier" ? key.name : String(value(key));
	return value;
}
function readJsConfig(repo, file, env = {}) {
	let source = file?.endsWith(".json") ? `export default ${repo.read(file)}` : repo.read(file ?? ""), program = parseScript(source), bindings = new Map(), exported;
	for (let statement of program?.type === "Program" ? program.body : []) {
		let node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
		if (node?.type === "ExportDefaultDeclaration" && (exported = node.declaration), node?.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
			let { left, right } = node.expression;
			namesOf$1(left).join(".") === "module.exports" && (exported = right);
		}
		for (let { id, init } of node?.type === "VariableDeclaration" ? node.declarations : []) id.type === "Identifier" && bindings.set(id.name, init);
	}
	return attempt(() => evaluator(bindings, {
		...env,
		CI: "true"
	})(exported));
}
// src/entry/init/sources/shell.ts
const textOf = (words) => words.map(({ text }) => text).join(" "), valuesOf = (words) => words.map(({ value }) => value), inDirectory = (dir, command) => dir === "." ? command : `cd ${quote(dir)} && ${command}`;
function chain(commands) {
	return commands.length < 2 ? commands.join("") : commands.map((command) => /^cd |\|\|/.test(command) ? `(${command})` : command).join(" && ");
}
function flagValues(args, flag) {
	return args.flatMap((arg, index) => {
		let [name = "", value = args[index + 1]] = arg.split(/=(.*)/s);
		return flag.test(name) && value !== void 0 ? value : [];
	});
}
function writesOf(node, args) {
	let output = node.redirects.find(({ operator }) => operator === ">" || operator === ">>"), text = node.redirects.find((each) => each.type === "HereDoc")?.body.text ?? (node.name?.value === "echo" ? valuesOf(args).join(" ") : void 0);
	return output?.type === "Redirect" && output.target && text !== void 0 ? {
		file: output.target.value,
		text
	} : void 0;
}
function parseCommands(source, place, script) {
	let { dir, env } = place, simple = (node, end, background) => {
		let assigned = Object.fromEntries([...node.prefix, ...node.name?.value === "export" ? node.args : []].flatMap((each) => each.type === "Assignment" && each.value.type === "Word" ? [[each.name, each.value.value]] : []));
		if (!node.name || node.name.value === "export") return env = {
			...env,
			...assigned
		}, [];
		let words = [node.name, ...node.args].flatMap((each) => function(word, env) {
			let [, name = ""] = /^\$\{?(\w+)\}?$/.exec(word.text) ?? [], held = env[name] ?? "";
			return /^[\w ./:=,@-]+$/.test(held) && !/PORT|HOST|UR[LI]|DB|DATABASE|USER|PASS|SECRET|KEY|TOKEN/.test(name) ? (held.match(/\S+/g) ?? []).map((text) => ({
				text,
				value: text
			})) : [word];
		}({
			text: each.text,
			value: each.type === "Word" ? each.value : each.text
		}, env));
		if (/^(cd|pushd)$/.test(node.name.value)) {
			let [, beside, target = "."] = /^(\$\(dirname [^)]*\))?(.*)/s.exec(words[1]?.value ?? ".") ?? [];
			return dir = posix.join(beside && script ? posix.dirname(script) : dir, target).replace(/\/$/, ""), [];
		}
		let tail = source.slice((node.args.at(-1) ?? node.name).end, end), writes = writesOf(node, words.slice(1));
		return [{
			dir,
			env: {
				...env,
				...assigned
			},
			from: place.from,
			words,
			tail,
			background,
			writes
		}];
	}, walk = (node, background = !1, end = node.end) => {
		switch (node.type) {
			case "Script":
			case "CompoundList": return node.commands.flatMap((each) => walk(each, background));
			case "Statement": return walk(node.command, background || node.background);
			case "BraceGroup": return walk(node.body, background);
			case "Subshell": {
				let before = {
					dir,
					env
				}, commands = walk(node.body, background);
				return {dir, env} = before, commands;
			}
			case "Command": return simple(node, end, background);
			case "Pipeline": return node.commands[0]?.type === "Command" && !node.prefixes.some(({ type }) => type === "Negation") ? simple(node.commands[0], end, background) : whole(node, end, background);
			case "AndOr": {
				let last = node.operators.includes("||") ? node.operators.indexOf("||") : node.operators.length;
				return node.commands.slice(0, last + 1).flatMap((each, index) => walk(each, background && index === last, index === last ? node.end : each.end));
			}
			case "If": return node.elif.length || !/\b(command -v|which) /.test(source.slice(node.clause.pos, node.clause.end)) ? whole(node, end, background) : node.else ? walk(node.else, background) : [];
			default: return whole(node, end, background);
		}
	}, whole = (node, end, background) => {
		let inside = [], before = {
			dir,
			env
		}, visit = (child) => {
			child.type === "Command" ? inside.push(...simple(child, child.end, !1)) : forEachChild(child, visit);
		};
		forEachChild(node, visit), {dir, env} = before;
		let words = [{
			text: source.slice(node.pos, end),
			value: node.type
		}];
		return [{
			dir,
			env,
			from: place.from,
			words,
			tail: "",
			background,
			inside
		}];
	};
	return walk(parse$2(source));
}
// src/entry/init/sources/variables.ts
const EXAMPLES = "{.env.dist,{.,}env*{example,sample,template}*,{.,}example.env}", variablesOf = (env, from) => Object.entries(env).map(([name, value]) => ({
	name,
	value,
	from
})), envOf = (variables) => Object.fromEntries(variables.map(({ name, value }) => [name, value]));
function readVariables(repo, file) {
	let { entries, fault } = parseEnvFile(repo.read(file), file);
	return fault && repo.faults.add(fault.message), entries.map(({ name, value }) => ({
		name,
		value,
		from: file
	}));
}
function exampleFiles(part) {
	return [...part.files(EXAMPLES).sort((a, b) => a.length - b.length).slice(0, 1), ...part.files(".env.{test,testing,ci,e2e}").slice(0, 1)];
}
const NAME = "([A-Z][A-Z\\d_]*)", FALLBACK = "(?:[\"']?\\]?\\s*(?:\\|\\||\\?\\?|,(?:\\s*default\\s*=)?)\\s*(?:[\"'`]([^\"'`\\n]*)|(\\d+)))?", SOURCE$1 = "**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,svelte,vue,py,rb,php,go,prisma}", PLACES = [
	[[SOURCE$1], RegExp(`\\b(?<!import\\.meta\\.(?=env\\.BASE_URL))env\\.${NAME}\\b${FALLBACK}`, "g")],
	[[SOURCE$1, "config/*.yml"], RegExp(`\\b(?:env\\w*|ENV|[gG]etenv|LookupEnv|config)(?:\\.\\w+)?\\s*[[(:]\\s*["']${NAME}(?=["'])${FALLBACK}`, "g")],
	[["**/{config,settings}.py"], RegExp(`^ {4}${NAME}: [^=\\n]+(?:= ["']([^"'\\n]*))?`, "gm")],
	[["**/{env,config}.{js,mjs,ts}"], RegExp(`^\\s+${NAME}: (?:z|Joi|Env)\\b`, "gm")],
	[[SOURCE$1], RegExp(`[{,]\\s*${NAME}(?=[^{}]{0,400}\\}\\s*=\\s*process\\.env\\b)`, "g")]
];
function variablesInSource(part) {
	let found = PLACES.flatMap(([globs, pattern]) => globs.flatMap(part.files).flatMap((from) => [...withoutComments(part.repo.read(from)).matchAll(pattern)].map(([, name = "", text, number]) => ({
		name,
		value: text ?? number ?? "",
		from
	})))), rank = ({ from }) => Number(isOfTests(posix.relative(part.dir, from)));
	return found.sort((a, b) => rank(a) - rank(b));
}
// src/entry/init/ecosystems/node.ts
const SCRIPT = "{js,mjs,cjs,ts,mts,cts}", MANAGERS = [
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
], isWorkspace = (part) => part.files("pnpm-workspace.yaml").length > 0 || !!part.manifest?.workspaces.length;
function managerOf(part) {
	let { dir, repo, manifest } = part, [locked] = MANAGERS.flatMap((each) => part.files(each.lockfile).map((from) => ({
		...each,
		from,
		dir
	}))), { name, exec } = MANAGERS.find((each) => manifest?.packageManager?.startsWith(each.name)) ?? MANAGERS[3], shared = dir !== "." && isWorkspace(repo.parts[0]) ? managerOf(repo.parts[0]) : void 0;
	return locked ?? shared ?? {
		name,
		from: posix.join(dir, "package.json"),
		dir,
		install: `${name} install`,
		exec
	};
}
function withBins(part, command) {
	let { name, exec } = managerOf(part);
	return !part.manifest || part.dir === "." && (name !== "yarn" || !part.files(".yarnrc.yml").length) || /^(node|npm|npx|pnpm|yarn|bunx?|sh|bash|cp|mv|rm|mkdir|touch|make|python3?|uv|go|php|\S*\/\S*) /.test(`${command} `) ? command : `${exec}${command}`;
}
function script(part, key, ...names) {
	let name = names.find((each) => part.manifest?.scripts[each]), from = `the script "${name}" in ${posix.join(part.dir, "package.json")}`;
	return name ? {
		from,
		[key]: `${managerOf(part).name} run ${quote(name)}`
	} : void 0;
}
function servers(part) {
	let pages = (sign, build, output, start, more) => when(sign, {
		build: withBins(part, build),
		output,
		start: withBins(part, start),
		pages: !0,
		...more
	}), kit = part.depends("@sveltejs/kit"), adapter = kit && search(part, "{svelte,vite}.config.{js,mjs,cjs,ts,mts,cts}", /@sveltejs\/adapter-node/)?.file, isServer = part.depends("express", "fastify", "koa", "hono", "@hapi/hapi", "@nestjs/core", "nuxt", "@astrojs/node") ?? part.depends("@react-router/serve", "@remix-run/serve") ?? search(part, "**/*.{js,mjs,cjs,ts,mts,cts}", /\.listen\(|Bun\.serve\(/), entry = search(part, "{,src/}{server,index,app,main}.{js,mjs,cjs}", /\.listen\(/), outDir = search(part, "vite.config.{js,mjs,cjs,ts,mts,cts}", /outDir:\s*["']([^"']+)/)?.text ?? "dist";
	return [
		pages(part.depends("next"), "next build", ".next", "next start --port $PORT", { env: { NEXT_TELEMETRY_DISABLED: "1" } }),
		pages(adapter, "vite build", "build", "node build", { reads: { ORIGIN: "" } }),
		pages(kit, "vite build", ".svelte-kit", "vite preview"),
		isServer ? script(part, "start", "start:prod", "start") : void 0,
		entry && when(entry, { start: `node ${quote(posix.relative(part.dir, entry.file))}` }),
		pages(part.files("index.html").length ? part.depends("vite") : void 0, "vite build", outDir, "vite preview")
	];
}
const node = {
	packaging: {
		manifests: "package.json",
		dependencies: (_, { manifest }) => Object.keys({
			...manifest?.dependencies,
			...manifest?.devDependencies
		})
	},
	programs: {
		provided: /^(corepack|npm (i|install) (.* )?(-g|--global)|yarn global|(npm|pnpm|yarn) (audit|config|cache|store|set))\b/,
		install: /^((npm|pnpm|bun|yarn)( -\S+( [^-]\S*)?)* (ci|i|install)\b|yarn( -\S+)*$)/,
		check: /^(eslint|prettier|biome|oxlint|stylelint|standard|xo|knip|svelte-check|(vue-)?tsc .*--noEmit)\b/,
		build: /^((next|vite|nuxt|nuxi|astro|nest|remix|react-router|ng|react-scripts) build|tsc|tsup|webpack|esbuild|rollup)\b/,
		serve: /^((next|nuxt|astro|nest|ng|wrangler) (start|dev|preview|serve)|vite|nodemon|pm2 start|serve|http-server)\b/
	},
	listens: [[/^vite( (dev|serve|preview)| -|$)/, `${LISTEN} --strictPort`], [/^(astro (dev|preview)|ng serve|wrangler (pages )?dev)\b/, "--port $PORT"]],
	guess(part) {
		if (!part.manifest) return [];
		let { from, install, dir } = managerOf(part), scripts = Object.values(part.manifest.scripts).join("\n"), health = search(part, `**/*.${SCRIPT}`, /\bapp\.get\(\s*["'`]((?:\/api)?\/(?:healthz?|ping))["'`]/), worker = script(part, "start", "worker", "start:worker", "worker:start"), hosted = [
			"@neondatabase/serverless",
			"@vercel/postgres",
			"@supabase/supabase-js"
		].find((name) => part.depends(name));
		return [
			when(from, { install: {
				run: install,
				dir
			} }),
			when(/--env-file[= ](\.\/)?\.env(\s|$)|\benv-cmd (-- )?\w/.test(scripts) && !part.files(".env").length && posix.join(part.dir, "package.json"), { generate: "touch -a .env" }),
			part.depends("eve") ? void 0 : script(part, "build", "build"),
			...part.depends("eve") ? [] : servers(part),
			worker?.start ? when(worker.from, { worker: {
				name: "worker",
				start: worker.start
			} }) : void 0,
			when(health, { health: health?.text }),
			when(search(part, `**/*.${SCRIPT}`, /\bsecureCookie:(?!\s*false)/), { https: !0 }),
			when(part.depends("next-auth", "@auth/sveltekit"), {
				env: { AUTH_TRUST_HOST: "true" },
				reads: { AUTH_SECRET: "" }
			}),
			when(part.files("turbo.json")[0], { env: { TURBO_ENV_MODE: "loose" } }),
			when(hosted && part.depends(hosted), { question: `${hosted} talks to a hosted service. For tests, the app needs a driver that takes a local address.` })
		];
	}
}, JS = /\.[cm]?[jt]sx?$/, USUAL = "**/*.{test,spec}.?(c|m)[jt]s?(x)", pattern = union([string(), _instanceof(RegExp)]), patterns = union([pattern.transform((one) => [one]), array(pattern)]).optional().catch(void 0), text = string().optional().catch(void 0);
function matching(dir, all = []) {
	let tests = all.map((each) => typeof each == "string" ? (0, import_picomatch.default)(each.replace(/^(<rootDir>|\.)\//, "") || ".", { dot: !0 }) : each.test.bind(each));
	return (file) => holds(dir, file) && tests.some((test) => test(posix.relative(dir, file)));
}
function configOf$1({ part, dir, args }, usual, flag = /^(-c|--config)$/) {
	let [named] = flagValues(args, flag).map((path) => posix.join(dir, path));
	return named && part.repo.has(named) ? named : part.repo.files.findLast(matching(named ?? dir, [usual]));
}
const jestKeys = object({
	rootDir: text,
	testRegex: patterns,
	testMatch: patterns,
	testPathIgnorePatterns: patterns,
	roots: patterns
}).catch({}), vitestKeys = object({ test: object({
	include: patterns,
	exclude: patterns,
	dir: text
}) }).catch({ test: {} }), mochaKeys = object({
	spec: patterns,
	recursive: boolean().optional()
}).catch({}), nodeTests = {
	runners: [
		{
			name: "vitest",
			keys: ({ run }) => ({
				defaults: { NODE_ENV: "test" },
				.../\bvp test/.test(run) && { run: `${run} --reporter=default --reporter=junit --outputFile.junit="$WORLDGATE_REPORT"` }
			}),
			called: /^(vitest(\.mjs)?|vp test)( (run|watch))?(?= |$)(?! (bench|list|typecheck))/,
			files: JS,
			picks(call) {
				let file = configOf$1(call, "vitest.config.{js,mjs,cjs,ts,mts,cts}") ?? configOf$1(call, "vite.config.{js,mjs,cjs,ts,mts,cts}"), { include = [USUAL], exclude, dir = "." } = vitestKeys.parse(readJsConfig(call.part.repo, file)).test, root = posix.join(call.dir, flagValues(call.args, /^--(dir|root)$/)[0] ?? dir), [isIn, isOut] = [matching(root, include), matching(root, exclude)];
				return (path) => isIn(path) && !isOut(path);
			}
		},
		{
			name: "jest",
			keys: () => ({ defaults: { NODE_ENV: "test" } }),
			called: /^jest(\.js)?(?= |$)/,
			files: JS,
			picks(call) {
				let { repo } = call.part, file = configOf$1(call, "jest.config.*"), manifest = object({ jest: unknown$1() }).safeParse(readJsConfig(repo, posix.join(call.dir, "package.json"))), config = jestKeys.parse(file ? readJsConfig(repo, file) : manifest.data?.jest), root = posix.join(file ? posix.dirname(file) : call.dir, config.rootDir ?? "."), fits = (all = [], path) => all.some((each) => attempt(() => RegExp(`${each}`.replace("<rootDir>", "^")).test(`/${posix.relative(root, path)}`))), isIn = matching(root, config.testMatch ?? ["**/__tests__/**", "**/*.{test,spec}.?(c|m)[jt]s?(x)"]), inRoots = matching(root, config.roots?.map((each) => `${each}/**`.replace("//", "/")) ?? ["**"]);
				return (path) => inRoots(path) && (config.testRegex ? fits(config.testRegex, path) : isIn(path)) && !fits(config.testPathIgnorePatterns, path);
			}
		},
		{
			name: "mocha",
			called: /^_?mocha(\.js)?(?= |$)/,
			files: JS,
			picks(call, named) {
				let { repo } = call.part, file = configOf$1(call, ".mocharc.*", /^--config$/) ?? "", value = /\.ya?ml$/.test(file) ? repo.tolerate(() => parseYaml(repo.read(file), file).value) : readJsConfig(repo, file), { spec = [], recursive = call.args.includes("--recursive") } = mochaKeys.parse(value), globs = [...spec, ...named ? call.args : spec.length ? [] : ["test"]].map((each) => `${each}`.replace(/\/$/, "")).flatMap((each) => [each, `${each}/${recursive ? "**" : "*"}`]);
				return matching(call.dir, globs);
			}
		},
		{
			name: "node-test",
			called: /^(node|tsx)(?=( \S+)* --test( |$))/,
			files: JS,
			picks(call, named) {
				let isUsual = matching(call.dir, ["**/{test/**,*[._-]test.*,test-*,test.*}"]);
				return (path) => named || isUsual(path);
			}
		},
		{
			name: "bun",
			called: /^bun test(?= |$)/,
			files: /[._](test|spec)\.[jt]sx?$/,
			keys: ({ run }) => ({ run: `${run} --reporter=junit --reporter-outfile="$WORLDGATE_REPORT"` })
		},
		{
			name: "cucumber",
			called: /^cucumber-js(?= |$)/,
			files: /\.feature$/,
			keys: ({ run }) => ({ run: `${run} --format "junit:$WORLDGATE_REPORT"` })
		},
		{
			name: "test",
			called: /^(ava|tap|tape|uvu|jasmine|karma start|ng test|react-scripts test|lab|borp)(?= |$)/,
			files: JS
		}
	],
	guess(part) {
		let names = Object.keys(part.manifest?.scripts ?? {}).filter((name) => /^(test|e2e|cy|cypress|playwright|evals?)(:|$)/.test(name)).filter((name) => !/watch|debug|\bui\b|dev|docker|update|open|headed|live|record/.test(name)), rank = (name) => name === "test" ? 0 : /\b(ci|run)\b/.test(name) ? 1 : /cov/.test(name) ? 3 : 2;
		return [
			...names.sort((a, b) => rank(a) - rank(b)).map((name) => script(part, "test", name)),
			...part.files(`**/playwright.config.${SCRIPT}`).map((file) => {
				let path = posix.relative(part.dir, file);
				return when(file, { test: withBins(part, `playwright test${path.includes("/") ? ` --config ${path}` : ""}`) });
			}),
			when(part.files(`cypress.config.${SCRIPT}`)[0], { test: withBins(part, "cypress run") }),
			...[
				"vitest run",
				"jest",
				"mocha"
			].map((call) => when(part.depends(call.replace(" run", "")), { test: withBins(part, call) }))
		];
	}
}, project = object({
	name: text,
	testDir: text,
	testMatch: patterns,
	testIgnore: patterns,
	use: object({ baseURL: text }).optional().catch(void 0)
}), webServer = object({
	command: text,
	url: text,
	port: number$1().optional().catch(void 0),
	cwd: text,
	env: record(string(), unknown$1()).catch({})
}), playwrightKeys = project.extend({
	outputDir: string().catch("test-results"),
	projects: array(project.catch({})).catch([]),
	webServer: union([array(webServer), webServer.transform((one) => [one])]).catch([])
}), cypressPart = object({
	baseUrl: text,
	specPattern: patterns,
	excludeSpecPattern: patterns
}).catch({}), cypressKeys = object({
	e2e: cypressPart,
	component: cypressPart
});
function playwright(call) {
	let { repo } = call.part, file = configOf$1(call, `playwright.config.${SCRIPT}`), dir = file ? posix.dirname(file) : call.dir, envFiles = [...repo.read(file ?? "").matchAll(/["'`]([\w./]*\.env[\w.]*)["'`]/g)].map(([, path = ""]) => posix.join(dir, path)).filter(repo.has), env = {
		...envOf(envFiles.flatMap((each) => readVariables(repo, each))),
		...call.env
	};
	return {
		...playwrightKeys.parse(Object(readJsConfig(repo, file, env))),
		file,
		dir,
		envFiles,
		inherited: env
	};
}
function cypress(call) {
	let file = configOf$1(call, `cypress.config.${SCRIPT}`, /^(-C|--config-file)$/), config = cypressKeys.parse(Object(readJsConfig(call.part.repo, file, call.env)));
	return call.args.includes("--component") ? {
		specPattern: ["**/*.cy.*"],
		...config.component,
		file
	} : {
		specPattern: ["cypress/e2e/**/*.cy.*"],
		...config.e2e,
		file
	};
}
const browsers = {
	programs: { provided: /^(playwright (install|merge-reports|show-report|codegen)|cypress (install|verify|info|open))/ },
	runners: [{
		name: "playwright",
		called: /^playwright test(?= |$)/,
		files: JS,
		picks(call) {
			let config = playwright(call), wanted = flagValues(call.args, /^--project$/), chosen = config.projects.filter(({ name = "" }) => !wanted.length || wanted.includes(name)), tests = (chosen.length ? chosen : [{}]).map((own) => {
				let { testDir = ".", testMatch = [USUAL], testIgnore = [] } = {
					...config,
					...own
				}, [isIn, isOut] = [testMatch, testIgnore].map((all) => matching(".", all.map((each) => typeof each == "string" ? `**/${each}` : each))), isBelow = matching(posix.join(config.dir, testDir).replace(/\/$/, ""), ["**"]);
				return (file) => isBelow(file) && isIn?.(file) && !isOut?.(file);
			}), isOthers = (file) => /["'](vitest|node:test|@jest\/globals)["']/.test(call.part.repo.read(file));
			return (file) => tests.some((test) => test(file)) && !isOthers(file);
		},
		keys(call) {
			let { file, dir, outputDir } = playwright(call);
			return {
				playwright: file,
				artifacts: [posix.join(dir, outputDir, "**")],
				env: /\benv\.CI\b/.test(call.part.repo.read(file ?? "")) ? { CI: "true" } : {}
			};
		},
		browsing(call) {
			let { file = "playwright", dir, envFiles, inherited, webServer, ...config } = playwright(call), baseUrl = [config, ...config.projects].map(({ use }) => use?.baseURL).find(Boolean), servers = webServer.map(({ command = "", url, port, cwd = ".", env }) => ({
				command,
				url: url ?? `http://localhost:${port ?? ""}`,
				dir: posix.join(dir, cwd),
				env: Object.fromEntries(Object.entries(env).flatMap(([name, value]) => value === void 0 || name === "CI" || inherited[name] === value ? [] : [[name, String(value)]]))
			}));
			return {
				from: file,
				baseUrl,
				server: (servers.length > 1 ? servers.find(({ url }) => portOf(url) === (portOf(baseUrl) ?? "")) : servers[0]) ?? (servers[0] && {
					...servers[0],
					command: ""
				}),
				envFiles
			};
		}
	}, {
		name: "cypress",
		called: /^cypress run(?= |$)/,
		files: JS,
		picks(call) {
			let { specPattern, excludeSpecPattern } = cypress(call), [isIn, isOut] = [matching(call.dir, specPattern), matching(call.dir, excludeSpecPattern)];
			return (file) => isIn(file) && !isOut(file);
		},
		keys: ({ dir }) => ({ artifacts: [posix.join(dir, "cypress/screenshots/**")] }),
		browsing: (call) => ({
			from: cypress(call).file ?? "cypress",
			baseUrl: cypress(call).baseUrl
		})
	}]
};
// src/entry/init/ecosystems/common.ts
function sqlLoad(command) {
	let [, client, file] = /^(psql|mysql|mariadb) .*(?:-f |--file[= ]|< ?)([\w./-]+\.sql)(?!\S)/.exec(command) ?? [];
	if (!file) return;
	let run = client === "psql" ? `psql -v ON_ERROR_STOP=1 "$DATABASE_URL" -f ${file}` : `${client} -h "$MYSQL_HOST" -P "$MYSQL_PORT" -u "$MYSQL_USER" "$MYSQL_DATABASE" < ${file}`;
	return {
		role: /seed|fixture/.test(file) ? "seed" : "migrate",
		run
	};
}
const common = {
	programs: {
		migrate: /^(dbmate (up|migrate)|atlas (migrate|schema) apply|flyway .*migrate|sqlx migrate run|mix ecto\.migrate)\b/,
		check: /^(shellcheck|hadolint|pre-commit|codecov|coveralls|cargo (fmt|clippy))\b/
	},
	runners: [
		{
			name: "cargo",
			called: /^cargo (nextest run|test)/,
			files: /\.rs$/
		},
		{
			name: "mix",
			called: /^mix test/,
			files: /\.exs$/
		},
		{
			name: "jvm",
			called: /^(mvnw?|gradlew?|sbt)( \S+)*? (test|verify|check)/,
			files: /\.(java|kt|scala)$/
		},
		{
			name: "dotnet",
			called: /^dotnet test/,
			files: /\.cs$/
		},
		{
			name: "deno",
			called: /^deno test/,
			files: /\.[jt]sx?$/
		}
	],
	guess(part) {
		let [procfile] = part.files("Procfile");
		return [
			...[...part.repo.read(procfile ?? "").matchAll(/^([\w-]+):\s*(.+)/gm)].map(([, name = "", start = ""]) => when(procfile, name === "web" ? { start } : name === "release" ? { migrate: start } : { worker: {
				name,
				start
			} })),
			...part.files("**/*.{sql,py,rb,js,cjs,mjs,ts}").flatMap((file) => [...(/extension/i.test(part.repo.read(file)) ? withoutComments(part.repo.read(file)) : "").matchAll(/(?:create extension\s+(?:if not exists\s+)?|enable_extension )\\?["']?([\w-]+)(?![\w.-])/gi)].map(([, name = ""]) => when(file, { extension: name.toLowerCase() }))),
			when(part.depends("pgvector"), { extension: "vector" })
		];
	}
}, SETTINGS = "**/{settings.py,settings/*.py}", django = {
	programs: {
		check: /^manage\.py (check|makemigrations)\b/,
		migrate: /^manage\.py migrate\b/,
		seed: /^manage\.py loaddata\b/,
		build: /^manage\.py (collectstatic|compilemessages|compress)\b/,
		serve: /^manage\.py runserver\b/
	},
	listens: [[/^manage\.py runserver\b/, "--noreload 127.0.0.1:$PORT"]],
	runners: [{
		name: "django",
		called: /^(manage\.py|django-admin|django) test(?= |$)/,
		files: /(^|\/)test[^/]*\.py$/
	}],
	localise: (_, command) => command.replace(/manage\.py collectstatic(?!.*--no-?input)/, "$& --noinput"),
	guess(part) {
		let [from] = part.files("{,*/}manage.py");
		if (!from) return [];
		let manage = `python ${posix.relative(part.dir, from)}`, engine = search(part, SETTINGS, /["']ENGINE["']:.*db\.backends\.(\w+)/), reads = part.depends("dj-database-url", "django-environ");
		return [
			when(from, {
				migrate: `${manage} migrate --noinput`,
				start: `${manage} runserver`
			}),
			when(!part.depends("pytest-django") && from, { test: `${manage} test --noinput` }),
			when(!reads && engine, { engine: engineOf(engine?.text) }),
			when(reads, { reads: { DATABASE_URL: "" } }),
			when(search(part, SETTINGS, /^SECURE_SSL_REDIRECT = True/m), { https: !0 })
		];
	}
}, PROMPTFOO = "promptfooconfig.{yaml,yml,json,js,mjs,ts}", VITEST_CONFIG = "vitest.evals.config.mjs", EVAL = /\.eval\.[cm]?[jt]s$|(^|\/)promptfooconfig[^/]*$/, evals = {
	runners: [{
		name: "promptfoo",
		called: /^promptfoo eval(?= |$)/,
		files: /(^|\/)promptfooconfig[^/]*$/,
		picks: (call) => (file) => file === configOf$1(call, PROMPTFOO)
	}],
	guess(part) {
		let promptfoo = part.depends("promptfoo") ? withBins(part, "promptfoo eval") : "npx --yes promptfoo eval", local = (file) => quote(posix.relative(part.dir, file)), [first] = part.depends("vitest") && !part.depends("eve") ? part.files(`**/*.eval.${SCRIPT}`) : [], own = part.files(`vitest*.${SCRIPT}`).filter((file) => part.repo.read(file).includes(".eval."));
		return [
			...part.files(`**/${PROMPTFOO}`).map((file) => when(file, { test: local(file).includes("/") ? `${promptfoo} -c ${local(file)}` : promptfoo })),
			...own.map((file) => when(first && file, { test: withBins(part, `vitest run --config ${local(file)}`) })),
			when(first, {
				test: withBins(part, `vitest run --config ${VITEST_CONFIG}`),
				files: { [posix.join(part.dir, VITEST_CONFIG)]: "export default { test: { include: [\"**/*.eval.?(c|m)[jt]s\"], testTimeout: 60000 } };\n" }
			})
		];
	}
};
// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
	let lines = string.slice(0, ptr).split(/\r?\n/);
	return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
	let lines = string.split(/\r?\n/), codeblock = "", numberLen = (Math.log10(line + 1) | 0) + 1;
	for (let i = line - 1; i <= line + 1; i++) {
		let l = lines[i - 1];
		l && (codeblock += i.toString().padEnd(numberLen, " "), codeblock += ":  ", codeblock += l, codeblock += "\n", i === line && (codeblock += " ".repeat(numberLen + column + 2), codeblock += "^\n"));
	}
	return codeblock;
}
var TomlError = class TomlError extends Error {
	line;
	column;
	codeblock;
	constructor(message, options) {
		let [line, column] = getLineColFromPtr(options.toml, options.ptr), codeblock = makeCodeBlock(options.toml, line, column);
		super(`Invalid TOML document: ${message}

${codeblock}`, options), this.line = line, this.column = column, this.codeblock = codeblock;
	}
	static x(message, ctx, ptr) {
		throw new TomlError(message, {
			toml: ctx.s,
			ptr: ptr ?? ctx.p
		});
	}
};
// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
	let startPtr = ctx.p, c = ctx.s.charCodeAt(ctx.p++), first = c, isLiteral = c === 39, isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
	isMultiline && ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10 ? ctx.p++ : c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10 && (ctx.p += 2));
	let parsed = "", sliceStart = ctx.p, state = 0;
	for (; ctx.p < ctx.s.length; ctx.p++) if (c = ctx.s.charCodeAt(ctx.p), isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) state &&= 3;
	else if (c < 32 && c !== 9 || c === 127) TomlError.x("control characters are not allowed in strings", ctx);
	else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
		if (isMultiline && (ctx.s.charCodeAt(ctx.p + 3) === first && ctx.p++, ctx.s.charCodeAt(ctx.p + 3) === first && ctx.p++), !state) {
			let s = ctx.s.slice(sliceStart, ctx.p);
			parsed = parsed ? parsed + s : s;
		}
		return ctx.p += isMultiline ? 3 : 1, parsed;
	} else if (!state) !isLiteral && c === 92 && (parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p), state = 1);
	else if (state === 1) {
		if (c === 120 || c === 117 || c === 85) {
			let errPtr = ctx.p++ - 1, value = 0, len = c === 120 ? 2 : c === 117 ? 4 : 8;
			for (let j = 0; j < len; j++, ctx.p++) {
				let hex = ctx.s.charCodeAt(ctx.p), digit = hex >= 48 && hex <= 57 ? hex - 48 : hex >= 65 && hex <= 70 ? hex - 65 + 10 : hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1;
				digit < 0 && TomlError.x("invalid non-hex character in unicode escape", ctx), value = value << 4 | digit;
			}
			(value < 0 || value > 1114111 || value >= 55296 && value <= 57343) && TomlError.x("invalid unicode escape", ctx, errPtr), parsed += String.fromCodePoint(value), sliceStart = ctx.p--, state = 0;
		} else isMultiline && (c === 32 || c === 9) ? state = 2 : (c === 98 ? parsed += "\b" : c === 116 ? parsed += "	" : c === 110 ? parsed += "\n" : c === 102 ? parsed += "\f" : c === 114 ? parsed += "\r" : c === 101 ? parsed += "\x1B" : c === 34 ? parsed += "\"" : c === 92 ? parsed += "\\" : TomlError.x("unrecognised escape sequence", ctx), sliceStart = ctx.p + 1, state = 0);
	} else c !== 32 && c !== 9 && (state === 2 && TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart), state = +(!isLiteral && c === 92), sliceStart = ctx.p);
	TomlError.x("unfinished string", ctx, startPtr);
}
// node_modules/smol-toml/dist/date.js
let DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class TomlDate extends Date {
	#hasDate = !1;
	#hasTime = !1;
	#offset = null;
	constructor(date, fasttype, unsafeDelim) {
		let hasDate = !0, hasTime = !0, offset = "Z", c;
		if (typeof date == "string") {
			if (fasttype) prep: {
				if (fasttype < 3) {
					if (+date.slice(11, 13) > 23) {
						date = "";
						break prep;
					}
					fasttype === 2 ? (offset = null, date += "Z") : (c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122 && (offset = date.slice(date.length - 6)), unsafeDelim && (date = date.slice(0, 10) + "T" + date.slice(11));
				} else fasttype === 4 && (date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`);
				hasDate = fasttype !== 4, hasTime = fasttype !== 3;
			}
			else {
				let match = date.match(DATE_TIME_RE);
				match ? (match[1] || (hasDate = !1, date = `0000-01-01T${date}`), (hasTime = !!match[2]) && date[10] === " " && (date = date.replace(" ", "T")), match[2] && +match[2] > 23 ? date = "" : !(offset = match[3] || null) && hasTime && (date += "Z")) : date = "";
			}
		}
		super(date), isNaN(this.getTime()) || (this.#hasDate = hasDate, this.#hasTime = hasTime, this.#offset = offset);
	}
	isDateTime() {
		return this.#hasDate && this.#hasTime;
	}
	isLocal() {
		return !this.#hasDate || !this.#hasTime || !this.#offset;
	}
	isDate() {
		return this.#hasDate && !this.#hasTime;
	}
	isTime() {
		return this.#hasTime && !this.#hasDate;
	}
	isValid() {
		return this.#hasDate || this.#hasTime;
	}
	toISOString() {
		let iso = super.toISOString();
		if (this.isDate()) return iso.slice(0, 10);
		if (this.isTime()) return iso.slice(11, 23);
		if (this.#offset === null) return iso.slice(0, -1);
		if (this.#offset === "Z" || this.#offset === "z") return iso;
		let offset = this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
		return offset = this.#offset[0] === "-" ? offset : -offset, new Date(this.getTime() - offset * 6e4).toISOString().slice(0, -1) + this.#offset;
	}
	static wrapAsOffsetDateTime(jsDate, offset = "Z") {
		let date = new TomlDate(jsDate);
		return date.#offset = offset, date;
	}
	static wrapAsLocalDateTime(jsDate) {
		let date = new TomlDate(jsDate);
		return date.#offset = null, date;
	}
	static wrapAsLocalDate(jsDate) {
		let date = new TomlDate(jsDate);
		return date.#hasTime = !1, date.#offset = null, date;
	}
	static wrapAsLocalTime(jsDate) {
		let date = new TomlDate(jsDate);
		return date.#hasDate = !1, date.#offset = null, date;
	}
};
// node_modules/smol-toml/dist/extract.js
function isDigit$1(char, base = 10) {
	return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
	return char === 32 || char === 9 || char === 10 || char === 13 || delim && (char === delim || char === 44) || char === 35;
}
function extractValue(ctx, end) {
	let errPtr = ctx.p, c = ctx.s.charCodeAt(ctx.p);
	if (c === 91 || c === 123) {
		ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
		let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
		return ctx.d++, value;
	}
	return c === 34 || c === 39 ? parseString(ctx) : c === 116 ? ((ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101) && TomlError.x("invalid value", ctx, errPtr), ctx.p++, !0) : c === 102 ? ((ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101) && TomlError.x("invalid value", ctx, errPtr), ctx.p++, !1) : c === 43 || c === 45 ? parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end) : ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45 ? parseDate(ctx, c, end) : ctx.s.charCodeAt(ctx.p + 2) === 58 ? parseTime(ctx, c, end) : parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
	let c = startChr, state = 0, hasUnderscores = !1;
	if (c === 105) return (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102) && TomlError.x("invalid value", ctx, startPtr), ctx.p++, (sign || 1) / 0;
	if (c === 110) return (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110) && TomlError.x("invalid value", ctx, startPtr), ctx.p++, NaN;
	if (c === 48) {
		if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr)) return ctx.bi === !0 ? 0n : 0;
		if (!sign) {
			if (c === 120) return parseIntegerBaseN(ctx, startPtr, 16, endChr);
			if (c === 98) return parseIntegerBaseN(ctx, startPtr, 2, endChr);
			if (c === 111) return parseIntegerBaseN(ctx, startPtr, 8, endChr);
		}
		c === 46 ? state = 2 : c === 101 || c === 69 ? state = 4 : TomlError.x("illegal leading zero", ctx, startPtr);
	} else isDigit$1(c) || TomlError.x("invalid value", ctx, startPtr);
	for (; ++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr));) state ||= 1, c === 95 ? (state & 1 || TomlError.x("illegal underscore", ctx), state += 11, hasUnderscores = !0) : state === 1 && c === 46 ? state = 2 : (state === 1 || state === 3) && (c === 101 || c === 69) ? state = 4 : state === 4 && (c === 43 || c === 45) ? state = 6 : isDigit$1(c) ? state > 9 ? state -= 11 : state & 1 || state++ : TomlError.x("illegal character in numeric literal", ctx);
	if (!state) {
		let val = (startChr - 48) * (sign || 1);
		return ctx.bi === !0 ? BigInt(val) : val;
	}
	state & 1 || TomlError.x("unfinished numeric value", ctx, startPtr);
	let str = ctx.s.slice(startPtr, ctx.p);
	return hasUnderscores && (str = str.replaceAll("_", "")), state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
	let c, underscore = 1;
	for (; ++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr));) c === 95 ? (underscore & 1 && TomlError.x("illegal underscore", ctx), underscore = 3) : isDigit$1(c, base) ? underscore & 1 && underscore-- : TomlError.x("illegal character in numeric literal", ctx);
	underscore & 1 && TomlError.x("unfinished numeric value", ctx);
	let str = ctx.s.slice(startPtr + 2, ctx.p);
	return underscore && (str = str.replaceAll("_", "")), parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
	if (ctx.bi !== !0) int: {
		let val = parseInt(str, base);
		if (!Number.isSafeInteger(val)) {
			if (ctx.bi) break int;
			TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
		}
		return val;
	}
	return BigInt(base === 10 ? str : (base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
	let startPtr = ctx.p++, unsafeSeparator;
	if (!isDigit$1(c) || !isDigit$1(ctx.s.charCodeAt(ctx.p++)) || !isDigit$1(ctx.s.charCodeAt(ctx.p++)) || !isDigit$1(ctx.s.charCodeAt(ctx.p++))) return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
	if (ctx.p += 5, isDigit$1(ctx.s.charCodeAt(ctx.p++)) || TomlError.x("invalid date-time: date part is malformed", ctx, startPtr), ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = !0, !isDigit$1(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) return readDate(ctx, ctx.s.slice(startPtr, ctx.p), 3, !1, startPtr);
	if (ctx.s.charCodeAt(ctx.p += 3) !== 58 && TomlError.x("invalid date-time: time part is malformed", ctx, startPtr), ctx.s.charCodeAt(ctx.p += 3) === 58 && (ctx.p += 3), ctx.s.charCodeAt(ctx.p) === 46) for (; isDigit$1(ctx.s.charCodeAt(++ctx.p)););
	if (c = ctx.s.charCodeAt(ctx.p)) {
		if (c === 90 || c === 122) return readDate(ctx, ctx.s.slice(startPtr, ++ctx.p), 1, unsafeSeparator, startPtr, "[+00:00]");
		if (c === 43 || c === 45) return readDate(ctx, ctx.s.slice(startPtr, ctx.p += 6), 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
	}
	return readDate(ctx, ctx.s.slice(startPtr, ctx.p), 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
	let start = ctx.p;
	if (!isDigit$1(c) || !isDigit$1(ctx.s.charCodeAt(++ctx.p))) return parseNumber(ctx, --ctx.p, c, 0, endChr);
	if (ctx.s.charCodeAt(ctx.p += 4) === 58 && (ctx.p += 3), ctx.s.charCodeAt(ctx.p) === 46) for (; isDigit$1(ctx.s.charCodeAt(++ctx.p)););
	return readDate(ctx, ctx.s.slice(start, ctx.p), 4, !1, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
	if (ctx.ld) {
		let date = new TomlDate(str, type, unsafeDelim);
		return date.isValid() || TomlError.x("invalid date", ctx, errPtr), date;
	}
	try {
		switch (temporalSuffix && (str += temporalSuffix), type) {
			case 1: return Temporal.ZonedDateTime.from(str);
			case 2: return Temporal.PlainDateTime.from(str);
			case 3: return Temporal.PlainDate.from(str);
			case 4: return Temporal.PlainTime.from(str);
		}
	} catch (e) {
		TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
	}
}
// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
	for (; ctx.p < ctx.s.length; ctx.p++) {
		let c = ctx.s.charCodeAt(ctx.p);
		if (c === 10) break;
		if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
			ctx.p++;
			break;
		}
		(c < 32 && c !== 9 || c === 127) && TomlError.x("control characters are not allowed in comments", ctx);
	}
}
function skipVoid(ctx, banNewLines, banComments) {
	let c;
	for (; ctx.p < ctx.s.length;) {
		for (; ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10));) ctx.p++;
		if (banComments || c !== 35) break;
		skipComment(ctx);
	}
}
// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
	let startPtr, state = 0, parsed = [], sliceStart, c = ctx.s.charCodeAt(startPtr = ctx.p);
	do
		if (c === end) return state || TomlError.x("unexpected end of key", ctx), state === 1 && parsed.push(ctx.s.slice(sliceStart, ctx.p)), ctx.p++, parsed;
		else c === 46 ? (state || TomlError.x("illegal empty bare key", ctx), state === 1 && parsed.push(ctx.s.slice(sliceStart, ctx.p)), state = 0) : !state && (c === 34 || c === 39) ? (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2) && TomlError.x("illegal quoted key: multiline strings are not allowed", ctx), parsed.push(parseString(ctx)), state = 2, ctx.p--) : c === 32 || c === 9 ? state === 1 && (parsed.push(ctx.s.slice(sliceStart, ctx.p)), state = 2) : state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122 ? TomlError.x("illegal character in key", ctx) : state || (state = 1, sliceStart = ctx.p);
	while (c = ctx.s.charCodeAt(++ctx.p));
	TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
	let startPtr = ctx.p++, res = Object.create(null), seen = new Set(), c;
	for (; ctx.p < ctx.s.length;) {
		if (skipVoid(ctx), (c = ctx.s.charCodeAt(ctx.p)) === 125) return ctx.p++, res;
		let k, t = res, hasOwn = !1, errPtr = ctx.p, key = parseKey(ctx);
		for (let i = 0; i < key.length; i++) {
			i && (t = hasOwn ? t[k] : t[k] = Object.create(null)), k = key[i], (hasOwn = Object.hasOwn(t, k)) && (typeof t[k] != "object" || seen.has(t[k])) && TomlError.x("trying to redefine an already defined value", ctx, errPtr);
			let unsafe = k === "__proto__";
			if (ctx.uk && (unsafe || k === "constructor")) {
				t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
				break;
			}
			!hasOwn && unsafe && Object.defineProperty(t, k, {
				enumerable: !0,
				configurable: !0,
				writable: !0
			});
		}
		hasOwn && TomlError.x("trying to redefine an already defined value", ctx, errPtr), skipVoid(ctx, !0, !0);
		let value = extractValue(ctx, 125);
		if (t && typeof (t[k] = value) == "object" && seen.add(value), skipVoid(ctx), (c = ctx.s.charCodeAt(ctx.p++)) === 125) return res;
		c !== 44 && TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
	}
	TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
	let startPtr = ctx.p++, res = [], c;
	for (; ctx.p < ctx.s.length;) {
		if (skipVoid(ctx), (c = ctx.s.charCodeAt(ctx.p)) === 93) return ctx.p++, res;
		if (res.push(extractValue(ctx, 93)), skipVoid(ctx), (c = ctx.s.charCodeAt(ctx.p++)) === 93) return res;
		c !== 44 && TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
	}
	TomlError.x("unfinished array", ctx, startPtr);
}
// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
	let t = table, m = meta, k, hasOwn = !1, state;
	for (let i = 0; i < key.length; i++) {
		if (i) {
			if (t = hasOwn ? t[k] : t[k] = Object.create(null), m = (state = m[k]).c, type === 0 && (state.t === 1 || state.t === 2)) return null;
			if (state.t === 2) {
				let l = t.length - 1;
				t = t[l], m = m[l].c;
			}
		}
		if (k = key[i], (hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) return null;
		if (!hasOwn) {
			let unsafe = k === "__proto__";
			if (ctx.uk && (unsafe || k === "constructor")) return !1;
			unsafe && (Object.defineProperty(t, k, {
				enumerable: !0,
				configurable: !0,
				writable: !0
			}), Object.defineProperty(m, k, {
				enumerable: !0,
				configurable: !0,
				writable: !0
			})), m[k] = {
				t: i < key.length - 1 && type === 2 ? 3 : type,
				d: !1,
				i: 0,
				c: Object.create(null)
			};
		}
	}
	if ((state = m[k]).t !== type && (type !== 1 || state.t !== 3) || (type === 2 && (state.d || (state.d = !0, t[k] = []), t[k].push(t = Object.create(null)), state.c[state.i++] = state = {
		t: 1,
		d: !1,
		i: 0,
		c: Object.create(null)
	}), state.d)) return null;
	if (state.d = !0, type === 1) t = hasOwn ? t[k] : t[k] = Object.create(null);
	else if (type === 0 && hasOwn) return null;
	return [
		k,
		t,
		state.c
	];
}
function validateTablePeek(ctx, peek, ptr) {
	(peek === null || ctx.uk === 2) && TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse$1(toml, options = {}) {
	let ctx = {
		s: toml,
		p: 0,
		d: options.maxDepth ?? 1e3,
		bi: options.integersAsBigInt ?? !1,
		ld: options.useLegacyDate ?? !0,
		uk: options.unsafeKeyBehaviour === "throw" ? 2 : +(options.unsafeKeyBehaviour === "drop")
	}, res = Object.create(null), meta = Object.create(null), tmp, skipping = !1, tbl = res, m = meta;
	for (toml.charCodeAt(0) === 65279 && ctx.p++, skipVoid(ctx); ctx.p < toml.length;) {
		if (toml.charCodeAt(ctx.p) === 91) {
			let isTableArray = toml.charCodeAt(++ctx.p) === 91;
			tmp = ctx.p += +isTableArray, skipping = !1;
			let k = parseKey(ctx, 93);
			isTableArray && (toml.charCodeAt(ctx.p) !== 93 && TomlError.x("expected end of table array declaration", ctx), ctx.p++);
			let p = peekTable(ctx, k, res, meta, isTableArray ? 2 : 1);
			p ? (m = p[2], tbl = p[1]) : (validateTablePeek(ctx, p, tmp), skipping = !0);
		} else {
			tmp = ctx.p;
			let p = peekTable(ctx, parseKey(ctx), tbl, m, 0);
			!p && !skipping && validateTablePeek(ctx, p, tmp), skipVoid(ctx, !0, !0);
			let v = extractValue(ctx, void 0);
			p && !skipping && (p[1][p[0]] = v);
		}
		skipVoid(ctx, !0), ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10) && TomlError.x("each key-value declaration must be followed by an end-of-line", ctx), skipVoid(ctx);
	}
	return res;
}
"".isWellFormed;
// src/entry/init/ecosystems/python.ts
const MANIFESTS = "{pyproject.toml,requirements*.txt,requirements/*.txt,Pipfile}", VENV = "python3 -m venv .venv && .venv/bin/", names = record(string(), unknown$1()).catch({}).transform(Object.keys), list = array(string().catch("")).catch([]), lists = record(string(), list).catch({}), words = union([string().transform((all) => all.split(/\s+/)), array(string())]).optional().catch(void 0), optional = (schema) => schema.optional().catch(void 0), group = object({ dependencies: names }), projectKeys = object({
	project: optional(object({
		name: string().catch(""),
		dependencies: list,
		"optional-dependencies": lists
	})),
	"dependency-groups": optional(lists),
	packages: names,
	"dev-packages": names,
	tool: optional(object({
		uv: optional(object({ "dev-dependencies": list })),
		poetry: optional(group.extend({
			name: string().catch(""),
			packages: unknown$1().optional(),
			"dev-dependencies": names,
			group: record(string(), group).catch({})
		})),
		pytest: optional(object({ ini_options: object({
			testpaths: words,
			python_files: words
		}) }))
	}))
});
function readToml({ repo, dir }, file = posix.join(dir, "pyproject.toml")) {
	let value = repo.tolerate(() => {
		try {
			return parse$1(repo.read(file));
		} catch (error) {
			throw error instanceof TomlError ? new UsageError(`${file}:${error.line}:${error.column}: ${error.message.split("\n")[0]}.`) : error;
		}
	});
	return projectKeys.parse(value ?? {});
}
function installerOf(part) {
	let [manifest] = part.files(MANIFESTS);
	if (!manifest) return;
	let { project, tool: tools, "dependency-groups": groups } = readToml(part), extras = Object.keys(project?.["optional-dependencies"] ?? {}).filter((name) => /^(dev|tests?|testing)$/.test(name)), flags = (flag) => extras.map((name) => ` ${flag} ${name}`).join(""), lock = (name) => [...part.files(name), ...part.repo.parts[0].files(name)][0], wanted = part.files("requirements{,-dev,-test,_dev,_test,/base,/common,/dev,/test,/tests,/local}.txt"), ci = part.repo.parts[0].files(".github/workflows/*").map(part.repo.read).join(), [uv, poetry, pipenv] = wanted.length > 0 && /\bpip3? install .*-r /.test(ci) && !/\b(uv|poetry|pipenv) /.test(ci) ? [] : [
		"uv.lock",
		"poetry.lock",
		"Pipfile.lock"
	].map(lock), isFree = !(uv || poetry || pipenv || wanted.length);
	if (poetry || isFree && tools?.poetry) {
		let name = (project?.name || tools?.poetry?.name)?.toLowerCase().replace(/[.-]/g, "_"), run = `poetry install${tools?.poetry?.packages || part.files(`{,src/}${name}{.py,/**}`).length ? "" : " --no-root"}${flags("--extras")}`;
		return {
			from: poetry ?? manifest,
			run,
			exec: "poetry run "
		};
	}
	if (uv || isFree && (tools?.uv || groups)) {
		let run = `uv sync${uv ? " --frozen" : ""} --all-packages${flags("--extra")}`;
		return {
			from: uv ?? manifest,
			run,
			exec: "uv run --no-sync "
		};
	}
	if (pipenv || isFree && part.files("Pipfile").length) return {
		from: pipenv ?? manifest,
		run: pipenv ? "pipenv sync --dev" : "pipenv install --dev --skip-lock",
		exec: "pipenv run "
	};
	let listed = wanted.map((file) => `-r ${quote(posix.relative(part.dir, file))}`).join(" "), itself = `-e ${quote(extras.length ? `.[${extras}]` : ".")}`;
	return {
		from: wanted[0] ?? manifest,
		run: `${VENV}pip install ${listed || itself}`,
		exec: ".venv/bin/"
	};
}
const PROGRAM = /^(python[\d.]*|py\.?test|coverage|gunicorn|uvicorn|daphne|hypercorn|celery|alembic|flask|fastapi|rq|dramatiq|tox)( |$)/, moduleOf = (part, file) => quote(posix.relative(part.dir, file).replace(/^src\/|(\/__init__)?\.py$/g, "").replaceAll("/", ".")), python = {
	packaging: {
		manifests: MANIFESTS,
		dependencies: function(file, part) {
			let { project, tool, ...rest } = readToml(part, file.endsWith(".txt") ? "" : file), { poetry, uv } = tool ?? {};
			return [
				file.endsWith(".txt") ? part.repo.read(file).split("\n") : [rest.packages, rest["dev-packages"]],
				[
					project?.dependencies,
					uv?.["dev-dependencies"],
					poetry?.dependencies,
					poetry?.["dev-dependencies"]
				],
				Object.values({
					...project?.["optional-dependencies"],
					...rest["dependency-groups"]
				}),
				Object.values(poetry?.group ?? {}).map((each) => each.dependencies)
			].flat(2).flatMap((line) => /^\s*([a-z][\w.-]*)/i.exec(line ?? "")?.[1]?.toLowerCase().replaceAll("_", "-") ?? []);
		}
	},
	programs: {
		provided: /^((pip3?|pipx) install( -\S+)*( (pip|setuptools|wheel|uv|poetry|pipenv)\S*)+$|(uv )?venv|poetry config)/,
		install: /^((uv )?pip3? install|uv sync|(poetry|pdm) install|pipenv (install|sync))\b/,
		check: /^(ruff|flake8|black|isort|mypy|pylint|pyright|coverage (report|html|xml))\b/,
		migrate: /^(alembic .*upgrade|flask db upgrade|python\S* \S*migrat)/,
		seed: /^(python\S* )?\S*(initial_data|seed)(\.py)?$/,
		serve: /^(uvicorn|gunicorn|daphne|hypercorn|flask (.* )?run)\b/
	},
	runners: [
		{
			name: "pytest",
			called: /^py\.?test(?= |$)/,
			files: /\.py$/,
			picks({ part, dir, args }, named) {
				let ini = part.files("{pytest.ini,tox.ini,setup.cfg}").map(part.repo.read).join("\n"), option = (name) => RegExp(`^${name} *= *(.*(?:\\n +.*)*)`, "m").exec([...flagValues(args, /^-o$/), ini].join("\n"))?.[1]?.trim().split(/\s+/) ?? readToml(part).tool?.pytest?.ini_options[name], isTest = matching(dir, (option("python_files") ?? ["test_*.py", "*_test.py"]).map((name) => `**/${name}`)), roots = !named && option("testpaths") || ["."];
				return (file) => args.includes(posix.relative(dir, file)) || isTest(file) && roots.some((root) => holds(posix.join(dir, root, "."), file));
			}
		},
		{
			name: "unittest",
			called: /^unittest(?= |$)/,
			files: /(^|\/)test[^/]*\.py$/
		},
		{
			name: "tox",
			called: /^(tox|nox)(?= |$)/,
			files: /\.py$/
		}
	],
	localise: function(part, command) {
		if (/^(pip3?|python[\d.]* -m pip) install/.test(command)) return command.replace(/^.*?(?= install)/, `${VENV}pip`);
		let plain = command.replace(/^(?=\S*manage\.py)/, "python ").replace(/^python[\d.]+ /, "python "), installer = PROGRAM.test(plain) && installerOf(part);
		return installer ? `${installer.exec}${plain}` : command;
	},
	guess(part) {
		let [alembic] = part.files("**/alembic.ini").map((file) => posix.relative(part.dir, file)), [seed] = part.files("{,*/}{initial_data,seed}.py"), installer = installerOf(part), dir = posix.dirname(installer?.from ?? "").replace(/\/?requirements$/, "") || ".";
		return [
			installer && when(installer.from, { install: {
				run: installer.run,
				dir
			} }),
			when(part.depends("psycopg", "psycopg2", "psycopg2-binary", "asyncpg"), { engine: "postgres" }),
			when(part.depends("mysqlclient", "pymysql", "aiomysql"), { engine: "mysql" }),
			when(part.depends("pymongo", "motor", "beanie"), { engine: "mongodb" }),
			when(installer && part.depends("redis", "django-redis", "rq"), { redis: !0 }),
			when(alembic && posix.join(part.dir, alembic), { migrate: `alembic${alembic?.includes("/") ? ` -c ${quote(alembic)}` : ""} upgrade head` }),
			seed ? when(seed, { seed: `python -m ${moduleOf(part, seed)}` }) : void 0,
			when(part.depends("pytest", "pytest-django", "pytest-asyncio", "pytest-cov"), { test: "python -m pytest" }),
			when(part.files("Pipfile")[0], { env: { PIPENV_DONT_LOAD_ENV: "1" } })
		];
	}
}, fastapi = {
	programs: { serve: /^fastapi (run|dev)\b/ },
	listens: [[/^(uvicorn|fastapi (run|dev)|flask (.* )?run)\b/, LISTEN]],
	guess(part) {
		let app = search(part, "**/*.py", /^(\w+)(?::\s*\w+)? = FastAPI\(/m), health = search(part, "**/*.py", /@app\.get\(\s*["']((?:\/api)?\/(?:healthz?|ping))["']/);
		if (!app) return [];
		let folder = part.files("src/**").includes(app.file) ? " --app-dir src" : "";
		return [when(app, { start: `uvicorn ${moduleOf(part, app.file)}:${app.text}${folder}` }), when(health, { health: health?.text })];
	}
}, go = {
	packaging: {
		manifests: "go.mod",
		dependencies: (file, { repo }) => [...repo.read(file).matchAll(/^(?:require )?\s*(\S+?)(?:\/v\d+)? v\S+$/gm)].map(([, name = ""]) => name)
	},
	programs: {
		provided: /^go (version|env|mod|get)\b/,
		install: /^go install \S+@/,
		check: /^(go vet|gofmt|golangci-lint|staticcheck|govulncheck|go tool cover)\b/,
		migrate: /^((goose|migrate|tern) .*\b(up|migrate)|go run .*(migrat|goose))/,
		generate: /^(go generate|sqlc generate|templ generate)\b/,
		build: /^go build\b/
	},
	runners: [{
		name: "go",
		called: /^(go test|gotestsum)(?= |$)/,
		files: /_test\.go$/,
		picks({ part, dir, args, run }) {
			let tags = flagValues(args, /^--?tags$/).flatMap((list) => list.split(/[, ]/)), named = args.filter((arg) => /^\.|\.\.\.$|^\$\(/.test(arg)), packages = named.length ? named : [run.includes("gotestsum") ? "./..." : "."];
			return (file) => {
				let [, tag] = /^\/\/go:build (?!linux|unix|cgo|go1)(\w+)$/m.exec(part.repo.read(file)) ?? [];
				return (!tag || tags.includes(tag)) && packages.some((name) => name.includes("...") ? !name.startsWith(".") || `/${file}`.startsWith(posix.join("/", dir, name.slice(0, -3))) : posix.join(dir, name, ".") === posix.dirname(file));
			};
		}
	}],
	guess(part) {
		let [from] = part.files("go.mod"), main = from && search(part, "{,cmd/*/}main.go", /^package main/m), [first] = part.files("**/migrations/*.sql"), folder = quote(posix.relative(part.dir, posix.dirname(first ?? ""))), tool = (module, command) => when(first && part.depends(module), { migrate: command });
		return [
			when(from, { test: "go test ./..." }),
			main ? when(main, { start: `go run ./${posix.relative(part.dir, posix.dirname(main.file))}` }) : void 0,
			when(part.depends("github.com/lib/pq", "github.com/jackc/pgx", "gorm.io/driver/postgres"), { engine: "postgres" }),
			when(part.depends("github.com/go-sql-driver/mysql", "gorm.io/driver/mysql"), { engine: "mysql" }),
			when(part.depends("go.mongodb.org/mongo-driver"), { engine: "mongodb" }),
			when(part.depends("github.com/redis/go-redis"), { redis: !0 }),
			tool("github.com/pressly/goose", `go run github.com/pressly/goose/v3/cmd/goose@latest -dir ${folder} postgres "$DATABASE_URL" up`),
			tool("github.com/golang-migrate/migrate", `go run -tags postgres github.com/golang-migrate/migrate/v4/cmd/migrate@latest -path ${folder} -database "$DATABASE_URL" up`)
		];
	}
}, packages = record(string(), unknown$1()).catch({}), manifest = object({
	require: packages,
	"require-dev": packages
}).partial().catch({}), configOf = (part) => part.repo.read(part.files("phpunit*.{xml,dist}")[0] ?? "").replace(/<!--.*?-->/gs, "");
function testVariables(part) {
	let all = [...configOf(part).matchAll(/<env\s+name="(\w+)"\s+value="([^"&]*)"/g)];
	return Object.fromEntries(all.map(([, name, value]) => [name, value]));
}
// src/entry/init/ecosystems/all.ts
const ecosystems = [
	common,
	django,
	fastapi,
	python,
	{
		packaging: {
			manifests: "Gemfile",
			dependencies: (file, { repo }) => [...repo.read(file).matchAll(/(?:^|;)\s*gem\W+([\w-]+)/gm)].map(([, name = ""]) => name)
		},
		programs: {
			provided: /^(gem (install|update)|bundle config|(rails|rake) db:(create|drop)$)/,
			install: /^bundle( install\b|$)/,
			check: /^(rubocop|standardrb|brakeman|bundler?-audit|erb_?lint)\b/,
			seed: /^(rails|rake) db:(seed|fixtures:load)$/,
			migrate: /^(rails|rake) db:/,
			build: /^(rails|rake) (assets:precompile|\w+:build|test:prepare$)/,
			serve: /^(rails s(erver)?|puma)\b/
		},
		runners: [{
			name: "rspec",
			called: /^rspec(?= |$)/,
			files: /_spec\.rb$/
		}, {
			name: "rails",
			called: /^(rails|rake)( db:\S+)* test(:system|:all)?(?= |$)/,
			files: /_test\.rb$/,
			picks: ({ run }, named) => (file) => named || /test:all/.test(run) || / test test:system/.test(run) || /test:system/.test(run) === file.includes("test/system/")
		}],
		migrating(command) {
			let rails = command.replace(/ db:.*/s, ""), script = `if ${rails} db:migrate:status >/dev/null 2>&1; then SCHEMA=$(mktemp) ${rails} db:migrate; else ${command}; fi`;
			return `sh -c ${quote(script)}`;
		},
		guess(part) {
			let from = part.depends("rails", "railties"), rails = part.repo.has(posix.join(part.dir, "bin/rails")) ? "bin/rails" : "bundle exec rails", adapter = search(part, "config/database.yml*", /\badapter:\s*(\w+)/), hasSchema = part.files("db/{schema.rb,structure.sql}").length > 0;
			return [
				when(part.files("Gemfile")[0], { install: {
					run: "bundle install",
					dir: part.dir
				} }),
				when(part.depends("rspec", "rspec-rails"), { test: "bundle exec rspec" }),
				when(from, {
					test: `${rails} test`,
					migrate: `${rails} ${hasSchema ? "db:prepare" : "db:migrate"}`,
					start: `${rails} server`,
					env: {
						RAILS_ENV: "test",
						DISABLE_SPRING: "1"
					},
					reads: { DATABASE_URL: engineOf(adapter?.text) === "sqlite" ? "sqlite3:test.sqlite3" : "" }
				}),
				when(adapter, { engine: engineOf(adapter?.text) }),
				when(from && part.depends("pg"), { engine: "postgres" }),
				when(from && part.depends("redis", "sidekiq"), { redis: !0 })
			];
		}
	},
	{
		packaging: {
			manifests: "composer.json",
			dependencies: (file, { repo }) => Object.values(manifest.parse(readConfig(repo.root, file).value)).flatMap(Object.keys)
		},
		programs: {
			provided: /^(artisan (key:generate|config:cache|optimize)|composer (config|validate|self-update)|-r)\b/,
			install: /^composer (install|update)\b/,
			check: /^(pint|phpstan|psalm|phpcs|php-cs-fixer|rector)\b/,
			migrate: /^artisan migrate\b/,
			seed: /^artisan db:seed\b/,
			serve: /^artisan serve\b/
		},
		listens: [[/^artisan serve\b/, "--host=127.0.0.1 --port=$PORT --no-reload"]],
		runners: [{
			name: "phpunit",
			called: /^(phpunit|pest|paratest|artisan test)(?= |$)/,
			files: /\.php$/,
			picks({ part, args }, named) {
				let wanted = flagValues(args, /^--testsuite$/).flatMap((names) => names.split(",")), paths = [...configOf(part).matchAll(/<testsuite\s+name="([^"]*)"(.*?)<\/testsuite>/gs)].filter(([, name = ""]) => !wanted.length || wanted.includes(name)).flatMap(([, , body = ""]) => [...body.matchAll(/<(?:directory|file)[^>]*>([^<*]*)/g)]).map(([, path = ""]) => posix.join(part.dir, path));
				return (file) => named || !paths.length || paths.some((path) => file.startsWith(path));
			},
			keys: ({ part }) => ({ defaults: testVariables(part) })
		}],
		localise: (_, command) => command.replace(/^php[\d.]+ /, "php "),
		migrating: (command) => command.includes("--seed") ? void 0 : command.replace(/:(fresh|refresh)\b/, ""),
		guess(part) {
			let [artisan] = part.files("artisan"), engine = testVariables(part).DB_CONNECTION, usual = search(part, "config/database.php", /env\('DB_CONNECTION',\s*'(\w+)'/);
			return [
				when(part.files("composer.json")[0], { install: {
					run: "composer install --no-interaction",
					dir: part.dir
				} }),
				when(part.depends("pestphp/pest"), { test: "php vendor/bin/pest" }),
				when(part.depends("phpunit/phpunit"), { test: "php vendor/bin/phpunit" }),
				when(artisan, {
					migrate: "php artisan migrate --force",
					start: "php artisan serve",
					env: { APP_KEY: "only-for-tests-and-never-for-use" }
				}),
				when(engine && part.files("phpunit*")[0], { env: { DB_CONNECTION: engine ?? "" } }),
				when(usual, { engine: engineOf(usual?.text) })
			];
		}
	},
	go,
	adonis,
	node,
	{
		programs: {
			generate: /^(prisma generate|graphql-codegen|svelte-kit sync|react-router typegen)\b/,
			seed: /^(prisma (db seed|migrate reset)|knex .*seed:run|sequelize\S* db:seed|(node|tsx|ts-node|bun) .*seed)/,
			migrate: /^(prisma (migrate|db push)|drizzle-kit (migrate|push)|knex .*migrate:|sequelize\S* db:migrate|node-pg-migrate|(node|tsx|ts-node|bun|typeorm\S*) .*migrat)/
		},
		localise: (_, command) => command.replace(/\bprisma migrate dev\b.*/, "prisma migrate deploy"),
		guess(part) {
			let [schema] = part.files("**/schema.prisma"), [drizzle] = part.files(`drizzle.config.${SCRIPT}`), [knexfile] = part.files(`**/knexfile.${SCRIPT}`), knexPath = posix.relative(part.dir, knexfile ?? part.dir), hasJournal = part.files("**/meta/_journal.json").length > 0, scripts = part.manifest?.scripts ?? {}, canMigrate = (name) => !/migrate dev/.test(scripts[name] ?? "") && (hasJournal || !/drizzle-kit migrate/.test(scripts[name] ?? "")), dialect = search(part, "**/*.prisma", /provider\s*=\s*"(?!prisma)(postgres|mysql|mongodb|sqlite)/) ?? search(part, "**/{drizzle.config,knexfile}.{js,mjs,cjs,ts,mts,cts}", /\b(?:dialect|client):\s*["']([\w-]+)/), tool = (sign, command) => when(sign, { migrate: withBins(part, command) }), seeds = search(part, `{package.json,prisma.config.${SCRIPT}}`, /"prisma"\s*:\s*\{[^}]*"seed"|\bseed:\s/);
			return [
				when(dialect, { engine: engineOf(dialect?.text) }),
				when(dialect?.text === "sqlite" && schema && /DATABASE_URL/.test(part.files("**/{*.prisma,prisma.config.*}").map(part.repo.read).join()) && schema, { reads: { DATABASE_URL: "file:app.db" } }),
				when(part.depends("pg", "postgres", "pg-promise", "slonik", "@prisma/adapter-pg"), { engine: "postgres" }),
				when(part.depends("mysql", "mysql2", "mariadb"), { engine: "mysql" }),
				when(part.depends("mongodb", "mongoose"), { engine: "mongodb" }),
				when(part.depends("better-sqlite3", "sqlite3"), { engine: "sqlite" }),
				when(part.depends("redis", "ioredis", "bull", "bullmq", "iovalkey"), { redis: !0 }),
				when(![scripts.postinstall, scripts.prepare].join().includes("prisma generate") && schema, { generate: withBins(part, "prisma generate") }),
				script(part, "migrate", ..."migrate:deploy db:migrate:deploy db:deploy migrate:latest migrate:up migration:run db:migrate migrate".split(" ").filter(canMigrate)),
				tool(part.files("**/migrations/migration_lock.toml")[0], "prisma migrate deploy"),
				tool(schema, "prisma db push"),
				tool(drizzle, hasJournal ? "drizzle-kit migrate" : "drizzle-kit push --force"),
				tool(knexfile, `knex migrate:latest${knexPath.includes("/") ? ` --knexfile ${quote(knexPath)}` : ""}`),
				tool(part.files("**/migrations/*").length > 0 && part.depends("sequelize-cli"), "sequelize-cli db:migrate"),
				script(part, "seed", "db:seed", "seed", "seed:run"),
				when(seeds, { seed: withBins(part, "prisma db seed") })
			];
		}
	},
	browsers,
	nodeTests,
	evals
];
// node_modules/@actions/expressions/dist/ast.js
var Expr = class {}, Literal = class extends Expr {
	constructor(literal, token) {
		super(), this.literal = literal, this.token = token;
	}
	accept(v) {
		return v.visitLiteral(this);
	}
}, Unary = class extends Expr {
	constructor(operator, expr) {
		super(), this.operator = operator, this.expr = expr;
	}
	accept(v) {
		return v.visitUnary(this);
	}
}, FunctionCall = class extends Expr {
	constructor(functionName, args) {
		super(), this.functionName = functionName, this.args = args;
	}
	accept(v) {
		return v.visitFunctionCall(this);
	}
}, Binary = class extends Expr {
	constructor(left, operator, right) {
		super(), this.left = left, this.operator = operator, this.right = right;
	}
	accept(v) {
		return v.visitBinary(this);
	}
}, Logical = class extends Expr {
	constructor(operator, args) {
		super(), this.operator = operator, this.args = args;
	}
	accept(v) {
		return v.visitLogical(this);
	}
}, Grouping = class extends Expr {
	constructor(group) {
		super(), this.group = group;
	}
	accept(v) {
		return v.visitGrouping(this);
	}
}, ContextAccess = class extends Expr {
	constructor(name) {
		super(), this.name = name;
	}
	accept(v) {
		return v.visitContextAccess(this);
	}
}, IndexAccess = class extends Expr {
	constructor(expr, index) {
		super(), this.expr = expr, this.index = index;
	}
	accept(v) {
		return v.visitIndexAccess(this);
	}
}, Star = class extends Expr {
	accept() {
		throw Error("Method not implemented.");
	}
}, Kind;
{
	let ___0 = Kind ||= {};
	___0[___0.String = 0] = "String", ___0[___0.Array = 1] = "Array", ___0[___0.Dictionary = 2] = "Dictionary", ___0[___0.Boolean = 3] = "Boolean", ___0[___0.Number = 4] = "Number", ___0[___0.CaseSensitiveDictionary = 5] = "CaseSensitiveDictionary", ___0[___0.Null = 6] = "Null";
}
function kindStr(k) {
	switch (k) {
		case Kind.Array: return "Array";
		case Kind.Boolean: return "Boolean";
		case Kind.Null: return "Null";
		case Kind.Number: return "Number";
		case Kind.Dictionary: return "Object";
		case Kind.String: return "String";
	}
	return "unknown";
}
// node_modules/@actions/expressions/dist/data/dictionary.js
var Dictionary = class {
	constructor(...pairs) {
		this.keys = [], this.v = [], this.indexMap = {}, this.kind = Kind.Dictionary, this.primitive = !1;
		for (let p of pairs) this.add(p.key, p.value);
	}
	coerceString() {
		return kindStr(this.kind);
	}
	number() {
		return NaN;
	}
	add(key, value) {
		key.toLowerCase() in this.indexMap || (this.keys.push(key), this.v.push(value), this.indexMap[key.toLowerCase()] = this.v.length - 1);
	}
	get(key) {
		let index = this.indexMap[key.toLowerCase()];
		if (index !== void 0) return this.v[index];
	}
	values() {
		return this.v;
	}
	pairs() {
		let result = [];
		for (let key of this.keys) result.push({
			key,
			value: this.v[this.indexMap[key.toLowerCase()]]
		});
		return result;
	}
}, Array$1 = class {
	constructor(...data) {
		this.v = [], this.kind = Kind.Array, this.primitive = !1;
		for (let d of data) this.add(d);
	}
	coerceString() {
		return kindStr(this.kind);
	}
	number() {
		return NaN;
	}
	add(value) {
		this.v.push(value);
	}
	get(index) {
		return this.v[index];
	}
	values() {
		return this.v;
	}
}, BooleanData = class {
	constructor(value) {
		this.value = value, this.kind = Kind.Boolean, this.primitive = !0;
	}
	coerceString() {
		return this.value ? "true" : "false";
	}
	number() {
		return +!!this.value;
	}
}, Null = class {
	constructor() {
		this.kind = Kind.Null, this.primitive = !0;
	}
	coerceString() {
		return "";
	}
	number() {
		return 0;
	}
}, NumberData = class {
	constructor(value) {
		this.value = value, this.kind = Kind.Number, this.primitive = !0;
	}
	coerceString() {
		return this.value === 0 ? "0" : (+this.value.toFixed(15)).toString();
	}
	number() {
		return this.value;
	}
}, StringData = class {
	constructor(value) {
		this.value = value, this.kind = Kind.String, this.primitive = !0;
	}
	coerceString() {
		return this.value;
	}
	number() {
		return Number(this.value);
	}
};
// node_modules/@actions/expressions/dist/data/replacer.js
function replacer(_key, value) {
	if (value instanceof Null) return null;
	if (value instanceof BooleanData) return value.value;
	if (value instanceof NumberData) return value.number();
	if (value instanceof StringData) return value.coerceString();
	if (value instanceof Array$1) return value.values();
	if (value instanceof Dictionary) {
		let pairs = value.pairs(), r = {};
		for (let p of pairs) r[p.key] = p.value;
		return r;
	}
	return value;
}
// node_modules/@actions/expressions/dist/data/reviver.js
function reviver(_key, val) {
	return val === null ? new Null() : typeof val == "string" ? new StringData(val) : typeof val == "number" ? new NumberData(val) : typeof val == "boolean" ? new BooleanData(val) : Array.isArray(val) ? new Array$1(...val) : typeof val == "object" ? new Dictionary(...Object.keys(val).map((k) => ({
		key: k,
		value: val[k]
	}))) : val;
}
// node_modules/@actions/expressions/dist/filtered_array.js
var FilteredArray = class extends Array$1 {}, TokenType;
{
	let ___1 = TokenType ||= {};
	___1[___1.UNKNOWN = 0] = "UNKNOWN", ___1[___1.LEFT_PAREN = 1] = "LEFT_PAREN", ___1[___1.RIGHT_PAREN = 2] = "RIGHT_PAREN", ___1[___1.LEFT_BRACKET = 3] = "LEFT_BRACKET", ___1[___1.RIGHT_BRACKET = 4] = "RIGHT_BRACKET", ___1[___1.COMMA = 5] = "COMMA", ___1[___1.DOT = 6] = "DOT", ___1[___1.BANG = 7] = "BANG", ___1[___1.BANG_EQUAL = 8] = "BANG_EQUAL", ___1[___1.EQUAL_EQUAL = 9] = "EQUAL_EQUAL", ___1[___1.GREATER = 10] = "GREATER", ___1[___1.GREATER_EQUAL = 11] = "GREATER_EQUAL", ___1[___1.LESS = 12] = "LESS", ___1[___1.LESS_EQUAL = 13] = "LESS_EQUAL", ___1[___1.AND = 14] = "AND", ___1[___1.OR = 15] = "OR", ___1[___1.STAR = 16] = "STAR", ___1[___1.NUMBER = 17] = "NUMBER", ___1[___1.STRING = 18] = "STRING", ___1[___1.IDENTIFIER = 19] = "IDENTIFIER", ___1[___1.TRUE = 20] = "TRUE", ___1[___1.FALSE = 21] = "FALSE", ___1[___1.NULL = 22] = "NULL", ___1[___1.EOF = 23] = "EOF";
}
function tokenString(tok) {
	switch (tok.type) {
		case TokenType.EOF: return "EOF";
		case TokenType.NUMBER: return tok.lexeme;
		case TokenType.STRING: return tok.value.toString();
		default: return tok.lexeme;
	}
}
var Lexer = class {
	constructor(input) {
		this.input = input, this.start = 0, this.offset = 0, this.line = 0, this.lastLineOffset = 0, this.tokens = [];
	}
	lex() {
		if (this.input.length > 21e3) throw Error("ErrorExceededMaxLength");
		for (; !this.atEnd();) {
			this.start = this.offset;
			let c = this.next();
			switch (c) {
				case "(":
					this.addToken(TokenType.LEFT_PAREN);
					break;
				case ")":
					this.addToken(TokenType.RIGHT_PAREN);
					break;
				case "[":
					this.addToken(TokenType.LEFT_BRACKET);
					break;
				case "]":
					this.addToken(TokenType.RIGHT_BRACKET);
					break;
				case ",":
					this.addToken(TokenType.COMMA);
					break;
				case ".":
					this.previous() != TokenType.IDENTIFIER && this.previous() != TokenType.RIGHT_BRACKET && this.previous() != TokenType.RIGHT_PAREN && this.previous() != TokenType.STAR ? this.consumeNumber() : this.addToken(TokenType.DOT);
					break;
				case "-":
				case "+":
					this.consumeNumber();
					break;
				case "!":
					this.addToken(this.match("=") ? TokenType.BANG_EQUAL : TokenType.BANG);
					break;
				case "=":
					if (!this.match("=")) {
						this.consumeIdentifier();
						break;
					}
					this.addToken(TokenType.EQUAL_EQUAL);
					break;
				case "<":
					this.addToken(this.match("=") ? TokenType.LESS_EQUAL : TokenType.LESS);
					break;
				case ">":
					this.addToken(this.match("=") ? TokenType.GREATER_EQUAL : TokenType.GREATER);
					break;
				case "&":
					if (!this.match("&")) {
						this.consumeIdentifier();
						break;
					}
					this.addToken(TokenType.AND);
					break;
				case "|":
					if (!this.match("|")) {
						this.consumeIdentifier();
						break;
					}
					this.addToken(TokenType.OR);
					break;
				case "*":
					this.addToken(TokenType.STAR);
					break;
				case " ":
				case "\r":
				case "	": break;
				case "\n":
					++this.line, this.lastLineOffset = this.offset;
					break;
				case "'":
					this.consumeString();
					break;
				default: !0 === isDigit(c) ? this.consumeNumber() : this.consumeIdentifier();
			}
		}
		return this.tokens.push({
			type: TokenType.EOF,
			lexeme: "",
			range: this.range()
		}), { tokens: this.tokens };
	}
	pos() {
		return {
			line: this.line,
			column: this.start - this.lastLineOffset
		};
	}
	endPos() {
		return {
			line: this.line,
			column: this.offset - this.lastLineOffset
		};
	}
	range() {
		return {
			start: this.pos(),
			end: this.endPos()
		};
	}
	atEnd() {
		return this.offset >= this.input.length;
	}
	peek() {
		return this.atEnd() ? "\0" : this.input[this.offset];
	}
	peekNext() {
		return this.offset + 1 >= this.input.length ? "\0" : this.input[this.offset + 1];
	}
	previous() {
		let l = this.tokens.length;
		return l == 0 ? TokenType.EOF : this.tokens[l - 1].type;
	}
	next() {
		return this.input[this.offset++];
	}
	match(expected) {
		return this.atEnd() || this.input[this.offset] !== expected ? !1 : (this.offset++, !0);
	}
	addToken(type, value) {
		this.tokens.push({
			type,
			lexeme: this.input.substring(this.start, this.offset),
			range: this.range(),
			value
		});
	}
	consumeNumber() {
		for (; !this.atEnd() && (!isBoundary(this.peek()) || this.peek() == ".");) this.next();
		let lexeme = this.input.substring(this.start, this.offset), value = new StringData(lexeme).number();
		if (isNaN(value)) throw Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
		this.addToken(TokenType.NUMBER, value);
	}
	consumeString() {
		for (; (this.peek() !== "'" || this.peekNext() === "'") && !this.atEnd();) this.peek() === "\n" && this.line++, this.peek() === "'" && this.peekNext() === "'" && this.next(), this.next();
		if (this.atEnd()) throw Error(`Unexpected symbol: '${this.input.substring(this.start)}'. Located at position ${this.start + 1} within expression: ${this.input}`);
		this.next();
		let value = this.input.substring(this.start + 1, this.offset - 1);
		value = value.replace("''", "'"), this.addToken(TokenType.STRING, value);
	}
	consumeIdentifier() {
		for (; !this.atEnd() && !isBoundary(this.peek());) this.next();
		let tokenType = TokenType.IDENTIFIER, tokenValue, lexeme = this.input.substring(this.start, this.offset);
		if (this.previous() != TokenType.DOT) switch (lexeme) {
			case "true":
				tokenType = TokenType.TRUE;
				break;
			case "false":
				tokenType = TokenType.FALSE;
				break;
			case "null":
				tokenType = TokenType.NULL;
				break;
			case "NaN":
				tokenType = TokenType.NUMBER, tokenValue = NaN;
				break;
			case "Infinity": tokenType = TokenType.NUMBER, tokenValue = 1e400;
		}
		if (!isLegalIdentifier(lexeme)) throw Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
		this.addToken(tokenType, tokenValue);
	}
};
function isDigit(c) {
	return c >= "0" && c <= "9";
}
function isBoundary(c) {
	switch (c) {
		case "(":
		case "[":
		case ")":
		case "]":
		case ",":
		case ".":
		case "!":
		case ">":
		case "<":
		case "=":
		case "&":
		case "|": return !0;
	}
	return /\s/.test(c);
}
function isLegalIdentifier(str) {
	if (str == "") return !1;
	let first = str[0];
	if (first >= "a" && first <= "z" || first >= "A" && first <= "Z" || first == "_") {
		for (let c of str.substring(1).split("")) if (!(c >= "a" && c <= "z" || c >= "A" && c <= "Z" || c >= "0" && c <= "9" || c == "_" || c == "-")) return !1;
		return !0;
	}
	return !1;
}
var ErrorType;
{
	let ___2 = ErrorType ||= {};
	___2[___2.ErrorUnexpectedSymbol = 0] = "ErrorUnexpectedSymbol", ___2[___2.ErrorUnrecognizedNamedValue = 1] = "ErrorUnrecognizedNamedValue", ___2[___2.ErrorUnexpectedEndOfExpression = 2] = "ErrorUnexpectedEndOfExpression", ___2[___2.ErrorExceededMaxDepth = 3] = "ErrorExceededMaxDepth", ___2[___2.ErrorExceededMaxLength = 4] = "ErrorExceededMaxLength", ___2[___2.ErrorTooFewParameters = 5] = "ErrorTooFewParameters", ___2[___2.ErrorTooManyParameters = 6] = "ErrorTooManyParameters", ___2[___2.ErrorEvenParameters = 7] = "ErrorEvenParameters", ___2[___2.ErrorUnrecognizedContext = 8] = "ErrorUnrecognizedContext", ___2[___2.ErrorUnrecognizedFunction = 9] = "ErrorUnrecognizedFunction";
}
var ExpressionError = class extends Error {
	constructor(typ, tok) {
		super(`${errorDescription(typ)}: '${tokenString(tok)}'`), this.typ = typ, this.tok = tok, this.pos = this.tok.range.start;
	}
};
function errorDescription(typ) {
	switch (typ) {
		case ErrorType.ErrorUnexpectedEndOfExpression: return "Unexpected end of expression";
		case ErrorType.ErrorUnexpectedSymbol: return "Unexpected symbol";
		case ErrorType.ErrorUnrecognizedNamedValue: return "Unrecognized named-value";
		case ErrorType.ErrorExceededMaxDepth: return "Exceeded max expression depth 50";
		case ErrorType.ErrorExceededMaxLength: return "Exceeded max expression length 21000";
		case ErrorType.ErrorTooFewParameters: return "Too few parameters supplied";
		case ErrorType.ErrorTooManyParameters: return "Too many parameters supplied";
		case ErrorType.ErrorEvenParameters: return "Even number of parameters supplied, requires an odd number of parameters";
		case ErrorType.ErrorUnrecognizedContext: return "Unrecognized named-value";
		case ErrorType.ErrorUnrecognizedFunction: return "Unrecognized function";
		default: return "Unknown error";
	}
}
var ExpressionEvaluationError = class extends Error {};
// node_modules/@actions/expressions/dist/result.js
function falsy(d) {
	switch (d.kind) {
		case Kind.Null: return !0;
		case Kind.Boolean: return !d.value;
		case Kind.Number: {
			let dv = d.value;
			return dv === 0 || isNaN(dv);
		}
		case Kind.String: return d.value.length === 0;
	}
	return !1;
}
function truthy(d) {
	return !falsy(d);
}
function coerceTypes(li, ri) {
	let lv = li, rv = ri;
	if (li.kind === ri.kind) return [lv, rv];
	switch (li.kind) {
		case Kind.Number:
			if (ri.kind === Kind.String) return rv = new NumberData(ri.number()), [lv, rv];
			break;
		case Kind.String:
			if (ri.kind === Kind.Number) return lv = new NumberData(li.number()), [lv, rv];
			break;
		case Kind.Null:
		case Kind.Boolean: return lv = new NumberData(li.number()), coerceTypes(lv, rv);
	}
	switch (ri.kind) {
		case Kind.Null:
		case Kind.Boolean: return rv = new NumberData(ri.number()), coerceTypes(lv, rv);
	}
	return [lv, rv];
}
function equals(lhs, rhs) {
	let [lv, rv] = coerceTypes(lhs, rhs);
	if (lv.kind != rv.kind) return !1;
	switch (lv.kind) {
		case Kind.Null: return !0;
		case Kind.Number: {
			let ld = lv.value, rd = rv.value;
			return isNaN(ld) || isNaN(rd) ? !1 : ld == rd;
		}
		case Kind.String: {
			let ls = lv.value, rs = rv.value;
			return toUpperSpecial(ls) === toUpperSpecial(rs);
		}
		case Kind.Boolean: return lv.value == rv.value;
		case Kind.Dictionary:
		case Kind.Array: return lv === rv;
	}
	return !1;
}
function greaterThan(lhs, rhs) {
	let [lv, rv] = coerceTypes(lhs, rhs);
	if (lv.kind != rv.kind) return !1;
	switch (lv.kind) {
		case Kind.Number: {
			let lf = lv.value, rf = rv.value;
			return isNaN(lf) || isNaN(rf) ? !1 : lf > rf;
		}
		case Kind.String: {
			let ls = lv.value, rs = rv.value;
			return ls = toUpperSpecial(ls), rs = toUpperSpecial(rs), ls > rs;
		}
		case Kind.Boolean: {
			let lb = lv.value, rb = rv.value;
			return lb && !rb;
		}
	}
	return !1;
}
function lessThan(lhs, rhs) {
	let [lv, rv] = coerceTypes(lhs, rhs);
	if (lv.kind != rv.kind) return !1;
	switch (lv.kind) {
		case Kind.Number: {
			let lf = lv.value, rf = rv.value;
			return isNaN(lf) || isNaN(rf) ? !1 : lf < rf;
		}
		case Kind.String: {
			let ls = lv.value, rs = rv.value;
			return ls = toUpperSpecial(ls), rs = toUpperSpecial(rs), ls < rs;
		}
		case Kind.Boolean: {
			let lb = lv.value, rb = rv.value;
			return !lb && rb;
		}
	}
	return !1;
}
function toUpperSpecial(s) {
	let sb = [], i = 0, len = s.length, found = s.indexOf("ı");
	for (; i < len;) if (i < found) sb.push(s.substring(i, found).toUpperCase()), i = found;
	else if (i == found) sb.push(s.substring(i, i + 1)), i += 1, found = s.indexOf("ı", i);
	else {
		sb.push(s.substring(i).toUpperCase());
		break;
	}
	return sb.join("");
}
function safeCharAt(string, index) {
	return string.length > index ? string[index] : "\0";
}
function readArgIndex(string, startIndex) {
	let length = 0;
	for (;;) {
		let nextChar = safeCharAt(string, startIndex + length);
		if (nextChar >= "0" && nextChar <= "9") length++;
		else break;
	}
	if (length < 1) return { success: !1 };
	let endIndex = startIndex + length - 1, result = parseInt(string.substr(startIndex, length));
	return {
		success: !isNaN(result),
		result,
		endIndex
	};
}
// node_modules/@actions/expressions/dist/funcs.js
const wellKnownFunctions = {
	case: {
		name: "case",
		description: "`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates in order and returns the value corresponding to the first predicate that evaluates to `true`. If no predicate matches, it returns the last argument as the default value.",
		minArgs: 3,
		maxArgs: 2 ** 53 - 1,
		call: (...args) => {
			for (let i = 0; i < args.length - 1; i += 2) {
				let predicate = args[i];
				if (predicate.kind !== Kind.Boolean) throw Error("case predicate must evaluate to a boolean value");
				if (predicate.value) return args[i + 1];
			}
			return args[args.length - 1];
		}
	},
	contains: {
		name: "contains",
		description: "`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this function returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`. This function is not case sensitive. Casts values to a string.",
		minArgs: 2,
		maxArgs: 2,
		call: (...args) => {
			let left = args[0], right = args[1];
			if (left.primitive) {
				let ls = left.coerceString();
				if (right.primitive) {
					let rs = right.coerceString();
					return new BooleanData(ls.toLowerCase().includes(rs.toLowerCase()));
				}
			} else if (left.kind === Kind.Array) {
				let la = left;
				if (la.values().length === 0) return new BooleanData(!1);
				for (let v of la.values()) if (equals(right, v)) return new BooleanData(!0);
			}
			return new BooleanData(!1);
		}
	},
	endswith: {
		name: "endsWith",
		description: "`endsWith( searchString, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function is not case sensitive. Casts values to a string.",
		minArgs: 2,
		maxArgs: 2,
		call: (...args) => {
			let left = args[0];
			if (!left.primitive) return new BooleanData(!1);
			let right = args[1];
			if (!right.primitive) return new BooleanData(!1);
			let ls = toUpperSpecial(left.coerceString()), rs = toUpperSpecial(right.coerceString());
			return new BooleanData(ls.endsWith(rs));
		}
	},
	format: {
		name: "format",
		description: "`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces values in the `string`, with the variable `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specify at least one `replaceValue` and `string`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double braces.",
		minArgs: 1,
		maxArgs: 255,
		call: (...args) => {
			let fs = args[0].coerceString(), result = [], index = 0;
			for (; index < fs.length;) {
				let lbrace = fs.indexOf("{", index), rbrace = fs.indexOf("}", index);
				if (lbrace >= 0 && (rbrace < 0 || rbrace > lbrace)) {
					if (safeCharAt(fs, lbrace + 1) === "{") {
						result.push(fs.substr(index, lbrace - index + 1)), index = lbrace + 2;
						continue;
					}
					if (rbrace > lbrace + 1) {
						let argIndex = readArgIndex(fs, lbrace + 1);
						if (argIndex.success) {
							if (1 + argIndex.result > args.length - 1) throw Error(`The following format string references more arguments than were supplied: ${fs}`);
							lbrace > index && result.push(fs.substr(index, lbrace - index)), result.push(`${args[1 + argIndex.result].coerceString()}`), index = rbrace + 1;
							continue;
						}
					}
					throw Error(`The following format string is invalid: ${fs}`);
				}
				if (rbrace >= 0) {
					if (safeCharAt(fs, rbrace + 1) === "}") result.push(fs.substr(index, rbrace - index + 1)), index = rbrace + 2;
					else throw Error(`The following format string is invalid: ${fs}`);
				} else {
					result.push(fs.substr(index));
					break;
				}
			}
			return new StringData(result.join(""));
		}
	},
	fromjson: {
		name: "fromJson",
		description: "`fromJSON(value)`\n\nReturns a JSON object or JSON data type for `value`. You can use this function to provide a JSON object as an evaluated expression or to convert environment variables from a string.",
		minArgs: 1,
		maxArgs: 1,
		call: (...args) => {
			let is = args[0].coerceString();
			if (is.trim() === "") throw Error("empty input");
			try {
				return JSON.parse(is, reviver);
			} catch (e) {
				throw new ExpressionEvaluationError("Error parsing JSON when evaluating fromJson", { cause: e });
			}
		}
	},
	join: {
		name: "join",
		description: "`join( array, optionalSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `optionalSeparator`, it is inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",
		minArgs: 1,
		maxArgs: 2,
		call: (...args) => {
			if (args[0].primitive) return new StringData(args[0].coerceString());
			if (args[0].kind === Kind.Array) {
				let separator = ",";
				return args.length > 1 && args[1].primitive && (separator = args[1].coerceString()), new StringData(args[0].values().map((item) => item.coerceString()).join(separator));
			}
			return new StringData("");
		}
	},
	startswith: {
		name: "startsWith",
		description: "`startsWith( searchString, searchValue )`\n\nReturns `true` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a string.",
		minArgs: 2,
		maxArgs: 2,
		call: (...args) => {
			let left = args[0];
			if (!left.primitive) return new BooleanData(!1);
			let right = args[1];
			if (!right.primitive) return new BooleanData(!1);
			let ls = toUpperSpecial(left.coerceString()), rs = toUpperSpecial(right.coerceString());
			return new BooleanData(ls.startsWith(rs));
		}
	},
	tojson: {
		name: "toJson",
		description: "`toJSON(value)`\n\nReturns a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",
		minArgs: 1,
		maxArgs: 1,
		call: (...args) => new StringData(JSON.stringify(args[0], replacer, "  "))
	}
};
function validateFunction(context, identifier, argCount) {
	let name = identifier.lexeme.toLowerCase(), f;
	if (!(f = wellKnownFunctions[name]) && !(f = context.extensionFunctions.get(name))) {
		if (!context.allowUnknownKeywords) throw new ExpressionError(ErrorType.ErrorUnrecognizedFunction, identifier);
	} else {
		if (argCount < f.minArgs) throw new ExpressionError(ErrorType.ErrorTooFewParameters, identifier);
		if (argCount > f.maxArgs) throw new ExpressionError(ErrorType.ErrorTooManyParameters, identifier);
		if (name === "case" && argCount % 2 == 0) throw new ExpressionError(ErrorType.ErrorEvenParameters, identifier);
	}
}
// node_modules/@actions/expressions/dist/idxHelper.js
var idxHelper = class {
	constructor(star, idx) {
		if (this.star = star, idx && !star) {
			idx.primitive && (this.str = idx.coerceString());
			let f = idx.number();
			!isNaN(f) && isFinite(f) && f >= 0 && (f = Math.floor(f), this.int = f);
		}
	}
}, Evaluator = class {
	constructor(n, context, functions) {
		this.n = n, this.context = context, this.functions = functions;
	}
	evaluate() {
		return this.eval(this.n);
	}
	eval(n) {
		return n.accept(this);
	}
	visitLiteral(literal) {
		return literal.literal;
	}
	visitUnary(unary) {
		let r = this.eval(unary.expr);
		if (unary.operator.type === TokenType.BANG) return new BooleanData(falsy(r));
		throw Error(`unknown unary operator: ${unary.operator.lexeme}`);
	}
	visitBinary(binary) {
		let left = this.eval(binary.left), right = this.eval(binary.right);
		switch (binary.operator.type) {
			case TokenType.EQUAL_EQUAL: return new BooleanData(equals(left, right));
			case TokenType.BANG_EQUAL: return new BooleanData(!equals(left, right));
			case TokenType.GREATER: return new BooleanData(greaterThan(left, right));
			case TokenType.GREATER_EQUAL: return new BooleanData(equals(left, right) || greaterThan(left, right));
			case TokenType.LESS: return new BooleanData(lessThan(left, right));
			case TokenType.LESS_EQUAL: return new BooleanData(equals(left, right) || lessThan(left, right));
		}
		throw Error(`unknown binary operator: ${binary.operator.lexeme}`);
	}
	visitLogical(logical) {
		let result;
		for (let arg of logical.args) if (result = this.eval(arg), logical.operator.type === TokenType.AND && falsy(result) || logical.operator.type === TokenType.OR && truthy(result)) break;
		return result;
	}
	visitGrouping(grouping) {
		return this.eval(grouping.group);
	}
	visitContextAccess(contextAccess) {
		return this.context.get(contextAccess.name.lexeme);
	}
	visitIndexAccess(ia) {
		let idx;
		if (ia.index instanceof Star) idx = new idxHelper(!0, void 0);
		else {
			let idxResult;
			try {
				idxResult = this.eval(ia.index);
			} catch (e) {
				throw Error(`could not evaluate index for index access: ${e.message}`, { cause: e });
			}
			idx = new idxHelper(!1, idxResult);
		}
		let objResult = this.eval(ia.expr), result;
		switch (objResult.kind) {
			case Kind.Array: {
				let tobjResult = objResult;
				result = tobjResult instanceof FilteredArray ? filteredArrayAccess(tobjResult, idx) : arrayAccess(tobjResult, idx);
				break;
			}
			case Kind.Dictionary:
				result = objectAccess(objResult, idx);
				break;
			default: result = idx.star ? new FilteredArray() : new Null();
		}
		return result;
	}
	visitFunctionCall(functionCall) {
		let args = functionCall.args.map((arg) => this.eval(arg)), functionName = functionCall.functionName.lexeme.toLowerCase();
		return (this.functions?.get(functionName) || wellKnownFunctions[functionName]).call(...args);
	}
};
function filteredArrayAccess(fa, idx) {
	let result = new FilteredArray();
	for (let item of fa.values()) switch (item.kind) {
		case Kind.Dictionary: {
			let ti = item;
			if (idx.star) for (let v of ti.values()) result.add(v);
			else if (idx.str !== void 0) {
				let v = ti.get(idx.str);
				v !== void 0 && result.add(v);
			}
			break;
		}
		case Kind.Array: {
			let ti = item;
			if (idx.star) for (let v of ti.values()) result.add(v);
			else idx.int !== void 0 && idx.int < ti.values().length && result.add(ti.get(idx.int));
		}
	}
	return result;
}
function arrayAccess(a, idx) {
	if (idx.star) {
		let fa = new FilteredArray();
		for (let item of a.values()) fa.add(item);
		return fa;
	}
	return idx.int !== void 0 && idx.int < a.values().length ? a.get(idx.int) : new Null();
}
function objectAccess(obj, idx) {
	if (idx.star) return new FilteredArray(...obj.values());
	if (idx.str !== void 0) {
		let r = obj.get(idx.str);
		if (r !== void 0) return r;
	}
	return new Null();
}
// node_modules/@actions/expressions/dist/parser.js
var Parser = class {
	constructor(tokens, extensionContexts, extensionFunctions) {
		this.tokens = tokens, this.offset = 0, this.depth = 0, this.extContexts = new Map(), this.extFuncs = new Map();
		for (let contextName of extensionContexts) this.extContexts.set(contextName.toLowerCase(), !0);
		for (let { name, func } of extensionFunctions.map((x) => ({
			name: x.name,
			func: x
		}))) this.extFuncs.set(name.toLowerCase(), func);
		this.context = {
			allowUnknownKeywords: !1,
			extensionContexts: this.extContexts,
			extensionFunctions: this.extFuncs
		};
	}
	parse() {
		let result;
		if (this.atEnd()) return result;
		if (result = this.expression(), !this.atEnd()) throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
		return result;
	}
	expression() {
		this.incrDepth();
		try {
			return this.logicalOr();
		} finally {
			this.decrDepth();
		}
	}
	logicalOr() {
		let expr = this.logicalAnd();
		if (this.check(TokenType.OR)) {
			this.incrDepth();
			try {
				let logical = new Logical(this.peek(), [expr]);
				for (expr = logical; this.match(TokenType.OR);) {
					let right = this.logicalAnd();
					logical.args.push(right);
				}
			} finally {
				this.decrDepth();
			}
		}
		return expr;
	}
	logicalAnd() {
		let expr = this.equality();
		if (this.check(TokenType.AND)) {
			this.incrDepth();
			try {
				let logical = new Logical(this.peek(), [expr]);
				for (expr = logical; this.match(TokenType.AND);) {
					let right = this.equality();
					logical.args.push(right);
				}
			} finally {
				this.decrDepth();
			}
		}
		return expr;
	}
	equality() {
		let expr = this.comparison();
		for (; this.match(TokenType.BANG_EQUAL, TokenType.EQUAL_EQUAL);) {
			let operator = this.previous(), right = this.comparison();
			expr = new Binary(expr, operator, right);
		}
		return expr;
	}
	comparison() {
		let expr = this.unary();
		for (; this.match(TokenType.GREATER, TokenType.GREATER_EQUAL, TokenType.LESS, TokenType.LESS_EQUAL);) {
			let operator = this.previous(), right = this.unary();
			expr = new Binary(expr, operator, right);
		}
		return expr;
	}
	unary() {
		if (this.match(TokenType.BANG)) {
			this.incrDepth();
			let operator = this.previous(), unary = this.unary();
			try {
				return new Unary(operator, unary);
			} finally {
				this.decrDepth();
			}
		}
		return this.index();
	}
	index() {
		let expr = this.call(), depthIncreased = 0;
		if (expr instanceof Grouping || expr instanceof FunctionCall || expr instanceof ContextAccess) {
			let cont = !0;
			for (; cont;) switch (!0) {
				case this.match(TokenType.LEFT_BRACKET): {
					let indexExpr;
					indexExpr = this.match(TokenType.STAR) ? new Star() : this.expression(), this.consume(TokenType.RIGHT_BRACKET, ErrorType.ErrorUnexpectedSymbol), this.incrDepth(), depthIncreased++, expr = new IndexAccess(expr, indexExpr);
					break;
				}
				case this.match(TokenType.DOT):
					if (this.incrDepth(), depthIncreased++, this.match(TokenType.IDENTIFIER)) {
						let property = this.previous();
						expr = new IndexAccess(expr, new Literal(new StringData(property.lexeme), property));
					} else if (this.match(TokenType.STAR)) expr = new IndexAccess(expr, new Star());
					else throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
					break;
				default: cont = !1;
			}
		}
		for (let i = 0; i < depthIncreased; i++) this.decrDepth();
		return expr;
	}
	call() {
		if (!this.check(TokenType.IDENTIFIER)) return this.primary();
		let identifier = this.next();
		if (!this.match(TokenType.LEFT_PAREN)) {
			if (!this.extContexts.has(identifier.lexeme.toLowerCase())) throw this.buildError(ErrorType.ErrorUnrecognizedContext, identifier);
			return new ContextAccess(identifier);
		}
		let args = [];
		for (; !this.match(TokenType.RIGHT_PAREN);) {
			let aexp = this.expression();
			args.push(aexp), this.check(TokenType.RIGHT_PAREN) || this.consume(TokenType.COMMA, ErrorType.ErrorUnexpectedSymbol);
		}
		return validateFunction(this.context, identifier, args.length), new FunctionCall(identifier, args);
	}
	primary() {
		switch (!0) {
			case this.match(TokenType.FALSE): return new Literal(new BooleanData(!1), this.previous());
			case this.match(TokenType.TRUE): return new Literal(new BooleanData(!0), this.previous());
			case this.match(TokenType.NULL): return new Literal(new Null(), this.previous());
			case this.match(TokenType.NUMBER): return new Literal(new NumberData(this.previous().value), this.previous());
			case this.match(TokenType.STRING): return new Literal(new StringData(this.previous().value), this.previous());
			case this.match(TokenType.LEFT_PAREN): {
				let expr = this.expression();
				if (this.atEnd()) throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
				return this.consume(TokenType.RIGHT_PAREN, ErrorType.ErrorUnexpectedSymbol), new Grouping(expr);
			}
			case this.atEnd(): throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
		}
		throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
	}
	match(...tokenTypes) {
		for (let tokenType of tokenTypes) if (this.check(tokenType)) return this.next(), !0;
		return !1;
	}
	check(tokenType) {
		return !this.atEnd() && this.peek().type == tokenType;
	}
	atEnd() {
		return this.peek().type == TokenType.EOF;
	}
	next() {
		return this.atEnd() || this.offset++, this.previous();
	}
	peek() {
		return this.tokens[this.offset];
	}
	previous() {
		return this.tokens[this.offset - 1];
	}
	consume(tokenType, errorType) {
		if (this.check(tokenType)) this.next();
		else throw this.buildError(errorType, this.peek());
	}
	incrDepth() {
		if (this.depth++, this.depth > 50) throw this.buildError(ErrorType.ErrorExceededMaxDepth, this.peek());
	}
	decrDepth() {
		this.depth--;
	}
	buildError(errType, token) {
		return new ExpressionError(errType, token);
	}
};
// src/entry/init/sources/expressions.ts
const ALWAYS = {
	github: {
		event_name: "pull_request",
		workspace: "."
	},
	runner: { os: "Linux" }
}, UNKNOWN = /\b(?:(?:needs|steps|vars|secrets|job|strategy)\.|runner\.(?!os)|github\.(?!event_name|workspace))[\w.*[\]'-]+(?:\s*[!=]=\s*(?:'[^']*'|\w+))?/g;
function evaluate(expression, contexts) {
	let all = {
		...ALWAYS,
		matrix: {},
		env: {},
		inputs: {},
		...contexts
	};
	return attempt(() => new Evaluator(new Parser(new Lexer(expression).lex().tokens, Object.keys(all), []).parse(), JSON.parse(JSON.stringify(all), reviver)).evaluate().coerceString());
}
function fill(text, contexts) {
	return text.replace(/\$\{\{\s*(.*?)\s*\}\}/gs, (whole, expression) => {
		let [, secret] = /^(?:secrets|vars)\.(\w+)$/.exec(expression) ?? [], [, port] = /^job\.services\.[\w-]+\.ports\W+(\d+)\W*$/.exec(expression) ?? [];
		return secret || port ? port ?? `\${${secret}:-}` : (expression.search(UNKNOWN) < 0 ? evaluate(expression, contexts) : void 0) ?? whole;
	});
}
function mayRun(condition, contexts) {
	let expression = (condition ?? "true").replace(/\$\{\{|\}\}/g, "").replace(/\b(success|always)\(\)/g, "true").replace(/\b(failure|cancelled)\(\)/g, "false");
	return ["true", "false"].some((guess) => ![
		"false",
		"",
		"0"
	].includes(evaluate(expression.replace(UNKNOWN, guess), contexts) ?? "true"));
}
// src/entry/init/sources/workflows.ts
const word = union([
	string(),
	number(),
	boolean()
], "must be text or a number.").transform(String), table = union([record(string(), word.nullable()), string().regex(/\$\{\{/)], "must be a map of names to values.").nullish().transform((value) => typeof value == "object" ? value ?? {} : {}), defaults = object({ run: object({ "working-directory": word.optional() }).optional() }).nullish(), step = object({
	if: word.nullish(),
	uses: string().optional(),
	run: word.optional(),
	with: table,
	env: table,
	"working-directory": word.optional()
}), steps = array(step.extend({ parallel: array(step).optional() })).transform((all) => all.flatMap((each) => each.parallel ?? [each])), service$1 = object({
	image: word.default(""),
	env: table,
	ports: array(word).catch([]),
	command: word.optional()
}), job$1 = object({
	if: word.nullish(),
	uses: string().optional(),
	with: table,
	"runs-on": unknown$1().optional(),
	"timeout-minutes": word.optional(),
	strategy: object({ matrix: record(string(), unknown$1()).catch({}) }).catch({ matrix: {} }),
	env: table,
	defaults,
	services: record(string(), union([word.transform((image) => service$1.parse({ image })), service$1])).nullish(),
	steps: steps.nullish()
}), inputs$1 = record(string(), object({ default: word.optional() }).catch({})).catch({}), workflow = object({
	on: unknown$1(),
	env: table,
	defaults,
	jobs: record(string(), job$1)
}), called = object({ workflow_call: object({ inputs: inputs$1 }) }).catch({ workflow_call: { inputs: {} } }), action = object({
	inputs: inputs$1,
	runs: object({ steps: steps.default([]) })
}), rows = array(record(string(), unknown$1())).catch([]), PINNED = /(image: *[\w./-]+)(@sha256:\w+) +# *(?:\S+:)?(\d[\w.-]*)/g;
function combinations({ include, exclude, ...axes }) {
	let fits = (row, keys) => Object.keys(axes).every((key) => !(key in keys) || JSON.stringify(row[key]) === JSON.stringify(keys[key])), all = Object.keys(axes).length ? [{}] : [];
	for (let [key, values] of Object.entries(axes)) all = all.flatMap((row) => [values].flat().map((value) => ({
		...row,
		[key]: value
	}))).slice(0, 256);
	all = all.filter((row) => !rows.parse(exclude).some((keys) => fits(row, keys)));
	let added = rows.parse(include).filter((keys) => !all.some((row) => fits(row, keys))), widened = all.map((row) => Object.assign({}, row, ...rows.parse(include).filter((keys) => fits(row, keys))));
	return widened.length + added.length ? [...widened, ...added] : [{}];
}
const filled = (values, contexts) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value ?? "", contexts)])), defaultsOf = (declared) => Object.fromEntries(Object.entries(declared).map(([name, each]) => [name, each.default ?? ""]));
function commandsOf$1({ uses, with: given }) {
	if (uses.startsWith("docker://")) return `${given.entrypoint ?? ""} ${given.args ?? ""}`;
	let [, database] = /\b(postgres|mysql|mariadb|mongo|redis)/.exec(uses) ?? [], version = Object.entries(given).find(([name]) => /version$/.test(name))?.[1] ?? "latest";
	if (database) return `docker run ${database}:${version}`;
	if (!uses.startsWith("cypress-io/github-action") || given.runTests === "false") return "";
	let flags = [
		"browser",
		"spec",
		"config",
		"config-file",
		"env"
	].flatMap((name) => given[name] ? `--${name} ${quote(given[name])}` : []);
	return [
		`cd ${quote(given["working-directory"] ?? ".")}`,
		given.build ?? "",
		...(given.start?.split(/[,\n]/) ?? []).filter((start) => start.trim()).map((start) => `${start} &`),
		given["wait-on"] ? `wait-on ${given["wait-on"]}` : "",
		given.command ?? [
			"npx cypress run",
			...flags,
			...given.component === "true" ? ["--component"] : []
		].join(" ")
	].join("\n");
}
function readWorkflows(repo, top) {
	let read = (file, schema) => repo.tolerate(() => validate(parseYaml(readText(join$1(top, file), file, MiB).replace(PINNED, "$1:$3$2"), file), schema)), fromRoot = (dir) => posix.relative(repo.root, posix.resolve(top, dir)) || ".", stepsOf = (steps, outer, dir, from, depth = 0) => steps.flatMap((each) => {
		let env = filled(each.env, outer), contexts = {
			...outer,
			env: {
				...outer.env,
				...env
			}
		};
		if (!mayRun(each.if ?? void 0, contexts)) return [];
		let place = {
			dir: fromRoot(fill(each["working-directory"] ?? dir, contexts)),
			env,
			from
		}, parse = (text) => parseCommands(text.replace(/\$\{\{.*?\}\}/gs, "$(unknown)"), place);
		if (!each.uses) return parse(fill(each.run ?? "", contexts));
		let used = {
			uses: each.uses,
			with: filled(each.with, contexts)
		};
		if (!each.uses.startsWith("./")) return [used, ...parse(commandsOf$1(used))];
		let [file] = globSync("action.{yml,yaml}", { cwd: join$1(top, each.uses) }), own = file && depth < 4 ? read(posix.join(each.uses, file), action) : void 0, inner = {
			...contexts,
			inputs: {
				...defaultsOf(own?.inputs ?? {}),
				...used.with
			}
		};
		return stepsOf(own?.runs.steps ?? [], inner, ".", from, depth + 1);
	}), jobsOf = (file, given = {}, depth = 0) => {
		let all = read(file, workflow), inputs = {
			...defaultsOf(called.parse(all?.on).workflow_call.inputs),
			...given
		};
		return Object.entries(all?.jobs ?? {}).flatMap(([id, each]) => combinations(each.strategy.matrix).flatMap((matrix) => {
			let shared = filled(all?.env ?? {}, { inputs }), env = {
				...shared,
				...filled(each.env, {
					inputs,
					matrix,
					env: shared
				})
			}, contexts = {
				inputs,
				matrix,
				env
			}, runsOn = fill([each["runs-on"] ?? []].flat().join(), contexts);
			if (!mayRun(each.if ?? void 0, contexts) || /windows|macos/i.test(runsOn)) return [];
			if (each.uses?.startsWith("./") && depth < 4) return jobsOf(posix.normalize(each.uses), filled(each.with, contexts), depth + 1);
			let from = `the job ${id} in ${file}`, dir = (each.defaults ?? all?.defaults)?.run?.["working-directory"] ?? ".", steps = stepsOf(each.steps ?? [], contexts, dir, from), containers = Object.entries(each.services ?? {}).map(([name, { image, env, ports, command }]) => ({
				name,
				image: fill(image, contexts),
				env: filled(env, contexts),
				ports: ports.map((port) => {
					let [target = 0, published] = fill(port, contexts).split(":").reverse().map((n) => Number.parseInt(n, 10));
					return {
						target,
						published
					};
				}),
				command,
				from
			})), team = {
				actions: steps.filter((one) => "uses" in one),
				timeoutMinutes: Number(fill(each["timeout-minutes"] ?? "", contexts)) || void 0,
				runsOn: typeof each["runs-on"] == "string" && !runsOn.includes("${") ? runsOn : void 0
			}, commands = steps.filter((one) => "words" in one).filter((one) => !one.dir.startsWith(".."));
			return [{
				from,
				env,
				containers: containers.filter(({ image }) => image),
				commands,
				team
			}];
		}));
	}, files = globSync(".github/workflows/*.{yml,yaml}", {
		cwd: top,
		dot: !0
	}).filter((file) => !/\/worldgate(-\w+)?\.yml$/.test(file)).sort(), on = (event) => files.flatMap((file) => {
		let triggers = read(file, workflow)?.on ?? [];
		return (typeof triggers == "object" && !Array.isArray(triggers) ? Object.keys(triggers) : [triggers].flat()).some((name) => event.test(String(name))) ? jobsOf(file) : [];
	});
	return [on(/^(pull_request|merge_group)/), on(/^push$/)];
}
// src/entry/init/draft/addresses.ts
const PIECES = {
	HOST: /HOST(NAME)?|SERVER/,
	PORT: /PORT/,
	USER: /USER(NAME)?/,
	PASSWORD: /PASS(WORD)?|PWD/,
	DATABASE: /NAME|DB|DATABASE/
}, PREFIXES = {
	postgres: "PG",
	mysql: "MYSQL_"
}, URLS = {
	postgres: "${DATABASE_URL}",
	mysql: "${MYSQL_URL}",
	mongodb: "${MONGODB_URL}"
}, DATABASE = /^(?:(?:TEST|E2E|APP|DIRECT|DJANGO|SQLALCHEMY|PRIMARY|MAIN|DEV|NUXT|[A-Z]{2,3})_)?(DB|DATABASE|SQL|TYPEORM|POSTGRES(?:QL)?|PG|MYSQL|MARIADB|MONGO(?:DB|_DB)?)_(?:TEST_)?(\w+)$/, IS_URL = /^((PRISMA|DIRECT)_)?(URL|URI|DSN|CONNECTION_STRING)(_NON_POOLING|_UNPOOLED|_TEST)?$/, GO_DSN = /^[^@/\s]+@(?:tcp)?\([^)]*\)\/[\w-]*/, LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0)$/, ADDRESS$1 = /^(?:([\w+]+):\/\/)?(?:[^@/]*@)?([\w.-]+)(?::(\d+))?([/?].*)?$/, APP_NAME = /^((NEXT_PUBLIC|PUBLIC|VITE|TEST|E2E|PLAYWRIGHT(_TEST)?|CYPRESS)_)?((BASE|APP|SITE|SERVER|CLIENT|FRONTEND|API|AUTH|NEXTAUTH|BETTER_AUTH)_URL|(CORS_)?ORIGIN|FRONTEND_HOST)$/, APP_PORT = /^((NEXT_PUBLIC_)?(APP|(WEB)?SERVER|HTTP)_)?PORT$/, SIGNING = /^((AUTH|NEXTAUTH|BETTER_AUTH|JWT|SESSION|COOKIE|APP|DJANGO)_)?SECRET(_KEY)?$|^(JWT|APP)_KEY$|^(AUTH_JWT|JWT_\w+|(AUTH_)?(ACCESS|REFRESH)(_TOKEN)?)_SECRET$/;
function database(name, value, { engine, beside }) {
	let [, start, path, query = ""] = /^(file:|sqlite[\w+]*:[:/]*)?(\S*\.(?:db|sqlite3?))(\?.*)?$/.exec(value) ?? [], namesServerDatabase = engine && PREFIXES[engine] && /_(NAME|DATABASE)$/.test(name);
	if (path && (start || !path.includes("://")) && !namesServerDatabase) return `${start?.replace(/:.*/, /^(file|sqlite3)/.test(start) ? ":" : ":///") ?? ""}\${WORLDGATE_DATA}/${posix.basename(path)}${query}`;
	if (!engine || name.includes("SHADOW")) return;
	let prefix = PREFIXES[engine];
	if (GO_DSN.test(value) && [engine, ...beside].includes("mysql")) return value.replace(GO_DSN, "$${MYSQL_USER}:$${MYSQL_PASSWORD}@tcp($${MYSQL_HOST}:$${MYSQL_PORT})/$${MYSQL_DATABASE}");
	let [, scheme] = /^([\w+]+):\/\//.exec(value) ?? [];
	if (scheme) {
		if (engineOf(scheme) !== engine) return beside.map((each) => each === engineOf(scheme) && URLS[each]).find(Boolean) || void 0;
		let [user, password, host, port, db] = [
			"USER",
			"PASSWORD",
			"HOST",
			"PORT",
			"DATABASE"
		].map((each) => `\${${prefix}${each}}`);
		return prefix && !/^(postgres(ql)?|mysql)$/.test(scheme) ? `${scheme}://${user}:${password}@${host}:${port}/${db}` : URLS[engine];
	}
	let [, word = "", rest = ""] = DATABASE.exec(name.replace(/^DIRECT_URL$/, "DB_URL").replace(/^PG(?=[A-Z]+$)/, "PG_")) ?? [];
	if (!word || (engineOf(word) ?? engine) !== engine) return;
	if (IS_URL.test(rest)) return /^(?!DB_|PG_|APP|E2E|DEV)[A-Z]{2,3}_/.test(name) ? void 0 : URLS[engine];
	if (engine === "sqlite") return rest === "DATABASE" && value !== ":memory:" ? "${WORLDGATE_DATA}/app.sqlite" : void 0;
	let piece = Object.entries(PIECES).find(([, names]) => RegExp(`^(${names.source})$`).test(rest))?.[0];
	if (piece && prefix) return `\${${prefix}${piece}}`;
	if (!(value || engine !== "postgres")) return rest === "CLIENT" ? "pg" : /^(DIALECT|TYPE)$/.test(rest) ? "postgres" : void 0;
}
function service(name, value, { host, ports, smtp }) {
	let [, mail] = smtp && /^(?:\w+_)?(?:SMTP|E?MAIL)_(HOST|PORT)$/.exec(name) || [];
	if (mail) return mail === "HOST" ? "127.0.0.1" : `\${${smtp}}`;
	if (APP_PORT.test(name)) return;
	if (/PORT$/.test(name)) return ports.has(Number(value)) ? `\${${ports.get(Number(value))}}` : void 0;
	let [, scheme, named = "", port] = ADDRESS$1.exec(value) ?? [];
	if (value === host) return /HOST|SERVER|ADDR|ENDPOINT/.test(name) ? "127.0.0.1" : void 0;
	let variable = ports.get(Number(port));
	return variable && (named === host || LOOPBACK.test(named)) && (scheme || /HOST|ADDR|ENDPOINT/.test(name)) ? value.replace(`${named}:${port}`, `127.0.0.1:\${${variable}}`) : void 0;
}
function app(name, value, ports, { hosts, hasApi }) {
	if (/PORT$/.test(name)) return name !== "PORT" && (ports.includes(value) || !value && APP_PORT.test(name)) ? "${PORT}" : void 0;
	let [, scheme, host = "", port = "", path = ""] = ADDRESS$1.exec(value) ?? [], isLocal = /^https?$/.test(scheme ?? "") && LOOPBACK.test(host);
	return isLocal && hasApi && !ports.includes(port) && /(API|BACKEND)(_BASE)?_(URL|ORIGIN)$/.test(name) ? `\${WORLDGATE_URL_API}${path}` : (isLocal && ports.length && port ? ports.includes(port) : (isLocal || !value) && APP_NAME.test(name)) || scheme && hosts.includes(host) ? `\${WORLDGATE_URL}${path}` : void 0;
}
function mapVariable(name, given, addresses) {
	let value = /^\$\{?\w+(:-)?\}?$/.test(given) ? "" : given.replace(/\$\{?(?:\w+_)?PORT\}?/, addresses.app?.[0] ?? "$&");
	return database(name, value, addresses) ?? (addresses.redis ? function(name, value) {
		return /^rediss?:\/\//.test(value) || !value && /^(?!UPSTASH)((\w+_)?(REDIS|VALKEY)_(\w+_)?UR[LI]|CELERY_BROKER_URL)$/.test(name) ? "${REDIS_URL}" : /(^|_)REDIS_HOST$/.test(name) ? "127.0.0.1" : /(^|_)REDIS_PORT$/.test(name) ? "${WORLDGATE_PORT_REDIS}" : void 0;
	}(name, value) : void 0) ?? addresses.reachable.map((each) => service(name, value, each)).find(Boolean) ?? (addresses.app && app(name, value, addresses.app, addresses)) ?? (!value && SIGNING.test(name) ? "only-for-tests-and-never-a-real-secret" : void 0);
}
const NOT_COPIED = /^(CI|PORT|PATH|HOME|(GH|GITHUB)_TOKEN|PLAYWRIGHT_BROWSERS_PATH|(CODECOV|COVERALLS|TURBO)_(?!ENV)\w+|CYPRESS_(RECORD_KEY|PROJECT_ID)|PG[A-Z]+)$/;
function carryOver(name, value, addresses) {
	let mapped = mapVariable(name, value, addresses);
	if (mapped) return mapped === `\${${name}}` ? void 0 : mapped;
	if (GO_DSN.test(value)) return value.replace(/\(.*?\)/, "(127.0.0.1:1)");
	if (NOT_COPIED.test(name) || /\$\(|`|\$\{\{/.test(value) || DATABASE.test(name) && /_(HOST|PORT)$/.test(name)) return;
	let [, scheme = "http", , , path = ""] = ADDRESS$1.exec(value) ?? [];
	return scheme.startsWith("http") ? value.replace(/\$(\w+)|\$\{(\w+)\}/g, (_, bare, braced) => `\${${bare ?? braced}:-}`) : `${scheme}://127.0.0.1:1${path}`;
}
// src/entry/init/sources/calls.ts
const WRAPPER = RegExp("^(?:(?:npx|bunx|pnpx|npm exec|pnpm exec|pnpm dlx|vp exec|yarn exec|yarn dlx|bun x)(?: -\\S+)*|(?:cross-env|env|exec|time|nohup|\\w+=\\S*|xvfb-run(?: -\\S+)*|timeout \\d\\S*)|(?:env-cmd|dotenvx? run|dotenv|doppler run|c8|nyc)(?: .*? --| --|(?: -[ef] \\S+| -\\S+)*)|(?:uv|poetry|pipenv|pdm) run(?: --(?:with|extra|group|package|python) \\S+| -\\S+)*|(?:\\S*/)?(?:python[\\d.]*(?: -[WX] \\S+| -[WXubBO]\\S*)*|coverage run(?: \\S+)*?) (?:-m|--module)|(?:\\S*/)?(?:python[\\d.]*|coverage run)(?: -[WX] \\S+| -\\S+)*(?= \\S*manage\\.py)|bundle exec|@?php[\\d.]*(?: -d \\S+)*|node(?: -\\S+)*(?= \\S*node_modules/(?:\\.bin/|jest/))) ");
function unwrap({ words }) {
	let values = words.map(({ value }) => value.replace(/\s/g, "_")), at = 0;
	for (let more = 1; more > 0; at += more) more = (WRAPPER.exec(values.slice(at).join(" "))?.[0] ?? "").split(" ").length - 1;
	let [program = "", ...args] = values.slice(at), line = [posix.basename(program).replace(/(?<=.)@.*/, "").replace(/^manage$/, "manage.py"), ...args].join(" ");
	return {
		wrappers: words.slice(0, at),
		words: words.slice(at),
		line
	};
}
function scriptOf({ dir, manifest }, name, args, command) {
	return [
		`pre${name}`,
		name,
		`post${name}`
	].flatMap((each) => {
		let body = manifest?.scripts[each];
		return body ? parseCommands(each === name ? `${body} ${textOf(args)}` : body, {
			...command,
			dir
		}) : [];
	});
}
function members(repo, filters) {
	let wanted = filters.map((filter) => filter.replace(/^\.\/|\^?\.\.\.|[{}]/g, "")).filter(Boolean), isWanted = ({ dir, manifest }) => [
		dir,
		manifest?.name ?? dir,
		posix.basename(manifest?.name ?? dir)
	].some((name) => import_picomatch.default.isMatch(name, wanted));
	return repo.parts.slice(1).filter((part) => part.manifest && (!wanted.length || isWanted(part)));
}
const FILTER = /^(--filter|-F|--workspace|-w|--scope|workspace)$/, DIRECTORY = /^(--prefix|--dir|-C|--cwd)$/, EVERY = /^(-r|--recursive|--workspaces|-ws|workspaces|foreach)$/, packageScript = ({ words, line }, command, repo) => {
	let [manager = ""] = /^(npm|pnpm|yarn|bun(?! test\b)|turbo|lerna|vp(?= run )|node(?= --run))(?= )/.exec(line) ?? [];
	if (!manager) return;
	let values = valuesOf(words), takesValue = (flag = "") => FILTER.test(flag) && (flag !== "-w" || manager === "npm") || DIRECTORY.test(flag), isOwn = (value, index) => !index || /^(-|run(-script)?$)/.test(value) || EVERY.test(value) || [value, values[index - 1]].some(takesValue), at = values.findIndex((value, index) => !isOwn(value, index));
	if (at < 0) return;
	let isRunner = /turbo|lerna/.test(manager), dashes = values.includes("--") ? values.indexOf("--") : values.length, own = values.slice(0, manager === "npm" || isRunner ? dashes : at), args = words.slice(Math.max(at + 1, own.length)).filter(({ value }, index) => index || value !== "--"), filters = flagValues(own.filter((value) => value !== "-w" || manager === "npm"), FILTER), isMany = filters.length > 0 || isRunner || own.some((value) => EVERY.test(value)), here = repo.partOf(posix.join(command.dir, flagValues(own, DIRECTORY)[0] ?? "")), parts = isMany ? members(repo, filters) : [here], name = manager === "npm" && values[at] === "t" ? "test" : values[at] ?? "", commands = (isRunner ? own.slice(at).filter((value) => !value.startsWith("-")) : [name]).flatMap((each) => parts.flatMap((part) => scriptOf(part, each, args, command)));
	if (commands.length) return {
		commands,
		name,
		hasBins: !0
	};
	if (manager === "npm" || isRunner || /^(install|i|ci|add|global|audit|config|store|cache|set)$/.test(name)) return;
	let program = words.slice(name === "exec" ? at + 1 : at);
	return {
		commands: parts.map(({ dir }) => ({
			...command,
			dir,
			words: program
		})),
		hasBins: !0
	};
}, several = ({ words, line }, command, repo) => {
	let args = valuesOf(words.slice(1)), scripts = Object.keys(repo.partOf(command.dir).manifest?.scripts ?? {}), run = (text) => {
		let [pattern = "", ...rest] = text.replace(/^(npm|pnpm|yarn):/, "").split(" "), slashed = (name) => name.replaceAll(":", "/"), named = scripts.filter((name) => pattern && import_picomatch.default.isMatch(slashed(name), slashed(pattern)));
		return named.length ? named.map((name) => [
			"npm run",
			name,
			...rest
		].join(" ")) : [text];
	}, takesValue = /^(-[nc]|--(names|prefix-colors|success|max-parallel|expect))$/, plain = args.filter((arg, index) => !arg.startsWith("-") && !takesValue.test(args[index - 1] ?? "") && arg !== "first"), isAddress = (arg) => /^(https?(-get)?:|tcp:|:?\d+$)/.test(arg), texts;
	if (/^(run-[sp]|npm-run-all2?) /.test(line)) texts = plain.flatMap(run);
	else if (/^glob (-c|--cmd) /.test(line)) texts = [`${args[1]} ${textOf(words.slice(3))}`];
	else if (line.startsWith("pglite-server ")) texts = ["docker run postgres", ...flagValues(args, /^(-r|--run)$/)];
	else if (line.startsWith("concurrently ")) texts = plain.flatMap(run).map((text) => `${text} &`);
	else if (/^(start-server-and-test|server-test|start-test) /.test(line)) {
		let all = [...isAddress(plain[0] ?? "") ? ["start"] : [], ...plain];
		texts = [...all, ...isAddress(all.at(-1) ?? "") ? ["test"] : []].flatMap((arg, index) => isAddress(arg) ? `wait-on ${arg}` : run(arg).map((text) => isAddress(all[index + 1] ?? "") ? `${text} &` : text));
	} else return;
	return {
		commands: texts.flatMap((text) => parseCommands(text, command)),
		hasBins: !0
	};
}, composerScripts = object({ scripts: record(string(), union([string(), array(string())])) }), composerScript = ({ line }, command, repo) => {
	let [, name = "", args = ""] = /^composer (?:run(?:-script)? )?(\S+)(?: --)?(.*)/.exec(line) ?? [], file = posix.join(command.dir, "composer.json");
	if (!name || !repo.has(file)) return;
	let body = composerScripts.safeParse(repo.tolerate(() => readConfig(repo.root, file).value)).data?.scripts[name], texts = [body ?? []].flat().filter((text) => !/^[\w\\]+::/.test(text)).map((text) => text.replace(/^@(?=php |composer )/, "").replace(/^@putenv/, "export")).map((text) => text.replace(/^@/, "composer ").replace(/^(?=(phpunit|pest|paratest)\b)/, "vendor/bin/"));
	return body ? {
		commands: parseCommands(texts.join("\n") + args, command),
		name
	} : void 0;
}, makeTarget = ({ words, line }, command, repo) => {
	if (!/^make( |$)/.test(line)) return;
	let args = valuesOf(words.slice(1)), dir = posix.join(command.dir, flagValues(args, /^-C$/)[0] ?? ""), text = repo.read(posix.join(dir, "Makefile")).replace(/\\\n\s*/g, " ").replace(/\$\(shell (?:command -v|which) (\w+)[^)]*\)/g, "$1"), assigned = [...[text, ...args].join("\n").matchAll(/^(?:export +)?(\w+) *[:?]?= *(.*)/gm)], variables = new Map([["MAKE", "make"], ...assigned.map(([, name, value]) => [name, value])]), fill = (recipe, depth = 0) => recipe.replace(/\$(?:\$|[({](\w+)[)}])/g, (_, name) => name ? depth < 5 ? fill(variables.get(name) ?? "", depth + 1) : "" : "$"), rules = [...text.matchAll(/^([\w./ -]+):(?!=)([^\n#]*).*\n((?:(?:\t.*|#.*|)(?:\n|$))*)/gm)], ruleOf = (target) => rules.find(([, names = ""]) => names.split(/\s+/).includes(target)), exported = [...text.matchAll(/^export +(\w+)/gm)].map(([, name = ""]) => [name, fill(`$(${name})`)]), env = {
		...Object.fromEntries(exported.filter(([, value]) => value)),
		...command.env
	}, targets = args.filter(ruleOf), commands = targets.flatMap((target) => {
		let [, , needs = "", recipe = ""] = ruleOf(target) ?? [];
		return [...fill(needs).split(/\s+/).filter((need) => ruleOf(need) && !/node_modules|vendor|venv/.test(need)).map((need) => `make ${need}`), ...recipe.split("\n")].flatMap((each) => parseCommands(fill(each.replace(/^[\t @+-]+/, "")), {
			...command,
			dir,
			env
		}));
	});
	return targets.length ? {
		commands,
		name: targets.at(-1)
	} : void 0;
}, shellFile = ({ words, line }, command, repo) => {
	let isShell = /^(ba)?sh /.test(line), [path, ...args] = words.slice(Number(isShell)).filter(({ value }, index) => index || !/^-[eux]+$/.test(value));
	if (isShell && path?.value === "-c") return { commands: parseCommands(args[0]?.value ?? "", command) };
	if (!path || !(isShell || path.value.includes("/"))) return;
	let file = path.value.startsWith("/") ? repo.files.find((each) => holds(command.dir, each) && posix.basename(each) === posix.basename(path.value)) : posix.join(command.dir, path.value), text = file ? repo.read(file) : "";
	return !text || !(isShell || path.value.endsWith(".sh") || /^#!.*\b(ba)?sh\b/.test(text)) ? void 0 : {
		commands: parseCommands(text.replace(/"\$[@*]"|\$[@*]/g, () => textOf(args)), command, file),
		name: posix.basename(path.value)
	};
};
function open(call, command, repo) {
	for (let opener of [
		packageScript,
		several,
		composerScript,
		makeTarget,
		shellFile
	]) {
		let opened = opener(call, command, repo);
		if (opened) return opened;
	}
}
// src/entry/init/sources/containers.ts
function defaultFiles(repo, dir) {
	let file = composeFileNames.map((name) => posix.join(dir, name)).find(repo.has);
	return file ? [file, file.replace(/\.(?=\w+$)/, ".override.")].filter(repo.has) : [];
}
function readCompose(repo, files, envFiles) {
	let dir = posix.dirname(files[0] ?? ""), sources = [
		...exampleFiles(repo.partOf(dir)).slice(0, 1),
		posix.join(dir, ".env"),
		...envFiles
	], variables = envOf(sources.flatMap((file) => readVariables(repo, file))), all = new Map();
	for (let from of files.filter(repo.has)) for (let each of repo.tolerate(() => readComposeFile(repo.root, from, variables).services) ?? []) {
		let before = all.get(each.name), built = each.build && posix.join(dir, each.build.context, each.build.dockerfile ?? "Dockerfile");
		all.set(each.name, {
			name: each.name,
			image: built ?? (before?.built ? void 0 : each.image) ?? before?.image ?? "",
			built: !!(built ?? before?.built),
			command: each.command ?? before?.command,
			ports: [...before?.ports ?? [], ...each.ports],
			env: {
				...before?.env,
				...each.environment
			},
			from: before?.from ?? from,
			files,
			envFiles: [...before?.envFiles ?? [], ...each.envFiles.map((file) => posix.join(dir, file))],
			dependsOn: [...before?.dependsOn ?? [], ...each.dependsOn],
			optional: each.profiles.length > 0
		});
	}
	return [...all.values()];
}
function usualContainers(repo) {
	let named = repo.parts[0].files("{,docker/,.docker/,.devcontainer/,infra/}{docker-,}compose*.{yml,yaml}"), special = ["test|ci", "dev|local"].map((name) => named.filter((file) => RegExp(`\\b(${name})\\b`).test(file))), usual = repo.parts.map(({ dir }) => defaultFiles(repo, dir));
	return [
		...usual.slice(0, 1),
		...special,
		...usual.slice(1),
		named
	].filter((files) => files.length).map((files) => readCompose(repo, usual.includes(files) ? files : files.slice(0, 1), [])).find((all) => all.some(({ image, built }) => image && !built))?.filter(({ optional }) => !optional) ?? [];
}
function commandsOf({ image, command }, given, place, repo, end = "") {
	let home = repo.partOf(image).dir, [dir, usual] = [home, ""], builds = [];
	for (let [, keyword, rest = ""] of repo.read(image).replace(/\\\n/g, " ").matchAll(/^(RUN|CMD|WORKDIR) +(.*\S)/gm)) keyword === "WORKDIR" ? dir = repo.parts.find((part) => rest.replace(/\/$/, "").endsWith(`/${part.dir}`))?.dir ?? home : keyword === "CMD" ? usual = rest.startsWith("[") ? rest.slice(1, -1).replace(/",\s*"/g, "\" \"") : rest : /^(npm|pnpm|yarn|bun)( run)? build\S*$/.test(rest) && builds.push(...parseCommands(rest, {
		...place,
		dir
	}));
	return [...builds, ...parseCommands((given || command || usual) + end, {
		...place,
		dir: home
	})];
}
const TAKES_VALUE = /^(-[fpewuv]|--(file|project-name|env-file|profile|exit-code-from|wait-timeout|env|user|workdir))$/;
function composeCall({ words, line }, command, repo) {
	if (!/^docker[ -]compose /.test(line)) return;
	let args = valuesOf(words), plain = [...args.keys()].filter((at) => at && args[at] !== "compose" && !args[at]?.startsWith("-") && !TAKES_VALUE.test(args[at - 1] ?? "")), [verb = "", ...names] = plain.map((at) => args[at] ?? "");
	if (!/^(up|run|exec)$/.test(verb)) return;
	let paths = (flag) => flagValues(args.slice(0, plain[0]), flag).map((path) => posix.join(command.dir, path)), [named, envFiles] = [paths(/^(-f|--file)$/), paths(/^--env-file$/)], all = readCompose(repo, named.length ? named : defaultFiles(repo, command.dir), envFiles), [inside] = verb === "up" ? flagValues(args, /^--exit-code-from$/) : names, wanted = new Set(verb === "up" ? names : names.slice(0, 1));
	for (let name of wanted) for (let need of all.find((each) => each.name === name)?.dependsOn ?? []) wanted.add(need);
	let started = all.filter(({ name, optional }) => wanted.size ? wanted.has(name) : !optional), app = all.find(({ name, built }) => name === inside && built);
	if (!app) return {
		containers: started,
		envFiles,
		commands: []
	};
	let given = verb === "up" ? "" : textOf(words.slice((plain[1] ?? 0) + 1)), server = started.find((each) => each !== app && each.built && !/mail/.test(each.image) && each.ports.length);
	return {
		containers: started.filter((each) => each !== app && each !== server),
		envFiles: [...envFiles, ...app.envFiles ?? []],
		env: {
			...server?.env,
			...app.env
		},
		host: server?.name,
		commands: [...server ? commandsOf(server, "", command, repo, " &") : [], ...commandsOf(app, given, command, repo)]
	};
}
// src/entry/init/draft/steps.ts
const IDLE = /^(echo|printf|set|true|exit|sleep|ls|pwd|which|popd|bundle env|:)( |$)| (--version|-v)$/, PROVIDED$1 = /^(sudo|apt(-get)?|brew|docker(-compose)?|git|systemctl|service|psql|(create|drop)(db|user)|pg_\w+|mysql\w*|mongosh|wait\S*|[fp]?kill\S*|fuser|lsof|While|(source|\.) \S*activate)( |$)|^(cp|mv|ln|rm|cat|sed) .*\.env\b/, NAMED$1 = [
	["check", /lint|format|prettier|type-?check|\btypes$|^check|audit/],
	["build", /^(build|compile)/],
	["serve", /^(start|serve|dev|preview)(?![a-z])/],
	["test", /(^|[:_-])(tests?|e2e)(?![a-z])(?!.*(setup|prepare|install|db|seed|migrat|build|serve|start))/],
	["seed", /seed/],
	["migrate", /migrat|^db:(push|deploy|init)/],
	["generate", /generate|codegen/]
], DROPPED = /(?<=\s)(--(watch(All)?|ui|headed|debug|open|record|passWithNoTests)(=\S+)?|(--(test-)?(reporters?(-options?|-destination)?|shard)|--splits|--group|--junit-?xml|--outputFile\S*?)[= ]\S+)(\s+|$)|(?<=^(.* )?(vitest|mocha) (.* )?)(-w|watch|-R \S+)(\s+|$)/g, OWN_PORT = /(?<=--port[= ]|-p |-l |(?:--bind|-b)[= ]\S*:|runserver (?:\S*:)?)\d{2,5}\b/, ADDRESS = /(^|_)(PORT|HOST)=|:\/\/|\.(db|sqlite3?)\b/;
function asServer(step) {
	if (/mock-|fake|stub|emulator/.test(step.script ?? step.line)) return {
		...step,
		role: "stand-in"
	};
	let [port = step.port ?? step.env.PORT] = OWN_PORT.exec(step.run) ?? [], [, flags] = ecosystems.flatMap(({ listens = [] }) => listens).find(([called]) => called.test(step.line)) ?? [], own = step.run.replace(OWN_PORT, "$$PORT"), run = flags && !step.script && !/\$\{?PORT/.test(own) ? `${own.replace(/ --host[= ]\S+/, "")} ${flags}` : own;
	return {
		...step,
		role: "serve",
		run,
		port,
		edited: step.edited || run !== step.run
	};
}
function within(role, steps, keepsChecks = !1) {
	let before = [];
	return steps.flatMap((step, index) => {
		if (role === "test" && step.role === "other" && steps.slice(index).some(({ call }) => call)) return before.push(step), [];
		if (step.call && before.length) {
			let earlier = before.splice(0).map(({ dir, run }) => inDirectory(posix.relative(step.dir, dir) || ".", run));
			return [{
				...step,
				run: chain([...earlier, step.run])
			}];
		}
		return role === "test" && step.role === "check" ? keepsChecks ? [{
			...step,
			role,
			isCheck: !0
		}] : [] : step.role !== "other" || !role ? [step] : role === "serve" ? [index === steps.length - 1 ? asServer(step) : {
			...step,
			role: "build"
		}] : [{
			...step,
			role
		}];
	});
}
function withRunAddress(word) {
	let [, flag = "", scheme] = /^(-[\w-]+=)?(\w+):\/\//.exec(word.value) ?? [], engine = engineOf(scheme), address = engine && URLS[engine];
	return address ? {
		...word,
		text: `${flag}"${address.replace(/[{}]/g, "")}"`
	} : word;
}
function plainStep(command, call, { repo, prefix, hasBins }) {
	let { dir, from } = command, part = repo.partOf(dir), settings = call.wrappers.flatMap(({ value }) => /^\w+=./s.test(value) ? [value.split(/=(.*)/s)] : []), words = call.words.map(withRunAddress), tail = command.background ? "" : command.tail, text = [
		prefix,
		wrappersOf(call),
		textOf(words)
	].filter(Boolean).join(" ") + tail, local = ecosystems.reduce((run, { localise }) => localise?.(part, run) ?? run, text), run = hasBins && !command.inside ? withBins(part, local) : local, env = {
		...command.env,
		...Object.fromEntries(settings)
	}, edited = local !== text || textOf(words) !== textOf(call.words);
	return {
		role: "other",
		part,
		dir,
		env,
		from,
		run,
		line: call.line,
		edited
	};
}
function wrappersOf({ wrappers }) {
	let isSetting = ({ value }, index) => /^(\w+=|(cross-env|env|time|nohup)$)/.test(value) || !index && value === "exec";
	return textOf(wrappers.filter((word, index) => !isSetting(word, index)));
}
function asTest(step, program) {
	let { part, line, dir, env } = step, runner = ecosystems.flatMap(({ runners = [] }) => runners).find(({ called }) => called.test(line));
	if (!runner) return;
	let words = program.words.slice(runner.called.exec(line)?.[0].split(" ").length), run = step.run.replace(DROPPED, "").trim(), call = {
		runner,
		part,
		dir,
		words,
		args: valuesOf(words),
		run,
		env
	}, edited = step.edited || run !== step.run.trim(), unread = /\$(\(unknown|\{?\d)/.test(run);
	return {
		...step,
		role: "test",
		run,
		call,
		browsing: runner.browsing?.(call),
		edited,
		unread
	};
}
function asProgram(step) {
	let { line } = step;
	if (/^playwright install( |$)/.test(line) && /^(\S*python|uv|poetry|pipenv|pdm)\b/.test(step.run)) return {
		...step,
		role: "install",
		ecosystem: python,
		run: step.run.replace(" --with-deps", "")
	};
	for (let ecosystem of ecosystems) {
		let [role] = Object.entries(ecosystem.programs ?? {}).find(([, called]) => called.test(line)) ?? [];
		if (role) return role === "serve" ? asServer(step) : {
			...step,
			role,
			ecosystem
		};
	}
}
function wholeOrParts(step, found, script, named) {
	let hasRunner = found.some(({ call }) => call), keepsChecks = script === "test" && !step.line.startsWith("make "), steps = within(hasRunner && script && named !== "test" ? void 0 : named, found, keepsChecks), roles = new Set(steps.map(({ role }) => role)), caller = {
		...step,
		script,
		line: steps.at(-1)?.line ?? step.line
	};
	if (found.some(({ unread }) => unread)) return named && named !== "test" && !roles.has("test") && !roles.has("provided") ? [named === "serve" ? asServer(caller) : {
		...caller,
		role: named
	}] : [{
		...caller,
		role: roles.has("test") ? "test" : "other",
		unread: !0
	}];
	let setsAddress = ({ env }) => Object.entries(env).some(([name, value]) => step.env[name] !== value && ADDRESS.test(`${name}=${value}`)), isAsWritten = !steps.some((each) => each.edited || each.role === "provided" || setsAddress(each)), [test, another] = steps.filter(({ call }) => call), isOneRun = !test || !another && !step.line.startsWith("glob ") && findCall(step.run, (dir) => step.part.repo.partOf(posix.join(step.dir, dir)).manifest?.scripts ?? {});
	roles.has("build") && roles.delete("generate");
	let [role] = roles;
	if (!(isAsWritten && isOneRun && role && roles.size === 1 && role !== "install")) return steps.map((each) => ({
		...each,
		script: each.script ?? script,
		edited: each.edited || !isAsWritten
	}));
	let port = steps.find((each) => each.port)?.port, isLint = steps.every(({ isCheck }) => isCheck);
	return [{
		...caller,
		role: isLint ? "check" : role,
		call: test?.call,
		browsing: test?.browsing,
		port
	}];
}
function classify(command, context) {
	let { repo, depth } = context, call = unwrap(command), step = plainStep(command, call, context), { line, env } = step, inner = (commands, changes) => commands.flatMap((each) => classify(each, {
		...context,
		depth: depth + 1,
		...changes
	}));
	if (command.writes && /\.env\b|GITHUB_\w+/.test(command.writes.file)) return [{
		...step,
		role: "provided",
		writes: command.writes
	}];
	let compose = composeCall(call, {
		...command,
		env
	}, repo);
	if (compose) return [{
		...step,
		role: "provided",
		compose
	}, ...inner(compose.commands, { hasBins: !0 })];
	let inside = inner(command.inside ?? []);
	if (inside.some(({ role }) => role === "test")) return [{
		...step,
		role: "test",
		unread: !0
	}];
	let load = sqlLoad(line + command.tail);
	if (load) return [{
		...step,
		...load,
		env: {},
		edited: !0
	}];
	if (PROVIDED$1.test(line) || command.inside && inside.every(({ role }) => role === "provided")) return [{
		...step,
		role: "provided"
	}];
	if (command.inside || /^(trap|source|\.) /.test(line)) return [{
		...step,
		unread: !0
	}];
	let test = asTest(step, call);
	if (test) return [test];
	if (IDLE.test(line) && (!command.writes || command.writes.file.startsWith("/"))) return [];
	let known = asProgram(step);
	if (known) return [known];
	let opened = depth < 8 ? open(call, {
		...command,
		env,
		tail: ""
	}, repo) : void 0;
	if (!opened) return [command.background ? asServer(step) : step];
	let prefix = `${context.prefix} ${wrappersOf(call).replace(/^(npx|bunx|pnpm|yarn|npm)\b.*/s, "")}`.trim(), hasBins = context.hasBins || !!opened.hasBins, elsewhere = prefix.replace(/\b(env-cmd|dotenvx?)\b.*/s, "").trim(), found = opened.commands.flatMap((each) => inner([each], {
		hasBins,
		prefix: each.dir === step.dir ? prefix : elsewhere
	})), [named] = NAMED$1.find(([, name]) => name.test(opened.name ?? "")) ?? [];
	return wholeOrParts(step, found, opened.name, named ?? (command.background ? "serve" : void 0));
}
function stepsOf(commands, repo, hasBins = !1) {
	return commands.flatMap((command) => classify(command, {
		repo,
		prefix: "",
		hasBins,
		depth: 0
	}));
}
function stepsAs(role, source, place, repo, hasBins = !1) {
	let steps = stepsOf(parseCommands(source, place), repo, hasBins);
	if (role === "migrate" && steps.some((step) => step.role === role)) return steps.filter((step) => step.role !== "other");
	let last = steps.at(-1);
	return within(role, role === "serve" && last && !last.compose && !steps.some((step) => step.role === "serve") ? steps.with(-1, {
		...last,
		role: "other"
	}) : steps);
}
function firstOfEach(items, identity) {
	let seen = new Set();
	return items.filter((item) => !seen.has(identity(item)) && seen.add(identity(item)));
}
const commandOf = ({ dir, run }) => inDirectory(dir, run);
function stepsOfGuess(role, command, { part, from }) {
	return stepsAs(role, command, {
		dir: part.dir,
		env: {},
		from
	}, part.repo);
}
// src/entry/init/draft/jsonc.ts
var Sourced = class {
	value;
	from;
	constructor(value, from) {
		this.value = value, this.from = from;
	}
};
function sourced(value, ...sources) {
	let all = [...new Set(sources.flatMap((source) => source?.from ?? []))];
	return all.length ? new Sourced(value, all) : void 0;
}
function keysBySource(value, path = "", found = new Map()) {
	if (value instanceof Sourced) for (let from of value.from) found.set(from, [...found.get(from) ?? [], path]);
	else if (typeof value == "object" && value) for (let [key, each] of Object.entries(value)) {
		let { name, kind } = Object(Array.isArray(value) && each instanceof Sourced && each.value);
		keysBySource(each, [path, name ?? kind ?? key].filter(Boolean).join("."), found);
	}
	return found;
}
function comment(text, indent = "") {
	return (text.replace(/\s+/g, " ").match(RegExp(`\\S.{0,${110 - indent.length}}(?=\\s|$)|\\S+`, "g")) ?? []).map((line) => `${indent}// ${line}
`).join("");
}
function render(value, indent = "") {
	if (value instanceof Sourced) return render(value.value, indent);
	if (typeof value != "object" || !value) return JSON.stringify(value);
	let isList = Array.isArray(value), entries = Object.entries(value).filter(([, each]) => each !== void 0);
	if (isList && entries.every(([, each]) => typeof each == "string")) return `[${entries.map(([, each]) => JSON.stringify(each)).join(", ")}]`;
	if (!entries.length) return "{}";
	let inner = `${indent}  `, comments = entries.map(([, each]) => each instanceof Sourced ? `From ${each.from.join(", and ")}.` : ""), lines = entries.map(([key, each], index) => `${comments[index] === comments[index - 1] ? "" : comment(comments[index] ?? "", inner)}${inner}${isList ? "" : `${JSON.stringify(key)}: `}${render(each, inner)}`);
	return `${isList ? "[" : "{"}
${lines.join(",\n")}
${indent}${isList ? "]" : "}"}`;
}
// src/entry/init/draft/app.ts
const slug = (text) => text.toLowerCase().replace(/[^a-z\d]+/g, "-").replace(/^-|-$/g, "");
function withLibraries(parts, seen = new Set()) {
	return parts.flatMap((part) => seen.has(part) ? [] : (seen.add(part), [...withLibraries(part.repo.parts.filter(({ manifest }) => manifest?.name && part.depends(manifest.name)), seen), part]));
}
function listed(steps) {
	return few([...new Set(steps.map((step) => commandOf(step).replace(/\n.*/s, " …")))], 5);
}
const PREPARES = /build|compile|generat|codegen|setup|prepare|bundle|assets|i18n/, PUBLISHES = /deploy|publish|release|upload|vercel|netlify|\$\(unknown/;
function harmless(step) {
	if (/^mkdir /.test(step.run)) return {
		...step,
		run: step.run.replace(/^mkdir (-p )?/, "mkdir -p ")
	};
	if (/^cp /.test(step.run)) return {
		...step,
		run: `${step.run.replace(/^cp /, "cp -n ")} || true`
	};
	let isOwn = PREPARES.test(step.run) && !/^(curl|wget|rm|mv|sed|cat|tar|chmod) /.test(step.line);
	return /^touch /.test(step.run) || isOwn && !PUBLISHES.test(step.run) && !step.unread ? step : void 0;
}
function chooseSteps(survey, server, postgres) {
	let { repo, guesses, tests, jobs, questions } = survey, stated = [...survey.steps, ...server?.before ?? []], unknown = stated.filter((step) => step.role === "other" && !harmless(step));
	unknown.length && questions.push(`The draft leaves out these steps of your workflow: ${listed(unknown)}. If the tests need one, add it to app.build.`);
	let steps = stated.flatMap((step) => step.role === "other" ? harmless(step) ?? [] : step).filter(({ run }) => !run.includes("$(unknown")), isOfOtherEngine = ({ from, migrate }) => postgres && migrate !== void 0 && guesses("engine").some((each) => each.from === from && each.engine === "sqlite"), guess = (key, parts = repo.parts) => {
		if (steps.some(({ role }) => role === key)) return;
		let each = parts.flatMap((part) => guesses(key).find((one) => one.part === part && !isOfOtherEngine(one)) ?? []), root = each.filter(({ part }) => part.dir === "." && isWorkspace(part));
		steps.push(...(root.length ? root : each).flatMap((one) => stepsOfGuess(key, one[key], one)));
	}, isGuessed = jobs.length === 0, [root] = repo.parts, testsBuild = tests.some(({ files }) => files.some((file) => /\/(dist|build)\//.test(repo.read(file)))), built = server ? server.built : testsBuild || isWorkspace(root) || guesses("migrate").length ? [root] : [], needsBuild = / (start|preview)\b|\b(dist|build|output)\b/.test(server?.start.line ?? "");
	if ((isGuessed || needsBuild) && built.length && guess("build", withLibraries([root, ...built])), (isGuessed || postgres) && guess("migrate"), postgres && !steps.some(({ role }) => role === "migrate")) {
		let inBuild = guesses("build").flatMap((one) => stepsOfGuess("build", one.build, one));
		steps.push(...inBuild.filter(({ role }) => role === "migrate"));
	}
	return isGuessed && server && guess("seed"), firstOfEach([...guesses("generate").filter(({ generate }) => isGuessed || generate.startsWith("touch ")).flatMap((one) => stepsOfGuess("generate", one.generate, one)), ...steps], ({ dir, line, role }) => `${dir} ${role} ${line}`);
}
function draftInstall({ repo, guesses }, steps) {
	let parts = new Set([repo.parts[0], ...steps.map(({ part }) => part)]), all = ecosystems.flatMap((ecosystem) => {
		let own = steps.filter((step) => step.role === "install" && step.ecosystem === ecosystem);
		return firstOfEach([...guesses("install").filter((each) => each.ecosystem === ecosystem && parts.has(each.part)).map(({ install, from }) => ({
			...install,
			from,
			ecosystem
		})).filter(({ dir }) => !own.some((step) => step.dir === dir || dir === "." || ecosystem !== node)), ...own], commandOf);
	});
	return all.every(({ dir, run, ecosystem }) => ecosystem === node && dir === "." && !/ -(?!-(frozen-lockfile|immutable|prefer-offline|no-audit|no-fund)\b)/.test(run)) ? void 0 : sourced(chain(all.map(commandOf)).replace(/(?<=python3 -m venv \.venv && [^(]*)python3 -m venv \.venv && /g, ""), ...all);
}
function written(step, addresses, more = {}) {
	let settings = Object.entries({
		...more,
		...step.env
	}).flatMap(([name, given]) => {
		let value = mapVariable(name, given, addresses) ? void 0 : carryOver(name, given, addresses);
		return value === void 0 ? [] : `${name}=${value.includes("${") ? JSON.stringify(value) : quote(value)} `;
	});
	return inDirectory(step.dir, settings.join("") + step.run);
}
function draftApp({ guesses, tests }, parts) {
	let { steps, server, addresses, cacheable } = parts, inherited = tests.filter((test) => test.browsing?.server).map(({ call }) => call?.env), having = (...roles) => steps.filter(({ role }) => roles.includes(role)), joined = (some) => sourced(chain(some.map((step) => written(step, addresses))), ...some), builds = [...having("generate").some(({ line }) => / --sql\b/.test(line)) ? having("migrate") : [], ...having("generate", "build", "other")], part = server?.start.part, isPlain = builds.length === 1 && builds[0]?.dir === part?.dir && /^(next|vite) build/.test(builds[0]?.line ?? "") && !/generate/.test(`${part?.manifest?.scripts.build} ${part?.manifest?.scripts.prebuild}`), output = cacheable && isPlain ? guesses("output").find((each) => each.part === part) : void 0, processes = firstOfEach(server?.processes ?? [], ({ name }) => slug(name)).map((step) => {
		let health = guesses("health").find((each) => each.part === step.part)?.health, readiness = step.name === "api" && (health ? { health } : { ready: "port" });
		return [slug(step.name), sourced({
			start: written(step, addresses),
			...readiness
		}, step)];
	});
	return {
		build: joined(builds),
		output: output && sourced([posix.join(output.part.dir, output.output)], output),
		migrate: joined(having("migrate")),
		seed: joined(having("seed")),
		processes: processes.length ? Object.fromEntries(processes) : void 0,
		start: server && sourced(written(server.start, addresses, Object.assign({}, ...inherited)), server.start),
		health: server?.health,
		timeout: /^(go|cargo|dotnet) run\b/.test(server?.start.line ?? "") ? "10m" : void 0,
		url: sourced(server?.pinned?.url, server?.pinned) ?? (server?.isGuessed && guesses("https").length ? void 0 : server?.host),
		https: server?.isGuessed ? sourced(!0, guesses("https")[0]) : void 0
	};
}
// src/entry/init/draft/services.ts
var import_dist = require_dist();
const COMPOSE = "e2e.compose.yaml", MAIL_PORTS = {
	maildev: [1025, 1080],
	mailcatcher: [1025, 1080],
	mailpit: [1025, 8025],
	mailhog: [1025, 8025]
}, programOf = ({ image }) => image.replace(/[:@].*/, "").replace(/.*\//, "").toLowerCase(), mailPortsOf = (container) => Object.entries(MAIL_PORTS).find(([name]) => container.image.toLowerCase().includes(name))?.[1], isMailCatcher = (container) => mailPortsOf(container) !== void 0, isRedis = (container) => /^(redis|valkey)(-stack.*)?$/.test(programOf(container)), isViewer = (container) => /express|admin|exporter|backup|commander|insight|traefik/.test(programOf(container)), engineOfContainer = (container) => container.built || isViewer(container) || /postgrest|pgbouncer/.test(container.image) ? void 0 : engineOf(programOf(container));
function reach(container, targets, variableOf) {
	let published = container.ports.flatMap(({ target, published }) => published ? [[published, variableOf(target)]] : []), [smtp] = mailPortsOf(container) ?? [], ports = new Map([...targets.map((target) => [target, variableOf(target)]), ...published]);
	return {
		host: container.name,
		ports,
		smtp: smtp ? variableOf(smtp) : void 0
	};
}
function targetsOf(container, variables) {
	let named = variables.flatMap(({ name, value }) => {
		let url = attempt(() => new URL(value)), port = value === container.name ? variables.find((each) => each.name === name.replace(/HOST$/, "PORT"))?.value : url?.hostname === container.name && url.port;
		return Number(port) || [];
	});
	return [...new Set([
		...container.ports.map(({ target }) => target),
		...mailPortsOf(container) ?? [],
		...named
	])];
}
function draftContainers(containers, app, variables, repo) {
	let maildev = app ? void 0 : containers.find(({ image }) => image.includes("maildev")), mail = {
		start: `npx --yes maildev@${(maildev && /maildev[@:]v?(\d[\d.]*)/.exec(maildev.built ? repo.read(maildev.image) : maildev.image)?.[1]) ?? "2"} --ip 127.0.0.1 --smtp $PORT_SMTP --web $PORT_HTTP`,
		ports: ["smtp", "http"],
		ready: "port",
		usedByBuild: !1
	}, rest = containers.filter((each) => each !== maildev), unfiled = rest.filter(({ files, ports, built }) => !files || !ports.length && !built && !app), described = unfiled.map((each) => [each.name, {
		image: each.image,
		command: each.files ? void 0 : each.command,
		environment: each.files || !Object.keys(each.env).length ? void 0 : each.env,
		ports: targetsOf(each, variables).map(String)
	}]), file = [...rest.find(({ files }) => files)?.files ?? [], ...unfiled.length ? [COMPOSE] : []], compose = {
		file: file.length > 1 ? file : file[0],
		services: rest.map(({ name }) => name),
		app: app?.name
	}, source = `# Drafted by worldgate init from ${unfiled[0]?.from.replace(/\s/g, " ")}.`;
	unfiled.length && (repo.drafted[COMPOSE] = `${source}
${(0, import_dist.stringify)({ services: Object.fromEntries(described) })}`);
	let reachable = containers.flatMap((each) => {
		let prefix = `WORLDGATE_PORT_${variableSuffix(each.name).replace(/\W/g, "_")}`;
		return each === maildev ? reach(each, [1025, 1080], (port) => `WORLDGATE_PORT_MAIL_${port === 1025 ? "SMTP" : "HTTP"}`) : each === app ? [] : reach(each, targetsOf(each, variables), (port) => `${prefix}_${port}`);
	});
	return {
		compose: sourced(compose, ...rest),
		mail: sourced(mail, maildev),
		reachable
	};
}
function postgresKeys(container, extensions) {
	let { image = "", command = "" } = container ?? {}, settings = [...command.matchAll(/-c\s["']?([\w.]+)=([^\s"']+)/g)].map(([, name = "", value = ""]) => [name, value]).filter(([name]) => !/^(port|listen_addresses|ssl.*|.*_(file|director(y|ies)))$/.test(name)), all = new Set([...image.match(/(?<=pg)vector|postgis/) ?? [], ...extensions]);
	return all.delete("plpgsql"), {
		version: versionOf(image),
		settings: settings.length ? Object.fromEntries(settings) : void 0,
		extensions: all.size ? [...all] : void 0
	};
}
// src/entry/init/draft/jobs.ts
const STARTED = /\b(?:systemctl start|service|pg_ctlcluster|docker run)\b/, IMAGE = /(?<= )(?:[\w.-]+\/)*(?:postg|pgvector|mysql|mariadb|mongo|redis|valkey)[\w-]*(?::[\w.-]+)?(?=\.service|\s|$)/g, COPIED = /\b(?:cp|mv|ln|cat|copy)\W+(?:-\w+ )?([\w./-]*env[\w.-]*)\W.*\.env\b/;
function engineIn(variables) {
	let chosen = variables.filter(({ name }) => /^(DB|DATABASE|TYPEORM)(_(TYPE|CONNECTION|DIALECT|CLIENT|ENGINE|DRIVER))?$/.test(name)), addresses = variables.map((each) => ({
		...each,
		value: /^file:.*\.(db|sqlite)/.test(each.value) ? "sqlite" : GO_DSN.test(each.value) ? "mysql" : /^([\w+]+):[/:]/.exec(each.value)?.[1] ?? ""
	}));
	return [...chosen, ...addresses].flatMap((each) => {
		let engine = engineOf(each.value);
		return engine ? {
			...each,
			engine
		} : [];
	})[0];
}
function jobOf({ from, env, containers: services, team }, steps, repo) {
	let provided = steps.filter(({ role }) => role === "provided"), started = provided.flatMap(({ run, env: own }) => {
		let filled = run.replace(/["']|\$\{?(\w+)(?::-([^}]*))?\}?/g, (_, name, usual) => own[name] ?? env[name] ?? usual ?? ""), image = STARTED.test(run) && !/\bstop\b/.test(run) ? filled.match(IMAGE)?.at(-1) : void 0;
		return image ? {
			name: image.replace(/\W.*/, ""),
			image,
			ports: [],
			env: {},
			from
		} : [];
	}), containers = [
		...services,
		...started,
		...provided.flatMap(({ compose }) => compose?.containers ?? [])
	], envFiles = provided.flatMap(({ compose, run, dir }) => compose?.envFiles ?? posix.join(dir, COPIED.exec(run.replace(/ \.(?=\w)/g, " ./."))?.[1] ?? "")).flatMap((path) => repo.has(path) ? path : [path.replace(/(?<=^|\/)(?=[^/]*$)/, ".")].filter(repo.has)), written = provided.flatMap(({ writes }) => parseEnvFile(writes?.text ?? "", "").entries), ofSteps = steps.flatMap((step) => variablesOf(step.env, from)), setting = ofSteps.filter((each) => !each.value.includes(":") && engineIn([each])), ofContainers = provided.map(({ compose }) => compose?.env), variables = variablesOf(Object.assign(envOf([...written.map((each) => ({
		...each,
		from
	})), ...setting]), ...ofContainers, env), from), stated = [
		...ofSteps,
		...variables,
		...envFiles.flatMap((file) => readVariables(repo, file))
	], running = containers.flatMap((each) => engineOfContainer(each) ?? []), chosen = engineIn([...[...ofSteps, ...variables].filter(({ value }) => running.includes("postgres") && /^postgres\S*:/.test(value)), ...stated])?.engine, isUsed = chosen === "sqlite" || steps.some(({ role }) => role === "migrate" || role === "serve"), packages = provided.flatMap(({ run }) => /\bapt(?:-get)? (?:-\S+ )*install (.*)/.exec(run)?.[1]?.match(/(?<!\S)[a-z\d][\w.+-]*(?!\S)/g) ?? []);
	return {
		from,
		variables,
		envFiles: [...new Set(envFiles)],
		containers,
		steps: steps.slice(0, steps.findLastIndex(({ role }) => role === "test") + 1),
		engine: (chosen && (running.includes(chosen) || !running.length && isUsed) ? chosen : void 0) ?? running[0],
		team: {
			...team,
			packages
		}
	};
}
function setUps(steps) {
	let all = [[]], filesOf = ({ compose }) => compose?.containers[0]?.files?.join();
	for (let step of steps) {
		let current = all.at(-1) ?? [];
		filesOf(step) && current.some(({ role }) => role === "test") && current.some((each) => filesOf(each) && filesOf(each) !== filesOf(step)) ? all.push([step]) : current.push(step);
	}
	return all;
}
const appContainer = ({ containers, steps }) => steps.some((step) => step.role === "serve" || step.compose?.commands.length || step.browsing?.server) ? void 0 : containers.find((each) => each.built && each.ports.length && !isMailCatcher(each));
function serverOf(job) {
	return job.steps.filter(({ role }) => role === "serve").map(commandOf).join() || (appContainer(job)?.image ?? job.steps.map((step) => step.browsing?.server?.command).find(Boolean) ?? "");
}
function jobsWithTests(workflows, repo) {
	let weight = (job) => (job.engine === "postgres" ? 8 : job.engine && job.engine !== "sqlite" ? 4 : 0) + (serverOf(job) ? appContainer(job) ? 1 : 2 : 0);
	for (let all of workflows) {
		let jobs = all.flatMap((job) => setUps(stepsOf(job.commands, repo)).map((steps) => jobOf(job, steps, repo))).filter(({ steps }) => steps.length);
		if (jobs.length) return jobs.sort((a, b) => weight(b) - weight(a));
	}
	return [];
}
// src/entry/init/draft/data.ts
const MANIFEST = /package\.json|\.(toml|txt|mod)$|Gemfile|Pipfile/;
function chooseData(survey, server, workflows, variables) {
	let { repo, guesses, jobs, steps } = survey, { stated, set, loaded, read } = variables, started = [...jobs.flatMap((job) => job.containers), ...steps.flatMap(({ compose }) => compose?.containers ?? [])], known = [
		...started,
		...usualContainers(repo),
		...workflows.flatMap((job) => job.containers)
	], isSecret = (name) => set.find((each) => name.test(each.name) && each.value.startsWith("${")), running = known.flatMap((each) => [engineOfContainer(each) ?? []].flat().map((engine) => ({
		...each,
		engine
	}))), configured = guesses("engine").find(({ from }) => !MANIFEST.test(from)), guess = engineIn(stated) ?? configured ?? running[0] ?? guesses("engine")[0], job = jobs.find(({ engine }) => engine), migrates = [...steps, ...server?.before ?? []].some(({ role }) => role === "migrate"), isGuessed = !jobs.length || migrates || guess?.engine === "sqlite" || isSecret(/(DB|DATABASE|POSTGRES)_UR[LI]/), database = job?.engine ? {
		engine: job.engine,
		from: job.from
	} : isGuessed ? guess : void 0, inJobs = [
		...set,
		...loaded,
		...steps.flatMap(({ env, from }) => variablesOf(env, from))
	], wanted = firstOfEach(jobs.length ? started : known, ({ name }) => name);
	return {
		database,
		image: running.find(({ engine }) => engine === database?.engine),
		beside: firstOfEach(running.filter(({ engine, name }) => engine !== "postgres" && engine !== database?.engine && started.some((each) => each.name === name) && inJobs.some((each) => each.value.includes(":") && engineIn([each])?.engine === engine)), ({ engine }) => engine),
		redis: wanted.find(isRedis) ?? (jobs.length ? isSecret(/^REDIS_URL$/) : guesses("redis")[0]),
		others: wanted.filter((each) => !engineOfContainer(each) && !isRedis(each) && !isViewer(each)).filter((each) => isMailCatcher(each) || !each.built && (started.includes(each) || function(container, variables) {
			let ports = container.ports.flatMap(({ published }) => published ?? []).join("|"), leads = RegExp(`^(\\w+://(.*@)?)?(${container.name.replace(/\W/g, ".")}(:|/|$)|(localhost|127\\.0\\.0\\.1):(${ports || "none"})\\b)`);
			return variables.some(({ name, value }) => /HOST|UR[LI]|ENDPOINT|ADDR|DSN/.test(name) && leads.test(value));
		}(each, read)))
	};
}
// src/entry/init/draft/environment.ts
function gatherVariables(survey, steps, parts) {
	let { repo, guesses, jobs, tests } = survey, named = [...jobs.flatMap((job) => job.envFiles), ...tests.flatMap((test) => test.browsing?.envFiles ?? [])], files = [...new Set([...jobs.length ? [] : parts.flatMap(exampleFiles), ...named])], loaded = files.flatMap((file) => readVariables(repo, file)), needed = guesses("env").flatMap(({ env, part, from }) => parts.includes(part) ? variablesOf(env, from) : []), stated = [
		...steps.flatMap(({ env, from, role }) => role === "test" || role === "provided" ? [] : variablesOf(env, from)),
		...jobs.flatMap((job) => job.variables),
		...needed,
		...files.toReversed().flatMap((file) => readVariables(repo, file)),
		...repo.parts.flatMap((part) => ["{.env,app.env,.env.{test,testing,development}}", EXAMPLES].flatMap(part.files)).flatMap((file) => readVariables(repo, file))
	], all = [
		...stated,
		...repo.parts.flatMap(variablesInSource),
		...guesses("reads").flatMap(({ reads, from }) => variablesOf(reads, from))
	];
	return {
		files: files.filter((file) => ![...repo.faults].some((fault) => fault.startsWith(`${file}:`))),
		loaded,
		set: [...jobs[0]?.variables ?? [], ...needed],
		stated,
		read: firstOfEach([...all.filter(({ value }) => value), ...all], ({ name }) => name)
	};
}
function draftEnv({ set, read }, addresses) {
	let changed = (all, change) => all.flatMap((each) => {
		let value = change(each.name, each.value, addresses);
		return value === void 0 ? [] : {
			...each,
			value
		};
	}), mapped = changed(read, mapVariable), env = [...changed(set, carryOver), ...mapped.filter(({ name, value }) => value !== `\${${name}}`)], reads = (variable) => mapped.some(({ value }) => variable.test(value));
	return {
		env: firstOfEach(env, ({ name }) => name),
		reachesDatabase: reads(/\$\{((DATABASE|MYSQL|MONGODB)_URL|WORLDGATE_DATA)\}/) || reads(/\$\{(PG|MYSQL_)HOST\}/) && reads(/\$\{(PG|MYSQL_)PORT\}/)
	};
}
// src/entry/init/draft/server.ts
const READS_ADDRESS = /WORLDGATE_URL|(env\.|environ\W+(get\W+)?|[gG]etenv\W+|ENV\W+)((\w+_)?(BASE|APP|API|SERVER)_URL|((APP|SERVER|HTTP)_)?PORT)\b(?!["'\]]*\s*=[^=])/, FIXED_ADDRESS = /(?:(?:fetch|request|get|post|goto|visit)\(|\b(?:base|api|app|server)_?(?:url)? *[=:])\s*f?["'`](https?:\/\/(?:localhost|127\.0\.0\.1):\d{4,5})/i, ANY_ADDRESS = /["'`](https?:\/\/(?:localhost|127\.0\.0\.1):\d{4,5})/, SENDS_REQUEST = /\b(fetch|got|ky|axios|urlopen)\(|\b(axios|requests|httpx|https?)\.(get|post|request|create)\(/i, HAS_OWN_APP = /\.listen\(|\b(spawn|fork)\(.*\b(server|index|app|start)\b|\.inject\(|^(?![\s\S]*\b(app|server) = \S*(URL|Url|http:))[\s\S]*request\((app|server)|TestClient|ASGITransport|test_client\(|httptest\.|django\.test/;
function serverUsedBy(test) {
	let { part } = test, { repo } = part, isHelper = (file) => isOfTests(file) && posix.extname(file) === posix.extname(test.files[0] ?? "") && !/[._-](test|spec|cy)\./.test(file) && repo.partOf(file) === part, texts = [...test.files, ...repo.files.filter(isHelper)].map((file) => withoutComments(repo.read(file))), address = texts.map((text) => FIXED_ADDRESS.exec(text)?.[1]).find(Boolean);
	if (test.browsing) return {
		part,
		address
	};
	if (test.call?.runner.name === "japa" || texts.some((text) => HAS_OWN_APP.test(text))) return;
	if (address || texts.some((text) => READS_ADDRESS.test(text))) return {
		part,
		address
	};
	let only = texts.some((text) => SENDS_REQUEST.test(text)) && ANY_ADDRESS.exec(texts.join("\n"))?.[1];
	return only ? {
		part,
		address: only
	} : void 0;
}
function usualServers(guesses, users) {
	let tested = users.map(({ part }) => part), all = firstOfEach(guesses("start"), ({ part }) => part), rank = ({ part, pages, from }) => from.endsWith("Procfile") ? 0 : isWorkspace(part) ? 4 : 3 - Number(pages ?? !1) - Number(tested.includes(part));
	return all.sort((a, b) => rank(a) - rank(b));
}
function fixedPort({ run, part }) {
	let source = "**/*.{js,mjs,cjs,ts,mts,go}";
	if (!(/\$\{?PORT/.test(run) || search(part, source, /\b(?<![a-z])(APP_|SERVER_|HTTP_)?PORT\b(?! = \d)/))) return search(part, source, /(?:\.listen\(\s*|\bport = |ListenAndServe\("[\w.]*:)(\d{4,5})\b/i);
}
function chooseServer({ repo, guesses, tests, steps: stated, questions }) {
	let own = firstOfEach(stated.filter(({ role }) => role === "serve"), ({ dir, run }) => `${dir} ${run}`), browsing = tests.flatMap((test) => test.browsing ?? []), web = browsing.find(({ server }) => server), users = tests.filter((test) => !test.job || own.length || test.browsing).flatMap((test) => serverUsedBy(test) ?? []), [usual, ...others] = usualServers(guesses, users), steps = own;
	if (!own.length && web?.server) {
		let place = {
			dir: web.server.dir,
			env: web.server.env,
			from: `webServer in ${web.from}`
		};
		steps = stepsAs("serve", web.server.command, place, repo, !0);
	} else !own.length && usual && (users.length || !tests.length) && (steps = stepsOfGuess("serve", usual.start, usual));
	let servers = steps.filter(({ role }) => role === "serve"), awaited = stated.slice(stated.findLastIndex(({ role }) => role === "serve") + 1).flatMap(({ run }) => /\b(?:wait|while|until|curl)\b.*(?:localhost|127\.0\.0\.1)[: ](\d+)/s.exec(run)?.[1] ?? []).slice(-1), urls = [web?.server?.url, ...browsing.map(({ baseUrl }) => baseUrl)].flatMap((each) => portOf(each) ?? []), start = servers.find(({ port = "" }) => [...urls, ...awaited].includes(port)) ?? servers.find(({ edited }) => edited) ?? servers.at(-1);
	if (!start) {
		browsing.some(({ baseUrl, server }) => baseUrl && !server) && questions.push("No command that starts the server was found. Set app.start to one that listens on $PORT.");
		return;
	}
	let { part } = start, isPages = guesses("pages").some((each) => each.part === part), api = isPages && !own.length ? [usual, ...others].find((each) => each && each.part !== part && !each.pages && !isWorkspace(each.part)) : void 0, apiSteps = api ? stepsOfGuess("serve", api.start, api) : [], lastAs = (name, all) => all.slice(-1).map((step) => ({
		...step,
		name
	})), workers = own.length ? [] : guesses("worker").flatMap((each) => lastAs(each.worker.name, stepsOfGuess("serve", each.worker.start, each))), fixed = isPages ? void 0 : fixedPort(start), url = users.find(({ address }) => address && (!urls.length || urls.includes(portOf(address) ?? "")))?.address ?? (fixed && `http://localhost:${fixed.text}`), from = fixed?.file ?? "the tests";
	url && questions.push(`The address ${url} is fixed in ${from}, so only one run can use it at a time. Have the server read PORT and the tests WORLDGATE_URL, and remove app.url.`);
	let isDev = /\bdev\b|nodemon|runserver/.test(`${start.script} ${start.line}`) || /^vite( -|$)/.test(start.line);
	return {
		start,
		isGuessed: !own.length && !web,
		processes: [
			...servers.filter((each) => each !== start).map((each, index) => ({
				...each,
				name: each.script ?? `process-${index + 1}`
			})),
			...lastAs("api", apiSteps),
			...workers
		],
		before: [...steps, ...apiSteps].filter(({ role }) => role !== "serve"),
		health: attempt(() => new URL(web?.server?.url ?? "").pathname.replace(/^\/$/, "")) || guesses("health").find((each) => each.part === part)?.health,
		ports: [
			start.port,
			...urls,
			...awaited,
			portOf(url)
		].flatMap((port) => port || []),
		pinned: url ? {
			url,
			from,
			ignoresPort: fixed !== void 0
		} : void 0,
		host: browsing.some(({ baseUrl = web?.server?.url }) => baseUrl?.startsWith("http://localhost")) ? "http://localhost" : void 0,
		built: [...isDev ? [] : [part], ...api ? [api.part] : []]
	};
}
const UNSPLIT = /--cov|pytest.* -n |\b(c8|nyc|coverage run)\b/, noReport = (run) => `worldgate gets no report from "${run}". If it runs tests, have it write JUnit to $WORLDGATE_REPORT, or name its file in "report". Until then "report": "none" counts only its exit code.`;
function apart(test) {
	let evals = test.files.filter((file) => EVAL.test(file));
	if (!test.call || !evals.length) return [test];
	let { run, dir } = test.call;
	return evals.length === test.files.length ? [test.call.runner.name === "promptfoo" ? {
		...test,
		run,
		dir,
		env: test.call.env
	} : test] : [{
		...test,
		dir,
		run: `${run} --exclude '**/*.eval.*'`,
		files: test.files.filter((file) => !evals.includes(file))
	}, {
		...test,
		dir,
		run: `${run} .eval.`,
		files: evals
	}];
}
const isEvals = ({ files }) => files.some((file) => EVAL.test(file)), modelKeys = (test) => isEvals(test) ? function(part) {
	let calls = (name, ...packages) => part.depends(`@ai-sdk/${name}`, `@langchain/${name}`, ...packages) ?? search(part, `**/${PROMPTFOO}`, RegExp(`\\b${name}:\\w`));
	return [...calls("openai", "openai", "@openai/agents") ? ["OPENAI_API_KEY"] : [], ...calls("anthropic", "@anthropic-ai/sdk") ? ["ANTHROPIC_API_KEY"] : []];
}((test.call ?? test).part) : [];
function namesOf(tests) {
	let plain = (test) => isEvals(test) ? "evals" : test.call?.runner.name ?? slug(test.line.replace(/^(node|tsx) |\.\w+$/g, "").split(" ")[0] ?? ""), choices = [
		plain,
		(test) => `${test.script ?? plain(test)}`,
		(test) => `${test.dir} ${plain(test)}`,
		(test) => `${test.job?.from.split(" ")[2] ?? plain(test)}`,
		(test) => `${plain(test)} ${/\btest:(\w+)/.exec(test.run)?.[1] ?? ""}`
	];
	return tests.map((test) => {
		let alike = tests.filter((each) => plain(each) === plain(test)), counts = choices.map((name) => new Set(alike.map(name)).size);
		return slug(choices[counts.indexOf(Math.max(...counts))]?.(test) ?? "") || "test";
	}).map((name, index, all) => all.indexOf(name) === index ? name : `${name}-${index + 1}`);
}
function smokeSuite({ questions }, { health = "/" }) {
	return questions.push("No test command was found, so the check is red. Add a suite. To let one request for a page count as proof, remove \"policy\" from the suite \"smoke\"."), {
		name: "smoke",
		run: `curl --fail --silent --show-error --location --output /dev/null "$WORLDGATE_URL${health}"`,
		report: "none",
		policy: "advisory"
	};
}
function draftSuites(survey, server, addresses, shared) {
	let { repo, tests: found, questions } = survey;
	if (server && !found.length) return [smokeSuite(survey, server)];
	let isFirst = (test) => Number(!found[0]?.job && test.browsing !== void 0), tests = found.flatMap(apart).sort((a, b) => isFirst(b) - isFirst(a)), names = namesOf(tests);
	return tests.map((test, index) => {
		let keys = test.call?.runner.keys?.({
			...test.call,
			run: test.run
		}) ?? {}, { run = test.run, defaults = {}, env: fixed = {}, ...rest } = keys, seen = findCall(commandOf({
			...test,
			run
		}), (dir) => repo.partOf(dir).manifest?.scripts ?? {}), hasReport = keys.run !== void 0 || test.call && seen;
		!hasReport && !test.isCheck && questions.push(noReport(run));
		let isBrowser = server !== void 0 && test.browsing !== void 0, startsContainers = /\bdocker[ -]compose\b/.test(test.browsing?.server?.command ?? "");
		startsContainers && questions.push("Playwright starts containers itself, so nothing shows that the tests reach them. COMPOSE_PROJECT_NAME keeps them apart from yours. To have worldgate start them, name the file and the app in \"compose\".");
		let stated = envOf(test.job?.variables ?? []), given = {
			...Object.fromEntries(Object.entries(defaults).filter(([name]) => name in shared && !(name in stated))),
			...stated,
			...test.env,
			...startsContainers && { COMPOSE_PROJECT_NAME: "worldgate-tests" },
			...isBrowser && test.call?.runner.name === "cypress" && { CYPRESS_BASE_URL: "" }
		}, env = Object.entries(given).flatMap(([name, each]) => {
			let value = carryOver(name, each, addresses);
			return value === void 0 || value === shared[name] ? [] : [[name, value]];
		}), hasOnePort = server ? server.pinned : test.browsing?.server, splits = seen?.runner.list && !seen.earlier && !isEvals(test) && !hasOnePort && !UNSPLIT.test(seen.text), previous = tests[index - 1], isFresh = previous && (test.job ? test.job.engine && test.job !== previous.job : addresses.engine && isFirst(previous)), requires = modelKeys(test), minutes = test.job?.team?.timeoutMinutes ?? 0;
		return sourced({
			name: names[index],
			run: commandOf({
				...test,
				run
			}),
			...rest,
			report: hasReport ? void 0 : "none",
			env: env.length || Object.keys(fixed).length ? {
				...Object.fromEntries(env),
				...fixed
			} : void 0,
			...isEvals(test) && {
				compare: !0,
				budget: { rise: .5 }
			},
			requires: requires.length ? requires : void 0,
			copies: splits ? "auto" : void 0,
			traffic: server?.pinned?.ignoresPort ? !1 : isBrowser || void 0,
			fresh: isFresh ? !0 : void 0,
			timeout: minutes > 20 ? `${minutes}m` : void 0
		}, test);
	});
}
// src/entry/init/draft/test-files.ts
const TESTS = [
	[/[._-](test|spec|cy)\.[cm]?[jt]sx?$|_(spec|test)\.(rb|go|exs|dart)$|Tests?\.(php|java|kt|scala|cs|swift)$|\.(bats|feature|hurl)$/],
	[EVAL],
	[/(^|[/._-])(tests?|e2e|specs?)[/._-].*[jt]sx?$/, /^\s*(test|it|describe|suite)(\.\w+)?\(\s*["'`]|\b(test|it|describe)\b.*["']node:test["']/m],
	[/(^|\/)test_[^/]*\.py$|_test\.py$|(^|\/)tests\.py$/, /^(?!$)(?![\s\S]*^\s*(def|class) )|\bdef test/m],
	[/test[^/]*\.py$/, /^\s*(async )?def test_/m],
	[/\.rs$/, /#\[(\w+::)?test\]/]
], BROWSES = /["']@?playwright\/test["']|\bcy\.\w+\(/, LEAVES_OUT = /^--(ignore(-glob)?|exclude(-pattern)?|testPathIgnorePatterns|deselect)$/, NAMES_NO_TEST = /^(-[crkmto]|--(config\S*|require|import|project|cov\S*|grep|dir|root\w*))$/;
function filesOf(step, all) {
	let { repo } = step.part, dir = step.call?.dir ?? step.dir, canRun = (file) => !JS.test(file) || step.browsing || !BROWSES.test(repo.read(file)), files = all.filter((file) => (step.call?.runner.files ?? JS).test(file) && holds(dir, file) && canRun(file)), words = step.call?.words ?? parseCommands(step.line, step)[0]?.words.slice(1) ?? [], named = (text, value) => {
		let path = posix.join(dir, value.replace(/::.*/, "")).replace(/\/$/, ""), shallow = text === value ? files.filter((file) => import_picomatch.default.isMatch(file, path.replaceAll("**", "*") || ".")) : [], matching = shallow.length ? shallow : files.filter((file) => holds(path, file) || import_picomatch.default.isMatch(file, path || "."));
		return matching.length || !/jest|vitest|playwright/.test(step.call?.runner.name ?? "") || value.length < 3 ? matching : files.filter((file) => file.includes(value));
	}, [wanted, unwanted] = [new Set(), new Set()];
	for (let [index, { text, value }] of words.entries()) {
		let [flag = "", given = value] = /^-.*=/.test(value) ? value.split(/=(.*)/) : [words[index - 1]?.value];
		if (!(!given || given.startsWith("-") || NAMES_NO_TEST.test(flag))) for (let file of given.split(/,(?![^{]*\})/).flatMap((each) => named(given === value ? text : "", each))) (LEAVES_OUT.test(flag) ? unwanted : wanted).add(file);
	}
	if (!step.call && !wanted.size) return step.script === "test" && !step.edited ? files.filter((file) => repo.partOf(file).dir === dir) : [];
	let picks = step.call?.runner.picks?.(step.call, wanted.size > 0) ?? (() => !0), narrows = wanted.size > 0 && step.call?.runner.name !== "go";
	return files.filter((file) => (!narrows || wanted.has(file)) && !unwanted.has(file) && picks(file));
}
function asGlobs(files, run) {
	let groups = new Map();
	for (let file of files.filter((each) => !run.has(each))) {
		let extension = posix.extname(file), dir = file.split("/").slice(0, -1).map((_, index, all) => all.slice(0, index + 1).join("/")).find((each) => ![...run].some((other) => other.endsWith(extension) && holds(each, other))), glob = dir ? `${dir}/**/*${extension}` : file;
		groups.set(glob, [...groups.get(glob) ?? [], file]);
	}
	return [...groups].map(([glob, [first = "", second]]) => second ? glob : first);
}
// src/entry/init/draft/tests.ts
const testsOf = (steps) => steps.filter(({ role }) => role === "test"), identity = (step) => commandOf(step.call ?? step);
function fittingJobs(all) {
	let readable = all.filter(({ steps }) => testsOf(steps).some(({ unread }) => !unread)), [engine, server] = [readable.find((job) => job.engine)?.engine, readable.map(serverOf).find(Boolean)], fitting = readable.filter((job) => (job.engine ?? engine) === engine && (serverOf(job) || server) === server), onEngine = new Set(fitting.flatMap((job) => job.engine ? testsOf(job.steps).map(identity) : []));
	return fitting.filter((job) => job.engine || !testsOf(job.steps).every((step) => onEngine.has(identity(step))));
}
function withoutRepeats(tests) {
	let settingsOf = ({ env, job }) => JSON.stringify(Object.entries({
		...envOf(job?.variables ?? []),
		...env
	}).filter(([name]) => !/VERSION|^CI$/.test(name))), isRepeat = (test) => /cov/i.test(test.from) && tests.some((each) => !/cov/i.test(each.from) && each.files.join() === test.files.join());
	return firstOfEach(tests.filter((test) => !isRepeat(test)), (test) => identity(test) + settingsOf(test));
}
function isDue(test, guess, drafted, hasWorkflow) {
	if (drafted.some((each) => identity(each) === identity(test))) return !1;
	let isScript = guess.from.startsWith("the script \"test\" ") && (guess.part.dir === "." || !hasWorkflow);
	if (isScript && !(test.call && (hasWorkflow || test.edited && !test.files.length))) return !0;
	let run = new Set(drafted.flatMap(({ files }) => files));
	return !test.unread && test.files.some((file) => !run.has(file) && (isScript || !hasWorkflow || EVAL.test(file)));
}
function chooseTests(repo, all, guesses, files) {
	let withFiles = (step) => ({
		...step,
		files: filesOf(step, files)
	}), paths = [...files, ...repo.files.filter(isOfTests)], hasTests = ({ call }) => !call || call.dir === "." || paths.some((path) => holds(call.dir, path)), jobs = fittingJobs(all), stated = jobs.flatMap((job) => testsOf(job.steps).flatMap((step) => step.unread || !hasTests(step) ? [] : {
		...withFiles(step),
		job
	})), tests = withoutRepeats(stated), steps = jobs.flatMap((job) => job.steps);
	for (let guess of guesses("test")) {
		Object.assign(repo.drafted, guess.files);
		let found = stepsOfGuess("test", guess.test, guess);
		if (/^cypress open/.test(found.at(-1)?.line ?? "")) continue;
		let added = testsOf(found).map(withFiles).filter((test) => hasTests(test) && isDue(test, guess, tests, jobs.length > 0));
		tests.push(...added), added.length && steps.push(...found.filter(({ role }) => role !== "test"));
	}
	let run = new Set(tests.flatMap((test) => test.files)), drafted = new Set([...stated, ...tests].map(identity)), isDrafted = (step) => drafted.has(identity(step)), undrafted = all.flatMap((job) => testsOf(job.steps)).filter((step) => hasTests(step) && !isDrafted(step)), leftOut = [...asGlobs(files, run), ...new Set(undrafted.map((step) => commandOf(step).replace(/\s+/g, " ")))], engine = jobs.find((job) => job.engine)?.engine;
	return {
		repo,
		guesses,
		tests,
		jobs,
		steps,
		leftOut,
		questions: firstOfEach(all.filter((job) => !jobs.includes(job) && job.engine !== engine && testsOf(job.steps).some(isDrafted)), (job) => job.engine).map((job) => `Keep ${job.from}: it also runs these tests on ${job.engine ?? "no database server"}, and the draft only on ${engine}.`)
	};
}
// src/entry/init/draft/fixture.ts
const RESETS = /^psql |schema:load|db:(setup|reset|test:prepare)|:(fresh|refresh)\b|--force-reset/, NO_DATA = {
	database: void 0,
	image: void 0,
	beside: [],
	redis: void 0,
	others: []
}, unlessEmpty = (value) => Object.values(value).some(Boolean) ? value : void 0;
function draftFixture(repo, workflows, worlds) {
	let [root] = repo.parts, guesses = function(repo) {
		let all = ecosystems.flatMap((ecosystem) => repo.parts.flatMap((part) => ecosystem.guess?.(part).flatMap((each) => each ? {
			...each,
			part,
			ecosystem
		} : []) ?? []));
		return (key) => all.filter((each) => each[key] !== void 0);
	}(repo), eve = root.depends("eve") !== void 0 && root.files("agent/**").length > 0, ownTests = function(repo) {
		let isTest = (file) => TESTS.some(([name, declares]) => name.test(file) && (!declares || declares.test(repo.read(file))));
		return repo.files.filter((file) => !ASIDE.test(file) && !/(^|\/)(Abstract|Base)\w*\.\w+$/.test(file) && isTest(file));
	}(repo).filter((file) => !(eve && file.startsWith("evals/"))), survey = chooseTests(repo, jobsWithTests(workflows, repo), guesses, ownTests), { tests, jobs, leftOut } = survey, inImage = jobs.map(appContainer).find(Boolean), server = eve || inImage ? void 0 : chooseServer(survey), running = [...server ? [server.start, ...server.processes] : [], ...tests], parts = [...new Set([root, ...running.map(({ part }) => part)])], stated = [...survey.steps, ...running], variables = gatherVariables(survey, stated, parts), store = root.depends("@workflow/world-postgres"), { database, image, beside, redis, others } = inImage ? {
		...NO_DATA,
		others: jobs.find(appContainer)?.containers ?? []
	} : {
		...chooseData(survey, server, workflows.flat(), variables),
		...eve && { database: store ? {
			engine: "postgres",
			from: store
		} : void 0 }
	}, postgres = database?.engine === "postgres" ? database : void 0, hasServerEngine = database !== void 0 && database.engine !== "sqlite", { compose, mail, reachable } = draftContainers(others, inImage, variables.read, repo), hasApi = server?.processes.some(({ name }) => name === "api") ?? !1, ports = variables.read.flatMap(({ name, value }) => APP_PORT.test(name) && /^\d+$/.test(value) ? value : []), addresses = {
		engine: database?.engine,
		beside: beside.map(({ engine }) => engine),
		redis: redis !== void 0,
		reachable,
		app: inImage?.ports.map(({ published }) => `${published}`) ?? (server && [...server.ports, ...hasApi ? [] : ports]),
		hosts: stated.flatMap((step) => step.compose?.host ?? []),
		hasApi
	}, { env, reachesDatabase } = draftEnv(variables, addresses), prepared = eve ? [] : chooseSteps(survey, server, postgres !== void 0), isUnsafe = ({ role, line }) => !reachesDatabase && (role === "seed" || role === "migrate" && (hasServerEngine || inImage !== void 0 || RESETS.test(line))), unsafe = prepared.filter(isUnsafe), steps = prepared.filter((step) => !isUnsafe(step)).map((step) => postgres ? function(step) {
		let run = step.role === "migrate" && RESETS.test(step.line) && step.ecosystem?.migrating?.(step.run);
		return run ? {
			...step,
			run,
			line: "migrate"
		} : step;
	}(step) : step), cacheable = !env.some(({ name, value }) => /^(VITE|NEXT_PUBLIC|PUBLIC)_/.test(name) && value.includes("WORLDGATE_")), isRegistered = worlds?.includes("postgres") ?? !0, migrations = postgres && isRegistered && tests.length ? steps.filter(({ role }) => role === "migrate") : [], reset = migrations.find(({ line }) => RESETS.test(line)), suites = [
		eve && sourced({ kind: "eve" }, { from: "the dependency eve in package.json" }),
		...draftSuites(survey, server, addresses, envOf([...variables.loaded, ...env])),
		reset ? void 0 : sourced({ kind: "migration" }, ...migrations)
	].filter(Boolean), questions = [
		leftOut.length > 0 && `No suite runs ${few(leftOut, 8)}. The check is red until you add a suite and take them out of "leftOut", or write its "reason".`,
		...[...repo.faults].map((fault) => `${fault.split("\n")[0]} The draft goes without what this would have said.`),
		postgres && !isRegistered && "The app uses Postgres. Add { \"name\": \"postgres\" } to the worlds in matrix.json, and disable \"local\".",
		hasServerEngine && !reachesDatabase && !eve && `No variable for the address of the app's ${database.engine} database, with its port, was found. Before the first run, have it read one that "env" sets, so that it does not connect to a database of yours.`,
		unsafe.length > 0 && `The draft leaves out ${listed(unsafe)}, which would change the database that the app finds by itself. Add it to "app" once "env" names the database, such as a file in \${WORLDGATE_DATA}.`,
		reset && `${reset.run} makes the whole schema anew. To check each deploy, set app.migrate to what a deploy runs, and add the suite { "kind": "migration" }.`,
		...eve ? function(root) {
			return [!root.files("evals/**").length && "The agent has no evals yet. Add one to evals/, since a check with no test is red.", !root.files("agent/agent.*").some((file) => root.repo.read(file).includes("e2eAgentConfig")) && "The agent runs on its own model. To let worldgate choose the model and the world, spread e2eAgentConfig({ model }) from \"worldgate/eve\" into its definition."];
		}(root) : [],
		...survey.questions,
		...guesses("question").map(({ question }) => question)
	], standIns = [...stated, ...server?.before ?? []].filter(({ role }) => role === "stand-in"), engines = [...hasServerEngine && !postgres ? [database] : [], ...beside], services = {
		...Object.fromEntries(engines.map((each) => [each.engine, sourced({}, each)])),
		redis: sourced({}, redis),
		mail,
		...Object.fromEntries(standIns.map((step) => [slug(step.script ?? "") || "mock", sourced({ start: written(step, addresses) }, step)])),
		models: tests.some((test) => modelKeys(test).length) ? {} : void 0
	}, extensions = guesses("extension").map(({ extension }) => extension), { files } = variables;
	return {
		config: {
			install: draftInstall(survey, [...steps, ...running]),
			envFile: sourced(files.length > 1 ? files : files[0], ...files.map((from) => ({ from }))),
			env: unlessEmpty(Object.fromEntries(env.map((each) => [each.name, sourced(each.value, each)]))),
			compose,
			services: unlessEmpty(services),
			app: unlessEmpty(draftApp(survey, {
				steps,
				server,
				addresses,
				cacheable
			})),
			suites,
			leftOut: leftOut.length ? {
				tests: leftOut,
				reason: ""
			} : void 0
		},
		questions: [...new Set(questions.filter((each) => typeof each == "string"))],
		postgres: postgres && {
			from: (image ?? postgres).from,
			keys: postgresKeys(image, extensions)
		},
		eve,
		team: jobs.flatMap(({ team }) => team ?? [])
	};
}
// src/entry/init/draft/draft.ts
function draftConfig(root, top, schema, worlds) {
	let repo = openRepo(root, ecosystems.flatMap(({ packaging }) => packaging ?? [])), fixture = draftFixture(repo, readWorkflows(repo, top), worlds), { config, questions, postgres } = fixture;
	if (!config.suites.length) throw new UsageError(`No fixture in ${root}, and no test command or server to draft one from.
${questions.map((question) => `${question}
`).join("")}Write an e2e.json such as { "suites": [{ "run": "COMMAND" }] }, where COMMAND writes JUnit to $WORLDGATE_REPORT.`);
	let head = ["Drafted by worldgate init. Each value says where it came from.", ...questions.map((each) => `TODO: ${each}`)], taken = keysBySource(config);
	postgres && taken.set(postgres.from, [`Postgres ${postgres.keys.version ?? ""}`.trim(), ...taken.get(postgres.from) ?? []]);
	let text = `${head.map((line) => comment(line)).join("")}${render({
		$schema: schema,
		...config
	})}
`, named = Object.entries(repo.drafted).filter(([path]) => text.includes(basename(path)));
	return {
		...fixture,
		files: {
			"e2e.json": text,
			...Object.fromEntries(named)
		},
		taken: [...taken].map(([from, keys]) => ({
			from,
			keys
		}))
	};
}
function ignoreOutput(root, { files }) {
	let path = join$1(root, ".gitignore"), before = existsSync(path) ? readText(path, ".gitignore", MiB) : "", listed = new Set(before.split("\n").map((line) => line.trim().replace(/^\/|\/$/g, ""))), lines = [".worldgate*", ...[".venv", "test-results"].filter((name) => files["e2e.json"]?.includes(name))].filter((name) => !listed.has(name)).map((name) => `${name}
`).join("");
	return lines && appendFileSync(path, `${before && !before.endsWith("\n") ? "\n" : ""}${lines}`), lines !== "";
}
// src/entry/init/draft/project.ts
function setUpProject(root, top, worlds, source) {
	let home = source ? `https://raw.githubusercontent.com/${source.repository}/${source.ref}` : "./node_modules/worldgate", schema = (name) => `${home}/schemas/${name}.schema.json`, registry = findRegistry(root) ? readRegistry(root) : void 0, listed = registry?.worlds.filter(({ enabled }) => enabled).map(({ name }) => name);
	for (let name of worlds.filter((each) => listed && !listed.includes(each))) throw new UsageError(`--world ${name}: ${registry?.file} exists. Add the world there, and run init --force.`);
	let draft = !registry?.fixtures && !(globSync("e2e.json*", {
		cwd: root,
		caseSensitiveMatch: !1
	}).length > 0 || declaresE2e(root, "package.json")) && findFixtures(root).dirs.every((dir) => dir === ".") ? draftConfig(root, top, schema("e2e"), listed) : void 0, files = Object.entries(draft?.files ?? {}).filter(([path]) => !existsSync(join$1(root, path))), written = [...files.map(([path]) => path), ...registry ? [] : ["matrix.json"]];
	try {
		for (let [path, text] of files) writeWhole(join$1(root, path), text);
		registry || writeJson(join$1(root, "matrix.json"), draftRegistry(root, worlds, schema("matrix"), draft));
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
			draft
		};
	} catch (error) {
		for (let path of written) rmSync(join$1(root, path), { force: !0 });
		throw error;
	}
}
// src/entry/init/workflows/toolchain-steps.ts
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
// src/entry/init/workflows/runner.ts
const DEFAULT_RUNNER = "ubuntu-latest", UNFIT = /windows|macos|ubuntu-(1\d|20)\.04|ubuntu-slim/i, LABELS = /^[\w.@/=+ -]+(,[\w.@/=+ -]+)*$/;
function runnerFor(given, written, team, { oldPlaywright, services }) {
	let theirs = team.map(({ runsOn = "" }) => runsOn).filter((each) => !UNFIT.test(each)), found = (written ? [written.runsOn ?? ""] : theirs).find((each) => LABELS.test(each)) ?? DEFAULT_RUNNER;
	return given || ((oldPlaywright || services) && found === DEFAULT_RUNNER ? [STABLE_RUNNER] : found.split(",").map((label) => label.trim()));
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
			browsers$1(needs),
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
		if (!lstatSync(join$1(top, name), { throwIfNoEntry: !1 })) return name;
	}
}
function put(top, { path, text, isUnedited }, force) {
	let file = join$1(top, path), found = existsSync(file) ? readText(file, path, MiB).replaceAll("\r\n", "\n") : void 0;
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
		copy && renameSync(file, join$1(top, copy)), writeWhole(file, text);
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
			browsers$1(needs),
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
	return text$1([head, block("jobs:", job)]);
}
function sweepWorkflow(setting) {
	let secrets = credentials(setting.manual).filter(([name]) => ofAllWorlds("secrets").includes(name)).map(([name, source]) => `${name}: ${expression(source)}`), sweep = item(`uses: ${uses(setting.source, "actions/sweep")}`, block("with:", [directory(setting)]), block("env:", secrets)), job = [
		runsOn(setting),
		"timeout-minutes: 15",
		permissions({}),
		block("steps:", [checkout, sweep])
	];
	return text$1(["# Written by `worldgate init`. Removes the expired deployments that lost runners and failed legs left on Vercel.\nname: e2e (sweep)\n\non:\n  schedule:\n    - cron: \"23 4 * * *\"\n  workflow_dispatch:\n\npermissions: {}\n", block("jobs:", block(`sweep:${NO_ENVIRONMENT}`, job))]);
}
function hookFile({ layout, toolchains }) {
	let steps = block("steps:", toolchainSteps(toolchains));
	if (layout !== "matrix" || steps.length === 0) return [];
	let action = text$1(["# Drafted by `worldgate init` from your own workflow. It is yours to edit, and is never replaced.\nname: Set-up for worldgate\ndescription: Installs what the tests need, before they run.", block("runs:", ["using: composite", steps])]);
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
			return text$1([head, block("jobs:", all)]);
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
	}).sort(), read = (name) => readText(join$1(top, name), name, MiB).replace(/^\s*#.*/gm, ""), caller = names.includes(".github/workflows/worldgate.yml") ? read(CALLER) : "", others = names.filter((name) => !/\/worldgate(-manual|-sweep)?\.yml$/.test(name)).map(read), [, repository, ref, tag] = SOURCE.exec(caller) ?? [], [hook] = globSync(`${HOOK}/action.{yml,yaml}`, {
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
			...team.length > 0 ? [] : secretHints(existing, manual)
		]
	};
}
// src/entry/init/init.ts
function init(root, request) {
	let repository = repositoryOf(root), existing = readExisting(repository.top), source = (request.uses === void 0 ? void 0 : parseUses(request.uses)) ?? findSource(existing.source, root, repository.top);
	checkChoices(request);
	let { project, own, draft } = setUpProject(root, repository.top, request.worlds, source), { worlds, fixtures } = project, { dir, defaultBranch: branch } = repository, { setting, missingSecrets, warnings } = settle(project, repository, source, existing, {
		...request,
		team: draft?.team ?? request.team
	}), checks = worlds.map(({ name }) => checkName(name)), files = [...workflowFiles(setting), rulesetFile(checks)].map((each) => put(repository.top, each, request.force)), unplaced = files.some(({ path }) => readText(join$1(repository.top, path), path, MiB).includes(PLACEHOLDER));
	return {
		version: 1,
		uses: source && !unplaced ? `${source.repository}@${source.ref}` : null,
		layout: setting.layout,
		branch,
		fixtures: fixtures.map(({ name }) => name),
		checks,
		secrets: missingSecrets,
		warnings,
		taken: draft?.taken ?? [],
		questions: draft?.questions ?? [],
		files: [...own.map(({ path, state }) => ({
			path: posix.join(dir, path),
			state
		})), ...files]
	};
}
export { init };
