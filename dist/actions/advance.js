import { m as setOutput } from "../chunks/core-B-6mDVzs.js";
import { Ut as _enum } from "../chunks/store-DwaiSHRN.js";
import { v as phases } from "../chunks/gate-BI3jlaO6.js";
import { i as SOCKET_VARIABLE, t as advanceLeg } from "../chunks/client-Bq3O9vdv.js";
import { n as step } from "../chunks/step-pl4FMAtK.js";
// src/entry/actions/entries/advance.ts
await step(async (signal) => {
	let { url } = await advanceLeg(process.env[SOCKET_VARIABLE], _enum(phases).parse(process.argv[2]), signal);
	url && setOutput("url", url);
});
export {};
