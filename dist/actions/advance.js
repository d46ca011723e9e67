import { m as setOutput } from "../chunks/core-D4xKUXz4.js";
import { Qt as _enum } from "../chunks/store-NUwqG30O.js";
import { z as phases } from "../chunks/gate-D-OyZxH1.js";
import { t as advanceLeg } from "../chunks/client-DB1XUgfP.js";
import { n as step } from "../chunks/step-BVGAbDG4.js";
// src/entry/actions/entries/advance.ts
await step(async (signal) => {
	let { url } = await advanceLeg(_enum(phases).parse(process.argv[2]), signal);
	url && setOutput("url", url);
});
export {};
