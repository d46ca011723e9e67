import { execFile } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { connect } from "node:tls";
import { promisify } from "node:util";
import pg from "pg";
import postgres from "postgres";
import { expect, test } from "vitest";
import { findBinaries } from "../../../../src/kinds/services/postgres/cluster.ts";
import { postgresJob } from "../../../support/postgres.ts";
import { cleanEnv } from "../../../support/project.ts";

const psql = (url, script) => {
  const running = promisify(execFile)(join(findBinaries(cleanEnv()), "psql"), ["-XAt", url]);
  running.child.stdin.end(script);
  return running;
};

test("the proxy tells what real drivers send", async () => {
  const stack = await postgresJob()();
  await stack.migrate("CREATE TABLE notes (id int UNIQUE DEFERRABLE INITIALLY DEFERRED, body bytea)");
  const seen = [];
  stack.events.listen((event) => {
    if (event.kind !== "statement" || event.text.includes("pg_catalog")) return;
    const { text, parameters, error, input, name, by } = event;
    seen.push({ text, parameters, error, input: input?.toString(), named: name && true, by });
  });

  const client = new pg.Client(stack.appUrl);
  await client.connect();
  const insert = "INSERT INTO notes VALUES ($1, $2)";
  await client.query({ name: "add", text: insert, values: [1, Buffer.from([0, 255])] });
  await client.query({ name: "add", text: insert, values: [1, null] }).catch(() => {});
  await client.query("SELECT nothing, $1", ["é"]).catch(() => {});
  await client.query("SELECT 1; SELECT 1 / 0").catch(() => {});
  await client.end();
  expect(seen.splice(0)).toEqual([
    { by: "app", named: true, text: insert, parameters: ["1", Buffer.from([0, 255])] },
    { by: "app", named: true, text: insert, parameters: ["1", null], error: expect.stringContaining("duplicate key") },
    { by: "app", text: "SELECT nothing, $1", parameters: [], error: 'column "nothing" does not exist' },
    { by: "app", text: "SELECT 1; SELECT 1 / 0", error: "division by zero" },
  ]);

  const sql = postgres(stack.url, { max: 1 });
  await Promise.allSettled([1, 0, 2].map((n) => sql`SELECT 2 / ${n}::int`));
  await pipeline(Readable.from(["5\n", "6\n"]), await sql`COPY notes (id) FROM STDIN`.writable());
  await sql`SELECT id FROM notes`.cursor(1, () => {});
  await sql.end();
  expect(seen.splice(0).map(({ text, parameters, error, input }) => error ?? input ?? parameters[0] ?? text)).toEqual([
    "1",
    "division by zero",
    "2",
    "5\n6\n",
    "SELECT id FROM notes",
  ]);

  await psql(stack.url, "COPY notes (id) FROM STDIN;\n7\n\\.\nSELECT nothing;");
  expect(seen).toEqual([
    { by: "tools", text: "COPY notes (id) FROM STDIN;", input: expect.stringMatching(/^7\n/) },
    { by: "tools", text: "SELECT nothing;", error: 'column "nothing" does not exist' },
  ]);
});

test("a client may open with TLS, and one that demands channel binding is told why it cannot connect", async () => {
  const { url } = await postgresJob()();
  const port = Number(new URL(url).port);
  const secure = connect({ port, host: "127.0.0.1", ALPNProtocols: ["postgresql"], rejectUnauthorized: false });
  await once(secure, "secureConnect");
  expect(secure.alpnProtocol).toBe("postgresql");
  const sql = postgres(url, { socket: () => secure, max: 1 });
  expect(await sql`SELECT 7 AS n`).toEqual([{ n: 7 }]);
  await sql.end();
  await expect(psql(`${url}?channel_binding=require`, "SELECT")).rejects.toThrow(/channel binding/);
});
