// Plays seeded pull requests against the rule that `compare` uses. No model is called.
import { NO_PAIRS, nextStep, withPair } from "../src/kinds/suites/grading/rule.ts";

export const CASES = 20;

/** Mulberry32. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The pass rates of the base: 14 cases at 98%, four between 70% and 95%, and two between 30% and 70%. */
function baseRates(random) {
  return Array.from({ length: CASES }, (_, at) =>
    at < 14 ? 0.98 : at < 18 ? 0.7 + 0.25 * random() : 0.3 + 0.4 * random(),
  );
}

/** What each kind of pull request does to a case's pass rate. */
export const changes = {
  nothing: (rate) => rate,
  "one breaks": (rate, at) => (at === 0 ? 0.05 : rate),
  "all fall": (rate) => rate - 0.15,
};

function play(mode, change, random) {
  const base = baseRates(random);
  const head = base.map(change);
  const first = head.map((rate) => random() < rate);
  if (mode === "every case passes") return { red: first.includes(false), runs: CASES };
  const trials = new Map(
    first.map((passed, at) => [at, { failedFirst: !passed, screening: NO_PAIRS, confirming: NO_PAIRS }]),
  );
  const done = { screening: 0, confirming: 0 };
  let runs = CASES;
  for (;;) {
    const step = nextStep({ mode, rounds: 10 }, trials, done);
    if ("worse" in step) return { red: step.worse !== false, runs };
    // As in a real run, the head's first run is its first of the screening.
    const reuse = step.stage === "screening" && done.screening === 0;
    for (const at of step.run) {
      const trial = trials.get(at);
      trial[step.stage] = withPair(trial[step.stage], random() < base[at], reuse ? first[at] : random() < head[at]);
      runs += reuse ? 1 : 2;
    }
    done[step.stage]++;
  }
}

/** The share of `count` pull requests that turn red, and their mean runs for each case. */
export function simulate(mode, change, count, seed = 1) {
  const random = seeded(seed);
  const played = Array.from({ length: count }, () => play(mode, changes[change], random));
  const total = (pick) => played.reduce((sum, each) => sum + pick(each), 0);
  return { red: total(({ red }) => red) / count, runs: total(({ runs }) => runs) / count / CASES };
}
