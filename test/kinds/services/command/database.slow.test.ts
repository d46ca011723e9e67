import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { MongoClient } from "mongodb";
import mysql from "mysql2/promise";
import { expect, test } from "vitest";
import { loadService } from "../../../../src/kinds/services/kinds.ts";
import { job } from "../../../support/services.ts";

const redis = ({ REDIS_URL }, line) => text(connect(Number(new URL(REDIS_URL).port), "127.0.0.1").end(`${line}\r\n`));

async function sql({ MYSQL_URL }, ...statements) {
  const connection = await mysql.createConnection(MYSQL_URL);
  let rows = [];
  for (const each of statements) [rows] = await connection.query(each);
  await connection.end();
  return rows;
}

async function mongo({ MONGODB_URL }, work) {
  const client = await MongoClient.connect(MONGODB_URL);
  return work(client.db(), client).finally(() => client.close());
}

const table = "CREATE TABLE IF NOT EXISTS notes (body text)";
const clients = {
  redis: {
    greet: (env) => redis(env, "PING"),
    add: (env, body) => redis(env, `RPUSH notes ${body}`),
    list: async (env) => (await redis(env, "LRANGE notes 0 -1")).match(/[a-z]+/g) ?? [],
    proof: "Redis served 1 command",
  },
  mysql: {
    greet: (env) => sql(env, "SET NAMES utf8mb4", "SELECT 1+1 AS result", "select @@version", "SELECT VERSION()"),
    add: (env, body) => sql(env, table, `INSERT INTO notes VALUES ('${body}')`),
    list: async (env) => (await sql(env, table, "SELECT body FROM notes")).map(({ body }) => body),
    proof: "MySQL served 2 statements",
  },
  mongodb: {
    greet: (env) => mongo(env, (db) => db.command({ ping: 1 })),
    add: (env, body) =>
      mongo(env, (db, client) =>
        client.withSession((session) =>
          session.withTransaction(() => db.collection("notes").insertOne({ body }, { session })),
        ),
      ),
    list: (env) => mongo(env, (db) => db.collection("notes").distinct("body")),
    proof: expect.stringMatching(/^MongoDB served \d operation/),
  },
};

test.each(Object.keys(clients))("%s proves only what the tests caused, and can be forked and reset", async (name) => {
  const { greet, add, list, proof } = clients[name];
  const { start } = job();
  const first = await start(await loadService({ name }));
  await add(first.env, "seeded");
  const snapshot = await first.snapshot();
  await first.beforeSuites();
  await greet(first.env);
  expect(await first.prove()).toBeUndefined();

  await add(first.env, "tested");
  const fork = await start(snapshot);
  expect(await list(fork.env)).toEqual(["seeded"]);
  await add(fork.env, "forked");
  expect(await list(first.env)).toEqual(["seeded", "tested"]);

  await fork.beforeSuites();
  await add(fork.env, "counted");
  await fork.reset();
  expect(await fork.prove()).toEqual(proof);
  expect(await list(fork.env)).toEqual([]);
  expect([...first.failures, ...fork.failures]).toEqual([]);
});

test.each(Object.keys(clients))(
  "%s says what a runner must install, and a machine that lacks it is told",
  async (name) => {
    const service = await loadService({ name });
    expect(service.needs().map((tool) => [tool.isPresent(process.env), tool.isPresent({})])).toEqual([[true, false]]);
    expect(service.lacks({})).toEqual([expect.stringMatching(/is not here.*brew install/)]);
  },
);
