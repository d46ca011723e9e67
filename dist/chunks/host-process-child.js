import { execFileSync, spawn } from "node:child_process";
import { delimiter, dirname, join, relative } from "node:path";
import { a as attempt, s as messageOf } from "./model-errors.js";
import { t as formatDuration } from "./model-time.js";
import { o as upward } from "./host-packages-packages.js";
import { appendFileSync, closeSync, constants, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { stripVTControlCharacters } from "node:util";
import { randomBytes } from "node:crypto";
import { Socket } from "node:net";
import { i as within } from "./host-process-wait.js";
import { n as pathOf } from "./host-process-path.js";
import { t as parse } from "./unbash-dist-parser.js";
import { n as trackTree } from "./host-process-tree.js";
// src/host/process/log-file.ts
const HEAD_BYTES = 33554432, TAIL_BYTES = 262144, shorten = (line) => line.length > 400 ? `${line.slice(0, 250)}…${line.slice(-150)}`.replace(/\p{Cs}/gu, "") : line;
var LogFile = class {
	#file;
	#buffer = Buffer.allocUnsafeSlow(2 * TAIL_BYTES);
	#filled = 0;
	#total = 0;
	constructor(path) {
		mkdirSync(dirname(path), { recursive: !0 }), this.#file = openSync(path, "a");
	}
	get #recent() {
		return this.#buffer.subarray(Math.max(0, this.#filled - TAIL_BYTES), this.#filled);
	}
	write(bytes) {
		let room = HEAD_BYTES - this.#total;
		this.#total += bytes.length;
		let end = bytes.subarray(-262144);
		this.#filled + end.length > this.#buffer.length && (this.#filled = this.#recent.copy(this.#buffer)), this.#filled += end.copy(this.#buffer, this.#filled), room > 0 && writeFileSync(this.#file, bytes.subarray(0, room));
	}
	tail() {
		let all = stripVTControlCharacters(this.#recent.toString()).trimEnd().split("\n"), lines = all.slice(+(this.#total > TAIL_BYTES && all.length > 1)).map(shorten), last = lines.slice(-25), errors = new Set(lines.slice(0, -25).filter((line) => /(Error|Exception):/.test(line) && !last.includes(line)));
		return [
			...[...errors].slice(-3),
			...errors.size ? ["…"] : [],
			...last
		].join("\n");
	}
	close() {
		try {
			let over = this.#total - HEAD_BYTES;
			over > TAIL_BYTES && writeFileSync(this.#file, `
[worldgate left out ${over - TAIL_BYTES} bytes]
`), over > 0 && writeFileSync(this.#file, this.#recent.subarray(-over));
		} finally {
			closeSync(this.#file);
		}
	}
};
function redactLog(path, redactor) {
	try {
		let bytes = readFileSync(path);
		redactor.finds(bytes) && writeFileSync(path, redactor.bytes(bytes));
	} catch {
		rmSync(path, { force: !0 });
	}
}
const spare = [];
function makePipes(dir) {
	let paths = Array.from({ length: 8 }, () => join(dir, `pipe-${randomBytes(4).toString("hex")}`));
	try {
		execFileSync("mkfifo", paths, { stdio: "ignore" });
		for (let path of paths) {
			let reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
			spare.push({
				reader,
				writer: openSync(path, constants.O_WRONLY)
			});
		}
	} finally {
		for (let path of paths) rmSync(path, { force: !0 });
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
			for (let pipe of new Set([this.#out, this.#err])) pipe && closeSync(pipe.writer);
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
const ASKS = /^(test|\[\[?|command -v|which|kill -0|grep -q\w*|!) |&& \w+=\S*$/;
function strict(command) {
	if (!command.includes("&") || /\bset \+e|<</.test(command)) return command;
	let { commands: all } = parse(command), textOf = ({ command: { pos, end } }) => command.slice(pos, end), waits = all.some((each) => textOf(each) === "wait") && !/\$!|\bkill\b/.test(command), endingOf = (each) => each.background ? waits ? " || kill -USR1 $$" : "" : each.command.type === "AndOr" && !each.command.operators.includes("||") && each !== all.at(-1) && !ASKS.test(textOf(each)) ? " || exit" : "", ended = all.reduceRight((text, each) => text.slice(0, each.command.end) + endingOf(each) + text.slice(each.command.end), command);
	return waits ? `trap 'exit 1' USR1; ${ended}` : ended;
}
// src/host/process/step-summary.ts
function openStepSummary(to, env, label) {
	if (!env.GITHUB_ACTIONS || env.GITHUB_STEP_SUMMARY) return;
	let path = join(to.scratch, `summary-${randomBytes(4).toString("hex")}.md`);
	return attempt(() => writeFileSync(path, "", { mode: 384 })), {
		env: { GITHUB_STEP_SUMMARY: path },
		close() {
			let bytes = attempt(() => readFileSync(path));
			bytes?.length && attempt(() => appendFileSync(to.logPath(`${label}.summary`), to.redactor.bytes(bytes))), rmSync(path, { force: !0 });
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
	parent.signal.throwIfAborted();
	let { timeout, linger } = command, cwd = command.cwd ?? parent.dir, tree = trackTree(parent, command.label, command.stopSignal), [program, ...args] = typeof command.run == "string" ? function(command) {
		let text = strict(command);
		return /\||pipefail/.test(command) ? [
			"/bin/sh",
			"-c",
			"(set -o pipefail) 2>/dev/null && exec /bin/sh -e -o pipefail -c \"$0\"\ncommand -v bash >/dev/null && exec bash --posix -O xpg_echo -e -o pipefail -c \"$0\"\nexec /bin/sh -e -c \"$0\"",
			text
		] : [
			"/bin/sh",
			"-e",
			"-c",
			text
		];
	}(command.run) : command.run, given = {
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
export { withBins as n, redactLog as r, startChild as t };
