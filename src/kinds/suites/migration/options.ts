import * as z from "zod";
import { text } from "../../../host/input/fields.ts";
import { oldVersionKeys } from "../old-version-keys.ts";

const strictness = z.enum(["note", "fail"]);

/** A rollout has these too. */
export const checkKeys = {
  oldCode: strictness
    .default("fail")
    .describe(
      'Whether it is red ("fail") or only reported ("note") when a statement of the old code fails on the new schema. "note" suits a deploy with downtime.',
    ),
  locks: strictness
    .default("note")
    .describe(
      'Whether it is red ("fail") or only reported ("note") when the migration blocks a table while it reads or rewrites it, or waits for a lock with no timeout.',
    ),
};

export const options = z.object({
  suite: text.optional().describe("The one suite whose SQL counts. Default: all of the fixture's."),
  breaks: oldVersionKeys.breaks,
  ...checkKeys,
});

export type Options = z.output<typeof options>;

export const worldKind = "postgres";
export const reusedSuite = ({ suite }: Options): string | undefined => suite;
