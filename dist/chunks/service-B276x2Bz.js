import { B as addressVariables, W as reservePort, h as startDaemon } from "./run-Dxpj1X40.js";
// src/kinds/services/command/service.ts
function programInstance(round, { name, port, run, ready }) {
	let daemon, start = async (ctx) => {
		daemon = await startDaemon(ctx, {
			title: `the service "${name}"`,
			command: {
				run,
				label: name
			},
			port,
			ready,
			timeout: ctx.fixture.app.timeout,
			logError: round.logError,
			died: round.fail
		});
	};
	return {
		env: addressVariables(name, port),
		roleEnv: { service: { PORT: String(port) } },
		start,
		stop: async () => daemon?.stop(),
		reset: start,
		prove: async () => void await daemon?.confirm()
	};
}
function create({ name, start = "", ready }) {
	return {
		name,
		open: async (ctx) => programInstance(ctx, {
			name,
			port: await reservePort(ctx),
			run: start,
			ready
		})
	};
}
export { programInstance as n, create as t };
