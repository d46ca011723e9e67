import { describe, expect, test } from "vitest";
import { UsageError } from "../../src/model/errors.ts";
import { noTimings } from "../../src/model/timings.ts";
import { loadProject } from "../../src/plan/config/project.ts";
import { checkFlags, makePlan } from "../../src/plan/plan.ts";
import { eveFixture, script, tree } from "./config/make.ts";

const models = ["sol", "opus"].map((name) => ({ name, id: `lab/${name}` }));
const worlds = [
  { name: "postgres", package: "@workflow/world-postgres" },
  { name: "vercel", untrusted: "excuse" },
];
const noFlags = {
  worlds: [],
  fixtures: [],
  model: null,
  since: false,
  release: false,
  untrusted: false,
  flaky: "pass",
};
const facts = { commit: "c1", base: null, edits: "", timings: noTimings };

const load = (files, registry) => loadProject(tree({ "matrix.json": { models, worlds, ...registry }, ...files }).dir);
const plan = (project, flags, more, packing = "auto") =>
  makePlan(project, { ...noFlags, ...flags }, packing, { ...facts, ...more });
/** Leg ids, with `?` after those that do not block. */
const ids = (...args) => plan(...args).legs.map(({ id, required }) => (required ? id : `${id}?`));
const suitesOf = (...args) =>
  Object.fromEntries(plan(...args).legs.map(({ id, suites }) => [id, suites.map(({ name }) => name).join()]));
const local = { worlds: ["local"] };
const agent = (e2e, evals) => eveFixture("fixtures/agent", e2e, evals);
const app = (config) => ({ "fixtures/app/e2e.json": { ...script, ...config } });

describe("models", () => {
  const extra = {
    additionalModels: [
      { name: "mini", id: "lab/mini" },
      { name: "again", id: "lab/sol" },
    ],
  };

  test.each([
    ["the default model", undefined, ["local/agent@sol"]],
    ["every model", { modelMatrix: "full" }, ["local/agent@sol", "local/agent@opus"]],
    ["its own, once each", { ...extra, optionalModels: ["mini"] }, ["local/agent@sol", "local/agent@mini?"]],
  ])("an eve fixture runs %s in local, and the mock elsewhere", (_, e2e, expected) => {
    expect(ids(load(agent(e2e)))).toEqual([...expected, "postgres/agent", "vercel/agent"]);
  });

  test("with no model registered, local runs the mock", () => {
    expect(plan(load(agent(), { models: [] }), local).legs).toMatchObject([{ id: "local/agent", model: "mock" }]);
  });

  test("any other app runs once per world, unless it sets modelMatrix", () => {
    expect(ids(load(app()))).toEqual(["local/app", "postgres/app", "vercel/app"]);
    expect(ids(load(app({ modelMatrix: "full" })), local)).toEqual(["local/app@sol", "local/app@opus"]);
  });

  test("real models run where the world says so", () => {
    const swapped = [
      { name: "local", models: false },
      { name: "postgres", models: true },
    ];
    expect(ids(load(agent(), { worlds: swapped }))).toEqual(["local/agent", "postgres/agent@sol"]);
  });

  test("--model picks any registered model, or the mock", () => {
    const project = load({ ...agent(), ...app() });
    expect(ids(project, { ...local, model: "opus" })).toEqual(["local/agent@opus", "local/app"]);
    expect(ids(project, { ...local, model: "mock" })).toEqual(["local/agent", "local/app"]);
  });

  test("a split fixture gives its untagged evals and other suites a mock leg, which model_matrix folds into the first", () => {
    const files = {
      ...agent({ modelMatrix: "full", ...script }, { echo: [], poem: ["real-model"] }),
      ...eveFixture("fixtures/plain"),
    };
    const project = load(files, { modelSuiteEvals: "real-model" });
    expect(suitesOf(project, local)).toEqual({
      "local/agent@sol": "eve",
      "local/agent@opus": "eve",
      "local/agent": "eve,command",
      "local/plain": "eve",
    });
    expect(plan(project).matrices.model_matrix).toMatchObject([
      { name: "agent", model_name: "sol", model_evals: "real-model", mock_evals: true },
      { name: "agent", model_name: "opus", model_evals: "real-model", mock_evals: false },
      { name: "plain", model_name: "mock", model_evals: "none", mock_evals: true },
    ]);
  });
});

describe("worlds", () => {
  test("an eve fixture's worlds leave its model suite alone, and bind every other suite", () => {
    expect(suitesOf(load({ ...agent({ worlds: ["postgres"], ...script }), ...app({ worlds: ["vercel"] }) }))).toEqual({
      "local/agent@sol": "eve",
      "postgres/agent": "eve,command",
      "vercel/app": "command",
    });
    expect(ids(load(agent({ worlds: [] })))).toEqual(["local/agent@sol"]);
  });

  test("a world may name its fixtures, and keeps its check with none", () => {
    const project = load(
      { ...agent(), ...app() },
      {
        worlds: [
          { name: "postgres", fixtures: ["app"] },
          { name: "vercel", fixtures: [] },
        ],
      },
    );
    expect(ids(project)).toEqual(["local/agent@sol", "local/app", "postgres/app"]);
    expect(plan(project)).toMatchObject({ worlds: ["local", "postgres", "vercel"], partial: false });
    expect(plan(project, { fixtures: ["agent"] })).toMatchObject({ worlds: ["local"], partial: true });
    expect(plan(project, { fixtures: ["agent"], worlds: ["vercel"] })).toMatchObject({ worlds: ["vercel"], legs: [] });
  });

  test("the matrices hold what a hand-written workflow reads", () => {
    const head = { name: "agent", package: "@e2e/agent", dir: "fixtures/agent" };
    const entry = (name, optional) => ({
      ...head,
      model_name: name,
      model_id: `lab/${name}`,
      optional,
      model_evals: "all",
      mock_evals: false,
    });
    expect(plan(load(agent({ modelMatrix: "full", optionalModels: ["opus"] }))).matrices).toEqual({
      model_matrix: [entry("sol", false), entry("opus", true)],
      world_matrix_local: [head],
      world_matrix_postgres: [{ ...head, world_package: "@workflow/world-postgres" }],
      world_matrix_vercel: [head],
    });
  });
});

describe("shards", () => {
  test("modelShards split the model suite alone", () => {
    const modelShards = [
      { name: "x", evals: ["a", "b"] },
      { name: "y", evals: ["c"] },
    ];
    const project = load(agent({ modelShards, modelMatrix: "full" }, { a: [], b: [], c: [] }));
    const sharded = ["@sol+x", "@opus+x", "@sol+y", "@opus+y"].map((mark) => `local/agent${mark}`);
    expect(ids(project)).toEqual([...sharded, "postgres/agent", "vercel/agent"]);
    expect(
      plan(project).matrices.model_matrix.map(
        ({ model_name, shard, eval_ids }) => `${model_name} ${shard} ${eval_ids}`,
      ),
    ).toEqual(["sol x a,b", "sol y c", "opus x a,b", "opus y c"]);
  });

  test("each shard of each suite runs once", () => {
    const suites = [
      { name: "ui", run: "x", shards: 3 },
      { name: "api", run: "x", shards: 2 },
      { name: "lint", run: "x" },
    ];
    expect(suitesOf(load(app({ suites })), local)).toEqual({
      "local/app+1": "ui,api,lint",
      "local/app+2": "ui,api",
      "local/app+3": "ui",
    });
  });

  test("a directory that is named like another's shard is refused", () => {
    const project = load({ ...app({ suites: [{ run: "x", shards: 2 }] }), "fixtures/app+1/e2e.json": script });
    expect(() => plan(project)).toThrow('Fixtures "app" and "app+1" both have a leg "local/app+1"');
  });
});

test("a leg blocks when one of its suites does", () => {
  const suites = [
    { name: "a", run: "x", policy: "advisory", worlds: ["local"] },
    { name: "r", run: "x", policy: "release", worlds: ["postgres"] },
  ];
  const project = load(app({ suites }));
  expect(ids(project)).toEqual(["local/app?", "postgres/app?"]);
  expect(ids(project, { release: true })).toEqual(["local/app?", "postgres/app"]);
});

describe("redeploys", () => {
  test("tagged evals get a leg on Vercel, and where the fixture asks", () => {
    const evals = { echo: [], move: ["redeploy"] };
    const later = (e2e) => ids(load(agent(e2e, evals))).filter((id) => id.includes("~"));
    expect(later()).toEqual(["vercel/agent~redeploy"]);
    expect(later({ redeployWorlds: ["local"] })).toEqual(["local/agent~redeploy", "vercel/agent~redeploy"]);
    expect(ids(load(agent({}, { move: ["redeploy"] })))).toEqual(["vercel/agent~redeploy"]);
  });

  test("such suites get a leg and a job of their own, but not where nothing can be deployed", () => {
    const suites = [
      { run: "x" },
      { name: "move", run: "x", redeploy: true },
      { kind: "upgrade", before: "x", after: "x" },
    ];
    const project = load(app({ suites }), { worlds: [{ name: "live", kind: "url", url: "http://127.0.0.1:1" }] });
    expect(suitesOf(project)).toEqual({
      "local/app": "command",
      "local/app~redeploy": "move,upgrade",
      "live/app": "command",
    });
    expect(plan(project).jobs.filter(({ stage }) => stage === "redeploy")).toMatchObject([
      { legs: ["local/app~redeploy"] },
    ]);
  });
});

describe("excuses", () => {
  const excuses = (...args) => Object.fromEntries(plan(...args).legs.map(({ id, excused }) => [id, excused]));

  test("with no secrets, only a world that says so is excused, and an excusing local runs the mock", () => {
    expect(excuses(load(agent()), { untrusted: true })).toStrictEqual({
      "local/agent@sol": undefined,
      "postgres/agent": undefined,
      "vercel/agent": "this pull request has no secrets",
    });
    const excusing = load(agent(), { worlds: [{ name: "local", untrusted: "excuse" }] });
    expect(excuses(excusing, { untrusted: true })).toStrictEqual({ "local/agent": undefined });
    expect(ids(excusing)).toEqual(["local/agent@sol"]);
  });

  test("an excused leg is in no job and no matrix", () => {
    const made = plan(load({ ...agent(), ...app() }), local, {
      proved: new Map([["local", new Set(["local/agent@sol"])]]),
    });
    expect(made.legs[0]).toMatchObject({ id: "local/agent@sol", excused: "the change cannot affect it" });
    expect(made.jobs.flatMap(({ legs }) => legs)).toEqual(["local/app"]);
    expect(made.matrices.world_matrix_local).toMatchObject([{ name: "app" }]);
  });
});

test("the digest covers the commit, edits, base, legs and flags, and never timings, packing or the path", () => {
  const project = load(agent());
  const { digest } = plan(project);
  const timings = { ...noTimings, legs: { "postgres/agent": 500 } };
  expect(plan(load(agent()), {}, { timings }, "per-leg").digest).toBe(digest);
  const others = [
    ...[
      { commit: "c2" },
      { edits: "e" },
      { base: { commit: "c0" } },
      { proved: new Map([["local", new Set(["local/app", "local/agent@sol"])]]) },
    ].map((more) => plan(project, {}, more)),
    ...[{ release: true }, { flaky: "fail" }, { since: true }, local].map((flags) => plan(project, flags)),
    plan(load(agent(), { models: [{ name: "sol", id: "lab/newer" }] })),
    plan(load(agent(script))),
    plan(load(agent({ suites: [{ ...script.suites[0], run: "another command" }] }))),
  ];
  expect(new Set([digest, ...others.map((other) => other.digest)]).size).toBe(others.length + 1);
});

test.each([
  [
    { worlds: ["postgress"] },
    '--world: unknown world "postgress". Did you mean "postgres"? Add or enable it in matrix.json.',
  ],
  [{ fixtures: ["agent", "shop-front"] }, '--fixture: unknown fixture "shop-front". Use one of: agent.'],
  [{ model: "Sol" }, '--model: unknown model "Sol". Did you mean "sol"?'],
  [{ model: "sol", worlds: ["vercel"] }, '--model sol: no chosen world runs real models. Give one "models": true.'],
])("the flags %j are refused", (flags, message) => {
  expect(() => checkFlags(load(agent()), { ...noFlags, ...flags })).toThrow(new UsageError(message));
});
