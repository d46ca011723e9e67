import postgres from "postgres";
import { expect, test } from "vitest";
import { query } from "../../../../src/kinds/services/postgres/client.ts";
import { postgresJob } from "../../../support/postgres.ts";
import { recordedBase, withClient } from "./support.ts";

const SCHEMA = `CREATE TABLE users (id uuid PRIMARY KEY DEFAULT gen_random_uuid(), email text NOT NULL UNIQUE, bio text, fax text);
  CREATE TABLE posts (id serial PRIMARY KEY, author uuid NOT NULL REFERENCES users, title text);
  CREATE TABLE tags (name text)`;

/** One test of an app. Its second statement works only with the id that the server made in the first. */
async function signUp(db, email, bio = `about ${email}`) {
  const add = "INSERT INTO users (email, bio) VALUES ($1, $2) ON CONFLICT (email) DO NOTHING RETURNING id";
  const [{ id }] = (await db.query(add, [email, bio])).rows;
  await db.query("INSERT INTO posts (author, title) VALUES ($1, $2)", [id, "hello"]);
}

/** Each change with what its red findings must say, in order. */
async function expectAll(check, changes) {
  for (const [change, ...expected] of changes) {
    const { red, outcome } = await check(change);
    expect.soft(red, `${change}`).toEqual(expected.map((each) => expect.stringMatching(each)));
    expect.soft(outcome, `${change}`).toBe(expected.length ? "failed" : "passed");
  }
}

test("incidents are red and their harmless twins are not", async () => {
  const check = await recordedBase(postgresJob(), SCHEMA, async (db) => {
    for (const email of ["a", "b"]) await signUp(db, email);
  });
  await expectAll(check, [
    [
      "ALTER TABLE users RENAME bio TO about",
      /code fails.*"bio".*\nStatement: INSERT INTO users.*\nCaused by the suite api.\nAdd the new/,
    ],
    ["ALTER TABLE users DROP CONSTRAINT users_email_key", /no unique or exclusion constraint matching the ON CONFLICT/],
    ["ALTER TABLE posts ADD CHECK (title <> 'hello') NOT VALID", /code fails.*violates check constraint/],
    ["ALTER TABLE users DROP bio; ALTER TABLE users ADD bio text", /loses values of users.bio/],
    ["UPDATE users SET bio = 'none'", /users.bio: it overwrites them all/],
    ["DELETE FROM posts", /deletes rows of posts/],
    [[SCHEMA.replace("fax text", "fax text, plan text")], /upgraded database lacks the column users.plan/],
    [[`${SCHEMA}; INSERT INTO tags VALUES ('new')`], /put 1 rows? into tags in a new database/],
    [
      "UPDATE users SET bio = upper(bio); ALTER TABLE users RENAME fax TO phone; ALTER TABLE posts ALTER id TYPE bigint",
    ],
  ]);

  expect((await check([`-- Tidied.\n${SCHEMA.replaceAll(", ", ",\n  ")}`])).outcome).toBe("excused");
  const { outcome, notes } = await check(
    "ALTER TABLE users RENAME bio TO about; ALTER TABLE users DROP fax; ALTER TABLE tags ADD n int",
    { oldCode: "note" },
  );
  expect(outcome).toBe("passed");
  expect(notes).toMatch(/^[^\n]*needs downtime/);
  expect(notes).toContain("drops the column users.fax, which no test used");
  expect(notes).toContain("changes tags, which had no rows");
});

test("a suite that leaves no rows behind still lends its rows, one test at a time", async () => {
  const open = postgresJob();
  const required = "ALTER TABLE users ADD tier text NOT NULL; ALTER TABLE users ALTER tier SET DEFAULT 'free'";
  // No one test has two posts, and an old cleanup does not know the new table.
  const harmless = "CREATE UNIQUE INDEX ON posts (title); CREATE TABLE likes (post int REFERENCES posts)";
  const ways = [
    ["SELECT 1", "TRUNCATE users, posts RESTART IDENTITY"],
    ["BEGIN", "ROLLBACK"],
  ];
  for (const [before, after] of ways) {
    const check = await recordedBase(open, SCHEMA, async (db) => {
      for (const bio of ["one", "two", null, "four"]) {
        await db.query(before);
        await signUp(db, "same", bio);
        await db.query(after);
      }
    });
    await expectAll(check, [
      [
        required,
        /fails on the base branch's data: column "tier".*\nStatement: .*ADD tier.*\nIt ran on rows that were written by the suite api/,
      ],
      [
        "ALTER TABLE users ALTER bio SET NOT NULL",
        /fails on the base branch's data/,
        /code fails.*null value in column "bio"/,
      ],
      [harmless],
    ]);
  }
});

test("a suite may make and migrate a database of its own, and send bytes and COPY", async () => {
  const check = await recordedBase(postgresJob(), `${SCHEMA}; UPDATE users SET fax = ''`, async (db, { appUrl }) => {
    await db.query("CREATE DATABASE app_test");
    const url = Object.assign(new URL(appUrl), { pathname: "/app_test" }).href;
    await query(url, SCHEMA, "UPDATE users SET fax = ''");
    await withClient(url, (own) =>
      own.query("INSERT INTO posts (id, author) SELECT $1, id FROM users", [Buffer.from([0, 0, 0, 7])]),
    );
    const sql = postgres(url, { max: 1 });
    await sql`INSERT INTO users (email) VALUES (${"a"}) RETURNING *`;
    const copy = await sql`COPY tags FROM STDIN`.writable();
    await new Promise((done) => copy.end("red\nred\n", done));
    await sql.end();
    await db.query("DROP DATABASE app_test WITH (FORCE)");
  });
  await expectAll(check, [
    ["ALTER TABLE users DROP fax; ALTER TABLE posts ALTER id TYPE bigint"],
    [
      "CREATE UNIQUE INDEX ON tags (name)",
      /could not create unique index/,
      /code fails.*duplicate key.*\nStatement: COPY tags/,
    ],
  ]);
});

test("a factory is not the app, a prepared SELECT * breaks, and no statement proves nothing", async () => {
  const open = postgresJob();
  const check = await recordedBase(open, SCHEMA, async (db, { url }) => {
    const id = await query(url, "INSERT INTO users (email) VALUES ('made') RETURNING id");
    await db.query("INSERT INTO posts (author) VALUES ($1)", [id]);
    await db.query({ name: "all", text: "SELECT * FROM tags" });
  });
  const tightened = await check("UPDATE users SET bio = ''; ALTER TABLE users ALTER bio SET NOT NULL");
  expect(tightened).toMatchObject({ outcome: "passed", notes: expect.stringContaining("tests send themselves") });
  await expectAll(check, [["ALTER TABLE tags ADD n int", /cached plan must not change result type/]]);

  const idle = await recordedBase(open, SCHEMA, (db) => db.query("SELECT 1"), "INSERT INTO tags VALUES ('seeded')");
  expect(await idle("ALTER TABLE users ADD n int")).toMatchObject({
    outcome: "empty",
    reason: expect.stringContaining("caused no statement"),
  });
  await expectAll(idle, [["ALTER TABLE tags ADD n int NOT NULL", /before any test/]]);
});
