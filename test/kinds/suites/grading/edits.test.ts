import { expect, test } from "vitest";
import { editsInCode } from "../../../../src/kinds/suites/grading/edits.ts";

const PATH = "evals/shop.eval.ts";
const SOURCE = `const LEAST = 0.8;
describe("shop", () => {
  test("refund", async () => expect(await score("refund")).toBeGreaterThan(0.9));
  test("full refund", async () => expect(await score("all")).toBeGreaterThan(LEAST));
});
test.each(["hours"])("knows %s", async (topic) => expect(await score(topic)).toBeGreaterThan(LEAST));
`;

function editsOf(changed, names = ["shop > refund", "shop > full refund", "knows hours"], group = PATH) {
  const cases = names.map((name) => ({ name, group, status: "passed" }));
  const edits = editsInCode(new Map(Object.entries(changed)), cases);
  return { files: edits.files, found: cases.map(edits.of) };
}
const after = (now, names) => editsOf({ [PATH]: { before: SOURCE, now } }, names).found;

test("an eval whose text did not change is untouched by a new neighbour, or by new layout", () => {
  const appended = `${SOURCE}test("refund", () => check());\n`;
  expect(after(appended, ["shop > refund", "knows hours", "refund"])).toEqual([undefined, undefined, "added"]);
  expect(after(`// Evals.\n${SOURCE.replaceAll('"', "'").replaceAll(", async", ",\n async")}`)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("an eval's own text makes it edited, and what it shares makes it affected", () => {
  expect(after(SOURCE.replace("0.9", "0.1"))).toEqual(["edited", undefined, undefined]);
  expect(after(SOURCE.replace("0.8", "0.1"))).toEqual(["affected", "affected", "affected"]);
  expect(after(SOURCE.replace('["hours"]', '["hours", "parking"]'))).toEqual([undefined, undefined, "affected"]);
});

test("a scorer beside the evals is put back as the base wrote it, and the agent is not", () => {
  const texts = { before: "old", now: "new" };
  expect(editsOf({ "evals/scorers/tone.ts": texts, "src/agent.ts": texts })).toEqual({
    files: { "evals/scorers/tone.ts": "old" },
    found: ["affected", "affected", "affected"],
  });
  expect(editsOf({ "src/agent.ts": texts }).found).toEqual([undefined, undefined, undefined]);
});

test("in Python, a test is its function", () => {
  const before = "def test_refund(topic):\n    assert score() > 0.9\n\ndef test_hours():\n    assert score() > 0.8\n";
  const found = (now) =>
    editsOf({ "tests/test_shop.py": { before, now } }, ["test_refund[a]", "test_hours"], "tests.test_shop").found;
  expect(found(`${before}\ndef test_more():\n    pass\n`)).toEqual([undefined, undefined]);
  expect(found(before.replace("0.9", "0.1"))[0]).toBe("edited");
});

test("a file that declares no test is one eval, or a list that may gain rows", () => {
  const changed = { [PATH]: { before: "export default [\n  a,\n];", now: "export default [\n  a,\n  b,\n];" } };
  expect(editsOf(changed, ["shop"]).found).toEqual(["edited"]);
  expect(editsOf(changed, ["shop/0", "shop/1"]).found).toEqual(["affected", "affected"]);
});
