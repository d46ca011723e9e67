import { once } from "node:events";
import { createServer } from "node:http";
import { connect as connectHttp2, createServer as createHttp2Server } from "node:http2";
import { get as getHttps } from "node:https";
import { connect, createServer as createRawServer } from "node:net";
import { text } from "node:stream/consumers";
import { setImmediate as turn } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { makeCertificate } from "../../../src/host/process/certificate.ts";
import { listen } from "../../../src/host/process/ports.ts";
import { startProxy } from "../../../src/host/process/proxy.ts";

const scope = { defer: (action) => onTestFinished(action) };

async function before(server, options = {}) {
  const port = await listen(scope, server);
  const seen = [];
  const events = { emit: ({ method, path, status }) => seen.push(`${method} ${path} ${status}`) };
  const proxy = await startProxy(scope, () => ({ to: `http://127.0.0.1:${port}` }), { ...options, events });
  return { ...proxy, port, publicPort: Number(new URL(proxy.url).port), seen };
}

const inBody = "GET /inside HTTP/1.1\r\n\r\n";
const exchanges = [
  [
    "DELETE /a?secret=1 HTTP/1.1\r\nHost: shop.localhost:1\r\nX-MiXed:  é \r\nX-Twice: 1\r\nX-Twice: 2\r\n\r\n",
    "HTTP/1.1 200 Fine\r\nSet-Cookie: a=1; Domain=wrong:1\r\nSet-Cookie: b=2\r\nContent-Length: 2\r\n\r\nok",
  ],
  [
    `POST /b HTTP/1.1\r\nContent-Length: ${inBody.length}\r\n\r\n${inBody}`,
    "HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 302 Found\r\nLocation: http://localhost:1/a/../b\r\n\r\n",
  ],
  [
    `UNKNOWN /c HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n18;x\r\n${inBody}\r\n0\r\nTrailer: 1\r\n\r\n`,
    "HTTP/1.1 500\r\nTransfer-Encoding: chunked\r\n\r\n13\r\nHTTP/1.1 200 OK\r\n\r\n\r\n0\r\nSum: 1\r\n\r\n",
  ],
  ["OPTIONS * HTTP/1.0\r\n\r\n", "HTTP/1.0 204 No Content\r\n\r\n"],
];

test("both sides get the very bytes that were sent, however they are cut, and each request is one event", async () => {
  const server = createRawServer();
  const { publicPort, seen } = await before(server);
  const send = async (socket, message, size) => {
    for (let at = 0; at < message.length; at += size) {
      socket.write(message.slice(at, at + size), "latin1");
      await turn();
    }
  };
  const receive = async (socket, expected) => {
    let got = "";
    while (got.length < expected.length) {
      const bytes = socket.read();
      if (bytes) got += bytes.toString("latin1");
      else await once(socket, "readable");
    }
    expect(got).toBe(expected);
  };
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 150 }), async (size) => {
    seen.length = 0;
    const client = connect(publicPort, "127.0.0.1").setNoDelay();
    const accepted = once(server, "connection");
    for (const [request, answer] of exchanges) {
      await send(client, request, size);
      const [app] = await accepted;
      await receive(app, request);
      await send(app.setNoDelay(), answer, size);
      await receive(client, answer);
    }
    client.destroy();
    expect(seen).toEqual(["DELETE /a 200", "POST /b 302", "UNKNOWN /c 500", "OPTIONS * 204"]);
  });
  await fc.assert(property, { seed: 1, numRuns: 20, examples: [[1], [1000]] });
});

test("a redirect to the server's own port leads to the public one, under the host that it named", async () => {
  const other = "http://localhost:1/";
  const server = createServer((_, response) => {
    const query = new URLSearchParams({ next: `http://localhost:${port}/cart`, other });
    response.writeHead(307, { location: `http://shop.localhost:${port}/login?${query}` }).end();
  });
  const { url, port, publicPort } = await before(server);
  const { origin, searchParams } = new URL((await fetch(url, { redirect: "manual" })).headers.get("location"));
  expect(origin).toBe(`http://shop.localhost:${publicPort}`);
  expect(Object.fromEntries(searchParams)).toEqual({ next: `http://localhost:${publicPort}/cart`, other });
});

test("a request that the app drops is dropped, with no answer of the proxy's own", async () => {
  const { url, seen, requests } = await before(createServer((request) => request.socket.destroy()));
  await expect(fetch(`${url}/crash`)).rejects.toThrow();
  expect([seen, requests()]).toEqual([["GET /crash 0"], 0]);
});

test("a stream arrives as it is written, and a client that leaves ends it", async () => {
  const closed = vi.fn();
  const { url } = await before(createServer((_, response) => response.on("close", closed).write("first")));
  const reader = (await fetch(url)).body.getReader();
  expect(Buffer.from((await reader.read()).value).toString()).toBe("first");
  await reader.cancel();
  await vi.waitFor(() => expect(closed).toHaveBeenCalled());
});

test("a WebSocket and HTTP/2 without TLS pass, and count", async () => {
  const server = createServer();
  new WebSocketServer({ server }).on("connection", (socket) => socket.on("message", (data) => socket.send(data)));
  const sockets = await before(server);
  const socket = new WebSocket(`${sockets.url}/live`);
  await once(socket, "open");
  socket.send(inBody);
  expect(String((await once(socket, "message"))[0])).toBe(inBody);
  socket.terminate();
  expect(sockets.seen).toEqual(["GET /live 101"]);

  const second = await before(createHttp2Server((_, response) => response.end("two")));
  const session = connectHttp2(second.url);
  expect(await text(session.request())).toBe("two");
  session.destroy();
  expect(second.requests()).toBe(1);
});

test("over https the app is told the host that the client asked for", async () => {
  const certificate = await makeCertificate("shop.localhost");
  const server = createServer(({ headers }, response) => response.end(JSON.stringify(headers)));
  const { url } = await before(server, { certificate });
  const host = "acme.shop.localhost:8";
  const [answer] = await once(getHttps(url, { ca: certificate.cert, headers: { host }, agent: false }), "response");
  expect(JSON.parse(await text(answer))).toMatchObject({
    host,
    "x-forwarded-host": host,
    "x-forwarded-proto": "https",
  });
});

test("each request of one connection goes where the router says", async () => {
  const ports = await Promise.all(
    ["a", "b"].map((name) =>
      listen(
        scope,
        createServer((_, to) => to.end(name)),
      ),
    ),
  );
  const { url } = await startProxy(scope, ({ path }) => ({ to: `http://127.0.0.1:${ports[path.slice(1)]}` }));
  const answers = [];
  for (const path of [0, 1, 1, 0]) answers.push(await (await fetch(`${url}/${path}`)).text());
  expect(answers).toEqual(["a", "b", "b", "a"]);
});
