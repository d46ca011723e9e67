// What a comparison found, in plain words.
import type { Finding } from "../../../model/measures.ts";
import type { Case } from "../../../model/result.ts";
import { count, few } from "../../../model/words.ts";
import type { Conclusion } from "./comparison.ts";
import type { Comparison } from "./options.ts";

/** What one part of the grading has to say. */
export interface Said {
  /** Each turns the suite red. */
  readonly faults?: readonly string[];
  /** Whole sentences for the headline, even of a green suite. */
  readonly highlights?: readonly string[];
  readonly notes?: readonly string[];
}

function withRuns({ name, project, compared, base }: Case): string {
  const onBase = base ? `, and ${base.passed} of ${base.runs} on the base` : "";
  return `${name}${project ? ` [${project}]` : ""} (passed ${compared?.passed} of ${count(compared?.runs ?? 0, "run")}${onBase})`;
}

/** A sentence on the cases with this finding, if there are any. */
function about(cases: readonly Case[], finding: Finding, words: (cases: string) => string): string[] {
  const found = cases.filter(({ compared }) => compared?.finding === finding);
  return found.length ? [`${words(count(found.length, "case"))}: ${few(found.map(withRuns), 5)}`] : [];
}

/** The share of the cases that pass. A case that ran several times counts as the share of its runs that passed. */
export function passingShare(cases: readonly Case[]): number {
  const executed = cases.filter(({ status }) => status !== "skipped");
  const passing = executed.reduce((total, { compared }) => total + (compared ? compared.passed / compared.runs : 1), 0);
  return passing / executed.length;
}

/** Why the suite is red. Empty when it is not. */
export function faultsOf(cases: readonly Case[], { worse }: Conclusion, { floor }: Comparison): string[] {
  const share = passingShare(cases);
  const tooFew = share < floor || !cases.some(({ status }) => status === "passed");
  return [
    ...about(cases, "worse", (some) =>
      worse === "overall" ? `it passes less often than the base overall, and ${some} fell` : `${some} got worse`,
    ),
    ...about(cases, "unreliable", (some) => `${some} with no base to compare with passed fewer than two runs in three`),
    ...(tooFew
      ? [`only ${Math.floor(share * 100)}% of its cases pass, and its floor is ${Math.round(floor * 100)}%`]
      : []),
  ];
}

const BLIND_SPOT: Readonly<Record<Comparison["mode"], string>> = {
  quick:
    'this run was too small to see a slight fall in many cases, since it compares only those that failed. "mode": "full" sees more',
  full: "this run was too small to be sure of seeing an overall fall of 15 points, or a slight fall in one case",
};

/** What failed and does not count, and what the run could not see. */
export function notesOn(cases: readonly Case[], conclusion: Conclusion, rule: Comparison): string[] {
  return [
    ...(conclusion.deadBase
      ? ["the base passed no case, not even those that pass here, so it excuses no failure"]
      : []),
    ...about(cases, "unsettled", (some) => `${some} did worse than on the base, in too few runs to tell from chance`),
    ...about(cases, "base-too", (some) => `${some} failed on the base too`),
    ...about(cases, "chance", (some) => `${some} failed, and did well enough when run again`),
    ...(faultsOf(cases, conclusion, rule).length ? [] : [BLIND_SPOT[rule.mode]]),
  ];
}
