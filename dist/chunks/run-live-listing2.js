import { existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { r as isAlive } from "./host-process-table.js";
import { a as attempt } from "./model-errors.js";
// src/run/live/listing.ts
const listingDir = (out) => join(out, "up", "live");
function listed(out) {
	let dir = listingDir(out);
	return (existsSync(dir) ? readdirSync(dir).filter((name) => name.endsWith(".json")) : []).sort().map((name) => {
		let path = join(dir, name);
		return {
			path,
			live: attempt(() => {
				let found = JSON.parse(readFileSync(path, "utf8"));
				return isAlive(found.owner) ? found : void 0;
			})
		};
	});
}
function liveLegs(out) {
	return listed(out).flatMap(({ live }) => live ?? []);
}
function forgetDeadLegs(out) {
	for (let { path, live } of listed(out)) live || rmSync(path, { force: !0 });
}
function liveLegsAround(dir, out) {
	let found = liveLegs(resolve(dir, out)), isTop = dirname(dir) === dir || existsSync(join(dir, ".git"));
	return found.length || isTop ? found : liveLegsAround(dirname(dir), out);
}
export { liveLegsAround as i, listingDir as n, liveLegs as r, forgetDeadLegs as t };
