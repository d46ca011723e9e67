import {
  closedDefault,
  divertData,
  type LegData,
  overridesConnection,
  USUAL_PORTS,
  withDerived,
  withLegPorts,
} from "../kinds/services/data-addresses.ts";
import type { App, Checkout } from "../model/app.ts";
import type { Fixture, WorldConfig } from "../model/config.ts";
import type { Env } from "../model/data.ts";
import type { Leg } from "../model/plan.ts";
import type { EnvProvider, Role } from "../model/service.ts";
import { inherit } from "./credentials.ts";
import { type Found, hasContainers, valuesOf } from "./env-files.ts";
import { type Refusals, refusing } from "./isolation/default-ports.ts";
import { expand } from "./variables.ts";

/** Who a command is, and what its stack gives it. */
export interface EnvRequest {
  /** A suite that starts the app's server itself is also a `process`. */
  readonly roles?: readonly Role[];
  /** Later ones win. */
  readonly providers?: readonly EnvProvider[];
  /** The version whose `env` and `envFile` count. Default: the checkout. */
  readonly version?: Checkout | undefined;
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
  /** Where the fixture is on the developer's own disk. */
  readonly dir: string;
  /** What the developer's `.env` files say of where data is. */
  readonly found: readonly Found[];
  readonly envFile: readonly Found[];
  readonly refusals?: Refusals;
}

export interface Environment {
  /** What the command gets. */
  readonly all: Env;
  /** The same, without what it only inherits. */
  readonly own: Env;
  /** Each declared value that other variables went into. It may be a secret. */
  readonly filled: readonly (readonly [name: string, value: string, pieces: Env])[];
  /** The variables that led to the developer's own data, and now lead nowhere, each with the place that set it. */
  readonly withheld: ReadonlyMap<string, string>;
  /** What those, `PORT`, and the ones that were led to the leg's own services were before. */
  readonly undiverted: Env;
}

/** What lies under worldgate's own values: the `.env` files and, over them, the shell. None of it leads to data. */
function beneath(
  facts: LegFacts,
  shell: Env,
  allowed: readonly string[],
  leg: LegData,
): Pick<Environment, "all" | "withheld" | "undiverted"> {
  const { fixture, dir, found, envFile } = facts;
  const given = { ...valuesOf(found), ...valuesOf(envFile), ...shell };
  for (const name of Object.keys(given)) if (overridesConnection(name, leg.own)) delete given[name];
  const diverted = divertData(given, { dir, allowed, hasContainers: hasContainers(fixture) }, leg);
  const all = { ...given, ...Object.fromEntries([...diverted].map(([name, { value }]) => [name, value])) };
  const undiverted = Object.fromEntries(
    Object.entries(given).filter(([name]) => diverted.has(name) || name === "PORT"),
  );
  for (const { name, value, literal } of new Map(envFile.map((each) => [each.name, each])).values()) {
    if (!(name in all) || name in shell || diverted.has(name) || allowed.includes(name)) continue;
    // As in dotenv, a name that is not set is empty.
    const template = { [name]: value.replace(/\$\{(\w+)\}/g, "${$1:-}") };
    const text = literal ? value : (expand([template], { ...all, ...leg.own, [name]: "" }, false)[name] ?? value);
    all[name] = withLegPorts(name, text, leg);
    if (all[name] !== text && !(name in leg.own)) undiverted[name] = text;
  }
  const placeOf = (name: string): string =>
    (name in shell ? undefined : [...found, ...envFile].findLast((each) => each.name === name)?.file) ?? "your shell";
  const withheld = [...diverted].filter(([, { isWithheld }]) => isWithheld);
  return { all, undiverted, withheld: new Map(withheld.map(([name]) => [name, placeOf(name)])) };
}

/**
 * What a command gets in its environment. From weakest to strongest: `envFile`; worldgate's own variables without its
 * credentials; the leg's identity; the providers (addresses, services, the world, `setup`'s exports); the `env` of the
 * world, the fixture, and the process or suite; and a version's `env`.
 */
export function environment(facts: LegFacts, request: EnvRequest = {}): Environment {
  const { leg, world, fixture, app, host } = facts;
  const { roles = [], providers = [], declared = {}, requires = [], overrides, strict = false } = request;
  const allowed = [...fixture.requires, ...requires];
  const inherited = inherit(request.host ?? host, allowed);
  const ports = new Map(providers.flatMap(({ standsFor }) => [...(standsFor ?? [])]));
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
  for (const layer of [world.env, (request.version?.fixture ?? fixture).env, declared]) {
    const own = withDerived(referable);
    const known = { ...beneath(facts, inherited, allowed, { own, ports }).all, ...own };
    const expanded = expand([layer], known, strict, (...each) => filled.push(each));
    Object.assign(provided, expanded);
    Object.assign(referable, expanded);
  }
  Object.assign(provided, overrides);
  for (const provider of providers) Object.assign(provided, provider.wrap?.(provided));
  const own = withDerived(provided);
  const { all, ...diverted } = beneath(facts, inherited, allowed, { own, ports });
  const whole = { ...all, ...own };
  const { refusals } = facts;
  if (!refusals?.size) return { all: whole, own, filled, ...diverted };
  const closed = refusals.has(USUAL_PORTS.postg) && closedDefault(whole, ports);
  // An address that is allowed may leave its port out.
  const required = Object.fromEntries(allowed.map((name) => [name, all[name] ?? ""]));
  const allowsData = divertData(required, { dir: facts.dir, hasContainers: false, allowed: [] }).size > 0;
  const refused = !allowsData && refusing(refusals, whole, { ...required, ...own });
  return { all: { ...closed, ...whole, ...refused }, own, filled, ...diverted };
}
