import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { outcomes } from "../support/apps.ts";
import { addAgent, addFixture } from "../support/eve.ts";
import { cleanEnv, project, repository } from "../support/project.ts";

const registry = { "matrix.json": { worlds: [{ name: "postgres" }] } };
const upgrade = (from) => ({ files: { evals: null }, e2e: { suites: [{ kind: "upgrade", from }] } });

test("on Postgres an eve session survives a redeploy, in an eval and in the default upgrade", async () => {
  const app = project(registry);
  addFixture(app.dir, "agent-redeploy");
  addAgent(app.dir, "reworded", upgrade(undefined));
  app.commit();
  app.write({ "fixtures/reworded/agent/instructions.md": "Answer in one line.\n" });
  app.commit();
  const { legs, stdout } = await app.run(["--world", "postgres"]);
  expect(outcomes(legs), stdout).toEqual({
    "postgres/agent-redeploy~redeploy": "passed",
    "postgres/reworded~redeploy": "passed",
  });
  expect(legs["postgres/reworded~redeploy"].cases.passed).toBe(2);
  expect(app.git("status", "--porcelain")).toBe("");
});

test("an upgrade from eve 0.30.8 to 0.33.2 strands the session, and is red with the server's error", async () => {
  const app = project(registry);
  addAgent(app.dir, "bumped", upgrade({ dependencies: { eve: "0.30.8" } }));
  const manifest = app.json("fixtures/bumped/package.json");
  Object.assign(manifest.dependencies, { eve: "0.33.2", worldgate: `file:${repository}` });
  app.write({ "fixtures/bumped/package.json": manifest });
  const quick = { npm_config_prefer_offline: "true", npm_config_audit: "false" };
  execFileSync("npm", ["install"], { cwd: join(app.dir, "fixtures"), env: cleanEnv(quick) });
  app.commit();

  const { code, legs, stdout, summary } = await app.run(["--world", "postgres"], quick);
  const leg = legs["postgres/bumped~redeploy"];
  expect(leg, stdout).toMatchObject({ outcome: "failed", cases: { passed: 1, failed: 1 } });
  expect(code).toBe(1);
  expect(leg.suites[0].failures[0].message).toMatch(/accepted and never answered.*CorruptedEventLogError/s);
  expect(summary).toContain("CorruptedEventLogError");
});
