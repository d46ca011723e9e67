import * as z from "zod";
import { text, texts } from "../../input/fields.ts";

export const options = z.object({
  dir: text.optional(),
  tags: texts.default([]),
  signIn: text.optional(),
});

export type Options = z.output<typeof options>;
