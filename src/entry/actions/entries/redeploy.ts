import { legsOfJobs } from "../../../run/step.ts";
import { requireGreen } from "../explain.ts";
import { optional, readWorkspace } from "../inputs.ts";
import { legsOfFixture } from "../legs.ts";
import { runLegs } from "../running.ts";
import { step } from "../step.ts";
import { fetchPlan } from "../transfer.ts";

await step(async (signal) => {
  const here = readWorkspace();
  const fetched = await fetchPlan(here);
  const wanted = optional("leg");
  const legs = wanted ? legsOfFixture(fetched.plan, wanted) : legsOfJobs(fetched.plan, undefined);
  const redeploys = legs.filter(({ stage, excused }) => stage === "redeploy" && !excused);
  requireGreen(await runLegs(here, fetched, "redeploy", redeploys, signal));
});
