import { a as __toESM } from "../chunks/rolldown-runtime-C8Lg6hxW.js";
import { once } from "node:events";
import { d as messageOf, s as Halt } from "../chunks/errors-CORK4A4V.js";
import { l as require_fs } from "../chunks/live-DGCuNrSL.js";
import { createServer } from "node:net";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { r as judgeLeg } from "../chunks/gate-mEbZaY2c.js";
import { n as progressLines } from "../chunks/progress-PVlSFiuW.js";
import { t as actionsCache } from "../chunks/cache-BvHn-JZj.js";
import { n as openLeg } from "../chunks/run-Dxpj1X40.js";
import { t as legOf } from "../chunks/legs-BhqOItnk.js";
// src/entry/actions/held/holder.ts
var import_fs = __toESM(require_fs(), 1);
// src/entry/actions/entries/hold.ts
const [assignment] = await once(process, "message"), error = await async function({ socket, workspace, plan, leg: id }) {
	let leg = legOf(plan, id), interruption = new AbortController(), listener, send = (reply) => void listener?.write(`${JSON.stringify(reply)}
`), observer = progressLines((line) => send({ line })), open = await openLeg(workspace, plan, leg, {
		signal: interruption.signal,
		cache: actionsCache(),
		observer
	}), host = workspace.host, ended, advance = async (request) => {
		if (ended) return { ended };
		host = {
			...host,
			...request.host
		};
		let { halted, url } = request.phase === "teardown" ? { halted: !0 } : await open.advance(request.phase, host);
		return !halted && request.phase !== "prove" ? { url } : (ended = {
			verdict: judgeLeg(leg, plan.flags, await open.finish()),
			out: workspace.out
		}, { ended });
	}, queue = Promise.resolve(), inTurn = (work) => {
		queue = queue.then(work);
	}, interrupt = () => interruption.abort(new Halt("broken", "the step was interrupted")), quit = () => {
		(0, import_fs.rmSync)(dirname(socket), {
			recursive: !0,
			force: !0
		}), process.exit();
	}, abandon = () => {
		interrupt(), inTurn(() => advance({
			phase: "teardown",
			host
		}).finally(quit));
	}, idle = setTimeout(abandon, 216e5);
	for (let signal of ["SIGINT", "SIGTERM"]) process.on(signal, abandon);
	let serve = async (connection, request) => {
		listener = connection, idle.refresh(), connection.on("close", interrupt);
		let last = await advance(request).then((standing) => ({ standing }), (error) => ({ error: messageOf(error) }));
		connection.off("close", interrupt), listener = void 0, await new Promise((resolve) => connection.write(`${JSON.stringify(last)}
`, () => resolve())), request.phase === "teardown" && quit(), connection.end();
	}, server = createServer((connection) => {
		createInterface({ input: connection }).on("error", () => {}).once("line", (line) => inTurn(() => serve(connection, JSON.parse(line))));
	});
	await once(server.listen(socket), "listening");
}(assignment).then(() => "", messageOf);
process.send?.(error, () => error && process.exit(1));
export {};
