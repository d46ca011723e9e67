import { setImmediate } from "node:timers/promises";
import { i as UsageError, n as Halt, s as messageOf } from "./model-errors.js";
import { l as custom, m as looseObject, x as string } from "./zod-v4-classic-schemas.js";
import { r as countCases } from "./model-result.js";
import { r as count } from "./model-words.js";
import { t as signIn } from "./kinds-suites-sign-in.js";
import { request } from "node:http";
import { request as request$1 } from "node:https";
import { i as within } from "./host-process-wait.js";
import { t as formatDuration } from "./model-time.js";
import { t as excerpt } from "./kinds-suites-excerpt.js";
import { n as suggest } from "./host-input-suggest.js";
import { t as methods } from "./kinds-suites-access-options.js";
import { i as validate, t as mistake } from "./host-input-document.js";
import { t as parseJson } from "./host-input-json.js";
import { a as readText, n as decodeText, t as MiB } from "./host-input-text.js";
import { relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
function sender(origin, always, signal, timeout = 3e4) {
	let deadline = {
		timeout,
		signal,
		expired: () => Error(`nothing came in ${formatDuration(timeout)}`)
	};
	return async (request, limit) => {
		let headers = {
			"user-agent": "worldgate",
			accept: "application/json, */*",
			...request.headers,
			...always
		};
		try {
			return await within(deadline, (stop) => exchange(origin, {
				...request,
				headers
			}, limit, stop));
		} catch (error) {
			return signal.throwIfAborted(), { error: messageOf(error) };
		}
	};
}
function exchange(origin, { method, path, headers, body }, limit, signal) {
	return new Promise((resolve, reject) => {
		let length = body === void 0 ? {} : { "content-length": Buffer.byteLength(body) }, options = {
			method,
			path,
			headers: {
				...headers,
				...length
			},
			signal,
			agent: !1
		}, outgoing = (origin.startsWith("https:") ? request$1 : request)(origin, options, (incoming) => {
			let status = incoming.statusCode ?? 0, chunks = [], left = limit(status), finish = () => {
				resolve({
					status,
					location: incoming.headers.location,
					body: Buffer.concat(chunks)
				}), outgoing.destroy();
			};
			incoming.on("error", reject).on("end", finish), incoming.on("data", (chunk) => {
				chunks.push(chunk), (left -= chunk.length) < 0 && finish();
			}), left === 0 && finish();
		});
		outgoing.on("error", reject).end(body);
	});
}
const SIGN_IN_PAGE = /(^|[^a-z])(log[-_]?[io]n|sign[-_]?in|o?auth(orize)?|sso)($|[^a-z])/i, passed = { status: "passed" };
function failed(message) {
	return {
		status: "failed",
		message
	};
}
function isRefusal(answer) {
	if ("error" in answer) return !1;
	let { status, location = "" } = answer;
	return status === 401 || status === 403 || status >= 300 && status < 400 && SIGN_IN_PAGE.test(bare(location));
}
function wasServed(answer) {
	return "status" in answer && !isRefusal(answer) && answer.status < 500 && ![
		404,
		405,
		429
	].includes(answer.status);
}
function judgeIntrusion(intruder, answer, control) {
	if (isRefusal(answer)) return passed;
	if ("error" in answer) return failed(`was not answered: ${answer.error}.`);
	let { status } = answer;
	if (status === 429) return failed(`got ${quote(answer)}. Lift the rate limit in this world.`);
	if (status >= 400 && status < 500) return "status" in control && control.status < 300 ? passed : failed(`got ${quote(answer)}, which shows no refusal while the signed-in request fails too. Answer 401 or 403 first, or give the operation an example that works.`);
	let advice = intruder === "a stranger" ? "Require sign-in, or list the route in \"public\"." : "Answer 403 unless a write with a cookie comes from the app's own Origin.";
	return failed(`got ${quote(answer)}, not a refusal. ${advice}`);
}
function judgeControl(answer, mayBeAbsent) {
	if ("error" in answer) return failed(`was not answered: ${answer.error}.`);
	if (wasServed(answer) || answer.status === 404 && mayBeAbsent) return passed;
	let got = `got ${quote(answer)} although signed in, so the route's refusals prove nothing.`;
	return isRefusal(answer) ? failed(`${got} Make signIn print the headers of a user who may call it.`) : answer.status === 429 ? failed(`${got} Lift the rate limit in this world.`) : answer.status >= 500 ? failed(`${got} Mend the route, or give the operation an example that works.`) : failed(`${got} Serve the route, or correct the contract's paths or servers.`);
}
function bare(location) {
	return location.replace(/[?#].*/s, "");
}
function quote({ status, location, body }) {
	if (location && status >= 300 && status < 400) return `${status} to ${bare(location)}`;
	let words = excerpt(body.toString(), 200);
	return words && !words.startsWith("<") ? `${status} (${words})` : String(status);
}
// src/kinds/suites/access/source.ts
const MAX_BYTES = 64 * MiB;
function onDisk(file, dir, root) {
	let name = (url) => relative(root, fileURLToPath(url)).replaceAll("\\", "/");
	return {
		entry: pathToFileURL(resolve(dir, file)),
		holds: (url) => url.protocol === "file:" && url.host === "" && !/%2f/i.test(url.pathname),
		name,
		read: async (url) => readText(fileURLToPath(url), name(url), MAX_BYTES)
	};
}
function onApp(path, origin, headers, send) {
	let name = (url) => url.pathname + url.search;
	return {
		entry: new URL(origin + path),
		holds: (url) => url.origin === origin,
		name,
		async read(url) {
			let refuse = (why) => new UsageError(`${name(url)}: ${why}`), answer = await send({
				method: "GET",
				path: name(url),
				headers
			}, (status) => status === 200 ? MAX_BYTES : 0);
			if ("error" in answer) throw refuse(`the app did not send the contract (${answer.error}).`);
			if (answer.status !== 200) throw refuse(`the app answered ${answer.status} to a signed-in request for the contract. Give the path that serves it, or a file's path from the fixture's directory, with no leading slash.`);
			if (answer.body.length > MAX_BYTES) throw refuse(`is over the limit of ${MAX_BYTES / MiB} MiB. Split it.`);
			return decodeText(answer.body);
		}
	};
}
// src/kinds/suites/access/part.ts
const MAX_FILES = 1e4, MAX_YAML_BYTES = 16 * MiB;
function isObject(value) {
	return typeof value == "object" && !!value && !Array.isArray(value);
}
var Part = class Part {
	value;
	#file;
	#path;
	constructor(file, path, value) {
		this.value = value, this.#file = file, this.#path = path;
	}
	get present() {
		return this.value !== void 0;
	}
	at(key) {
		let { value } = this, has = typeof value == "object" && !!value && Object.hasOwn(value, key);
		return new Part(this.#file, [...this.#path, key], has ? value[key] : void 0);
	}
	keys() {
		return isObject(this.value) ? Object.keys(this.value) : [];
	}
	items() {
		return Array.isArray(this.value) ? this.value.map((_, index) => this.at(index)) : [];
	}
	parse(schema) {
		return validate(this.#file.document, schema, this.#path);
	}
	mistake(message) {
		return mistake(this.#file.document, this.#path, message);
	}
	async chain() {
		let chain = [this];
		for (let last = this; last.at("$ref").present; chain.push(last)) {
			let next = await last.at("$ref").#target();
			if (chain.some((part) => part.value === next.value)) throw last.at("$ref").mistake("leads back to itself. Point it at a definition.");
			if (chain.length > 100) throw this.mistake("is more than 100 $refs from its definition.");
			last = next;
		}
		return chain;
	}
	async resolved() {
		return (await this.chain()).at(-1) ?? this;
	}
	async #target() {
		let { url, source, open } = this.#file, ref = this.value;
		if (typeof ref != "string" || !URL.canParse(ref, url.href)) throw this.mistake("must be a reference in quotes, like \"#/components/schemas/Note\".");
		let to = new URL(ref, url);
		if (!source.holds(to)) throw this.mistake(`"${ref}" is on another origin, and is never fetched. Bundle it into the contract.`);
		let [anchor, ...keys] = decode(to.hash.slice(1)).split("/");
		if (anchor) throw this.mistake(`"${ref}" names an anchor. Use a pointer, like "#/components/schemas/Note".`);
		to.hash = "";
		let part = await open(to);
		for (let key of keys) part = part.at(Array.isArray(part.value) ? Number(key) : key.replaceAll("~1", "/").replaceAll("~0", "~"));
		if (!part.present) throw this.mistake(`"${ref}" points at nothing. Correct it.`);
		return part;
	}
};
function openContract(source) {
	let files = new Map(), size = 0, yamlSize = 0, open = async (url) => {
		let known = files.get(url.href);
		if (known) return known;
		let name = source.name(url), text = await source.read(url);
		if ((size += Buffer.byteLength(text)) > MAX_BYTES || files.size >= MAX_FILES) {
			let limit = `${MAX_BYTES / MiB} MiB in ${MAX_FILES} files`;
			throw new UsageError(`${name}: takes the contract over its limit of ${limit}. Give each API a suite of its own.`);
		}
		let json = function(text, name) {
			if (/^\s*</.test(text)) throw new UsageError(`${name}: is a web page. Name the JSON or YAML that it shows.`);
			return /\.jsonc?$/i.test(name) || !/\.ya?ml$/i.test(name) && /^\s*\{/.test(text);
		}(text, name);
		if (json || (yamlSize += Buffer.byteLength(text)), yamlSize > MAX_YAML_BYTES) {
			let limit = `${MAX_YAML_BYTES / MiB} MiB of YAML`;
			throw new UsageError(`${name}: takes the contract over its limit of ${limit}. Convert it to JSON.`);
		}
		let document = json ? parseJson(text, name) : (await import("./host-input-yaml2.js")).parseYaml(text, name), root = new Part({
			url,
			document,
			source,
			open
		}, [], document.value);
		return files.set(url.href, root), root;
	};
	return open(source.entry);
}
function decode(pointer) {
	try {
		return decodeURIComponent(pointer);
	} catch {
		return pointer;
	}
}
// src/kinds/suites/access/operations.ts
const MAX_OPERATIONS = 5e4, OTHER_KEYS = [
	"$ref",
	"summary",
	"description",
	"servers",
	"parameters"
], object = custom(isObject, { error: (issue) => issue.input === void 0 ? void 0 : "must be an object." });
function isWrite(method) {
	return method === "POST" || method === "PUT" || method === "PATCH" || method === "DELETE";
}
async function listOperations(contract) {
	checkVersion(contract);
	let paths = contract.at("paths");
	paths.parse(object);
	let operations = new Map();
	for (let path of paths.keys().filter((key) => !key.startsWith("x-"))) {
		if (!path.startsWith("/")) throw paths.at(path).mistake("must start with \"/\".");
		let items = await paths.at(path).chain(), shared = items.flatMap((item) => item.at("parameters").items());
		for (let [method, definition] of items.flatMap(definitions)) {
			let route = `${method} ${path}`;
			if (operations.has(route)) throw definition.mistake(`${route} is defined twice. Keep one.`);
			if (operations.size >= MAX_OPERATIONS) throw paths.mistake(`has more than ${MAX_OPERATIONS} operations. Give each API a suite of its own.`);
			let lists = [
				definition,
				...items,
				contract
			].map((part) => part.at("servers").items()), parameters = [...shared, ...definition.at("parameters").items()], servers = lists.find((list) => list.length > 0) ?? [];
			operations.set(route, {
				route,
				method,
				path,
				definition,
				parameters,
				servers
			});
		}
	}
	return [...operations.values()];
}
function checkVersion(contract) {
	if (contract.at("swagger").present) throw contract.at("swagger").mistake("is Swagger 2. Convert it to OpenAPI 3.");
	let version = contract.at("openapi");
	if (!version.present) throw contract.mistake("is not an OpenAPI contract: it has no \"openapi\" key.");
	if (!/^3($|\.[01]($|\.))/.test(String(version.value))) throw version.mistake("must be 3.0.x or 3.1.x.");
}
function definitions(item) {
	return item.parse(object), item.keys().filter((key) => !OTHER_KEYS.includes(key) && !key.startsWith("x-")).map((key) => {
		let method = methods.find((known) => known === key.toUpperCase());
		if (method) return [method, item.at(key)];
		let known = [...methods.map((each) => each.toLowerCase()), ...OTHER_KEYS];
		throw item.at(key).mistake(`is not a method. ${suggest(key, known)}`);
	});
}
function protectedOperations(operations, open) {
	let routes = operations.map(({ route }) => route), [lacking, ...more] = open.filter((route) => !routes.includes(route));
	if (lacking !== void 0) {
		let others = more.length > 0 ? `
It also lacks ${more.join(", ")}.` : "";
		throw new Halt("broken", `"public" lists "${lacking}", which the contract lacks. ${suggest(lacking, routes)}${others}`);
	}
	return operations.filter(({ route }) => !open.includes(route));
}
async function declaresCookie(contract) {
	let schemes = contract.at("components").at("securitySchemes");
	for (let name of schemes.keys()) if ((await schemes.at(name).resolved()).at("in").value === "cookie") return !0;
	return !1;
}
function intruders({ method }) {
	return isWrite(method) ? [
		"a stranger",
		"a cookie with no Origin",
		"a cookie with a wrong Origin"
	] : ["a stranger"];
}
function signsOut({ method, path }) {
	return /(log|sign)[-_]?(out|off)\b/i.test(path) || method === "DELETE" && /\/sessions?\/?$/i.test(path);
}
function byEffect(a, b) {
	let rank = (request) => methods.indexOf(request.method) + (signsOut(request) ? methods.length : 0);
	return rank(a) - rank(b) || (a.method === "DELETE" ? b.path.length - a.path.length : 0);
}
function prober(send, appOrigin, first, signInAgain) {
	let sent = {
		stranger: 0,
		forged: 0,
		signedIn: 0
	}, session = first, sessionWorked = !1, ask = async (request, caller, headers) => {
		sent[caller]++;
		let limit = (status) => status >= 400 ? 16384 : 0, answer = await send({
			...request,
			headers: {
				...request.headers,
				...headers
			}
		}, limit);
		return sessionWorked ||= caller !== "stranger" && !isRefusal(answer), answer;
	}, round = async (request) => {
		let { cookie, origin = appOrigin } = session, intrusions = new Map();
		if (intrusions.set("a stranger", await ask(request, "stranger", { origin })), cookie !== void 0 && isWrite(request.method)) {
			intrusions.set("a cookie with no Origin", await ask(request, "forged", { cookie }));
			let forged = {
				cookie,
				origin: function(origin) {
					return `${/^https?:\/\/[\w.-]+/.exec(origin)?.[0] ?? "https://app"}.worldgate.invalid`;
				}(origin)
			};
			intrusions.set("a cookie with a wrong Origin", await ask(request, "forged", forged));
		}
		return {
			intrusions,
			control: await ask(request, "signedIn", {
				...session,
				origin
			})
		};
	};
	return {
		sent,
		async probe(request) {
			let mayHaveEnded = sessionWorked, answers = await round(request);
			if (!mayHaveEnded || !isRefusal(answers.control)) return answers;
			session = await signInAgain(), sessionWorked = !1;
			let again = await round(request), through = [...answers.intrusions].filter(([, answer]) => "status" in answer && answer.status < 300);
			return {
				...again,
				intrusions: new Map([...again.intrusions, ...through])
			};
		}
	};
}
// src/kinds/suites/access/sample.ts
const MAX_SCHEMAS = 1e3, formats = new Map([
	["uuid", "00000000-0000-4000-8000-000000000001"],
	["date", "2000-01-01"],
	["date-time", "2000-01-01T00:00:00Z"],
	["time", "00:00:00Z"],
	["email", "worldgate@example.invalid"],
	["hostname", "example.invalid"],
	["uri", "https://example.invalid/"],
	["url", "https://example.invalid/"],
	["ipv4", "192.0.2.1"],
	["ipv6", "2001:db8::1"],
	["byte", "MQ=="]
]);
async function sample(holder) {
	if (holder.at("example").present) return holder.at("example").value;
	let [name] = holder.at("examples").keys(), example = name === void 0 ? void 0 : (await holder.at("examples").at(name).resolved()).at("value");
	return example?.present ? example.value : fromSchemas([holder.at("schema")], {
		left: MAX_SCHEMAS,
		open: new Set()
	});
}
async function flatten(schemas, walk) {
	let found = new Map(), queue = [...schemas];
	for (let schema of queue) {
		if (walk.left-- <= 0) break;
		for (let part of await schema.chain()) {
			if (!isObject(part.value) || found.has(part.value)) continue;
			found.set(part.value, part);
			let choice = [...part.at("oneOf").items(), ...part.at("anyOf").items()].filter((each) => each.at("type").value !== "null").slice(0, 1);
			queue.push(...choice, ...part.at("allOf").items().slice(0, MAX_SCHEMAS));
		}
	}
	return [...found.values()];
}
async function fromSchemas(schemas, walk) {
	let parts = await flatten(schemas, walk), own = parts[0] && (await parts[0].resolved()).value;
	if (!own || walk.open.has(own)) return;
	walk.open.add(own);
	let value = await fromParts(parts, walk);
	return walk.open.delete(own), value;
}
async function fromParts(parts, walk) {
	let all = (key) => parts.map((part) => part.at(key)).filter((part) => part.present), first = (key) => all(key)[0]?.value, number = (key) => all(key).map(({ value }) => value).find(isNumber), head = (key) => all(key)[0]?.at(0).value, given = first("const") ?? first("example") ?? head("examples") ?? first("default") ?? head("enum");
	if (given != null) return walk.left -= JSON.stringify(given).length / 256, given;
	let type = [first("type")].flat().find((each) => each !== "null");
	if (type === "boolean") return !0;
	if (type === "integer" || type === "number") {
		let above = number("exclusiveMinimum") ?? (first("exclusiveMinimum") ? number("minimum") : void 0), least = above === void 0 ? number("minimum") ?? 1 : above + 1;
		return Math.min(Math.max(least, 1), number("maximum") ?? 1e400);
	}
	if (type === "array" || all("items").length > 0) {
		let items = [];
		for (; items.length < (number("minItems") || 1);) {
			let item = await fromSchemas(all("items"), walk);
			if (item === void 0) break;
			items.push(item);
		}
		return items;
	}
	if (type === "object" || all("properties").length > 0) {
		let entries = [];
		for (let name of new Set(all("required").flatMap((list) => list.items().map(({ value }) => String(value))))) {
			if (walk.left <= 0) break;
			let schemas = all("properties").map((properties) => properties.at(name));
			schemas.some((schema) => schema.at("readOnly").value) || entries.push([name, await fromSchemas(schemas, walk)]);
		}
		return Object.fromEntries(entries);
	}
	return formats.get(String(first("format"))) ?? "1".padEnd(Math.min(number("minLength") ?? 1, 256), "1");
}
function isNumber(value) {
	return typeof value == "number";
}
// src/kinds/suites/access/request.ts
const parameterShape = looseObject({
	name: string(),
	in: string()
}), serverShape = looseObject({ url: string() }), NOT_FROM_CONTRACT = /^(authorization|cookie|origin|referer|host|accept|content-.*|transfer-encoding|upgrade)$/, LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/, BOUNDARY = "worldgate-boundary";
async function buildRequest(operation, app) {
	let inPath = new Map(), query = new Map(), headers = {};
	for (let each of operation.parameters) {
		let parameter = await each.resolved(), { name, in: place, required } = parameter.parse(parameterShape);
		if (place !== "path" && required !== !0) continue;
		let value = await sample(parameter) ?? "1";
		place === "path" ? inPath.set(name, value) : place === "query" ? query.set(name, value) : place === "header" && !NOT_FROM_CONTRACT.test(name.toLowerCase()) && (headers[name.toLowerCase()] = spell(value).replace(/[^ -~]/g, "?"));
	}
	let path = (basePath(operation.servers, app) + operation.path.replace(/#.*/s, "")).replace(/\{([^{}]*)\}/g, (_, name) => encodeSegment(spell(inPath.get(name) ?? "1"))).replace(/[^!-~]+/g, encodeSegment), search = new URLSearchParams(fields(query)).toString(), body = isWrite(operation.method) ? await buildBody(operation.definition.at("requestBody")) : void 0;
	return {
		method: operation.method,
		path: search ? `${path}${path.includes("?") ? "&" : "?"}${search}` : path,
		headers: body ? {
			...headers,
			"content-type": body.type
		} : headers,
		body: body?.text
	};
}
function basePath(servers, app) {
	let urls = servers.flatMap((server) => {
		let variable = (name) => String(server.at("variables").at(name).at("default").value ?? "1"), url = server.parse(serverShape).url.replace(/\{([^{}]*)\}/g, (_, name) => variable(name));
		return URL.canParse(url, app.origin) ? [new URL(url, app.origin)] : [];
	}), here = ({ hostname }) => hostname === app.hostname || LOOPBACK.test(hostname) && LOOPBACK.test(app.hostname), trim = (path = "") => path.startsWith("/") ? path.replace(/\/+$/, "") : "", base = trim((urls.find(here) ?? urls[0])?.pathname), mount = trim(app.pathname);
	return `${base}/`.startsWith(`${mount}/`) ? base : mount + base;
}
async function buildBody(requestBody) {
	let content = (await requestBody.resolved()).at("content"), types = content.keys(), key = types.find((type) => /json/i.test(type)) ?? types[0];
	if (key === void 0) return;
	let value = await sample(content.at(key)) ?? {}, type = key.includes("*") ? "application/json" : key, pairs = () => fields(isObject(value) ? Object.entries(value) : []);
	return /json/i.test(type) ? {
		type,
		text: JSON.stringify(value)
	} : /urlencoded/i.test(type) ? {
		type,
		text: new URLSearchParams(pairs()).toString()
	} : /^multipart\/form-data/i.test(type) ? {
		type: `multipart/form-data; boundary=${BOUNDARY}`,
		text: `${pairs().map(([name, text]) => `--${BOUNDARY}\r
Content-Disposition: form-data; name=${JSON.stringify(name)}\r
\r
${text}\r
`).join("")}--${BOUNDARY}--\r
`
	} : {
		type,
		text: spell(value)
	};
}
function fields(entries) {
	return [...entries].flatMap(([name, value]) => [value ?? []].flat().map((each) => [name, spell(each)]));
}
function spell(value) {
	return Array.isArray(value) ? value.map(spell).join(",") : isObject(value) ? JSON.stringify(value) : String(value);
}
function encodeSegment(text) {
	return encodeURIComponent(Buffer.from(text).toString());
}
// src/kinds/suites/access/suite.ts
function create(options) {
	return { run: (ctx, target) => run(options, ctx, target) };
}
async function run(options, ctx, target) {
	if (!target.url) throw new Halt("broken", "An access suite needs a running app. Give the fixture an \"app.start\".");
	let app = new URL(target.url), send = sender(app.origin, target.headers, ctx.signal), session = await signIn(ctx, options.signIn), contract = await openContract(options.contract.startsWith("/") ? onApp(options.contract, app.origin, session, send) : onDisk(options.contract, ctx.dir, ctx.root)), operations = await listOperations(contract), trials = [];
	for (let operation of protectedOperations(operations, options.public)) trials.push({
		operation,
		request: await buildRequest(operation, app)
	}), await setImmediate(), ctx.signal.throwIfAborted();
	let allowed = trials.filter(({ request }) => target.writable || !isWrite(request.method));
	if (allowed.some(({ request }) => isWrite(request.method)) && session.cookie === void 0 && await declaresCookie(contract)) throw new Halt("broken", "The contract has a cookie scheme, and signIn printed no Cookie header. Print one.");
	let { probe, sent } = prober(send, app.origin, session, () => signIn(ctx, options.signIn));
	for (let trial of allowed.toSorted((a, b) => byEffect(a.request, b.request))) trial.answers = await probe(trial.request);
	let cases = trials.flatMap(casesOf), why = target.writable ? "signIn printed no cookie" : "this world allows no writes", { skipped } = countCases(cases), unsent = skipped > 0 ? ` ${skipped} not sent: ${why}.` : "";
	return ctx.note({ text: `${ctx.suite.name}: ${tally(operations.length, trials, sent)}${unsent}` }), { report: {
		cases,
		problems: allowed.length > 0 && !allowed.some(({ answers }) => answers && wasServed(answers.control)) ? ["No signed-in request reached a route, so the refusals prove nothing."] : []
	} };
}
function casesOf({ operation, request, answers }) {
	let named = (what, { status, message }) => ({
		name: `${operation.route} ${what}`,
		status,
		message: status === "failed" ? `${request.method} ${request.path} ${message}` : message
	}), unsent = {
		status: "skipped",
		message: answers ? "signIn printed no Cookie header, and an Origin check guards only cookies." : "It is a write, and this world has not set \"writes\": true."
	}, refusals = intruders(request).map((intruder) => {
		let answer = answers?.intrusions.get(intruder);
		return named(`refuses ${intruder}`, answers && answer ? judgeIntrusion(intruder, answer, answers.control) : unsent);
	}), control = answers ? judgeControl(answers.control, operation.path.includes("{")) : unsent;
	return [...refusals, named("lets a signed-in user in", control)];
}
function tally(routes, trials, { stranger, forged, signedIn }) {
	let again = signedIn - trials.filter(({ answers }) => answers).length, writes = count(trials.filter(({ request }) => isWrite(request.method)).length, "write");
	return `${count(routes, "route")}: ${routes - trials.length} public, ${trials.length} protected (${writes}). ${count(stranger + forged + signedIn, "request")}: ${stranger} as a stranger, ${forged} with a missing or wrong Origin, ${signedIn} signed in.` + (again > 0 ? ` The requests of ${count(again, "route")} were sent twice, after signing in again.` : "");
}
export { create };
