import type { Build, Deployment } from "./app.ts";
import type { SuiteConfig } from "./config.ts";
import type { LoggedError, SuiteResult } from "./result.ts";
import type { MigrationFinding, TableChanges } from "./service.ts";
import type { Version } from "./suite.ts";

type Headers = Readonly<Record<string, string | string[] | undefined>>;

export interface RequestHead {
  readonly method: string;
  /** With no query. */
  readonly path: string;
  readonly headers: Headers;
}

export interface Route<To> {
  readonly to: To;
  /** A Set-Cookie value to add to the response. */
  readonly cookie?: string | undefined;
  answered?(status: number, headers: Headers): void;
}

/** Chooses who answers each request to the public address. */
export type Router<To> = (request: RequestHead) => Route<To>;

/** The steps of a deploy, for a suite that takes them in an order of its own. Versions share the round's services. */
export interface Deployer {
  /** The version that the round began with. It is running. */
  readonly first: Deployment;
  /** Builds a version that can run beside the first. */
  build(version: Version): Promise<Build>;
  /** Runs the version's migration, if the world allows it, and says whether one ran. */
  migrate(build: Build): Promise<boolean>;
  start(build: Build): Promise<Deployment>;
  stop(deployment: Deployment): Promise<void>;
  /** Ends every version, and deploys the first again on new data. Gives nothing where the app runs elsewhere. */
  restart(): Promise<Deployment | undefined>;
  /** Runs a suite once, from the files of `tests`, with `router` behind the public address. `label` names its logs. */
  test(suite: SuiteConfig, tests: Build, router: Router<Deployment>, label: string): Promise<SuiteResult>;
  /** Says which process of a started version has ended, and how. */
  failure(): string | undefined;
  /** The same, after waiting long enough to see a process that crashes as it loads. */
  confirm(): Promise<string | undefined>;
  watchMigration(migrate: () => Promise<void>): Promise<readonly MigrationFinding[]>;
  watchTables(work: () => Promise<void>): Promise<TableChanges>;
  /** Starts collecting the errors that processes and services log. The function gives those since. */
  collectErrors(): () => readonly LoggedError[];
}
