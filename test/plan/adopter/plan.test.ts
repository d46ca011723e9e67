// A monorepo in the style of hand-written eve workflows must plan as its own discovery script does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planProject } from "../../../src/plan/step.ts";
import { evalFile } from "../../support/eve.ts";
import { project } from "../../support/project.ts";

const models = [
  { name: "first", id: "one/first" },
  { name: "second", id: "two/second" },
];
const worlds = [{ name: "vercel" }, { name: "postgres", package: "@workflow/world-postgres" }];
const live = ["real-model"];

function fixture(name, evals, e2e, parent = "e2e/fixtures") {
  const manifest = { name: `@acme/${name}`, dependencies: { eve: "workspace:*", zod: "catalog:" }, e2e };
  return Object.fromEntries([
    [`${parent}/${name}/package.json`, manifest],
    ...Object.entries(evals).map(([id, tags]) => [`${parent}/${name}/evals/${id}.eval.ts`, evalFile({ tags })]),
  ]);
}

async function plan(registry, ...fixtures) {
  const { dir } = project(Object.assign({ "e2e/matrix.json": { $comment: "ours", ...registry } }, ...fixtures));
  const { legs, matrices } = await planProject({ root: dir, out: join(dir, ".worldgate"), host: {} }, {});
  return { legs, ids: legs.map(({ id }) => id), ...matrices };
}

const split = { models, worlds, modelSuiteEvals: "real-model" };
const entries = (matrix) => matrix.map((entry) => [entry.name, entry.model_name, entry.model_evals, entry.mock_evals]);
const names = (matrix) => matrix.map(({ name }) => name);

test("fixtures come from both folders, and a package with no evals is not one", async () => {
  const { world_matrix_postgres } = await plan(
    { models, worlds },
    fixture("zebra", { a: [] }),
    fixture("config", {}),
    fixture("apple", { a: [] }, undefined, "apps/fixtures"),
  );
  expect(world_matrix_postgres).toEqual([
    { name: "zebra", package: "@acme/zebra", dir: "e2e/fixtures/zebra", world_package: "@workflow/world-postgres" },
    { name: "apple", package: "@acme/apple", dir: "apps/fixtures/apple", world_package: "@workflow/world-postgres" },
  ]);
});

test("one line of the registry chooses which evals get real models", async () => {
  const fixtures = [fixture("mixed", { a: [], b: live }, { modelMatrix: "full" }), fixture("plain", { a: [] })];
  expect(entries((await plan({ models, worlds }, ...fixtures)).model_matrix)).toEqual([
    ["mixed", "first", "all", false],
    ["mixed", "second", "all", false],
    ["plain", "first", "all", false],
  ]);
  const { model_matrix, ids } = await plan(split, ...fixtures);
  expect(entries(model_matrix)).toEqual([
    ["mixed", "first", "real-model", true],
    ["mixed", "second", "real-model", false],
    ["plain", "mock", "none", true],
  ]);
  expect(ids).toEqual(expect.arrayContaining(["local/mixed", "local/mixed@first", "local/mixed@second"]));
});

test('a fixture that says "all" shows that the others do not', async () => {
  const fixtures = [fixture("picky", { a: [] }, { modelSuiteEvals: "all" }), fixture("plain", { a: [] })];
  expect(entries((await plan({ models, worlds }, ...fixtures)).model_matrix)).toEqual([
    ["picky", "first", "all", false],
    ["plain", "mock", "none", true],
  ]);
});

test("shards keep their order and their ids, model by model, after those that need no model", async () => {
  const modelShards = [
    { name: "slow", evals: ["edit/b", "edit/a"] },
    { name: "quick", evals: ["c"] },
  ];
  const e2e = { modelShards, modelMatrix: "full", worlds: [] };
  const planned = await plan(split, fixture("big", { "edit/a": live, "edit/b": [], c: [] }, e2e));
  expect(planned.model_matrix.map((each) => [each.model_name, each.shard, each.eval_ids, each.mock_eval_ids])).toEqual([
    ["mock", "quick", undefined, ["c"]],
    ["first", "slow", ["edit/a"], ["edit/b"]],
    ["second", "slow", ["edit/a"], undefined],
  ]);
  expect(planned.world_matrix_postgres).toEqual([]);
});

test("an optional model does not block, and a model under a second name runs once", async () => {
  const additionalModels = [{ name: "again", id: "one/first" }, models[1]];
  const { legs } = await plan(
    { models },
    fixture("app", { a: live }, { additionalModels, optionalModels: ["second"] }),
  );
  expect(legs.map(({ id, required }) => [id, required])).toEqual([
    ["local/app@first", true],
    ["local/app@second", false],
  ]);
});

test("a fixture runs in a world only when both name each other", async () => {
  const { world_matrix_vercel } = await plan(
    { worlds: [{ name: "vercel", fixtures: ["both", "shy"] }, worlds[1]] },
    fixture("both", { a: [] }),
    fixture("shy", { a: [] }, { worlds: ["postgres"] }),
    fixture("unlisted", { a: [] }),
  );
  expect(names(world_matrix_vercel)).toEqual(["both"]);
});

test("the two differences that the guide names", async () => {
  const { ids } = await plan(split, fixture("judged", { a: live }), fixture("moves", { a: ["redeploy"] }));
  expect(ids.toSorted()).toEqual(["local/judged@first", "postgres/judged", "vercel/judged", "vercel/moves~redeploy"]);
});

test("the guide's registry plans the three checks", async () => {
  const guide = readFileSync(new URL("../../../docs/guides/from-eve-workflows.md", import.meta.url), "utf8");
  const registry = JSON.parse([...guide.matchAll(/```json\n(.*?)```/gs)].at(-1)[1]);
  const { ids } = await plan(registry, fixture("app", { a: [], b: live }));
  expect(ids.toSorted()).toEqual(["local/app", "local/app@openai-sol", "postgres/app", "vercel/app"]);
});
