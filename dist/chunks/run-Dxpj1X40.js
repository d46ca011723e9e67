import { a as __toESM, t as __commonJSMin } from "./rolldown-runtime-C8Lg6hxW.js";
import { a as allRunning, c as self, l as require_fs, o as identify, s as isAlive } from "./live-DGCuNrSL.js";
import path, { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { _ as errorKey, g as countCases, i as judgeSuites, p as formatDuration, r as judgeLeg, v as phases } from "./gate-mEbZaY2c.js";
import { A as openOut, D as digestOf, F as askGit, Ft as clip, H as topOf, It as count, K as MiB, Kt as array, L as commitOf, Lt as few, M as writeJson, N as writeWhole, O as fileName, Pt as suggest, Qt as literal, Rt as firstLine, W as globSync, Wt as _enum, X as readText, Yt as int, Zt as json, _ as readStored, an as string, bt as isGreen, in as record, k as legPath, ln as ZodError, nn as object, o as resultPath, qt as boolean, s as writeResult, z as gitList, zt as withDetail } from "./store-D9bV6Afg.js";
import { a as require_util, c as UsageError, d as messageOf, l as attempt, o as Excuse, s as Halt, u as codeOf } from "./errors-CORK4A4V.js";
import { $ as isExact, A as suiteKinds, D as SERVER, Dt as isNamedModel, Et as inWorld, O as loadService, Q as installed, S as LOCKS, Tt as MOCK, X as packageDirOf, Y as layouts, Z as holds, b as AGENTS, et as localDependencies, g as reach, gt as worldKinds, h as matcher, ht as ofAllWorlds, it as findFiles, k as loadSuite, kt as variableSuffix, l as hiddenSources, m as unstaged, nt as upward, pt as loadWorld, rt as workspaces, tt as readManifest$1, v as isDefaultBranch, w as loadProject, x as INSTALL_METADATA } from "./plan-CIID34lU.js";
import { createHash, randomBytes, randomInt } from "node:crypto";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { unescape } from "node:querystring";
import { execFile, execFileSync, spawn } from "node:child_process";
import { StringDecoder } from "node:string_decoder";
import { Socket, connect, createServer } from "node:net";
import { once, setMaxListeners } from "node:events";
import { pipeline } from "node:stream/promises";
import { availableParallelism, devNull, homedir, tmpdir, totalmem } from "node:os";
import fs, { readFile, rm } from "node:fs/promises";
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
// src/model/world.ts
function runsHere(target) {
	return target === "dev" || target === "server";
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
// src/run/connection-strings.ts
const placeholder = /^(postgres|password|secret)$/, isPlain = (text) => text.length < 6 || placeholder.test(text), SECRET_KEY = /(^|[;,] ?|[?&#\s])[\w.-]{0,40}(?:pass(?:word|wd|phrase)?|pwd|secret|token|(?<!ssl|public[_-]?)key|sig(?:nature)?|auth|credentials?) ?= ?/gi, QUOTED$1 = /^(?:'((?:[^'\\]|\\.|'')*)'|"((?:[^"]|"")*)"|\{((?:[^}]|\}\})*)\})/s;
function inPairs(text) {
	return [...text.matchAll(SECRET_KEY)].flatMap(({ 0: key, 1: separator = "", index }) => {
		let rest = text.slice(index + key.length), [, single, double, braced] = QUOTED$1.exec(rest) ?? [], value = single ?? double ?? braced ?? rest.split(function(text, separator) {
			return /[?&#]/.test(separator) ? /[&#\s]/ : /[;,]/.test(separator) ? separator.startsWith(";") ? /;/ : /,/ : !separator && /;\s*([\w ]+=|$)/.test(text) ? /;/ : /\s/;
		}(text, separator), 1)[0] ?? "";
		return isPlain(value) ? [] : [value, value.replace(/(['"}])\1/g, "$1")];
	});
}
function credentialsIn(text) {
	return [...function(url) {
		let [, user = "", password] = /^[\w+:]+:\/\/([^:/@]*)(?::([^/]*|(?!\d*\/)[^@]*))?@/.exec(url) ?? [];
		return password ? [isPlain(password) || password === user ? `${user}:${password}@` : password] : user.length >= 20 ? [user] : [];
	}(text), ...inPairs(text)].flatMap((each) => [each, unescape(each)]);
}
// src/run/credentials.ts
const withheld = /^((GITHUB|GH)_(ENTERPRISE_)?TOKEN|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)|ACTIONS_.*|WORLDGATE_SECRETS)$/, ofWorlds = new Set(ofAllWorlds("withheld")), ofAction = /^(INPUT|STATE)_/, stale = /^WORLDGATE_(URL|WORLD|MODEL|SHARDS?|REPORT|CASES|ENV|HEADERS|STATE|DATA|REDEPLOY_\w+)$|^EVE_E2E_REDEPLOY_ALIAS$/, secretName = /(TOKEN|SECRETS?|PASS(WORD|WD|PHRASE)|CREDENTIALS?|(API|ACCESS|PRIVATE|SECRET)KEY|(^|[_-])(PASS|KEY|DSN))([_-]|$)|_(PAT|AUTH)$|^MYSQL_PWD$/i, notSecret = /(_(FILE|PATH|DIR|ID|NAME|URL|PUBLIC_KEY)|^WORLDGATE_SECRETS|^GITHUB_SECRET_SOURCE|^GIT_CONFIG_KEY_\d+)$|^(STATE|NEXT_PUBLIC)_/, ofTheRun = /^(WORLDGATE|GITHUB|RUNNER)_/, isSecretName = (name) => secretName.test(name) && !notSecret.test(name);
function inherit(host, required) {
	let isOurs = (name) => withheld.test(name) || ofWorlds.has(name) || stale.test(name) || ofAction.test(name) && !!host.GITHUB_ACTIONS;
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
// src/host/process/shell.ts
const QUOTED = /'[^']*'|"(?:[^"\\]|\\.)*"|\\./gs, PIPE = /(?<![|>])\|(?!\|)/, JUDGED = /(?<!\|)\|\s*(head|[ef]?grep(?! +-[a-zA-Z]*v)|rg|cmp|diff|jq|awk|read|while|xargs|test|node|python3?|ruby|perl|(?:ba)?sh)(?![\w-])|\b(yes)\b[^|;&]*\|(?!\|)/, hasPipe = (command) => PIPE.test(command.replace(QUOTED, ""));
function pipeThatHidesFailure(command) {
	let [, reader, writer] = JUDGED.exec(command.replace(/'[^']*'/g, "")) ?? [];
	return hasPipe(command) && !command.includes("pipefail") ? reader ?? writer : void 0;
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
	let { timeout, linger } = command, cwd = command.cwd ?? parent.dir, tree = trackTree(parent, command.label, command.stopSignal), [program, ...args] = typeof command.run == "string" ? (___0 = command.run, hasPipe(___0) && !pipeThatHidesFailure(___0) ? [
		"/bin/sh",
		"-c",
		"(set -o pipefail) 2>/dev/null && exec /bin/sh -o pipefail -c \"$0\"\ncommand -v bash >/dev/null && exec bash --posix -O xpg_echo -o pipefail -c \"$0\"\nexec /bin/sh -c \"$0\"",
		___0
	] : [
		"/bin/sh",
		"-c",
		___0
	]) : command.run, env = {
		...withBins({
			...parent.env,
			...command.env
		}, cwd),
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
		}), await output.close();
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
const LOOPBACK = "127.0.0.1", MAX_HEADER_BYTES = 262144;
function isListening(port, host = LOOPBACK) {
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
	return server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket)))), await once(server.listen(port, LOOPBACK), "listening"), scope.defer(() => {
		server.close();
		for (let socket of sockets) socket.destroy();
	}), server.address().port;
}
async function canBind(port) {
	let server = createServer();
	try {
		await once(server.listen(port, LOOPBACK), "listening");
	} catch {
		return !1;
	}
	return await once(server.close(), "close"), !await isListening(port) && !await isListening(port, "::1");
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
const isThisMachine = ({ hostname }) => [
	LOOPBACK,
	"localhost",
	"0.0.0.0",
	"[::1]",
	"[::]"
].includes(hostname);
function isSameServer(one, other) {
	return one.origin === other.origin || isThisMachine(one) && isThisMachine(other) && one.port === other.port;
}
function addressVariables(name, port, url = `http://${LOOPBACK}:${port}`) {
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
const REFUSAL = "--model mock calls no provider", preload = String.raw`const send = globalThis.fetch;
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
	offline: function({ NODE_OPTIONS = "" }) {
		return { NODE_OPTIONS: `${NODE_OPTIONS} --import=data:text/javascript;base64,${Buffer.from(preload).toString("base64")}`.trim() };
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
async function copyArtifacts(globs, from, to, redactor) {
	if (!globs.length) return [];
	let { isEnvFile, isUnsafeArchive } = await import("./archives-ysgfAlUA.js"), withheld = [];
	for (let file of findFiles(globs, from, [
		"**/node_modules/**",
		"**/.git/**",
		"**/.worldgate/**"
	])) {
		let source = join(from, file);
		try {
			if (isEnvFile(file) || isEnvFile(relative((0, import_fs.realpathSync)(from), (0, import_fs.realpathSync)(source)))) continue;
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
// src/run/pg-variables.ts
const overridesConnection = /^PG(HOSTADDR|SERVICE|CHANNELBINDING|SSL\w+|REQUIRE\w+)$/;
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
function withPgVariables(env) {
	return {
		...partsOf(env.DATABASE_URL),
		...env
	};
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
function environment({ leg, world, fixture, app, host }, request = {}) {
	let { roles = [], providers = [], declared = {}, requires = [], overrides, strict = !1 } = request, inherited = inherit(request.host ?? host, [...fixture.requires, ...requires]);
	if (world.kind === "postgres") for (let name of Object.keys(inherited)) overridesConnection.test(name) && delete inherited[name];
	let shards = fixture.suites.filter(({ name }) => leg.suites.some((each) => each.name === name)), provided = {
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
		(request.fixture ?? fixture).env,
		declared
	]) {
		let known = {
			...inherited,
			...withPgVariables(referable)
		}, expanded = expand([layer], known, strict, (...each) => filled.push(each));
		Object.assign(provided, expanded), Object.assign(referable, expanded);
	}
	let own = withPgVariables({
		...provided,
		...overrides
	});
	return {
		all: {
			...inherited,
			...own
		},
		own,
		filled
	};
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
}), directory = object({ path: string().refine((path) => isAbsolute(path) && /^worldgate-([a-z]+-)?([0-9a-f]{4}){2,3}(\.[a-z.]+)?$/.test(basename(path))) }), variables = record(string(), string()), teardown = object({
	command: string(),
	dirs: array(string()),
	env: variables,
	declared: array(variables).default([]),
	requires: array(string()).default([]),
	exports: string().optional()
});
function teardownEnv({ env, declared, requires, exports }, host) {
	let exported = {};
	try {
		exports && (exported = readExports(exports).exported);
	} catch {}
	let known = {
		...inherit(host, requires),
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
	let redactor = new Redactor(), env = teardownEnv(record, host);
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
	let world = await Object.entries(worldKinds).find(([name]) => kind.startsWith(`${name}.`))?.[1].load();
	if (!world?.release) throw Error(`this version of worldgate does not know "${kind}"`);
	return world.release(resource, host);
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
		let unset = names.filter((name) => !this.host[name] && !exported[name]).join(", ");
		if (unset) throw this.runner.plan.flags.untrusted && this.world.untrusted === "excuse" ? new Excuse("untrusted", `this pull request has no secrets, and it requires ${unset}`) : new Halt("unavailable", `it requires ${unset}, which is not set`);
	}
	environment(request) {
		let found = environment(this, request);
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
		let { plan, run, shared, workspace } = this.runner, { note, idle } = this.hooks;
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
			shared,
			note,
			idle,
			async attach(globs, from = dir) {
				for (let text of await copyArtifacts(globs, from, artifacts, resources.options.redactor)) note({ text });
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
	requireManager(ctx, manager), ctx.log(run.join(" ")), await ctx.execOrThrow(run.join(" "), {
		run,
		cwd: manager.workspace.root,
		label: "install",
		env: {
			NODE_ENV: void 0,
			npm_config_audit: "false",
			npm_config_fund: "false"
		}
	});
}
async function runOwnInstall(ctx, run, cwd) {
	ctx.log(run);
	let { ok, code, ended, tail } = await ctx.exec({
		run,
		cwd,
		label: "install"
	});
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
	}), commands = [["prepare", runner.project.prepare], [`prepare ${world.name}`, world.prepare]], { install } = fixture;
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
	await installBrowsers(runner, ctx, dir, top);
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
			cases: suite.cases.map((each) => ({
				...each,
				name: safe(each.name, 2e3),
				group: maybe(each.group, 2e3),
				project: maybe(each.project, 2e3),
				file: maybe(each.file, 2e3),
				message: maybe(each.message, 8e3),
				scores: safeScores(each),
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
// src/run/round/plan.ts
function nextRound({ leg, fixture }, world, pending) {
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
// src/host/process/compile-cache.ts
async function compileCache(ctx) {
	return ctx.plan.legs.filter(({ excused }) => !excused).length < 2 || ctx.env.NODE_COMPILE_CACHE || ctx.env.NODE_V8_COVERAGE ? {} : ctx.shared("the compile cache", async (job) => ({ NODE_COMPILE_CACHE: join(job.scratch, "compiled") }));
}
const entry = object({
	path: string().refine((path) => !path.startsWith("/") && !path.split("/").includes("..")),
	mode: int(),
	sha: string().optional(),
	link: string().optional()
}), manifestFile = object({
	key: string(),
	inputs: record(string(), string()).default({}),
	copy: string().optional(),
	seal: string(),
	entries: array(entry)
}), shaOf = (bytes) => createHash("sha256").update(bytes).digest("hex");
function* walk(path) {
	if (yield path, (0, import_fs.lstatSync)(path).isDirectory()) for (let name of (0, import_fs.readdirSync)(path)) yield* walk(join(path, name));
}
function swapPath(bytes, from, to) {
	let swapped = Buffer.from(bytes);
	for (let at = bytes.indexOf(from); at >= 0; at = bytes.indexOf(from, at + 1)) swapped.write(to, at);
	return swapped;
}
function isTiedTo(copy, bytes) {
	return swapPath(bytes, copy, " ".repeat(Buffer.byteLength(copy))).includes(basename(dirname(copy)));
}
function snapshot({ dir, output }, staging) {
	let absent = output.find((path) => !(0, import_fs.existsSync)(join(dir, path)));
	if (absent) return `it did not write ${absent}. Correct app.output`;
	let entries = new Map();
	for (let full of output.flatMap((path) => [...walk(join(dir, path))])) {
		let stats = (0, import_fs.lstatSync)(full), found = {
			path: relative(dir, full),
			mode: stats.mode & 511
		};
		if (/(^|\/)\.env/i.test(found.path)) return `${found.path} may hold secrets`;
		if (stats.size > 268435456) return `${found.path} is larger than 256 MiB`;
		stats.isSymbolicLink() && (found.link = (0, import_fs.readlinkSync)(full));
		let file = stats.isFile() ? join(staging, `${entries.size}`) : void 0;
		file && (0, import_fs.copyFileSync)(full, file, import_fs.constants.COPYFILE_FICLONE), entries.set(found, file);
	}
	return entries;
}
async function storeBuild(slot, { digest, inputs }, place, { scratch, unfit }) {
	let { copy } = place, clear = () => (0, import_fs.rmSync)(slot, {
		recursive: !0,
		force: !0
	}), refuse = (why) => (clear(), why), staging = (0, import_fs.mkdtempSync)(join(scratch, "output-"));
	try {
		let staged = snapshot(place, staging);
		if (typeof staged == "string") return refuse(staged);
		clear(), (0, import_fs.mkdirSync)(slot, { recursive: !0 });
		for (let [found, file] of staged) {
			if (!file) continue;
			let bytes = await readFile(file), held = unfit(bytes) ?? (copy && isTiedTo(copy, bytes) && "the name of a temporary directory");
			if (held) return refuse(`${found.path} holds ${held}`);
			found.sha = shaOf(bytes), (0, import_fs.writeFileSync)(join(slot, found.sha), bytes);
		}
		let entries = [...staged.keys()], manifest = {
			key: digest,
			inputs,
			copy,
			seal: digestOf([copy, entries]),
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
function restoreBuild(slot, { digest }, { dir, output, copy }) {
	let manifest = readManifest(slot);
	if (manifest?.key !== digest) return !1;
	let { entries, seal, copy: builtIn } = manifest;
	if (seal !== digestOf([builtIn, entries]) || !entries.every(({ sha }) => !sha || attempt(() => shaOf((0, import_fs.readFileSync)(join(slot, sha)))) === sha)) return !1;
	let moved = (bytes) => builtIn && copy ? swapPath(bytes, builtIn, copy) : bytes;
	for (let path of output) (0, import_fs.rmSync)(join(dir, path), {
		recursive: !0,
		force: !0
	});
	for (let { path, mode, sha, link } of entries) {
		let full = join(dir, path);
		(0, import_fs.mkdirSync)(sha || link ? dirname(full) : full, { recursive: !0 }), link ? (0, import_fs.symlinkSync)(moved(Buffer.from(link)), full) : sha && (0, import_fs.writeFileSync)(full, moved((0, import_fs.readFileSync)(join(slot, sha))), { mode });
	}
	return !0;
}
// src/run/cache/files.ts
const NOT_READ = [
	"**/{node_modules,.git,.worldgate,.turbo,.nx,.cache,.venv,__pycache__}/**",
	...layouts.map(({ state }) => `**/${state}/**`),
	"**/{test-results,playwright-report,coverage}/**",
	"**/*.{log,tsbuildinfo}"
];
function filesAt(path, ignore = []) {
	let stats = (0, import_fs.lstatSync)(path, { throwIfNoEntry: !1 });
	if (!stats?.isDirectory()) return stats ? [path] : [];
	let leftOut = matcher([...NOT_READ, ...ignore]), below = (prefix) => (0, import_fs.readdirSync)(join(path, prefix), { withFileTypes: !0 }).flatMap((entry) => {
		let name = prefix + entry.name;
		return leftOut(name) ? [] : entry.isDirectory() ? below(`${name}/`) : entry.isFile() || entry.isSymbolicLink() ? join(path, name) : [];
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
	let hash = createHash("sha256");
	for await (let chunk of (0, import_fs.createReadStream)(path)) hash.update(chunk);
	return `${stats.mode & 73} ${hash.digest("hex")}`;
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
// src/run/cache/key.ts
const volatile = /^(GITHUB_|RUNNER_|WORLDGATE_|npm_(?!config_)|npm_config_(user_agent|local_prefix)|SSH_|TMUX|TERM|XDG_SESSION|SYSTEMD_|VSCODE_|(INVOCATION_ID|JOURNAL_STREAM|PWD|OLDPWD|INIT_CWD|SHLVL|_|COLUMNS|LINES|HOSTNAME|WINDOWID)$)/, toolchain = "node bun deno python3 uv ruby php go cargo rustc java dotnet cc".split(" ");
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
		["the directory", ref === void 0 ? dir : [Buffer.byteLength(top), relative(top, dir)]],
		["the platform", [process.platform, process.arch]]
	];
	return {
		digest: digestOf([
			2,
			inputs,
			variables.filter(isSecret)
		]),
		inputs: Object.fromEntries(inputs.map(([name, value]) => [redactor.text(name), digestOf([value], 8)]))
	};
}
function explainMiss(stored, wanted) {
	if (!stored) return "the cache has no earlier build";
	if (stored.digest === wanted.digest) return "the cached build is damaged";
	let changed = [...new Set([...Object.keys(wanted.inputs), ...Object.keys(stored.inputs)])].filter((name) => stored.inputs[name] !== wanted.inputs[name]);
	return `${few(changed) || "a secret"} changed since the cached build`;
}
// src/run/cache/sources.ts
const installRecordNames = [
	".package-lock.json",
	".pnpm/lock.yaml",
	".yarn-integrity",
	".yarn-state.yml"
], GENERATED_CODE = /(?<!\.d)\.([cm]?[jt]sx?|vue|svelte|s?css|graphql|py|go|rs|rb|wasm)$/, LEFT_BEHIND = ["**/.*", "**/{dist,build,out,tmp,target,venv}"];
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
	let { runner, checkout, fixture } = leg, { project, top } = runner, files = await listedByGit(top, project.root), dependencies = await leg.localDependencies(), hidden = await runner.shared("hidden sources", () => hiddenSources(project, top, dependencies)), affects = await runner.shared("what a path affects", async () => reach(project, dependencies, hidden)), locals = dependencies.get(fixture.name) ?? [];
	requireSeen(files, project.root, [
		fixture.dir,
		fixture.file,
		...locals
	]);
	let wanted = new Map([...files].filter(([path]) => {
		let names = affects(path);
		return names === "all" || names.includes(fixture.name);
	})), filesIn = (paths = []) => paths.flatMap((path) => filesAt(join(project.root, path))), unlisted = [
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
		...filesAt(checkout.dir, LEFT_BEHIND).filter((path) => GENERATED_CODE.test(path) || (0, import_fs.lstatSync)(path).isSymbolicLink()),
		...filesIn(locals),
		...filesIn(hidden.referred.get(fixture.name)).filter((path) => GENERATED_CODE.test(path) || path.endsWith(".json")),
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
		output,
		copy: isOld ? version.top : void 0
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
		let restore = () => restoreBuild(slot, key, place);
		if (restore() || await runner.cache?.restore([slot], remoteKey) && restore()) {
			ctx.log("build restored from the cache"), legContext.hooks.usedCachedBuild();
			return;
		}
		ctx.log(`build, as ${explainMiss(function(slot) {
			let manifest = readManifest(slot);
			return manifest && {
				digest: manifest.key,
				inputs: manifest.inputs
			};
		}(slot), key)}`);
	} else ctx.log("build");
	let given = {
		...await compileCache(ctx),
		...hermetic && {
			PORT: void 0,
			WORLDGATE_URL: void 0
		}
	}, began = Date.now() - 10;
	if (await ctx.execOrThrow("the build", {
		run,
		label: "build",
		env: given,
		timeout: version.fixture.app.buildTimeout
	}), !sources || !key) return;
	let values = valuesOfThisRun(legContext, ctx, given, env), { packsSecret } = await import("./archives-ysgfAlUA.js"), unfit = (bytes) => {
		if (redactor.finds(bytes) || packsSecret(bytes, redactor)) return "a secret";
		let value = values.find((each) => function(bytes, value) {
			return bytes.includes(value) ? !/^\d{5}$/.test(value) || new RegExp(String.raw`${value}(?<!(?:[\da-f.]|\d,\s*)${value})(?!\d)`).test(bytes.toString("latin1")) : !1;
		}(bytes, each));
		return value && `${value}, which is only true of this run`;
	}, after = await readSources(legContext, version, output).catch(skip);
	if (!after) return;
	let stored = (async () => {
		let refusal = sideEffect(version, sources, after, began) ?? await storeBuild(slot, key, place, {
			scratch: ctx.scratch,
			unfit
		});
		refusal ? ctx.log(`build not cached: ${refusal}`) : runner.cache && runner.background.push(runner.cache.save([slot], remoteKey));
	})().catch(skip);
	storing.set(slot, stored), ctx.defer(() => stored);
}
// src/run/round/addresses.ts
const urlAt = (port) => `http://${LOOPBACK}:${port}`;
var Addresses = class {
	#ports = new Map();
	#scope;
	#proxies = new Map();
	#router = () => ({ to: { ports: this.#ports } });
	#trust = {};
	#forwarded = {};
	constructor(scope) {
		this.#scope = scope;
	}
	async reserve(names, beside = !1) {
		let ports = beside ? new Map() : this.#ports;
		for (let name of [SERVER, ...names]) ports.has(name) || ports.set(name, await reservePort(this.#scope));
		return ports;
	}
	async proxyServer(https) {
		let scope = this.#scope, port = await reservePort(scope), tls = https ? await import("./certificate-DWY5y-FD.js") : void 0, certificate = await tls?.makeCertificate();
		tls && certificate && (tls.trustHere(certificate.cert), this.#trust = tls.trustVariables(certificate.cert, scope.env, scope.scratch), this.#forwarded = {
			"x-forwarded-proto": "https",
			"x-forwarded-host": `${LOOPBACK}:${port}`
		}), await this.proxy(SERVER, {
			port,
			certificate,
			headers: this.#forwarded
		});
	}
	async proxy(name, options) {
		let proxy = this.#proxies.get(name) ?? await (await import("./proxy-CvaER6tW.js")).startProxy(this.#scope, (request) => {
			let { to, ...route } = this.#router(request);
			return {
				...route,
				to: name === "server" && to.url || urlAt(to.ports.get(name) ?? this.#ports.get(name))
			};
		}, options);
		return this.#proxies.set(name, proxy), proxy;
	}
	route(router) {
		this.#router = router;
	}
	get front() {
		let url = this.#proxies.get(SERVER)?.url;
		return url ? {
			url,
			headers: this.#forwarded
		} : void 0;
	}
	variables(ports = this.#ports) {
		let port = ports.get(SERVER);
		if (port === void 0) return {};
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
}, ErrorLog = class {
	#collectors = new Map();
	add(source, text) {
		let key = errorKey({
			source,
			text
		});
		for (let [seen, most] of this.#collectors) {
			let earlier = seen.get(key);
			earlier ? seen.set(key, {
				...earlier,
				times: earlier.times + 1
			}) : seen.size < most && seen.set(key, {
				source,
				text,
				times: 1
			});
		}
	}
	collect(most = 20) {
		let seen = new Map();
		return this.#collectors.set(seen, most), () => (this.#collectors.delete(seen), [...seen.values()]);
	}
}, import_http = __toESM(require_http(), 1), LoginWall = class extends Halt {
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
		maxHeaderSize: MAX_HEADER_BYTES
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
const errorLine = /error|exception|fatal|panic|traceback|refused|too many|⨯/i;
async function notListening(port) {
	if (!await isListening(port)) return await isListening(port, "::1") ? `it listens on ::1 only. Give it the host ${LOOPBACK}, as with --host` : `nothing answered at ${LOOPBACK}:${port}. It must listen on $PORT, at ${LOOPBACK}`;
}
async function speaksTls(port) {
	let { connect } = await import("node:tls");
	return new Promise((resolve) => {
		let socket = connect({
			port,
			host: LOOPBACK,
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
		url: `http://${LOOPBACK}:${port}`,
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
	let { ready, port, command } = options;
	switch (ready.kind) {
		case "started": return async () => void 0;
		case "port": return () => notListening(port);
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
	let began = performance.now(), recent = "", unfinishedLine = "", onOutput = (raw) => {
		let text = (0, import_util.stripVTControlCharacters)(raw);
		recent = recent.slice(-65536) + text;
		let lines = (unfinishedLine + text).split("\n");
		unfinishedLine = lines.pop()?.slice(0, 65536) ?? "";
		for (let line of lines) errorLine.test(line) && !/^\s+at /.test(line) && options.logError(line.trim());
	}, child = scope.start({
		...command,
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
		if (!child.running()) {
			let { ended, tail } = await child.exited;
			throw new Halt("broken", withDetail(`${title} ${ended} before it was ready`, tail));
		}
		return last = why ?? last, why === void 0 || void 0;
	}).catch(async (error) => {
		throw await child.stop(0), error;
	});
	let stopped = !1;
	scope.defer(() => {
		stopped = !0;
	});
	let watched = child.exited.then(({ ended, tail }) => {
		stopped || options.died(withDetail(`${title} ${ended} while it was needed`, tail));
	});
	return {
		tail: child.tail,
		stop(grace) {
			return stopped = !0, child.stop(grace);
		},
		async confirm() {
			ready.kind === "started" && await sleep(Math.max(0, began + 500 - performance.now()), scope.signal), child.running() || await watched;
		}
	};
}
// src/run/round/processes.ts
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
	let daemons = [], failure, stop = async (grace) => {
		await Promise.all(daemons.map((daemon) => daemon.stop(grace)));
	};
	try {
		for (let process of processesOf(build.commands)) {
			let { name, ready, overrides } = process, port = build.ports.get(name) ?? 0, ctx = supervisor.context(process, port), daemon = await startDaemon(ctx, {
				title: name === "server" ? "the server" : `the process "${name}"`,
				command: {
					run: process.run(port),
					label: name,
					env: overrides
				},
				port,
				ready,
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
		failure: () => failure,
		confirm: async () => void await Promise.all(daemons.map((daemon) => daemon.confirm())),
		serverLog: server?.tail,
		stop
	};
}
// src/run/round/services.ts
var Services = class {
	#opened = new Map();
	#waiting = [];
	#started = Promise.resolve();
	get instances() {
		return [...this.#opened.values()].map(({ instance }) => instance);
	}
	get variables() {
		return this.instances.flatMap(({ env, roleEnv }) => [env ?? {}, ...Object.values(roleEnv ?? {})]).map(withPgVariables);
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
	async reset(between) {
		for (let instance of this.instances.reverse()) await instance.stop?.();
		between();
		for (let { instance, context } of this.#opened.values()) await instance.reset(context());
	}
	observe(activity, work) {
		return this.instances.reduce((inner, each) => () => each.observe?.(activity, inner) ?? inner(), work)();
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
function localWarnings({ app, requires, file }, { all, own }) {
	let warnings = [];
	return app.start && function(command) {
		return /(?<![&<>|\\])&(?![&>])/.test(command.replace(/'[^']*'|"(\\.|[^"\\])*"/g, ""));
	}(app.start) && warnings.push("\"app.start\" puts a command in the background with &, so nothing notices if that command dies. List it under \"app.processes\" instead."), all.DATABASE_URL && !own.DATABASE_URL && !requires.includes("DATABASE_URL") && warnings.push(`The app's migration, server and tests get the DATABASE_URL of your shell, which may name real data. Unset it, or declare that you mean it with "requires": ["DATABASE_URL"] in ${file}.`), warnings;
}
function remoteWarnings({ app, services }) {
	let names = [...services, ...app.processes].map(({ name }) => name);
	return names.length ? [`The app runs elsewhere in this world, so these were not started: ${names.join(", ")}.`] : [];
}
// src/run/round/round.ts
var Round = class {
	leg;
	options;
	signal;
	addresses;
	services = new Services();
	errors = new ErrorLog();
	supervised = !0;
	#world;
	#data;
	#failure = new AbortController();
	#setupCommand;
	#instance = {};
	#running = [];
	#hasData = !1;
	constructor(leg, world, options) {
		this.leg = leg, this.options = options, this.signal = AbortSignal.any([leg.runner.signal, this.#failure.signal]), setMaxListeners(0, this.signal), this.#world = world, this.#data = join(options.resources.scratch, "data"), this.addresses = new Addresses(leg.context(options.resources, options.checkout, leg.environment().all, this.signal));
		let surroundings = {
			environment: () => this.environment(["setup"]),
			context: (signal) => this.context("setup", {}, signal)
		};
		this.#setupCommand = new SetupCommand(leg, surroundings, options.resources.options.prefix ?? "");
	}
	get instance() {
		return this.#instance;
	}
	get exported() {
		return this.#setupCommand.exported;
	}
	#variables(version) {
		return {
			exported: this.exported,
			deployed: this.environment(["deployment"], { version }).own
		};
	}
	writable(through, version = this.deployment?.build) {
		return this.#instance.writable?.(this.#variables(version), through) ?? !0;
	}
	get deployment() {
		return this.#running.at(-1);
	}
	environment(roles, { version, address, providers = [], ...rest } = {}) {
		let local = {
			WORLDGATE_DATA: this.#data,
			...this.addresses.variables(version?.ports),
			...address
		}, all = [
			...roles.includes("deployment") ? [] : [{ env: local }],
			...this.services.instances,
			this.#instance,
			{ env: this.exported },
			...providers
		];
		return this.leg.environment({
			...rest,
			roles,
			providers: all,
			fixture: version?.fixture,
			overrides: version?.env
		});
	}
	context(role, request = {}, signal = this.signal) {
		let { resources, checkout } = this.options;
		return this.leg.context(resources, request.version ?? checkout, this.environment([role], request).all, signal);
	}
	#fail(reason) {
		this.#failure.abort(new Halt("broken", reason));
	}
	async #openService(service, declared, schema) {
		let logError = (text) => this.errors.add(service.name, text), ctx = {
			...this.context("service"),
			schema,
			logError,
			fail: (reason) => this.#fail(reason)
		};
		await this.services.open(service, ctx, (own) => this.context("service", {
			providers: [own],
			declared,
			strict: !0
		}));
	}
	async #openServicesOf({ fixture }) {
		for (let config of runsHere(this.options.target) ? fixture.services : []) this.services.has(config.name) || await this.#openService(await loadService(config), config.env);
		this.services.start();
	}
	async setup() {
		let { leg } = this, { target, checkout, proxied } = this.options, { app } = checkout.fixture;
		(0, import_fs.mkdirSync)(this.#data), runsHere(target) && (await this.addresses.reserve(app.processes.map(({ name }) => name)), proxied || app.https) && await this.addresses.proxyServer(app.https);
		let { schema } = await leg.app.commands(this.context("setup"), target);
		for (let service of this.#world.services ?? []) await this.#openService(service, {}, schema);
		await this.#openServicesOf(checkout), this.#instance = await this.#world.setup(this.context("setup")), (leg.world.setup || leg.world.teardown) && (await this.services.ready(this.signal), await this.services.observe("setup", () => this.#setupCommand.run())), leg.require(leg.fixture.requires, this.exported);
		for (let text of this.#instance.review?.(this.#variables()) ?? []) leg.hooks.note({ text });
		let env = this.environment(["build", "suite"], { strict: !0 }), warnings = runsHere(target) ? localWarnings(leg.fixture, env) : remoteWarnings(leg.fixture);
		for (let text of warnings) leg.warn(text);
	}
	async build(checkout, env = {}, beside = !1) {
		let { leg } = this, { target } = this.options;
		await this.#openServicesOf(checkout);
		let commands = await leg.app.commands(this.context("build", { version: checkout }), target), names = commands.processes?.map(({ name }) => name) ?? [], ports = runsHere(target) ? await this.addresses.reserve(names, beside) : new Map(), version = {
			...checkout,
			commands,
			env,
			ports
		};
		commands.hermetic || await this.services.ready(this.signal);
		let perRunValues = [
			...this.services.variables,
			this.addresses.variables(ports),
			{ data: this.#data }
		].flatMap((each) => Object.values(each)).filter((value) => value !== LOOPBACK), isKeyed = checkout === leg.checkout || checkout.ref !== void 0, cacheable = worldKinds[leg.world.kind].can.cacheBuilds && isKeyed, buildEnv = {
			...this.environment(["build"], { version }),
			perRunValues
		}, run = () => build(leg, this.context("build", { version }), version, buildEnv, cacheable);
		return await this.services.observe("build", () => this.#instance.building?.(version, run) ?? run()), checkout !== leg.checkout && shareData(version, this.#data), version;
	}
	async #changeData(step, version) {
		let run = version.commands[step];
		if (!run || !this.writable("commands", version)) return !1;
		await this.services.ready(this.signal);
		let ctx = this.context("migrate", { version });
		ctx.log(step);
		let what = step === "migrate" ? "the migration" : "the seed";
		return await this.services.observe(step, () => ctx.execOrThrow(what, {
			run,
			label: step
		})), !0;
	}
	migrate(version) {
		return this.#changeData("migrate", version);
	}
	async start(version) {
		await this.services.ready(this.signal);
		let running = await (this.#instance.deploy?.(version, this.environment(["deployment"], { version }).own) ?? startProcesses(version, {
			context: ({ env }, port) => this.context("process", {
				version,
				address: { PORT: String(port) },
				declared: env,
				strict: !0
			}),
			proxy: this.addresses.front,
			probing: (work) => this.services.observe("probe", work),
			logError: (source, line) => this.errors.add(source, line),
			died: (reason) => this.supervised && this.#fail(reason)
		}));
		return this.#running.push(running), running;
	}
	async stop(only, grace) {
		let stopping = this.#running.filter((each) => !only || each === only);
		this.#running = this.#running.filter((each) => !stopping.includes(each)), await Promise.all(stopping.map((each) => each.stop?.(grace)));
	}
	async deploy(version, { migrate = !0 } = {}) {
		let isNew = !this.#hasData;
		this.#hasData = !0, await this.stop(), migrate && await this.migrate(version), isNew && await this.#changeData("seed", version);
		let deployment = await this.start(version);
		if (isNew) for (let service of this.services.instances) await service.beforeSuites?.();
		return deployment;
	}
	async reset(version) {
		if (!runsHere(this.options.target) && !this.leg.world.setup) return this.leg.hooks.note({ text: "\"fresh\" did nothing: this world's data is not worldgate's to reset." });
		let before = JSON.stringify(this.exported);
		this.options.resources.log("reset the data"), await this.stop(void 0, 500), await this.services.reset(() => {
			(0, import_fs.rmSync)(this.#data, {
				recursive: !0,
				force: !0
			}), (0, import_fs.mkdirSync)(this.#data);
		}), this.leg.world.setup && await this.services.observe("setup", () => this.#setupCommand.run()), this.#hasData = !1;
		let isStale = JSON.stringify(this.exported) !== before;
		await this.deploy(isStale ? await this.build(version.ref ? version : this.options.checkout, version.env) : version);
	}
	async prove() {
		let { deployment } = this, { proof } = this.leg.world, proofs = [deployment && await this.#instance.prove?.(deployment)];
		for (let service of this.services.instances) proofs.push(await service.prove?.());
		return proof && await this.context("setup").execOrThrow("the world's proof", {
			run: proof,
			label: "proof"
		}), await Promise.all(this.#running.map((each) => each.confirm?.())), this.signal.throwIfAborted(), [...proofs, proof && "the world's proof exited 0"].filter(Boolean).join("; ");
	}
	async close(green) {
		let ctx = this.context("setup");
		ctx.defer(() => this.stop(void 0, 500)), ctx.defer(() => this.#instance.finish?.(green)), await this.leg.close(this.options.resources);
	}
}, RoundRun = class {
	#leg;
	#world;
	#plan;
	#logPrefix;
	#round;
	#redeployer;
	#build;
	proof;
	constructor(leg, world, plan, logPrefix) {
		this.#leg = leg, this.#world = world, this.#plan = plan, this.#logPrefix = logPrefix;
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
	get round() {
		return this.#round;
	}
	get url() {
		let own = this.#round?.deployment?.url;
		return own && (this.#redeployer?.aliasUrl ?? this.#round?.addresses.variables().WORLDGATE_URL ?? own);
	}
	get #opened() {
		if (!this.#round) throw Error("The world is not set up.");
		return this.#round;
	}
	async #setup() {
		let leg = this.#leg, { target } = this.#plan, resources = leg.newScope(this.#logPrefix), redeploy = leg.leg.stage === "redeploy" ? await import("./redeployer-BwDCCEA-.js") : void 0, checkout = await (redeploy?.copyCheckout(leg, leg.context(resources, leg.checkout, {}, leg.runner.signal)))?.catch(async (error) => {
			throw await leg.close(resources), error;
		}), proxied = redeploy !== void 0 || leg.fixture.suites.some(({ traffic }) => traffic), round = new Round(leg, this.#world, {
			target,
			checkout: checkout ?? leg.checkout,
			resources,
			proxied
		});
		this.#round = round, this.#redeployer = redeploy && new redeploy.Redeployer(round), await round.setup();
	}
	async #ofFirstVersion(step) {
		let first = this.#plan.suites[0]?.first;
		await step().catch((error) => {
			if (!first || !(error instanceof Halt) || error.outcome !== "broken") throw error;
			if (!this.#redeployer?.builtUnconfigured) throw new Halt("broken", `in the old version, ${error.message}`);
			let why = `it has no ${this.#leg.fixture.file}, and with today's commands ${error.message}`;
			throw first.ref === this.#leg.runner.plan.base ? new Excuse("upgrade", `there is no old version yet: ${why}`) : new Halt("broken", `in the old version, ${why}`);
		});
	}
	async #buildFirst() {
		let round = this.#opened, first = this.#plan.suites[0]?.first;
		this.#build = await ((first && this.#redeployer?.build(first)) ?? round.build(round.options.checkout));
	}
	async #deploy() {
		if (!this.#build) throw Error("The app is not built.");
		await (this.#redeployer ?? this.#opened).deploy(this.#build);
	}
	async #test() {
		let round = this.#opened, redeployer = this.#redeployer, used = !1;
		for (let suite of this.#plan.suites) for (; !suite.result;) {
			let build = round.deployment?.build;
			if (used && suite.config.fresh && build) {
				if (this.#leg.runner.hold && this.#plan.suites.some(({ result }) => result && !isGreen(result.outcome))) return;
				await round.reset(build);
			}
			if (used = !0, await suite.attempt(round, { redeployer }), redeployer) return;
		}
	}
	async #prove() {
		let round = this.#opened;
		this.#plan.suites.some(({ result }) => result?.cases.some(({ status }) => status !== "skipped")) && (this.proof = [await round.prove(), ...new Set(this.#plan.suites.map((suite) => suite.prove()))].filter(Boolean).join("; ")), round.signal.throwIfAborted();
	}
};
// src/kinds/suites/judge.ts
function judgeSuite({ report, failure, output }, listed = []) {
	if ("unreadable" in report) {
		if (failure?.timedOut) return {
			outcome: "failed",
			reason: withDetail(`it ${failure.reason}`, output),
			cases: []
		};
		let reason = failure ? `it ${failure.reason}, and ${report.unreadable}` : report.unreadable;
		return {
			outcome: "broken",
			reason: withDetail(reason, output),
			cases: []
		};
	}
	let { cases, problems } = report, judged = (outcome, reason) => ({
		outcome,
		reason,
		cases
	}), { passed, failed, skipped } = countCases(cases), reported = new Set(cases.map(({ name }) => name)), absent = listed.filter((name) => !reported.has(name));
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
	let flaky = cases.filter(({ tries }) => tries !== void 0).length;
	return flaky ? judged("flaky", `${count(flaky, "case")} passed only on a retry`) : judged("passed", "");
}
// src/kinds/suites/retry.ts
function retryable({ report, failure }) {
	if ("unreadable" in report || report.problems.length || failure?.timedOut) return;
	let names = report.cases.filter(({ status }) => status === "failed").map(({ name }) => name);
	return names.length ? names : void 0;
}
function namesakes(cases) {
	let groups = new Map();
	for (let each of cases) {
		let key = JSON.stringify([
			each.project,
			each.file,
			each.group,
			each.name
		]);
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
const HOOK = /"(before|after) (all|each)" hook|^\s*Test execution failure: /;
function standsFor(failure, other) {
	let { name, group, file, message } = failure, inSameFile = other.file === file;
	return HOOK.test(name) ? inSameFile : message?.startsWith("collection failure") ? `.${other.group}.`.includes(`.${name}.`) : group === other.group && (name === group || other.name.startsWith(`${name} > `)) ? other.name !== other.group : /^(test|Test suite failed to run)$/.test(group ?? "") && /\.[cm]?[jt]sx?$/.test(name) && inSameFile;
}
function mergeRetry(before, retry, tries) {
	if ("unreadable" in retry.report) return retry;
	let merged = namesakes(before), now = namesakes(retry.report.cases), passes = [...now].filter(([, cases]) => cases.every(({ status }) => status === "passed"));
	for (let [key, cases] of now) merged.set(key, mergeNamesakes(merged.get(key) ?? [], cases, tries));
	for (let [key, [failure]] of merged) {
		if (now.has(key) || !failure || !isFailed(failure)) continue;
		let [heir] = passes.find(([, [other]]) => other && standsFor(failure, other)) ?? [];
		heir !== void 0 && (merged.delete(key), merged.set(heir, (merged.get(heir) ?? []).map((each) => isFailed(each) ? each : {
			...each,
			tries,
			message: failure.message
		})));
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
// src/run/suite-access.ts
async function openAccess(round, scope, { traffic }, { redeployer, routing } = {}) {
	let { addresses, deployment, instance } = round, headers = instance.headers ?? {}, here = runsHere(round.options.target), remote = here ? void 0 : redeployer?.aliasUrl ?? deployment?.url;
	routing ? addresses.route(routing.router) : remote && addresses.route(() => ({ to: {
		url: remote,
		ports: new Map()
	} }));
	let proxy = traffic || routing ? await addresses.proxy(SERVER, { headers }) : void 0, requestsBefore = proxy?.requests(), viaProxy = remote && proxy?.urlFor(remote), url = deployment?.url && (viaProxy ?? remote ?? addresses.variables().WORLDGATE_URL), address = {
		...url && { WORLDGATE_URL: url },
		...url && here && { PORT: new URL(url).port },
		...routing && await addresses.routedVariables(routing.ports),
		WORLDGATE_HEADERS: JSON.stringify(headers)
	}, deploysItself = !1, redeploys = {};
	if (redeployer && deployment && url) {
		let [{ openEndpoint }, { deployerFor }] = await Promise.all([import("./endpoint-DAPO9Vp6.js"), import("./deployer-BGfbAWJm.js")]);
		Object.assign(address, await openEndpoint(scope, redeployer, url, round.leg.redactor));
		let { delegate } = instance;
		redeploys = {
			redeploy: (version) => redeployer.redeploy(version),
			deployer() {
				return deploysItself = !0, deployerFor(round, redeployer, deployment, scope.signal);
			},
			delegate: delegate && (() => (deploysItself = !0, delegate(round.options.checkout.dir, redeployer.aliasUrl ?? url)))
		};
	}
	return {
		roles: deployment?.url ? ["suite"] : ["process", "suite"],
		address,
		target: {
			url,
			headers,
			writable: round.writable("requests"),
			serverLog: () => round.deployment?.serverLog?.() ?? "",
			...redeploys
		},
		fault(green) {
			return traffic && proxy?.requests() === requestsBefore ? "it sent the app no request. It must call WORLDGATE_URL" : redeployer && !redeployer.redeploys && !deploysItself && green ? "it never redeployed. Call redeploy(), or take \"redeploy\" off it" : void 0;
		}
	};
}
var SuiteRun = class {
	config;
	result;
	first;
	#leg;
	#nested;
	#suite;
	#grader;
	#listed = [];
	#last;
	#errors = [];
	#tries = 0;
	#seconds = 0;
	constructor(leg, config, nested) {
		this.#leg = leg, this.config = config, this.#nested = nested;
	}
	async #scoped(name, checkout, outer, work) {
		let { timeout } = this.config, label = this.#nested?.label ?? this.config.name, resources = this.#leg.newScope(`${label}.${name}.`, !0), deadline = new AbortController(), expired = new Halt("failed", `it timed out after ${formatDuration(timeout)}`), timer = setTimeout(() => deadline.abort(expired), timeout), signal = AbortSignal.any([outer, deadline.signal]);
		setMaxListeners(0, signal);
		let artifacts = join(this.#leg.artifacts, fileName(label) + (this.#tries > 1 ? `.try${this.#tries}` : "")), running;
		try {
			return running = work((env) => this.#leg.context(resources, checkout, env, signal, artifacts)), await unlessAborted(running, signal);
		} catch (error) {
			let patience = new AbortController(), own = await Promise.race([running?.then(() => error, (thrown) => thrown), sleep(6e3, patience.signal).catch(() => {})]);
			throw patience.abort(), outer.throwIfAborted(), own instanceof Halt ? own : error;
		} finally {
			clearTimeout(timer), deadline.abort(new Halt("broken", "the suite has ended")), await this.#leg.close(resources);
		}
	}
	#context(contextWith, variables) {
		let { config: suite } = this, report = join(contextWith({}).scratch, "junit.xml"), shard = {
			index: suite.shards > 1 ? this.#leg.leg.shardIndex ?? 1 : 1,
			count: suite.shards
		};
		return {
			...contextWith(variables({
				providers: [{ env: {
					WORLDGATE_REPORT: report,
					WORLDGATE_SHARD: `${shard.index}`,
					WORLDGATE_SHARDS: `${shard.count}`
				} }],
				declared: suite.env,
				requires: suite.requires
			})),
			suite,
			report,
			attempt: Math.max(1, this.#tries),
			shard
		};
	}
	#halt(error, signal) {
		if (signal.throwIfAborted(), error instanceof UsageError) return {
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
			cases: this.#last?.judged.cases ?? []
		};
	}
	#settle(judged) {
		let { name, policy } = this.config, errors = this.#errors.length ? this.#errors : void 0;
		this.result = {
			name,
			policy,
			...judged,
			seconds: Number(this.#seconds.toFixed(2)),
			tries: this.#tries,
			errors,
			stages: this.#last?.evidence.stages
		};
	}
	endWith(halt) {
		(!this.result || isGreen(this.result.outcome)) && this.#settle(this.#halt(halt, new AbortController().signal));
	}
	async list() {
		let leg = this.#leg, { checkout, signal } = this.#nested ?? {
			checkout: leg.checkout,
			signal: leg.runner.signal
		};
		try {
			leg.world.setup || leg.require(this.config.requires);
			let suite = await loadSuite(this.config);
			this.#suite = suite;
			let grading = !this.#nested && suiteKinds[this.config.kind].gradingOf?.(this.config.options);
			grading && (this.#grader = new (await (import("./grader-DhWPf0QF.js"))).Grader(leg, this.config, grading));
			let { from } = this.config;
			if (!suite.list && !suite.first && !from) return;
			await this.#scoped("list", checkout, signal, async (contextWith) => {
				let ctx = this.#context(contextWith, (own) => leg.environment(own).all);
				this.#listed = await suite.list?.(ctx) ?? [], suite.first ? this.first = await suite.first(ctx) : from && (this.first = (await (await import("./old-version-BWLxcDiB.js")).oldVersionOf(ctx, { from })).version);
			});
		} catch (error) {
			this.#settle(this.#halt(error, signal));
		}
	}
	#execute(suite, round, signal, options, only) {
		let { config } = this, { dir, root, top, fixture } = this.#nested?.checkout ?? round.options.checkout, version = {
			dir,
			root,
			top,
			fixture
		};
		return this.#scoped(`try${this.#tries}`, version, signal, async (contextWith) => {
			let access = await openAccess(round, contextWith({}), config, options), { roles } = access, wanted = join(contextWith({}).scratch, "cases.txt");
			only && (0, import_fs.writeFileSync)(wanted, `${only.join("\n")}
`);
			let address = {
				...access.address,
				...only && { WORLDGATE_CASES: wanted }
			}, ctx = this.#context(contextWith, (own) => round.environment(roles, {
				...own,
				version,
				address,
				strict: !0
			}).all);
			ctx.log(`${this.#nested?.label ?? config.name}${this.#tries > 1 ? `, try ${this.#tries}` : ""}`);
			try {
				return {
					fresh: await round.services.observe("suite", () => suite.run(ctx, access.target, only)),
					access
				};
			} finally {
				await ctx.attach(config.artifacts);
			}
		});
	}
	async sample(round, only) {
		return this.#suite ??= await loadSuite(this.config), this.#tries++, (await this.#execute(this.#suite, round, this.#nested?.signal ?? round.signal, {}, only)).fresh;
	}
	prove() {
		return this.#suite?.prove?.();
	}
	async #try(suite, round, signal, options) {
		let before = this.#last, only = suite.list && before ? retryable(before.evidence) : void 0, { fresh, access } = await this.#execute(suite, round, signal, options, only);
		this.#grader?.spend(fresh);
		let evidence = before ? mergeRetry(before.judged.cases, fresh, this.#tries) : fresh;
		only || (this.#listed = fresh.listed ?? this.#listed);
		let judged = judgeSuite(evidence, this.#listed);
		this.#last = {
			evidence,
			judged
		};
		let fault = judged.outcome !== "broken" && access.fault(isGreen(judged.outcome));
		return fault ? {
			...judged,
			outcome: "broken",
			reason: fault
		} : judged;
	}
	#isRetried({ outcome, cases }) {
		return (outcome === "failed" || outcome === "unavailable" && cases.some(({ outage }) => outage)) && this.#tries <= this.config.retries && !this.#grader?.overspent;
	}
	async attempt(round, options = {}) {
		let began = performance.now(), signal = this.#nested?.signal ?? round.signal, loggedErrors = round.errors.collect();
		this.#tries++;
		let judged, graded = !1;
		try {
			if (this.#leg.require(this.config.requires, round.exported), !this.#suite) throw Error("The suite was not listed.");
			judged = await this.#try(this.#suite, round, signal, options), this.#grader && !this.#isRetried(judged) && (graded = !0, judged = await this.#grader.grade(round, judged, this.#last?.evidence));
		} catch (error) {
			judged = this.#halt(error, signal);
		}
		this.#seconds += (performance.now() - began) / 1e3;
		let errors = loggedErrors();
		isGreen(judged.outcome) || (this.#errors = errors), !graded && this.#isRetried(judged) ? round.options.resources.log(`${this.config.name} failed: ${firstLine(judged.reason)}`) : judged.outcome === "passed" && this.#tries > 1 ? this.#settle({
			...judged,
			outcome: "flaky",
			reason: `it passed only on try ${this.#tries}`
		}) : this.#settle(judged);
	}
}, LegRun = class {
	#leg;
	#lane;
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
		}), this.#suites = this.#leg.suites.map((config) => new SuiteRun(this.#leg, config));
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
	get current() {
		return this.#current;
	}
	#note(note) {
		this.#notes.some(({ text, url }) => text === note.text && url === note.url) || this.#notes.push(note);
	}
	*#listSteps() {
		let pending = () => this.#suites.filter(({ result }) => !result);
		yield ["prepare", () => this.#prepare()], yield ["list", () => this.#list()];
		for (let number = 1; this.#world && (pending().length || number === 1 && !this.#suites.length); number++) {
			let plan = nextRound(this.#leg, this.#world, pending()), round = new RoundRun(this.#leg, this.#world, plan, number > 1 ? `round${number}.` : ""), failed = !1, guarded = (run) => () => run().catch((error) => {
				if (plan.suites.length === this.#suites.length || this.#leg.runner.signal.aborted) throw error;
				for (let suite of plan.suites) suite.endWith(this.#explain(error));
				failed = !0;
			});
			this.#current = round;
			for (let [phase, run] of round.steps) failed || (yield [phase, guarded(run)]);
			round.proof !== void 0 && this.#proofs.add(round.proof);
			let green = plan.suites.every(({ result }) => result && isGreen(result.outcome));
			pending().length && (yield ["prove", async () => {
				green || await this.#hold(), await this.#closeRound(green);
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
			url: this.#current?.url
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
		let world = await loadWorld(leg.world), services = runsHere(world.target) ? await Promise.all(fixture.services.map(loadService)) : [], lacking = (await Promise.all([world, ...services].map((each) => each.lacks?.(leg.host) ?? []))).flat();
		if (lacking.length) throw new Halt("unavailable", lacking.join(" "));
		this.#world = world, ctx.defer(await lock(`the directory ${checkout.dir}`, runner.signal, ctx.log)), await prepare(leg, checkout, ctx), await leg.app.check?.(ctx), await runPrepareScript(checkout, ctx);
	}
	async #list() {
		for (let suite of this.#suites) await suite.list();
	}
	async #hold() {
		let { runner, leg, redactor } = this.#leg, current = this.#current, failed = this.#suites.findLast(({ result }) => result && !isGreen(result.outcome))?.result, fault = this.#halt ? {
			outcome: this.#halt.outcome,
			reason: this.#halt.message
		} : failed;
		if (!runner.hold || !current || !fault || isGreen(fault.outcome) || runner.signal.aborted) return;
		let reason = fault === failed ? `${failed.name}: ${failed.reason}` : fault.reason, result = redactResult(this.#result({
			outcome: fault.outcome,
			reason
		}), redactor), { stayUp } = await import("./stay-up-LZVDACAN.js");
		await this.#lane.idle(() => stayUp(current, failed?.name, runner.signal, (view) => runner.observer.held?.(leg, result, view)));
	}
	async #closeRound(green) {
		let round = this.#current?.round;
		this.#current = void 0, await round?.close(green);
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
			await this.#closeRound(isGreen(finding.outcome)), this.#resources && await this.#leg.close(this.#resources);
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
	}), made = new Map();
	return {
		workspace,
		project,
		plan,
		top: await topOf(workspace.root) ?? workspace.root,
		run,
		signal,
		observer,
		cache,
		hold,
		outputs,
		lanes,
		slots: new Semaphore(lanes),
		resources,
		shared: (key, make) => (made.has(key) || made.set(key, make(scope)), made.get(key)),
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
export { realPath as $, readLedger as A, addressVariables as B, parseBrowsers as C, require_process as D, detect as E, MOCK_SWITCHES as F, withBins as G, isThisMachine as H, refuseOverrides as I, findProgram as J, trackTree as K, REFUSAL as L, isAtLeast as M, lacks as N, TEARDOWN_TIME as O, versionOf as P, lock as Q, LOOPBACK as R, BROWSERS as S, managerOf as T, listen as U, isSameServer as V, reservePort as W, registerSecrets as X, pathOf as Y, runsHere as Z, awaitAnswer as _, identifyRun as a, require_http as at, runPrepareScript as b, Semaphore as c, openAccess as d, tryLock as et, retryable as f, LoginWall as g, startDaemon as h, closeRunner as i, within as it, appsLeave as j, release as k, LegRun as l, Round as m, openLeg as n, unlessAborted as nt, openRunner as o, judgeSuite as p, pipeThatHidesFailure as q, runJobs as r, until as rt, secretsOf as s, legsOfJobs as t, sleep as tt, SuiteRun as u, compileCache as v, hasDependencies as w, runInstall as x, prepare as y, MAX_HEADER_BYTES as z };
