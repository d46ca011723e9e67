import { m as setOutput } from "../chunks/core-BNlvQnTc.js";
import { Wt as _enum } from "../chunks/store-D9bV6Afg.js";
import { v as phases } from "../chunks/gate-mEbZaY2c.js";
import { i as SOCKET_VARIABLE, t as advanceLeg } from "../chunks/client-Cp5W0QA5.js";
import { n as step } from "../chunks/step-CfQu-9Xg.js";
// src/entry/actions/entries/advance.ts
await step(async (signal) => {
	let { url } = await advanceLeg(process.env[SOCKET_VARIABLE], _enum(phases).parse(process.argv[2]), signal);
	url && setOutput("url", url);
});
export {};
