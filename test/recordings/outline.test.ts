import { expect, test } from "vitest";
import { outline } from "../../src/recordings/outline.ts";
import { isTest } from "../../src/recordings/test-id.ts";

test("reads groups, titles, tags and skips, and not comments or look-alikes", () => {
  const { tests, shared } = outline(String.raw`
    // test("commented out", () => {});
    const smiley = /:\)/.test("a");
    describe("cart", { tags: ["shop"] }, () => {
      test.beforeEach(({ agent }) => agent.act("sign in"));
      test('doesn\'t :) break \u00e9', { timeout: 1, tags: ["smoke", "fast"] }, async ({ agent }) => {
        test.skip(false, "never");
        await agent.act("pay");
      });
      test.skip("later", () => {});
    });
    test("as " + role, () => {});
  `);
  expect(tests.map(({ strings: _strings, ...rest }) => rest)).toEqual([
    { titlePath: ["cart", "doesn't :) break é"], tags: ["shop", "smoke", "fast"], skipped: false },
    { titlePath: ["cart", "later"], tags: ["shop"], skipped: true },
    { titlePath: [undefined], tags: [], skipped: false },
  ]);
  expect(tests[0].strings).toContain("pay");
  expect(shared).toContain("sign in");
  expect(shared).not.toContain("pay");
});

test("knows a test by an id that the framework cut short, wherever the cut falls", () => {
  const named = { file: "tests/a.e2e.ts", titlePath: ["买茶".repeat(5), "付款".repeat(5)] };
  const id = `${named.file}::${named.titlePath.map(encodeURIComponent).join("::")}`;
  for (let end = 30; end < id.length; end++) {
    expect(isTest(`${id.slice(0, end)}…`, named), `cut at ${end}`).toBe(true);
    expect(isTest(`${id.slice(0, end)}…`, { ...named, titlePath: ["other"] })).toBe(false);
  }
});
