import { t as cleanUp } from "../chunks/handover-BLq7oNqd.js";
import { n as step } from "../chunks/step-BEmqRDns.js";
// src/entry/actions/entries/clean-up.ts
await step(cleanUp);
export {};
