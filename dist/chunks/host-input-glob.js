import { readdirSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { r as globSync } from "./tinyglobby-dist-index.js";
// src/host/input/glob.ts
const AWKWARD = "\n\r\u2028\u2029\\", STAND_INS = "﷐﷑﷒﷓﷔", swap = (text, from, to) => text.replace(/[\n\r\u2028\u2029\\\ufdd0-\ufdd4]/g, (char) => to[from.indexOf(char)] ?? char), hide = (path) => swap(path, AWKWARD, STAND_INS), show = (path) => swap(path, STAND_INS, AWKWARD), fs = {
	readdirSync: (path) => readdirSync(show(path), { withFileTypes: !0 }).map((entry) => Object.assign(entry, { name: hide(entry.name) })),
	realpathSync: (path) => hide(realpathSync(show(path))),
	statSync: (path) => statSync(show(path))
};
function findFiles(globs, dir, ignore) {
	return globs.length ? globSync(globs, {
		cwd: hide(dir),
		dot: !0,
		ignore,
		fs
	}).map(show).filter((file) => statSync(resolve(dir, file), { throwIfNoEntry: !1 })?.isFile()).sort() : [];
}
function findDirectories(glob, dir, ignore) {
	return globSync(glob, {
		cwd: hide(dir),
		ignore,
		onlyDirectories: !0,
		expandDirectories: !1,
		fs
	}).map(show);
}
export { findFiles as n, findDirectories as t };
