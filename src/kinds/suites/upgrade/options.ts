import * as z from "zod";
import { check } from "../../../host/input/fields.ts";
import { oldVersionKeys } from "../old-version-keys.ts";

export const options = z
  .object({
    ...oldVersionKeys,
    before: check
      .optional()
      .describe(
        "A command that makes state on the old version, such as an order or a session. An eve fixture needs none.",
      ),
    after: check
      .optional()
      .describe(
        "A command that uses that state once the checkout is deployed. The two share the directory `$WORLDGATE_STATE`.",
      ),
  })
  .refine(({ before, after }) => !before === !after, 'needs both "before" and "after", or on an eve fixture neither.');

export type Options = z.output<typeof options>;

export const casesOf = (): string[] => ["before", "after"];
export const redeploys = true;
