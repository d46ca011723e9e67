import { isNamedModel } from "../model/config.ts";
import { isTolerated } from "../model/measures.ts";
import { type ExcuseKind, isGreen, type Outcome, worst } from "../model/outcome.ts";
import { decides, type Leg, type PlanFlags } from "../model/plan.ts";
import { countCases, type LegResult, type SuiteResult } from "../model/result.ts";
import type { LegVerdict, SuiteVerdict } from "../model/verdict.ts";

const RESTORED = {
  text: "The build was restored from the cache, which holds only app.output. If the build writes or reads anything else that the app needs, list it in app.output or inputs. To rebuild, run with WORLDGATE_NO_CACHE=1.",
};

export interface Ruling {
  readonly outcome: Outcome;
  readonly reason: string;
}

/** A green suite must still show its passed cases: a result's own word is not evidence. */
function audit({ name, outcome, reason, cases }: SuiteResult): Ruling {
  // `compare` may have shown that a failure is no fault of the change.
  const { passed, failed } = countCases(
    cases.filter(({ status, compared }) => status !== "failed" || !isTolerated(compared)),
  );
  if (isGreen(outcome) && failed) return { outcome: "failed", reason: `${name}: its result holds a failed case` };
  if (isGreen(outcome) && outcome !== "excused" && !passed) {
    return { outcome: "empty", reason: `${name}: no case was executed` };
  }
  if (outcome === "passed" && cases.some(({ tries }) => tries !== undefined)) {
    return { outcome: "flaky", reason: `${name}: a case passed only on a retry` };
  }
  return { outcome, reason: reason && `${name}: ${reason}` };
}

/** The worst of the suites that decide, or of all of them when none does. It is broken unless its proof holds. */
export function judgeSuites(leg: Leg, release: boolean, suites: readonly SuiteResult[], proof: string | null): Ruling {
  const deciding = leg.suites.filter(({ policy }) => decides(policy, release));
  const findings = (deciding.length ? deciding : leg.suites).map(({ name }): Ruling => {
    const own = suites.filter((each) => each.name === name);
    return worst(own.map(audit)) ?? { outcome: "broken", reason: `${name}: it did not run` };
  });
  const found = worst(findings) ?? { outcome: "empty", reason: "it has no suite" };
  const unproved = isGreen(found.outcome) && found.outcome !== "excused" && proof === null;
  return unproved ? { outcome: "broken", reason: "nothing proved that its world was used" } : found;
}

function suiteVerdict({ name, policy, outcome, reason, cases, errors, stages, highlights }: SuiteResult): SuiteVerdict {
  const failures = cases.filter(({ status }) => status === "failed");
  const flaky = cases.filter(({ tries }) => tries !== undefined);
  return { name, policy, outcome, reason, cases: countCases(cases), failures, flaky, errors, stages, highlights };
}

function allows(leg: Leg, flags: PlanFlags, excuse: ExcuseKind | undefined): boolean {
  if (excuse === "real-model") return !isNamedModel(leg.modelId);
  if (excuse === "upgrade") return leg.stage === "redeploy";
  // Only a run can tell what a migration does.
  if (excuse === "migration") return true;
  if (excuse === "production") return flags.defaultBranch === true && !flags.release;
  return excuse === "untrusted" && flags.untrusted;
}

/** A suite that excuses itself is believed only for a reason that the plan allows. */
function withExcuseChecked(leg: Leg, flags: PlanFlags, suite: SuiteResult): SuiteResult {
  if (suite.outcome !== "excused" || allows(leg, flags, suite.excuse)) return suite;
  return { ...suite, outcome: "broken", reason: `the plan does not allow its excuse: ${suite.reason}` };
}

function findingOf(leg: Leg, flags: PlanFlags, result: LegResult | undefined): Ruling {
  if (leg.excused) return { outcome: "excused", reason: leg.excused };
  if (!result) return { outcome: "missing", reason: "no result for this plan arrived" };
  if (!isGreen(result.outcome)) return result;
  const suites = result.suites.map((suite) => withExcuseChecked(leg, flags, suite));
  return judgeSuites(leg, flags.release, suites, result.proof);
}

export function judgeLeg(leg: Leg, flags: PlanFlags, result: LegResult | undefined): LegVerdict {
  const { outcome, reason } = findingOf(leg, flags, result);
  const suites = result?.suites ?? [];
  return {
    id: leg.id,
    required: leg.required,
    outcome,
    green: isGreen(outcome) && !(outcome === "flaky" && flags.flaky === "fail"),
    reason,
    proof: result?.proof ?? null,
    attempt: result?.attempt ?? null,
    seconds: result?.seconds ?? 0,
    cases: countCases(suites.flatMap(({ cases }) => cases)),
    suites: suites.map(suiteVerdict),
    notes: [...(result?.notes ?? []), ...(result?.cached && !isGreen(outcome) ? [RESTORED] : [])],
  };
}
