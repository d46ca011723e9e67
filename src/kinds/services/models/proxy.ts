import { createHash } from "node:crypto";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import { Agent, type AgentOptions } from "node:https";
import type { Socket } from "node:net";
import { Transform } from "node:stream";
import { createProxyServer, type ProxyServerOptions } from "httpxy";
import { LOOPBACK, listen } from "../../../host/process/ports.ts";
import type { Scope } from "../../../model/context.ts";
import type { Milliseconds } from "../../../model/data.ts";
import { messageOf } from "../../../model/errors.ts";
import type { ModelCall } from "../../../model/events.ts";
import { Reply } from "./reply.ts";

export interface ModelsProxy {
  /** The address that stands for a provider's base URL. */
  before(provider: string): string;
  /** While it is set, every call is turned away with it. */
  refusal: string | undefined;
}

/** Anthropic's own clients add `/v1` to the base URL. The AI SDK adds it only when it sees Anthropic's address. */
export function pathAt(origin: string, path: string): string {
  return origin === "https://api.anthropic.com" && !path.startsWith("/v1/") ? `/v1${path}` : path;
}

function retryAfter(headers: IncomingHttpHeaders): Milliseconds | undefined {
  const { "retry-after-ms": exact, "retry-after": secondsOrDate } = headers;
  const waits = [
    Number(exact),
    Number(secondsOrDate) * 1000,
    Math.max(0, Date.parse(secondsOrDate ?? "") - Date.now()),
  ];
  return waits.find((wait) => Number.isFinite(wait) && wait >= 0);
}

/** In the shape that the clients of both providers read. */
function answer(response: ServerResponse, status: number, message: string): void {
  const type = status < 500 ? "invalid_request_error" : "api_error";
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ type: "error", error: { type, message: `worldgate: ${message}` } }));
}

/** Passes calls on as they come, and tells `heard` of each POST once its reply has ended. It looks at no request's headers. */
export async function startModelsProxy(
  scope: Pick<Scope, "defer" | "host">,
  heard: (call: ModelCall) => void,
): Promise<ModelsProxy> {
  /** A request's path begins with the index of its provider here, so no other address can be reached. */
  const origins: string[] = [];
  // The client may have gone through HTTPS_PROXY. Node 22.21 and 24.5 can do the same.
  const agent = new Agent({ keepAlive: true, proxyEnv: scope.host } as AgentOptions);
  scope.defer(() => agent.destroy());
  const forwarder = createProxyServer({ changeOrigin: true });
  const readers = new WeakMap<IncomingMessage, (incoming: IncomingMessage) => void>();
  forwarder.on("proxyRes", (incoming, request) => readers.get(request)?.(incoming));

  const route = (request: IncomingMessage): ProxyServerOptions | undefined => {
    const [, index, path = ""] = /^\/(\d+)(\/.*)$/s.exec(request.url ?? "") ?? [];
    const target = origins[Number(index)];
    if (!target) return undefined;
    request.url = pathAt(target, path);
    // A reply that is not compressed can be read as it passes.
    return {
      target,
      agent: target.startsWith("https:") ? agent : undefined,
      headers: { "accept-encoding": "identity" },
    };
  };

  /** Gives the request's body, to be sent on. */
  const watch = (request: IncomingMessage, response: ServerResponse): Transform => {
    const hash = createHash("sha256");
    let seen: { readonly incoming: IncomingMessage; readonly reply: Reply } | undefined;
    let told = false;
    const tell = (answered: boolean): void => {
      if (told) return;
      told = true;
      const { incoming, reply } = seen ?? {};
      reply?.end();
      const sent = (answered && incoming?.statusCode) || 0;
      heard({
        kind: "model-call",
        request: hash.copy().digest("base64url"),
        model: reply?.model,
        status: sent === 200 ? (reply?.errorStatus ?? sent) : sent,
        tokens: reply?.tokens,
        retryAfter: incoming && retryAfter(incoming.headers),
      });
    };
    readers.set(request, (incoming) => {
      const reply = new Reply(incoming.headers["content-type"]);
      seen = { incoming, reply };
      incoming.on("data", (chunk: Buffer) => reply.write(chunk));
      incoming.once("close", () => tell(incoming.complete)).once("end", () => tell(true));
      // A model may think for long before its first token.
      setImmediate(() => response.writableEnded || response.destroyed || response.flushHeaders());
    });
    // A client that leaves in the middle of a stream has had its answer.
    response.once("close", () => tell(seen !== undefined && !seen.incoming.errored));
    return request.pipe(new Transform({ transform: (chunk, _, next) => next(null, hash.update(chunk) && chunk) }));
  };

  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 600_000 }, (request, response) => {
    const options = route(request);
    if (!options) return answer(response, 404, "this path stands for no provider. Use the whole of the base URL.");
    // No client tries a 400 again.
    if (proxy.refusal) return answer(response, 400, proxy.refusal);
    const buffer = request.method === "POST" ? watch(request, response) : undefined;
    forwarder.web(request, response, { ...options, buffer }).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else answer(response, 502, `${options.target} did not answer: ${messageOf(error)}`);
    });
  });
  server.on("upgrade", (request, socket: Socket, head) => {
    socket.on("error", () => socket.destroy());
    const options = route(request);
    if (!options || proxy.refusal) socket.destroy();
    else forwarder.ws(request, socket, options, head).catch(() => socket.destroy());
  });
  const url = `http://${LOOPBACK}:${await listen(scope, server)}`;

  const proxy: ModelsProxy = {
    refusal: undefined,
    before(provider) {
      const { origin, pathname, search } = new URL(provider);
      if (origin === url) return provider;
      if (!origins.includes(origin)) origins.push(origin);
      return `${url}/${origins.indexOf(origin)}${pathname.replace(/\/$/, "")}${search}`;
    },
  };
  return proxy;
}
