// src/model/time.ts
function formatDuration(time) {
	if (time < 9950) return `${Number((time / 1e3).toFixed(time < 100 ? 3 : 1))}s`;
	let seconds = Math.round(time / 1e3);
	return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${seconds % 60 ? ` ${seconds % 60}s` : ""}`;
}
export { formatDuration as t };
