import { i as UsageError } from "./model-errors.js";
import { a as readText, t as MiB } from "./host-input-text.js";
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
export { readEnvFile as n, parseEnvFile as t };
