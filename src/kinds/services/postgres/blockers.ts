// Names the session that keeps a migration waiting, which would otherwise wait until its timeout.
import type { ServiceContext } from "../../../model/service.ts";
import { clip } from "../../../model/words.ts";
import { query } from "./client.ts";
import type { SqlExchange } from "./proxy/exchange.ts";

const PATIENCE = 5000;

function blockerOf(pids: readonly number[]): string {
  return `SELECT ARRAY[waiter.query, holder.query] FROM pg_stat_activity waiter
    JOIN pg_stat_activity holder ON holder.pid = ANY (pg_blocking_pids(waiter.pid))
    WHERE waiter.pid IN (${pids}) AND waiter.wait_event <> 'advisory' AND holder.state LIKE 'idle in transaction%'
      AND holder.state_change < now() - interval '${PATIENCE} ms'`;
}

/** Ends the stack when a migration waits behind a transaction that does nothing. */
export function watchBlockers(ctx: ServiceContext, adminUrl: string, open: ReadonlySet<SqlExchange>): void {
  const look = async (): Promise<void> => {
    if (ctx.events.activity !== "migrate") return;
    const waiting = [...open].filter(({ busy, lastActive }) => busy && Date.now() - lastActive > PATIENCE);
    const pids = waiting.flatMap(({ pid }) => pid ?? []);
    const found = pids.length && (await query(adminUrl, blockerOf(pids)));
    if (!Array.isArray(found)) return;
    const [waits, holds] = found.map((text) => clip(ctx.redact(String(text)).replace(/\s+/g, " ").trim(), 300));
    ctx.fail(
      "The migration is blocked by a connection that was left idle in a transaction.\n" +
        `It waits at: ${waits}\nThe idle connection last sent: ${holds}\n` +
        "In a deploy, every query on that table would wait behind the migration. End that transaction in an earlier release.",
    );
  };
  const timer = setInterval(() => look().catch(() => {}), 1000).unref();
  ctx.defer(() => clearInterval(timer));
}
