#!/usr/bin/env node
// Both bundles are made from main.ts. `plan` has a file to itself, as loading the shared chunks would take a fifth of
// its time.
import { createRequire } from "node:module";

const everything: string = "./main.js";
if (process.argv[2] === "plan") createRequire(import.meta.url)("./plan.cjs");
else await import(everything);
