import { checkName } from "../../../model/plan.ts";
import { imageFor } from "../../needs/postgres-images.ts";
import { uses } from "../uses.ts";
import {
  browsers,
  checkout,
  credentials,
  directory,
  type JobNeeds,
  NO_ENVIRONMENT,
  namedSecrets,
  permissions,
  type Setting,
  toolchain,
} from "./parts.ts";
import { block, expression, item, type Lines, scalar } from "./yaml.ts";

export const HOOK = ".github/actions/worldgate-setup";

const PASSWORD = "worldgate-service-password";
const PORT = "job.services.postgres.ports['5432']";

function postgresService(extensions: readonly string[]): Lines {
  return block("postgres:", [
    `image: ${imageFor(extensions)} # zizmor: ignore[unpinned-images]`,
    block("env:", [`POSTGRES_PASSWORD: ${PASSWORD}`]),
    "ports: [5432/tcp]",
    'options: --health-cmd "pg_isready -h 127.0.0.1" --health-interval 1s --health-timeout 5s --health-retries 60 --shm-size 512m',
  ]);
}

const containerUrl = `format('postgres://postgres:${PASSWORD}@127.0.0.1:{0}/postgres', ${PORT})`;
const postgresVariables: Lines = [
  "# A server of your own, if an earlier step named one, and otherwise the container. Only that is disposable.",
  `WORLDGATE_POSTGRES_URL: ${expression(`env.WORLDGATE_POSTGRES_URL || ${PORT} && ${containerUrl} || ''`)}`,
  `WORLDGATE_POSTGRES_DISPOSABLE: ${expression(`!env.WORLDGATE_POSTGRES_URL && ${PORT} && '1' || ''`)}`,
];

/** The one job of a world, which is also its required check. */
export function singleJob(setting: Setting, world: string, needs: JobNeeds): Lines {
  const { source, comment } = setting;
  const steps = [
    checkout,
    item(
      "uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0",
      block("with:", [toolchain("node", needs.node), "package-manager-cache: false"]),
    ),
    needs.python &&
      item(
        "uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0",
        block("with:", [toolchain("python", needs.python)]),
      ),
    item(
      "name: Set up secrets and the package manager",
      `uses: ${uses(source, "actions/setup")}`,
      block("with:", [
        browsers(needs),
        `env: ${expression("secrets.E2E_ENV")}`,
        namedSecrets("secrets", needs),
        directory(setting),
      ]),
    ),
    item(
      "name: Run the repository's own set-up",
      `if: hashFiles('${HOOK}/action.yml', '${HOOK}/action.yaml') != ''`,
      `uses: ./${HOOK}`,
    ),
    item(
      "name: Test",
      `uses: ${uses(source)}`,
      block("with:", [`world: ${scalar(world)}`, comment && "comment: true", directory(setting)]),
      block("env:", [
        needs.postgres && postgresVariables,
        credentials(needs).map(([name, from]) => `${name}: ${expression(`${from} || env.${name}`)}`),
      ]),
    ),
  ];
  return block(`${checkName(world)}:${NO_ENVIRONMENT}`, [
    "runs-on: ubuntu-latest",
    "timeout-minutes: 30",
    permissions({ deployments: needs.deployments, comment }),
    block("services:", [needs.postgres && postgresService(needs.postgres.extensions)]),
    block("steps:", steps),
  ]);
}
