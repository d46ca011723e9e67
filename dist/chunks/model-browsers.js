import { i as UsageError } from "./model-errors.js";
// src/model/browsers.ts
const BROWSERS = [
	"chromium",
	"firefox",
	"webkit",
	"cypress"
];
function parseBrowsers(text, source) {
	let names = text.toLowerCase().match(/[^\s,]+/g) ?? [], unknown = names.find((name) => name !== "none" && !BROWSERS.some((known) => known === name));
	if (unknown) throw new UsageError(`${source}: unknown browser "${unknown}". Use ${BROWSERS.join(", ")} or none.`);
	return BROWSERS.filter((name) => names.includes(name));
}
export { parseBrowsers as n, BROWSERS as t };
