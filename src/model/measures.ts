import * as z from "zod";
import type { Parsed } from "./data.ts";

/** What one run of a case measured. */
export const measuresSchema = z.object({
  /** How long it ran, if its runner says. */
  seconds: z.number().optional(),
  /** Its scores by name. A score that was given no name is called `score`. */
  scores: z.record(z.string(), z.number()).optional(),
  /** The model tokens that it used, and what they cost in US dollars. */
  tokens: z.number().optional(),
  usd: z.number().optional(),
  /** Its even share of the tokens that the proxy counted in its run, and that no case reported. */
  sharedTokens: z.number().optional(),
});
export type Measures = Parsed<typeof measuresSchema>;

const tally = z.object({ passed: z.int(), runs: z.int() });
export type Tally = Parsed<typeof tally>;

/** A case on the base, in the same run as the head. Its measures are means over its runs. */
export const baseRunsSchema = tally.extend({
  ...measuresSchema.shape,
  /** The transcript or the failure of one of those runs. A passed run is preferred. */
  message: z.string().optional(),
});
export type BaseRuns = Parsed<typeof baseRunsSchema>;

/** The runs of a case on the head, under `compare`, if it failed at least once. */
export const comparedSchema = tally.extend({
  /**
   * Only the first two turn a suite red: `unreliable` is a case with no base that passed fewer than two runs in three.
   * `unsettled` did worse than on the base, by too little to tell.
   */
  finding: z.enum(["worse", "unreliable", "unsettled", "base-too", "chance"]),
});
export type Compared = Parsed<typeof comparedSchema>;
export type Finding = Compared["finding"];

export function isTolerated(compared: Compared | undefined): boolean {
  return compared !== undefined && compared.finding !== "worse" && compared.finding !== "unreliable";
}

/** The sum of the values that are there, or `undefined` when none is. */
export function totalOf(values: readonly (number | undefined)[]): number | undefined {
  return values.reduce((total, each) => (each === undefined ? total : (total ?? 0) + each), undefined);
}

export function meanOf(values: readonly (number | undefined)[]): number | undefined {
  const total = totalOf(values);
  return total && total / values.filter((each) => each !== undefined).length;
}

export function scoreOf({ scores }: Measures, name: string): number | undefined {
  return scores && Object.hasOwn(scores, name) ? scores[name] : undefined;
}

/** The mean of a score, over the cases that report it. */
export function meanScore(name: string, cases: readonly Measures[]): { value: number; count: number } | undefined {
  const values = cases.flatMap((each) => scoreOf(each, name) ?? []);
  return values.length ? { value: meanOf(values) ?? 0, count: values.length } : undefined;
}

/** The means of a score on both sides, over the cases that report it on both. */
export function pairedScore(
  name: string,
  cases: readonly (Measures & { readonly base?: Measures | undefined })[],
): { head: number; base: number; count: number } | undefined {
  const paired = cases.filter((each) => [each, each.base ?? {}].every((side) => scoreOf(side, name) !== undefined));
  const [head, base] = [paired, paired.flatMap((each) => each.base ?? [])].map((side) => meanScore(name, side));
  return head && base && { head: head.value, base: base.value, count: head.count };
}

/** Several runs or cases as one. Each score is the mean of those that report it, and `join` merges the rest. */
export function combine(all: readonly Measures[], join: typeof totalOf = totalOf): Measures {
  const names = [...new Set(all.flatMap(({ scores = {} }) => Object.keys(scores)))];
  const scores = names.map((name) => [name, meanOf(all.map((each) => scoreOf(each, name))) ?? 0] as const);
  return {
    seconds: join(all.map(({ seconds }) => seconds)),
    scores: names.length ? Object.fromEntries(scores) : undefined,
    tokens: join(all.map(({ tokens }) => tokens)),
    usd: join(all.map(({ usd }) => usd)),
    sharedTokens: join(all.map(({ sharedTokens }) => sharedTokens)),
  };
}

export const formatScore = (score: number): string => `${Number(score.toFixed(3))}`;
export const formatTokens = (tokens: number): string => `${Math.round(tokens)}`.replace(/\B(?=(\d{3})+$)/g, ",");
export const formatUsd = (usd: number): string => `$${usd.toFixed(usd < 1 ? 4 : 2)}`;
