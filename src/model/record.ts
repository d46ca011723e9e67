import type { Outcome } from "./outcome.ts";
import type { Case, SuiteResult } from "./result.ts";

/** How many runs of the default branch a record remembers. */
export const HISTORY_RUNS = 20;

type Kept =
  "name" | "status" | "group" | "project" | "file" | "tries" | "seconds" | "scores" | "tokens" | "usd" | "sharedTokens";

export interface RecordedCase extends Pick<Case, Kept> {
  /**
   * One letter for each of the last runs of the default branch, oldest first: `p` passed, `r` passed on a retry,
   * `f` failed, `-` skipped. Absent while it has no `r` or `f`.
   */
  readonly history?: string;
}

export interface RecordedSuite extends Pick<SuiteResult, "cpu" | "unsplit"> {
  readonly name: string;
  readonly outcome: Outcome;
  /** Whether its failure would have turned the check red. */
  readonly required: boolean;
  readonly cases: readonly RecordedCase[];
}

export interface RecordedLeg {
  readonly id: string;
  readonly fixture: string;
  /** The fixture's directory, from the project's root. */
  readonly dir: string;
  readonly model: string;
  readonly outcome: Outcome;
  readonly green: boolean;
  readonly suites: readonly RecordedSuite[];
  /** As in its result. */
  readonly recording?: string | undefined;
}

/** What a whole run of one clean commit proved in one world. */
export interface RunRecord {
  readonly version: 1;
  readonly commit: string;
  readonly world: string;
  /** How many runs of the default branch its histories cover. */
  readonly runs: number;
  readonly legs: readonly RecordedLeg[];
}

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
