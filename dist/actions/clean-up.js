import { t as cleanUp } from "../chunks/handover-D_xwMcl8.js";
import { n as step } from "../chunks/step-BVGAbDG4.js";
// src/entry/actions/entries/clean-up.ts
await step(cleanUp);
export {};
