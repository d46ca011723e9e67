import type { Build, BuildTarget, Deployment } from "./app.ts";
import type { Context } from "./context.ts";
import type { Env } from "./data.ts";
import type { EnvProvider, Release, Service } from "./service.ts";

/** What planning and running need to know of a kind of world, without loading its code. */
export interface WorldCapabilities {
  /** Whether worldgate can deploy a version there. */
  readonly redeploy: boolean;
  /** Whether a build for it may be stored. One that is made with the platform's secrets may not. */
  readonly cacheBuilds: boolean;
}

/** A world, set up for one round of a leg. */
export interface WorldInstance extends EnvProvider {
  /** What a request to the deployment's origin, and to no other, must carry. */
  readonly headers?: Env;
  /**
   * Whether worldgate may migrate, seed and send writes of its own there, given what the world's `setup` exported.
   * Default: true.
   */
  writable?(exported: Env): boolean;
  /** Deploys somewhere else, with the variables `env`. Default: the app's processes run on this machine. */
  deploy?(build: Build, env: Env): Promise<Deployment>;
  /** Points the leg's alias at a deployment, and returns its URL once it serves it. Default: a loopback proxy. */
  alias?(to: Deployment): Promise<string>;
  /** Readies `dir` for evals that deploy by themselves to the alias, and returns their variables. */
  delegate?(dir: string, alias: string): Promise<Env>;
  /** Says what shows that the world was used, beyond its services' proofs, or halts as `broken`. */
  prove?(deployment: Deployment): Promise<string>;
  /** Called before the round's resources are released. */
  finish?(green: boolean): Promise<void>;
}

export interface World {
  /** With `dev` or `server` the app runs on this machine, beside its services. */
  readonly target: BuildTarget;
  /** The services that every fixture gets in it. */
  readonly services?: readonly Service[];
  /** What this machine lacks for it, each with its remedy. Quick, and contacts nothing. */
  lacks(host: Env): Promise<string[]>;
  setup(ctx: Context): Promise<WorldInstance>;
  /** Removes expired remote resources whose ledger is lost, and returns a label for each. */
  sweep?(host: Env, request: { readonly dryRun: boolean; readonly repository: string }): Promise<string[]>;
}

/** What the module of a kind of world exports. */
export interface WorldModule<Options> {
  create(options: Options): World;
  readonly release?: Release;
}

export function runsHere(target: BuildTarget): boolean {
  return target === "dev" || target === "server";
}
