import { chmodSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { findBinaries } from "../../../src/kinds/services/postgres/cluster.ts";
import { server, sql, started } from "../../support/apps.ts";
import { addAgent, addFixture, evalFile } from "../../support/eve.ts";
import { cleanEnv, project, projectAt, reporting, scratch } from "../../support/project.ts";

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

/** PostgreSQL's programs, with an initdb that goes on only once `path` exists. */
function postgresAfter(path: string): string {
  const [real, bin] = [findBinaries(cleanEnv()), projectAt(scratch())];
  const wait = `for i in $(seq 1200); do [ -e "${path}" ] && exec "${real}/initdb" "$@"; sleep 0.2; done; exit 1`;
  bin.write({ initdb: `#!/bin/sh\n${wait}\n` });
  symlinkSync(join(real, "postgres"), join(bin.dir, "postgres"));
  for (const each of [bin.dir, join(bin.dir, "initdb")]) chmodSync(each, 0o755);
  return bin.dir;
}

// An eve leg costs 10 to 25 CPU seconds, so each of these tests shows several things with as few legs as it can.

test("in postgres, legs share the schema, a build is cached, and an agent that stays local is broken", async () => {
  const app = fresh();
  // It has a server of its own, which saves a build, and its suite reads the schema that eve's world needs.
  addAgent(app.dir, "reader", {
    e2e: {
      app: { build: "true", ...started },
      suites: [
        { kind: "eve", worlds: ["local"] },
        { name: "schema", run: "node read.mjs", report: "none", traffic: false },
      ],
    },
    files: {
      "evals/echo.eval.ts": evalFile(),
      "server.mjs": server(),
      "read.mjs": sql("SELECT count(*) FROM workflow.workflow_runs"),
    },
  });
  const agent = `import { defineAgent } from "eve";
import { e2eAgentConfig } from "worldgate/eve";
export default defineAgent({ ...e2eAgentConfig(), experimental: {} });`;
  const astray = addAgent(app.dir, "astray", { files: { "agent/agent.ts": agent, "evals/echo.eval.ts": evalFile() } });
  app.commit();
  chmodSync(dirname(app.dir), 0o755);
  // The database waits for the build to begin, which shows that the build does not wait for the database.
  const env = { WORLDGATE_POSTGRES_BIN: postgresAfter(join(astray, ".eve")) };

  const { code, legs, stdout, stderr } = await app.run(["--world", "postgres", "--concurrency", "2"], env);
  expect([code, legs["postgres/astray"].outcome], stdout).toEqual([1, "broken"]);
  expect(passedIn(app, "postgres/reader"), stdout).toEqual(["schema"]);
  expect(passedIn(app, "postgres/astray")).toEqual(["echo"]);
  expect(legs["postgres/astray"].reason).toContain("no workflow run reached Postgres");
  // Both legs found the schema, so the second has it from the template.
  expect(stderr.match(/bootstrap the schema/g)).toHaveLength(1);
  expect(stderr.match(/start a throwaway PostgreSQL/g)).toHaveLength(1);
  expect(app.git("status", "--porcelain")).toBe("");

  app.write({ "fixtures/astray/.output": null, "fixtures/astray/.eve": null });
  const again = await app.run(["--world", "postgres", "--fixture", "astray"]);
  expect(again.stderr).toContain("build restored from the cache");
  expect(resultOf(app, "postgres/astray").cached).toBe(true);
  expect(passedIn(app, "postgres/astray")).toEqual(["echo"]);
});

test("a real model needs a key; then a shard runs its own evals, and a retry only the one that failed", async () => {
  const app = fresh({ models: [{ name: "sol", id: "acme/sol" }] });
  // In place of a provider, a script that says which model the leg asked for.
  const agent = `import { defineAgent } from "eve";
import { mockModel } from "eve/evals";
export default defineAgent({ model: mockModel("I am " + process.env.EVE_E2E_MODEL), modelContextWindowTokens: 100000 });`;
  const counted = (name: string, expected = '"I am acme/sol"', tags = []) =>
    evalFile({
      tags,
      body: `const fs = await import("node:fs");
        fs.appendFileSync(process.env.TRIES, "${name}\\n");
        await t.send("who?");
        t.messageIncludes(${expected});`,
    });
  const secondTime = 'fs.readFileSync(process.env.TRIES, "utf8").split("shaky").length > 2 ? "I am" : "goodbye"';
  addAgent(app.dir, "shop", {
    e2e: {
      suites: [{ kind: "eve", retries: 2 }],
      modelShards: [
        { name: "top", evals: ["bare", "cart", "poem", "several", "shaky"] },
        { name: "rest", evals: ["cart/empty", "other"] },
      ],
    },
    files: {
      "agent/agent.ts": agent,
      "evals/bare.eval.ts": evalFile({ body: "" }),
      "evals/cart.eval.ts": counted("cart"),
      // eve runs this one too when it is asked for "cart", but it counts for the other shard.
      "evals/cart/empty.eval.ts": evalFile({ body: "" }),
      "evals/other.eval.ts": counted("other"),
      "evals/poem.eval.ts": counted("poem", undefined, ["real-model"]),
      "evals/shaky.eval.ts": counted("shaky", secondTime),
      // Its ids cannot be told from its name, so they come from eve's own list.
      "evals/several.eval.ts": `import { defineEval } from "eve/evals";
        export default ["a", "b"].map((word) => defineEval({ async test(t) { await t.send(word); t.succeeded(); } }));`,
    },
  });
  const [top, rest] = ["local/shop@sol+top", "local/shop@sol+rest"];

  const keyless = await app.run(["--world", "local"]);
  expect(outcomes(keyless.legs)).toEqual({ [top]: "unavailable", [rest]: "unavailable" });
  expect(keyless.stdout).toContain("needs AI_GATEWAY_API_KEY");
  expect(keyless.code).toBe(1);

  await app.cli(["plan", "--world", "local", "--jobs", "per-leg"]);
  const job = app.json(".worldgate/plan.json").jobs.find(({ legs }) => legs.includes(top));
  await app.cli(["run", "--job", job.name], { AI_GATEWAY_API_KEY: "a-key-for-no-gateway", TRIES: `${app.dir}/tries` });
  const { stdout } = await app.cli(["gate", "--json"]);
  const leg = JSON.parse(stdout).checks[0].legs.find(({ id }) => id === top);
  expect(leg).toMatchObject({ outcome: "flaky", cases: { passed: 6, failed: 0 } });
  expect(passedIn(app, top)).toEqual(["bare", "cart", "poem", "several/0000", "several/0001", "shaky"]);
  expect(leg.notes).toEqual([
    { text: "eve: 1 eval passed with no assertion: bare" },
    { text: expect.stringContaining("only a mock answered") },
  ]);

  expect(app.read("tries").trim().split("\n").sort()).toEqual(["cart", "poem", "shaky", "shaky"]);
  expect(casesOf(app, top).filter(({ tries }) => tries)).toMatchObject([
    { name: "shaky", tries: 2, file: "evals/shaky.eval.ts", message: expect.stringContaining("goodbye") },
  ]);
  const logs = app.stored("logs/local/**/*.eval.log");
  expect(Object.keys(logs)).toEqual([expect.stringContaining("try1"), expect.stringContaining("try2")]);
  expect(Object.values(logs)[0]).toContain("goodbye");
  expect(Object.keys(app.stored("artifacts/**")).filter((path) => path.includes("shaky"))).not.toEqual([]);
});

test("under the mock, real-model evals alone are excused once the agent has started, and do not make a world green", async () => {
  const app = fresh();
  const files = { "evals/poem.eval.ts": evalFile({ tags: ["real-model"] }), "server.mjs": server() };
  // Its own commands save the cost of a real build.
  addAgent(app.dir, "judged", { files, e2e: { app: { build: "true", ...started } } });
  chmodSync(dirname(app.dir), 0o755);
  app.write({ "fixtures/plain/e2e.json": { worlds: ["local"], suites: [{ run: reporting() }] } });
  const { code, legs, verdict, stderr } = await app.run();
  expect(outcomes(legs)).toEqual({
    "local/judged": "excused",
    "local/plain": "passed",
    "postgres/judged": "excused",
  });
  expect(verdict.checks).toMatchObject([
    { name: "e2e-local", passed: true },
    { name: "e2e-postgres", passed: false },
  ]);
  expect(stderr).toMatch(/postgres\/judged.* build/);
  expect(code).toBe(1);
});

test("a fixture named agent inside a package is refused, as eve would run a default agent in its place", async () => {
  const app = fresh();
  app.write({
    "fixtures/package.json": {},
    "fixtures/agent/package.json": { dependencies: { eve: "*" } },
    "fixtures/agent/agent/instructions.md": "Echo.",
    "fixtures/agent/evals/echo.eval.ts": evalFile(),
  });
  const { legs } = await app.run(["--world", "local"]);
  expect(legs["local/agent"]).toMatchObject({ outcome: "broken", reason: expect.stringContaining("Rename") });
});

test("the Python example passes, with no Node package", async () => {
  const app = fresh();
  addFixture(app.dir, "python-app");
  expect(outcomes((await app.run(["--world", "local"])).legs)).toEqual({ "local/python-app": "passed" });
});
