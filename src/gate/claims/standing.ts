import { appKindOf } from "../../kinds/apps/kinds.ts";
import { suiteKinds } from "../../kinds/suites/kinds.ts";
import type { Fixture, Policy, WorldConfig } from "../../model/config.ts";
import { decides, type Leg, type Plan } from "../../model/plan.ts";
import type { Case, LegResult } from "../../model/result.ts";
import { few } from "../../model/words.ts";
import { finder, type IsInSource } from "./match.ts";
import type { Citation, CitationJudge, CitationStatus } from "./types.ts";

interface Situation {
  readonly plan: Plan;
  readonly results: readonly LegResult[];
  readonly fixture: Fixture;
  /** The fixture's legs in a run of every world and model, of which this plan may contain only some. */
  readonly everyLeg: readonly Leg[];
  readonly worlds: readonly WorldConfig[];
  readonly written: IsInSource;
}

interface LegRun {
  readonly leg: Leg;
  readonly result?: LegResult;
  readonly excuse?: string;
}

interface CaseRun {
  readonly case: Case;
  readonly leg: Leg;
  readonly suite: string;
  readonly policy: Policy;
}

interface OtherPlace {
  readonly leg: Leg;
  readonly suite: string;
  /** Whether the test is known to exist. */
  readonly certain: boolean;
}

const deferred = (why: string): CitationStatus => ({ state: "deferred", why });
const unproven = (why: string): CitationStatus => ({ state: "unproven", why });
const FOR_RELEASE = "belongs to a suite that only a release has to pass";

function runsOf({ plan, results, fixture }: Situation): LegRun[] {
  return plan.legs
    .filter((leg) => leg.fixture === fixture.name)
    .map((leg) => {
      const result = results.find((each) => each.leg === leg.id);
      return { leg, result, excuse: leg.excused ?? (result?.outcome === "excused" ? result.reason : undefined) };
    });
}

function caseRunsIn({ leg, result }: LegRun): CaseRun[] {
  return (result?.suites ?? []).flatMap(({ name, policy, cases }) =>
    cases.map((each) => ({ case: each, leg, suite: name, policy })),
  );
}

/** Precedence is failure, then pass, then skip. A required result takes precedence over an optional one. */
function weigh(seen: readonly CaseRun[], release: boolean): CitationStatus {
  const deciding = seen.filter(({ leg, policy }) => leg.required && decides(policy, release));
  const first = (among: readonly CaseRun[], status: Case["status"]): CaseRun | undefined =>
    among.find((each) => each.case.status === status);
  const waits = ({ policy }: CaseRun): boolean => policy === "release" && !release;
  // A failure in a `release` suite is deferred, so it must not hide a failure in another suite.
  const binding = seen.filter((each) => !waits(each));
  const counter =
    first(deciding, "failed") ??
    first(deciding, "passed") ??
    first(binding, "failed") ??
    first(seen, "failed") ??
    first(seen, "passed") ??
    seen.find(waits) ??
    seen[0];
  if (!counter) return unproven("did not run");
  if (counter.case.status === "passed") return { state: "passed" };
  if (waits(counter)) return deferred(FOR_RELEASE);
  const verb = counter.case.status === "failed" ? "failed" : "was skipped";
  return unproven(`${verb} in suite ${counter.suite} of ${counter.leg.id}`);
}

/** The suites that were to run here and yielded no case. */
function silentSuites(active: readonly LegRun[]): { name: string; policy: Policy; why: string }[] {
  return active.flatMap(({ leg, result }) =>
    leg.suites.flatMap(({ name, policy }) => {
      const suite = result?.suites.find((each) => each.name === name);
      if (suite && (suite.cases.length > 0 || suite.outcome === "excused")) return [];
      return [{ name, policy, why: `suite ${name} of ${leg.id} is ${(suite ?? result)?.outcome ?? "missing"}` }];
    }),
  );
}

const hasSuite = (leg: Leg, suite: string): boolean => leg.suites.some(({ name }) => name === suite);

function couldHold({ suites }: Fixture, suite: string, title: string): boolean {
  return suites.find(({ name }) => name === suite)?.cases?.includes(title) ?? true;
}

/** The legs and suites that might run a test which is missing from this world's reports. */
function otherPlaces({ fixture, everyLeg, worlds }: Situation, active: readonly LegRun[], title: string): OtherPlace[] {
  const isPlaced = appKindOf(fixture).placement?.has(fixture, title) ?? false;
  return fixture.suites.flatMap(({ name, kind }) => {
    const { placement } = suiteKinds[kind];
    if (isPlaced !== Boolean(placement) || !couldHold(fixture, name, title)) return [];
    const takes = (leg: Leg): boolean =>
      hasSuite(leg, name) &&
      worlds.some((world) => world.name === leg.world && (placement?.takes(fixture, title, leg, world) ?? true));
    const excused = ({ result }: LegRun) =>
      result?.suites.some((each) => each.name === name && each.outcome === "excused");
    if (active.some((run) => takes(run.leg) && !excused(run))) return [];
    return everyLeg.filter(takes).map((leg) => ({ leg, suite: name, certain: isPlaced }));
  });
}

/** Compares citations with one fixture's results, for the check of `world`. */
export function judgeFor(situation: Situation, world: string): CitationJudge {
  const { release } = situation.plan.flags;
  const runs = runsOf(situation);
  const here = runs.filter(({ leg }) => leg.world === world);
  const active = here.filter(({ excuse }) => excuse === undefined);
  const find = finder(runs.flatMap(caseRunsIn), situation.written);
  const silent = silentSuites(active);
  const reported = ({ leg, suite }: OtherPlace): boolean =>
    runs.some(
      (run) => run.leg.id === leg.id && run.result?.suites.some(({ name, cases }) => name === suite && cases.length),
    );

  const absent = (citation: Citation, elsewhere: readonly CaseRun[]): CitationStatus => {
    const lost = silent.find(({ policy }) => policy === "required");
    if (lost) return unproven(`was not reported, and ${lost.why}`);
    const places = otherPlaces(situation, active, citation.title).filter(
      ({ leg }) => !citation.worlds || leg.world === world,
    );
    const other = elsewhere.find(({ leg }) => places.some((home) => home.leg.id === leg.id));
    if (other) return deferred(`runs in ${other.leg.id}`);
    const unseen = places.filter((home) => !reported(home));
    const forRelease =
      !release &&
      silent.some(({ name, policy }) => policy === "release" && couldHold(situation.fixture, name, citation.title));
    // There is no report to look in, so check in the source that the test was not renamed.
    if ((unseen.length > 0 || forRelease) && (unseen[0]?.certain || situation.written(citation, "anywhere"))) {
      const ids = [...new Set(unseen.map(({ leg }) => leg.id))];
      return deferred(ids.length > 0 ? `did not run here, and is left to ${few(ids)}` : FOR_RELEASE);
    }
    const quiet = silent.find(({ policy }) => policy !== "release" || release);
    return unproven(quiet ? `was not reported, and ${quiet.why}` : "did not run. Was it renamed or removed?");
  };

  return (citation) => {
    if (citation.worlds && !citation.worlds.includes(world)) return deferred(`runs in ${citation.worlds.join(", ")}`);
    if (active.length === 0) return deferred(`was excused: ${here[0]?.excuse}`);
    const found = find(citation);
    const seen = found.filter(({ leg }) => leg.world === world);
    return seen.length > 0 ? weigh(seen, release) : absent(citation, found);
  };
}
