import { expect, test } from "vitest";
import { addAgent } from "../../support/eve.ts";
import { project, repository } from "../../support/project.ts";

// Evals that redeploy are in test/kinds/worlds/vercel/eve.slow.test.ts, and the default upgrade is in test/eve/session.test.ts.
test("on Postgres eve sessions cross between two versions in every stage of the default rollout", async () => {
  const app = project({ "matrix.json": { worlds: [{ name: "postgres" }] } });
  addAgent(app.dir, "reworded", { files: { evals: null }, e2e: { suites: [{ kind: "rollout" }] } });
  app.commit();
  app.write({ "fixtures/reworded/agent/instructions.md": "Answer in one line.\n" });
  app.commit();
  const { legs, stdout } = await app.run(["--world", "postgres"]);
  expect(Object.values(legs), stdout).toMatchObject([
    {
      id: "postgres/reworded~redeploy",
      outcome: "passed",
      cases: { passed: 8 },
      suites: [{ stages: Array(5).fill({ outcome: "passed" }) }],
      proof: expect.stringMatching(/^\d+ workflow runs? (was|were) stored in Postgres/),
    },
  ]);
  expect(app.git("status", "--porcelain")).toBe("");
});

test("a session that real eve 0.27.0 began is stranded by 0.30.8, and the upgrade is red with the server's error", async () => {
  const app = project({ "matrix.json": { worlds: [{ name: "postgres" }] } });
  const suites = [{ kind: "upgrade", from: { dependencies: { eve: "0.27.0" } } }];
  addAgent(app.dir, "bumped", { files: { evals: null }, e2e: { suites } });
  // The old version gets an install of its own, which has to find worldgate from this directory.
  const manifest = app.json("fixtures/bumped/package.json");
  manifest.dependencies.worldgate = `file:${repository}`;
  const lock = app.json("fixtures/package-lock.json");
  lock.packages["node_modules/worldgate"].resolved = `file:${repository}`;
  app.write({ "fixtures/bumped/package.json": manifest, "fixtures/package-lock.json": lock });
  app.commit();

  const { code, legs, stdout } = await app.run(["--world", "postgres"], { npm_config_prefer_offline: "true" });
  const leg = legs["postgres/bumped~redeploy"];
  expect([code, leg], stdout).toMatchObject([1, { outcome: "failed", cases: { passed: 1, failed: 1 } }]);
  expect(leg.suites[0].failures[0].message).toMatch(/accepted and never answered.*CorruptedEventLogError/s);
});
