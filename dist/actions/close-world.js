import { s as getState } from "../chunks/core-DCZkYLSR.js";
import { t as cleanUp } from "../chunks/handover-BsQXf0D_.js";
import { n as closeLeg } from "../chunks/client-CEldDydV.js";
import { n as step } from "../chunks/step-B2Hg2ux_.js";
// src/entry/actions/entries/close-world.ts
await step(async () => {
	await closeLeg(getState("socket")), await cleanUp();
});
export {};
