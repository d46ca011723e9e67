import type { SuiteConfig } from "./config.ts";
import type { Context, Scope } from "./context.ts";
import type { Env } from "./data.ts";
import type { Deployer } from "./deployer.ts";
import type { Evidence } from "./result.ts";

/** The checkout, changed by any of these. */
export interface Version {
  /** A git ref, or `base`. */
  readonly ref?: string;
  readonly dependencies?: Env;
  /** Paths from the fixture's directory; `null` removes the file. */
  readonly files?: Readonly<Record<string, string | null>>;
  readonly env?: Env;
}

/** The running app, as a suite sees it. */
export interface Target {
  /** Absent when the app has no server, or its suites start their own. */
  readonly url?: string;
  /** To send with every request to `url`'s origin, and to no other. */
  readonly headers: Env;
  /** False where the data is not the leg's own, and the world has not opted in to writes. */
  readonly writable: boolean;
  /** The redacted end of the server's log, when it runs on this machine. */
  serverLog(): string;
  /** In a redeploy leg: deploys a version behind `url`, and returns the fixture's directory in it. */
  redeploy?(version: Version): Promise<{ readonly dir: string }>;
  /** In a redeploy leg: the single steps of a deploy. A suite that takes them must watch its deployments itself. */
  deployer?(): Deployer;
  /** In a redeploy leg whose world allows it: the variables for evals that deploy by themselves. */
  delegate?(): Promise<Env>;
}

/** Its `signal` also fires at the suite's timeout, and its `env` holds the suite's own. */
export interface SuiteContext extends Context {
  readonly suite: SuiteConfig;
  /** The path to write JUnit to. It does not exist yet. */
  readonly report: string;
  /** 1 for the first try. */
  readonly attempt: number;
  /** From 1; `{ index: 1, count: 1 }` for a suite with no shards. */
  readonly shard: { readonly index: number; readonly count: number };
}

/** Either method may throw `Halt` to end this suite alone. */
export interface Suite {
  /** The names of the cases that must appear. Called after the install and before the world is set up. */
  list?(ctx: SuiteContext): Promise<readonly string[]>;
  /** In a redeploy leg: the version to deploy first, on fresh data. Default: the checkout. */
  first?(ctx: SuiteContext): Promise<Version>;
  /** `only` names the cases to run again: under `compare`, and on a retry of a suite that has `list`. */
  run(ctx: SuiteContext, target: Target, only?: readonly string[]): Promise<Evidence>;
  /** For `worldgate exec`: gives a command that a person typed what the suite's own command would get. */
  adapt?(scope: Scope, words: readonly string[], url: string | undefined): { words: readonly string[]; env: Env };
  /** Adds to the leg's proof what its tries showed, such as the model that answered. A `Halt` here ends the round. */
  prove?(): string | undefined;
}

/** What the module of a kind of suite exports. `create` is called once for each leg. */
export interface SuiteModule<Options> {
  create(options: Options): Suite;
}
