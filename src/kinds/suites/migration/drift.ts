// How a database that was upgraded differs from one that the same migrations make new.
import { count } from "../../../model/words.ts";
import type { TableContents } from "../../services/postgres/inspect/contents.ts";
import { differences, type SchemaObjects } from "../../services/postgres/inspect/schema.ts";
import { bookkeeping } from "../../services/postgres/sql/kinds.ts";
import { withoutLayout } from "../../services/postgres/sql/text.ts";
import type { Finding } from "./findings.ts";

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
    if (!from) return drift(`After this change, a deployed database would lack ${label}, which a new one has.`);
    if (!to) return drift(`After this change, a deployed database would keep ${label}, which a new one lacks.`);
    const both = `Deployed: ${withoutLayout(from.definition)}\nNew: ${withoutLayout(to.definition)}\n`;
    return drift(`After this change, a deployed database and a new one would differ in ${label}.`, both);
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
    return drift(
      `After this change, a new database has ${count(fresh ?? 0, "row")} in ${name}, and a deployed one would have ${rows}.`,
    );
  });
}
