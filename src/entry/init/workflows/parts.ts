// What the jobs of both layouts have in common.
import { ofAllWorlds } from "../../../kinds/worlds/kinds.ts";
import type { WorldConfig } from "../../../model/config.ts";
import { GATEWAY_KEY, type Needs } from "../../needs/needs.ts";
import type { PostgresNeeds } from "../../needs/postgres-images.ts";
import type { Toolchain } from "../../needs/toolchains.ts";
import type { ActionRepository } from "../uses.ts";
import type { TeamJob } from "./team-job.ts";
import { block, expression, item, type Lines, quoted, scalar } from "./yaml.ts";

/** The repository's own set-up, an action that both layouts run if it exists. */
export const HOOK = ".github/actions/worldgate-setup";

export type JobLayout = "single" | "matrix";

/** A job's needs, with its secrets settled: each variable's name, and an expression such as `secrets.NAME`. */
export interface JobNeeds extends Omit<Needs, "secrets"> {
  readonly secrets: ReadonlyMap<string, string>;
  /** How many worlds the job may be asked to run. */
  readonly worlds: number;
}

export interface WorkflowSetting {
  readonly source: ActionRepository;
  readonly layout: JobLayout;
  readonly comment: boolean;
  readonly branch: string;
  readonly runsOn: readonly string[];
  /** The time limit of a job that runs legs. */
  readonly minutes: number;
  /** What the team's own job sets up beside Node.js and Python, and the repository's own set-up does not. */
  readonly toolchains: TeamJob;
  /** The project's root, from the repository's. */
  readonly dir: string;
  readonly worlds: readonly { readonly world: WorldConfig; readonly needs: JobNeeds }[];
  /** For the manual workflow, which can run any world, and a release's suites too. */
  readonly manual: JobNeeds;
}

/** For a job that reads secrets. zizmor would have it name a GitHub environment, which a test job has no use for. */
export const NO_ENVIRONMENT = " # zizmor: ignore[secrets-outside-env]";

export const checkout: Lines = item(
  "uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1",
  block("with:", ["persist-credentials: false"]),
);

export function directory({ dir }: WorkflowSetting): string | false {
  return dir !== "." && `working-directory: ${scalar(dir)}`;
}

export function runsOn({ runsOn: labels }: WorkflowSetting): string {
  const list = labels.map(scalar).join(", ");
  return `runs-on: ${labels.length > 1 ? `[${list}]` : list}`;
}

/** A value for the service container. The manual workflow, which has several worlds, picks it by its input. */
export function ofPostgres({ postgres, worlds }: JobNeeds, of: (needs: PostgresNeeds) => string): string {
  const values = [...postgres].map(([world, needs]) => [world, of(needs)] as const).filter(([, value]) => value);
  const [, only] = values[0] ?? [];
  if (only === undefined) return "";
  if (worlds === 1) return scalar(only.includes("${{") ? expression(quoted(only)) : only);
  const choices = values.map(([world, value]) => `inputs.world == ${quoted(world)} && ${quoted(value)} || `);
  return JSON.stringify(expression(`${choices.join("")}''`));
}

export function permissions(grants: { readonly deployments?: boolean; readonly comment?: boolean }): Lines {
  return block("permissions:", [
    "contents: read",
    grants.deployments && "deployments: read",
    grants.comment && "pull-requests: write # for the comment",
  ]);
}

export function toolchain(name: "node" | "python", wanted: Toolchain): string {
  return "file" in wanted
    ? `${name}-version-file: ${scalar(wanted.file)}`
    : `${name}-version: ${JSON.stringify(wanted.version)}`;
}

export function browsers(needs: JobNeeds): string | false {
  return needs.browsers.length > 0 && `browsers: ${needs.browsers.join(", ")}`;
}

const CREDENTIALS: readonly string[] = [...ofAllWorlds("secrets"), GATEWAY_KEY];

/** worldgate's own credentials. They go to the step that runs the legs, and to no other. */
export function credentials({ secrets }: JobNeeds): [name: string, source: string][] {
  return [...secrets].filter(([name]) => CREDENTIALS.includes(name));
}

/** The fixtures' secrets, as the value of `key` in the form that the setup action reads. */
export function namedSecrets(key: string, { secrets }: JobNeeds): Lines {
  const own = [...secrets].filter(([name]) => !CREDENTIALS.includes(name));
  return block(
    `${key}: |`,
    own.map(([name, source]) => `${name}: ${expression(`toJSON(${source})`)}`),
  );
}
