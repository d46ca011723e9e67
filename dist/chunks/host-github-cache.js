import { relative } from "node:path";
import { _ as warning } from "./actions-core-lib-core.js";
import { s as messageOf } from "./model-errors.js";
import { i as within } from "./host-process-wait.js";
function actionsCache() {
	if (process.env.ACTIONS_RESULTS_URL || process.env.ACTIONS_CACHE_URL) return {
		restore: (paths, key, prefixes = []) => orMiss((cache) => cache.restoreCache(paths.map(portable), legal(key), prefixes.map(legal))),
		save: async (paths, key) => void await orMiss((cache) => cache.saveCache(paths.map(portable), legal(key)))
	};
}
async function orMiss(transfer) {
	try {
		let cache = await import("./actions-cache-lib-cache.js");
		return cache.isFeatureAvailable() ? await within({
			timeout: 3e5,
			expired: () => Error("no answer in 5 minutes")
		}, () => transfer(cache)) : void 0;
	} catch (error) {
		warning(`Going on without the Actions cache: ${messageOf(error)}`);
	}
}
function portable(path) {
	let inside = relative(process.cwd(), path);
	return (inside.startsWith("..") ? path : `./${inside}`).replace(/[*?[]/g, "[$&]");
}
function legal(key) {
	return key.replaceAll(",", "%2C");
}
export { actionsCache as t };
