import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "./live-DGCuNrSL.js";
import { join, relative } from "node:path";
import { g as startGroup, r as endGroup } from "./core-BNlvQnTc.js";
import { It as count, Lt as few, W as globSync, k as legPath } from "./store-D9bV6Afg.js";
import { a as renderFailure, h as troubled, m as rerunCommands, o as renderNotes } from "./gate-mEbZaY2c.js";
import { n as oneLine } from "./errors-CORK4A4V.js";
import { i as githubWorkspace, n as say } from "./log-aPrGhzTM.js";
import { t as Red } from "./step-CfQu-9Xg.js";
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
	let rerun = rerunCommands(plan);
	for (let leg of legs.filter(troubled).slice(0, 20)) {
		say(`
${renderFailure(leg, rerun(leg), {
			colour: !1,
			out: relative(githubWorkspace(), out)
		})}`);
		let cwd = join(out, "logs", `${legPath(leg.id)}.${leg.attempt}`);
		for (let name of globSync("*.log", { cwd }).sort().slice(0, 12)) {
			let text = endOf(join(cwd, name));
			text && (startGroup(oneLine(name)), say(text), endGroup());
		}
	}
	for (let notes of renderNotes(legs)) say(`
${notes}`);
}
function requireGreen(legs) {
	let red = legs.filter(({ green, required }) => required && !green).map(({ id, outcome }) => `${id} (${outcome})`);
	if (red.length > 0) throw new Red(`${count(red.length, "required leg")} not green: ${few(red)}`);
}
export { requireGreen as n, explain as t };
