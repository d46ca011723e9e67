// src/model/words.ts
function count(n, noun) {
	return `${n} ${noun}${n === 1 ? "" : "s"}`;
}
function few(names, most = 3) {
	return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
function firstLine(text) {
	return text.split("\n", 1)[0] ?? "";
}
function clip(text, most) {
	return text.length <= most ? text : `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…`;
}
function withDetail(reason, detail) {
	return detail?.trim() ? `${reason}
${detail.trimEnd()}` : reason;
}
const WORLDGATE = "npx --no worldgate";
export { firstLine as a, few as i, clip as n, withDetail as o, count as r, WORLDGATE as t };
