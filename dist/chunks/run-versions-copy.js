import { constants, cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { copyFile, link, mkdir, readdir, readlink, symlink } from "node:fs/promises";
import { basename, isAbsolute, join, relative, resolve } from "node:path";
import { a as readManifest, n as installed, t as holds } from "./host-packages-packages.js";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { n as withBins } from "./host-process-child.js";
import { n as pathOf, t as findProgram } from "./host-process-path.js";
import { t as LOOPBACK } from "./host-process-ports.js";
import { i as isNamedModel, t as MOCK } from "./model-config.js";
import { n as Halt, o as codeOf } from "./model-errors.js";
import { t as readEnvFiles } from "./kinds-eve-env-files.js";
import { a as noProvider, n as refuseOverrides, r as switchedToMock, t as MOCK_SWITCHES } from "./kinds-eve-overrides.js";
import { a as worldPackageFault, o as worldPackageOf } from "./kinds-eve-requirements.js";
import { r as ofAllWorlds } from "./kinds-worlds-kinds.js";
// src/kinds/apps/commands.ts
function declared({ build, output, migrate, seed, start, health, processes }) {
	return {
		...build && {
			build,
			output,
			hermetic: !1
		},
		...migrate && { migrate },
		...seed && { seed },
		...start && { server: { run: () => start } },
		...health && { health },
		processes: processes.map(({ start, ...rest }) => ({
			...rest,
			run: () => start
		}))
	};
}
const commandApp = {
	env: () => ({}),
	async check({ leg, env }) {
		let unset = leg.requires?.find((name) => !env[name]);
		if (unset) throw new Halt("unavailable", `the model ${leg.model} needs ${unset}, which is not set`);
	},
	async commands({ fixture: { app } }, target) {
		return target === "none" ? {
			output: [],
			health: app.health
		} : {
			output: [],
			...declared(app)
		};
	}
}, GATEWAY_KEYS = ["AI_GATEWAY_API_KEY", "VERCEL_OIDC_TOKEN"];
function checkCredentials({ leg, env, dir, fixture, secret }) {
	let files = readEnvFiles(dir);
	for (let [name, { value }] of files) (/_(API_KEY|TOKEN)$/.test(name) || leg.requires?.includes(name)) && secret(value);
	if (!isNamedModel(leg.modelId)) return;
	let isSet = (name) => !!(env[name] ?? files.get(name)?.value), lacks = (what) => new Halt("unavailable", `the model ${leg.model} needs ${what}. Set it, or pass --model mock`);
	if (leg.requires) {
		let unset = leg.requires.filter((name) => !isSet(name));
		if (unset.length) throw lacks(`${unset.join(" and ")}, which is not set`);
		return;
	}
	let own = function(modelId) {
		let provider = modelId.replace(/(-api)?\/.*/, "");
		return `${provider === "google" ? "GOOGLE_GENERATIVE_AI" : provider.toUpperCase().replace(/\W/g, "_")}_API_KEY`;
	}(leg.modelId);
	if (![...GATEWAY_KEYS, own].some(isSet) && !(fixture.eve?.ownModel && [...Object.keys(env), ...files.keys()].some((name) => name.endsWith("_API_KEY") && isSet(name)))) throw lacks(`AI_GATEWAY_API_KEY, or ${own} where the agent calls the provider directly`);
}
// src/kinds/eve/app.ts
const HEALTH = "/eve/v1/health";
async function nodeVersion(ctx) {
	let node = findProgram("node", pathOf(withBins(ctx.env, ctx.dir)));
	if (!node) return "none";
	if (realpathSync(node) === process.execPath) return process.version;
	let { ok, stdout } = await ctx.exec({
		run: [node, "--version"],
		label: "node",
		capture: !0
	});
	return ok ? stdout.trim() : "one that does not start";
}
async function checkTools(ctx) {
	let has = await nodeVersion(ctx);
	if (!(Number.parseInt(has.slice(1), 10) >= 24)) throw new Halt("unavailable", `eve needs Node 24 or newer, and the PATH has ${has}. Put one first on the PATH`);
	if (!installed("eve", ctx.dir) && !ctx.fixture.install) throw new Halt("broken", `eve is not installed for "${ctx.fixture.name}". Add it to the dependencies in its package.json, or, if this is no eve agent, give it "suites" in an e2e.json`);
}
function checkName({ dir, fixture }) {
	let marked = ["package.json", "vercel.json"].some((file) => existsSync(join(dir, "..", file)));
	if (basename(dir) === "agent" && marked && existsSync(join(dir, "agent"))) throw new Halt("broken", `eve takes ${fixture.dir} for the agent/ of the package above it. Rename the directory`);
}
function checkModel({ leg, env, dir }) {
	if (!isNamedModel(leg.modelId)) return;
	refuseOverrides(leg, env);
	let files = readEnvFiles(dir);
	for (let [name, value] of Object.entries(MOCK_SWITCHES)) {
		let found = files.get(name);
		if (env[name] === void 0 && found?.value === value) throw switchedToMock(leg, name, found.file);
	}
}
function schemaOf(ctx) {
	if (ctx.world.kind !== "postgres") return;
	let fault = worldPackageFault(ctx.fixture, ctx.dir, ctx.world);
	if (fault) throw new Halt("broken", fault);
	let name = ctx.world.package ?? "@workflow/world-postgres", dir = installed(name, ctx.dir);
	if (!dir) throw new Halt("broken", `${name} is not installed in ${ctx.fixture.dir}. Add it to its dependencies, or keep the fixture out of this world`);
	let { bin } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8")), script = bin?.bootstrap ?? bin?.["workflow-postgres-setup"], storage = {
		variable: "WORKFLOW_POSTGRES_URL",
		proof: {
			sql: "SELECT count(*) FROM workflow.workflow_runs",
			noun: "workflow run",
			advice: "so the agent ran in another world. Spread e2eAgentConfig() from worldgate/eve into defineAgent"
		}
	};
	if (!script) return {
		...storage,
		key: name
	};
	let real = realpathSync(dir);
	return {
		...storage,
		key: real.includes("/node_modules/") ? `${name}@${readManifest(dir)?.version}` : real,
		async apply(url) {
			ctx.log("bootstrap the schema");
			let env = {
				WORKFLOW_POSTGRES_URL: url,
				DATABASE_URL: url
			};
			await ctx.execOrThrow("the schema's bootstrap", {
				run: ["node", join(real, script)],
				label: "bootstrap",
				env
			});
		}
	};
}
function needsWrapper(dir) {
	return !existsSync(join(dir, "agent")) || readEnvFiles(dir).size > 0 || globSync([".env*", "**/{sandbox*,skills,workspace,extensions}"], {
		cwd: dir,
		onlyFiles: !1,
		dot: !0,
		ignore: [
			"**/node_modules/**",
			".eve/**",
			".output/**"
		]
	}).length > 0;
}
function serverCommands(ctx) {
	let wrapped = needsWrapper(ctx.dir);
	return {
		build: ["eve", "build"],
		output: wrapped ? [] : [".output"],
		hermetic: !0,
		data: ".eve/.workflow-data",
		server: {
			run: (port) => wrapped ? [
				"eve",
				"start",
				"--host",
				LOOPBACK,
				"--port",
				`${port}`
			] : ["node", ".output/server/index.mjs"],
			overrides: {
				EVE_DEV: "1",
				HOST: LOOPBACK,
				NITRO_HOST: LOOPBACK,
				NITRO_PORT: void 0,
				NITRO_UNIX_SOCKET: void 0
			}
		}
	};
}
const eveApp = {
	leaves: [
		".eve",
		".output",
		".nitro"
	],
	env: (leg, world, inherited) => ({
		EVE_E2E_MODEL: isNamedModel(leg.modelId) ? leg.modelId : MOCK,
		EVE_E2E_WORKFLOW_WORLD: worldPackageOf(world),
		EVE_TELEMETRY_DISABLED: "1",
		...leg.model === "mock" && !inherited.AI_GATEWAY_API_KEY && { AI_GATEWAY_API_KEY: "mock" },
		EVE_MOCK_AUTHORED_MODELS: void 0,
		...inherited.NODE_ENV === "test" && { NODE_ENV: void 0 }
	}),
	offline: noProvider,
	adapt: function(words, url) {
		return words.some((word, at) => word === "eval" && basename(words[at - 1] ?? "") === "eve") && !words.some((word) => /^--(url|list|agent)(=|$)/.test(word)) ? [
			...words,
			"--url",
			url
		] : words;
	},
	copied: function(dir) {
		let [harness, nested] = [installed("worldgate", dir), join(dir, "node_modules/worldgate")];
		if (harness && harness !== nested && existsSync(join(dir, "node_modules/eve"))) for (let name of ["package.json", "dist"]) cpSync(join(harness, name), join(nested, name), { recursive: !0 });
	},
	async check(ctx) {
		checkName(ctx), checkModel(ctx), checkCredentials(ctx), await checkTools(ctx);
	},
	async commands(ctx, target) {
		checkModel(ctx);
		let { app } = ctx.fixture;
		return target === "none" ? {
			output: [],
			health: app.health ?? HEALTH
		} : {
			health: HEALTH,
			schema: schemaOf(ctx),
			...{
				dev: () => ({ output: [] }),
				server: () => serverCommands(ctx),
				vercel: () => ({
					build: ["eve", "build"],
					output: []
				})
			}[target](),
			...declared(app)
		};
	}
}, ownModelApp = {
	...eveApp,
	env: (leg, world, inherited) => ({
		...eveApp.env(leg, world, inherited),
		...leg.model === "mock" && { EVE_MOCK_AUTHORED_MODELS: "1" }
	})
}, appsLeave = [...eveApp.leaves ?? [], ...commandApp.leaves ?? []];
function appOf(fixture) {
	return fixture.eve ? fixture.eve.ownModel ? ownModelApp : eveApp : commandApp;
}
// src/run/versions/copy.ts
const neverCopied = new Set([
	".git",
	".worldgate",
	...appsLeave,
	...ofAllWorlds("leaves")
]);
async function copyLink(path, target, { from, to }) {
	let text = await readlink(path), pointsAt = resolve(path, "..", text), inside = holds(from, pointsAt);
	await symlink(inside ? isAbsolute(text) ? join(to, relative(from, pointsAt)) : text : pointsAt, target);
}
async function copyTree(dir, options) {
	let { from, to, skip, share, signal } = options, within = relative(from, dir), inPackages = /(^|\/)node_modules(\/|$)/.test(within), inPackage = /(^|\/)node_modules\/[^.](?!.*\/node_modules\/\.)/.test(within), copy = async (entry) => {
		let [path, target] = [join(dir, entry.name), join(to, within, entry.name)];
		skip?.has(path) || !inPackages && neverCopied.has(entry.name) || (entry.isDirectory() ? await copyTree(path, options) : entry.isSymbolicLink() ? await copyLink(path, target, options) : entry.isFile() && await (share && inPackage ? link(path, target) : copyFile(path, target, constants.COPYFILE_FICLONE)));
	};
	signal.throwIfAborted(), await mkdir(join(to, within), { recursive: !0 });
	for (let outcome of await Promise.allSettled((await readdir(dir, { withFileTypes: !0 })).map(copy))) if (outcome.status === "rejected" && !/^(ENOENT|EACCES)$/.test(codeOf(outcome.reason) ?? "")) throw outcome.reason;
}
export { copyTree as n, appOf as r, copyLink as t };
