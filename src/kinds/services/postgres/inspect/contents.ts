// A summary of what each table holds, small whatever its size.
import * as z from "zod";
import { identifier, query } from "../client.ts";
import { CAUTIOUSLY, OWN } from "./schema.ts";

export interface ColumnContents {
  readonly name: string;
  /** It stays when the column is renamed. */
  readonly number: number;
  readonly type: string;
  /** How many values are neither NULL nor empty. */
  readonly filled: number;
  /** Whether they are not all the same. */
  readonly varied: boolean;
  /** The same for the same values, in any order. */
  readonly digest: number;
}

export interface TableContents {
  /** With its schema, unless that is `public`. */
  readonly name: string;
  readonly bare: string;
  /** It stays when the table is renamed. */
  readonly oid: number;
  readonly rows: number;
  readonly columns: readonly ColumnContents[];
}

const tables = z.array(
  z.object({
    name: z.string(),
    bare: z.string(),
    oid: z.number(),
    qualified: z.string(),
    columns: z.array(z.object({ name: z.string(), number: z.number(), type: z.string() })),
  }),
);

const TABLES = `${CAUTIOUSLY} WITH ${OWN} SELECT coalesce(json_agg(t), '[]') FROM (
  SELECT name, relname AS bare, oid::bigint, oid::regclass::text AS qualified,
    ARRAY(SELECT json_build_object('name', attname, 'number', attnum, 'type', atttypid::regtype::text)
      FROM pg_attribute WHERE attrelid = r.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum) AS columns
  FROM relations r WHERE relkind IN ('r', 'p') AND has_table_privilege(oid, 'SELECT')) t`;

function summary({ qualified, columns }: z.output<typeof tables>[number]): string {
  const hashes = columns.map(({ name }, at) => {
    const text = `${identifier(name)}::text COLLATE "C"`;
    return `CASE WHEN ${text} NOT IN ('', '{}', '[]', 'null') THEN hashtext(${text}) END AS c${at}`;
  });
  const figures = columns.map(
    (_, at) => `, count(c${at}), coalesce((min(c${at}) <> max(c${at}))::int, 0), coalesce(sum(c${at}), 0)`,
  );
  return `(SELECT to_json(ARRAY[count(*)${figures.join("")}]) FROM (SELECT ${hashes} FROM ${qualified} OFFSET 0) t)`;
}

export async function readContents(url: string): Promise<TableContents[]> {
  const all = tables.parse(await query(url, TABLES));
  const sql = `${CAUTIOUSLY} SET LOCAL jit = off; SELECT to_json(ARRAY[${all.map(summary)}]::json[])`;
  const figures = z.array(z.array(z.number())).parse(await query(url, sql));
  return all.map(({ name, bare, oid, columns }, index) => {
    const [rows = 0, ...rest] = figures[index] ?? [];
    const measured = columns.map((column, at) => {
      const [filled = 0, varied, digest = 0] = rest.slice(3 * at, 3 * at + 3);
      return { ...column, filled, varied: varied === 1, digest };
    });
    return { name, bare, oid, rows, columns: measured };
  });
}
