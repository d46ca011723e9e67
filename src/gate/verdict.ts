import { isTolerated } from "../model/measures.ts";
import { checkName, checksDeploy, kindOf, type Leg, type Plan } from "../model/plan.ts";
import type { Check, ClaimVerdict, JobStatus, LegVerdict, Verdict } from "../model/verdict.ts";
import { count, few, firstLine } from "../model/words.ts";
import { type BaseEvidence, changesOf, lostFault } from "./base/compare.ts";
import { hiddenCases } from "./base/hidden.ts";
import { markFailures } from "./base/history.ts";
import { judgeLeg } from "./leg.ts";
import { withMeasures } from "./measures.ts";
import type { SelectedResults } from "./select-results.ts";
import { findRepeats } from "./shards.ts";
import { withShardTraffic } from "./traffic.ts";

interface Circumstances {
  readonly jobs?: readonly JobStatus[];
  /** By world. */
  readonly claims?: ReadonlyMap<string, readonly ClaimVerdict[]>;
  /** Results that could not be read. Any of them may be the latest, so no check passes. */
  readonly unreadable?: readonly string[];
  readonly base?: BaseEvidence;
}

/** Only an ending that is known to be good passes. A skip is good only where the plan has no such job. */
function jobFault(plan: Plan, { job, result }: JobStatus): string[] {
  const needless = (job === "run" || job === "redeploy") && !plan.jobs.some(({ stage }) => stage === job);
  if (result === "success" || (result === "skipped" && needless)) return [];
  return [result === "failure" ? `the ${job} job failed` : `the ${job} job did not finish (${result || "no result"})`];
}

/** Why legs that are all green prove nothing. */
function idleFault(required: readonly LegVerdict[], selected: SelectedResults): string[] {
  if (!required.length) return ["no required suite runs in this world, so it proves nothing"];
  const idle = required.every(({ outcome }) => outcome === "excused");
  const unmockable = required.filter(({ id }) =>
    selected.results.get(id)?.suites.some(({ excuse }) => excuse === "real-model"),
  );
  if (!idle || !unmockable.length) return [];
  const fault = `nothing ran: every eval of ${few(unmockable.map(({ id }) => id))} is tagged real-model`;
  return [`${fault}. Add one for the mock, or keep it out of this world`];
}

function leftOutFault(plan: Plan, world: string): string[] {
  return plan.fixtures.flatMap(({ name, leftOut }) =>
    leftOut && plan.legs.some((leg) => leg.world === world && leg.fixture === name)
      ? `no suite of ${name} runs ${few(leftOut)}. Add a suite and take them out of "leftOut", or give "leftOut" a "reason"`
      : [],
  );
}

function successReason(plan: Plan, required: readonly LegVerdict[]): string {
  const excused = required.filter(({ outcome }) => outcome === "excused");
  const reasons = [...new Set(excused.map(({ reason }) => firstLine(reason)))];
  if (excused.length === required.length) return `nothing ran, as everything is excused: ${few(reasons)}`;
  const legs = new Map(plan.legs.map((leg) => [leg.id, leg]));
  const passed = (deploy: boolean): number =>
    required
      .flatMap(({ id, suites }) =>
        suites.filter(({ name }) => checksDeploy(kindOf(plan, legs.get(id) ?? { fixture: "" }, name)) === deploy),
      )
      .reduce((total, { cases }) => total + cases.passed, 0);
  // A rollout runs the same tests many times over, so its cases would swamp the count.
  const cases = passed(false) - required.reduce((total, { repeated = 0 }) => total + repeated, 0);
  const flaky = required.filter(({ outcome }) => outcome === "flaky").length;
  const tolerated = required
    .flatMap(({ suites }) => suites.flatMap(({ failures }) => failures))
    .filter(({ compared }) => isTolerated(compared)).length;
  const rest = [
    tolerated && `${tolerated} failed with no proof that the change is to blame`,
    flaky && `${flaky} flaky`,
    excused.length && `${excused.length} excused`,
  ];
  return [cases && `${count(cases, "case")} passed`, passed(true) && "the deploy passed", ...rest]
    .filter(Boolean)
    .join(", ");
}

export function judge(
  plan: Plan,
  selected: SelectedResults,
  { jobs = [], claims, unreadable = [], base }: Circumstances = {},
): Verdict {
  const repeats = findRepeats(plan.legs, selected.results);
  const checks = plan.worlds.map((world): Check => {
    const record = base?.records.get(world);
    const verdictOf = (leg: Leg): LegVerdict => {
      const result = selected.results.get(leg.id);
      const own = withShardTraffic(judgeLeg(leg, plan.flags, result), leg, plan.legs, selected.results);
      const verdict = withMeasures(markFailures(own, leg, record), leg, result, record);
      const { passed, notes = [] } = repeats.get(leg.id) ?? {};
      return { ...verdict, notes: [...verdict.notes, ...notes], ...(passed && { repeated: passed }) };
    };
    const legs = plan.legs.filter((leg) => leg.world === world).map(verdictOf);
    const changes = changesOf(plan, world, base);
    const hidden = hiddenCases(plan, world, selected.results);
    const required = legs.filter((leg) => leg.required);
    const claimed = claims?.get(world) ?? [];
    const unmet = claimed.filter((claim) => claim.required && claim.problems.length > 0).map(({ file }) => file);
    const red = required.filter(({ green }) => !green).map(({ id, outcome }) => `${id} (${outcome})`);
    const gaps = [
      ...idleFault(required, selected),
      ...(unmet.length ? [`claims do not hold in ${few(unmet)}`] : []),
      ...leftOutFault(plan, world),
      ...jobs.flatMap((status) => jobFault(plan, status)),
      ...(unreadable.length ? [`a result cannot be read: ${firstLine(few(unreadable, 1))}`] : []),
    ];
    const faults = [...(red.length ? [few(red)] : []), ...lostFault(plan, changes, hidden), ...gaps];
    const reason = faults.join("; ") || successReason(plan, required);
    return {
      name: checkName(world),
      world,
      passed: !faults.length,
      reason,
      legs,
      claims: claimed,
      changes,
      ...(gaps.length > 0 && { gaps }),
      ...(hidden.length > 0 && { hidden }),
    };
  });
  return {
    version: 1,
    passed: checks.length > 0 && checks.every(({ passed }) => passed),
    digest: plan.digest,
    partial: plan.partial,
    checks,
    baseNotes: plan.baseline && [...plan.baseline.notes, ...(base?.notes ?? [])],
    ignored: [...unreadable, ...selected.ignored],
  };
}
