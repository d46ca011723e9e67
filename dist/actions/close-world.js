import { s as getState } from "../chunks/core-B-6mDVzs.js";
import { t as cleanUp } from "../chunks/handover-BS6f5gzm.js";
import { n as closeLeg } from "../chunks/client-Bq3O9vdv.js";
import { n as step } from "../chunks/step-pl4FMAtK.js";
// src/entry/actions/entries/close-world.ts
await step(async () => {
	await closeLeg(getState("socket")), await cleanUp();
});
export {};
