// src/kinds/suites/conversation/calls.ts
function newCall(name, input, aliases = []) {
	return {
		type: "call",
		name,
		aliases,
		input,
		locations: [],
		status: "pending"
	};
}
const common = [
	"read",
	"write",
	"edit",
	"bash",
	"task",
	"glob",
	"grep",
	"list"
], synonyms = new Map(Object.entries({
	read_file: "read",
	write_file: "write",
	edit_file: "edit",
	agent: "task"
}));
function is(call, ...tools) {
	let own = call.name.toLowerCase(), known = common.includes(own) ? own : synonyms.get(own), names = [own, ...known ? [known] : call.aliases];
	return tools.some((tool) => names.includes(tool.toLowerCase()));
}
const looks = (call) => is(call, "read", "glob", "grep", "list"), writes = (call) => is(call, "write", "edit"), acts = (call) => is(call, "write", "edit", "bash", "task");
function ran(call) {
	return call.status === "completed" || call.status !== "rejected" && call.approved !== !1;
}
function argument(call, ...keys) {
	let input = Object(call.input);
	return keys.map((key) => input[key]).find((value) => typeof value == "string");
}
function pathsOf(call) {
	let paths = [argument(call, "filePath", "file_path", "path") ?? [], call.locations].flat();
	return [...new Set(paths.map((path) => path.replaceAll("\\", "/")))];
}
function endsWithPath(path, tail) {
	return `/${path}`.endsWith(`/${tail.replace(/^\.?\//, "")}`);
}
export { looks as a, ran as c, is as i, writes as l, argument as n, newCall as o, endsWithPath as r, pathsOf as s, acts as t };
