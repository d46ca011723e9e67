import { n as Halt, s as messageOf } from "./model-errors.js";
import { A as prettifyError, E as ZodError, _ as object, g as number, m as looseObject, p as literal, s as array, w as unknown, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { i as within, t as sleep } from "./host-process-wait.js";
import { t as formatDuration } from "./model-time.js";
import { o as upward } from "./host-packages-packages.js";
import { t as pRetry } from "./p-retry-index.js";
import { dirname, join, relative, sep } from "node:path";
import { cpSync, existsSync, lstatSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
// src/kinds/worlds/vercel/date.ts
function formatDate(time) {
	return new Date(time).toJSON()?.replace(/T(\d+:\d+).*/, " $1 UTC") ?? "an unknown time";
}
// src/kinds/worlds/vercel/refusal.ts
const errorBody = object({ error: object({
	code: string().optional(),
	message: string().optional(),
	limit: object({
		reset: number().optional(),
		resetMs: number().optional()
	}).optional().catch(void 0)
}) });
var Refusal = class extends Halt {
	facts;
	constructor(outcome, message, facts) {
		super(outcome, message), this.facts = facts;
	}
};
function hasStatus(error, ...statuses) {
	return error instanceof Refusal && statuses.includes(error.facts.status ?? 0);
}
function refusalOf(task, response, body, patience) {
	let { status, headers } = response, { code, message, limit } = errorBody.safeParse(body).data?.error ?? {}, cause = `${[status, code].filter(Boolean).join(" ")}${message ? `: ${message.replace(/\.$/, "")}` : ""}`, refuse = (outcome, why, wait) => new Refusal(outcome, `Could not ${task}: ${why}`, {
		status,
		code,
		body,
		wait
	});
	if (status === 402 || code?.endsWith("-per-day")) return refuse("unavailable", `a Vercel quota is used up (${cause}). Wait for it to reset, or raise the plan.`);
	if (status === 429) {
		let wait = retryAfter(headers) ?? function(reset) {
			let time = Number(reset) || 0;
			return Math.max(0, (time < 1e11 ? time * 1e3 : time) - Date.now());
		}(limit?.resetMs ?? limit?.reset ?? headers.get("x-ratelimit-reset")), limited = `Vercel's rate limit holds (${cause}).`;
		return wait > patience ? refuse("unavailable", `${limited} It ends at ${formatDate(Date.now() + wait)}: run again then.`) : refuse("unavailable", `${limited} Run fewer legs at once.`, wait);
	}
	if (status === 401 || status === 403 && (code ?? "forbidden") === "forbidden") return refuse("unavailable", `Vercel refused VERCEL_TOKEN (${cause}). Check that it is current, and has access to the team VERCEL_ORG_ID.`);
	let passing = status >= 500 || status === 408;
	return refuse("broken", `Vercel answered ${cause}.`, passing ? Math.min(retryAfter(headers) ?? 0, patience) : void 0);
}
function retryAfter(headers) {
	let value = headers.get("retry-after");
	if (!value) return;
	let wait = /^[\d.]+$/.test(value) ? Number(value) * 1e3 : Date.parse(value) - Date.now();
	return Number.isNaN(wait) ? void 0 : Math.max(0, wait);
}
function send(caller, call) {
	let mayHaveWorked = !1;
	return pRetry(async () => mayHaveWorked && await call.recover?.() || sendOnce(caller, call), {
		retries: 4,
		minTimeout: 400,
		randomize: !0,
		signal: caller.signal,
		async shouldRetry({ error }) {
			if (!(error instanceof Refusal) || error.facts.wait === void 0) return !1;
			let { status, wait } = error.facts;
			return mayHaveWorked ||= status !== 429, caller.log?.(`${error.message} Trying again${wait ? ` in ${formatDuration(wait)}` : ""}.`), await sleep(wait, caller.signal), !0;
		}
	});
}
async function sendOnce({ account, signal, patience }, call) {
	let url = new URL(account.api + call.path);
	url.search = new URLSearchParams({
		...call.query,
		teamId: account.orgId
	}).toString();
	let timeout = 6e4 + (call.body?.length ?? 0) / 100, expired = () => Error(`nothing in ${formatDuration(timeout)}`), lost = (why) => new Refusal("broken", `Could not ${call.task}: no usable reply from ${url.origin} (${why}).`, { wait: 0 }), { response, text } = await within({
		timeout,
		signal,
		expired
	}, async (stop) => {
		let response = await fetch(url, {
			method: call.method,
			headers: {
				authorization: `Bearer ${account.token}`,
				"user-agent": "worldgate",
				...call.body !== void 0 && { "content-type": "application/json" },
				...call.headers
			},
			body: call.body,
			redirect: "manual",
			signal: stop
		});
		return {
			response,
			text: await response.text()
		};
	}).catch((error) => {
		throw signal?.throwIfAborted(), lost(messageOf(error));
	}), body = function(text) {
		try {
			return JSON.parse(text);
		} catch {}
	}(text || "{}");
	if (!response.ok) throw refusalOf(call.task, response, body, patience);
	if (body === void 0) throw lost("it is not JSON");
	return body;
}
// src/kinds/worlds/vercel/api.ts
const optionalText = string().nullish(), facts = {
	url: optionalText,
	readyState: string().default("QUEUED"),
	target: optionalText,
	customEnvironment: unknown().optional(),
	projectId: optionalText,
	createdAt: number().nullish(),
	inspectorUrl: optionalText,
	errorCode: optionalText,
	errorMessage: optionalText,
	meta: record(string(), unknown()).nullish()
}, deployment = object({
	id: string().min(1),
	...facts
}), listedDeployment = object({
	uid: string(),
	...facts
}).transform(({ uid, ...rest }) => ({
	id: uid,
	...rest
})), alias = object({
	alias: string().min(1),
	deploymentId: optionalText,
	projectId: optionalText
}), pagination = object({ next: number().nullish() }).optional(), variables = record(string(), optionalText).optional(), logLine = object({
	text: optionalText,
	payload: object({ text: optionalText }).nullish()
}).nullable(), part = encodeURIComponent;
function read(shape, reply, task) {
	let parsed = shape.safeParse(reply);
	if (parsed.success) return parsed.data;
	throw new Halt("broken", `Could not ${task}: Vercel's reply has an unknown form.
${prettifyError(parsed.error)}`);
}
async function ask(caller, shape, call) {
	return read(shape, await send(caller, call), call.task);
}
async function unlessGone(reply) {
	try {
		return await reply;
	} catch (error) {
		if (hasStatus(error, 404, 410)) return;
		throw error;
	}
}
async function* pages(caller, shape, call) {
	let until;
	for (;;) {
		let query = {
			projectId: caller.account.projectId,
			limit: "100",
			...call.query
		}, page = await ask(caller, shape, {
			...call,
			query: until ? {
				...query,
				until: String(until)
			} : query
		});
		yield page;
		let next = page.pagination?.next;
		if (!next) return;
		if (until && next >= until) throw new Halt("broken", `Could not ${call.task}: Vercel's pages do not advance.`);
		until = next;
	}
}
function readCreated(reply) {
	return read(deployment, reply, "create the deployment");
}
function getDeployment(caller, id) {
	return unlessGone(ask(caller, deployment, {
		task: `look up ${id}`,
		path: `/v13/deployments/${part(id)}`
	}));
}
async function* listDeployments(caller, query) {
	let shape = object({
		deployments: array(listedDeployment),
		pagination
	});
	for await (let page of pages(caller, shape, {
		task: "list deployments",
		path: "/v7/deployments",
		query
	})) yield* page.deployments.filter((each) => each.readyState !== "DELETED");
}
async function deleteDeployment(caller, id) {
	await unlessGone(send(caller, {
		task: `delete ${id}`,
		method: "DELETE",
		path: `/v13/deployments/${part(id)}`
	}));
}
async function getBuildLog(caller, id) {
	return (await ask(caller, array(logLine), {
		task: "read the build log",
		path: `/v3/deployments/${part(id)}/events`,
		query: {
			direction: "forward",
			limit: "-1"
		}
	})).flatMap((event) => (event?.text ?? event?.payload?.text)?.trimEnd().split("\n") ?? []);
}
function assignAlias(caller, id, name) {
	return ask(caller, alias, {
		task: `point ${name} at ${id}`,
		method: "POST",
		path: `/v2/deployments/${part(id)}/aliases`,
		body: JSON.stringify({ alias: name })
	});
}
function getAlias(caller, name) {
	return unlessGone(ask(caller, alias, {
		task: `look up ${name}`,
		path: `/v4/aliases/${part(name)}`
	}));
}
async function* listAliases(caller) {
	let shape = object({
		aliases: array(alias),
		pagination
	});
	for await (let page of pages(caller, shape, {
		task: "list aliases",
		path: "/v4/aliases"
	})) yield* page.aliases;
}
async function deleteAlias(caller, name) {
	await unlessGone(send(caller, {
		task: `delete ${name}`,
		method: "DELETE",
		path: `/v2/aliases/${part(name)}`
	}));
}
async function pullPreview(caller) {
	let pulled = await unlessGone(ask(caller, object({
		env: variables,
		buildEnv: variables
	}), {
		task: "pull the project's Preview environment",
		path: `/v3/env/pull/${part(caller.account.projectId)}/preview`
	}));
	return pulled && {
		...pulled.env,
		...pulled.buildEnv
	};
}
async function mintOidcToken(caller) {
	return (await ask(caller, object({ token: string() }), {
		task: "get an OIDC token",
		method: "POST",
		path: `/v1/projects/${part(caller.account.projectId)}/token`,
		body: JSON.stringify({ source: "worldgate" })
	})).token;
}
// src/kinds/worlds/vercel/output.ts
const MARKER_HEADER = "x-worldgate-deployment", config = looseObject({
	version: literal(3),
	routes: array(unknown()).optional()
}), functionConfig = object({ filePathMap: record(string(), string()).optional() }), outcome = { error: object({ message: string().optional() }).nullish() }, buildsFile = object({
	target: string().optional(),
	builds: array(object(outcome)).optional(),
	...outcome
}), outputIn = (dir) => join(dir, ".vercel", "output");
function stampOf(dir) {
	let stats = statSync(join(outputIn(dir), "config.json"), {
		bigint: !0,
		throwIfNoEntry: !1
	});
	return stats && `${stats.ino}:${stats.ctimeNs}`;
}
function checkOutput(build, stampBefore) {
	let dir = outputIn(build.dir), stamp = stampOf(build.dir);
	if (existsSync(join(dir, "builds.json")) && checkBuilds(readConfig(dir, "builds.json", buildsFile)), !stamp || stamp === stampBefore) throw new Halt("broken", `The build gave nothing to deploy: ${stamp ? "the .vercel/output that is there is from an earlier build" : "it left no .vercel/output"}. Have this world's "app.build" write Build Output, as "vercel build" does.`);
	readConfig(dir, "config.json", config);
	let mapped = functionsIn(dir, "functions").map((file) => readConfig(dir, file, functionConfig).filePathMap ?? {}), sources = [...new Set(mapped.flatMap((each) => Object.values(each)))], lackedBy = (root) => sources.filter((source) => {
		let path = join(root, source);
		return relative(root, path).split(sep)[0] === ".." || !lstatSync(path, { throwIfNoEntry: !1 });
	}), roots = upward(build.dir, build.top), root = roots.find((each) => lackedBy(each).length === 0);
	if (root) return {
		dir,
		root,
		sources
	};
	let [fewest = []] = roots.map(lackedBy).sort((a, b) => a.length - b.length);
	throw new Halt("broken", `A function's filePathMap names ${fewest[0]}, which would not be uploaded. Its paths must all start from the fixture's directory, or all from one above it in the repository.`);
}
function lift({ dir, root, sources }, extra, to) {
	let copy = (from, path) => cpSync(from, path, {
		recursive: !0,
		verbatimSymlinks: !0
	}), member = dirname(dirname(dir)), ignoreFiles = [".vercelignore", ".nowignore"].filter((name) => existsSync(join(root, name)));
	copy(dir, outputIn(to));
	for (let source of [...sources, ...ignoreFiles].sort().reverse()) lstatSync(join(to, source), { throwIfNoEntry: !1 }) || copy(join(root, source), join(to, source));
	return extra && existsSync(join(member, extra)) && copy(join(member, extra), join(to, extra)), {
		dir: outputIn(to),
		root: to,
		sources
	};
}
function checkBuilds({ target = "preview", error, builds = [] }) {
	let failure = error ?? builds.find((each) => each.error)?.error;
	if (failure) throw new Halt("broken", `"vercel build" failed, so nothing was deployed.
${failure.message ?? ""}`);
	if (target !== "preview") throw new Halt("broken", `The output was built for "${target}", and may contain that environment's variables, so it was not deployed. Take --prod or --target off "vercel build".`);
}
async function withMarker(output, value, upload) {
	let file = join(output.dir, "config.json"), original = readFileSync(file), { routes = [], ...rest } = readConfig(output.dir, "config.json", config), marker = {
		src: "^/.*$",
		headers: { [MARKER_HEADER]: value },
		continue: !0
	};
	replaceFile(file, JSON.stringify({
		...rest,
		routes: [marker, ...routes]
	}));
	try {
		return await upload();
	} finally {
		replaceFile(file, original);
	}
}
function replaceFile(file, content) {
	writeFileSync(`${file}.new`, content), renameSync(`${file}.new`, file);
}
function functionsIn(dir, folder) {
	return folder.endsWith(".func") ? [join(folder, ".vc-config.json")] : existsSync(join(dir, folder)) ? readdirSync(join(dir, folder), { withFileTypes: !0 }).filter((entry) => entry.isDirectory()).flatMap((entry) => functionsIn(dir, join(folder, entry.name))) : [];
}
function readConfig(dir, file, shape) {
	try {
		return shape.parse(JSON.parse(readFileSync(join(dir, file), "utf8")));
	} catch (error) {
		let why = error instanceof ZodError ? prettifyError(error) : messageOf(error);
		throw new Halt("broken", `.vercel/output/${file} is not Build Output, version 3. Correct the build.
${why}`);
	}
}
// src/kinds/worlds/vercel/request.ts
const reserved = /^(TZ|NOW_REGION|LAMBDA_(TASK_ROOT|RUNTIME_DIR)|AWS_(SECRET_KEY|EXECUTION_ENV|LAMBDA_(LOG_(GROUP|STREAM)_NAME|FUNCTION_(NAME|MEMORY_SIZE|VERSION))))$/, unsent = new Set([
	"images",
	"scope",
	"github",
	"public",
	"alias",
	"target",
	"customEnvironmentSlugOrId",
	"deploymentId",
	"gitSource",
	"projectSettings",
	"framework",
	"outputDirectory",
	"buildCommand",
	"devCommand",
	"ignoreCommand",
	"installCommand"
]);
function refuseReserved(env) {
	let names = Object.keys(env).filter((name) => reserved.test(name));
	if (names.length !== 0) throw new Halt("broken", `Vercel reserves ${names.join(", ")}, so a deployment cannot be given ${names.length > 1 ? "them" : "it"}. Use the "env" of a suite or of the other worlds instead.`);
}
function requestBody({ projectId, config, env, tags }) {
	let allEnv = {
		...config.env,
		...env
	};
	return refuseReserved(allEnv), {
		...Object.fromEntries(Object.entries(config).filter(([key]) => !unsent.has(key))),
		name: "worldgate",
		project: projectId,
		env: allEnv,
		meta: {
			...config.meta,
			...tags
		}
	};
}
export { hasStatus as C, Refusal as S, listDeployments as _, lift as a, readCreated as b, stampOf as c, deleteAlias as d, deleteDeployment as f, listAliases as g, getDeployment as h, checkOutput as i, withMarker as l, getBuildLog as m, requestBody as n, outputIn as o, getAlias as p, MARKER_HEADER as r, replaceFile as s, refuseReserved as t, assignAlias as u, mintOidcToken as v, formatDate as w, send as x, pullPreview as y };
