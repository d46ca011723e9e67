// An address on loopback that leads to the server, and reports the statements and errors that pass through it.
import { createServer, type Socket } from "node:net";
import { Transform } from "node:stream";
import type { SecureContext } from "node:tls";
import { LOOPBACK, listen } from "../../../../host/process/ports.ts";
import type { Context } from "../../../../model/context.ts";
import { attempt, messageOf } from "../../../../model/errors.ts";
import type { SqlSession } from "../../../../model/events.ts";
import { hostOf, withoutParameters } from "../client.ts";
import { tlsChoices, tlsParameter } from "../tls.ts";
import { isFollowed, type RanStatement, SqlExchange } from "./exchange.ts";
import { encode, type Frame, frameReader } from "./frames.ts";
import { dial, greet, logIn, sessionOf, type Upstream } from "./handshake.ts";

interface ProxyListener {
  /** The connections that are open. The proxy keeps it up to date. */
  readonly open: Set<SqlExchange>;
  ran(statement: RanStatement, session: SqlSession): void;
  /** Sees each statement before the server does. It may make it wait, and gives the text to send. */
  admit(text: string): Promise<string> | undefined;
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

/** Passes on what a client sends, frame by frame. */
function requests(exchange: SqlExchange, { admit }: ProxyListener): Transform {
  const read = frameReader(() => true);
  const pass = (frame: Frame): Buffer | Promise<Buffer> => {
    const { type, body } = frame;
    const text = exchange.sent(frame);
    const admitted = text === undefined ? undefined : admit(text);
    if (!admitted) return encode(type, body);
    const start = type === "P" ? body.indexOf(0) + 1 : 0;
    const end = body.indexOf(0, start);
    // Its own bytes are kept, since they may be in another encoding.
    const replaced = (sent: string): Buffer =>
      sent === text ? encode(type, body) : encode(type, body.subarray(0, start), sent, body.subarray(end));
    return admitted.then(replaced);
  };
  return new Transform({
    transform(chunk: Buffer, _, done) {
      const frames = attempt(() => read(chunk).map(pass));
      if (!frames) done(new Error("this is no PostgreSQL client"));
      else if (frames.every((each) => Buffer.isBuffer(each))) done(null, Buffer.concat(frames));
      else Promise.all(frames).then((all) => done(null, Buffer.concat(all)), done);
    },
  });
}

async function relay(ctx: Context, socket: Socket, upstream: Upstream, listener: ProxyListener): Promise<void> {
  const exchange = new SqlExchange((statement) => listener.ran(statement, session), listener.logError);
  listener.open.add(exchange);
  socket.once("close", () => listener.open.delete(exchange));
  const { client, startup } = await greet(socket, () => certificate(ctx));
  const session = sessionOf(startup);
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

  client
    .pipe(requests(exchange, listener).on("error", () => client.destroy()))
    .pipe(server)
    .pipe(client);
  const read = frameReader(isFollowed);
  server.on("data", (chunk: Buffer) => {
    for (const frame of read(chunk)) exchange.answered(frame);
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
