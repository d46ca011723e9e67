import { m as setOutput } from "../chunks/actions-core-lib-core.js";
import { i as _enum } from "../chunks/zod-v4-classic-schemas.js";
import { s as phases } from "../chunks/model-result.js";
import { t as advanceLeg } from "../chunks/entry-actions-held-client.js";
import { n as step } from "../chunks/entry-actions-step.js";
// src/entry/actions/entries/advance.ts
await step(async (signal) => {
	let { url } = await advanceLeg(_enum(phases).parse(process.argv[2]), signal);
	url && setOutput("url", url);
});
export {};
