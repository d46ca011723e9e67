import { setMaxListeners } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Recipe } from "../model/app.ts";
import type { Context } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { Halt } from "../model/errors.ts";
import type { Version } from "../model/suite.ts";
import { withDetail } from "../model/words.ts";
import type { BuildTarget, Deployment, Site, World } from "../model/world.ts";
import { LOOPBACK, reservePort } from "../process/ports.ts";
import { unlessAborted } from "../process/wait.ts";
import { build } from "./build.ts";
import { learnSecrets, listedSecrets } from "./credentials.ts";
import type { Lifetime } from "./lifetime.ts";
import { TEARDOWN_TIME, type TeardownRecord } from "./release.ts";
import { serve } from "./serve.ts";
import type { Setting, Source } from "./setting.ts";
import { readExports } from "./variables.ts";

/** A version that has been built. */
export interface Built {
  readonly source: Source;
  readonly recipe: Recipe;
  readonly env: Env;
}

/** One setting-up of a leg's world, with its own data. A leg has one; a redeploy leg has one for each try of a suite. */
export class Round {
  readonly setting: Setting;
  readonly life: Lifetime;
  /** Also fires when the server dies. */
  readonly signal: AbortSignal;
  /** Where suites run. */
  source: Source;
  /** What the `setup` command exported. */
  exported: Env = {};
  deployment: Deployment = {};
  readonly #world: World;
  readonly #target: BuildTarget;
  readonly #death = new AbortController();
  #site: Site | undefined;
  #port: number | undefined;

  constructor(setting: Setting, world: World, target: BuildTarget, prefix: string) {
    this.setting = setting;
    this.life = setting.lifetime(prefix);
    this.signal = AbortSignal.any([setting.runner.signal, this.#death.signal]);
    setMaxListeners(0, this.signal);
    this.source = setting.checkout;
    this.#world = world;
    this.#target = target;
  }

  get site(): Site {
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
      WORLDGATE_DATA: join(this.life.scratch, "data"),
      ...this.#site?.env,
      ...over,
      ...this.exported,
    };
  }

  #context(source: Source = this.source, over: Env = {}, env: Env = {}, signal = this.signal): Context {
    const { all } = this.setting.variables({ given: this.given(over), source });
    return this.setting.context(this.life, source, { ...all, ...env }, signal);
  }

  async setup(): Promise<void> {
    mkdirSync(join(this.life.scratch, "data"));
    if (this.#target === "dev" || this.#target === "server") this.#port = await reservePort(this.#context());
    const x = this.#context();
    const { schema } = await this.setting.app.recipe(x, this.#target);
    this.#site = await this.#world.setup(x, { schema });
    this.#site.ready?.catch(() => {});
    await this.#runSetupCommand();
    this.setting.require(this.setting.fixture.requires, this.exported);
    this.setting.variables({ given: this.given({ ...this.site.buildEnv, ...this.site.suiteEnv }), strict: true });
  }

  async #ready(): Promise<void> {
    if (this.site.ready) await unlessAborted(this.site.ready, this.signal);
  }

  #teardownRecord(command: string, exports: string): TeardownRecord {
    const { world, fixture, checkout } = this.setting;
    const plain = (all: Env, known: Env = {}): Env =>
      Object.fromEntries(
        Object.entries(all).filter(
          ([name, value]) => !(name in known) && this.life.around.redactor.text(value) === value,
        ),
      );
    const env = plain(this.setting.variables({ given: this.given() }).own);
    const declared = [plain(world.env, env), plain(fixture.env, env)];
    return { command, dirs: [this.source.dir, checkout.dir], env, declared, requires: [...fixture.requires], exports };
  }

  async #runSetupCommand(): Promise<void> {
    const { setup, teardown } = this.setting.world;
    const { redactor } = this.life.around;
    if (setup || teardown) await this.#ready();
    // What setup leaves running ends after teardown, which may need it.
    const services = this.setting.lifetime(this.life.around.prefix);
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
      learnSecrets(redactor, this.exported, [...required, ...listedSecrets(host)]);
      // What `env` makes of them is learnt as it is filled in.
      this.setting.variables({ given: this.given() });
      if (fault) throw fault;
    };
    const lease = teardown
      ? this.life.own(
          { kind: "teardown", label: `the teardown of ${this.setting.leg.id}`, data: record(teardown) },
          async () => {
            const x = this.#context(this.source, {}, {}, new AbortController().signal);
            await x.must("it", { run: teardown, label: "teardown", timeout: TEARDOWN_TIME });
          },
        )
      : undefined;
    if (!setup) return;
    writeFileSync(file, "");
    const x = services.scope(this.#context());
    x.log("setup");
    // Even a setup that fails may have exported what its teardown needs.
    await x
      .must("setup", { run: setup, label: "setup", linger: true, env: { WORLDGATE_ENV: file } })
      .finally(takeExports);
    if (teardown) lease?.update(record(teardown));
  }

  async build(source: Source, version: Version = {}, target: BuildTarget = this.#target): Promise<Built> {
    const { setting, site } = this;
    const recipe = await setting.app.recipe(this.#context(source), target);
    if (!recipe.hermetic) await this.#ready();
    const given = this.given(site.buildEnv);
    const { all, own } = setting.variables({ given, source });
    const env = version.env ?? {};
    const { PORT = "", WORLDGATE_DATA = "" } = given;
    const fleeting = [...Object.values(site.env ?? {}), WORLDGATE_DATA, PORT].filter(Boolean);
    const buildEnv = { all, own, fleeting };
    // A Vercel build is made with the project's secrets, and a copy's path never comes back.
    const cacheable = target !== "vercel" && source === setting.checkout;
    const x = setting.context(this.life, source, { ...all, ...env }, this.signal);
    await build(setting, x, recipe, buildEnv, cacheable);
    return { source, recipe, env };
  }

  /** Migrates, and deploys in place of what ran before. A server on this machine is stopped first. */
  async deploy({ source, recipe, env }: Built): Promise<Deployment> {
    const { site, setting } = this;
    await this.#ready();
    await this.#stopServer();
    if (recipe.data && source !== setting.checkout) {
      mkdirSync(dirname(join(source.dir, recipe.data)), { recursive: true });
      symlinkSync(join(this.life.scratch, "data"), join(source.dir, recipe.data));
    }
    if (recipe.migrate) {
      const x = this.#context(source, {}, env);
      x.log("migrate");
      await x.must("the migration", { run: recipe.migrate, label: "migrate" });
    }
    const deployment = await site.deploy({
      dir: source.dir,
      top: source.top,
      env: { ...setting.variables({ given: { ...site.env, ...this.exported }, source }).own, ...env },
      health: recipe.health,
      serve: () => serve(this.#context(source, site.serverEnv, env), recipe, this.#port ?? 0),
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
    const proofs = [await this.site.prove(this.deployment)];
    if (world.proof) await this.#context().must("the world's proof", { run: world.proof, label: "proof" });
    if (server && !server.running()) await server.exited;
    this.signal.throwIfAborted();
    return [...proofs, world.proof && "the world's proof exited 0"].filter(Boolean).join("; ");
  }

  /** Takes the world down, and says what could not be. */
  async close(green: boolean): Promise<string[]> {
    const x = this.#context();
    // Its data goes with it, so a server gets little time to wind down.
    x.defer(() => this.#stopServer(500));
    x.defer(() => this.#site?.finish?.(green));
    return this.life.close();
  }
}
