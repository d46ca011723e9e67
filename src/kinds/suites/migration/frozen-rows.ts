// A check that is added as NOT VALID spares the rows that exist only until something updates them.
import { codeOf } from "../../../model/errors.ts";
import { identifier, query } from "../../services/postgres/client.ts";
import type { Contents } from "../../services/postgres/inspect/contents.ts";
import type { SchemaChange } from "../../services/postgres/inspect/schema.ts";
import { tablesUpdated } from "../../services/postgres/sql/kinds.ts";
import type { MigrationFinding } from "./findings.ts";

/** `url` is a database that has had the migration, and `ofApp` are the shapes of the base's statements. */
export async function frozenRows(
  url: string,
  changes: readonly SchemaChange[],
  contents: Contents,
  ofApp: readonly string[],
  level: MigrationFinding["level"],
): Promise<MigrationFinding[]> {
  const findings: MigrationFinding[] = [];
  const updated = new Set(ofApp.flatMap(tablesUpdated));
  for (const { to } of changes) {
    const table = contents.find(({ bare }) => bare === to?.table);
    if (!table || to?.kind !== "constraint" || !/^CHECK .* NOT VALID$/s.test(to.definition)) continue;
    const validate = `BEGIN; ALTER TABLE ${table.qualified} VALIDATE CONSTRAINT ${identifier(to.name)}; ROLLBACK`;
    if ((await query(url, validate).catch(codeOf)) !== "23514") continue;
    findings.push({
      question: "oldCode",
      level: updated.has(table.bare) ? level : "note",
      text: `After this change's migration, rows of ${table.name} that exist break the check ${to.name}, so every update of them would fail.`,
      detail: "Mend those rows before you add the check. NOT VALID skips them only until they are next written.",
    });
  }
  return findings;
}
