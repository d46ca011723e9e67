import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { check, contractOf, serve, sound } from "./harness.ts";

const MiB = 1024 * 1024;
const range = (length) => Array.from({ length }, (_, index) => index);
const refuses = async (files, message) => expect(check(await serve(sound), { files })).rejects.toThrow(message);

test("a file over the limit", () => refuses({ "a.json": Buffer.alloc(65 * MiB) }, "over the limit of 64 MiB"));

test("YAML over its own limit", () => refuses({ "a.yaml": "#".repeat(17 * MiB) }, "limit of 16 MiB of YAML"));

test("a contract that the app never stops sending", async () => {
  const chunk = Buffer.alloc(MiB, " ");
  const app = await serve((_request, _origin, response) => {
    new Readable({
      read() {
        this.push(chunk);
      },
    }).pipe(response);
  });
  await expect(check(app, { contract: "/a.json" })).rejects.toThrow("/a.json: is over the limit of 64 MiB");
});

test("too many operations", () => {
  const paths = Object.fromEntries(range(25_001).map((n) => [`/${n}`, { get: {}, put: {} }]));
  return refuses({ "a.json": contractOf(paths) }, "has more than 50000 operations");
});

test.each(["a.json", "a.yaml"])("deep nesting in %s", (name) =>
  refuses({ [name]: "[".repeat(MiB) }, "nested more than 200 levels deep"),
);

test.each(["[x]", "[]", "{}"])("YAML aliases that multiply %s", (leaf) => {
  const levels = range(20).map((n) => `x${n + 1}: &a${n + 1} [${range(9).map(() => `*a${n}`)}]`);
  return refuses({ "a.yaml": [`x0: &a0 ${leaf}`, ...levels].join("\n") }, "aliases expand to more than 1000000 values");
});

test("a YAML alias inside its own anchor", () => refuses({ "a.yaml": "a: &a [*a, *a]" }, "nested more than 200"));

test("a chain of too many $refs", () => {
  const hops = range(200).map((n) => ({ $ref: `#/hops/${n + 1}` }));
  return refuses({ "a.json": contractOf({ "/a": hops[0] }, { hops: [...hops, {}] }) }, "more than 100 $refs");
});

test.each([
  ["objects", (next) => ({ required: ["a", "b", "c"], properties: { a: next, b: next, c: next } })],
  ["lists", (next) => ({ type: "array", minItems: 1e9, items: next })],
])("schemas that multiply through %s give a small body", async (_, level) => {
  const levels = [...range(40).map((n) => level({ $ref: `#/levels/${n + 1}` })), { example: "x".repeat(10_000) }];
  const requestBody = { content: { "application/json": { schema: { $ref: "#/levels/0" } } } };
  const app = await serve(sound);
  const { passed } = await check(app, {
    files: { "a.json": contractOf({ "/a": { post: { requestBody } } }, { levels }) },
  });
  expect(passed).toHaveLength(4);
  expect(app.seen[0].body.length).toBeLessThan(MiB);
});
