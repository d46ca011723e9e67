import { n as standsFor } from "./kinds-runners-kinds.js";
// src/model/selection.ts
function selectFiles({ files }, wanted) {
	return {
		run: files.filter(wanted),
		skip: files.filter((file) => !wanted(file))
	};
}
const prefixes = (name) => name.split(".").map((_, cut, all) => all.slice(0, all.length - cut).join(".")), suffixes = (path) => path.split("/").map((_, cut, all) => all.slice(cut).join("/"));
function fileFinder(files) {
	let byGroup = new Map(files.map((file) => [file.group, file])), byPath = new Map(files.map((file) => [file.path.replace(/^(\.\.\/)+/, ""), file])), byEnd = new Map();
	for (let file of files) for (let end of suffixes(file.path)) byEnd.set(end, byEnd.has(end) ? void 0 : file);
	let first = (keys, map) => map.get(keys.find((key) => map.has(key)) ?? "");
	return ({ name, group = "", file = group }) => first([...prefixes(group), name], byGroup) ?? byPath.get(file) ?? byEnd.get(file) ?? first(suffixes(file), byPath);
}
// src/kinds/strategies/failed.ts
function runsByName(failure, cases) {
	return !failure.serial && !standsFor(failure, cases);
}
function dueAfter(cases, listing, given = {}) {
	let failed = cases.filter(({ status }) => status === "failed"), fileOf = fileFinder(listing?.files ?? []), tests = cases.filter(({ setup }) => !setup), open = tests.filter(({ status }) => status !== "passed"), [reported, unfinished] = [new Set(tests.map(fileOf)), new Set(open.map(fileOf))], allowed = new Set(given.files?.run ?? listing?.files), isPlaced = listing && failed.every((each) => each.setup || fileOf(each)), files = isPlaced ? selectFiles(listing, (file) => allowed.has(file) && (unfinished.has(file) || !reported.has(file))) : given.files;
	if (!files?.run.length && isPlaced) return given;
	let due = new Set(open.map(({ name }) => name.toLowerCase())), names = tests.filter((each) => each.status === "passed" && !due.has(each.name.toLowerCase()) && (!isPlaced || unfinished.has(fileOf(each))));
	return {
		files,
		cases: names.length > 0 && failed.every((each) => runsByName(each, cases)) ? {
			names,
			except: !0,
			rest: open
		} : given.cases
	};
}
function named(names, listing) {
	let fileOf = fileFinder(listing?.files ?? []), files = new Set(names.map((name) => /\.\w+$/.test(name) ? fileOf({
		name,
		file: name
	}) : void 0));
	return listing && !files.has(void 0) ? { files: selectFiles(listing, (file) => files.has(file)) } : { cases: { names: names.map((name) => ({ name })) } };
}
function casesToRerun({ reason, failures: failed }) {
	if (!/^\d+ of \d+ cases? failed$/.test(reason)) return [];
	let isNamable = (each) => !each.setup && runsByName(each, failed) && !/[\p{Cc}]/u.test(each.name), names = [...new Set(failed.map(({ name }) => name))];
	if (names.length <= 10 && failed.every(isNamable)) return names;
	let files = [...new Set(failed.map(({ file, group, setup }) => setup ? "" : file ?? group ?? ""))];
	return files.length <= 10 && files.every((file) => /^[^\p{Cc}]+\.([cm]?[jt]sx?|py)$/u.test(file)) ? files : [];
}
export { fileFinder as a, runsByName as i, dueAfter as n, selectFiles as o, named as r, casesToRerun as t };
