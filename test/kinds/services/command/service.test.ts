import { expect, test } from "vitest";
import { loadService } from "../../../../src/kinds/services/kinds.ts";
import { job } from "../../../support/services.ts";

/** Its second port opens late. */
const start = `node -e '
  const serve = (name) => http.createServer((_, response) => response.end(name)).listen(process.env["PORT_" + name]);
  serve("SMTP");
  setTimeout(serve, 300, "HTTP");'`;
const mail = (ready) => loadService({ name: "mail-box", start, ports: ["smtp", "http"], ready });
const get = async (port) => (await fetch(`http://127.0.0.1:${port}`)).text();

test.each([{ kind: "port" }, { kind: "http", path: "/" }])("named ports are open once %j holds", async (ready) => {
  const { env } = await job().start(await mail(ready));
  const ports = [env.WORLDGATE_PORT_MAIL_BOX_HTTP, env.WORLDGATE_PORT_MAIL_BOX_SMTP, env.WORLDGATE_PORT_MAIL_BOX];
  expect(await Promise.all(ports.map(get))).toEqual(["HTTP", "SMTP", "SMTP"]);
});

test("a command is copied only when no seed may have filled its memory", async () => {
  const service = await loadService({ name: "cache", start: "cat", ready: { kind: "started" } });
  expect((await job({ seed: "fill" }).start(service)).snapshot).toBeUndefined();
  const { start } = job();
  const first = await start(service);
  const fork = await start(await first.snapshot());
  expect(fork.env.WORLDGATE_PORT_CACHE).not.toBe(first.env.WORLDGATE_PORT_CACHE);
});

test("a command that starts Redis needs it", async () => {
  const needs = async (start) => (await loadService({ name: "queue", start })).needs().map(({ name }) => name);
  expect([await needs("redis-server --port $PORT"), await needs("cat")]).toEqual([["Redis"], []]);
});
