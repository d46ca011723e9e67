import { gateProject } from "../../../gate/step.ts";
import { renderPlan } from "../../../gate/summary/terminal.ts";
import { loadProject } from "../../../plan/config/project.ts";
import { legsOfJobs } from "../../../run/step.ts";
import { githubWorkspace, list, readWorkspace } from "../inputs.ts";
import { say } from "../log.ts";
import { outgrown } from "../outgrown.ts";
import { installPackageManagers } from "../package-managers.ts";
import { planFromInputs, restoreTimings, saveTimings } from "../planning.ts";
import { saveRecords } from "../records.ts";
import { report } from "../report.ts";
import { runLegs } from "../running.ts";
import { step } from "../step.ts";

await step((signal) =>
  report(async () => {
    const here = readWorkspace();
    await restoreTimings(here, list("world"));
    const plan = await planFromInputs(here, { jobs: "1" });
    say(renderPlan(plan));
    const legs = legsOfJobs(plan, undefined);
    if (legs.length > 0) {
      await installPackageManagers(loadProject(here.root), githubWorkspace());
      await runLegs(here, { plan, key: undefined }, "all", legs, signal);
    }
    signal.throwIfAborted();
    const gated = await gateProject(here);
    await saveTimings(here, plan);
    await saveRecords(here, plan);
    return { ...gated, workspace: here, advice: outgrown(here, plan) };
  }),
);
