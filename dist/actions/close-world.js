import { s as getState } from "../chunks/core-BSM57F2I.js";
import { t as cleanUp } from "../chunks/handover-BLq7oNqd.js";
import { n as closeLeg } from "../chunks/client-jy2BuKPn.js";
import { n as step } from "../chunks/step-BEmqRDns.js";
// src/entry/actions/entries/close-world.ts
await step(async () => {
	await closeLeg(getState("socket")), await cleanUp();
});
export {};
