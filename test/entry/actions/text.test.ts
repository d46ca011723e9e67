import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { printable } from "../../../src/entry/actions/log.ts";
import { parseNamedSecrets, parseSecretLines } from "../../../src/entry/actions/secret-lines.ts";

describe("printed text", () => {
  test("holds no workflow command, however it is put together", () => {
    const piece = fc.constantFrom(":", "::", "#", "##[", "[", " ", "\t", "\n", "\r", "\u0085", "\u00a0", "error", "x");
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        for (const line of printable(pieces.join("")).split(/\r|\n/)) expect(line).not.toMatch(/^[\s\u0085]*::|##\[/);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  test("is otherwise unchanged", () => {
    expect(printable("std::vector at [::1]:80\n## Title")).toBe("std::vector at [::1]:80\n## Title");
  });
});

describe("the env secret", () => {
  const parse = (text) => Object.fromEntries(parseSecretLines(text));

  test("keeps every character of a value", () => {
    expect(parse("A=p#ss $HOME \\n=x\nB=it's\nC=")).toEqual({ A: "p#ss $HOME \\n=x", B: "it's", C: "" });
  });

  test("reads a .env file as people paste it", () => {
    const text = `\uFEFF# keys\r\n\r\nexport A = one  \r\n  B="two\r\nlines"\r\nC='{"a": 1}' # JSON\r\n`;
    expect(parse(text)).toEqual({ A: "one", B: "two\nlines", C: '{"a": 1}' });
  });

  test("names a bad line without showing it", () => {
    expect(() => parse("A=1\nhunter2\n")).toThrow(/^env: line 2 is not KEY=value\. Put a value of several lines/);
    expect(() => parse("A=hunter2 # mine")).toThrow(/^env: line 1 has " #", which may or may not start a comment/);
  });
});

test("a secret passed by name stays whole, and a line that is not one is refused without being shown", () => {
  const value = 'a "b" #c\\\n\u2028d';
  expect([...parseNamedSecrets(`A: ${JSON.stringify(value)}\r\n\nUNSET: ""\nABSENT: null`)]).toEqual([["A", value]]);
  expect(() => parseNamedSecrets('A: ""\nB: hunter2')).toThrow(/^secrets: line 2 must look like NAME: [^\d]*$/);
});
