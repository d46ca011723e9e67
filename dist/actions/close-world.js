import { t as cleanUp } from "../chunks/entry-actions-handover.js";
import { n as closeLeg } from "../chunks/entry-actions-held-client.js";
import { n as step } from "../chunks/entry-actions-step.js";
// src/entry/actions/entries/close-world.ts
await step(async () => {
	await closeLeg(), await cleanUp();
});
export {};
