import { strategyFor } from "../kinds/strategies/strategies.ts";
import { judgeHalt } from "../kinds/suites/judge.ts";
import { oldVersionOf } from "../kinds/suites/old-version.ts";
import type { SuiteConfig } from "../model/config.ts";
import type { Halt } from "../model/errors.ts";
import { isGreen } from "../model/outcome.ts";
import type { SuiteResult } from "../model/result.ts";
import type { Judgement, Strategy } from "../model/stack.ts";
import type { Version } from "../model/version.ts";
import type { LegContext } from "./leg-context.ts";
import type { AppStack } from "./stack/stack.ts";
import { type Tests, timedOut, WIND_DOWN } from "./stack/tests.ts";

const MOST_ERRORS = 20;

/** One suite of a leg, from its listing to its result. */
export class SuiteRun {
  readonly config: SuiteConfig;
  /** Set once nothing more of it will run. */
  result: SuiteResult | undefined;
  /** The version that its stack begins with, where that is not the checkout. */
  first: Version | undefined;
  readonly #leg: LegContext;
  readonly #tests: Tests;

  constructor(leg: LegContext, tests: Tests, config: SuiteConfig) {
    this.#leg = leg;
    this.#tests = tests;
    this.config = config;
  }

  #settle({ evidence: _, ...judged }: Judgement, seconds = 0): void {
    const { name, policy } = this.config;
    const errors =
      judged.outcome !== "passed" && judged.errors?.length ? judged.errors.slice(0, MOST_ERRORS) : undefined;
    this.result = { tries: 1, ...judged, name, policy, errors, seconds: Number(seconds.toFixed(2)) };
  }

  /** Gives it the outcome of a stack that failed, unless it has already failed by itself. */
  endWith(halt: Halt): void {
    const { result } = this;
    if (!result || isGreen(result.outcome))
      this.#settle({ tries: 0, ...result, ...judgeHalt(halt), cases: result?.cases ?? [] }, result?.seconds);
  }

  async list(): Promise<void> {
    const { config } = this;
    const leg = this.#leg;
    const setting = { checkout: leg.checkout, signal: leg.runner.signal };
    try {
      // A world's setup may yet export what it requires.
      if (!leg.world.setup) leg.require(config.requires);
      const suite = await this.#tests.load(config);
      await this.#tests.list(config, setting);
      const { from } = config;
      if (!from && "run" in suite) return;
      this.first = await this.#tests.within(config, { ...setting, step: "list" }, async (ctx) =>
        "run" in suite ? from && (await oldVersionOf(ctx, { from })).version : suite.prepare?.(ctx),
      );
    } catch (error) {
      setting.signal.throwIfAborted();
      this.#settle({ ...judgeHalt(error), tries: 0 });
    }
  }

  /** The deadline comes a little late, so that a single run that times out can still say where it stood. */
  #timed(stack: AppStack, own: Strategy): Strategy {
    return (_, config, options) =>
      stack.within(config.timeout + WIND_DOWN, timedOut(config), () => own(stack, config, options));
  }

  async run(stack: AppStack): Promise<void> {
    const began = performance.now();
    const suite = await this.#tests.load(this.config);
    const own = "run" in suite ? undefined : this.#timed(stack, suite.strategy);
    const strategy = await strategyFor(this.#leg.runner.plan, this.#leg.leg, this.config, own);
    const judged = await strategy(stack, this.config).catch((error: unknown) => {
      stack.world.signal.throwIfAborted();
      return judgeHalt(error);
    });
    await stack.closeChildren();
    this.#settle(judged, (performance.now() - began) / 1000);
    stack.world.signal.throwIfAborted();
  }

  /** What its runs add to the leg's proof. */
  async prove(): Promise<string | undefined> {
    const suite = await this.#tests.load(this.config);
    return "run" in suite ? suite.prove?.() : undefined;
  }
}
