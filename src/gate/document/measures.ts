// Scores, tokens, cost and time, each beside the base's.
import { MOCK } from "../../model/config.ts";
import { formatScore, formatTokens, formatUsd, type Measures, meanOf, scoreOf, totalOf } from "../../model/measures.ts";
import { formatDuration } from "../../model/time.ts";
import type { MeasuredCase } from "../../model/verdict.ts";
import { count } from "../../model/words.ts";
import { linesOf, type Section } from "./document.ts";
import type { LegView } from "./legs.ts";

/** A smaller fall in one case is left to the table. */
const NOTABLE_FALL = 0.1;

/** One measure over some cases. Where the base has it too, both figures cover the same cases. */
function figure(
  cases: readonly MeasuredCase[],
  pick: (measures: Measures) => number | undefined,
  join: typeof totalOf,
  format: (value: number) => string,
): string {
  const own = cases.filter((each) => pick(each) !== undefined);
  const paired = own.filter(({ base = {} }) => pick(base) !== undefined);
  const shown = paired.length ? paired : own;
  const [now, then] = [join(shown.map(pick)), join(paired.map(({ base = {} }) => pick(base)))];
  if (now === undefined) return "";
  const over = shown.length < cases.length ? ` over ${shown.length} of them` : "";
  return `${format(now)}${then === undefined ? "" : ` (base ${format(then)})`}${over}`;
}

const formatSeconds = (seconds: number): string => formatDuration(seconds * 1000);

function cellsOf(cases: readonly MeasuredCase[]): [scores: string, tokens: string, usd: string, time: string] {
  const names = [...new Set(cases.flatMap(({ scores = {} }) => Object.keys(scores)))];
  return [
    names.map((name) => `${name} ${figure(cases, (each) => scoreOf(each, name), meanOf, formatScore)}`).join(", "),
    figure(cases, ({ tokens }) => tokens, totalOf, formatTokens),
    figure(cases, ({ usd }) => usd, totalOf, formatUsd),
    figure(cases, ({ seconds }) => seconds, totalOf, formatSeconds),
  ];
}

/** The most that any of its scores fell. */
function fallOf({ scores = {}, base = {} }: MeasuredCase): number {
  return Math.max(0, ...Object.entries(scores).map(([name, score]) => (scoreOf(base, name) ?? score) - score));
}

export const fallen = (cases: readonly MeasuredCase[]): MeasuredCase[] =>
  cases.filter((each) => fallOf(each) >= NOTABLE_FALL);

/** A line for each suite, and a row for each case, with the greatest fall first. */
export function measureSection(legs: readonly LegView[]): Section {
  const suites = legs.flatMap(({ id, suites: own, planned }) =>
    own.flatMap(({ name, measured }) => {
      const cases = measured?.toSorted((a, b) => fallOf(b) - fallOf(a));
      return cases ? { title: `${id}, ${name}`, isMock: planned.model === MOCK, cases } : [];
    }),
  );
  const lines = suites.flatMap(({ title, isMock, cases }) => {
    const [scores, tokens, usd] = cellsOf(cases);
    // A mock's tokens alone are not worth a line.
    if (!scores && !usd && (isMock || !tokens)) return [];
    const falls = fallen(cases).map((each) => `fell: ${each.name}: ${cellsOf([each])[0]}`);
    const figures = [scores && `mean ${scores}`, tokens && `tokens ${tokens}`, usd].filter(Boolean).join(", ");
    return [
      `${title}, ${count(cases.length, "eval")}: ${figures}`,
      ...falls.slice(0, 3),
      ...(falls.length > 3 ? [`${falls.length - 3} more fell`] : []),
    ];
  });
  const rows = suites.flatMap(({ title, cases }) =>
    cases.map((each) => ({ cells: [suites.length > 1 ? `${each.name} (${title})` : each.name, ...cellsOf([each])] })),
  );
  const table = { head: ["Eval", "Scores", "Tokens", "Cost", "Time"], rows };
  return { id: "scores", title: "Scores and cost", noun: "row", from: "terminal", lines: linesOf(lines), table };
}
