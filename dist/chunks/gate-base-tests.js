import { posix } from "node:path";
import { a as matchesPieces, i as isWithin } from "./model-baseline.js";
// src/gate/base/tests.ts
const JOINT = /\s+(?:[>›]\s+)?|::/g;
function add(map, key, value) {
	let values = map.get(key);
	values ? values.push(value) : map.set(key, [value]);
}
function prefer(items, test) {
	let kept = items.filter(test);
	return kept.length ? kept : items;
}
const fixedText = (title) => title.join("").trim(), hasWords = (title) => /[\p{L}\p{N}]/u.test(fixedText(title));
function explains({ groups }, prefix) {
	let rest = prefix.replace(/^\[[^\]]*\]/, "").replace(/[\s>›:]+$/, ""), [first = "", ...pieces] = groups.at(-1) ?? [];
	return !rest || groups.length > 0 && matchesPieces([
		"",
		first,
		...pieces
	], rest) || /[>›:]\s*$/.test(prefix);
}
var TestIndex = class {
	#paths = new Map();
	#testsIn;
	#indexes = new Map();
	constructor(paths, testsIn) {
		for (let path of paths) add(this.#paths, posix.basename(path), path);
		this.#testsIn = testsIn;
	}
	#indexOf(file) {
		let known = this.#indexes.get(file);
		if (known) return known;
		let index = {
			plain: new Map(),
			computed: []
		};
		for (let test of (file ? [file] : [...this.#paths.values()].flat()).flatMap(this.#testsIn)) test.title.length === 1 ? add(index.plain, fixedText(test.title), test) : hasWords(test.title) && index.computed.push({
			test,
			longest: test.title.reduce((a, b) => b.length > a.length ? b : a).trim()
		});
		return this.#indexes.set(file, index), index;
	}
	fileOf({ file, group = "", name, dir }) {
		let modules = [group, group.replace(/\.\w+$/, "")].map((each) => `${each.replaceAll(".", "/")}.py`);
		for (let hint of [
			file ?? "",
			group,
			...modules,
			name
		]) {
			let paths = this.#paths.get(posix.basename(hint));
			if (!paths) continue;
			let exact = posix.join(dir, hint);
			if (paths.includes(exact)) return exact;
			let [longest] = paths.filter((path) => hint.endsWith(`/${path}`)).sort((a, b) => b.length - a.length), below = paths.filter((path) => isWithin(dir, path) && path.endsWith(`/${hint}`)), found = longest ?? (below.length === 1 ? below[0] : void 0);
			if (found) return found;
		}
	}
	find(each) {
		return this.findIn(this.fileOf(each), each);
	}
	findIn(file, each) {
		let name = each.name.trim(), index = this.#indexOf(file), starts = [0, ...[...name.matchAll(JOINT)].map((joint) => joint.index + joint[0].length)], computed = index.computed.filter(({ longest }) => name.includes(longest)).map(({ test }) => test), near = prefer(starts.flatMap((start) => {
			let title = name.slice(start);
			return [...[...new Set([title, /^\w+(?=[[(/])/.exec(title)?.[0] ?? title])].flatMap((text) => index.plain.get(text) ?? []), ...computed.filter((test) => matchesPieces(test.title, title))].filter((test) => explains(test, name.slice(0, start)));
		}), ({ path }) => isWithin(each.dir, path)), most = near.reduce((length, { title }) => Math.max(length, fixedText(title).length), 0), text = `${each.group} ${name}`;
		return prefer(near.filter(({ title }) => fixedText(title).length === most), ({ groups }) => groups.every((group) => group.every((piece) => text.includes(piece))));
	}
};
export { add as n, hasWords as r, TestIndex as t };
