import pg from "pg";
import { until } from "../../../host/process/wait.ts";
import type { Milliseconds } from "../../../model/data.ts";
import { codeOf, Halt, messageOf } from "../../../model/errors.ts";
import { formatDuration } from "../../../model/time.ts";

export const identifier: (name: string) => string = pg.escapeIdentifier;
export const literal: (text: string) => string = pg.escapeLiteral;

/** Runs each statement in turn on a connection of its own, and gives the first value of the last one. */
export async function query(url: string, ...statements: string[]): Promise<unknown> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 15_000, query_timeout: 120_000 });
  // A server that goes away also rejects the query.
  client.on("error", () => {});
  try {
    await client.connect();
    let value: unknown;
    for (const text of statements) value = [await client.query({ text, rowMode: "array" })].flat().at(-1)?.rows[0]?.[0];
    return value;
  } finally {
    await client.end().catch(() => {});
  }
}

/** Where a URL leads, with no credentials. */
export function serverOf(url: string): string {
  const { host, searchParams } = new URL(url);
  return searchParams.get("host") ?? host;
}

/** Waits until a query succeeds over this very URL. `check` may end the wait. */
export async function awaitServer(
  url: string,
  timeout: Milliseconds,
  signal: AbortSignal,
  check?: () => Promise<void>,
): Promise<void> {
  let last = "no answer";
  const refuse = (why: string): Halt => new Halt("unavailable", `PostgreSQL at ${serverOf(url)} ${why}: ${last}`);
  await until(
    { timeout, signal, expired: () => refuse(`was not ready within ${formatDuration(timeout)}`) },
    async () => {
      await check?.();
      return query(url, "SELECT true").catch((error) => {
        last = messageOf(error);
        // A wrong password or database does not mend with time.
        if (/^(28|3D)/.test(codeOf(error) ?? "")) throw refuse("refused the URL");
      });
    },
  );
}
