// How a database that was upgraded differs from one that the same migrations make new.
import type { TableContents } from "../../services/postgres/inspect/contents.ts";
import { differences, type SchemaObjects } from "../../services/postgres/inspect/schema.ts";
import { bookkeeping } from "../../services/postgres/sql/kinds.ts";
import { type Finding, quoted } from "./findings.ts";

const MEND =
  "A deployed database does not run a migration again. If this change edits one that has been applied, put the edit into a new one.";

const drift = (text: string, detail = ""): Finding => ({
  question: "schema",
  level: "fail",
  text,
  detail: detail + MEND,
});

export function schemaDrift(upgraded: SchemaObjects, fresh: SchemaObjects): Finding[] {
  const all = differences(upgraded, fresh);
  const wholeTables = new Set(
    all.flatMap(({ from, to }) => (!(from && to) && (from ?? to)?.kind === "table" ? (from ?? to)?.table : [])),
  );
  return all.flatMap(({ label, from, to }) => {
    const { kind, table } = from ?? to ?? {};
    if (kind !== "table" && wholeTables.has(table)) return [];
    if (!from) return drift(`An upgraded database lacks ${label}, which a new one has.`);
    if (!to) return drift(`An upgraded database keeps ${label}, which a new one lacks.`);
    const both = `Upgraded: ${quoted(from.definition)}\nNew: ${quoted(to.definition)}\n`;
    return drift(`An upgraded database and a new one differ in ${label}.`, both);
  });
}

/** Only for a table that holds nothing but what the base's migrations put there, and that the upgrade leaves alone. */
export function rowDrift(
  all: Readonly<Record<"migrated" | "upgraded" | "fresh", readonly TableContents[]>>,
  isTouched: (table: string) => boolean,
): Finding[] {
  return all.upgraded.flatMap(({ name, bare, rows }) => {
    const [then, fresh] = [all.migrated, all.fresh].map((tables) => tables.find((each) => each.name === name)?.rows);
    if (bookkeeping.test(bare) || isTouched(bare) || rows !== then || (fresh ?? rows) === rows) return [];
    return drift(`The migrations put ${fresh} rows into ${name} in a new database, and an upgraded one has ${rows}.`);
  });
}
