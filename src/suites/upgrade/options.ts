import * as z from "zod";
import { text } from "../../input/fields.ts";

export const options = z.object({
  before: text.optional(),
});

export type Options = z.output<typeof options>;
