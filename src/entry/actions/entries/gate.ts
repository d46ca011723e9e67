import { existsSync } from "node:fs";
import { join } from "node:path";
import { gateProject } from "../../../gate/step.ts";
import { UsageError } from "../../../model/errors.ts";
import { jobStatuses, optional, readWorkspace } from "../inputs.ts";
import { restoreTimings, saveTimings } from "../planning.ts";
import { saveRecords } from "../records.ts";
import { report } from "../report.ts";
import { Red, step } from "../step.ts";
import { downloadResults, fetchPlan } from "../transfer.ts";

await step(() =>
  report(async () => {
    const here = readWorkspace();
    const key = optional("plan");
    const jobs = jobStatuses();
    if (key && !jobs) throw new UsageError('With "plan", the gate needs `needs: ${{ toJSON(needs) }}` as well.');
    if (!key && !existsSync(join(here.out, "plan.json"))) {
      const endings = jobs?.map(({ job, result }) => `${job}: ${result}`).join(", ");
      const advice = jobs?.every(({ result }) => ["success", "skipped"].includes(result))
        ? 'If its log says "Skip output", a very short line of a secret is part of that output. Move it out of the secret.'
        : "See its log.";
      throw new Red(`Planning did not finish, so nothing was proved${endings ? ` (${endings})` : ""}. ${advice}`);
    }
    const { plan } = await fetchPlan(here);
    if (key) await downloadResults(here, key);
    // The gate adds to the timings that it finds, which keeps those of the legs that this run left out.
    if (plan.jobs.length > 0) await restoreTimings(here, plan.flags.worlds);
    const gated = await gateProject(here, { jobs });
    await saveTimings(here, plan);
    await saveRecords(here, plan);
    return { ...gated, workspace: here };
  }),
);
