// What would put another model in place of a leg's real one. eve itself never starts: a script gives its report.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { server, started } from "../../support/apps.ts";
import { evalFile } from "../../support/eve.ts";
import { junit, project, useNewNode } from "../../support/project.ts";

beforeEach(useNewNode);

/** Runs a fixture for each entry, in a world of its own, and gives each one's leg. */
async function legsOf(entries) {
  const worlds = entries.map(({ world }, at) => ({
    name: `w${at}`,
    kind: "local",
    models: true,
    fixtures: [`f${at}`],
    ...world,
  }));
  const app = project({
    "matrix.json": {
      models: [{ name: "sol", id: "acme/sol" }],
      worlds: [{ name: "local", enabled: false }, ...worlds],
    },
    "node_modules/eve/package.json": { name: "eve", version: "0.30.8" },
    "node_modules/.bin/eve": `#!/bin/sh\nwhile [ "$1" != --junit ]; do shift; done\necho '${junit({ echo: "passed" })}' > "$2"`,
  });
  chmodSync(join(app.dir, "node_modules/.bin/eve"), 0o755);
  for (const [at, { e2e, files }] of entries.entries()) {
    const own = {
      "package.json": { dependencies: { eve: "*" }, e2e: { install: false, ...e2e } },
      "evals/echo.eval.ts": evalFile(),
      ...files,
    };
    app.write(Object.fromEntries(Object.entries(own).map(([path, text]) => [`fixtures/f${at}/${path}`, text])));
  }
  const all = worlds.flatMap(({ name }) => ["--world", name]);
  const { legs } = await app.run(all, { AI_GATEWAY_API_KEY: "a-key-for-no-gateway" });
  return worlds.map(({ name }) => Object.values(legs).find(({ id }) => id.startsWith(`${name}/`)));
}

const broken = (words) => ({ outcome: "broken", reason: expect.stringContaining(words) });

test("an override breaks a real model's leg, from a world, a fixture, a setup or a suite", async () => {
  const overrides = [
    ["EVE_E2E_MODEL", "mock"],
    ["EVE_E2E_MODEL", "acme/other"],
    ["EVE_E2E_MODEL", ""],
    ["NODE_ENV", "test"],
    ["EVE_MOCK_AUTHORED_MODELS", "1"],
  ];
  const places = (name, value) => [
    { world: { env: { [name]: value } } },
    { e2e: { env: { [name]: value } } },
    { world: { setup: `echo ${name}=${value} >> "$WORLDGATE_ENV"` } },
    { e2e: { suites: [{ kind: "eve", env: { [name]: value } }] } },
  ];
  const legs = await legsOf(overrides.flatMap(([name, value]) => places(name, value)));
  expect(legs).toMatchObject(overrides.flatMap(([name]) => Array(4).fill(broken(name))));
});

test("so does one in a file that eve loads", async () => {
  const files = Object.entries({
    ".env": "NODE_ENV=test",
    ".env.local": 'A=1\r\nexport NODE_ENV = "test"\r\n',
    ".env.development": "EVE_MOCK_AUTHORED_MODELS=0\nEVE_MOCK_AUTHORED_MODELS=1 # offline",
    ".env.development.local": "EVE_MOCK_AUTHORED_MODELS='1'",
  });
  const legs = await legsOf(files.map(([name, text]) => ({ files: { [name]: text } })));
  expect(legs).toMatchObject(files.map(([name]) => broken(`Remove it from ${name},`)));
});

test("no fault is found where eve would still use the leg's model", async () => {
  const harmless = {
    "the mock's leg": { world: { models: false, env: { NODE_ENV: "test" } }, files: { ".env": "NODE_ENV=test" } },
    "other values": { e2e: { env: { NODE_ENV: "production", EVE_MOCK_AUTHORED_MODELS: "0" } } },
    "files that eve does not load": { files: { ".env.test": "NODE_ENV=test", ".env.example": "NODE_ENV=test" } },
    "a comment": { files: { ".env": "# NODE_ENV=test\nMY_NODE_ENV=test\nNODE_ENV=testing" } },
    "a variable that wins over a file": {
      e2e: { env: { NODE_ENV: "production" } },
      files: { ".env": "NODE_ENV=test\nEVE_E2E_MODEL=mock" },
    },
    "a file that wins over another": { files: { ".env": "NODE_ENV=test", ".env.local": "NODE_ENV=" } },
    "a virtualenv named .env": { files: { ".env/pyvenv.cfg": "" } },
  };
  const legs = await legsOf(Object.values(harmless));
  for (const [at, what] of Object.keys(harmless).entries()) expect(legs[at], what).toMatchObject({ outcome: "passed" });
});

test("exec leads eve eval to the agent that is up", async () => {
  const app = project({
    "package.json": { dependencies: { eve: "*" }, e2e: { install: false, app: { ...started, build: "true" } } },
    "server.mjs": server('return "ok";'),
    "evals/echo.eval.ts": evalFile(),
    "node_modules/eve/package.json": { name: "eve", version: "0.30.8" },
    "node_modules/.bin/eve": '#!/bin/sh\necho "$@"',
  });
  chmodSync(join(app.dir, "node_modules/.bin/eve"), 0o755);
  const up = app.start(["up"]);
  onTestFinished(async () => void (up.child.kill("SIGINT") && (await up.done)));
  await expect.poll(() => up.output.stdout, { timeout: 30_000 }).toContain("is up.");
  const given = async (...words) => (await app.cli(["exec", "--", "eve", ...words])).stdout.trim();
  expect(await given("eval", "echo")).toBe(`eval echo --url ${/http\S+/.exec(up.output.stdout)?.[0]}`);
  expect(await given("eval", "--url=mine")).toBe("eval --url=mine");
});
