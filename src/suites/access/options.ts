import * as z from "zod";
import { text, texts } from "../../input/fields.ts";

export const options = z.object({
  contract: text,
  public: texts.default([]),
  signIn: text,
});

export type Options = z.output<typeof options>;
