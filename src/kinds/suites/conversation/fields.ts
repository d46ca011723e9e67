import * as z from "zod";
import { text } from "../../../host/input/fields.ts";
import { messageOf } from "../../../model/errors.ts";

/** One item or a list of them, always read as a list. */
export function some<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[], z.input<Item> | z.input<Item>[]> {
  const list = z.array(item).min(1);
  return z.preprocess((value) => (value === undefined || Array.isArray(value) ? value : [value]), list) as never;
}

export const pattern = text.superRefine((source, context) => {
  try {
    new RegExp(source);
  } catch (error) {
    context.addIssue({ code: "custom", message: `${messageOf(error)}. Put a backslash before a literal ( [ * or ?.` });
  }
});
