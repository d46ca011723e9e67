import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { t as LOOPBACK } from "./host-process-ports.js";
import { n as Halt } from "./model-errors.js";
import { a as firstLine } from "./model-words.js";
import { t as databaseService } from "./kinds-services-command-database.js";
import { t as serverTool } from "./kinds-services-command-program.js";
// src/kinds/services/redis/service.ts
const redis = serverTool(["redis-server", "valkey-server"], {
	name: "Redis",
	apt: "redis-server",
	brew: "redis",
	conda: ["redis-server"]
}), housekeeping = /^(auth|client|command|config|hello|info|ping|quit|save|select)\b/;
function ask(port, command) {
	let socket = connect({
		port,
		host: LOOPBACK,
		signal: AbortSignal.timeout(12e4)
	});
	return socket.write(`${command}\r
QUIT\r
`), text(socket);
}
function server({ program, port, dir }) {
	let settings = {
		port,
		bind: LOOPBACK,
		dir,
		save: "",
		appendonly: "no",
		hz: 100
	};
	return {
		url: `redis://${LOOPBACK}:${port}`,
		run: [program, ...Object.entries(settings).flatMap(([key, value]) => [`--${key}`, String(value)])],
		ready: {
			kind: "log",
			pattern: "[Rr]eady to accept connections"
		},
		async served() {
			return [...(await ask(port, "INFO commandstats")).matchAll(/^cmdstat_(\S+?):calls=(\d+)/gm)].reduce((sum, [, name = "", calls]) => sum + (housekeeping.test(name) ? 0 : Number(calls)), 0);
		},
		async save() {
			let answer = await ask(port, "SAVE");
			if (!answer.startsWith("+OK")) throw new Halt("broken", `Redis would not save its data: ${firstLine(answer)}`);
		}
	};
}
function create({ name }) {
	return databaseService(name, {
		tool: redis,
		usualPort: 6379,
		variable: "REDIS_URL",
		noun: "command",
		server: (_, place) => server(place)
	});
}
export { redis as n, create as t };
