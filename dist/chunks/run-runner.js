import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { availableParallelism, devNull, tmpdir, totalmem } from "node:os";
import { basename, isAbsolute, join, relative } from "node:path";
import { a as gitList, c as topOf } from "./host-git-git.js";
import { E as ZodError, _ as object, c as boolean, f as json, i as _enum, p as literal, s as array, u as int, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { t as Needles } from "./host-process-needles.js";
import { inspect } from "node:util";
import { t as Semaphore } from "./host-process-semaphore.js";
import { n as fileName, o as writeJson, s as writeWhole, t as digestOf } from "./host-store-files.js";
import { i as registerSecrets, n as listedSecrets, t as inherit } from "./run-credentials.js";
import { appendFileSync, existsSync, lstatSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { t as parseEnvFile } from "./host-input-env-file.js";
import { i as localDependencies, t as holds } from "./host-packages-packages.js";
import { r as tryLock } from "./host-process-lock.js";
import { i as USUAL_PORTS, l as withoutData$1, n as LOGIN_VARIABLE, o as divertData, r as NOWHERE, t as DATA_URL } from "./kinds-services-data-addresses.js";
import { i as few, o as withDetail } from "./model-words.js";
import { i as isEnvFileName, r as hasContainers, s as valuesOf } from "./run-env-files.js";
import { a as isPortTaken } from "./host-process-ports.js";
import { a as textOf, i as survey, t as PACKAGES } from "./run-isolation-survey.js";
import { r as redactLog, t as startChild } from "./host-process-child.js";
import { n as Halt, o as codeOf, s as messageOf } from "./model-errors.js";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { i as self, r as isAlive } from "./host-process-table.js";
import { t as readStored } from "./host-store-stored.js";
import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { t as endTree } from "./host-process-tree.js";
import { t as builtInServices } from "./kinds-services-kinds.js";
import { i as worldKinds } from "./kinds-worlds-kinds.js";
import { a as readText, t as MiB } from "./host-input-text.js";
// src/run/isolation/named-servers.ts
const HERE = String.raw`localhost|127\.0\.0\.1|\[::1\]`, LOCAL_URL = new RegExp(String.raw`(${DATA_URL.source}(?:[^\s/@]*@)?)(?:${HERE})(?::(\d+))?(?![\w.:-])`, "gi"), PORT_KEY = /(\bport["']?\s*[:=]\s*["']?)(\d{4,5})\b/gi, NAME_KEY = /\b(database|dbname|dialect|adapter|engine)["']?\s*[:=]/i, UNREAD = /\.(mdx?|rst|txt|html|snap|map|lock)$|(^|\/)(\.github\/|docs?\/|(e2e|matrix)\.json$)|compose[^/]*\.ya?ml$/;
function portsReplaced(text, isTaken) {
	let usual = (start) => Object.entries(USUAL_PORTS).find(([name]) => start.replace(/:\/\/.*/s, "").includes(name))?.[1] ?? 0;
	return text.replace(LOCAL_URL, (whole, start, port) => isTaken(port ? Number(port) : usual(start)) ? start + NOWHERE : whole).replace(PORT_KEY, (whole, key, port, at, all) => NAME_KEY.test(all.slice(Math.max(0, at - 200), at + 200)) && isTaken(Number(port)) ? key + "1" : whole);
}
function portsIn(text) {
	let ports = [];
	return portsReplaced(text, (port) => !ports.push(port)), ports;
}
function portsNamedBy(values) {
	return values.flatMap((value) => [Number(value), ...portsIn(value)]);
}
async function withoutNamedServers(top, allowed) {
	let asked = [
		"grep",
		"-zlIiE",
		"--untracked",
		`[:@/](${HERE})|port.?[[:space:]]*[:=][[:space:]]*.?[0-9]{4}`
	], texts = (await gitList(asked, {
		cwd: top,
		noMatch: 1
	}).catch(() => [])).filter((path) => !UNREAD.test(path) && !PACKAGES.test(path) && !isEnvFileName(basename(path))).map((path) => [join(top, path), textOf(join(top, path))]), meant = portsNamedBy(allowed), taken = new Set();
	for (let port of new Set(texts.flatMap(([, text]) => portsIn(text)))) !meant.includes(port) && await isPortTaken(port) && taken.add(port);
	let changed = texts.filter(([, text]) => taken.size && portsIn(text).some((port) => taken.has(port)));
	return new Map(changed.map(([path, text]) => [path, portsReplaced(text, (port) => taken.has(port))]));
}
// src/run/isolation/default-ports.ts
const preload = (port) => `const { prototype } = require("net").Socket;
const { connect } = prototype;
prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const { port, host } = Object(first) === first ? first : { port: first, host: typeof second === "string" && second };
  if (Number(port) !== ${port} || !/^(localhost|127[.\\d]+|::1?|0\\.0\\.0\\.0)$/.test(host || "localhost")) return connect.apply(this, args);
  const message = 'worldgate keeps commands from your own server on port ${port}. Have the app read the address of one of its "services". To use your server, put its address in a variable that "requires" lists';
  this.connecting = true;
  process.nextTick(() => this.destroy(Object.assign(new Error(message), { code: "ECONNREFUSED" })));
  return this;
};
`;
async function writeRefusals(ports, out) {
	let refusals = new Map();
	for (let port of ports) {
		if (!await isPortTaken(port)) continue;
		let path = join(out, "cache", `refuse-${port}.cjs`);
		writeWhole(path, preload(port)), refusals.set(port, path);
	}
	return refusals;
}
function refusing(refusals, env, chosen) {
	let meant = portsNamedBy(Object.values(chosen)), flags = [...refusals].flatMap(([port, path]) => meant.includes(port) ? [] : `--require ${JSON.stringify(path)}`);
	return flags.length ? { NODE_OPTIONS: [env.NODE_OPTIONS, ...flags].filter(Boolean).join(" ") } : {};
}
// src/run/variables.ts
function isAbsentAddress(name, known) {
	return !(known.PORT && known.WORLDGATE_URL) && /^(PORT|WORLDGATE_URL|WORLDGATE_(PORT|URL)_\w+)$/.test(name);
}
function expand(layers, known, strict, filled) {
	let result = {};
	for (let [name, template] of layers.flatMap((layer) => Object.entries(layer))) {
		let unset, pieces = {}, value = template.replace(/\$\$\{|\$\{(\w+)(?::-([^}]*))?\}/g, (_, wanted, fallback) => {
			if (!wanted) return "${";
			let piece = result[wanted] || known[wanted];
			piece && (pieces[wanted] = piece);
			let found = piece || fallback;
			return found === void 0 && (unset ??= wanted), found ?? "";
		});
		if (Object.keys(pieces).length && filled?.(name, value, pieces), !unset) result[name] = value;
		else if (strict && !isAbsentAddress(unset, known)) {
			let advice = `Set it, write \${${unset}:-fallback}, or list it in "requires" if it is one of worldgate's credentials`;
			throw new Halt("unavailable", `env.${name} needs ${unset}, which is not set. ${advice}`);
		}
	}
	return result;
}
function parseExports(text) {
	let exported = {}, fault, lines = text.split("\n");
	for (let at = 0; at < lines.length; at++) {
		let line = lines[at]?.trim() ?? "";
		if (!line || line.startsWith("#")) continue;
		let [, name, sign, rest = ""] = /^(?:export\s+)?([A-Za-z_]\w*)\s*(=|<<)\s*(.*)$/s.exec(line) ?? [], end = sign === "<<" ? lines.indexOf(rest, at + 1) : at;
		if (!name || end < 0) {
			let what = `a line ${at + 1} to WORLDGATE_ENV that is not KEY=value, nor a closed KEY<<END`;
			fault ??= new Halt("broken", `setup wrote ${what}`);
		} else exported[name] = sign === "<<" ? lines.slice(at + 1, end).join("\n") : rest.replace(/^(["'])(.*)\1$/s, "$2"), at = end;
	}
	return {
		exported,
		fault
	};
}
function readExports(file) {
	return parseExports(existsSync(file) ? readText(file, "WORLDGATE_ENV", MiB) : "");
}
// src/run/isolation/isolate.ts
const requiredBy = ({ requires, suites }) => [...requires, ...suites.flatMap((each) => each.requires)];
function dataIn({ entries, readers }, root, forbidden) {
	let names = readers.flatMap((fixture) => {
		let allowed = forbidden ? fixture.requires : [], setting = {
			dir: join(root, fixture.dir),
			hasContainers: hasContainers(fixture),
			allowed
		};
		return [...divertData(valuesOf(entries), setting).keys()];
	});
	return new Set(names);
}
function withoutData(file, { root, worlds }) {
	let declared = [...worlds, ...file.readers].flatMap(({ env }) => Object.keys(env)), data = dataIn(file, root, !0), left = new Set([
		...data,
		"PORT",
		...declared
	]), losesLogin = data.size > 0 && !file.readers.some(hasContainers), kept = file.entries.filter(({ name }) => !left.has(name) && !(losesLogin && LOGIN_VARIABLE.test(name))), rest = file.entries.reduce((text, { source }) => text.replace(source, ""), file.text);
	return DATA_URL.test(rest) ? kept.map(({ source }) => source).join("") : file.entries.reduce((text, entry) => kept.includes(entry) ? text : without(text, entry), file.text);
}
function without(text, { source }) {
	return `
${text}`.replace(`
${source}`, "\n").slice(1);
}
function placeForCopy(scope, top) {
	let named = (digits) => join(realpathSync(tmpdir()), `worldgate-copy-${digits}`), usual = named(digestOf([top, process.getuid?.()], 12)), unlock = tryLock(usual);
	unlock && scope.defer(unlock);
	let path = unlock && !existsSync(usual) ? usual : named(randomBytes(6).toString("hex")), lease = scope.track({
		kind: "directory",
		label: `directory ${path}`,
		data: { path }
	});
	try {
		mkdirSync(path, { mode: 448 });
	} catch (error) {
		throw lease.forget(), error;
	}
	return join(path, basename(top));
}
async function isolate(scope, { project, fixtures, top, out, redactor }) {
	let dirOf = ({ dir }) => join(project.root, dir), dependencies = await localDependencies(project, top), homesOf = (fixture) => [fixture.dir, ...dependencies.get(fixture.name) ?? []].map((dir) => join(project.root, dir)), readersOf = (path) => {
		let isShared = !project.fixtures.some((each) => each.dir !== "." && holds(dirOf(each), path));
		return fixtures.filter((each) => isShared || homesOf(each).some((home) => holds(home, path)));
	}, surveyed = await survey(top, fixtures.flatMap(homesOf), out), readEnvFile = (path, readers = readersOf(path)) => {
		let text = textOf(path);
		return {
			path,
			text,
			entries: parseEnvFile(text, path).entries,
			readers
		};
	}, envFiles = surveyed.envFiles.map((path) => readEnvFile(path)), secrets = [...fixtures.flatMap(requiredBy), ...listedSecrets(scope.host)];
	for (let { entries } of envFiles) for (let { name, value } of entries) registerSecrets(redactor, { [name]: value }, secrets);
	let found = (name) => {
		let all = envFiles.filter(({ readers }) => readers.some((each) => each.name === name)).flatMap((file) => {
			let names = dataIn(file, project.root, !1);
			return file.entries.map((entry) => ({
				...entry,
				file: relative(project.root, file.path),
				isData: names.has(entry.name)
			}));
		});
		return all.filter((entry) => entry.isData && !all.some((each) => each.name === entry.name && each.value && !each.isData));
	}, known = new Map(fixtures.map(({ name }) => [name, found(name)])), inPlace = {
		top,
		original: top,
		found: (name) => known.get(name) ?? [],
		refusals: await writeRefusals(new Set(scope.host.GITHUB_ACTIONS ? [] : Object.values(USUAL_PORTS)), out),
		ready: Promise.resolve(),
		async refresh() {},
		async protect() {}
	};
	if (scope.host.GITHUB_ACTIONS) return inPlace;
	let values = Object.assign({}, ...envFiles.map(({ entries }) => valuesOf(entries)), scope.host), isAllowed = (path) => readersOf(path).every(({ requires }) => requires.some((name) => values[name]?.includes(basename(path).replace(/-(wal|shm|journal)$/, "")))), leading = envFiles.filter((file) => dataIn(file, project.root, !0).size).map(({ path }) => path), allowed = fixtures.flatMap(requiredBy).flatMap((name) => values[name] ?? []), naming = [...await withoutNamedServers(top, allowed)].filter(([path]) => readersOf(path).length), stored = [...surveyed.databases, ...surveyed.data].filter((path) => !isAllowed(path)), reasons = [
		...leading,
		...stored,
		...naming.map(([path]) => path)
	], protect = async (dir) => {
		let homes = fixtures.flatMap(homesOf).map((home) => join(dir, relative(top, home))), leading = (await survey(dir, homes, out)).envFiles.map((path) => readEnvFile(path, readersOf(join(top, relative(dir, path))))).filter((file) => dataIn(file, project.root, !0).size).map((file) => [file.path, withoutData(file, project)]);
		for (let [path, text] of [...await withoutNamedServers(dir, allowed), ...leading]) lstatSync(path).isSymbolicLink() && rmSync(path), writeFileSync(path, text);
	};
	if (!reasons.length) return {
		...inPlace,
		protect
	};
	let names = few([...new Set(reasons)].map((path) => relative(project.root, path)));
	scope.log(`Commands run in a temporary copy of this checkout, to keep them from your own data (${names}).`);
	let { SafeCopy } = await import("./run-isolation-copy.js"), rewritten = new Map([...naming, ...envFiles.map((file) => [file.path, withoutData(file, project)])]), to = placeForCopy(scope, top), copy = new SafeCopy({
		from: top,
		to,
		skip: new Set([out]),
		signal: scope.signal
	}, surveyed, rewritten), ready = copy.make(), settled = ready.catch(() => {});
	return scope.defer(() => settled), {
		...inPlace,
		top: to,
		ready,
		protect,
		refresh: () => copy.refresh()
	};
}
function withPathsInCopy(host, { top, original }) {
	if (top === original) return host;
	let moved = (path) => holds(original, path) ? top + path.slice(original.length) : path, isPath = /^(\w*PATH|VIRTUAL_ENV|INIT_CWD|npm_config_local_prefix|npm_package_json)$/;
	return Object.fromEntries(Object.entries(host).map(([name, value]) => [name, isPath.test(name) ? value.split(":").map(moved).join(":") : value]));
}
// src/run/ledger.ts
const identity = object({
	pid: int().positive(),
	start: string()
}), entryFile = object({
	version: literal(1),
	owner: identity,
	machine: string(),
	resource: object({
		kind: string(),
		label: string(),
		data: json()
	})
});
let serial = 0;
function enter(out, first, remove) {
	let name = `${Date.now()}-${String(serial++).padStart(6, "0")}-${randomBytes(3).toString("hex")}.json`, path = join(out, "ledger", name), resource = first, released, { machine, ...owner } = self(), write = () => writeJson(path, {
		version: 1,
		owner,
		machine,
		resource
	}), strike = () => rmSync(path, { force: !0 });
	return write(), {
		update(data) {
			resource = {
				...resource,
				data
			}, released || write();
		},
		release() {
			return released ??= remove(resource).then(strike, (error) => {
				throw Error(`${resource.label} ${resource.kind === "teardown" ? "failed" : "was not removed"}: ${messageOf(error)}`);
			});
		},
		forget() {
			released ??= Promise.resolve(), strike();
		}
	};
}
const flags = object({
	kept: boolean().optional(),
	lingers: boolean().optional()
}).catch({});
function turnOf({ resource }) {
	return resource.kind === "directory" ? 2 : Number(flags.parse(resource.data).lingers ?? !1);
}
function readLedger(out) {
	let ledger = {
		orphans: [],
		foreign: [],
		unreadable: []
	};
	for (let path of globSync("ledger/*.json", {
		cwd: out,
		absolute: !0
	}).sort().reverse()) try {
		let { owner, machine, resource } = readStored(path, path, entryFile), entry = {
			path,
			resource,
			kept: flags.parse(resource.data).kept ?? !1
		};
		machine === self().machine ? isAlive(owner) || ledger.orphans.push(entry) : ledger.foreign.push(entry);
	} catch (error) {
		existsSync(path) && ledger.unreadable.push(messageOf(error));
	}
	return ledger.orphans.sort((a, b) => turnOf(a) - turnOf(b)), ledger;
}
const hexOf = (char, digits) => char.charCodeAt(0).toString(16).padStart(digits, "0"), urlSafe = (base64) => [base64, base64.replaceAll("+", "-").replaceAll("/", "_")];
function base64Forms(bytes) {
	let middles = [
		0,
		1,
		2
	].map((lead) => Buffer.concat([Buffer.alloc(lead), bytes]).toString("base64").slice(Math.ceil(lead * 4 / 3), Math.floor((lead + bytes.length) * 4 / 3))), forms = [bytes.toString("base64"), ...middles];
	return [...forms.flatMap(urlSafe), ...forms.map(encodeURIComponent)];
}
function urlForms(bytes) {
	return [
		/[\w.~-]/,
		/[\w.~!*'()-]/,
		/[\w.*-]/,
		/[\w.~/-]/,
		/[\w.~!*'();/?:@&=+$,#-]/,
		/[a-z\d]/i,
		/(?!)/
	].map((keep) => bytes.toString("latin1").replace(/./gs, (char) => keep.test(char) ? char : `%${hexOf(char, 2).toUpperCase()}`)).flatMap((url) => [
		url,
		url.replaceAll("%20", "+"),
		url.replace(/%../g, (code) => code.toLowerCase())
	]);
}
function cutForms(secret) {
	return Array.from({ length: 31 }, (_, index) => index + 10).filter((length) => length < secret.length).flatMap((n) => [
		`${secret.slice(0, n)}…`,
		`${secret.slice(0, n)}...`,
		`...${secret.slice(-n)}`
	]);
}
function quotedForms(secret) {
	let json = JSON.stringify(secret).slice(1, -1), markup = secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"), attribute = markup.replaceAll("\"", "&quot;");
	return [
		json,
		...[0, 1e400].map((breakLength) => inspect(secret, { breakLength }).slice(1, -1)),
		...[
			"''",
			"'\\''",
			"'\"'\"'"
		].map((quote) => secret.replaceAll("'", quote)),
		secret.replace(/[&<>"'`]|[^\0-~]/gu, (char) => `&#x${char.codePointAt(0)?.toString(16).toUpperCase()};`),
		json.replace(/[^ -~]/g, (char) => `\\u${hexOf(char, 4)}`),
		markup,
		attribute,
		...[
			"&apos;",
			"&#39;",
			"&#x27;"
		].map((quote) => attribute.replaceAll("'", quote))
	];
}
function excerpts(secret) {
	return (secret.match(/[\w+/-]{16,}/g) ?? []).flatMap((run) => Array.from({ length: run.length - 12 + 1 }, (_, at) => run.slice(at, at + 12))).filter((piece) => /\d|[a-z][A-Z]|[A-Z]{2}[a-z]/.test(piece) && new Set(piece).size > 4).flatMap((piece) => [piece, ...urlSafe(Buffer.from(piece).toString("base64"))]);
}
function formsOf(secret) {
	let bytes = Buffer.from(secret);
	return [...new Set([
		secret,
		...secret.split(/\r?\n/).filter((line) => line.length >= 16),
		...excerpts(secret),
		...urlForms(bytes),
		...function(secret) {
			return ["http://host", "other://host"].flatMap((base) => {
				let url = Object.assign(new URL(base), {
					password: secret,
					pathname: secret,
					search: secret,
					hash: secret
				});
				return [url.password, ...[
					url.pathname,
					url.search,
					url.hash
				].map((part) => part.replace(/^[/?#]/, ""))];
			});
		}(secret),
		...cutForms(secret),
		...base64Forms(bytes),
		...quotedForms(secret),
		bytes.toString("hex"),
		bytes.toString("hex").toUpperCase()
	])].flatMap((text) => Buffer.byteLength(text) === text.length ? [Buffer.from(text)] : [
		Buffer.from(text),
		Buffer.from(text, "utf16le"),
		Buffer.from(text, "utf16le").swap16()
	]);
}
// src/host/process/redact.ts
const MASK = Buffer.from("***"), WIDE_MASK = Buffer.from("***", "utf16le"), NOTHING = Buffer.alloc(0), CHUNK = 65536, [TAB, NEWLINE, RETURN, ESCAPE, SPACE, BRACKET, BACKSLASH, DELETE] = [
	9,
	10,
	13,
	27,
	32,
	91,
	92,
	127
], letters = Buffer.alloc(67840), origins = new Uint32Array(67840);
function squeeze(bytes) {
	let length = 0, indent = !1;
	for (let at = 0; at < bytes.length; at++) {
		let byte = bytes[at] ?? 0;
		if (byte > SPACE ? byte !== DELETE && byte !== BACKSLASH : !indent && (byte === SPACE || byte === TAB)) letters[length] = byte, origins[length++] = at, indent = !1;
		else if (byte === NEWLINE || byte === RETURN) indent = !0;
		else if (byte === ESCAPE && bytes[at + 1] === BRACKET) for (at += 2; (bytes[at] ?? 0) >> 4 == 3;) at++;
	}
	return letters.subarray(0, length);
}
function maskFor(secret) {
	return secret.includes(0) ? WIDE_MASK.subarray(0, WIDE_MASK.length - secret.length % 2) : MASK;
}
function* slices(bytes, size) {
	for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}
var RedactingStream = class {
	#needles;
	#recent = NOTHING;
	#sent = 0;
	#justMasked = !1;
	masked = !1;
	constructor(needles) {
		this.#needles = needles;
	}
	push(chunk) {
		if (this.#needles.isEmpty) return chunk;
		let parts = [...slices(chunk, CHUNK)].flatMap((slice) => this.#take(slice, !1));
		return parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts);
	}
	flush() {
		return Buffer.concat(this.#take(NOTHING, !0));
	}
	#take(chunk, last) {
		let text = Buffer.concat([this.#recent, chunk]), squeezed = squeeze(text), unfinished = last ? 0 : this.#needles.unfinished(squeezed), holds = unfinished >= (text.at(-1) === NEWLINE ? 4 : 1), forgotten = Math.max(0, text.length - 2304), safe = holds ? Math.max(forgotten, origins[squeezed.length - unfinished] ?? 0) : text.length, parts = [], sendUpTo = (end) => {
			end <= this.#sent || (parts.push(text.subarray(this.#sent, end)), this.#sent = end, this.#justMasked = !1);
		};
		for (let [first, after] of this.#needles.find(squeezed)) {
			let [start, end] = [origins[first] ?? 0, (origins[after - 1] ?? 0) + 1];
			end <= this.#sent || start >= Math.max(safe, this.#sent) || (sendUpTo(start), this.#justMasked || parts.push(maskFor(text.subarray(start, end))), this.#sent = end, this.#justMasked = this.masked = !0);
		}
		return sendUpTo(safe), this.#recent = text.subarray(forgotten), this.#sent -= forgotten, parts;
	}
}, Redactor = class {
	#secrets = new Set();
	#needles = new Needles();
	#watchers = new Set();
	add(value) {
		let secret = value.trim();
		if (!(secret.length < 6 || this.#secrets.has(secret))) {
			this.#secrets.add(secret);
			for (let form of formsOf(secret)) {
				let bytes = Buffer.concat(Array.from(slices(form, CHUNK), (each) => Buffer.from(squeeze(each)))), size = Math.ceil(bytes.length / Math.ceil(bytes.length / 96));
				for (let at = 0; bytes.length >= 6 && at < bytes.length; at += size) this.#needles.add(bytes.subarray(Math.min(at, bytes.length - size), at + size));
			}
			for (let watcher of this.#watchers) watcher();
		}
	}
	watch(watcher) {
		return this.#watchers.add(watcher), () => void this.#watchers.delete(watcher);
	}
	stream() {
		return new RedactingStream(this.#needles);
	}
	finds(bytes) {
		let stream = this.stream();
		for (let slice of slices(bytes, CHUNK)) stream.masked || stream.push(slice);
		return stream.flush(), stream.masked;
	}
	bytes(bytes) {
		if (bytes.length <= CHUNK && !this.#needles.find(squeeze(bytes)).length) return bytes;
		let stream = this.stream(), parts = [stream.push(bytes), stream.flush()];
		return stream.masked ? Buffer.concat(parts) : bytes;
	}
	text(text) {
		let bytes = Buffer.from(text), masked = this.bytes(bytes);
		return masked === bytes ? text : masked.toString();
	}
};
// src/run/release.ts
const TEARDOWN_TIME = 3e5, tree = object({
	marker: string().regex(/^WORLDGATE_TREE_\w{16}$/),
	signal: _enum(["SIGTERM", "SIGQUIT"]),
	leader: identity.optional()
}), directory = object({ path: string().refine((path) => isAbsolute(path) && /^\.?worldgate-([a-z]+-)?([0-9a-f]{4}){2,3}(\.[a-z.]+)?$/.test(basename(path))) }), variables = record(string(), string()), teardown = object({
	command: string(),
	dirs: array(string()),
	env: variables,
	declared: array(variables).default([]),
	requires: array(string()).default([]),
	exports: string().optional()
});
function teardownEnv({ env, declared, requires, exports }, host, dir) {
	let exported = {};
	try {
		exports && (exported = readExports(exports).exported);
	} catch {}
	let known = {
		...withoutData$1(inherit(host, requires), {
			dir,
			allowed: requires,
			hasContainers: !1
		}),
		...exported,
		...env
	};
	return {
		...known,
		...expand(declared, known, !1)
	};
}
async function removeDirectory(path) {
	let remove = () => rm(path, {
		recursive: !0,
		force: !0,
		maxRetries: 3
	});
	await remove().catch(async (error) => {
		if (codeOf(error) !== "EACCES") throw error;
		await new Promise((resolve) => execFile("chmod", [
			"-R",
			"u+rwX",
			path
		], resolve)), await remove();
	});
}
async function runTeardown(record, host) {
	let { command, dirs, requires } = record, dir = dirs.find((each) => existsSync(each));
	if (!dir) throw Error(`its directory ${dirs.at(-1)} is gone`);
	let redactor = new Redactor(), env = teardownEnv(record, host, dir);
	registerSecrets(redactor, {
		...host,
		...env
	}, requires);
	let parent = {
		dir,
		env,
		signal: new AbortController().signal,
		track: (_, remove) => ({
			update() {},
			forget() {},
			release: async () => remove?.()
		}),
		defer() {},
		redactor,
		scratch: tmpdir(),
		logPath: () => devNull
	}, exit = await startChild(parent, {
		run: command,
		label: "teardown",
		timeout: TEARDOWN_TIME
	}).exited;
	if (!exit.ok) throw Error(withDetail(`it ${exit.ended}`, exit.tail));
}
async function releaseByKind(resource, host) {
	let { kind, data } = resource;
	if (kind === "process") return endTree(tree.parse(data));
	if (kind === "directory") return removeDirectory(directory.parse(data).path);
	if (kind === "teardown") return runTeardown(teardown.parse(data), host);
	let worlds = Object.entries(worldKinds).map(([name, { load }]) => [name, load]), owner = await [...Object.entries(builtInServices), ...worlds].find(([name]) => kind.startsWith(`${name}.`))?.[1]();
	if (!owner?.release) throw Error(`this version of worldgate does not know "${kind}"`);
	return owner.release(resource, host);
}
function release(resource, host) {
	return releaseByKind(resource, host).catch((error) => {
		throw error instanceof ZodError ? Error("its entry does not describe anything that worldgate makes") : error;
	});
}
var ResourceScope = class {
	options;
	scratch;
	#undo = [];
	#logs = new Set();
	#rereading = !1;
	constructor(options) {
		this.options = options, this.scratch = join(realpathSync(tmpdir()), `worldgate-${randomBytes(6).toString("hex")}`);
		let data = {
			path: this.scratch,
			kept: options.keep
		};
		this.track({
			kind: "directory",
			label: `directory ${this.scratch}`,
			data
		}), mkdirSync(this.scratch, { mode: 448 }), options.keep && this.#undo.pop(), this.#undo.push(options.redactor.watch(() => this.#redactAgain()));
	}
	#redactAgain() {
		this.#rereading || (this.#rereading = !0, queueMicrotask(() => {
			this.#rereading = !1;
			for (let path of this.#logs) redactLog(path, this.options.redactor);
		}));
	}
	track(resource, remove) {
		let { out, host } = this.options.workspace, lease = enter(out, resource, remove ?? ((latest) => release(latest, host)));
		return this.#undo.push(() => lease.release()), lease;
	}
	log(raw) {
		let line = this.options.redactor.text(raw);
		this.options.say(line);
		try {
			mkdirSync(this.options.logs, { recursive: !0 }), appendFileSync(join(this.options.logs, "worldgate.log"), `${new Date().toISOString()} ${line}
`);
		} catch {}
	}
	scope({ dir, env, signal }) {
		setMaxListeners(0, signal);
		let { workspace, redactor, keep, logs, prefix = "" } = this.options, track = (resource, remove) => this.track(resource, remove), defer = (action) => void this.#undo.push(action), parent = {
			dir,
			env,
			signal,
			track,
			defer,
			redactor,
			logPath: (label) => {
				let path = join(logs, `${fileName(prefix + label)}.log`);
				return this.#logs.add(path), path;
			},
			scratch: this.scratch
		}, start = (command) => {
			let onOutput = (text) => {
				command.onOutput?.(text), this.options.output?.(prefix + command.label, text, command.openStdin ?? !1);
			};
			return startChild(parent, {
				...command,
				onOutput
			});
		}, exec = async (command) => {
			let exit = await start({
				...command,
				timeout: command.timeout ?? (this.options.timed ? void 0 : 12e5)
			}).exited;
			if (signal.aborted && signal.reason instanceof Halt && signal.reason.outcome === "failed") throw new Halt("failed", withDetail(signal.reason.message, exit.tail));
			return signal.throwIfAborted(), exit;
		};
		return {
			dir,
			env,
			signal,
			host: workspace.host,
			scratch: this.scratch,
			keep,
			track,
			defer,
			start,
			exec,
			execOrThrow: async (what, command) => {
				let exit = await exec(command);
				if (!exit.ok) throw new Halt("broken", withDetail(`${what} ${exit.ended}`, exit.tail));
				return exit;
			},
			secret: (value) => redactor.add(value),
			redact: (text) => redactor.text(text),
			log: (line) => this.log(line)
		};
	}
	async close() {
		let failures = new Set();
		for (let action = this.#undo.pop(); action; action = this.#undo.pop()) try {
			await action();
		} catch (error) {
			failures.add(this.options.redactor.text(messageOf(error)));
		}
		return [...failures];
	}
};
// src/run/runner.ts
const LEG_BYTES = 1.5 * 2 ** 30;
function identifyRun({ root, host }) {
	return {
		id: host.GITHUB_RUN_ID || randomBytes(4).toString("hex"),
		attempt: /^[1-9]\d*$/.test(host.GITHUB_RUN_ATTEMPT ?? "") ? Number(host.GITHUB_RUN_ATTEMPT) : 1,
		repository: host.GITHUB_REPOSITORY || `local-${digestOf(root, 12)}`
	};
}
function secretsOf(project, host) {
	let redactor = new Redactor(), required = project?.fixtures.flatMap(({ requires, suites }) => [requires, ...suites.map((suite) => suite.requires)]), models = [...project?.models ?? [], ...project?.fixtures.flatMap((each) => each.additionalModels) ?? []];
	return registerSecrets(redactor, host, [...required?.flat() ?? [], ...models.flatMap(({ requires = [] }) => requires)]), redactor;
}
async function openRunner(workspace, project, plan, options) {
	let { observer = {}, signal = new AbortController().signal, concurrency: lanes = function() {
		let memory = Math.min(totalmem(), process.constrainedMemory() || 1e400);
		return Math.max(1, Math.min(availableParallelism() + 1, Math.floor(memory / LEG_BYTES)));
	}(), cache } = options;
	setMaxListeners(0, signal);
	let { hold = !1, outputs = workspace.out } = options, run = identifyRun(workspace), resources = new ResourceScope({
		workspace,
		redactor: secretsOf(project, workspace.host),
		keep: options.keep ?? !1,
		logs: join(outputs, "logs", `job.${run.attempt}.${randomBytes(3).toString("hex")}`),
		say: (line) => observer.progress?.(void 0, line)
	}), scope = resources.scope({
		dir: workspace.root,
		env: inherit(workspace.host, []),
		signal
	}), made = new Map(), shared = (key, make) => (made.has(key) || made.set(key, make(scope)), made.get(key)), original = await topOf(workspace.root) ?? workspace.root, isolation = await isolate(scope, {
		project,
		fixtures: project.fixtures.filter(({ name }) => plan.legs.some(({ fixture }) => fixture === name)),
		top: original,
		out: workspace.out,
		redactor: resources.options.redactor
	}).catch(async (error) => {
		throw await resources.close(), error;
	}), { top } = isolation, root = top === original ? workspace.root : join(top, relative(original, workspace.root)), slots = new Semaphore(lanes);
	return {
		workspace: {
			...workspace,
			root
		},
		project: {
			...project,
			root
		},
		plan,
		top,
		isolation,
		run,
		signal,
		observer,
		cache,
		hold,
		outputs,
		lanes,
		slots,
		resources,
		shared,
		background: []
	};
}
async function closeRunner({ background, resources }) {
	await Promise.all(background);
	for (let failure of await resources.close()) resources.log(`${failure}. Run "worldgate sweep" to try again.`);
}
export { ResourceScope as a, readLedger as c, readExports as d, refusing as f, secretsOf as i, withPathsInCopy as l, identifyRun as n, TEARDOWN_TIME as o, openRunner as r, release as s, closeRunner as t, expand as u };
