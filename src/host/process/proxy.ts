import { Agent, type ClientRequest, createServer, type IncomingMessage, type RequestListener } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { Socket } from "node:net";
import { createProxyServer, type ProxyServerOptions } from "httpxy";
import type { Scope } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import type { Route, Router } from "../../model/deployer.ts";
import { messageOf } from "../../model/errors.ts";
import type { Certificate } from "./certificate.ts";
import { isSameServer, isThisMachine, LOOPBACK, listen, MAX_HEADER_BYTES } from "./ports.ts";

export interface ProxyOptions {
  readonly port?: number;
  /** Makes it speak HTTPS. */
  readonly certificate?: Certificate | undefined;
  /** Added to each request. */
  readonly headers?: Env;
}

export interface LoopbackProxy {
  readonly url: string;
  /** Its own address, with the path that `remote` ends in. */
  urlFor(remote: string): string;
  /** How many requests and WebSockets the app has answered through it. */
  requests(): number;
}

/** Opens a connection for each request, so that none outlives a version, and takes headers as large as a browser does. */
class LocalAgent extends Agent {
  addRequest(request: ClientRequest, options: object): void {
    Object.assign(request, { maxHeaderSize: MAX_HEADER_BYTES });
    (Agent.prototype as LocalAgent).addRequest.call(this, request, options);
  }
}

/** The client's own cookies win, since the app may have renewed a session. */
function withCookies(headers: Env, sent: string | undefined): Env {
  if (!headers.cookie || !sent) return headers;
  const pairs = `${headers.cookie}; ${sent}`.split(/;\s*/);
  return { ...headers, cookie: [...new Map(pairs.map((pair) => [pair.split("=")[0], pair])).values()].join("; ") };
}

/** An origin in a query, as in `?next=https%3A%2F%2Flocalhost%3A3000%2Fcart`. */
const ENCODED_ORIGIN = /https?%3A%2F%2F[a-z\d.]+%3A\d+/gi;

/** Keeps a redirect to the server's own address on the public one, and so too the address that it asks to return to. */
function publicLocation(sent: string, server: URL, proxy: URL): string {
  const location = sent.replace(ENCODED_ORIGIN, (encoded) => {
    const origin = decodeURIComponent(encoded);
    return URL.canParse(origin) && isSameServer(new URL(origin), server) ? encodeURIComponent(proxy.origin) : encoded;
  });
  if (!/^(https?:)?\/\//i.test(location) || !URL.canParse(location, server.href)) return location;
  const to = new URL(location, server);
  return isSameServer(to, server) || isSameServer(to, proxy)
    ? proxy.origin + to.href.slice(to.origin.length)
    : location;
}

/** A proxy on loopback that carries streams and WebSockets to the URL that `router` names, until the scope ends. */
export async function startProxy(
  scope: Pick<Scope, "defer">,
  router: Router<string>,
  { port, certificate, headers = {} }: ProxyOptions = {},
): Promise<LoopbackProxy> {
  let requests = 0;
  const local = new LocalAgent();
  const routes = new WeakMap<IncomingMessage, Route<string>>();
  const proxy = createProxyServer({ cookieDomainRewrite: "" });

  const forward = (request: IncomingMessage): ProxyServerOptions => {
    const path = request.url?.replace(/\?.*/s, "") ?? "/";
    const route = router({ method: request.method ?? "GET", path, headers: request.headers });
    routes.set(request, route);
    const target = new URL(route.to);
    // An app on this machine sees the proxy's own host, so that its Origin checks and redirects agree with the caller.
    const remote = target.protocol === "https:" || !isThisMachine(target);
    const { origin, referer, cookie } = request.headers;
    if (remote && origin === url) request.headers.origin = target.origin;
    if (remote && referer?.startsWith(`${url}/`)) request.headers.referer = target.origin + referer.slice(url.length);
    return {
      target: target.origin,
      changeOrigin: remote,
      agent: remote ? undefined : local,
      headers: withCookies(headers, cookie),
    };
  };
  proxy.on("proxyRes", (incoming, request, response) => {
    requests++;
    const route = routes.get(request);
    const { headers: sent, statusCode = 0 } = incoming;
    route?.answered?.(statusCode, sent);
    if (route && sent.location) sent.location = publicLocation(sent.location, new URL(route.to), new URL(url));
    if (route?.cookie) sent["set-cookie"] = [...(sent["set-cookie"] ?? []), route.cookie];
    // A stream may be silent for long, and one that breaks off must not look complete or hang.
    setImmediate(() => response.writableEnded || response.destroyed || response.flushHeaders());
    incoming.once("close", () => incoming.complete || response.destroy());
  });
  proxy.on("proxyReqWs", (outgoing, request) => {
    outgoing.once("upgrade", ({ headers: sent }) => {
      requests++;
      routes.get(request)?.answered?.(101, sent);
    });
  });

  const serve: RequestListener = (request, response) => {
    proxy.web(request, response, forward(request)).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else
        response.writeHead(502, { "content-type": "text/plain" }).end(`The app did not answer: ${messageOf(error)}\n`);
    });
  };
  const settings = { requestTimeout: 0, maxHeaderSize: MAX_HEADER_BYTES, keepAliveTimeout: 600_000 };
  const server = certificate ? createTlsServer({ ...settings, ...certificate }, serve) : createServer(settings, serve);
  server.on("upgrade", (request, socket: Socket, head) => {
    socket.on("error", () => socket.destroy());
    proxy.ws(request, socket, forward(request), head).catch(() => socket.destroy());
  });
  const url: string = `${certificate ? "https" : "http"}://${LOOPBACK}:${await listen(scope, server, port)}`;
  return { url, urlFor: (remote) => url + new URL(remote).pathname.replace(/\/$/, ""), requests: () => requests };
}
