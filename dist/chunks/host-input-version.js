import { x as string, y as record } from "./zod-v4-classic-schemas.js";
import { a as object, c as text, i as env } from "./host-input-fields.js";
// src/host/input/version.ts
const version = object({
	ref: text.optional().describe("A commit, tag or branch in place of the checkout, or \"base\" for the commit that the change is compared with."),
	dependencies: record(text, text).optional().describe("Other versions of packages, such as { \"eve\": \"0.30.8\" }."),
	files: record(text, string().nullable()).optional().describe("Other contents of files, by their path from the fixture's directory. null removes a file."),
	env: env.optional().describe("Variables for this version's build, migration and server.")
});
export { version as t };
