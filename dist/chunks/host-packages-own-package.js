import { existsSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { r as LOCKS } from "./package-manager-detector-dist-constants.js";
import { t as lock } from "./host-process-lock.js";
import { o as upward } from "./host-packages-packages.js";
// src/host/packages/own-package.ts
const OWN_COMMIT = "WORLDGATE_OWN_COMMIT", ENTRY = /(?:node_modules\/worldgate": \{|(?<![\w/-])worldgate@)(?:(?!\n\n|\n *\}).){0,400}?\b(?:git\+)?((?:ssh|https?|file):\/\/[^\s"'#]+?)(?:#(?:commit=)?|\/tar\.gz\/)([0-9a-f]{40})\b/s;
function lockedWorldgate(dir, top) {
	let lockfiles = upward(dir, top).flatMap((each) => Object.keys(LOCKS).map((name) => join(each, name)));
	for (let lockfile of lockfiles.filter(existsSync)) {
		let [, url, commit] = ENTRY.exec(readFileSync(lockfile, "utf8").replaceAll("\r", "")) ?? [];
		if (url && commit) return {
			lockfile,
			url,
			commit
		};
	}
}
async function withOwnCommit({ host, signal }, dir, install) {
	let commit = host[OWN_COMMIT], lockfile = commit && lockedWorldgate(dir)?.lockfile;
	if (!commit || !lockfile) return install();
	let unlock = await lock(lockfile, signal), locked = lockedWorldgate(dir)?.commit ?? commit, files = [lockfile, ...upward(dir, dirname(lockfile)).map((each) => join(each, "package.json")).filter(existsSync)].map((path) => ({
		path,
		text: readFileSync(path, "utf8"),
		stats: statSync(path)
	})).filter(({ text }) => text.includes(locked));
	try {
		for (let { path, text } of files) writeFileSync(path, text.replaceAll(locked, commit));
		return await install();
	} finally {
		for (let { path, text, stats } of files) writeFileSync(path, text), utimesSync(path, stats.atime, stats.mtime);
		await unlock();
	}
}
export { lockedWorldgate as n, withOwnCommit as r, OWN_COMMIT as t };
