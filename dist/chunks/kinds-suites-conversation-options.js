import { r as __exportAll } from "./rolldown-runtime.js";
import { a as object, c as text, l as texts } from "./host-input-fields.js";
import { C as union, _ as object$1, i as _enum, j as NEVER, s as array, v as preprocess, x as string } from "./zod-v4-classic-schemas.js";
import { s as messageOf } from "./model-errors.js";
// src/kinds/suites/conversation/fields.ts
function some(item) {
	let list = array(item).min(1);
	return preprocess((value) => value === void 0 || Array.isArray(value) ? value : [value], list);
}
const pattern = text.superRefine((source, context) => {
	try {
		new RegExp(source);
	} catch (error) {
		context.addIssue({
			code: "custom",
			message: `${messageOf(error)}. Put a backslash before a literal ( [ * or ?.`
		});
	}
}), named = new Map(Object.entries({
	enter: "\r",
	tab: "	",
	"shift+tab": "\x1B[Z",
	esc: "\x1B",
	escape: "\x1B",
	space: " ",
	backspace: "",
	up: "\x1B[A",
	down: "\x1B[B",
	right: "\x1B[C",
	left: "\x1B[D"
}));
function bytesOf(name) {
	if ([...name].length === 1) return name;
	let [, modifier, rest = ""] = /^(alt|ctrl)[+-](.+)$/i.exec(name) ?? [];
	if (!modifier) return named.get(name.toLowerCase());
	if (modifier.toLowerCase() === "ctrl") return /^[a-z]$/i.test(rest) ? String.fromCharCode(rest.charCodeAt(0) & 31) : void 0;
	let bytes = /[+-]./.test(rest) ? void 0 : bytesOf(rest);
	return bytes && `${bytes}`;
}
const key = string().transform((name, context) => {
	let bytes = bytesOf(name);
	return bytes === void 0 ? (context.addIssue({
		code: "custom",
		message: `"${name}" is not a key. Use one character, Enter, Esc, Tab, Shift+Tab, Space, Backspace, Up, Down, Left, Right, Ctrl+<letter> or Alt+<key>.`
	}), NEVER) : {
		name,
		bytes
	};
});
// src/kinds/suites/conversation/options.ts
var options_exports = __exportAll({
	options: () => options,
	pathsOf: () => pathsOf,
	permissionOf: () => permissionOf,
	shardable: () => !0,
	tiers: () => tiers,
	timeout: () => timeout
});
const tiers = [
	"simple",
	"medium",
	"complex"
], permission = object({
	prompt: pattern.default("permission\\?|[[(]y/n[)\\]]").describe("A regular expression for the line that asks."),
	approve: array(key).min(1).prefault(["y", "Enter"]).describe("The keys that say yes."),
	deny: array(key).min(1).prefault(["n", "Enter"]).describe("The keys that say no.")
}), options = object$1({
	files: union([text, texts.min(1)], "must be a glob, or a list of globs.").default("conversations").describe("The YAML files: globs or folders, from the fixture's directory. `!` leaves files out."),
	driver: _enum([
		"eve",
		"terminal",
		"acp"
	]).default("eve").describe("How to reach the agent: through eve's API, in a terminal, or by the Agent Client Protocol."),
	run: text.optional().describe("The command that starts the agent, for the acp and terminal drivers."),
	tiers: array(_enum(tiers)).min(1).optional().describe("Runs only the conversations of these tiers. One or two messages are `simple` and get 120 s, up to five are `medium` and get 180 s, and more are `complex` and get 300 s. A folder that is named after a tier decides for its files."),
	tags: texts.min(1).optional().describe("Runs only the conversations that have one of these tags."),
	excludeTags: texts.optional().describe("Leaves out the conversations that have one of these tags."),
	ready: pattern.optional().describe("For the terminal driver: a regular expression that the cursor's line matches while the agent waits for input. A turn ends once it matches and the screen has been still for 150 ms. Without it, that takes 1 s."),
	permission: permission.optional().describe("For the terminal driver: how the agent asks for permission, and how to answer.")
}).superRefine((given, context) => {
	let refuse = (name, message) => context.addIssue({
		code: "custom",
		path: [name],
		message
	});
	given.driver === "eve" && given.run && refuse("run", "needs \"driver\": \"acp\" or \"terminal\". Add one."), given.driver !== "eve" && !given.run && refuse("run", "is missing. Add the command that starts the agent.");
	for (let name of ["ready", "permission"]) given.driver !== "terminal" && given[name] && refuse(name, "is for \"driver\": \"terminal\" only. Remove it.");
});
function permissionOf(given) {
	return given.permission ?? permission.parse({});
}
const timeout = 36e5, pathsOf = ({ files }) => [files].flat().filter((glob) => !glob.startsWith("!"));
export { pattern as a, key as i, permissionOf as n, some as o, tiers as r, options_exports as t };
