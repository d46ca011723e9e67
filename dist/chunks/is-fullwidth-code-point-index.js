import { i as isWide, r as isFullwidth } from "./strip-ansi-index.js";
// node_modules/is-fullwidth-code-point/index.js
function isFullwidthCodePoint(codePoint) {
	return Number.isInteger(codePoint) ? isFullwidth(codePoint) || isWide(codePoint) : !1;
}
export { isFullwidthCodePoint as t };
