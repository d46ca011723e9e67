import { stringify } from "yaml";
import type { WorldConfig } from "../../model/config.ts";
import { checkName } from "../../model/plan.ts";
import { readsDeployments, VERCEL_SECRETS } from "./requirements.ts";
import { type ActionRepository, uses } from "./uses.ts";

export interface LegContext {
  readonly source: ActionRepository;
  readonly worlds: readonly WorldConfig[];
  readonly branch: string;
  /** The project's root, from the repository's. */
  readonly dir: string;
}

const CHECKOUT = "actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1";

function scalar(value: string): string {
  return /^[a-z][\w/.-]*$/i.test(value) ? stringify(value, { version: "1.1" }).trim() : JSON.stringify(value);
}

/** Lines that each start on a new line, so that an empty list leaves no gap. */
function lines(indent: number, items: readonly (string | false)[]): string {
  return items.map((item) => (item ? `\n${" ".repeat(indent)}${item}` : "")).join("");
}

function directory({ dir }: LegContext): string | false {
  return dir !== "." && `working-directory: ${scalar(dir)}`;
}

/** The part of a job that calls the reusable workflow for any one of `worlds`. */
function call(setting: LegContext, worlds: readonly WorldConfig[], inputs: readonly string[]): string {
  const secrets = [
    ...(worlds.some((world) => world.kind === "vercel") ? VERCEL_SECRETS : []),
    ...(worlds.some((world) => world.models) ? ["AI_GATEWAY_API_KEY"] : []),
  ].map((name) => `${name}: \${{ secrets.${name} }}`);
  return `    uses: ${uses(setting.source, ".github/workflows/e2e.yml")}
    permissions:${lines(6, ["contents: read", worlds.some(readsDeployments) && "deployments: read"])}
    with:${lines(6, [...inputs, directory(setting)])}
    secrets:${lines(6, [...secrets, "env: ${{ secrets.E2E_ENV }}"])}`;
}

/** A job's id starts with a letter, and a call must not take the id of another world's check. */
function callId(world: string): string {
  return /^(?!e2e-)[a-z]/.test(world) ? world : `world_${world}`;
}

function gatedWorld(setting: LegContext, world: WorldConfig): string {
  const id = callId(world.name);
  return `
  ${scalar(id)}:
${call(setting, [world], [`world: ${scalar(world.name)}`])}

  ${checkName(world.name)}:
    needs: ${scalar(id)}
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions: {}
    steps:
      - name: Require a passed verdict
        env:
          RESULT: \${{ needs.${id}.result }}
          VERDICT: \${{ needs.${id}.outputs.verdict }}
        run: |
          if [ "$RESULT" != success ] || [ "$VERDICT" != passed ]; then
            echo "::error::The ${world.name} world did not pass (jobs: $RESULT, verdict: \${VERDICT:-none}). See the run's summary."
            exit 1
          fi
`;
}

export function callerWorkflow(setting: LegContext): string {
  return `# Written by \`worldgate init\`. Run \`worldgate doctor\` after you change it.
#
# Each e2e-<world> job is a required check. Keep its name and its \`if: always()\`: GitHub counts a skipped job as a
# pass. Add no path filter: a workflow that does not start blocks the pull request, and worldgate itself leaves out
# what a change cannot affect.
name: e2e

on:
  pull_request:
  merge_group:
  push:
    branches: [${scalar(setting.branch)}]

permissions: {}

concurrency:
  group: worldgate-\${{ github.workflow }}-\${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:${setting.worlds.map((world) => gatedWorld(setting, world)).join("")}`;
}

export function manualWorkflow(setting: LegContext): string {
  const inputs = ["world", "fixture", "model", "release"].map((name) => `${name}: \${{ inputs.${name} }}`);
  return `# Written by \`worldgate init\`. It has no e2e-<world> job, so a partial run never reports as a required check.
name: e2e (manual)

on:
  workflow_dispatch:
    inputs:
      world:
        description: The world
        type: choice
        options: [${setting.worlds.map((world) => scalar(world.name)).join(", ")}]
        default: ${scalar(setting.worlds[0]?.name ?? "local")}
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

jobs:
  manual:
${call(setting, setting.worlds, inputs)}
`;
}

export function sweepWorkflow(setting: LegContext): string {
  const secrets = VERCEL_SECRETS.map(
    (name) => `${name}: \${{ secrets.${name} }} # zizmor: ignore[secrets-outside-env]`,
  );
  const where = directory(setting);
  return `# Written by \`worldgate init\`. Removes the expired deployments that lost runners and failed legs left on Vercel.
name: e2e (sweep)

on:
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: ${CHECKOUT}
        with:
          persist-credentials: false
      - uses: ${uses(setting.source, "actions/sweep")}${where ? `\n        with:${lines(10, [where])}` : ""}
        env:${lines(10, secrets)}
`;
}
