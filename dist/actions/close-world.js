import { t as cleanUp } from "../chunks/handover-D_xwMcl8.js";
import { n as closeLeg } from "../chunks/client-DB1XUgfP.js";
import { n as step } from "../chunks/step-BVGAbDG4.js";
// src/entry/actions/entries/close-world.ts
await step(async () => {
	await closeLeg(), await cleanUp();
});
export {};
