import { t as cleanUp } from "../chunks/handover-z-Uh0IPc.js";
import { n as step } from "../chunks/step-CfQu-9Xg.js";
// src/entry/actions/entries/clean-up.ts
await step(cleanUp);
export {};
