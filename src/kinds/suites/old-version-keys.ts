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
    .describe(
      "The old version to start on: the checkout, changed by `ref`, `dependencies`, `files` or `env`. Default: the commit that the change is compared with.",
    ),
  breaks: z
    .array(
      object({
        from: pinnedVersion.describe(
          'The old version, as a commit id or as a package with its exact version, such as "eve@0.30.8".',
        ),
        reason: text.regex(/\S/, "must say why.").describe("Why the break does no harm. The summary shows it."),
      }),
    )
    .default([])
    .describe(
      "Breaks that are meant. Each excuses one old version, so it stops applying once it is merged. A red check prints the entry to add.",
    ),
};
