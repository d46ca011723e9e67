import * as z from "zod";
import { text, variable } from "../../input/fields.ts";

export const options = z.object({
  url: text.optional(),
  deployment: text.optional(),
  bypassEnv: variable.optional(),
  writes: z.boolean().default(false),
});

export type Options = z.output<typeof options>;
