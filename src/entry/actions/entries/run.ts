import { UsageError } from "../../../model/errors.ts";
import type { Job, Plan } from "../../../model/plan.ts";
import { legsOfJobs } from "../../../run/step.ts";
import { requireGreen } from "../explain.ts";
import { optional, readWorkspace } from "../inputs.ts";
import { runLegs } from "../running.ts";
import { step } from "../step.ts";
import { fetchPlan } from "../transfer.ts";

function jobOf({ jobs }: Plan, wanted: string): Job {
  const job = jobs.find(({ name }, index) => name === wanted || String(index + 1) === wanted);
  if (job) return job;
  throw new UsageError(`job: the plan has no job "${wanted}". Pass one of its "run-numbers" or "redeploy-numbers".`);
}

await step(async (signal) => {
  const here = readWorkspace();
  const fetched = await fetchPlan(here);
  const wanted = optional("job");
  const name = wanted && jobOf(fetched.plan, wanted).name;
  const legs = legsOfJobs(fetched.plan, name ? [name] : undefined);
  requireGreen(await runLegs(here, fetched, name ?? "all", legs, signal));
});
