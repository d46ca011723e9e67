// What a migration would do to a database in use. It watches the database, so it works for any migration tool.
import { codeOf, messageOf } from "../../../../model/errors.ts";
import type { MigrationFinding } from "../../../../model/service.ts";
import type { Database } from "../database.ts";
import { type BlockingLock, recordLocks } from "./locks.ts";
import { readTables, type Table } from "./tables.ts";

/** The tables in which migration tools note what they have run. The app does not wait for those. */
const bookkeeping =
  /^_*((schema|django|knex|drizzle|prisma|pg|kysely|mikro_orm|sqlx|diesel_schema|seaql|payload|doctrine)_?)?migrations?(_lock|_versions)?$|^(alembic_version|ar_internal_metadata|atlas_schema_revisions|databasechangelog(lock)?|flyway_schema_history|goose_db_version|schema_?versions?|sequelizemeta|__efmigrationshistory)$/i;

function blocked(locks: readonly BlockingLock[]): string {
  return locks.some(({ mode }) => mode === "AccessExclusiveLock") ? "reads and writes" : "writes";
}

function findingsFor(old: Table, now: Table | undefined, locks: readonly BlockingLock[]): MigrationFinding[] {
  const table = `the table "${old.name}"`;
  const altered = now !== undefined && now.definition !== old.definition;
  // TRUNCATE gives a new file too, as when a tool replaces the one row that holds its version.
  const rewritten = now !== undefined && now.file !== old.file && (altered || now.rows === 2);
  const touched = altered || rewritten || now?.keyTriggers !== old.keyTriggers;
  const scanned = locks.filter((each) => each.scanned);
  const untimed = locks.filter((each) => !each.timed);
  const findings: MigrationFinding[] = [];
  if (rewritten) {
    findings.push({
      kind: "rewrite",
      text: `The migration rewrites ${table}, which blocks its reads and writes until every row is copied. Add a new column, fill it in batches, and drop the old one in a later release.`,
    });
  } else if (altered && scanned.length) {
    findings.push({
      kind: "scan",
      text: `The migration scans ${table} while it blocks ${blocked(scanned)}. Create indexes CONCURRENTLY, add constraints as NOT VALID, and validate them or fill columns in a later transaction.`,
    });
  }
  if (touched && untimed.length) {
    findings.push({
      kind: "no-lock-timeout",
      text: `The migration locks ${table} with no timeout. If it has to wait for a long transaction, the table's ${blocked(untimed)} wait behind it. Set lock_timeout first, as in SET lock_timeout = '5s'.`,
    });
  }
  if (altered && old.rows === 0) {
    findings.push({
      kind: "empty-table",
      text: `The migration alters ${table}, which had no rows, so nothing shows that it works on existing data. Add rows to it in "app.seed" or in a test.`,
    });
  }
  return findings;
}

export async function watchMigration(
  { url, adminUrl }: Pick<Database, "url" | "adminUrl">,
  migrate: () => Promise<void>,
): Promise<MigrationFinding[]> {
  let unwatched: string | undefined;
  const missedAll = (error: unknown): undefined => {
    unwatched = `The migration's rewrites, scans and locks were not watched: ${messageOf(error)}.`;
  };
  const missedLocks = (error: unknown): undefined => {
    const why =
      codeOf(error) === "42501" ? "the user in WORLDGATE_POSTGRES_URL may not create event triggers" : messageOf(error);
    unwatched = `The migration's scans and lock timeouts were not watched: ${why}.`;
  };

  const before = await readTables(url).catch(missedAll);
  const watched = [...(before?.values() ?? [])].filter(({ bare }) => !bookkeeping.test(bare));
  const oids = watched.map(({ oid }) => oid);
  const stop = oids.length ? await recordLocks(adminUrl, oids).catch(missedLocks) : undefined;
  let locks: readonly BlockingLock[];
  try {
    await migrate();
  } finally {
    locks = (await stop?.().catch(missedLocks)) ?? [];
  }
  const after = oids.length ? await readTables(url).catch(missedAll) : undefined;
  const locksOn = (table: Table): BlockingLock[] => locks.filter(({ oid }) => oid === table.oid);
  const findings = after ? watched.flatMap((old) => findingsFor(old, after.get(old.oid), locksOn(old))) : [];
  return unwatched ? [...findings, { kind: "unwatched", text: unwatched }] : findings;
}
