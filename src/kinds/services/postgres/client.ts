import pg from "pg";
import { until } from "../../../host/process/wait.ts";
import type { Milliseconds } from "../../../model/data.ts";
import { codeOf, Halt, messageOf } from "../../../model/errors.ts";
import { formatDuration } from "../../../model/time.ts";
import { demandsTls, tlsChoices, tlsParameter } from "./tls.ts";

export const identifier: (name: string) => string = pg.escapeIdentifier;
export const literal: (text: string) => string = pg.escapeLiteral;

const NO_TLS = "does not support SSL";

export function withoutParameters(url: URL, names: RegExp): URL {
  const copy = new URL(url);
  for (const key of url.searchParams.keys()) if (names.test(key)) copy.searchParams.delete(key);
  return copy;
}

export async function connect(url: URL, queryTimeout: Milliseconds = 120_000): Promise<pg.Client> {
  const connectionString = withoutParameters(url, tlsParameter).href;
  const choices = hostOf(url).startsWith("/") ? [false] : tlsChoices(url);
  let refusal: unknown;
  for (const ssl of choices) {
    const client = new pg.Client({
      connectionString,
      ssl,
      connectionTimeoutMillis: 15_000,
      query_timeout: queryTimeout,
    });
    // A server that goes away also rejects the query.
    client.on("error", () => {});
    try {
      await client.connect();
      return client;
    } catch (error) {
      await client.end().catch(() => {});
      refusal = error;
      // pg_hba.conf may allow only the other choice.
      if (codeOf(error) !== "28000" && !/SSL|TLS/.test(messageOf(error))) break;
    }
  }
  throw refusal;
}

/** Runs each statement in turn on a connection of its own, and gives the first value of the last one. */
export async function query(url: string, ...statements: string[]): Promise<unknown> {
  const client = await connect(new URL(url));
  try {
    let value: unknown;
    for (const text of statements) value = [await client.query({ text, rowMode: "array" })].flat().at(-1)?.rows[0]?.[0];
    return value;
  } finally {
    await client.end().catch(() => {});
  }
}

/** A host's name or address, or the directory of a socket. */
export function hostOf({ searchParams, hostname }: URL): string {
  const written = searchParams.get("host") ?? decodeURIComponent(hostname).replace(/^\[|\]$/g, "");
  return written || process.env.PGHOST || "localhost";
}

/** Where a URL leads, with no credentials. */
export function serverOf(url: string): string {
  const { host, searchParams } = new URL(url);
  return searchParams.get("host") ?? host;
}

/** Time does not cure a wrong password, database or certificate. */
function isPermanent(error: unknown): boolean {
  return /^(28|3D)|CERT|SIGNATURE/.test(codeOf(error) ?? "") || messageOf(error).includes(NO_TLS);
}

/**
 * Waits until the server lets this URL in, and gives the URL with an `sslmode` that leaves no choice open. `check` may
 * end the wait.
 */
export function awaitServer(
  url: string,
  timeout: Milliseconds,
  signal: AbortSignal,
  check?: () => Promise<void>,
): Promise<string> {
  let last = "no answer";
  const refuse = (why: string): Halt => new Halt("unavailable", `PostgreSQL at ${serverOf(url)} ${why}: ${last}`);
  const expired = (): Halt => refuse(`was not ready within ${formatDuration(timeout)}`);
  return until({ timeout, signal, expired }, async () => {
    await check?.();
    const settled = new URL(url);
    let client: pg.Client | undefined;
    try {
      client = await connect(settled);
      // A pooler lets a client in before its server is up.
      await client.query("SELECT true");
      if (!client.ssl) settled.searchParams.set("sslmode", "disable");
      else if (!demandsTls(settled)) settled.searchParams.set("sslmode", "prefer");
      return settled.href;
    } catch (error) {
      last = messageOf(error);
      if (isPermanent(error)) throw refuse("refused the URL");
      return undefined;
    } finally {
      await client?.end().catch(() => {});
    }
  });
}
