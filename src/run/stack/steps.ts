import type { Build, BuildTarget } from "../../model/app.ts";
import { Excuse, Halt } from "../../model/errors.ts";
import { isGreen } from "../../model/outcome.ts";
import type { Phase } from "../../model/result.ts";
import type { World } from "../../model/world.ts";
import type { LegContext } from "../leg-context.ts";
import type { Redeployer } from "../redeploy/redeployer.ts";
import type { SuiteRun } from "../suite.ts";
import { Round } from "./round.ts";

/** A piece of a leg's work. A leg can stop before any step, and what is up stays up. */
export type Step = readonly [phase: Phase, run: () => Promise<void>];

/** The suites that share a round, and what the app is built for in it. */
export interface RoundPlan {
  readonly suites: readonly SuiteRun[];
  readonly target: BuildTarget;
}

/** A round on its way from setup to proof. */
export class RoundRun {
  readonly #leg: LegContext;
  readonly #world: World;
  readonly #plan: RoundPlan;
  readonly #logPrefix: string;
  #round: Round | undefined;
  #redeployer: Redeployer | undefined;
  #build: Build | undefined;
  /** Set once a suite has run a case, and the world has been proved. */
  proof: string | undefined;

  constructor(leg: LegContext, world: World, plan: RoundPlan, logPrefix: string) {
    this.#leg = leg;
    this.#world = world;
    this.#plan = plan;
    this.#logPrefix = logPrefix;
  }

  get steps(): readonly Step[] {
    return [
      ["setup", () => this.#setup()],
      ["build", () => this.#ofFirstVersion(() => this.#buildFirst())],
      ["deploy", () => this.#ofFirstVersion(() => this.#deploy())],
      ["test", () => this.#test()],
      ["prove", () => this.#prove()],
    ];
  }

  /** Set from its first step on. */
  get round(): Round | undefined {
    return this.#round;
  }

  /** Where the app answers, once it is deployed. */
  get url(): string | undefined {
    const own = this.#round?.deployment?.url;
    return own && (this.#redeployer?.aliasUrl ?? this.#round?.addresses.variables().WORLDGATE_URL ?? own);
  }

  get #opened(): Round {
    if (!this.#round) throw new Error("The world is not set up.");
    return this.#round;
  }

  async #setup(): Promise<void> {
    const leg = this.#leg;
    const { target } = this.#plan;
    const resources = leg.newScope(this.#logPrefix);
    const redeploy = leg.leg.stage === "redeploy" ? await import("../redeploy/redeployer.ts") : undefined;
    const copying = redeploy?.copyCheckout(leg, leg.context(resources, leg.checkout, {}, leg.runner.signal));
    const checkout = await copying?.catch(async (error: unknown) => {
      await leg.close(resources);
      throw error;
    });
    const proxied = redeploy !== undefined || leg.fixture.suites.some(({ traffic }) => traffic);
    const round = new Round(leg, this.#world, { target, checkout: checkout ?? leg.checkout, resources, proxied });
    this.#round = round;
    this.#redeployer = redeploy && new redeploy.Redeployer(round);
    await round.setup();
  }

  /** Prefixes the errors of an old version, so that they are not blamed on the pull request. */
  async #ofFirstVersion(step: () => Promise<void>): Promise<void> {
    const first = this.#plan.suites[0]?.first;
    await step().catch((error: unknown) => {
      if (!first || !(error instanceof Halt) || error.outcome !== "broken") throw error;
      if (!this.#redeployer?.builtUnconfigured) throw new Halt("broken", `in the old version, ${error.message}`);
      const why = `it has no ${this.#leg.fixture.file}, and with today's commands ${error.message}`;
      // The base gains the file once this change is merged. Any other ref never will.
      if (first.ref === this.#leg.runner.plan.base) throw new Excuse("upgrade", `there is no old version yet: ${why}`);
      throw new Halt("broken", `in the old version, ${why}`);
    });
  }

  async #buildFirst(): Promise<void> {
    const round = this.#opened;
    const first = this.#plan.suites[0]?.first;
    this.#build = await ((first && this.#redeployer?.build(first)) ?? round.build(round.options.checkout));
  }

  async #deploy(): Promise<void> {
    if (!this.#build) throw new Error("The app is not built.");
    await (this.#redeployer ?? this.#opened).deploy(this.#build);
  }

  async #test(): Promise<void> {
    const round = this.#opened;
    const redeployer = this.#redeployer;
    let used = false;
    for (const suite of this.#plan.suites) {
      while (!suite.result) {
        const build = round.deployment?.build;
        if (used && suite.config.fresh && build) {
          // The data on which a suite failed is what `--hold` is for.
          if (this.#leg.runner.hold && this.#plan.suites.some(({ result }) => result && !isGreen(result.outcome)))
            return;
          await round.reset(build);
        }
        used = true;
        await suite.attempt(round, { redeployer });
        // What one try deployed must not reach the next, which gets a round of its own.
        if (redeployer) return;
      }
    }
  }

  async #prove(): Promise<void> {
    const round = this.#opened;
    const ran = this.#plan.suites.some(({ result }) => result?.cases.some(({ status }) => status !== "skipped"));
    // With nothing run there is nothing to prove, and the suites say why better than a failed proof would.
    if (ran)
      this.proof = [await round.prove(), ...new Set(this.#plan.suites.map((suite) => suite.prove()))]
        .filter(Boolean)
        .join("; ");
    round.signal.throwIfAborted();
  }
}
