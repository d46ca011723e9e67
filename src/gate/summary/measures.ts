// Scores, tokens, cost and time, each beside the base's.
import { MOCK } from "../../model/config.ts";
import { combine, formatScore, formatTokens, formatUsd, type Measures, scoreOf } from "../../model/measures.ts";
import { oneLine } from "../../model/plain-text.ts";
import type { Plan } from "../../model/plan.ts";
import { formatDuration } from "../../model/time.ts";
import type { MeasuredCase, Verdict } from "../../model/verdict.ts";
import { few } from "../../model/words.ts";
import { legsIn } from "./grid.ts";

export const MEASURE_HEAD = ["Suite or case", "Scores", "Tokens", "Cost", "Time"];
/** A smaller fall in one case is left to the summary's table. */
const NOTABLE_FALL = 0.1;

interface Measured {
  readonly leg: string;
  readonly title: string;
  readonly cases: readonly MeasuredCase[];
}

function beside(format: (value: number) => string, head: number | undefined, base: number | undefined): string {
  if (head === undefined) return "";
  return base === undefined ? format(head) : `${format(head)} (base ${format(base)})`;
}

function cellsOf({
  base = {},
  ...head
}: Omit<MeasuredCase, "name">): [scores: string, tokens: string, usd: string, time: string] {
  return [
    Object.entries(head.scores ?? {})
      .map(([name, score]) => `${name} ${beside(formatScore, score, scoreOf(base, name))}`)
      .join(", "),
    beside(formatTokens, head.tokens, base.tokens),
    beside(formatUsd, head.usd, base.usd),
    beside((seconds) => formatDuration(seconds * 1000), head.seconds, base.seconds),
  ];
}

/** A total for the base is shown only when it covers the same cases. */
function totalOf(cases: readonly MeasuredCase[]): Measures & { base?: Measures } {
  const bases = cases.flatMap(({ base }) => base ?? []);
  return { ...combine(cases), base: bases.length === cases.length ? combine(bases) : undefined };
}

/** The most that any of its scores fell. */
function fallOf({ scores = {}, base = {} }: MeasuredCase): number {
  return Math.max(0, ...Object.entries(scores).map(([name, score]) => (scoreOf(base, name) ?? score) - score));
}

function measuredIn(verdict: Verdict): Measured[] {
  return legsIn(verdict).flatMap(({ id, suites }) =>
    suites.flatMap(({ name, measured }) =>
      measured ? { leg: id, title: `${id}, ${name}`, cases: measured.toSorted((a, b) => fallOf(b) - fallOf(a)) } : [],
    ),
  );
}

/** For the summary, as plain text: each suite's totals, and then its cases, with the greatest fall first. */
export function measureRows(verdict: Verdict): string[][] {
  return measuredIn(verdict).flatMap(({ title, cases }) => [
    [title, ...cellsOf(totalOf(cases))],
    ...cases.map((each) => [`↳ ${each.name}`, ...cellsOf(each)]),
  ]);
}

/** For the terminal: a line for each suite, and the cases whose scores fell. A mock's tokens alone are not worth one. */
export function measureLines(verdict: Verdict, plan: Plan): string[] {
  const lines = measuredIn(verdict).flatMap(({ leg, title, cases }) => {
    const [scores, tokens, usd] = cellsOf(totalOf(cases));
    const isMock = plan.legs.find(({ id }) => id === leg)?.model === MOCK;
    if (!scores && !usd && (isMock || !tokens)) return [];
    const fallen = cases
      .filter((each) => fallOf(each) >= NOTABLE_FALL)
      .map((each) => `${each.name}: ${cellsOf(each)[0]}`);
    return [
      `  ${oneLine(`${title}: ${[scores, tokens && `tokens ${tokens}`, usd].filter(Boolean).join(", ")}`)}`,
      ...(fallen.length ? [`    fell: ${oneLine(few(fallen, 5))}`] : []),
    ];
  });
  return lines.length ? [["Scores and cost", ...lines].join("\n")] : [];
}
