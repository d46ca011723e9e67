import { createHash, randomBytes } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { r as globSync, t as escapePath } from "./tinyglobby-dist-index.js";
import { a as attempt, i as UsageError, o as codeOf, s as messageOf } from "./model-errors.js";
import { t as askGit } from "./host-git-git.js";
// src/host/store/out.ts
const REPLACED = [
	"plan.json",
	"verdict.json",
	"summary.md",
	"report.html",
	"results/*/**",
	"logs/*/**",
	"artifacts/*/**",
	"cache/builds/**",
	"cache/timings.json"
], reasons = {
	EACCES: "permission denied",
	EPERM: "permission denied",
	EROFS: "the file system is read-only",
	ENOSPC: "the disk is full"
};
function cannotWrite(out, error) {
	let reason = reasons[codeOf(error) ?? ""] ?? messageOf(error);
	return new UsageError(`Cannot write to ${out}: ${reason}. Name another directory with --out.`);
}
async function validateOutDir(out) {
	let nearest = out;
	for (; !existsSync(nearest);) nearest = dirname(nearest);
	try {
		accessSync(nearest, constants.W_OK | constants.X_OK);
	} catch (error) {
		throw cannotWrite(out, error);
	}
	let present = REPLACED.filter((glob) => existsSync(join(out, glob.replace(/\/\*.*/, ""))));
	if (!present.length) return;
	let [tracked] = (await askGit([
		"ls-files",
		"-z",
		"--",
		...present.map((glob) => `:(glob,icase)${glob}`)
	], { cwd: out }))?.split("\0") ?? [], [other] = function(out) {
		let plan = attempt(() => JSON.parse(readFileSync(join(out, "plan.json"), "utf8")));
		return basename(out) === ".worldgate" || existsSync(join(out, ".worldgate-out")) || !!(plan?.digest && plan.legs);
	}(out) ? [] : globSync(present, {
		cwd: out,
		caseSensitiveMatch: !1,
		dot: !0
	}), file = tracked || other;
	if (!file) return;
	let whose = tracked ? "is tracked by git" : "was not written by worldgate";
	throw new UsageError(`${join(out, file)} ${whose}, and a run could overwrite it. Name a directory of its own with --out.`);
}
// src/host/store/files.ts
function writeWhole(path, text) {
	mkdirSync(dirname(path), { recursive: !0 });
	let partial = `${path}.${randomBytes(4).toString("hex")}.partial`;
	try {
		writeFileSync(partial, text), renameSync(partial, path);
	} finally {
		rmSync(partial, { force: !0 });
	}
}
function removeWhole(path) {
	let partials = globSync(`${escapePath(basename(path))}.*.partial`, {
		cwd: dirname(path),
		absolute: !0
	});
	for (let each of [...partials, path]) rmSync(each, { force: !0 });
}
function writeJson(path, value) {
	writeWhole(path, `${JSON.stringify(value, null, 2)}
`);
}
function openOut(out) {
	try {
		mkdirSync(out, { recursive: !0 }), basename(out) !== ".worldgate" && writeFileSync(join(out, ".worldgate-out"), "");
	} catch (error) {
		throw cannotWrite(out, error);
	}
	let ours = /^(plan\.json|verdict\.json|summary\.md|report\.html|up|results|logs|artifacts|cache|ledger)$/;
	!existsSync(join(out, ".gitignore")) && readdirSync(out).every((name) => name === ".worldgate-out" || ours.test(name)) && writeWhole(join(out, ".gitignore"), "*\n");
}
function digestOf(value, length = 64) {
	return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, length);
}
function fileName(text) {
	let escaped = text.replace(/^\.|\.$|[^\p{L}\p{N}._@+~-]/gu, (char) => Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&"));
	return Buffer.byteLength(escaped) > 160 ? `${[...escaped].slice(0, 32).join("")}%${digestOf(text, 16)}` : escaped;
}
function legPath(id) {
	let slash = id.indexOf("/");
	return `${id.slice(0, slash)}/${fileName(id.slice(slash + 1))}`;
}
export { removeWhole as a, validateOutDir as c, openOut as i, fileName as n, writeJson as o, legPath as r, writeWhole as s, digestOf as t };
