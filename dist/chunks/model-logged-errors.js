import { i as errorKey } from "./model-result.js";
const isErrorField = (text) => /^\w+: \S+,$/.test(text);
function collectErrors(events) {
	let seen = new Map(), stop = events.listen((event) => {
		if (event.kind !== "error") return;
		let { source, text } = event, earlier = seen.get(errorKey(event));
		earlier ? seen.set(errorKey(event), {
			...earlier,
			times: earlier.times + 1
		}) : seen.size < 2e3 && seen.set(errorKey(event), {
			source,
			text,
			times: 1
		});
	});
	return () => (stop(), [...seen.values()]);
}
export { isErrorField as n, collectErrors as t };
