import { expect, test } from "vitest";
import { readResults, writeResult } from "../../../../src/host/store/results.ts";
import { scratch } from "../../../support/project.ts";

function storeAndRead(fields) {
  const out = scratch();
  const identity = { version: 1, digest: "d", leg: "local/app", attempt: 1 };
  const passed = { outcome: "passed", reason: "", proof: "it answered", seconds: 1, lanes: 1 };
  writeResult(out, { ...identity, ...passed, phases: {}, suites: [], notes: [], ...fields });
  return readResults(out);
}

test("a result with a phase that this version does not know is read whole", () => {
  const phases = { build: 1, "warm-up": 2 };
  expect(storeAndRead({ phases })).toMatchObject({ results: [{ phases }], unreadable: [] });
});

test("a case keeps its time, scores, tokens and cost, and needs none of them", () => {
  const cases = [
    { name: "a", status: "passed", seconds: 0.25, scores: { faithfulness: 0.9 }, tokens: 1200, usd: 0.01 },
    { name: "b", status: "passed" },
  ];
  const suite = { name: "s", policy: "required", outcome: "passed", reason: "", seconds: 1, tries: 1, cases };
  expect(storeAndRead({ suites: [suite] }).results[0].suites[0].cases).toEqual(cases);
});
