import { t as cleanUp } from "../chunks/handover-BS6f5gzm.js";
import { n as step } from "../chunks/step-pl4FMAtK.js";
// src/entry/actions/entries/clean-up.ts
await step(cleanUp);
export {};
