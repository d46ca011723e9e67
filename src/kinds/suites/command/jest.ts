import { relative } from "node:path";
import * as z from "zod";
import { MiB, readText } from "../../../host/input/text.ts";
import { attempt } from "../../../model/errors.ts";
import type { Case, Report } from "../../../model/result.ts";

const assertion = z.object({
  fullName: z.string(),
  status: z.string(),
  duration: z.number().nullish(),
  invocations: z.number().optional(),
  failureMessages: z.array(z.string()).nullish(),
});
const results = z.object({
  testResults: z.array(
    z.object({ name: z.string(), status: z.string(), message: z.string(), assertionResults: z.array(assertion) }),
  ),
});

function caseOf(
  file: string,
  { fullName, status, duration, invocations = 1, failureMessages }: z.output<typeof assertion>,
): Case {
  return {
    name: fullName,
    group: file,
    file,
    status: status === "passed" || status === "failed" ? status : "skipped",
    message: failureMessages?.join("\n") || undefined,
    seconds: duration ? duration / 1000 : undefined,
    tries: status === "passed" && invocations > 1 ? invocations : undefined,
  };
}

/** Reads what `jest --json` wrote, since Jest needs another package for JUnit. Any other file gives `undefined`. */
export function readJestJson(path: string, dir: string): Report | undefined {
  const files = attempt(() => results.parse(JSON.parse(readText(path, path, 128 * MiB))))?.testResults;
  if (!files) return undefined;
  return {
    cases: files.flatMap(({ name, assertionResults }) =>
      assertionResults.map((each) => caseOf(relative(dir, name), each)),
    ),
    problems: files
      .filter(
        ({ status, assertionResults }) =>
          status === "failed" && !assertionResults.some((each) => each.status === "failed"),
      )
      .map(({ name, message }) => `${relative(dir, name)} failed outside any case: ${message.trim()}`),
  };
}
