// With their default settings, test runners leave things out of their reports. Small hooks record those.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import * as z from "zod";
import { findFiles } from "../../host/input/glob.ts";
import { attempt } from "../../model/errors.ts";
import type { Case, Report } from "../../model/result.ts";
import type { Run } from "./runner.ts";

export const LISTING = "listing.ndjson";

/** Gives a hook `record(name, value)`, which adds a line to a file beside it. */
export const RECORD = `const record = (name, value) =>
  require("node:fs").appendFileSync(__dirname + "/" + name, JSON.stringify(value) + "\\n");
`;

/** Writes a file for this run, and gives its path. */
export function written({ scratch }: Run, name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export function textOf({ scratch }: Run, name: string): string {
  return existsSync(join(scratch, name)) ? readFileSync(join(scratch, name), "utf8") : "";
}

/** The lines of a file that hold such a value as JSON. */
export function recorded<T>(run: Run, name: string, schema: z.ZodType<T>): T[] {
  const lines = textOf(run, name).split("\n").filter(Boolean);
  return lines.flatMap((line) => attempt(() => [schema.parse(JSON.parse(line))]) ?? []);
}

export function configsMention(dir: string, globs: readonly string[], pattern: RegExp): boolean {
  return findFiles(globs, dir, []).some((file) => pattern.test(readFileSync(join(dir, file), "utf8")));
}

const retry = z.object({ name: z.string(), tries: z.int() });

/** Marks the cases that a hook recorded in the file `name` as passed on a retry of the runner's own. */
export function withRetries(run: Run, name: string, report: Report | undefined): Report | undefined {
  const triesOf = new Map(recorded(run, name, retry).map((each) => [each.name, each.tries]));
  if (!report || !triesOf.size) return report;
  const unmatched = new Map(triesOf);
  const marked = report.cases.map((each) => {
    const title = [each.name, `${each.group} ${each.name}`].find((one) => triesOf.has(one));
    if (title === undefined) return each;
    unmatched.delete(title);
    return each.status === "passed" ? { ...each, tries: triesOf.get(title) } : each;
  });
  // A reporter may be set to rename its cases, and the retry must show all the same.
  const renamed = [...unmatched].map(([title, tries]): Case => ({ name: title, status: "passed", tries }));
  return { ...report, cases: [...marked, ...renamed] };
}

export const STARTS = "starts.ndjson";

const started = z.object({ name: z.string(), start: z.number() });

/** Gives each case the time at which a hook saw it begin. Namesakes get none, as they cannot be told apart. */
export function withStarts(run: Run, report: Report | undefined): Report | undefined {
  const starts = new Map<string, number | undefined>();
  for (const { name, start } of recorded(run, STARTS, started)) starts.set(name, starts.has(name) ? undefined : start);
  const timed = (each: Case): Case => ({
    ...each,
    start: starts.get(`${each.group} ${each.name}`) ?? starts.get(each.name) ?? each.start,
  });
  return report && starts.size ? { ...report, cases: report.cases.map(timed) } : report;
}

export const CASES = "cases.ndjson";

const recordedCase = z.object({
  name: z.string(),
  group: z.string(),
  status: z.enum(["passed", "failed", "skipped"]),
  file: z.string().optional(),
  line: z.number().optional(),
  seconds: z.number().optional(),
  message: z.string().optional(),
});

/** For a runner that wrote no JUnit, the cases that a hook recorded in `CASES`, each with the whole path of its file. */
export function recordedCases(run: Run, junit: Report | undefined): Report | undefined {
  const all = junit ? [] : recorded(run, CASES, recordedCase);
  const cases = all.map((each) => ({ ...each, file: each.file ? relative(run.home, each.file) : undefined }));
  return cases.length ? { cases, problems: [] } : junit;
}
