import { r as __exportAll } from "./rolldown-runtime.js";
import { _ as object, s as array, x as string } from "./zod-v4-classic-schemas.js";
import { c as text } from "./host-input-fields.js";
// src/kinds/suites/access/options.ts
var options_exports = __exportAll({
	methods: () => methods,
	options: () => options,
	pathsOf: () => pathsOf
});
const methods = [
	"GET",
	"HEAD",
	"OPTIONS",
	"TRACE",
	"POST",
	"PUT",
	"PATCH",
	"DELETE"
], route = string().regex(/^\s*[A-Za-z]+\s+\//, "must be a method and a path as the contract has it, like \"GET /health\".").transform((value) => value.trim().replace(/^(\w+)\s+/, (_, method) => `${method.toUpperCase()} `)), options = object({
	contract: text.describe("The app's OpenAPI 3.0 or 3.1 document: a file, or a path on the app such as \"/openapi.json\"."),
	public: array(route).default([]).describe("The operations that strangers may call, like \"GET /health\"."),
	signIn: text.describe("A command that prints the headers of a signed-in user.")
});
function pathsOf({ contract }) {
	return contract.startsWith("/") ? [] : [contract, contract.replace(/[^/\\]*$/, "")];
}
export { options_exports as n, methods as t };
