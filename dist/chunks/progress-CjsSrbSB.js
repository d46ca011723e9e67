import { n as oneLine } from "./errors-DKuVq1WO.js";
import { L as countCases, N as formatDuration } from "./gate-D-OyZxH1.js";
import { Ut as firstLine, Vt as count } from "./store-NUwqG30O.js";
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
