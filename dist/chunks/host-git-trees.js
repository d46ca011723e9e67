import { execFileSync } from "node:child_process";
import { join, relative } from "node:path";
import { a as attempt } from "./model-errors.js";
import { a as readText, n as decodeText, t as MiB } from "./host-input-text.js";
import { a as gitList, c as topOf, i as git } from "./host-git-git.js";
// src/host/git/trees.ts
const LARGEST = 2 * MiB;
var Trees = class Trees {
	#root;
	#top;
	#untracked;
	constructor(root, top) {
		this.#root = root, this.#top = top;
	}
	static async open(root) {
		let top = await topOf(root);
		return top ? new Trees(root, top) : void 0;
	}
	#local(path) {
		return relative(this.#root, join(this.#top, path));
	}
	async #list(...flags) {
		return (await gitList([
			"ls-files",
			"-z",
			"--exclude-standard",
			...flags
		], { cwd: this.#top })).map((path) => this.#local(path));
	}
	paths() {
		return this.#list("--cached", "--others");
	}
	untracked() {
		return this.#untracked ??= this.#list("--others"), this.#untracked;
	}
	async changesSince(commit) {
		let [fields, untracked] = await Promise.all([gitList([
			"diff",
			"--name-status",
			"-z",
			"--find-renames",
			"-l0",
			"--no-relative",
			commit,
			"--"
		], { cwd: this.#top }), this.untracked()]), changes = untracked.map((to) => ({ to }));
		for (let at = 0; at < fields.length;) {
			let status = fields[at++] ?? "", first = this.#local(fields[at++] ?? ""), second = status.startsWith("R") ? this.#local(fields[at++] ?? "") : first;
			changes.push({
				from: status === "A" ? void 0 : first,
				to: status === "D" ? void 0 : second
			});
		}
		return changes;
	}
	read(path) {
		let text = attempt(() => readText(join(this.#root, path), path, LARGEST));
		return text?.includes("\0") ? void 0 : text;
	}
	async readAt(commit, wanted) {
		let files = [...(await git([
			"ls-tree",
			"-r",
			"-z",
			commit
		], { cwd: this.#top })).matchAll(/100\d+ blob (\w+)\t([^\0]+)\0/g)].map(([, id = "", path = ""]) => ({
			id,
			path: this.#local(path)
		})), ask = (flag, some) => execFileSync("git", ["cat-file", flag], {
			cwd: this.#top,
			input: some.map(({ id }) => `${id}
`).join(""),
			maxBuffer: 1024 * MiB,
			stdio: "pipe"
		}), chosen = files.filter(({ path }) => wanted(path)), sizes = ask("--batch-check=%(objectsize)", chosen).toString().split("\n"), small = chosen.map((file, i) => ({
			...file,
			size: Number(sizes[i])
		})).filter(({ size }) => size <= LARGEST), output = ask("--batch", small), texts = new Map(), at = 0;
		for (let { path, size } of small) {
			let start = output.indexOf("\n", at) + 1, text = decodeText(output.subarray(start, start + size)).replace(/\r\n?/g, "\n");
			text.includes("\0") || texts.set(path, text), at = start + size + 1;
		}
		return texts;
	}
};
export { Trees as t };
