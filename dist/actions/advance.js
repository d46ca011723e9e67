import { m as setOutput } from "../chunks/core-D_YCTNlp.js";
import { $t as _enum } from "../chunks/store-arcCU84w.js";
import { z as phases } from "../chunks/gate-DuWhSDra.js";
import { t as advanceLeg } from "../chunks/client-rxSLbDi7.js";
import { n as step } from "../chunks/step-Dr46BR18.js";
// src/entry/actions/entries/advance.ts
await step(async (signal) => {
	let { url } = await advanceLeg(_enum(phases).parse(process.argv[2]), signal);
	url && setOutput("url", url);
});
export {};
