import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { localDependencies } from "../host/packages/packages.ts";
import type { Redactor } from "../host/process/redact.ts";
import { legPath } from "../host/store/files.ts";
import { appOf } from "../kinds/apps/app.ts";
import type { App, Checkout } from "../model/app.ts";
import { type Fixture, inWorld, MOCK, type SuiteConfig, type WorldConfig } from "../model/config.ts";
import type { Context } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { Excuse, Halt, UsageError } from "../model/errors.ts";
import type { Leg } from "../model/plan.ts";
import type { Note } from "../model/result.ts";
import { copyArtifacts } from "./artifacts.ts";
import { listedSecrets, registerFilledSecrets, registerSecrets } from "./credentials.ts";
import { checkEnvFiles, declaredEntries, nearbyEntries } from "./env-files.ts";
import { type Environment, type EnvRequest, environment } from "./environment.ts";
import { withPathsInCopy } from "./isolation/isolate.ts";
import { ResourceScope } from "./resource-scope.ts";
import type { Runner } from "./runner.ts";

/** The changing parts of a leg, which its `LegRun` keeps. */
export interface LegHooks {
  /** worldgate's own variables. A later step of a workflow may bring more. */
  host(): Env;
  note(note: Note): void;
  usedCachedBuild(): void;
  readonly idle: Context["idle"];
}

/** What stays the same through a leg, and the contexts that are made from it. */
export class LegContext {
  readonly runner: Runner;
  readonly leg: Leg;
  readonly hooks: LegHooks;
  readonly fixture: Fixture;
  readonly world: WorldConfig;
  readonly suites: readonly SuiteConfig[];
  readonly app: App;
  readonly checkout: Checkout;
  readonly redactor: Redactor;
  readonly logs: string;
  readonly artifacts: string;
  /** When it took its turn in the fixture's directory. An older file there is from another run. */
  began = 0;

  constructor(runner: Runner, leg: Leg, hooks: LegHooks) {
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
    this.hooks = hooks;
    this.fixture = inWorld(find(project.fixtures, leg.fixture), leg.world);
    this.world = find(project.worlds, leg.world);
    this.suites = leg.suites.map(({ name }) => find(this.fixture.suites, name));
    this.app = appOf(this.fixture);
    this.checkout = { top, root: workspace.root, dir: join(workspace.root, this.fixture.dir), fixture: this.fixture };
    this.redactor = runner.resources.options.redactor;
    this.logs = join(runner.outputs, "logs", `${legPath(leg.id)}.${run.attempt}`);
    this.artifacts = join(runner.outputs, "artifacts", `${legPath(leg.id)}.${run.attempt}`);
  }

  get host(): Env {
    return this.hooks.host();
  }

  /** The names of the variables that the fixture and the leg's suites require. */
  get required(): string[] {
    return [this.fixture, this.leg, ...this.suites].flatMap(({ requires }) => requires ?? []);
  }

  /** `prefix` starts the names of its logs. `timed` says that its signal carries a deadline. */
  newScope(prefix = "", timed = false): ResourceScope {
    const { resources, observer } = this.runner;
    const workspace = { ...this.runner.workspace, host: this.host };
    const say = (line: string): void => observer.progress?.(this.leg, line);
    const output = (label: string, text: string, isDaemon: boolean): void =>
      observer.output?.(this.leg, label, text, isDaemon);
    return new ResourceScope({ ...resources.options, workspace, logs: this.logs, prefix, timed, say, output });
  }

  /** A note that is also printed at once, on a line that stays. */
  warn(text: string): void {
    this.hooks.note({ text });
    this.runner.resources.log(`${this.leg.id}: ${text}`);
  }

  /** Closes a scope, and warns of what could not be removed. */
  async close(resources: ResourceScope): Promise<void> {
    for (const text of await resources.close()) this.warn(text);
  }

  /** Halts unless each variable is set. A pull request with no secrets is excused where the world says so. */
  require(names: readonly string[], exported: Env = {}): void {
    const inFiles = [
      ...this.runner.isolation.found(this.fixture.name),
      ...declaredEntries(this.#asSaved(this.checkout)),
    ];
    const isSet = (name: string): boolean =>
      Boolean(this.host[name] || exported[name] || inFiles.some((each) => each.name === name && each.value));
    const unset = names.filter((name) => !isSet(name)).join(", ");
    if (!unset) return;
    if (this.runner.plan.flags.untrusted && this.world.untrusted === "excuse") {
      throw new Excuse("untrusted", `this pull request has no secrets, and it requires ${unset}`);
    }
    throw new Halt("unavailable", `it requires ${unset}, which is not set`);
  }

  get originalDir(): string {
    return join(this.runner.isolation.original, relative(this.checkout.top, this.checkout.dir));
  }

  /** The same version in the developer's own checkout, whose `envFile` has all its lines, unless a command wrote that. */
  #asSaved(version: Checkout): Checkout {
    const { top, original } = this.runner.isolation;
    if (version.top !== top) return version;
    const [root = "", dir = ""] = [version.root, version.dir].map((path) => join(original, relative(top, path)));
    const isSaved = version.fixture.envFile.every((file) => existsSync(resolve(dir, file)));
    return isSaved ? { ...version, top: original, root, dir } : version;
  }

  checkEnvFiles(version: Checkout, mayBeAbsent: boolean): void {
    checkEnvFiles(this.#asSaved(version), mayBeAbsent);
  }

  /** Redacts the secrets in the `.env` files that a version has now. */
  redactEnvFiles(version: Checkout): void {
    for (const { name, value } of [...nearbyEntries(version), ...declaredEntries(this.#asSaved(version))]) {
      registerSecrets(this.redactor, { [name]: value }, [...this.required, ...listedSecrets(this.host)]);
    }
  }

  /** A command's variables. The secrets that they were composed from are redacted from now on. */
  environment(request?: EnvRequest): Environment {
    const { leg, world, fixture, app, checkout, runner, originalDir: dir } = this;
    const { isolation } = runner;
    const files = {
      found: isolation.found(fixture.name),
      refusals: isolation.refusals,
      envFile: declaredEntries(this.#asSaved(request?.version ?? checkout)),
    };
    const host = withPathsInCopy(request?.host ?? this.host, isolation);
    const found = environment({ leg, world, fixture, app, host, dir, ...files }, { ...request, host });
    for (const each of found.filled) registerFilledSecrets(this.redactor, ...each);
    // Not among its own variables, which a remote deployment would get.
    const offline = this.runner.plan.flags.model === MOCK && this.app.offline?.(found.all);
    return { ...found, all: { ...found.all, ...offline } };
  }

  /** Each fixture's local packages, found once for the job. */
  localDependencies(): Promise<Map<string, string[]>> {
    const { project, top, shared } = this.runner;
    return shared("local dependencies", () => localDependencies(project, top));
  }

  context(
    resources: ResourceScope,
    { dir, root, fixture }: Checkout,
    env: Env,
    signal: AbortSignal,
    artifacts: string = this.artifacts,
  ): Context {
    const { plan, run, shared, workspace, cache } = this.runner;
    const { note, idle } = this.hooks;
    return {
      ...resources.scope({ dir, env, signal }),
      root,
      checkout: workspace.root,
      fixture,
      leg: this.leg,
      world: this.world,
      plan,
      run,
      out: workspace.out,
      cache,
      shared,
      note,
      idle,
      attach: async (globs, from = dir) => {
        for (const text of await copyArtifacts(globs, from, artifacts, resources.options.redactor, this.began))
          note({ text });
      },
    };
  }
}
