import type { Command } from "commander";
import type { PlanRequest } from "../../../plan/step.ts";
import { invocation } from "../invocation.ts";

export interface SelectionFlags extends Omit<PlanRequest, "worlds" | "fixtures" | "suites" | "cases"> {
  readonly world?: string[];
  readonly fixture?: string[];
  readonly suite?: string[];
  readonly case?: string[];
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function withPlanFlags(command: Command): Command {
  return command
    .option("--world <name>", "only this world; repeat it or use commas for more", collect)
    .option("--fixture <name>", "only this app; repeat it or use commas for more", collect)
    .option("--suite <name>", "only this suite, in a partial run; repeat it or use commas for more", collect)
    .option("--case <name>", "only this case or test file, in a partial run; repeat it for more", collect)
    .option("--model <name>", 'only this model, or "mock"')
    .option(
      "--since <ref>",
      'only what the change since this ref can affect; "auto" takes the base of a pull request for the default branch',
    )
    .option("--release", "run everything, and also require the playbooks and the suites whose policy is release")
    .option(
      "--jobs <how>",
      "how many CI jobs: auto, a number, or per-leg for one for each app in each world (default: auto)",
    )
    .option("--untrusted", "treat this as a pull request that gets no secrets (detected on GitHub)");
}

export function requestOf(flags: SelectionFlags): PlanRequest {
  const { world, fixture, suite, model, since, release, jobs, untrusted } = flags;
  return { worlds: world, fixtures: fixture, suites: suite, cases: flags.case, model, since, release, jobs, untrusted };
}

export function register(program: Command): void {
  withPlanFlags(
    program.command("plan").description("check the configuration and show what would run; it needs nothing installed"),
  ).action(async (flags: SelectionFlags, command: Command) => {
    const here = invocation(command);
    const [{ planProject }, { renderPlan }] = await Promise.all([
      import("../../../plan/step.ts"),
      import("../../../gate/summary/terminal.ts"),
    ]);
    const plan = await planProject(here, requestOf(flags));
    here.finish(plan, () => renderPlan(plan));
  });
}
