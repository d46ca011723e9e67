import { describe, expect, test } from "vitest";
import { foresee, select, wantedTags } from "../../../src/kinds/eve/suite/selection.ts";

const none = { tags: [], excludeTags: [] };
const listed = [
  { id: "cart", tags: [] },
  { id: "cart/empty", tags: ["slow"] },
  { id: "echo", tags: [] },
  { id: "many/0000", tags: [] },
  { id: "many/0001", tags: [] },
  { id: "poem", tags: ["real-model"] },
  { id: "swap", tags: ["redeploy"] },
];
const eve = {
  evals: ["cart", "cart/empty", "echo", "many", "poem", "swap"],
  realModelEvals: ["poem"],
  redeployEvals: ["swap"],
  devServerEvals: [],
  modelShards: [{ name: "one", evals: ["many", "poem"] }],
  modelSuiteEvals: "all",
};
const split = { ...eve, modelSuiteEvals: "real-model" };
const mocked = ["cart", "cart/empty", "echo", "many/0000", "many/0001"];
const at = (
  { model = "mock", world = { kind: "local", models: true }, ...leg } = {},
  shard = { index: 1, count: 1 },
) => ({
  leg: { model, modelId: model, stage: "run", ...leg },
  world,
  shard,
});
const postgres = { kind: "postgres", models: false };

describe("a leg runs", () => {
  test.each([
    ["under the mock, all but real-model and redeploy evals", at(), eve, none, mocked],
    ["on a real model, those tagged for one too", at({ model: "sol" }), eve, none, [...mocked, "poem"]],
    ["only those, when the model suite is split", at({ model: "sol" }), split, none, ["poem"]],
    ["on the agent's own model, those tagged for a real one too", at({ model: "own" }), eve, none, [...mocked, "poem"]],
    ["but not in a world that runs no models", at({ model: "own", world: postgres }), eve, none, mocked],
    ["the redeploy evals in their stage", at({ stage: "redeploy" }), eve, none, ["swap"]],
    ["every eval of its shard's files", at({ evalShard: "one" }), eve, none, ["many/0000", "many/0001"]],
    ["its suite's tags", at(), eve, { ...none, tags: ["slow", "real-model"] }, ["cart/empty"]],
    ["all but its suite's excluded tags", at(), eve, { ...none, excludeTags: ["slow"] }, mocked.toSpliced(1, 1)],
  ])("%s", (_, where, config, options, ids) => expect(select(where, config, options, listed)).toEqual(ids));
});

test.each([2, 3, 4])("%i shards hold each eval once, and keep a directory with the eval of its name", (count) => {
  const shards = Array.from({ length: count }, (_, i) => select(at({}, { index: i + 1, count }), eve, none, listed));
  expect(shards.flat().sort()).toEqual(mocked);
  expect(shards.find((ids) => ids.includes("cart"))).toContain("cart/empty");
});

test("a shard or a tag that selects nothing is empty", () => {
  const empty = expect.objectContaining({ outcome: "empty" });
  expect(() => select(at({}, { index: 5, count: 5 }), eve, none, listed)).toThrow(empty);
  expect(() => select(at(), eve, { ...none, tags: ["typo"] }, listed)).toThrow(empty);
});

test("a suite's tag that no eval has is named, though another tag selects some", () => {
  expect(() => select(at(), eve, { ...none, tags: ["slow", "slwo"] }, listed)).toThrow(
    expect.objectContaining({ outcome: "empty", message: 'no eval has the tag "slwo". Did you mean "slow"?' }),
  );
});

test.each([
  ["redeploy", { ...eve, redeployEvals: [] }],
  ["real-model", { ...split, realModelEvals: [] }],
])("a %s tag that the plan did not see breaks the leg, as no other leg would run that eval", (tag, config) => {
  expect(() => select(at(), config, none, listed)).toThrow(
    expect.objectContaining({ outcome: "broken", message: expect.stringContaining(`did not see the tag "${tag}"`) }),
  );
});

test("the files stand in for eve's list only where the fixed tags alone select", () => {
  expect(foresee(at(), eve, none)).toEqual(["cart", "cart/empty", "echo", "many"]);
  expect(foresee(at({ evalShard: "one" }), eve, none)).toBeUndefined();
  expect(foresee(at({ model: "sol" }), split, none)).toBeUndefined();
  expect(foresee(at(), eve, { ...none, excludeTags: ["slow"] })).toBeUndefined();
});

test("a split model suite asks eve for the tag, so that an id's directory costs no real model", () => {
  expect(wantedTags(at({ model: "sol" }), split, none)).toEqual(["real-model"]);
  expect(wantedTags(at(), split, none)).toEqual([]);
});

test("an eval tagged dev-server runs in a local world alone", () => {
  const config = { ...eve, evals: ["echo", "history"], devServerEvals: ["history"], redeployEvals: [] };
  const both = [
    { id: "echo", tags: [] },
    { id: "history", tags: ["dev-server"] },
  ];
  expect(select(at(), config, none, both)).toEqual(["echo", "history"]);
  expect(select(at({ world: postgres }), config, none, both)).toEqual(["echo"]);
  expect(foresee(at({ world: postgres }), config, none)).toEqual(["echo"]);
});
