// Under a split model suite, one file exports an untagged eval and a real-model one.
import { expect, test } from "vitest";
import { select } from "../../../src/kinds/eve/suite/selection.ts";
import { loadProject } from "../../../src/plan/config/project.ts";
import { eveFixture, script, tree } from "../../plan/config/make.ts";

const listed = [
  { id: "mixed/0000", tags: ["slow"] },
  { id: "mixed/0001", tags: ["real-model"] },
];

function selected({ e2e = {}, others = {}, evalShard = undefined, model = null, excludeTags = [] }) {
  const { dir } = tree({
    "matrix.json": { models: [{ name: "sol", id: "acme/sol" }], modelSuiteEvals: "real-model" },
    ...eveFixture("fixtures/shop", e2e, { mixed: ["real-model"], ...others }),
  });
  const { fixtures, worlds } = loadProject(dir);
  const leg = { model: "sol", modelId: "acme/sol", stage: "run", evalShard };
  const x = { leg, fixture: fixtures[0], world: worlds[0], plan: { flags: { model } }, shard: { index: 1, count: 1 } };
  return select(x, x.fixture.eve, { tags: [], excludeTags }, listed);
}

const modelShards = [
  { name: "one", evals: ["mixed"] },
  { name: "two", evals: ["echo"] },
];

test.each([
  ["no mock leg is planned", {}],
  ["the only mock leg is another shard's", { e2e: { modelShards }, others: { echo: [] }, evalShard: "one" }],
])("the real model's leg is broken when %s", (_, setup) => {
  expect(() => selected(setup)).toThrow(
    expect.objectContaining({ outcome: "broken", message: expect.stringMatching(/mixed\/0000.*Split/) }),
  );
});

test.each([
  ["another file brings a mock leg", { others: { echo: [] } }],
  ["another suite brings one", { e2e: script }],
  ["--model alone leaves it out", { others: { echo: [] }, model: "sol" }],
  ["the suite excludes the untagged eval", { excludeTags: ["slow"] }],
])("it runs its own when %s", (_, setup) => expect(selected(setup)).toEqual(["mixed/0001"]));
