import { execFile } from "node:child_process";
import { promisify } from "node:util";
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
    [[SCHEMA.replace("fax text", "fax text, plan text")], /deployed database would lack the column users.plan/],
    [[`${SCHEMA}; INSERT INTO tags VALUES ('new')`], /a new database has 1 row in tags/],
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
  const { cases } = await check("ALTER TABLE tags ADD n int");
  expect(cases.slice(0, 2).map(({ status }) => status)).toEqual(["skipped", "skipped"]);
});

test("a tool that applies everything each time is not taken for a migration that fails, and a repeated one is", async () => {
  const check = await recordedBase(postgresJob(), SCHEMA, (db) => signUp(db, "a"));
  const script = { script: [SCHEMA] };
  expect(await check("", { head: script, base: async () => script })).toMatchObject({ outcome: "empty", red: [] });
  expect((await check([SCHEMA, SCHEMA])).red).toEqual([expect.stringContaining("already exists")]);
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
  const { red } = await check("CREATE INDEX ON users (bio); CREATE INDEX ON posts (title)", { locks: "fail" });
  expect(red).toEqual([expect.stringContaining('scans the tables "users", "posts" while it blocks writes')]);

  const idle = await recordedBase(open, SCHEMA, (db) => db.query("SELECT 1"), "INSERT INTO tags VALUES ('seeded')");
  expect(await idle("ALTER TABLE users ADD n int")).toMatchObject({
    outcome: "empty",
    reason: expect.stringContaining("caused no statement"),
  });
  await expectAll(idle, [["ALTER TABLE tags ADD n int NOT NULL", /before any test/]]);
});

test("what a migration does to values is told from what it only seems to do", async () => {
  const schema = `CREATE TABLE orders (id serial PRIMARY KEY, code text UNIQUE, price numeric(10, 2), due timestamptz, buyer text)`;
  const check = await recordedBase(postgresJob(), schema, async (db) => {
    const add =
      "INSERT INTO orders (code, price, due, buyer) VALUES ('first', 9.75, '2024-05-06 07:08Z'::timestamptz, 'Ann Lee')";
    await db.query(add);
    await db.query(add).catch(() => {});
    await db.query("UPDATE orders SET buyer = $1 WHERE id = 1", ["Bo Ray"]);
  });
  const downtime = (change) => check(change, { oldCode: "note" });
  const rebuild = `CREATE TABLE next (id serial PRIMARY KEY, code text UNIQUE, price numeric(10, 2), due timestamptz, buyer text);
    INSERT INTO next SELECT * FROM orders; DROP TABLE orders; ALTER TABLE next RENAME TO orders`;
  const tier = "ALTER TABLE orders ADD tier text; ALTER TABLE orders ALTER tier SET DEFAULT 'free'";
  const required = "ALTER TABLE orders ADD CONSTRAINT tiered CHECK (tier IS NOT NULL) NOT VALID";
  await expectAll(check, [
    [
      "ALTER TABLE orders ALTER price TYPE int, ALTER due TYPE date",
      /part of the values of orders.price/,
      /orders.due/,
    ],
    [rebuild, /leaves the sequence of orders.id behind/],
    [`${rebuild}; SELECT setval('next_id_seq', max(id)) FROM orders`],
    [`${tier}; ${required}`, /rows of orders that exist break the check tiered/],
    [`${tier}; UPDATE orders SET tier = 'free'; ${required}`],
    ["UPDATE orders SET buyer = 'nobody'", /orders.buyer: it overwrites them all/],
    ["DELETE FROM orders; CREATE TABLE flags AS SELECT 1 AS id", /deletes rows of orders/],
    ["CREATE TABLE archive AS SELECT * FROM orders; DELETE FROM orders"],
  ]);
  await expectAll(downtime, [
    [
      "ALTER TABLE orders ALTER buyer TYPE varchar(3) USING left(buyer, 3)",
      /do not fit the type character varying\(3\)/,
    ],
    [
      "ALTER TABLE orders ALTER price TYPE int USING price * 100, ALTER buyer TYPE varchar(50), ALTER due TYPE timestamp(3)",
    ],
    [
      "ALTER TABLE orders ADD given text; UPDATE orders SET given = split_part(buyer, ' ', 1); ALTER TABLE orders DROP buyer",
    ],
  ]);
  expect((await check("ALTER TABLE orders DROP CONSTRAINT orders_code_key")).notes).toContain(
    "orders_code_key used to refuse",
  );
  expect((await check("INSERT INTO orders (code) VALUES ('more')")).notes).not.toContain("rewrites");
});

test("libpq's statements count as the app's when no server sent any, and a finding shows no part of a secret", async () => {
  const secret = "correct horse battery staple";
  const redactors = [];
  const check = await recordedBase(postgresJob(), SCHEMA, async (_, { url, redactor }) => {
    const insert = `INSERT INTO users (email, bio) VALUES ('${"a".repeat(525)}', '${secret}')`;
    const psql = promisify(execFile)("psql", ["-X", url, "-c", insert, "-c", "\\copy tags from pstdin"]);
    psql.child.stdin.end("red\nred\n");
    await psql;
    redactors.push(redactor);
  });
  // Only now, so that the recording holds it, as one of the same run does.
  redactors[0].add(secret);
  const { red } = await check(
    "ALTER TABLE users RENAME bio TO about; ALTER TABLE tags ADD CHECK (name = '') NOT VALID",
  );
  expect(red.join()).toMatch(/code fails.*"bio".*\nStatement: INSERT.*'\*\*\*'\)\n.*\nStatement: COPY +tags/s);
});

test("an edit to a value that an applied migration wrote is red, and a random value is not", async () => {
  const schema = "CREATE TABLE plans AS SELECT 5 AS price, md5(random()::text) AS salt";
  const check = await recordedBase(postgresJob(), schema, (db) => db.query("SELECT price FROM plans"));
  await expectAll(check, [
    [[schema.replace("5 AS", "7 AS")], /different values in plans.price/],
    ["CREATE TABLE t ()"],
  ]);
});

test("rows are found however a migration or the app reaches them", async () => {
  const schema = `${SCHEMA}; UPDATE users SET bio = NULL; CREATE TABLE audit (what text);
    CREATE FUNCTION note(what text) RETURNS void LANGUAGE sql AS 'INSERT INTO audit VALUES (what)'`;
  const check = await recordedBase(postgresJob(), schema, async (db) => {
    await signUp(db, "a");
    await db.query("SELECT note($1)", ["signed up"]);
  });
  await expectAll(check, [
    [
      "CREATE TABLE likes (); ALTER TABLE tags ADD n int; DO $$ BEGIN DELETE FROM posts; END $$",
      /deletes rows of posts/,
    ],
    ["DO $$ BEGIN CREATE TABLE old (LIKE posts); INSERT INTO old SELECT * FROM posts; DELETE FROM posts; END $$"],
    [
      "CREATE PROCEDURE tidy() LANGUAGE sql AS 'UPDATE posts SET title = NULL'; CALL tidy()",
      /loses values of posts.title/,
    ],
    ["ALTER SEQUENCE posts_id_seq RESTART", /leaves the sequence of posts.id behind/],
    [
      "ALTER TABLE audit ADD at int NOT NULL; ALTER TABLE audit ALTER at SET DEFAULT 0",
      /fails on the base branch's data/,
    ],
  ]);
});

test("a migration is new though it repeats an old one's statement, and its tool keeps a single row", async () => {
  const tables = `${SCHEMA}; CREATE TABLE alembic_version (v int)`.replaceAll("TABLE", "TABLE IF NOT EXISTS");
  const version = (n) => ({
    script: [
      `${tables}; UPDATE users SET bio = NULL; DELETE FROM alembic_version; INSERT INTO alembic_version VALUES (${n})`,
    ],
  });
  const check = await recordedBase(postgresJob(), version(1), (db) => signUp(db, "a"));
  expect((await check("", { head: version(2) })).red).toEqual([expect.stringContaining("loses values of users.bio")]);
});

test("a seed's own table, a random default and another table's column are not held against a change", async () => {
  const schema = `${SCHEMA}; ALTER TABLE posts ADD email text DEFAULT 'unused';
    DO $$ BEGIN EXECUTE format('ALTER TABLE tags ADD id uuid DEFAULT %L', gen_random_uuid()); END $$`;
  const suite = async (db) => {
    await signUp(db, "a");
    await db.query("SELECT u.email, p.title FROM users u JOIN posts p ON p.author = u.id");
  };
  const check = await recordedBase(postgresJob(), schema, suite, "CREATE TABLE seeded AS SELECT 1 AS n");
  await expectAll(check, [
    ["ALTER TABLE posts DROP email"],
    [[`${schema}; GRANT SELECT ON users TO PUBLIC`], /would differ in the table users/],
  ]);
});
