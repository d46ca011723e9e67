import { _ as object, c as boolean } from "./zod-v4-classic-schemas.js";
import { c as text, n as duration, u as variable } from "./host-input-fields.js";
// src/kinds/worlds/url/options.ts
const address = text.trim().refine((value) => /^https?:\/\/[^\s/?#@]+(\/[^\s?#]*)?$/i.test(value) && URL.canParse(value), "must be an http or https address with no password, query or fragment, like \"https://staging.example.com\".").transform((value) => new URL(value).href.replace(/\/+$/, ""));
function productionOf(environment) {
	let project = /^\s*preview(\s+[-–—]\s.+)?\s*$/i.exec(environment);
	return project ? `Production${project[1] ?? ""}` : void 0;
}
const options = object({
	url: address.optional().describe("A fixed address to test. It may have a path, and no password or query."),
	deployment: text.optional().describe("The GitHub environment whose deployment of the head commit is tested."),
	production: boolean().default(!1).describe("Tests the Production deployment of a commit on the default branch that has no Preview one."),
	bypassEnv: variable.optional().describe("The variable that holds Vercel's protection bypass secret."),
	writes: boolean().default(!1).describe("Lets an access suite send requests that write. Your own commands are never restrained."),
	timeout: duration.prefault("15m").describe("How long to wait for the GitHub deployment.")
}).refine(({ url, deployment }) => url === void 0 != (deployment === void 0), "a url world needs either \"url\" or \"deployment\", and not both.").refine(({ production, deployment }) => !production || productionOf(deployment ?? "") !== void 0, "\"production\" goes with a \"deployment\" of \"Preview\". Remove it, or name the environment in \"deployment\".");
export { options as n, productionOf as r, address as t };
