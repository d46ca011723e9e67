import { posix } from "node:path";
import { c as unquote, s as quote, t as runners } from "./kinds-runners-kinds.js";
// src/kinds/runners/call.ts
const WORD = String.raw`(?:'[^']*'|"(?:[^"\\]|\\.)*"|\$\([^()]*\)|\$\{[^{}]*\}|\`[^\`]*\`|\\[^\n]|[^\s'"\\;&|()<>])+`, TOKEN = new RegExp(String.raw`#[^\n]*|\\\n|(\d*[<>]+&?\s*${WORD})|(${WORD})|([;&|()\n])`, "gs");
function stepsOf(command) {
	let steps = [], open;
	for (let { 1: redirection, 2: word, 3: separator, index } of command.matchAll(TOKEN)) separator ? open = void 0 : open && redirection ? open.redirected = !0 : word && !open?.redirected && ((open ??= {
		words: [],
		start: index,
		end: index
	}).words.push(word) === 1 && steps.push(open), open.end = index + word.length);
	return steps;
}
const ASSIGNMENT = /^\w+=/, PREPARES_SHELL = /^(cd|export|unset|set|source|\.)$/, LAUNCHER = /^(npx|pnpx|bunx|npm|pnpm|yarn|bun|node|tsx|env|exec|time|timeout|cross-env|dotenvx?|env-cmd|c8|nyc|xvfb-run|python[\d.]*|uv|poetry|pipenv|pdm|coverage|bundle|php|go)$/, RUNS_SCRIPT = /^(npm|pnpm|yarn|bun)(?: (?:-s|--silent))?( run(?:-script)?)?(?: (?:-s|--silent))? ([\w][\w:.-]*)(?= |$)/, lengthOf = (match) => match.split(" ").length;
function callsOfScript(words, at, dir, scriptsIn, depth) {
	let [whole = "", manager, run, named] = RUNS_SCRIPT.exec(words.slice(at).map(unquote).join(" ")) ?? [], name = named === "t" && !run ? "test" : named, scripts = name ? scriptsIn(dir) : {};
	if (!name || !scripts[name] || !run && (manager === "bun" || manager === "npm" && name !== "test")) return;
	let rest = words.slice(at + lengthOf(whole));
	if (depth > 4 || manager === "npm" && rest.length && rest[0] !== "--") return [];
	let own = [scripts[name], ...rest.slice(+(rest[0] === "--"))].join(" "), [pre, post] = [scripts[`pre${name}`], scripts[`post${name}`]], all = [
		pre && `(${pre})`,
		pre || post ? `(${own})` : own,
		post && `(${post})`
	].filter(Boolean).join(" && "), inline = (script) => [
		...words.slice(0, at),
		"env",
		`npm_lifecycle_event=${name}`,
		"sh",
		"-c",
		quote(script)
	].join(" "), dashes = manager === "npm" && !rest.length ? " --" : "";
	return callsIn(all, dir, scriptsIn, depth + 1).map((call) => ({
		...call,
		alone: (args) => inline(call.alone(args)),
		with(args) {
			let edited = call.with(args);
			return edited === all ? words.join(" ") : edited.startsWith(`${all} `) ? words.join(" ") + dashes + edited.slice(all.length) : inline(edited);
		}
	}));
}
function callsOfStep(words, dir, scriptsIn, depth) {
	let first = words.findIndex((word) => !ASSIGNMENT.test(word)), plain = words.map(unquote);
	for (let at = first; at >= 0 && at < words.length; at++) {
		let behind = callsOfScript(words, at, dir, scriptsIn, depth);
		if (behind) return behind;
		let line = [posix.basename(plain[at] ?? ""), ...plain.slice(at + 1)].join(" ");
		for (let runner of runners) {
			let match = runner.called.exec(line);
			if (!match || plain.includes("npm") && !plain.slice(0, at).includes("--")) continue;
			let head = words.slice(0, at + lengthOf(match[0])), step = (args) => [...head, ...args].join(" ");
			return [{
				runner,
				args: words.slice(head.length),
				dir,
				text: "",
				earlier: void 0,
				with: step,
				alone: step
			}];
		}
		if (!LAUNCHER.test(posix.basename(plain[first] ?? ""))) break;
	}
	return [];
}
function callsIn(command, from, scriptsIn, depth) {
	let dir = from, earlier, preparing = [];
	return stepsOf(command).flatMap(({ words, start, end }) => {
		let [before, step, after] = [
			command.slice(0, start),
			command.slice(start, end),
			command.slice(end)
		];
		if (PREPARES_SHELL.test(words[0] ?? "") || words.every((word) => ASSIGNMENT.test(word))) return words[0] === "cd" && (dir = posix.join(dir, unquote(words[1] ?? "."))), preparing.push(step), [];
		let prepared = [...preparing], calls = callsOfStep(words, dir, scriptsIn, depth).map((call) => ({
			...call,
			text: `${command}
${call.text}`,
			earlier: earlier ?? call.earlier,
			with: (args) => args.join(" ") === call.args.join(" ") ? command : before + call.with(args) + after,
			alone: (args) => [...prepared, call.alone(args)].join(" && ")
		}));
		return earlier ??= step, calls;
	});
}
function findCall(command, scriptsIn = () => ({})) {
	let calls = callsIn(command, ".", scriptsIn, 0);
	return calls.length === 1 ? calls[0] : void 0;
}
export { findCall as t };
