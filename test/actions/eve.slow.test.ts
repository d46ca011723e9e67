import { expect, test } from "vitest";
import { act, USES } from "../support/act.ts";
import { addAgent, evalFile } from "../support/eve.ts";
import { project } from "../support/project.ts";
import { checks } from "./consumer.ts";

test("an eval that fails in one world turns that check red, and is marked on its file", async () => {
  // Spares each job an install from the registry.
  const install = { shell: "bash", run: 'cp -al "$STAND_IN_ORIGIN/fixtures/node_modules" fixtures/' };
  const repo = project({
    ".github/actions/worldgate-setup/action.yml": { runs: { using: "composite", steps: [install] } },
  });
  const body = 'await t.send("local"); t.messageIncludes(process.env.WORLDGATE_WORLD);';
  addAgent(repo.dir, "echo", { files: { "evals/world.eval.ts": evalFile({ body }) } });
  expect(await repo.cli(["init", "--uses", USES])).toMatchObject({ code: 0 });
  repo.commit();

  const run = await act(repo.dir);
  expect(checks(run), run.log).toEqual({ "e2e-local": "success", "e2e-postgres": "failure" });
  expect(run.jobs["postgres/gate"].summary).toMatch(/^.*postgres\/echo \(failed\)/);
  expect(run.jobs["postgres/gate"].log).toMatch(/::error title=[^\n]*,file=fixtures\/echo\/evals\/world\.eval\.ts[,:]/);
});
