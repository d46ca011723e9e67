import { t as eveLayout } from "./kinds-eve-layout.js";
// src/kinds/apps/layouts.ts
const layouts = [eveLayout];
export { layouts as t };
