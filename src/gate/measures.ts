import type { Leg } from "../model/plan.ts";
import { baseCases, caseKey, type RunRecord } from "../model/record.ts";
import type { Case, LegResult } from "../model/result.ts";
import type { Failure, LegVerdict, MeasuredCase } from "../model/verdict.ts";

const isMeasured = ({ scores, tokens, usd, compared }: Case): boolean =>
  [scores, tokens, usd, compared].some((each) => each !== undefined);

/** Adds the cases that have scores, tokens or a cost. The base's come from this run if it ran, and else from its record. */
export function withMeasures(
  verdict: LegVerdict,
  leg: Leg,
  result: LegResult | undefined,
  record: RunRecord | undefined,
): LegVerdict {
  const suites = verdict.suites.map((suite) => {
    const cases = result?.suites.find(({ name }) => name === suite.name)?.cases.filter(isMeasured) ?? [];
    if (!cases.length) return suite;
    const recorded = baseCases(record, leg, suite.name);
    const measured = cases.map((each): MeasuredCase => {
      const { name, seconds, scores, tokens, usd, compared } = each;
      const base = each.base ?? recorded.get(caseKey(each));
      const before = base && { seconds: base.seconds, scores: base.scores, tokens: base.tokens, usd: base.usd };
      return { name, seconds, scores, tokens, usd, compared, base: before };
    });
    // What the base did in this run counts for more than its record.
    const failures = suite.failures.map((each): Failure => {
      const finding = each.compared?.finding;
      return finding === "worse" || finding === "base-too"
        ? { ...each, mark: { kind: finding === "worse" ? "new" : "base" } }
        : each;
    });
    return { ...suite, failures, measured };
  });
  return { ...verdict, suites };
}
