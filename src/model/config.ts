import type { Baseline } from "./baseline.ts";
import type { Env, Milliseconds } from "./data.ts";
import type { Version } from "./version.ts";

export const MOCK = "mock";
/** The model of a leg whose agent picks its own, where an agent that takes the leg's would run the mock. */
export const OWN = "own";

/** Whether a leg's model id is one that the configuration names. */
export function isNamedModel(id: string): boolean {
  return id !== MOCK && id !== OWN;
}

export interface Model {
  readonly name: string;
  readonly id: string;
  /** The variables that it needs, in place of the gateway's key. */
  readonly requires?: readonly string[] | undefined;
}

export type WorldKind = "local" | "postgres" | "vercel" | "url" | "custom";

export interface WorldConfig {
  readonly name: string;
  readonly kind: WorldKind;
  /** The keys that only this kind has, as its own schema parsed them. */
  readonly options: unknown;
  readonly package?: string;
  readonly fixtures?: readonly string[];
  readonly models: boolean;
  readonly untrusted: "run" | "excuse";
  readonly env: Env;
  readonly prepare?: string;
  readonly setup?: string;
  readonly proof?: string;
  readonly teardown?: string;
}

export const policies = ["required", "advisory", "release"] as const;
export type Policy = (typeof policies)[number];
export type SuiteKind =
  "eve" | "command" | "upgrade" | "rollout" | "migration" | "recorded" | "conversation" | "access";

export interface SuiteConfig {
  readonly name: string;
  readonly kind: SuiteKind;
  /** The keys that only this kind has, as its own schema parsed them. */
  readonly options: unknown;
  /** All the cases that it can report, where its keys alone settle them. */
  readonly cases?: readonly string[] | undefined;
  readonly policy: Policy;
  readonly worlds?: readonly string[];
  readonly requires: readonly string[];
  readonly env: Env;
  readonly artifacts: readonly string[];
  readonly timeout: Milliseconds;
  readonly retries: number;
  readonly shards: number;
  /** How many copies of the app run its parts side by side. */
  readonly copies: number | "auto";
  /** With no value, it is enough that one suite of the leg sends the app a request. */
  readonly traffic?: boolean | undefined;
  readonly redeploy: boolean;
  /** The version that a redeploy suite starts on. Default: the checkout. */
  readonly from?: Version | undefined;
  /** Whether each try starts on the data as seeded. */
  readonly fresh: boolean;
}

/** What shows that a process or a service can be used. */
export type Readiness =
  | { readonly kind: "started" | "port" }
  /** With no path, any answer below 500 at `/`. */
  | { readonly kind: "http"; readonly path?: string | undefined }
  | { readonly kind: "log"; readonly pattern: string }
  | { readonly kind: "run"; readonly command: string };

export interface ProcessConfig {
  readonly name: string;
  readonly start: string;
  readonly env: Env;
  readonly ready: Readiness;
}

export interface ServiceConfig extends Omit<ProcessConfig, "start"> {
  /** Absent for a built-in service. */
  readonly start: string | undefined;
  /** The names of its ports, when it has several. The first is also its `PORT`. */
  readonly ports?: readonly string[] | undefined;
  /** Default: true. */
  readonly usedByBuild?: boolean | undefined;
  /** Set on a service that a world brings: the world's own keys. */
  readonly options?: unknown;
  /** Set on the one service that stands for the fixture's `compose` key. */
  readonly compose?: ComposeConfig;
}

export interface ComposeConfig {
  /** From the fixture's directory. Each overrides those before it. */
  readonly files: readonly string[];
  /** Default: all that `docker compose up` would start. */
  readonly services?: readonly string[] | undefined;
  /** The service that is the app's server. */
  readonly app?: string | undefined;
}

/** The `app.start` that stands for `compose.app`. */
export const composeStart = (app: string): string => `docker compose up ${app}`;

export interface AppConfig {
  readonly build?: string;
  readonly migrate?: string;
  readonly seed?: string;
  readonly start?: string;
  readonly processes: readonly ProcessConfig[];
  readonly https: boolean;
  /** The public address, as an origin. With no port, a free one is taken. */
  readonly url?: string | undefined;
  readonly health?: string;
  readonly output: readonly string[];
  readonly buildTimeout: Milliseconds;
  readonly timeout: Milliseconds;
}

export interface ModelShard {
  readonly name: string;
  readonly evals: readonly string[];
}

export interface EveConfig {
  readonly modelShards: readonly ModelShard[];
  readonly modelSuiteEvals: "real-model" | "all";
  /** The evals whose source carries the `redeploy` tag. */
  readonly redeployEvals: readonly string[];
  /** Every eval file, by id, and those that carry the `real-model` tag. */
  readonly evals: readonly string[];
  readonly realModelEvals: readonly string[];
  readonly devServerEvals: readonly string[];
  /** True when the agent picks its model itself, and does not take the leg's. */
  readonly ownModel: boolean;
  readonly redeployWorlds: readonly string[];
}

export interface Claims {
  /** Paths from the fixture's directory. */
  readonly scenarios?: string;
  readonly playbooks: readonly string[];
}

export interface Fixture {
  readonly name: string;
  /** From the project's root, with forward slashes; `.` for the root itself. */
  readonly dir: string;
  /** The file that holds its configuration, from the root, for messages. */
  readonly file: string;
  readonly packageName?: string;
  /** Whether its package.json has an `e2e:prepare` script. */
  readonly hasPrepareScript: boolean;
  /** Present when the fixture has `evals/`. */
  readonly eve?: EveConfig;
  readonly app: AppConfig;
  /** The whole `app` of each world that has keys of its own. `inWorld` puts one in place. */
  readonly worldApps: Readonly<Record<string, AppConfig>>;
  readonly services: readonly ServiceConfig[];
  readonly suites: readonly SuiteConfig[];
  readonly install?: string | false;
  /** Globs from the project's root. */
  readonly inputs: readonly string[];
  /** Globs of its test files, from the project's root. The build does not read them. */
  readonly tests: readonly string[];
  /** The files, folders and globs that its claims and suites name, from the project's root. */
  readonly named: readonly string[];
  /** Files of variables, from the fixture's directory, the weakest first. */
  readonly envFile: readonly string[];
  readonly env: Env;
  readonly requires: readonly string[];
  readonly worlds?: readonly string[];
  /** Tests of the repository that no suite runs. With no reason, the fixture's checks are red. */
  readonly leftOut?: { readonly tests: readonly string[]; readonly reason: string } | undefined;
  readonly proofSql?: string;
  readonly modelMatrix?: "default" | "full";
  readonly additionalModels: readonly Model[];
  readonly optionalModels: readonly string[];
  readonly claims?: Claims;
}

export interface Project {
  /** Absolute. */
  readonly root: string;
  /** The registry's path from the root, when there is one. */
  readonly registry?: string;
  readonly prepare?: string;
  readonly ignore: readonly string[];
  readonly flaky: "pass" | "fail";
  readonly lost: Baseline["lost"];
  readonly retired: Baseline["retired"];
  readonly jobTarget: Milliseconds;
  readonly models: readonly Model[];
  readonly worlds: readonly WorldConfig[];
  readonly fixtures: readonly Fixture[];
}

/** The fixture as it is in one world. */
export function inWorld(fixture: Fixture, world: string): Fixture {
  const app = Object.hasOwn(fixture.worldApps, world) && fixture.worldApps[world];
  return app ? { ...fixture, app } : fixture;
}

/** The port that `app.url` names. Only one stack at a time can have it, so such a stack cannot be forked. */
export function pinnedPort({ url }: Pick<AppConfig, "url">): number | undefined {
  return Number(/:(\d+)\/?$/.exec(url ?? "")?.[1]) || undefined;
}

/** Sign-offs stand beside their playbook. */
export function signoffFile(playbook: string): string {
  return `${playbook.replace(/\.(md|markdown)$/i, "")}.signoff.json`;
}

/** The name of a process or a service, as it ends WORLDGATE_PORT_<NAME>. */
export function variableSuffix(name: string): string {
  return name.toUpperCase().replace(/\W/g, "_");
}
