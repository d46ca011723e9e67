import type { ServiceConfig } from "./config.ts";
import type { Command, Context, Resource } from "./context.ts";
import type { Env } from "./data.ts";
import type { Events } from "./events.ts";
import type { SuiteResult } from "./result.ts";
import type { Tool } from "./tool.ts";

/** What a command is run as. `deployment` stands for the variables that a remote world sends with an upload. */
export type Role = "setup" | "service" | "build" | "migrate" | "process" | "suite" | "deployment";

/** Whatever gives commands variables: a world, a service, the stack's addresses. */
export interface EnvProvider {
  readonly env?: Env;
  /** Over `env`, for one role. */
  readonly roleEnv?: Readonly<Partial<Record<Role, Env>>>;
  /** What `${NAME}` may refer to in every role, though no command is given it unasked. */
  readonly references?: Env;
  /** Its ports, by those at which the developer's own copy of it would listen. */
  readonly standsFor?: ReadonlyMap<number, number>;
  /** For a proxy: gives the variables that it stands before, whoever set them. They win over all others. */
  wrap?(env: Env): Env;
}

/** A count that must grow during the suites. */
export interface SchemaProof {
  readonly sql: string;
  /** What it counts: "workflow run". */
  readonly noun: string;
  /** Follows "no workflow run reached Postgres, ". */
  readonly advice: string;
}

/** What a sort of app keeps in its database by itself. */
export interface Schema {
  readonly key: string;
  /** Makes the tables, once for a job. Each leg starts from a copy. */
  apply?(databaseUrl: string): Promise<void>;
  /** A variable that gets the database's URL, beside DATABASE_URL. */
  readonly variable?: string;
  readonly proof?: SchemaProof;
}

export interface ServiceContext extends Context {
  /** The app's schema, for a database that can start from a copy of it. */
  readonly schema: Schema | undefined;
  /** Where it tells what it sees, and learns what the stack is doing. */
  readonly events: Events;
  /** Whether it will be asked for a snapshot. */
  readonly forks?: boolean | undefined;
  /** In a fork: the same service of the stack that it is a fork of. */
  readonly forkOf?: ServiceInstance | undefined;
  /** True when other legs run some of the fixture's required suites, so that this one need not use the service. */
  readonly partial: boolean;
  /** Ends the stack as `broken`, as when the service's process has died. */
  fail(reason: string): void;
  /** Redacts those of these variables that are secrets by their names. */
  secretsIn(env: Env): void;
  /** The fixture's directory on the developer's own disk. `dir` may be a copy, whose env files lack some lines. */
  readonly originalDir: string;
  /** The values, as the user wrote them, of the variables that commands get with another address. */
  undiverted(): Env;
}

/** The server of one version of the app, where a service runs it. */
export interface HostedServer {
  /** For the server's command, and for that version's migration and seed. */
  readonly env: NonNullable<Command["env"]>;
  run(port: number): Command["run"];
  /** Until then its port may be held by something that takes a connection and never answers, as Podman does. */
  isRunning(port: number): Promise<boolean>;
  /** Removes what outlives its command, as a container does. */
  remove(port: number): Promise<void>;
}

/** A service of one stack. Its variables are known before it has started. */
export interface ServiceInstance extends EnvProvider {
  /** Settles once it can be used. `ctx.env` now holds the variables of every service. */
  start(ctx: Context): Promise<void>;
  /** Gives the server of the version in `ctx`, if it runs that in place of `app.start`. */
  serve?(ctx: Context): Promise<HostedServer | undefined>;
  /** Called before `WORLDGATE_DATA` is emptied for a reset, once the app has stopped. */
  stop?(): Promise<void>;
  /** Makes it usable again, at the same address and with none of its data. */
  reset(ctx: Context): Promise<void>;
  /**
   * Keeps a copy of its data while the app is stopped, and gives a service that starts with that copy. A fork of the stack
   * opens it, and gets a copy of `WORLDGATE_DATA`. If any service has no `snapshot`, each fork migrates and seeds for itself.
   */
  readonly snapshot?: (() => Promise<Service>) | undefined;
  /** Turns away each call that would cost money, with this reason, until it is called with none. */
  refuse?(reason: string | undefined): void;
  /** How many more stacks it could serve now, where that is limited. */
  room?(): Promise<number>;
  /** Called once the app is up on new data, before a suite runs. */
  beforeSuites?(): Promise<void>;
  /** What the record of this commit should keep of the SQL that it saw, with no secret in it. */
  recording?(suites: readonly SuiteResult[]): string | undefined;
  /** Says what shows that the app used it. It halts as `broken` if the world needs that and nothing shows it. */
  prove?(): Promise<string | undefined>;
  /** The note for a leg in which it proves nothing. */
  readonly unused?: string;
}

/** Something that the app talks to, and that outlives its versions: Postgres, Redis, or any program. */
export interface Service {
  readonly name: string;
  /** The programs that a runner must install for it. */
  needs?(): readonly Tool[];
  /** What this machine lacks for it, each with its remedy. Quick, and contacts nothing. */
  lacks?(host: Env): Promise<string[]> | string[];
  open(ctx: ServiceContext): Promise<ServiceInstance>;
}

/** Removes a resource named `<kind>.<thing>`. Safe to repeat, and safe if it was never made. */
export type Release = (resource: Resource, host: Env) => Promise<void>;

/** What the module of a service exports. */
export interface ServiceModule {
  create(config: ServiceConfig): Service;
  readonly release?: Release;
}
