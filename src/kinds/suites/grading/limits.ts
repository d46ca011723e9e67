// The limits of `compare`, `scores` and `budget`: which of two sets is the stricter, and when a budget is spent.
import { formatTokens, formatUsd, type Measures } from "../../../model/measures.ts";
import type { Budget, Grading } from "./options.ts";

/** A fall from 0.9 to 0.8 is within a `drop` of 0.1, although in floating point it may not be. */
export const ROUNDING = 1e-9;

/** Why nothing more may run. Empty while the budget lasts. */
export function overspent(budget: Budget, { tokens = 0, usd = 0 }: Measures): string {
  const { tokens: mostTokens = Infinity, usd: mostUsd = Infinity } = budget;
  return [
    tokens > mostTokens && `it used ${formatTokens(tokens)} tokens, over its budget of ${formatTokens(mostTokens)}`,
    usd > mostUsd + ROUNDING && `it cost ${formatUsd(usd)}, over its budget of ${formatUsd(mostUsd)}`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** The stricter of each limit, and in words each of the base's that the change loosens or removes. */
export function stricter(own: Grading, base: Grading | undefined): { grading: Grading; loosened: string[] } {
  if (!base) return { grading: own, loosened: [] };
  const loosened: string[] = [];
  const pick = <T>(
    key: string,
    now: T,
    before: T | undefined,
    isLooser: (now: T & {}, before: T & {}) => boolean,
  ): T => {
    if (before == null || (now != null && !isLooser(now, before))) return now;
    loosened.push(now === undefined ? `removes ${key} (${before})` : `moves ${key} from ${before} to ${now}`);
    return before;
  };
  const [lower, higher] = [
    (now: number, before: number) => now < before,
    (now: number, before: number) => now > before,
  ];

  const scores = Object.keys({ ...base.scores, ...own.scores }).map((name) => {
    const [now, before] = [own.scores[name], base.scores[name]];
    const min = pick(`scores.${name}.min`, now?.min, before?.min, lower);
    return [name, { min, drop: pick(`scores.${name}.drop`, now?.drop, before?.drop, higher) }];
  });
  const budget = (["tokens", "usd", "rise"] as const).map((key) => [
    key,
    pick(`budget.${key}`, own.budget[key], base.budget[key], higher),
  ]);
  // Without `compare`, every case must pass.
  const compare = own.compare && {
    mode: pick(
      "compare.mode",
      own.compare.mode,
      base.compare?.mode,
      (now, before) => now !== before && now === "quick",
    ),
    rounds: pick("compare.rounds", own.compare.rounds, base.compare?.rounds, lower),
    floor: pick("compare.floor", own.compare.floor, base.compare?.floor, lower),
  };
  return { grading: { compare, scores: Object.fromEntries(scores), budget: Object.fromEntries(budget) }, loosened };
}
