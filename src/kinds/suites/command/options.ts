import * as z from "zod";
import { endsInTee, teeAdvice, text } from "../../../host/input/fields.ts";
import { gradingKeys } from "../grading/options.ts";

/** Whether the suite writes no report, so that its exit code is its one case. */
export const isScript = (report: string | undefined): boolean => report?.toLowerCase() === "none";

export const options = z
  .object({
    run: text.describe("The command that runs the tests."),
    report: text
      .optional()
      .describe(
        'A glob of the JUnit files that the command writes, or "none" to count its exit code as one test. Default: the file `$WORLDGATE_REPORT`.',
      ),
    playwright: text
      .optional()
      .describe(
        "The path of a Playwright configuration that has its own `webServer` or `baseURL`. `$WORLDGATE_PLAYWRIGHT_CONFIG` then names one that extends it, and uses worldgate's server.",
      ),
    ...gradingKeys,
  })
  .refine(({ run, report }) => !isScript(report) || !endsInTee(run), { path: ["run"], error: teeAdvice });

export type Options = z.output<typeof options>;
export const shardable = true;
export { gradingOf } from "../grading/options.ts";

export function casesOf({ report }: Options, name: string): string[] | undefined {
  return isScript(report) ? [name] : undefined;
}
