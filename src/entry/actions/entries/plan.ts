import * as core from "@actions/core";
import { renderPlan } from "../../../gate/summary/terminal.ts";
import type { Stage } from "../../../model/plan.ts";
import { loadProject } from "../../../plan/config/project.ts";
import { list, optional, readWorkspace, secretInputs } from "../inputs.ts";
import { say } from "../log.ts";
import { planFromInputs, restoreTimings } from "../planning.ts";
import { step } from "../step.ts";
import { uploadPlan } from "../transfer.ts";

/** GitHub fails a job whose matrix is an empty list, so a job's `if` has to tell; text is the easiest to test. */
function matrix(items: readonly unknown[]): string {
  return items.length > 0 ? JSON.stringify(items) : "";
}

await step(async () => {
  const here = readWorkspace();
  await restoreTimings(here, list("world"));
  const secrets = [...secretInputs()].flatMap(([name, value]) => (value ? [name] : []));
  const plan = await planFromInputs(here, { jobs: optional("jobs"), secrets });
  say(renderPlan(plan));

  const numbers = (stage: Stage): number[] => plan.jobs.flatMap((job, i) => (job.stage === stage ? [i + 1] : []));
  const legs = plan.legs.filter((leg) => !leg.excused);
  const databases = loadProject(here.root).worlds.filter(({ kind }) => kind === "postgres");
  core.setOutput("plan", await uploadPlan(here));
  for (const stage of ["run", "redeploy"] as const) {
    core.setOutput(`${stage}-numbers`, numbers(stage).join());
    core.setOutput(`${stage}-jobs`, matrix(numbers(stage)));
  }
  core.setOutput("legs", matrix(legs.map(({ id }) => id)));
  core.setOutput(
    "database",
    databases.some(({ name }) => legs.some(({ world }) => world === name)),
  );
  for (const [name, entries] of Object.entries(plan.matrices)) core.setOutput(name, JSON.stringify(entries));
});
