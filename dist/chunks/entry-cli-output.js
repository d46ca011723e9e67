import { relative } from "node:path";
import { t as inert } from "./model-plain-text.js";
// src/entry/cli/output.ts
function print(stream, text) {
	stream.write(`${inert(text)}
`);
}
function printJson(document) {
	process.stdout.write(`${JSON.stringify(document, null, 2).replaceAll("##[", "#\\u0023[")}
`);
}
function asTyped(path) {
	let near = relative(process.cwd(), path);
	return near.startsWith("..") ? path : near;
}
function lookOf({ root, out }) {
	return {
		colour: !!(process.stdout.isTTY && process.stdout.hasColors()),
		out: asTyped(out),
		root: asTyped(root)
	};
}
export { printJson as i, lookOf as n, print as r, asTyped as t };
