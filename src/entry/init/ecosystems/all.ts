import { adonis } from "./adonis.ts";
import { browsers } from "./browsers.ts";
import { common } from "./common.ts";
import { django } from "./django.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { evals } from "./evals.ts";
import { fastapi } from "./fastapi.ts";
import { go } from "./go.ts";
import { laravel } from "./laravel.ts";
import { node } from "./node.ts";
import { nodeData } from "./node-data.ts";
import { nodeTests } from "./node-tests.ts";
import { python } from "./python.ts";
import { rails } from "./rails.ts";

/** An app in another language often has a package.json for its assets, so Node comes late. */
export const ecosystems: readonly Ecosystem[] = [
  common,
  django,
  fastapi,
  python,
  rails,
  laravel,
  go,
  adonis,
  node,
  nodeData,
  browsers,
  nodeTests,
  evals,
];
