import { join } from "node:path";
import { localDependencies } from "../host/packages/packages.ts";
import { legPath } from "../host/store/files.ts";
import { appOf } from "../kinds/apps/app.ts";
import type { App } from "../model/app.ts";
import type { Fixture, SuiteConfig, WorldConfig } from "../model/config.ts";
import type { Context } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { Excuse, Halt, UsageError } from "../model/errors.ts";
import type { Leg } from "../model/plan.ts";
import type { Note } from "../model/result.ts";
import { copyArtifacts } from "./artifacts.ts";
import { inherit, registerFilledSecrets } from "./credentials.ts";
import { ResourceScope } from "./resource-scope.ts";
import type { Runner } from "./runner.ts";
import { expand } from "./variables.ts";

/** A version of the project on disk: the checkout, or a copy. */
export interface Checkout {
  readonly top: string;
  readonly root: string;
  /** The fixture's directory. */
  readonly dir: string;
  readonly fixture: Fixture;
}

export interface EnvRequest {
  /** From the world and the run, under the declared variables. */
  readonly given?: Env;
  readonly suite?: SuiteConfig;
  /** The version whose `env` counts. Default: the checkout. */
  readonly source?: Checkout;
  readonly strict?: boolean;
}

/** What stays the same through a leg, and the contexts that are made from it. */
export class LegContext {
  readonly runner: Runner;
  readonly leg: Leg;
  readonly fixture: Fixture;
  readonly world: WorldConfig;
  readonly suites: readonly SuiteConfig[];
  readonly app: App;
  readonly checkout: Checkout;
  readonly logs: string;
  readonly artifacts: string;
  readonly notes: Note[] = [];
  /** A later step of a workflow may bring more. */
  host: Env;
  /** Returns this leg's lane, while it holds one. */
  lane: (() => void) | undefined;
  /** Set once a build has come from the cache. */
  cached: true | undefined;

  constructor(runner: Runner, leg: Leg) {
    const { project, workspace, top, run } = runner;
    const find = <T extends { name: string }>(all: readonly T[], name: string): T => {
      const found = all.find((each) => each.name === name);
      if (found) return found;
      throw new UsageError(
        `The plan's leg ${leg.id} needs "${name}", which this checkout lacks. Run "worldgate plan" again.`,
      );
    };
    this.runner = runner;
    this.leg = leg;
    this.fixture = find(project.fixtures, leg.fixture);
    this.world = find(project.worlds, leg.world);
    this.suites = leg.suites.map(({ name }) => find(this.fixture.suites, name));
    this.app = appOf(this.fixture);
    this.checkout = { top, root: workspace.root, dir: join(workspace.root, this.fixture.dir), fixture: this.fixture };
    this.logs = join(workspace.out, "logs", `${legPath(leg.id)}.${run.attempt}`);
    this.artifacts = join(workspace.out, "artifacts", `${legPath(leg.id)}.${run.attempt}`);
    this.host = workspace.host;
  }

  newScope(prefix = "", timed = false): ResourceScope {
    const { resources, observer, workspace } = this.runner;
    const say = (line: string): void => observer.progress?.(this.leg, line);
    return new ResourceScope({
      ...resources.options,
      workspace: { ...workspace, host: this.host },
      logs: this.logs,
      prefix,
      timed,
      say,
    });
  }

  /** Halts unless each variable is set. A pull request with no secrets is excused where the world says so. */
  require(names: readonly string[], exported: Env = {}): void {
    const unset = names.filter((name) => !this.host[name] && !exported[name]).join(", ");
    if (!unset) return;
    if (this.runner.plan.flags.untrusted && this.world.untrusted === "excuse") {
      throw new Excuse("untrusted", `this pull request has no secrets, and it requires ${unset}`);
    }
    throw new Halt("unavailable", `it requires ${unset}, which is not set`);
  }

  /** `all` is what a child gets. `own` leaves out what it merely inherits. */
  variables({ given = {}, suite, source = this.checkout, strict = false }: EnvRequest = {}): { all: Env; own: Env } {
    const { leg, world, fixture } = this;
    const required = [...fixture.requires, ...(suite?.requires ?? [])];
    const inherited = inherit(this.host, required);
    const forApp = Object.entries(this.app.env(leg, world, inherited));
    for (const [name] of forApp) delete inherited[name];
    const provided: Env = {
      WORLDGATE_WORLD: world.name,
      WORLDGATE_MODEL: leg.modelId,
      WORLDGATE_SHARD: String(leg.shardIndex ?? 1),
      WORLDGATE_SHARDS: String(Math.max(...this.suites.map(({ shards }) => shards))),
      ...(Object.fromEntries(forApp.filter(([, value]) => value !== undefined)) as Env),
      ...given,
    };
    const own = {
      ...provided,
      ...expand([world.env, source.fixture.env, suite?.env ?? {}], { ...inherited, ...provided }, strict, (...filled) =>
        registerFilledSecrets(this.runner.resources.options.redactor, ...filled),
      ),
    };
    return { all: { ...inherited, ...own }, own };
  }

  /** Each fixture's local packages, found once for the job. */
  localDependencies(): Promise<Map<string, string[]>> {
    const { project, top, shared } = this.runner;
    return shared("local dependencies", () => localDependencies(project, top));
  }

  async idle<T>(wait: () => Promise<T>): Promise<T> {
    const lane = this.lane;
    this.lane = undefined;
    lane?.();
    // It goes on without a lane if none is free: what it holds elsewhere, such as a deployment, should not wait.
    return wait().finally(() => {
      if (lane) this.lane = this.runner.slots.seize();
    });
  }

  context(
    resources: ResourceScope,
    source: Checkout,
    env: Env,
    signal: AbortSignal,
    artifacts: string = this.artifacts,
  ): Context {
    const { plan, run, shared, workspace } = this.runner;
    const note = (added: Note): void => {
      if (!this.notes.some(({ text, url }) => text === added.text && url === added.url)) this.notes.push(added);
    };
    return {
      ...resources.scope({ dir: source.dir, env, signal }),
      root: source.root,
      checkout: workspace.root,
      fixture: source.fixture,
      leg: this.leg,
      world: this.world,
      plan,
      run,
      shared,
      note,
      idle: (wait) => this.idle(wait),
      async attach(globs, from = source.dir) {
        for (const text of await copyArtifacts(globs, from, artifacts, resources.options.redactor)) note({ text });
      },
    };
  }
}
