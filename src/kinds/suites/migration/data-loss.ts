// Compares what the tables held before a migration with what they hold after it.
import { count } from "../../../model/words.ts";
import {
  type ColumnContents,
  type Contents,
  familyOf,
  type TableContents,
} from "../../services/postgres/inspect/contents.ts";
import {
  bookkeeping,
  columnsOverwritten,
  tablesUpdated,
  tablesWritten,
  wordsIn,
} from "../../services/postgres/sql/kinds.ts";
import type { MigrationFinding } from "./findings.ts";

export interface LossContext {
  /** What the base's migrations alone put into the tables, which a later one may take out again. */
  readonly migrated: Contents;
  /** Whether a statement of the base's code needs the table, or that column of it. */
  isUsed(table: string, column?: string): boolean;
  /** The shapes of the migration's statements that read or write rows. */
  readonly statements: readonly string[];
}

const MEND = "Copy the values before they go, and remove the old ones in a later release.";

const note = (deed: string): MigrationFinding => ({
  question: "data",
  level: "note",
  text: `This change's migration ${deed}.`,
});
const lost = (deed: string, detail = MEND): MigrationFinding => ({ ...note(deed), level: "fail", detail });

function findTable(all: Contents, { name, oid }: TableContents): TableContents | undefined {
  return all.find((each) => each.name === name) ?? all.find((each) => each.oid === oid);
}

function findColumn(table: TableContents | undefined, { name, number }: ColumnContents): ColumnContents | undefined {
  return table?.columns.find((each) => each.name === name) ?? table?.columns.find((each) => each.number === number);
}

export function lossesBetween(
  before: Contents,
  after: Contents,
  { migrated, isUsed, statements }: LossContext,
): MigrationFinding[] {
  /** The columns that hold something that they did not hold before. */
  const arrivals = after.flatMap((table) => {
    const old = findTable(before, table);
    return table.columns.filter((column) => findColumn(old, column)?.digest !== column.digest);
  });
  const hasMoved = ({ digest, filled }: ColumnContents): boolean =>
    arrivals.some((each) => each.digest === digest && each.filled === filled);
  const writesTo = ({ bare }: TableContents): string[] =>
    statements.filter((each) => tablesWritten(each).includes(bare));
  const names = (shape: string, ...all: string[]): boolean => all.every((name) => wordsIn(shape).has(name));

  /** Whether another table has gained these rows, in whatever form. */
  const haveMoved = (table: TableContents, missing: number): boolean =>
    after.some((other) => {
      const gain = other.rows - (findTable(before, other)?.rows ?? 0);
      if (gain <= 0 || bookkeeping.test(other.bare)) return false;
      const isCopied = writesTo(other).some((each) => names(each, table.bare));
      if (gain !== missing) return isCopied && missing === table.rows;
      return (
        isCopied ||
        table.columns.every(({ name }) => other.columns.some((each) => each.name === name)) ||
        table.columns.some((each) => each.filled && !/int/.test(each.type) && hasMoved(each))
      );
    });

  function ofColumn(table: TableContents, now: TableContents, old: ColumnContents): MigrationFinding | undefined {
    const column = findColumn(now, old);
    const name = `${table.name}.${old.name}`;
    if (column?.behind && !old.behind) {
      const mend = "Move the sequence past the highest value, with setval.";
      return lost(`leaves the sequence of ${name} behind its rows, so a new row would get a value that is taken`, mend);
    }
    if (!old.filled || column?.digest === old.digest) return undefined;
    if (hasMoved(old)) return column && note(`moves the values of ${name} to another column`);
    const isConverted =
      !column && arrivals.some(({ filled }) => filled) && statements.some((each) => names(each, table.bare, old.name));
    if (isConverted) return note(`seems to move the values of ${name} to another column before it drops that one`);
    if (!column && !isUsed(table.bare, old.name)) return undefined;
    if (!column) return lost(`drops ${name}, which holds values that the base branch's code uses`);
    if (column.filled < old.filled) return lost(`loses values of ${name}`);
    const isReplaced = (column.number !== old.number || now.oid !== table.oid) && !writesTo(table).length;
    const isOverwritten = writesTo(table).some((each) => columnsOverwritten(each).includes(old.name));
    // A trigger stamps every row of a backfill with the same time.
    const collapses = old.varied && !column.varied && !column.type.startsWith("timestamp");
    if (collapses || isReplaced || isOverwritten) return lost(`loses values of ${name}: it overwrites them all`);
    const onlyGains = now.rows > table.rows && !statements.flatMap(tablesUpdated).includes(table.bare);
    if (column.type === old.type) return onlyGains ? undefined : note(`rewrites values of ${name}`);
    if (familyOf(column.type) !== familyOf(old.type) || column.detail >= old.detail) return undefined;
    const mend = "Choose a type that holds them.";
    return lost(`loses part of the values of ${name}, which do not fit the type ${column.type}`, mend);
  }

  return before.flatMap((table) => {
    const now = findTable(after, table);
    const own = findTable(migrated, table)?.rows ?? 0;
    if (table.rows <= own || bookkeeping.test(table.bare)) return [];
    const missing = table.rows - (now?.rows ?? 0);
    if (now && missing <= 0) return table.columns.flatMap((column) => ofColumn(table, now, column) ?? []);
    if (haveMoved(table, missing)) {
      return note(`seems to move ${count(missing, "row")} of ${table.name} to another table`);
    }
    if (!now)
      return isUsed(table.bare) ? lost(`drops ${table.name}, which holds rows that the base branch's code uses`) : [];
    if (missing <= own && now.rows)
      return note(`deletes rows of ${table.name}, perhaps those that an earlier one added`);
    return lost(`deletes rows of ${table.name}`);
  });
}
