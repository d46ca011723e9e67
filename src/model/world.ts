import type { Build, BuildTarget, Deployment } from "./app.ts";
import type { ServiceConfig } from "./config.ts";
import type { Context } from "./context.ts";
import type { Env } from "./data.ts";
import type { EnvProvider, Release } from "./service.ts";

/** What planning and running need to know of a kind of world, without loading its code. */
export interface WorldCapabilities {
  /** Whether worldgate can deploy a version there. */
  readonly redeploy: boolean;
  /** Whether a build for it may be stored. One that is made with the platform's secrets may not. */
  readonly cacheBuilds: boolean;
  /** Whether evals may deploy there by themselves, so that those tagged `redeploy` run there unasked. */
  readonly delegate?: boolean;
  /** Whether it leaves remote resources behind that only a scheduled `sweep` removes. */
  readonly sweep?: boolean;
}

/** All that the rest of worldgate knows of a kind of world. */
export interface WorldKindFacts {
  /** Whether a world that has the kind's name needs no `kind`. */
  readonly named?: boolean;
  readonly can: WorldCapabilities;
  /** The variables without which it is unavailable. */
  readonly secrets?: readonly string[];
  /** Its credentials. In no world does a command inherit one, unless it `requires` it. */
  readonly withheld?: readonly string[];
  /** The names of the folders that its builds leave in a fixture. A copy of the checkout goes without them. */
  readonly leaves?: readonly string[];
}

/** What a leg gives its app, once the world's `setup` has run. */
export interface LegVariables {
  /** What `setup` exported. */
  readonly exported: Env;
  /** All that a remote deployment is given: those, and the declared `env`. */
  readonly deployed: Env;
}

/** How worldgate writes to an app's data: by its `migrate` and `seed` commands, or by requests of its own. */
export type Channel = "commands" | "requests";

/** A world, set up for one stack of a leg. */
export interface WorldInstance extends EnvProvider {
  /** What a request to the deployment's origin, and to no other, must carry. */
  readonly headers?: Env;
  /** Whether worldgate may write to the app's data. Default: true. */
  writable?(variables: LegVariables, through: Channel): boolean;
  /** Called before the first build. It returns notes, and halts on variables that the world cannot take. */
  review?(variables: LegVariables): readonly string[];
  /** Surrounds the build of a version. */
  building?(version: Build, build: () => Promise<void>): Promise<void>;
  /** Deploys somewhere else, with the variables `env`. Default: the app's processes run on this machine. */
  deploy?(build: Build, env: Env): Promise<Deployment>;
  /** Points the leg's alias at a deployment, and returns its URL once it serves it. Default: a loopback proxy. */
  alias?(to: Deployment): Promise<string>;
  /** Readies `dir` for evals that deploy by themselves to the alias, and returns their variables. */
  delegate?(dir: string, alias: string): Promise<Env>;
  /** Says what shows that the world was used, beyond its services' proofs, or halts as `broken`. */
  prove?(deployment: Deployment): Promise<string>;
  /** Called before the stack's resources are released. */
  finish?(green: boolean): Promise<void>;
}

export interface World {
  /** With `dev` or `server` the app runs on this machine, beside its services. */
  readonly target: BuildTarget;
  /** The built-in services that every fixture gets in it. */
  readonly services?: readonly Pick<ServiceConfig, "name" | "options">[];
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
