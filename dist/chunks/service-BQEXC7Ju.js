import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { B as addressVariables, J as findProgram, R as LOOPBACK, W as reservePort, Y as pathOf } from "./run-Dxpj1X40.js";
import { s as Halt } from "./errors-CORK4A4V.js";
import { It as count } from "./store-D9bV6Afg.js";
import { n as programInstance } from "./service-B276x2Bz.js";
// src/kinds/services/redis/service.ts
const NO_SERVER = "Redis is not here: neither redis-server nor valkey-server is on the PATH. Install one (apt-get install redis-server, or brew install valkey).", housekeeping = /^(auth|client|command|config|hello|info|ping|quit|select)\b/;
function findRedis(host) {
	return findProgram("redis-server", pathOf(host)) ?? findProgram("valkey-server", pathOf(host));
}
async function commandsServed(port) {
	let socket = connect({
		port,
		host: LOOPBACK,
		signal: AbortSignal.timeout(15e3)
	});
	return socket.write("INFO commandstats\r\nQUIT\r\n"), [...(await text(socket)).matchAll(/^cmdstat_(\S+?):calls=(\d+)/gm)].reduce((sum, [, name = "", calls]) => sum + (housekeeping.test(name) ? 0 : Number(calls)), 0);
}
function create({ name }) {
	return {
		name,
		lacks: (host) => findRedis(host) ? [] : [NO_SERVER],
		async open(ctx) {
			let program = findRedis(ctx.host);
			if (!program) throw new Halt("unavailable", NO_SERVER);
			let port = await reservePort(ctx), settings = {
				port,
				bind: LOOPBACK,
				dir: ctx.scratch,
				save: "",
				appendonly: "no",
				hz: 100
			}, flags = Object.entries(settings).flatMap(([key, value]) => [`--${key}`, String(value)]), instance = programInstance(ctx, {
				name,
				port,
				run: [program, ...flags],
				ready: { kind: "port" }
			}), url = `redis://${LOOPBACK}:${port}`, beforeResets = 0;
			return {
				...instance,
				env: {
					...addressVariables(name, port, url),
					REDIS_URL: url
				},
				async stop() {
					beforeResets += await commandsServed(port), await instance.stop?.();
				},
				async prove() {
					await instance.prove?.(), ctx.signal.throwIfAborted();
					let served = beforeResets + await commandsServed(port);
					if (served) return `Redis served ${count(served, "command")}`;
					ctx.leg.stage === "run" && ctx.note({ text: "Redis was started and never used. The app must read REDIS_URL; \"env\" can rename it." });
				}
			};
		}
	};
}
export { findRedis as n, create as t };
