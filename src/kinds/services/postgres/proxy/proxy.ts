// An address on loopback that leads to the server, and reports the statements and errors that pass through it.
import { createServer, type Socket } from "node:net";
import { Transform } from "node:stream";
import type { SecureContext } from "node:tls";
import { LOOPBACK, listen } from "../../../../host/process/ports.ts";
import type { Context } from "../../../../model/context.ts";
import { messageOf } from "../../../../model/errors.ts";
import { hostOf, withoutParameters } from "../client.ts";
import { tlsChoices, tlsParameter } from "../tls.ts";
import { encode, type Frame, frameReader, strings } from "./frames.ts";
import { dial, greet, logIn, type Upstream } from "./handshake.ts";

/** Hears what happens on one connection. */
export interface Session {
  loggedIn?(): void;
  ran?(statement: string): void;
}

export interface ProxyListener {
  connected?(): Session;
  /** Sees each statement before the server does, and may make it wait. */
  admit?(statement: string): Promise<void> | undefined;
  /** Hears each error that the server sends a client. */
  logError(text: string): void;
}

/** The URL of a database on the server, by way of the proxy. */
export type Through = (databaseUrl: string) => string;

/** Made once for a job, and only if a client asks for TLS. */
function certificate(ctx: Context): Promise<SecureContext> {
  return ctx.shared("postgres certificate", async () => {
    const { makeCertificate } = await import("../../../../host/process/certificate.ts");
    return (await import("node:tls")).createSecureContext(await makeCertificate());
  });
}

function describeError(body: Buffer): string {
  const fields = new Map(strings(body).map((field) => [field[0], field.slice(1)]));
  return `${fields.get("V") ?? fields.get("S")}: ${fields.get("M")}`;
}

/** Passes on what a client sends. A prepared statement has its text in Parse, and runs with each Bind. */
function statementsOf(listener: ProxyListener, session: Session | undefined): Transform {
  const read = frameReader("QPB");
  const prepared = new Map<string, string>();
  const follow = ({ type, body }: Frame): Promise<void> | undefined => {
    const [first = "", second = ""] = strings(body, 2);
    if (type === "P") prepared.set(first, second);
    else session?.ran?.(type === "Q" ? first : (prepared.get(second) ?? ""));
    return type === "B" ? undefined : listener.admit?.(type === "Q" ? first : second);
  };
  return new Transform({
    transform(chunk: Buffer, _, done) {
      const waits = read(chunk).flatMap((frame) => follow(frame) ?? []);
      if (waits.length) Promise.all(waits).then(() => done(null, chunk), done);
      else done(null, chunk);
    },
  });
}

async function relay(ctx: Context, socket: Socket, upstream: Upstream, listener: ProxyListener): Promise<void> {
  const session = listener.connected?.();
  const { client, startup } = await greet(socket, () => certificate(ctx));
  const server = await dial(upstream).catch((error: unknown) => {
    const message = `PostgreSQL could not be reached: ${messageOf(error)}`;
    listener.logError(message);
    client.end(encode("E", `SFATAL\0VFATAL\0C08006\0M${message}\0\0`));
  });
  if (!server) return;
  if (client.destroyed) return void server.destroy();
  client.once("close", () => server.destroySoon());
  server.once("close", () => client.end());
  // PgBouncer refuses a start-up packet that comes in two writes.
  server.write(startup);
  if (upstream.tls) await logIn(client, server);

  const statements = statementsOf(listener, session).on("error", () => client.destroy());
  client.pipe(statements).pipe(server).pipe(client);
  const read = frameReader("EK");
  server.on("data", (chunk: Buffer) => {
    for (const { type, body } of read(chunk)) {
      if (type === "E") listener.logError(describeError(body));
      else session?.loggedIn?.();
    }
  });
}

/** Clients may connect with or without TLS, whatever the server demands. It ends with the context. */
export async function startProxy(ctx: Context, serverUrl: string, listener: ProxyListener): Promise<Through> {
  const target = new URL(serverUrl);
  const upstream = {
    host: hostOf(target),
    port: Number(target.searchParams.get("port") || target.port || ctx.host.PGPORT || 5432),
    tls: tlsChoices(target)[0] ?? false,
  };
  const server = createServer({ noDelay: true }, (socket) => {
    socket.on("error", () => {});
    relay(ctx, socket, upstream, listener).catch(() => socket.destroy());
  });
  const port = await listen(ctx, server);
  return (databaseUrl) => {
    const direct = new URL(databaseUrl);
    const { username, password, searchParams, pathname } = direct;
    const { search } = withoutParameters(withoutParameters(direct, tlsParameter), /^(host(addr)?|port|user|password)$/);
    const login = `${searchParams.get("user") ?? username}:${searchParams.get("password") ?? password}`;
    // SQLAlchemy takes no other scheme.
    return `postgresql://${login}@${LOOPBACK}:${port}${pathname}${search}`;
  };
}
