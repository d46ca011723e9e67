// Decides whether the head is worse than the base, from runs of cases that do not always pass. It does no I/O.
// The null hypothesis is that every case passes on the head at least as often as on the base, in independent runs.
// Each round then multiplies the evidence by a factor whose mean is at most 1, so by Ville's inequality it ever reaches
// the bar with a chance of at most 1 / bar, whenever the rounds stop. bench/sections/compare.mjs measures the rule.

/** Runs of one case on both sides, and how many of them passed on each. */
export interface Pairs {
  readonly runs: number;
  readonly base: number;
  readonly head: number;
}

/** What is known of one case. The runs that made it a suspect are never among those that confirm it. */
export interface Trial {
  /** Whether it failed its first run on the head. */
  readonly failedFirst: boolean;
  readonly screening: Pairs;
  readonly confirming: Pairs;
}

export interface Rule {
  readonly mode: "quick" | "full";
  /** The most rounds that confirm suspects. */
  readonly rounds: number;
}

export type RoundKind = "screening" | "confirming";
/** How many rounds of each stage this attempt has run. */
export interface Progress extends Readonly<Record<RoundKind, number>> {
  /** The cases that have passed every run on the head in this attempt. */
  readonly spotless?: readonly string[];
}

export interface Decision {
  /** `overall` is a fall that is spread over the cases. */
  readonly worse: "cases" | "overall" | false;
  /** The cases that are to blame. */
  readonly culprits: readonly string[];
  /** The suspects that the rounds neither confirmed nor cleared. */
  readonly unsettled: readonly string[];
}

export type NextStep = { readonly stage: RoundKind; readonly run: readonly string[] } | Decision;

const SCREENING_ROUNDS = 3;
export const NO_PAIRS: Pairs = { runs: 0, base: 0, head: 0 };
/** A false alarm has a chance of at most 1 / bar. `full` spends half of its 5% on the overall test. */
const BAR = { quick: 20, full: 40 };
const OVERALL_P = 0.025;
const CLEARED = 0.25;
/** The falls in pass rate, from base to head, that the evidence is tuned to find. */
const FALLS = [
  [0.97, 0.05],
  [0.95, 0.5],
  [0.9, 0.7],
  [0.6, 0.15],
] as const;

const sum = (values: readonly number[]): number => values.reduce((total, each) => total + each, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

export function withPair({ runs, base, head }: Pairs, basePassed: boolean, headPassed: boolean): Pairs {
  return { runs: runs + 1, base: base + Number(basePassed), head: head + Number(headPassed) };
}

/** An e-value: how much likelier these runs are if the case got worse. Its mean is at most 1 if it did not. */
export function evidence({ runs, base, head }: Pairs): number {
  return mean(
    FALLS.map(([before, after]) => {
      const same = (before + after) / 2;
      const ratio = (rate: number, passes: number): number =>
        (rate / same) ** passes * ((1 - rate) / (1 - same)) ** (runs - passes);
      return ratio(before, base) * ratio(after, head);
    }),
  );
}

/** One e-value for all suspects. One weight suits a single broken case, and the other suits many. */
function combined(values: readonly number[]): number {
  const weights = [1 / values.length, Math.max(1 / 2, 1 / values.length)];
  return mean(weights.map((weight) => values.reduce((product, each) => product * (1 - weight + weight * each), 1)));
}

function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  return k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}

/** The exact stratified permutation test: the chance of so few passes on the head, if the sides were alike. */
export function overallP(cases: readonly Pairs[]): number {
  let chances = [1];
  let observed = 0;
  for (const { runs, base, head } of cases) {
    const passes = base + head;
    // Such a case is the same under every permutation.
    if (passes === 0 || passes === 2 * runs) continue;
    const next = new Array<number>(chances.length + runs).fill(0);
    for (let onHead = 0; onHead <= runs; onHead++) {
      const chance = (choose(passes, onHead) * choose(2 * runs - passes, runs - onHead)) / choose(2 * runs, runs);
      for (const [total, before] of chances.entries())
        next[total + onHead] = (next[total + onHead] ?? 0) + before * chance;
    }
    chances = next;
    observed += head;
  }
  return sum(chances.slice(0, observed + 1));
}

/** Says which cases to run next on both sides, or gives the decision. Trials may include earlier attempts' runs. */
export function nextStep({ mode, rounds }: Rule, trials: ReadonlyMap<string, Trial>, done: Progress): NextStep {
  const all = [...trials];
  const behind = ({ screening }: Trial): boolean => screening.head < screening.base;
  if (mode === "full" && all.length) {
    if (done.screening < SCREENING_ROUNDS) return { stage: "screening", run: [...trials.keys()] };
    if (overallP(all.map(([, { screening }]) => screening)) <= OVERALL_P) {
      return {
        worse: "overall",
        culprits: all.filter(([, trial]) => behind(trial)).map(([key]) => key),
        unsettled: [],
      };
    }
  }
  const suspects = all
    .filter(([, trial]) => (mode === "full" ? behind(trial) : trial.failedFirst))
    .map(([key, { confirming }]) => ({ key, confirming, value: evidence(confirming) }));
  const above = (least: number): string[] => suspects.filter(({ value }) => value > least).map(({ key }) => key);
  if (!suspects.length) return { worse: false, culprits: [], unsettled: [] };
  // Each attempt adds evidence before it decides, so that a cause outside the commit can be put right.
  if (!done.confirming) return { stage: "confirming", run: above(-1) };
  const open = above(CLEARED);
  const values = suspects.map(({ value }) => value);
  if (combined(values) >= BAR[mode]) {
    // A harmless suspect is often a little above 1 by chance.
    const culprits = above(Math.max(1, Math.max(...values) / 8));
    // Where only an earlier attempt speaks against them, they get this attempt's rounds to outweigh it.
    const recovering = done.confirming < rounds && culprits.every((key) => done.spotless?.includes(key));
    if (recovering) return { stage: "confirming", run: open };
    return { worse: "cases", culprits, unsettled: open.filter((key) => !culprits.includes(key)) };
  }
  // More rounds are worth their cost only if the worst that they could show would reach the bar.
  const left = rounds - done.confirming;
  const worst = suspects.map(({ value, confirming: { runs, base, head } }) =>
    value > CLEARED ? evidence({ runs: runs + left, base: base + left, head }) : value,
  );
  if (open.length && combined(worst) >= BAR[mode]) return { stage: "confirming", run: open };
  return { worse: false, culprits: [], unsettled: open };
}

/** For a case that has no base to be compared with: it must pass two runs in three. */
export function isReliable(passed: number, runs: number): boolean {
  return passed * 3 >= runs * 2;
}
