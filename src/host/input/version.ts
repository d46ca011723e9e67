import * as z from "zod";
import { env, object, text } from "./fields.ts";

/** The checkout, changed by any of these. */
export const version = object({
  ref: text.optional().describe('A git ref, or "base".'),
  dependencies: z.record(text, text).optional().describe("Versions of packages, by name."),
  files: z.record(text, z.string().nullable()).optional().describe("Contents by path; null removes the file."),
  env: env.optional(),
});
