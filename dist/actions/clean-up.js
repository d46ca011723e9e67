import { t as cleanUp } from "../chunks/handover-BBrcgwwv.js";
import { n as step } from "../chunks/step-Dr46BR18.js";
// src/entry/actions/entries/clean-up.ts
await step(cleanUp);
export {};
