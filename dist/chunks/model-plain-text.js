import { stripVTControlCharacters } from "node:util";
// src/model/plain-text.ts
function visible(text) {
	return stripVTControlCharacters(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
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
export { visible as i, oneLine as n, shellWord as r, inert as t };
