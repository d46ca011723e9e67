import ms from "ms";
import * as z from "zod";
import { quote, suggest } from "./suggest.ts";

/** An object whose unknown keys are errors that suggest the nearest known one. */
export function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const unknown = (key: string): string => `unknown key ${quote(key)}. ${suggest(key, Object.keys(shape))}`;
  return z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? issue.keys.slice(0, 5).map(unknown).join(" ") : undefined),
  }) as z.ZodObject<Shape, z.core.$strict>;
}

/** A command, a path or a label. */
export const text = z
  .string()
  .regex(/\S/, "must not be empty.")
  .regex(/^[^\0]*$/, "must not contain a NUL character.");
export const texts = z.array(text);

/** Whether a shell would give the exit code of `tee` in place of the command's. */
export const endsInTee = (command: string): boolean =>
  /(?<!\|)\|&?\s*tee(\s([^|;&()`"'\n]|&\d|\([^()]*\)|"[^"]*"|'[^']*')*)?;?$/.test(command.trimEnd()) &&
  !command.includes("pipefail");
export const teeAdvice =
  'ends in "| tee", which exits 0 even if the rest fails. Remove it: the output is logged anyway.';

/** A command whose exit code is all the evidence. */
export const check = text.refine((command) => !endsInTee(command), teeAdvice);

/** The name of a world, a model or a shard: it ends up in check names and leg ids. */
export const slug = z.string().regex(/^[a-z0-9-]+$/, 'must be lower-case letters, digits and dashes, like "my-name".');

export const variable = z
  .string()
  .regex(/^[A-Za-z_][A-Za-z0-9_]*$/, 'must be the name of an environment variable, like "API_KEY".');

export const env = z.record(
  variable,
  z
    .union([z.string(), z.number(), z.boolean()], "must be text, a number, true or false.")
    .transform(String)
    .refine((value) => !value.includes("\0"), "must not contain a NUL character."),
);

const durationMend = 'must be a time with its unit, like "90s" or "5m", of at most 24h.';

/** "90s" or "5m", as milliseconds. A bare number is refused: nobody agrees on its unit. */
export const duration = z
  .string(durationMend)
  .regex(/^\d+(\.\d+)? ?[A-Za-z]+$/, durationMend)
  .transform((value) => ms(value as ms.StringValue) ?? 0)
  .refine((value) => value > 0 && value <= 86_400_000, durationMend);
