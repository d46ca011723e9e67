// What a database's tables look like, to compare before and after some work.
import * as z from "zod";
import type { TableChanges } from "../../../../model/service.ts";
import { query } from "../client.ts";

const table = z.object({
  oid: z.number(),
  /** As SQL writes it, with its schema. */
  qualified: z.string(),
  /** Without the schema `public`. */
  name: z.string(),
  bare: z.string(),
  /** The file of its rows, which a rewrite or a TRUNCATE replaces. */
  file: z.number().nullable(),
  /** A digest of its name, columns, constraints, indexes, triggers and policies. */
  definition: z.string(),
  /** The triggers that enforce foreign keys from it and to it. */
  keyTriggers: z.number(),
  readable: z.boolean(),
});

/** `rows` is counted up to 2. It is absent where row-level security or a missing right hides the rows. */
export type Table = z.output<typeof table> & { readonly rows?: number | undefined };
export type Tables = ReadonlyMap<number, Table>;

/** In one transaction, so that it works through a pooler. */
export const CAUTIOUSLY = "SET LOCAL search_path = pg_catalog, pg_temp; SET LOCAL lock_timeout = '5s';";

const CATALOG = `${CAUTIOUSLY}
SELECT coalesce(json_agg(t ORDER BY t.name), '[]') FROM (
  SELECT c.oid::bigint AS oid, c.oid::regclass::text AS qualified, relname AS bare,
    CASE nspname WHEN 'public' THEN '' ELSE nspname || '.' END || relname AS name,
    pg_relation_filenode(c.oid)::bigint AS file,
    md5(ROW(nspname, relname, relrowsecurity, relforcerowsecurity, relpersistence, relispartition,
      ARRAY(SELECT ROW(attname, attnum, atttypid, atttypmod, attcollation, attnotnull, attidentity, adbin::text)
        FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
        WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum),
      ARRAY(SELECT ROW(oid, conname, convalidated) FROM pg_constraint WHERE conrelid = c.oid ORDER BY oid),
      ARRAY(SELECT indexrelid FROM pg_index WHERE indrelid = c.oid ORDER BY 1),
      ARRAY(SELECT ROW(oid, tgenabled) FROM pg_trigger WHERE tgrelid = c.oid AND NOT tgisinternal ORDER BY oid),
      ARRAY(SELECT oid FROM pg_policy WHERE polrelid = c.oid ORDER BY 1))::text) AS definition,
    (SELECT count(*) FROM pg_trigger WHERE tgrelid = c.oid AND tgisinternal) AS "keyTriggers",
    has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT')
      AND NOT row_security_active(c.oid) AS readable
  FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE relkind IN ('r', 'p') AND nspname !~ '^(pg_|information_schema$|worldgate_watch$)'
) t`;

export async function readTables(url: string): Promise<Tables> {
  const all = z.array(table).parse(await query(url, CATALOG));
  const counts = all.map(({ qualified, readable }) =>
    readable ? `(SELECT count(*) FROM (SELECT FROM ${qualified} LIMIT 2) few)` : "NULL",
  );
  const rows = z.array(z.number().nullable()).parse(await query(url, `${CAUTIOUSLY} SELECT ARRAY[${counts}]::int[]`));
  return new Map(all.map((each, index) => [each.oid, { ...each, rows: rows[index] ?? undefined }]));
}

/** Where the tables cannot be read, nothing is known to have changed. */
export async function watchTables(url: string, work: () => Promise<void>): Promise<TableChanges> {
  const before = await readTables(url).catch(() => undefined);
  await work();
  const after = before && (await readTables(url).catch(() => undefined));
  const namesWhere = (changed: (old: Table, now: Table | undefined) => boolean): string[] =>
    after ? [...before.values()].filter((old) => changed(old, after.get(old.oid))).map(({ name }) => name) : [];
  // A table that was truncated has a new file, even if it was filled again.
  const wasEmptied = (old: Table, now: Table): boolean =>
    now.rows === 0 || (now.file !== old.file && now.definition === old.definition);
  return {
    redefined: namesWhere((old, now) => now?.definition !== old.definition),
    emptied: namesWhere((old, now) => Boolean(old.rows && now && wasEmptied(old, now))),
  };
}
