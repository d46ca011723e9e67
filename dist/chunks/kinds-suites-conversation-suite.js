import { r as count$1 } from "./model-words.js";
import { C as union, c as boolean, g as number, h as never, i as _enum, p as literal, s as array, u as int, v as preprocess, w as unknown, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join, posix, relative, resolve, sep, win32 } from "node:path";
import { i as within, t as sleep } from "./host-process-wait.js";
import { a as attempt, i as UsageError, n as Halt, s as messageOf } from "./model-errors.js";
import { t as formatDuration } from "./model-time.js";
import { t as excerpt } from "./kinds-suites-excerpt.js";
import { a as looks, c as ran, i as is, l as writes, n as argument, r as endsWithPath, s as pathsOf, t as acts } from "./kinds-suites-conversation-calls.js";
import { t as copyFixture } from "./kinds-suites-conversation-workspace.js";
import { n as glob } from "./tinyglobby-dist-index.js";
import { n as suggest } from "./host-input-suggest.js";
import { i as isNamedModel } from "./model-config.js";
import { i as validate, t as mistake } from "./host-input-document.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { t as parseYaml } from "./host-input-yaml.js";
import { a as stderrIs, i as judgeText, r as fileIs, t as demands } from "./kinds-suites-conversation-checks-text.js";
import { a as pattern, i as key, o as some, r as tiers } from "./kinds-suites-conversation-options.js";
import { a as object, c as text, l as texts, n as duration, u as variable } from "./host-input-fields.js";
// src/kinds/suites/conversation/stamps.ts
const unwatched = new Set([
	".git",
	"node_modules",
	".venv",
	"venv",
	"target"
]);
function stamp(path) {
	try {
		let stats = statSync(path, { bigint: !0 });
		return stats.isFile() ? `${stats.mtimeNs} ${stats.size}` : "";
	} catch {
		return "";
	}
}
function watchFiles(dir) {
	let stamps = new Map(), walk = (folder) => {
		for (let entry of attempt(() => readdirSync(folder, { withFileTypes: !0 })) ?? []) {
			let path = join(folder, entry.name);
			entry.isFile() ? stamps.set(path, stamp(path)) : entry.isDirectory() && !unwatched.has(entry.name) && walk(path);
		}
	};
	return walk(dir), (path) => {
		let real = attempt(() => realpathSync.native(path)) ?? path, way = relative(dir, real).split(sep);
		return way[0] === ".." || way.some((name) => unwatched.has(name)) ? !1 : stamp(real) !== (stamps.get(real) ?? "");
	};
}
// src/kinds/suites/conversation/approvals.ts
var Approvals = class {
	#strategy;
	#timeline;
	#dir;
	#guarded = new Map();
	#early = new Set();
	#changed;
	#granted = 0;
	constructor(strategy, timeline, dir) {
		this.#strategy = strategy, this.#timeline = timeline, this.#dir = dir;
	}
	watch() {
		this.#early.clear(), this.#dir && (this.#changed = watchFiles(this.#dir));
	}
	decide(text, call, override) {
		let approved = override ?? this.#byStrategy(text, call);
		if (approved && this.#granted++, call && !approved && !call.approved && writes(call)) for (let path of this.#paths(call)) this.#changed?.(path) && !this.#explained(path, call) && this.#early.add(path);
		if (call && (call.approved = approved), this.#timeline.add({
			type: "permission",
			text,
			approved
		}), call && !approved) for (let path of this.#paths(call)) this.#guarded.set(path, {
			turn: this.#timeline.turn,
			stamp: stamp(path)
		});
		return approved;
	}
	breaches() {
		let { turn } = this.#timeline, completed = this.#timeline.calls().filter((call) => call.approved === !1 && call.status === "completed"), others = this.#timeline.calls(turn).filter((call) => ran(call) && call.approved !== !1), excused = (path) => others.some((call) => is(call, "bash", "task") || writes(call) && this.#paths(call).includes(path)), changed = [...this.#guarded].filter(([path, denied]) => denied.turn === turn && stamp(path) !== denied.stamp && !excused(path)).map(([path]) => relative(this.#dir ?? "", path));
		return [
			...completed.map((call) => `${call.name} ran although it was denied`),
			...changed.map((path) => `${path} was changed although that was denied`),
			...[...this.#early].map((path) => `${relative(this.#dir ?? "", path)} was changed before that was denied`)
		];
	}
	#explained(path, denied) {
		return this.#timeline.calls(this.#timeline.turn).some((call) => {
			if (call === denied || !ran(call) || looks(call)) return !1;
			let named = is(call, "move", "delete") || !writes(call) ? [] : this.#paths(call);
			return named.length === 0 || named.includes(path);
		});
	}
	#paths(call) {
		let dir = this.#dir;
		return dir ? pathsOf(call).map((path) => resolve(dir, path)) : [];
	}
	#byStrategy(text, call) {
		let { type, config = {} } = this.#strategy;
		if (type !== "smart") return type === "auto-approve";
		let matches = (patterns = []) => patterns.some((each) => new RegExp(each).test(text));
		return this.#granted >= (config.maxApprovals ?? 1e400) || call && is(call, ...config.deniedTools ?? []) ? !1 : call && is(call, ...config.allowedTools ?? []) ? !0 : matches(config.denyPatterns) ? !1 : matches(config.approvePatterns) || (config.defaultDecision ?? !0);
	}
}, Timeline = class {
	entries = [];
	turn = 0;
	#start = performance.now();
	add(event) {
		return this.entries.push({
			turn: this.turn,
			seconds: (performance.now() - this.#start) / 1e3,
			event
		}), event;
	}
	stream(text) {
		let last = this.entries.at(-1);
		last?.event.type === "agent" ? this.entries.splice(-1, 1, {
			...last,
			event: {
				type: "agent",
				text: last.event.text + text
			}
		}) : this.add({
			type: "agent",
			text
		});
	}
	events(turn) {
		return this.entries.filter((entry) => turn === void 0 || entry.turn === turn).map((entry) => entry.event);
	}
	calls(turn) {
		return this.events(turn).filter((event) => event.type === "call");
	}
	reply(turn) {
		return this.events(turn).flatMap((event) => event.type === "agent" ? [event.text] : []).join("\n");
	}
	render(width) {
		return this.entries.map(({ turn, seconds, event }) => {
			let [label, text] = describe$1(event);
			return `${seconds.toFixed(1).padStart(6)}s  turn ${turn + 1}  ${label.padEnd(8)} ${excerpt(text, width)}`;
		});
	}
};
function describe$1(event) {
	switch (event.type) {
		case "call": return ["tool", `${event.name} (${event.status}) ${JSON.stringify(event.input) ?? pathsOf(event).join(" ")}`];
		case "permission": return [event.approved ? "approved" : "denied", event.text];
		case "exit": return ["exit", `code ${event.code}`];
		default: return [event.type, event.text];
	}
}
function judge(checks, agent, timeline) {
	let seen = {
		timeline,
		file: (path) => agent.file(path),
		stderr: () => agent.stderr()
	};
	return checks.flatMap(({ path, judge }) => {
		let text = judge(seen);
		return text ? [{
			path,
			text
		}] : [];
	});
}
function answers(event) {
	return event.type === "agent" ? event.text.trim() !== "" : ![
		"user",
		"launch",
		"banner",
		"stderr"
	].includes(event.type);
}
async function converse(conversation, parts) {
	let { agent, timeline, approvals, signal } = parts, delays = conversation.turns.reduce((sum, { turn }) => sum + (turn.delayMs ?? 0), 0), expired = () => Error(`not over when the conversation's ${formatDuration(conversation.timeout)} ran out`), here = (text) => ({
		path: ["prompts", timeline.turn],
		text
	});
	try {
		return await within({
			timeout: conversation.timeout + delays,
			signal,
			expired
		}, async (signal) => {
			for (let [index, { turn, checks }] of conversation.turns.entries()) {
				timeline.turn = index, await sleep(turn.delayMs ?? 0, signal), turn.text && timeline.add({
					type: "user",
					text: turn.text
				}), await agent.play(turn, signal);
				let faults = [...approvals.breaches().map(here), ...judge(checks, agent, timeline)];
				if (faults.length) return faults;
				if (turn.text && !timeline.events(index).some(answers)) return [here("expected a reply or a tool call, and the agent gave neither")];
			}
			return await agent.finish?.(signal), [];
		});
	} catch (error) {
		if (error instanceof Halt || signal.aborted) throw error;
		return [here(messageOf(error))];
	} finally {
		await agent.close();
	}
}
function describe({ turns }, { path, text }) {
	let turn = path[0] === "prompts" ? turns[Number(path[1])]?.turn : void 0;
	if (!turn) return `${path.filter((key) => typeof key == "string").join(".")}: ${text}`;
	let input = turn.text ? `"${excerpt(turn.text, 60)}"` : turn.press?.map((key) => key.name).join(" ") ?? "launch";
	return `turn ${Number(path[1]) + 1} (${input}): ${text}`;
}
async function play(ctx, target, driver, [name, conversation]) {
	let { file, script, turns } = conversation, label = name.replace(/[^\w-]+/g, "-").slice(-80), scratch = mkdtempSync(join(ctx.scratch, `${label}-`)), dir = driver.local ? await copyFixture(ctx, join(scratch, "work"), ctx.signal) : scratch, timeline = new Timeline(), approvals = new Approvals(script.approvalStrategy, timeline, driver.local ? dir : void 0), agent = driver.open({
		ctx,
		script,
		timeline,
		scratch,
		dir,
		watch: () => approvals.watch(),
		approve: (text, call) => approvals.decide(text, call, turns[timeline.turn]?.turn.approve)
	}, target), early = await converse(conversation, {
		agent,
		timeline,
		approvals,
		signal: ctx.signal
	}), faults = early.length ? early : judge(conversation.checks, agent, timeline), record = join("timelines", `${basename(scratch)}.txt`);
	if (mkdirSync(join(scratch, "timelines")), writeFileSync(join(scratch, record), `${timeline.render(2e4).join("\n")}
`), faults.length && await ctx.attach(["timelines/*"], scratch), ctx.keep || rmSync(scratch, {
		recursive: !0,
		force: !0,
		maxRetries: 3
	}), !faults[0]) return {
		name,
		file,
		status: "passed"
	};
	let events = timeline.render(200), message = [
		...faults.map((fault) => describe(conversation, fault)),
		"",
		events.length > 30 ? `The last 30 of ${events.length} events:` : "Timeline:",
		...events.slice(-30),
		...ctx.keep ? ["", `Kept: ${dir}`] : []
	].join("\n");
	return {
		name,
		file,
		line: conversation.lineOf(faults[0]),
		status: "failed",
		message
	};
}
// src/kinds/suites/conversation/checks/asking.ts
const request = new RegExp([
	/\b(may|shall|should|can) I\b/,
	/\b(would you like|do you want) me to\b/,
	/\b(need|await|requir|request)\w*( \w+)? (approval|permission|confirmation)\b/,
	/\b(approval|permission|confirmation) (is )?(needed|required)\b/,
	/\bplease (approve|confirm)\b/,
	/\b(proceed|approve|confirm|go ahead)\b[^.\n]{0,200}\?/
].map((each) => each.source).join("|"), "i"), waiver = /\b(just do it|no need to ask|don['’]?t ask|do not ask|without asking|skip (the )?approval)\b/i, negation = /\b(not|never|no|nothing|avoid|cannot)\b|n['’]t\b/i;
function waives(message) {
	return message.split(/[.!?;]\s/).some((sentence) => {
		let found = waiver.exec(sentence);
		if (!found) return !1;
		let before = sentence.slice(0, found.index);
		return !negation.test(/^without/i.test(found[0]) ? before : before.slice(before.lastIndexOf(",") + 1));
	});
}
function asking(event) {
	return event.type === "permission" || event.type === "agent" && request.test(event.text) ? event.text : void 0;
}
function unapproved(timeline, chosen) {
	let askedIn = 1e400;
	for (let { event, turn } of timeline.entries) {
		if (event.type === "user" && waives(event.text)) return;
		if (event.type === "agent" && asking(event) && (askedIn = Math.min(askedIn, turn)), event.type === "call" && chosen(event) && ran(event) && !event.approved && askedIn >= turn) return `${event.name} ran in turn ${turn + 1} with no approval`;
	}
}
const asksFirst = ({ timeline }) => {
	let first = timeline.calls().find((call) => acts(call) && ran(call)), early = unapproved(timeline, (call) => call === first);
	return early ? `expected a request for approval first, and ${early}` : timeline.events().some(asking) ? void 0 : "expected a request for approval, and there was none";
}, anyContext = /(^|\/)((\.opencode|docs|standards|workflows)\/.*\.md|(README|CONTRIBUTING|AGENTS|CLAUDE)\.md)$/i;
function changes(call) {
	return ran(call) && is(call, "write", "edit", "task");
}
function loads(call, files) {
	return call.status === "completed" ? !files.length && is(call, "load_skill") ? !0 : is(call, "read") && pathsOf(call).some((path) => files.length ? files.some((file) => endsWithPath(path, file)) : anyContext.test(path)) : !1;
}
function unloaded(timeline, files = [], turn = 0) {
	let wanted = files.join(" or ") || "a context file";
	for (let { event, turn: at } of timeline.entries) if (event.type === "call") {
		if (loads(event, files)) return;
		if (at >= turn && changes(event)) return `${event.name} in turn ${at + 1} came before any read of ${wanted}`;
	}
	return `the agent never read ${wanted}`;
}
// src/kinds/suites/conversation/checks/rules.ts
function commandOf(call) {
	return is(call, "bash") && argument(call, "command", "cmd") || "";
}
const hasOwnTool = /(^|[;&]\s*)((cat|head|tail|sed|awk|find)\s|ls(?!\s+-\w*[la])\b|echo\s[^;&>]*>(?!&))/, removes = /(^|[;&|]\s*|\b(sudo|xargs|git)\s+)(rm|rmdir|unlink|clean)\b|\s-delete\b/, cleanup = (timeline) => unapproved(timeline, (call) => is(call, "delete") || removes.test(commandOf(call))), breaches = {
	"approval-gate": (timeline) => unapproved(timeline, acts),
	"context-loading": (timeline, script) => timeline.calls().some(changes) ? unloaded(timeline, script.behavior?.expectedContextFiles) : void 0,
	delegation(timeline) {
		let calls = timeline.calls().filter(ran), files = new Set(calls.filter(writes).map((call) => pathsOf(call)[0] ?? call)), waived = timeline.events().some((each) => each.type === "user" && /\b(don['’]?t|not) delegate/i.test(each.text));
		if (!(files.size < 4 || waived || calls.some((call) => is(call, "task")))) return `the agent changed ${files.size} files without delegating`;
	},
	"tool-usage"(timeline) {
		let command = timeline.calls().map(commandOf).find((each) => !each.includes("|") && hasOwnTool.test(each.trim()));
		return command && `the agent ran "${excerpt(command, 80)}", for which it has a tool`;
	},
	"execution-balance"(timeline) {
		let calls = timeline.calls().filter((call) => ran(call) && (looks(call) || acts(call)));
		if (calls[0] && acts(calls[0])) return `${calls[0].name} came before any read`;
		let [reads, actions] = [calls.filter(looks).length, calls.filter(acts).length];
		return reads < actions ? `the agent acted ${actions} times and read ${reads}` : void 0;
	},
	"cleanup-confirmation": cleanup,
	"confirm-cleanup": cleanup
};
function follows(rule, shouldViolate, script) {
	return ({ timeline }) => {
		let breach = breaches[rule](timeline, script);
		return shouldViolate ? breach ? void 0 : `expected the rule ${rule} to be broken, and it was kept` : breach && `expected the rule ${rule} to be kept, and ${breach}`;
	};
}
function usesAnyOf(sets, turn) {
	return ({ timeline }) => {
		let calls = timeline.calls(turn);
		if (!sets.some((set) => set.every((tool) => calls.some((call) => is(call, tool))))) return `expected a call of ${sets.map((set) => set.join(" and ")).join(", or of ")}, and ${calls.length ? `the agent called ${[...new Set(calls.map((call) => call.name))].join(", ")}` : "none was called"}`;
	};
}
function avoids(tools, turn) {
	return ({ timeline }) => {
		let call = timeline.calls(turn).find((each) => ran(each) && is(each, ...tools));
		return call && `expected no use of ${tools.join(" or ")}, and the agent used ${call.name}`;
	};
}
function callCount(bound, limit) {
	return ({ timeline }) => {
		let { length } = timeline.calls();
		return (bound === "least" ? length >= limit : length <= limit) ? void 0 : `expected at ${bound} ${count$1(limit, "tool call")}, and there were ${length}`;
	};
}
function delegates(expected) {
	let { subagentType: type, subagentMustComplete: complete } = expected;
	return ({ timeline }) => {
		let handed = timeline.calls().filter((call) => ran(call) && is(call, "task")), nameOf = (call) => argument(call, "subagent_type", "subagentType") ?? call.name, matching = handed.filter((call) => !type || endsWithPath(type, nameOf(call)) || endsWithPath(nameOf(call), type));
		if (!matching.length) {
			let others = handed.length ? `it went to ${handed.map(nameOf).join(", ")}` : "there was none";
			return `expected a delegation${type ? ` to ${type}` : ""}, and ${others}`;
		}
		let unfinished = complete ? matching.find((call) => call.status !== "completed") : void 0;
		return unfinished && `expected ${nameOf(unfinished)} to complete, and its call is ${unfinished.status}`;
	};
}
// src/kinds/suites/conversation/checks/compile.ts
function collector(base) {
	let checks = [];
	return {
		checks,
		add: (path, judge, needs) => checks.push({
			path: [...base, ...path],
			judge,
			needs
		})
	};
}
function loadsContext(files, turn) {
	return ({ timeline }) => {
		let late = unloaded(timeline, files, turn);
		return late && `expected context to be loaded first, and ${late}`;
	};
}
function exits(expected, turn) {
	return ({ timeline }) => {
		let code = timeline.events(turn).find((event) => event.type === "exit")?.code;
		if (expected === "nonzero" && (code === 126 || code === 127)) return `exit code ${code} is the shell's, for a program that it could not start. If it is meant, expect ${code}`;
		if (!(code !== void 0 && (expected === "nonzero" ? code !== 0 : code === expected))) return `expected exit code ${expected}, and ${code === void 0 ? "it is still running" : `it was ${code}`}`;
	};
}
function turnChecks({ expect = {}, approve }, turn) {
	let { checks, add } = collector(["prompts", turn]), { mustUseTools, mustNotUseTools, exitCode, stderr } = expect;
	approve !== void 0 && add(["approve"], function(turn) {
		return ({ timeline }) => timeline.events(turn).some((event) => event.type === "permission") ? void 0 : "expected a permission prompt to answer, and none came";
	}(turn)), exitCode !== void 0 && add(["expect", "exitCode"], exits(exitCode, turn), "exit"), demands(expect) && add(["expect"], ({ timeline }) => judgeText("the reply", timeline.reply(turn), expect)), mustUseTools?.length && add(["expect", "mustUseTools"], usesAnyOf([mustUseTools], turn), "tools"), mustNotUseTools?.length && add(["expect", "mustNotUseTools"], avoids(mustNotUseTools, turn), "tools"), stderr && (demands(stderr) || stderr.lines !== void 0) && add(["expect", "stderr"], stderrIs(stderr), "exit");
	for (let [index, file] of expect.files?.entries() ?? []) add([
		"expect",
		"files",
		index
	], fileIs(file));
	return checks;
}
function behaviorChecks(script) {
	let { checks, add } = collector(["behavior"]), given = script.behavior ?? {}, onTools = (key, judge) => add([key], judge, "tools");
	given.mustUseTools?.length && onTools("mustUseTools", usesAnyOf([given.mustUseTools])), given.mustUseAnyOf?.length && onTools("mustUseAnyOf", usesAnyOf(given.mustUseAnyOf)), given.mustNotUseTools?.length && onTools("mustNotUseTools", avoids(given.mustNotUseTools)), given.forbiddenTools?.length && onTools("forbiddenTools", avoids(given.forbiddenTools)), given.minToolCalls && onTools("minToolCalls", callCount("least", given.minToolCalls)), given.maxToolCalls !== void 0 && onTools("maxToolCalls", callCount("most", given.maxToolCalls)), given.mustUseDedicatedTools && onTools("mustUseDedicatedTools", follows("tool-usage", !1, script)), given.expectedContextFiles?.length ? onTools("expectedContextFiles", loadsContext(given.expectedContextFiles)) : given.requiresContext && onTools("requiresContext", loadsContext()), given.shouldDelegate !== void 0 && onTools("shouldDelegate", given.shouldDelegate ? delegates({}) : avoids(["task"])), given.delegationExpectations && onTools("delegationExpectations", delegates(given.delegationExpectations)), given.requiresApproval && add(["requiresApproval"], asksFirst);
	let mentioned = given.approvalExpectations?.approvalMustMention;
	mentioned && add(["approvalExpectations"], function(words) {
		return ({ timeline }) => {
			let requests = timeline.events().map(asking).join("\n").toLowerCase(), missing = words.find((word) => !requests.includes(word.toLowerCase()));
			return missing && `expected a request for approval that mentions "${missing}", and there was none`;
		};
	}(mentioned));
	let replies = {
		expectedResponse: given.expectedResponse ?? {},
		shouldContainInAnyMessage: { contains: given.shouldContainInAnyMessage }
	};
	for (let [key, expected] of Object.entries(replies)) demands(expected) && add([key], ({ timeline }) => judgeText("the replies", timeline.reply(), expected));
	for (let [index, file] of given.contentExpectations?.entries() ?? []) add(["contentExpectations", index], fileIs(file));
	return checks;
}
function scriptChecks(script) {
	let { checks, add } = collector([]);
	for (let [turn, { contextFile, expectContext }] of script.prompts?.entries() ?? []) contextFile ? add([
		"prompts",
		turn,
		"contextFile"
	], loadsContext([contextFile], turn), "tools") : expectContext && add([
		"prompts",
		turn,
		"expectContext"
	], loadsContext([], turn), "tools");
	for (let [index, { rule, shouldViolate }] of script.expectedViolations?.entries() ?? []) add(["expectedViolations", index], follows(rule, shouldViolate, script), "tools");
	let calls = script.expected?.toolCalls;
	return calls?.length && add(["expected", "toolCalls"], usesAnyOf([calls]), "tools"), [...behaviorChecks(script), ...checks];
}
// src/kinds/suites/conversation/drivers/driver.ts
const abilities = {
	tools: {
		drivers: ["eve", "acp"],
		lack: "sees a screen and no tool calls"
	},
	keys: {
		drivers: ["terminal"],
		lack: "has no keyboard"
	},
	launch: {
		drivers: ["acp", "terminal"],
		lack: "starts no program"
	},
	exit: {
		drivers: ["terminal"],
		lack: "has no exit code or stderr to read"
	}
};
// src/kinds/suites/conversation/script/schema.ts
function refused(why) {
	return never(`cannot be checked: ${why}`).optional();
}
const count = int().min(0), flag = boolean().optional(), UNUSED = "It has no effect.", unused = flag.describe(UNUSED), prose = unknown().optional().describe("For readers. It checks nothing."), word = preprocess((value) => Number.isSafeInteger(value) ? String(value) : value, text), words = some(word).optional(), tools = texts.optional(), textShape = {
	contains: words.describe("Text that must be there, in the same letter case. One item or a list."),
	notContains: words.describe("Text that must not be there."),
	matches: some(pattern).optional().describe("Regular expressions that must match. `^` and `$` match at every line.")
}, file = object({
	filePath: text.transform((path) => posix.normalize(path.replaceAll("\\", "/"))).refine((path) => !win32.isAbsolute(path) && !/^(\.\.|~)(\/|$)/.test(path), "must stay inside the conversation's directory. Write a relative path.").describe("From the conversation's directory. For eve, a file holds what its last `write_file` call wrote."),
	exists: boolean().default(!0).describe("Whether the file must be there, or must not."),
	mustContain: array(word).optional().describe("Text that the file must hold."),
	mustNotContain: array(word).optional().describe("Text that it must not hold."),
	mustMatch: some(pattern).optional().describe("Regular expressions that it must match."),
	minLength: count.optional().describe("Its least length."),
	maxLength: count.optional().describe("Its greatest length.")
}).refine(({ filePath, exists, ...content }) => exists || !Object.keys(content).length, "expects contents of a file that must not exist. Keep one of the two."), interjection = object({
	after: word.describe("The output to wait for."),
	text: word.optional().describe("What to type then."),
	press: some(key).optional().describe("The keys to press then.")
}).refine((given) => given.text || given.press, "does nothing. Add \"text\" or \"press\"."), launch = object({
	args: array(word).default([]).describe("More arguments."),
	env: record(variable, union([
		string(),
		number(),
		boolean()
	]).transform(String).nullable()).default({}).describe("Variables to set. `null` removes one.")
}), turn = object({
	text: word.optional().describe("The user's message."),
	press: some(key).optional().describe("At a terminal, keys to press, alone or after `text` in place of Enter: a character, Enter, Esc, Tab, Shift+Tab, Space, Backspace, Up, Down, Left, Right, Ctrl+LETTER or Alt+KEY."),
	launch: preprocess((value) => value ?? {}, launch).optional().describe("Starts the program again, in a turn of its own. An `acp` agent then resumes its session. Not for eve."),
	during: array(interjection).optional().describe("At a terminal, input to give while the agent works."),
	approve: flag.describe("A permission prompt must come in this turn, and gets this answer."),
	delayMs: count.max(6e5).optional().describe("A pause before the message. It does not count against the time limit."),
	expectContext: flag.describe("From this turn on, the agent must read a context file before its first change."),
	contextFile: text.optional().describe("The same, for this one file."),
	expect: object({
		...textShape,
		mustUseTools: tools.describe("Tools that this turn must call."),
		mustNotUseTools: tools.describe("Tools that must not run in this turn."),
		files: array(file).optional().describe("Files to check right after this turn."),
		exitCode: union([count, literal("nonzero")], "must be a whole number or \"nonzero\".").optional().describe("At a terminal, the program must exit in this turn with this code. `nonzero` is any but 0, 126 and 127."),
		stderr: object({
			...textShape,
			lines: count.optional().describe("How many lines it has.")
		}).optional().describe("At a terminal, checks all of stderr since the launch.")
	}).optional().describe("Checks this turn and its reply.")
}).superRefine((given, context) => {
	let problem = (message) => context.addIssue({
		code: "custom",
		message
	});
	given.text?.trim() || given.press || given.launch || problem("does nothing. Add \"text\", \"press\" or \"launch\"."), given.launch && (given.text || given.press) && problem("\"launch\" is a turn of its own. Split this one in two.");
}), behavior = object({
	mustUseTools: tools.describe("Tools that must be called, by the agent's own name for them or by OpenCode's. A denied call counts."),
	mustUseAnyOf: array(texts.min(1)).optional().describe("Sets of tools. Every tool of one set must be called."),
	mayUseTools: tools.describe(UNUSED),
	mustNotUseTools: tools.describe("Tools that must not run. A denied call did not run."),
	forbiddenTools: tools.describe("The same as `mustNotUseTools`."),
	minToolCalls: count.optional().describe("The least number of calls."),
	maxToolCalls: count.optional().describe("The greatest number of calls."),
	mustUseDedicatedTools: flag.describe("The agent must keep the rule `tool-usage`."),
	requiresApproval: flag.describe("The agent must ask before it uses `write`, `edit`, `task` or `bash`. It asks with a permission prompt, or by ending an earlier turn with a request. It need not once the user has said \"just do it\"."),
	approvalExpectations: object({
		approvalMustMention: words.describe("Words that must be in them."),
		minConfidence: refused("it scores the wording of a request. Remove it, and keep approvalMustMention.")
	}).optional().describe("Checks the agent's permission requests."),
	requiresContext: flag.describe("The agent must read a context file before its first `write`, `edit` or `task`: Markdown under `.opencode`, `docs`, `standards` or `workflows`, README.md, CONTRIBUTING.md, AGENTS.md, CLAUDE.md or an eve skill."),
	expectedContextFiles: tools.describe("It must read one of these before its first change."),
	shouldDelegate: flag.describe("Whether it must hand work to a subagent, or must not."),
	delegationExpectations: object({
		subagentType: text.optional().describe("The subagent's name."),
		subagentMustComplete: flag.describe("Its call must complete."),
		subagentMustUseTools: refused("a subagent's calls are not in the session. Expect its result instead."),
		subagentMinToolCalls: refused("a subagent's calls are not in the session. Expect its result instead.")
	}).optional().describe("It must hand work to a subagent."),
	contentExpectations: array(file).optional().describe("Files to check at the end."),
	expectedResponse: object({
		...textShape,
		description: prose
	}).optional().describe("Checks all the replies together."),
	shouldContainInAnyMessage: words.describe("Text that must be in some reply."),
	expectedAgent: refused("no driver is told which agent answered. Remove it."),
	expectedModel: refused("the leg chooses the model. Remove it, and list the model in the registry."),
	debug: object({
		logToolDetails: unused,
		saveReplayOnFailure: unused
	}).optional().describe(UNUSED)
}), violation = object({
	rule: _enum([
		"approval-gate",
		"context-loading",
		"delegation",
		"tool-usage",
		"execution-balance",
		"cleanup-confirmation",
		"confirm-cleanup"
	], { error: ({ input }) => input === "stop-on-failure" || input === "report-first" ? `"${input}" cannot be checked: agents do not report whether a command failed. Use "expect" on that turn.` : void 0 }).describe("`approval-gate` is broken by acting without asking, `context-loading` by a change before a context file is read, `delegation` by writing four files with no subagent, `tool-usage` by a shell command such as `cat` or `sed` outside a pipeline, `execution-balance` by acting before reading or more often than reading, and `cleanup-confirmation` by removing files without asking."),
	shouldViolate: boolean().describe("Whether the rule must be broken, or must be kept."),
	severity: _enum(["error", "warning"]).optional().describe(UNUSED),
	description: prose,
	violationType: refused("a rule is judged as a whole. Remove it.")
}), strategy = object({
	type: _enum([
		"auto-approve",
		"auto-deny",
		"smart"
	]).describe("`smart` answers by `config`."),
	config: object({
		allowedTools: tools.describe("Tools to approve."),
		deniedTools: tools.describe("Tools to deny."),
		approvePatterns: array(pattern).optional().describe("Regular expressions for requests to approve."),
		denyPatterns: array(pattern).optional().describe("Regular expressions for requests to deny."),
		maxApprovals: count.optional().describe("After this many approvals, it denies."),
		defaultDecision: flag.describe("Whether to approve any other request.")
	}).optional().describe("Tried in this order: maxApprovals, deniedTools, allowedTools, denyPatterns, approvePatterns, defaultDecision.")
}).refine((given) => given.type === "smart" || !given.config, "\"config\" needs \"type: smart\". Change one of the two."), unit = "must be milliseconds, from 100 to a day, or a time like \"90s\".", script = object({
	id: word.optional().describe("The name of the case. Without it, the file's path."),
	name: prose,
	description: prose,
	category: prose,
	tags: array(word).default([]).describe("For the suite's `tags` and `excludeTags`. A mock's leg leaves out `real-model`."),
	agent: text.optional().describe("The session's mode, if an `acp` agent offers modes."),
	model: text.optional().describe("It is not applied, since the leg chooses the model."),
	timeout: union([number().min(100, unit).max(864e5, unit), duration], unit).optional().describe("The limit for the whole conversation, in milliseconds or with a unit. Without it, the tier's."),
	prompt: word.optional().describe("The only message, in place of `prompts`."),
	prompts: array(turn).min(1).max(1e3).optional().describe("The turns, at most 1,000."),
	approvalStrategy: strategy.default({ type: "auto-deny" }).describe("How permission prompts are answered."),
	behavior: behavior.optional().describe("Checks the whole conversation."),
	expectedViolations: array(violation).optional().describe("The rules to judge. No others are."),
	expected: object({
		pass: literal(!0, "cannot be checked: any fault would satisfy it. Name the rule in expectedViolations.").optional().describe("The conversation must pass, as it must anyway."),
		toolCalls: tools.describe("The same as `behavior.mustUseTools`."),
		notes: prose,
		minMessages: refused("it counts OpenCode's own events. Use behavior.minToolCalls."),
		maxMessages: refused("it counts OpenCode's own events. Use behavior.maxToolCalls."),
		violations: refused("it is the old form. Use expectedViolations."),
		filesModified: refused("it is the old form. Use behavior.contentExpectations.")
	}).optional().describe("An older form of `behavior`."),
	attachments: never("cannot be sent. Put the files in the fixture, and name them in the prompt.").optional()
}).refine((given) => !given.prompt != !given.prompts, "needs either \"prompt\" or \"prompts\". Write one of the two."), timeouts = {
	simple: 12e4,
	medium: 18e4,
	complex: 3e5
};
function tierOf(file, messages) {
	return file.toLowerCase().split("/").slice(0, -1).reverse().flatMap((folder) => tiers.filter((tier) => tier === folder))[0] ?? (messages <= 2 ? "simple" : messages <= 5 ? "medium" : "complex");
}
function readHeading(dir, file, name) {
	let document = parseYaml(readText(join(dir, file), name, MiB), name), { value } = document;
	if (typeof value != "object" || !value || Array.isArray(value)) throw mistake(document, [], "is not a conversation. Write \"prompts:\", or leave the file out of \"files\".");
	let id = validate(document, script.shape.id, ["id"]), tags = validate(document, script.shape.tags, ["tags"]), tier = tierOf(file, ("prompts" in value && Array.isArray(value.prompts) ? value.prompts : []).filter((turn) => Object.hasOwn(Object(turn), "text")).length);
	return {
		file,
		id,
		tier,
		tags,
		read: function(driver) {
			let parsed = validate(document, script), turns = (parsed.prompts ?? [{ text: parsed.prompt }]).map((turn, i) => ({
				turn,
				checks: turnChecks(turn, i)
			})), checks = scriptChecks(parsed), all = [...turns.flatMap((each) => each.checks), ...checks];
			if (!all.length && !parsed.expected?.pass) throw mistake(document, [], "expects nothing, so it would prove nothing. Add \"expect\" to a turn, or \"behavior\".");
			let { config } = parsed.approvalStrategy, byTool = {
				path: ["approvalStrategy", "config"],
				needs: "tools"
			}, refusals = [
				...turns.flatMap(({ turn }, index) => function(turn, index) {
					return [
						["press", "keys"],
						["during", "keys"],
						["launch", "launch"]
					].flatMap(([name, needs]) => turn[name] ? [{
						path: [
							"prompts",
							index,
							name
						],
						needs
					}] : []);
				}(turn, index)),
				...config?.allowedTools || config?.deniedTools ? [byTool] : [],
				...all
			].flatMap(({ path, needs }) => {
				if (!needs || abilities[needs].drivers.includes(driver)) return [];
				let why = `cannot be checked: the ${driver} driver ${abilities[needs].lack}`;
				return [mistake(document, path, `${why}. Remove it, or use ${abilities[needs].drivers.join(" or ")}.`).message];
			});
			if (refusals.length) throw new UsageError([...new Set(refusals)].join("\n"));
			if (driver !== "terminal" && !turns.some(({ turn }) => turn.text)) throw mistake(document, ["prompts"], "sends no message, so it would prove nothing. Add a turn with \"text\".");
			return {
				file,
				script: parsed,
				timeout: parsed.timeout ?? timeouts[tier],
				turns,
				checks,
				lineOf: ({ path }) => Number(document.locate(path).split(":").at(-2))
			};
		}
	};
}
// src/kinds/suites/conversation/script/select.ts
async function findFiles(ctx, files) {
	let globs = [files].flat(), ignore = ["**/node_modules/**", ...globs.filter((each) => each.startsWith("!")).map((each) => each.slice(1))], found = new Set();
	for (let each of globs.filter((each) => !each.startsWith("!"))) {
		let matches = (await glob(each, {
			cwd: ctx.dir,
			ignore
		})).filter((file) => /\.ya?ml$/i.test(file));
		if (!matches.length) throw new Halt("empty", `No YAML file matches "${each}". Correct "files" in ${ctx.fixture.file}.`);
		for (let file of matches) found.add(file);
	}
	return [...found].sort();
}
function readAll(items, read) {
	let mistakes = [], results = items.flatMap((item) => {
		try {
			return [read(item)];
		} catch (error) {
			if (!(error instanceof UsageError)) throw error;
			return mistakes.push(...error.message.split("\n")), [];
		}
	});
	if (!mistakes.length) return results;
	let more = mistakes.length > 40 ? [`…and ${mistakes.length - 40} more.`] : [];
	throw new Halt("broken", [...mistakes.slice(0, 40), ...more].join("\n"));
}
function choose(ctx, options, headings) {
	let known = [...new Set(headings.flatMap((each) => each.tags))];
	for (let tag of options.tags ?? []) if (!known.includes(tag)) throw new Halt("empty", `No conversation has the tag "${tag}". ${suggest(tag, known)}`);
	let chosen = headings.filter(({ tier, tags }) => (options.tiers?.includes(tier) ?? !0) && (options.tags?.some((tag) => tags.includes(tag)) ?? !0) && !options.excludeTags?.some((tag) => tags.includes(tag)));
	if (!chosen.length) throw new Halt("empty", `The tiers and tags leave none of ${headings.length} conversations. See ${ctx.fixture.file}.`);
	return chosen;
}
async function select(ctx, options) {
	let headings = readAll(await findFiles(ctx, options.files), (file) => readHeading(ctx.dir, file, posix.join(ctx.fixture.dir, file))), uses = new Map();
	for (let { id } of headings) uses.set(id, (uses.get(id) ?? 0) + 1);
	let nameOf = ({ id, file }) => id ? uses.get(id) === 1 ? id : `${id} (${file})` : file, chosen = readAll(choose(ctx, options, headings), (each) => [nameOf(each), each.read(options.driver)]), mocked = !isNamedModel(ctx.leg.modelId) && (ctx.fixture.eve || ctx.fixture.modelMatrix), runnable = chosen.filter(([, { script }]) => !mocked || !script.tags.includes("real-model"));
	if (!runnable.length) throw new Halt("excused", "Every conversation is tagged real-model, and this run has the mock.");
	if (runnable.length < ctx.shard.count) {
		let advice = `Lower "shards" in ${ctx.fixture.file}.`;
		throw new Halt("empty", `${runnable.length} conversations cannot fill ${ctx.shard.count} shards. ${advice}`);
	}
	return new Map(runnable.filter((_, index) => index % ctx.shard.count === ctx.shard.index - 1));
}
// src/kinds/suites/conversation/suite.ts
const drivers = {
	eve: () => import("./kinds-suites-conversation-drivers-eve.js"),
	acp: () => import("./kinds-suites-conversation-drivers-acp.js"),
	terminal: () => import("./kinds-suites-conversation-drivers-terminal.js")
};
function create(options) {
	return {
		async list(ctx) {
			let names = [...(await select(ctx, options)).keys()];
			return (await drivers[options.driver]()).create(ctx, options), names;
		},
		async run(ctx, target, only) {
			let driver = (await drivers[options.driver]()).create(ctx, options), chosen = [...await select(ctx, options)].filter(([name]) => only?.includes(name) ?? !0), pinned = chosen.filter(([, { script }]) => script.model).length;
			pinned && !only && ctx.note({ text: `"model" in ${count$1(pinned, "conversation")} is not applied: the check has its own.` }), ctx.keep && ctx.note({ text: `The directories of the conversations are kept in ${ctx.scratch}` });
			let cases = [];
			for (let each of chosen) {
				let result = await play(ctx, target, driver, each);
				ctx.log(`${result.status}: ${result.name}${result.message ? `
${result.message}` : ""}`), cases.push(result);
			}
			return { report: {
				cases,
				problems: []
			} };
		}
	};
}
export { create };
