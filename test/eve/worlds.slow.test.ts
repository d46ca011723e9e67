import { chmodSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { findBinaries } from "../../src/kinds/services/postgres/cluster.ts";
import { addAgent, addFixture, evalFile } from "../support/eve.ts";
import { cleanEnv, project, projectAt, scratch } from "../support/project.ts";

const worlds = [{ name: "local" }, { name: "postgres", package: "@workflow/world-postgres" }];
const fresh = (registry = {}) =>
  project({ "matrix.json": { worlds, ...registry }, ".gitignore": "node_modules\n.eve\n.output\n" });
const resultOf = (app, leg: string) => app.json(`.worldgate/results/${leg}.1.json`);
const casesOf = (app, leg: string) => resultOf(app, leg).suites.flatMap(({ cases }) => cases);
const passedIn = (app, leg: string) =>
  casesOf(app, leg)
    .filter(({ status }) => status === "passed")
    .map(({ name }) => name)
    .sort();
const outcomes = (legs) => Object.fromEntries(Object.values(legs).map(({ id, outcome }) => [id, outcome]));

test("the example fixtures pass in both worlds, and a second run serves the cached build", async () => {
  const app = fresh();
  addFixture(app.dir, "agent-basic");
  addFixture(app.dir, "agent-tools", { e2e: { suites: [{ kind: "eve", worlds: ["postgres"] }] } });
  addFixture(app.dir, "agent-stress", { e2e: { worlds: [] } });
  addFixture(app.dir, "eve-latest", {
    e2e: { suites: [{ kind: "eve" }] },
    files: { "evals/hundred-turns.eval.ts": null, "evals/bare.eval.ts": evalFile({ body: "" }) },
  });
  addFixture(app.dir, "python-app");
  app.commit();

  // Either variable would make eve put a mock of its own in place of the fixture's.
  const env = { NODE_ENV: "test", EVE_MOCK_AUTHORED_MODELS: "1" };
  const { code, legs, stdout, stderr } = await app.run([], env);
  expect(outcomes(legs), stdout).toEqual({
    "local/agent-basic": "passed",
    "local/agent-stress": expect.stringMatching(/^(passed|flaky)$/),
    "local/eve-latest": "passed",
    "local/python-app": "passed",
    "postgres/agent-basic": "passed",
    "postgres/agent-tools": "passed",
  });
  expect(code).toBe(0);
  expect(passedIn(app, "local/agent-basic")).toEqual(["echo", "multi-turn"]);
  expect(passedIn(app, "local/agent-stress")).toEqual(["concurrent-sessions"]);
  // The one fault that its retries are for.
  expect(casesOf(app, "local/agent-stress")[0].message ?? "none").toMatch(/^none$|socket hang up|ECONNRESET/);
  expect(passedIn(app, "local/eve-latest")).toEqual(["bare", "multi-turn"]);
  expect(legs["local/eve-latest"].notes).toEqual([{ text: "eve: 1 eval passed with no assertion: bare" }]);
  expect(legs["local/agent-basic"].notes).toEqual([]);
  expect(passedIn(app, "postgres/agent-tools")).toEqual(["approval/denied", "approval/granted", "state", "subagent"]);
  expect(resultOf(app, "postgres/agent-basic").proof).toMatch(/^\d+ workflow runs were stored in Postgres/);
  // Both legs found the schema, so the second has it from the template.
  expect(stderr.match(/bootstrap the schema/g)).toHaveLength(1);
  expect(stderr.match(/start a throwaway PostgreSQL/g)).toHaveLength(1);
  expect(app.git("status", "--porcelain")).toBe("");

  app.write({ "fixtures/agent-basic/.output": null, "fixtures/agent-basic/.eve": null });
  const again = await app.run(["--world", "postgres", "--fixture", "agent-basic"], env);
  expect(again.stderr).toContain("build restored from the cache");
  expect(resultOf(app, "postgres/agent-basic").cached).toBe(true);
  expect(passedIn(app, "postgres/agent-basic")).toEqual(["echo", "multi-turn"]);
  expect(again.code).toBe(0);
});

/** PostgreSQL's programs, with an initdb that goes on only once `path` exists. */
function postgresAfter(path: string): string {
  const [real, bin] = [findBinaries(cleanEnv()), projectAt(scratch())];
  const wait = `for i in $(seq 1200); do [ -e "${path}" ] && exec "${real}/initdb" "$@"; sleep 0.2; done; exit 1`;
  bin.write({ initdb: `#!/bin/sh\n${wait}\n` });
  symlinkSync(join(real, "postgres"), join(bin.dir, "postgres"));
  for (const each of [bin.dir, join(bin.dir, "initdb")]) chmodSync(each, 0o755);
  return bin.dir;
}

test("an agent that falls back to the local world is broken in postgres, though its evals pass", async () => {
  const app = fresh();
  const agent = `import { defineAgent } from "eve";
import { e2eAgentConfig } from "worldgate/eve";
export default defineAgent({ ...e2eAgentConfig(), experimental: {} });`;
  const dir = addAgent(app.dir, "astray", { files: { "agent/agent.ts": agent, "evals/echo.eval.ts": evalFile() } });
  // The database waits for the build to begin, so this also shows that the build does not wait for the database.
  chmodSync(dirname(app.dir), 0o755);
  const env = { WORLDGATE_POSTGRES_BIN: postgresAfter(join(dir, ".eve")) };
  const { code, legs } = await app.run(["--world", "postgres"], env);
  expect(passedIn(app, "postgres/astray")).toEqual(["echo"]);
  expect(legs["postgres/astray"]).toMatchObject({
    outcome: "broken",
    reason: expect.stringContaining("no workflow run reached Postgres"),
  });
  expect(code).toBe(1);
});

test("a retry runs only the failed eval, is flaky, and keeps the failed try", async () => {
  const app = fresh();
  const counted = (name: string, rest = "") =>
    evalFile({
      body: `const fs = await import("node:fs");
        fs.appendFileSync(process.env.TRIES, "${name}\\n");
        await t.send("hello");
        t.messageIncludes(${rest || '"hello"'});`,
    });
  const secondTime = 'fs.readFileSync(process.env.TRIES, "utf8").split("shaky").length > 2 ? "hello" : "goodbye"';
  addAgent(app.dir, "shop", {
    e2e: { suites: [{ kind: "eve", retries: 2 }] },
    files: {
      "evals/steady.eval.ts": counted("steady"),
      "evals/shaky.eval.ts": counted("shaky", secondTime),
      // Its ids cannot be told from its name, so eve is asked for them.
      "evals/several.eval.ts": `import { defineEval } from "eve/evals";
        export default ["a", "b"].map((word) => defineEval({ async test(t) { await t.send(word); t.messageIncludes(word); } }));`,
    },
  });
  const { code, legs, summary } = await app.run(["--world", "local"], { TRIES: `${app.dir}/tries` });
  expect(legs["local/shop"]).toMatchObject({ outcome: "flaky", cases: { passed: 4, failed: 0 } });
  expect(code).toBe(0);
  expect(app.read("tries").trim().split("\n").sort()).toEqual(["shaky", "shaky", "steady"]);
  expect(casesOf(app, "local/shop").filter(({ tries }) => tries)).toMatchObject([
    { name: "shaky", tries: 2, file: "evals/shaky.eval.ts", message: expect.stringContaining("goodbye") },
  ]);
  expect(summary).toContain("flaky");
  const logs = app.stored("logs/local/**/*.eval.log");
  expect(Object.keys(logs)).toEqual([expect.stringContaining("try1"), expect.stringContaining("try2")]);
  expect(Object.values(logs)[0]).toContain("goodbye");
  expect(Object.keys(app.stored("artifacts/**")).filter((path) => path.includes("shaky"))).not.toEqual([]);
});

test("under the mock, real-model evals alone are excused before any build, and do not make a world green", async () => {
  const app = fresh();
  addAgent(app.dir, "judged", { files: { "evals/poem.eval.ts": evalFile({ tags: ["real-model"] }) } });
  addFixture(app.dir, "python-app");
  const { code, legs, verdict, stderr } = await app.run();
  expect(outcomes(legs)).toEqual({
    "local/judged": "excused",
    "local/python-app": "passed",
    "postgres/judged": "excused",
  });
  expect(verdict.checks).toMatchObject([
    { name: "e2e-local", passed: true },
    { name: "e2e-postgres", passed: false },
  ]);
  expect(stderr).not.toContain("build");
  expect(code).toBe(1);
});

test("a real model is unavailable with no key; with one, each shard reports its own evals", async () => {
  const app = fresh({ models: [{ name: "sol", id: "acme/sol" }] });
  // In place of a provider, a script that says which model the leg asked for.
  const agent = `import { defineAgent } from "eve";
import { mockModel } from "eve/evals";
export default defineAgent({ model: mockModel("I am " + process.env.EVE_E2E_MODEL), modelContextWindowTokens: 100000 });`;
  const body = 'await t.send("who?"); t.messageIncludes("I am acme/sol");';
  addAgent(app.dir, "shop", {
    e2e: {
      modelShards: [
        { name: "top", evals: ["cart"] },
        { name: "rest", evals: ["cart/empty", "poem"] },
      ],
    },
    files: {
      "agent/agent.ts": agent,
      "evals/cart.eval.ts": evalFile({ body }),
      "evals/cart/empty.eval.ts": evalFile({ body: "" }),
      "evals/poem.eval.ts": evalFile({ body, tags: ["real-model"] }),
    },
  });

  const keyless = await app.run(["--world", "local"]);
  expect(outcomes(keyless.legs)).toEqual({
    "local/shop@sol+top": "unavailable",
    "local/shop@sol+rest": "unavailable",
  });
  expect(keyless.stdout).toContain("needs AI_GATEWAY_API_KEY");
  expect(keyless.code).toBe(1);

  const { code, legs, stdout } = await app.run(["--world", "local"], { AI_GATEWAY_API_KEY: "a-key-for-no-gateway" });
  expect(code, stdout).toBe(0);
  expect(passedIn(app, "local/shop@sol+top")).toEqual(["cart"]);
  expect(passedIn(app, "local/shop@sol+rest")).toEqual(["cart/empty", "poem"]);
  const mocked = { text: expect.stringContaining("only a mock answered") };
  expect(legs["local/shop@sol+top"].notes).toEqual([mocked]);
  expect(legs["local/shop@sol+rest"].notes).toEqual([
    mocked,
    { text: expect.stringMatching(/assertion: cart.empty$/) },
  ]);
});

test("a fixture named agent inside a package is refused, as eve would run a default agent in its place", async () => {
  const app = fresh();
  addAgent(app.dir, "agent", { files: { "evals/echo.eval.ts": evalFile() } });
  const { legs } = await app.run(["--world", "local"]);
  expect(legs["local/agent"]).toMatchObject({ outcome: "broken", reason: expect.stringContaining("Rename") });
});
