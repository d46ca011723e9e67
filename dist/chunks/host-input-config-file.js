import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { i as UsageError } from "./model-errors.js";
import { v as preprocess } from "./zod-v4-classic-schemas.js";
import { i as validate, t as mistake } from "./host-input-document.js";
import { a as object } from "./host-input-fields.js";
import { t as parseJson } from "./host-input-json.js";
import { n as suggest, t as quote } from "./host-input-suggest.js";
import { a as readText, i as readExactText, t as MiB } from "./host-input-text.js";
// src/host/input/config-file.ts
function readConfig(root, file) {
	let lenient = file.endsWith("package.json");
	return parseJson((lenient ? readText : readExactText)(join(root, file), file, MiB), file, {
		drop: (key) => key.startsWith("$"),
		allowRepeats: lenient,
		maxValues: 2e4
	});
}
function entriesOf(dir) {
	try {
		return readdirSync(dir, { withFileTypes: !0 });
	} catch {
		return [];
	}
}
function fileNamed(name, entries, dir) {
	let found = entries.filter((entry) => entry.name.toLowerCase() === name).map((entry) => entry.name);
	if (found.length > 1) throw new UsageError(`${dir}: contains both ${found.join(" and ")}. Keep one.`);
	let near = !found.length && entries.find((entry) => [`${name}c`, `${name}5`].includes(entry.name.toLowerCase()));
	if (near) throw new UsageError(`${posix.join(dir, near.name)}: would not be read. Name it ${name}; comments may stay.`);
	return found[0];
}
const joined = new WeakMap();
function readKind(document, path, common, own) {
	let schema = joined.get(own ?? common) ?? object({
		...common.shape,
		...own?.shape
	});
	joined.set(own ?? common, schema);
	let keys = validate(document, schema, path), pick = (value) => Object.fromEntries(Object.entries(value).filter(([key]) => own && key in own.shape));
	return {
		...keys,
		options: own ? validate(document, preprocess(pick, own), path) : {}
	};
}
function refuseRepeats(document, path, items, what) {
	let seen = new Set();
	for (let [index, { name }] of items.entries()) {
		if (seen.has(name)) throw mistake(document, [...path, index], `two ${what}s are named ${quote(name)}. Give each its own "name".`);
		seen.add(name);
	}
}
function refuseUnknown(document, path, names, known, what) {
	if (!names?.length) return;
	let all = new Set(known);
	for (let [index, name] of names.entries()) {
		if (all.has(name)) continue;
		let register = what === "world" ? " A new world goes under \"worlds\" in matrix.json." : "";
		throw mistake(document, [...path, index], `unknown ${what} ${quote(name)}. ${suggest(name, known)}${register}`);
	}
}
export { refuseRepeats as a, readKind as i, fileNamed as n, refuseUnknown as o, readConfig as r, entriesOf as t };
