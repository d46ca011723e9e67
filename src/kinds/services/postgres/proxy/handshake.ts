// The start of a connection, on each side of the proxy.
import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import type { ConnectionOptions, SecureContext } from "node:tls";
import sasl from "pg/lib/crypto/sasl";
import type { SqlSession } from "../../../../model/events.ts";
import { encode, int32, readBytes, readFrame, strings } from "./frames.ts";

const SSL_REQUEST = 80877103;
const GSS_REQUEST = 80877104;
const TLS_HANDSHAKE = 0x16;
/** PostgreSQL's own limit. */
const LONGEST_STARTUP = 10_000;
const authentication = { cleartext: 3, sasl: 10, saslContinue: 11, saslFinal: 12 } as const;

export interface Upstream {
  /** A name, an address, or the directory of a socket. */
  readonly host: string;
  readonly port: number;
  readonly tls: ConnectionOptions | false;
}

/** Reads a client's start-up packet, over TLS if the client asks for that. */
export async function greet(
  client: Socket,
  certificate: () => Promise<SecureContext>,
): Promise<{ client: Socket; startup: Buffer }> {
  const secured = async (answer: string): ReturnType<typeof greet> => {
    const [{ TLSSocket }, secureContext] = await Promise.all([import("node:tls"), certificate()]);
    await new Promise((written) => client.write(answer, written));
    if (client.destroyed) throw new Error("the connection closed");
    const secure = new TLSSocket(client, { isServer: true, secureContext, ALPNProtocols: ["postgresql"] });
    secure.on("error", () => secure.destroy());
    return greet(secure, certificate);
  };
  const head = await readBytes(client, 8);
  // With sslnegotiation=direct, a client opens with TLS and asks nothing first.
  if (head[0] === TLS_HANDSHAKE) {
    client.unshift(head);
    return secured("");
  }
  const [length, code] = [head.readUInt32BE(0), head.readUInt32BE(4)];
  if (length < 8 || length > LONGEST_STARTUP) throw new Error("this is no PostgreSQL client");
  if (code === SSL_REQUEST) return secured("S");
  if (code !== GSS_REQUEST) return { client, startup: Buffer.concat([head, await readBytes(client, length - 8)]) };
  client.write("N");
  return greet(client, certificate);
}

export function sessionOf(startup: Buffer): SqlSession {
  const words = strings(startup.subarray(8));
  const pairs = words.flatMap((name, at) => (name && at % 2 === 0 ? [[name, words[at + 1] ?? ""] as const] : []));
  const { user = "", database = user, ...settings } = Object.fromEntries(pairs);
  return { user, database, settings };
}

export async function dial({ host, port, tls }: Upstream): Promise<Socket> {
  const socket = host.startsWith("/") ? connect(`${host}/.s.PGSQL.${port}`) : connect({ host, port, noDelay: true });
  socket.on("error", () => {});
  await once(socket, "connect");
  if (!tls) return socket;
  socket.write(Buffer.concat([int32(8), int32(SSL_REQUEST)]));
  if ((await readBytes(socket, 1)).toString() !== "S") {
    socket.destroy();
    throw new Error("the server refused TLS");
  }
  // Managed hosts route by the name in the handshake.
  const secure = (await import("node:tls")).connect({ ...tls, socket, host, servername: isIP(host) ? "" : host });
  secure.on("error", () => {});
  await once(secure, "secureConnect");
  return secure;
}

/**
 * Over TLS, SCRAM binds a login to the server's certificate, which the proxy's client never sees. So the proxy asks
 * the client for its password, and logs in for it. Any other kind of login is left to the two of them.
 */
export async function logIn(client: Socket, server: Socket): Promise<void> {
  const expect = async (code: number): Promise<Buffer | undefined> => {
    const { type, body } = await readFrame(server);
    if (type === "R" && body.readUInt32BE(0) === code) return body.subarray(4);
    // The server names the version of the protocol that it speaks, and then goes on.
    if (type === "v") {
      client.write(encode(type, body));
      return expect(code);
    }
    server.unshift(encode(type, body));
    return undefined;
  };
  const mechanisms = await expect(authentication.sasl);
  if (!mechanisms) return;
  client.write(encode("R", int32(authentication.cleartext)));
  const [password = ""] = strings((await readFrame(client)).body);
  const offered = strings(mechanisms);
  const session = sasl.startSession(offered, server);
  server.write(encode("p", `${session.mechanism}\0`, int32(Buffer.byteLength(session.response)), session.response));
  const challenge = await expect(authentication.saslContinue);
  if (!challenge) return;
  await sasl.continueSession(session, password, challenge.toString(), server);
  server.write(encode("p", session.response));
  const signature = await expect(authentication.saslFinal);
  if (signature) sasl.finalizeSession(session, signature.toString());
}
