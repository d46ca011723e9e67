import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { project, repository, scratch } from "../../../support/project.ts";

const SECRET = "sk_live_4eC39HqLyjWDarjtT1zdp7dc";
const CREATE = "create table users (id serial primary key, token text unique, bio text)";

/** Each tool's real migrator, and a test that runs the app in its own process. */
const tools = {
  knex: {
    migrate: "node node_modules/knex/bin/cli.js migrate:latest",
    files: {
      "knexfile.js": 'module.exports = { client: "pg", connection: process.env.DATABASE_URL };',
      "app.mjs": `import knex from "knex";
        const db = knex({ client: "pg", connection: process.env.DATABASE_URL });
        export const add = (token) => db("users").insert({ token, bio: "hi" }).finally(() => db.destroy());`,
    },
    migrations: (all) =>
      Object.fromEntries(
        all.map((sql, n) => [`migrations/${n}.js`, `exports.up = (db) => db.raw("${sql}"); exports.down = () => {};`]),
      ),
  },
  drizzle: {
    migrate: "node migrate.mjs",
    files: {
      "migrate.mjs": `import { drizzle } from "drizzle-orm/postgres-js";
        import { migrate } from "drizzle-orm/postgres-js/migrator";
        const db = drizzle(process.env.DATABASE_URL);
        await migrate(db, { migrationsFolder: "drizzle" });
        await db.$client.end();`,
      "app.mjs": `import postgres from "postgres";
        const sql = postgres(process.env.DATABASE_URL);
        export const add = (token) => sql\`insert into users (token, bio) values (\${token}, 'hi') returning *\`.finally(() => sql.end());`,
    },
    migrations: (all) => ({
      ...Object.fromEntries(all.map((sql, n) => [`drizzle/${n}.sql`, sql])),
      "drizzle/meta/_journal.json": {
        entries: all.map((_, n) => ({ idx: n, when: n + 1, tag: `${n}`, breakpoints: true })),
      },
    }),
  },
};

function app({ migrate, files, migrations }) {
  const runs = join(scratch(), "runs");
  const made = project({
    "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] },
    "e2e.json": {
      requires: ["API_TOKEN"],
      app: { migrate },
      suites: [{ name: "api", run: `echo >> ${runs}; node test.mjs`, report: "none" }, { kind: "migration" }],
    },
    "test.mjs": 'import { add } from "./app.mjs"; await add(process.env.API_TOKEN);',
    ...files,
    ...migrations([CREATE]),
  });
  symlinkSync(join(repository, "node_modules"), join(made.dir, "node_modules"));
  made.commit();
  /** Runs a commit with these further migrations, and says how often the suite ran. */
  const run = async (...more) => {
    made.write(migrations([CREATE, ...more]));
    made.commit();
    writeFileSync(runs, "");
    const { legs, summary } = await made.run([], { API_TOKEN: SECRET });
    return { ...legs["postgres/app"].suites[1], summary, runs: readFileSync(runs).length };
  };
  return { ...made, run };
}

test("with Knex, the default branch's record spares a change the base's tests, and holds no secret", async () => {
  const made = app(tools.knex);
  expect(await made.run()).toMatchObject({ outcome: "excused", runs: 1 });
  const [record] = Object.values(made.stored("cache/records/postgres/*.json"));
  const kept = brotliDecompressSync(Buffer.from(JSON.parse(record).legs[0].recording, "base64")).toString();
  expect(kept).toContain("insert into");
  expect(kept).not.toContain(SECRET.slice(8, 20));

  made.git("checkout", "-qb", "change");
  expect(await made.run()).toMatchObject({ outcome: "excused", runs: 1 });
  expect(Object.keys(made.stored("logs/**")).filter((path) => path.includes("/migration."))).toEqual([]);
  const { outcome, runs, summary } = await made.run(
    "alter table users add constraint short check (length(bio) < 9); update users set bio = null",
  );
  expect({ outcome, runs }).toEqual({ outcome: "failed", runs: 1 });
  expect(summary).toContain("migration loses values of users.bio");
});

test("with Drizzle and no record, the base's suite runs once, and a break can be declared", async () => {
  const made = app(tools.drizzle);
  const base = made.git("rev-parse", "HEAD");
  made.git("checkout", "-qb", "change");
  expect(await made.run("alter table users add age int")).toMatchObject({ outcome: "passed", runs: 2 });

  made.write({ "app.mjs": made.read("app.mjs").replace("bio", "about") });
  const rename = "alter table users rename bio to about";
  const { failures, summary } = await made.run(rename);
  expect(failures).toMatchObject([
    { name: expect.stringContaining('column "bio"'), message: expect.stringContaining("of the suite api") },
  ]);
  expect(summary).toContain(base);
  const config = made.json("e2e.json");
  config.suites[1].breaks = [{ from: base, reason: "The shop is closed on Sunday." }];
  made.write({ "e2e.json": config });
  expect(await made.run(rename)).toMatchObject({ outcome: "excused", runs: 1 });
});

test("the change that adds the check does not build the base, and one that also adds a migration does", async () => {
  const made = app(tools.drizzle);
  const config = made.read("e2e.json");
  const adopt = async (...migrations) => {
    made.write({ "e2e.json": null });
    made.commit();
    made.write({ "e2e.json": config });
    const { outcome } = await made.run(...migrations);
    return [outcome, Object.keys(made.stored("logs/**")).some((path) => path.includes("/migration."))];
  };
  expect(await adopt()).toEqual(["excused", false]);
  expect(await adopt("alter table users drop bio")).toEqual(["failed", true]);
});
