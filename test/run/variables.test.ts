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

test("whatever setup exports is read back, in every form, and a stray line is named and loses nothing", () => {
  const text = (...more) => fc.array(fc.constantFrom("a", "=", "<<", " ", '"', "#", "export ", "é", ...more));
  const entry = fc.oneof(
    text().map((pieces) => ({ value: `x${pieces.join("")}x`, write: (name, value) => `${name}=${value}` })),
    text().map((pieces) => ({ value: pieces.join(""), write: (name, value) => `export ${name}="${value}"` })),
    text("\n").map((pieces) => ({ value: pieces.join(""), write: (name, value) => `${name}<<END\n${value}\nEND` })),
  );
  const entries = fc.array(fc.tuple(fc.constantFrom("A", "b_1", "export", "END_"), entry));
  fc.assert(
    fc.property(entries, fc.nat(), (all, at) => {
      const blocks = all.map(([name, { value, write }]) => `${write(name, value)}\n`);
      const exported = Object.fromEntries(all.map(([name, { value }]) => [name, value]));
      expect(parseExports(blocks.join(""))).toEqual({ exported, fault: undefined });

      const cut = at % (blocks.length + 1);
      const before = blocks.slice(0, cut).join("");
      const read = parseExports(`${before}stray\n${blocks.slice(cut).join("")}`);
      expect(read).toEqual({ exported, fault: expect.any(Halt) });
      expect(read.fault.message).toContain(`line ${before.split("\n").length} `);
    }),
    { seed: 1, numRuns: 300 },
  );
});
