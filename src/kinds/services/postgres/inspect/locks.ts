// What a migration would do to a database in use. Its statements are played again one by one, and after each the same
// session looks at its own locks. So this works for any tool and any role, and puts nothing into the database.
import * as z from "zod";
import type { Player } from "../replay/player.ts";
import type { SqlStep, Transaction } from "../replay/transactions.ts";
import { bookkeeping, wordsIn } from "../sql/kinds.ts";
import { OWN } from "./schema.ts";

export interface Blocking {
  readonly kind: "rewrite" | "scan" | "no-timeout";
  readonly table: string;
  readonly blocks: "reads and writes" | "writes";
  readonly statement: string;
}

/** A backfill of one row at a time need not be watched to its end. */
const MOST_REPEATS = 20;

const view = z.object({
  timed: z.boolean(),
  tables: z.array(
    z.object({
      oid: z.number(),
      name: z.string(),
      bare: z.string(),
      /** Of its rows. A rewrite replaces it. */
      file: z.number().nullable(),
      indexes: z.record(z.string(), z.number().nullable()).nullable(),
      scans: z.number(),
      /** Those that keep writers out. */
      locks: z.array(z.string()),
    }),
  ),
});
type LockView = z.output<typeof view>;

const LOOK = `WITH ${OWN}, mine AS MATERIALIZED (SELECT relation, mode FROM pg_locks WHERE pid = pg_backend_pid()
    AND mode IN ('ShareLock', 'ShareRowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock'))
  SELECT json_build_object(
    'timed', EXISTS (SELECT FROM unnest('{lock,statement,transaction}'::text[]) kind
      WHERE current_setting(kind || '_timeout', true) <> '0'),
    'tables', coalesce(json_agg(t), '[]')) FROM (
  SELECT oid::bigint, name, relname AS bare, pg_relation_filenode(oid)::bigint AS file,
    (SELECT json_object_agg(indexrelid, pg_relation_filenode(indexrelid)::bigint) FROM pg_index WHERE indrelid = r.oid) AS indexes,
    pg_stat_get_xact_numscans(oid) + (SELECT coalesce(sum(pg_stat_get_xact_numscans(inhrelid)), 0) FROM pg_inherits
      WHERE inhparent = r.oid) AS scans,
    ARRAY(SELECT mode FROM mine WHERE relation = r.oid) AS locks
  FROM relations r WHERE relkind IN ('r', 'p')) t`;

/** It gives nothing in a transaction that has failed. */
async function look(player: Player): Promise<LockView | undefined> {
  const json = (await player.sql(LOOK)).rows[0]?.[0];
  return json ? view.parse(JSON.parse(json)) : undefined;
}

/** `altered` holds the tables that the transaction has locked in order to change them. */
function* blockingsOf(step: SqlStep, before: LockView, after: LockView, altered: Set<number>): Generator<Blocking> {
  const { kind, shape, text: statement } = step;
  const now = new Map(after.tables.map((each) => [each.oid, each]));
  // A tool may lock or empty a table of its own, which no app waits for.
  const alters = kind !== "cleanup" && !/^lock\b/.test(shape);
  for (const { oid, name: table, bare, file, indexes, scans, locks: held } of before.tables) {
    const next = now.get(oid);
    const locks = next?.locks ?? ["AccessExclusiveLock"];
    const rewritten = alters && next && next.file !== file;
    const blocks = rewritten || locks.includes("AccessExclusiveLock") ? "reads and writes" : "writes";
    const found = { table, blocks, statement } as const;
    const reindexed =
      alters && Object.entries(indexes ?? {}).some(([index, old]) => (next?.indexes?.[index] ?? old) !== old);
    const locked = alters && locks.length > held.length;
    if (locked || (kind === "definition" && held.length && wordsIn(shape).has(bare))) altered.add(oid);
    const isOnlyReferred = /\breferences\b/.test(shape) && !wordsIn(shape).has(bare);
    if (rewritten) yield { ...found, kind: "rewrite" };
    else if (reindexed || (altered.has(oid) && next && next.scans > scans && !isOnlyReferred))
      yield { ...found, kind: "scan" };
    if (locked && !before.timed && !after.timed) yield { ...found, kind: "no-timeout" };
  }
}

/**
 * Plays a migration in a database that has not had it, and tells how it blocks the tables that were there. `isRoutine`
 * picks the statements that every deploy sends. It throws if the server refuses what it took the first time.
 */
export async function watchLocks(
  player: Player,
  migration: readonly Transaction[],
  isRoutine: (step: SqlStep) => boolean,
): Promise<Blocking[]> {
  const existing = new Set(
    (await look(player))?.tables.filter(({ bare }) => !bookkeeping.test(bare)).map(({ oid }) => oid),
  );
  const found = new Map<string, Blocking>();
  const repeats = new Map<string, number>();

  const watch = async (step: SqlStep, altered: Set<number>): Promise<string | undefined> => {
    const nth = (repeats.get(step.shape) ?? 0) + 1;
    repeats.set(step.shape, nth);
    const isWatched =
      !/^(set|savepoint|release|rollback)\b/.test(step.shape) && nth <= MOST_REPEATS && !isRoutine(step);
    const before = isWatched ? await look(player) : undefined;
    const { error } = await player.send(step);
    const after = before && (await look(player));
    if (before && after) {
      const old = { ...before, tables: before.tables.filter(({ oid }) => existing.has(oid)) };
      for (const each of blockingsOf(step, old, after, altered)) {
        if (!found.has(`${each.kind} ${each.table}`)) found.set(`${each.kind} ${each.table}`, each);
      }
    }
    return step.failed ? undefined : error?.message;
  };

  for (const { session, steps, end } of migration) {
    const altered = new Set<number>();
    // A statement that stood by itself is given a transaction, which keeps its locks until they have been seen.
    await player.begin({ session, end: end ?? "commit" });
    for (const step of steps) {
      let refusal = await watch(step, altered);
      if (refusal && !end) {
        // Some cannot have one: VACUUM, or anything CONCURRENTLY.
        await player.sql("ROLLBACK");
        refusal = await watch(step, altered);
      }
      if (refusal) throw new Error(refusal);
    }
    await player.sql(end ?? "commit");
  }
  return [...found.values()].filter(({ kind, table }) => kind !== "scan" || !found.has(`rewrite ${table}`));
}
