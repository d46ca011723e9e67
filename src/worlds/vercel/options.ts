import * as z from "zod";
import { variable } from "../../input/fields.ts";

export const options = z.object({
  bypassEnv: variable.optional(),
});

export type Options = z.output<typeof options>;
