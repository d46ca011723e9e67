import { posix } from "node:path";
import { n as formerDir, r as isSeenByGit, t as changedSince } from "./host-git-changes.js";
import { _ as object, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { t as askGit } from "./host-git-git.js";
import { i as resolveVersionRef, n as findCommit } from "./host-git-history.js";
import { a as readManifest } from "./host-packages-packages.js";
import { n as Halt, t as Excuse } from "./model-errors.js";
// src/kinds/suites/old-version.ts
const ranges = record(string(), string()).catch({}), manifest = object({
	dependencies: ranges,
	devDependencies: ranges
});
async function inGit(ctx, command, commit, path = ".") {
	let dir = await formerDir(commit, ctx.fixture.dir, ctx.checkout);
	return askGit([...command, `${commit}:./${posix.join(dir, path)}`], { cwd: ctx.checkout });
}
function treeAt(ctx, commit) {
	return inGit(ctx, [
		"rev-parse",
		"--verify",
		"--quiet"
	], commit);
}
async function dependenciesAt(ctx, commit) {
	try {
		let text = await inGit(ctx, ["cat-file", "blob"], commit, "package.json") ?? "{}", { dependencies, devDependencies } = manifest.parse(JSON.parse(text));
		return {
			...devDependencies,
			...dependencies
		};
	} catch {
		return {};
	}
}
async function packagesLeft(ctx, { ref, dependencies }) {
	let now = readManifest(ctx.dir), kept = {
		...now?.devDependencies,
		...now?.dependencies
	};
	return Object.entries({
		...ref && await dependenciesAt(ctx, ref),
		...dependencies
	}).filter(([name, range]) => kept[name] !== range).map(([name, range]) => `${name}@${range.replace(/^[\^~=]/, "")}`);
}
async function isVersion(ctx, declared, commit) {
	if (!commit || declared.includes("@")) return !1;
	if (commit.startsWith(declared.toLowerCase())) return !0;
	let named = await findCommit(declared, ctx.checkout, ctx.host);
	return named !== void 0 && await treeAt(ctx, named) === await treeAt(ctx, commit);
}
async function isCheckout(ctx, { ref, files = {}, env = {} }) {
	return Object.keys({
		...files,
		...env
	}).length ? !1 : !ref || ref === ctx.plan.commit && !(await changedSince(ref, ctx.checkout)).length;
}
async function oldVersionOf(ctx, { from, breaks = [] }) {
	let commit = from.ref && await resolveVersionRef(from.ref, ctx);
	if (from.ref && !commit) throw new Excuse("upgrade", "there is no old version yet: this is the first commit");
	if (commit && !await treeAt(ctx, commit)) {
		if (!await isSeenByGit(ctx.checkout, ctx.fixture.dir)) {
			let why = `${ctx.fixture.dir} is ignored by git or lies in a submodule, so no ref holds an old version of it`;
			throw new Halt("broken", `${why}. Commit it here, or give "from" other keys than "ref"`);
		}
		throw new Excuse("upgrade", `there is no old version yet: ${commit.slice(0, 7)} has no ${ctx.fixture.dir}`);
	}
	let version = {
		...from,
		ref: commit
	}, packages = await packagesLeft(ctx, version);
	if (!packages.length && await isCheckout(ctx, version)) throw new Excuse("upgrade", "there is no old version yet: \"from\" names the checkout itself");
	for (let { from: declared, reason } of breaks) if (packages.includes(declared) || await isVersion(ctx, declared, commit)) throw new Excuse("upgrade", `the break from ${declared} is declared: ${reason}`);
	return {
		version,
		name: commit ?? packages[0]
	};
}
function ofOldVersion(error, lacks, excuse) {
	if (!(error instanceof Halt) || error.outcome !== "broken") return error;
	let why = lacks ? `it has no ${lacks}, and with today's commands ${error.message}` : error.message;
	return lacks && excuse ? new Excuse(excuse, `there is no old version yet: ${why}`) : new Halt("broken", `in the old version, ${why}`);
}
function noteHowToDeclare(ctx, old) {
	old?.name && ctx.note({ text: `If the break is meant, declare it: "breaks": [{ "from": "${old.name}", "reason": "…" }]` });
}
export { ofOldVersion as n, oldVersionOf as r, noteHowToDeclare as t };
