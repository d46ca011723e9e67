import fc from "fast-check";
import { expect, test } from "vitest";
import { encode, frameReader } from "../../../../src/kinds/services/postgres/proxy/frames.ts";
import { lacksServer } from "../../../../src/kinds/services/postgres/server.ts";
import { namesIn } from "../../../../src/kinds/services/postgres/shared-names.ts";
import { options } from "../../../../src/kinds/worlds/postgres/options.ts";
import { environment } from "../../../../src/run/environment.ts";

test("frames are found wherever the chunks end", () => {
  const frame = fc.record({ type: fc.constantFrom("Q", "d", "E"), body: fc.uint8Array().map(Buffer.from) });
  const property = fc.property(fc.array(frame), fc.integer({ min: 1, max: 40 }), (frames, size) => {
    const bytes = Buffer.concat(frames.map(({ type, body }) => encode(type, body)));
    const read = frameReader((type) => type !== "d");
    const found = [];
    for (let at = 0; at < bytes.length; at += size) found.push(...read(bytes.subarray(at, at + size)));
    expect(found).toEqual(frames.filter(({ type }) => type !== "d"));
  });
  fc.assert(property, { seed: 1 });
});

test("the roles and databases that SQL creates are found, and prose is not taken for them", () => {
  const sql = `CREATE ROLE App_User; create database "My ""Shadow";
    DO $$ BEGIN IF true THEN CREATE USER reader; END IF; EXECUTE 'CREATE ROLE writer'; END $$;
    -- Create user table
    CREATE USER MAPPING FOR app SERVER s; INSERT INTO tasks VALUES ('create user profile');`;
  expect(namesIn(sql).map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "role app_user",
    'database My "Shadow',
    "role reader",
    "role writer",
  ]);
});

test("the PG* variables follow DATABASE_URL through every layer", () => {
  const given = { env: { DATABASE_URL: "postgresql://leg:pw@127.0.0.1:6000/leg" } };
  const variables = (worldEnv, env) =>
    environment(
      {
        leg: { suites: [] },
        world: { kind: "postgres", env: worldEnv },
        fixture: { requires: [], suites: [], services: [], env },
        app: { env: () => ({}) },
        dir: "/app",
        found: [],
        envFile: [],
        host: { PGHOST: "real.example", PGHOSTADDR: "192.0.2.1", PGSSLMODE: "verify-full" },
      },
      { providers: [given] },
    ).all;
  const own = variables({}, { DB: "${PGUSER}:${PGPASSWORD}@${PGHOST}:${PGPORT}/${PGDATABASE}" });
  expect(own.DB).toBe("leg:pw@127.0.0.1:6000/leg");
  expect([own.PGHOSTADDR, own.PGSSLMODE]).toEqual([undefined, undefined]);
  const replaced = variables({ DATABASE_URL: "postgres://me:p%40ss@[::1]/mine" }, { DB: "${PGHOST}", PGUSER: "you" });
  expect(replaced).toMatchObject({ DB: "::1", PGPASSWORD: "p@ss", PGDATABASE: "mine", PGUSER: "you" });
  expect(replaced.PGPORT).toBeUndefined();
});

test("a mistaken locale, extension, sslmode or certificate is named", () => {
  for (const locale of ["C", "C.UTF-8", "de-DE", "sv_SE.utf8"]) expect(options.parse({ locale }).locale).toBe(locale);
  for (const keys of [{ locale: "german" }, { locale: "de_DE.ISO-8859-1" }, { locale: "'" }, { extensions: ["a;b"] }]) {
    expect(options.safeParse(keys).error?.message).toContain("must be");
  }
  const lacks = (search) => lacksServer({ WORLDGATE_POSTGRES_URL: `postgres://me@127.0.0.1/db?${search}` });
  expect(lacks("sslmode=required")).toEqual([expect.stringContaining('sslmode is "required", and must be one of')]);
  expect(lacks("sslmode=verify-ca&sslrootcert=/no/ca.pem")).toEqual([expect.stringContaining("does not exist")]);
  expect(lacks("sslmode=no-verify")).toEqual([]);
});
