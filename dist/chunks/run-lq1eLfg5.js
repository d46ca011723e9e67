import { a as __toESM, t as __commonJSMin } from "./rolldown-runtime-C8Lg6hxW.js";
import { a as require_util, d as codeOf, f as messageOf, l as UsageError, o as Excuse, s as Halt, u as attempt } from "./errors-DKuVq1WO.js";
import { a as allRunning, c as self, l as require_fs, o as identify, s as isAlive } from "./live-CwRPkEEe.js";
import { A as digestOf, B as commitOf, Bt as clip, F as writeJson, G as topOf, H as gitList, Ht as few, I as writeWhole, J as globSync, M as legPath, N as openOut, Qt as _enum, R as askGit, Rt as suggest, T as readRecord, Ut as firstLine, V as git, Vt as count, Wt as withDetail, X as MiB, Y as require_picomatch, Z as decodeText, _ as scoreOf, _n as ZodError, a as timesKey, an as json, b as readStored, c as writeResult, d as formatTokens, en as array, et as readText, f as formatUsd, fn as record, g as pairedScore, h as meanScore, j as fileName, l as combine, m as meanOf, on as literal, pn as string, rn as int, s as resultPath, tn as boolean, u as formatScore, un as object, v as totalOf, wt as isGreen } from "./store-NUwqG30O.js";
import { F as caseId, I as casesById, L as countCases, M as selectFiles, N as formatDuration, R as errorKey, _ as standsFor, a as judgeLeg, d as baseCases, f as caseKey, g as runners, h as runsByName, j as fileFinder, m as named, o as judgeSuites, p as dueAfter, v as onlyGains, z as phases } from "./gate-D-OyZxH1.js";
import { $ as isExact, Bt as inWorld, C as builtInServices, Ct as declarationsIn, D as loadSuite, E as runsHere, Ft as matchesPieces, Ht as pinnedPort, Lt as findFiles, O as suiteKinds, Q as installed, R as NO_LIMITS, Rt as MOCK, S as SERVER, St as SCRIPT, T as servicesOf, Vt as isNamedModel, Wt as variableSuffix, X as packageDirOf, Y as layouts, Z as holds, _ as LOCKS, at as changedSince, c as hiddenSources, ct as readCheckout, dt as findCommit, et as localDependencies, f as isDefaultBranch, ft as resolveVersionRef, g as INSTALL_METADATA, gt as worldKinds, h as AGENTS, ht as ofAllWorlds, l as matcher, lt as unstaged, m as appKindOf, nt as upward, ot as formerDir, pt as loadWorld, rt as workspaces, st as isSeenByGit, tt as readManifest$1, u as reach$1, ut as Trees, w as loadService, wt as frameOf, y as loadProject, z as parseGrading } from "./plan-CRocGIUB.js";
import { once as once$1, setMaxListeners } from "node:events";
import { execFile, execFileSync, spawn } from "node:child_process";
import path, { basename, delimiter, dirname, isAbsolute, join, posix, relative, resolve } from "node:path";
import { availableParallelism, cpus, devNull, freemem, homedir, release as release$1, tmpdir, totalmem } from "node:os";
import { Socket, connect, createServer, isIP } from "node:net";
import { unescape } from "node:querystring";
import { connect as connect$1, createServer as createServer$1 } from "node:tls";
import { createHash, randomBytes, randomInt } from "node:crypto";
import { pathToFileURL } from "node:url";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { StringDecoder } from "node:string_decoder";
import { pipeline } from "node:stream/promises";
import fs, { copyFile, link, mkdir, readFile, readdir, readlink, rm, symlink } from "node:fs/promises";
import { createRequire as __createRequire } from "node:module";
function __require() {
	let require = __createRequire(import.meta.url);
	return __require = () => require, require;
}
// \0builtin/http.cjs
var require_http = __commonJSMin(((exports, module) => {
	module.exports = __require()("node:http");
})), import_fs = __toESM(require_fs(), 1);
async function sleep(time, signal) {
	try {
		await setTimeout$1(time, void 0, signal && { signal });
	} catch (error) {
		throw signal?.reason ?? error;
	}
}
function unlessAborted(work, signal) {
	return new Promise((resolve, reject) => {
		let abort = () => reject(signal.reason);
		signal.aborted && abort(), signal.addEventListener("abort", abort, { once: !0 }), work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
	});
}
async function within(deadline, work) {
	let controller = new AbortController(), outer = deadline.signal;
	outer?.throwIfAborted();
	let forward = () => controller.abort(outer?.reason);
	outer?.addEventListener("abort", forward, { once: !0 });
	let timer = setTimeout(() => controller.abort(deadline.expired()), deadline.timeout);
	try {
		return await unlessAborted(work(controller.signal), controller.signal);
	} finally {
		clearTimeout(timer), outer?.removeEventListener("abort", forward);
	}
}
function until(deadline, attempt) {
	return within(deadline, async (signal) => {
		for (;;) {
			let value = await attempt(signal);
			if (value !== void 0) return value;
			await sleep(deadline.interval ?? 50, signal);
		}
	});
}
// src/host/process/lock.ts
const digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);
let serial$1 = 0;
function realPath(path) {
	return (0, import_fs.existsSync)(path) ? (0, import_fs.realpathSync)(path) : join(realPath(dirname(path)), basename(path));
}
function claimsDirectory() {
	let user = process.getuid?.(), dir = `/tmp/.worldgate-locks-${user}`;
	(0, import_fs.mkdirSync)(dir, {
		recursive: !0,
		mode: 448
	});
	let stats = (0, import_fs.lstatSync)(dir);
	if (stats.isDirectory() && stats.uid === user) return dir;
	throw new Halt("unavailable", `${dir} must be a directory of your own. Remove it.`);
}
function claim(name) {
	let { pid, start, machine } = self(), dir = claimsDirectory(), [place, key] = [digest(machine), digest(name)], ours = [
		place,
		key,
		pid,
		Buffer.from(start).toString("hex"),
		serial$1++
	].join("."), drop = (file) => (0, import_fs.rmSync)(join(dir, file), { force: !0 });
	(0, import_fs.writeFileSync)(join(dir, ours), "");
	let contested = !1;
	for (let file of (0, import_fs.readdirSync)(dir)) {
		let [otherPlace, otherKey, otherPid, otherStart = ""] = file.split(".");
		file !== ours && otherPlace === place && (isAlive({
			pid: Number(otherPid),
			start: Buffer.from(otherStart, "hex").toString()
		}) ? contested ||= otherKey === key : drop(file));
	}
	if (!contested) return () => drop(ours);
	drop(ours);
}
function tryLock(name) {
	for (let tries = 1;; tries++) {
		let unlock = claim(name);
		if (unlock || tries === 4) return unlock;
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 40);
	}
}
function lock(name, signal, waiting) {
	return within({
		timeout: 36e5,
		signal,
		expired: () => new Halt("broken", `another run has held ${name} for an hour`)
	}, async (stop) => {
		for (let tries = 1;; tries++) {
			let unlock = claim(name);
			if (unlock) return unlock;
			tries === 2 && waiting?.(`wait for ${name}, which is in use`), await sleep(100 + Math.random() * 200, stop);
		}
	});
}
const roll = (hash, byte) => (hash << 3 ^ byte) & 2 ** 18 - 1;
var Needles = class {
	#starts = new Uint8Array(2 ** 18);
	#byStart = new Map();
	#sorted;
	get isEmpty() {
		return this.#byStart.size === 0;
	}
	add(needle) {
		let start = needle.toString("latin1", 0, 6);
		this.#starts[needle.subarray(0, 6).reduce(roll, 0)] = 1, this.#byStart.set(start, (this.#byStart.get(start) ?? new Set()).add(needle.toString("latin1"))), this.#sorted = void 0;
	}
	find(bytes) {
		let spans = [], starts = this.#starts, text;
		for (let hash = 0, at = 0; at < bytes.length; at++) {
			if (hash = roll(hash, bytes[at] ?? 0), !starts[hash] || at + 1 < 6) continue;
			let start = at + 1 - 6;
			text ??= bytes.toString("latin1");
			let longest = 0;
			for (let needle of this.#byStart.get(text.slice(start, at + 1)) ?? []) needle.length > longest && text.startsWith(needle, start) && (longest = needle.length);
			longest && spans.push([start, start + longest]);
		}
		return spans;
	}
	unfinished(bytes) {
		this.#sorted ??= [...this.#byStart.values()].flatMap((needles) => [...needles]).sort();
		let sorted = this.#sorted;
		for (let end = bytes.subarray(-95).toString("latin1"); end; end = end.slice(1)) {
			let [low, high] = [0, sorted.length];
			for (; low < high;) {
				let middle = low + high >> 1;
				(sorted[middle] ?? "") <= end ? low = middle + 1 : high = middle;
			}
			if (sorted[low]?.startsWith(end)) return end.length;
		}
		return 0;
	}
};
// src/kinds/services/connection-strings.ts
const placeholder = /^(postgres|password|secret)$/, isPlain = (text) => text.length < 6 || placeholder.test(text), IN_URL = /\w:\/\/([^:/@\s]*)(?::([^/]*|(?!\d*\/)[^@]*))?@/g, BARE = [/^(?!mailto:|sips?:|npm:|jdbc:)([\w.-]+):(?!\/\/)(\S+)@(?!sha256:)[\w([/][^@\s]*$/g, /(?:^jdbc:oracle:\w+:|^)(\w+)\/([^/\s]+)@(?=\/\/|\(|[\w.-]+:\d)/g];
function inUserInfo(text) {
	return [IN_URL, ...BARE].flatMap((form) => [...text.matchAll(form)]).flatMap(([, user = "", password]) => password ? [isPlain(password) || password === user ? `${user}:${password}@` : password] : user.length >= 20 ? [user] : []);
}
const SECRET_KEY = /(^|[;,] ?|[?&#\s])[\w.-]{0,40}(?:pass(?:word|wd|phrase)?|pwd|secret|token|(?<!ssl|public[_-]?)key|sig(?:nature)?|auth|credentials?) ?= ?/gi, QUOTED$1 = /^(?:'((?:[^'\\]|\\.|'')*)'|"((?:[^"]|"")*)"|\{((?:[^}]|\}\})*)\})/s;
function inPairs(text) {
	return [...text.matchAll(SECRET_KEY)].flatMap(({ 0: key, 1: separator = "", index }) => {
		let rest = text.slice(index + key.length), [, single, double, braced] = QUOTED$1.exec(rest) ?? [], value = single ?? double ?? braced ?? rest.split(function(text, separator) {
			return /[?&#]/.test(separator) ? /[&#\s]/ : /[;,]/.test(separator) ? separator.startsWith(";") ? /;/ : /,/ : !separator && /;\s*([\w ]+=|$)/.test(text) ? /;/ : /\s/;
		}(text, separator), 1)[0] ?? "";
		return isPlain(value) ? [] : [value, value.replace(/(['"}])\1/g, "$1")];
	});
}
function credentialsIn(text) {
	return [
		...inUserInfo(text),
		...inPairs(text),
		...function(text) {
			return [...text.matchAll(/"[\w-]*(?:pass(?:word|wd)?|pwd|secret|token|[a-z][_-]?key)"\s*:\s*"((?:[^"\\]|\\.)*)"/gi)].map(([, value = ""]) => value.replaceAll("\\n", "\n")).filter((value) => !isPlain(value));
		}(text)
	].flatMap((each) => [each, unescape(each)]);
}
// src/run/credentials.ts
const withheld$1 = /^((GITHUB|GH)_(ENTERPRISE_)?TOKEN|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)|ACTIONS_.*|WORLDGATE_SECRETS)$/, ofWorlds = new Set(ofAllWorlds("withheld")), ofAction = /^(INPUT|STATE)_/, stale = /^WORLDGATE_(URL|WORLD|MODEL|SHARDS?|REPORT|CASES|ENV|HEADERS|STATE|DATA|REDEPLOY_\w+)$|^EVE_E2E_REDEPLOY_ALIAS$/, secretName = /(TOKEN|SECRETS?|PASS(WORD|WD|PHRASE)|CREDENTIALS?|(API|ACCESS|PRIVATE|SECRET)KEY|(^|[_-])(PASS|KEYS?|DSN|SALT|PEPPER)|[_-]PWD?|(?<=DB|SQL|PG)(PASS|PWD))([_-]|$)|_(PAT|AUTH)$/i, notSecret = /(_(FILE|PATH|DIR|ID|NAME|URL|PUBLIC_KEY)|^WORLDGATE_SECRETS|^GITHUB_SECRET_SOURCE|^GIT_CONFIG_KEY_\d+)$|^(STATE|NEXT_PUBLIC)_/, ofTheRun = /^(WORLDGATE|GITHUB|RUNNER)_/, isSecretName = (name) => secretName.test(name) && !notSecret.test(name);
function inherit(host, required) {
	let isOurs = (name) => withheld$1.test(name) || ofWorlds.has(name) || stale.test(name) || ofAction.test(name) && !!host.GITHUB_ACTIONS;
	return Object.fromEntries(Object.entries(host).filter(([name]) => required.includes(name) || !isOurs(name)));
}
function listedSecrets(env) {
	return (env.WORLDGATE_SECRETS ?? "").split(",").map((name) => name.trim());
}
function registerSecrets(redactor, env, named = []) {
	let listed = [...named, ...listedSecrets(env)];
	for (let [name, value] of Object.entries(env)) {
		(listed.includes(name) || isSecretName(name) && !placeholder.test(value)) && redactor.add(value);
		for (let password of credentialsIn(value)) redactor.add(password);
	}
}
function registerFilledSecrets(redactor, name, value, pieces) {
	for (let password of credentialsIn(value)) redactor.add(password);
	if (isSecretName(name)) for (let [from, piece] of Object.entries(pieces)) !ofTheRun.test(from) && !placeholder.test(piece) && redactor.add(piece);
}
// src/run/lane.ts
var Lane = class {
	#slots;
	#release;
	constructor(slots) {
		this.#slots = slots;
	}
	async run(work) {
		return this.#release = await this.#slots.acquire(), work().finally(() => this.#release?.());
	}
	idle(wait) {
		let release = this.#release;
		return this.#release = void 0, release?.(), wait().finally(() => {
			release && (this.#release = this.#slots.seize());
		});
	}
}, import_util = __toESM(require_util(), 1);
const HEAD_BYTES = 33554432, TAIL_BYTES = 262144, shorten = (line) => line.length > 400 ? `${line.slice(0, 250)}…${line.slice(-150)}`.replace(/\p{Cs}/gu, "") : line;
var LogFile = class {
	#file;
	#buffer = Buffer.allocUnsafeSlow(2 * TAIL_BYTES);
	#filled = 0;
	#total = 0;
	constructor(path) {
		(0, import_fs.mkdirSync)(dirname(path), { recursive: !0 }), this.#file = (0, import_fs.openSync)(path, "a");
	}
	get #recent() {
		return this.#buffer.subarray(Math.max(0, this.#filled - TAIL_BYTES), this.#filled);
	}
	write(bytes) {
		let room = HEAD_BYTES - this.#total;
		this.#total += bytes.length;
		let end = bytes.subarray(-262144);
		this.#filled + end.length > this.#buffer.length && (this.#filled = this.#recent.copy(this.#buffer)), this.#filled += end.copy(this.#buffer, this.#filled), room > 0 && (0, import_fs.writeFileSync)(this.#file, bytes.subarray(0, room));
	}
	tail() {
		let all = (0, import_util.stripVTControlCharacters)(this.#recent.toString()).trimEnd().split("\n"), lines = all.slice(+(this.#total > TAIL_BYTES && all.length > 1)).map(shorten), last = lines.slice(-25), errors = new Set(lines.slice(0, -25).filter((line) => /(Error|Exception):/.test(line) && !last.includes(line)));
		return [
			...[...errors].slice(-3),
			...errors.size ? ["…"] : [],
			...last
		].join("\n");
	}
	close() {
		try {
			let over = this.#total - HEAD_BYTES;
			over > TAIL_BYTES && (0, import_fs.writeFileSync)(this.#file, `
[worldgate left out ${over - TAIL_BYTES} bytes]
`), over > 0 && (0, import_fs.writeFileSync)(this.#file, this.#recent.subarray(-over));
		} finally {
			(0, import_fs.closeSync)(this.#file);
		}
	}
};
function redactLog(path, redactor) {
	try {
		let bytes = (0, import_fs.readFileSync)(path);
		redactor.finds(bytes) && (0, import_fs.writeFileSync)(path, redactor.bytes(bytes));
	} catch {
		(0, import_fs.rmSync)(path, { force: !0 });
	}
}
const spare = [];
function makePipes(dir) {
	let paths = Array.from({ length: 8 }, () => join(dir, `pipe-${randomBytes(4).toString("hex")}`));
	try {
		execFileSync("mkfifo", paths, { stdio: "ignore" });
		for (let path of paths) {
			let reader = (0, import_fs.openSync)(path, import_fs.constants.O_RDONLY | import_fs.constants.O_NONBLOCK);
			spare.push({
				reader,
				writer: (0, import_fs.openSync)(path, import_fs.constants.O_WRONLY)
			});
		}
	} finally {
		for (let path of paths) (0, import_fs.rmSync)(path, { force: !0 });
	}
}
function openPipe(dir) {
	if (process.platform !== "linux") return;
	spare.length || attempt(() => makePipes(dir));
	let pipe = spare.pop();
	return pipe && {
		writer: pipe.writer,
		reader: new Socket({
			fd: pipe.reader,
			writable: !1
		})
	};
}
var Output = class {
	#to;
	#command;
	#fail;
	#log;
	#copy;
	#out;
	#err;
	#sources = [];
	#closed = [];
	#captured = [];
	#capturedBytes = 0;
	constructor(to, command, fail) {
		this.#to = to, this.#command = command, this.#fail = fail, this.#log = new LogFile(to.logPath(command.label)), this.#copy = command.copyStdout ? new LogFile(command.copyStdout) : void 0, this.#out = openPipe(to.scratch), this.#err = command.capture || command.copyStdout ? openPipe(to.scratch) : this.#out;
	}
	attach(spawn) {
		let child;
		try {
			return child = spawn(this.#out?.writer ?? "pipe", this.#err?.writer ?? "pipe");
		} finally {
			for (let pipe of new Set([this.#out, this.#err])) pipe && (0, import_fs.closeSync)(pipe.writer);
			let [out, err] = [this.#out?.reader ?? child?.stdout, this.#err?.reader ?? child?.stderr];
			out && (this.#command.capture ? this.#capture(out) : this.#record(out, this.#copy)), err && err !== out && this.#record(err);
		}
	}
	#read(source, take, end) {
		this.#sources.push(source), source.on("data", take).on("error", (error) => this.#fail(`could not be read (${messageOf(error)})`)), this.#closed.push(new Promise((resolve) => source.once("close", () => resolve(end?.()))));
	}
	#capture(source) {
		this.#read(source, (chunk) => {
			this.#capturedBytes += chunk.length, this.#capturedBytes <= 16777216 ? this.#captured.push(chunk) : this.#fail("printed more than 16 MiB");
		});
	}
	#record(source, copy) {
		let stream = this.#to.redactor.stream(), decoder = new StringDecoder(), write = (bytes) => {
			this.#eachFile([this.#log, copy], (file) => file.write(bytes));
			let text = decoder.write(bytes);
			text && this.#command.onOutput?.(text);
		};
		this.#read(source, (chunk) => write(stream.push(chunk)), () => {
			write(stream.flush()), this.#command.onOutput?.("");
		});
	}
	#eachFile(files, action) {
		for (let file of files) try {
			file && action(file);
		} catch (error) {
			this.#fail(`could not be logged (${messageOf(error)})`);
		}
	}
	async drain(timeout) {
		await within({
			timeout,
			expired: () => Error()
		}, () => Promise.all(this.#closed)).catch(() => {});
	}
	async close() {
		await this.drain(2e3);
		for (let source of this.#sources) source.destroy();
		await Promise.all(this.#closed), this.#eachFile([this.#log, this.#copy], (file) => file.close());
	}
	tail() {
		return this.#to.redactor.text(this.#log.tail());
	}
	captured() {
		return Buffer.concat(this.#captured).toString();
	}
};
// src/host/process/path.ts
function pathOf(env) {
	return (env.PATH ?? "").split(delimiter).filter(Boolean);
}
function findProgram(name, dirs) {
	return dirs.map((dir) => join(dir, name)).find((path) => {
		try {
			return (0, import_fs.accessSync)(path, import_fs.constants.X_OK), (0, import_fs.statSync)(path).isFile();
		} catch {
			return !1;
		}
	});
}
// src/host/process/step-summary.ts
function openStepSummary(to, env, label) {
	if (!env.GITHUB_ACTIONS || env.GITHUB_STEP_SUMMARY) return;
	let path = join(to.scratch, `summary-${randomBytes(4).toString("hex")}.md`);
	return attempt(() => (0, import_fs.writeFileSync)(path, "", { mode: 384 })), {
		env: { GITHUB_STEP_SUMMARY: path },
		close() {
			let bytes = attempt(() => (0, import_fs.readFileSync)(path));
			bytes?.length && attempt(() => (0, import_fs.appendFileSync)(to.logPath(`${label}.summary`), to.redactor.bytes(bytes))), (0, import_fs.rmSync)(path, { force: !0 });
		}
	};
}
function members({ marker, leader }, seen, group) {
	let all = allRunning().filter(({ pid }) => pid !== process.pid), found = new Set(all.filter((each) => seen.get(each.pid) === each.start || each.has(marker, leader ?? (group ? self() : void 0)))), id = leader?.pid ?? group, ours = [...found].some((each) => each.group === id) || group && !all.some(({ pid }) => pid === id);
	for (let each of all) ours && each.group === id && found.add(each);
	for (let { pid, start } of found) {
		seen.set(pid, start);
		for (let each of all) each.parent === pid && found.add(each);
	}
	return [...found].map(({ pid }) => pid);
}
async function endTree(record, grace = 3e3, group) {
	let seen = new Map(record.leader ? [[record.leader.pid, record.leader.start]] : []), began = Date.now();
	for (let round = 0;; round++) {
		let left = members(record, seen, group);
		if (!left.length) return;
		let waited = Date.now() - began;
		if (waited > grace + 1e4) throw Error(`process ${left.join(", ")} would not end`);
		for (let pid of waited >= grace || round === 0 ? left : []) try {
			process.kill(pid, waited >= grace ? "SIGKILL" : record.signal);
		} catch {}
		await sleep(Math.min(10 * (round + 1), 100));
	}
}
function trackTree(scope, label, signal = "SIGTERM") {
	let record = {
		marker: `WORLDGATE_TREE_${randomBytes(8).toString("hex")}`,
		signal
	}, group, patience, lease = scope.track({
		kind: "process",
		label: `process ${label}`,
		data: record
	}, () => endTree(record, patience, group));
	return {
		env: { [record.marker]: "1" },
		adopt(pid) {
			group = pid, record = {
				...record,
				leader: identify(pid)
			}, lease.update(record);
		},
		linger: () => lease.update({
			...record,
			lingers: !0
		}),
		stop(grace) {
			return patience = grace, lease.release();
		}
	};
}
// src/host/process/child.ts
function withBins(env, dir) {
	let spelled = upward(dir).map((each) => join(each, "node_modules", ".bin")).map((bin) => bin.includes(delimiter) ? relative(dir, bin) : bin);
	return {
		...env,
		PATH: [...spelled, ...pathOf(env)].join(delimiter)
	};
}
function startChild(parent, command) {
	var ___0;
	parent.signal.throwIfAborted();
	let { timeout, linger } = command, cwd = command.cwd ?? parent.dir, tree = trackTree(parent, command.label, command.stopSignal), [program, ...args] = typeof command.run == "string" ? (___0 = command.run, /\||pipefail/.test(___0) ? [
		"/bin/sh",
		"-c",
		"(set -o pipefail) 2>/dev/null && exec /bin/sh -e -o pipefail -c \"$0\"\ncommand -v bash >/dev/null && exec bash --posix -O xpg_echo -e -o pipefail -c \"$0\"\nexec /bin/sh -e -c \"$0\"",
		___0
	] : [
		"/bin/sh",
		"-e",
		"-c",
		___0
	]) : command.run, given = {
		...parent.env,
		...command.env
	}, summary = openStepSummary(parent, given, command.label), env = {
		...withBins(given, cwd),
		...summary?.env,
		...tree.env,
		PWD: cwd
	}, running = !0, timedOut = !1, fault, abandon = () => void tree.stop().catch(() => {}), output = new Output(parent, command, (why) => {
		fault ??= why, abandon();
	}), child = output.attach((stdout, stderr) => spawn(program, args, {
		cwd,
		env,
		detached: !0,
		stdio: [
			command.openStdin ? "pipe" : "ignore",
			stdout,
			stderr
		],
		...command.user
	})), timer = timeout ? setTimeout(() => {
		timedOut = !0, abandon();
	}, timeout) : void 0;
	parent.signal.addEventListener("abort", abandon, { once: !0 });
	let ended = new Promise((resolve) => {
		child.once("error", (error) => resolve([null, `could not start (${messageOf(error)})`])), child.once("exit", (code, signal) => resolve([code, signal ? `was killed by ${signal}` : `exited with code ${code}`]));
	}), finish = async () => {
		await tree.stop().catch((error) => {
			fault ??= messageOf(error);
		}), await output.close(), summary?.close();
	}, leave = async () => {
		await output.drain(100);
		try {
			tree.linger();
		} catch (error) {
			fault ??= `could not be recorded (${messageOf(error)})`;
		}
	}, exited = ended.then(async ([code, how]) => {
		running = !1, clearTimeout(timer), parent.signal.removeEventListener("abort", abandon), await (linger ? leave() : finish());
		let words = timedOut ? `timed out after ${formatDuration(timeout ?? 0)}` : fault ?? how;
		return {
			ok: code === 0 && !timedOut && !fault,
			code,
			timedOut,
			ended: words,
			tail: output.tail(),
			stdout: output.captured()
		};
	}), stop = async (grace) => {
		await tree.stop(grace), await exited;
	};
	return parent.defer(linger ? finish : stop), child.pid && tree.adopt(child.pid), {
		pid: child.pid ?? 0,
		exited,
		running: () => running,
		tail: () => output.tail(),
		stop
	};
}
// src/host/process/ports.ts
const LOOPBACK$1 = "127.0.0.1";
function isListening(port, host = LOOPBACK$1) {
	return new Promise((resolve) => {
		let socket = connect({
			port,
			host,
			timeout: 2e3
		}), answer = (open) => () => {
			socket.destroy(), resolve(open);
		};
		socket.once("connect", answer(!0)).once("error", answer(!1)).once("timeout", answer(!1));
	});
}
async function listen(scope, server, port = 0) {
	let sockets = new Set();
	return server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket)))), await once$1(server.listen(port, LOOPBACK$1), "listening"), scope.defer(() => {
		server.close();
		for (let socket of sockets) socket.destroy();
	}), server.address().port;
}
async function canBind(port) {
	let server = createServer();
	try {
		await once$1(server.listen(port, LOOPBACK$1), "listening");
	} catch {
		return !1;
	}
	return await once$1(server.close(), "close"), !await isListening(port) && !await isListening(port, "::1");
}
async function confirmFree(port) {
	await until({
		timeout: 2e3,
		expired: () => Error(`port ${port} is still in use. Stop what listens on it, and have the world's "teardown" do so`)
	}, async () => !await isListening(port) || void 0);
}
async function reservePort(scope) {
	for (let tries = 0; tries < 200; tries++) {
		let port = randomInt(2e4, 32e3), unlock = tryLock(`port ${port}`);
		if (unlock && await canBind(port)) return scope.defer(() => confirmFree(port).finally(unlock)), port;
		unlock?.();
	}
	throw new Halt("unavailable", "no port from 20000 to 31999 is free");
}
async function reserveFixedPort(scope, port) {
	let unlock = await lock(`port ${port}`, scope.signal, scope.log);
	if (!await canBind(port)) throw unlock(), new Halt("unavailable", `"app.url" names port ${port}, which is in use or not allowed. Stop what listens there, such as your development server, or name another port`);
	return scope.defer(() => confirmFree(port).finally(unlock)), port;
}
const isThisMachine = ({ hostname }) => [
	LOOPBACK$1,
	"localhost",
	"0.0.0.0",
	"[::1]",
	"[::]"
].includes(hostname);
function isSameServer(one, other) {
	return one.origin === other.origin || isThisMachine(one) && isThisMachine(other) && one.port === other.port;
}
function addressVariables(name, port, url = `http://${LOOPBACK$1}:${port}`) {
	return {
		[`WORLDGATE_PORT_${variableSuffix(name)}`]: String(port),
		[`WORLDGATE_URL_${variableSuffix(name)}`]: url
	};
}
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
}, ENV_FILES = [
	".env",
	".env.development",
	".env.local",
	".env.development.local"
];
function readEnvFiles(dir) {
	let found = new Map();
	for (let file of ENV_FILES) {
		let path = join(packageDirOf(dir), file);
		if ((0, import_fs.statSync)(path, { throwIfNoEntry: !1 })?.isFile()) for (let [name, value = ""] of Object.entries((0, import_util.parseEnv)(readText(path, file, MiB)))) found.set(name, {
			value,
			file
		});
	}
	return found;
}
// src/kinds/eve/credentials.ts
const GATEWAY_KEYS = ["AI_GATEWAY_API_KEY", "VERCEL_OIDC_TOKEN"];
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
// src/kinds/eve/no-provider.ts
const REFUSAL = "--model mock calls no provider", preload$1 = String.raw`const send = globalThis.fetch;
globalThis.fetch = async (input, init) => {
  if (init?.method !== "POST" || !${/ai-sdk.provider-utils|(OpenAI|Anthropic)\/JS|google-genai-sdk/}.test(new Headers(init.headers).get("user-agent"))) return send(input, init);
  const { hostname } = new URL(input.url ?? input);
  if (/^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname)) return send(input, init);
  const message = "${REFUSAL}, so a request to " + hostname + " was not sent";
  return Response.json({ error: { type: "invalid_request_error", message } }, { status: 400 });
};`, MOCK_SWITCHES = {
	NODE_ENV: "test",
	EVE_MOCK_AUTHORED_MODELS: "1"
};
function switchedToMock(leg, name, place) {
	let fault = `${name}=${MOCK_SWITCHES[name]} makes eve answer with a mock in place of the model ${leg.model}`;
	return new Halt("broken", `${fault}. Remove it from ${place}, or pass --model mock`);
}
function refuseOverrides(leg, env) {
	if (!isNamedModel(leg.modelId)) return;
	let place = "the \"env\" or \"setup\" that sets it";
	if (env.EVE_E2E_MODEL !== leg.modelId) {
		let fault = `EVE_E2E_MODEL is "${env.EVE_E2E_MODEL ?? ""}", and this leg is for the model ${leg.modelId}`;
		throw new Halt("broken", `${fault}. Remove it from ${place}: "models" and --model choose the model`);
	}
	for (let [name, value] of Object.entries(MOCK_SWITCHES)) if (env[name] === value) throw switchedToMock(leg, name, place);
}
const POSTGRES_RELEASES = [
	{
		eve: "1.9.0",
		least: "5.1.1",
		advice: "5.1.1 or newer"
	},
	{
		eve: "1.0.0",
		least: "5.0.0",
		advice: "version 5"
	},
	{
		eve: "0.27.0",
		least: "5.0.0",
		advice: "5.0.0-beta.27"
	}
];
function isAtLeast(version, least) {
	let sortable = (each) => each.replace(/[-+].*/, "").replace(/\d+/g, (part) => part.padStart(9, "0"));
	return sortable(version) >= sortable(least);
}
function versionOf(name, dir) {
	let path = installed(name, dir);
	if (path) return readManifest$1(path)?.version ?? "";
	let manifest = readManifest$1(packageDirOf(dir)), range = manifest?.dependencies[name] ?? manifest?.devDependencies[name];
	return range && (/^[\^~=]?(\d+\.\d+\.\d+\S*)$/.exec(range)?.[1] ?? "");
}
function worldPackageOf(world) {
	return world.package ?? (world.kind === "postgres" ? "@workflow/world-postgres" : void 0);
}
function worldPackageFault(fixture, dir, world) {
	let name = worldPackageOf(world);
	if (!name) return;
	let [eve, has] = [versionOf("eve", dir), versionOf(name, dir)], wanted = eve && name === "@workflow/world-postgres" ? POSTGRES_RELEASES.find((each) => isAtLeast(eve, each.eve)) : void 0, otherwise = "or keep the fixture out of this world";
	if (has === void 0) return `${fixture.name} does not depend on ${name}. Add ${wanted ? `${wanted.advice}, which eve ${eve} needs` : "it"}, ${otherwise}.`;
	if (has && wanted && !isAtLeast(has, wanted.least)) return `${fixture.name} has ${name} ${has}, and eve ${eve} needs ${wanted.advice}. Install that, ${otherwise}.`;
}
function lacks(fixture, dir, world) {
	let eve = versionOf("eve", dir);
	return [eve && isAtLeast(eve, "1.0.0") && versionOf("just-bash", dir) === void 0 && `${fixture.name} does not depend on just-bash, so eve ${eve} would install it in the middle of an eval. Add version 3.`, eve !== void 0 && worldPackageFault(fixture, dir, world)].flatMap((each) => each || []);
}
// src/kinds/eve/app.ts
const HEALTH = "/eve/v1/health";
async function nodeVersion(ctx) {
	let node = findProgram("node", pathOf(withBins(ctx.env, ctx.dir)));
	if (!node) return "none";
	if ((0, import_fs.realpathSync)(node) === process.execPath) return process.version;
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
	let marked = ["package.json", "vercel.json"].some((file) => (0, import_fs.existsSync)(join(dir, "..", file)));
	if (basename(dir) === "agent" && marked && (0, import_fs.existsSync)(join(dir, "agent"))) throw new Halt("broken", `eve takes ${fixture.dir} for the agent/ of the package above it. Rename the directory`);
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
	let { bin } = JSON.parse((0, import_fs.readFileSync)(join(dir, "package.json"), "utf8")), script = bin?.bootstrap ?? bin?.["workflow-postgres-setup"], storage = {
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
	let real = (0, import_fs.realpathSync)(dir);
	return {
		...storage,
		key: real.includes("/node_modules/") ? `${name}@${readManifest$1(dir)?.version}` : real,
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
	return !(0, import_fs.existsSync)(join(dir, "agent")) || readEnvFiles(dir).size > 0 || globSync([".env*", "**/{sandbox*,skills,workspace,extensions}"], {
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
				LOOPBACK$1,
				"--port",
				`${port}`
			] : ["node", ".output/server/index.mjs"],
			overrides: {
				EVE_DEV: "1",
				HOST: LOOPBACK$1,
				NITRO_HOST: LOOPBACK$1,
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
	offline: function({ NODE_OPTIONS = "" }) {
		return { NODE_OPTIONS: `${NODE_OPTIONS} --import=data:text/javascript;base64,${Buffer.from(preload$1).toString("base64")}`.trim() };
	},
	adapt: function(words, url) {
		return words.some((word, at) => word === "eval" && basename(words[at - 1] ?? "") === "eve") && !words.some((word) => /^--(url|list|agent)(=|$)/.test(word)) ? [
			...words,
			"--url",
			url
		] : words;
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
// src/run/artifacts.ts
async function copyRedacted(source, target, redactor) {
	let stream = redactor.stream(), redact = async function* (chunks) {
		for await (let chunk of chunks) yield stream.push(chunk);
		yield stream.flush();
	}, partial = `${target}.${randomBytes(4).toString("hex")}.partial`;
	(0, import_fs.mkdirSync)(dirname(target), { recursive: !0 });
	try {
		await pipeline((0, import_fs.createReadStream)(source), redact, (0, import_fs.createWriteStream)(partial)), (0, import_fs.renameSync)(partial, target);
	} finally {
		(0, import_fs.rmSync)(partial, { force: !0 });
	}
}
function isReadable(path) {
	try {
		return (0, import_fs.accessSync)(path, import_fs.constants.R_OK), !0;
	} catch {
		return !1;
	}
}
async function copyArtifacts(globs, from, to, redactor, since = 0) {
	if (!globs.length) return [];
	let { isEnvFile, isUnsafeArchive } = await import("./archives-BFU5WcAm.js"), withheld = [];
	for (let file of findFiles(globs, from, [
		"**/node_modules/**",
		"**/.git/**",
		"**/.worldgate/**"
	])) {
		let source = join(from, file);
		try {
			if ((0, import_fs.statSync)(source).ctimeMs < since || isEnvFile(file) || isEnvFile(relative((0, import_fs.realpathSync)(from), (0, import_fs.realpathSync)(source)))) continue;
			if (await isUnsafeArchive(source, redactor)) {
				withheld.push(`${file} was not kept: it is an archive that holds a secret, or cannot be checked for one`);
				continue;
			}
			await copyRedacted(source, join(to, ...redactor.text(file).split("/").map(fileName)), redactor);
		} catch (error) {
			if (isReadable(source)) throw error;
			withheld.push(`${file} was not kept: it could not be read`);
		}
	}
	return withheld;
}
// src/host/input/env-file.ts
const NAME = /[^\S\n]*(?:export[^\S\n]+)?([A-Za-z_][\w.-]*)[^\S\n]*(?:=|:(?=[^\S\n]))([^\S\n]*)/y, QUOTED = /(?:"((?:[^"\\]|\\.)*)"|'((?:\\'|[^'])*)'|`([^`]*)`)[^\S\n]*(?:#[^\n]*)?(?:\n|$)/sy, REST = /([^\n]*)\n?/y, IDLE = /^\s*(#.*|(export\s+)?[A-Z_][A-Z\d_]*\s*)?$/s, ESCAPES = {
	n: "\n",
	r: "\r",
	"\"": "\"",
	"\\": "\\"
};
function parseEnvFile(text, name) {
	let entries = [], fault, at = 0, take = (pattern) => {
		pattern.lastIndex = at;
		let match = pattern.exec(text) ?? void 0;
		return match && (at = pattern.lastIndex), match;
	};
	for (let line = 1, start = 0; at < text.length; line += text.slice(start, at).split("\n").length - 1, start = at) {
		let [, key, gap = ""] = take(NAME) ?? [], [quoted, double, single, ticked] = key && take(QUOTED) || [], rest = quoted ? "" : take(REST)?.[1] ?? "";
		if (!key) {
			IDLE.test(rest) || (fault ??= new UsageError(`${name}:${line}: write NAME=value, or start the line with #.`));
			continue;
		}
		/^["'`]/.test(rest) && (fault ??= new UsageError(`${name}:${line}: the value of ${key} opens a quote, so it must end with that quote.`));
		let value = double?.replace(/\\(.)/g, (whole, char) => ESCAPES[char] ?? whole) ?? single ?? ticked ?? (gap + rest).replace(/\s#.*/s, "").trim();
		entries.push({
			name: key,
			value,
			literal: (single ?? ticked) !== void 0,
			line,
			source: text.slice(start, at)
		});
	}
	return {
		entries,
		fault
	};
}
function readEnvFile(path, name) {
	let { entries, fault } = parseEnvFile(readText(path, name, MiB), name);
	if (fault) throw fault;
	return entries;
}
// src/run/env-files.ts
const isEnvFileName = (name) => /^\.(env|flaskenv|dev\.vars)([.-]|$)|\.env$|^\.envrc/i.test(name), isExample = (name) => /example|sample|template|\.dist$/i.test(name), hasContainers = ({ services }) => services.some(({ compose }) => compose);
function valuesOf(entries) {
	return Object.fromEntries(entries.map(({ name, value }) => [name, value]));
}
function entriesAt(path, root) {
	let { entries } = parseEnvFile(attempt(() => readText(path, path, 1048576)) ?? "", path);
	return entries.map((entry) => ({
		...entry,
		file: relative(root, path)
	}));
}
function declaredEntries({ root, dir, fixture }) {
	return fixture.envFile.flatMap((file) => entriesAt(resolve(dir, file), root));
}
function checkEnvFiles({ root, dir, fixture }, mayBeAbsent) {
	for (let path of fixture.envFile.map((file) => resolve(dir, file))) (!mayBeAbsent || (0, import_fs.existsSync)(path)) && readEnvFile(path, relative(root, path));
}
function nearbyEntries({ root, dir, top }) {
	return upward(dir, top).flatMap((each) => (attempt(() => (0, import_fs.readdirSync)(each)) ?? []).filter((name) => isEnvFileName(name) && !isExample(name)).flatMap((name) => entriesAt(join(each, name), root)));
}
function hasDatabaseName(path) {
	return /(?<!Thumbs)\.(db3?|sqlite3?|duckdb|rdb|realm)(-wal|-shm|-journal)?$/i.test(path);
}
function isDatabaseFile(path) {
	let stats = attempt(() => (0, import_fs.statSync)(path));
	if (!stats?.isFile()) return !1;
	if (hasDatabaseName(path)) return !0;
	if (!stats.size || stats.size % 512) return !1;
	let start = Buffer.alloc(16), file = attempt(() => (0, import_fs.openSync)(path, "r"));
	return file !== void 0 && ((0, import_fs.readSync)(file, start), (0, import_fs.closeSync)(file), start.toString("latin1") === "SQLite format 3\0");
}
function isDatabaseFolder(names) {
	return names.some((name) => /^(PG_VERSION|MANIFEST-\d{6}|WiredTiger|ibdata1)$/.test(name));
}
// src/kinds/services/postgres/variables.ts
function overridesConnection(name, own) {
	return /^PG(HOSTADDR|SERVICE|CHANNELBINDING|SSL\w+|REQUIRE\w+)$/.test(name) && "PGHOST" in partsOf(own.DATABASE_URL);
}
function partsOf(text = "") {
	if (!/^postgres(ql)?(\+\w+)?:\/\//.test(text) || !URL.canParse(text)) return {};
	let { hostname, port, username, password, pathname, searchParams } = new URL(text), part = (key, written) => searchParams.get(key) ?? unescape(written), parts = {
		PGHOST: part("host", hostname.replace(/^\[|\]$/g, "")),
		PGPORT: part("port", port),
		PGUSER: part("user", username),
		PGPASSWORD: part("password", password),
		PGDATABASE: part("dbname", pathname.slice(1))
	};
	return Object.fromEntries(Object.entries(parts).filter(([, value]) => value && !value.includes("\0")));
}
function withDerived(env) {
	return {
		...partsOf(env.DATABASE_URL),
		...env
	};
}
// src/kinds/services/data-addresses.ts
const NOWHERE = "withheld-by-worldgate.invalid", STORE$1 = "DB|DATABASE|DATASOURCE|POSTGRES(?:QL)?|PG|MYSQL|MARIADB|MSSQL|SQL|RDS|TYPEORM|MONGO(?:DB)?|REDIS|VALKEY|KV|MEMCACHED?|RABBITMQ|ELASTIC(?:SEARCH)?|OPENSEARCH|MEILI(?:SEARCH)?|CLICKHOUSE|COUCHDB|DYNAMODB|NEO4J|QDRANT|SUPABASE|TURSO|MINIO", SCHEME = "postgres(?:ql)?|pgsql|postgis|cockroach(?:db)?|ecto|prisma|mysql2?|trilogy|mariadb|mssql|sqlserver|oracle|libsql|mongodb|rediss?|valkeys?|memcached|amqps?|nats|clickhouse|cassandra|neo4j|bolt", DATA_URL = new RegExp(String.raw`\b(?:jdbc:)?(?:${SCHEME})(?:\+\w+)*:\/\/`, "i"), CONNECTION_STRING = /(^|[;:\s])(dbname|initial catalog)\s*=|(^|;)\s*(host|server)\s*=.*;|@(tcp|unix)\(|^jdbc:oracle/i, URL_NAME = RegExp(`(^|_)(${STORE$1})_(\\w+_)?(URL|URI|DSN|ENDPOINT)$`, "i"), PART = RegExp(`^((?:\\w+_)?(?:${STORE$1})(_\\w+?)??)_*(?:(HOST(?:NAME|ADDR)?|SERVER|ADDR(?:ESS)?|SOCKET|(?<=PG)SERVICE)|(PORT)|NAME|DATABASE|DB)$`, "i"), FILE_NAME = RegExp(`(^|_)(${STORE$1}|SQLITE|DATA)(_(FILE(NAME)?|PATH|URL|URI|NAME|DATABASE|STORAGE))?$`, "i"), FOLDER_NAME = /^(APP_)?(DATA|DB|UPLOADS?|STORAGE)_(DIR|PATH|ROOT)$/, LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|::1|\[::1\])$/, LOOPBACK_PORT = /(?<=(?:^|[/@(,])(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]):)\d+/g, LOGIN_VARIABLE = /^(PG|MYSQL_)(USER|PASSWORD|DATABASE)$/;
function partOf(name) {
	let [, group, infix, host, port] = PART.exec(name) ?? [];
	if (group && (!infix || host || port)) return {
		group: group.toUpperCase().replace(/_+$/, ""),
		kind: host ? "host" : port ? "port" : "name"
	};
}
function siblingOf(env, { group }, kind) {
	return Object.keys(env).find((name) => env[name] && partOf(name)?.group === group && partOf(name)?.kind === kind);
}
const withheld = (value) => ({
	value,
	isWithheld: !0
}), isolated = (value) => ({
	value,
	isWithheld: !1
}), isContainer = (host) => /^[a-z][\w-]*$/i.test(host) && !LOOPBACK.test(host);
function withLegPorts(name, value, { ports }) {
	let moved = (port) => String(ports.get(Number(port)) ?? port);
	return /_PORT$/.test(name) ? moved(value) : value.replace(LOOPBACK_PORT, moved);
}
function divertPath(name, value, { dir }, { own }) {
	let [, scheme = "", path = "", query = ""] = /^((?:jdbc:)?(?:sqlite3?(?:\+\w+)?|file):)?([^?]*)(.*)$/s.exec(value) ?? [], isFolder = FOLDER_NAME.test(name) && !hasDatabaseName(path);
	if (!(isFolder || FILE_NAME.test(name) || hasDatabaseName(path)) || !/^(\/|~\/|\.\.\/)/.test(path) || !(isFolder || scheme || /\.\w+$/.test(path)) || !(0, import_fs.existsSync)(resolve(dir, path.replace(/^~/, homedir())))) return;
	let data = own.WORLDGATE_DATA ?? "/dev/null", slashes = /^\/*(?=\/)/.exec(path)?.[0] ?? "";
	return isolated(scheme + slashes + (isFolder ? data : join(data, basename(path))) + query);
}
function divertUrl(name, value, { hasContainers }, leg) {
	let scheme = /^(?:jdbc:)?[a-z][\w+]*:\/\//i.exec(value)?.[0];
	if (!(URL_NAME.test(name) && (scheme ? !/^(file|sqlite)/.test(scheme) : /^[\w.-]+:\d+/.test(value))) && !DATA_URL.test(value) && !CONNECTION_STRING.test(value)) return;
	let host = /\/\/(?:[^/]*@)?([^:/?]*)/.exec(value)?.[1] ?? "";
	if (hasContainers && isContainer(host)) return;
	let moved = withLegPorts("", value, leg);
	return moved !== value && !value.includes(",") ? isolated(moved) : withheld((scheme ?? "") + NOWHERE);
}
function divertPart(name, env, { hasContainers, allowed }, leg) {
	let part = partOf(name);
	if (!part || allowed.some((each) => partOf(each)?.group === part.group)) return;
	let all = {
		...env,
		...leg.own
	}, [hostName, portName] = [siblingOf(all, part, "host"), siblingOf(all, part, "port")], [value = "", host = "localhost"] = [env[name], hostName && all[hostName]];
	if (hasContainers && isContainer(host)) return;
	let legPort = portName && (leg.own[portName] ?? leg.ports.get(Number(env[portName])));
	if (part.kind === "name") return hostName || portName || /^\d+$|[./:]/.test(value) ? void 0 : withheld(NOWHERE);
	if (legPort && LOOPBACK.test(host)) return isolated(part.kind === "port" ? String(legPort) : value);
	if (!(hostName && hostName in leg.own && !LOOPBACK.test(host) && part.kind === "port")) return withheld(part.kind === "host" ? NOWHERE : "1");
}
function divertData(env, setting, leg = {
	own: {},
	ports: new Map()
}) {
	let diverted = new Map();
	for (let [name, value] of Object.entries(env)) {
		if (!value || name in leg.own || setting.allowed.includes(name) || /^(WORLDGATE|GITHUB|npm)_/.test(name)) continue;
		let found = divertUrl(name, value, setting, leg) ?? divertPath(name, value, setting, leg) ?? divertPart(name, env, setting, leg);
		found && diverted.set(name, found);
	}
	return diverted;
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
	return parseExports((0, import_fs.existsSync)(file) ? readText(file, "WORLDGATE_ENV", MiB) : "");
}
// src/run/environment.ts
function beneath(facts, shell, allowed, leg) {
	let { fixture, dir, found, envFile } = facts, given = {
		...valuesOf(found),
		...valuesOf(envFile),
		...shell
	};
	for (let name of Object.keys(given)) overridesConnection(name, leg.own) && delete given[name];
	let diverted = divertData(given, {
		dir,
		allowed,
		hasContainers: hasContainers(fixture)
	}, leg), all = {
		...given,
		...Object.fromEntries([...diverted].map(([name, { value }]) => [name, value]))
	};
	for (let { name, value, literal } of new Map(envFile.map((each) => [each.name, each])).values()) {
		if (!(name in all) || name in shell || diverted.has(name) || allowed.includes(name)) continue;
		let template = { [name]: value.replace(/\$\{(\w+)\}/g, "${$1:-}") };
		all[name] = withLegPorts(name, literal ? value : expand([template], {
			...all,
			...leg.own,
			[name]: ""
		}, !1)[name] ?? value, leg);
	}
	let placeOf = (name) => (name in shell ? void 0 : [...found, ...envFile].findLast((each) => each.name === name)?.file) ?? "your shell", withheld = [...diverted].filter(([, { isWithheld }]) => isWithheld);
	return {
		all,
		withheld: new Map(withheld.map(([name]) => [name, placeOf(name)]))
	};
}
function environment(facts, request = {}) {
	let { leg, world, fixture, app, host } = facts, { roles = [], providers = [], declared = {}, requires = [], overrides, strict = !1 } = request, allowed = [...fixture.requires, ...requires], inherited = inherit(request.host ?? host, allowed), ports = new Map(providers.flatMap(({ standsFor }) => [...standsFor ?? []])), shards = fixture.suites.filter(({ name }) => leg.suites.some((each) => each.name === name)), provided = {
		WORLDGATE_WORLD: world.name,
		WORLDGATE_MODEL: leg.modelId,
		WORLDGATE_SHARD: String(leg.shardIndex ?? 1),
		WORLDGATE_SHARDS: String(Math.max(1, ...shards.map((suite) => suite.shards)))
	};
	for (let [name, value] of Object.entries(app.env(leg, world, { ...inherited }))) delete inherited[name], value !== void 0 && (provided[name] = value);
	let referable = { ...provided };
	for (let { env, roleEnv, references } of providers) {
		let ofRoles = Object.assign({}, ...roles.map((role) => roleEnv?.[role]));
		Object.assign(provided, env, ofRoles), Object.assign(referable, references, env, Object.fromEntries(Object.entries(ofRoles).filter(([, value]) => value)));
	}
	let filled = [];
	for (let layer of [
		world.env,
		(request.version?.fixture ?? fixture).env,
		declared
	]) {
		let own = withDerived(referable), known = {
			...beneath(facts, inherited, allowed, {
				own,
				ports
			}).all,
			...own
		}, expanded = expand([layer], known, strict, (...each) => filled.push(each));
		Object.assign(provided, expanded), Object.assign(referable, expanded);
	}
	Object.assign(provided, overrides);
	for (let provider of providers) Object.assign(provided, provider.wrap?.(provided));
	let own = withDerived(provided), { all, withheld } = beneath(facts, inherited, allowed, {
		own,
		ports
	});
	return {
		all: {
			...all,
			...own
		},
		own,
		filled,
		withheld
	};
}
// src/kinds/apps/tool-caches.ts
const TOOL_CACHES = [
	...".next .nuxt .nitro .output .svelte-kit .astro .angular .react-router .tanstack .vinxi .expo".split(" "),
	...".cache .turbo .nx .parcel-cache .vite .swc .gradle .nyc_output".split(" "),
	..."__pycache__ .pytest_cache .mypy_cache .ruff_cache .tox".split(" "),
	..."test-results playwright-report blob-report coverage".split(" ")
], REMADE = new Set([
	...TOOL_CACHES,
	...layouts.map(({ state }) => state),
	...".git .worldgate .coverage .idea .vs .terraform target".split(" ")
]), PACKAGES$1 = /(^|\/)(node_modules|vendor|\.?venv|site-packages|\.yarn|\.bundle|deps)(\/|$)/, SETTINGS = /\.(json[c5]?|ya?ml|toml|ini|conf|cfg|properties|py|php|rb|exs|[cm]?[jt]s|sh)$/, textOf$1 = (path) => attempt(() => readText(path, path, 1048576)) ?? "";
function below(path) {
	if (REMADE.has(basename(path)) || PACKAGES$1.test(basename(path))) return [];
	let entries = attempt(() => (0, import_fs.readdirSync)(path, { withFileTypes: !0 }));
	return !entries || isDatabaseFolder(entries.map(({ name }) => name)) ? [path] : entries.flatMap((entry) => entry.isDirectory() ? below(join(path, entry.name)) : join(path, entry.name));
}
async function list(top) {
	let ask = async (...flags) => (await gitList([
		"ls-files",
		"-z",
		...flags
	], { cwd: top })).map((path) => join(top, path.replace(/\/$/, "")));
	if (!(0, import_fs.existsSync)(join(top, ".git"))) return {
		visible: below(top),
		tracked: new Set(),
		ignored: new Set()
	};
	let others = ["--others", "--exclude-standard"], asked = [
		ask("--recurse-submodules"),
		ask(...others),
		ask(...others, "--ignored", "--directory")
	], [tracked = [], added = [], ignored] = await Promise.all(asked).catch(() => [[], below(top)]);
	return {
		visible: [...tracked, ...added],
		tracked: new Set(tracked),
		ignored: new Set(ignored)
	};
}
async function survey(top, homes, out) {
	let listing = await list(top), { visible, tracked, ignored } = listing, isSearched = (path) => !holds(out, path) && (homes.some((home) => holds(home, path)) || !/^\.(?!env|data)/.test(basename(path))), unseen = [...ignored].filter(isSearched).flatMap((path) => (0, import_fs.existsSync)(join(path, ".git")) ? [] : below(path)), added = visible.filter((path) => !tracked.has(path) && !holds(out, path) && !PACKAGES$1.test(path.slice(top.length))), loaded = new Set(homes.flatMap((home) => [
		...upward(home, top),
		join(home, "prisma"),
		join(home, "config")
	])), envFiles = [
		...unseen,
		...added,
		...[...tracked].filter((path) => loaded.has(dirname(path)))
	].filter((path) => isEnvFileName(basename(path)) && !isExample(basename(path))), isFolder = (path) => isDatabaseFolder(attempt(() => (0, import_fs.readdirSync)(path)) ?? []), isSettings = (path) => SETTINGS.test(path) && (ignored.has(path) || basename(dirname(path)) === "config") && !/lock/.test(basename(path)), databases = [
		...added.filter(isDatabaseFile),
		...unseen.filter((path) => isDatabaseFile(path) || isFolder(path)),
		...unseen.filter((path) => {
			var ___1;
			return isSettings(path) && (___1 = textOf$1(path), DATA_URL.test(___1) || RegExp(`\\b(adapter|dialect|client|engine|driver)\\b.{1,40}\\b(${SCHEME})\\b`, "i").test(___1));
		})
	], data = [...[...tracked].filter((path) => hasDatabaseName(path) && attempt(() => (0, import_fs.statSync)(path).isFile())), ...unseen.filter((path) => function(path) {
		return /(^|\/)\.?(data|db|database|storage|uploads?)\/|(^|\/)(data|db|database|store)\.(jsonl?|ya?ml|csv)$/i.test(path);
	}(path.slice(top.length)) && !/\.(log|pyc)$|\/\.git\w+$/.test(path))];
	return {
		...listing,
		envFiles: [...new Set(envFiles)],
		databases: [...new Set(databases)],
		data
	};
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
	let named = (digits) => join((0, import_fs.realpathSync)(tmpdir()), `worldgate-copy-${digits}`), usual = named(digestOf([top, process.getuid?.()], 12)), unlock = tryLock(usual);
	unlock && scope.defer(unlock);
	let path = unlock && !(0, import_fs.existsSync)(usual) ? usual : named(randomBytes(6).toString("hex")), lease = scope.track({
		kind: "directory",
		label: `directory ${path}`,
		data: { path }
	});
	try {
		(0, import_fs.mkdirSync)(path, { mode: 448 });
	} catch (error) {
		throw lease.forget(), error;
	}
	return join(path, basename(top));
}
async function isolate(scope, { project, fixtures, top, out, redactor }) {
	let dirOf = ({ dir }) => join(project.root, dir), dependencies = await localDependencies(project, top), homesOf = (fixture) => [fixture.dir, ...dependencies.get(fixture.name) ?? []].map((dir) => join(project.root, dir)), readersOf = (path) => {
		let isShared = !project.fixtures.some((each) => each.dir !== "." && holds(dirOf(each), path));
		return fixtures.filter((each) => isShared || homesOf(each).some((home) => holds(home, path)));
	}, surveyed = await survey(top, fixtures.flatMap(homesOf), out), envFiles = surveyed.envFiles.map((path) => {
		let text = textOf$1(path);
		return {
			path,
			text,
			entries: parseEnvFile(text, path).entries,
			readers: readersOf(path)
		};
	}), secrets = [...fixtures.flatMap(requiredBy), ...listedSecrets(scope.host)];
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
		ready: Promise.resolve(),
		async refresh() {}
	};
	if (scope.host.GITHUB_ACTIONS) return inPlace;
	let values = Object.assign({}, ...envFiles.map(({ entries }) => valuesOf(entries)), scope.host), isAllowed = (path) => readersOf(path).every(({ requires }) => requires.some((name) => values[name]?.includes(basename(path).replace(/-(wal|shm|journal)$/, "")))), reasons = [...envFiles.filter((file) => dataIn(file, project.root, !0).size).map(({ path }) => path), ...[...surveyed.databases, ...surveyed.data].filter((path) => !isAllowed(path))];
	if (!reasons.length) return inPlace;
	let names = few([...new Set(reasons)].map((path) => relative(project.root, path)));
	scope.log(`Commands run in a temporary copy of this checkout, to keep them from your own data (${names}).`);
	let { SafeCopy } = await import("./copy-CLU1LROk.js"), rewritten = new Map(envFiles.map((file) => [file.path, withoutData(file, project)])), to = placeForCopy(scope, top), copy = new SafeCopy({
		from: top,
		to,
		skip: new Set([out]),
		signal: scope.signal
	}, surveyed, rewritten), ready = copy.make(), settled = ready.catch(() => {});
	return scope.defer(() => settled), {
		...inPlace,
		top: to,
		ready,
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
	}), strike = () => (0, import_fs.rmSync)(path, { force: !0 });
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
		(0, import_fs.existsSync)(path) && ledger.unreadable.push(messageOf(error));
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
		...[0, 1e400].map((breakLength) => (0, import_util.inspect)(secret, { breakLength }).slice(1, -1)),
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
const MASK = Buffer.from("***"), WIDE_MASK = Buffer.from("***", "utf16le"), NOTHING$1 = Buffer.alloc(0), CHUNK = 65536, [TAB, NEWLINE, RETURN, ESCAPE, SPACE, BRACKET, BACKSLASH, DELETE] = [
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
	#recent = NOTHING$1;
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
		return Buffer.concat(this.#take(NOTHING$1, !0));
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
		...function(env, setting) {
			return {
				...env,
				...Object.fromEntries([...divertData(env, setting)].map(([name, { value }]) => [name, value]))
			};
		}(inherit(host, requires), {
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
	let { command, dirs, requires } = record, dir = dirs.find((each) => (0, import_fs.existsSync)(each));
	if (!dir) throw Error(`its directory ${dirs.at(-1)} is gone`);
	let redactor = new Redactor(), env = teardownEnv(record, host, dir);
	registerSecrets(redactor, {
		...host,
		...env
	}, requires);
	let exit = await startChild({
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
	}, {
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
		this.options = options, this.scratch = join((0, import_fs.realpathSync)(tmpdir()), `worldgate-${randomBytes(6).toString("hex")}`);
		let data = {
			path: this.scratch,
			kept: options.keep
		};
		this.track({
			kind: "directory",
			label: `directory ${this.scratch}`,
			data
		}), (0, import_fs.mkdirSync)(this.scratch, { mode: 448 }), options.keep && this.#undo.pop(), this.#undo.push(options.redactor.watch(() => this.#redactAgain()));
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
			(0, import_fs.mkdirSync)(this.options.logs, { recursive: !0 }), (0, import_fs.appendFileSync)(join(this.options.logs, "worldgate.log"), `${new Date().toISOString()} ${line}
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
}, LegContext = class {
	runner;
	leg;
	hooks;
	fixture;
	world;
	suites;
	app;
	checkout;
	redactor;
	logs;
	artifacts;
	began = 0;
	constructor(runner, leg, hooks) {
		let { project, workspace, top, run } = runner, find = (all, name) => {
			let found = all.find((each) => each.name === name);
			if (found) return found;
			throw new UsageError(`The plan's leg ${leg.id} needs "${name}", which this checkout lacks. Run "worldgate plan" again.`);
		};
		this.runner = runner, this.leg = leg, this.hooks = hooks, this.fixture = inWorld(find(project.fixtures, leg.fixture), leg.world), this.world = find(project.worlds, leg.world), this.suites = leg.suites.map(({ name }) => find(this.fixture.suites, name)), this.app = appOf(this.fixture), this.checkout = {
			top,
			root: workspace.root,
			dir: join(workspace.root, this.fixture.dir),
			fixture: this.fixture
		}, this.redactor = runner.resources.options.redactor, this.logs = join(runner.outputs, "logs", `${legPath(leg.id)}.${run.attempt}`), this.artifacts = join(runner.outputs, "artifacts", `${legPath(leg.id)}.${run.attempt}`);
	}
	get host() {
		return this.hooks.host();
	}
	get required() {
		return [
			this.fixture,
			this.leg,
			...this.suites
		].flatMap(({ requires }) => requires ?? []);
	}
	newScope(prefix = "", timed = !1) {
		let { resources, observer } = this.runner, workspace = {
			...this.runner.workspace,
			host: this.host
		}, say = (line) => observer.progress?.(this.leg, line), output = (label, text, isDaemon) => observer.output?.(this.leg, label, text, isDaemon);
		return new ResourceScope({
			...resources.options,
			workspace,
			logs: this.logs,
			prefix,
			timed,
			say,
			output
		});
	}
	warn(text) {
		this.hooks.note({ text }), this.runner.resources.log(`${this.leg.id}: ${text}`);
	}
	async close(resources) {
		for (let text of await resources.close()) this.warn(text);
	}
	require(names, exported = {}) {
		let inFiles = [...this.runner.isolation.found(this.fixture.name), ...declaredEntries(this.#asSaved(this.checkout))], isSet = (name) => !!(this.host[name] || exported[name] || inFiles.some((each) => each.name === name && each.value)), unset = names.filter((name) => !isSet(name)).join(", ");
		if (unset) throw this.runner.plan.flags.untrusted && this.world.untrusted === "excuse" ? new Excuse("untrusted", `this pull request has no secrets, and it requires ${unset}`) : new Halt("unavailable", `it requires ${unset}, which is not set`);
	}
	#asSaved(version) {
		let { top, original } = this.runner.isolation;
		if (version.top !== top) return version;
		let [root = "", dir = ""] = [version.root, version.dir].map((path) => join(original, relative(top, path)));
		return version.fixture.envFile.every((file) => (0, import_fs.existsSync)(resolve(dir, file))) ? {
			...version,
			top: original,
			root,
			dir
		} : version;
	}
	checkEnvFiles(version, mayBeAbsent) {
		checkEnvFiles(this.#asSaved(version), mayBeAbsent);
	}
	redactEnvFiles(version) {
		for (let { name, value } of [...nearbyEntries(version), ...declaredEntries(this.#asSaved(version))]) registerSecrets(this.redactor, { [name]: value }, [...this.required, ...listedSecrets(this.host)]);
	}
	environment(request) {
		let { leg, world, fixture, app, checkout, runner } = this, { isolation } = runner, files = {
			found: isolation.found(fixture.name),
			envFile: declaredEntries(this.#asSaved(request?.version ?? checkout))
		}, dir = join(isolation.original, relative(checkout.top, checkout.dir)), host = withPathsInCopy(request?.host ?? this.host, isolation), found = environment({
			leg,
			world,
			fixture,
			app,
			host,
			dir,
			...files
		}, {
			...request,
			host
		});
		for (let each of found.filled) registerFilledSecrets(this.redactor, ...each);
		let offline = this.runner.plan.flags.model === "mock" && this.app.offline?.(found.all);
		return {
			...found,
			all: {
				...found.all,
				...offline
			}
		};
	}
	localDependencies() {
		let { project, top, shared } = this.runner;
		return shared("local dependencies", () => localDependencies(project, top));
	}
	context(resources, { dir, root, fixture }, env, signal, artifacts = this.artifacts) {
		let { plan, run, shared, workspace, cache } = this.runner, { note, idle } = this.hooks;
		return {
			...resources.scope({
				dir,
				env,
				signal
			}),
			root,
			checkout: workspace.root,
			fixture,
			leg: this.leg,
			world: this.world,
			plan,
			run,
			out: workspace.out,
			cache,
			shared,
			note,
			idle,
			attach: async (globs, from = dir) => {
				for (let text of await copyArtifacts(globs, from, artifacts, resources.options.redactor, this.began)) note({ text });
			}
		};
	}
};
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
// \0builtin/process.cjs
var require_process = __commonJSMin(((exports, module) => {
	module.exports = __require()("node:process");
})), import_process = __toESM(require_process(), 1);
async function pathExists(path, type) {
	try {
		let stat = await fs.stat(path);
		return type === "file" ? stat.isFile() : stat.isDirectory();
	} catch {
		return !1;
	}
}
function* lookup(cwd = import_process.default.cwd()) {
	let directory = path.resolve(cwd), { root } = path.parse(directory);
	for (; directory && directory !== root;) yield directory, directory = path.dirname(directory);
}
async function readPackageJson(filepath, options) {
	if (!await pathExists(filepath, "file")) return null;
	try {
		let content = await fs.readFile(filepath, "utf8");
		return options.packageJsonParser ? await options.packageJsonParser(content, filepath) : JSON.parse(content);
	} catch {
		return null;
	}
}
function resolvePackageManagerField(pkg, options) {
	let raw = pkg.packageManager;
	if (typeof raw != "string") return null;
	let [name, ver] = raw.replace(/^\^/, "").split("@");
	return resolveOrUnknown(name, ver, raw, options);
}
function resolveDevEnginesField(pkg, options) {
	let devEngines = pkg.devEngines?.packageManager;
	return typeof devEngines?.name == "string" ? resolveOrUnknown(devEngines.name, devEngines.version, devEngines.name, options) : null;
}
function resolvePackageJsonFields(pkg, options) {
	return typeof pkg.packageManager == "string" ? resolvePackageManagerField(pkg, options) : resolveDevEnginesField(pkg, options);
}
function isRush(directory) {
	return pathExists(path.join(directory, "rush.json"), "file");
}
function resolveOrUnknown(name, ver, raw, options) {
	try {
		return resolveAgent(name, normalizeAgentVersion(ver)) ?? options.onUnknown?.(raw) ?? null;
	} catch {
		return null;
	}
}
const DEFAULT_STRATEGIES = Object.freeze([
	"lockfile",
	"packageManager-field",
	"devEngines-field"
]);
async function detect(options = {}) {
	let { cwd, strategies = DEFAULT_STRATEGIES } = options, startDir = path.resolve(cwd ?? import_process.default.cwd()), stopDir;
	if (typeof options.stopDir == "string") {
		let resolved = path.resolve(options.stopDir);
		stopDir = (dir) => dir === resolved;
	} else stopDir = options.stopDir;
	for (let directory of lookup(startDir)) {
		let packageJson, readPackageJsonAtDirectory = () => packageJson ??= readPackageJson(path.join(directory, "package.json"), options), stopRequested = !1, context = {
			directory,
			cwd: startDir,
			options,
			pathExists,
			stop: () => {
				stopRequested = !0;
			}
		};
		for (let strategy of strategies) if (typeof strategy == "function") {
			let result = await strategy(context);
			if (result) return result;
		} else switch (strategy) {
			case "rush":
				if (await isRush(directory)) return {
					name: "pnpm",
					agent: "pnpm-rush"
				};
				break;
			case "packageManager-field": {
				let pkg = await readPackageJsonAtDirectory();
				if (pkg) {
					let result = resolvePackageManagerField(pkg, options);
					if (result) return result;
				}
				break;
			}
			case "devEngines-field": {
				let pkg = await readPackageJsonAtDirectory();
				if (pkg) {
					let result = resolveDevEnginesField(pkg, options);
					if (result) return result;
				}
				break;
			}
			case "lockfile":
				if (await isRush(directory)) return {
					name: "pnpm",
					agent: "pnpm-rush"
				};
				for (let lock of Object.keys(LOCKS)) if (await pathExists(path.join(directory, lock), "file")) {
					let name = LOCKS[lock], pkg = await readPackageJsonAtDirectory();
					return pkg && resolvePackageJsonFields(pkg, options) || {
						name,
						agent: name
					};
				}
				break;
			case "install-metadata": for (let metadata of Object.keys(INSTALL_METADATA)) {
				let fileOrDir = metadata.endsWith("/") ? "dir" : "file";
				if (await pathExists(path.join(directory, metadata), fileOrDir)) {
					let name = INSTALL_METADATA[metadata];
					return {
						name,
						agent: name === "yarn" ? isMetadataYarnClassic(metadata) ? "yarn" : "yarn@berry" : name
					};
				}
			}
		}
		if (stopRequested || stopDir?.(directory)) break;
	}
	return null;
}
function normalizeAgentVersion(version) {
	return version?.match(/\d+(\.\d+){0,2}/)?.[0] ?? version;
}
function resolveAgent(name, ver) {
	let agent, version = ver;
	if (name === "yarn" && ver && Number.parseInt(ver) > 1) return agent = "yarn@berry", version = "berry", {
		name,
		agent,
		version
	};
	if (name === "pnpm" && ver && Number.parseInt(ver) < 7) return agent = "pnpm@6", {
		name,
		agent,
		version
	};
	if (AGENTS.includes(name)) return agent = name, {
		name,
		agent,
		version
	};
}
function isMetadataYarnClassic(metadataPath) {
	return metadataPath.endsWith(".yarn_integrity");
}
// src/host/packages/lockfiles.ts
const isOlder = (path, lockfile) => (0, import_fs.existsSync)(path) && (0, import_fs.existsSync)(lockfile) && (0, import_fs.statSync)(path).mtimeMs < (0, import_fs.statSync)(lockfile).mtimeMs, BERRY = /(?:^"|resolution: "|\[")(@?[^"@\n]+)(?:@|", ")(?:virtual:\w+#)?(npm:[^"]+)"/gm, records = [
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
	return Array.from((0, import_fs.readFileSync)(path, "utf8").matchAll(identity), ([, ...parts]) => parts.join("@"));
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
	return (0, import_fs.existsSync)(lockfile) ? [...(0, import_fs.readFileSync)(lockfile, "utf8").matchAll(/^ *"([^"]+)": \["[^"]+@(\d[^"]*)"/gm)].some(([, key = "", version]) => {
		let place = (key.match(/(@[^/]+\/)?[^/]+/g) ?? []).join("/node_modules/");
		return [join(modules, place), join(modules, ".bun/node_modules", place)].some((dir) => isOlder(dir, lockfile) && readManifest$1(dir)?.version !== version);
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
	if (!(0, import_fs.existsSync)(join(dir, "package.json"))) return;
	let workspace = await workspaces(top)(dir), { root } = workspace, { name, agent } = await detect({
		cwd: root,
		stopDir: root,
		packageJsonParser: (text) => JSON.parse(text.trim())
	}) ?? {
		name: "npm",
		agent: "npm"
	}, flags = name === "pnpm" ? function(root) {
		let isStray = upward(root).findIndex((dir) => (0, import_fs.existsSync)(join(dir, "pnpm-workspace.yaml"))) > 0, isStale = (0, import_fs.existsSync)(join(root, "node_modules"));
		return [...isStray ? ["--ignore-workspace"] : [], ...isStale ? ["--config.confirm-modules-purge=false"] : []];
	}(root) : [], argv = (verb, ...args) => {
		let resolved = resolveCommand(agent, verb, args.filter((arg) => arg !== void 0));
		return [resolved?.command ?? name, ...resolved?.args ?? []];
	}, lockfile = Object.entries(LOCKS).filter(([file, owner]) => owner === name && file !== "pnpm-workspace.yaml").map(([file]) => join(root, file)).find((path) => (0, import_fs.existsSync)(path));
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
	if ((0, import_fs.existsSync)(join(root, ".pnp.cjs"))) return (0, import_fs.existsSync)(join(root, ".yarn", "install-state.gz"));
	let packages = new Set([
		root,
		...dirs,
		...dirs.includes(root) ? members.values() : []
	]);
	for (let dir of packages) {
		let { dependencies, devDependencies, optionalDependencies = {} } = readManifest$1(dir) ?? {};
		for (let [name, range] of Object.entries({
			...dependencies,
			...devDependencies
		})) {
			if (name in optionalDependencies) continue;
			let path = installed(name, dir);
			if (!path || !holds(root, path) || isExact(range) && readManifest$1(path)?.version !== range) return !1;
			packages.add(members.get(name) ?? dir);
		}
	}
	return !0;
}
// src/model/browsers.ts
const BROWSERS = [
	"chromium",
	"firefox",
	"webkit",
	"cypress"
];
function parseBrowsers(text, source) {
	let names = text.toLowerCase().match(/[^\s,]+/g) ?? [], unknown = names.find((name) => name !== "none" && !BROWSERS.some((known) => known === name));
	if (unknown) throw new UsageError(`${source}: unknown browser "${unknown}". Use ${BROWSERS.join(", ")} or none.`);
	return BROWSERS.filter((name) => names.includes(name));
}
// src/run/browsers.ts
function userCache(env, name) {
	let home = env.HOME ?? homedir();
	return process.platform === "darwin" ? join(home, "Library/Caches", name) : join(env.XDG_CACHE_HOME || join(home, ".cache"), name);
}
const installers = [{
	programs: ["playwright", "playwright-core"],
	packages: /^(playwright|@playwright\/test)$/,
	browsers: [
		"chromium",
		"firefox",
		"webkit"
	],
	version: ["--version"],
	install: (browsers, host) => [
		"install",
		...host.RUNNER_ENVIRONMENT === "github-hosted" ? ["--with-deps"] : [],
		...browsers
	],
	directory: (env) => env.PLAYWRIGHT_BROWSERS_PATH || userCache(env, "ms-playwright")
}, {
	programs: ["cypress"],
	packages: /^cypress$/,
	browsers: ["cypress"],
	version: [
		"version",
		"--component",
		"package"
	],
	install: () => ["install"],
	directory: (env) => env.CYPRESS_CACHE_FOLDER || userCache(env, "Cypress")
}];
function systemRelease() {
	return (attempt(() => (0, import_fs.readFileSync)("/etc/os-release", "utf8"))?.match(/(?<=^(ID|VERSION_ID)="?)[\w.]+/gm))?.sort().join("-") ?? release$1();
}
async function programOf(installer, dir, top) {
	let below = globSync("{*,*/*}/package.json", {
		cwd: dir,
		absolute: !0,
		ignore: ["**/node_modules/**"]
	}).sort(), bins = [...upward(dir, top), ...below.map(dirname)].flatMap((each) => [join(each, "node_modules/.bin"), join(each, ".venv/bin")]), [path] = installer.programs.flatMap((name) => findProgram(name, bins) ?? []);
	if (path) return [path];
	let { dependencies, devDependencies } = readManifest$1(dir) ?? {}, manager = Object.keys({
		...dependencies,
		...devDependencies
	}).some((name) => installer.packages.test(name)) ? await managerOf(dir, top) : void 0;
	return manager?.name === "yarn" ? manager.script(installer.programs[0] ?? "") : void 0;
}
async function installBrowsers(runner, ctx, dir, top) {
	let wanted = parseBrowsers(ctx.host.WORLDGATE_BROWSERS ?? "", "WORLDGATE_BROWSERS");
	for (let installer of installers) {
		let browsers = installer.browsers.filter((name) => wanted.includes(name)), program = browsers.length > 0 ? await programOf(installer, dir, top) : void 0;
		if (!program) continue;
		let what = [installer.programs[0], ...installer.install(browsers, ctx.host)].join(" "), env = ctx.env.CYPRESS_INSTALL_BINARY === "0" ? { CYPRESS_INSTALL_BINARY: void 0 } : {}, command = (args) => ({
			run: [...program, ...args],
			cwd: dir,
			label: "install",
			env
		}), { stdout } = await ctx.execOrThrow(what, {
			...command(installer.version),
			capture: !0
		}), version = /\d+\.\d+[\w.-]*/.exec(stdout)?.[0], key = [
			"worldgate-browsers",
			process.platform,
			systemRelease(),
			process.arch,
			...browsers,
			version
		].join("-");
		await runner.shared(key, async () => {
			let paths = [installer.directory(ctx.env)], cache = version ? runner.cache : void 0, restored = await cache?.restore(paths, key) === key;
			ctx.log(`${what}${restored ? ", from the cache" : ""}`);
			let unlock = await lock(`the browsers in ${paths}`, ctx.signal);
			await ctx.execOrThrow(what, command(installer.install(browsers, ctx.host))).finally(unlock), cache && !restored && runner.background.push(cache.save(paths, key));
		});
	}
}
// src/host/packages/own-package.ts
const OWN_COMMIT = "WORLDGATE_OWN_COMMIT", ENTRY = /(?:node_modules\/worldgate": \{|(?<![\w/-])worldgate@)(?:(?!\n\n|\n *\}).){0,400}?\b(?:git\+)?((?:ssh|https?|file):\/\/[^\s"'#]+?)(?:#(?:commit=)?|\/tar\.gz\/)([0-9a-f]{40})\b/s;
function lockedWorldgate(dir, top) {
	let lockfiles = upward(dir, top).flatMap((each) => Object.keys(LOCKS).map((name) => join(each, name)));
	for (let lockfile of lockfiles.filter(import_fs.existsSync)) {
		let [, url, commit] = ENTRY.exec((0, import_fs.readFileSync)(lockfile, "utf8").replaceAll("\r", "")) ?? [];
		if (url && commit) return {
			lockfile,
			url,
			commit
		};
	}
}
async function withOwnCommit({ host, signal }, dir, install) {
	let commit = host[OWN_COMMIT], lockfile = commit && lockedWorldgate(dir)?.lockfile;
	if (!commit || !lockfile) return install();
	let unlock = await lock(lockfile, signal), locked = lockedWorldgate(dir)?.commit ?? commit, files = [lockfile, ...upward(dir, dirname(lockfile)).map((each) => join(each, "package.json")).filter(import_fs.existsSync)].map((path) => ({
		path,
		text: (0, import_fs.readFileSync)(path, "utf8"),
		stats: (0, import_fs.statSync)(path)
	})).filter(({ text }) => text.includes(locked));
	try {
		for (let { path, text } of files) (0, import_fs.writeFileSync)(path, text.replaceAll(locked, commit));
		return await install();
	} finally {
		for (let { path, text, stats } of files) (0, import_fs.writeFileSync)(path, text), (0, import_fs.utimesSync)(path, stats.atime, stats.mtime);
		await unlock();
	}
}
const storeCommands = {
	npm: [
		"config",
		"get",
		"cache"
	],
	pnpm: [
		"store",
		"path",
		"--silent"
	],
	yarn: ["cache", "dir"],
	bun: ["pm", "cache"]
};
async function restoreStore(ctx, manager, cache) {
	let { name, lockfile, workspace } = manager, args = storeCommands[name];
	if (!args || !lockfile) return;
	let ask = async (...words) => (await ctx.exec({
		run: [name, ...words],
		cwd: workspace.root,
		label: "install",
		capture: !0
	})).stdout.trim(), store = await ask(...args);
	if (name === "yarn" && !isAbsolute(store) && (store = await ask("config", "get", "cacheFolder")), !isAbsolute(store)) return;
	let paths = [name === "npm" ? `${store}/_cacache` : store], prefix = `worldgate-store-${process.platform}-${process.arch}-${name}-`, key = prefix + digestOf((0, import_fs.readFileSync)(lockfile, "utf8"), 32);
	return await cache.restore(paths, key, [prefix]) === key ? void 0 : () => cache.save(paths, key);
}
function requireManager(ctx, { name, workspace }) {
	if (findProgram(name, pathOf(withBins(ctx.env, workspace.root)))) return;
	let advice = name === "npm" ? "It comes with Node.js" : `Install it: npm install --global ${name}`;
	throw new Halt("unavailable", `${name}, this project's package manager, is not on the PATH. ${advice}`);
}
async function runInstall(ctx, manager, run) {
	requireManager(ctx, manager), ctx.log(run.join(" "));
	let env = {
		NODE_ENV: void 0,
		npm_config_audit: "false",
		npm_config_fund: "false"
	}, cwd = manager.workspace.root;
	await withOwnCommit(ctx, cwd, () => ctx.execOrThrow(run.join(" "), {
		run,
		cwd,
		label: "install",
		env
	}));
}
async function runOwnInstall(ctx, run, cwd) {
	ctx.log(run);
	let { ok, code, ended, tail } = await withOwnCommit(ctx, cwd, () => ctx.exec({
		run,
		cwd,
		label: "install"
	}));
	if (code === 127) throw new Halt("unavailable", withDetail("install needs a program that is not on the PATH", tail));
	if (!ok) throw new Halt("broken", withDetail(`install ${ended}`, tail));
}
async function installIfAbsent(runner, ctx, manager, dirs) {
	let { root } = manager.workspace, unfinished = join(runner.workspace.out, "cache", `installing-${digestOf(root, 16)}`);
	if (!(0, import_fs.existsSync)(unfinished) && hasDependencies(dirs, manager.workspace)) return;
	requireManager(ctx, manager);
	let save = runner.cache && await restoreStore(ctx, manager, runner.cache);
	writeWhole(unfinished, `${root}
`), await runInstall(ctx, manager, manager.install), (0, import_fs.rmSync)(unfinished, { force: !0 }), save && runner.background.push(save());
}
// src/run/prepare.ts
function servedBy({ workspace }, { runner, checkout }, source) {
	let planned = new Set(runner.plan.legs.map(({ fixture }) => fixture)), fixtures = source.top === checkout.top ? runner.project.fixtures : [source.fixture], members = new Set(workspace.members.values());
	return fixtures.filter(({ name, install }) => planned.has(name) && install === void 0).map(({ dir }) => join(source.root, dir)).filter((dir) => members.has(dir));
}
async function prepare(legContext, source, ctx) {
	let { runner, world } = legContext, { dir, root, top, fixture } = source, once = (key, place, work) => runner.shared(`${key} in ${place}`, async () => {
		let unlock = await lock(`the preparation of ${top}`, ctx.signal);
		await work().finally(unlock);
	}), commands = [["prepare", runner.project.prepare], [`prepare ${world.name}`, world.prepare]];
	await runner.isolation.ready, legContext.began ||= Date.now() - 10, legContext.redactEnvFiles(source), legContext.checkEnvFiles(source, !0);
	let { install } = fixture;
	if (install) await once("install command", dir, () => runOwnInstall(ctx, install, dir));
	else if (install !== !1) {
		let own = layouts.map((layout) => layout.sharedPackage(dir)).find(Boolean) ?? dir;
		for (let each of commands.some(([, run]) => run) ? [root, own] : [own]) {
			let manager = await managerOf(each, top);
			manager && await once("install", manager.workspace.root, () => installIfAbsent(runner, ctx, manager, [each, ...servedBy(manager, legContext, source)]));
		}
	}
	for (let [key, run] of commands) run && await once(key, root, async () => {
		ctx.log(`${key} in ${relative(top, root) || "the root"}`), await ctx.execOrThrow(key, {
			run,
			cwd: root,
			label: "prepare"
		});
	});
	legContext.redactEnvFiles(source), legContext.checkEnvFiles(source, source.ref !== void 0 || fixture.hasPrepareScript), await installBrowsers(runner, ctx, dir, top);
}
async function runPrepareScript(source, ctx) {
	let manager = source.fixture.hasPrepareScript ? await managerOf(source.dir, source.top) : void 0;
	manager && (requireManager(ctx, manager), await ctx.execOrThrow("e2e:prepare", {
		run: manager.script("e2e:prepare"),
		cwd: source.dir,
		label: "prepare"
	}));
}
// src/run/result.ts
function redactResult(result, redactor) {
	let safe = (text, most = 2e4) => clip(redactor.text(text), most), maybe = (text, most) => text && safe(text, most), safeScores = ({ scores }) => scores && Object.fromEntries(Object.entries(scores).map(([name, n]) => [safe(name, 200), n]));
	return {
		...result,
		reason: safe(result.reason),
		proof: result.proof && safe(result.proof),
		notes: result.notes.map(({ text, url }) => ({
			text: safe(text),
			url: maybe(url, 2e3)
		})),
		suites: result.suites.map((suite) => ({
			...suite,
			reason: safe(suite.reason),
			errors: suite.errors?.map((each) => ({
				...each,
				text: safe(each.text, 500)
			})),
			highlights: suite.highlights?.map((each) => safe(each, 1e3)),
			cases: suite.cases.map((each) => ({
				...each,
				name: safe(each.name, 2e3),
				group: maybe(each.group, 2e3),
				project: maybe(each.project, 2e3),
				file: maybe(each.file, 2e3),
				message: maybe(each.message, 8e3),
				scores: safeScores(each),
				unscored: void 0,
				reasons: each.reasons && Object.fromEntries(Object.entries(each.reasons).map(([name, why]) => [safe(name, 200), safe(why, 1e3)])),
				incidents: each.incidents && {
					...each.incidents,
					list: each.incidents.list.map((one) => ({
						...one,
						text: safe(one.text),
						error: maybe(one.error, 500)
					}))
				},
				outage: maybe(each.outage, 500),
				base: each.base && {
					...each.base,
					message: maybe(each.base.message, 8e3),
					scores: safeScores(each.base)
				}
			}))
		}))
	};
}
// src/kinds/suites/judge.ts
function judgeSuite(evidence) {
	let { report, failure, output, listed = [] } = evidence, cases = "cases" in report ? report.cases : [], judged = (outcome, reason) => ({
		outcome,
		reason,
		cases,
		evidence
	});
	if ("unreadable" in report) {
		if (failure?.timedOut) return judged("failed", withDetail(`it ${failure.reason}`, output));
		let reason = failure ? `it ${failure.reason}, and ${report.unreadable}` : report.unreadable;
		return judged("broken", withDetail(reason, output));
	}
	let { problems } = report, { passed, failed, skipped } = countCases(cases), reported = new Set(cases.map(({ name }) => name)), absent = listed.filter((name) => !reported.has(name));
	if (failure?.timedOut) return judged("failed", withDetail(`it ${failure.reason}`, output));
	if (absent.length) return judged("broken", withDetail(`listed, and not in the report: ${few(absent)}`, output));
	let outages = cases.flatMap(({ status, outage }) => status === "failed" && outage || []);
	if (failed && outages.length === failed && !problems.length) return judged("unavailable", `the model's provider failed ${count(failed, "case")}, with ${outages[0]}`);
	if (failed) return judged("failed", withDetail(`${failed} of ${count(passed + failed, "case")} failed`, problems.join("\n")));
	if (problems.length) return judged("failed", problems.join("\n"));
	if (failure) return judged("failed", withDetail(`it ${failure.reason}, though its report shows no failure`, output));
	if (!passed) {
		let why = cases.find(({ message }) => message)?.message;
		return judged("empty", withDetail(`no case was executed${skipped ? `: ${skipped} skipped` : ""}`, why));
	}
	if (cases.every(({ status, setup }) => setup || status === "skipped")) return judged("empty", `only its setup ran, and no test${skipped ? `: ${skipped} skipped` : ""}`);
	let flaky = cases.filter(({ tries }) => tries !== void 0).length;
	return flaky ? judged("flaky", `${count(flaky, "case")} passed only on a retry`) : judged("passed", "");
}
function judgeHalt(error) {
	if (error instanceof UsageError) return {
		outcome: "broken",
		reason: error.message,
		cases: []
	};
	if (!(error instanceof Halt)) throw error;
	let excuse = error instanceof Excuse ? error.kind : void 0;
	return {
		outcome: error.outcome,
		reason: error.message,
		excuse,
		cases: []
	};
}
function collectErrors(events) {
	let seen = new Map(), stop = events.listen((event) => {
		if (event.kind !== "error") return;
		let { source, text } = event, earlier = seen.get(errorKey(event));
		earlier ? seen.set(errorKey(event), {
			...earlier,
			times: earlier.times + 1
		}) : seen.size < 2e3 && seen.set(errorKey(event), {
			source,
			text,
			times: 1
		});
	});
	return () => (stop(), [...seen.values()]);
}
// src/run/stack/incidents.ts
const MOST_KEPT = 1e4;
function keep(event, redact) {
	let safe = (text) => Buffer.from(clip(redact(text).replace(/\s+/g, " ").trim(), 300)).toString(), { at } = event;
	if (event.kind === "error" && /^\w+: \S+,$/.test(event.text)) return;
	if (event.kind === "error") return {
		at,
		rank: 2,
		kind: "error",
		text: safe(`${event.source}: ${event.text}`)
	};
	if (event.kind === "statement" && event.error !== void 0) return {
		at,
		rank: 1,
		kind: "statement",
		text: safe(event.text),
		error: safe(event.error)
	};
	if (event.kind !== "request" || event.status > 0 && event.status < 400) return;
	let text = `${safe(`${event.method} ${event.path}`)} → ${event.status || "no answer"}`;
	return {
		at,
		rank: event.status >= 400 && event.status < 500 ? 3 : 0,
		kind: "request",
		text
	};
}
function distinct(all) {
	let ranks = [
		0,
		1,
		2,
		3
	].map(() => new Map()), refusals = [...new Set(all.flatMap(({ error }) => error ?? []))].slice(0, 4);
	for (let { rank, kind, text, error } of all) {
		if (kind === "error" && refusals.includes(text.replace(/^\S+: ERROR: /, ""))) continue;
		let times = ranks[rank]?.get(text)?.times ?? 0;
		(times || (ranks[rank]?.size ?? 0) < 4) && ranks[rank]?.set(text, {
			kind,
			text,
			error,
			times: times + 1
		});
	}
	return ranks.flatMap((each) => [...each.values()]);
}
const endOf = ({ start = 0, seconds = 0 }) => start + seconds * 1e3;
var IncidentLog = class {
	stop;
	#began = Date.now();
	#kept = [];
	#gap = .5;
	constructor(events, redact) {
		this.stop = events.listen((event) => {
			let kept = event.activity === "suite" && keep(event, redact);
			kept && this.#kept.push(kept) > MOST_KEPT && this.#thin();
		});
	}
	get size() {
		return this.#kept.length;
	}
	#thin() {
		let slot = ({ rank, at }) => `${rank} ${Math.floor(at / this.#gap)}`;
		for (this.#gap /= 2; this.#kept.length > MOST_KEPT / 2;) this.#gap *= 2, this.#kept = [...new Map(this.#kept.map((each) => [slot(each), each])).values()];
	}
	#during(failed, executed, whole) {
		let { start } = failed;
		if (executed.length === 1) return {
			during: "test",
			list: whole
		};
		if (start === void 0 || start < this.#began || start > Date.now()) return {
			during: "suite",
			list: whole
		};
		let end = endOf(failed), until = end + 5e3, isShared = !1;
		for (let other of executed) other !== failed && other.start !== void 0 && (other.start > start && other.start >= end - 2 ? until = Math.min(until, Math.max(other.start, end)) : isShared ||= Math.min(end, endOf(other)) - Math.max(start, other.start) > 2);
		let list = distinct(this.#kept.filter(({ at }) => at > start && at <= until));
		return {
			during: isShared ? "tests" : "test",
			list
		};
	}
	explain(cases) {
		let failed = new Set(cases.filter(({ status }) => status === "failed").slice(0, 200));
		if (!failed.size || !this.#kept.length) return cases;
		let executed = cases.filter(({ status }) => status !== "skipped"), whole = distinct(this.#kept);
		return cases.map((each) => {
			let incidents = failed.has(each) ? this.#during(each, executed, whole) : void 0;
			return incidents?.list.length ? {
				...each,
				incidents
			} : each;
		});
	}
};
// src/run/stack/tests.ts
const WIND_DOWN = 6e3, timedOut = ({ timeout }) => new Halt("failed", `it timed out after ${formatDuration(timeout)}`);
function inFixture(evidence, { dir, top }, { checkout }) {
	if ("unreadable" in evidence.report) return evidence;
	let moved = (each) => ({
		...each,
		name: each.name.replaceAll(top, checkout.top),
		group: each.group?.replaceAll(top, checkout.top),
		message: each.message?.replaceAll(top, checkout.top),
		file: each.file && isAbsolute(each.file) && holds(top, each.file) ? relative(dir, each.file) : each.file
	});
	return {
		...evidence,
		report: {
			...evidence.report,
			cases: evidence.report.cases.map(moved)
		}
	};
}
function explained(evidence, incidents, run) {
	if ("unreadable" in evidence.report) return evidence;
	let cases = incidents.explain(evidence.report.cases).map((each) => each.status === "failed" ? {
		...each,
		run
	} : each);
	return {
		...evidence,
		report: {
			...evidence.report,
			cases
		}
	};
}
var Tests = class {
	runs = [];
	#leg;
	#loaded = new Map();
	#labels = new Map();
	constructor(leg) {
		this.#leg = leg;
	}
	#load(config) {
		let loaded = this.#loaded.get(config) ?? loadSuite(config).then((suite) => ({ suite }));
		return this.#loaded.set(config, loaded), loaded;
	}
	async load(config) {
		return (await this.#load(config)).suite;
	}
	async within(suite, setting, work) {
		let leg = this.#leg, { label = suite.name, attempt = 1, variables = (own) => leg.environment(own).all } = setting, resources = leg.newScope(`${label}.${setting.step}.`, !0), deadline = new AbortController(), timer = setTimeout(() => deadline.abort(timedOut(suite)), suite.timeout), signal = AbortSignal.any([setting.signal, deadline.signal]), report = join(resources.scratch, "junit.xml"), shard = setting.shard ?? {
			index: suite.shards > 1 ? leg.leg.shardIndex ?? 1 : 1,
			count: suite.shards
		}, env = {
			WORLDGATE_REPORT: report,
			WORLDGATE_SHARD: `${shard.index}`,
			WORLDGATE_SHARDS: `${shard.count}`
		}, artifacts = join(leg.artifacts, fileName(label) + (/^try1$|^list$/.test(setting.step) ? "" : `.${setting.step}`)), running;
		try {
			let all = variables({
				providers: [{ env }],
				declared: suite.env,
				requires: suite.requires
			}, resources.scratch);
			return running = work({
				...leg.context(resources, setting.checkout, all, signal, artifacts),
				suite,
				report,
				attempt,
				shard,
				select: setting.select
			}), await unlessAborted(running, signal);
		} catch (error) {
			let patience = new AbortController(), own = await Promise.race([running?.then(() => error, (thrown) => thrown), sleep(WIND_DOWN, patience.signal).catch(() => {})]);
			throw patience.abort(), setting.signal.throwIfAborted(), own instanceof Halt ? own : error;
		} finally {
			clearTimeout(timer), deadline.abort(new Halt("broken", "the suite has ended")), await leg.close(resources);
		}
	}
	async list(config, setting) {
		let loaded = await this.#load(config), list = "run" in loaded.suite ? loaded.suite.list?.bind(loaded.suite) : void 0;
		return loaded.listed ??= list && this.within(config, {
			...setting,
			step: "list"
		}, list), loaded.listed ?? [];
	}
	async files(world, reach, config, from) {
		let loaded = await this.#load(config), { suite } = loaded;
		if (loaded.files || !("run" in suite) || !suite.files) return loaded.files;
		let checkout = from ?? world.options.checkout, setting = {
			step: "list",
			checkout,
			signal: world.signal,
			shard: {
				index: 1,
				count: 1
			},
			variables: (own) => world.environment(reach.roles, {
				...own,
				version: checkout,
				address: reach.address,
				strict: !0
			}).all
		}, files = await this.within(config, setting, async (ctx) => suite.files?.(ctx, reach.target)).catch((error) => (world.signal.throwIfAborted(), firstLine(judgeHalt(error).reason)));
		return typeof files == "object" && !files.whyNotSplit && (loaded.files = files), files;
	}
	async #judged(world, reach, config, options) {
		let { only, label = config.name, attempt = 1, shard, select } = options, { dir, root, top, fixture } = options.from ?? world.options.checkout, checkout = {
			dir,
			root,
			top,
			fixture
		}, setting = {
			checkout,
			label,
			attempt,
			shard,
			select,
			signal: options.signal ? AbortSignal.any([world.signal, options.signal]) : world.signal
		};
		this.#leg.require(config.requires, world.exported);
		let suite = options.run ? { run: options.run } : await this.load(config);
		if (!("run" in suite)) throw new Halt("broken", `a suite of the kind ${config.kind} cannot be run by another`);
		let listed = only || options.run ? [] : await this.list(config, setting), variables = (own, scratch) => {
			let wanted = join(scratch, "cases.txt");
			only && (0, import_fs.writeFileSync)(wanted, `${only.join("\n")}
`);
			let address = {
				...reach.address,
				...options.env,
				...only && { WORLDGATE_CASES: wanted }
			};
			return world.environment(reach.roles, {
				...own,
				version: checkout,
				address,
				strict: !0
			}).all;
		}, nth = (this.#labels.get(label) ?? 0) + 1;
		return this.#labels.set(label, nth), judgeSuite(await this.within(config, {
			...setting,
			step: `try${nth}`,
			variables
		}, async (ctx) => {
			ctx.log(`${label}${nth > 1 ? `, try ${nth}` : ""}`);
			let incidents = new IncidentLog(world.events, ctx.redact);
			try {
				let own = await world.events.during("suite", () => suite.run(ctx, reach.target, only));
				return inFixture({
					listed,
					...explained(own, incidents, `${fileName(label)}.try${nth}`)
				}, checkout, this.#leg);
			} finally {
				incidents.stop(), await ctx.attach(config.artifacts);
			}
		}));
	}
	async run(world, reach, config, options) {
		let loggedErrors = collectErrors(world.events), run = {
			...await this.#judged(world, reach, config, options).catch((error) => (world.signal.throwIfAborted(), judgeHalt(error))),
			suite: config.name,
			requests: reach.requests(),
			errors: loggedErrors()
		};
		return this.runs.push(run), run;
	}
};
// src/kinds/strategies/split/parts.ts
const FILE_LOAD = .1, sum$1 = (numbers) => numbers.reduce((total, each) => total + each, 0);
function balance(things, count, weightOf) {
	let parts = Array.from({ length: Math.min(count, things.length) }, () => ({
		things: [],
		weight: 0
	}));
	for (let thing of things.toSorted((a, b) => weightOf(b) - weightOf(a))) {
		let lightest = parts.reduce((best, part) => part.weight < best.weight ? part : best);
		lightest.things.push(thing), lightest.weight += weightOf(thing);
	}
	return parts.map((part) => part.things);
}
function partition(files, count, times) {
	let fileOf = fileFinder(files), recorded = new Map();
	for (let each of times?.files ?? []) {
		let file = fileOf({
			name: "",
			...each
		});
		file && recorded.set(file, (recorded.get(file) ?? 0) + each.seconds);
	}
	let sorted = files.toSorted((a, b) => a.path < b.path ? -1 : 1), known = sorted.filter((file) => recorded.has(file)), perByte = sum$1(known.map((file) => recorded.get(file) ?? 0)) / sum$1(known.map(({ bytes }) => bytes)) || .001;
	return balance(sorted, count, (file) => FILE_LOAD + (recorded.get(file) ?? file.bytes * perByte));
}
function autoCopies({ cores, room, startup }, times) {
	let most = Math.max(1, Math.min(room, 16));
	if (times?.cpu === void 0 || !times.files.some(({ seconds }) => seconds)) return Math.min(most, cores);
	let { cpu, files } = times, weights = files.map(({ seconds }) => seconds + FILE_LOAD), expected = Array.from({ length: Math.min(most, files.length) }, (_, more) => {
		let longest = Math.max(...balance(weights, more + 1, Number).map(sum$1)) + 1;
		return (more && Math.max(1, startup * Math.max(1, more / cores))) + Math.max(longest, (cpu + more * 1) / cores);
	});
	return expected.findIndex((seconds) => seconds <= Math.min(...expected) * 1.1) + 1;
}
// src/kinds/strategies/split/copies.ts
const COPY_BYTES = 768 * 2 ** 20;
async function copiesWanted(stack, suite, times) {
	if (suite.copies === 1) return 1;
	let services = 1 + await stack.room();
	if (suite.copies !== "auto") return Math.min(suite.copies, services);
	let memory = Math.min(freemem(), process.constrainedMemory() || 1e400), room = Math.min(services, Math.floor(memory / COPY_BYTES));
	return autoCopies({
		cores: availableParallelism(),
		room,
		startup: stack.deployment?.startup ?? 0
	}, times);
}
const STORE = /^(?!https?:|wss?:)[a-z][\w+]*:\/\/[^$]*$/;
async function whyNotCopy(stack, suite) {
	let { fixture, world, host } = stack.ctx, grading = suiteKinds[suite.kind].gradingOf?.(suite.options);
	if (grading?.compare || grading?.budget.tokens || grading?.budget.usd) return "a failed split runs again unsplit, which \"compare\" and \"budget\" would count. Use \"shards\" for such a suite";
	let given = Object.fromEntries([...fixture.requires, ...suite.requires].map((name) => [name, host[name] ?? ""])), [shared] = Object.entries({
		...given,
		...world.env,
		...fixture.env,
		...suite.env
	}).find(([, value]) => STORE.test(value)) ?? [];
	return shared ? `every copy would use the data at ${shared}. Make that one of the fixture's "services"` : stack.whyNotFork();
}
function busySeconds() {
	return cpus().reduce((total, { times }) => total + times.user + times.nice + times.sys + times.irq, 0) / 1e3;
}
const closeAll = (forks) => Promise.all(forks.map((fork) => fork.close()));
async function forkCopies(stack, count, label = "copy") {
	let forking = Array.from({ length: count - 1 }, (_, i) => stack.fork(`${label}${i + 2}`, { apart: !0 })), settled = await Promise.allSettled(forking), forks = settled.flatMap((each) => each.status === "fulfilled" ? each.value : []), error = settled.find((each) => each.status === "rejected")?.reason;
	if (!error) return forks;
	if (await closeAll(forks), stack.ctx.signal.throwIfAborted(), !(error instanceof Halt)) throw error;
	let cause = error.message.split("\n").find((line, index) => index && /error|EADDR|in use/i.test(line));
	return `a second copy of the app could not start: ${error.message.split("\n")[0]}${cause ? ` (${cause.trim()})` : ""}. Have it take each port from a variable, such as PORT`;
}
async function runParts(stacks, suite, parts) {
	let running = stacks.map(async (stack, index) => {
		let start = Date.now(), copy = stacks.length > 1 ? index + 1 : void 0, label = `${parts[index]?.label ?? suite.name}${index ? `.copy${copy}` : ""}`, judged = await stack.test(suite, {
			...parts[index],
			label
		}).catch(judgeHalt), span = {
			start,
			seconds: (Date.now() - start) / 1e3
		}, death = index ? await stack.failure() : void 0;
		return death ? {
			outcome: "broken",
			reason: death,
			cases: [],
			span
		} : {
			...judged,
			cases: judged.cases.map((each) => ({
				...each,
				copy
			})),
			span
		};
	}), runs = await Promise.all(running);
	return stacks[0]?.ctx.signal.throwIfAborted(), runs;
}
function withAloneMarks(run) {
	return async (stack, suite, options) => {
		let began = performance.now(), judged = await run(stack, suite, options), time = Math.max(3e3, (performance.now() - began) * .15), end = performance.now() + time, quick = judged.cases.filter(({ status }) => status === "failed").filter((each) => !each.setup && (each.seconds ?? 0) * 1e3 < time), listing = judged.outcome === "failed" && quick.length ? await stack.files(suite) : void 0;
		if (typeof listing != "object" || !listing.selectsCases || listing.whyNotSplit || await whyNotCopy(stack, suite)) return judged;
		let fileOf = fileFinder(listing.files), marks = new Map();
		for (let [id, failure] of casesById(quick)) {
			if (marks.size && performance.now() > end) break;
			let file = fileOf(failure);
			if (!file || !runsByName(failure, judged.cases)) continue;
			let [fork] = await forkCopies(stack, 2, "alone").then((forks) => typeof forks == "string" ? [] : forks);
			if (!fork) break;
			let select = {
				files: selectFiles(listing, (each) => each === file),
				cases: { names: [failure] }
			}, timed = {
				...suite,
				timeout: Math.min(suite.timeout, time + 2e4),
				artifacts: []
			}, { cases } = await fork.test(timed, {
				select,
				shard: {
					index: 1,
					count: 1
				},
				label: `${suite.name}.alone`
			});
			await fork.close();
			let executed = casesById(cases.filter(({ status, setup }) => status !== "skipped" && !setup)), status = executed.size === 1 ? executed.get(id)?.status : void 0;
			marks.set(id, status === "skipped" ? void 0 : status);
		}
		let marked = (each) => each.status === "failed" ? {
			...each,
			alone: marks.get(caseId(each))
		} : each;
		return {
			...judged,
			cases: judged.cases.map(marked)
		};
	};
}
const NO_PAIRS = {
	runs: 0,
	base: 0,
	head: 0
}, BAR = {
	quick: 20,
	full: 40
}, FALLS = [
	[.97, .05],
	[.95, .5],
	[.9, .7],
	[.6, .15]
], sum = (values) => values.reduce((total, each) => total + each, 0), mean = (values) => sum(values) / values.length;
function withPair({ runs, base, head }, basePassed, headPassed) {
	return {
		runs: runs + 1,
		base: base + Number(basePassed),
		head: head + Number(headPassed)
	};
}
function evidence({ runs, base, head }) {
	return mean(FALLS.map(([before, after]) => {
		let same = (before + after) / 2, ratio = (rate, passes) => (rate / same) ** passes * ((1 - rate) / (1 - same)) ** (runs - passes);
		return ratio(before, base) * ratio(after, head);
	}));
}
function choose(n, k) {
	return k < 0 || k > n ? 0 : k === 0 ? 1 : choose(n - 1, k - 1) * n / k;
}
function overallP(cases) {
	let chances = [1], observed = 0;
	for (let { runs, base, head } of cases) {
		let passes = base + head;
		if (passes === 0 || passes === 2 * runs) continue;
		let next = Array(chances.length + runs).fill(0);
		for (let onHead = 0; onHead <= runs; onHead++) {
			let chance = choose(passes, onHead) * choose(2 * runs - passes, runs - onHead) / choose(2 * runs, runs);
			for (let [total, before] of chances.entries()) next[total + onHead] = (next[total + onHead] ?? 0) + before * chance;
		}
		chances = next, observed += head;
	}
	return sum(chances.slice(0, observed + 1));
}
function nextStep({ mode, rounds }, trials, done) {
	let all = [...trials], behind = ({ screening }) => screening.head < screening.base;
	if (mode === "full" && all.length) {
		if (done.screening < 3) return {
			stage: "screening",
			run: [...trials.keys()]
		};
		if (overallP(all.map(([, { screening }]) => screening)) <= .025) return {
			worse: "overall",
			culprits: all.filter(([, trial]) => behind(trial)).map(([key]) => key),
			unsettled: []
		};
	}
	let suspects = all.filter(([, trial]) => mode === "full" ? behind(trial) : trial.failedFirst).map(([key, { confirming }]) => ({
		key,
		value: evidence(confirming)
	})), above = (least) => suspects.filter(({ value }) => value > least).map(({ key }) => key);
	if (!suspects.length) return {
		worse: !1,
		culprits: [],
		unsettled: []
	};
	if (!done.confirming) return {
		stage: "confirming",
		run: above(-1)
	};
	let open = above(.25), values = suspects.map(({ value }) => value);
	if (function(values) {
		let weights = [1 / values.length, Math.max(.5, 1 / values.length)];
		return mean(weights.map((weight) => values.reduce((product, each) => product * (1 - weight + weight * each), 1)));
	}(values) >= BAR[mode]) {
		let culprits = above(Math.max(1, Math.max(...values) / 8));
		return done.confirming < rounds && culprits.every((key) => done.spotless?.includes(key)) ? {
			stage: "confirming",
			run: open
		} : {
			worse: "cases",
			culprits,
			unsettled: open.filter((key) => !culprits.includes(key))
		};
	}
	return open.length && done.confirming < rounds ? {
		stage: "confirming",
		run: open
	} : {
		worse: !1,
		culprits: [],
		unsettled: open
	};
}
function isReliable(passed, runs) {
	return passed * 3 >= runs * 2;
}
// src/kinds/suites/grading/runs.ts
const isPassed = ({ status }) => status === "passed", tallyOf = (runs) => ({
	passed: runs.filter(isPassed).length,
	runs: runs.length
}), executedById = (cases) => casesById(cases.filter(({ status }) => status !== "skipped"));
var Runs = class {
	cases;
	outages = {
		head: 0,
		base: 0
	};
	#sides;
	#seen = {
		head: new Map(),
		base: new Map()
	};
	constructor(first, sides) {
		this.cases = executedById(first), this.#sides = sides;
		for (let [id, each] of this.cases) this.#keep("head", id, each);
	}
	#keep(side, id, run) {
		run.outage ? this.outages[side]++ : this.#seen[side].set(id, [...this.of(side, id), run]);
	}
	of(side, id) {
		return this.#seen[side].get(id) ?? [];
	}
	async add(side, ids) {
		let added = new Map(), wanted = ids.flatMap((id) => this.cases.get(id) ?? []), failed = side === "head" ? wanted.find((each) => !this.of(side, caseId(each)).length) : void 0;
		for (let starts = +!!failed; wanted.length; starts++) {
			if (failed?.outage && !await this.#sides.wait(failed.outage, starts)) {
				let often = starts > 1 ? ` ${count(starts, "time")} in a row` : "";
				throw new Halt("unavailable", `the model's provider failed ${failed.name}${often}, with ${failed.outage}`);
			}
			let reported = executedById(await this.#sides.run(side, wanted));
			for (let each of wanted) {
				let missing = {
					name: each.name,
					status: "failed",
					message: "it did not run when it was asked for again"
				}, run = reported.get(caseId(each)) ?? (side === "head" ? missing : void 0);
				run && this.#keep(side, caseId(each), run), run && !run.outage && added.set(caseId(each), run);
			}
			wanted = wanted.flatMap((each) => reported.get(caseId(each)) ?? []).filter(({ outage }) => outage), [failed] = wanted;
		}
		return added;
	}
	async complete(side, ids = [...this.cases.keys()]) {
		await this.add(side, ids.filter((id) => !this.of(side, id).length));
	}
	merged(first) {
		let [head, base] = [this.of("head", caseId(first)), this.of("base", caseId(first))], shown = base.find(isPassed) ?? base[0];
		return {
			...first,
			...(head.length > 1 || first.outage) && combine(head, meanOf),
			...shown && { base: {
				...tallyOf(base),
				...combine(base, meanOf),
				message: shown.message
			} }
		};
	}
};
// src/kinds/suites/grading/comparison.ts
const NOTHING_GATHERED = {
	trials: {},
	alone: {}
};
async function confirm$1(rule, runs, trials) {
	let done = {
		screening: 0,
		confirming: 0
	};
	for (;;) {
		let spotless = [...trials.keys()].filter((key) => runs.of("head", key).every(isPassed)), step = nextStep(rule, trials, {
			...done,
			spotless
		});
		if ("worse" in step) return step;
		let { stage } = step, base = await runs.add("base", step.run);
		(stage !== "screening" || done.screening) && await runs.add("head", [...base.keys()]);
		for (let key of step.run) {
			let [trial, onBase, head] = [
				trials.get(key),
				base.get(key),
				runs.of("head", key).at(-1)
			];
			!trial || !onBase || !head ? trials.delete(key) : trials.set(key, {
				...trial,
				[stage]: withPair(trial[stage], isPassed(onBase), isPassed(head))
			});
		}
		done[stage]++;
	}
}
async function isDead(runs, keys) {
	let failsAll = (some) => {
		let { passed, runs: count } = tallyOf(some.flatMap((key) => runs.of("base", key)));
		return count > 0 && passed === 0;
	};
	if (!failsAll(keys)) return !1;
	let controls = keys.filter((key) => runs.of("head", key).every(isPassed)).slice(0, 3);
	return await runs.complete("base", controls), failsAll(controls);
}
async function tryAlone(runs, keys, earlier) {
	let tally = (key) => {
		let [now, before] = [tallyOf(runs.of("head", key)), earlier[key]];
		return {
			passed: now.passed + (before?.passed ?? 0),
			runs: now.runs + (before?.runs ?? 0)
		};
	};
	for (let left = 2; left > 0; left--) {
		let isOpen = ({ passed, runs: count }) => !isReliable(passed, count) && isReliable(passed + left, count + left);
		await runs.add("head", keys.filter((key) => isOpen(tally(key))));
	}
	return new Map(keys.map((key) => [key, tally(key)]));
}
async function compare(rule, runs, isNew, earlier = NOTHING_GATHERED) {
	await runs.complete("head");
	let failedOnHead = (key) => !runs.of("head", key).every(isPassed), trials = new Map();
	for (let [key, each] of runs.cases) {
		if (isNew(each) || earlier.alone[key]) continue;
		let before = earlier.trials[key] ?? {
			failedFirst: !1,
			screening: NO_PAIRS,
			confirming: NO_PAIRS
		};
		trials.set(key, {
			...before,
			failedFirst: before.failedFirst || failedOnHead(key)
		});
	}
	let { worse, culprits, unsettled } = await confirm$1(rule, runs, trials), deadBase = !worse && await isDead(runs, [...trials.keys()]);
	deadBase && trials.clear();
	let keys = [...runs.cases.keys()], alone = await tryAlone(runs, keys.filter((key) => !trials.has(key)), earlier.alone), findingOf = (key) => {
		let [tally, pairs] = [alone.get(key), trials.get(key)?.confirming];
		if (culprits.includes(key)) return "worse";
		if (tally && !isReliable(tally.passed, tally.runs)) return "unreliable";
		if (pairs && unsettled.includes(key) && pairs.head < pairs.base) return "unsettled";
		if (failedOnHead(key)) return runs.of("base", key).every(isPassed) ? "chance" : "base-too";
	}, findings = new Map();
	for (let key of keys) {
		let finding = findingOf(key);
		finding && findings.set(key, finding);
	}
	let failing = [...alone].filter(([, { passed, runs: count }]) => passed < count);
	return {
		worse,
		findings,
		deadBase,
		gathered: {
			trials: Object.fromEntries(trials),
			alone: Object.fromEntries(failing)
		}
	};
}
function concluded(first, runs, { findings }) {
	if (first.status === "skipped") return first;
	let head = runs.of("head", caseId(first)), [finding, tally] = [findings.get(caseId(first)), tallyOf(head)], failed = finding === "worse" || finding === "unreliable" || tally.passed * 2 < tally.runs, failure = head.find((each) => !isPassed(each));
	return {
		...runs.merged(first),
		status: failed ? "failed" : "passed",
		message: failure?.message,
		reasons: (failure ?? head[0])?.reasons,
		outage: void 0,
		compared: finding && {
			finding,
			...tally
		}
	};
}
function overspent(budget, { tokens = 0, usd = 0 }) {
	let { tokens: mostTokens = 1e400, usd: mostUsd = 1e400 } = budget;
	return [tokens > mostTokens && `it used ${formatTokens(tokens)} tokens, over its budget of ${formatTokens(mostTokens)}`, usd > mostUsd + 1e-9 && `it cost ${formatUsd(usd)}, over its budget of ${formatUsd(mostUsd)}`].filter(Boolean).join("; ");
}
function stricter(own, base) {
	if (!base) return {
		grading: own,
		loosened: []
	};
	let loosened = [], pick = (key, now, before, isLooser) => before == null || now != null && !isLooser(now, before) ? now : (loosened.push(now === void 0 ? `removes ${key} (${before})` : `moves ${key} from ${before} to ${now}`), before), [lower, higher] = [(now, before) => now < before, (now, before) => now > before], scores = Object.keys({
		...base.scores,
		...own.scores
	}).map((name) => {
		let [now, before] = [own.scores[name], base.scores[name]];
		return [name, {
			min: pick(`scores.${name}.min`, now?.min, before?.min, lower),
			drop: pick(`scores.${name}.drop`, now?.drop, before?.drop, higher)
		}];
	}), budget = [
		"tokens",
		"usd",
		"rise"
	].map((key) => [key, pick(`budget.${key}`, own.budget[key], base.budget[key], higher)]);
	return {
		grading: {
			compare: own.compare && {
				mode: pick("compare.mode", own.compare.mode, base.compare?.mode, (now, before) => now !== before && now === "quick"),
				rounds: pick("compare.rounds", own.compare.rounds, base.compare?.rounds, lower),
				floor: pick("compare.floor", own.compare.floor, base.compare?.floor, lower)
			},
			scores: Object.fromEntries(scores),
			budget: Object.fromEntries(budget)
		},
		loosened
	};
}
function brokenLimits(limits, cases) {
	return [...Object.entries(limits).flatMap(([name, { min }]) => {
		let mean = meanScore(name, cases);
		return min === void 0 || !mean || mean.value >= min - 1e-9 ? [] : `the score "${name}" is ${formatScore(mean.value)} over ${count(mean.count, "case")}, below its minimum of ${min}`;
	}), ...dropped(limits, cases)];
}
function dropped(limits, cases) {
	return Object.entries(limits).flatMap(([name, { drop }]) => {
		let means = pairedScore(name, cases);
		return drop === void 0 || !means || means.base - means.head <= drop + 1e-9 ? [] : `the score "${name}" fell from ${formatScore(means.base)} to ${formatScore(means.head)} over ${count(means.count, "case")}, by more than ${drop}`;
	});
}
function missingScores(each, { scores: limits }, recorded) {
	if (each.status !== "passed") return [];
	let onBase = Object.keys({
		...recorded.get(caseKey(each))?.scores,
		...each.base?.scores
	}), limited = each.unscored?.filter((name) => Object.hasOwn(limits, name)) ?? [];
	return [...new Set([...onBase, ...limited])].filter((name) => scoreOf(each, name) === void 0);
}
async function withBaseScores(runs, first, grading, recorded) {
	let { scores: limits, compare } = grading;
	if (recorded.size && !compare) return first.map((each) => {
		let found = recorded.get(caseKey(each));
		return {
			...each,
			base: found && {
				...combine([found]),
				passed: Number(found.status === "passed"),
				runs: 1
			}
		};
	});
	let merged = () => first.map((each) => runs.merged(each)), idsOf = (wanted) => [...new Set(merged().filter(wanted).map(caseId))], has = (each) => (name) => scoreOf(each, name) !== void 0, watched = Object.keys(limits).filter((name) => limits[name]?.drop !== void 0), scored = idsOf((each) => watched.some(has(each))), reported = compare ? first.flatMap(({ scores = {}, unscored = [] }) => [...Object.keys(scores), ...unscored]) : [], names = [...new Set([...Object.keys(limits), ...reported])], lacking = recorded.size ? [] : idsOf((each) => each.status === "passed" && !names.every(has(each)));
	await runs.complete("base", [...new Set([...scored, ...lacking])]);
	for (let left = compare ? 2 : 0; left > 0; left--) dropped(limits, merged()).length && await runs.add("head", [...(await runs.add("base", scored)).keys()]), await runs.add("head", idsOf((each) => missingScores(each, grading, recorded).length));
	return merged();
}
function judgeScores(cases, grading, { recorded, partial, isTouched }) {
	let { scores: limits } = grading, said = {
		faults: brokenLimits(limits, cases),
		highlights: [],
		notes: []
	}, missing = new Map();
	for (let each of cases) for (let name of missingScores(each, grading, recorded)) missing.get(name)?.push(each) || missing.set(name, [each]);
	for (let [name, some] of missing) {
		let which = `${count(some.length, "case")} that should have it: ${few(some.map((each) => each.name), 5)}`;
		Object.hasOwn(limits, name) || !some.every(isTouched) ? said.faults.push(`the score "${name}" was not measured in ${which}`) : said.highlights.push(`This change takes the score "${name}" away from ${count(some.length, "eval")}.`);
	}
	for (let [name, { drop }] of Object.entries(limits)) missing.has(name) || (meanScore(name, cases) ? drop !== void 0 && !pairedScore(name, cases) && said.highlights.push(`The base branch has no score "${name}" for these evals, so its "drop" was not checked.`) : partial ? said.notes.push(`no case of this leg reports the score "${name}", so it was not checked here`) : said.faults.push(`no case reports the score "${name}". Correct its name under "scores", or remove it`));
	return said;
}
const hasUsage = ({ tokens, sharedTokens, usd }) => (tokens ?? sharedTokens ?? usd) !== void 0;
function risesOf(head, base, limit, margin = 0) {
	let ids = [...head.keys()].filter((id) => base.has(id)), total = (sample) => combine(ids.flatMap((id) => sample.get(id) ?? [])), [own, old] = [total(head), total(base)], tokensOf = ({ tokens, sharedTokens }) => old.sharedTokens === void 0 ? tokens : totalOf([tokens, sharedTokens]);
	return [{
		noun: "token usage",
		now: tokensOf(own),
		before: tokensOf(old),
		more: margin,
		format: formatTokens
	}, {
		noun: "cost",
		now: own.usd,
		before: old.usd,
		more: 0,
		format: formatUsd
	}].flatMap(({ noun, now, before, more, format }) => before ? now === void 0 ? tokensOf(own) === void 0 ? `${noun} is no longer measured, and was ${format(before)} on the base` : [] : (now + more) / before - 1 <= limit + 1e-9 ? [] : `${noun} rose by ${Math.round((now / before - 1) * 100)}%, from ${format(before)} to ${format(now)} for one run of ${count(ids.length, "case")}` : []);
}
function firstRuns(runs, side) {
	return new Map([...runs.cases.keys()].flatMap((id) => runs.of(side, id).slice(0, 1).map((run) => [id, run])));
}
async function judgeUsage(runs, { rise, recorded, mayRun }) {
	let head = firstRuns(runs, "head"), isMeasured = [...head.values()].some(hasUsage), stored = [...runs.cases].flatMap(([id, each]) => {
		let found = recorded.get(caseKey(each));
		return found && found.status !== "skipped" ? [[id, found]] : [];
	}), isStored = stored.some(([, each]) => hasUsage(each));
	!isStored && mayRun && (isMeasured || rise !== void 0) && await runs.complete("base");
	let base = isStored ? new Map(stored) : firstRuns(runs, "base"), limit = rise ?? .25, rises = risesOf(head, base, limit), margin = totalOf([...head].map(([id, run]) => base.has(id) ? 0 : run.sharedTokens));
	if (mayRun && risesOf(head, base, limit, margin).length) {
		let again = await runs.add("base", [...base.keys()]);
		again.size && (rises = risesOf(await runs.add("head", [...again.keys()]), again, limit));
	}
	return rise === void 0 ? { highlights: rises.map((words) => `With this change, ${words}.`) } : rises.length ? { faults: [`${rises.join("; ")}, and "rise" allows ${Math.round(rise * 100)}%`] } : [...base.values()].some(hasUsage) ? {} : { highlights: [`${isMeasured ? "The base branch has no usage to compare with" : "No tokens or costs were measured"}, so "rise" was not checked.`] };
}
// src/kinds/suites/grading/wording.ts
function withRuns({ name, compared, base }) {
	let onBase = base ? `, and ${base.passed} of ${base.runs} on the base` : "";
	return `${name} (passed ${compared?.passed} of ${count(compared?.runs ?? 0, "run")}${onBase})`;
}
function about(cases, finding, words) {
	let found = cases.filter(({ compared }) => compared?.finding === finding);
	return found.length ? [`${words(count(found.length, "case"))}: ${few(found.map(withRuns), 5)}`] : [];
}
function passingShare(cases) {
	let executed = cases.filter(({ status }) => status !== "skipped");
	return executed.reduce((total, { compared }) => total + (compared ? compared.passed / compared.runs : 1), 0) / executed.length;
}
function faultsOf(cases, { worse }, { floor }) {
	let share = passingShare(cases), tooFew = share < floor || !cases.some(({ status }) => status === "passed");
	return [
		...about(cases, "worse", (some) => worse === "overall" ? `it passes less often than the base overall, and ${some} fell` : `${some} got worse`),
		...about(cases, "unreliable", (some) => `${some} with no base to compare with passed fewer than two runs in three`),
		...tooFew ? [`only ${Math.floor(share * 100)}% of its cases pass, and its floor is ${Math.round(floor * 100)}%`] : []
	];
}
const BLIND_SPOT = {
	quick: "this run was too small to see a slight fall in many cases, since it compares only those that failed. \"mode\": \"full\" sees more",
	full: "this run was too small to be sure of seeing an overall fall of 15 points, or a slight fall in one case"
};
function notesOn(cases, conclusion, rule) {
	return [
		...conclusion.deadBase ? ["the base passed no case, not even those that pass here, so it excuses no failure"] : [],
		...about(cases, "unsettled", (some) => `${some} did worse than on the base, in too few runs to tell from chance`),
		...about(cases, "base-too", (some) => `${some} failed on the base too`),
		...about(cases, "chance", (some) => `${some} failed, and did well enough when run again`),
		...faultsOf(cases, conclusion, rule).length ? [] : [BLIND_SPOT[rule.mode]]
	];
}
// src/kinds/strategies/retry.ts
function retryable({ report, failure }) {
	if ("unreadable" in report || report.problems.length || failure?.timedOut) return;
	let names = report.cases.filter(({ status }) => status === "failed").map(({ name }) => name);
	return names.length ? names : void 0;
}
function namesakes(cases) {
	let groups = new Map();
	for (let each of cases) {
		let key = caseId(each);
		groups.get(key)?.push(each) || groups.set(key, [each]);
	}
	return groups;
}
const isFailed = ({ status }) => status === "failed", executed = (cases) => cases.filter(({ status }) => status !== "skipped").length;
function mergeNamesakes(before, now, tries) {
	if (executed(now) < executed(before)) return before.some(isFailed) || !now.some(isFailed) ? before : now;
	let flakes = before.filter((each) => isFailed(each) || each.tries !== void 0);
	return now.map((each) => {
		let flake = each.status === "passed" && !now.some(isFailed) ? flakes.shift() : void 0;
		return flake ? {
			...each,
			tries: flake.tries ?? tries,
			message: flake.message
		} : each;
	});
}
function mergeRetry(before, retry, tries) {
	if ("unreadable" in retry.report) return retry;
	let merged = namesakes(before), now = namesakes(retry.report.cases), passes = [...now.values()].filter((cases) => cases.every(({ status }) => status === "passed")).flat();
	for (let [key, cases] of now) merged.set(key, mergeNamesakes(merged.get(key) ?? [], cases, tries));
	for (let [key, [failure]] of merged) {
		if (now.has(key) || !failure || !isFailed(failure)) continue;
		let [passed] = standsFor(failure, passes) ?? [];
		if (!passed) continue;
		let heir = caseId(passed);
		merged.delete(key), merged.set(heir, (merged.get(heir) ?? []).map((each) => isFailed(each) ? each : {
			...each,
			tries,
			message: failure.message
		}));
	}
	let problems = [...retry.report.problems, ...executed(retry.report.cases) ? [] : [`try ${tries} executed no case`]];
	return {
		...retry,
		report: {
			cases: [...merged.values()].flat(),
			problems
		}
	};
}
function mayPass({ outcome, cases }) {
	return outcome === "failed" || outcome === "unavailable" && cases.some(({ outage }) => outage);
}
function withRetries(run, mayGoOn = () => !0) {
	return async (stack, suite, options) => {
		let judged = await run(stack, suite, options), { evidence, errors } = judged, tries = 1;
		for (; tries <= suite.retries && mayPass(judged) && mayGoOn();) {
			tries++, stack.ctx.log(`${suite.name} failed: ${firstLine(judged.reason)}`), (suite.fresh || stack.ctx.leg.stage === "redeploy") && await stack.reset();
			let failed = evidence && retryable(evidence), only = evidence?.listed?.length ? failed : options?.only, listing = failed ? await stack.files(suite, options) : void 0, due = failed && dueAfter(judged.cases, typeof listing == "object" ? listing : void 0, options?.select), select = stack.ctx.leg.stage === "run" && due || options?.select, again = await run(stack, suite, {
				...options,
				only,
				select,
				attempt: tries
			});
			if (isGreen(again.outcome) || (errors = again.errors), again.evidence && evidence && again.outcome !== "broken") {
				let listed = only ? evidence.listed : again.evidence.listed;
				judged = judgeSuite({
					...mergeRetry(judged.cases, again.evidence, tries),
					listed
				});
			} else judged = {
				...again,
				cases: again.evidence ? again.cases : judged.cases
			};
			evidence = judged.evidence ?? evidence;
		}
		return tries === 1 || judged.outcome !== "passed" ? {
			...judged,
			errors,
			tries
		} : {
			...judged,
			errors,
			tries,
			outcome: "flaky",
			reason: `it passed only on try ${tries}`
		};
	};
}
// src/kinds/strategies/compare/carried.ts
const tally = int().min(0), pairs = object({
	runs: tally,
	base: tally,
	head: tally
}), stored = object({
	version: literal(1),
	trials: record(string(), object({
		failedFirst: boolean(),
		screening: pairs,
		confirming: pairs
	})),
	alone: record(string(), object({
		passed: tally,
		runs: tally
	}))
});
async function openCarried(ctx, suite) {
	let { leg, out, cache, run, plan } = ctx;
	if (!plan.commit) return {
		earlier: void 0,
		save: async () => {}
	};
	let { edits } = await readCheckout(ctx.checkout), id = digestOf([
		plan.commit,
		edits,
		plan.base,
		leg.id,
		leg.modelId,
		suite.name
	], 32), path = join(out, "cache", "comparisons", `${id}.json`), prefix = `worldgate-comparison-${id}-`, key = `${prefix}${run.id}-${run.attempt}`;
	return (0, import_fs.existsSync)(path) || await cache?.restore([path], key, [prefix]), {
		earlier: attempt(() => readStored(path, path, stored)),
		async save(gathered) {
			let tried = Object.entries(gathered.trials).filter(([, trial]) => trial.screening.runs + trial.confirming.runs);
			(tried.length || Object.keys(gathered.alone).length) && (writeJson(path, {
				version: 1,
				trials: Object.fromEntries(tried),
				alone: gathered.alone
			}), await cache?.save([path], key));
		}
	};
}
// src/kinds/suites/grading/edits.ts
const TEST_FOLDER = /^(.*\/)?(evals?|tests?|__tests__|e2e)\//;
function pathsOf({ file, group }) {
	return [
		file,
		group,
		...group?.split(".").map((_, at, all) => `${all.slice(0, at + 1).join("/")}.py`) ?? []
	].flatMap((path) => path ? posix.normalize(path) : []);
}
function declarationsOf({ name, group }, all) {
	let whole = `${group} ${name.replace(/^(\w+)\[.*\]$/s, "$1")}`, piecesOf = ({ groups, title }) => [
		"",
		...groups.flat(),
		...title
	], fitting = all.filter((each) => matchesPieces(piecesOf(each), whole)), longest = Math.max(...fitting.map((each) => piecesOf(each).join("").length));
	return fitting.filter((each) => piecesOf(each).join("").length === longest);
}
const textOf = (some) => JSON.stringify(some.map(({ signature, body }) => [signature, body])), tableOf = (some) => JSON.stringify(some.map(({ generator }) => generator?.().code));
function editsOfFile(path, before, now, cases) {
	let [then, later] = [declarationsIn(path, before), declarationsIn(path, now)], gains = onlyGains(before, now), restIsSame = SCRIPT.test(path) ? frameOf(before) === frameOf(now) : gains;
	return (each) => {
		let [old, own] = [declarationsOf(each, then), declarationsOf(each, later)];
		return own.length ? old.length ? textOf(old) === textOf(own) ? restIsSame && (!SCRIPT.test(path) || tableOf(old) === tableOf(own)) ? void 0 : "affected" : "edited" : "added" : gains && cases > 1 ? "affected" : "edited";
	};
}
function editsInCode(changed, cases) {
	let fileOf = (each) => pathsOf(each).find((path) => changed.has(path)), foldersOf = (each) => pathsOf(each).flatMap((path) => TEST_FOLDER.exec(path)?.[0] ?? []), folders = [...new Set(cases.flatMap(foldersOf))], files = {}, readers = new Map(), helpers = [];
	for (let [path, { before, now }] of changed) {
		let own = cases.filter((each) => fileOf(each) === path).length;
		own && readers.set(path, before === void 0 ? () => "added" : editsOfFile(path, before, now ?? "", own));
		let isHelper = !own && folders.some((folder) => path.startsWith(folder));
		before !== void 0 && (own || isHelper) && (files[path] = before, isHelper && now !== void 0 && helpers.push(path));
	}
	let hasHelper = (each) => foldersOf(each).some((folder) => helpers.some((path) => path.startsWith(folder)));
	return {
		files,
		of: (each) => readers.get(fileOf(each))?.(each) ?? (hasHelper(each) ? "affected" : void 0)
	};
}
// src/kinds/strategies/compare/change.ts
function recordedCases({ plan, out, leg }, suite) {
	let commit = plan.baseline?.records[leg.world], record = commit && readRecord(out, leg.world, commit);
	return baseCases(typeof record == "string" ? void 0 : record, leg, suite);
}
async function changedFiles({ plan, checkout, fixture, host }) {
	let trees = await Trees.open(checkout), base = trees && plan.base && await findCommit(plan.base, checkout, host);
	if (!base) return new Map();
	let paths = new Set(await changedSince(base, checkout)), before = await trees.readAt(base, (path) => paths.has(path)), files = [...paths].map((path) => {
		let texts = {
			before: before.get(path),
			now: trees.read(path)
		};
		return [relative(join(checkout, fixture.dir), join(checkout, path)), texts];
	});
	return new Map(files.filter(([, texts]) => texts.before !== texts.now));
}
function mentions(text, title) {
	return RegExp(`(?<!\\w)${title.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`).test(text ?? "");
}
async function readEdits({ ctx, deployment }, cases) {
	let changed = await changedFiles(ctx), read = (path) => attempt(() => readText(join(ctx.dir, path), path, 16 * MiB)), edits = runners.map((runner) => runner.edits?.(changed, cases, read)).find(Boolean) ?? editsInCode(changed, cases);
	if (!deployment?.url) return edits;
	let texts = [...changed.values()], isNew = ({ name, file }) => !file && texts.some(({ now }) => mentions(now, name)) && !texts.some(({ before }) => mentions(before, name));
	return {
		...edits,
		of: (each) => isNew(each) ? "added" : edits.of(each)
	};
}
// src/kinds/suites/grading/outage.ts
const [LIMIT, REFUSED, OUTAGE] = [
	"a rate limit",
	"a refused key",
	"an outage"
];
function causeOf(status) {
	return status === 429 ? LIMIT : status >= 401 && status <= 403 ? REFUSED : status === 0 || status === 408 || status >= 500 ? OUTAGE : void 0;
}
const isAnswered = ({ status }) => !causeOf(status);
function unansweredIn(calls) {
	return [...new Map(calls.map((call) => [call.request, call])).values()].filter((call) => !isAnswered(call));
}
const ERRORS = [
	[LIMIT, /RateLimitError|rate[ _-]?limit[ _-]?(exceeded|reached|error)|too many requests|insufficient_quota|RESOURCE_EXHAUSTED/i],
	[REFUSED, /AuthenticationError|authentication[ _](error|failed)|invalid[ _](x-)?api[ _-]key|LoadAPIKeyError|rejected the (provided API key|OIDC)|could not load an API key|no credentials|API key is missing|incorrect API key/i],
	[OUTAGE, /InternalServerError|APIConnectionError|APITimeoutError|overloaded_error|service unavailable|bad gateway|gateway time-?out/i]
], CLIENT = /node_modules\/(openai|ai|@ai-sdk|@anthropic-ai)\/|\b(openai|anthropic)\.\w*Error|\bAI_\w+Error|^API error/, STATUS = /(?:\bstatus(?:Code)?|Error code|^API error|^\w*Error): (\d{3})\b/, quoted$1 = (cause, error) => cause && `${cause} (${clip(firstLine(error.trim()), 200)})`;
function outageIn(error) {
	return quoted$1(ERRORS.find(([, sign]) => sign.test(error))?.[0], error);
}
function outageInFailure(message) {
	let line = firstLine(message);
	if (/assert|\bexpect/i.test(line)) return;
	let status = CLIENT.test(message) && STATUS.exec(message)?.[1];
	return status ? quoted$1(causeOf(Number(status)), line) : outageIn(line);
}
function affectedBy(unanswered, cases, { calls, passes }) {
	let failed = cases.filter(({ status }) => status === "failed"), passed = cases.filter(({ status }) => passes && status === "passed");
	return calls.some(isAnswered) ? [failed.filter(({ outage, message = "" }) => outage ?? outageInFailure(message)), failed].find(({ length }) => length >= unanswered) ?? [...failed, ...passed.filter((each) => each.scores)] : [...failed, ...passed];
}
function describeCall({ status }) {
	return `${causeOf(status)} (${status ? `status ${status}` : "no answer"})`;
}
function withOutages(cases, signs) {
	let unanswered = unansweredIn(signs.calls), [call] = unanswered, affected = new Set(call && affectedBy(unanswered.length, cases, signs));
	return cases.map((each) => {
		if (call && affected.has(each)) return {
			...each,
			outage: describeCall(call)
		};
		let outage = signs.messages && each.status === "failed" && outageInFailure(each.message ?? "");
		return outage ? {
			...each,
			outage
		} : each;
	});
}
const PAUSES = [
	1e3,
	3e3,
	9e3,
	27e3
];
function pauseAfter(outage, starts, retryAfter) {
	if (outage.startsWith(REFUSED)) return starts === 1 ? 0 : void 0;
	let asked = retryAfter ?? Number(/try again in (\d+(?:\.\d+)?) ?s/i.exec(outage)?.[1] ?? 0) * 1e3, least = PAUSES[starts - 1];
	return least === void 0 || asked > 3e5 ? void 0 : Math.max(least, asked);
}
// src/kinds/strategies/compare/meter.ts
const isCounted = ({ status, outage }) => status !== "skipped" && !outage;
var Meter = class {
	spent = {};
	cases = 0;
	fatalOutage;
	#grading;
	#readsMessages;
	#retryAfter;
	constructor(grading, readsMessages) {
		this.#grading = grading, this.#readsMessages = readsMessages;
	}
	get overspent() {
		return overspent(this.#grading.budget, this.spent);
	}
	async watch(stack, side, run) {
		let calls = [];
		this.fatalOutage = void 0;
		let stop = new AbortController(), models = stack.service("models"), unlisten = stack.events.listen((event) => {
			event.kind === "model-call" && (calls.push(event), this.spent = combine([this.spent, { tokens: event.tokens }]), this.overspent && (models?.refuse?.(`the suite was stopped, as ${this.overspent}`), stop.abort(new Halt("failed", this.overspent))));
		});
		try {
			return this.#withCalls(await run(stop.signal), calls, side);
		} finally {
			unlisten(), models?.refuse?.(void 0);
		}
	}
	#withCalls(judged, calls, side) {
		let { compare, scores } = this.#grading, reported = combine(judged.cases), counted = totalOf(calls.map(({ tokens }) => tokens)), unreported = (counted ?? 0) - (reported.tokens ?? 0);
		this.spent = combine([this.spent, {
			tokens: reported.tokens && Math.max(0, -unreported),
			usd: reported.usd
		}]), this.cases += judged.cases.filter(({ status }) => status !== "skipped").length;
		let unanswered = unansweredIn(calls), waits = unanswered.flatMap(({ retryAfter }) => retryAfter ?? []);
		this.#retryAfter = waits.length ? Math.max(...waits) : void 0;
		let messages = this.#readsMessages && (side === "base" || !calls.length), marked = withOutages(judged.cases, {
			calls,
			messages,
			passes: !!(compare ?? Object.keys(scores).length)
		}), sharedTokens = Math.max(0, unreported) / marked.filter(isCounted).length, cases = counted ? marked.map((each) => isCounted(each) ? {
			...each,
			sharedTokens
		} : each) : marked, { evidence, outcome, reason } = judged;
		if (outcome === "failed" && evidence && "cases" in evidence.report && cases.some(({ outage }) => outage)) return {
			...judged,
			...judgeSuite({
				...evidence,
				report: {
					...evidence.report,
					cases
				}
			})
		};
		let [call] = unanswered;
		if (call && !isGreen(outcome) && !cases.length && !calls.some(isAnswered)) {
			this.fatalOutage = describeCall(call);
			let words = `the model's provider failed every call, with ${this.fatalOutage}`;
			return {
				...judged,
				outcome: "unavailable",
				reason: withDetail(words, reason)
			};
		}
		return {
			...judged,
			cases
		};
	}
	async wait(ctx, outage, starts) {
		let pause = pauseAfter(outage, starts, this.#retryAfter);
		return pause && (ctx.log(`wait ${formatDuration(pause)} for the model's provider, after ${outage}`), await ctx.idle(() => sleep(pause, ctx.signal))), pause !== void 0;
	}
}, Reruns = class {
	baseFault;
	#head;
	#suite;
	#meter;
	#base;
	constructor(head, suite, meter) {
		this.#head = head, this.#suite = suite, this.#meter = meter;
	}
	async #run(side, { stack, suite, from, label }, wanted) {
		this.#suite.fresh && await stack.reset();
		let only = [...new Set(wanted.map(({ name }) => name))], { outcome, reason, cases, evidence } = await this.#meter.watch(stack, side, (signal) => stack.test(suite, {
			from,
			only,
			label,
			signal
		})), outage = this.#meter.fatalOutage;
		if (outage) return wanted.map((each) => ({
			...each,
			status: "failed",
			outage
		}));
		if (isGreen(outcome) || outcome === "empty" || evidence && retryable(evidence)) return cases;
		throw new Halt(outcome === "failed" || outcome === "unavailable" ? outcome : "broken", `when it was run again, ${reason}`);
	}
	async #baseFor(tests) {
		let { name } = this.#suite, label = `${name}.base`;
		if (!this.#base) {
			let { plan, world, log } = this.#head.ctx;
			if (!plan.base) throw new Halt("empty", "there is no earlier commit");
			if (!worldKinds[world.kind].can.redeploy) throw new Halt("empty", "worldgate cannot deploy it in this world");
			log(`${name}: deploy the base, ${plan.base.slice(0, 7)}`), this.#base = await this.#head.open({ ref: plan.base }, label), await this.#base.deploy(await this.#base.build());
		}
		let stack = this.#base;
		if (stack.deployment?.url) return {
			stack,
			suite: this.#suite,
			from: tests,
			label
		};
		let { unconfigured, fixture } = stack.checkout;
		return {
			stack,
			suite: !unconfigured && fixture.suites.find((each) => each.name === name) || this.#suite,
			from: stack.checkout,
			label
		};
	}
	async #onBase(tests, wanted) {
		if (this.baseFault) return [];
		try {
			return await this.#run("base", await this.#baseFor(tests), wanted);
		} catch (error) {
			if (this.#head.ctx.signal.throwIfAborted(), this.#meter.overspent || !(error instanceof Halt || error instanceof UsageError)) throw error;
			return this.baseFault = firstLine(error.message), [];
		}
	}
	#sidesOf(head) {
		return {
			run: async (side, wanted) => {
				if (this.#meter.overspent) throw new Halt("failed", this.#meter.overspent);
				return side === "head" ? this.#run(side, head, wanted) : this.#onBase(head.from, wanted);
			},
			wait: (outage, starts) => this.#meter.wait(this.#head.ctx, outage, starts)
		};
	}
	get sides() {
		let [stack, suite] = [this.#head, this.#suite];
		return this.#sidesOf({
			stack,
			suite,
			from: stack.checkout,
			label: `${suite.name}.head`
		});
	}
	async sidesWith(files) {
		let [head, suite] = [this.#head, this.#suite], label = `${suite.name}.unedited`, other = await head.open({ files }, label), stack = head.deployment?.url ? head : other;
		return stack === other && await other.deploy(await other.build()), this.#sidesOf({
			stack,
			suite,
			from: other.checkout,
			label
		});
	}
};
// src/kinds/strategies/compare/unedited.ts
const couldNot = (why) => `The evals that this change edits could not be run as the base branch wrote them: ${why}`;
async function failuresOf(reruns, files, touched, all, grading) {
	let sides = await reruns.sidesWith(files), reported = await sides.run("head", touched), ids = new Set(touched.map(caseId)), first = reported.filter((each) => ids.has(caseId(each))), crash = reported.find(({ status }) => status === "failed");
	if (crash && !first.some(({ status }) => status !== "skipped")) return [couldNot(firstLine(crash.message ?? crash.name))];
	let runs = new Runs(first, sides), { findings } = await compare({
		mode: "quick",
		rounds: grading.compare?.rounds ?? 10
	}, runs, () => !1), failing = first.filter((each) => /worse|unreliable/.test(findings.get(caseId(each)) ?? "")).map(({ name }) => name);
	if (failing.length) {
		let [them, fail] = failing.length > 1 ? ["them", "fail"] : ["it", "fails"];
		return [`This change edits ${count(failing.length, "eval")} that ${fail} as the base branch wrote ${them}: ${few(failing, 5)}.`];
	}
	let rescored = all.map((each) => {
		let unedited = runs.cases.get(caseId(each));
		return unedited ? {
			...each,
			scores: runs.merged(unedited).scores
		} : each;
	});
	return brokenLimits(grading.scores, rescored).map((words) => `With the evals as the base branch wrote them, ${words}.`);
}
async function judgeUnedited(reruns, edits, cases, grading) {
	let touched = cases.filter((each) => each.status !== "skipped" && /edited|affected/.test(edits.of(each) ?? ""));
	if (!touched.length) return {};
	try {
		return { highlights: await failuresOf(reruns, edits.files, touched, cases, grading) };
	} catch (error) {
		if (!(error instanceof UsageError || error instanceof Halt && error.outcome !== "unavailable")) throw error;
		return { highlights: [couldNot(firstLine(error.message))] };
	}
}
// src/kinds/strategies/compare/graded.ts
const NO_EDITS = {
	of: () => void 0,
	files: {}
};
async function compareWithBase(ctx, suite, rule, first, { runs, edits, recorded }) {
	let hasNoBase = (each) => /added|edited/.test(edits.of(each) ?? "") || recorded.size > 0 && !recorded.has(caseKey(each)), { earlier, save } = await openCarried(ctx, suite), conclusion = await compare(rule, runs, hasNoBase, earlier), cases = first.map((each) => concluded(each, runs, conclusion));
	(passingShare(cases) >= rule.floor || conclusion.worse) && await save(conclusion.gathered);
	let carried = earlier ? ["the runs of earlier attempts on this change count as evidence too"] : [];
	return {
		cases,
		faults: faultsOf(cases, conclusion, rule),
		notes: [...carried, ...notesOn(cases, conclusion, rule)]
	};
}
async function firstAnswered(first, runs) {
	await runs.complete("head");
	let cases = first.map((each) => each.outage && runs.of("head", caseId(each))[0] || each), { outcome, reason } = judgeSuite({ report: {
		cases,
		problems: []
	} });
	return {
		cases,
		faults: isGreen(outcome) ? [] : [reason]
	};
}
function notesOnRuns({ budget }, meter, { outages }, { baseFault }, more) {
	let { tokens, usd } = meter.spent, total = [tokens && `${formatTokens(tokens)} tokens`, usd && formatUsd(usd)].filter(Boolean).join(" and "), unmeasured = ["tokens", "usd"].filter((unit) => budget[unit] && meter.spent[unit] === void 0);
	return [
		baseFault && `the base could not be run: ${baseFault}`,
		outages.head + outages.base > 0 && `the model's provider failed ${count(outages.head, "run")} on the head and ${outages.base} on the base. Those were not counted`,
		...unmeasured.map((unit) => `no case reports ${unit}, so that budget was not checked`),
		more > 0 && `it ran ${count(more, "more case")} in reruns${total && `, and used ${total} in all`}`
	].filter((words) => typeof words == "string");
}
async function grade(stack, suite, grading, meter, judged) {
	let { ctx } = stack, { compare: rule, scores, budget } = grading, { outcome, evidence, cases: first } = judged, hasBar = !!(rule ?? Object.keys(scores).length), onlyCasesFailed = (outcome === "failed" || outcome === "unavailable") && evidence && retryable(evidence);
	if (!evidence || outcome === "excused" || !(isGreen(outcome) || rule && onlyCasesFailed) || !hasBar && !Object.values(budget).some((limit) => limit !== void 0) && !first.some(hasUsage)) return judged;
	let reruns = new Reruns(stack, suite, meter), runs = new Runs(first, reruns.sides), recorded = recordedCases(ctx, suite.name), edits = hasBar ? await readEdits(stack, first) : NO_EDITS, ranFirst = meter.cases, said = [], all = (part) => said.flatMap((each) => each[part] ?? []);
	try {
		let passes = await (rule ? compareWithBase(ctx, suite, rule, first, {
			runs,
			edits,
			recorded
		}) : firstAnswered(first, runs));
		said.push(passes);
		let isMock = ctx.leg.modelId === "mock" && appKindOf(ctx.fixture).modelKey !== void 0, mayRun = budget.rise !== void 0 || rule !== void 0 && !isMock;
		if (all("faults").length || said.push(await judgeUsage(runs, {
			rise: budget.rise,
			recorded,
			mayRun
		})), !hasBar && !all("faults").length) return {
			...judged,
			highlights: all("highlights")
		};
		let cases = await withBaseScores(runs, passes.cases, grading, recorded), partial = evidence.partial || ctx.leg.shard !== void 0;
		hasBar && said.push(judgeScores(cases, grading, {
			recorded,
			partial,
			isTouched: (each) => edits.of(each) !== void 0
		})), all("faults").length || said.push(await judgeUnedited(reruns, edits, cases, grading));
		let reason = all("faults").join("; "), graded = {
			...judged,
			cases,
			highlights: all("highlights")
		};
		return reason ? {
			...graded,
			outcome: "failed",
			reason
		} : isGreen(outcome) ? graded : {
			...graded,
			outcome: "passed",
			reason
		};
	} finally {
		let notes = [...all("notes"), ...notesOnRuns(grading, meter, runs, reruns, meter.cases - ranFirst)];
		for (let words of notes) ctx.note({ text: `${suite.name}: ${words}` });
	}
}
function graded(run, own, tries = withRetries) {
	return async (stack, suite, options) => {
		let { plan, fixture } = stack.ctx, { grading, loosened } = stricter(own, parseGrading(plan.baseline?.limits?.[`${fixture.name}/${suite.name}`])), meter = new Meter(grading, suite.kind === "command" && grading.compare !== void 0), judged = await tries((on, config, given) => meter.watch(on, "head", (signal) => run(on, config, {
			...given,
			signal
		})), () => !meter.overspent)(stack, suite, options);
		if (!meter.overspent) {
			let first = judged;
			judged = await grade(stack, suite, grading, meter, first).catch((error) => ({
				...first,
				...judgeHalt(error),
				cases: first.cases
			}));
		}
		return meter.overspent && judged.outcome !== "broken" && (judged = {
			...judged,
			outcome: "failed",
			reason: meter.overspent
		}), function(judged, loosened) {
			let highlights = [...judged.highlights ?? []];
			return loosened.length && highlights.push(`This change ${loosened.join(", and ")}. The base branch's limits still hold for it. Loosen a limit in a change that does nothing else.`), {
				...judged,
				highlights: highlights.length ? highlights : void 0
			};
		}(judged, loosened);
	};
}
// src/kinds/strategies/plain.ts
function withTraffic({ runs }, suite, judged) {
	let wasJudged = judged.evidence && judged.outcome !== "broken";
	return !suite.traffic || !wasJudged || runs.some((run) => run.suite === suite.name && run.requests) ? judged : {
		...judged,
		outcome: "broken",
		reason: "it sent the app no request. It must call WORLDGATE_URL"
	};
}
const plain = async (stack, suite, options) => {
	let { suite: _, requests, ...judged } = await stack.test(suite, options);
	return withTraffic(stack, suite, judged);
};
// src/kinds/strategies/split/data.ts
function before({ ctx, runs }, suite) {
	let ran = ctx.fixture.suites.filter((each) => each.name === suite.name || runs.some((run) => run.suite === each.name)), upTo = ran.slice(0, ran.findIndex(({ name }) => name === suite.name) + 1);
	return upTo.slice(Math.max(0, upTo.findLastIndex(({ fresh }) => fresh)), -1);
}
async function restoreData(stack, suite) {
	if (stack.ownsData) {
		await stack.reset();
		for (let earlier of before(stack, suite)) await stack.test(earlier, { label: `${earlier.name}.before-${suite.name}` });
	}
}
function afterSplit(run) {
	return async (stack, suite, options) => {
		let split = before(stack, suite).find(({ name, copies }) => copies !== 1 && stack.runs.filter((each) => each.suite === name).length > 1);
		if (!split) return run(stack, suite, options);
		let usedData = !stack.url, stop = stack.events.listen(({ kind, activity }) => {
			usedData ||= activity === "suite" && kind === "statement";
		}), first = await run(stack, suite, options).finally(stop);
		if (isGreen(first.outcome) || !usedData && stack.runs.at(-1)?.requests === 0) return first;
		await restoreData(stack, suite);
		let again = await run(stack, suite, options);
		return isGreen(again.outcome) ? (stack.ctx.note({ text: `${suite.name} failed until ${split.name} had run unsplit, so it may need the data that ${split.name} leaves. Have it make its own data, and give it "fresh": true.` }), {
			...again,
			outcome: "flaky",
			reason: `it passed only after ${split.name} had run unsplit`
		}) : again;
	};
}
// src/kinds/strategies/split/merge.ts
const ran = ({ status, setup }) => status !== "skipped" && !setup;
function reportOf({ evidence }) {
	return evidence && "cases" in evidence.report ? evidence.report : void 0;
}
function merged(parts, script) {
	let halted = parts.find((part) => !reportOf(part));
	if (halted) return halted;
	let failed = parts.filter(({ evidence }) => evidence?.failure), telling = failed.find(({ evidence }) => evidence?.failure?.timedOut) ?? failed[0] ?? parts[0], hasFailed = ({ cases }) => cases.some(({ status }) => status === "failed"), unexplained = parts.some(hasFailed) ? failed.filter((part) => !hasFailed(part)).map(({ reason }) => reason) : [], report = {
		cases: function(parts, script) {
			let partOf = new Map(parts.flatMap((cases, part) => cases.map((each) => [each, part]))), worst = casesById(parts.flat());
			return parts.flatMap((cases, part) => cases.filter((each) => ran(each) && each.name !== script || partOf.get(worst.get(caseId(each)) ?? each) === part));
		}(parts.map(({ cases }) => cases), script),
		problems: [...new Set(parts.flatMap((part) => reportOf(part)?.problems ?? []).concat(unexplained))]
	};
	return {
		...judgeSuite({
			...telling?.evidence,
			report
		}),
		errors: parts.flatMap(({ errors = [] }) => errors)
	};
}
function strayed(listing, files, { cases }) {
	let fileOf = fileFinder(listing.files), own = new Set(files), foreign = cases.filter(ran).map(fileOf).find((file) => file && !own.has(file));
	if (foreign) return `${foreign.path} ran in a part that was not given it`;
	let reported = new Set(cases.filter(({ setup }) => !setup).map(fileOf)), absent = reported.has(void 0) ? void 0 : files.find((file) => !reported.has(file));
	return absent && `${absent.path} is not in the report of its part`;
}
function isRepeated([first, ...others], script) {
	let ids = ({ cases }) => cases.filter((each) => ran(each) && each.name !== script).map(caseId).sort().join();
	return first !== void 0 && ids(first) !== "" && others.length > 0 && others.every((part) => ids(part) === ids(first));
}
function overlaid(split, unsplit, fileOf) {
	let report = reportOf(unsplit);
	if (!report || !unsplit.evidence) return unsplit;
	let cases = [...report.cases.filter((each) => fileOf(each) !== "other" || each.status === "failed"), ...split.cases.filter((each) => fileOf(each) === "own")];
	return {
		...unsplit,
		...judgeSuite({
			...unsplit.evidence,
			report: {
				...report,
				cases
			}
		})
	};
}
// src/kinds/strategies/split/split.ts
const WHOLE = {
	index: 1,
	count: 1
}, ORDER_MEND = "Have each file make the data that it needs, and use no fixed port or path", unsplit = withRetries(plain), stampOf = ({ files }) => digestOf(files.map(({ path, bytes }) => [path, bytes]).sort(), 16);
var Split = class {
	#stack;
	#suite;
	#options;
	#times;
	#listing;
	#own = [];
	#fault;
	#measured = {};
	constructor(stack, suite, options) {
		let { plan, leg } = stack.ctx;
		this.#stack = stack, this.#suite = suite, this.#options = options, this.#times = plan.times?.[timesKey(leg, suite.name)];
	}
	#note(why) {
		this.#stack.ctx.note({ text: `${this.#suite.name} ran unsplit: ${why}.` });
	}
	#optionsFor(files) {
		let listing = this.#listing;
		if (!listing) return this.#options;
		let wanted = new Set(files);
		return {
			...this.#options,
			shard: WHOLE,
			select: { files: selectFiles(listing, (file) => wanted.has(file)) }
		};
	}
	async #list() {
		let { shards, copies } = this.#suite, listing = await this.#stack.files(this.#suite);
		if (typeof listing == "string" || listing?.whyNotSplit) return typeof listing == "string" ? listing : listing?.whyNotSplit;
		if (!listing) return shards > 1 && copies !== 1 ? "its command picks its own shard. Raise \"shards\" in place of \"copies\"" : void 0;
		if (listing.files.length < shards) return "it has fewer files than shards. Lower \"shards\"";
		if (copies === "auto" && this.#times?.unsplit === stampOf(listing)) return `these files failed when they were last split. ${ORDER_MEND}`;
		this.#listing = listing, this.#own = partition(listing.files, shards, this.#times)[shards > 1 ? (this.#stack.ctx.leg.shardIndex ?? 1) - 1 : 0] ?? [];
	}
	async #try(forks, label) {
		let [stacks, listing, { name }] = [
			[this.#stack, ...forks],
			this.#listing,
			this.#suite
		], files = listing ? partition(this.#own, stacks.length, this.#times) : [], ownParts = forks.length ? stacks.map((_, i) => ({ shard: {
			index: i + 1,
			count: stacks.length
		} })) : [{}], parts = (listing ? files.map((part) => this.#optionsFor(part)) : ownParts).map((part) => ({
			...this.#options,
			...part,
			label
		})), busy = busySeconds(), runs = await runParts(stacks.slice(0, parts.length), this.#suite, parts);
		if (!label) {
			let copies = runs.length > 1 ? runs.map(({ span }) => span) : void 0;
			this.#measured = {
				copies,
				cpu: Number((busySeconds() - busy).toFixed(2))
			};
		}
		await closeAll(forks);
		let strays = runs.map((run, i) => listing && (isGreen(run.outcome) || run.outcome === "empty") && strayed(listing, files[i] ?? [], run));
		this.#fault = strays.find(Boolean) || void 0, !listing && isRepeated(runs, name) && (this.#note("every copy ran the same tests. Have the command pick its part by $WORLDGATE_SHARD/$WORLDGATE_SHARDS"), runs.length = 1, this.#measured = {});
		let whole = merged(runs.map(({ span: _, ...run }) => run), name);
		return withTraffic(this.#stack, this.#suite, whole);
	}
	async #unsplitAfter(first) {
		let [stack, suite, listing] = [
			this.#stack,
			this.#suite,
			this.#listing
		], label = `${suite.name}.unsplit`;
		if (await restoreData(stack, suite), !listing) return unsplit(stack, suite, {
			...this.#options,
			label
		});
		let fileOf = fileFinder(listing.files), failed = new Set(first.cases.filter(({ status }) => status === "failed").map(fileOf)), reported = new Set(first.cases.filter(({ status }) => status !== "skipped").map(fileOf)), own = new Set(this.#own), last = listing.files.findLastIndex((file) => failed.has(file) || own.has(file) && !reported.has(file)), isKnown = failed.size > 0 && first.cases.every((each) => fileOf(each) || each.setup && each.status !== "failed"), isPlaced = listing.ordered && isKnown && !this.#fault && first.evidence && retryable(first.evidence), files = isPlaced ? listing.files.slice(0, last + 1) : listing.files, again = await unsplit(stack, suite, {
			...this.#optionsFor(files),
			label
		});
		if (!isPlaced) return again;
		let rerun = new Set([...files, void 0]);
		return overlaid(first, again, (each) => {
			let file = fileOf(each);
			return file && !own.has(file) ? "other" : rerun.has(file) ? "rerun" : "own";
		});
	}
	async #explain(first, whole, count) {
		let [stack, suite] = [this.#stack, this.#suite];
		await restoreData(stack, suite);
		let forks = await forkCopies(stack, count), second = typeof forks == "string" ? first : await this.#try(forks, `${suite.name}.again`);
		if (this.#isSettled(second)) return stack.ctx.note({ text: `${suite.name} failed once, and then passed both unsplit and split. If it fails only with "copies", lower that.` }), {
			...first,
			...this.#measured
		};
		let failed = first.cases.find(({ status }) => status === "failed"), what = failed ? `"${failed.name}" fails` : firstLine(first.reason);
		return this.#note(`its files depend on their order, or share something. When it is split, ${what}. ${ORDER_MEND}`), {
			...whole,
			unsplit: this.#listing && stampOf(this.#listing)
		};
	}
	#isSettled({ outcome }) {
		return !this.#fault && isGreen(outcome) && (outcome !== "flaky" || this.#stack.ctx.plan.flags.flaky === "pass");
	}
	async #prepare() {
		let [stack, suite] = [this.#stack, this.#suite], wanted = await copiesWanted(stack, suite, this.#times), remembered = wanted > 1 && this.#times?.unsplit ? await this.#list() : void 0;
		if (remembered && this.#note(remembered), remembered) return [];
		let whyNotFork = wanted > 1 ? await whyNotCopy(stack, suite) : void 0, [forks, whyNotSplit] = await Promise.all([whyNotFork ?? forkCopies(stack, wanted), wanted > 1 && !whyNotFork || suite.shards > 1 ? this.#list() : void 0]), why = whyNotSplit ?? (wanted > 1 ? this.#listing?.whyNotCopy : void 0) ?? (typeof forks == "string" ? forks : void 0), started = typeof forks == "string" ? [] : forks, needed = why ? 0 : this.#listing ? this.#own.length - 1 : started.length;
		return why && await closeAll(started), why && this.#note(why), started.slice(0, needed);
	}
	async run() {
		let [stack, suite] = [this.#stack, this.#suite], forks = await this.#prepare(), isSplit = forks.length > 0 || suite.shards > 1 && this.#listing !== void 0;
		isSplit || (this.#listing = void 0);
		let first = await withRetries((...all) => all[2]?.attempt ? plain(...all) : this.#try(forks))(stack, suite, this.#optionsFor(this.#own));
		if (!isSplit) return {
			...first,
			...this.#measured,
			unsplit: this.#times?.unsplit
		};
		if (this.#isSettled(first)) return {
			...first,
			...this.#measured
		};
		let fault = this.#fault;
		stack.ctx.log(`${suite.name}: ${fault ?? firstLine(first.reason)}, so it runs unsplit`);
		let whole = await this.#unsplitAfter(first);
		return fault && this.#note(fault), fault || !isGreen(whole.outcome) || first.outcome === "empty" ? whole : this.#explain(first, whole, forks.length + 1);
	}
};
const split = (stack, suite, options = {}) => new Split(stack, suite, options).run();
// src/kinds/strategies/strategies.ts
function forks({ kind, copies }) {
	return copies !== 1 || (suiteKinds[kind].forks ?? !1);
}
async function strategyFor(plan, leg, suite, own) {
	let { gradingOf } = suiteKinds[suite.kind], grading = gradingOf?.(suite.options), judged = (once, tries = withRetries) => gradingOf ? graded(once, grading ?? NO_LIMITS, tries) : tries(once);
	if (own) return judged(own);
	if (leg.stage === "redeploy") return judged((await import("./redeploy-DFeWJi6O.js")).withRedeploys(plain));
	if (plan.flags.cases) return function(run, names) {
		return async (stack, suite, options) => {
			let listing = await stack.files(suite), select = named(names, typeof listing == "object" ? listing : void 0);
			return run(stack, suite, {
				...options,
				select,
				only: select.cases && names,
				shard: {
					index: 1,
					count: 1
				}
			});
		};
	}(judged(plain), plan.flags.cases);
	let whole = suite.copies !== 1 || suite.shards > 1 ? judged(split, (once) => once) : judged(plain);
	return afterSplit(grading ? whole : withAloneMarks(whole));
}
// src/host/process/compile-cache.ts
async function compileCache(ctx) {
	return ctx.plan.legs.filter(({ excused }) => !excused).length < 2 || ctx.env.NODE_COMPILE_CACHE || ctx.env.NODE_V8_COVERAGE ? {} : ctx.shared("the compile cache", async (job) => ({ NODE_COMPILE_CACHE: join(job.scratch, "compiled") }));
}
// src/run/cache/key.ts
const volatile = /^(GITHUB_|RUNNER_|WORLDGATE_|npm_(?!config_)|npm_config_(user_agent|local_prefix)|SSH_|TMUX|TERM|XDG_SESSION|SYSTEMD_|VSCODE_|(ImageVersion|INVOCATION_ID|JOURNAL_STREAM|PWD|OLDPWD|INIT_CWD|SHLVL|_|COLUMNS|LINES|HOSTNAME|WINDOWID)$)/, toolchain = "node bun deno python3 uv ruby php go cargo rustc java dotnet cc".split(" ");
function buildKey({ runner, world, leg, redactor }, { top, dir, ref, fixture }, { build, output }, { all, own, perRunValues }, sources) {
	let changing = [...perRunValues, ...ref === void 0 ? [] : [top]].sort((a, b) => b.length - a.length), steady = (text) => changing.reduce((rest, each) => rest.replaceAll(each, "\0"), text), variables = Object.entries(all).filter(([name]) => name in own ? !name.startsWith("WORLDGATE_SHARD") : !volatile.test(name)).sort(([a], [b]) => a < b ? -1 : 1).map(([name, value]) => [`the variable ${name}`, steady(value)]), isSecret = ([, value]) => redactor.text(value) !== value, tools = toolchain.map((name) => {
		let path = findProgram(name, pathOf(all));
		return [`the program ${name}`, path && [(0, import_fs.realpathSync)(path), (0, import_fs.statSync)(path).size]];
	}), inputs = [
		...sources,
		...variables.filter((each) => !isSecret(each)),
		...tools,
		["a command", [
			build,
			output,
			runner.project.prepare,
			world.prepare,
			fixture.install
		]],
		["the world or the model", [
			world.name,
			world.package,
			leg.modelId
		]],
		["the directory", ref === void 0 ? dir : relative(top, dir)],
		["the platform", [process.platform, process.arch]]
	];
	return {
		digest: digestOf([
			3,
			inputs,
			variables.filter(isSecret)
		]),
		inputs: Object.fromEntries(inputs.map(([name, value]) => [redactor.text(name), digestOf([value], 8)]))
	};
}
// src/run/cache/builds.ts
const MAX_FILE = 268435456, entry = object({
	path: string().refine((path) => !path.startsWith("/") && !path.split("/").includes("..")),
	mode: int(),
	sha: string().optional(),
	link: string().optional(),
	found: literal(!0).optional()
}), manifestFile = object({
	key: string(),
	inputs: record(string(), string()).default({}),
	seal: string(),
	entries: array(entry)
}), shaOf = (bytes) => createHash("sha256").update(bytes).digest("hex"), identityOf = ({ path, sha, link }) => JSON.stringify([
	path,
	sha,
	link
]), sealOf = (entries) => digestOf(entries.map((each) => [
	identityOf(each),
	each.mode,
	each.found
]));
function* walk(path) {
	if (yield path, (0, import_fs.lstatSync)(path).isDirectory()) for (let name of (0, import_fs.readdirSync)(path)) yield* walk(join(path, name));
}
function pathsIn({ dir, output }) {
	return output.map((path) => join(dir, path)).flatMap((path) => (0, import_fs.existsSync)(path) ? [...walk(path)] : []);
}
function stampsOf(place) {
	let stamp = ({ ino, ctimeNs }) => `${ino} ${ctimeNs}`;
	return new Map(pathsIn(place).map((path) => [path, stamp((0, import_fs.lstatSync)(path, { bigint: !0 }))]));
}
function snapshot(place, staging, before) {
	let absent = place.output.find((path) => !(0, import_fs.existsSync)(join(place.dir, path)));
	if (absent) return `it did not write ${absent}. Correct app.output`;
	let entries = new Map();
	for (let [full, stamp] of stampsOf(place)) {
		let stats = (0, import_fs.lstatSync)(full), each = {
			path: relative(place.dir, full),
			mode: stats.mode & 511
		};
		if (/(^|\/)\.env/i.test(each.path)) return `${each.path} may hold secrets`;
		if (stats.size > MAX_FILE) return `${each.path} is larger than 256 MiB`;
		stats.isSymbolicLink() && (each.link = (0, import_fs.readlinkSync)(full)), stats.isFile() && before.get(full) === stamp && Object.assign(each, {
			sha: shaOf((0, import_fs.readFileSync)(full)),
			found: !0
		});
		let file = stats.isFile() && !each.found ? join(staging, `${entries.size}`) : void 0;
		file && (0, import_fs.copyFileSync)(full, file, import_fs.constants.COPYFILE_FICLONE), entries.set(each, file);
	}
	return entries;
}
async function storeBuild(slot, { digest, inputs }, place, { scratch, unfit, before }) {
	let clear = () => (0, import_fs.rmSync)(slot, {
		recursive: !0,
		force: !0
	}), refuse = (why) => (clear(), why), staging = (0, import_fs.mkdtempSync)(join(scratch, "output-"));
	try {
		let staged = snapshot(place, staging, before);
		if (typeof staged == "string") return refuse(staged);
		clear(), (0, import_fs.mkdirSync)(slot, { recursive: !0 });
		for (let [each, file] of staged) {
			if (!file) continue;
			let bytes = await readFile(file), held = await unfit(bytes);
			if (held) return refuse(`${each.path} holds ${held}`);
			each.sha = shaOf(bytes), (0, import_fs.writeFileSync)(join(slot, each.sha), bytes);
		}
		let entries = [...staged.keys()], manifest = {
			key: digest,
			inputs,
			seal: sealOf(entries),
			entries
		};
		writeWhole(join(slot, "manifest.json"), JSON.stringify(manifest));
		return;
	} finally {
		(0, import_fs.rmSync)(staging, {
			recursive: !0,
			force: !0
		});
	}
}
function readManifest(slot) {
	return attempt(() => manifestFile.parse(JSON.parse((0, import_fs.readFileSync)(join(slot, "manifest.json"), "utf8"))));
}
function identitiesIn(place) {
	let identities = new Map();
	for (let full of pathsIn(place)) {
		let [stats, path] = [(0, import_fs.lstatSync)(full), relative(place.dir, full)];
		if (stats.isDirectory()) continue;
		let sha = stats.isFile() && stats.size <= MAX_FILE ? shaOf((0, import_fs.readFileSync)(full)) : void 0;
		identities.set(path, identityOf({
			path,
			sha,
			link: stats.isSymbolicLink() ? (0, import_fs.readlinkSync)(full) : void 0
		}));
	}
	return identities;
}
function restoreBuild(slot, key, place) {
	let manifest = readManifest(slot);
	if (!manifest) return "the cache has no earlier build";
	if (manifest.key !== key.digest) return function(stored, wanted) {
		let changed = [...new Set([...Object.keys(wanted.inputs), ...Object.keys(stored)])].filter((name) => stored[name] !== wanted.inputs[name]);
		return `${few(changed) || "a secret"} changed since the cached build`;
	}(manifest.inputs, key);
	let { entries, seal } = manifest;
	if (seal !== sealOf(entries) || !entries.every(({ sha, found }) => !sha || found || attempt(() => shaOf((0, import_fs.readFileSync)(join(slot, sha)))) === sha)) return "the cached build is damaged";
	let present = identitiesIn(place), wanted = new Set(entries.map(identityOf)), stored = (0, import_fs.readdirSync)(dirname(slot)).flatMap((name) => readManifest(join(dirname(slot), name))?.entries ?? []), built = new Set(stored.filter(({ found }) => !found).map(identityOf)), others = [...present].filter(([, identity]) => !wanted.has(identity)), missing = entries.filter((each) => present.get(each.path) !== identityOf(each)), changed = others.find(([, identity]) => !built.has(identity))?.[0] ?? missing.find(({ found }) => found)?.path;
	if (changed) return `${changed} changed since the cached build`;
	for (let [path] of others) (0, import_fs.rmSync)(join(place.dir, path));
	for (let { path, mode, sha, link } of missing) {
		let full = join(place.dir, path);
		(0, import_fs.mkdirSync)(sha || link ? dirname(full) : full, { recursive: !0 }), link ? (0, import_fs.symlinkSync)(link, full) : sha && (0, import_fs.writeFileSync)(full, (0, import_fs.readFileSync)(join(slot, sha)), { mode });
	}
}
// src/run/cache/files.ts
const NOT_READ = [
	"**/{node_modules,.git,.worldgate,.venv,venv,.idea,.vscode,.terraform}/**",
	...[...TOOL_CACHES, ...layouts.map(({ state }) => state)].map((name) => `**/${name}/**`),
	"**/{*.log,*.tsbuildinfo,.DS_Store,.eslintcache,.coverage,junit*.xml}",
	"**/cypress/{screenshots,videos,downloads}/**"
], isNotRead = matcher(NOT_READ);
function filesAt(path) {
	let stats = (0, import_fs.lstatSync)(path, { throwIfNoEntry: !1 });
	if (!stats?.isDirectory()) return stats ? [path] : [];
	let below = (prefix) => (0, import_fs.readdirSync)(join(path, prefix), { withFileTypes: !0 }).flatMap((entry) => {
		let name = prefix + entry.name;
		return isNotRead(name) ? [] : entry.isDirectory() ? below(`${name}/`) : entry.isFile() || entry.isSymbolicLink() ? join(path, name) : [];
	});
	return below("").sort();
}
async function hashFile(path, skip = () => !1, followed = []) {
	let stats = (0, import_fs.lstatSync)(path, { throwIfNoEntry: !1 });
	if (!stats) return "absent";
	if (stats.isSymbolicLink()) {
		let target = (0, import_fs.existsSync)(path) ? (0, import_fs.realpathSync)(path) : void 0, follows = target && !holds(target, path) && !followed.includes(target), digests = [];
		for (let file of follows ? filesAt(target).filter((each) => !skip(each)) : []) digests.push(relative(target ?? "", file), await hashFile(file, skip, [...followed, target ?? ""]));
		return `link ${(0, import_fs.readlinkSync)(path)} ${digestOf(digests)}`;
	}
	if (!stats.isFile()) throw Error(`${path} is not a file`);
	return stats.size > 33554432 ? `${stats.size} ${stats.mtimeMs}` : `${stats.mode & 73} ${createHash("sha256").update(await readFile(path)).digest("hex")}`;
}
function generatedPackage(dirs, time) {
	let places = ["node_modules/.*", "node_modules/.{pnpm,bun}/*/node_modules/.*"], notCode = /\/\.(bin|pnpm|bun|cache|tmp|vite[^/]*|nitro|astro)\/?$/;
	return [...new Set(dirs)].flatMap((cwd) => globSync(places, {
		cwd,
		dot: !0,
		onlyDirectories: !0,
		absolute: !0,
		expandDirectories: !1
	})).filter((dir) => !notCode.test(dir)).find((dir) => filesAt(dir).some((file) => /\.[cm]?js$/.test(file) && (0, import_fs.lstatSync)(file).mtimeMs >= time));
}
// src/run/cache/sources.ts
const installRecordNames = [
	".package-lock.json",
	".pnpm/lock.yaml",
	".yarn-integrity",
	".yarn-state.yml"
];
async function listedByGit(top, root) {
	let [staged, changed] = await Promise.all([gitList([
		"ls-files",
		"--stage",
		"-v",
		"-z"
	], { cwd: top }), unstaged(top)]), fromRoot = (path) => top === root ? path : relative(root, join(top, path)), files = new Map();
	for (let line of staged) {
		let tab = line.indexOf("	"), trusted = line.startsWith("H ") && !line.startsWith("H 120000");
		files.set(fromRoot(line.slice(tab + 1)), trusted ? line.slice(2, tab) : void 0);
	}
	for (let path of changed) files.set(fromRoot(path), void 0);
	return files;
}
function requireSeen(files, root, paths) {
	let known = [...files.keys()], seen = (path) => files.has(path) || known.some((each) => each.startsWith(`${path}/`)), unseen = paths.find((path) => path !== "." && (0, import_fs.existsSync)(join(root, path)) && !seen(path));
	if (unseen) throw Error(`git does not see ${unseen}`);
}
async function installRecords({ dir, top }) {
	let manager = await managerOf(dir, top);
	if (!manager) return [];
	let installed = [...new Set([manager.workspace.root, dir])].flatMap((each) => {
		let cwd = join(each, "node_modules"), records = installRecordNames.map((name) => join(cwd, name)).filter((path) => (0, import_fs.existsSync)(path));
		return records.length ? records : globSync(["*/package.json", "@*/*/package.json"], {
			cwd,
			absolute: !0
		});
	});
	return manager.lockfile ? [manager.lockfile, ...installed] : installed;
}
const matching = (globs, dir) => findFiles(globs, dir, ["**/node_modules/**"]).map((file) => resolve(dir, file));
async function listCheckout(leg) {
	let { runner, checkout, fixture } = leg, { project, top } = runner, files = await listedByGit(top, project.root), dependencies = await leg.localDependencies(), hidden = await runner.shared("hidden sources", () => hiddenSources(project, top, dependencies)), affects = await runner.shared("what a path affects", async () => reach$1(project, dependencies, hidden)), locals = dependencies.get(fixture.name) ?? [];
	requireSeen(files, project.root, [
		fixture.dir,
		fixture.file,
		...locals
	]);
	let wanted = new Map([...files].filter(([path]) => {
		let names = affects(path);
		return names === "all" || names.includes(fixture.name);
	})), filesIn = (paths = []) => paths.flatMap((path) => filesAt(join(project.root, path))), outputs = new Set(matching(fixture.suites.flatMap(({ artifacts }) => artifacts), checkout.dir)), unlisted = [
		...globSync(".env*", {
			cwd: checkout.dir,
			dot: !0,
			absolute: !0
		}),
		...globSync(".env*", {
			cwd: project.root,
			dot: !0,
			absolute: !0
		}),
		...matching(layouts.flatMap(({ sources }) => sources.map((folder) => `${folder}/**`)), checkout.dir),
		...matching(fixture.inputs, project.root),
		...filesAt(checkout.dir).filter((path) => !outputs.has(path)),
		...filesIn(locals),
		...filesIn(hidden.referred.get(fixture.name)).filter((path) => !isNotRead(relative(project.root, path))),
		...await installRecords(checkout)
	];
	for (let path of unlisted.map((each) => relative(project.root, each))) wanted.set(path, files.get(path));
	return wanted;
}
async function listCopy(copy) {
	let paths = [...filesAt(copy.top), ...await installRecords(copy)];
	return new Map(paths.map((path) => [relative(copy.root, path), void 0]));
}
async function readSources(leg, version, output) {
	let listing = await (version.ref === void 0 ? listCheckout(leg) : listCopy(version)), outputs = [...output.map((path) => join(version.dir, path)), leg.runner.workspace.out], isTest = matcher(version.fixture.tests), skip = (path) => outputs.some((each) => holds(each, path)), sources = new Map();
	for (let [path, digest] of [...listing].sort(([a], [b]) => a < b ? -1 : 1)) {
		let full = join(version.root, path);
		!skip(full) && !isTest(path) && sources.set(path, digest ?? await hashFile(full, skip));
	}
	return sources;
}
// src/run/build.ts
async function isDisposable({ dir, ref }, output) {
	return !output.length || output.some((path) => /^(\.\.(\/|$)|$)/.test(relative(dir, resolve(dir, path)))) ? !1 : ref === void 0 ? await askGit([
		"ls-files",
		"--",
		...output
	], { cwd: dir }) === "" : !output.some((path) => (0, import_fs.existsSync)(join(dir, path)));
}
function valuesOfThisRun({ runner }, ctx, given, env) {
	let seen = Object.values({
		...ctx.env,
		...given
	}), { GITHUB_RUN_ID, GITHUB_REF, GITHUB_HEAD_REF } = ctx.host, ofThisRun = [
		runner.plan.commit?.slice(0, 7),
		GITHUB_RUN_ID,
		GITHUB_REF,
		GITHUB_HEAD_REF
	];
	return [...env.perRunValues.filter((value) => seen.some((each) => each?.includes(value))), ...ofThisRun.filter((value) => (value?.length ?? 0) > 6)];
}
function holdsValue(bytes, value) {
	return bytes.includes(value) ? !/^\d{5}$/.test(value) || new RegExp(String.raw`${value}(?<!(?:[\da-f.]|\d,\s*)${value})(?!\d)`).test(bytes.toString("latin1")) : !1;
}
function sideEffect(version, before, after, began) {
	let [changed] = [...before].find(([path, digest]) => after.get(path) !== digest) ?? [];
	if (changed) return `${changed} changed while it ran. If the build writes that file, commit it as written, or list it in .gitignore`;
	let generated = [...after.keys()].find((path) => !before.has(path) && !/(^|\/)\.\w[^/]*\/|\.d\.ts$/.test(path)) ?? generatedPackage(upward(version.dir, version.top), began);
	if (generated) return `it also wrote ${relative(version.root, resolve(version.root, generated))}. Add that to app.output, or generate it in the registry's "prepare"`;
}
const storing = new Map();
async function build(legContext, ctx, version, variables, cacheable) {
	let { runner, leg, redactor } = legContext, { build: run, hermetic } = version.commands;
	if (!run) return;
	let env = {
		...variables,
		perRunValues: [...variables.perRunValues, ...function(env) {
			return Object.entries(env).flatMap(([name, value]) => /(^|_)(PG)?PORT(_|$)/i.test(name) && /^\d{5}$/.test(value) ? [value] : value.match(/(?<=(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]):|\bport=)\d{5}\b/gi) ?? []);
		}(variables.all)]
	}, output = version.commands.output.map((path) => path.replace(/\/\*\*(\/\*)?$/, "")), isOld = version.ref !== void 0, place = {
		dir: version.dir,
		output
	}, skip = (error) => void ctx.log(`the build cache was left out: ${messageOf(error)}`), sources = cacheable && !ctx.host.WORLDGATE_NO_CACHE && await isDisposable(version, output) ? await readSources(legContext, version, output).catch(skip) : void 0, key = sources && buildKey(legContext, version, {
		build: run,
		output
	}, env, sources), slotName = digestOf([
		leg.world,
		leg.fixture,
		leg.model,
		...isOld ? ["old"] : []
	], 16), slot = join(runner.workspace.out, "cache", "builds", slotName), remoteKey = `worldgate-build-${key?.digest}`;
	if (await storing.get(slot), key && !runner.plan.flags.release && !isDefaultBranch(ctx.host)) {
		let restore = () => attempt(() => restoreBuild(slot, key, place) ?? "") ?? "the restore failed", local = restore(), miss = local && await runner.cache?.restore([slot], remoteKey) ? restore() : local;
		if (!miss) {
			ctx.log("build restored from the cache"), legContext.hooks.usedCachedBuild();
			return;
		}
		ctx.log(`build, as ${miss}`);
	} else ctx.log("build");
	let given = {
		...await compileCache(ctx),
		...hermetic && {
			PORT: void 0,
			WORLDGATE_URL: void 0
		}
	}, before = (key && attempt(() => stampsOf(place))) ?? new Map(), began = Date.now() - 10;
	if (await ctx.execOrThrow("the build", {
		run,
		label: "build",
		env: given,
		timeout: version.fixture.app.buildTimeout
	}), !sources || !key) return;
	let values = valuesOfThisRun(legContext, ctx, given, env), { packsSecret } = await import("./archives-BFU5WcAm.js"), unfit = async (bytes) => {
		if (redactor.finds(bytes) || await packsSecret(bytes, redactor)) return "a secret";
		if (isOld && bytes.includes(basename(dirname(version.top)))) return "the name of a temporary directory";
		let value = values.find((each) => holdsValue(bytes, each));
		return value && `${value}, which is only true of this run`;
	}, after = await readSources(legContext, version, output).catch(skip);
	if (!after) return;
	let stored = (async () => {
		let refusal = sideEffect(version, sources, after, began) ?? await storeBuild(slot, key, place, {
			scratch: ctx.scratch,
			unfit,
			before
		});
		refusal ? ctx.log(`build not cached: ${refusal}`) : runner.cache && runner.background.push(runner.cache.save([slot], remoteKey));
	})().catch(skip);
	storing.set(slot, stored), ctx.defer(() => stored);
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
		skip?.has(path) || !inPackages && neverCopied.has(entry.name) || (entry.isDirectory() ? await copyTree(path, options) : entry.isSymbolicLink() ? await copyLink(path, target, options) : entry.isFile() && await (share && inPackage ? link(path, target) : copyFile(path, target, import_fs.constants.COPYFILE_FICLONE)));
	};
	signal.throwIfAborted(), await mkdir(join(to, within), { recursive: !0 });
	for (let outcome of await Promise.allSettled((await readdir(dir, { withFileTypes: !0 })).map(copy))) if (outcome.status === "rejected" && !/^(ENOENT|EACCES)$/.test(codeOf(outcome.reason) ?? "")) throw outcome.reason;
}
// src/run/versions/mirror.ts
const PACKAGES = [
	"node_modules",
	".venv",
	"venv",
	"vendor"
], NO_SYNC = {
	UV_NO_SYNC: "1",
	pnpm_config_verify_deps_before_run: "false"
};
function isLarge(dir) {
	let folders = [dir], entries = 0;
	for (let folder of folders) {
		let found = attempt(() => (0, import_fs.readdirSync)(folder, { withFileTypes: !0 })) ?? [];
		if ((entries += found.length) > 1500) return !0;
		for (let entry of found) entry.isDirectory() && folders.push(join(folder, entry.name));
	}
	return !1;
}
async function mirror(checkout, { scratch, signal }) {
	let { top, dir, root, fixture } = checkout, to = join(scratch, "files", basename(top)), moved = (path) => join(to, relative(top, path)), ignored = (await gitList([
		"ls-files",
		"-z",
		"--others",
		"--ignored",
		"--exclude-standard",
		"--directory"
	], { cwd: top }).catch(() => [])).map((path) => join(top, path.replace(/\/$/, ""))), above = upward(dir, top), beside = above.slice(1).flatMap((each) => (0, import_fs.readdirSync)(each).map((name) => join(each, name))), large = [...ignored, ...beside].filter((path) => !holds(path, dir) && (PACKAGES.includes(basename(path)) || isLarge(path))), always = [join(top, ".git"), ...above.map((each) => join(each, "node_modules"))], linked = new Set([...large, ...always].filter((path) => (0, import_fs.existsSync)(path) && basename(path) !== ".worldgate"));
	await copyTree(top, {
		from: top,
		to,
		skip: linked,
		share: !1,
		signal
	});
	for (let path of linked) (0, import_fs.existsSync)(moved(dirname(path))) && !(0, import_fs.existsSync)(moved(path)) && (0, import_fs.symlinkSync)(path, moved(path));
	return {
		top: to,
		root: moved(root),
		dir: moved(dir),
		fixture: {
			...fixture,
			env: {
				...NO_SYNC,
				...fixture.env
			}
		}
	};
}
// src/host/git/borrow.ts
var import_picomatch = __toESM(require_picomatch(), 1);
async function borrowRepository(dir, original, commit) {
	let from = { cwd: original }, [format = "", common = ""] = (await git([
		"rev-parse",
		"--show-object-format",
		"--git-common-dir"
	], from)).split("\n"), [theirs, ours] = [resolve(original, common), join(dir, ".git")];
	(0, import_fs.mkdirSync)(dir, { recursive: !0 }), await git([
		"init",
		"--quiet",
		"--template=",
		`--object-format=${format}`
	], {
		cwd: dir,
		env: { GIT_DIR: ours }
	}), (0, import_fs.mkdirSync)(join(ours, "objects/info"), { recursive: !0 }), (0, import_fs.writeFileSync)(join(ours, "objects/info/alternates"), `${join(theirs, "objects")}
`), (0, import_fs.writeFileSync)(join(ours, "HEAD"), `${commit}
`);
	let tags = await askGit(["show-ref", "--tags"], from);
	tags && (0, import_fs.writeFileSync)(join(ours, "packed-refs"), `${tags}
`), (0, import_fs.existsSync)(join(theirs, "shallow")) && (0, import_fs.cpSync)(join(theirs, "shallow"), join(ours, "shallow")), await git([
		"-c",
		"core.sparseCheckout=false",
		"-c",
		"core.splitIndex=false",
		"read-tree",
		commit
	], {
		...from,
		env: { GIT_INDEX_FILE: join(ours, "index") }
	});
}
async function checkOutBorrowed(dir, original) {
	let env = {
		GIT_INDEX_FILE: join(dir, ".git/index"),
		GIT_LFS_SKIP_SMUDGE: "1"
	};
	await git([
		"checkout-index",
		"--all",
		`--prefix=${dir}/`
	], {
		cwd: original,
		env
	});
}
// src/run/versions/dependencies.ts
function declare(dir, dependencies) {
	let path = join(dir, "package.json"), manifest = JSON.parse(decodeText((0, import_fs.readFileSync)(path)));
	for (let [name, range] of Object.entries(dependencies)) {
		let list = manifest.devDependencies?.[name] ? "devDependencies" : "dependencies";
		manifest[list] = {
			...manifest[list],
			[name]: range
		};
	}
	(0, import_fs.writeFileSync)(path, `${JSON.stringify(manifest, null, 2)}
`);
}
function commandFor({ name, update, workspace }, dir, dependencies) {
	if (name !== "npm") return update;
	let member = relative(workspace.root, dir), specs = Object.entries(dependencies).map((entry) => entry.join("@"));
	return [
		...update,
		...member ? [`--workspace=./${member}`] : [],
		"--",
		...specs
	];
}
function confirm(dir, dependencies) {
	for (let [name, wanted] of Object.entries(dependencies)) {
		let path = installed(name, dir), found = path && readManifest$1(path)?.version;
		if (found && found !== wanted && isExact(wanted)) throw new Halt("broken", `the install left ${name} at ${found}, not ${wanted}. Look for an override or a setting that holds it`);
	}
}
function nestHarness(dir) {
	let [harness, nested] = [installed("worldgate", dir), join(dir, "node_modules/worldgate")];
	if (harness && harness !== nested && (0, import_fs.existsSync)(join(dir, "node_modules/eve"))) for (let name of ["package.json", "dist"]) (0, import_fs.cpSync)(join(harness, name), join(nested, name), { recursive: !0 });
}
async function installDependencies({ dir, top }, dependencies, ctx) {
	let manager = await managerOf(dir, top);
	if (!manager) throw new Halt("broken", `"dependencies" needs a package.json in ${ctx.fixture.dir}`);
	declare(dir, dependencies), await runInstall(ctx, manager, commandFor(manager, dir, dependencies)), confirm(dir, dependencies);
}
// src/run/versions/versions.ts
const decidesInstall = /(^|\/)(package\.json|[^/]*(lock|shrinkwrap)[^/]*|\.npmrc|\.yarnrc[^/]*|pnpm-workspace\.yaml|[^/]+\.patch)$/;
function relocated(source, ctx) {
	let top = join((0, import_fs.mkdtempSync)(join(ctx.scratch, "version-")), basename(source.top)), moved = (path) => join(top, relative(source.top, path));
	return {
		top,
		root: moved(source.root),
		dir: moved(source.dir),
		fixture: source.fixture
	};
}
async function dependenciesOf(legContext) {
	return (await legContext.localDependencies()).get(legContext.fixture.name) ?? [];
}
const isNeeded = /(^|\/)(node_modules|vendor|\.?venv|\.yarn|\.bundle)(\/|$)|(^|\/)\.(env|pnp\.|npmrc)[^/]*\/?$/;
async function ignoredData({ top, root, dir, fixture }, locals) {
	let list = [
		"ls-files",
		"--others",
		"--ignored",
		"--exclude-standard",
		"--directory",
		"-z"
	], inputs = fixture.inputs.map((glob) => resolve(root, import_picomatch.default.scan(glob).base)).filter((path) => path !== root), wanted = [...locals.map((local) => resolve(root, local)).filter((path) => !holds(path, dir)), ...inputs];
	return (await gitList(list, { cwd: top }).catch(() => [])).filter((path) => !isNeeded.test(path)).map((path) => resolve(top, path)).filter((path) => !holds(path, dir) && !wanted.some((each) => holds(each, path) || holds(path, each)));
}
async function copyWorkTree(legContext, source, ctx) {
	let { checkout, runner, fixture } = legContext, copy = relocated(source, ctx), locals = await dependenciesOf(legContext), needed = [fixture.dir, ...locals], strangers = runner.project.fixtures.filter(({ dir }) => dir !== "." && !needed.includes(dir) && !fixture.inputs.some((glob) => glob.startsWith(dir))).map(({ dir }) => join(source.root, dir, "node_modules")), isCopy = source !== checkout, skip = new Set([
		runner.workspace.out,
		ctx.scratch,
		...strangers,
		...isCopy ? [] : await ignoredData(source, locals)
	]);
	return await copyTree(source.top, {
		from: source.top,
		to: copy.top,
		skip,
		share: isCopy,
		signal: ctx.signal
	}), runner.plan.commit && await borrowRepository(copy.top, checkout.top, runner.plan.commit), isCopy || await runInstallScripts(copy, locals, ctx), copy;
}
function withOwnConfig(old, world) {
	let { root, dir } = old;
	try {
		let { fixtures, worlds } = loadProject(root), fixture = fixtures.find((each) => join(root, each.dir) === dir), borrows = Object.hasOwn(old.fixture.worldApps, world) && !worlds.some(({ name }) => name === world);
		if (fixture) return {
			...old,
			fixture: borrows ? {
				...fixture,
				app: old.fixture.app
			} : inWorld(fixture, world)
		};
	} catch (error) {
		if (!(error instanceof UsageError)) throw error;
	}
	return {
		...old,
		unconfigured: !(0, import_fs.existsSync)(join(dir, "e2e.json"))
	};
}
function installScripts({ top, root, dir }, locals) {
	let packages = [...locals.map((local) => join(root, local)), dir], named = (script, dirs) => [...new Set(dirs)].filter((cwd) => readManifest$1(cwd)?.scripts[script]).map((cwd) => ({
		cwd,
		script
	}));
	return [...named("postinstall", [...packages, ...upward(dir, top)]), ...named("prepare", packages)];
}
async function runInstallScripts(copy, locals, ctx) {
	for (let { cwd, script } of copy.fixture.install === void 0 ? installScripts(copy, locals) : []) {
		let manager = await managerOf(cwd, copy.top);
		manager && await ctx.execOrThrow(script, {
			run: manager.script(script),
			cwd,
			label: "install"
		});
	}
}
async function lendEnvFiles({ top, dir }, to) {
	let globs = upward(dir, top).map((each) => join(relative(top, each).replace(/[*?[\\]/g, "\\$&"), ".env*"));
	for (let path of await gitList([
		"ls-files",
		"--others",
		"--ignored",
		"--exclude-standard",
		"-z",
		"--",
		...globs.map((glob) => `:(glob)${glob}`)
	], { cwd: top })) (0, import_fs.statSync)(join(top, path), { throwIfNoEntry: !1 })?.isFile() && (0, import_fs.cpSync)(join(top, path), join(to.top, path), {
		dereference: !0,
		force: !1
	});
}
async function checkOutRef(legContext, base, ref, ctx) {
	let commit = await resolveVersionRef(ref, ctx);
	if (!commit) throw new Halt("broken", "there is no \"base\": the head is the first commit");
	let copy = relocated(base, ctx), place = {
		...copy,
		dir: join(copy.root, await formerDir(commit, base.fixture.dir, legContext.checkout.root))
	};
	if (await borrowRepository(place.top, legContext.checkout.top, commit), await checkOutBorrowed(place.top, legContext.checkout.top), !(0, import_fs.existsSync)(place.dir)) throw new Halt("broken", `${base.fixture.dir} does not exist at ${ref}`);
	await lendEnvFiles(legContext.checkout, place);
	let locals = await dependenciesOf(legContext), changed = await changedSince(commit, legContext.checkout.root);
	if (place.dir === copy.dir && !changed.some((path) => decidesInstall.test(path) || locals.some((dir) => holds(dir, path))) && !installScripts(base, locals).length) {
		let workspace = (await managerOf(base.dir, base.top))?.workspace;
		for (let dir of new Set([...upward(base.dir, base.top), ...workspace?.members.values() ?? []])) {
			let packages = join(dir, "node_modules");
			if (!(0, import_fs.lstatSync)(packages, { throwIfNoEntry: !1 })?.isDirectory()) continue;
			let share = base !== legContext.checkout;
			await copyTree(packages, {
				from: base.top,
				to: place.top,
				share,
				signal: ctx.signal
			});
		}
	}
	return withOwnConfig({
		...place,
		ref
	}, legContext.world.name);
}
function writeFiles({ dir, top }, files) {
	for (let [name, content] of Object.entries(files)) {
		let path = resolve(dir, name), existing = upward(dirname(path)).find((each) => (0, import_fs.existsSync)(each)) ?? "/";
		if (!holds(top, (0, import_fs.realpathSync)(existing))) throw new Halt("broken", `files: "${name}" lies outside the repository. Give a path from the fixture's directory`);
		(0, import_fs.rmSync)(path, {
			recursive: !0,
			force: !0
		}), content !== null && ((0, import_fs.mkdirSync)(dirname(path), { recursive: !0 }), (0, import_fs.writeFileSync)(path, content));
	}
}
async function makeVersion(legContext, base, version, ctx) {
	let { ref, files = {}, dependencies = {} } = version, source = ref ? await checkOutRef(legContext, base, ref, ctx) : await copyWorkTree(legContext, base, ctx);
	return writeFiles(source, files), (ref || base === legContext.checkout) && await prepare(legContext, source, ctx), Object.keys(dependencies).length && await installDependencies(source, dependencies, ctx), nestHarness(source.dir), await runPrepareScript(source, ctx), source;
}
// src/run/stack/access.ts
async function reach(world, { url: own, deployment, router, counted }) {
	let { addresses, instance, isLocal } = world, headers = instance.headers ?? {};
	router && addresses.route((request) => {
		let { to, ...route } = router(request);
		return {
			...route,
			to: {
				url: to.url,
				ports: to.build.ports
			}
		};
	});
	let proxy = counted || router || isLocal && world.options.proxied ? await addresses.proxy(SERVER, { headers }) : void 0, before = proxy?.requests() ?? 0, url = own && (isLocal || !(counted || router) ? own : proxy?.urlFor(own)), delegate = instance.delegate?.bind(instance);
	return {
		roles: own ? ["suite"] : ["process", "suite"],
		address: {
			...url && { WORLDGATE_URL: url },
			...url && isLocal && { PORT: new URL(url).port },
			...router && deployment && await addresses.routedVariables(deployment.build.ports),
			WORLDGATE_HEADERS: JSON.stringify(headers)
		},
		target: {
			url,
			headers,
			writable: world.writable("requests", deployment?.build),
			delegate: own && delegate ? () => delegate(world.options.checkout.dir, own) : void 0
		},
		requests: () => proxy && proxy.requests() - before
	};
}
function inlinedIn(world, build, { start, seconds }) {
	if (!build.commands.build || build.commands.hermetic) return;
	let values = world.ownValues(build).filter((value) => /\d{5}|^\//.test(value));
	return findFiles(["**"], build.dir, ["**/{node_modules,.git,.worldgate,cache,.cache}/**", "**/*.log"]).find((file) => {
		let written = (0, import_fs.statSync)(join(build.dir, file), { throwIfNoEntry: !1 })?.ctimeMs ?? 0;
		if (written < start - 20 || written > start + seconds * 1e3 + 20) return !1;
		let bytes = (0, import_fs.readFileSync)(join(build.dir, file));
		return values.some((value) => holdsValue(bytes, value));
	});
}
async function whyNotFork(world, build, builtDuring) {
	if (!world.isLocal) return "the app does not run on this machine in this world";
	if (world.leg.world.setup) return "the data comes from the world's \"setup\", which worldgate cannot copy";
	if (build.commands.data) return `the app keeps its data in its own directory, in ${build.commands.data}`;
	if (pinnedPort(build.fixture.app)) return "\"app.url\" pins the port. Leave the port out, so that each copy gets its own";
	let file = inlinedIn(world, build, builtDuring);
	return file && `the build holds an address of this run, in ${file}. Have the app read its addresses when it starts`;
}
// src/host/process/background.ts
const BACKGROUND_FAILED = "a command behind & exited with code", AMPERSAND = /'[^']*'|"(?:[^"\\]|\\.)*"|\\.|(?<![&<>|;])(&)(?![&>])/gs, quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
function reporting(line) {
	return /\$!|\$\(\(|<</.test(line) ? line : line.replace(AMPERSAND, (whole, lone) => lone ? `|| echo "${BACKGROUND_FAILED} $?" >&2 &` : whole);
}
function scriptShell({ dir, env, scratch }) {
	let cases = Object.values(attempt(() => readManifest$1(dir))?.scripts ?? {}).filter((script) => typeof script == "string" && reporting(script) !== script).sort((a, b) => b.length - a.length).map((script) => `${quoted(script)}*) exec /bin/sh -c ${quoted(reporting(script))}"\${2#${quoted(script)}}";;`), settings = attempt(() => (0, import_fs.readFileSync)(join(dir, ".npmrc"), "utf8")) ?? "";
	if (!cases.length || env.npm_config_script_shell || settings.includes("script-shell")) return;
	let path = join(scratch, `shell-${randomBytes(4).toString("hex")}`);
	return (0, import_fs.writeFileSync)(path, [
		"#!/bin/sh",
		"case $2 in",
		...cases,
		"esac",
		"exec /bin/sh \"$@\"",
		""
	].join("\n"), { mode: 493 }), path;
}
function withBackgroundReported(scope, command) {
	if (typeof command.run != "string") return command;
	let shell = scriptShell(scope), env = shell && {
		npm_config_script_shell: shell,
		pnpm_config_script_shell: shell
	};
	return {
		...command,
		run: reporting(command.run),
		env: {
			...env,
			...command.env
		}
	};
}
// src/host/process/probe.ts
var import_http = __toESM(require_http(), 1), LoginWall = class extends Halt {
	constructor(message) {
		super("broken", message);
	}
};
const REQUEST_TIME = 3e4, loginPath = /(^|\/)(log-?in|sign[-_]?in|sso(-api)?|auth|oauth2?|authorize)(\/|\.|$)/i, loginTitle = /<title[^>]*>(\s*(authentication required|log ?in|sign ?in)\b|[^<]{1,100}(\s-|[|–—·•:])\s*(log|sign) ?in\s*<)/i, urlOf = ({ url, health }) => new URL(`${url}/${(health ?? "").replace(/^\/+/, "")}`);
function awaitAnswer(endpoint, { timeout, signal, marker }) {
	let url = urlOf(endpoint), last = "gave no answer", streak = 0;
	return until({
		timeout,
		signal,
		expired: () => new Halt("broken", `${url} was not ready within ${formatDuration(timeout)}: it ${last}.`),
		interval: 500
	}, async (stop) => {
		let answer = await probe(endpoint, stop), stale = marker && answer.headers?.[marker.header] !== marker.value;
		return (streak = answer.up && !stale ? streak + 1 : 0) === 0 && (last = answer.up ? "still answered from another deployment" : answer.said), streak >= (marker?.times ?? 1) ? `${answer.said} at ${url.pathname}` : void 0;
	});
}
async function probe(endpoint, signal) {
	let expired = () => Error(`nothing in ${formatDuration(REQUEST_TIME)}`);
	try {
		return await within({
			timeout: REQUEST_TIME,
			signal,
			expired
		}, (stop) => follow(endpoint, stop));
	} catch (error) {
		if (error instanceof Halt) throw error;
		return {
			up: !1,
			said: `gave no answer (${messageOf(error)})`
		};
	}
}
async function get(url, headers, signal) {
	let client = url.protocol === "https:" ? await import("node:https") : import_http.default, options = {
		agent: !1,
		headers,
		signal,
		maxHeaderSize: 262144
	};
	return new Promise((resolve, reject) => void client.get(url, options, resolve).on("error", reject));
}
async function follow(endpoint, signal) {
	let { health, advice, publicUrl } = endpoint, first = urlOf(endpoint), aliases = [first, ...publicUrl ? [new URL(publicUrl)] : []], refused = (said, headers) => {
		if (advice === void 0) return {
			up: !1,
			said,
			headers
		};
		throw new LoginWall(`${first} ${said}, so the app was not reached. ${advice} If that is the app's own doing, set "app.health" to a path that anyone may read.`);
	}, cookies = new Map(), url = first;
	for (let hops = 0; hops <= 5; hops++) {
		let cookie = [endpoint.headers.cookie ?? [], ...cookies.values()].flat().join("; "), sent = {
			accept: "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8",
			"user-agent": "worldgate",
			...endpoint.headers,
			...cookie && { cookie }
		}, response = await get(url, sent, signal), { statusCode: status = 0, headers } = response, page = await pageStart(response, advice !== void 0), fault = headers["x-vercel-error"], said = `answered ${status}${fault ? ` (${fault})` : ""}`;
		if (advice === void 0 && health === void 0) return {
			up: status < 500,
			said,
			headers
		};
		for (let line of headers["set-cookie"] ?? []) cookies.set(line.replace(/=.*/s, ""), line.replace(/;.*/s, ""));
		if (status >= 300 && status < 400 && headers.location !== void 0) {
			let next = new URL(headers.location, url), place = `${next.origin}${next.pathname}`;
			if (loginPath.test(next.pathname)) return refused(`redirects to a login page, ${place}`, headers);
			if (!aliases.some((each) => isSameServer(next, each))) return refused(`redirects to another site, ${place}`, headers);
			url = new URL(first.origin + next.pathname + next.search);
			continue;
		}
		if (status === 401 || status === 403 || loginTitle.test(page)) return refused(advice === void 0 ? said : `asks for a login (${status})`, headers);
		let fromApp = status < 500 && ![
			402,
			408,
			429
		].includes(status);
		return fault ? {
			up: !1,
			said: `${said}, which is Vercel's own error page`,
			headers
		} : {
			up: health === void 0 ? fromApp : status < 300,
			said,
			headers
		};
	}
	return {
		up: !1,
		said: "redirected more than 5 times",
		headers: {}
	};
}
async function pageStart(response, wanted) {
	let page = "";
	if (wanted && /html/i.test(response.headers["content-type"] ?? "")) {
		for await (let chunk of response) if ((page += chunk).length >= 262144 || /<\/title>|<body/i.test(page)) break;
	}
	return response.destroy(), page;
}
// src/host/process/workers.ts
const DEATH = new RegExp(String.raw`${BACKGROUND_FAILED} \d+|^(\S+ )?(\[nodemon\] app crashed|Failed running ['"])|^\[[^\]]+\] .+ exited with code ([1-9]|SIG)`), CRASH = /^(\S+ )?Node\.js v\d+\.\d+\.\d+$/, QUIET = 1e3;
function isWatcher(command) {
	return command.split(" ").slice(0, 2).some((word) => /^(nodemon|ts-node-dev|node-dev|watchmedo)(\.js)?$/.test(basename(word))) || /^\S*node( -\S+)* --watch(-path)?\b|^\S*node \S*\/tsx(\/\S+)? watch /.test(command);
}
const isScript = (command) => /^(\S*\/)?(ba|da|z)?sh( -[^c\s]+)* [^-\s]/.test(command);
var Workers = class {
	#began = performance.now();
	#died;
	#anyCrashCounts;
	#expected = new Map();
	#root;
	constructor(command, died) {
		this.#died = died, this.#anyCrashCounts = /\.sh\b/.test(command);
	}
	hear(line) {
		let isCrash = (this.#root === void 0 || this.#anyCrashCounts) && CRASH.test(line);
		(isCrash || DEATH.test(line)) && this.#died(isCrash ? "it crashed" : line);
	}
	#tree() {
		let all = allRunning(), tree = all.filter(({ pid }) => pid === this.#root);
		for (let { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
		return tree;
	}
	ready(pid) {
		this.#root = pid;
		let tree = this.#tree();
		for (let script of tree.filter((each) => isScript(each.command()))) {
			let children = tree.filter(({ parent }) => parent === script.pid).map((each) => each.command());
			children.length > 1 && this.#expected.set(script.pid, children);
		}
	}
	#missing() {
		let tree = this.#tree();
		for (let each of tree) {
			let children = tree.filter(({ parent }) => parent === each.pid).map((child) => child.command());
			if (!children.length && isWatcher(each.command())) return "its watcher waits for an edit";
			let expected = this.#expected.get(each.pid) ?? [], gone = expected.find((command) => !children.includes(command));
			if (children.length < expected.length) return `"${gone}" has ended`;
		}
	}
	async confirm(isWorker, isUp, signal) {
		let commands = this.#tree().map((each) => each.command());
		if (!isWorker && !commands.some((each) => isWatcher(each) || isScript(each) || /&|\bconcurrently\b/.test(each.replace(/&&|>&/g, "")))) return;
		let asked = performance.now();
		for (let busy = asked, now = asked; isUp() && now - asked < 6e3 && !(now - this.#began > 3e3 && now - busy > QUIET); now = performance.now()) {
			let isBusy = () => this.#tree().some(({ isRunning }) => isRunning), wasBusy = isBusy();
			await sleep(100, signal), wasBusy && isBusy() && (busy = performance.now());
		}
		if (!isUp() || !this.#missing()) return;
		await sleep(QUIET, signal);
		let missing = this.#missing();
		missing && this.#died(missing);
	}
};
const likelyError = /error|exception|fatal|panic|traceback|refused|too many|⨯/i;
function errorLines(hear, pattern = likelyError) {
	let unfinished = "";
	return (output) => {
		let lines = (unfinished + (0, import_util.stripVTControlCharacters)(output)).split("\n");
		unfinished = lines.pop()?.slice(0, 65536) ?? "";
		for (let line of lines) pattern.test(line) && !/^\s+at /.test(line) && hear(line.trim());
	};
}
async function notListening(port) {
	if (!await isListening(port)) return await isListening(port, "::1") ? `it listens on ::1 only. Give it the host ${LOOPBACK$1}, as with --host` : `nothing answered at ${LOOPBACK$1}:${port}. It must listen on $PORT, at ${LOOPBACK$1}`;
}
async function speaksTls(port) {
	let { connect } = await import("node:tls");
	return new Promise((resolve) => {
		let socket = connect({
			port,
			host: LOOPBACK$1,
			rejectUnauthorized: !1,
			timeout: 2e3
		}), answer = (secure) => () => {
			socket.destroy(), resolve(secure);
		};
		socket.once("secureConnect", answer(!0)).on("error", answer(!1)).once("timeout", answer(!1));
	});
}
function httpCheck({ title, port, proxy, probing = (work) => work() }, health) {
	let headers = proxy ? {
		host: new URL(proxy.url).host,
		...proxy.headers
	} : {}, endpoint = {
		url: `http://${LOOPBACK$1}:${port}`,
		health,
		headers,
		publicUrl: proxy?.url
	};
	return async (signal) => {
		let closed = await notListening(port);
		if (closed) return closed;
		let answer = await probing(() => probe(endpoint, signal));
		if (!answer.headers && await speaksTls(port)) throw new Halt("broken", `${title} speaks TLS on $PORT. Have it serve plain HTTP there, and set "app.https": true to give it an https address`);
		return answer.up ? void 0 : `${health ?? "/"} ${answer.said}`;
	};
}
function checkFor(scope, options, output) {
	let { ready, port, otherPorts = [], command } = options;
	switch (ready.kind) {
		case "started": return async () => void 0;
		case "port": return async () => (await Promise.all([port, ...otherPorts].map(notListening))).find(Boolean);
		case "http": return httpCheck(options, ready.path);
		case "log": return async () => new RegExp(ready.pattern, "m").test(output()) ? void 0 : `it printed no line that matches /${ready.pattern}/`;
		case "run": return async (signal) => {
			let exit = await scope.exec({
				run: ready.command,
				label: `${command.label}.ready`,
				env: command.env
			});
			if (!exit.ok) return await sleep(200, signal), `its "ready" command ${exit.ended}`;
		};
	}
}
async function startDaemon(scope, options) {
	let { title, command, port, ready, timeout } = options;
	if (await isListening(port)) throw new Halt("broken", `something else took port ${port} before ${title} could`);
	scope.log(`start ${title}`);
	let began = performance.now(), recent = "", lost, report = () => {}, workers = new Workers(String(command.run), (how) => {
		lost ??= `${title} lost one of its programs (${how})`, setImmediate(() => report());
	}), readers = [errorLines(options.logError, options.errorLine), errorLines((line) => workers.hear(line), /./)], onOutput = (raw) => {
		recent = recent.slice(-65536) + (0, import_util.stripVTControlCharacters)(raw);
		for (let read of readers) read(raw);
	}, child = scope.start({
		...withBackgroundReported(scope, command),
		openStdin: !0,
		onOutput
	}), check = checkFor(scope, options, () => recent), last = "it did not answer";
	await until({
		timeout,
		signal: scope.signal,
		expired: () => new Halt("broken", withDetail(`${title} was not ready within ${formatDuration(timeout)}: ${last}`, child.tail())),
		interval: 20
	}, async (signal) => {
		let why = await check(signal);
		if (lost && await sleep(500, signal), !child.running()) {
			let { ended, tail } = await child.exited;
			throw new Halt("broken", withDetail(`${title} ${ended} before it was ready`, tail));
		}
		if (lost) throw new Halt("broken", withDetail(`${lost} before it was ready`, child.tail()));
		return last = why ?? last, why === void 0 || void 0;
	}).catch(async (error) => {
		throw await child.stop(0), error;
	});
	let stopped = !1;
	scope.defer(() => {
		stopped = !0;
	}), report = () => {
		!stopped && child.running() && options.died(withDetail(`${lost} while it was needed`, child.tail()));
	}, workers.ready(child.pid);
	let watched = child.exited.then(({ ended, tail }) => {
		stopped || options.died(withDetail(`${title} ${ended} while it was needed`, tail));
	});
	return {
		tail: child.tail,
		stop(grace) {
			return stopped = !0, child.stop(grace);
		},
		async confirm() {
			ready.kind === "started" && await sleep(Math.max(0, began + 500 - performance.now()), scope.signal), await workers.confirm(options.isWorker ?? !1, () => child.running() && !stopped && !lost, scope.signal), lost && report(), child.running() || await watched;
		}
	};
}
// src/host/process/protection.ts
const BYPASS_HEADER = "x-vercel-protection-bypass", NO_TOOLBAR = { "x-vercel-skip-toolbar": "1" };
function isLoopback(url) {
	return /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(url.hostname);
}
function credential(env, name) {
	let value = env[name]?.trim();
	if (value && !/^[\x21-\x7e]+$/.test(value)) throw new Halt("unavailable", `${name} contains a space, a line break or a character outside ASCII. Set it again.`);
	return value || void 0;
}
function headerPreload(ctx) {
	let file = join(ctx.scratch, "send-headers.mjs");
	return (0, import_fs.writeFileSync)(file, "import { subscribe } from \"node:diagnostics_channel\";\nconst { WORLDGATE_URL, WORLDGATE_HEADERS } = process.env;\nif (WORLDGATE_URL && WORLDGATE_HEADERS) {\n  const { origin } = new URL(WORLDGATE_URL);\n  const headers = Object.entries(JSON.parse(WORLDGATE_HEADERS));\n  subscribe(\"undici:request:create\", ({ request }) => {\n    if (new URL(request.origin).origin !== origin) return;\n    const present = String(request.headers).toLowerCase();\n    for (const [name, value] of headers) if (!present.includes(name)) request.addHeader(name, value);\n  });\n}\n"), { NODE_OPTIONS: `${ctx.env.NODE_OPTIONS ?? ""} --import=${pathToFileURL(file)}`.trim() };
}
// src/host/process/proxy/head.ts
const nameOf = (line) => line.slice(0, line.indexOf(":")).toLowerCase(), contentOf = (line) => line.slice(line.indexOf(":") + 1).trim();
var Head = class Head {
	words;
	size;
	#first;
	#lines;
	constructor(text) {
		[this.#first = "", ...this.#lines] = text.split("\r\n"), this.words = this.#first.split(" "), this.size = text.length + 4;
	}
	static read(bytes) {
		let lineEnd = bytes.indexOf("\n"), first = bytes.toString("latin1", 0, lineEnd < 0 ? 32 : lineEnd);
		if (!(lineEnd < 0 ? /^([A-Z_-]*( |$)|HTTP\/)/ : /^([A-Z_-]+ \S+ HTTP\/\d\.\d|HTTP\/1\.\d \d{3}.*)\r$/).test(first)) return "other";
		let end = bytes.indexOf("\r\n\r\n");
		return end >= 0 ? new Head(bytes.toString("latin1", 0, end)) : bytes.length > 262144 ? "other" : "incomplete";
	}
	get headers() {
		return Object.fromEntries(this.#lines.map((line) => [nameOf(line), contentOf(line)]));
	}
	edit(name, change) {
		this.#lines = this.#lines.map((line) => {
			let value = nameOf(line) === name ? change(contentOf(line)) : void 0;
			return value === void 0 || value === contentOf(line) ? line : `${line.slice(0, name.length)}: ${value}`;
		});
	}
	add(name, value) {
		if (/[\r\n\0]/.test(name + value)) throw Error(`the header ${JSON.stringify(name)} holds a line break`);
		this.#lines.push(`${name}: ${value}`);
	}
	set(name, value) {
		this.#lines = this.#lines.filter((line) => nameOf(line) !== name.toLowerCase()), this.add(name, value);
	}
	toBytes() {
		return Buffer.from([
			this.#first,
			...this.#lines,
			"",
			""
		].join("\r\n"), "latin1");
	}
};
// src/host/process/proxy/relay.ts
const NOTHING = Buffer.alloc(0);
function open$1({ protocol, hostname, port }) {
	let host = hostname.replace(/^\[|\]$/g, ""), isSecure = protocol === "https:", options = {
		host,
		port: Number(port || (isSecure ? 443 : 80)),
		allowHalfOpen: !0
	};
	return (isSecure ? connect$1({
		...options,
		servername: isIP(host) ? "" : host
	}) : connect(options)).setNoDelay();
}
function pass(bytes, from, to) {
	!bytes.length || to.write(bytes) || from.isPaused() || (from.pause(), to.once("drain", () => from.resume()));
}
var Relay = class {
	#client;
	#handler;
	#server;
	#waiting;
	#expects = "head";
	#bodyLeft = 0;
	#heldRequest = NOTHING;
	#heldAnswer = NOTHING;
	constructor(client, handler) {
		this.#client = client, this.#handler = handler, client.setNoDelay().on("error", () => client.destroy()), client.on("data", (chunk) => this.#guarded(() => this.#fromClient(chunk))), client.on("end", () => (this.#server?.socket ?? client).end(this.#heldRequest)), client.on("close", () => {
			this.#waiting = void 0, this.#server?.socket.destroy();
		});
	}
	#guarded(work) {
		try {
			work();
		} catch {
			this.#client.destroy();
		}
	}
	#connect(to) {
		if (this.#server?.origin === to.origin) return this.#server.socket;
		this.#server?.socket.removeAllListeners("end").removeAllListeners("close").destroy();
		let socket = open$1(to);
		this.#server = {
			socket,
			origin: to.origin
		}, socket.on("error", () => socket.destroy()), socket.on("data", (chunk) => this.#guarded(() => this.#fromServer(chunk, socket)));
		let close = () => {
			this.#waiting?.unanswered(), this.#waiting = void 0, this.#client.destroySoon();
		};
		return socket.on("end", close).on("close", close);
	}
	#send(bytes) {
		pass(bytes, this.#client, this.#server?.socket ?? this.#connect(this.#handler.other()));
	}
	#fromClient(chunk) {
		let bytes = this.#heldRequest.length ? Buffer.concat([this.#heldRequest, chunk]) : chunk;
		for (let taken = 1; bytes.length && taken; bytes = bytes.subarray(taken)) taken = this.#expects === "head" && !this.#bodyLeft ? this.#takeHead(bytes) : this.#takeBody(bytes);
		this.#heldRequest = bytes;
	}
	#takeHead(bytes) {
		let head = Head.read(bytes);
		if (head === "incomplete") return 0;
		if (head === "other") return this.#expects = "anything", this.#takeBody(bytes);
		let { "content-length": length, "transfer-encoding": encoding } = head.headers;
		encoding ? this.#expects = "chunk" : this.#bodyLeft = Math.max(0, Number.parseInt(length ?? "", 10) || 0);
		let exchange = this.#handler.request(head);
		return this.#waiting ||= (this.#connect(exchange.to), exchange), this.#send(head.toBytes()), head.size;
	}
	#takeBody(bytes) {
		let size = bytes.length;
		if (this.#bodyLeft) size = Math.min(size, this.#bodyLeft), this.#bodyLeft -= size;
		else if (this.#expects !== "anything") {
			if (!(size = bytes.indexOf("\n") + 1) && bytes.length > 65536) throw Error("not a chunk");
			let line = bytes.toString("latin1", 0, size), length = Number.parseInt(line, 16);
			this.#expects === "trailer" ? this.#expects = line === "\r\n" ? "head" : "trailer" : length > 0 ? this.#bodyLeft = length + 2 : size && (this.#expects = length === 0 ? "trailer" : "anything");
		}
		return this.#send(bytes.subarray(0, size)), size;
	}
	#fromServer(chunk, server) {
		let bytes = this.#heldAnswer.length ? Buffer.concat([this.#heldAnswer, chunk]) : chunk;
		this.#heldAnswer = NOTHING;
		let heads = [];
		for (; this.#waiting && bytes.length;) {
			let head = Head.read(bytes);
			if (head === "other") break;
			if (head === "incomplete") {
				[this.#heldAnswer, bytes] = [bytes, NOTHING];
				break;
			}
			let status = Number(head.words[1]);
			status === 101 && (this.#expects = "anything"), (status === 101 || status >= 200) && (this.#waiting.answered(head), this.#waiting = void 0), heads.push(head.toBytes()), bytes = bytes.subarray(head.size);
		}
		pass(heads.length ? Buffer.concat([...heads, bytes]) : bytes, server, this.#client);
	}
};
// src/host/process/proxy.ts
const ORIGINS = /^(?:https?:)?\/\/[^/?#]+|https?%3A%2F%2F[a-z\d.-]+%3A\d+/gi, isRemote = (server) => server.protocol === "https:" || !isThisMachine(server);
function publicLocation(location, server, proxy) {
	return location.replace(ORIGINS, (written) => {
		let origin = written.replace(/%3A/gi, ":").replace(/%2F/gi, "/");
		if (!URL.canParse(origin, server.href)) return written;
		let to = new URL(origin, server), isOwn = isThisMachine(to) || isLoopback(to) || to.hostname === proxy.hostname;
		if (isRemote(server) ? to.origin !== server.origin : !isOwn || to.port !== server.port) return written;
		let moved = isRemote(server) ? proxy.origin : `${proxy.protocol}//${to.hostname}:${proxy.port}`;
		return origin === written ? moved : encodeURIComponent(moved);
	});
}
function withCookies(headers, sent) {
	if (!headers.cookie || !sent) return headers;
	let pairs = `${headers.cookie}; ${sent}`.split(/;\s*/);
	return {
		...headers,
		cookie: [...new Map(pairs.map((pair) => [pair.split("=")[0], pair])).values()].join("; ")
	};
}
async function startProxy(scope, router, { port, host = LOOPBACK$1, certificate, headers: added = {}, events } = {}) {
	let requests = 0, request = (head) => {
		let began = performance.now(), { headers, words } = head, [method = "", target = ""] = words, path = target.replace(/\?.*/s, ""), route = router({
			method,
			path,
			headers
		}), to = new URL(route.to), tell = (status) => {
			status && requests++, events?.emit({
				kind: "request",
				method,
				path,
				status,
				duration: performance.now() - began
			});
		};
		if (method === "PRI") return tell(200), {
			to,
			answered() {},
			unanswered() {}
		};
		isRemote(to) ? function(server, request, proxy) {
			request.edit("host", () => server.host);
			for (let name of ["origin", "referer"]) request.edit(name, (value) => `${value}/`.startsWith(`${proxy.origin}/`) ? server.origin + value.slice(proxy.origin.length) : value);
		}(to, head, address) : certificate && (head.set("X-Forwarded-Proto", "https"), head.set("X-Forwarded-Host", headers.host ?? address.host));
		for (let [name, value] of Object.entries(withCookies(added, headers.cookie))) head.set(name, value);
		return {
			to,
			answered: (answer) => {
				let status = Number(answer.words[1]);
				route.answered?.(status, answer.headers), tell(status), answer.edit("location", (location) => publicLocation(location, to, address)), isRemote(to) && answer.edit("set-cookie", (cookie) => cookie.replace(/;\s*domain=[^;]*/gi, "")), route.cookie && answer.add("Set-Cookie", route.cookie);
			},
			unanswered: () => tell(0)
		};
	}, other = () => new URL(router({
		method: "CONNECT",
		path: "",
		headers: {}
	}).to), accept = (client) => void new Relay(client, {
		request,
		other
	}), options = {
		allowHalfOpen: !0,
		...certificate
	}, server = certificate ? createServer$1(options, accept) : createServer(options, accept), address = new URL(`${certificate ? "https" : "http"}://${host}:${await listen(scope, server, port)}`), url = address.origin;
	return {
		url,
		urlFor: (remote) => url + new URL(remote).pathname.replace(/\/$/, ""),
		requests: () => requests
	};
}
// src/run/stack/addresses.ts
const urlAt = (port) => `http://${LOOPBACK$1}:${port}`;
var Addresses = class {
	#ports = new Map();
	#scope;
	events;
	#proxies = new Map();
	#host;
	#router = () => ({ to: { ports: this.#ports } });
	#trust = {};
	#pinned;
	constructor(scope, events, isFirst) {
		this.#pinned = isFirst ? pinnedPort(scope.fixture.app) : void 0, this.events = events, this.#scope = scope, this.#host = new URL(scope.fixture.app.url ?? urlAt(80)).hostname;
	}
	#reservePublic() {
		return this.#pinned ? reserveFixedPort(this.#scope, this.#pinned) : reservePort(this.#scope);
	}
	async reserve(names, beside = !1) {
		let ports = beside ? new Map() : this.#ports;
		!beside && !ports.has("server") && ports.set(SERVER, await this.#reservePublic());
		for (let name of [SERVER, ...names]) ports.has(name) || ports.set(name, await reservePort(this.#scope));
		return ports;
	}
	async #certificate() {
		let { makeCertificate, trustHere, trustVariables } = await import("./certificate-B0PUFe7L.js"), certificate = await makeCertificate(this.#host);
		return trustHere(certificate.cert), this.#trust = trustVariables(certificate.cert, this.#scope.env, this.#scope.scratch), certificate;
	}
	async proxyServer(https) {
		let port = this.#ports.get("server") ?? await this.#reservePublic();
		this.#ports.set(SERVER, await reservePort(this.#scope)), await this.#start(SERVER, {
			port,
			host: this.#host,
			certificate: https ? await this.#certificate() : void 0
		});
	}
	async proxy(name, options) {
		let isSecure = name === "server" && this.#scope.fixture.app.https;
		return this.#proxies.get(name) ?? this.#start(name, {
			certificate: isSecure ? await this.#certificate() : void 0,
			...options
		});
	}
	async #start(name, options) {
		let proxy = await startProxy(this.#scope, (request) => {
			let { to, ...route } = this.#router(request);
			return {
				...route,
				to: name === "server" && to.url || urlAt(to.ports.get(name) ?? this.#ports.get(name))
			};
		}, {
			...options,
			events: this.events
		});
		return this.#proxies.set(name, proxy), proxy;
	}
	route(router) {
		this.#router = router;
	}
	get front() {
		let named = this.#host === "127.0.0.1" ? void 0 : `http://${this.#host}:${this.#ports.get(SERVER)}`, url = this.#proxies.get("server")?.url ?? named;
		return url?.startsWith("https:") ? {
			url,
			headers: {
				"x-forwarded-proto": "https",
				"x-forwarded-host": new URL(url).host
			}
		} : url ? {
			url,
			headers: {}
		} : void 0;
	}
	variables(ports = this.#ports) {
		let port = ports.get(SERVER);
		if (port === void 0) return this.#trust;
		let others = [...ports].filter(([name]) => name !== SERVER).map(([name, each]) => addressVariables(name, each));
		return Object.assign({
			PORT: String(port),
			WORLDGATE_URL: this.front?.url ?? urlAt(port)
		}, this.#trust, ...others);
	}
	async routedVariables(ports) {
		let env = {};
		for (let [name, port] of ports) name !== "server" && Object.assign(env, addressVariables(name, port, (await this.proxy(name)).url));
		return env;
	}
};
// src/run/stack/processes.ts
function processesOf({ processes = [], server, health }) {
	return server ? [...processes, {
		...server,
		name: SERVER,
		env: {},
		ready: {
			kind: "http",
			path: health
		}
	}] : [...processes];
}
function shareData({ dir, commands }, data) {
	if (!commands.data) return;
	let path = join(dir, commands.data);
	(0, import_fs.mkdirSync)(dirname(path), { recursive: !0 }), (0, import_fs.rmSync)(path, { force: !0 }), (0, import_fs.symlinkSync)(data, path);
}
async function startProcesses(build, supervisor) {
	let began = performance.now(), daemons = [], failure, remove, stop = async (grace) => {
		await Promise.all(daemons.map((daemon) => daemon.stop(grace))), await remove?.();
	};
	try {
		for (let process of processesOf(build.commands)) {
			let { name, ready, overrides } = process, port = build.ports.get(name) ?? 0, ctx = supervisor.context(process, port), hosted = name === "server" ? await supervisor.serve(ctx) : void 0;
			hosted && (remove = () => hosted.remove(port));
			let daemon = await startDaemon(ctx, {
				title: name === "server" ? "the server" : `the process "${name}"`,
				command: {
					run: (hosted ?? process).run(port),
					label: name,
					env: hosted?.env ?? overrides
				},
				port,
				ready,
				isWorker: name !== "server" && ready.kind !== "http",
				timeout: ctx.fixture.app.timeout,
				proxy: name === "server" ? supervisor.proxy : void 0,
				probing: supervisor.probing,
				logError: (line) => supervisor.logError(name, line),
				died(reason) {
					failure ??= reason, supervisor.died(reason);
				}
			});
			daemons.push(daemon);
		}
	} catch (error) {
		throw await stop(0), error;
	}
	let server = build.commands.server && daemons.at(-1);
	return {
		build,
		url: server && urlAt(build.ports.get("server")),
		startup: (performance.now() - began) / 1e3,
		failure: () => failure,
		confirm: async () => void await Promise.all(daemons.map((daemon) => daemon.confirm())),
		serverLog: server?.tail,
		stop
	};
}
// src/run/stack/proofs.ts
const WORLD = "the world's proof";
var Proofs = class {
	#world;
	#ofForks = new Map();
	constructor(world) {
		this.#world = world;
	}
	get #byName() {
		let world = this.#world, proofs = world.services.named.map(([name, service]) => [name, () => service.prove?.()]), { proof: run } = world.leg.world;
		if (!run) return proofs;
		let ofWorld = async () => (await world.context("setup").execOrThrow(WORLD, {
			run,
			label: "proof"
		}), `${WORLD} exited 0`);
		return [...proofs, [WORLD, ofWorld]];
	}
	async takeFrom(fork) {
		for (let [name, prove] of fork.#byName) {
			let proof = this.#ofForks.has(name) ? void 0 : await prove()?.catch(() => void 0);
			proof && this.#ofForks.set(name, proof);
		}
	}
	async all(deployment) {
		let proofs = [deployment && await this.#world.instance.prove?.(deployment)];
		for (let [name, prove] of this.#byName) {
			let proof = await prove()?.catch((error) => {
				let proof = error instanceof Halt && this.#ofForks.get(name);
				if (!proof) throw error;
				return proof;
			}) ?? this.#ofForks.get(name), unused = this.#world.services.get(name)?.unused, { leg, hooks } = this.#world.leg;
			!proof && unused && leg.stage === "run" && hooks.note({ text: unused }), proofs.push(proof);
		}
		return proofs.filter(Boolean).join("; ");
	}
};
// src/model/events.ts
const precedence = [
	"setup",
	"build",
	"migrate",
	"seed",
	"probe",
	"start",
	"suite"
];
var Events = class {
	#listeners = new Set();
	#active = [];
	get activity() {
		return precedence.find((each) => this.#active.includes(each));
	}
	async during(activity, work) {
		this.#active.push(activity);
		try {
			return await work();
		} finally {
			this.#active.splice(this.#active.indexOf(activity), 1);
		}
	}
	emit(happening) {
		let event = {
			...happening,
			at: Date.now(),
			activity: this.activity
		};
		for (let listener of this.#listeners) listener(event);
	}
	listen(listener) {
		return this.#listeners.add(listener), () => void this.#listeners.delete(listener);
	}
}, Services = class {
	#opened = new Map();
	#waiting = [];
	#started = Promise.resolve();
	get instances() {
		return [...this.#opened.values()].map(({ instance }) => instance);
	}
	get variables() {
		return this.instances.flatMap(({ env, roleEnv }) => [env ?? {}, ...Object.values(roleEnv ?? {})]).map(withDerived);
	}
	get named() {
		return [...this.#opened].map(([name, { instance }]) => [name, instance]);
	}
	get(name) {
		return this.#opened.get(name)?.instance;
	}
	has(name) {
		return this.#opened.has(name);
	}
	async open(service, ctx, context) {
		let instance = await service.open(ctx), opened = {
			instance,
			context: () => context(instance)
		};
		this.#opened.set(service.name, opened), this.#waiting.push(opened);
	}
	start() {
		for (let { instance, context } of this.#waiting.splice(0)) this.#started = this.#started.then(() => instance.start(context()));
		this.#started.catch(() => {});
	}
	ready(signal) {
		return unlessAborted(this.#started, signal);
	}
	async serve(ctx) {
		return this.instances.find(({ serve }) => serve)?.serve?.(ctx);
	}
	async snapshot() {
		if (this.instances.some(({ snapshot }) => !snapshot)) return;
		let copies = new Map();
		for (let [name, instance] of this.named) instance.snapshot && copies.set(name, await instance.snapshot());
		return copies;
	}
	async reset(between) {
		for (let instance of this.instances.reverse()) await instance.stop?.();
		between();
		for (let { instance, context } of this.#opened.values()) await instance.reset(context());
	}
}, SetupCommand = class {
	exported = {};
	#leg;
	#round;
	#logPrefix;
	#undo;
	constructor(leg, round, logPrefix) {
		this.#leg = leg, this.#round = round, this.#logPrefix = logPrefix;
	}
	#record(command, exports) {
		let { world, fixture, checkout, redactor } = this.#leg, plain = (all, known = {}) => Object.fromEntries(Object.entries(all).filter(([name, value]) => !(name in known) && redactor.text(value) === value)), env = plain(this.#round.environment().own), declared = [plain(world.env, env), plain(fixture.env, env)];
		return {
			command,
			dirs: [this.#round.context().dir, checkout.dir],
			env,
			declared,
			requires: [...fixture.requires],
			exports
		};
	}
	#readExports(file) {
		let { redactor, required, host } = this.#leg, { exported, fault } = readExports(file);
		if (this.exported = exported, registerSecrets(redactor, exported, [...required, ...listedSecrets(host)]), this.#round.environment(), fault) throw fault;
	}
	#trackTeardown(ctx, command, file) {
		let resource = {
			kind: "teardown",
			label: `the teardown of ${ctx.leg.id}`,
			data: this.#record(command, file)
		};
		return ctx.track(resource, async () => {
			await this.#round.context(new AbortController().signal).execOrThrow("it", {
				run: command,
				label: "teardown",
				timeout: TEARDOWN_TIME
			});
		});
	}
	async run() {
		await this.#undo?.(), this.exported = {};
		let { setup, teardown } = this.#leg.world, ctx = this.#round.context(), lingering = this.#leg.newScope(this.#logPrefix);
		ctx.defer(() => this.#leg.close(lingering));
		let file = join(lingering.scratch, "env"), lease = teardown ? this.#trackTeardown(ctx, teardown, file) : void 0;
		this.#undo = async () => {
			await lease?.release(), await this.#leg.close(lingering);
		}, setup && ((0, import_fs.writeFileSync)(file, ""), ctx.log("setup"), await lingering.scope(ctx).execOrThrow("setup", {
			run: setup,
			label: "setup",
			linger: !0,
			env: { WORLDGATE_ENV: file }
		}).finally(() => this.#readExports(file)), teardown && lease?.update(this.#record(teardown, file)));
	}
};
// src/run/stack/warnings.ts
function dataWarnings({ file }, { withheld }) {
	let [first] = withheld.keys();
	return first ? [`${[...new Set(withheld.values())].map((place) => `${[...withheld.keys()].filter((name) => withheld.get(name) === place).join(", ")} in ${place}`).join(" and ")} may lead to your own data, so commands get an address that leads nowhere. If the app needs one, give it a service's address under "env" in ${file}, or "" for none. To let commands change that data, write "requires": ["${first}"].`] : [];
}
function remoteWarnings({ app, services }) {
	let names = [...services, ...app.processes].map(({ name }) => name);
	return names.length ? [`The app runs elsewhere in this world, so these were not started: ${names.join(", ")}.`] : [];
}
// src/run/stack/world.ts
var StackWorld = class {
	leg;
	options;
	signal;
	addresses;
	services = new Services();
	events = new Events();
	data;
	instance = {};
	#ending = new AbortController();
	#setupCommand;
	constructor(leg, options) {
		let { resources, checkout } = options;
		this.leg = leg, this.options = options, this.signal = AbortSignal.any([options.signal, this.#ending.signal]), this.data = join(resources.scratch, "data");
		let ctx = leg.context(resources, checkout, leg.environment().all, this.signal);
		this.addresses = new Addresses(ctx, this.events, !options.isChild);
		let surroundings = {
			environment: () => this.environment(["setup"]),
			context: (signal) => this.context("setup", {}, signal)
		};
		this.#setupCommand = new SetupCommand(leg, surroundings, resources.options.prefix ?? "");
	}
	get isLocal() {
		return runsHere(this.options.target);
	}
	get exported() {
		return this.#setupCommand.exported;
	}
	end(halt) {
		this.#ending.abort(halt);
	}
	environment(roles, { version, address, providers = [], ...rest } = {}) {
		let local = {
			WORLDGATE_DATA: this.data,
			...this.addresses.variables(version?.ports),
			...address
		}, all = [
			...roles.includes("deployment") ? [] : [{ env: local }],
			...this.services.instances,
			this.instance,
			{ env: this.exported },
			...providers
		];
		return this.leg.environment({
			...rest,
			roles,
			providers: all,
			version,
			overrides: version?.env
		});
	}
	context(role, request = {}, signal = this.signal) {
		let { resources, checkout } = this.options;
		return this.leg.context(resources, request.version ?? checkout, this.environment([role], request).all, signal);
	}
	ownValues({ ports }) {
		return [
			...this.services.variables,
			this.addresses.variables(ports),
			{ data: this.data }
		].flatMap((each) => Object.values(each)).filter((value) => value !== LOOPBACK$1);
	}
	#variables(version) {
		return {
			exported: this.exported,
			deployed: this.environment(["deployment"], { version }).own
		};
	}
	writable(through, version) {
		return this.instance.writable?.(this.#variables(version), through) ?? !0;
	}
	async #openService(service, declared, schema) {
		let ctx = {
			...this.context("service"),
			schema,
			events: this.events,
			partial: this.leg.leg.stage !== "run",
			fail: (reason) => this.end(new Halt("broken", reason)),
			secretsIn: (env) => registerSecrets(this.leg.redactor, env)
		};
		await this.services.open(this.options.snapshot?.services.get(service.name) ?? service, ctx, (own) => this.context("service", {
			providers: [own],
			declared,
			strict: !0
		}));
	}
	async openServicesOf({ fixture }, schema) {
		for (let config of servicesOf(this.options.world, this.isLocal ? fixture.services : [])) this.services.has(config.name) || await this.#openService(await loadService(config), config.env, schema);
		this.services.start();
	}
	ready() {
		return this.services.ready(this.signal);
	}
	async setup() {
		let { leg } = this, { world, target, checkout, proxied, snapshot } = this.options, { app } = checkout.fixture;
		snapshot ? (0, import_fs.cpSync)(snapshot.files, this.data, {
			recursive: !0,
			verbatimSymlinks: !0
		}) : (0, import_fs.mkdirSync)(this.data), this.isLocal && (await this.addresses.reserve(app.processes.map(({ name }) => name)), proxied || app.https) && await this.addresses.proxyServer(app.https);
		let { schema } = await leg.app.commands(this.context("setup"), target);
		await this.openServicesOf(checkout, schema), this.instance = await world.setup(this.context("setup")), (leg.world.setup || leg.world.teardown) && (await this.ready(), await this.events.during("setup", () => this.#setupCommand.run())), leg.redactEnvFiles(checkout), leg.require(leg.fixture.requires, this.exported);
		for (let text of this.instance.review?.(this.#variables()) ?? []) leg.hooks.note({ text });
		let env = this.environment(["build", "suite"], { strict: !0 }), warnings = [...dataWarnings(leg.fixture, env), ...this.isLocal ? [] : remoteWarnings(leg.fixture)];
		if (!this.options.isChild) for (let text of warnings) leg.warn(text);
	}
	async snapshot() {
		await this.ready();
		let services = await this.services.snapshot();
		if (!services) return;
		let files = join(this.options.resources.scratch, "snapshot");
		return (0, import_fs.cpSync)(this.data, files, {
			recursive: !0,
			verbatimSymlinks: !0
		}), {
			services,
			files
		};
	}
	get ownsData() {
		return this.isLocal || this.leg.world.setup !== void 0;
	}
	async discardData() {
		this.options.resources.log("reset the data"), await this.services.reset(() => {
			(0, import_fs.rmSync)(this.data, {
				recursive: !0,
				force: !0
			}), (0, import_fs.mkdirSync)(this.data);
		}), this.leg.world.setup && await this.events.during("setup", () => this.#setupCommand.run());
	}
}, AppStack = class AppStack {
	world;
	supervised = !0;
	#options;
	#proofs;
	#parent;
	#children = new Set();
	#builds = new Map();
	#running = [];
	#started = [];
	#first;
	#hasData;
	#seeded;
	#alias;
	#forkable;
	#countsForParent = !1;
	#deadline;
	#closing;
	constructor(leg, options, parent) {
		this.world = new StackWorld(leg, options), this.#options = options, this.#parent = parent, this.#proofs = new Proofs(this.world), this.#hasData = options.snapshot !== void 0;
	}
	get ctx() {
		return this.world.context("setup");
	}
	get events() {
		return this.world.events;
	}
	get checkout() {
		return this.#options.checkout;
	}
	get deployment() {
		return this.#running.at(-1);
	}
	get url() {
		let own = this.deployment?.url;
		return own && (this.#alias ?? this.world.addresses.variables().WORLDGATE_URL ?? own);
	}
	get headers() {
		return this.world.instance.headers ?? {};
	}
	get runs() {
		return this.#options.tests.runs;
	}
	get ownsData() {
		return this.world.ownsData;
	}
	service(name) {
		return this.world.services.get(name);
	}
	checkOut(version, resources = this.#options.resources) {
		let { leg, signal } = this.world, { source } = this.#options;
		return makeVersion(leg, source, version, leg.context(resources, source, leg.environment().all, signal));
	}
	async build(version, { beside = !1 } = {}) {
		return this.buildFiles(version ? await this.checkOut(version) : this.checkout, version?.env, beside);
	}
	async buildFiles(checkout, env = {}, beside = !1) {
		let { world } = this, { leg } = world;
		await world.openServicesOf(checkout);
		let commands = await leg.app.commands(world.context("build", { version: checkout }), this.#options.target), version = {
			...checkout,
			commands,
			env,
			beside,
			ports: await this.#reserve({
				commands,
				beside
			})
		};
		commands.hermetic || await world.ready();
		let isKeyed = checkout === leg.checkout || checkout.ref !== void 0, cacheable = worldKinds[leg.world.kind].can.cacheBuilds && isKeyed, variables = {
			...world.environment(["build"], { version }),
			perRunValues: world.ownValues(version)
		}, run = () => build(leg, world.context("build", { version }), version, variables, cacheable), start = Date.now();
		await world.events.during("build", () => world.instance.building?.(version, run) ?? run()), checkout !== leg.checkout && shareData(version, world.data);
		let time = {
			start,
			seconds: (Date.now() - start) / 1e3
		}, built = {
			...version,
			time,
			again: () => this.buildFiles(checkout, env, beside)
		};
		return this.#builds.set(commands, built), built;
	}
	async #reserve({ commands, beside }) {
		let names = commands.processes?.map(({ name }) => name) ?? [];
		return this.world.isLocal ? this.world.addresses.reserve(names, beside) : new Map();
	}
	async #adopt(version) {
		let known = this.#builds.get(version.commands);
		if (known) return known;
		await this.world.openServicesOf(version);
		let adopted = {
			...version,
			ports: await this.#reserve(version)
		};
		return this.#builds.set(version.commands, adopted), adopted;
	}
	async #changeData(step, of) {
		let version = await this.#adopt(of), run = version.commands[step];
		if (!run || !this.world.writable("commands", version)) return !1;
		await this.world.ready();
		let ctx = this.world.context("migrate", { version });
		ctx.log(step);
		let what = step === "migrate" ? "the migration" : "the seed", env = (await this.world.services.serve(ctx))?.env;
		return await this.events.during(step, () => ctx.execOrThrow(what, {
			run,
			env,
			label: step
		})), !0;
	}
	migrate(version) {
		return this.#changeData("migrate", version);
	}
	#serve(starting) {
		let { url, build: version } = this.#running[0] ?? { build: starting };
		version && this.world.addresses.route(() => ({ to: {
			url: this.#alias ?? url,
			ports: version.ports
		} }));
	}
	async start(of) {
		let { world } = this, version = await this.#adopt(of);
		await world.ready(), this.#serve(version);
		let running = await (world.instance.deploy?.(version, world.environment(["deployment"], { version }).own) ?? startProcesses(version, {
			context: ({ env }, port) => world.context("process", {
				version,
				address: { PORT: String(port) },
				declared: env,
				strict: !0
			}),
			serve: (ctx) => world.services.serve(ctx),
			proxy: world.addresses.front,
			probing: (work) => this.events.during("probe", work),
			logError: (source, text) => this.events.emit({
				kind: "error",
				source,
				text
			}),
			died: (reason) => this.supervised && world.end(new Halt("broken", reason))
		}));
		return this.#running.push(running), this.#started.push(running), this.#serve(), running;
	}
	async stop(only, grace = only && 500) {
		let stopping = this.#running.filter((each) => !only || each === only);
		this.#running = this.#running.filter((each) => !stopping.includes(each)), this.#serve(), await Promise.all(stopping.map((each) => each.stop?.(grace)));
	}
	async deploy(version, { migrate = !0 } = {}) {
		let { world } = this, isNew = !this.#hasData, isFirst = !this.#first;
		this.#hasData = !0, this.#first ??= await this.#adopt(version), await this.stop(), migrate && await this.migrate(version), isNew && await this.#changeData("seed", version), isFirst && this.#options.forks && !await this.whyNotFork() && (this.#seeded = await world.snapshot());
		let deployment = await this.start(version);
		if (isNew || isFirst) for (let service of world.services.instances) await service.beforeSuites?.();
		return this.#options.aliased && deployment.url && (this.#alias = await world.instance.alias?.(deployment)), this.#serve(), deployment;
	}
	async failure() {
		return await Promise.all(this.#started.map((each) => each.confirm?.())), this.#started.map((each) => each.failure?.()).find(Boolean);
	}
	get #firstBuild() {
		if (!this.#first) throw Error("Nothing has been deployed.");
		return this.#first;
	}
	async reset() {
		let { world } = this, { aliased } = this.#options;
		if (!world.ownsData && !aliased) return world.leg.hooks.note({ text: "\"fresh\" did nothing: this world's data is not worldgate's to reset." }), !1;
		let exported = JSON.stringify(world.exported);
		return await this.stop(void 0, 500), this.#started = [], world.ownsData && (await world.discardData(), this.#hasData = !1), (JSON.stringify(world.exported) !== exported || aliased && !world.isLocal) && (this.#first = await this.#firstBuild.again()), await this.deploy(this.#firstBuild), world.ownsData;
	}
	reach({ router, from } = {}, counted = !1) {
		let serving = this.#running.find(({ build: { dir } }) => dir === from?.dir) ?? this.#running[0];
		return reach(this.world, {
			url: this.url,
			deployment: router ? serving : this.deployment,
			router,
			counted
		});
	}
	async test(suite, options = {}) {
		try {
			return await this.#options.tests.run(this.world, await this.reach(options, suite.traffic), suite, options);
		} finally {
			this.#serve();
		}
	}
	async files(suite, options = {}) {
		return this.#options.tests.files(this.world, await this.reach(options), suite, options.from);
	}
	async room() {
		return Math.min(...await Promise.all(this.world.services.instances.map((each) => each.room?.() ?? 1e400)));
	}
	whyNotFork() {
		let first = this.#firstBuild;
		return this.#forkable ??= whyNotFork(this.world, first, first.time), this.#forkable;
	}
	async #child(label, checkOut) {
		let { leg } = this.world, signal = AbortSignal.any([this.world.signal, ...this.#deadline ? [this.#deadline] : []]);
		signal.throwIfAborted();
		let resources = leg.newScope(`${this.#options.resources.options.prefix ?? ""}${label}.`), options = {
			...this.#options,
			resources,
			signal,
			isChild: !0,
			aliased: !1,
			forks: !1,
			snapshot: void 0
		}, own = await checkOut(options).catch(async (error) => {
			throw await leg.close(resources), error;
		}), child = new AppStack(leg, {
			...options,
			...own
		}, this);
		return child.supervised = this.supervised, this.#children.add(child), await child.world.setup(), child;
	}
	async fork(label, { apart = !1 } = {}) {
		let snapshot = this.#seeded ?? this.#options.snapshot, fork = await this.#child(label, async ({ resources, signal, checkout }) => ({
			snapshot,
			checkout: apart ? await mirror(checkout, {
				scratch: resources.scratch,
				signal
			}) : checkout
		})), first = this.#firstBuild;
		return apart && (fork.supervised = !1), fork.#forkable = this.#forkable, await fork.deploy(apart ? {
			...first,
			...fork.checkout
		} : first, { migrate: !snapshot }), fork.#countsForParent = !0, fork;
	}
	open(version, label) {
		return this.#child(label, async ({ resources }) => version ? { checkout: await this.checkOut(version, resources) } : {});
	}
	within(timeout, expired, work) {
		return within({
			timeout,
			expired: () => expired
		}, (deadline) => (this.#deadline = deadline, this.#options.aliased && deadline.addEventListener("abort", () => this.world.end(expired)), work())).finally(() => {
			this.#deadline = void 0;
		});
	}
	async closeChildren() {
		await Promise.all([...this.#children].map((child) => child.close()));
	}
	async prove() {
		let proof = await this.#proofs.all(this.deployment);
		return await this.failure(), this.world.signal.throwIfAborted(), proof;
	}
	close(green = !0) {
		return this.#closing ??= this.#close(green), this.#closing;
	}
	async #close(green) {
		let { world, ctx } = this, parent = this.#parent;
		await this.closeChildren(), parent && this.#countsForParent && !parent.world.signal.aborted && (await this.failure(), world.signal.aborted ? this.#options.signal.aborted || parent.world.end(world.signal.reason) : await parent.#proofs.takeFrom(this.#proofs)), ctx.defer(() => this.stop(void 0, 500)), ctx.defer(() => world.instance.finish?.(green)), await world.leg.close(this.#options.resources), parent && parent.#children.delete(this);
	}
};
// src/run/stack-steps.ts
function nextStack({ leg, fixture }, world, pending) {
	let target = world.target === "dev" ? "server" : world.target;
	if (leg.stage === "redeploy") return {
		suites: pending.slice(0, 1),
		target
	};
	let served = pending.findIndex(({ config }) => !suiteKinds[config.kind].bringsServer || config.traffic);
	return world.target !== "dev" || served === 0 || !pending.length ? {
		suites: pending,
		target
	} : {
		suites: served < 0 || fixture.app.start ? pending : pending.slice(0, served),
		target: "dev"
	};
}
var StackSteps = class {
	stack;
	proof;
	#leg;
	#plan;
	#setting;
	#build;
	#isUnconfigured = !1;
	constructor(leg, plan, setting) {
		this.#leg = leg, this.#plan = plan, this.#setting = setting;
	}
	get steps() {
		return [
			["setup", () => this.#setup()],
			["build", () => this.#ofFirstVersion(() => this.#buildFirst())],
			["deploy", () => this.#ofFirstVersion(() => this.#deploy())],
			["test", () => this.#test()],
			["prove", () => this.#prove()]
		];
	}
	get #opened() {
		if (!this.stack) throw Error("The world is not set up.");
		return this.stack;
	}
	async #setup() {
		let leg = this.#leg, { signal } = leg.runner, { target, suites } = this.#plan, { world, tests, logPrefix } = this.#setting, resources = leg.newScope(logPrefix), aliased = leg.leg.stage === "redeploy", ctx = leg.context(resources, leg.checkout, leg.environment().all, signal);
		aliased && ctx.log("copy the workspace");
		let checkout = await (aliased ? makeVersion(leg, leg.checkout, {}, ctx) : void 0)?.catch(async (error) => {
			throw await leg.close(resources), error;
		}) ?? leg.checkout, options = {
			world,
			target,
			checkout,
			source: checkout,
			resources,
			signal,
			tests,
			proxied: aliased || leg.fixture.suites.some(({ traffic }) => traffic),
			aliased
		};
		this.stack = new AppStack(leg, {
			...options,
			forks: suites.some(({ config }) => forks(config))
		}), await this.stack.world.setup();
	}
	async #ofFirstVersion(step) {
		let first = this.#plan.suites[0]?.first;
		await step().catch((error) => {
			if (!first || !(error instanceof Halt) || error.outcome !== "broken") throw error;
			if (!this.#isUnconfigured) throw new Halt("broken", `in the old version, ${error.message}`);
			let why = `it has no ${this.#leg.fixture.file}, and with today's commands ${error.message}`;
			throw first.ref === this.#leg.runner.plan.base ? new Excuse("upgrade", `there is no old version yet: ${why}`) : new Halt("broken", `in the old version, ${why}`);
		});
	}
	async #buildFirst() {
		let stack = this.#opened, first = this.#plan.suites[0]?.first, checkout = first ? await stack.checkOut(first) : stack.checkout;
		this.#isUnconfigured = checkout.unconfigured ?? !1, this.#build = await stack.buildFiles(checkout, first?.env);
	}
	async #deploy() {
		if (!this.#build) throw Error("The app is not built.");
		await this.#opened.deploy(this.#build);
	}
	async #test() {
		let stack = this.#opened, { suites } = this.#plan;
		for (let [index, suite] of suites.entries()) {
			if (index && suite.config.fresh) {
				if (this.#leg.runner.hold && suites.some(({ result }) => result && !isGreen(result.outcome))) return;
				await stack.reset();
			}
			await suite.run(stack);
		}
	}
	async #prove() {
		let stack = this.#opened, { suites } = this.#plan;
		if (suites.some(({ result }) => result?.cases.some(({ status }) => status !== "skipped"))) {
			let proofs = [await stack.prove(), ...new Set(await Promise.all(suites.map((suite) => suite.prove())))];
			this.proof = proofs.filter(Boolean).join("; ");
		}
		stack.world.signal.throwIfAborted();
	}
};
// src/kinds/suites/old-version.ts
const ranges = record(string(), string()).catch({}), manifest = object({
	dependencies: ranges,
	devDependencies: ranges
});
async function inGit(ctx, command, commit, path = ".") {
	let dir = await formerDir(commit, ctx.fixture.dir, ctx.checkout);
	return askGit([...command, `${commit}:./${posix.join(dir, path)}`], { cwd: ctx.checkout });
}
function treeAt(ctx, commit) {
	return inGit(ctx, [
		"rev-parse",
		"--verify",
		"--quiet"
	], commit);
}
async function dependenciesAt(ctx, commit) {
	try {
		let text = await inGit(ctx, ["cat-file", "blob"], commit, "package.json") ?? "{}", { dependencies, devDependencies } = manifest.parse(JSON.parse(text));
		return {
			...devDependencies,
			...dependencies
		};
	} catch {
		return {};
	}
}
async function packagesLeft(ctx, { ref, dependencies }) {
	let now = readManifest$1(ctx.dir), kept = {
		...now?.devDependencies,
		...now?.dependencies
	};
	return Object.entries({
		...ref && await dependenciesAt(ctx, ref),
		...dependencies
	}).filter(([name, range]) => kept[name] !== range).map(([name, range]) => `${name}@${range.replace(/^[\^~=]/, "")}`);
}
async function isVersion(ctx, declared, commit) {
	if (!commit || declared.includes("@")) return !1;
	if (commit.startsWith(declared.toLowerCase())) return !0;
	let named = await findCommit(declared, ctx.checkout, ctx.host);
	return named !== void 0 && await treeAt(ctx, named) === await treeAt(ctx, commit);
}
async function isCheckout(ctx, { ref, files = {}, env = {} }) {
	return Object.keys({
		...files,
		...env
	}).length ? !1 : !ref || ref === ctx.plan.commit && !(await changedSince(ref, ctx.checkout)).length;
}
async function oldVersionOf(ctx, { from, breaks = [] }) {
	let commit = from.ref && await resolveVersionRef(from.ref, ctx);
	if (from.ref && !commit) throw new Excuse("upgrade", "there is no old version yet: the head is the first commit");
	if (commit && !await treeAt(ctx, commit)) {
		if (!await isSeenByGit(ctx.checkout, ctx.fixture.dir)) {
			let why = `${ctx.fixture.dir} is ignored by git or lies in a submodule, so no ref holds an old version of it`;
			throw new Halt("broken", `${why}. Commit it here, or give "from" other keys than "ref"`);
		}
		throw new Excuse("upgrade", `there is no old version yet: ${commit.slice(0, 7)} has no ${ctx.fixture.dir}`);
	}
	let version = {
		...from,
		ref: commit
	}, packages = await packagesLeft(ctx, version);
	if (!packages.length && await isCheckout(ctx, version)) throw new Excuse("upgrade", "there is no old version yet: \"from\" names the checkout itself");
	for (let { from: declared, reason } of breaks) if (packages.includes(declared) || await isVersion(ctx, declared, commit)) throw new Excuse("upgrade", `the break from ${declared} is declared: ${reason}`);
	return {
		version,
		name: commit ?? packages[0]
	};
}
function noteHowToDeclare(ctx, old) {
	old?.name && ctx.note({ text: `If the break is meant, declare it: "breaks": [{ "from": "${old.name}", "reason": "…" }]` });
}
var SuiteRun = class {
	config;
	result;
	first;
	#leg;
	#tests;
	constructor(leg, tests, config) {
		this.#leg = leg, this.#tests = tests, this.config = config;
	}
	#settle({ evidence: _, ...judged }, seconds = 0) {
		let { name, policy } = this.config, errors = judged.outcome !== "passed" && judged.errors?.length ? judged.errors.slice(0, 20) : void 0;
		this.result = {
			tries: 1,
			...judged,
			name,
			policy,
			errors,
			seconds: Number(seconds.toFixed(2))
		};
	}
	endWith(halt) {
		let { result } = this;
		(!result || isGreen(result.outcome)) && this.#settle({
			tries: 0,
			...result,
			...judgeHalt(halt),
			cases: result?.cases ?? []
		}, result?.seconds);
	}
	async list() {
		let { config } = this, leg = this.#leg, setting = {
			checkout: leg.checkout,
			signal: leg.runner.signal
		};
		try {
			leg.world.setup || leg.require(config.requires);
			let suite = await this.#tests.load(config);
			await this.#tests.list(config, setting);
			let { from } = config;
			if (!from && "run" in suite) return;
			this.first = await this.#tests.within(config, {
				...setting,
				step: "list"
			}, async (ctx) => "run" in suite ? from && (await oldVersionOf(ctx, { from })).version : suite.prepare?.(ctx));
		} catch (error) {
			setting.signal.throwIfAborted(), this.#settle({
				...judgeHalt(error),
				tries: 0
			});
		}
	}
	#timed(stack, own) {
		return (_, config, options) => stack.within(config.timeout + WIND_DOWN, timedOut(config), () => own(stack, config, options));
	}
	async run(stack) {
		let began = performance.now(), suite = await this.#tests.load(this.config), own = "run" in suite ? void 0 : this.#timed(stack, suite.strategy), judged = await (await strategyFor(this.#leg.runner.plan, this.#leg.leg, this.config, own))(stack, this.config).catch((error) => (stack.world.signal.throwIfAborted(), judgeHalt(error)));
		await stack.closeChildren(), this.#settle(judged, (performance.now() - began) / 1e3), stack.world.signal.throwIfAborted();
	}
	async prove() {
		let suite = await this.#tests.load(this.config);
		return "run" in suite ? suite.prove?.() : void 0;
	}
}, LegRun = class {
	#leg;
	#lane;
	#tests;
	#suites;
	#steps = this.#listSteps();
	#notes = [];
	#times = [];
	#proofs = new Set();
	#host;
	#cached;
	#resources;
	#world;
	#current;
	#next;
	#halt;
	constructor(runner, leg) {
		this.#host = runner.workspace.host, this.#lane = new Lane(runner.slots), this.#leg = new LegContext(runner, leg, {
			host: () => this.#host,
			note: (note) => this.#note(note),
			idle: (wait) => this.#lane.idle(wait),
			usedCachedBuild: () => {
				this.#cached = !0;
			}
		}), this.#tests = new Tests(this.#leg), this.#suites = this.#leg.suites.map((config) => new SuiteRun(this.#leg, this.#tests, config));
		let out = runner.outputs;
		for (let path of [
			resultPath(out, leg.id, runner.run.attempt),
			this.#leg.logs,
			this.#leg.artifacts
		]) (0, import_fs.rmSync)(path, {
			recursive: !0,
			force: !0
		});
		writeResult(out, this.#result({
			outcome: "missing",
			reason: "its job started, and did not finish it"
		})), this.#next = this.#steps.next().value;
	}
	get stack() {
		return this.#current?.stack;
	}
	#note(note) {
		this.#notes.some(({ text, url }) => text === note.text && url === note.url) || this.#notes.push(note);
	}
	*#listSteps() {
		let pending = () => this.#suites.filter(({ result }) => !result);
		yield ["prepare", () => this.#prepare()], yield ["list", () => this.#list()];
		for (let number = 1; this.#world && (pending().length || number === 1 && !this.#suites.length); number++) {
			let plan = nextStack(this.#leg, this.#world, pending()), logPrefix = number > 1 ? `round${number}.` : "", current = new StackSteps(this.#leg, plan, {
				world: this.#world,
				tests: this.#tests,
				logPrefix
			}), failed = !1, guarded = (run) => () => run().catch((error) => {
				if (plan.suites.length === this.#suites.length || this.#leg.runner.signal.aborted) throw error;
				for (let suite of plan.suites) suite.endWith(this.#explain(error));
				failed = !0;
			});
			this.#current = current;
			for (let [phase, run] of current.steps) failed || (yield [phase, guarded(run)]);
			current.proof !== void 0 && this.#proofs.add(current.proof);
			let green = plan.suites.every(({ result }) => result && isGreen(result.outcome));
			pending().length && (yield ["prove", async () => {
				green || await this.#hold(), await this.#closeStack(green);
			}]);
		}
	}
	async advance(phase, host) {
		let { runner, leg, redactor, required } = this.#leg;
		for (host && (this.#host = host, registerSecrets(redactor, host, required)); this.#next && !this.#halt && phases.indexOf(this.#next[0]) <= phases.indexOf(phase);) {
			let [name, run] = this.#next;
			name === "prepare" && runner.observer.started?.(leg);
			try {
				runner.signal.throwIfAborted(), await this.#timed(name, run), this.#next = this.#steps.next().value;
			} catch (error) {
				this.#halt = this.#explain(error);
			}
		}
		return {
			halted: this.#halt !== void 0 && this.#halt.outcome !== "excused",
			url: this.stack?.url
		};
	}
	async #timed(phase, run) {
		let start = Date.now();
		await run().finally(() => this.#times.push({
			phase,
			start,
			seconds: (Date.now() - start) / 1e3
		}));
	}
	#explain(error) {
		return this.#leg.runner.signal.aborted ? new Halt("broken", "the run was interrupted") : error instanceof Halt ? error : (!(error instanceof UsageError || codeOf(error) !== void 0) && error instanceof Error && this.#resources?.log(`${error.stack}`), new Halt("broken", messageOf(error)));
	}
	async #prepare() {
		let leg = this.#leg, { runner, checkout, fixture } = leg;
		this.#resources = leg.newScope();
		let ctx = leg.context(this.#resources, checkout, leg.environment().all, runner.signal);
		leg.world.setup || leg.require(fixture.requires);
		let world = await loadWorld(leg.world), services = await Promise.all(servicesOf(world, fixture.services).map(loadService)), lacking = (await Promise.all([world, ...services].map((each) => each.lacks?.(leg.host) ?? []))).flat();
		if (lacking.length) throw new Halt("unavailable", lacking.join(" "));
		this.#world = world, ctx.defer(await lock(`the directory ${checkout.dir}`, runner.signal, ctx.log)), await prepare(leg, checkout, ctx), await leg.app.check?.(ctx), await runPrepareScript(checkout, ctx);
	}
	async #list() {
		for (let suite of this.#suites) await suite.list();
	}
	async #hold() {
		let { runner, leg, redactor } = this.#leg, { stack } = this, failed = this.#suites.findLast(({ result }) => result && !isGreen(result.outcome))?.result, fault = this.#halt ? {
			outcome: this.#halt.outcome,
			reason: this.#halt.message
		} : failed;
		if (!runner.hold || !stack || !fault || isGreen(fault.outcome) || runner.signal.aborted) return;
		let reason = fault === failed ? `${failed.name}: ${failed.reason}` : fault.reason, result = redactResult(this.#result({
			outcome: fault.outcome,
			reason
		}), redactor), { stayUp } = await import("./stay-up-pSyZWlzT.js");
		await this.#lane.idle(() => stayUp(stack, failed?.name, runner.signal, (view) => runner.observer.held?.(leg, result, view)));
	}
	async #closeStack(green) {
		let { stack } = this;
		this.#current = void 0, await stack?.close(green);
	}
	#result({ outcome, reason }) {
		let { runner, leg } = this.#leg, suites = this.#suites.flatMap(({ result }) => result ?? []), sum = (steps) => Number(steps.reduce((all, each) => all + each.seconds, 0).toFixed(2)), byPhase = this.#times.map(({ phase }) => [phase, sum(this.#times.filter((each) => each.phase === phase))]), proof = !this.#halt && this.#proofs.size ? [...this.#proofs].join("; ") : null, identity = {
			version: 1,
			digest: runner.plan.digest,
			leg: leg.id,
			attempt: runner.run.attempt
		}, timing = {
			seconds: sum(this.#times),
			lanes: runner.lanes,
			cached: this.#cached,
			phases: Object.fromEntries(byPhase),
			steps: this.#times
		};
		return {
			...identity,
			outcome,
			reason,
			proof,
			...timing,
			suites,
			notes: this.#notes
		};
	}
	#finding() {
		let { runner, leg } = this.#leg;
		this.#next && (this.#halt ??= new Halt("broken", `it was stopped before its ${this.#next[0]} phase`));
		let halt = this.#halt;
		if (halt instanceof Excuse) for (let suite of this.#suites) suite.result || suite.endWith(halt);
		if (halt) return {
			outcome: halt.outcome,
			reason: halt.message
		};
		let { suites, proof } = this.#result({
			outcome: "missing",
			reason: ""
		});
		return judgeSuites(leg, runner.plan.flags.release, suites, proof);
	}
	async finish() {
		let { runner, leg, redactor } = this.#leg, finding = this.#finding();
		await this.#hold(), await this.#timed("teardown", async () => {
			await this.#closeStack(isGreen(finding.outcome)), this.#resources && await this.#leg.close(this.#resources);
		});
		let last = runner.signal.aborted && isGreen(finding.outcome) ? {
			outcome: "broken",
			reason: "the run was interrupted"
		} : finding, result = redactResult(this.#result(last), redactor);
		return writeResult(runner.outputs, result), runner.observer.finished?.(leg, result), result;
	}
	complete() {
		return this.#lane.run(async () => (await this.advance("prove"), this.finish()));
	}
}, Semaphore = class {
	#size;
	#waiting = [];
	#free;
	constructor(size) {
		this.#size = size, this.#free = size;
	}
	async acquire(wanted = 1) {
		let units = Math.min(wanted, this.#size);
		return await new Promise((grant) => {
			this.#waiting.push({
				units,
				grant
			}), this.#serve();
		}), this.#receipt(units);
	}
	seize() {
		return this.#free--, this.#receipt(1);
	}
	#receipt(taken) {
		let units = taken;
		return () => {
			this.#free += units, units = 0, this.#serve();
		};
	}
	#serve() {
		for (let next = this.#waiting[0]; next && next.units <= this.#free; next = this.#waiting[0]) this.#waiting.shift(), this.#free -= next.units, next.grant();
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
// src/run/step.ts
async function open(workspace, plan, options) {
	let project = loadProject(workspace.root), commit = await commitOf("HEAD", workspace.root) ?? null;
	if (commit !== plan.commit) throw new UsageError(`The plan is for commit ${plan.commit}, and this checkout is at ${commit}. Check out that commit, or plan again.`);
	openOut(workspace.out);
	for (let file of [
		"verdict.json",
		"summary.md",
		"report.html"
	]) (0, import_fs.rmSync)(join(workspace.out, file), { force: !0 });
	return openRunner(workspace, project, plan, options);
}
function legsOfJobs(plan, names) {
	let known = plan.jobs.map(({ name }) => name), unknown = names?.find((name) => !known.includes(name));
	if (unknown !== void 0) throw new UsageError(`--job: the plan has no job "${unknown}". ${suggest(unknown, known)}`);
	let legs = new Map(plan.legs.map((leg) => [leg.id, leg]));
	return plan.jobs.filter(({ name }) => names?.includes(name) ?? !0).flatMap((job) => job.legs.flatMap((id) => legs.get(id) ?? []));
}
async function runJobs(workspace, plan, options = {}) {
	let legs = legsOfJobs(plan, options.jobs), runner = await open(workspace, plan, options);
	try {
		let turns = new Map(), running = legs.map((leg) => ({
			leg,
			run: new LegRun(runner, leg)
		})).map(({ leg, run }) => {
			let done = Promise.allSettled([turns.get(leg.fixture)]).then(() => run.complete());
			return turns.set(leg.fixture, done), done.then((result) => judgeLeg(leg, plan.flags, result));
		});
		await Promise.allSettled(running);
		let verdicts = await Promise.all(running);
		return {
			legs: verdicts,
			passed: verdicts.every(({ green, required }) => green || !required)
		};
	} finally {
		await closeRunner(runner);
	}
}
async function openLeg(workspace, plan, leg, options = {}) {
	let runner = await open(workspace, plan, {
		...options,
		concurrency: 1
	});
	try {
		let run = new LegRun(runner, leg);
		return {
			advance: (phase, host) => run.advance(phase, host),
			finish: () => run.finish().finally(() => closeRunner(runner))
		};
	} catch (error) {
		throw await closeRunner(runner), error;
	}
}
export { listen as $, lockedWorldgate as A, PACKAGES$1 as B, copyTree as C, collectErrors as D, outageIn as E, detect as F, versionOf as G, list as H, require_process as I, REFUSAL as J, MOCK_SWITCHES as K, TEARDOWN_TIME as L, parseBrowsers as M, hasDependencies as N, judgeSuite as O, managerOf as P, isThisMachine as Q, release as R, copyLink as S, plain as T, isAtLeast as U, REMADE as V, lacks as W, LOOPBACK$1 as X, readEnvFiles as Y, addressVariables as Z, isLoopback as _, identifyRun as a, registerSecrets as at, LoginWall as b, Semaphore as c, tryLock as ct, oldVersionOf as d, until as dt, reservePort as et, startProxy as f, within as ft, headerPreload as g, credential as h, closeRunner as i, pathOf as it, BROWSERS as j, OWN_COMMIT as k, LegRun as l, sleep as lt, NO_TOOLBAR as m, openLeg as n, trackTree as nt, openRunner as o, lock as ot, BYPASS_HEADER as p, require_http as pt, refuseOverrides as q, runJobs as r, findProgram as rt, secretsOf as s, realPath as st, legsOfJobs as t, withBins as tt, noteHowToDeclare as u, unlessAborted as ut, errorLines as v, compileCache as w, awaitAnswer as x, startDaemon as y, readLedger as z };
