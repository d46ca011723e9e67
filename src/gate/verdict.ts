import { isTolerated } from "../model/measures.ts";
import { checkName, type Plan } from "../model/plan.ts";
import type { Check, ClaimVerdict, JobStatus, LegVerdict, Verdict } from "../model/verdict.ts";
import { count, few, firstLine } from "../model/words.ts";
import { type BaseEvidence, changesOf, lostFault } from "./base/compare.ts";
import { hiddenCases } from "./base/hidden.ts";
import { markFailures } from "./base/history.ts";
import { judgeLeg } from "./leg.ts";
import { withMeasures } from "./measures.ts";
import type { SelectedResults } from "./select-results.ts";
import { findRepeats, type Repeats } from "./shards.ts";

export interface Circumstances {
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

function legFault(required: readonly LegVerdict[], selected: SelectedResults): string[] {
  if (!required.length) return ["no required leg is planned in this world, so it proves nothing"];
  const red = required.filter(({ green }) => !green).map(({ id, outcome }) => `${id} (${outcome})`);
  if (red.length) return [`${red.length} of ${count(required.length, "required leg")} not green: ${few(red)}`];
  const idle = required.every(({ outcome }) => outcome === "excused");
  const unmockable = required.filter(({ id }) =>
    selected.results.get(id)?.suites.some(({ excuse }) => excuse === "real-model"),
  );
  if (!idle || !unmockable.length) return [];
  const names = few(unmockable.map(({ id }) => id));
  return [
    `nothing ran: every eval of ${names} is tagged real-model. Add one for the mock, or keep it out of this world`,
  ];
}

function leftOutFault(plan: Plan, world: string): string[] {
  return plan.fixtures.flatMap(({ name, leftOut }) =>
    leftOut && plan.legs.some((leg) => leg.world === world && leg.fixture === name)
      ? `no suite of ${name} runs ${few(leftOut)}. Add a suite and take them out of "leftOut", or give "leftOut" a "reason"`
      : [],
  );
}

function successReason(required: readonly LegVerdict[], repeats: ReadonlyMap<string, Repeats>): string {
  const excused = required.filter(({ outcome }) => outcome === "excused");
  const reasons = [...new Set(excused.map(({ reason }) => firstLine(reason)))];
  if (excused.length === required.length) return `nothing ran, as every leg is excused: ${few(reasons)}`;
  const cases = required.reduce((total, leg) => total + leg.cases.passed - (repeats.get(leg.id)?.passed ?? 0), 0);
  const flaky = required.filter(({ outcome }) => outcome === "flaky").length;
  const tolerated = required
    .flatMap(({ suites }) => suites.flatMap(({ failures }) => failures))
    .filter(({ compared }) => isTolerated(compared)).length;
  const rest = [
    tolerated && `${tolerated} failed with no proof that the change is to blame`,
    flaky && `${flaky} flaky`,
    excused.length && `${excused.length} excused`,
  ].filter(Boolean);
  return [`${count(cases, "case")} passed in ${count(required.length - excused.length, "leg")}`, ...rest].join(", ");
}

export function judge(
  plan: Plan,
  selected: SelectedResults,
  { jobs = [], claims, unreadable = [], base }: Circumstances = {},
): Verdict {
  const repeats = findRepeats(plan.legs, selected.results);
  const checks = plan.worlds.map((world): Check => {
    const legs = plan.legs
      .filter((leg) => leg.world === world)
      .map((leg) => {
        const [result, record] = [selected.results.get(leg.id), base?.records.get(world)];
        return withMeasures(markFailures(judgeLeg(leg, plan.flags, result), leg, record), leg, result, record);
      })
      .map((leg) => ({ ...leg, notes: [...leg.notes, ...(repeats.get(leg.id)?.notes ?? [])] }));
    const changes = changesOf(plan, world, base);
    const hidden = hiddenCases(plan, world, selected.results);
    const required = legs.filter((leg) => leg.required);
    const claimed = claims?.get(world) ?? [];
    const unmet = claimed.filter((claim) => claim.required && claim.problems.length > 0).map(({ file }) => file);
    const faults = [
      ...legFault(required, selected),
      ...(unmet.length ? [`claims do not hold in ${few(unmet)}`] : []),
      ...leftOutFault(plan, world),
      ...lostFault(plan, changes, hidden),
      ...jobs.flatMap((status) => jobFault(plan, status)),
      ...(unreadable.length ? [`a result cannot be read: ${firstLine(few(unreadable, 1))}`] : []),
    ];
    const reason = faults.join("; ") || successReason(required, repeats);
    return {
      name: checkName(world),
      world,
      passed: !faults.length,
      reason,
      legs,
      claims: claimed,
      changes,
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
