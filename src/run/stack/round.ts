import { setMaxListeners } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { LOOPBACK } from "../../host/process/ports.ts";
import { loadService } from "../../kinds/services/kinds.ts";
import { worldKinds } from "../../kinds/worlds/kinds.ts";
import type { Build, BuildTarget, Checkout, Deployment } from "../../model/app.ts";
import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";
import { Events } from "../../model/events.ts";
import type { EnvProvider, Role, Schema, Service } from "../../model/service.ts";
import { type Channel, type LegVariables, runsHere, type World, type WorldInstance } from "../../model/world.ts";
import { build } from "../build.ts";
import type { Environment, EnvRequest } from "../environment.ts";
import type { LegContext } from "../leg-context.ts";
import type { ResourceScope } from "../resource-scope.ts";
import { Addresses } from "./addresses.ts";
import { ErrorLog } from "./error-log.ts";
import { type Running, shareData, startProcesses } from "./processes.ts";
import { Services } from "./services.ts";
import { SetupCommand } from "./setup-command.ts";
import { localWarnings, remoteWarnings } from "./warnings.ts";

export interface RoundOptions {
  readonly target: BuildTarget;
  /** Where its suites run: the checkout, or a copy. */
  readonly checkout: Checkout;
  readonly resources: ResourceScope;
  /** Whether a proxy must stand at the public address, to count requests or to switch versions. */
  readonly proxied: boolean;
}

/** A command's version, and what it gets beyond the round's own variables. */
type CommandRequest = Omit<EnvRequest, "roles" | "fixture" | "overrides"> & {
  readonly version?: Checkout & Partial<Pick<Build, "env" | "ports">>;
  /** Over the round's addresses, and under everything else. */
  readonly address?: Env;
};

/**
 * One set-up of a world, with its own services and data. Its methods are the steps that a leg, a redeploy or a rollout
 * puts in order: setup, build, migrate, seed, start, stop, prove, close. Several versions may be up at once.
 */
export class Round {
  readonly leg: LegContext;
  readonly options: RoundOptions;
  /** Also fires when a service or a supervised process dies. */
  readonly signal: AbortSignal;
  readonly addresses: Addresses;
  readonly services = new Services();
  readonly errors = new ErrorLog();
  readonly events = new Events();
  /** Whether a process that dies ends the round. */
  supervised = true;
  readonly #world: World;
  readonly #data: string;
  readonly #failure = new AbortController();
  readonly #setupCommand: SetupCommand;
  #instance: WorldInstance = {};
  #running: Running[] = [];
  #hasData = false;

  constructor(leg: LegContext, world: World, options: RoundOptions) {
    this.leg = leg;
    this.options = options;
    this.signal = AbortSignal.any([leg.runner.signal, this.#failure.signal]);
    setMaxListeners(0, this.signal);
    this.#world = world;
    this.events.listen((event) => event.kind === "error" && this.errors.add(event.source, event.text));
    this.#data = join(options.resources.scratch, "data");
    this.addresses = new Addresses(
      leg.context(options.resources, options.checkout, leg.environment().all, this.signal),
      this.events,
    );
    const surroundings = {
      environment: () => this.environment(["setup"]),
      context: (signal?: AbortSignal) => this.context("setup", {}, signal),
    };
    this.#setupCommand = new SetupCommand(leg, surroundings, options.resources.options.prefix ?? "");
  }

  get instance(): WorldInstance {
    return this.#instance;
  }

  get exported(): Env {
    return this.#setupCommand.exported;
  }

  #variables(version?: Build): LegVariables {
    return { exported: this.exported, deployed: this.environment(["deployment"], { version }).own };
  }

  /** Whether worldgate may write to the app's data. */
  writable(through: Channel, version = this.deployment?.build): boolean {
    return this.#instance.writable?.(this.#variables(version), through) ?? true;
  }

  /** The version that started last, of those that are up. */
  get deployment(): Running | undefined {
    return this.#running.at(-1);
  }

  environment(roles: readonly Role[], { version, address, providers = [], ...rest }: CommandRequest = {}): Environment {
    const local = { WORLDGATE_DATA: this.#data, ...this.addresses.variables(version?.ports), ...address };
    const all: EnvProvider[] = [
      // Paths and ports of this machine mean nothing to a remote deployment.
      ...(roles.includes("deployment") ? [] : [{ env: local }]),
      ...this.services.instances,
      this.#instance,
      { env: this.exported },
      ...providers,
    ];
    return this.leg.environment({ ...rest, roles, providers: all, fixture: version?.fixture, overrides: version?.env });
  }

  context(role: Role, request: CommandRequest = {}, signal: AbortSignal = this.signal): Context {
    const { resources, checkout } = this.options;
    return this.leg.context(resources, request.version ?? checkout, this.environment([role], request).all, signal);
  }

  #fail(reason: string): void {
    this.#failure.abort(new Halt("broken", reason));
  }

  async #openService(service: Service, declared: Env, schema?: Schema): Promise<void> {
    const ctx = {
      ...this.context("service"),
      schema,
      events: this.events,
      partial: this.leg.leg.stage !== "run",
      fail: (reason: string) => this.#fail(reason),
    };
    await this.services.open(service, ctx, (own) =>
      this.context("service", { providers: [own], declared, strict: true }),
    );
  }

  /** An old version may need a service that the checkout has dropped. */
  async #openServicesOf({ fixture }: Checkout): Promise<void> {
    for (const config of runsHere(this.options.target) ? fixture.services : []) {
      if (!this.services.has(config.name)) await this.#openService(await loadService(config), config.env);
    }
    this.services.start();
  }

  async setup(): Promise<void> {
    const { leg } = this;
    const { target, checkout, proxied } = this.options;
    const { app } = checkout.fixture;
    mkdirSync(this.#data);
    if (runsHere(target)) {
      await this.addresses.reserve(app.processes.map(({ name }) => name));
      if (proxied || app.https) await this.addresses.proxyServer(app.https);
    }
    const { schema } = await leg.app.commands(this.context("setup"), target);
    for (const service of this.#world.services ?? []) await this.#openService(service, {}, schema);
    await this.#openServicesOf(checkout);
    this.#instance = await this.#world.setup(this.context("setup"));
    if (leg.world.setup || leg.world.teardown) {
      await this.services.ready(this.signal);
      await this.events.during("setup", () => this.#setupCommand.run());
    }
    leg.require(leg.fixture.requires, this.exported);
    for (const text of this.#instance.review?.(this.#variables()) ?? []) leg.hooks.note({ text });
    const env = this.environment(["build", "suite"], { strict: true });
    const warnings = runsHere(target) ? localWarnings(leg.fixture, env) : remoteWarnings(leg.fixture);
    for (const text of warnings) leg.warn(text);
  }

  /** `env` is the version's own. With `beside`, it gets ports that let it run beside the others. */
  async build(checkout: Checkout, env: Env = {}, beside = false): Promise<Build> {
    const { leg } = this;
    const { target } = this.options;
    await this.#openServicesOf(checkout);
    const commands = await leg.app.commands(this.context("build", { version: checkout }), target);
    const names = commands.processes?.map(({ name }) => name) ?? [];
    const ports = runsHere(target) ? await this.addresses.reserve(names, beside) : new Map<string, number>();
    const version: Build = { ...checkout, commands, env, ports };
    if (!commands.hermetic) await this.services.ready(this.signal);
    const perRunValues = [...this.services.variables, this.addresses.variables(ports), { data: this.#data }]
      .flatMap((each) => Object.values(each))
      .filter((value) => value !== LOOPBACK);
    // A copy of the checkout holds whatever earlier runs left in it, so its cache key would seldom match.
    const isKeyed = checkout === leg.checkout || checkout.ref !== undefined;
    const cacheable = worldKinds[leg.world.kind].can.cacheBuilds && isKeyed;
    const buildEnv = { ...this.environment(["build"], { version }), perRunValues };
    const run = (): Promise<void> => build(leg, this.context("build", { version }), version, buildEnv, cacheable);
    await this.events.during("build", () => this.#instance.building?.(version, run) ?? run());
    if (checkout !== leg.checkout) shareData(version, this.#data);
    return version;
  }

  async #changeData(step: "migrate" | "seed", version: Build): Promise<boolean> {
    const run = version.commands[step];
    if (!run || !this.writable("commands", version)) return false;
    await this.services.ready(this.signal);
    const ctx = this.context("migrate", { version });
    ctx.log(step);
    const what = step === "migrate" ? "the migration" : "the seed";
    await this.events.during(step, () => ctx.execOrThrow(what, { run, label: step }));
    return true;
  }

  /** Says whether a migration ran. */
  migrate(version: Build): Promise<boolean> {
    return this.#changeData("migrate", version);
  }

  /** Starts a version, beside any that is up. */
  async start(version: Build): Promise<Deployment> {
    await this.services.ready(this.signal);
    const remote = this.#instance.deploy?.(version, this.environment(["deployment"], { version }).own);
    const running = await (remote ??
      startProcesses(version, {
        context: ({ env }, port) =>
          this.context("process", { version, address: { PORT: String(port) }, declared: env, strict: true }),
        proxy: this.addresses.front,
        probing: (work) => this.events.during("probe", work),
        logError: (source, line) => this.events.emit({ kind: "error", source, text: line }),
        died: (reason) => this.supervised && this.#fail(reason),
      }));
    this.#running.push(running);
    return running;
  }

  /** Stops one deployment, or all. A remote one stays until the round closes. */
  async stop(only?: Deployment, grace?: number): Promise<void> {
    const stopping = this.#running.filter((each) => !only || each === only);
    this.#running = this.#running.filter((each) => !stopping.includes(each));
    await Promise.all(stopping.map((each) => each.stop?.(grace)));
  }

  /** Puts a version in place of whatever is up: stop, migrate, seed if the data is new, and start. */
  async deploy(version: Build, { migrate = true } = {}): Promise<Deployment> {
    const isNew = !this.#hasData;
    this.#hasData = true;
    await this.stop();
    if (migrate) await this.migrate(version);
    if (isNew) await this.#changeData("seed", version);
    const deployment = await this.start(version);
    if (isNew) for (const service of this.services.instances) await service.beforeSuites?.();
    return deployment;
  }

  /** Deploys a version again on new data, at the same addresses. */
  async reset(version: Build): Promise<void> {
    if (!runsHere(this.options.target) && !this.leg.world.setup) {
      return this.leg.hooks.note({ text: `"fresh" did nothing: this world's data is not worldgate's to reset.` });
    }
    const before = JSON.stringify(this.exported);
    this.options.resources.log("reset the data");
    await this.stop(undefined, 500);
    await this.services.reset(() => {
      rmSync(this.#data, { recursive: true, force: true });
      mkdirSync(this.#data);
    });
    if (this.leg.world.setup) await this.events.during("setup", () => this.#setupCommand.run());
    this.#hasData = false;
    // The build may have inlined what `setup` exported.
    const isStale = JSON.stringify(this.exported) !== before;
    await this.deploy(isStale ? await this.build(version.ref ? version : this.options.checkout, version.env) : version);
  }

  /** Says what shows that the world was used, or halts as `broken`. */
  async prove(): Promise<string> {
    const { deployment } = this;
    const { proof } = this.leg.world;
    const proofs = [deployment && (await this.#instance.prove?.(deployment))];
    for (const service of this.services.instances) proofs.push(await service.prove?.());
    if (proof) await this.context("setup").execOrThrow("the world's proof", { run: proof, label: "proof" });
    await Promise.all(this.#running.map((each) => each.confirm?.()));
    this.signal.throwIfAborted();
    return [...proofs, proof && "the world's proof exited 0"].filter(Boolean).join("; ");
  }

  /** Takes the world down. */
  async close(green: boolean): Promise<void> {
    const ctx = this.context("setup");
    // Its data goes with it, so the app gets little time to wind down.
    ctx.defer(() => this.stop(undefined, 500));
    ctx.defer(() => this.#instance.finish?.(green));
    await this.leg.close(this.options.resources);
  }
}
