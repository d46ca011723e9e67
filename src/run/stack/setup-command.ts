import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Context, Lease } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { listedSecrets, registerSecrets } from "../credentials.ts";
import type { Environment } from "../environment.ts";
import type { LegContext } from "../leg-context.ts";
import { TEARDOWN_TIME, type TeardownRecord } from "../release.ts";
import { readExports } from "../variables.ts";

/** What the commands need of their stack. Both reflect the latest exports. */
interface Surroundings {
  environment(): Environment;
  context(signal?: AbortSignal): Context;
}

/** A world's `setup` and `teardown` commands, for one stack. */
export class SetupCommand {
  /** What `setup` wrote to WORLDGATE_ENV. */
  exported: Env = {};
  readonly #leg: LegContext;
  readonly #stack: Surroundings;
  readonly #logPrefix: string;
  #undo: (() => Promise<void>) | undefined;

  constructor(leg: LegContext, stack: Surroundings, logPrefix: string) {
    this.#leg = leg;
    this.#stack = stack;
    this.#logPrefix = logPrefix;
  }

  /** What lets `sweep` run the teardown after a kill. It leaves out every value that holds a secret. */
  #record(command: string, exports: string): TeardownRecord {
    const { world, fixture, checkout, redactor } = this.#leg;
    const plain = (all: Env, known: Env = {}): Env =>
      Object.fromEntries(
        Object.entries(all).filter(([name, value]) => !(name in known) && redactor.text(value) === value),
      );
    const env = plain(this.#stack.environment().own);
    const declared = [plain(world.env, env), plain(fixture.env, env)];
    const dirs = [this.#stack.context().dir, checkout.dir];
    return { command, dirs, env, declared, requires: [...fixture.requires], exports };
  }

  #readExports(file: string): void {
    const { redactor, required, host } = this.#leg;
    const { exported, fault } = readExports(file);
    this.exported = exported;
    registerSecrets(redactor, exported, [...required, ...listedSecrets(host)]);
    // This registers the secrets that `env` composes from the exports.
    this.#stack.environment();
    if (fault) throw fault;
  }

  #trackTeardown(ctx: Context, command: string, file: string): Lease {
    const resource = { kind: "teardown", label: `the teardown of ${ctx.leg.id}`, data: this.#record(command, file) };
    return ctx.track(resource, async () => {
      // It runs after Ctrl-C too, so it takes no notice of the stack's signal.
      const late = this.#stack.context(new AbortController().signal);
      await late.execOrThrow("it", { run: command, label: "teardown", timeout: TEARDOWN_TIME });
    });
  }

  /** Runs `setup`. A second call first undoes the earlier one. */
  async run(): Promise<void> {
    await this.#undo?.();
    this.exported = {};
    const { setup, teardown } = this.#leg.world;
    const ctx = this.#stack.context();
    // What setup leaves running ends after teardown, which may need it.
    const lingering = this.#leg.newScope(this.#logPrefix);
    ctx.defer(() => this.#leg.close(lingering));
    const file = join(lingering.scratch, "env");
    const lease = teardown ? this.#trackTeardown(ctx, teardown, file) : undefined;
    this.#undo = async () => {
      await lease?.release();
      await this.#leg.close(lingering);
    };
    if (!setup) return;
    writeFileSync(file, "");
    ctx.log("setup");
    // Even a setup that fails may have exported what its teardown needs.
    await lingering
      .scope(ctx)
      .execOrThrow("setup", { run: setup, label: "setup", linger: true, env: { WORLDGATE_ENV: file } })
      .finally(() => this.#readExports(file));
    if (teardown) lease?.update(this.#record(teardown, file));
  }
}
