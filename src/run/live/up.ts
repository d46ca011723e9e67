import { join } from "node:path";
import { commitOf } from "../../host/git/git.ts";
import { openOut } from "../../host/store/files.ts";
import { validateOutDir } from "../../host/store/out.ts";
import { Halt, UsageError } from "../../model/errors.ts";
import type { Leg, Plan, PlanFlags } from "../../model/plan.ts";
import { noTimings } from "../../model/timings.ts";
import type { Workspace } from "../../model/workspace.ts";
import { loadProject } from "../../plan/config/project.ts";
import { checkFlags, makePlan } from "../../plan/plan.ts";
import { LegRun } from "../leg.ts";
import { closeRunner, openRunner, type RunOptions } from "../runner.ts";
import { type LiveView, liveLegs } from "./listing.ts";
import { stayUp } from "./stay-up.ts";

export interface UpRequest {
  readonly world?: string | undefined;
  readonly fixture?: string | undefined;
  readonly model?: string | undefined;
}

/** The one leg that the flags leave. Of a fixture's models and shards it takes the first. */
function chooseLeg({ legs }: Plan): Leg {
  const choices = (["world", "fixture"] as const).flatMap((key) => {
    const names = [...new Set(legs.map((leg) => leg[key]))];
    return names.length > 1 ? [`--${key} (${names.join(", ")})`] : [];
  });
  if (choices.length)
    throw new UsageError(`There is more than one leg to bring up. Choose with ${choices.join(" and ")}.`);
  const [leg] = legs;
  if (!leg) throw new UsageError('That fixture does not run in that world. "worldgate plan" lists the legs.');
  return leg;
}

/** Brings one leg up, and keeps it up until the signal fires. The stored plan, results and logs are left alone. */
export async function bringUp(
  workspace: Workspace,
  { world, fixture, model }: UpRequest,
  options: RunOptions & { announce(leg: Leg, view: LiveView): void },
): Promise<void> {
  const project = loadProject(workspace.root);
  const choice = { worlds: world ? [world] : [], fixtures: fixture ? [fixture] : [], model: model ?? null };
  checkFlags(project, choice);
  const flags: PlanFlags = { ...choice, since: false, release: false, untrusted: false, flaky: project.flaky };
  const commit = (await commitOf("HEAD", workspace.root)) ?? null;
  const plan = makePlan(project, flags, 1, { commit, base: undefined, edits: "", timings: noTimings });
  const planned = chooseLeg(plan);
  const leg: Leg = { ...planned, id: `${planned.world}/${planned.fixture}`, stage: "run", suites: [] };
  if (liveLegs(workspace.out).some((live) => live.fixture === leg.fixture))
    throw new UsageError(
      `${leg.fixture} is already up. Stop it with Ctrl-C in its terminal, or with "worldgate sweep".`,
    );
  await validateOutDir(workspace.out);
  openOut(workspace.out);

  const runner = await openRunner(workspace, project, plan, { ...options, outputs: join(workspace.out, "up") });
  try {
    const run = new LegRun(runner, leg);
    const { halted } = await run.advance("deploy");
    const { stack } = run;
    if (!halted && stack) {
      const onlySuite = planned.suites.length === 1 ? planned.suites[0]?.name : undefined;
      await stayUp(stack, onlySuite, stack.world.signal, (view) => options.announce(leg, view));
    }
    // Ctrl-C is the usual end. Anything else is a failure to come up, or a process that died.
    const ended = await run.advance("prove");
    const { reason } = await run.finish();
    if (halted || (ended.halted && !runner.signal.aborted)) throw new Halt("broken", `${leg.id}: ${reason}`);
  } finally {
    await closeRunner(runner);
  }
}
