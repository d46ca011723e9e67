import * as z from "zod";
import { env, object, text } from "./fields.ts";

/** The checkout, changed by any of these. */
export const version = object({
  ref: text
    .optional()
    .describe(
      'A commit, tag or branch in place of the checkout, or "base" for the commit that the change is compared with.',
    ),
  dependencies: z.record(text, text).optional().describe('Other versions of packages, such as { "eve": "0.30.8" }.'),
  files: z
    .record(text, z.string().nullable())
    .optional()
    .describe("Other contents of files, by their path from the fixture's directory. null removes a file."),
  env: env.optional().describe("Variables for this version's build, migration and server."),
});
