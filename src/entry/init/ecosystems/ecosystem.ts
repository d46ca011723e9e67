import type { Env, Json } from "../../../model/data.ts";
import { attempt } from "../../../model/errors.ts";
import type { Packaging, RepoPart } from "../sources/repository.ts";
import type { Word } from "../sources/shell.ts";

/** What a command is for. A `check` is a linter or the like, and a `stand-in` a mock server. What is `provided`, worldgate does in its own way. */
export type StepRole =
  | "test"
  | "check"
  | "install"
  | "generate"
  | "build"
  | "migrate"
  | "seed"
  | "serve"
  | "stand-in"
  | "provided"
  | "other";

export type DbEngine = "postgres" | "mysql" | "mongodb" | "sqlite";

/** All that `init` knows of one language or framework. */
export interface Ecosystem {
  readonly packaging?: Packaging;
  /** Its programs, matched from the program's name on. The first match counts. */
  readonly programs?: Readonly<Partial<Record<StepRole, RegExp>>>;
  /** Servers that do not read PORT, each with the words that give it the port. */
  readonly listens?: readonly (readonly [RegExp, string])[];
  readonly runners?: readonly KnownRunner[];
  /** A command of the team's CI, so that it runs in the part's own environment and leaves the machine alone. */
  localise?(part: RepoPart, command: string): string;
  /** A command that makes the whole schema anew, as one that migrates a database that has it already. */
  migrating?(command: string): string | undefined;
  /** What to draft where the team wrote nothing. Of two guesses that answer one question, the earlier wins. */
  guess?(part: RepoPart): readonly (Guess | undefined)[];
}

/** One call of a test runner. */
export interface TestCall {
  readonly runner: KnownRunner;
  readonly part: RepoPart;
  readonly dir: string;
  /** The words after the runner's name, and the same without their quotes. */
  readonly words: readonly Word[];
  readonly args: readonly string[];
  /** The command as drafted. */
  readonly run: string;
  readonly env: Env;
}

/** What a browser suite's configuration says of the server. */
export interface Browsing {
  readonly from: string;
  readonly baseUrl?: string | undefined;
  readonly server?:
    | { readonly command: string; readonly dir: string; readonly env: Env; readonly url: string }
    | undefined;
  readonly envFiles?: readonly string[];
}

export interface SuiteKeys {
  readonly run?: string;
  /** What the runner sets only where nothing else has, so that an env file would win over it. */
  readonly defaults?: Env;
  readonly env?: Env;
  readonly [key: string]: Json | undefined;
}

export interface KnownRunner {
  readonly name: string;
  /** The words that call it, from the program's name on. */
  readonly called: RegExp;
  /** The test files of its language. */
  readonly files: RegExp;
  /** Which of those it runs, by its configuration. `named` says that the call names files or folders. */
  picks?(call: TestCall, named: boolean): (file: string) => boolean;
  /** What the suite needs beside the command. worldgate gets a report from the runners of `kinds/runners` unasked. */
  keys?(call: TestCall): SuiteKeys;
  browsing?(call: TestCall): Browsing;
}

/** Commands start in the part's directory. */
export interface Answers {
  /** A workspace's members are installed at its root, so this one has its own directory. */
  readonly install?: { readonly run: string; readonly dir: string };
  readonly generate?: string;
  readonly build?: string;
  readonly output?: string;
  readonly migrate?: string;
  readonly seed?: string;
  readonly start?: string;
  /** The server sends pages, so it stands before any API. */
  readonly pages?: true;
  readonly health?: string | undefined;
  readonly https?: true;
  readonly worker?: { readonly name: string; readonly start: string };
  readonly test?: string;
  readonly engine?: DbEngine | undefined;
  readonly redis?: true;
  readonly extension?: string;
  /** Variables that the app reads with no sign of them in its source. */
  readonly reads?: Env;
  readonly env?: Env;
  readonly question?: string;
  /** Files to write, for a command above that needs them. */
  readonly files?: Readonly<Record<string, string>>;
}

export interface Guess extends Answers {
  /** What shows it, in words that fit after "From". */
  readonly from: string;
}

/** The facts, provided that something shows them. */
export function when(sign: string | { readonly file: string } | false | undefined, facts: Answers): Guess | undefined {
  return sign ? { ...facts, from: typeof sign === "string" ? sign : sign.file } : undefined;
}

/** The engine that a driver, a dialect, an image or an address is named after. */
export function engineOf(name: string | undefined): DbEngine | undefined {
  const names = {
    postgres: /^pg|postg(re|is)|timescale|psycopg/i,
    mysql: /mysql|maria|percona|trilogy/i,
    mongodb: /mongo/i,
    sqlite: /sqlite/i,
  };
  return (Object.keys(names) as DbEngine[]).find((engine) => names[engine].test(name ?? ""));
}

export const portOf = (url = ""): string | undefined => attempt(() => new URL(url).port) || undefined;

export const LISTEN = "--host 127.0.0.1 --port $PORT";
