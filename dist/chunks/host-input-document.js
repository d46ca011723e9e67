import { i as UsageError } from "./model-errors.js";
import { n as clip } from "./model-words.js";
// src/host/input/document.ts
function position(name, text, offset) {
	let [line, start] = [1, 0];
	for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", start)) line++, start = at + 1;
	return `${name}:${line}:${offset - start + 1}`;
}
function pastingFault(text, offset) {
	if (text.trimStart().startsWith("```")) return "it is inside a Markdown code fence. Remove the ``` lines";
	let [line = ""] = text.slice(text.lastIndexOf("\n", offset - 1) + 1).split("\n", 1), outsideQuotes = line.replace(/"[^"]*"/g, "");
	return /[\u00a0\u2007\u202f]/.test(outsideQuotes) ? "this line contains a no-break space. Type a plain one" : void 0;
}
function line(document, path, message) {
	return [
		document.locate(path),
		path.map((key, i) => typeof key == "number" ? `[${key}]` : `${i ? "." : ""}${clip(String(key), 100).replaceAll("\n", "\\n")}`).join(""),
		message
	].filter(Boolean).join(": ");
}
function mistake(document, path, message) {
	return new UsageError(line(document, path, message));
}
function describe(value) {
	return Array.isArray(value) ? "a list" : typeof value == "object" && value ? "an object" : clip(JSON.stringify(value), 60);
}
const typeNames = {
	array: "a list",
	boolean: "true or false, with no quotes",
	int: "a whole number",
	number: "a number, with no quotes",
	object: "an object",
	record: "an object",
	string: "text in quotes"
};
function explain(issue) {
	if (issue.input === void 0) return "is missing. Add it.";
	if (issue.code === "invalid_type") return `must be ${typeNames[issue.expected] ?? issue.expected}, not ${describe(issue.input)}.`;
	if (issue.code === "invalid_value") return `must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}, not ${describe(issue.input)}.`;
	if (issue.code === "too_small" && issue.minimum === 1 && issue.origin !== "number") return "must not be empty.";
	if (issue.code === "too_small" && issue.origin === "number" && issue.inclusive) return `must be ${issue.minimum} or more, not ${describe(issue.input)}.`;
	if (issue.code === "too_big" && issue.origin === "number" && issue.inclusive) return `must be ${issue.maximum} or less, not ${describe(issue.input)}.`;
	if (issue.code === "invalid_key") return issue.issues[0]?.message;
}
function validate(document, schema, path = []) {
	let part = path.reduce((value, key) => value?.[key], document.value), parsed = schema.safeParse(part, {
		error: explain,
		jitless: !0
	});
	if (parsed.success) return parsed.data;
	let { issues } = parsed.error, lines = issues.slice(0, 10).map((issue) => {
		let key = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
		return line(document, [
			...path,
			...issue.path,
			...key
		], issue.message);
	});
	throw issues.length > lines.length && lines.push(`…and ${issues.length - lines.length} more.`), new UsageError(lines.join("\n"));
}
export { validate as i, pastingFault as n, position as r, mistake as t };
