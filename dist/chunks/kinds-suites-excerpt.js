import { n as clip } from "./model-words.js";
// src/kinds/suites/excerpt.ts
function excerpt(text, most) {
	let line = text.trim().replace(/\s+/g, " ");
	return line.length <= most ? line : clip(line, most).replace(/(?<![\w+/=.~:@%-])[\w+/=.~:@%-]+…$/, "…");
}
export { excerpt as t };
