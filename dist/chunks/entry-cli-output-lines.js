import { n as Halt, r as INTERRUPTED } from "./model-errors.js";
import { i as visible, n as oneLine } from "./model-plain-text.js";
import { r as print, t as asTyped } from "./entry-cli-output.js";
import { a as firstLine, n as clip, t as WORLDGATE } from "./model-words.js";
import { t as formatDuration } from "./model-time.js";
import { join } from "node:path";
import { existsSync, readdirSync } from "node:fs";
// src/entry/cli/interruption.ts
function interruption() {
	let controller = new AbortController(), first = 0;
	for (let name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.on(name, () => {
		first ||= Date.now(), name === "SIGINT" && Date.now() - first > 2e3 && process.exit(1), controller.signal.aborted || print(process.stderr, "Cleaning up. Ctrl-C again leaves that to worldgate sweep."), controller.abort(new Halt("broken", INTERRUPTED));
	});
	return controller.signal;
}
// src/entry/cli/live.ts
function describeLive({ id }, { addresses, logs }) {
	let files = existsSync(logs) ? readdirSync(logs).sort() : [], rows = [...Object.entries(addresses), ...files.map((file, i) => [i ? "" : "logs", asTyped(join(logs, file))])], width = Math.max(...rows.map(([name = ""]) => name.length)) + 2;
	return [
		`${oneLine(id)} is up.`,
		...rows.map(([name = "", value = ""]) => `  ${name.padEnd(width)}${oneLine(value)}`),
		`Run commands against it from another terminal with "${WORLDGATE} exec -- COMMAND". Ctrl-C takes it down.`
	].join("\n");
}
function verboseOutput() {
	let unfinished = new Map();
	return (leg, label, text) => {
		let prefix = oneLine(`[${leg.id} ${label}]`), lines = `${unfinished.get(prefix) ?? ""}${text}`.split("\n"), rest = text && (lines.at(-1)?.length ?? 0) < 1e4 ? lines.pop() : void 0;
		unfinished.set(prefix, rest ?? "");
		for (let line of lines) line && print(process.stderr, visible(line).replace(/^/gm, `${prefix} `));
	};
}
function withSignsOfLife(observer, interval) {
	let steps = new Map(), timer = setInterval(() => {
		for (let [leg, { name, began, lastLine }] of steps) {
			let time = performance.now() - began;
			time >= interval && observer.progress?.(leg, `${name} (${formatDuration(time)})${lastLine && `: ${lastLine}`}`);
		}
	}, interval).unref();
	return {
		...observer,
		progress(leg, line) {
			leg && steps.set(leg, {
				name: firstLine(line),
				began: performance.now(),
				lastLine: ""
			}), observer.progress?.(leg, line);
		},
		output(leg, _label, text, isDaemon) {
			let step = steps.get(leg), line = isDaemon ? void 0 : visible(text.slice(-1e3)).trimEnd().split("\n").at(-1)?.trim();
			step && line && (step.lastLine = clip(line, 120));
		},
		finished(leg, result) {
			steps.delete(leg), observer.finished?.(leg, result);
		},
		held(leg, result, view) {
			steps.delete(leg), observer.held?.(leg, result, view);
		},
		stop: () => clearInterval(timer)
	};
}
export { interruption as i, withSignsOfLife as n, describeLive as r, verboseOutput as t };
