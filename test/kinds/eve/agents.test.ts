// Agents as people write them. eve itself never starts here.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { fixturesLack } from "../../../src/entry/doctor/fixtures.ts";
import { hasOwnModel } from "../../../src/kinds/eve/own-model.ts";
import { loadProject } from "../../../src/plan/config/project.ts";
import { legsOf } from "../../../src/plan/legs.ts";
import { eveFixture, tree } from "../../plan/config/make.ts";
import { evalFile } from "../../support/eve.ts";
import { junit, project, useNewNode } from "../../support/project.ts";

beforeEach(useNewNode);

const own = 'export default defineAgent({ model: "acme/small" });';

test.each([
  ["a fixed id", { "agent/agent.ts": own }, true],
  ["instructions alone", { "agent/instructions.md": "" }, true],
  ["the harness in a comment", { "agent/agent.ts": `// e2eAgentConfig\n${own}` }, true],
  ["the harness", { "agent/agent.ts": 'import { e2eAgentConfig } from "worldgate/eve";' }, false],
  [
    "its variable, two imports away",
    { "agent/agent.ts": 'import "../a.js";', "a.ts": 'import "./b";', "b.ts": "process.env.EVE_E2E_MODEL" },
    false,
  ],
  ["a mock of its own", { "agent/agent.ts": 'import "#lib/model.js";', "agent/lib/model.ts": "mockModel()" }, false],
  [
    "a package of the repository",
    { "agent/agent.ts": 'import "@acme/config";', "package.json": { dependencies: { "@acme/config": "workspace:*" } } },
    false,
  ],
])("whether an agent with %s picks its own model", (_, files, expected) => {
  expect(hasOwnModel(tree(files).dir)).toBe(expected);
});

function legs(files, model = null) {
  const loaded = loadProject(tree(files).dir);
  return loaded.worlds.flatMap((world) => legsOf(loaded, loaded.fixtures[0], world, { model }));
}

test("a leg says whose model it runs", () => {
  const agent = { ...eveFixture("fixtures/shop", { modelMatrix: "full" }), "fixtures/shop/agent/agent.ts": own };
  expect(legs(agent)).toMatchObject([{ id: "local/shop", model: "own" }]);
  expect(legs(agent, "mock")).toMatchObject([{ id: "local/shop", model: "mock" }]);
  const models = ["sol", "opus"].map((name) => ({ name, id: `acme/${name}` }));
  const listed = { ...agent, "matrix.json": { models } };
  expect(legs(listed).map(({ otherModel }) => otherModel)).toEqual([undefined, true]);
  expect(legs(listed, "opus")).toMatchObject([{ otherModel: true }]);
});

test("a world gets no leg for evals that all need the development server", () => {
  const files = {
    ...eveFixture("fixtures/shop", {}, { history: ["dev-server"] }),
    "matrix.json": { worlds: [{ name: "postgres" }] },
  };
  expect(legs(files).map(({ id }) => id)).toEqual(["local/shop"]);
});

test("args may not take a flag that worldgate controls", () => {
  const files = eveFixture("fixtures/shop", { suites: [{ kind: "eve", args: ["--junit=x"] }] });
  expect(() => legs(files)).toThrow(/package\.json.*needs to control/);
});

test("the agents of a workspace need no configuration, and get the root's keys", async () => {
  const app = project({
    ".gitignore": "node_modules\n.env.local\n",
    "package.json": { dependencies: { eve: "1.9.0" } },
    "node_modules/eve/package.json": { name: "eve", version: "1.9.0" },
    "node_modules/.bin/eve": `#!/bin/sh\necho "$EVE_MOCK_AUTHORED_MODELS $*" > called\nwhile [ "$1" != --junit ]; do shift; done\necho '${junit({ echo: "passed" })}' > "$2"`,
    "agents/sales/agent/agent.ts": "mockModel()",
    "agents/sales/evals/echo.eval.ts": evalFile(),
    "agents/sales/e2e.json": { suites: [{ kind: "eve", repeat: 3, args: ["--timeout", "9"] }] },
    "agents/support/agent/agent.ts": own,
    "agents/support/evals/echo.eval.ts": evalFile(),
  });
  chmodSync(join(app.dir, "node_modules/.bin/eve"), 0o755);
  const mocked = await app.run(["--model", "mock"]);
  expect([mocked.code, Object.keys(mocked.legs)], mocked.stdout).toEqual([0, ["local/sales", "local/support"]]);
  // eve's switch would replace a scripted mock too.
  expect(app.read("agents/sales/called")).toMatch(/^ eval .* --repeat 3 --timeout 9 /);
  expect(app.read("agents/support/called")).toMatch(/^1 eval /);

  const models = [
    { name: "direct", id: "acme/large" },
    { name: "listed", id: "other/large", requires: ["OTHER_ENDPOINT"] },
    { name: "lacking", id: "other/small", requires: ["ABSENT"] },
    { name: "keyless", id: "third/large" },
  ];
  app.write({
    "matrix.json": { models },
    "agents/sales/e2e.json": { modelMatrix: "full" },
    ".env.local": 'ACME_API_KEY="a-key-for-no-provider"\r\nOTHER_ENDPOINT=an-endpoint-for-no-provider\r\n',
  });
  const real = await app.run(["--fixture", "sales"]);
  expect(
    Object.values(real.legs).map(({ outcome }) => outcome),
    real.stdout,
  ).toEqual(["passed", "passed", "unavailable", "unavailable"]);
  expect(real.stdout).toMatch(/needs ABSENT.*THIRD_API_KEY/s);
});

test.each([
  [{ eve: "1.9.0" }, [/just-bash.*version 3/, /Add 5\.1\.1 or newer, which eve 1\.9\.0 needs/]],
  [
    { eve: "^1.9.0", "just-bash": "3", "@workflow/world-postgres": "4.3.7" },
    [/has @workflow\/world-postgres 4\.3\.7, and eve 1\.9\.0 needs 5\.1\.1/],
  ],
  [{ eve: "0.30.8", "@workflow/world-postgres": "5.0.0-beta.27" }, []],
])("doctor on %j in postgres", async (dependencies, faults) => {
  const { dir } = tree({
    "package.json": { dependencies, e2e: { install: false } },
    "evals/echo.eval.ts": "",
    "matrix.json": { worlds: [{ name: "postgres" }] },
  });
  const loaded = loadProject(dir);
  expect(await fixturesLack(loaded, loaded.worlds[1], {})).toEqual(faults.map((each) => expect.stringMatching(each)));
});

test("doctor names a package manager that is missing, with its version", async () => {
  const manifest = { packageManager: "pnpm@10.4.1+sha512.0", dependencies: { eve: "0.30.8" } };
  const loaded = loadProject(tree({ "package.json": manifest, "evals/echo.eval.ts": "" }).dir);
  expect(await fixturesLack(loaded, loaded.worlds[0], { PATH: "/nowhere" })).toEqual([
    expect.stringMatching(/npm install --global pnpm@10\.4\.1$/),
  ]);
});
