import { identifyRun } from "../../../run/runner.ts";
import { promiseDelivery } from "../handover.ts";
import { advanceLeg, closeLeg, startHolder } from "../held/client.ts";
import { optional, readWorkspace } from "../inputs.ts";
import { legOf } from "../legs.ts";
import { installPrograms } from "../programs.ts";
import { step } from "../step.ts";
import { fetchPlan } from "../transfer.ts";

await step(async (signal) => {
  // Later steps can reach only one leg, and an earlier one may hold this fixture's directory.
  await closeLeg();
  const here = readWorkspace();
  const { plan, key } = await fetchPlan(here);
  const leg = legOf(plan, optional("leg"));
  const { id } = leg;
  const workspace = await installPrograms(here, [leg]);
  promiseDelivery(here, { key, label: id, legs: [id], attempt: identifyRun(here).attempt });
  await startHolder(new URL("hold.js", import.meta.url), { workspace, plan, leg: id });
  await advanceLeg("setup", signal);
});
