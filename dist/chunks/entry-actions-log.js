import { i as UsageError } from "./model-errors.js";
import { i as visible, t as inert } from "./model-plain-text.js";
import { o as getInput } from "./actions-core-lib-core.js";
import { _ as object, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { r as ofAllWorlds } from "./kinds-worlds-kinds.js";
import { join, resolve } from "node:path";
import { realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
// src/entry/actions/secret-lines.ts
const ENTRY = /[ \t]*(?:export[ \t]+)?([A-Za-z_]\w*)[ \t]*=[ \t]*(?:(?:"([^"]*)"|'([^']*)')(?:[ \t]+#[^\n]*)?|([^\n]*?))[ \t]*(?:\n|$)/y, IGNORED = /[ \t]*(?:#[^\n]*)?(?:\n|$)/y;
function parseSecretLines(source) {
	let text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"), values = new Map();
	for (let offset = 0; offset < text.length;) {
		IGNORED.lastIndex = offset, ENTRY.lastIndex = offset;
		let match = IGNORED.exec(text) ?? ENTRY.exec(text), fault = (what) => new UsageError(`env: line ${text.slice(0, offset).split("\n").length} ${what}`);
		if (!match) throw fault("is not KEY=value. Put a value of several lines in quotes.");
		let [whole, name, double, single, bare] = match;
		if (/[ \t]#/.test(bare ?? "")) throw fault("has \" #\", which may or may not start a comment. Put the value in quotes.");
		name && values.set(name, double ?? single ?? bare ?? ""), offset += whole.length;
	}
	return values;
}
function parseNamedSecrets(source) {
	let values = new Map();
	for (let [index, line] of source.split("\n").entries()) {
		if (!line.trim()) continue;
		let [, name, json = ""] = /^\s*([A-Za-z_]\w*)\s*:\s*(".*"|null)\s*$/s.exec(line) ?? [];
		try {
			let value = JSON.parse(json);
			name && value && values.set(name, value);
		} catch {
			throw new UsageError(`secrets: line ${index + 1} must look like NAME: \${{ toJSON(secrets.NAME) }}`);
		}
	}
	return values;
}
// src/entry/actions/inputs.ts
function optional(name) {
	return getInput(name) || void 0;
}
function list(name) {
	return getInput(name).split(/[,\r\n]/).map((item) => item.trim()).filter(Boolean);
}
function flag(name) {
	let value = getInput(name);
	if (!/^(true|false|)$/i.test(value)) throw new UsageError(`The input "${name}" must be true or false, not "${value}".`);
	return value.toLowerCase() === "true";
}
function secretInputs() {
	return new Map([...parseSecretLines(getInput("env")), ...parseNamedSecrets(getInput("secrets"))]);
}
function githubWorkspace() {
	return realpathSync(process.env.GITHUB_WORKSPACE ?? process.cwd());
}
function jobFile(name) {
	return join(process.env.RUNNER_TEMP ?? tmpdir(), `worldgate-${name}`);
}
function hostVariables() {
	let credentials = [
		"AI_GATEWAY_API_KEY",
		...ofAllWorlds("secrets"),
		...ofAllWorlds("withheld")
	], host = Object.entries(process.env).filter(([name, value]) => value !== "" || !credentials.includes(name)), token = optional("github-token");
	return {
		...token && { GITHUB_TOKEN: token },
		...Object.fromEntries(host)
	};
}
function readWorkspace() {
	let dir = optional("working-directory") ?? ".", named = resolve(githubWorkspace(), dir);
	if (!statSync(named, { throwIfNoEntry: !1 })?.isDirectory()) throw new UsageError(`working-directory: there is no "${dir}". Check out the repository first, or mend the path.`);
	let root = realpathSync(named);
	return {
		root,
		out: join(root, ".worldgate"),
		host: hostVariables()
	};
}
const needsContext = record(string(), object({ result: string() }));
function jobStatuses() {
	let text = optional("needs");
	if (text !== void 0) try {
		return Object.entries(needsContext.parse(JSON.parse(text))).map(([job, { result }]) => ({
			job,
			result
		}));
	} catch {
		throw new UsageError("The input \"needs\" is not the needs context. Write `needs: ${{ toJSON(needs) }}`.");
	}
}
// src/entry/actions/log.ts
function printable(text) {
	return inert(visible(text));
}
function say(text) {
	process.stdout.write(`${printable(text)}
`);
}
export { hostVariables as a, list as c, secretInputs as d, githubWorkspace as i, optional as l, say as n, jobFile as o, flag as r, jobStatuses as s, printable as t, readWorkspace as u };
