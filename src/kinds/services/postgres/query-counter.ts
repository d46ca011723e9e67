import { connect, createServer, type Socket } from "node:net";
import { LOOPBACK, listen } from "../../../host/process/ports.ts";
import type { Scope } from "../../../model/context.ts";

/** The codes with which a client asks for TLS or GSS, before its real first message. */
const negotiations = [80877103, 80877104];
const QUERY = "Q".charCodeAt(0);
const EXECUTE = "E".charCodeAt(0);

/** Follows the frames that a client sends, keeping none of them, and calls `seen` for each query. */
function watch(client: Socket, upstream: Socket, seen: () => void): void {
  let head: Buffer = Buffer.alloc(0);
  let skip = 0;
  const follow = (chunk: Buffer): void => {
    let rest: Buffer = Buffer.concat([head, chunk]);
    while (rest.length >= skip + 5) {
      rest = rest.subarray(skip);
      if (rest[0] === QUERY || rest[0] === EXECUTE) seen();
      skip = 1 + rest.readUInt32BE(1);
    }
    head = rest.subarray(skip);
    skip = Math.max(0, skip - rest.length);
  };
  const greet = (): void => {
    const first: Buffer | null = client.read(8);
    if (first?.length !== 8) return;
    if (negotiations.includes(first.readUInt32BE(4))) return void client.write("N", greet);
    client.off("readable", greet);
    skip = first.readUInt32BE(0) - 8;
    upstream.write(first);
    client.on("data", follow).pipe(upstream).pipe(client);
  };
  client.on("readable", greet);
}

export interface QueryCounter {
  readonly url: string;
  queries(): number;
}

/**
 * A second address for the database, which counts the queries sent through it. Only the server gets it, so that a
 * migration's or a test's queries prove nothing. It cannot see into TLS, and gives `undefined` for a URL that asks for it.
 */
export async function startQueryCounter(scope: Scope, databaseUrl: string): Promise<QueryCounter | undefined> {
  const url = new URL(databaseUrl);
  const { searchParams } = url;
  if (/^(require|verify|no-verify)/.test(searchParams.get("sslmode") ?? "") || searchParams.has("ssl"))
    return undefined;
  const host = searchParams.get("host") ?? decodeURIComponent(url.hostname).replace(/^\[|\]$/g, "");
  const port = Number(searchParams.get("port") || url.port || 5432);
  let queries = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = host.startsWith("/")
      ? connect(`${host}/.s.PGSQL.${port}`)
      : connect({ host, port, noDelay: true });
    client.on("error", () => {}).on("close", () => upstream.destroy());
    upstream.on("error", () => {}).on("close", () => client.end());
    watch(client, upstream, () => queries++);
  });
  url.host = `${LOOPBACK}:${await listen(scope, server)}`;
  for (const key of ["host", "port"]) searchParams.delete(key);
  return { url: url.href, queries: () => queries };
}
