// A database's schema, as one definition for each object, so that two can be compared.
import * as z from "zod";
import { query } from "../client.ts";
import { bookkeeping, ownName, timestamp, uuid } from "../sql/kinds.ts";
import { withoutLayout } from "../sql/text.ts";

interface SchemaObject {
  /** "column", "index", "function" and the like. */
  readonly kind: string;
  /** The table that it is or belongs to, or "". */
  readonly table: string;
  readonly name: string;
  readonly definition: string;
}

/** By what to call each: `the column users.bio`. */
export type SchemaObjects = ReadonlyMap<string, SchemaObject>;

/** Whatever the app has set, these names mean what they should. */
export const CAUTIOUSLY = "SET LOCAL search_path = pg_catalog, pg_temp; SET LOCAL lock_timeout = '5s';";

const notOfExtension = (oid: string): string => `${oid} NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`;

/** The app's schemas and relations. Partitions are left out: which ones exist often depends on the date. */
export const OWN = `
  spaces AS (SELECT oid, CASE nspname WHEN 'public' THEN '' ELSE nspname || '.' END AS prefix FROM pg_namespace
    WHERE nspname !~ '^(pg_|information_schema$)' AND ${notOfExtension("oid")}),
  relations AS (SELECT c.oid, relname, relkind, relrowsecurity, relpersistence, relacl, relowner, prefix || relname AS name
    FROM pg_class c JOIN spaces s ON s.oid = relnamespace
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f', 'c') AND NOT relispartition AND ${notOfExtension("c.oid")})`;

const CATALOG = `${CAUTIOUSLY} WITH ${OWN}
SELECT coalesce(json_agg(json_build_array(kind, "table", label, name, coalesce(definition, '')) ORDER BY label), '[]') FROM (
  SELECT CASE WHEN relkind IN ('v', 'm') THEN 'view' WHEN relkind = 'c' THEN 'type' ELSE 'table' END::text AS kind,
    relname::text AS "table", name::text AS label, relname::text AS name,
    concat_ws(' ', pg_get_viewdef(oid), CASE WHEN relrowsecurity THEN 'with row security' END,
      CASE relpersistence WHEN 'u' THEN 'unlogged' END,
      (SELECT 'grant ' || string_agg(DISTINCT privilege_type || ' to ' || coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'), ', ')
        FROM aclexplode(relacl) WHERE grantee <> relowner)) AS definition FROM relations
  UNION ALL SELECT 'column', relname, name || '.' || attname, attname, concat_ws(' ', format_type(atttypid, atttypmod),
      CASE WHEN attnotnull THEN 'not null' END, 'default ' || pg_get_expr(adbin, adrelid),
      CASE WHEN attidentity <> '' THEN 'identity' END,
      (SELECT 'collate ' || collname FROM pg_collation WHERE oid = attcollation AND collname <> 'default'))
    FROM relations r JOIN pg_attribute ON attrelid = r.oid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    WHERE attnum > 0 AND NOT attisdropped AND relkind NOT IN ('v', 'm')
  UNION ALL SELECT 'constraint', relname, conname || ' on ' || name, conname, pg_get_constraintdef(c.oid)
    FROM relations r JOIN pg_constraint c ON conrelid = r.oid WHERE contype <> 'n' AND conparentid = 0
  UNION ALL SELECT 'index', r.relname, i.relname || ' on ' || name, i.relname,
      pg_get_indexdef(indexrelid) || CASE WHEN indisvalid THEN '' ELSE ' invalid' END
    FROM relations r JOIN pg_index ON indrelid = r.oid JOIN pg_class i ON i.oid = indexrelid
    WHERE NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f')
  UNION ALL SELECT 'trigger', relname, tgname || ' on ' || name, tgname, pg_get_triggerdef(t.oid)
    FROM relations r JOIN pg_trigger t ON tgrelid = r.oid WHERE NOT tgisinternal
  UNION ALL SELECT 'policy', relname, polname || ' on ' || name, polname,
      concat_ws(' ', polcmd, pg_get_expr(polqual, polrelid), pg_get_expr(polwithcheck, polrelid))
    FROM relations r JOIN pg_policy ON polrelid = r.oid
  UNION ALL SELECT 'function', '', prefix || proname || '(' || pg_get_function_identity_arguments(p.oid) || ')', proname,
      pg_get_functiondef(p.oid)
    FROM pg_proc p JOIN spaces s ON s.oid = pronamespace WHERE prokind IN ('f', 'p') AND ${notOfExtension("p.oid")}
  UNION ALL SELECT 'type', '', prefix || typname, typname, concat_ws(' ', format_type(nullif(typbasetype, 0), typtypmod),
      (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumlabel) FROM pg_enum WHERE enumtypid = t.oid),
      (SELECT string_agg(pg_get_constraintdef(oid), ' ' ORDER BY conname) FROM pg_constraint WHERE contypid = t.oid))
    FROM pg_type t JOIN spaces s ON s.oid = typnamespace WHERE typtype IN ('e', 'd') AND ${notOfExtension("t.oid")}
  UNION ALL SELECT 'sequence', '', prefix || relname, relname, ''
    FROM pg_class c JOIN spaces s ON s.oid = relnamespace
    WHERE relkind = 'S' AND c.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype IN ('a', 'i', 'e'))
  UNION ALL SELECT 'extension', '', extname, extname, '' FROM pg_extension
) objects`;

const objects = z.array(z.tuple([z.string(), z.string(), z.string(), z.string(), z.string()]));

export async function readSchema(url: string): Promise<SchemaObjects> {
  const all = objects.parse(await query(url, CATALOG)).filter(([, table]) => !bookkeeping.test(table));
  return new Map(
    all.map(([kind, table, label, name, definition]) => [`the ${kind} ${label}`, { kind, table, name, definition }]),
  );
}

export interface SchemaChange {
  readonly label: string;
  readonly from: SchemaObject | undefined;
  readonly to: SchemaObject | undefined;
}

/** A default may hold the time at which it was made, or a random id. */
const essence = (each: SchemaObject | undefined): string | undefined =>
  each && withoutLayout(each.definition).replace(timestamp, "").replace(uuid, "").replace(ownName, "");

export function differences(from: SchemaObjects, to: SchemaObjects): SchemaChange[] {
  return [...new Set([...from.keys(), ...to.keys()])]
    .map((label) => ({ label, from: from.get(label), to: to.get(label) }))
    .filter((each) => each.from?.definition !== each.to?.definition && essence(each.from) !== essence(each.to));
}
