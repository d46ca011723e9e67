import { expect, test } from "vitest";
import { annotate } from "../../../src/gate/summary/annotations.ts";

const plan = {
  flags: { release: false },
  fixtures: [{ name: "shop", dir: "fixtures/shop" }],
  legs: [{ id: "local/shop", fixture: "shop" }],
};

function annotations(leg, claims = []) {
  const suites = (leg.suites ?? []).map((suite) => ({ policy: "required", failures: [], flaky: [], ...suite }));
  const legs = [{ id: "local/shop", required: true, green: false, outcome: "failed", reason: "why", ...leg, suites }];
  return annotate({ checks: [{ legs, claims }] }, plan, { top: "/repo", root: "/repo/web" });
}

test("a failing case is marked on its file, from the repository's top", () => {
  const failures = ["evals/pay.eval.ts", "/repo/lib/a.ts", "/usr/lib/b.ts", undefined].map((file) => ({
    name: "pay",
    message: "no",
    file,
  }));
  const found = annotations({ suites: [{ failures }] });
  expect(found.map(({ file }) => file)).toEqual([
    "web/fixtures/shop/evals/pay.eval.ts",
    "lib/a.ts",
    undefined,
    undefined,
  ]);
  expect(found[0]).toMatchObject({ level: "error", title: "local/shop: pay failed", message: "no" });
});

test("a red leg with no failing case gives its reason", () => {
  expect(annotations({ outcome: "missing" })).toEqual([
    { level: "error", title: "local/shop: missing", message: "why" },
  ]);
});

test("what does not block is a warning", () => {
  const suites = [{ policy: "advisory", failures: [{ name: "a" }] }, { flaky: [{ name: "b", tries: 2 }] }];
  expect(annotations({ outcome: "flaky", green: true, suites }).map(({ level, title }) => `${level} ${title}`)).toEqual(
    ["warning local/shop: a failed", "warning local/shop: b is flaky (2 tries)"],
  );
  expect(annotations({ required: false, outcome: "broken" })).toMatchObject([{ level: "warning" }]);
});

test("a claim that does not hold is marked on its file", () => {
  const claim = { required: true, title: "Scenarios", file: "map.json", problems: ["pay did not run"] };
  expect(annotations({ outcome: "passed", green: true }, [claim])).toMatchObject([
    { level: "error", file: "web/map.json" },
  ]);
});

test("thousands of failures stay within GitHub's ten", () => {
  const failures = Array(5000).fill({ name: "a", message: "é".repeat(9000) });
  const found = annotations({ suites: [{ failures }, { failures }] });
  expect(found).toHaveLength(9);
  expect(found[0].message).toHaveLength(2000);
});
