// Event triggers that record the blocking locks of a migration from inside its own transactions.
import * as z from "zod";
import { query } from "../client.ts";
import { CAUTIOUSLY } from "./tables.ts";

const lock = z.object({ oid: z.number(), mode: z.string(), timed: z.boolean(), scanned: z.boolean() });

/** A lock that keeps writers out. `timed` says that a timeout limited the wait for it. */
export type BlockingLock = z.output<typeof lock>;

/** Whatever goes wrong in a trigger must not reach the migration. */
const trigger = (name: string, returns: string, body: string): string => `
CREATE FUNCTION worldgate_watch.${name}() RETURNS ${returns} LANGUAGE plpgsql
SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$ BEGIN
  BEGIN ${body}; EXCEPTION WHEN OTHERS THEN NULL; END;
  ${returns === "trigger" ? "RETURN NULL;" : ""}
END $$;`;

/** The scan counts only rise within a transaction. */
const MARK_SCANNED = `
  UPDATE worldgate_watch.locks SET scanned = true
  WHERE xact = txid_current_if_assigned() AND NOT scanned AND pg_stat_get_xact_numscans(relation) > scans`;

const REMOVE = `${CAUTIOUSLY}
DROP EVENT TRIGGER IF EXISTS worldgate_watch_start;
DROP EVENT TRIGGER IF EXISTS worldgate_watch_end;
DROP SCHEMA IF EXISTS worldgate_watch CASCADE;`;

function installation(oids: readonly number[]): string {
  const watched = `'{${oids}}'::oid[]`;
  // It writes no row: DROP INDEX CONCURRENTLY refuses a transaction that has written.
  const atStart = `PERFORM set_config('worldgate.scans',
    (SELECT jsonb_object_agg(t, pg_stat_get_xact_numscans(t))::text FROM unnest(${watched}) t), true)`;
  const atEnd = `INSERT INTO worldgate_watch.locks
    SELECT txid_current(), relation, mode,
      EXISTS (SELECT FROM unnest('{lock,statement,transaction}'::text[]) kind
        WHERE current_setting(kind || '_timeout', true) <> '0'),
      coalesce((nullif(current_setting('worldgate.scans', true), '')::jsonb ->> relation::text)::bigint,
        pg_stat_get_xact_numscans(relation))
    FROM pg_locks WHERE pid = pg_backend_pid() AND locktype = 'relation' AND relation = ANY (${watched})
      AND mode IN ('ShareLock', 'ShareRowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock')
    ON CONFLICT DO NOTHING;
    ${MARK_SCANNED}`;
  return `${REMOVE}
CREATE SCHEMA worldgate_watch;
CREATE TABLE worldgate_watch.locks (
  xact bigint, relation oid, mode text, timed boolean, scans bigint, scanned boolean DEFAULT false,
  PRIMARY KEY (xact, relation, mode));
${trigger("at_start", "event_trigger", atStart)}
${trigger("at_end", "event_trigger", atEnd)}
${trigger("at_commit", "trigger", MARK_SCANNED)}
CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON worldgate_watch.locks DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW EXECUTE FUNCTION worldgate_watch.at_commit();
ALTER TABLE worldgate_watch.locks ENABLE ALWAYS TRIGGER at_commit;
CREATE EVENT TRIGGER worldgate_watch_start ON ddl_command_start EXECUTE FUNCTION worldgate_watch.at_start();
CREATE EVENT TRIGGER worldgate_watch_end ON ddl_command_end EXECUTE FUNCTION worldgate_watch.at_end();
ALTER EVENT TRIGGER worldgate_watch_start ENABLE ALWAYS;
ALTER EVENT TRIGGER worldgate_watch_end ENABLE ALWAYS;`;
}

/** Starts to record the locks on these tables. The function that it gives ends that, and leaves nothing behind. */
export async function recordLocks(adminUrl: string, oids: readonly number[]): Promise<() => Promise<BlockingLock[]>> {
  await query(adminUrl, installation(oids));
  const read = `${CAUTIOUSLY} SELECT coalesce(json_agg(l), '[]')
    FROM (SELECT relation::bigint AS oid, mode, timed, scanned FROM worldgate_watch.locks) l`;
  return async () => z.array(lock).parse(await query(adminUrl, read).finally(() => query(adminUrl, REMOVE)));
}
