import { cpSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { LOOPBACK } from "../../host/process/ports.ts";
import type { OwnPortWatch } from "../../host/process/proxy/own-port.ts";
import { loadService, servicesOf } from "../../kinds/services/kinds.ts";
import type { Build, BuildTarget, Checkout } from "../../model/app.ts";
import type { ServiceConfig } from "../../model/config.ts";
import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";
import { Events } from "../../model/events.ts";
import type { EnvProvider, Role, Schema, Service } from "../../model/service.ts";
import { type Channel, type LegVariables, runsHere, type World, type WorldInstance } from "../../model/world.ts";
import { registerSecrets } from "../credentials.ts";
import type { Environment, EnvRequest } from "../environment.ts";
import type { LegContext } from "../leg-context.ts";
import type { ResourceScope } from "../resource-scope.ts";
import { Addresses } from "./addresses.ts";
import { Services } from "./services.ts";
import { SetupCommand } from "./setup-command.ts";
import { dataWarnings, remoteWarnings } from "./warnings.ts";

/** A copy of a stack's data, which another can start from. */
export interface Snapshot {
  readonly services: ReadonlyMap<string, Service>;
  /** The copy of `WORLDGATE_DATA`. */
  readonly files: string;
}

export interface WorldOptions {
  readonly world: World;
  readonly target: BuildTarget;
  /** Where its suites run: the checkout, or a copy. */
  readonly checkout: Checkout;
  readonly resources: ResourceScope;
  readonly signal: AbortSignal;
  /** Whether a proxy must stand at the public address, to count requests or to switch versions. `server`: if the app has one. */
  readonly proxied: boolean | "server";
  /** Set where the stack could do without that proxy. */
  readonly watch?: OwnPortWatch | undefined;
  /** Set for a stack that another has forked or opened. */
  readonly isChild?: boolean;
  readonly snapshot?: Snapshot | undefined;
  /** Whether to keep a copy of the data as seeded. Without one, each fork migrates and seeds for itself. */
  readonly forks?: boolean;
  /** The services of the stack that this one is a fork of. */
  readonly forkOf?: Services | undefined;
}

/** A command's version, and what it gets beyond the stack's own variables. */
export type CommandRequest = Omit<EnvRequest, "roles" | "version" | "overrides"> & {
  readonly version?: Checkout & Partial<Pick<Build, "env" | "ports">>;
  /** Over the stack's addresses, and under everything else. */
  readonly address?: Env;
};

/** The part of a stack that stays while versions come and go: its services, addresses, data and variables. */
export class StackWorld {
  readonly leg: LegContext;
  readonly options: WorldOptions;
  readonly signal: AbortSignal;
  readonly addresses: Addresses;
  readonly services = new Services();
  readonly events = new Events();
  /** The directory that `WORLDGATE_DATA` names. */
  readonly data: string;
  instance: WorldInstance = {};
  isProxied = false;
  readonly #ending = new AbortController();
  readonly #setupCommand: SetupCommand;

  constructor(leg: LegContext, options: WorldOptions) {
    const { resources, checkout } = options;
    this.leg = leg;
    this.options = options;
    this.signal = AbortSignal.any([options.signal, this.#ending.signal]);
    this.data = join(resources.scratch, "data");
    const ctx = leg.context(resources, checkout, leg.environment().all, this.signal);
    this.addresses = new Addresses(ctx, this.events, !options.isChild);
    const surroundings = {
      environment: () => this.environment(["setup"]),
      context: (signal?: AbortSignal) => this.context("setup", {}, signal),
    };
    this.#setupCommand = new SetupCommand(leg, surroundings, resources.options.prefix ?? "");
  }

  /** Whether the app runs on this machine. */
  get isLocal(): boolean {
    return runsHere(this.options.target);
  }

  /** What the world's `setup` exported. */
  get exported(): Env {
    return this.#setupCommand.exported;
  }

  /** Stops every command and wait of the stack. */
  end(halt: Halt): void {
    this.#ending.abort(halt);
  }

  environment(roles: readonly Role[], { version, address, providers = [], ...rest }: CommandRequest = {}): Environment {
    const local = { WORLDGATE_DATA: this.data, ...this.addresses.variables(version?.ports), ...address };
    const all: EnvProvider[] = [
      // Paths and ports of this machine mean nothing to a remote deployment.
      ...(roles.includes("deployment") ? [] : [{ env: local }]),
      ...this.services.instances,
      this.instance,
      { env: this.exported },
      ...providers,
    ];
    return this.leg.environment({ ...rest, roles, providers: all, version, overrides: version?.env });
  }

  context(role: Role, request: CommandRequest = {}, signal: AbortSignal = this.signal): Context {
    const { resources, checkout } = this.options;
    return this.leg.context(resources, request.version ?? checkout, this.environment([role], request).all, signal);
  }

  /** The addresses and paths that are true of this stack alone. */
  ownValues({ ports }: Pick<Build, "ports">): string[] {
    return [...this.services.variables, this.addresses.variables(ports), { data: this.data }]
      .flatMap((each) => Object.values(each))
      .filter((value) => value !== LOOPBACK);
  }

  #variables(version?: Build): LegVariables {
    return { exported: this.exported, deployed: this.environment(["deployment"], { version }).own };
  }

  /** Whether worldgate may write to the app's data. */
  writable(through: Channel, version: Build | undefined): boolean {
    return this.instance.writable?.(this.#variables(version), through) ?? true;
  }

  async #openService(config: ServiceConfig, schema?: Schema): Promise<void> {
    const { name, env: declared, usedByBuild = true } = config;
    const service = this.options.snapshot?.services.get(name) ?? (await loadService(config));
    const instance = await service.open({
      ...this.context("service"),
      schema,
      forks: this.options.forks,
      forkOf: this.options.forkOf?.get(name),
      events: this.events,
      partial: this.leg.leg.stage !== "run",
      fail: (reason: string) => this.end(new Halt("broken", reason)),
      originalDir: this.leg.originalDir,
      undiverted: () => this.environment(["service"]).undiverted,
      secretsIn: (env: Env) => registerSecrets(this.leg.redactor, env),
    });
    const context = (): Context => this.context("service", { providers: [instance], declared, strict: true });
    this.services.add(name, { instance, context, usedByBuild });
  }

  /** An old version may need a service that the checkout has dropped. */
  async openServicesOf({ fixture }: Checkout, schema?: Schema): Promise<void> {
    for (const config of servicesOf(this.options.world, this.isLocal ? fixture.services : [])) {
      if (!this.services.has(config.name)) await this.#openService(config, schema);
    }
    this.services.start();
  }

  ready(): Promise<void> {
    return this.services.ready(this.signal);
  }

  async setup(): Promise<void> {
    const { leg } = this;
    const { world, target, checkout, proxied, snapshot } = this.options;
    const { app } = checkout.fixture;
    if (snapshot) cpSync(snapshot.files, this.data, { recursive: true, verbatimSymlinks: true });
    else mkdirSync(this.data);
    if (this.isLocal) await this.addresses.reserve(app.processes.map(({ name }) => name));
    const { schema, server } = await leg.app.commands(this.context("setup"), target);
    this.isProxied = this.isLocal && (proxied === true || app.https || Boolean(proxied && server));
    if (this.isProxied) await this.addresses.proxyServer(app.https, app.https ? undefined : this.options.watch);
    await this.openServicesOf(checkout, schema);
    this.instance = await world.setup(this.context("setup"));
    if (leg.world.setup || leg.world.teardown) {
      await this.ready();
      await this.events.during("setup", () => this.#setupCommand.run());
    }
    leg.redactEnvFiles(checkout);
    leg.require(leg.fixture.requires, this.exported);
    for (const text of this.instance.review?.(this.#variables()) ?? []) leg.hooks.note({ text });
    const env = this.environment(["build", "suite"], { strict: true });
    const warnings = [...dataWarnings(leg.fixture, env), ...(this.isLocal ? [] : remoteWarnings(leg.fixture))];
    if (!this.options.isChild) for (const text of warnings) leg.warn(text);
  }

  /** Copies the data while the app is stopped. It gives nothing when a service cannot be copied. */
  async snapshot(): Promise<Snapshot | undefined> {
    await this.ready();
    const services = await this.services.snapshot();
    if (!services) return undefined;
    const files = join(this.options.resources.scratch, "snapshot");
    cpSync(this.data, files, { recursive: true, verbatimSymlinks: true });
    return { services, files };
  }

  /** Whether the data is worldgate's to discard. */
  get ownsData(): boolean {
    return this.isLocal || this.leg.world.setup !== undefined;
  }

  /** Discards the data, and keeps the addresses. */
  async discardData(): Promise<void> {
    this.options.resources.log("reset the data");
    await this.services.reset(() => {
      rmSync(this.data, { recursive: true, force: true });
      mkdirSync(this.data);
    });
    if (this.leg.world.setup) await this.events.during("setup", () => this.#setupCommand.run());
  }
}
