import { createHash } from "node:crypto";
import { join, relative } from "node:path";
import { a as gitList, c as topOf, i as git, r as commitOf, t as askGit } from "./host-git-git.js";
// src/host/git/changes.ts
const EACH_PATH = [
	"--no-renames",
	"--ignore-submodules=none",
	"-z"
];
async function unstaged(top) {
	return (await gitList([
		"status",
		"--porcelain",
		"--untracked-files=all",
		...EACH_PATH
	], { cwd: top })).filter((entry) => entry[1] !== " ").map((entry) => entry.slice(3));
}
async function changedSince(base, root) {
	let cwd = await topOf(root) ?? root;
	return (await Promise.all([gitList([
		"diff-index",
		"--cached",
		"--name-only",
		...EACH_PATH,
		base,
		"--"
	], { cwd }), unstaged(cwd)])).flat().map((path) => relative(root, join(cwd, path)));
}
async function readCheckout(cwd) {
	let status = await askGit([
		"status",
		"--porcelain=v2",
		"--branch",
		"--no-ahead-behind",
		"--untracked-files=no",
		"--no-renames"
	], { cwd }), commit = status?.match(/^# branch\.oid ([0-9a-f]+)$/m)?.[1];
	if (status && !/^[^#]/m.test(status)) return {
		commit,
		edits: ""
	};
	let diff = await git([
		"diff",
		"--full-index",
		"--no-ext-diff",
		"--no-textconv",
		"--no-color",
		"HEAD",
		"--"
	], { cwd }).catch(() => "");
	return {
		commit: commit ?? await commitOf("HEAD", cwd),
		edits: diff && createHash("sha256").update(diff).digest("hex")
	};
}
async function formerDir(commit, dir, root) {
	let filesIn = (path) => gitList([
		"--literal-pathspecs",
		"ls-tree",
		"-r",
		"-z",
		"--name-only",
		commit,
		"--",
		`${path}/`
	], { cwd: root });
	if ((await filesIn(dir)).length) return dir;
	let fields = await gitList([
		"diff-index",
		"--cached",
		"--relative",
		"-M",
		"--diff-filter=R",
		"--name-status",
		"-z",
		commit,
		"--"
	], { cwd: root }), moves = new Map();
	for (let at = 0; at < fields.length; at += 3) {
		let [from, to] = [`./${fields[at + 1]}`, `./${fields[at + 2]}`], rest = to.slice(dir.length + 2);
		if (!to.startsWith(`./${dir}/`) || !from.endsWith(rest)) continue;
		let origin = from.slice(2, -rest.length) || ".";
		moves.set(origin, (moves.get(origin) ?? 0) + 1);
	}
	for (let [origin, moved] of moves) if (moved * 2 > (await filesIn(origin)).length) return origin;
	return dir;
}
async function isSeenByGit(root, dir) {
	let list = [
		"--literal-pathspecs",
		"ls-files",
		"--cached",
		"--others",
		"--exclude-standard",
		"--",
		`${dir}/`
	];
	return !!await askGit(list, { cwd: root });
}
export { unstaged as a, readCheckout as i, formerDir as n, isSeenByGit as r, changedSince as t };
