import * as z from "zod";
import { check } from "../../../host/input/fields.ts";
import { oldVersionKeys } from "../old-version-keys.ts";

export const options = z
  .object({
    ...oldVersionKeys,
    before: check.optional().describe("Makes state on the old version. Default for eve: opens a session."),
    after: check.optional().describe("Uses that state on the checkout. Default for eve: continues the session."),
  })
  .refine(({ before, after }) => !before === !after, 'needs both "before" and "after", or on an eve fixture neither.');

export type Options = z.output<typeof options>;

export const casesOf = (): string[] => ["before", "after"];
export const redeploys = true;
