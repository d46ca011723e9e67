import * as z from "zod";
import { endsInTee, teeMend, text } from "../../input/fields.ts";

export const options = z
  .object({
    run: text.describe("The command that runs the tests."),
    report: text
      .optional()
      .describe(
        'A glob of the JUnit files that it writes, or "none" to count its exit code as one case. Default: the file WORLDGATE_REPORT.',
      ),
  })
  .refine(({ run, report }) => report?.toLowerCase() !== "none" || !endsInTee(run), { path: ["run"], error: teeMend });

export type Options = z.output<typeof options>;
export const shardable = true;

export function casesOf({ report }: Options, name: string): string[] | undefined {
  return report?.toLowerCase() === "none" ? [name] : undefined;
}
