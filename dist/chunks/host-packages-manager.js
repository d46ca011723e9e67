import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { r as LOCKS } from "./package-manager-detector-dist-constants.js";
import { t as detect } from "./package-manager-detector-dist-detect.js";
import { a as readManifest, n as installed, o as upward, r as isExact, s as workspaces, t as holds } from "./host-packages-packages.js";
// node_modules/package-manager-detector/dist/commands.mjs
function splitRunArgs(args, valueFlags = []) {
	for (let i = 0; i < args.length; i++) if (!args[i].startsWith("-") && !(i > 0 && valueFlags.includes(args[i - 1]))) return {
		before: args.slice(0, i),
		script: args[i],
		after: args.slice(i + 1)
	};
	return {
		before: args,
		script: void 0,
		after: []
	};
}
function dashDashArg(agent, agentCommand, valueFlags = []) {
	return (args) => {
		let { before, script, after } = splitRunArgs(args, valueFlags);
		return script === void 0 ? [
			agent,
			agentCommand,
			...before
		] : after.length > 0 ? [
			agent,
			agentCommand,
			...before,
			script,
			"--",
			...after
		] : [
			agent,
			agentCommand,
			...before,
			script
		];
	};
}
const npm = {
	agent: ["npm", 0],
	run: dashDashArg("npm", "run", ["-w", "--workspace"]),
	install: [
		"npm",
		"i",
		0
	],
	frozen: [
		"npm",
		"ci",
		0
	],
	global: [
		"npm",
		"i",
		"-g",
		0
	],
	add: [
		"npm",
		"i",
		0
	],
	upgrade: [
		"npm",
		"update",
		0
	],
	"upgrade-interactive": null,
	dedupe: [
		"npm",
		"dedupe",
		0
	],
	why: [
		"npm",
		"why",
		0
	],
	execute: ["npx", 0],
	"execute-local": ["npx", 0],
	uninstall: [
		"npm",
		"uninstall",
		0
	],
	global_uninstall: [
		"npm",
		"uninstall",
		"-g",
		0
	]
}, yarn = {
	agent: ["yarn", 0],
	run: [
		"yarn",
		"run",
		0
	],
	install: [
		"yarn",
		"install",
		0
	],
	frozen: [
		"yarn",
		"install",
		"--frozen-lockfile",
		0
	],
	global: [
		"yarn",
		"global",
		"add",
		0
	],
	add: [
		"yarn",
		"add",
		0
	],
	upgrade: [
		"yarn",
		"upgrade",
		0
	],
	"upgrade-interactive": [
		"yarn",
		"upgrade-interactive",
		0
	],
	dedupe: null,
	why: [
		"yarn",
		"why",
		0
	],
	execute: ["npx", 0],
	"execute-local": dashDashArg("yarn", "exec"),
	uninstall: [
		"yarn",
		"remove",
		0
	],
	global_uninstall: [
		"yarn",
		"global",
		"remove",
		0
	]
}, yarnBerry = {
	...yarn,
	frozen: [
		"yarn",
		"install",
		"--immutable",
		0
	],
	upgrade: [
		"yarn",
		"up",
		0
	],
	"upgrade-interactive": [
		"yarn",
		"up",
		"-i",
		0
	],
	dedupe: [
		"yarn",
		"dedupe",
		0
	],
	execute: [
		"yarn",
		"dlx",
		0
	],
	"execute-local": [
		"yarn",
		"exec",
		0
	],
	global: [
		"npm",
		"i",
		"-g",
		0
	],
	global_uninstall: [
		"npm",
		"uninstall",
		"-g",
		0
	]
};
function createPnpmCommands(cli) {
	return {
		agent: [cli, 0],
		run: [
			cli,
			"run",
			0
		],
		install: [
			cli,
			"i",
			0
		],
		frozen: [
			cli,
			"i",
			"--frozen-lockfile",
			0
		],
		global: [
			cli,
			"add",
			"-g",
			0
		],
		add: [
			cli,
			"add",
			0
		],
		upgrade: [
			cli,
			"update",
			0
		],
		"upgrade-interactive": [
			cli,
			"update",
			"-i",
			0
		],
		dedupe: [
			cli,
			"dedupe",
			0
		],
		why: [
			cli,
			"why",
			0
		],
		execute: [
			cli,
			"dlx",
			0
		],
		"execute-local": [
			cli,
			"exec",
			0
		],
		uninstall: [
			cli,
			"remove",
			0
		],
		global_uninstall: [
			cli,
			"remove",
			"--global",
			0
		]
	};
}
const pnpm = createPnpmCommands("pnpm"), pnpmRush = createPnpmCommands("rush-pnpm"), bun = {
	agent: ["bun", 0],
	run: [
		"bun",
		"run",
		0
	],
	install: [
		"bun",
		"install",
		0
	],
	frozen: [
		"bun",
		"install",
		"--frozen-lockfile",
		0
	],
	global: [
		"bun",
		"add",
		"-g",
		0
	],
	add: [
		"bun",
		"add",
		0
	],
	upgrade: [
		"bun",
		"update",
		0
	],
	"upgrade-interactive": [
		"bun",
		"update",
		"-i",
		0
	],
	dedupe: [
		"bun",
		"dedupe",
		0
	],
	why: [
		"bun",
		"why",
		0
	],
	execute: [
		"bun",
		"x",
		0
	],
	"execute-local": [
		"bun",
		"x",
		0
	],
	uninstall: [
		"bun",
		"remove",
		0
	],
	global_uninstall: [
		"bun",
		"remove",
		"-g",
		0
	]
}, aube = {
	agent: ["aube", 0],
	run: [
		"aube",
		"run",
		0
	],
	install: [
		"aube",
		"install",
		0
	],
	frozen: [
		"aube",
		"install",
		"--frozen-lockfile",
		0
	],
	global: [
		"aube",
		"add",
		"-g",
		0
	],
	add: [
		"aube",
		"add",
		0
	],
	upgrade: [
		"aube",
		"update",
		0
	],
	"upgrade-interactive": [
		"aube",
		"update",
		"-i",
		0
	],
	dedupe: [
		"aube",
		"dedupe",
		0
	],
	why: [
		"aube",
		"why",
		0
	],
	execute: [
		"aube",
		"dlx",
		0
	],
	"execute-local": [
		"aube",
		"exec",
		0
	],
	uninstall: [
		"aube",
		"remove",
		0
	],
	global_uninstall: [
		"aube",
		"remove",
		"-g",
		0
	]
}, deno = {
	agent: ["deno", 0],
	run: [
		"deno",
		"task",
		0
	],
	install: [
		"deno",
		"install",
		0
	],
	frozen: [
		"deno",
		"install",
		"--frozen",
		0
	],
	global: [
		"deno",
		"install",
		"-g",
		0
	],
	add: function(args) {
		return args.includes("--npm") || args.includes("--jsr") ? [
			"deno",
			"add",
			...args
		] : [
			"deno",
			"add",
			...args.map((arg) => arg.startsWith("-") || arg.includes(":") ? arg : `npm:${arg}`)
		];
	},
	upgrade: [
		"deno",
		"outdated",
		"--update",
		0
	],
	"upgrade-interactive": [
		"deno",
		"outdated",
		"--update",
		0
	],
	dedupe: null,
	why: [
		"deno",
		"why",
		0
	],
	execute: [
		"deno",
		"x",
		0
	],
	"execute-local": [
		"deno",
		"task",
		"--eval",
		0
	],
	uninstall: [
		"deno",
		"remove",
		0
	],
	global_uninstall: [
		"deno",
		"uninstall",
		"-g",
		0
	]
}, nub = {
	agent: ["nub", 0],
	run: [
		"nub",
		"run",
		0
	],
	install: [
		"nub",
		"install",
		0
	],
	frozen: [
		"nub",
		"install",
		"--frozen-lockfile",
		0
	],
	global: [
		"nub",
		"add",
		"-g",
		0
	],
	add: [
		"nub",
		"add",
		0
	],
	upgrade: [
		"nub",
		"update",
		0
	],
	"upgrade-interactive": [
		"nub",
		"update",
		"-i",
		0
	],
	dedupe: [
		"nub",
		"dedupe",
		0
	],
	why: [
		"nub",
		"why",
		0
	],
	execute: ["nubx", 0],
	"execute-local": [
		"nub",
		"exec",
		0
	],
	uninstall: [
		"nub",
		"remove",
		0
	],
	global_uninstall: [
		"nub",
		"remove",
		"-g",
		0
	]
}, upm = {
	agent: ["upm", 0],
	run: [
		"upm",
		"run",
		0
	],
	install: [
		"upm",
		"install",
		0
	],
	frozen: [
		"upm",
		"install",
		"--frozen-lockfile",
		0
	],
	global: null,
	add: [
		"upm",
		"add",
		0
	],
	upgrade: null,
	"upgrade-interactive": null,
	dedupe: [
		"upm",
		"dedupe",
		0
	],
	execute: ["upx", 0],
	"execute-local": [
		"upm",
		"exec",
		0
	],
	uninstall: [
		"upm",
		"remove",
		0
	],
	global_uninstall: null,
	why: null
}, COMMANDS = {
	npm,
	yarn,
	"yarn@berry": yarnBerry,
	pnpm,
	"pnpm@6": {
		...pnpm,
		run: dashDashArg("pnpm", "run", ["-F", "--filter"])
	},
	"pnpm-rush": pnpmRush,
	bun,
	aube,
	deno,
	nub,
	upm
}, WORKSPACE_ROOT_CHECK_COMMANDS = {
	yarn: ["add", "uninstall"],
	pnpm: ["add"],
	"pnpm@6": ["add"],
	"pnpm-rush": ["add"]
}, SAVE_EXACT_FLAGS = {
	npm: "--save-exact",
	yarn: "--exact",
	"yarn@berry": "--exact",
	pnpm: "--save-exact",
	"pnpm@6": "--save-exact",
	"pnpm-rush": "--save-exact",
	bun: "--exact"
}, MINIMUM_RELEASE_AGE_FLAGS = {
	npm: {
		commands: [
			"install",
			"add",
			"upgrade",
			"global",
			"execute"
		],
		flag: (minutes) => `--min-release-age=${minutes / 1440}`
	},
	pnpm: {
		commands: [
			"install",
			"add",
			"upgrade",
			"upgrade-interactive",
			"global",
			"execute"
		],
		flag: (minutes) => `--config.minimum-release-age=${minutes}`
	},
	"pnpm-rush": {
		commands: [
			"install",
			"add",
			"upgrade",
			"upgrade-interactive",
			"global",
			"execute"
		],
		flag: (minutes) => `--config.minimum-release-age=${minutes}`
	},
	bun: {
		commands: [
			"install",
			"add",
			"upgrade",
			"upgrade-interactive",
			"global"
		],
		flag: (minutes) => `--minimum-release-age=${minutes * 60}`
	},
	deno: {
		commands: [
			"install",
			"add",
			"global",
			"execute"
		],
		flag: (minutes) => `--minimum-dependency-age=${minutes}`
	},
	nub: {
		commands: [
			"install",
			"add",
			"upgrade",
			"upgrade-interactive",
			"global",
			"execute"
		],
		flag: (minutes) => `--minimum-release-age=${minutes}`
	},
	upm: {
		commands: [
			"install",
			"add",
			"execute"
		],
		flag: (minutes) => `--min-release-age=${minutes / 1440}`
	}
};
function resolveCommand(agent, command, args, options = {}) {
	let value = COMMANDS[agent][command];
	options.ignoreWorkspaceRootCheck && WORKSPACE_ROOT_CHECK_COMMANDS[agent]?.includes(command) && (args = ["--ignore-workspace-root-check", ...args]);
	let releaseAge = MINIMUM_RELEASE_AGE_FLAGS[agent];
	options.minimumReleaseAge != null && releaseAge?.commands.includes(command) && (args = [releaseAge.flag(options.minimumReleaseAge), ...args]);
	let saveExactFlag = SAVE_EXACT_FLAGS[agent];
	return options.saveExact && saveExactFlag && command === "add" && (args = [saveExactFlag, ...args]), constructCommand(value, args);
}
function constructCommand(value, args) {
	if (value == null) return null;
	let list = typeof value == "function" ? value(args) : value.flatMap((v) => typeof v == "number" ? args : [v]);
	return {
		command: list[0],
		args: list.slice(1)
	};
}
// src/host/packages/lockfiles.ts
const isOlder = (path, lockfile) => existsSync(path) && existsSync(lockfile) && statSync(path).mtimeMs < statSync(lockfile).mtimeMs, BERRY = /(?:^"|resolution: "|\[")(@?[^"@\n]+)(?:@|", ")(?:virtual:\w+#)?(npm:[^"]+)"/gm, records = [
	[
		"package-lock.json",
		"node_modules/.package-lock.json",
		/"integrity": "([^"]+)/g
	],
	[
		"pnpm-lock.yaml",
		"node_modules/.pnpm/lock.yaml",
		/integrity: ([^\s,}]+)/g
	],
	[
		"yarn.lock",
		"node_modules/.yarn-integrity",
		/(?:": "|resolved ")((?:https?|file):[^"]+)/g
	],
	[
		"yarn.lock",
		"node_modules/.yarn-state.yml",
		BERRY
	],
	[
		"yarn.lock",
		".pnp.cjs",
		BERRY
	],
	[
		"yarn.lock",
		".pnp.data.json",
		BERRY
	]
];
function packagesIn(path, identity) {
	return Array.from(readFileSync(path, "utf8").matchAll(identity), ([, ...parts]) => parts.join("@"));
}
function differsFromRecord(root) {
	return records.some(([lockName, recordName, identity]) => {
		let [lockfile, record] = [join(root, lockName), join(root, recordName)];
		if (!isOlder(record, lockfile)) return !1;
		let locked = new Set(packagesIn(lockfile, identity));
		return packagesIn(record, identity).some((each) => !locked.has(each));
	});
}
function differsFromBunLock(root) {
	let [lockfile, modules] = [join(root, "bun.lock"), join(root, "node_modules")];
	return existsSync(lockfile) ? [...readFileSync(lockfile, "utf8").matchAll(/^ *"([^"]+)": \["[^"]+@(\d[^"]*)"/gm)].some(([, key = "", version]) => {
		let place = (key.match(/(@[^/]+\/)?[^/]+/g) ?? []).join("/node_modules/");
		return [join(modules, place), join(modules, ".bun/node_modules", place)].some((dir) => isOlder(dir, lockfile) && readManifest(dir)?.version !== version);
	}) : isOlder(modules, join(root, "bun.lockb"));
}
// src/host/packages/manager.ts
const noLockfile = {
	npm: "--no-package-lock",
	pnpm: "--no-lockfile",
	yarn: "--no-lockfile",
	bun: "--no-save"
}, thaw = {
	pnpm: "--no-frozen-lockfile",
	"yarn@berry": "--no-immutable"
};
async function managerOf(dir, top) {
	if (!existsSync(join(dir, "package.json"))) return;
	let workspace = await workspaces(top)(dir), { root } = workspace, { name, agent } = await detect({
		cwd: root,
		stopDir: root,
		packageJsonParser: (text) => JSON.parse(text.trim())
	}) ?? {
		name: "npm",
		agent: "npm"
	}, flags = name === "pnpm" ? function(root) {
		let isStray = upward(root).findIndex((dir) => existsSync(join(dir, "pnpm-workspace.yaml"))) > 0, isStale = existsSync(join(root, "node_modules"));
		return [...isStray ? ["--ignore-workspace"] : [], ...isStale ? ["--config.confirm-modules-purge=false"] : []];
	}(root) : [], argv = (verb, ...args) => {
		let given = args.filter((arg) => arg !== void 0), resolved = resolveCommand(agent, verb, given);
		return [resolved?.command ?? name, ...resolved?.args ?? []];
	}, lockfile = Object.entries(LOCKS).filter(([file, owner]) => owner === name && file !== "pnpm-workspace.yaml").map(([file]) => join(root, file)).find((path) => existsSync(path));
	return {
		name,
		workspace,
		lockfile,
		install: lockfile ? argv("frozen", ...flags) : argv("install", noLockfile[agent] ?? thaw[agent], ...flags),
		update: argv("install", thaw[agent], ...flags),
		script: (script) => argv("run", script)
	};
}
function hasDependencies(dirs, { root, members }) {
	if (differsFromRecord(root) || differsFromBunLock(root)) return !1;
	if (existsSync(join(root, ".pnp.cjs"))) return existsSync(join(root, ".yarn", "install-state.gz"));
	let packages = new Set([
		root,
		...dirs,
		...dirs.includes(root) ? members.values() : []
	]);
	for (let dir of packages) {
		let { dependencies, devDependencies, optionalDependencies = {} } = readManifest(dir) ?? {};
		for (let [name, range] of Object.entries({
			...dependencies,
			...devDependencies
		})) {
			if (name in optionalDependencies) continue;
			let path = installed(name, dir);
			if (!path || !holds(root, path) || isExact(range) && readManifest(path)?.version !== range) return !1;
			packages.add(members.get(name) ?? dir);
		}
	}
	return !0;
}
export { managerOf as n, hasDependencies as t };
