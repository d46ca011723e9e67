import { Z as addressVariables, et as reservePort } from "./run-lq1eLfg5.js";
import { Wt as variableSuffix } from "./plan-CRocGIUB.js";
import { n as redis } from "./service-Cgka-aQG.js";
import { n as startProgram, r as startsEmpty } from "./program-Dz8JVIUD.js";
// src/kinds/services/command/service.ts
async function open(stack, config) {
	let { name, start: run = "", ready, ports: names = [] } = config, first = await reservePort(stack), named = new Map();
	for (let each of names) named.set(variableSuffix(each), named.size ? await reservePort(stack) : first);
	let port = ready.kind === "http" && named.get("HTTP") || first, otherPorts = [...named.values()].filter((each) => each !== port), addresses = [...named].map(([suffix, each]) => addressVariables(`${name}_${suffix}`, each)), own = [...named].map(([suffix, each]) => [`PORT_${suffix}`, String(each)]), daemon, start = async (ctx) => {
		daemon = await startProgram(stack, ctx, {
			name,
			run,
			ready,
			port,
			otherPorts
		});
	};
	return {
		env: Object.assign(addressVariables(name, first), ...addresses),
		roleEnv: { service: {
			PORT: String(first),
			...Object.fromEntries(own)
		} },
		start,
		stop: async () => daemon?.stop(),
		reset: start,
		...startsEmpty(stack) && { snapshot: async () => create(config) },
		prove: async () => void await daemon?.confirm()
	};
}
function create(config) {
	let startsRedis = /^(exec +)?redis-server\b/.test(config.start ?? "");
	return {
		name: config.name,
		needs: () => startsRedis ? [redis] : [],
		open: (ctx) => open(ctx, config)
	};
}
export { create };
