import * as z from "zod";
import { commitId } from "./baseline.ts";
import type { Parsed } from "./data.ts";
import { outcomes } from "./outcome.ts";
import { type Case, keptCaseSchema } from "./result.ts";
import { suiteTimesSchema } from "./timings.ts";

/** How many runs of the default branch a record remembers. */
export const HISTORY_RUNS = 20;

const recordedCase = keptCaseSchema.extend({
  /**
   * One letter for each of the last runs of the default branch, oldest first: `p` passed, `r` passed on a retry,
   * `f` failed, `-` skipped. Absent while it has no `r` or `f`.
   */
  history: z.string().optional(),
});
export type RecordedCase = Parsed<typeof recordedCase>;

const recordedSuite = suiteTimesSchema.omit({ files: true }).extend({
  name: z.string(),
  outcome: z.enum(outcomes),
  /** Whether its failure would have turned the check red. */
  required: z.boolean(),
  /** Checked where they are, since a parsed copy of 100,000 cases would double their memory. */
  cases: z.array(z.custom<RecordedCase>((each) => recordedCase.safeParse(each).success)),
});
export type RecordedSuite = Parsed<typeof recordedSuite>;

const recordedLeg = z.object({
  id: z.string(),
  fixture: z.string(),
  /** The fixture's directory, from the project's root. */
  dir: z.string(),
  model: z.string(),
  outcome: z.enum(outcomes),
  green: z.boolean(),
  suites: z.array(recordedSuite),
  /** As in its result. */
  recording: z.string().optional(),
});
export type RecordedLeg = Parsed<typeof recordedLeg>;

/** What a whole run of one clean commit proved in one world. */
export const recordSchema = z.object({
  version: z.literal(1),
  commit: commitId,
  world: z.string(),
  /** How many runs of the default branch its histories cover. */
  runs: z.int().min(0),
  legs: z.array(recordedLeg),
});
export type RunRecord = Parsed<typeof recordSchema>;

/** What tells a case from the others of its suite. A title may hold the port that was picked for one run. */
export function caseKey({ group = "", name }: Pick<Case, "group" | "name">): string {
  return `${group}\0${name}`.replace(/(?<=localhost|127\.0\.0\.1):\d{5}\b/g, "");
}

/**
 * The base's cases of one suite, by `caseKey`, whichever shard ran them: `baseCases(record, leg, suite).get(caseKey(each))`.
 * Of several cases with one key, a failed one is kept.
 */
export function baseCases(
  record: RunRecord | undefined,
  { fixture, model }: Pick<RecordedLeg, "fixture" | "model">,
  suite: string,
  wanted: (each: RecordedCase) => boolean = () => true,
): Map<string, RecordedCase> {
  const cases = new Map<string, RecordedCase>();
  for (const leg of record?.legs ?? []) {
    if (leg.fixture !== fixture || leg.model !== model) continue;
    for (const each of leg.suites.find(({ name }) => name === suite)?.cases ?? []) {
      if (!wanted(each)) continue;
      const key = caseKey(each);
      if (!cases.has(key) || each.status === "failed") cases.set(key, each);
    }
  }
  return cases;
}
