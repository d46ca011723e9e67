import fc from "fast-check";
import { expect, test } from "vitest";
import { Halt } from "../../src/model/errors.ts";
import { expand, parseExports } from "../../src/run/variables.ts";

test("a value is filled in once, so a dollar in it stays text", () => {
  const layers = [{ A: "${GIVEN}", B: "$${A} $A ${EMPTY:-x}" }, { A: "${A}!" }];
  expect(expand(layers, { GIVEN: "$& ${B}", EMPTY: "" }, true)).toEqual({ A: "$& ${B}!", B: "${A} $A x" });
});

test("setup's exports are read as shells and GitHub write them", () => {
  const text = '# note\nA=1=2\n\nexport B="two words"\nC<<END\nline 1\n line 2\nEND\nD=\n';
  expect(parseExports(text).exported).toEqual({ A: "1=2", B: "two words", C: "line 1\n line 2", D: "" });
});

test("a line that is no export is named by its number, and never quoted", () => {
  expect(parseExports("A=1\nhunter2\n").fault?.message).toMatch(/^(?!.*hunter2).*line 2/);
  expect(parseExports("A<<END\nnever closed").fault?.message).toMatch("line 1");
});

test("any text gives variables or a Halt", () => {
  const piece = fc.constantFrom("A", "=", "<<", "END", "\n", " ", '"', "#", "export ", "é", "__proto__");
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { exported, fault } = parseExports(pieces.join(""));
      return Object.keys(exported).every((name) => /^\w+$/.test(name)) && (!fault || fault instanceof Halt);
    }),
    { seed: 1, numRuns: 500 },
  );
});
