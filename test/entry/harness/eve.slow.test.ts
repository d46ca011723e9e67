import { spawnSync } from "node:child_process";
import { copyFileSync, globSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";

const repository = resolve(import.meta.dirname, "../../..");

function leg(model: string | undefined, world?: string) {
  vi.stubEnv("EVE_E2E_MODEL", model);
  vi.stubEnv("EVE_E2E_WORKFLOW_WORLD", world);
}

async function reply(model, text: string) {
  const { content } = await model.doGenerate({ prompt: [{ role: "user", content: [{ type: "text", text }] }] });
  return content;
}

afterEach(() => vi.unstubAllEnvs());

describe.each([
  ["0.30.8", "fixtures"],
  ["1.9.0", "fixtures/eve-latest"],
])("on eve %s", (version, install) => {
  let dir: string;
  let harness: typeof import("../../../src/entry/harness/eve.ts");

  beforeAll(async () => {
    dir = mkdtempSync(join(tmpdir(), "harness-"));
    symlinkSync(join(repository, install, "node_modules"), join(dir, "node_modules"));
    expect(JSON.parse(readFileSync(join(dir, "node_modules/eve/package.json"), "utf8")).version).toBe(version);
    const outfile = join(dir, "eve.mjs");
    copyFileSync(join(repository, "dist/eve.js"), outfile);
    harness = await import(pathToFileURL(outfile).href);
  });
  afterAll(() => rmSync(dir, { recursive: true }));

  test("the default mock echoes", async () => {
    leg("mock");
    expect(await reply(harness.e2eModel(), "heron")).toEqual([{ type: "text", text: "Mock reply: heron" }]);
  });

  test("a mock follows its script, or gives its fixed reply", async () => {
    leg("mock");
    const { model } = harness.e2eAgentConfig({
      mock: ({ lastUserMessage }) => ({ toolCalls: [{ name: "find", input: { what: lastUserMessage } }] }),
    });
    expect(await reply(model, "keys")).toMatchObject([{ toolName: "find", input: '{"what":"keys"}' }]);
    expect(await reply(harness.e2eSubagentConfig({ mock: "Done." }).model, "keys")).toMatchObject([{ text: "Done." }]);
  });

  test("a real model is passed on as its id, with the catalog's window and no script", () => {
    leg("acme/large");
    expect(harness.e2eAgentConfig({ mock: "unused" })).toStrictEqual({ model: "acme/large" });
    expect(harness.e2eJudgeModel()).toBe("acme/large");
  });

  test("the root agent alone gets the world, and every mock a context window", () => {
    leg("mock", "@workflow/world-postgres");
    const mock = { model: expect.any(Object), modelContextWindowTokens: 1_000_000 };
    expect(harness.e2eSubagentConfig()).toStrictEqual(mock);
    expect(harness.e2eAgentConfig()).toStrictEqual({
      ...mock,
      experimental: { workflow: { world: "@workflow/world-postgres" } },
    });
  });

  test.each([undefined, "", " "])("with %j for both variables it is never the mock, and names no world", (blank) => {
    leg(blank, blank);
    expect(harness.e2eAgentConfig()).toStrictEqual({ model: "openai/gpt-5.6-sol" });
  });

  test("the agent's own model is kept wherever no leg sets one", () => {
    const model = { provider: "acme", modelId: "own" };
    leg(undefined);
    expect(harness.e2eAgentConfig({ model })).toStrictEqual({ model });
    leg("acme/large");
    expect(harness.e2eAgentConfig({ model })).toStrictEqual({ model: "acme/large" });
    leg("mock");
    expect(harness.e2eAgentConfig({ model }).model).not.toBe(model);
  });

  test("the judge is never the mock", () => {
    leg("mock");
    expect(harness.e2eJudgeModel()).toBe("openai/gpt-5.6-sol");
  });
});

test("the published types fit defineAgent on both lines of eve", () => {
  const files = globSync("fixtures/{agent-*,eve-latest}/{agent,evals}/**/*.ts", { cwd: repository });
  expect(files).toContain("fixtures/eve-latest/agent/agent.ts");
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions --module nodenext";
  const tsc = join(repository, "node_modules/.bin/tsc");
  const checked = spawnSync(tsc, [...flags.split(" "), ...files], { cwd: repository, encoding: "utf8" });
  expect(checked).toMatchObject({ stdout: "", status: 0 });
});
