import type { Fixture, ProcessConfig, WorldConfig } from "./config.ts";
import type { Command, Context } from "./context.ts";
import type { Env } from "./data.ts";
import type { Leg } from "./plan.ts";
import type { Schema } from "./service.ts";

/** What an app is built for: nothing, its own development server, a production server, or Vercel's Build Output. */
export type BuildTarget = "none" | "dev" | "server" | "vercel";

/** The name of the process that `WORLDGATE_URL` leads to. */
export const SERVER = "server";

/** A long-running part of one version of the app. */
export interface Process extends Pick<ProcessConfig, "name" | "env" | "ready"> {
  run(port: number): Command["run"];
  /** Set as given, over the declared variables. `undefined` removes one. */
  readonly overrides?: Command["env"];
}

/** How one version is built, migrated and started. */
export interface AppCommands {
  readonly build?: Command["run"];
  /** What the build writes, from the fixture's directory. With none it is not cached. */
  readonly output: readonly string[];
  /** True when the build talks to no service and inlines no address, so it need not wait for the services. */
  readonly hermetic?: boolean;
  readonly migrate?: Command["run"];
  readonly seed?: Command["run"];
  /** Started in this order, before the server. */
  readonly processes?: readonly Process[];
  readonly server?: Pick<Process, "run" | "overrides">;
  readonly health?: string;
  readonly schema?: Schema;
  /** Where it keeps state on disk, from the fixture's directory. Its versions share that place. */
  readonly data?: string;
}

/** One sort of app: an eve agent, or an app with commands of its own. */
export interface App {
  /** The names of the folders that its builds and runs leave in a fixture. A copy of the checkout goes without them. */
  readonly leaves?: readonly string[];
  /** Variables for everything that runs in its leg. `undefined` removes an inherited one. */
  env(leg: Leg, world: WorldConfig, inherited: Env): Readonly<Record<string, string | undefined>>;
  /** Under `--model mock`, the variables that keep a command with this environment from a model's provider. */
  offline?(env: Env): Env;
  /** For `worldgate exec`: leads the app's own test command to the server at `url`. */
  adapt?(words: readonly string[], url: string): readonly string[];
  /** Called after the install. Halts when it cannot run here. */
  check?(ctx: Context): Promise<void>;
  /** Called once a copy of the fixture has its packages, in `dir`. */
  copied?(dir: string): void;
  commands(ctx: Context, target: BuildTarget): Promise<AppCommands>;
}

/** The files of one version of the project: the checkout itself, or a copy. */
export interface Checkout {
  /** The root of the repository. */
  readonly top: string;
  /** The root of the project. */
  readonly root: string;
  /** The fixture's directory. */
  readonly dir: string;
  readonly fixture: Fixture;
  /** Set for an old version: the git ref that it was checked out from. */
  readonly ref?: string;
  /** True for an old version that had no configuration, so that `fixture` is today's. */
  readonly unconfigured?: boolean;
}

/** One version of the app, built and ready to deploy. */
export interface Build extends Checkout {
  readonly commands: AppCommands;
  /** The version's own variables, over all others. */
  readonly env: Env;
  /** The port of each process, by name. Versions that run side by side have different ones. */
  readonly ports: ReadonlyMap<string, number>;
  /** Whether it was built to run beside another version. */
  readonly beside: boolean;
  /** Whether its build migrated or wrote data, so that it is good only for the data that it met. */
  readonly changesData?: boolean;
}

/** A version that is running. */
export interface Deployment {
  readonly build: Build;
  /** The server's own address, behind the public one. Absent when the app has no server, or its suites start it. */
  readonly url?: string;
  /** The world's own name for it, such as Vercel's id. */
  readonly id?: string;
  /** Seconds that its processes took to become ready, when they run on this machine. */
  readonly startup?: number;
  /** Which of its processes has ended, and how. */
  failure?(): string | undefined;
  /** The redacted end of the server's log, when it runs on this machine. */
  serverLog?(): string;
}
