import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { closedDefault, divertData } from "../../../src/kinds/services/data-addresses.ts";
import { scratch } from "../../support/project.ts";

const NOWHERE = "withheld-by-worldgate.invalid";

function diverted(env, { own = {}, ports = [], ...setting } = {}) {
  const all = divertData(
    env,
    { dir: "/", hasContainers: false, allowed: [], ...setting },
    { own, ports: new Map(ports) },
  );
  return Object.fromEntries([...all].map(([name, { value }]) => [name, value]));
}

test.each([
  ["ANY_NAME", "postgresql+psycopg://me:pw@localhost/mine", `postgresql+psycopg://${NOWHERE}`],
  ["QUEUE", "rediss://cache.example:6380/2", `rediss://${NOWHERE}`],
  ["STORE", "mongodb+srv://cluster.example/mine", `mongodb+srv://${NOWHERE}`],
  ["SPRING_DATASOURCE_URL", "jdbc:mysql://localhost/mine", `jdbc:mysql://${NOWHERE}`],
  ["NEXT_PUBLIC_SUPABASE_URL", "http://127.0.0.1:54321", `http://${NOWHERE}`],
  ["CONN", "host=localhost dbname=mine", NOWHERE],
  ["ConnectionStrings__Default", "Server=localhost;Database=mine", NOWHERE],
  ["GO", "me:pw@tcp(localhost:3306)/mine", NOWHERE],
  ["DB_HOST", "localhost", NOWHERE],
  ["database__connection__host", "localhost", NOWHERE],
  ["PGHOST", "/var/run/postgresql", NOWHERE],
  ["PGSERVICE", "production", NOWHERE],
  ["REDIS_PORT", "6379", "1"],
  ["POSTGRES_DB", "mine", NOWHERE],
])("%s=%s leads nowhere, unless it is required", (name, value, instead) => {
  expect(diverted({ [name]: value })).toEqual({ [name]: instead });
  expect(diverted({ [name]: value }, { allowed: [name] })).toEqual({});
});

test("what leads to no data is left alone", () => {
  const env = {
    API_URL: "http://localhost:4000",
    SMTP_HOST: "localhost",
    DB_CLIENT: "pg",
    DB_TABLE_NAME: "notes",
    DBUS_SESSION_BUS_ADDRESS: "unix:path=/run/bus",
    GPG_AGENT_SOCKET: "/run/agent",
    DATABASE_URL: "file:./dev.db",
    DB_DATABASE: ":memory:",
    REDIS_DB: "2",
    REDIS_URL: "",
    ASDF_DATA_DIR: "/tmp",
  };
  expect(diverted(env)).toEqual({});
});

test("the parts of an address stay together", () => {
  const env = { DB_HOST: "localhost", DB_PORT: "5432", DB_NAME: "app" };
  expect(diverted(env)).toEqual({ DB_HOST: NOWHERE, DB_PORT: "1" });
  expect(diverted(env, { allowed: ["DB_HOST"] })).toEqual({});
  expect(diverted(env, { own: { DB_HOST: "127.0.0.1" } })).toEqual({ DB_PORT: "1" });
  expect(diverted(env, { own: { DB_PORT: "20001" } })).toEqual({ DB_HOST: "localhost" });
  expect(diverted({ ...env, DB_HOST: "db.example" }, { own: { DB_PORT: "20001" } })).toEqual({ DB_HOST: NOWHERE });
  expect(diverted({ ...env, DB_HOST: "db" }, { hasContainers: true })).toEqual({});
});

test("an address at a port that one of the leg's services stands for leads to that service", () => {
  const env = { QUEUE: "redis://localhost:6379/2", REDIS_HOST: "localhost", REDIS_PORT: "6379" };
  expect(diverted(env, { ports: [[6379, 20001]] })).toEqual({
    QUEUE: "redis://localhost:20001/2",
    REDIS_HOST: "localhost",
    REDIS_PORT: "20001",
  });
});

test("a data file or folder outside the checkout gives way to one of the leg's own", () => {
  const dir = scratch();
  writeFileSync(join(dir, "mine.db"), "");
  const env = { A: `sqlite:///${dir}/mine.db?mode=rw`, B: "../mine.db", DATA_DIR: dir, C: "/absent/mine.db" };
  expect(diverted(env, { dir: join(dir, "app"), own: { WORLDGATE_DATA: "/leg" } })).toEqual({
    A: "sqlite:////leg/mine.db?mode=rw",
    B: "/leg/mine.db",
    DATA_DIR: "/leg",
  });
});

test("a PostgreSQL client with no address misses the usual port, and one with an address is left alone", () => {
  expect(closedDefault({}, new Map())).toEqual({ PGPORT: "1" });
  expect(closedDefault({}, new Map([[5432, 20001]]))).toEqual({ PGPORT: "20001" });
  expect(closedDefault({ MINE: "postgres://localhost/mine" }, new Map())).toEqual({});
});
