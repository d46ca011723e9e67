import { i as UsageError } from "./model-errors.js";
import { _ as object, g as number } from "./zod-v4-classic-schemas.js";
import { i as validate } from "./host-input-document.js";
import { t as parseJson } from "./host-input-json.js";
import { a as readText, t as MiB } from "./host-input-text.js";
// src/host/store/stored.ts
const versioned = object({ version: number() });
function readStored(path, name, schema) {
	let text = readText(path, name, 256 * MiB);
	try {
		return schema.parse(JSON.parse(text));
	} catch {
		if (text.length > 4194304) throw new UsageError(`${name}: is damaged, or from a newer worldgate.`);
	}
	let document = parseJson(text, name), { version } = validate(document, versioned);
	if (version > 1) throw new UsageError(`${name}: has format version ${version}, from a newer worldgate. Upgrade it.`);
	return validate(document, schema);
}
export { readStored as t };
