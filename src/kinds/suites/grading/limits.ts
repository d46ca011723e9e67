// The limits that `scores` and `budget` set. Each function gives a sentence for every limit that is broken.
import {
  combine,
  formatScore,
  formatTokens,
  formatUsd,
  type Measures,
  meanOf,
  scoreOf,
} from "../../../model/measures.ts";
import type { Case } from "../../../model/result.ts";
import type { Budget, Grading } from "./options.ts";

/** A fall from 0.9 to 0.8 is within a `drop` of 0.1, although in floating point it may not be. */
const ROUNDING = 1e-9;

export function overspent(budget: Budget, runs: readonly Measures[]): string[] {
  const { tokens = 0, usd = 0 } = combine(runs);
  const { tokens: mostTokens = Infinity, usd: mostUsd = Infinity } = budget;
  return [
    ...(tokens > mostTokens
      ? [`it used ${formatTokens(tokens)} tokens, over its budget of ${formatTokens(mostTokens)}`]
      : []),
    ...(usd > mostUsd + ROUNDING ? [`it cost ${formatUsd(usd)}, over its budget of ${formatUsd(mostUsd)}`] : []),
  ];
}

export function belowMinimum(limits: Grading["scores"], cases: readonly Case[]): string[] {
  return Object.entries(limits).flatMap(([name, { min }]) => {
    const mean = meanOf(cases.map((each) => scoreOf(each, name)));
    if (min === undefined || mean === undefined || mean >= min - ROUNDING) return [];
    return [`the score "${name}" is ${formatScore(mean)}, below its minimum of ${min}`];
  });
}

/** The means of a score over the cases that report it on both sides, if any does. */
export function pairedMeans(name: string, cases: readonly Case[]): { head: number; base: number } | undefined {
  const paired = cases.filter(
    (each) => scoreOf(each, name) !== undefined && scoreOf(each.base ?? {}, name) !== undefined,
  );
  const head = meanOf(paired.map((each) => scoreOf(each, name)));
  const base = meanOf(paired.map((each) => scoreOf(each.base ?? {}, name)));
  return head === undefined || base === undefined ? undefined : { head, base };
}

export function dropped(limits: Grading["scores"], cases: readonly Case[]): string[] {
  return Object.entries(limits).flatMap(([name, { drop }]) => {
    const means = pairedMeans(name, cases);
    if (drop === undefined || !means || means.base - means.head <= drop + ROUNDING) return [];
    return [
      `the score "${name}" fell from ${formatScore(means.base)} to ${formatScore(means.head)}, by more than ${drop}`,
    ];
  });
}
