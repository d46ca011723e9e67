import { ofAllWorlds, worldKinds } from "../../../kinds/worlds/kinds.ts";
import { uses } from "../uses.ts";
import { callJob, matrixJobs } from "./matrix.ts";
import {
  checkout,
  credentials,
  directory,
  HOOK,
  NO_ENVIRONMENT,
  permissions,
  runsOn,
  type WorkflowSetting,
} from "./parts.ts";
import { type WantedFile, workflowFile } from "./replace.ts";
import { singleJob, wholeJob } from "./single.ts";
import { toolchainSteps } from "./toolchain-steps.ts";
import { block, expression, item, scalar, text } from "./yaml.ts";

export const CALLER = ".github/workflows/worldgate.yml";

const layouts = {
  single: { jobs: singleJob, manual: wholeJob, rule: "give it no `if` and no `needs`" },
  matrix: { jobs: matrixJobs, manual: callJob, rule: "keep its `if: always()`" },
};

function callerWorkflow(setting: WorkflowSetting): string {
  const { jobs, rule } = layouts[setting.layout];
  const head = `# Written by \`worldgate init --layout ${setting.layout}\`. Run \`worldgate doctor\` after you change it.
#
# Each e2e-<world> job is a required check. Keep its name, and ${rule}: GitHub counts a
# skipped job as a pass. Add no path filter: a workflow that does not start blocks the pull request, and worldgate
# itself leaves out what a change cannot affect.
name: e2e

on:
  pull_request:
  merge_group:
  # These runs save the results and caches that pull requests start from.
  push:
    branches: [${scalar(setting.branch)}]

permissions: {}

concurrency:
  group: worldgate-\${{ github.workflow }}-\${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true
`;
  const all = setting.worlds.map(({ world, needs }, index) => [index > 0 && "", jobs(setting, world.name, needs)]);
  return text([head, block("jobs:", all)]);
}

function manualWorkflow(setting: WorkflowSetting): string {
  const names = setting.worlds.map(({ world }) => scalar(world.name));
  const head = `# Written by \`worldgate init\`. It has no e2e-<world> job, so a partial run never reports as a required check.
name: e2e (manual)

on:
  workflow_dispatch:
    inputs:
      world:
        description: The world
        type: choice
        options: [${names.join(", ")}]
        default: ${names[0] ?? "local"}
      fixture:
        description: Only these fixtures, separated by commas
        type: string
      model:
        description: Only this model, or mock
        type: string
      release:
        description: Also require what a release requires
        type: boolean
        default: false

permissions: {}
`;
  const inputs = ["world", "fixture", "model", "release"].map((name) => `${name}: ${expression(`inputs.${name}`)}`);
  const job = layouts[setting.layout].manual({ ...setting, comment: false }, "manual", setting.manual, inputs);
  return text([head, block("jobs:", job)]);
}

function sweepWorkflow(setting: WorkflowSetting): string {
  const head = `# Written by \`worldgate init\`. Removes the expired deployments that lost runners and failed legs left on Vercel.
name: e2e (sweep)

on:
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:

permissions: {}
`;
  const secrets = credentials(setting.manual)
    .filter(([name]) => ofAllWorlds("secrets").includes(name))
    .map(([name, source]) => `${name}: ${expression(source)}`);
  const sweep = item(
    `uses: ${uses(setting.source, "actions/sweep")}`,
    block("with:", [directory(setting)]),
    block("env:", secrets),
  );
  const job = [runsOn(setting), "timeout-minutes: 15", permissions({}), block("steps:", [checkout, sweep])];
  return text([head, block("jobs:", block(`sweep:${NO_ENVIRONMENT}`, job))]);
}

/** The reusable workflow takes no steps from its caller, so the matrix layout has its toolchains in this action. */
function hookFile({ layout, toolchains }: WorkflowSetting): WantedFile[] {
  const steps = block("steps:", toolchainSteps(toolchains));
  if (layout !== "matrix" || steps.length === 0) return [];
  const head = `# Drafted by \`worldgate init\` from your own workflow. It is yours to edit, and is never replaced.
name: Set-up for worldgate
description: Installs what the tests need, before they run.`;
  const action = text([head, block("runs:", ["using: composite", steps])]);
  return [{ path: `${HOOK}/action.yml`, text: action, isUnedited: () => false }];
}

export function workflowFiles(setting: WorkflowSetting): WantedFile[] {
  const sweeps = setting.worlds.some(({ world }) => worldKinds[world.kind].can.sweep);
  return [
    workflowFile(CALLER, callerWorkflow(setting)),
    workflowFile(".github/workflows/worldgate-manual.yml", manualWorkflow(setting)),
    ...(sweeps ? [workflowFile(".github/workflows/worldgate-sweep.yml", sweepWorkflow(setting))] : []),
    ...hookFile(setting),
  ];
}
