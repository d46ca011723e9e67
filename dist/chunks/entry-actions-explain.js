import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { join, relative } from "node:path";
import { g as startGroup, r as endGroup } from "./actions-core-lib-core.js";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { f as troubled } from "./gate-document-files.js";
import { t as renderLegs } from "./gate-summary-terminal2.js";
import { r as legPath } from "./host-store-files.js";
import { n as oneLine } from "./model-plain-text.js";
import { i as few } from "./model-words.js";
import { i as githubWorkspace, n as say } from "./entry-actions-log.js";
import { t as Red } from "./entry-actions-step.js";
const LOG_BYTES = 32768;
function endOf(path) {
	let file = openSync(path, "r");
	try {
		let start = Math.max(0, fstatSync(file).size - LOG_BYTES), bytes = Buffer.alloc(LOG_BYTES), text = bytes.toString("utf8", 0, readSync(file, bytes, 0, LOG_BYTES, start)).trimEnd();
		return start > 0 ? `…${text}` : text;
	} finally {
		closeSync(file);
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
