import type { Build, Checkout, Deployment } from "./app.ts";
import type { SuiteConfig } from "./config.ts";
import type { Context } from "./context.ts";
import type { Env } from "./data.ts";
import type { Events } from "./events.ts";
import type { Evidence, LoggedError, SuiteResult } from "./result.ts";
import type { Router } from "./routing.ts";
import type { Listing, Selection } from "./selection.ts";
import type { ServiceInstance } from "./service.ts";
import type { Suite, SuiteContext } from "./suite.ts";
import type { Version } from "./version.ts";

/** What a strategy concludes of a suite. */
export interface Judgement extends Omit<SuiteResult, "name" | "policy" | "seconds" | "tries"> {
  /** Default: 1. */
  readonly tries?: number;
  /** What it was concluded from. Absent when the suite halted, as at its timeout. */
  readonly evidence?: Evidence | undefined;
}

/** One run of a suite. */
export interface TestRun extends Judgement {
  readonly suite: string;
  /** How many requests it sent the app, where a proxy counted them. */
  readonly requests: number | undefined;
  readonly errors: readonly LoggedError[];
}

export interface TestOptions {
  /** The version whose tests run. Default: the stack's own. */
  readonly from?: Checkout | undefined;
  /** The names of the cases to run, for a suite that can choose. The run is then not held to the suite's listing. */
  readonly only?: readonly string[] | undefined;
  /** Some of the files that `Stack.files` gave, or of their cases. */
  readonly select?: Selection | undefined;
  /** Names its logs and artifacts. Default: the suite's name. */
  readonly label?: string | undefined;
  /** Which try it is. Default: 1. */
  readonly attempt?: number;
  /** Its part of the suite. Default: the leg's shard. */
  readonly shard?: SuiteContext["shard"];
  /** Ends this run alone. The `Halt` that it fires with is the outcome. */
  readonly signal?: AbortSignal;
  /** More variables for its command. */
  readonly env?: Env;
  /** Spreads its requests over the versions that are up. */
  readonly router?: Router<Deployment>;
  /** Runs in place of the suite's own command, with the same variables and timeout. */
  readonly run?: Suite["run"];
}

/** One app with its services and data, in one world. A step that cannot be taken throws a `Halt` that says why. */
export interface Stack {
  /** Its signal fires on Ctrl-C, at a deadline, and when a service or a supervised process dies. */
  readonly ctx: Context;
  readonly events: Events;
  /** The files of its own version. */
  readonly checkout: Checkout;
  /** The version that started last, of those that are up. */
  readonly deployment: Deployment | undefined;
  /** Its public address, which stays while the versions behind it change. */
  readonly url: string | undefined;
  /** What a request to the app must carry. */
  readonly headers: Env;
  /** Every run of a suite in this leg so far, on any of its stacks. */
  readonly runs: readonly TestRun[];
  /** Whether its data is worldgate's, so that `reset` can discard it. */
  readonly ownsData: boolean;
  /** Whether the app runs on this machine. */
  readonly isLocal: boolean;
  /** Whether a process that dies ends the stack. A strategy that turns this off must ask `failure`. */
  supervised: boolean;

  /** Builds its own version, or a copy of another. With `beside`, that can run beside those that are up. */
  build(version?: Version, options?: { readonly beside?: boolean }): Promise<Build>;
  /** Runs a version's migration, if it has one and the world allows it, and says whether it did. */
  migrate(build: Build): Promise<boolean>;
  /** The same for its seed. */
  seed(build: Build): Promise<boolean>;
  /** Starts a version, beside any that is up. It may have been built by another stack of the leg. */
  start(build: Build): Promise<Deployment>;
  /** Stops one deployment, or all. */
  stop(deployment?: Deployment): Promise<void>;
  /** Puts a version in place of whatever is up: stop, migrate, seed if the data is new, and start. */
  deploy(build: Build, options?: { readonly migrate?: boolean }): Promise<Deployment>;
  /** Runs a suite once, under its timeout. It rejects only when the stack has ended. */
  test(suite: SuiteConfig, options?: TestOptions): Promise<TestRun>;
  /** A suite's test files, or why they cannot be told. `undefined` when it must pick its own part. */
  files(suite: SuiteConfig, options?: Pick<TestOptions, "from">): Promise<Listing | string | undefined>;
  /** Says which of the processes that it started has died, after waiting to see one that crashes as it loads. */
  failure(): Promise<string | undefined>;
  /** Goes back to its first version, on new data where the data is worldgate's, and says whether it was. */
  reset(): Promise<boolean>;

  /** Whether files in the app's directory have changed since the build, which `reset` leaves as they are. */
  hasChangedFiles(): boolean;
  /** Why a fork could not be kept apart from this stack, with the mend. */
  whyNotFork(): Promise<string | undefined>;
  /** How many forks its services have room for. */
  room(): Promise<number>;
  /**
   * Its first version again, running on other ports and on a copy of the data as seeded. `label` names its logs.
   * One that is `apart` works in its own copy of the files, and is not supervised.
   */
  fork(label: string, options?: { readonly apart?: boolean }): Promise<Stack>;
  /** A stack with new services and no data, for another version or for its own. Nothing is built or started yet. */
  open(version: Version | undefined, label: string): Promise<Stack>;
  /** Takes down a stack that `fork` or `open` gave. Those that are left end with their suite. */
  close(): Promise<void>;

  service(name: string): ServiceInstance | undefined;
}

/** A way to test a stack with a suite. Nothing below a strategy knows that it exists. */
export type Strategy = (stack: Stack, suite: SuiteConfig, options?: TestOptions) => Promise<Judgement>;

/** A kind of suite that takes the stack through steps of its own. All of them together fall under its timeout. */
export interface Procedure {
  /** Called before the world is set up. It may halt, and may name the version that the stack begins with. */
  prepare?(ctx: SuiteContext): Promise<Version | undefined>;
  readonly strategy: Strategy;
}

/** What the module of a kind of suite exports. `create` is called once for each leg and version. */
export interface SuiteModule<Options> {
  create(options: Options): Suite | Procedure;
}
