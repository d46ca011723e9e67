import type { SuiteConfig } from "./config.ts";
import type { Context, Scope } from "./context.ts";
import type { Env } from "./data.ts";
import type { Evidence } from "./result.ts";
import type { Listing, Selection } from "./selection.ts";

/** The running app, as a suite sees it. */
export interface Target {
  /** Absent when the app has no server, or its suites start their own. */
  readonly url?: string;
  /** To send with every request to `url`'s origin, and to no other. */
  readonly headers: Env;
  /** False where the data is not the leg's own, and the world has not opted in to writes. */
  readonly writable: boolean;
  /** Where the world allows it: readies evals to deploy by themselves, and gives their variables. */
  readonly delegate?: (() => Promise<Env>) | undefined;
}

/** Its `signal` also fires at the suite's timeout, and its `env` holds the suite's own. */
export interface SuiteContext extends Context {
  readonly suite: SuiteConfig;
  /** The path to write JUnit to. It does not exist yet. */
  readonly report: string;
  /** What to run of the suite, where it can choose. It may run more. */
  readonly select?: Selection | undefined;
  /** 1 for the first try. */
  readonly attempt: number;
  /** From 1; `{ index: 1, count: 1 }` for a suite with no shards. */
  readonly shard: { readonly index: number; readonly count: number };
}

/** Either method may throw `Halt` to end this suite alone. */
export interface Suite {
  /** The names of the cases that must appear. Called after the install and before the world is set up. */
  list?(ctx: SuiteContext): Promise<readonly string[]>;
  /** `only` names the cases to run again: under `compare`, and on a retry of a suite that has `list`. */
  run(ctx: SuiteContext, target: Target, only?: readonly string[]): Promise<Evidence>;
  /** Its test files, or why they cannot be told. `undefined` when it must pick its own part. */
  files?(ctx: SuiteContext, target: Target): Promise<Listing | string | undefined>;
  /** For `worldgate exec`: gives a command that a person typed what the suite's own command would get. */
  adapt?(scope: Scope, words: readonly string[], url: string | undefined): { words: readonly string[]; env: Env };
  /** Adds to the leg's proof what its tries showed, such as the model that answered. A `Halt` here ends the stack. */
  prove?(): string | undefined;
}
