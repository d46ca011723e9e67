import { readTimings } from "../../host/store/timings.ts";
import type { Plan } from "../../model/plan.ts";
import { formatDuration } from "../../model/time.ts";
import type { Workspace } from "../../model/workspace.ts";
import { loadProject } from "../../plan/config/project.ts";
import { fitsOneJob } from "../../plan/pack.ts";

/** Advice for a run in one job, when the timings that it has just recorded call for several. */
export function outgrown({ root, out }: Workspace, { legs }: Plan): string | undefined {
  const { jobTarget, registry = "matrix.json" } = loadProject(root);
  const ran = legs.filter(({ excused }) => !excused);
  if (fitsOneJob(ran, readTimings(out), jobTarget / 1000)) return undefined;
  return (
    `This project has outgrown the single layout: its ${ran.length} legs no longer fit one job of ${formatDuration(jobTarget)}. ` +
    `Run \`worldgate init --force --layout matrix\` to spread them over several jobs, or raise "jobTarget" in ${registry}.`
  );
}
