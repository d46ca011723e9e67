import * as z from "zod";
import { check, object, text } from "../../../host/input/fields.ts";
import { version } from "../../../host/input/version.ts";

/** Only a name that cannot move, so that a break excuses one old version and no later one. */
const oldVersion = z
  .string()
  .regex(
    /^([0-9a-fA-F]{7,64}|@?[^@\s]+@\d+\.\d+\.\d+\S*)$/,
    'must be a commit id, or a package with its exact version, like "eve@0.30.8".',
  );

export const options = z
  .object({
    from: version
      .refine((from) => Object.keys(from).length > 0, 'must name an old version, like { "ref": "base" }.')
      .default({ ref: "base" })
      .describe("The old version."),
    before: check.optional().describe("Makes state on the old version. Default for eve: opens a session."),
    after: check.optional().describe("Uses that state on the checkout. Default for eve: continues the session."),
    breaks: z
      .array(object({ from: oldVersion, reason: text.regex(/\S/, "must say why.") }))
      .default([])
      .describe("Old versions whose state is knowingly left behind."),
  })
  .refine(({ before, after }) => !before === !after, 'needs both "before" and "after", or on an eve fixture neither.');

export type Options = z.output<typeof options>;

export const casesOf = (): string[] => ["before", "after"];
export const redeploys = true;
