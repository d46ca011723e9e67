import { MOCK } from "../../model/config.ts";
import { worst } from "../../model/outcome.ts";
import { shellWord } from "../../model/plain-text.ts";
import type { Leg, Plan } from "../../model/plan.ts";
import type { LegVerdict, Verdict } from "../../model/verdict.ts";
import { count, few } from "../../model/words.ts";

export type Tone = "good" | "warn" | "bad" | "idle";

export interface Cell {
  readonly tone: Tone;
  readonly words: string;
}

export interface Row {
  readonly fixture: string;
  /** One for each check; `undefined` where the fixture does not run. */
  readonly cells: readonly (Cell | undefined)[];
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

function cell(legs: readonly LegVerdict[]): Cell | undefined {
  const required = legs.filter((leg) => leg.required);
  const shown = worst(required.length ? required : legs);
  if (!shown) return undefined;
  const passed = legs.reduce((total, { cases }) => total + cases.passed, 0);
  const all = legs.reduce((total, { cases }) => total + cases.failed + cases.skipped, passed);
  const tone = (["bad", "warn", "good"] as const).find((each) => legs.some((leg) => toneOf(leg) === each)) ?? "idle";
  const extras = [legs.length > 1 && count(legs.length, "leg"), !required.length && "advisory"].filter(Boolean);
  return {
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

/** For each leg's id, the command that runs it again. */
export function rerunCommands(plan: Plan, root = ""): (id: string) => string {
  const legs = new Map(plan.legs.map((leg) => [leg.id, leg]));
  const modelled = new Set(plan.legs.filter(({ model }) => model !== MOCK).map(({ world }) => world));
  const words = (leg: Leg): string[] => [
    ...(root ? ["-C", root] : []),
    ...["--world", leg.world],
    ...(leg.fixture.startsWith("-") ? [`--fixture=${leg.fixture}`] : ["--fixture", leg.fixture]),
    ...(modelled.has(leg.world) || plan.flags.model || plan.flags.untrusted ? ["--model", leg.model] : []),
    ...(plan.flags.release ? ["--release"] : []),
    ...(leg.stage === "redeploy" && (plan.flags.since || plan.flags.release) && plan.base
      ? ["--since", plan.base]
      : []),
  ];
  return (id) => {
    const leg = legs.get(id);
    return ["npx worldgate run", ...(leg ? words(leg).map(shellWord) : [])].join(" ");
  };
}

/** A line on the suites that are in no check, if there are any. */
export function idleLines({ idle }: Plan): string[] {
  return idle ? [`No world runs these suites: ${few(idle, 10)}`] : [];
}
