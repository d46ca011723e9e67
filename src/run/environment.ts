import type { App } from "../model/app.ts";
import type { Fixture, WorldConfig } from "../model/config.ts";
import type { Env } from "../model/data.ts";
import type { Leg } from "../model/plan.ts";
import type { EnvProvider, Role } from "../model/service.ts";
import { inherit } from "./credentials.ts";
import { overridesConnection, withPgVariables } from "./pg-variables.ts";
import { expand } from "./variables.ts";

/** Who a command is, and what its round gives it. */
export interface EnvRequest {
  /** A suite that starts the app's server itself is also a `process`. */
  readonly roles?: readonly Role[];
  /** Later ones win. */
  readonly providers?: readonly EnvProvider[];
  /** The version whose `env` counts. Default: the checkout's. */
  readonly fixture?: Fixture;
  /** The `env` of a process, a service or a suite. */
  readonly declared?: Env;
  /** The variables that it inherits from. Default: worldgate's own. */
  readonly host?: Env;
  /** Credentials that it may inherit, beside the fixture's `requires`. */
  readonly requires?: readonly string[];
  /** A version's own `env`, which is taken as written. */
  readonly overrides?: Env;
  /** Whether a `${NAME}` that is not set halts, or only leaves its variable out. */
  readonly strict?: boolean;
}

export interface LegFacts {
  readonly leg: Leg;
  readonly world: WorldConfig;
  readonly fixture: Fixture;
  readonly app: Pick<App, "env">;
  readonly host: Env;
}

export interface Environment {
  /** What the command gets. */
  readonly all: Env;
  /** The same, without what it only inherits. */
  readonly own: Env;
  /** Each declared value that other variables went into. It may be a secret. */
  readonly filled: readonly (readonly [name: string, value: string, pieces: Env])[];
}

/**
 * What a command gets in its environment. From weakest to strongest: worldgate's own variables without its
 * credentials; the leg's identity; the providers (addresses, services, the world, `setup`'s exports); the `env` of the
 * world, the fixture, and the process or suite; and a version's `env`. The PG* variables follow DATABASE_URL throughout.
 */
export function environment({ leg, world, fixture, app, host }: LegFacts, request: EnvRequest = {}): Environment {
  const { roles = [], providers = [], declared = {}, requires = [], overrides, strict = false } = request;
  const inherited = inherit(request.host ?? host, [...fixture.requires, ...requires]);
  if (world.kind === "postgres") {
    for (const name of Object.keys(inherited)) if (overridesConnection.test(name)) delete inherited[name];
  }
  const shards = fixture.suites.filter(({ name }) => leg.suites.some((each) => each.name === name));
  const provided: Record<string, string> = {
    WORLDGATE_WORLD: world.name,
    WORLDGATE_MODEL: leg.modelId,
    WORLDGATE_SHARD: String(leg.shardIndex ?? 1),
    WORLDGATE_SHARDS: String(Math.max(1, ...shards.map((suite) => suite.shards))),
  };
  for (const [name, value] of Object.entries(app.env(leg, world, { ...inherited }))) {
    delete inherited[name];
    if (value !== undefined) provided[name] = value;
  }
  const referable = { ...provided };
  for (const { env, roleEnv, references } of providers) {
    const ofRoles: Env = Object.assign({}, ...roles.map((role) => roleEnv?.[role]));
    Object.assign(provided, env, ofRoles);
    // A variable that is emptied for one role still means the same in `${NAME}`.
    Object.assign(referable, references, env, Object.fromEntries(Object.entries(ofRoles).filter(([, value]) => value)));
  }

  const filled: Environment["filled"][number][] = [];
  for (const layer of [world.env, (request.fixture ?? fixture).env, declared]) {
    const known = { ...inherited, ...withPgVariables(referable) };
    const expanded = expand([layer], known, strict, (...each) => filled.push(each));
    Object.assign(provided, expanded);
    Object.assign(referable, expanded);
  }
  Object.assign(provided, overrides);
  for (const provider of providers) Object.assign(provided, provider.wrap?.(provided));
  const own = withPgVariables(provided);
  return { all: { ...inherited, ...own }, own, filled };
}
