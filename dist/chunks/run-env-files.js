import { existsSync, readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { n as readEnvFile, t as parseEnvFile } from "./host-input-env-file.js";
import { a as readText } from "./host-input-text.js";
import { o as upward } from "./host-packages-packages.js";
import { a as attempt } from "./model-errors.js";
// src/run/env-files.ts
const isEnvFileName = (name) => /^\.(env|flaskenv|dev\.vars)([.-]|$)|\.env$|^\.envrc/i.test(name), isExample = (name) => /example|sample|template|\.dist$/i.test(name), hasContainers = ({ services }) => services.some(({ compose }) => compose);
function valuesOf(entries) {
	return Object.fromEntries(entries.map(({ name, value }) => [name, value]));
}
function entriesAt(path, root) {
	let { entries } = parseEnvFile(attempt(() => readText(path, path, 1048576)) ?? "", path);
	return entries.map((entry) => ({
		...entry,
		file: relative(root, path)
	}));
}
function declaredEntries({ root, dir, fixture }) {
	return fixture.envFile.flatMap((file) => entriesAt(resolve(dir, file), root));
}
function checkEnvFiles({ root, dir, fixture }, mayBeAbsent) {
	for (let path of fixture.envFile.map((file) => resolve(dir, file))) (!mayBeAbsent || existsSync(path)) && readEnvFile(path, relative(root, path));
}
function nearbyEntries({ root, dir, top }) {
	return upward(dir, top).flatMap((each) => (attempt(() => readdirSync(each)) ?? []).filter((name) => isEnvFileName(name) && !isExample(name)).flatMap((name) => entriesAt(join(each, name), root)));
}
export { isExample as a, isEnvFileName as i, declaredEntries as n, nearbyEntries as o, hasContainers as r, valuesOf as s, checkEnvFiles as t };
