import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { reservePort } from "../../../src/host/process/ports.ts";
import { fixtures, pool, server, started } from "../../support/apps.ts";
import { givenPostgres } from "../../support/postgres.ts";
import { reporting } from "../../support/project.ts";
import { eventually, lives, waitFor, watched } from "./watch.ts";

const registry = { "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] } };
/** Its server has used the database, and outlives it. Its suite passes whatever happens. */
const member = (keys = {}) => ({
  "e2e.json": { app: started, suites: [{ run: `${reporting()}; ${waitFor("../../go")}` }], ...keys },
  "server.mjs": server(
    undefined,
    `${pool}\ndb.on("error", () => {}); await db.query("CREATE TABLE used AS SELECT now() AS at");`,
  ),
});

test("a database that dies mid-suite breaks its legs, though their suites pass", async () => {
  const app = watched({ ...registry, ...fixtures({ counted: member(), asked: member({ proofSql: "SELECT false" }) }) });
  const running = app.run(["--concurrency", "2"]);
  await app.reaches("fixtures/counted/waiting", "fixtures/asked/waiting");
  const made = (label) => app.ledger().find(({ resource }) => resource.label.startsWith(label)).resource.data;
  const [{ leader }, { path }] = [made("process postgres"), made("cluster")];
  // To PostgreSQL this is a crash. Unlike SIGKILL, it leaves no shared memory on the machine.
  process.kill(leader.pid, "SIGQUIT");
  await eventually(() => expect(lives(leader.pid)).toBe(false));
  app.write({ go: "" });
  const { code, legs } = await running;
  expect(code).toBe(1);
  for (const leg of Object.values(legs))
    expect(leg).toMatchObject({ outcome: "broken", reason: expect.stringContaining("ECONNREFUSED") });
  expect([...app.leftovers(), ...[path].filter(existsSync)]).toEqual([]);
});

test("a server that opens late is waited for, and a database that it kept when it went away is swept", async () => {
  const postgres = await givenPostgres();
  const port = await reservePort({ defer: onTestFinished });
  const sockets = [];
  let turnedAway = 0;
  // Like a container's published port, it takes connections before the server does.
  const door = createServer((socket) => {
    if (turnedAway++ < 3) return void socket.destroy();
    const upstream = connect(Number(new URL(postgres.url).port), "127.0.0.1");
    sockets.push(...[socket, upstream].map((each) => each.on("error", () => {})));
    socket.pipe(upstream).pipe(socket);
  });
  const open = () => once(door.listen(port, "127.0.0.1"), "listening");
  const shut = () => {
    door.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(shut);
  const url = Object.assign(new URL(postgres.url), { port }).href;
  const files = fixtures({ app: member({ install: "touch installed" }) });
  const app = watched({ ...registry, ...files }, { WORLDGATE_POSTGRES_URL: url });

  const running = app.run();
  await app.reaches("fixtures/app/installed");
  await sleep(1500);
  await open();
  await app.reaches("fixtures/app/waiting");
  shut();
  app.write({ go: "" });
  const { legs, summary, stderr } = await running;
  expect(legs["postgres/app"].outcome).toBe("broken");
  for (const text of [summary, stderr]) expect(text).toContain("was not removed");

  expect(await app.cli(["sweep"])).toMatchObject({ code: 1, stdout: expect.stringContaining("ECONNREFUSED") });
  const elsewhere = await app.cli(["sweep"], { WORLDGATE_POSTGRES_URL: "" });
  expect(elsewhere.stdout).toContain(`set WORLDGATE_POSTGRES_URL to the server at 127.0.0.1:${port}`);
  expect(await postgres.leftovers()).toHaveLength(2);

  // An entry that was tampered with names no database of worldgate's.
  await open();
  await postgres.query("CREATE DATABASE precious");
  const [entry] = app.ledger();
  const forged = (name) => ({ ...entry, resource: { ...entry.resource, data: { ...entry.resource.data, name } } });
  app.write({
    ".worldgate/ledger/a.json": forged("precious"),
    ".worldgate/ledger/b.json": forged(`${entry.resource.data.name}"; DROP DATABASE "precious`),
  });
  const swept = JSON.parse((await app.cli(["sweep", "--json"])).stdout);
  expect(swept.removed).toEqual([entry.resource.label]);
  expect(swept.failed).toEqual(Array(2).fill(expect.stringContaining("not describe anything that worldgate makes")));
  expect(await postgres.leftovers()).toEqual([]);
  expect(await postgres.query("SELECT count(*) FROM pg_database WHERE datname = 'precious'")).toBe("1");
});
