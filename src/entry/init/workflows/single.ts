import { checkName } from "../../../model/plan.ts";
import { commandFor, imageFor } from "../../needs/postgres-images.ts";
import { uses } from "../uses.ts";
import type { JobNeeds, WorkflowSetting } from "./parts.ts";
import * as part from "./parts.ts";
import { toolchainSteps } from "./toolchain-steps.ts";
import { block, expression, item, type Lines, scalar } from "./yaml.ts";

const PASSWORD = "worldgate-service-password";
const PORT = "job.services.postgres.ports['5432']";

function postgresService(needs: JobNeeds): Lines {
  const command = part.ofPostgres(needs, commandFor);
  return block("postgres:", [
    `image: ${part.ofPostgres(needs, imageFor)} # zizmor: ignore[unpinned-images]`,
    command !== "" && `command: ${command}`,
    block("env:", [`POSTGRES_PASSWORD: ${PASSWORD}`]),
    'ports: ["127.0.0.1::5432"] # a free port, which only this machine can reach',
    'options: --health-cmd "pg_isready -h 127.0.0.1" --health-interval 1s --health-timeout 5s --health-retries 60 --shm-size 512m',
  ]);
}

/** A job that runs in a container reaches a service by its name. */
const ADDRESS = `job.container.id && 'postgres:5432' || format('127.0.0.1:{0}', ${PORT})`;
const containerUrl = `format('postgres://postgres:${PASSWORD}@{0}/postgres', ${ADDRESS})`;
const postgresVariables: Lines = [
  "# A server of your own, if an earlier step named one, and otherwise the container, which is disposable.",
  `WORLDGATE_POSTGRES_URL: ${expression(`env.WORLDGATE_POSTGRES_URL || ${PORT} && ${containerUrl} || ''`)}`,
  `WORLDGATE_POSTGRES_DISPOSABLE: ${expression(`env.WORLDGATE_POSTGRES_DISPOSABLE || !env.WORLDGATE_POSTGRES_URL && ${PORT} && '1' || ''`)}`,
];

/** The one job of a world, which is also its required check. */
export function singleJob(setting: WorkflowSetting, world: string, needs: JobNeeds): Lines {
  return wholeJob(setting, checkName(world), needs, [`world: ${scalar(world)}`]);
}

/** A job that plans, runs and gates what `inputs` select. */
export function wholeJob(setting: WorkflowSetting, id: string, needs: JobNeeds, inputs: Lines): Lines {
  const { source, comment } = setting;
  const hasPostgres = needs.postgres.size > 0;
  const steps = [
    part.checkout,
    item(
      "uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0",
      block("with:", [part.toolchain("node", needs.node), "package-manager-cache: false"]),
    ),
    needs.python &&
      item(
        "uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0",
        block("with:", [part.toolchain("python", needs.python)]),
      ),
    toolchainSteps(setting.toolchains),
    item(
      "name: Set up secrets and the package manager",
      `uses: ${uses(source, "actions/setup")}`,
      block("with:", [
        part.browsers(needs),
        `env: ${expression("secrets.E2E_ENV")}`,
        part.namedSecrets("secrets", needs),
        part.directory(setting),
      ]),
    ),
    item(
      "name: Run the repository's own set-up",
      `if: hashFiles('${part.HOOK}/action.yml', '${part.HOOK}/action.yaml') != ''`,
      `uses: ./${part.HOOK}`,
    ),
    item(
      "name: Test",
      `uses: ${uses(source)}`,
      block("with:", [inputs, comment && "comment: true", part.directory(setting)]),
      block("env:", [
        hasPostgres && postgresVariables,
        part.credentials(needs).map(([name, from]) => `${name}: ${expression(`${from} || env.${name}`)}`),
      ]),
    ),
  ];
  return block(`${id}:${part.NO_ENVIRONMENT}`, [
    part.runsOn(setting),
    `timeout-minutes: ${setting.minutes}`,
    part.permissions({ deployments: needs.deployments, comment }),
    block("services:", [hasPostgres && postgresService(needs)]),
    block("steps:", steps),
  ]);
}
