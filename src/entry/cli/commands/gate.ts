import type { Command } from "commander";
import { UsageError } from "../../../model/errors.ts";
import type { JobStatus } from "../../../model/verdict.ts";
import { type Invocation, invocation } from "../invocation.ts";
import { lookOf } from "../output.ts";
import { collect } from "./plan.ts";

function parseStatus(flag: string): JobStatus {
  const [, job, result] = /^([^=]+)=(.*)$/.exec(flag) ?? [];
  if (job === undefined || result === undefined)
    throw new UsageError(`--job-result ${flag}: write it as JOB=RESULT, like run=success.`);
  return { job, result };
}

export async function showGate(here: Invocation, jobs: readonly JobStatus[] = []): Promise<void> {
  const [{ gateProject }, { renderVerdict }] = await Promise.all([
    import("../../../gate/step.ts"),
    import("../../../gate/summary/terminal.ts"),
  ]);
  const { verdict, document } = await gateProject(here, { jobs });
  here.finish(verdict, () => renderVerdict(document, lookOf(here)), verdict.passed);
}

export function register(program: Command): void {
  program
    .command("gate")
    .description("give the verdict, from the stored plan and results")
    .option("--job-result <job=result>", 'how a CI job ended; anything but "success" is red; may be repeated', collect)
    .action((flags: { jobResult?: string[] }, command: Command) =>
      showGate(invocation(command), flags.jobResult?.map(parseStatus)),
    );
}
