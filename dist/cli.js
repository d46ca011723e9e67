#!/usr/bin/env node
import { createRequire } from "node:module";
const everything = "./main.js";
if (process.argv[2] === "plan") createRequire(import.meta.url)("./plan.cjs");
else await import(everything);
