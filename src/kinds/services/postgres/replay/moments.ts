// Chooses the few moments of the suites at which the database held the most telling rows. Many suites leave none behind.
// The rows of several tests are never merged: they could make a state that the app never has.
import { isCall, tablesDeletedFrom, tablesWritten } from "../sql/kinds.ts";
import { constantsIn } from "../sql/text.ts";
import { isAboutData, type Segment } from "./script.ts";
import type { SqlStep, Transaction } from "./transactions.ts";

/** The data before a transaction, or at the end of its segment. */
export interface Moment {
  readonly segment: Segment;
  readonly before: Transaction | undefined;
  /** The start of that transaction, which the suite rolled back and which is committed here. */
  readonly steps: readonly SqlStep[];
  /** The latest write. */
  readonly cause: SqlStep;
}

/** Each costs one run of the migration. */
const MOST_MOMENTS = 4;
const MOST_TRAITS = 500;
/** Stands for whichever tables the app's own functions write. */
const BY_FUNCTION = "()";

/** What is known of a table's rows. A trait is something that a migration could trip over, such as a NULL or a repeat. */
interface Rows {
  writes: number;
  readonly traits: Set<string>;
  readonly latest: Map<string, string>;
}

function add(rows: Rows, table: string, step: SqlStep, shape: number): void {
  const note = (trait: string): unknown => rows.traits.size < MOST_TRAITS && rows.traits.add(`${table} ${trait}`);
  note(`statement ${shape}`);
  note(`writes ${Math.min(3, Math.floor(Math.log2(++rows.writes)))}`);
  for (const [index, value] of [...(step.parameters ?? []), ...constantsIn(step.text)].slice(0, 50).entries()) {
    const place = `${shape} ${index}`;
    const text = value?.slice(0, 100).toString();
    if (text === undefined) note(`${place} null`);
    else {
      const sort = /^-?[\d.]+$/.test(text)
        ? Math.sign(Number(text))
        : `text ${Math.round(Math.log2(value?.length ?? 0) / 2)}`;
      note(`${place} ${sort}`);
      if (rows.latest.get(place) === text.toLowerCase()) note(`${place} repeat`);
      rows.latest.set(place, text.toLowerCase());
    }
  }
}

/** The tables that tests write in transactions that they roll back. Elsewhere a rollback is the app's, of rows that it refuses. */
function rolledBackTables(transactions: readonly Transaction[], written: (step: SqlStep) => string[]): Set<string> {
  const balance = new Map<string, number>();
  for (const { steps, end } of transactions) {
    for (const table of new Set(steps.flatMap(written))) {
      balance.set(table, (balance.get(table) ?? 0) + (end === "rollback" ? 1 : -1));
    }
  }
  return new Set([...balance].flatMap(([table, sum]) => (sum >= 0 ? table : [])));
}

const isSame = (a: Moment, b: Moment): boolean =>
  a.segment === b.segment && a.before === b.before && a.steps.length === b.steps.length;

type Candidate = Moment & { readonly traits: readonly string[] };

function* candidatesIn(
  segment: Segment,
  tables: ReadonlySet<string>,
  shapes: Map<string, number>,
): Generator<Candidate> {
  const written = (step: SqlStep): string[] => {
    const all = isCall(step.shape) && isAboutData(step) ? [BY_FUNCTION] : tablesWritten(step.shape);
    return step.failed ? [] : all.filter((each) => tables.has(each));
  };
  const rolledBack = rolledBackTables(segment.transactions, written);
  let live = new Map<string, Rows>();
  let cause: SqlStep | undefined;
  function* peak(before: Transaction | undefined, steps: readonly SqlStep[] = []): Generator<Candidate> {
    if (cause) yield { segment, before, steps, cause, traits: [...live.values()].flatMap(({ traits }) => [...traits]) };
    cause = undefined;
  }
  const isRemoval = ({ shape }: SqlStep): boolean =>
    /^(truncate|do)\b/.test(shape) || tablesDeletedFrom(shape).some((each) => tables.has(each));
  const remove = ({ shape, kind }: SqlStep): void => {
    if (kind === "cleanup" && !shape.startsWith("delete")) live.clear();
    // A DELETE with a condition may leave rows, though not surely the one that was written last.
    for (const table of tablesDeletedFrom(shape)) live.delete(table);
  };

  for (const transaction of segment.transactions) {
    const { steps, end } = transaction;
    const isUndone = end === "rollback";
    if (isUndone && !steps.flatMap(written).some((table) => rolledBack.has(table))) continue;
    if (!isUndone && steps.some(isRemoval)) yield* peak(transaction);
    const [committed, committedCause] = [isUndone ? structuredClone(live) : live, cause];
    for (const [index, step] of steps.entries()) {
      if (isUndone && (step.kind === "undo" || step.failed || isRemoval(step)))
        yield* peak(transaction, steps.slice(0, index));
      if (isUndone && step.kind === "undo") live = new Map();
      if (isRemoval(step)) remove(step);
      for (const table of written(step)) {
        const rows = live.get(table) ?? { writes: 0, traits: new Set(), latest: new Map() };
        live.set(table, rows);
        if (!shapes.has(step.shape)) shapes.set(step.shape, shapes.size);
        add(rows, table, step, shapes.get(step.shape) ?? 0);
        cause = step;
      }
    }
    if (!isUndone) continue;
    yield* peak(transaction, steps);
    [live, cause] = [committed, committedCause];
  }
  yield* peak(undefined);
}

/**
 * The moments that together show the most traits of the `concerned` tables. Those of `all` tables follow if the migration
 * may reach any of them, or if no statement fills a concerned one, as a trigger or a function still may.
 */
export function momentsOf(
  segments: readonly Segment[],
  tables: Readonly<Record<"concerned" | "all", readonly string[]>>,
  mayReachAny: boolean,
): Moment[] {
  const shapes = new Map<string, number>();
  const shown = new Set<string>();
  const chosen: Moment[] = [];
  const choose = (wanted: ReadonlySet<string>, most: number): void => {
    for (let left = most; left > 0; left--) {
      let best: { moment: Candidate; gain: number } | undefined;
      for (const segment of segments) {
        for (const moment of candidatesIn(segment, wanted, shapes)) {
          const gain = moment.traits.filter((trait) => !shown.has(trait)).length;
          if (gain > (best?.gain ?? 0)) best = { moment, gain };
        }
      }
      if (!best) return;
      const { moment } = best;
      if (!chosen.some((each) => isSame(each, moment))) chosen.push(moment);
      for (const trait of moment.traits) shown.add(trait);
    }
  };
  choose(new Set(tables.concerned), MOST_MOMENTS);
  if (mayReachAny || tables.concerned.some((table) => !shown.has(`${table} writes 0`)))
    choose(new Set([...tables.all, BY_FUNCTION]), Math.max(1, MOST_MOMENTS - chosen.length));
  return chosen;
}
