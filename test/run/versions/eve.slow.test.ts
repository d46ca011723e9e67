import { expect, test } from "vitest";
import { addAgent } from "../../support/eve.ts";
import { project } from "../../support/project.ts";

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
