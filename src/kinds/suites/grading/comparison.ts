// Takes the rule through its rounds. The caller supplies the runs, so this does no I/O of its own.
import type { Finding, Tally } from "../../../model/measures.ts";
import { type Case, caseId } from "../../../model/result.ts";
import { type Decision, isReliable, NO_PAIRS, nextStep, type Rule, type Trial, withPair } from "./rule.ts";
import { isPassed, type Runs, tallyOf } from "./runs.ts";

/** The evidence of all attempts so far on one change, by the key of the case. */
export interface Gathered {
  readonly trials: Readonly<Record<string, Trial>>;
  /** The head's runs of the cases that have no base. */
  readonly alone: Readonly<Record<string, Tally>>;
}

export interface Conclusion {
  readonly worse: Decision["worse"];
  /** By key, for each case that failed at least once or is to blame. */
  readonly findings: ReadonlyMap<string, Finding>;
  /** Set when the base passed nothing, so that no case was compared with it. */
  readonly deadBase: boolean;
  readonly gathered: Gathered;
}

const NOTHING_GATHERED: Gathered = { trials: {}, alone: {} };
/** With the first run, these make the three of "two passes in three". */
const RERUNS_ALONE = 2;
/** How many cases that pass on the head are tried on a base that has passed nothing. */
const CONTROLS = 3;

/** Runs rounds on both sides until the rule decides. A case that the base turns out not to have leaves `trials`. */
async function confirm(rule: Rule, runs: Runs, trials: Map<string, Trial>): Promise<Decision> {
  const done = { screening: 0, confirming: 0 };
  for (;;) {
    const spotless = [...trials.keys()].filter((key) => runs.of("head", key).every(isPassed));
    const step = nextStep(rule, trials, { ...done, spotless });
    if ("worse" in step) return step;
    const { stage } = step;
    const base = await runs.add("base", step.run);
    // The screening selects nothing from the first run, so that run can be its first.
    if (stage !== "screening" || done.screening) await runs.add("head", [...base.keys()]);
    for (const key of step.run) {
      const [trial, onBase, head] = [trials.get(key), base.get(key), runs.of("head", key).at(-1)];
      if (!trial || !onBase || !head) trials.delete(key);
      else trials.set(key, { ...trial, [stage]: withPair(trial[stage], isPassed(onBase), isPassed(head)) });
    }
    done[stage]++;
  }
}

/** A base that fails whatever it is given, as when the change moved an API, would excuse every failure. */
async function isDead(runs: Runs, keys: readonly string[]): Promise<boolean> {
  const failsAll = (some: readonly string[]): boolean => {
    const { passed, runs: count } = tallyOf(some.flatMap((key) => runs.of("base", key)));
    return count > 0 && passed === 0;
  };
  if (!failsAll(keys)) return false;
  const controls = keys.filter((key) => runs.of("head", key).every(isPassed)).slice(0, CONTROLS);
  await runs.complete("base", controls);
  return failsAll(controls);
}

/** Runs the cases that have no base until each has passed two runs in three, or no longer can. */
async function tryAlone(runs: Runs, keys: readonly string[], earlier: Gathered["alone"]): Promise<Map<string, Tally>> {
  const tally = (key: string): Tally => {
    const [now, before] = [tallyOf(runs.of("head", key)), earlier[key]];
    return { passed: now.passed + (before?.passed ?? 0), runs: now.runs + (before?.runs ?? 0) };
  };
  for (let left = RERUNS_ALONE; left > 0; left--) {
    const isOpen = ({ passed, runs: count }: Tally): boolean =>
      !isReliable(passed, count) && isReliable(passed + left, count + left);
    await runs.add(
      "head",
      keys.filter((key) => isOpen(tally(key))),
    );
  }
  return new Map(keys.map((key) => [key, tally(key)]));
}

/** `isNew` marks the cases that the change adds or edits, of which the base says nothing. */
export async function compare(
  rule: Rule,
  runs: Runs,
  isNew: (each: Case) => boolean,
  earlier: Gathered = NOTHING_GATHERED,
): Promise<Conclusion> {
  await runs.complete("head");
  const failedOnHead = (key: string): boolean => !runs.of("head", key).every(isPassed);
  const trials = new Map<string, Trial>();
  for (const [key, each] of runs.cases) {
    if (isNew(each) || earlier.alone[key]) continue;
    const before = earlier.trials[key] ?? { failedFirst: false, screening: NO_PAIRS, confirming: NO_PAIRS };
    trials.set(key, { ...before, failedFirst: before.failedFirst || failedOnHead(key) });
  }
  const { worse, culprits, unsettled } = await confirm(rule, runs, trials);
  const deadBase = !worse && (await isDead(runs, [...trials.keys()]));
  if (deadBase) trials.clear();
  const keys = [...runs.cases.keys()];
  const alone = await tryAlone(
    runs,
    keys.filter((key) => !trials.has(key)),
    earlier.alone,
  );

  const findingOf = (key: string): Finding | undefined => {
    const [tally, pairs] = [alone.get(key), trials.get(key)?.confirming];
    if (culprits.includes(key)) return "worse";
    if (tally && !isReliable(tally.passed, tally.runs)) return "unreliable";
    if (pairs && unsettled.includes(key) && pairs.head < pairs.base) return "unsettled";
    if (!failedOnHead(key)) return undefined;
    return runs.of("base", key).every(isPassed) ? "chance" : "base-too";
  };
  const findings = new Map<string, Finding>();
  for (const key of keys) {
    const finding = findingOf(key);
    if (finding) findings.set(key, finding);
  }
  // Only failures are worth carrying for a case with no base. Its passes must not pay for later failures.
  const failing = [...alone].filter(([, { passed, runs: count }]) => passed < count);
  const gathered = { trials: Object.fromEntries(trials), alone: Object.fromEntries(failing) };
  return { worse, findings, deadBase, gathered };
}

/** A case of the first run, as all its runs show it. It is failed if it is to blame, or failed most of them. */
export function concluded(first: Case, runs: Runs, { findings }: Conclusion): Case {
  if (first.status === "skipped") return first;
  const head = runs.of("head", caseId(first));
  const [finding, tally] = [findings.get(caseId(first)), tallyOf(head)];
  const failed = finding === "worse" || finding === "unreliable" || tally.passed * 2 < tally.runs;
  const failure = head.find((each) => !isPassed(each));
  return {
    ...runs.merged(first),
    status: failed ? "failed" : "passed",
    message: failure?.message,
    reasons: (failure ?? head[0])?.reasons,
    outage: undefined,
    compared: finding && { finding, ...tally },
  };
}
