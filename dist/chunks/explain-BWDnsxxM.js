import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "./live-CwRPkEEe.js";
import { join, relative } from "node:path";
import { g as startGroup, r as endGroup } from "./core-D4xKUXz4.js";
import { Ht as few, J as globSync, M as legPath } from "./store-NUwqG30O.js";
import { P as troubled, c as renderLegs } from "./gate-D-OyZxH1.js";
import { n as oneLine } from "./errors-DKuVq1WO.js";
import { i as githubWorkspace, n as say } from "./log-DhbEaViH.js";
import { t as Red } from "./step-BVGAbDG4.js";
// src/entry/actions/explain.ts
var import_fs = __toESM(require_fs(), 1);
const LOG_BYTES = 32768;
function endOf(path) {
	let file = (0, import_fs.openSync)(path, "r");
	try {
		let start = Math.max(0, (0, import_fs.fstatSync)(file).size - LOG_BYTES), bytes = Buffer.alloc(LOG_BYTES), text = bytes.toString("utf8", 0, (0, import_fs.readSync)(file, bytes, 0, LOG_BYTES, start)).trimEnd();
		return start > 0 ? `…${text}` : text;
	} finally {
		(0, import_fs.closeSync)(file);
	}
}
function explain(out, plan, legs) {
	for (let leg of legs.filter(troubled).slice(0, 20)) {
		let cwd = join(out, "logs", `${legPath(leg.id)}.${leg.attempt}`);
		for (let name of globSync("*.log", { cwd }).sort().slice(0, 12)) {
			let text = endOf(join(cwd, name));
			text && (startGroup(oneLine(`${leg.id} ${name}`)), say(text), endGroup());
		}
	}
	let look = {
		colour: !1,
		out: relative(githubWorkspace(), out)
	};
	for (let text of renderLegs(out, plan, legs, look)) say(`
${text}`);
}
function requireGreen(legs) {
	let red = legs.filter(({ green, required }) => required && !green).map(({ id, outcome }) => `${id} (${outcome})`);
	if (red.length > 0) throw new Red(`Not green: ${few(red)}`);
}
export { requireGreen as n, explain as t };
