import * as z from "zod";
import { object, text } from "../../host/input/fields.ts";
import { version } from "../../host/input/version.ts";

/** Only a name that cannot move, so that a break excuses one old version and no later one. */
const pinnedVersion = z
  .string()
  .regex(
    /^([0-9a-fA-F]{7,64}|@?[^@\s]+@\d+\.\d+\.\d+\S*)$/,
    'must be a commit id, or a package with its exact version, like "eve@0.30.8".',
  );

/** The keys of the suites that start on an old version. */
export const oldVersionKeys = {
  from: version
    .refine((from) => Object.keys(from).length > 0, 'must name an old version, like { "ref": "base" }.')
    .default({ ref: "base" })
    .describe("The old version."),
  breaks: z
    .array(object({ from: pinnedVersion, reason: text.regex(/\S/, "must say why.") }))
    .default([])
    .describe("Old versions whose state is knowingly left behind."),
};
