import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { Redactor } from "../../../../src/host/process/redact.ts";
import { MOST_SUITES, Recorder } from "../../../../src/kinds/services/postgres/recording/recorder.ts";
import { pack, unpack } from "../../../../src/kinds/services/postgres/recording/recording.ts";

const session = { database: "app", user: "app", settings: {} };
const sent = (activity, text, more = {}) => ({
  kind: "statement",
  source: "postgres",
  by: "app",
  at: 0,
  session,
  activity,
  text,
  ...more,
});

function recordingOf(events) {
  const recorder = new Recorder();
  for (const event of events) recorder.hear(event);
  return recorder.recording();
}

test("no secret is stored, wherever a statement has it, and its stand-in is as long and as distinct", () => {
  const [secret, other] = ["it's a long secret", "and so is this one"];
  const redactor = new Redactor();
  for (const each of [secret, other]) redactor.add(each);
  const hex = Buffer.from(secret).toString("hex");
  const packed = pack(
    recordingOf([
      sent("migrate", "CREATE ROLE reader PASSWORD 'it''s a long secret'"),
      sent("seed", "COPY keys FROM STDIN", { input: Buffer.from(`1\t${secret}\n`) }),
      sent("suite", "SELECT $1, $2, $3, $4, $5", {
        parameters: [secret, other, secret, Buffer.from([255, ...Buffer.from(secret)]), `\\x${hex}`],
        session: { ...session, settings: { options: `-c app.key=${secret}` } },
      }),
    ]),
    (text) => redactor.text(text),
  );
  const { seed, suites } = unpack(packed);
  const [first, second, third, bytes] = suites[0].parameters;
  const all = `${brotliDecompressSync(Buffer.from(packed, "base64"))} ${seed[0].input} ${bytes}`;
  expect(all).not.toMatch(new RegExp(`long secret|this one|${hex}`));
  expect([first.length, first === second, first === third]).toEqual([secret.length, false, true]);
  expect(unpack(packed.slice(0, -20))).toBeUndefined();
});

test("past its size a recording keeps one statement of each shape, and counts the rest", () => {
  const value = "x".repeat(100_000);
  const many = Array.from({ length: 1000 }, (_, n) =>
    sent("suite", `INSERT INTO t VALUES (${n}, $1)`, { parameters: [value] }),
  );
  const { suites, leftOut, hasData } = recordingOf([
    ...many.map((each) => ({ ...each, activity: "seed" })),
    ...many,
    sent("suite", "SELECT late FROM t"),
  ]);
  expect(suites.length * value.length).toBeLessThan(1.1 * MOST_SUITES);
  expect({ hasData, all: suites.length + leftOut }).toEqual({ hasData: false, all: 1001 });
  expect(suites.at(-1)).toMatchObject({ text: "SELECT late FROM t", alone: true });
});

test("the digest ignores layout and what a build reads, and nothing that a migration does", () => {
  const digest = (sql, ...more) => recordingOf([sent("migrate", sql), ...more]).digest;
  const plain = digest("CREATE TABLE t (n int DEFAULT 1)");
  expect(digest("-- Tidy.\nCREATE TABLE t(\n  n int DEFAULT 1\n);", sent("build", "SELECT n FROM t"))).toBe(plain);
  expect(digest("CREATE TABLE t (n int DEFAULT 2)")).not.toBe(plain);
  expect(digest("CREATE TABLE t (n int DEFAULT 1)", sent("build", "DELETE FROM t"))).not.toBe(plain);
});

test("statements that masking would turn into others are not played from the record", () => {
  const stored = (...events) => unpack(pack(recordingOf(events), (text) => text.replaceAll("myshop", "***")));
  const read = sent("suite", "SELECT n FROM t WHERE key = 'myshop'");
  const create = sent("migrate", "CREATE TABLE t (key text DEFAULT 'myshop')");
  expect(stored(read)).toMatchObject({ hasData: true, suites: [{}] });
  expect(stored(create, read)).toMatchObject({ hasData: false, suites: [{}] });
  expect(stored(read, sent("suite", "SELECT n FROM myshop.t")).suites).toEqual([]);
});
