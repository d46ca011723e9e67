import { stripVTControlCharacters } from "node:util";
import { a as attempt, n as Halt } from "./model-errors.js";
import { t as formatDuration } from "./model-time.js";
import { o as withDetail } from "./model-words.js";
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { t as parse } from "./unbash-dist-parser.js";
import { a as readText } from "./host-input-text.js";
import { a as readManifest } from "./host-packages-packages.js";
import { i as isListening, t as LOOPBACK } from "./host-process-ports.js";
import { t as forEachChild } from "./unbash-dist-traversal.js";
import { r as probe } from "./host-process-probe.js";
import { r as until, t as sleep } from "./host-process-wait.js";
import { t as allRunning } from "./host-process-table.js";
// src/host/process/background.ts
const BACKGROUND_FAILED = "a command behind & exited with code", SHELL = /^(\S*\/)?(ba|da)?sh$/, SHEBANG = /^#! ?(?:\S*env )?(\S+( -\w+)?) *$/m, quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
function inlined({ name, args }, dir) {
	let [first, second] = name?.value === "exec" ? args : [name, ...args];
	if (!first) return [];
	let file = SHELL.test(first.text) ? second : first;
	if (!file || !/^[\w./-]+$/.test(file.text) || file === first && !file.text.includes("/")) return [];
	let source = attempt(() => readText(resolve(dir, file.text), file.text, 65536)) ?? "", shell = file === first ? SHEBANG.exec(source)?.[1] ?? "" : first.text;
	if (!SHELL.test(shell.replace(/ .*/, "")) || /BASH_SOURCE|\r/.test(source)) return [];
	let text = reporting(source);
	return text === source ? [] : [[
		first.pos,
		file.end,
		`${shell} -c ${quoted(text)} ${file.text}`
	]];
}
function reporting(line, dir) {
	if (line.includes("$!")) return line;
	let edits = [], visit = (node) => {
		if (node.type === "Command") return void edits.push(...dir && !/\bcd /.test(line) ? inlined(node, dir) : []);
		node.type !== "Word" && (forEachChild(node, visit), node.type === "Statement" && node.background && edits.push([
			node.command.end,
			node.command.end,
			` || echo "${BACKGROUND_FAILED} $?" >&2`
		]));
	};
	return visit(parse(line)), edits.reduceRight((text, [from, to, put]) => text.slice(0, from) + put + text.slice(to), line);
}
function scriptShell({ dir, env, scratch }) {
	let cases = Object.values(attempt(() => readManifest(dir))?.scripts ?? {}).filter((script) => typeof script == "string" && reporting(script, dir) !== script).sort((a, b) => b.length - a.length).map((script) => `${quoted(script)}*) exec /bin/sh -c ${quoted(reporting(script, dir))}"\${2#${quoted(script)}}";;`), settings = attempt(() => readFileSync(join(dir, ".npmrc"), "utf8")) ?? "";
	if (!cases.length || env.npm_config_script_shell || settings.includes("script-shell")) return;
	let path = join(scratch, `shell-${randomBytes(4).toString("hex")}`);
	return writeFileSync(path, [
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
		run: reporting(command.run, scope.dir),
		env: {
			...env,
			...command.env
		}
	};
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
		let lines = (unfinished + stripVTControlCharacters(output)).split("\n");
		unfinished = lines.pop()?.slice(0, 65536) ?? "";
		for (let line of lines) pattern.test(line) && !/^\s+at /.test(line) && hear(line.trim());
	};
}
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
		recent = recent.slice(-65536) + stripVTControlCharacters(raw);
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
		let why = await options.isRunning?.() === !1 ? "it had not begun to run" : await check(signal);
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
export { startDaemon as n, errorLines as t };
