import { c as listen, r as addressVariables, t as LOOPBACK, u as reservePort } from "./host-process-ports.js";
import { c as variableSuffix } from "./model-config.js";
import { n as redis } from "./kinds-services-redis-service2.js";
import { n as startProgram, r as startsEmpty } from "./kinds-services-command-program.js";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
// src/kinds/services/command/relay.ts
async function relayTo(scope, ports) {
	let fronts = new Map(), relay = {
		portFor: (port) => fronts.get(port) ?? port,
		wasUsed: !1
	};
	for (let port of ports) {
		let server = createServer({
			allowHalfOpen: !0,
			noDelay: !0
		}, (socket) => {
			relay.wasUsed = !0, pipeline(socket, connect({
				port,
				host: LOOPBACK,
				allowHalfOpen: !0,
				noDelay: !0
			}), socket, () => {});
		});
		fronts.set(port, await listen(scope, server));
	}
	return relay;
}
// src/kinds/services/command/service.ts
async function open(stack, config) {
	let { name, start: run = "", ready, ports: names = [] } = config, first = await reservePort(stack), named = new Map();
	for (let each of names) named.set(variableSuffix(each), named.size ? await reservePort(stack) : first);
	let port = ready.kind === "http" && named.get("HTTP") || first, otherPorts = [...named.values()].filter((each) => each !== port), addresses = (at) => Object.assign(addressVariables(name, at(first)), ...[...named].map(([suffix, each]) => addressVariables(`${name}_${suffix}`, at(each)))), relay = stack.forks && !startsEmpty(stack) ? await relayTo(stack, new Set([first, ...named.values()])) : void 0, own = [...named].map(([suffix, each]) => [`PORT_${suffix}`, String(each)]), daemon, start = async (ctx) => {
		daemon = await startProgram(stack, ctx, {
			name,
			run,
			ready,
			port,
			otherPorts
		});
	};
	return {
		env: addresses((each) => each),
		roleEnv: {
			service: {
				PORT: String(first),
				...Object.fromEntries(own)
			},
			...relay && { migrate: addresses(relay.portFor) }
		},
		start,
		stop: async () => daemon?.stop(),
		reset: start,
		get snapshot() {
			return startsEmpty(stack) || relay?.wasUsed === !1 ? async () => create(config) : void 0;
		},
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
