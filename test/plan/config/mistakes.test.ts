import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { UsageError } from "../../../src/model/errors.ts";
import { loadProject } from "../../../src/plan/config/project.ts";
import { eveFixture, script, tree } from "./make.ts";

function complaint(files) {
  try {
    loadProject(tree({ "fixtures/app/e2e.json": script, ...files }).dir);
  } catch (error) {
    expect(error).toBeInstanceOf(UsageError);
    return error.message;
  }
  return "(accepted)";
}

test.each([
  ['{\n  "wrlds": []\n}', '2:3: wrlds: unknown key "wrlds". Did you mean "worlds"?'],
  ['{"Worlds": []}', '1:2: Worlds: unknown key "Worlds". Did you mean "worlds"?'],
  ['{"timezone": 1}', '1:2: timezone: unknown key "timezone". Use one of: fixtures, prepare,'],
  [
    '{"worlds": [{"name": "x", "pakage": "p"}]}',
    '1:27: worlds[0].pakage: unknown key "pakage". Did you mean "package"?',
  ],
  ['{"worlds": [{"name": "x", "url": "http://localhost"}]}', '1:27: worlds[0].url: unknown key "url".'],
  ['{"worlds": [{"name": "x", "kind": "url"}]}', '1:13: worlds[0]: a url world needs either "url" or "deployment"'],
  ['{"worlds": [{"name": "x", "kind": "Postgres"}]}', '1:27: worlds[0].kind: must be "local" or "postgres" or'],
  ['{"worlds": [{"name": "My World"}]}', "1:14: worlds[0].name: must be lower-case letters, digits and dashes"],
  ['{"worlds": [{}]}', "1:13: worlds[0].name: is missing. Add it."],
  ['{"worlds": ["postgres"]}', '1:13: worlds[0]: must be an object, not "postgres".'],
  ['{"worlds": [{"name": "x"}, {"name": "x"}]}', '1:28: worlds[1]: two worlds are named "x". Give each its own'],
  ['{"worlds": [{"name": "local", "enabled": false}]}', "1:2: worlds: every world is disabled"],
  ['{"worlds": [{"name": "x", "enabled": "false"}]}', "1:27: worlds[0].enabled: must be true or false, with no quotes"],
  [
    '{"worlds": [{"name": "x", "fixtures": ["ap"]}]}',
    '1:40: worlds[0].fixtures[0]: unknown fixture "ap". Did you mean "app"?',
  ],
  ['{"fixtures": ["fixtures/*", "fixture/*"]}', '1:29: fixtures[1]: "fixture/*" matches no fixture'],
  ['{"fixtures": []}', "1:2: fixtures: must not be empty."],
  ['{"models": [{"name": "mock", "id": "a"}]}', '1:14: models[0].name: "mock" is the name of the built-in mock.'],
  ['{"jobTarget": 180}', '1:2: jobTarget: must be a time with its unit, like "90s"'],
  ['{"flaky": "fail",\n "flaky": "pass"}', '2:2: duplicate key "flaky". Remove one.'],
  ['{"flaky": "fail"\n "ignore": []}', "2:2: not valid JSON: a comma is missing."],
  ["{“flaky”: 1}", '1:2: not valid JSON: unexpected text "“flaky”". Put keys and text in straight double quotes'],
  ['{"worlds": [', "1:13: not valid JSON: a closing ] is missing."],
  ["[]", "1:1: must be an object, not a list."],
  ["\n", "1:1: the file is empty. Write {} at least."],
  [Buffer.from('{\n"prepare": "café"}', "latin1"), "2:16: this character is not UTF-8. Save the file as UTF-8."],
])("matrix.json: %s", (text, expected) => {
  expect(complaint({ "matrix.json": text })).toContain(`matrix.json:${expected}`);
});

const suite = (keys) => ({ suites: [{ run: "true", ...keys }] });

test.each([
  [{ ...script, app: { strat: "x" } }, 'app.strat: unknown key "strat". Did you mean "start"?'],
  [{ ...script, app: { health: "health" } }, 'app.health: must be a path, like "/health".'],
  [{ ...script, install: true }, "install: must be a command, or false."],
  [
    { ...script, worlds: ["postgres"] },
    'worlds[0]: unknown world "postgres". Use one of: local, other. A new world goes under',
  ],
  [{ ...script, env: { "A-B": "x" } }, "env.A-B: must be the name of an environment variable"],
  [{ ...script, env: { A: "\0" } }, "env.A: must not contain a NUL character."],
  [{ ...script, inputs: ["/lib/**"] }, "inputs[0]: must start at the fixture's directory"],
  [{ ...script, optionalModels: ["sol"] }, 'optionalModels[0]: unknown model "sol".'],
  [{}, 'nothing tests this fixture. Add "suites"'],
  [{ suites: [{}] }, "suites[0].run: is missing. Add it."],
  [suite({ run: "  " }), "suites[0].run: must not be empty."],
  [suite({ tags: [] }), 'suites[0].tags: unknown key "tags".'],
  [suite({ policy: "optional" }), 'suites[0].policy: must be "required" or "advisory" or "release", not "optional".'],
  [suite({ timeout: "5 parsecs" }), "suites[0].timeout: must be a time with its unit"],
  [suite({ retries: 11 }), "suites[0].retries: must be 10 or less, not 11."],
  [suite({ shards: 0 }), "suites[0].shards: must be 1 or more, not 0."],
  [suite({ shards: 2, redeploy: true }), "suites[0].shards: a redeploy suite has no shards. Remove the key."],
  [suite({ worlds: ["locl"] }), 'suites[0].worlds[0]: unknown world "locl". Did you mean "local"?'],
  [
    { worlds: ["other"], ...suite({ worlds: ["local"] }) },
    "suites[0].worlds: its fixture runs only in other, so it would never run.",
  ],
  [{ suites: [{ run: "a" }, { run: "b" }] }, 'suites[1]: two suites are named "command". Give each its own "name".'],
])("e2e.json: %j", (config, expected) => {
  const message = complaint({
    "matrix.json": { worlds: [{ name: "local" }, { name: "other" }] },
    "fixtures/app/e2e.json": config,
  });
  expect(message).toMatch(/^fixtures\/app\/e2e\.json:\d+:\d+: /);
  expect(message).toContain(expected);
});

const shard = (name, ...evals) => ({ name, evals });

test.each([
  [{ modelMatrix: "all" }, 'e2e.modelMatrix: must be "default" or "full", not "all".'],
  [{ modelShards: [shard("x", "one")] }, "e2e.modelShards: no shard has two. Add each eval to one shard."],
  [
    { modelShards: [shard("x", "one", "twoo")] },
    'e2e.modelShards[0].evals[1]: unknown eval "twoo". Did you mean "two"?',
  ],
  [
    { modelShards: [shard("x", "one", "two"), shard("y", "two")] },
    'e2e.modelShards[1].evals[0]: "two" is listed twice.',
  ],
  [{ modelShards: [shard("x", "one"), shard("x", "two")] }, 'e2e.modelShards[1]: two shards are named "x".'],
  ["playwright test", 'e2e: must be an object, not "playwright test".'],
])("package.json: %j", (e2e, expected) => {
  const message = complaint(eveFixture("fixtures/agent", e2e, { one: [], two: [] }));
  expect(message).toMatch(/^fixtures\/agent\/package\.json:\d+:\d+: /);
  expect(message).toContain(expected);
});

test.each([
  [
    { "apps/fixtures/App/e2e.json": script },
    'apps/fixtures/App and fixtures/app: two fixtures are named "App". Rename one directory.',
  ],
  [
    { "matrix.json": {}, "e2e/matrix.json": {} },
    "matrix.json and e2e/matrix.json: there are two registries. Keep one.",
  ],
  [
    { "fixtures/app/package.json": { e2e: script } },
    'fixtures/app/e2e.json: fixtures/app/package.json has an "e2e" key as well.',
  ],
  [{ "fixtures/b/package.json": '{"e2e": {' }, "fixtures/b/package.json:1:10: not valid JSON"],
  [{ "matrix.json/inside": "" }, "matrix.json: is not a file."],
  [{ "fixtures/app/e2e.json": null }, "No fixture in e2e/fixtures/*, apps/fixtures/*, fixtures/* or in "],
])("the project: %j", (files, expected) => {
  expect(complaint(files)).toContain(expected);
});

test("the CLI exits 2 with the message alone, before anything starts", async () => {
  const app = tree({ "e2e.json": { install: "touch started", suites: [{ run: "touch started", retrys: 1 }] } });
  expect(await app.cli(["run"])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: 'worldgate: e2e.json:6:7: suites[0].retrys: unknown key "retrys". Did you mean "retries"?\n',
  });
  expect(["started", ".worldgate"].filter((name) => existsSync(join(app.dir, name)))).toEqual([]);
});

test("a command that is judged by its exit code may not hand that to tee", () => {
  const suite = (keys) => complaint({ "fixtures/app/e2e.json": { suites: [keys] } });
  const refused = 'ends in "| tee"';
  for (const run of [
    "npm test | tee",
    "a | tee $(mktemp) 2>&1;",
    "npm test 2>&1 |tee -a log\n",
    'a && b |& tee "$OUT/a;b"',
  ]) {
    expect(suite({ run, report: "None" })).toContain(`suites[0].run: ${refused}`);
    expect(suite({ kind: "upgrade", before: run, after: "b" })).toContain(`suites[0].before: ${refused}`);
    expect(suite({ kind: "upgrade", before: "a", after: run })).toContain(`suites[0].after: ${refused}`);
    expect(complaint({ "matrix.json": { worlds: [{ name: "x", proof: run }] } })).toContain(`proof: ${refused}`);
    expect(suite({ run }), "its report is the evidence").toBe("(accepted)");
  }
  for (const run of [
    "a | tee log | grep ok",
    "a | tee log && b",
    "a | teeth",
    "a || tee log",
    "bash -o pipefail -c 'a | tee log'",
  ]) {
    expect(suite({ run, report: "none" }), run).toBe("(accepted)");
  }
});

test("a fixture or a registry that would be passed over is refused", () => {
  expect(complaint({ "fixtures/b/e2e.jsonc": script })).toContain("fixtures/b/e2e.jsonc: would not be read. Name it");
  expect(complaint({ "Matrix.json5": {} })).toContain("Matrix.json5: would not be read. Name it matrix.json");
  const beside = (worlds) => ({
    "matrix.json": { worlds: [{ name: "postgres", fixtures: ["app"] }] },
    "fixtures/b/e2e.json": { ...script, worlds },
  });
  expect(complaint(beside(["postgres"]))).toContain('worlds: matrix.json leaves "b" out');
  expect(complaint(beside(["postgres", "local"]))).toBe("(accepted)");
  const suites = [script.suites[0], { name: "db", run: "false", worlds: ["postgres"] }];
  expect(complaint({ ...beside(), "fixtures/b/e2e.json": { suites } })).toContain(
    "suites[1].worlds: matrix.json leaves",
  );
});
