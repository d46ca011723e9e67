import { describe, expect, test } from "vitest";
import { loadProject } from "../../../src/plan/config/project.ts";
import { eveFixture, script, tree } from "./make.ts";

const load = (files) => loadProject(tree(files).dir);
const dirs = (files) => load(files).fixtures.map(({ dir }) => dir);

describe("discovery", () => {
  test("finds each sort of fixture under the default globs, and nothing else", () => {
    const files = {
      ...eveFixture("e2e/fixtures/agent"),
      "e2e/fixtures/e2e-config/package.json": { name: "shared", scripts: { e2e: "vitest" } },
      "apps/fixtures/web/package.json": { e2e: script },
      "fixtures/cli/E2E.json": script,
      "fixtures/bad-data/package.json": "{ broken on purpose",
      "fixtures/node_modules/e2e.json": script,
      "other/app/e2e.json": script,
    };
    expect(dirs(files)).toEqual(["e2e/fixtures/agent", "apps/fixtures/web", "fixtures/cli"]);
  });

  test("with nothing there, the directory is the fixture, in local and on the mock", () => {
    expect(load({ "e2e.json": script })).toMatchObject({
      registry: undefined,
      models: [],
      worlds: [{ name: "local", kind: "local", models: true }],
      fixtures: [{ name: expect.stringMatching(/^wg-test-/), dir: ".", file: "e2e.json" }],
    });
  });

  test("the root's own suites are not dropped in silence when another fixture appears", () => {
    const other = { "fixtures/new/e2e.json": script };
    for (const own of [{ "e2e.json": script }, { "package.json": { e2e: script } }]) {
      expect(() => dirs({ ...own, ...other })).toThrow(/its suites would not run.*\["\.", "fixtures\/\*"\]/);
      expect(dirs({ ...own, ...other, "matrix.json": { fixtures: ["fixtures/*"] } })).toEqual(["fixtures/new"]);
    }
  });

  test("the registry's globs replace the default ones, and may overlap, leave out, and use backslashes", () => {
    const apps = Object.fromEntries(
      ["apps/a", "apps/b", "apps/old", "fixtures/c", "."].map((dir) => [`${dir}/e2e.json`, script]),
    );
    const fixtures = ["./apps/b/", "apps\\*", "!apps/old", "."];
    expect(dirs({ ...apps, "e2e/matrix.json": { fixtures } })).toEqual(["apps/b", "apps/a", "."]);
  });

  test("a glob reaches below a directory with a line break or a backslash in its name", () => {
    const odd = ["apps/a\nb/one", "apps/c\\d/two"];
    const files = Object.fromEntries(odd.map((dir) => [`${dir}/e2e.json`, script]));
    expect(dirs({ ...files, "matrix.json": { fixtures: ["apps/**"] } })).toEqual(odd);
  });

  test("evals imply an eve suite beside the others, unless they are another tool's", () => {
    const { fixtures } = load({
      ...eveFixture("fixtures/agent", script),
      "fixtures/python/e2e.json": script,
      "fixtures/python/evals/test_quality.py": "",
    });
    expect(fixtures.map(({ suites }) => suites.map(({ kind }) => kind))).toEqual([["eve", "command"], ["command"]]);
  });

  test("a fixture is eve only if it depends on eve, itself or as an agent of a workspace that does", () => {
    const evals = (dir) => ({ [`${dir}/e2e.json`]: script, [`${dir}/evals/a.eval.ts`]: "" });
    const isEve = (files) => load(files).fixtures.map(({ eve }) => eve !== undefined);
    expect(isEve({ ...evals("."), "agent/index.ts": "", "package.json": { name: "bot" } })).toEqual([false]);
    const workspace = { "package.json": { devDependencies: { eve: "*" } }, "fixtures/b/package.json": {} };
    expect(isEve({ ...workspace, ...evals("fixtures/a"), ...evals("fixtures/b") })).toEqual([true, false]);
  });

  test("tags are read from the source, and not from its comments", () => {
    const { eve } = load({
      "package.json": { dependencies: { eve: "*" } },
      "evals/a/deep.eval.ts": "defineEval({ tags: [\n 'slow',\n 'redeploy',\n] })",
      "evals/b.eval.ts": '/* one */ defineEval({ "tags": [`real-model`] })',
      "evals/c.eval.ts":
        '// tags: ["redeploy"]\n/**\n * tags: ["real-model"]\n */\ndefineEval({ tags: ["not-redeploy"] })',
      "evals/helper.ts": 'tags: ["redeploy"]',
    }).fixtures[0];
    expect(eve).toMatchObject({ evals: ["a/deep", "b", "c"], realModelEvals: ["b"], redeployEvals: ["a/deep"] });
  });
});

describe("defaults", () => {
  test("a world's kind follows its name, and local comes first unless it is disabled", () => {
    const worlds = [
      { name: "postgres" },
      { name: "vercel" },
      { name: "redis" },
      { name: "pg16", kind: "postgres", models: true },
    ];
    const kinds = (more) =>
      load({ "matrix.json": { worlds: [...worlds, ...more] }, "e2e.json": script }).worlds.map(({ kind, models }) => [
        kind,
        models,
      ]);
    const listed = [
      ["postgres", false],
      ["vercel", false],
      ["custom", false],
      ["postgres", true],
    ];
    expect(kinds([])).toEqual([["local", true], ...listed]);
    expect(kinds([{ name: "local", enabled: false }])).toEqual(listed);
  });

  test("times become milliseconds, variables text, and inputs paths from the root", () => {
    const suites = [
      { run: "a", timeout: "1.5m", env: { N: 1, B: true } },
      { name: "other", run: "b" },
    ];
    expect(load({ "fixtures/a/e2e.json": { inputs: ["..\\..\\lib/**"], suites } }).fixtures[0]).toMatchObject({
      inputs: ["lib/**"],
      app: { timeout: 60_000 },
      suites: [
        { name: "command", timeout: 90_000, env: { N: "1", B: "true" }, options: { run: "a" } },
        { policy: "required", timeout: 1_200_000, retries: 0, shards: 1 },
      ],
    });
  });

  test.each([
    [{}, undefined, "all"],
    [{}, "all", "real-model"],
    [{}, "real-model", "all"],
    [{ modelSuiteEvals: "real-model" }, undefined, "real-model"],
    [{ modelSuiteEvals: "all" }, "all", "all"],
  ])("with the registry %j and a neighbour that says %s, modelSuiteEvals is %s", (registry, said, expected) => {
    const files = {
      "matrix.json": registry,
      ...eveFixture("fixtures/a"),
      ...eveFixture("fixtures/b", { modelSuiteEvals: said }),
    };
    expect(load(files).fixtures.map(({ eve }) => eve.modelSuiteEvals)).toEqual([expected, said ?? expected]);
  });
});

describe("a file as people save it", () => {
  const clean = JSON.stringify({ env: { GREETING: "héllo 世界" }, ...script }, null, 2);
  const fixtureOf = (content) => load({ "fixtures/a/e2e.json": content }).fixtures[0];

  test.each([
    ["a byte order mark and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["comments and trailing commas", `// why\n${clean.replace(/\n}$/, ", /* end */\n}")}`],
    ["keys that start with $", clean.replaceAll("{\n", '{ "$comment": "a", "$comment": { "b": 1 },\n')],
  ])("with %s gives the same fixture", (_, content) => {
    expect(fixtureOf(content)).toEqual(fixtureOf(clean));
  });
});
