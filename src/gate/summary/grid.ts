import { isNamedModel, OWN } from "../../model/config.ts";
import { isGreen, worst } from "../../model/outcome.ts";
import { shellWord } from "../../model/plain-text.ts";
import type { Leg, Plan } from "../../model/plan.ts";
import type { LegVerdict, SuiteVerdict, Verdict } from "../../model/verdict.ts";
import { count, few, WORLDGATE } from "../../model/words.ts";

export type Tone = "good" | "warn" | "bad" | "idle";

export interface Cell {
  readonly tone: Tone;
  readonly words: string;
}

export interface GridCell extends Cell {
  /** The id of the leg whose outcome it shows. */
  readonly leg: string;
}

export interface Row {
  readonly fixture: string;
  /** One for each check; `undefined` where the fixture does not run. */
  readonly cells: readonly (GridCell | undefined)[];
}

export function legsIn(verdict: Verdict): LegVerdict[] {
  return verdict.checks.flatMap(({ legs }) => legs);
}

/** Whether a leg, or an advisory suite of it, has something to explain. */
export function troubled(leg: LegVerdict): boolean {
  return !leg.green || leg.suites.some(({ outcome }) => !["passed", "flaky", "excused"].includes(outcome));
}

export function toneOf(leg: LegVerdict): Tone {
  if (!leg.green && leg.required) return "bad";
  if (troubled(leg) || leg.outcome === "flaky") return "warn";
  return leg.outcome === "excused" ? "idle" : "good";
}

/** The legs with something to explain, those that block first. */
export function troubledIn(verdict: Verdict): LegVerdict[] {
  const blocks = (leg: LegVerdict): number => Number(toneOf(leg) === "bad");
  return legsIn(verdict)
    .filter(troubled)
    .sort((a, b) => blocks(b) - blocks(a));
}

function cell(legs: readonly LegVerdict[]): GridCell | undefined {
  const required = legs.filter((leg) => leg.required);
  const shown = worst(required.length ? required : legs);
  if (!shown) return undefined;
  const passed = legs.reduce((total, { cases }) => total + cases.passed, 0);
  const all = legs.reduce((total, { cases }) => total + cases.failed + cases.skipped, passed);
  const tone = (["bad", "warn", "good"] as const).find((each) => legs.some((leg) => toneOf(leg) === each)) ?? "idle";
  const extras = [legs.length > 1 && count(legs.length, "leg"), !required.length && "advisory"].filter(Boolean);
  return {
    leg: shown.id,
    tone,
    words: `${shown.outcome}${all ? ` ${passed}/${all}` : ""}${extras.length ? ` (${extras.join(", ")})` : ""}`,
  };
}

/** Fixtures by worlds, with the rows that hold a red cell first. */
export function gridOf(verdict: Verdict, plan: Plan): Row[] {
  const fixtureOf = new Map(plan.legs.map(({ id, fixture }) => [id, fixture]));
  const rows = new Map(plan.fixtures.map(({ name }) => [name, verdict.checks.map((): LegVerdict[] => [])]));
  for (const [column, { legs }] of verdict.checks.entries()) {
    for (const leg of legs) rows.get(fixtureOf.get(leg.id) ?? "")?.[column]?.push(leg);
  }
  const red = (row: Row): number => Number(row.cells.some((each) => each?.tone === "bad"));
  return [...rows]
    .map(([fixture, columns]) => ({ fixture, cells: columns.map(cell) }))
    .filter(({ cells }) => cells.some(Boolean))
    .sort((a, b) => red(b) - red(a));
}

/** For each leg, the narrowest command that reproduces its failure, or that of one of its suites. */
export function rerunCommands(plan: Plan, root = ""): (leg: LegVerdict, suite?: string) => string {
  const legs = new Map(plan.legs.map((leg) => [leg.id, leg]));
  const modelled = new Set(plan.legs.filter(({ modelId }) => isNamedModel(modelId)).map(({ world }) => world));
  const words = (leg: Leg): string[] => [
    ...(root ? ["-C", root] : []),
    ...["--world", leg.world],
    ...(leg.fixture.startsWith("-") ? [`--fixture=${leg.fixture}`] : ["--fixture", leg.fixture]),
    ...(leg.modelId !== OWN && (modelled.has(leg.world) || plan.flags.model || plan.flags.untrusted)
      ? ["--model", leg.model]
      : []),
    ...(plan.flags.release ? ["--release"] : []),
    ...(leg.stage === "redeploy" && (plan.flags.since || plan.flags.release) && plan.base
      ? ["--since", plan.base]
      : []),
  ];
  return ({ id, suites, proof }, suite) => {
    const leg = legs.get(id);
    if (!leg) return `${WORLDGATE} run`;
    const failed = suite ? [suite] : suites.filter(({ outcome }) => !isGreen(outcome)).map(({ name }) => name);
    const siblings = plan.legs.filter(({ world, fixture }) => world === leg.world && fixture === leg.fixture);
    const hasOthers = siblings.some((each) => each.suites.some(({ name }) => !failed.includes(name)));
    // A leg that broke outside its suites, as in its proof, may need all of them to do so again.
    const narrowed = hasOthers && (proof !== null || suite || leg.stage === "redeploy") ? failed : [];
    const flags = narrowed.flatMap((name) => (name.startsWith("-") ? [`--suite=${name}`] : ["--suite", name]));
    return [`${WORLDGATE} run`, ...[...words(leg), ...flags].map(shellWord)].join(" ");
  };
}

/** A line on the suites that are in no check, if there are any. */
export function idleLines({ idle }: Plan): string[] {
  return idle ? [`No world runs these suites: ${few(idle, 10)}`] : [];
}

/** A line for a run that flags have narrowed by more than its worlds. */
export function partialLines({ flags }: Plan): string[] {
  const isPartial = flags.fixtures.length > 0 || flags.suites !== undefined || flags.model !== null;
  return isPartial
    ? ["A partial run: it speaks only for these legs and suites, and is no required check's verdict."]
    : [];
}

/** What the app and its services logged while a suite failed. A reason that quotes an error already shows it. */
export function errorLines({ errors = [], reason, outcome }: SuiteVerdict): string[] {
  return (isGreen(outcome) ? [] : errors)
    .filter(({ text }) => !reason.includes(text))
    .map(({ source, text, times }) => `${source}: ${text}${times > 1 ? ` (${times} times)` : ""}`);
}
