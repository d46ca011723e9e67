import { expect, test } from "vitest";
import { outageInFailure, pauseAfter, withOutages } from "../../../../src/kinds/suites/grading/outage.ts";

test.for([
  ["Error: 500 Oh no\n at node_modules/openai/core/error.mjs:1:1", "an outage"],
  ["AI_RetryError: Failed after 3 attempts\nSerialized Error: { lastError: { statusCode: 529 } }", "an outage"],
  ["anthropic.APIStatusError: Error code: 402 - {}", "a refused key"],
  ["API error: 429 Slow down", "a rate limit"],
  ["Error: Connection error.\n at node_modules/@anthropic-ai/sdk/client.mjs:1:1", "an outage"],
  ["Error: Request timed out.\n at node_modules/openai/client.mjs:1:1", "an outage"],
  ["AI_RetryError: Failed after 3 attempts. Last error: Cannot connect to API: other side closed", "an outage"],
  ["Error: Connection error.\n at src/database.js:1:1", undefined],
  ["Error: 400 The prompt is too long\n at node_modules/openai/core/error.mjs:1:1", undefined],
  ["Error: 500 from /api/cart\n at test/cart.js:1:1", undefined],
  ["AssertionError: expected { status: 500 } to be ok\n at node_modules/ai/dist/index.js:1:1", undefined],
])("with no proxy, the failure %j is %s", ([message, cause]) => {
  expect(outageInFailure(message)?.replace(/ \(.*/, "")).toBe(cause);
});

test("an unanswered call is put down to the fewest cases that account for it", () => {
  const cases = [
    { name: "named", status: "failed", message: "API error: 500" },
    { name: "failed", status: "failed", message: "expected yes" },
    { name: "scored", status: "passed", scores: { tone: 0 } },
    { name: "passed", status: "passed" },
  ];
  const inDoubt = (...calls) => {
    const signs = { calls: calls.map(([request, status]) => ({ request, status })), messages: false, passes: true };
    return withOutages(cases, signs).flatMap(({ name, outage }) => (outage ? name : []));
  };
  const [fine, a, b, c] = [
    ["z", 200],
    ["a", 500],
    ["b", 0],
    ["c", 429],
  ];
  expect(inDoubt(a, ["a", 200], ["b", 400])).toEqual([]);
  expect(inDoubt(fine, a, a)).toEqual(["named"]);
  expect(inDoubt(fine, a, b)).toEqual(["named", "failed"]);
  expect(inDoubt(fine, a, b, c)).toEqual(["named", "failed", "scored"]);
  expect(inDoubt(a)).toEqual(["named", "failed", "scored", "passed"]);
});

test("the pause is as long as the provider asks, unless that is too long to wait", () => {
  expect([20_000, 10, 3_600_000].map((asked) => pauseAfter("a rate limit", 2, asked))).toEqual([
    20_000,
    3000,
    undefined,
  ]);
  expect(pauseAfter("a rate limit (Try again in 15.5s.)", 1)).toBe(15_500);
});
