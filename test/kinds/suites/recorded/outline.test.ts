import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outline } from "../../../../src/kinds/suites/recorded/recordings/outline.ts";
import { isTest, parseTestId } from "../../../../src/kinds/suites/recorded/recordings/test-id.ts";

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

describe("fuzzing", () => {
  const options = { seed: 7, numRuns: 500 };
  const title = fc.string({ unit: fc.constantFrom(..."ab é买😀()'\"`\\/*{}$,:%\n"), minLength: 1 });

  test("any titles come back, in any quotes and among any look-alikes", () => {
    const quoted = (text, mark) => mark + text.replace(/[\\'"`$]/g, "\\$&").replaceAll("\n", "\\n") + mark;
    const noise = fc.constantFrom(
      "",
      '/* test("x", ( */',
      "// it('x', )\n",
      "f(/[()'\"]/);",
      "a.test('x', `${f(1)})`);",
    );
    const paths = fc.array(fc.array(title, { minLength: 1, maxLength: 3 }));
    fc.assert(
      fc.property(paths, fc.constantFrom(..."'\"`"), noise, (written, mark, between) => {
        const declare = ([first, ...rest]) =>
          `${between} ${rest.length ? "describe" : "test"}(${quoted(first, mark)}, () => { ${rest.length ? declare(rest) : between} });`;
        expect(outline(written.map(declare).join("\n")).tests.map(({ titlePath }) => titlePath)).toEqual(written);
      }),
      options,
    );
  });

  test("broken source gives no more tests than it has calls", () => {
    const pieces = [
      "test(",
      "describe(",
      '"a"',
      "'",
      "`",
      "${",
      "{",
      "}",
      ")",
      ",",
      ".",
      "/",
      "/*",
      "\\",
      "\\u{fffff}",
      "tags:",
      "\n",
    ];
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30, size: "max" }), (source) => {
        expect(outline(source).tests.length).toBeLessThan(source.split("test(").length);
      }),
      options,
    );
  });

  test("any titles come back from a test's id", () => {
    fc.assert(
      fc.property(fc.array(title, { minLength: 1 }), (titlePath) => {
        const id = ["tests/a.e2e.ts", ...titlePath.map(encodeURIComponent)].join("::");
        expect(parseTestId(id)).toEqual({ file: "tests/a.e2e.ts", titlePath });
      }),
      options,
    );
  });
});
