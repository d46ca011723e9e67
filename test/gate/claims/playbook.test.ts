import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parsePlaybook } from "../../../src/gate/claims/files/playbook.ts";
import { UsageError } from "../../../src/model/errors.ts";

const head = "| Surface | Type this | Working looks like |\n| --- | --- | --- |\n";
const parse = (text) => parsePlaybook(text, "qa.md");
const words = (text) => parse(text).map((row) => [row.surface, ...row.cells.map(([, cell]) => cell)]);
const digests = (text) => parse(text).map((row) => row.digest);

describe("reading a playbook", () => {
  test("takes tables that GitHub would not: a one-cell delimiter, a short row, and text right after", () => {
    const text = [
      "| name | release-qa |",
      "| description | What to try by hand. |",
      "Try each of these.",
      "| Surface | Type this | Working looks like |",
      "|---|",
      "| Chat | hello | an answer |",
      "| Search | find the tea |",
      "In a sandbox, try this too.",
      "| Surface | Type this | Working looks like |",
      "|---|",
      "| Shell | ls | the files |",
      "Then quit.",
    ].join("\n");
    expect(words(text)).toEqual([
      ["Chat", "hello", "an answer"],
      ["Search", "find the tea"],
      ["Shell", "ls", "the files"],
    ]);
    expect(parse(text).map((row) => row.line)).toEqual([6, 7, 11]);
  });

  const two = [
    ["A", "b", "c"],
    ["D", "e", "f"],
  ];
  const spellings = {
    "no outer pipes": "Surface | Type this | Working looks like\n--- | --- | ---\nA | b | c\nD | e | f\n\nx | y",
    "no delimiter row": "| Surface | Type this | Working looks like |\n| A | b | c |\n| D | e | f |",
    "a blank line and an empty row": `${head}| A | b | c |\n\n| | | |\n| D | e | f |`,
    "a comment between rows": `${head}| A | b | c |\n<!-- | X | y | z |\n| X | y | z | -->\n| D | e | f |`,
    "a comment after a row": `${head}| A | b | c | <!-- flaky -->\n| D | e | f |`,
    "a row with no first pipe": `${head}| A | b | c |\nD | e | f |`,
    "emphasis and letter case": "| **SURFACE** | _type  this_ | Working looks like… |\n|:-:|\n|A|b|c|\n|D|e|f|",
    "other column order": "| Type this | Surface | Working looks like |\n|---|\n|b|A|c|\n|e|D|f|",
    "a quote": `${head}| A | b | c |\n| D | e | f |`.replace(/^/gm, "> "),
    "a code block": `~~~\n${head}| X | y | z |\n~~~\n${head}| A | b | c |\n| D | e | f |`,
    "another table right after": `${head}| A | b | c |\n| D | e | f |\n\n| Key | Value |\n|---|---|\n| x | y |`,
  };
  test.each(Object.entries(spellings))("reads the same rows with %s", (_name, text) => {
    expect(words(text)).toEqual(two);
  });

  test("keeps a pipe that is escaped or in code", () => {
    expect(words(`${head}| A | \`ls | wc\` | 1 \\| 2 |`)).toEqual([["A", "`ls | wc`", "1 | 2"]]);
  });

  test("reads the case that covers a row", () => {
    const covered = "| Surface | Type this | Working looks like | Covered by |\n|---|\n";
    const rows = parse(`${covered}|A|b|c|\`says hi\`|\n|D|e|f|a/b.py::test_x|\n|G|h|i|—|\n|J|k|l|`);
    expect(rows.map((row) => row.coveredBy)).toEqual([
      { title: "says hi" },
      { file: "a/b.py", title: "test_x" },
      undefined,
      undefined,
    ]);
  });

  test.each([
    ["# Nothing yet", /^qa\.md: has no rows/],
    [head, /^qa\.md: has no rows/],
    [`${head}|A|b|c|\n\n| Surface | Type this | Looks like |\n|---|\n|D|e|f|`, /^qa\.md:5: the header lacks a column/],
    [`${head}|A|b|c|\nA remark.\n|D|e|f|`, /^qa\.md:5: the row is under no header/],
    [`${head}|A|ls | wc|c|`, /^qa\.md:3: the row has 4 cells/],
    [`${head}||b|c|`, /^qa\.md:3: the row names no surface/],
    [`${head}|A|b|c|\n\n\`\`\`sh\nls\n\n${head}|D|e|f|`, /^qa\.md:5: this code block or comment never ends/],
  ])("refuses what would lose a row: %j", (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });
});

describe("a row's digest", () => {
  const [digest] = digests(`${head}| A | b c | d |`);

  test("survives moving and re-spacing", () => {
    expect(digests(`# Title\n\n${head}| Z | y | x |\n|A|  b   c|d`)[1]).toBe(digest);
  });

  test.each(["| B | b c | d |", "| A | b | c d |", "| A | b c | D |", "| A | d | b c |"])("changes with %s", (row) => {
    expect(digests(head + row)[0]).not.toBe(digest);
  });

  test("differs for a repeated row", () => {
    expect(new Set(digests(`${head}|A|b|c|\n|A|b|c|`)).size).toBe(2);
  });
});

describe("fuzzing", () => {
  const options = { seed: 7, numRuns: 1000 };

  test("any rows come back as they were written", () => {
    const unit = fc.constantFrom(..."ab é→|*<>#-:[]&".split(""));
    const cell = fc.string({ unit }).map((text) => `x${text}`.replace(/\s+/g, " ").trim());
    const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 });
    fc.assert(
      fc.property(rows, fc.constantFrom("", " ", "\t"), fc.constantFrom("\n", "\n\n"), (written, pad, gap) => {
        const lines = written.map((row) => `|${row.map((text) => pad + text.replaceAll("|", "\\|") + pad).join("|")}|`);
        expect(words(head + lines.join(gap))).toEqual(written);
      }),
      options,
    );
  });

  test("any text gives rows or an error that names the file", () => {
    const unit = fc.constantFrom(head, "|", "|a|b|c|", "\n", "`", "```", "\\", "---", "<!--", "-->", "a", " ", ">");
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 40, size: "max" }), (text) => {
        let rows = [];
        try {
          rows = parse(text);
        } catch (error) {
          return error instanceof UsageError && error.message.startsWith("qa.md");
        }
        return rows.length > 0 && rows.every(({ surface }) => surface !== "");
      }),
      options,
    );
  });
});
