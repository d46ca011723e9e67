import { checkName } from "../../../model/plan.ts";
import { commandFor, imageFor, STOCK_IMAGE } from "../../needs/postgres-images.ts";
import { uses } from "../uses.ts";
import type { JobNeeds, WorkflowSetting } from "./parts.ts";
import * as part from "./parts.ts";
import { DEFAULT_MINUTES } from "./runner.ts";
import { block, expression, item, type Lines, scalar } from "./yaml.ts";

/** A job that calls the reusable workflow. */
export function callJob(setting: WorkflowSetting, id: string, needs: JobNeeds, inputs: Lines): Lines {
  const isStock = [...needs.postgres.values()].every((each) => imageFor(each) === STOCK_IMAGE);
  const command = part.ofPostgres(needs, commandFor);
  const labels = setting.runsOn.length > 1 ? JSON.stringify(setting.runsOn) : setting.runsOn.join();
  return block(`${scalar(id)}:`, [
    `uses: ${uses(setting.source, ".github/workflows/e2e.yml")}`,
    part.permissions({ deployments: needs.deployments }),
    block("with:", [
      inputs,
      `runs-on: ${scalar(labels)}`,
      setting.minutes !== DEFAULT_MINUTES && `timeout-minutes: ${setting.minutes}`,
      part.toolchain("node", needs.node),
      needs.python && part.toolchain("python", needs.python),
      part.browsers(needs),
      !isStock && `postgres-image: ${part.ofPostgres(needs, imageFor)}`,
      command !== "" && `postgres-command: ${command}`,
      part.directory(setting),
    ]),
    block("secrets:", [
      part.credentials(needs).map(([name, source]) => `${name}: ${expression(source)}`),
      `env: ${expression("secrets.E2E_ENV")}`,
      part.namedSecrets("named", needs),
    ]),
  ]);
}

/** A job's id starts with a letter, and a call must not take the id of another world's check. */
function callId(world: string): string {
  return /^(?!e2e-)[a-z]/.test(world) ? world : `world_${world}`;
}

/** The call that plans and runs a world, and the gate that is its required check. */
export function matrixJobs(setting: WorkflowSetting, world: string, needs: JobNeeds): Lines {
  const id = callId(world);
  const gate = item(
    `uses: ${uses(setting.source, "actions/gate")}`,
    block("with:", [
      `plan: ${expression(`needs.${id}.outputs.plan`)}`,
      `needs: ${expression("toJSON(needs)")}`,
      setting.comment && "comment: true",
      part.directory(setting),
    ]),
  );
  return [
    callJob(setting, id, needs, [`world: ${scalar(world)}`, "gate: false"]),
    "",
    block(`${checkName(world)}:`, [
      `needs: ${scalar(id)}`,
      "if: always()",
      part.runsOn(setting),
      "timeout-minutes: 10",
      part.permissions({ comment: setting.comment }),
      block("steps:", [part.checkout, gate]),
    ]),
  ];
}
