import type { Child, Context, Resource } from "./context.ts";
import type { Env } from "./data.ts";

/** What an app is built for: nothing, its own development server, a production server, or Vercel's Build Output. */
export type BuildTarget = "none" | "dev" | "server" | "vercel";

export interface Deployment {
  /** Absent when the app has no server, or its suites start their own. */
  readonly url?: string;
  /** The world's own name for it, such as Vercel's id. */
  readonly id?: string;
  /** The process that serves it, when that is on this machine. */
  readonly server?: Child;
}

/** One built version of the app, for a world to deploy. */
export interface Build {
  /** The fixture's directory in this version; Build Output is in its `.vercel/output`. */
  readonly dir: string;
  /** The root of the repository, or of its copy, that holds `dir`. */
  readonly top: string;
  /** What a remote deployment must be given: the declared `env`, the model, the world, and `setup`'s exports. */
  readonly env: Env;
  /** The path that answers when the app is up, when it has one. */
  readonly health?: string;
  /** Starts it here, on a free port, and waits until it answers. */
  serve(): Promise<Deployment>;
}

/** A world, set up for one leg. */
export interface WorldInstance {
  /** For builds, migrations, servers and suites. */
  readonly env?: Env;
  /** Over `env`, for the build alone. */
  readonly buildEnv?: Env;
  /** Over `env`, for the server alone; for the suites when they start their own. */
  readonly serverEnv?: Env;
  /** Over `env`, for suites alone. */
  readonly suiteEnv?: Env;
  /** What a request to the deployment's origin, and to no other, must carry. */
  readonly headers?: Env;
  /** False when suites that send writes of their own accord must not. */
  readonly writable?: boolean;
  /** Settles once what `env` names can be used. A build that needs none of it does not wait. */
  readonly ready?: Promise<void>;
  deploy(build: Build): Promise<Deployment>;
  /** Points the leg's alias at a deployment, and returns its URL once it serves it. Default: a loopback proxy. */
  alias?(to: Deployment): Promise<string>;
  /** Readies `dir` for evals that deploy by themselves to the alias, and returns their variables. */
  delegate?(dir: string, alias: string): Promise<Env>;
  /** Called once the app is up, before the first suite. */
  beforeSuites?(): Promise<void>;
  /** Says what shows that the world was used, or halts as `broken`. */
  prove(deployment: Deployment): Promise<string>;
  /** Called before the leg's resources are released. */
  finish?(green: boolean): Promise<void>;
}

/** A schema that is made once for a job and copied for each leg. */
export interface Schema {
  readonly key: string;
  apply(databaseUrl: string): Promise<void>;
}

export interface World {
  readonly target: BuildTarget;
  /** What this machine lacks for it, each with its mend. Quick, and contacts nothing. */
  lacks(host: Env): Promise<string[]>;
  setup(ctx: Context, app: { readonly schema?: Schema | undefined }): Promise<WorldInstance>;
  /** Removes expired remote resources whose ledger is lost, and returns a label for each. */
  sweep?(host: Env, request: { readonly dryRun: boolean; readonly repository: string }): Promise<string[]>;
}

/** What the module of a kind of world exports. */
export interface WorldModule<Options> {
  create(options: Options): World;
  /** Removes a resource named `<kind>.<thing>`. Safe to repeat, and safe if it was never made. */
  release?(resource: Resource, host: Env): Promise<void>;
}
