import { randomBytes, timingSafeEqual } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { s as messageOf } from "./model-errors.js";
import "./host-input-text.js";
import { c as listen, t as LOOPBACK } from "./host-process-ports.js";
// src/host/process/control.ts
async function bodyOf(request, token) {
	let [given, expected] = [Buffer.from(request.headers.authorization ?? ""), Buffer.from(`Bearer ${token}`)];
	if (given.length !== expected.length || !timingSafeEqual(given, expected)) throw Error("This needs the leg's token.");
	if (!(Number(request.headers["content-length"]) <= 33554432)) throw Error("A request may be 32 MiB at most.");
	return text(request);
}
async function serveControl(scope, answer) {
	let token = randomBytes(24).toString("hex"), server = createServer({ requestTimeout: 0 }, async (request, response) => {
		let hungUp = new AbortController(), ended = new Promise((resolve) => response.once("close", resolve));
		response.once("close", () => response.writableEnded || hungUp.abort());
		let say = (line) => void response.write(`${JSON.stringify({ line })}
`), last = await bodyOf(request, token).then((body) => answer(body, {
			say,
			signal: hungUp.signal,
			ended
		})).catch((error) => ({ error: messageOf(error) }));
		response.end(`${JSON.stringify(last)}
`);
	});
	return {
		url: `http://${LOOPBACK}:${await listen(scope, server)}`,
		token
	};
}
export { serveControl as t };
