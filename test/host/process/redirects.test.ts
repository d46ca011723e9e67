import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { startProxy } from "../../../src/host/process/proxy.ts";

test("a redirect that asks to return to the server's own port returns to the public address", async () => {
  const other = "http://localhost:1/";
  const server = createServer((_, response) => {
    const query = new URLSearchParams({ next: `http://localhost:${server.address().port}/cart`, other });
    response.writeHead(307, { location: `/login?${query}` }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const { url } = await startProxy({ defer: onTestFinished }, () => ({
    to: `http://127.0.0.1:${server.address().port}`,
  }));
  const { headers } = await fetch(url, { redirect: "manual" });
  const { searchParams } = new URL(headers.get("location"), url);
  expect(Object.fromEntries(searchParams)).toEqual({ next: `${url}/cart`, other });
});
