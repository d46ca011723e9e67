import { createHash, randomBytes } from "node:crypto";
import { basename, dirname, join, posix, relative, resolve, sep } from "node:path";
import { n as pathOf, t as findProgram } from "./host-process-path.js";
import { _ as object, c as boolean, m as looseObject, s as array, u as int, x as string, y as record$1 } from "./zod-v4-classic-schemas.js";
import { n as string$1 } from "./zod-v4-classic-coerce.js";
import { r as addressVariables, s as isThisMachine, t as LOOPBACK, u as reservePort } from "./host-process-ports.js";
import { c as variableSuffix, n as composeStart } from "./model-config.js";
import { a as attempt, i as UsageError, n as Halt, s as messageOf } from "./model-errors.js";
import { a as firstLine, i as few, o as withDetail } from "./model-words.js";
import { r as startsEmpty } from "./kinds-services-command-program.js";
import { connect } from "node:net";
import { t as errorLines } from "./host-process-daemon.js";
import { r as until } from "./host-process-wait.js";
import { t as formatDuration } from "./model-time.js";
import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import { constants as constants$1, existsSync, lstatSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { n as readComposeFile } from "./kinds-services-compose-file.js";
import { cp, mkdir, rm } from "node:fs/promises";
import { a as gitList, c as topOf } from "./host-git-git.js";
import { t as parseEnvFile } from "./host-input-env-file.js";
import { a as readText } from "./host-input-text.js";
import { o as divertData } from "./kinds-services-data-addresses.js";
// src/kinds/services/compose/engine.ts
const ofClient = /^(DOCKER_\w+|XDG_\w+|HOME|PATH)$/;
function toEngine({ DOCKER_HOST, DOCKER_CONTEXT, DOCKER_CONFIG, HOME }) {
	return {
		DOCKER_HOST,
		DOCKER_CONTEXT,
		DOCKER_CONFIG,
		HOME
	};
}
function composeFor(project, ...files) {
	return [
		"docker",
		"compose",
		"--project-name",
		project,
		...files.flatMap((file) => ["--file", file])
	];
}
function docker(host, ...args) {
	let env = Object.fromEntries(Object.entries(host).filter(([name]) => ofClient.test(name)));
	return new Promise((resolve, reject) => {
		execFile("docker", args, {
			env,
			cwd: tmpdir(),
			timeout: 12e4
		}, (error, stdout, stderr) => {
			error ? reject(Error(stderr.trim() || error.message)) : resolve(stdout.split("\n").filter(Boolean));
		});
	});
}
async function engineAddress(host) {
	return host.DOCKER_HOST || (await docker(host, "context", "inspect", "--format", "{{.Endpoints.docker.Host}}")).join();
}
async function lacksEngine(host) {
	if (!findProgram("docker", pathOf(host))) return ["\"compose\" needs Docker, and the PATH has no docker. Install it: https://docs.docker.com/get-docker/."];
	try {
		let address = await engineAddress(host);
		if (!address.startsWith("unix:") && !(address.startsWith("tcp:") && isThisMachine(new URL(address)))) return ["Docker's engine is on another machine, where its ports cannot be reached. Set DOCKER_HOST to one here."];
		await docker(host, "version");
	} catch (error) {
		return [`"compose" needs a container engine, and none answers. Start Docker, or set DOCKER_HOST to the socket of Podman or another engine. (${firstLine(messageOf(error))})`];
	}
	return docker(host, "compose", "version").then(() => [], () => ["\"compose\" needs `docker compose`. Install that plugin: https://docs.docker.com/compose/install/."]);
}
async function removeContainers(host, project) {
	let filter = [
		"--quiet",
		"--filter",
		`label=com.docker.compose.project=${project}`
	], containers = await docker(host, "ps", "--all", ...filter);
	await Promise.all(containers.map((id) => removeContainer(host, id)));
	for (let kind of ["volume", "network"]) {
		let ids = await docker(host, kind, "ls", ...filter);
		ids.length && await docker(host, kind, "rm", ...ids);
	}
}
async function removeContainer(host, name) {
	await docker(host, "kill", name).catch(() => {}), await docker(host, "rm", "--force", "--volumes", name).catch((error) => {
		if (!/no such container|already in progress/i.test(messageOf(error))) throw error;
	});
}
const record = object({
	project: string().regex(/^worldgate-[0-9a-f]{12}$/),
	engine: string()
});
async function release({ data }, host) {
	let { project, engine } = record.parse(data);
	if (await engineAddress(host) !== engine) throw Error(`set DOCKER_HOST to ${engine}`);
	await removeContainers(host, project);
	let images = await docker(host, "images", "--format", "{{.Repository}}:{{.Tag}}");
	for (let image of images.filter((each) => each.includes(`${project}-`))) await docker(host, "rmi", image);
}
async function isRunning(host, container) {
	return (await docker(host, "container", "inspect", "--format", "{{.State.Running}}", container).catch(() => []))[0] === "true";
}
// src/kinds/services/compose/isolate.ts
const containerName = (project, service) => `${project}-${service}`, dropped = [
	"depends_on",
	"restart",
	"scale",
	"logging",
	"profiles",
	"env_file",
	"external_links",
	"mac_address"
];
function refuseSharing(name, container, app) {
	let mend = "Change that in a second file of \"compose.file\", or leave the service out of \"compose.services\"";
	if (container.network_mode === "host" && name !== app) throw new Halt("broken", `the compose service "${name}" has network_mode: host, so its ports cannot move. ${mend}`);
	for (let key of [
		"network_mode",
		"volumes_from",
		"pid",
		"ipc"
	]) {
		let other = [container[key]].flat().find((value) => String(value).startsWith("container:"));
		if (other) throw new Halt("broken", `the compose service "${name}" has ${key}: ${other}, which is not the leg's own. ${mend}`);
	}
}
function isolateContainer(model, name, container, isolation) {
	let { project, version, app, ports, mounts } = isolation, { image, container_name: fixedName, networks } = container;
	refuseSharing(name, container, app);
	let build = container.build ?? Object.values(model.services).find((each) => each.build && each.image === image)?.build, own = {
		image: `${containerName(project, name)}-${version}`.toLowerCase(),
		pull_policy: "never"
	};
	return {
		...container,
		...Object.fromEntries(dropped.map((key) => [key, void 0])),
		...build && {
			...own,
			build: {
				...build,
				tags: void 0
			}
		},
		container_name: containerName(project, name),
		deploy: container.deploy && {
			...container.deploy,
			replicas: void 0,
			restart_policy: void 0
		},
		networks: networks && Object.fromEntries(Object.entries(networks).map(([key, each]) => [key, { aliases: [each?.aliases ?? [], fixedName ?? []].flat() }])),
		ports: container.ports.flatMap(({ target, protocol }, index) => {
			let port = ports.get(name)?.[index];
			return port ? [{
				target,
				protocol,
				host_ip: LOOPBACK,
				published: String(port)
			}] : [];
		}),
		volumes: container.volumes.map((mount) => {
			let other = mount.type === "bind" && mounts.get(mount.source ?? "");
			return other ? {
				...mount,
				...other,
				...other.type === "volume" && { bind: void 0 }
			} : mount;
		})
	};
}
function isolate(model, isolation) {
	let forPaths = [...isolation.mounts.values()].flatMap(({ type, source }) => type === "volume" ? [source] : []), services = Object.entries(model.services);
	return {
		...model,
		name: isolation.project,
		services: Object.fromEntries(services.map(([name, each]) => [name, isolateContainer(model, name, each, isolation)])),
		networks: Object.fromEntries(Object.entries(model.networks).map(([key, each]) => [key, { internal: each?.internal }])),
		volumes: Object.fromEntries([...Object.keys(model.volumes), ...forPaths].map((key) => [key, {}]))
	};
}
// src/kinds/services/compose/containers.ts
const inspected = object({
	State: object({
		Running: boolean(),
		Health: object({ Status: string() }).nullish()
	}),
	Config: object({ Healthcheck: object({ Test: array(string()).nullish() }).nullish() })
});
function answers(port) {
	return new Promise((resolve) => {
		let socket = connect({
			port,
			host: LOOPBACK,
			timeout: 200
		}), answer = (open) => {
			resolve(open), socket.destroy();
		};
		socket.on("data", () => answer(!0)).on("timeout", () => answer(!socket.connecting)), socket.on("error", () => answer(!1)).on("close", () => answer(!1));
	});
}
const restarts = ({ restart = "no" }) => restart !== "no";
var Containers = class {
	#stack;
	#ctx;
	#model;
	#project;
	#started = new Map();
	#watching = !0;
	constructor(stack, ctx, model, project) {
		this.#stack = stack, this.#ctx = ctx, this.#model = model, this.#project = project;
	}
	async up(names) {
		let ctx = this.#ctx;
		if (!names.length) return;
		ctx.log(`start the containers ${names.join(", ")}`), await ctx.execOrThrow("docker compose up", {
			...this.#compose("up", "--no-start", "--no-deps", "--", ...names),
			timeout: ctx.fixture.app.buildTimeout
		});
		let start = (name) => (names.includes(name) && !this.#started.has(name) && this.#started.set(name, this.#start(name, start)), this.#started.get(name));
		await Promise.all(names.map(async (name) => (await start(name))?.ready));
	}
	async confirm() {
		for (let [name, started] of this.#started) (await this.#inspect(name))?.State.Running || await (await started).watcher.exited;
	}
	unwatch() {
		this.#watching = !1;
	}
	#compose(...args) {
		let { name, file } = this.#project;
		return {
			run: [...composeFor(name, file), ...args],
			label: "compose",
			env: toEngine(this.#ctx.host)
		};
	}
	async #start(name, start) {
		let ctx = this.#ctx, container = this.#model.services[name];
		for (let [other, { condition }] of Object.entries(container.depends_on)) {
			let started = await start(other);
			(condition !== "service_started" || restarts(container)) && await started?.ready;
		}
		await ctx.execOrThrow(`the container "${name}"`, this.#compose("start", "--", name));
		let watcher = ctx.start({
			run: [
				"/bin/sh",
				"-c",
				"docker logs --follow \"$0\" & code=$(docker wait \"$0\") && wait && exit \"$code\"",
				containerName(this.#project.name, name)
			],
			label: name,
			env: toEngine(ctx.host),
			openStdin: !0,
			onOutput: errorLines((text) => this.#stack.events.emit({
				kind: "error",
				source: name,
				text
			}))
		});
		ctx.defer(() => this.unwatch());
		let ready = this.#awaitReady(name, container, watcher).then(() => {
			watcher.exited.then(({ ok, ended, tail }) => {
				!this.#watching || ok && this.#mayEnd(name, container) || this.#stack.fail(withDetail(`the container "${name}" ${ended} while it was needed`, tail));
			});
		});
		return ready.catch(() => {}), {
			watcher,
			ready
		};
	}
	#mustEnd(name) {
		return Object.values(this.#model.services).map(({ depends_on }) => depends_on[name]?.condition).includes("service_completed_successfully");
	}
	#mayEnd(name, { ports, healthcheck, restart = "" }) {
		return this.#mustEnd(name) || !(ports.length || healthcheck || /always|unless-stopped/.test(restart));
	}
	async #inspect(name) {
		let id = containerName(this.#project.name, name), lines = await docker(this.#ctx.host, "container", "inspect", "--format", "{{json .}}", id).catch(() => {});
		return lines ? inspected.parse(JSON.parse(lines.join())) : void 0;
	}
	async #awaitReady(name, container, watcher) {
		let { signal, fixture } = this.#ctx, { timeout } = fixture.app, fault = (what) => new Halt("broken", withDetail(`the container "${name}" ${what}`, watcher.tail())), last = "it did not answer";
		await until({
			timeout,
			signal,
			expired: () => fault(`was not ready within ${formatDuration(timeout)}: ${last}`),
			interval: 200
		}, async () => {
			let state = await this.#inspect(name);
			if (!state?.State.Running) {
				let { ok, ended } = await watcher.exited;
				if (ok && this.#mayEnd(name, container)) return !0;
				throw fault(`${ended} before it was ready`);
			}
			if (state.State.Health?.Status === "unhealthy") throw fault(`is unhealthy: ${last}`);
			let why = await this.#whyNotReady(name, container, state);
			return last = why ?? last, why === void 0 || void 0;
		});
	}
	async #whyNotReady(name, { ports }, state) {
		if (this.#mustEnd(name)) return "it has not finished";
		if (state.State.Health?.Status === "healthy") return;
		let [form, ...words] = state.Config.Healthcheck?.Test ?? [];
		if (words.length) {
			let check = form === "CMD-SHELL" ? [
				"/bin/sh",
				"-c",
				...words
			] : words, id = containerName(this.#project.name, name), exit = await this.#ctx.exec({
				run: [
					"docker",
					"exec",
					id,
					...check
				],
				label: `${name}.ready`,
				env: toEngine(this.#ctx.host),
				timeout: 3e4
			});
			if (!exit.ok) return `its health check ${exit.ended}`;
		}
		let published = this.#project.ports.get(name)?.filter((_, index) => ports[index]?.protocol === "tcp") ?? [];
		if (published.length && !(await Promise.all(published.map(answers))).includes(!0)) return `nothing listens on its port ${ports.map(({ target }) => target).join(" or ")}, at 0.0.0.0`;
	}
};
// src/kinds/services/compose/model.ts
const table = record$1(string(), looseObject({}).nullable()), mount = looseObject({
	type: string(),
	source: string().optional(),
	target: string(),
	read_only: boolean().optional()
}), service = looseObject({
	image: string().optional(),
	build: looseObject({}).optional(),
	container_name: string().optional(),
	depends_on: record$1(string(), looseObject({ condition: string().optional() })).default({}),
	environment: record$1(string(), string().nullable()).default({}),
	expose: array(string$1()).optional(),
	network_mode: string().optional(),
	networks: record$1(string(), looseObject({ aliases: array(string()).optional() }).nullable()).optional(),
	ports: array(object({
		target: int(),
		published: string$1().optional(),
		protocol: string().default("tcp")
	})).default([]),
	restart: string().optional(),
	volumes: array(mount).default([])
}), model = looseObject({
	services: record$1(string(), service).default({}),
	networks: table.default({}),
	volumes: table.default({})
});
function placeOf(ctx, files, said) {
	let path = /\bservices(\.[\w-]+)+/.exec(said)?.[0].split(".") ?? [], key = /propert(?:y|ies) '?([\w-]+)/i.exec(said)?.[1], named = files.map((file) => {
		try {
			return readComposeFile(ctx.root, file).document.locate(key ? [...path, key] : path);
		} catch (error) {
			throw error instanceof UsageError ? new Halt("broken", withDetail(error.message, said)) : error;
		}
	})[files.findIndex((file) => said.includes(file))];
	return path.length && named || files.join(" and ");
}
async function resolveModel(ctx, config, project, env) {
	let files = config.files.map((file) => posix.join(ctx.fixture.dir, file)), absent = files.find((file) => !existsSync(join(ctx.root, file)));
	if (absent) throw new Halt("broken", `"compose" in ${ctx.fixture.file} names ${absent}, which does not exist`);
	let chosen = config.services ? [...config.services, ...config.app ? [config.app] : []] : [], exit = await ctx.exec({
		run: [
			...composeFor(project, ...config.files),
			"config",
			"--format",
			"json",
			"--",
			...chosen
		],
		label: "compose",
		capture: !0,
		env: {
			...env,
			...toEngine(ctx.host)
		}
	});
	if (!exit.ok) throw new Halt("broken", withDetail(`${placeOf(ctx, files, exit.tail)}: docker compose refuses it`, exit.tail));
	let resolved = model.parse(JSON.parse(exit.stdout.replaceAll("$$", "$"))), names = Object.keys(resolved.services);
	if (config.app ? !names.includes(config.app) : !names.length) {
		let fault = config.app ? `no service "${config.app}", which "compose.app" names` : "no service to start";
		throw new Halt("broken", `${files.join(" and ")} has ${fault}. List one with a profile in "compose.services"`);
	}
	return resolved;
}
// src/kinds/services/compose/mounts.ts
const ofSystem = /^\/(dev|proc|sys)(\/|$)/, placeholder = /^\.(git)?(keep|ignore)$/, dependencies = /(^|\/)(node_modules|vendor|\.?venv)\/$/, digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 8), isWithin = (dir, path) => `${path}${sep}`.startsWith(`${dir}${sep}`);
async function sourcesIn(ctx, dir) {
	let top = await topOf(ctx.dir);
	if (!existsSync(dir) || !isWithin(realpathSync(top ?? ctx.root), realpathSync(dir))) return [];
	let outputs = ctx.fixture.app.output.map((each) => join(ctx.dir, each));
	if (!top || outputs.some((each) => isWithin(each, dir))) return ["."];
	let list = (...flags) => gitList([
		"ls-files",
		"-z",
		...flags
	], { cwd: dir }), tracked = await list();
	if (tracked.every((path) => placeholder.test(basename(path)))) return [];
	let ignored = await list("--others", "--exclude-standard", "--ignored", "--directory"), isMade = (path) => dependencies.test(path) || outputs.some((each) => isWithin(join(dir, path, "."), each));
	return [
		...tracked,
		...await list("--others", "--exclude-standard"),
		...ignored.filter(isMade)
	];
}
var Mounts = class {
	#dir;
	#made = new Map();
	constructor(dir) {
		this.#dir = dir;
	}
	async for(ctx, model) {
		for (let { type, source, read_only } of Object.values(model.services).flatMap(({ volumes }) => volumes)) {
			if (type !== "bind" || !source || read_only || this.#made.has(source)) continue;
			let stats = statSync(source, { throwIfNoEntry: !1 });
			if (ofSystem.test(source) || stats && !stats.isFile() && !stats.isDirectory() || isWithin(ctx.env.WORLDGATE_DATA ?? this.#dir, source)) continue;
			let paths = stats?.isFile() ? ["."] : await sourcesIn(ctx, source), copy = join(this.#dir, digest(source));
			await mkdir(this.#dir, { recursive: !0 });
			for (let path of paths) {
				let from = join(realpathSync(source), path);
				lstatSync(from, { throwIfNoEntry: !1 }) && await cp(from, join(copy, path), {
					recursive: !0,
					verbatimSymlinks: !0,
					mode: constants$1.COPYFILE_FICLONE
				});
			}
			let volume = `path-${digest(isWithin(ctx.root, source) ? relative(ctx.root, source) : source)}`;
			this.#made.set(source, paths.length ? {
				type,
				source: copy
			} : {
				type: "volume",
				source: volume
			});
		}
		return this.#made;
	}
	async remove(host, images) {
		this.#made.clear();
		let flags = [
			"--rm",
			"--pull=never",
			"--network=none",
			"--user=0",
			`--volume=${this.#dir}:/copies:z`
		];
		for (let image of images) try {
			return await rm(this.#dir, {
				recursive: !0,
				force: !0
			});
		} catch {
			await docker(host, "run", ...flags, "--entrypoint=rm", image, "-rf", "/copies").catch(() => {});
		}
		await rm(this.#dir, {
			recursive: !0,
			force: !0
		});
	}
};
// src/kinds/services/compose/variables.ts
const outsideHost = /(^|[@/(=])(?!127\.|0\.0\.0\.0)[\w-]+(\.[\w-]+)+(?=$|[:/?;,)\s])/;
function definedIn({ environment }) {
	return Object.entries(environment).flatMap(([name, value]) => value ? [[name, value]] : []);
}
function readEnvFiles(dir, [first = "."], paths) {
	let entries = paths.map((path) => resolve(dir, dirname(first), path)).flatMap((path) => attempt(() => parseEnvFile(readText(path, path, 1048576), path).entries) ?? []);
	return Object.fromEntries(entries.map(({ name, value }) => [name, value]));
}
function inEnvFiles(dir, files, service) {
	return readEnvFiles(dir, files, files.flatMap((file) => attempt(() => readComposeFile(dir, file).services) ?? []).flatMap(({ name, envFiles }) => name === service ? envFiles : []));
}
function fromOutside({ dir }, files, container) {
	let written = files.map((file) => attempt(() => readFileSync(join(dir, file), "utf8"))).join();
	return Object.fromEntries(definedIn(container).filter(([, value]) => !written.includes(value)));
}
function withheldFrom(ctx, container, services) {
	let given = Object.fromEntries(definedIn(container)), diverted = divertData(given, {
		dir: ctx.dir,
		hasContainers: !0,
		allowed: ctx.fixture.requires
	}), judged = Object.values(ctx.env), leadsOut = (value = "") => container.network_mode === "host" || outsideHost.test(value) && !services.some((name) => name.includes(".") && value.includes(name));
	return Object.fromEntries([...diverted].filter(([name, { isWithheld }]) => isWithheld && leadsOut(given[name]) && !judged.includes(given[name] ?? "")).map(([name, { value }]) => [name, value]));
}
function forApp({ env, host, fixture }, { network_mode }) {
	return Object.fromEntries(Object.entries(env).filter(([name, value]) => network_mode === "host" ? value !== host[name] || fixture.requires.includes(name) : name === "WORLDGATE_URL"));
}
async function publish(ctx, model, app) {
	let ports = new Map(), standsFor = new Map(), env = {}, others = [...ctx.fixture.services, ...ctx.fixture.app.processes].map(({ name }) => variableSuffix(name));
	for (let [name, container] of Object.entries(model.services).filter(([name]) => name !== app)) {
		let fault = (what) => new Halt("broken", `the compose service "${name}" ${what}. List the services to start in "compose.services"`);
		if (container.ports.length > 100) throw fault("publishes more than 100 ports");
		if (container.ports.length && others.includes(variableSuffix(name))) throw fault(`is named like a service or a process in ${ctx.fixture.file}`);
		let own = [];
		for (let { target, published } of container.ports) {
			let port = await reservePort(ctx);
			Object.assign(env, {
				...addressVariables(name, port),
				...addressVariables(`${name}_${target}`, port),
				...env
			}), Number(published) && standsFor.set(Number(published), port), own.push(port);
		}
		ports.set(name, own);
	}
	return {
		ports,
		standsFor,
		env
	};
}
function dependsOn(model, name, on) {
	return Object.keys(model.services[name]?.depends_on ?? {}).some((each) => each === on || dependsOn(model, each, on));
}
function addressFlags(name, { network_mode, ports, expose = [] }, port) {
	if (network_mode === "host") return [];
	let target = ports.find(({ protocol }) => protocol === "tcp")?.target ?? Number.parseInt(expose[0] ?? "", 10);
	if (target) return [
		"--use-aliases",
		"--publish",
		`${LOOPBACK}:${port}:${target}`
	];
	throw new Halt("broken", `the compose service "${name}" is the app, and has no port. Give it "ports" or "expose"`);
}
async function refuseSameImage(ctx, name, container) {
	let { image, command, entrypoint, build, volumes } = container;
	if (build || volumes.some(({ type }) => type === "bind")) return;
	let key = `compose app ${ctx.leg.id} ${JSON.stringify([
		image,
		command,
		entrypoint
	])}`;
	if (await ctx.shared(key, async () => ctx.dir) === ctx.dir) return;
	let fault = `two versions of the app would run the same image, ${image}`;
	throw new Halt("broken", `${fault}. Give the compose service "${name}" a "build"`);
}
async function open(stack, config) {
	let { host, scratch } = stack, { app } = config, project = `worldgate-${randomBytes(6).toString("hex")}`, file = join(scratch, "compose.json"), withheldNames = new Set(), resolve = async (ctx, keys) => {
		let { PORT } = readEnvFiles(stack.originalDir, keys.files, [".env"]), resolved = await resolveModel(ctx, keys, project, {
			PORT,
			...stack.undiverted()
		});
		for (let [name, container] of Object.entries(resolved.services)) {
			container.environment = {
				...inEnvFiles(stack.originalDir, keys.files, name),
				...container.environment
			}, stack.secretsIn(fromOutside(ctx, keys.files, container));
			let withheld = withheldFrom(ctx, container, Object.keys(resolved.services));
			Object.assign(container.environment, withheld);
			for (let name of Object.keys(withheld)) withheldNames.add(name);
		}
		return resolved;
	}, model = await resolve(stack, config);
	if (withheldNames.size) {
		let text = `In the containers, ${few([...withheldNames])} would lead to data outside the leg, and so lead nowhere.`;
		stack.note({ text: `${text} If you mean that data, list the names under "requires".` });
	}
	let { ports, standsFor, env } = await publish(stack, model, app), names = Object.keys(model.services).filter((name) => name !== app), afterApp = names.filter((name) => dependsOn(model, name, app)), mounts = new Mounts(join(scratch, "mounts")), images = new Set(), containers, stop = async () => {
		containers?.unwatch(), await removeContainers(host, project), await mounts.remove(host, [...images]);
	}, resource = {
		kind: "compose.project",
		label: `compose project ${project}`,
		data: {
			project,
			engine: await engineAddress(host)
		}
	};
	stack.track(resource, () => stop().finally(() => release(resource, host)));
	let write = async (ctx, path, resolved) => {
		let isolated = isolate(resolved, {
			project,
			version: digest(ctx.dir),
			app,
			ports,
			mounts: await mounts.for(ctx, resolved)
		});
		for (let { image } of Object.values(isolated.services)) image && images.add(image);
		writeFileSync(path, JSON.stringify(isolated).split("$").join("$$"), { mode: 384 });
	}, start = async (ctx) => {
		let resolved = await resolve(ctx, config);
		await write(ctx, file, resolved), containers = new Containers(stack, ctx, resolved, {
			name: project,
			file,
			ports
		}), await containers.up(names.filter((name) => !afterApp.includes(name)));
	}, built = new Set(), serve = async (ctx) => {
		let own = ctx.fixture.services.find(({ compose }) => compose)?.compose;
		if (!own?.app || ctx.fixture.app.start !== composeStart(own.app)) return;
		let name = own.app, resolved = await resolve(ctx, own), container = resolved.services[name];
		await refuseSameImage(ctx, name, container), Object.assign(container.environment, forApp(ctx, container));
		let variables = {
			...toEngine(host),
			COMPOSE_FILE: join(scratch, `compose-${randomBytes(4).toString("hex")}.json`)
		};
		await write(ctx, variables.COMPOSE_FILE, resolved);
		let compose = composeFor(project, variables.COMPOSE_FILE);
		if (!built.has(ctx.dir)) {
			ctx.log("get the app's image");
			let step = container.build ? ["build"] : [
				"pull",
				"--policy",
				"missing",
				"--ignore-buildable"
			], timeout = ctx.fixture.app.buildTimeout, run = [
				...compose,
				...step,
				"--",
				name
			];
			await ctx.execOrThrow(`docker compose ${step[0]}`, {
				run,
				label: "compose",
				env: variables,
				timeout
			}), built.add(ctx.dir);
		}
		let named = (port) => containerName(project, `${name}-${port}`), flags = (port) => [
			"--name",
			named(port),
			...addressFlags(name, container, port)
		];
		return {
			env: variables,
			run: (port) => [
				...compose,
				"run",
				"--no-deps",
				"-T",
				...flags(port),
				"--",
				name
			],
			isRunning: (port) => isRunning(host, named(port)),
			remove: (port) => removeContainer(host, named(port))
		};
	}, { WORLDGATE_URL: url = "" } = stack.env;
	return {
		env: {
			...env,
			...app && url && addressVariables(app, Number(new URL(url).port), url),
			COMPOSE_FILE: file,
			COMPOSE_PROJECT_NAME: project
		},
		standsFor,
		start,
		serve,
		stop,
		reset: start,
		...startsEmpty(stack) && { snapshot: async () => create({
			name: "compose",
			compose: config
		}) },
		beforeSuites: async () => containers?.up(afterApp),
		async prove() {
			return await containers?.confirm(), stack.signal.throwIfAborted(), `compose ran ${few(Object.keys(model.services), 5)}`;
		}
	};
}
function create({ name, compose = { files: [] } }) {
	return {
		name,
		needs: () => [{
			name: "Docker",
			isPresent: (host) => findProgram("docker", pathOf(host)) !== void 0
		}],
		lacks: lacksEngine,
		open: (ctx) => open(ctx, compose)
	};
}
export { create, release };
