import { t as cleanUp } from "../chunks/entry-actions-handover.js";
import { n as step } from "../chunks/entry-actions-step.js";
// src/entry/actions/entries/clean-up.ts
await step(cleanUp);
export {};
