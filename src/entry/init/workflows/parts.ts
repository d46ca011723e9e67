// What the jobs of both layouts have in common.
import { ofAllWorlds } from "../../../kinds/worlds/kinds.ts";
import type { WorldConfig } from "../../../model/config.ts";
import { GATEWAY_KEY, type Needs } from "../../needs/needs.ts";
import type { Toolchain } from "../../needs/toolchains.ts";
import type { ActionRepository } from "../uses.ts";
import { block, expression, item, type Lines, scalar } from "./yaml.ts";

export type Layout = "single" | "matrix";

/** A job's needs, with its secrets settled: each variable's name, and an expression such as `secrets.NAME`. */
export type JobNeeds = Omit<Needs, "secrets"> & { readonly secrets: ReadonlyMap<string, string> };

export interface Setting {
  readonly source: ActionRepository;
  readonly layout: Layout;
  readonly comment: boolean;
  readonly branch: string;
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

export function directory({ dir }: Setting): string | false {
  return dir !== "." && `working-directory: ${scalar(dir)}`;
}

export function permissions(grants: { readonly deployments?: boolean; readonly comment?: boolean }): Lines {
  return block("permissions:", [
    "contents: read",
    grants.deployments && "deployments: read",
    grants.comment && "pull-requests: write # for the comment",
  ]);
}

export function toolchain(name: "node" | "python", wanted: Toolchain): string {
  return "file" in wanted ? `${name}-version-file: ${scalar(wanted.file)}` : `${name}-version: "${wanted.version}"`;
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
