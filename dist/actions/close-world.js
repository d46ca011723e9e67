import { t as cleanUp } from "../chunks/handover-BBrcgwwv.js";
import { n as closeLeg } from "../chunks/client-rxSLbDi7.js";
import { n as step } from "../chunks/step-Dr46BR18.js";
// src/entry/actions/entries/close-world.ts
await step(async () => {
	await closeLeg(), await cleanUp();
});
export {};
