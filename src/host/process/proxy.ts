import { createServer, type IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { createProxyServer } from "httpxy";
import type { Scope } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { messageOf } from "../../model/errors.ts";
import { LOOPBACK, listen } from "./ports.ts";

export interface LoopbackProxy {
  readonly url: string;
  /** How many requests and WebSockets it has carried to the app. */
  requests(): number;
  pointAt(url: string): void;
}

/** The client's own cookies win, since the app may have renewed a session. */
function withCookies(headers: Env, sent: string | undefined): Env {
  if (!headers.cookie || !sent) return headers;
  const pairs = `${headers.cookie}; ${sent}`.split(/;\s*/);
  return { ...headers, cookie: [...new Map(pairs.map((pair) => [pair.split("=")[0], pair])).values()].join("; ") };
}

/** A proxy on loopback that carries streams and WebSockets, and adds `headers`, until the scope ends. */
export async function startProxy(
  scope: Pick<Scope, "defer">,
  first: string,
  headers: Env = {},
): Promise<LoopbackProxy> {
  let target = new URL(first);
  let requests = 0;
  const proxy = createProxyServer({ cookieDomainRewrite: "" });
  // An app on this machine sees the proxy's own host, so that its Origin checks and redirects agree with the caller.
  const route = (
    request: IncomingMessage,
  ): { target: string; changeOrigin: boolean; autoRewrite: boolean; protocolRewrite?: string; headers: Env } => {
    const remote = target.protocol === "https:" || ![LOOPBACK, "localhost", "[::1]"].includes(target.hostname);
    if (remote && request.headers.origin === url) request.headers.origin = target.origin;
    const { referer, cookie } = request.headers;
    if (remote && referer?.startsWith(`${url}/`)) request.headers.referer = target.origin + referer.slice(url.length);
    const added = withCookies(headers, cookie);
    return { target: target.origin, changeOrigin: remote, autoRewrite: true, protocolRewrite: "http", headers: added };
  };
  proxy.on("proxyRes", (incoming, _request, response) => {
    requests++;
    // A stream may be silent for long, and one that breaks off must not look complete or hang.
    setImmediate(() => response.writableEnded || response.destroyed || response.flushHeaders());
    incoming.once("close", () => incoming.complete || response.destroy());
  });
  proxy.on("open", () => void requests++);
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    proxy.web(request, response, route(request)).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else
        response.writeHead(502, { "content-type": "text/plain" }).end(`The app did not answer: ${messageOf(error)}\n`);
    });
  });
  server.on("upgrade", (request, socket: Socket, head) => {
    socket.on("error", () => socket.destroy());
    proxy.ws(request, socket, route(request), head).catch(() => socket.destroy());
  });
  const url: string = `http://${LOOPBACK}:${await listen(scope, server)}`;
  return {
    url: url + target.pathname.replace(/\/$/, ""),
    requests: () => requests,
    pointAt(next) {
      target = new URL(next);
    },
  };
}
