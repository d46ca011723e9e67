import { setMaxListeners } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LOOPBACK, reservePort } from "../host/process/ports.ts";
import { unlessAborted } from "../host/process/wait.ts";
import type { Recipe } from "../model/app.ts";
import type { Context } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { Halt } from "../model/errors.ts";
import type { Version } from "../model/suite.ts";
import { withDetail } from "../model/words.ts";
import type { BuildTarget, Deployment, World, WorldInstance } from "../model/world.ts";
import { build } from "./build.ts";
import { listedSecrets, registerSecrets } from "./credentials.ts";
import type { Checkout, LegContext } from "./leg-context.ts";
import { TEARDOWN_TIME, type TeardownRecord } from "./release.ts";
import type { ResourceScope } from "./resource-scope.ts";
import { serve } from "./serve.ts";
import { readExports } from "./variables.ts";

/** A version that has been built. */
export interface Built {
  readonly source: Checkout;
  readonly recipe: Recipe;
  readonly env: Env;
}

/** One setting-up of a leg's world, with its own data. A leg has one; a redeploy leg has one for each try of a suite. */
export class Round {
  readonly setting: LegContext;
  readonly resources: ResourceScope;
  /** Also fires when the server dies. */
  readonly signal: AbortSignal;
  /** Where suites run. */
  source: Checkout;
  /** What the `setup` command exported. */
  exported: Env = {};
  deployment: Deployment = {};
  readonly #world: World;
  readonly #target: BuildTarget;
  readonly #death = new AbortController();
  #site: WorldInstance | undefined;
  #port: number | undefined;

  constructor(setting: LegContext, world: World, target: BuildTarget, prefix: string) {
    this.setting = setting;
    this.resources = setting.newScope(prefix);
    this.signal = AbortSignal.any([setting.runner.signal, this.#death.signal]);
    setMaxListeners(0, this.signal);
    this.source = setting.checkout;
    this.#world = world;
    this.#target = target;
  }

  get instance(): WorldInstance {
    if (!this.#site) throw new Error("The world is not set up.");
    return this.#site;
  }

  /** Where the app is, or where a suite that starts it should put it. */
  get address(): Env {
    const url = this.deployment.url ?? (this.#port && `http://${LOOPBACK}:${this.#port}`);
    return { ...(this.#port && { PORT: String(this.#port) }), ...(url && { WORLDGATE_URL: url }) };
  }

  /** What the world adds for everything that runs in it, with `over` on top. */
  given(over: Env = {}): Env {
    return {
      ...this.address,
      WORLDGATE_DATA: join(this.resources.scratch, "data"),
      ...this.#site?.env,
      ...over,
      ...this.exported,
    };
  }

  #context(source: Checkout = this.source, over: Env = {}, env: Env = {}, signal = this.signal): Context {
    const { all } = this.setting.variables({ given: this.given(over), source });
    return this.setting.context(this.resources, source, { ...all, ...env }, signal);
  }

  async setup(): Promise<void> {
    mkdirSync(join(this.resources.scratch, "data"));
    if (this.#target === "dev" || this.#target === "server") this.#port = await reservePort(this.#context());
    const ctx = this.#context();
    const { schema } = await this.setting.app.recipe(ctx, this.#target);
    this.#site = await this.#world.setup(ctx, { schema });
    this.#site.ready?.catch(() => {});
    await this.#runSetupCommand();
    this.setting.require(this.setting.fixture.requires, this.exported);
    this.setting.variables({
      given: this.given({ ...this.instance.buildEnv, ...this.instance.suiteEnv }),
      strict: true,
    });
  }

  async #ready(): Promise<void> {
    if (this.instance.ready) await unlessAborted(this.instance.ready, this.signal);
  }

  #teardownRecord(command: string, exports: string): TeardownRecord {
    const { world, fixture, checkout } = this.setting;
    const plain = (all: Env, known: Env = {}): Env =>
      Object.fromEntries(
        Object.entries(all).filter(
          ([name, value]) => !(name in known) && this.resources.options.redactor.text(value) === value,
        ),
      );
    const env = plain(this.setting.variables({ given: this.given() }).own);
    const declared = [plain(world.env, env), plain(fixture.env, env)];
    return { command, dirs: [this.source.dir, checkout.dir], env, declared, requires: [...fixture.requires], exports };
  }

  async #runSetupCommand(): Promise<void> {
    const { setup, teardown } = this.setting.world;
    const { redactor } = this.resources.options;
    if (setup || teardown) await this.#ready();
    // What setup leaves running ends after teardown, which may need it.
    const services = this.setting.newScope(this.resources.options.prefix);
    this.#context().defer(async () => {
      for (const text of await services.close()) this.setting.notes.push({ text });
    });
    const file = join(services.scratch, "env");
    const record = (command: string): TeardownRecord => this.#teardownRecord(command, file);
    const takeExports = (): void => {
      const { fixture, suites, host } = this.setting;
      const { exported, fault } = readExports(file);
      this.exported = exported;
      const required = [fixture, ...suites].flatMap(({ requires }) => requires);
      registerSecrets(redactor, this.exported, [...required, ...listedSecrets(host)]);
      // What `env` makes of them is learnt as it is filled in.
      this.setting.variables({ given: this.given() });
      if (fault) throw fault;
    };
    const lease = teardown
      ? this.resources.track(
          { kind: "teardown", label: `the teardown of ${this.setting.leg.id}`, data: record(teardown) },
          async () => {
            const ctx = this.#context(this.source, {}, {}, new AbortController().signal);
            await ctx.execOrThrow("it", { run: teardown, label: "teardown", timeout: TEARDOWN_TIME });
          },
        )
      : undefined;
    if (!setup) return;
    writeFileSync(file, "");
    const ctx = services.scope(this.#context());
    ctx.log("setup");
    // Even a setup that fails may have exported what its teardown needs.
    await ctx
      .execOrThrow("setup", { run: setup, label: "setup", linger: true, env: { WORLDGATE_ENV: file } })
      .finally(takeExports);
    if (teardown) lease?.update(record(teardown));
  }

  async build(source: Checkout, version: Version = {}, target: BuildTarget = this.#target): Promise<Built> {
    const { setting, instance } = this;
    const recipe = await setting.app.recipe(this.#context(source), target);
    if (!recipe.hermetic) await this.#ready();
    const given = this.given(instance.buildEnv);
    const { all, own } = setting.variables({ given, source });
    const env = version.env ?? {};
    const { PORT = "", WORLDGATE_DATA = "" } = given;
    const perRunValues = [...Object.values(instance.env ?? {}), WORLDGATE_DATA, PORT].filter(Boolean);
    const buildEnv = { all, own, perRunValues };
    // A Vercel build is made with the project's secrets, and a copy's path never comes back.
    const cacheable = target !== "vercel" && source === setting.checkout;
    const ctx = setting.context(this.resources, source, { ...all, ...env }, this.signal);
    await build(setting, ctx, recipe, buildEnv, cacheable);
    return { source, recipe, env };
  }

  /** Migrates, and deploys in place of what ran before. A server on this machine is stopped first. */
  async deploy({ source, recipe, env }: Built): Promise<Deployment> {
    const { instance, setting } = this;
    await this.#ready();
    await this.#stopServer();
    if (recipe.data && source !== setting.checkout) {
      mkdirSync(dirname(join(source.dir, recipe.data)), { recursive: true });
      symlinkSync(join(this.resources.scratch, "data"), join(source.dir, recipe.data));
    }
    if (recipe.migrate) {
      const ctx = this.#context(source, {}, env);
      ctx.log("migrate");
      await ctx.execOrThrow("the migration", { run: recipe.migrate, label: "migrate" });
    }
    const deployment = await instance.deploy({
      dir: source.dir,
      top: source.top,
      env: { ...setting.variables({ given: { ...instance.env, ...this.exported }, source }).own, ...env },
      health: recipe.health,
      serve: () => serve(this.#context(source, instance.serverEnv, env), recipe, this.#port ?? 0),
    });
    this.deployment = deployment;
    void deployment.server?.exited.then(({ ended, tail }) => {
      if (this.deployment === deployment)
        this.#death.abort(new Halt("broken", withDetail(`the server ${ended} while it was needed`, tail)));
    });
    return deployment;
  }

  async #stopServer(grace?: number): Promise<void> {
    const { server } = this.deployment;
    this.deployment = {};
    await server?.stop(grace);
  }

  async prove(): Promise<string> {
    const { world } = this.setting;
    const { server } = this.deployment;
    const proofs = [await this.instance.prove(this.deployment)];
    if (world.proof) await this.#context().execOrThrow("the world's proof", { run: world.proof, label: "proof" });
    if (server && !server.running()) await server.exited;
    this.signal.throwIfAborted();
    return [...proofs, world.proof && "the world's proof exited 0"].filter(Boolean).join("; ");
  }

  /** Takes the world down, and says what could not be. */
  async close(green: boolean): Promise<string[]> {
    const ctx = this.#context();
    // Its data goes with it, so a server gets little time to wind down.
    ctx.defer(() => this.#stopServer(500));
    ctx.defer(() => this.#site?.finish?.(green));
    return this.resources.close();
  }
}
