import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gitHub } from "../support/act.ts";
import { addAgent, evalFile } from "../support/eve.ts";
import { project } from "../support/project.ts";
import { startJob } from "./runner.ts";

test("an eval that fails turns its check red, and is marked on its file", async () => {
  const repo = project({});
  const body = 'await t.send("postgres"); t.messageIncludes(process.env.WORLDGATE_WORLD);';
  addAgent(repo.dir, "echo", { files: { "evals/world.eval.ts": evalFile({ body }) } });
  repo.commit();
  const job = startJob(repo, await gitHub());
  // Spares the job an install from the registry.
  execFileSync("cp", ["-al", join(repo.dir, "fixtures/node_modules"), join(job.workspace, "fixtures")]);

  const { summary, log } = await job.uses(".", { world: "local" });
  expect(summary, log).toMatch(/^.*local\/echo \(failed\)/);
  expect(log).toMatch(/::error title=[^\n]*,file=fixtures\/echo\/evals\/world\.eval\.ts[,:]/);
});
