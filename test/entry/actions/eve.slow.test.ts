import { expect, test } from "vitest";
import { init } from "../../../src/entry/init/init.ts";
import { act, USES } from "../../support/act.ts";
import { addAgent, evalFile } from "../../support/eve.ts";
import { project } from "../../support/project.ts";
import { checks } from "./consumer.ts";

test("a real eve agent passes its eval through the reusable workflow", async () => {
  // The job takes the packages that are here already, as a download would take a minute.
  const link =
    'cp -al "$STAND_IN_ORIGIN/fixtures/node_modules" fixtures/ || cp -a "$STAND_IN_ORIGIN/fixtures/node_modules" fixtures/';
  const steps = [
    { shell: "bash", run: `${link}; touch -r fixtures/node_modules/.package-lock.json fixtures/package-lock.json` },
  ];
  const repo = project({
    "matrix.json": { worlds: [{ name: "local" }] },
    ".github/actions/worldgate-setup/action.yml": { runs: { using: "composite", steps } },
  });
  addAgent(repo.dir, "echoes", { files: { "evals/echo.eval.ts": evalFile() } });
  init(repo.dir, { uses: USES, worlds: [], force: false, layout: "matrix" });
  repo.commit();

  const run = await act(repo.dir, { env: { EVE_TELEMETRY_DISABLED: "1" } });
  expect(checks(run), run.log).toEqual({ "e2e-local": "success" });
  expect(run.jobs["e2e-local"].summary).toMatch(/^✅.*1 case passed/);
  expect(JSON.parse(run.jobs["local/plan"].outputs.model_matrix)).toMatchObject([{ name: "echoes" }]);
});
