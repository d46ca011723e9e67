import { expect, test } from "vitest";
import { eveApp } from "../../src/kinds/eve/app.ts";
import { create } from "../../src/kinds/eve/suite/suite.ts";
import { tree } from "../registry/make.ts";

const sol = { model: "sol", modelId: "acme/sol", stage: "run" };
const context = (env, files = {}, leg = sol) => ({
  leg,
  dir: tree(files).dir,
  env: { EVE_E2E_MODEL: leg.modelId, PATH: "", ...env },
  world: { kind: "local" },
  fixture: { app: {}, eve: {} },
});
const broken = (words) => ({ outcome: "broken", message: expect.stringContaining(words) });

test.each([
  ["EVE_E2E_MODEL", "mock"],
  ["EVE_E2E_MODEL", "acme/other"],
  ["EVE_E2E_MODEL", ""],
  ["NODE_ENV", "test"],
  ["EVE_MOCK_AUTHORED_MODELS", "1"],
])("%s=%s breaks a real model's leg, from a world, a fixture, a setup or a suite", async (name, value) => {
  const x = context({ [name]: value });
  await expect(eveApp.check(x)).rejects.toMatchObject(broken(name));
  await expect(eveApp.recipe(x, "server")).rejects.toMatchObject(broken(name));
  await expect(create({ tags: [], excludeTags: [] }).run(x, {})).rejects.toMatchObject(broken(name));
});

test.each([
  [".env", "NODE_ENV=test"],
  [".env.local", 'A=1\r\nexport NODE_ENV = "test"\r\n'],
  [".env.development", "EVE_MOCK_AUTHORED_MODELS=0\nEVE_MOCK_AUTHORED_MODELS=1 # offline"],
  [".env.development.local", "EVE_MOCK_AUTHORED_MODELS='1'"],
])("so does %s, which eve loads, with %j", async (file, text) => {
  await expect(eveApp.check(context({}, { [file]: text }))).rejects.toMatchObject(broken(`Remove it from ${file},`));
});

test.each([
  ["the mock's leg", { NODE_ENV: "test" }, { ".env": "NODE_ENV=test" }, { model: "mock", modelId: "mock" }],
  ["other values", { NODE_ENV: "production", EVE_MOCK_AUTHORED_MODELS: "0" }, {}, sol],
  ["a file that eve does not load", {}, { ".env.test": "NODE_ENV=test", ".env.example": "NODE_ENV=test" }, sol],
  ["a comment", {}, { ".env": "# NODE_ENV=test\nMY_NODE_ENV=test\nNODE_ENV=testing" }, sol],
  ["a file under a variable", { NODE_ENV: "production" }, { ".env": "NODE_ENV=test\nEVE_E2E_MODEL=mock" }, sol],
  ["a file under another", {}, { ".env": "NODE_ENV=test", ".env.local": "NODE_ENV=" }, sol],
  ["a virtualenv named .env", {}, { ".env/pyvenv.cfg": "" }, sol],
])("no fault is found with %s", async (_, env, files, leg) => {
  await expect(eveApp.recipe(context(env, files, leg), "dev")).resolves.toBeDefined();
});
