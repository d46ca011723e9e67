import { a as __toESM } from "./rolldown-runtime.js";
import { C as union, b as strictObject, c as boolean, g as number, s as array, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { t as require_ms } from "./ms-index.js";
import { n as suggest, t as quote } from "./host-input-suggest.js";
// src/host/input/fields.ts
var import_ms = __toESM(require_ms(), 1);
function object(shape) {
	let unknown = (key) => `unknown key ${quote(key)}. ${suggest(key, Object.keys(shape))}`;
	return strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? issue.keys.slice(0, 5).map(unknown).join(" ") : void 0 });
}
const text = string().regex(/\S/, "must not be empty.").regex(/^[^\0]*$/, "must not contain a NUL character."), texts = array(text), endsInTee = (command) => /(?<!\|)\|&?\s*tee(\s([^|;&()`"'\n]|&\d|\([^()]*\)|"[^"]*"|'[^']*')*)?;?$/.test(command.trimEnd()) && !command.includes("pipefail"), teeAdvice = "ends in \"| tee\", which exits 0 even if the rest fails. Remove it: the output is logged anyway.", check = text.refine((command) => !endsInTee(command), teeAdvice), slug = string().regex(/^[a-z0-9-]+$/, "must be lower-case letters, digits and dashes, like \"my-name\"."), variable = string().regex(/^[A-Za-z_][A-Za-z0-9_]*$/, "must be the name of an environment variable, like \"API_KEY\"."), env = record(variable, union([
	string(),
	number(),
	boolean()
], "must be text, a number, true or false.").transform(String).refine((value) => !value.includes("\0"), "must not contain a NUL character.")), durationMend = "must be a time with its unit, like \"90s\" or \"5m\", of at most 24h.", duration = string(durationMend).regex(/^\d+(\.\d+)? ?[A-Za-z]+$/, durationMend).transform((value) => (0, import_ms.default)(value) ?? 0).refine((value) => value > 0 && value <= 864e5, durationMend);
export { object as a, text as c, env as i, texts as l, duration as n, slug as o, endsInTee as r, teeAdvice as s, check as t, variable as u };
