import { t as cleanUp } from "../chunks/handover-BsQXf0D_.js";
import { n as step } from "../chunks/step-B2Hg2ux_.js";
// src/entry/actions/entries/clean-up.ts
await step(cleanUp);
export {};
