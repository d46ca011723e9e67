import { n as startDaemon } from "./host-process-daemon.js";
import { n as pathOf, t as findProgram } from "./host-process-path.js";
function serverTool(programs, packages) {
	let { name, apt, brew, conda } = packages, find = (host) => pathOf(host).flatMap((dir) => dir === "/usr/bin" ? [dir, "/usr/sbin"] : [dir]).flatMap((dir) => programs.flatMap((program) => findProgram(program, [dir]) ?? []))[0], ways = [
		apt && `apt-get install ${apt}`,
		brew && `brew install ${brew}`,
		conda && `conda install -c conda-forge ${conda.join(" ")}`
	].filter(Boolean), missing = `${name} is not here: the PATH has no ${programs.join(" or ")}. Install it (${ways.join(", or ")}).`;
	return {
		...packages,
		find,
		missing,
		isPresent: (host) => find(host) !== void 0
	};
}
function startProgram(stack, ctx, program) {
	let { name, run, env, ...rest } = program;
	return startDaemon(ctx, {
		...rest,
		title: `the service "${name}"`,
		command: {
			run,
			env,
			label: name
		},
		timeout: ctx.fixture.app.timeout,
		logError: (text) => stack.events.emit({
			kind: "error",
			source: name,
			text
		}),
		died: stack.fail
	});
}
function startsEmpty({ fixture: { app }, world }) {
	return !app.migrate && !app.seed && !world.setup;
}
export { startProgram as n, startsEmpty as r, serverTool as t };
