import { s as getState } from "../chunks/core-BNlvQnTc.js";
import { t as cleanUp } from "../chunks/handover-z-Uh0IPc.js";
import { n as closeLeg } from "../chunks/client-Cp5W0QA5.js";
import { n as step } from "../chunks/step-CfQu-9Xg.js";
// src/entry/actions/entries/close-world.ts
await step(async () => {
	await closeLeg(getState("socket")), await cleanUp();
});
export {};
