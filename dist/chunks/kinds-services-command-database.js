import { cp, mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { r as addressVariables, u as reservePort } from "./host-process-ports.js";
import { n as Halt } from "./model-errors.js";
import { r as count } from "./model-words.js";
import { n as startProgram } from "./kinds-services-command-program.js";
async function open(stack, name, engine, copy) {
	let { tool, variable, noun } = engine, program = tool.find(stack.host);
	if (!program) throw new Halt("unavailable", tool.missing);
	let port = await reservePort(stack), dir = join(stack.scratch, `service-${name}`), server = engine.server(stack, {
		program,
		port,
		dir
	}), { run, ready, errorLine } = server, running, used = 0, counted = 0, launch = async (ctx) => {
		let daemon = await startProgram(stack, ctx, {
			name,
			port,
			run,
			ready,
			errorLine,
			env: { TZ: "UTC" }
		});
		ctx.defer(() => daemon.stop(0)), running = {
			daemon,
			ctx
		}, await server.started?.(), counted = await server.served();
	}, start = async (ctx, from) => {
		await rm(dir, {
			recursive: !0,
			force: !0
		}), await mkdir(dir), await (from ? cp(from, dir, { recursive: !0 }) : server.create?.()), await launch(ctx);
	}, take = async () => {
		let before = counted;
		return counted = await server.served(), Math.max(0, counted - before);
	}, stop = async (grace) => {
		used += await take(), await running?.daemon.stop(grace);
	};
	return {
		env: {
			...addressVariables(name, port, server.url),
			...server.variables,
			[variable]: server.url
		},
		standsFor: new Map([[engine.usualPort, port]]),
		start: (ctx) => start(ctx, copy),
		stop: () => stop(0),
		reset: (ctx) => start(ctx),
		beforeSuites: async () => void await take(),
		async snapshot() {
			let kept = await mkdtemp(`${dir}-`);
			return await take(), await (server.save?.() ?? stop(12e4)), await cp(dir, kept, { recursive: !0 }), !server.save && running && await launch(running.ctx), databaseService(name, engine, kept);
		},
		async prove() {
			return await running?.daemon.confirm(), stack.signal.throwIfAborted(), (used += await take()) ? `${tool.name} served ${count(used, noun)}` : void 0;
		},
		unused: `${tool.name} was started and never used by the tests. The app must read ${variable}; "env" can rename it.`
	};
}
function databaseService(name, engine, copy) {
	let { tool } = engine;
	return {
		name,
		needs: () => [tool],
		lacks: (host) => tool.isPresent(host) ? [] : [tool.missing],
		open: (ctx) => open(ctx, name, engine, copy)
	};
}
export { databaseService as t };
