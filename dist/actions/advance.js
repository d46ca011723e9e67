import { m as setOutput } from "../chunks/core-DCZkYLSR.js";
import { Ut as _enum } from "../chunks/store-NWuijaY5.js";
import { v as phases } from "../chunks/gate-B7WMRly9.js";
import { i as SOCKET_VARIABLE, t as advanceLeg } from "../chunks/client-CEldDydV.js";
import { n as step } from "../chunks/step-B2Hg2ux_.js";
// src/entry/actions/entries/advance.ts
await step(async (signal) => {
	let { url } = await advanceLeg(process.env[SOCKET_VARIABLE], _enum(phases).parse(process.argv[2]), signal);
	url && setOutput("url", url);
});
export {};
