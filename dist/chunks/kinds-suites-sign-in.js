import { validateHeaderName, validateHeaderValue } from "node:http";
import { n as Halt } from "./model-errors.js";
import { C as union, s as array, x as string, y as record } from "./zod-v4-classic-schemas.js";
const SCRIPT_BANNER = /^(> |\$ |yarn run v|Done in \d)/, jsonHeaders = record(string(), union([string(), array(string())]));
async function signIn(ctx, command) {
	let { stdout } = await ctx.execOrThrow("signIn", {
		run: command,
		label: "sign-in",
		capture: !0,
		timeout: 12e4
	}), headers = new Map();
	for (let [name, value] of parseHeaders(stdout)) {
		if (name !== "origin") for (let secret of secretsIn(name, value)) ctx.secret(secret);
		let earlier = headers.get(name);
		headers.set(name, earlier === void 0 ? value : `${earlier}${name === "cookie" ? ";" : ","} ${value}`);
	}
	if (headers.size === 0) throw misprinted("no header");
	return Object.fromEntries(headers);
}
function parseHeaders(stdout) {
	let lines = stdout.split(/\r?\n/).map((line, index) => ({
		text: line.trim(),
		number: index + 1
	})).filter(({ text }) => text !== "" && !SCRIPT_BANNER.test(text));
	return lines[0]?.text.startsWith("{") ? fromJson(lines.map(({ text }) => text).join("\n")) : lines.map(({ text, number }) => {
		let colon = text.indexOf(":");
		return header(text.slice(0, Math.max(colon, 0)), text.slice(colon + 1), `on line ${number}`);
	});
}
function fromJson(text) {
	let parsed;
	try {
		parsed = jsonHeaders.parse(JSON.parse(text));
	} catch {
		throw misprinted("JSON that is not one object of strings");
	}
	return Object.entries(parsed).flatMap(([name, values], index) => [values].flat().map((value) => header(name, value, `as key ${index + 1} of its JSON`)));
}
function header(rawName, rawValue, place) {
	let name = rawName.trim().toLowerCase(), value = rawValue.trim();
	try {
		validateHeaderName(name), validateHeaderValue(name, value);
	} catch {
		throw misprinted(`something that is not a header ${place}`);
	}
	if (value === "") throw misprinted(`a header with no value ${place}`);
	return name === "set-cookie" ? ["cookie", value.replace(/\s*;.*/, "")] : [name, value];
}
function secretsIn(name, value) {
	return name === "cookie" ? [value, ...value.split(";").map((pair) => pair.slice(pair.indexOf("=") + 1).trim())] : [value, value.replace(/^\S+\s+/, "")];
}
function misprinted(what) {
	return new Halt("broken", `signIn printed ${what}. Print only "Name: value" lines or one JSON object, and send anything else to stderr.`);
}
export { signIn as t };
