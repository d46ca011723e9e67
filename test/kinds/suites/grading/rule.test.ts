import { expect, test } from "vitest";
import { simulate } from "../../../../bench/simulation.mjs";
import { compare, concluded } from "../../../../src/kinds/suites/grading/comparison.ts";
import { pauseAfter } from "../../../../src/kinds/suites/grading/outage.ts";
import { evidence, overallP } from "../../../../src/kinds/suites/grading/rule.ts";
import { Runs } from "../../../../src/kinds/suites/grading/runs.ts";

test("a case that always passes on the base and never on the head reaches the bar in round 4", () => {
  const values = [1, 2, 3, 4].map((runs) => evidence({ runs, base: runs, head: 0 }));
  expect(values.map((value) => Number(value.toPrecision(2)))).toEqual([2.5, 6.7, 20, 62]);
  expect(values[2]).toBeLessThan(20);
});

test("the overall test gives exact chances", () => {
  const fell = { runs: 3, base: 3, head: 0 };
  expect(overallP([fell])).toBeCloseTo(1 / 20);
  expect(overallP([fell, fell, { runs: 3, base: 3, head: 3 }])).toBeCloseTo(1 / 400);
  expect(overallP([{ runs: 3, base: 0, head: 3 }])).toBeCloseTo(1);
});

test("on simulated pull requests, the rule keeps its stated rates", () => {
  const harmless = simulate("quick", "nothing", 2000);
  expect(harmless.red).toBeLessThanOrEqual(0.02);
  expect(harmless.runs).toBeLessThanOrEqual(1.9);
  expect(simulate("quick", "one breaks", 1000).red).toBeGreaterThanOrEqual(0.9);
  expect(simulate("full", "nothing", 1000).red).toBeLessThanOrEqual(0.02);
  expect(simulate("full", "all fall", 4000).red).toBeGreaterThanOrEqual(0.55);
});

/** Each case is `[head, base]`: a letter a run, for passed, failed or an outage. The last letter repeats. */
async function play(scripts, { mode = "quick", earlier = undefined, added = [], pauses = [] } = {}) {
  const used = { head: {}, base: {} };
  const run = (side, name) => {
    const script = scripts[name][side === "head" ? 0 : 1];
    if (!script) return [];
    used[side][name] = (used[side][name] ?? 0) + 1;
    const letter = script[used[side][name] - 1] ?? script.at(-1);
    if (letter === "-") return [];
    return { name, status: letter === "p" ? "passed" : "failed", outage: letter === "o" ? "a rate limit" : undefined };
  };
  const first = Object.keys(scripts).flatMap((name) => run("head", name));
  const runs = new Runs(first, {
    run: async (side, cases) => cases.flatMap(({ name }) => run(side, name)),
    wait: async (outage, starts) => {
      const pause = pauseAfter(outage, starts);
      return pause !== undefined && pauses.push(pause) > 0;
    },
  });
  const conclusion = await compare({ mode, rounds: 10 }, runs, ({ name }) => added.includes(name), earlier);
  const cases = first.map((each) => concluded(each, runs, conclusion));
  return {
    ...conclusion,
    used,
    found: Object.fromEntries(cases.map(({ name, compared }) => [name, compared?.finding])),
  };
}

test("only suspects are run again, and a broken one is red in round 4", async () => {
  const { worse, used } = await play({ fine: ["p", "p"], broken: ["f", "p"] });
  expect(worse).toBe("cases");
  expect(used).toEqual({ head: { fine: 1, broken: 5 }, base: { broken: 4 } });
});

test("rounds end once no more of them could turn a suspect red", async () => {
  expect((await play({ unlucky: ["fp", "p"] })).used.base).toEqual({ unlucky: 5 });
  expect((await play({ late: ["fppppf", "p"] })).worse).toBe("cases");
});

test("each suspect gets its own finding", async () => {
  const { found } = await play({ broken: ["f", "p"], old: ["f", "f"], unlucky: ["fp", "p"] });
  expect(found).toEqual({ broken: "worse", old: "base-too", unlucky: "chance" });
  expect(await play({ shaky: ["fpfppfp", "p"] })).toMatchObject({ worse: false, found: { shaky: "unsettled" } });
});

test("a case with no base, or an edited one, must pass two runs in three", async () => {
  const scripts = { good: ["fpp"], bad: ["fpf"], edited: ["f", "f"] };
  const { found, used } = await play(scripts, { added: ["edited"] });
  expect(found).toEqual({ good: "chance", bad: "unreliable", edited: "unreliable" });
  expect(used.base).toEqual({});
});

test("a suspect is not cleared by going missing", async () => {
  expect((await play({ gone: ["f-", "p"] })).found).toEqual({ gone: "worse" });
});

test("a run that the provider failed is repeated and not counted, and a lasting outage is unavailable", async () => {
  expect((await play({ a: ["oop", "p"] })).found).toEqual({ a: undefined });
  expect((await play({ a: ["fop", "p"], b: ["f", "oop"] })).found).toEqual({ a: "chance", b: "worse" });
  for (const a of [
    ["f", "o"],
    ["o", "p"],
  ]) {
    const pauses = [];
    await expect(play({ a }, { pauses })).rejects.toMatchObject({ outcome: "unavailable" });
    expect(pauses).toEqual([1000, 3000, 9000, 27_000]);
  }
});

test("full finds a fall that is spread over the cases, which quick does not", async () => {
  const scripts = Object.fromEntries([..."abcdefgh"].map((name) => [name, ["pfp", "p"]]));
  expect((await play(scripts)).worse).toBe(false);
  const full = await play(scripts, { mode: "full" });
  expect(full.worse).toBe("overall");
  expect([full.used.head.a, full.used.base.a]).toEqual([3, 3]);
});

test("a lucky first run on a second attempt does not clear a red case, though many passes do", async () => {
  const { gathered: earlier } = await play({ a: ["f", "p"] });
  expect((await play({ a: ["pf", "p"] })).worse).toBe(false);
  expect((await play({ a: ["pf", "p"] }, { earlier })).worse).toBe("cases");
  expect((await play({ a: ["p", "p"] }, { earlier })).worse).toBe(false);
});
