import { expect, test } from "vitest";
import { gate, leg, planOf, result, suite, terminalOf } from "./make.ts";

const pass = (name, more) => ({ name, status: "passed", ...more });

function sharded(...shards) {
  const legs = shards.map((_, i) => leg(`local/app+${i + 1}`, { fixture: "app", shardIndex: i + 1 }));
  const plan = planOf(legs);
  const results = shards.map((cases, i) => result(legs[i].id, "passed", { suites: [suite("passed", { cases })] }));
  const verdict = gate(plan, results);
  return { ...verdict.checks[0], terminal: terminalOf(verdict, plan, { colour: false, out: "out" }) };
}

test("shards that repeat a case count it once, and one note in the terminal names them", () => {
  const { reason, terminal } = sharded([pass("a")], [pass("a")], [pass("a")]);
  expect(reason).toBe("1 case passed");
  expect(terminal).toContain("Notes\n  local/app+2, local/app+3: unit: this shard only repeated 1 case");
});

test.each([
  ["tests of their own", [pass("a")], [pass("b")], 2],
  ["a set-up test in common", [pass("sign in"), pass("a")], [pass("sign in"), pass("b")], 3],
  ["a browser each", [pass("a", { project: "webkit" })], [pass("a", { project: "firefox" })], 2],
  ["namesakes in two files", [pass("a", { file: "1.js" })], [pass("a", { file: "2.js" })], 2],
  ["the other's tests skipped", [pass("a"), pass("b", { status: "skipped" })], [pass("b")], 2],
  ["no report", [pass("unit")], [pass("unit")], 2],
])("shards with %s get no note", (_, first, second, cases) => {
  const { reason, terminal } = sharded(first, second);
  expect(reason).toBe(`${cases} cases passed`);
  expect(terminal).not.toContain("Notes");
});
