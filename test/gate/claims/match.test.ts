import fc from "fast-check";
import { expect, test } from "vitest";
import { finder } from "../../../src/gate/claims/match.ts";

const finds = (reported, citation, quoted = []) =>
  finder(
    [{ case: { status: "passed", ...reported } }],
    ({ title }, how) => how === "quoted" && quoted.includes(title),
  )(citation).length > 0;
const cited = { title: "adds one", file: "packages/shop/test/cart.test.ts" };
const python = { title: "test_adds", file: "tests/test_cart.py" };

test.each([
  ["Vitest", { name: "a cart > when empty > adds one", group: "test/cart.test.ts" }, cited],
  ["Playwright", { name: "a cart › adds one", group: "cart.test.ts" }, cited],
  ["node:test", { name: "adds one", group: "test", file: "/ci/packages/shop/test/cart.test.ts" }, cited],
  ["node:test with no file", { name: "adds one", group: "test" }, cited],
  ["Mocha", { name: "a cart adds one", group: "adds one" }, cited],
  ["Windows", { name: "adds one", group: "test\\cart.test.ts" }, cited],
  ["a recorded test", { name: "adds one [web]", file: "test/cart.test.ts" }, cited],
  ["a title with brackets", { name: "reads [id] [web]" }, { title: "reads [id]" }],
  ["a title with a separator", { name: "sums > 2 > 1" }, { title: "2 > 1" }],
  ["a full name", { name: "a cart > adds one" }, { title: "a cart > adds one" }],
  ["other spacing", { name: " adds \n one " }, cited],
  ["a report from another directory", { name: "adds one", file: "../.././test/cart.test.ts" }, cited],
  ["pytest, with brackets in the title", { name: "reads [id][1]" }, { title: "reads [id]" }],
  ["a group that only looks like a file", { name: "adds one", group: "cart.json" }, cited],
  ["pytest", { name: "test_adds[1-[2]]", group: "tests.test_cart.TestCart" }, python],
])("finds a test in %s", (_name, reported, citation) => {
  expect(finds(reported, citation)).toBe(true);
});

test.each([
  ["a longer title", { name: "a cart > adds one item", group: "test/cart.test.ts" }, cited],
  ["a title that only ends so", { name: "a cart > never adds one", group: "test/cart.test.ts" }, cited],
  ["a group of that title", { name: "adds one > at once", group: "test/cart.test.ts" }, cited],
  ["another file", { name: "adds one", group: "test/wishlist.test.ts" }, cited],
  ["a file that only ends so", { name: "adds one", file: "art.test.ts" }, cited],
  ["another ES module", { name: "adds one", group: "wishlist.test.mjs" }, cited],
  ["another recording", { name: "adds one", group: "wishlist.yml" }, cited],
  ["a title with brackets inside", { name: "adds[1] one" }, cited],
  ["another module", { name: "test_adds", group: "tests.test_wishlist" }, python],
])("does not take %s for it", (_name, reported, citation) => {
  expect(finds(reported, citation)).toBe(false);
});

test.each([
  ["a cart adds one", ["a cart", "adds one"], cited, true],
  ["a cart adds one", ["a cart"], cited, false],
  ["a cart adds one", ["adds one"], { title: "adds one" }, false],
  ["a cart empties", ["adds one"], cited, false],
  ["a cart readds one", ["adds one"], cited, false],
  ["a cart never adds one", ["adds one", "never adds one"], cited, false],
  ["never adds one", ["adds one", "never adds one"], cited, false],
])("Jest's space-joined %j, where the source quotes %j, answers to %j: %s", (name, quoted, citation, expected) => {
  expect(finds({ name, group: name }, citation, quoted)).toBe(expected);
});

test("finds any title under any groups, and not once a word is added to it", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab é>›:[]().*"), maxLength: 12 }).map((inner) => `x${inner}x`);
  fc.assert(
    fc.property(fc.array(text), text, fc.constantFrom(" > ", " › ", "::"), (groups, title, separator) => {
      const reported = (own) => finds({ name: [...groups, own].join(separator) }, { title });
      expect([title, `never ${title}`, `${title} twice`].map(reported)).toEqual([true, false, false]);
    }),
    { seed: 7, numRuns: 1000 },
  );
});
