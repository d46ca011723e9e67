// Compares what the tables held before a migration with what they hold after it.
import { count } from "../../../model/words.ts";
import type { ColumnContents, TableContents } from "../../services/postgres/inspect/contents.ts";
import { bookkeeping } from "../../services/postgres/sql/kinds.ts";
import type { Finding } from "./findings.ts";

type Contents = readonly TableContents[];

export interface Circumstances {
  /** What the base's migrations alone put into the tables, which a later one may take out again. */
  readonly migrated: Contents;
  /** Whether a statement of the base's code names the table, and the column. */
  isUsed(table: string, column?: string): boolean;
  /** The tables that the migration inserts into or updates. */
  readonly written: ReadonlySet<string>;
}

const MEND = "Copy the values before they go, and remove the old ones in a later release.";

const lost = (text: string): Finding => ({ question: "data", level: "fail", text, detail: MEND });
const note = (text: string): Finding => ({ question: "data", level: "note", text });

function findTable(all: Contents, { name, oid }: TableContents): TableContents | undefined {
  return all.find((each) => each.name === name) ?? all.find((each) => each.oid === oid);
}

function findColumn(table: TableContents | undefined, { name, number }: ColumnContents): ColumnContents | undefined {
  return table?.columns.find((each) => each.name === name) ?? table?.columns.find((each) => each.number === number);
}

export function lossesBetween(
  before: Contents,
  after: Contents,
  { migrated, isUsed, written }: Circumstances,
): Finding[] {
  /** The columns that hold something that they did not hold before. */
  const arrivals = after.flatMap((table) => {
    const old = findTable(before, table);
    return table.columns.filter((column) => findColumn(old, column)?.digest !== column.digest);
  });
  const hasMoved = ({ digest, filled }: ColumnContents): boolean =>
    arrivals.some((each) => each.digest === digest && each.filled === filled);
  const gains = after
    .filter(({ bare }) => !bookkeeping.test(bare))
    .map((table) => table.rows - (findTable(before, table)?.rows ?? 0));

  function ofColumn(table: TableContents, now: TableContents, old: ColumnContents): Finding | undefined {
    const column = findColumn(now, old);
    const name = `${table.name}.${old.name}`;
    if (!old.filled || column?.digest === old.digest) return undefined;
    if (hasMoved(old)) return column && note(`The migration moves the values of ${name} to another column.`);
    if (!column)
      return isUsed(table.bare, old.name)
        ? lost(`The migration drops ${name}, which holds values that the base branch's code uses.`)
        : undefined;
    if (column.filled < old.filled) return lost(`The migration loses values of ${name}.`);
    const isReplaced = (column.number !== old.number || now.oid !== table.oid) && !written.has(table.bare);
    // A trigger stamps every row of a backfill with the same time.
    const collapses = old.varied && !column.varied && !column.type.startsWith("timestamp");
    if (collapses || isReplaced) return lost(`The migration loses values of ${name}: it overwrites them all.`);
    return column.type === old.type ? note(`The migration rewrites values of ${name}.`) : undefined;
  }

  return before.flatMap((table) => {
    const now = findTable(after, table);
    const own = findTable(migrated, table)?.rows ?? 0;
    if (table.rows <= own || bookkeeping.test(table.bare)) return [];
    const missing = table.rows - (now?.rows ?? 0);
    if (now && missing <= 0) return table.columns.flatMap((column) => ofColumn(table, now, column) ?? []);
    if (gains.includes(missing) && table.columns.some((each) => each.filled && (now || hasMoved(each)))) {
      return note(`The migration seems to move ${count(missing, "row")} of ${table.name} to another table.`);
    }
    if (!now)
      return isUsed(table.bare)
        ? lost(`The migration drops ${table.name}, which holds rows that the base branch's code uses.`)
        : [];
    if (missing <= own && now.rows)
      return note(`The migration deletes rows of ${table.name}, perhaps those that an earlier one added.`);
    return lost(`The migration deletes rows of ${table.name}.`);
  });
}
