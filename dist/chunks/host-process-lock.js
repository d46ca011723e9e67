import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { n as Halt } from "./model-errors.js";
import { i as self, r as isAlive } from "./host-process-table.js";
import { i as within, t as sleep } from "./host-process-wait.js";
// src/host/process/lock.ts
const digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);
let serial = 0;
function realPath(path) {
	return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}
function claimsDirectory() {
	let user = process.getuid?.(), dir = `/tmp/.worldgate-locks-${user}`;
	mkdirSync(dir, {
		recursive: !0,
		mode: 448
	});
	let stats = lstatSync(dir);
	if (stats.isDirectory() && stats.uid === user) return dir;
	throw new Halt("unavailable", `${dir} must be a directory of your own. Remove it.`);
}
function claim(name) {
	let { pid, start, machine } = self(), dir = claimsDirectory(), [place, key] = [digest(machine), digest(name)], ours = [
		place,
		key,
		pid,
		Buffer.from(start).toString("hex"),
		serial++
	].join("."), drop = (file) => rmSync(join(dir, file), { force: !0 });
	writeFileSync(join(dir, ours), "");
	let contested = !1;
	for (let file of readdirSync(dir)) {
		let [otherPlace, otherKey, otherPid, otherStart = ""] = file.split(".");
		file !== ours && otherPlace === place && (isAlive({
			pid: Number(otherPid),
			start: Buffer.from(otherStart, "hex").toString()
		}) ? contested ||= otherKey === key : drop(file));
	}
	if (!contested) return () => drop(ours);
	drop(ours);
}
function tryLock(name) {
	for (let tries = 1;; tries++) {
		let unlock = claim(name);
		if (unlock || tries === 4) return unlock;
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 40);
	}
}
function lock(name, signal, waiting) {
	return within({
		timeout: 36e5,
		signal,
		expired: () => new Halt("broken", `another run has held ${name} for an hour`)
	}, async (stop) => {
		for (let tries = 1;; tries++) {
			let unlock = claim(name);
			if (unlock) return unlock;
			tries === 2 && waiting?.(`wait for ${name}, which is in use`), await sleep(100 + Math.random() * 200, stop);
		}
	});
}
export { realPath as n, tryLock as r, lock as t };
