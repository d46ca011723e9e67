import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { failing, gate, leg, passing, planOf, result, suite, summaryOf, terminalOf } from "../make.ts";

const failed = (id, cases) =>
  result(id, "failed", { reason: "unit: it is failed", suites: [suite("failed", { cases })] });

describe("a run with a little of everything", () => {
  const suites = [
    { name: "unit", policy: "required" },
    { name: "live", policy: "advisory" },
  ];
  const plan = planOf([
    "local/agent@sol",
    leg("local/shop", { suites }),
    leg("local/docs", { excused: "the change cannot affect it" }),
    "postgres/agent",
    "postgres/shop",
    leg("postgres/docs", { required: false }),
  ]);
  const verdict = gate(plan, [
    result("local/agent@sol", "flaky", {
      seconds: 75,
      suites: [
        suite("flaky", { cases: [passing, { name: "recalls", status: "passed", tries: 2, message: "no\nreply" }] }),
      ],
    }),
    result("local/shop", "passed", {
      suites: [suite("passed"), suite("unavailable", { ...suites[1], reason: "API_KEY is not set" })],
      notes: [{ text: "a kept preview", url: "https://preview.example/a" }],
    }),
    failed("postgres/shop", [passing, failing]),
    result("postgres/docs", "broken", { reason: "the server exited with 1\nEADDRINUSE", proof: null, suites: [] }),
    result("postgres/agent", "passed", { digest: "other" }),
  ]);

  test("reads in Markdown as the checks, the answers, the grid, the failures and the rest", async () => {
    await expect(summaryOf(verdict, plan)).toMatchFileSnapshot("expected/summary.md");
  });

  test("reads in a terminal as the failures, then the grid, the answers and the checks", async () => {
    const look = { colour: false, out: ".worldgate" };
    await expect(`${terminalOf(verdict, plan, look)}\n`).toMatchFileSnapshot("expected/terminal.txt");
    expect(terminalOf(verdict, plan, { ...look, colour: true })).toContain("\x1b[31m✖ e2e-postgres failed");
  });
});

describe("size", () => {
  test("5,000 failures in multi-byte characters fit in 1 MiB, which says how many are left out", () => {
    const cases = Array.from({ length: 5000 }, (_, i) => ({
      ...failing,
      name: `c${i}`,
      message: `expected ${i} ${"世😀".repeat(150)}`,
    }));
    const plan = planOf(["local/app"]);
    const summary = summaryOf(gate(plan, [failed("local/app", cases)]), plan);
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1_000_000);
    expect(summary).toMatch(/^❌ \*\*e2e-local failed\*\*/);
    expect(summary).toContain("npx --no worldgate run --world local --fixture app");
    expect(summary).toContain("### Apps");
    const shown = summary.match(/^#### ❌ c\d+/gm).length;
    expect(shown).toBeGreaterThan(700);
    expect(summary).toContain(`_Left out for size: ${5000 - shown} failures. See verdict.json._`);
  });

  test("the one red leg of 5,000 stays in the grid, and keeps its rerun command", () => {
    const plan = planOf(Array.from({ length: 5000 }, (_, i) => `local/${"long-".repeat(40)}${i}`));
    const results = plan.legs.map(({ id }, i) => result(id, i === 4999 ? "failed" : "passed"));
    const summary = summaryOf(gate(plan, results), plan);
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1_000_000);
    expect(summary).toMatch(/^\| [a-z-]+4999 \| ❌ 1 failed, 1 passed \|$/m);
    expect(summary).toMatch(/--fixture [a-z-]+4999$/m);
    expect(summary).toMatch(/^- ❌ local\/[a-z-]+4999: failed/m);
  });

  test("any summary keeps its budget, starts with the verdict, and closes each block", () => {
    const words = fc
      .tuple(fc.constantFrom("a", "世", "😀", "<", "\n", "|"), fc.nat(3000))
      .map(([char, times]) => char.repeat(times));
    const legs = fc.array(fc.record({ name: words, message: words }), { minLength: 1, maxLength: 20 });
    const property = fc.property(legs, fc.integer({ min: 1000, max: 50_000 }), (all, budget) => {
      const plan = planOf(all.map((_, i) => `w${i % 3}/app${i}`));
      const results = all.map((each, i) => failed(plan.legs[i].id, [{ ...failing, ...each }]));
      const summary = summaryOf(gate(plan, results), plan, budget);
      expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(budget);
      expect(summary).toMatch(/^❌ \*\*e2e-w0 failed/);
      expect(summary.isWellFormed()).toBe(true);
      expect(summary.split(/^```\w+$/m).length).toBe(summary.split(/^```$/m).length);
    });
    fc.assert(property, { seed: 1 });
  });
});
