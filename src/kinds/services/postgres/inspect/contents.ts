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
  /** What a narrower type of the same family would cut: digits, characters, or times of day. */
  readonly detail: number;
  /** Whether its sequence has yet to give a value that a row has. */
  readonly behind: boolean;
}

export interface TableContents {
  /** With its schema, unless that is `public`. */
  readonly name: string;
  readonly bare: string;
  /** As SQL names it. */
  readonly qualified: string;
  /** It stays when the table is renamed. */
  readonly oid: number;
  readonly rows: number;
  readonly columns: readonly ColumnContents[];
}

export type Contents = readonly TableContents[];

const tables = z.array(
  z.object({
    name: z.string(),
    bare: z.string(),
    oid: z.number(),
    qualified: z.string(),
    columns: z.array(
      z.object({ name: z.string(), number: z.number(), type: z.string(), sequence: z.string().nullable() }),
    ),
  }),
);

const TABLES = `${CAUTIOUSLY} WITH ${OWN} SELECT coalesce(json_agg(t), '[]') FROM (
  SELECT name, relname AS bare, oid::bigint, oid::regclass::text AS qualified,
    ARRAY(SELECT json_build_object('name', attname, 'number', attnum, 'type', format_type(atttypid, atttypmod),
        'sequence', (SELECT min(seqrelid::regclass::text) FROM pg_sequence
          WHERE atttypid IN (20, 21, 23) AND seqincrement > 0 AND has_sequence_privilege(seqrelid, 'SELECT') AND seqrelid IN (
            SELECT objid FROM pg_depend WHERE (refclassid, refobjid, refobjsubid, deptype) = (1259, r.oid, attnum, 'i')
            UNION SELECT refobjid FROM pg_attrdef d JOIN pg_depend ON (classid, objid) = (d.tableoid, d.oid)
              WHERE (adrelid, adnum) = (r.oid, attnum))))
      FROM pg_attribute WHERE attrelid = r.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum) AS columns
  FROM relations r WHERE relkind IN ('r', 'p') AND has_table_privilege(oid, 'SELECT')) t`;

const families: readonly (readonly [type: RegExp, detail: (column: string) => string])[] = [
  // Significant digits, so that a change from euros to cents loses none.
  [
    /^(smallint|integer|bigint|real|double precision|numeric(\(.*\))?)$/,
    (column) => `length(rtrim(translate(split_part(to_char(${column}, '9.99999EEEE'), 'e', 1), ' -.', ''), '0'))`,
  ],
  [/^(text|character( varying)?(\(\d+\))?)$/, (column) => `length(rtrim(${column}))`],
  [/^(date|timestamp.* zone)$/, (column) => `(${column}::text ~ ' (?!00:00:00)\\d')::int`],
];

/** Types of one family have the same, and their `detail` can be compared. */
export const familyOf = (type: string): (typeof families)[number] | undefined =>
  families.find(([pattern]) => pattern.test(type));

const FIGURES = 5;

function summary({ qualified, columns }: z.output<typeof tables>[number]): string {
  const figures = columns.map(({ name, type, sequence }) => {
    const column = identifier(name);
    const text = `${column}::text COLLATE "C"`;
    const hash = `CASE WHEN ${text} NOT IN ('', '{}', '[]', 'null') THEN hashtext(${text}) END`;
    const next = `(SELECT last_value::numeric + is_called::int FROM ${sequence})`;
    return `, count(${hash}), (min(${hash}) <> max(${hash}))::int, sum(${hash}),
      sum(${familyOf(type)?.[1](column) ?? 0}), ${sequence ? `(max(${column}) >= ${next})::int` : 0}`;
  });
  return `(SELECT to_json(ARRAY[count(*)${figures.join("")}]) FROM ${qualified})`;
}

export async function readContents(url: string): Promise<TableContents[]> {
  const all = tables.parse(await query(url, TABLES));
  const sql = `${CAUTIOUSLY} SET LOCAL jit = off; SELECT to_json(ARRAY[${all.map(summary)}]::json[])`;
  const figures = z.array(z.array(z.coerce.number())).parse(await query(url, sql));
  return all.map(({ columns, ...table }, index) => {
    const [rows = 0, ...rest] = figures[index] ?? [];
    const measured = columns.map(({ name, number, type }, at) => {
      const [filled = 0, varied, digest = 0, detail = 0, behind] = rest.slice(FIGURES * at);
      return { name, number, type, filled, varied: varied === 1, digest, detail, behind: behind === 1 };
    });
    return { ...table, rows, columns: measured };
  });
}
