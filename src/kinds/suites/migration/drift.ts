// How a database that was upgraded differs from one that the same migrations make new.
import { count } from "../../../model/words.ts";
import type { Contents } from "../../services/postgres/inspect/contents.ts";
import { differences, type SchemaChange, type SchemaObjects } from "../../services/postgres/inspect/schema.ts";
import { bookkeeping } from "../../services/postgres/sql/kinds.ts";
import { withoutLayout } from "../../services/postgres/sql/text.ts";
import type { MigrationFinding } from "./findings.ts";

const MEND =
  "A deployed database does not run a migration again. If this change edits one that has been applied, put the edit into a new one.";

function drift(text: string, detail = ""): MigrationFinding {
  return { question: "schema", level: "fail", text: `After this change, ${text}.`, detail: detail + MEND };
}

/** `ofTests` is what the seed or the tests had done to the schema, which no new database has. */
export function schemaDrift(
  upgraded: SchemaObjects,
  fresh: SchemaObjects,
  ofTests: readonly SchemaChange[],
): MigrationFinding[] {
  const all = differences(upgraded, fresh).filter(({ label }) => !ofTests.some((each) => each.label === label));
  const wholeTables = new Set(
    all.flatMap(({ from, to }) => (!(from && to) && (from ?? to)?.kind === "table" ? (from ?? to)?.table : [])),
  );
  return all.flatMap(({ label, from, to }) => {
    const { kind, table } = from ?? to ?? {};
    if (kind !== "table" && wholeTables.has(table)) return [];
    if (!from) return drift(`a deployed database would lack ${label}, which a new one has`);
    if (!to) return drift(`a deployed database would keep ${label}, which a new one lacks`);
    const both = `Deployed: ${withoutLayout(from.definition)}\nNew: ${withoutLayout(to.definition)}\n`;
    return drift(`a deployed database and a new one would differ in ${label}`, both);
  });
}

/** A figure for each table, and for each column that holds no time or UUID. */
export function figuresOf(contents: Contents): Map<string, number> {
  return new Map(
    contents.flatMap(({ name, rows, columns }): [string, number][] => [
      [name, rows],
      ...columns
        .filter(({ type }) => !/^(time|uuid)/.test(type))
        .map((each): [string, number] => [`${name}.${each.name}`, each.digest]),
    ]),
  );
}

/**
 * Only for a table that holds nothing but what the base's migrations put there, and that the upgrade leaves alone.
 * A migration may write random values, and a record masks secrets, so a difference must show again when `anew` makes a
 * database with each version's own command.
 */
export async function rowDrift(
  all: Readonly<Record<"migrated" | "upgraded" | "fresh", Contents>>,
  isTouched: (table: string) => boolean,
  anew: (version: "base" | "head") => Promise<Contents>,
): Promise<MigrationFinding[]> {
  const tables = all.upgraded.filter(({ bare }) => !bookkeeping.test(bare) && !isTouched(bare));
  const [then, upgraded, fresh] = [figuresOf(all.migrated), figuresOf(tables), figuresOf(all.fresh)];
  let keys = [...upgraded].flatMap(([key, figure]) =>
    then.get(key) === figure && (fresh.get(key) ?? figure) !== figure ? key : [],
  );
  for (const version of ["head", "base"] as const) {
    const again = keys.length ? figuresOf(await anew(version)) : fresh;
    keys = keys.filter((key) => (again.get(key) === fresh.get(key)) === (version === "head"));
  }
  return tables.flatMap(({ name, rows, columns }) => {
    const column = columns.find((each) => keys.includes(`${name}.${each.name}`));
    const inNew = count(fresh.get(name) ?? 0, "row");
    if (keys.includes(name))
      return drift(`a new database has ${inNew} in ${name}, and a deployed one would have ${rows}`);
    if (!column) return [];
    return drift(`a deployed database and a new one would hold different values in ${name}.${column.name}`);
  });
}
