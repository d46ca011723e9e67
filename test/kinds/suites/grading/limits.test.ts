import { expect, test } from "vitest";
import { stricter } from "../../../../src/kinds/suites/grading/limits.ts";
import { gradingOf } from "../../../../src/kinds/suites/grading/options.ts";

const strict = {
  compare: { mode: "full", rounds: 10, floor: 0.5 },
  scores: { tone: { min: 0.8, drop: 0 } },
  budget: { tokens: 100, usd: 1, rise: 0 },
};
const loose = {
  compare: { mode: "quick", rounds: 5, floor: 0 },
  scores: { tone: { min: 0, drop: 0.5 } },
  budget: { tokens: 200, usd: 2, rise: 1 },
};

test("each limit is the stricter of the two, and only a loosened one is named", () => {
  expect(stricter(strict, loose)).toEqual({ grading: strict, loosened: [] });
  const { grading, loosened } = stricter(loose, strict);
  expect([grading, loosened.length]).toEqual([strict, 8]);
});

test("a change may take compare up, or give it up", () => {
  const [compared, plain] = [gradingOf({ compare: true }), gradingOf({ budget: { rise: 1 } })];
  expect(stricter(compared, plain).grading.compare).toEqual(compared.compare);
  expect(stricter(plain, compared)).toEqual({ grading: plain, loosened: [] });
});
