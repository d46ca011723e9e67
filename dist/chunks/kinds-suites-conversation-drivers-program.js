import { n as trackTree } from "./host-process-tree.js";
import { n as Halt } from "./model-errors.js";
// src/kinds/suites/conversation/drivers/program.ts
function requireShell() {
	if (process.platform === "win32") throw new Halt("unavailable", "The acp and terminal drivers need a POSIX shell. Run them on Linux or macOS.");
}
function prepare(conversation, run, launch, preamble = "") {
	let { args = [], env = {} } = launch ?? {};
	conversation.timeline.add({
		type: "launch",
		text: [run, ...args].join(" ")
	});
	let tree = trackTree(conversation.ctx, `${conversation.ctx.suite.name}: ${run}`), merged = Object.entries({
		...conversation.ctx.env,
		PWD: conversation.dir,
		...env,
		...tree.env
	});
	return {
		file: "/bin/sh",
		args: [
			"-c",
			`${preamble}${run.trimEnd()}${args.length ? " \"$@\"" : ""}`,
			"sh",
			...args
		],
		env: Object.fromEntries(merged.filter((entry) => entry[1] !== null)),
		tree
	};
}
export { requireShell as n, prepare as t };
