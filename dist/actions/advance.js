import { m as setOutput } from "../chunks/core-BSM57F2I.js";
import { Ut as _enum } from "../chunks/store-NWuijaY5.js";
import { v as phases } from "../chunks/gate-BNvqRztj.js";
import { i as SOCKET_VARIABLE, t as advanceLeg } from "../chunks/client-jy2BuKPn.js";
import { n as step } from "../chunks/step-BEmqRDns.js";
// src/entry/actions/entries/advance.ts
await step(async (signal) => {
	let { url } = await advanceLeg(process.env[SOCKET_VARIABLE], _enum(phases).parse(process.argv[2]), signal);
	url && setOutput("url", url);
});
export {};
