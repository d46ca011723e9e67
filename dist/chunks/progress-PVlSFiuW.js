import { n as oneLine } from "./errors-CORK4A4V.js";
import { g as countCases, p as formatDuration } from "./gate-mEbZaY2c.js";
import { It as count, Rt as firstLine } from "./store-D9bV6Afg.js";
// src/gate/summary/progress.ts
function ending({ outcome, suites, seconds }) {
	let { passed, failed } = countCases(suites.flatMap(({ cases }) => cases));
	return `${outcome}${passed + failed ? `, ${count(passed + failed, "case")}` : ""} (${formatDuration(seconds * 1e3)})`;
}
function progressLines(write) {
	let progress = (leg, line) => write(oneLine(`[${leg?.id ?? "job"}] ${firstLine(line)}`));
	return {
		progress,
		finished: (leg, result) => progress(leg, ending(result))
	};
}
export { progressLines as n, ending as t };
