import * as z from "zod";
import { duration, variable } from "../../../host/input/fields.ts";

export const options = z.object({
  bypassEnv: variable
    .optional()
    .describe("The variable that holds the protection bypass secret. Default: VERCEL_AUTOMATION_BYPASS_SECRET."),
  writes: z
    .boolean()
    .default(false)
    .describe("Says that the previews' data is disposable, so that worldgate may migrate, seed and write to it."),
  timeout: duration.prefault("10m").describe("How long one deployment may take to upload and become ready."),
  keepFailed: z
    .union([z.literal(false), duration], 'must be false, or a time with its unit, like "12h", of at most 24h.')
    .prefault("24h")
    .describe(
      "How long the deployment of a red leg is kept, from its creation. Under 6h counts as 6h, and false deletes it at once.",
    ),
});

export type Options = z.output<typeof options>;
