// What every part of the document needs to know of a leg.
import { isNamedModel, OWN } from "../../model/config.ts";
import { isGreen } from "../../model/outcome.ts";
import { shellWord } from "../../model/plain-text.ts";
import { checksDeploy, decides, kindOf, type Leg, type Plan } from "../../model/plan.ts";
import type { Counts } from "../../model/result.ts";
import type { LegVerdict, SuiteVerdict } from "../../model/verdict.ts";
import { few, WORLDGATE } from "../../model/words.ts";
import type { Tone } from "./document.ts";

/** A leg's verdict, with what the plan says of it. */
export interface LegView extends LegVerdict {
  readonly planned: Leg;
  readonly tone: Tone;
  readonly suites: readonly SuiteView[];
  /** Whether all of its suites check the deploy. */
  readonly isDeploy: boolean;
  /** Whether it is red for a reason that none of its suites gives. */
  readonly hasOwnFault: boolean;
  /** The narrowest command that reproduces its failure, or that of one of its suites. */
  rerun(suite?: string, cases?: readonly string[]): string;
}

export interface SuiteView extends SuiteVerdict {
  readonly kind: string | undefined;
  readonly isDeploy: boolean;
  /** Whether its failure turns the check red. */
  readonly blocks: boolean;
  /** Set for a rollout that only met again what fails with no deploy. */
  readonly failsWithoutDeploy?: boolean;
}

/** Whether a leg, or an advisory suite of it, has something to explain. */
export function troubled(leg: LegVerdict): boolean {
  return !leg.green || leg.suites.some(({ outcome }) => !isGreen(outcome));
}

function toneOf(leg: LegVerdict): Tone {
  if (!leg.green && leg.required) return "bad";
  if (troubled(leg) || leg.outcome === "flaky") return "warn";
  return leg.outcome === "excused" ? "idle" : "good";
}

function rerunOf(plan: Plan, leg: Leg, verdict: LegVerdict, suite?: string, cases: readonly string[] = []): string {
  const { suites, proof } = verdict;
  const { flags, legs, base } = plan;
  const option = (flag: string, value: string): string[] =>
    value.startsWith("-") ? [`${flag}=${value}`] : [flag, value];
  const peers = legs.filter(({ world }) => world === leg.world);
  const hasModels = peers.some(({ modelId }) => isNamedModel(modelId)) || flags.model || flags.untrusted;
  const failed = suite ? [suite] : suites.filter(({ outcome }) => !isGreen(outcome)).map(({ name }) => name);
  const hasOthers = peers.some(
    (each) => each.fixture === leg.fixture && each.suites.some(({ name }) => !failed.includes(name)),
  );
  // A leg that broke outside its suites, as in its proof, may need all of them to do so again.
  const narrowed = hasOthers && (proof !== null || suite || leg.stage === "redeploy") ? failed : [];
  const words = [
    ...["--world", leg.world, ...option("--fixture", leg.fixture)],
    ...(leg.modelId !== OWN && hasModels ? ["--model", leg.model] : []),
    ...(flags.release ? ["--release"] : []),
    ...(leg.stage === "redeploy" && (flags.since || flags.release) && base ? ["--since", base] : []),
    ...narrowed.flatMap((name) => option("--suite", name)),
    ...cases.flatMap((name) => option("--case", name)),
  ];
  return [WORLDGATE, "run", ...words.map(shellWord)].join(" ");
}

const TONES: readonly Tone[] = ["bad", "warn", "good", "idle"];
export const byTone = (a: { readonly tone: Tone }, b: { readonly tone: Tone }): number =>
  TONES.indexOf(a.tone) - TONES.indexOf(b.tone);

/** A plain bug also fails the stages in which the new code serves. That says nothing of the deploy. */
function withoutPlainBugs(leg: LegView, all: readonly LegView[]): LegView {
  if (!leg.suites.some(({ stages, failures }) => stages && failures.length)) return leg;
  const plain = new Set(
    all
      .filter(({ planned }) => planned.world === leg.planned.world && planned.fixture === leg.planned.fixture)
      .flatMap(({ suites }) => suites.flatMap(({ isDeploy, failures }) => (isDeploy ? [] : failures)))
      .map(({ name }) => name),
  );
  const suites = leg.suites.map((suite): SuiteView => {
    const names = suite.failures.map(({ name }) => /^(?:mixed|new): (.*)/s.exec(name)?.[1] ?? "");
    if (!suite.stages || !names.length || !names.every((name) => plain.has(name))) return suite;
    const reason = `what failed also fails with no deploy, so mend that first: ${few([...new Set(names)].map((name) => `"${name}"`))}`;
    return { ...suite, reason, failures: [], errors: [], failsWithoutDeploy: true };
  });
  // A plain bug is no break to declare.
  const notes = leg.notes.filter(
    ({ text }) => !text.includes('"breaks"') || !suites.some(({ failsWithoutDeploy }) => failsWithoutDeploy),
  );
  return { ...leg, suites, notes };
}

/** Those that block come first. */
export function legViews(plan: Plan, verdicts: readonly LegVerdict[]): LegView[] {
  const legs = new Map(plan.legs.map((leg) => [leg.id, leg]));
  const told = verdicts.flatMap((verdict): LegView | [] => {
    const planned = legs.get(verdict.id);
    if (!planned) return [];
    const suites = verdict.suites.map((suite) => {
      const kind = kindOf(plan, planned, suite.name);
      const policy = planned.suites.find(({ name }) => name === suite.name)?.policy ?? suite.policy;
      const blocks = verdict.required && decides(policy, plan.flags.release);
      return { ...suite, kind, isDeploy: checksDeploy(kind), blocks };
    });
    const isExplained = suites.some(
      ({ name, outcome, reason }) => !isGreen(outcome) && [reason, `${name}: ${reason}`].includes(verdict.reason),
    );
    return {
      ...verdict,
      planned,
      suites,
      tone: toneOf(verdict),
      isDeploy: planned.suites.every(({ name }) => checksDeploy(kindOf(plan, planned, name))),
      hasOwnFault: !verdict.green && !isExplained,
      rerun: (suite, cases) => rerunOf(plan, planned, verdict, suite, cases),
    };
  });
  return told.map((leg) => withoutPlainBugs(leg, told)).sort(byTone);
}

export const legAnchor = (id: string): string => `app-${Buffer.from(id).toString("hex")}`;

export function sumOf(all: readonly { readonly cases: Counts }[]): Counts {
  const sum = (key: keyof Counts): number => all.reduce((total, { cases }) => total + cases[key], 0);
  return { failed: sum("failed"), passed: sum("passed"), skipped: sum("skipped") };
}

/** "2 failed, 21 passed". */
export function tally(counts: Counts): string {
  return (["failed", "passed", "skipped"] as const)
    .flatMap((key) => (counts[key] ? `${counts[key]} ${key}` : []))
    .join(", ");
}
