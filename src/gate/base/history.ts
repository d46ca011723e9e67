import { INTERRUPTED } from "../../model/errors.ts";
import { isGreen } from "../../model/outcome.ts";
import { decides, type Leg, type Plan } from "../../model/plan.ts";
import {
  baseCases,
  caseKey,
  HISTORY_RUNS,
  type RecordedCase,
  type RecordedLeg,
  type RunRecord,
} from "../../model/record.ts";
import type { Case, LegResult } from "../../model/result.ts";
import type { Check, LegVerdict, Mark, SuiteVerdict } from "../../model/verdict.ts";

/** A pass on a retry is flaky, and so is a lone failure between two passes. A longer failure was a real fault. */
function flakyRuns(history = ""): number {
  return history.match(/r|(?<=[pr]-*)f(?=-*[pr])/g)?.length ?? 0;
}

function markOf(earlier: RecordedCase | undefined, runs: number): Mark {
  if (earlier?.status === "failed") return { kind: "base" };
  const flaky = flakyRuns(earlier?.history);
  return flaky ? { kind: "flaky", flaky, runs } : { kind: "new" };
}

/** Marks a leg's failures by what the record says of them. It changes no outcome. */
export function markFailures(verdict: LegVerdict, leg: Leg, record: RunRecord | undefined): LegVerdict {
  if (!record) return verdict;
  const then = record.legs.find(({ id }) => id === leg.id);
  const sameAs = ({ outcome, reason, cases }: LegVerdict | SuiteVerdict, before?: string): { mark?: Mark } => {
    const isSame = !isGreen(outcome) && !cases.failed && reason !== INTERRUPTED && outcome === before;
    return isSame ? { mark: { kind: "base" } } : {};
  };
  const suites = verdict.suites.map((suite) => {
    if (!suite.failures.length)
      return { ...suite, ...sameAs(suite, then?.suites.find(({ name }) => name === suite.name)?.outcome) };
    // A suite that broke on the base says nothing about its cases.
    const broke = (each: RecordedLeg): boolean =>
      each.fixture === leg.fixture &&
      each.model === leg.model &&
      each.suites.some(({ name, cases }) => name === suite.name && !cases.length);
    if (record.legs.some(broke)) return suite;
    const names = new Set(suite.failures.map(({ name }) => name));
    const earlier = baseCases(record, leg, suite.name, ({ name }) => names.has(name));
    const failures = suite.failures.map((each) => ({ ...each, mark: markOf(earlier.get(caseKey(each)), record.runs) }));
    failures.sort((a, b) => Number(b.mark.kind === "new") - Number(a.mark.kind === "new"));
    return { ...suite, failures };
  });
  return { ...verdict, suites, ...sameAs(verdict, then?.outcome) };
}

function nextHistory({ status, tries }: Case, earlier: RecordedCase | undefined, runs: number): string | undefined {
  if (status !== "failed" && !tries && !earlier?.history) return undefined;
  const letter = { passed: tries ? "r" : "p", failed: "f", skipped: "-" }[status];
  const history = `${earlier?.history ?? (earlier?.status === "passed" ? "p" : "")}${letter}`.slice(-runs);
  return /[rf]/.test(history) ? history : undefined;
}

/** The record of this run in one world. Only a run of the default branch adds to the histories of the base's. */
export function makeRecord(
  plan: Plan & { readonly commit: string },
  check: Check,
  results: ReadonlyMap<string, LegResult>,
  base: RunRecord | undefined,
): RunRecord {
  const counts = plan.baseSource === "parent" || plan.base === null;
  const runs = Math.min((base?.runs ?? 0) + Number(counts), HISTORY_RUNS);
  const verdicts = new Map(check.legs.map((leg) => [leg.id, leg]));
  const dirs = new Map(plan.fixtures.map(({ name, dir }) => [name, dir]));
  const legs = plan.legs.flatMap((leg) => {
    const { id, fixture, model } = leg;
    const verdict = verdicts.get(id);
    if (!verdict) return [];
    const suites = leg.suites.map(({ name, policy }) => {
      const result = results.get(id)?.suites.find((each) => each.name === name);
      // Most cases have always passed, and have no history to carry on.
      const troubled = new Set(
        result?.cases.filter((each) => each.status === "failed" || each.tries).map((each) => each.name),
      );
      const earlier = baseCases(base, leg, name, (each) => Boolean(each.history) || troubled.has(each.name));
      const cases = (result?.cases ?? []).map((each): RecordedCase => {
        const { name, status, group, project, file, tries, seconds, scores, tokens, usd, sharedTokens } = each;
        const then = earlier.size ? earlier.get(caseKey(each)) : undefined;
        const history = counts ? nextHistory(each, then, runs) : then?.history;
        return { name, status, group, project, file, tries, seconds, scores, tokens, usd, sharedTokens, history };
      });
      const required = leg.required && decides(policy, plan.flags.release);
      return {
        name,
        outcome: result?.outcome ?? "missing",
        required,
        cpu: result?.cpu,
        unsplit: result?.unsplit,
        cases,
      };
    });
    const { outcome, green } = verdict;
    const recording = results.get(id)?.recording;
    return { id, fixture, dir: dirs.get(fixture) ?? ".", model, outcome, green, suites, recording };
  });
  return { version: 1, commit: plan.commit, world: check.world, runs, legs };
}

/** A second run of a commit that breaks or stops early must not make its record forget the cases of the first. */
export function withCasesOf(earlier: RunRecord | undefined, record: RunRecord): RunRecord {
  const legs = record.legs.map((leg) => ({
    ...leg,
    suites: leg.suites.map((suite) => {
      const then = earlier?.legs.find(({ id }) => id === leg.id)?.suites.find(({ name }) => name === suite.name);
      if (!then || isGreen(suite.outcome)) return suite;
      const ran = new Set(suite.cases.filter(({ status }) => status !== "skipped").map(caseKey));
      const forgotten = then.cases.filter((each) => each.status !== "skipped" && !ran.has(caseKey(each)));
      return { ...suite, cases: [...suite.cases, ...forgotten] };
    }),
  }));
  return { ...record, legs };
}
