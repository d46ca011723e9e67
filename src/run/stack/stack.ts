import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { within } from "../../host/process/wait.ts";
import { worldKinds } from "../../kinds/worlds/kinds.ts";
import type { Build, Checkout, Deployment } from "../../model/app.ts";
import type { SuiteConfig } from "../../model/config.ts";
import type { Context } from "../../model/context.ts";
import type { Env, Milliseconds } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";
import type { Events } from "../../model/events.ts";
import type { Span } from "../../model/result.ts";
import type { ServiceInstance } from "../../model/service.ts";
import type { Stack, TestOptions, TestRun } from "../../model/stack.ts";
import type { Version } from "../../model/version.ts";
import { build } from "../build.ts";
import type { LegContext } from "../leg-context.ts";
import { mirror, writtenSince } from "../versions/mirror.ts";
import { makeVersion } from "../versions/versions.ts";
import { type Reach, reach } from "./access.ts";
import { watchData, whyNotFork } from "./forks.ts";
import { type Running, shareData, startProcesses } from "./processes.ts";
import { Proofs } from "./proofs.ts";
import type { Tests } from "./tests.ts";
import { type Snapshot, StackWorld, type WorldOptions } from "./world.ts";

/** Its data goes with it, so an app gets little time to wind down. */
const SHORT_GRACE = 500;

export interface StackOptions extends WorldOptions {
  /** What other versions are made from: the checkout, or the leg's copy of it. */
  readonly source: Checkout;
  readonly tests: Tests;
  /** Whether versions replace one another behind the world's alias. */
  readonly aliased?: boolean;
  /** The labels of the forks that its first suite will ask for. Their services start while its own app does. */
  expectedForks?(stack: Stack): Promise<readonly string[]>;
}

interface Built extends Build {
  /** Builds the same files again. */
  again(): Promise<Built>;
  readonly time: Span;
}

export class AppStack implements Stack {
  readonly world: StackWorld;
  supervised = true;
  readonly #options: StackOptions;
  readonly #proofs: Proofs;
  readonly #parent: AppStack | undefined;
  readonly #children = new Set<AppStack>();
  /** Forks that have their files and services, and whose app starts once they are asked for. */
  readonly #expected = new Map<string, { readonly fork: AppStack; readonly copiedAt: number }>();
  /** Each build as it runs here, with this stack's ports, by its commands. */
  readonly #builds = new Map<Build["commands"], Built>();
  #running: Running[] = [];
  #started: Running[] = [];
  #first: Built | undefined;
  #hasData: boolean;
  #seeded: Snapshot | undefined;
  #alias: string | undefined;
  #forkable: Promise<string | undefined> | undefined;
  #countsForParent = false;
  /** Whether it works in its own copy of every version's files. */
  #isApart = false;
  #deadline: AbortSignal | undefined;
  /** When its first test began. */
  #testedAt: number | undefined;
  /** The wait for its workers to come to rest. It holds until a process starts or a test runs. */
  #confirmed: Promise<unknown> | undefined;
  #closing: Promise<void> | undefined;

  constructor(leg: LegContext, options: StackOptions, parent?: AppStack) {
    this.world = new StackWorld(leg, options);
    this.#options = options;
    this.#parent = parent;
    this.#proofs = new Proofs(this.world);
    this.#hasData = options.snapshot !== undefined;
  }

  get ctx(): Context {
    return this.world.context("setup");
  }

  get events(): Events {
    return this.world.events;
  }

  get checkout(): Checkout {
    return this.#options.checkout;
  }

  get deployment(): Running | undefined {
    return this.#running.at(-1);
  }

  get url(): string | undefined {
    const own = this.deployment?.url;
    return own && (this.#alias ?? this.world.addresses.variables().WORLDGATE_URL ?? own);
  }

  get headers(): Env {
    return this.world.instance.headers ?? {};
  }

  get runs(): readonly TestRun[] {
    return this.#options.tests.runs;
  }

  get ownsData(): boolean {
    return this.world.ownsData;
  }

  get isLocal(): boolean {
    return this.world.isLocal;
  }

  service(name: string): ServiceInstance | undefined {
    return this.world.services.get(name);
  }

  /** Makes a version's files, ready to build. */
  checkOut(version: Version, resources = this.#options.resources): Promise<Checkout> {
    const { leg, signal } = this.world;
    const { source } = this.#options;
    return makeVersion(leg, source, version, leg.context(resources, source, leg.environment().all, signal));
  }

  async build(version?: Version, { beside = false } = {}): Promise<Build> {
    return this.buildFiles(version ? await this.checkOut(version) : this.checkout, version?.env, beside);
  }

  /** `env` is the version's own. */
  async buildFiles(checkout: Checkout, env: Env = {}, beside = false): Promise<Built> {
    const { world } = this;
    const { leg } = world;
    await world.openServicesOf(checkout);
    const commands = await leg.app.commands(world.context("build", { version: checkout }), this.#options.target);
    const version: Build = { ...checkout, commands, env, beside, ports: await this.#reserve({ commands, beside }) };
    if (!commands.hermetic) await world.services.readyForBuild(world.signal);
    // A copy of the checkout is made anew for each run, so its cache key would seldom match.
    const isKeyed = checkout === leg.checkout || checkout.ref !== undefined;
    const cacheable = worldKinds[leg.world.kind].can.cacheBuilds && isKeyed;
    const variables = { ...world.environment(["build"], { version }), perRunValues: world.ownValues(version) };
    const run = (): Promise<void> => build(leg, world.context("build", { version }), version, variables, cacheable);
    const start = Date.now();
    const changesData = await watchData(world, () =>
      world.events.during("build", () => world.instance.building?.(version, run) ?? run()),
    );
    if (checkout !== leg.checkout) shareData(version, world.data);
    const time = { start, seconds: (Date.now() - start) / 1000 };
    const built = { ...version, time, changesData, again: () => this.buildFiles(checkout, env, beside) };
    this.#builds.set(commands, built);
    return built;
  }

  async #reserve({ commands, beside }: Pick<Build, "commands" | "beside">): Promise<Build["ports"]> {
    const names = commands.processes?.map(({ name }) => name) ?? [];
    return this.world.isLocal ? this.world.addresses.reserve(names, beside) : new Map();
  }

  #mirror(files: Checkout, { resources, signal } = this.#options, without?: readonly string[]): Promise<Checkout> {
    return mirror(files, { scratch: mkdtempSync(join(resources.scratch, "files-")), signal }, without);
  }

  /** A build of any stack of the leg, as it runs in this one. */
  async #adopt(version: Build): Promise<Built> {
    const known = this.#builds.get(version.commands);
    if (known) return known;
    await this.world.openServicesOf(version);
    const isElsewhere = this.#isApart && version.top !== this.checkout.top;
    const adopted = {
      ...(version as Built),
      ...(isElsewhere && (await this.#mirror(version))),
      ports: await this.#reserve(version),
    };
    this.#builds.set(version.commands, adopted);
    return adopted;
  }

  async #changeData(step: "migrate" | "seed", of: Build): Promise<boolean> {
    const version = await this.#adopt(of);
    const run = version.commands[step];
    if (!run || !this.world.writable("commands", version)) return false;
    await this.world.ready();
    const ctx = this.world.context("migrate", { version });
    ctx.log(step);
    const what = step === "migrate" ? "the migration" : "the seed";
    const env = (await this.world.services.serve(ctx))?.env;
    await this.events.during(step, () => ctx.execOrThrow(what, { run, env, label: step }));
    return true;
  }

  migrate(version: Build): Promise<boolean> {
    return this.#changeData("migrate", version);
  }

  seed(version: Build): Promise<boolean> {
    return this.#changeData("seed", version);
  }

  /** Between tests too the public address must lead to a running version, as the app itself may call it. */
  #serve(starting?: Build): void {
    const { url, build: version } = this.#running[0] ?? { build: starting };
    if (version) this.world.addresses.route(() => ({ to: { url: this.#alias ?? url, ports: version.ports } }));
  }

  async start(of: Build): Promise<Deployment> {
    const { world } = this;
    const version = await this.#adopt(of);
    await world.ready();
    this.#serve(version);
    const remote = world.instance.deploy?.(version, world.environment(["deployment"], { version }).own);
    const running = await (remote ??
      startProcesses(version, {
        context: ({ env }, port) =>
          world.context("process", { version, address: { PORT: String(port) }, declared: env, strict: true }),
        serve: (ctx) => world.services.serve(ctx),
        proxy: world.addresses.front,
        probing: (work) => this.events.during("probe", work),
        logError: (source, text) => this.events.emit({ kind: "error", source, text }),
        died: (reason) => this.supervised && world.end(new Halt("broken", reason)),
      }));
    this.#running.push(running);
    this.#started.push(running);
    this.#confirmed = undefined;
    this.#serve();
    return running;
  }

  /** A remote deployment stays until the stack closes. */
  async stop(only?: Deployment, grace: number | undefined = only && SHORT_GRACE): Promise<void> {
    const stopping = this.#running.filter((each) => !only || each === only);
    this.#running = this.#running.filter((each) => !stopping.includes(each));
    this.#serve();
    await Promise.all(stopping.map((each) => each.stop?.(grace)));
  }

  async deploy(version: Build, { migrate = true } = {}): Promise<Deployment> {
    const { world } = this;
    const isNew = !this.#hasData;
    const isFirst = !this.#first;
    this.#hasData = true;
    this.#first ??= await this.#adopt(version);
    await this.stop();
    if (migrate) await this.migrate(version);
    if (isNew) await this.#changeData("seed", version);
    if (isFirst && this.#options.forks && !(await this.whyNotFork())) await this.#prepareForks();
    const deployment = await this.start(version);
    if (isNew || isFirst) for (const service of world.services.instances) await service.beforeSuites?.();
    if (this.#options.aliased && deployment.url) this.#alias = await world.instance.alias?.(deployment);
    this.#serve();
    return deployment;
  }

  /** Their apps wait for this one, which must be the first to take any port or lock that only one can have. */
  async #prepareForks(): Promise<void> {
    this.#seeded = await this.world.snapshot();
    const labels = (this.#seeded && (await this.#options.expectedForks?.(this))) ?? [];
    const copiedAt = Date.now();
    const open = async (label: string): Promise<unknown> =>
      this.#expected.set(label, { fork: await this.#openFork(label, true), copiedAt });
    // One that fails is opened again when it is asked for, and then says why.
    await Promise.allSettled(labels.map(open));
  }

  async failure(): Promise<string | undefined> {
    this.#confirmed ??= Promise.all(this.#started.map((each) => each.confirm?.()));
    await this.#confirmed;
    return this.#started.map((each) => each.failure?.()).find(Boolean);
  }

  get #firstBuild(): Built {
    if (!this.#first) throw new Error("Nothing has been deployed.");
    return this.#first;
  }

  async reset(): Promise<boolean> {
    const { world } = this;
    const { aliased } = this.#options;
    if (!world.ownsData && !aliased) {
      world.leg.hooks.note({ text: `"fresh" did nothing: this world's data is not worldgate's to reset.` });
      return false;
    }
    const exported = JSON.stringify(world.exported);
    await this.stop(undefined, SHORT_GRACE);
    this.#started = [];
    if (world.ownsData) {
      await world.discardData();
      this.#hasData = false;
    }
    // The build may have inlined what `setup` exported, and tests that deploy by themselves build over it.
    const isStale = JSON.stringify(world.exported) !== exported || (aliased && !world.isLocal);
    if (isStale || this.#firstBuild.changesData) this.#first = await this.#firstBuild.again();
    await this.deploy(this.#firstBuild);
    return world.ownsData;
  }

  /** How a command reaches the app. */
  reach({ router, from }: Pick<TestOptions, "router" | "from"> = {}, counted = false): Promise<Reach> {
    const serving = this.#running.find(({ build: { dir } }) => dir === from?.dir) ?? this.#running[0];
    return reach(this.world, { url: this.url, deployment: router ? serving : this.deployment, router, counted });
  }

  async test(suite: SuiteConfig, options: TestOptions = {}): Promise<TestRun> {
    this.#testedAt ??= Date.now();
    try {
      return await this.#options.tests.run(
        this.world,
        await this.reach(options, suite.traffic === true),
        suite,
        options,
      );
    } finally {
      this.#confirmed = undefined;
      this.#serve();
    }
  }

  async files(suite: SuiteConfig, options: Pick<TestOptions, "from"> = {}): ReturnType<Stack["files"]> {
    return this.#options.tests.files(this.world, await this.reach(options), suite, options.from);
  }

  async room(): Promise<number> {
    return Math.min(...(await Promise.all(this.world.services.instances.map((each) => each.room?.() ?? Infinity))));
  }

  get #builtAt(): number {
    const { start, seconds } = this.#firstBuild.time;
    return start + seconds * 1000;
  }

  hasChangedFiles(since: number = this.#builtAt): boolean {
    return writtenSince(this.#firstBuild, since, "mtimeMs").length > 0;
  }

  whyNotFork(): Promise<string | undefined> {
    const first = this.#firstBuild;
    this.#forkable ??= whyNotFork(this.world, first, first.time);
    // Without a snapshot a fork migrates for itself, but it does not build.
    if (first.changesData && this.deployment && !this.#seeded && !this.#options.snapshot)
      return Promise.resolve('the build changes the data. Move that step from "app.build" to "app.migrate"');
    return this.#forkable;
  }

  async #child(label: string, checkOut: (options: StackOptions) => Promise<Partial<StackOptions>>): Promise<AppStack> {
    const { leg } = this.world;
    const signal = AbortSignal.any([this.world.signal, ...(this.#deadline ? [this.#deadline] : [])]);
    signal.throwIfAborted();
    const resources = leg.newScope(`${this.#options.resources.options.prefix ?? ""}${label}.`);
    const options = {
      ...this.#options,
      resources,
      signal,
      isChild: true,
      aliased: false,
      forks: false,
      snapshot: undefined,
      forkOf: undefined,
    };
    const own = await checkOut(options).catch(async (error: unknown) => {
      await leg.close(resources);
      throw error;
    });
    const child = new AppStack(leg, { ...options, ...own }, this);
    child.supervised = this.supervised;
    this.#children.add(child);
    await child.#closingOnFailure(child.world.setup());
    return child;
  }

  async #closingOnFailure(work: Promise<unknown>): Promise<void> {
    await work.catch(async (error: unknown) => {
      await this.close(false);
      throw error;
    });
  }

  async #openFork(label: string, apart: boolean): Promise<AppStack> {
    const first = this.#firstBuild;
    // Data in the app's own directory is in no snapshot. Once tests have changed it, a fork must make its own.
    const isUsed = apart && !first.changesData && this.#testedAt && this.hasChangedFiles(this.#testedAt);
    const snapshot = isUsed ? undefined : (this.#seeded ?? this.#options.snapshot);
    const data = apart && !snapshot ? writtenSince(first, this.#builtAt, "birthtimeMs") : [];
    const fork = await this.#child(label, async (options) => ({
      snapshot,
      forkOf: this.world.services,
      checkout: apart ? await this.#mirror(first, options, data) : this.checkout,
    }));
    fork.#isApart = apart;
    if (apart) fork.supervised = false;
    fork.#forkable = this.#forkable;
    return fork;
  }

  /** The fork that was prepared under this label, unless the files that it copied have changed since. */
  async #expectedFork(label: string): Promise<AppStack | undefined> {
    const expected = this.#expected.get(label);
    this.#expected.delete(label);
    if (expected && this.hasChangedFiles(expected.copiedAt)) return void (await expected.fork.close());
    return expected?.fork;
  }

  async fork(label: string, { apart = false } = {}): Promise<Stack> {
    const first = this.#firstBuild;
    const fork = (await this.#expectedFork(label)) ?? (await this.#openFork(label, apart));
    const version = apart ? { ...first, ...fork.checkout } : first;
    await fork.#closingOnFailure(fork.deploy(version, { migrate: !fork.#options.snapshot }));
    fork.#countsForParent = true;
    return fork;
  }

  open(version: Version | undefined, label: string): Promise<Stack> {
    return this.#child(label, async ({ resources }) =>
      version ? { checkout: await this.checkOut(version, resources) } : {},
    );
  }

  /** At the deadline the stacks that `work` made end, and so does this one if it serves that suite alone. */
  within<T>(timeout: Milliseconds, expired: Halt, work: () => Promise<T>): Promise<T> {
    return within({ timeout, expired: () => expired }, (deadline) => {
      this.#deadline = deadline;
      if (this.#options.aliased) deadline.addEventListener("abort", () => this.world.end(expired));
      // It stays until the work has ended, so that work which is late can open no further stack.
      return work().finally(() => {
        if (this.#deadline === deadline) this.#deadline = undefined;
      });
    });
  }

  /** Takes down the stacks that it has forked or opened. */
  async closeChildren(): Promise<void> {
    this.#expected.clear();
    await Promise.all([...this.#children].map((child) => child.close()));
  }

  /** Says what shows that the world was used, or halts as `broken`. */
  async prove(): Promise<string> {
    const proof = await this.#proofs.all(this.deployment);
    await this.failure();
    this.world.signal.throwIfAborted();
    return proof;
  }

  close(green = true): Promise<void> {
    this.#closing ??= this.#close(green);
    return this.#closing;
  }

  async #close(green: boolean): Promise<void> {
    const { world, ctx } = this;
    const parent = this.#parent;
    await this.closeChildren();
    if (parent && this.#countsForParent && !parent.world.signal.aborted) {
      // What dies in a fork would die in the app.
      await this.failure();
      if (!world.signal.aborted) await parent.#proofs.takeFrom(this.#proofs);
      else if (this.supervised && !this.#options.signal.aborted) parent.world.end(world.signal.reason);
    }
    ctx.defer(() => this.stop(undefined, SHORT_GRACE));
    ctx.defer(() => world.instance.finish?.(green));
    await world.leg.close(this.#options.resources);
    world.end(new Halt("broken", "the app has been taken down"));
    if (parent) parent.#children.delete(this);
  }
}
