import * as z from "zod";
import { text, texts } from "../../input/fields.ts";

export const options = z.object({
  files: texts,
  driver: z.enum(["eve", "terminal", "acp"]).default("eve"),
  run: text.optional(),
});

export type Options = z.output<typeof options>;
