import { constants, existsSync, readdirSync, statSync } from "node:fs";
import { copyFile, lstat, mkdir, readFile, readdir, rm, stat, utimes, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { t as askGit } from "./host-git-git.js";
import { t as MiB } from "./host-input-text.js";
import { t as holds } from "./host-packages-packages.js";
import { o as codeOf } from "./model-errors.js";
import { n as copyTree, t as copyLink } from "./run-versions-copy.js";
import { n as REMADE, r as list, t as PACKAGES } from "./run-isolation-survey.js";
// src/run/isolation/copy.ts
const MAX_IGNORED = 64 * MiB, POINTERS = /\/bin\/[^/]+$|\.(pth|egg-link)$|\/__editable__[^/]*$/;
var SafeCopy = class {
	#options;
	#survey;
	#left;
	#rewritten;
	#visible;
	#copiedAt = 0;
	constructor(options, survey, rewritten) {
		this.#options = {
			...options,
			share: statSync(options.from).dev === statSync(dirname(options.to)).dev
		}, this.#survey = survey, this.#left = new Set([...survey.databases, ...options.skip ?? []]), this.#rewritten = rewritten, this.#visible = survey.visible;
	}
	#placeOf(path) {
		return join(this.#options.to, relative(this.#options.from, path));
	}
	async #copyFile(path, isIgnored) {
		let { from, to } = this.#options, target = this.#placeOf(path), { size, mode, atimeMs, mtimeMs } = await stat(path), inPackages = PACKAGES.test(relative(from, path));
		if (isIgnored && !inPackages && size > MAX_IGNORED) return;
		let bytes = isIgnored && size < 1048576 && (!inPackages || POINTERS.test(path)) ? await readFile(path) : void 0, text = this.#rewritten.get(path) ?? (bytes?.includes(from) && !bytes.includes(0) ? String(bytes) : void 0);
		text === void 0 ? await copyFile(path, target, constants.COPYFILE_FICLONE) : await writeFile(target, text.replaceAll(`${from}/`, () => `${to}/`).replaceAll(`${from}
`, () => `${to}
`), { mode }), await utimes(target, atimeMs / 1e3, mtimeMs / 1e3);
	}
	async #copy(path, inIgnored) {
		let { from, signal } = this.#options, name = path.slice(path.lastIndexOf("/") + 1), isIgnored = inIgnored || this.#survey.ignored.has(path), isRemade = isIgnored && !PACKAGES.test(relative(from, path)) && (REMADE.has(name) || existsSync(join(path, ".git")));
		if (name === ".git" || isRemade || this.#left.has(path)) return;
		signal.throwIfAborted();
		let stats = await lstat(path), { databases, data } = this.#survey, isLink = stats.isSymbolicLink(), isFollowed = isLink && (this.#rewritten.has(path) || [...databases, ...data].some((each) => holds(path, each)));
		if (isLink && !isFollowed) return copyLink(path, this.#placeOf(path), this.#options);
		let real = isFollowed ? await stat(path) : stats;
		if (real.isFile()) return this.#copyFile(path, isIgnored);
		if (real.isDirectory()) {
			if (name === "node_modules") return copyTree(path, this.#options);
			await mkdir(this.#placeOf(path), { recursive: !0 }), await settle((await readdir(path)).map((each) => this.#copy(join(path, each), isIgnored)));
		}
	}
	async #lendGit() {
		let { from, to } = this.#options, [own, common] = (await askGit([
			"rev-parse",
			"--git-dir",
			"--git-common-dir"
		], { cwd: from }))?.split("\n").map((dir) => resolve(from, dir)) ?? [];
		if (own && common) {
			await mkdir(join(to, ".git")), await writeFile(join(to, ".git/commondir"), `${common}
`);
			for (let name of readdirSync(own).filter((each) => /^(HEAD|index|sharedindex\.\w+)$/.test(each))) await copyFile(join(own, name), join(to, ".git", name));
			await askGit([
				"update-index",
				"-q",
				"--refresh"
			], { cwd: to });
		}
	}
	async make() {
		this.#copiedAt = Date.now(), await this.#copy(this.#options.from, !1), await this.#lendGit();
	}
	async refresh() {
		let since = this.#copiedAt - 10;
		this.#copiedAt = Date.now();
		let visible = new Set((await list(this.#options.from)).visible);
		for (let path of new Set([...this.#visible, ...visible])) {
			let stats = await lstat(path).catch(() => void 0);
			stats && (stats.ctimeMs < since || stats.isDirectory()) || (await rm(this.#placeOf(path), { force: !0 }), await mkdir(dirname(this.#placeOf(path)), { recursive: !0 }), stats && await this.#copy(path, !1));
		}
		this.#visible = [...visible];
	}
};
async function settle(writes) {
	for (let outcome of await Promise.allSettled(writes)) if (outcome.status === "rejected" && !/^(ENOENT|EACCES)$/.test(codeOf(outcome.reason) ?? "")) throw outcome.reason;
}
export { SafeCopy };
