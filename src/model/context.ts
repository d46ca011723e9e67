import type { RemoteCache } from "./cache.ts";
import type { Fixture, WorldConfig } from "./config.ts";
import type { Env, Json, Milliseconds } from "./data.ts";
import type { Leg, Plan } from "./plan.ts";
import type { Note } from "./result.ts";

export interface Command {
  /** A shell line, or a program and its arguments, which no shell reads. */
  readonly run: string | readonly [string, ...string[]];
  /** Names the log, `<label>.log`. Commands with one label share it. */
  readonly label: string;
  /** Default: the context's directory. */
  readonly cwd?: string;
  /** Added to the context's variables; `undefined` removes one. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Default: for `exec`, 20 minutes or the suite's own timeout, and the life of the context for `start`. */
  readonly timeout?: Milliseconds;
  /** Hands stdout back unredacted, up to 16 MiB, and keeps it out of the log. */
  readonly capture?: boolean;
  /** A file that gets stdout alone, redacted, as well as the log. */
  readonly copyStdout?: string;
  /** Lets what it leaves running live as long as the scope, as the services of a `setup` must. */
  readonly linger?: boolean;
  /** Keeps its stdin open. Some servers take the end of their input as the order to quit. */
  readonly openStdin?: boolean;
  /** Hears its redacted output as it comes, and "" at the end. */
  readonly onOutput?: (text: string) => void;
  /** How its tree is first asked to end. Default: SIGTERM. */
  readonly stopSignal?: "SIGTERM" | "SIGQUIT";
  readonly user?: { readonly uid: number; readonly gid: number };
}

export interface Exit {
  readonly ok: boolean;
  readonly code: number | null;
  readonly timedOut: boolean;
  /** Such as "exited with code 1" or "timed out after 5m". */
  readonly ended: string;
  /** The redacted end of its output. */
  readonly tail: string;
  /** Empty unless the command asked for `capture`. */
  readonly stdout: string;
}

export interface Child {
  readonly pid: number;
  /** Settles once it and everything that it started have ended. */
  readonly exited: Promise<Exit>;
  running(): boolean;
  tail(): string;
  /** Ends its whole process tree, by force after `grace`. */
  stop(grace?: Milliseconds): Promise<void>;
}

/** Something that must not outlive the run. `data` holds no secret. */
export interface Resource {
  /** `process`, `directory`, `teardown`, or `<world kind>.<thing>`, which that kind's `release` removes. */
  readonly kind: string;
  /** For people: "database wg_1a2b". */
  readonly label: string;
  readonly data: Json;
}

export interface Lease {
  /** Records what became known once it was made, such as its id. */
  update(data: Json): void;
  /** Removes the resource now. Safe to repeat. */
  release(): Promise<void>;
  /** Drops it from the ledger and leaves it in place. */
  forget(): void;
}

export interface RunIdentity {
  /** GITHUB_RUN_ID, or a random word. */
  readonly id: string;
  readonly attempt: number;
  /** GITHUB_REPOSITORY, or a digest of the project's path. */
  readonly repository: string;
}

/** The scope of a job, a leg, a stack or a suite: whatever is started or tracked through it ends with it. */
export interface Scope {
  /** Where commands run. */
  readonly dir: string;
  /** worldgate's own variables, credentials included. Never hand them to a child. */
  readonly host: Env;
  /** What children get. */
  readonly env: Env;
  /** An empty directory of its own, removed at the end unless `keep` is set. */
  readonly scratch: string;
  readonly keep: boolean;
  /** Fires on Ctrl-C, at a deadline, or when one of the app's processes dies. */
  readonly signal: AbortSignal;
  /** Runs to the end. It rejects only when `signal` fires. */
  exec(command: Command): Promise<Exit>;
  /** Like `exec`, and halts as `broken`, with the end of the log, unless it exits 0. */
  execOrThrow(what: string, command: Command): Promise<Exit>;
  start(command: Command): Child;
  /** Writes the ledger. Call it before making the resource. While this process lives, `remove` stands in for its kind's. */
  track(resource: Resource, remove?: () => Promise<void>): Lease;
  /** Runs at the end, in reverse order with the leases. For what dies with this process anyway, such as a socket. */
  defer(action: () => void | Promise<void>): void;
  /** Redacts the value from everything that is written from now on. */
  secret(value: string): void;
  redact(text: string): string;
  /** A line for the log, and for live progress. */
  log(line: string): void;
}

export interface Context extends Scope {
  /** The project's root: the checkout, or a redeploy leg's copy of it. */
  readonly root: string;
  /** The project's root in the checkout, where git works. */
  readonly checkout: string;
  readonly plan: Plan;
  readonly leg: Leg;
  readonly fixture: Fixture;
  readonly world: WorldConfig;
  readonly run: RunIdentity;
  /** worldgate's output directory, which holds the records. */
  readonly out: string;
  readonly cache: RemoteCache | undefined;
  /** Adds a line to this leg's part of the summary. */
  note(note: Note): void;
  /** Keeps a redacted copy of matching files, as globs from `from` (default: `dir`), among the artifacts. */
  attach(globs: readonly string[], from?: string): Promise<void>;
  /** Makes a thing once for all the legs of this job, in a scope that lasts as long as the job. */
  shared<T>(key: string, make: (job: Scope) => Promise<T>): Promise<T>;
  /** Lets another leg use the processor while this one only waits, as for a remote deployment. */
  idle<T>(wait: () => Promise<T>): Promise<T>;
}
