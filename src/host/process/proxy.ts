import { createServer, type Socket } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import type { Scope } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import type { Events } from "../../model/events.ts";
import type { Router } from "../../model/routing.ts";
import type { Certificate } from "./certificate.ts";
import { isThisMachine, LOOPBACK, listen } from "./ports.ts";
import { isLoopback } from "./protection.ts";
import type { Head } from "./proxy/head.ts";
import type { OwnPortWatch } from "./proxy/own-port.ts";
import { type Exchange, Relay } from "./proxy/relay.ts";

export interface ProxyOptions {
  readonly port?: number;
  /** The name in its address. It listens on loopback, whatever this is. */
  readonly host?: string;
  /** Makes it speak HTTPS, and tell a server on this machine so, as a load balancer would. */
  readonly certificate?: Certificate | undefined;
  /** Added to each request. */
  readonly headers?: Env;
  /** Gets a `request` event for each. */
  readonly events?: Pick<Events, "emit">;
  readonly watch?: OwnPortWatch | undefined;
}

export interface LoopbackProxy {
  readonly url: string;
  /** Its own address, with the path that `remote` ends in. */
  urlFor(remote: string): string;
  /** How many requests and WebSockets the app has answered through it. */
  requests(): number;
}

/** The origin that a redirect starts with, and any in its query, as in `?next=http%3A%2F%2Flocalhost%3A3000`. */
const ORIGINS = /^(?:https?:)?\/\/[^/?#]+|https?%3A%2F%2F[a-z\d.-]+%3A\d+/gi;

const isRemote = (server: URL): boolean => server.protocol === "https:" || !isThisMachine(server);

/**
 * Keeps a redirect to the server's own address on the public one. A server on this machine may name its `$PORT`, which
 * with no proxy would be the public port. It keeps the host that it named.
 */
function publicLocation(location: string, server: URL, proxy: URL): string {
  return location.replace(ORIGINS, (written) => {
    const origin = written.replace(/%3A/gi, ":").replace(/%2F/gi, "/");
    if (!URL.canParse(origin, server.href)) return written;
    const to = new URL(origin, server);
    const isOwn = isThisMachine(to) || isLoopback(to) || to.hostname === proxy.hostname;
    if (isRemote(server) ? to.origin !== server.origin : !isOwn || to.port !== server.port) return written;
    const moved = isRemote(server) ? proxy.origin : `${proxy.protocol}//${to.hostname}:${proxy.port}`;
    return origin === written ? moved : encodeURIComponent(moved);
  });
}

/** The client's own cookies win, since the app may have renewed a session. */
function withCookies(headers: Env, sent: string | undefined): Env {
  if (!headers.cookie || !sent) return headers;
  const pairs = `${headers.cookie}; ${sent}`.split(/;\s*/);
  return { ...headers, cookie: [...new Map(pairs.map((pair) => [pair.split("=")[0], pair])).values()].join("; ") };
}

/** A server elsewhere must see its own name, and its cookies must hold for the proxy's. */
function addressTo(server: URL, request: Head, proxy: URL): void {
  request.edit("host", () => server.host);
  for (const name of ["origin", "referer"]) {
    request.edit(name, (value) =>
      `${value}/`.startsWith(`${proxy.origin}/`) ? server.origin + value.slice(proxy.origin.length) : value,
    );
  }
}

/** A proxy on loopback that carries each request to the URL that `router` names, until the scope ends. */
export async function startProxy(
  scope: Pick<Scope, "defer">,
  router: Router<string>,
  { port, host = LOOPBACK, certificate, headers: added = {}, events, watch }: ProxyOptions = {},
): Promise<LoopbackProxy> {
  let requests = 0;
  const request = (head: Head): Exchange => {
    const began = performance.now();
    const { headers, words } = head;
    const [method = "", target = ""] = words;
    const path = target.replace(/\?.*/s, "");
    const route = router({ method, path, headers });
    const to = new URL(route.to);
    const tell = (status: number): void => {
      if (status) requests++;
      watch?.answered(head, status);
      events?.emit({ kind: "request", method, path, status, duration: performance.now() - began });
    };
    // HTTP/2 without TLS opens with this head. Its requests are not read, so the connection counts as one.
    if (method === "PRI") {
      tell(200);
      return { to, answered() {}, unanswered() {} };
    }
    if (isRemote(to)) addressTo(to, head, address);
    else if (certificate) {
      head.set("X-Forwarded-Proto", "https");
      head.set("X-Forwarded-Host", headers.host ?? address.host);
    }
    for (const [name, value] of Object.entries(withCookies(added, headers.cookie))) head.set(name, value);
    const answered = (answer: Head): void => {
      const status = Number(answer.words[1]);
      route.answered?.(status, answer.headers);
      tell(status);
      answer.edit("location", (location) => publicLocation(location, to, address));
      if (isRemote(to)) answer.edit("set-cookie", (cookie) => cookie.replace(/;\s*domain=[^;]*/gi, ""));
    };
    return { to, answered, unanswered: () => tell(0) };
  };
  const other = (): URL => new URL(router({ method: "CONNECT", path: "", headers: {} }).to);
  const read = (bytes: Buffer, from: Socket): void => watch?.read(bytes, String(from.remotePort));
  const accept = (client: Socket): void => void new Relay(client, { request, other, read });
  const options = { allowHalfOpen: true, ...certificate };
  const server = certificate ? createTlsServer(options, accept) : createServer(options, accept);
  const address: URL = new URL(`${certificate ? "https" : "http"}://${host}:${await listen(scope, server, port)}`);
  const url = address.origin;
  return { url, urlFor: (remote) => url + new URL(remote).pathname.replace(/\/$/, ""), requests: () => requests };
}
