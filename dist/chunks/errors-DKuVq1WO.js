import { a as __toESM, t as __commonJSMin } from "./rolldown-runtime-C8Lg6hxW.js";
import { createRequire as __createRequire } from "node:module";
function __require() {
	let require = __createRequire(import.meta.url);
	return __require = () => require, require;
}
// src/model/errors.ts
var UsageError = class extends Error {
	name = "UsageError";
}, Halt = class extends Error {
	name = "Halt";
	outcome;
	constructor(outcome, message) {
		super(message), this.outcome = outcome;
	}
};
const INTERRUPTED = "the run was interrupted";
var Excuse = class extends Halt {
	kind;
	constructor(kind, message) {
		super("excused", message), this.kind = kind;
	}
};
function messageOf(error) {
	if (error instanceof AggregateError && !error.message) return error.errors.map(messageOf).join("; ");
	if (!(error instanceof Error)) return String(error);
	let cause = error.cause instanceof Error ? messageOf(error.cause) : "";
	return error.message.includes(cause) ? error.message : `${error.message}: ${cause}`;
}
function codeOf(error) {
	return error instanceof Error && "code" in error ? String(error.code) : void 0;
}
function attempt(read) {
	try {
		return read();
	} catch {}
}
// \0builtin/util.cjs
var require_util = __commonJSMin(((exports, module) => {
	module.exports = __require()("node:util");
})), import_util = __toESM(require_util(), 1);
function visible(text) {
	return (0, import_util.stripVTControlCharacters)(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}
function oneLine(text) {
	return visible(text).replace(/\s+/g, (space) => space.includes("\n") ? " " : space);
}
function inert(text) {
	return text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
function shellWord(word) {
	return /^\w[\w@%+=:,./-]*$|^--?[\w-]+$/.test(word) ? word : word === inert(oneLine(word)) && !word.includes("	") ? `'${word.replaceAll("'", "'\\''")}'` : `$'${word.replace(/[^\p{L}\p{N} ._-]/gu, (char) => Buffer.from(char).toString("hex").replace(/../g, "\\x$&"))}'`;
}
export { require_util as a, INTERRUPTED as c, codeOf as d, messageOf as f, visible as i, UsageError as l, oneLine as n, Excuse as o, shellWord as r, Halt as s, inert as t, attempt as u };
