// The two sides of a comparison. The base is a second stack beside the head's, with its own services, data and address.
import type { Checkout } from "../../../model/app.ts";
import type { SuiteConfig } from "../../../model/config.ts";
import { Halt, UsageError } from "../../../model/errors.ts";
import { isGreen } from "../../../model/outcome.ts";
import type { Case } from "../../../model/result.ts";
import type { Stack } from "../../../model/stack.ts";
import { firstLine } from "../../../model/words.ts";
import type { Side, Sides } from "../../suites/grading/runs.ts";
import { worldKinds } from "../../worlds/kinds.ts";
import { retryable } from "../retry.ts";
import type { Meter } from "./meter.ts";

/** A suite that can be run again and again on one version. */
interface Target {
  readonly stack: Stack;
  readonly suite: SuiteConfig;
  /** The version whose tests run. */
  readonly from: Checkout;
  readonly label: string;
}

/** Runs one suite's cases again, on the change and on its base. */
export class Reruns {
  /** Why the base could not be run, once that has turned out. */
  baseFault: string | undefined;
  readonly #head: Stack;
  readonly #suite: SuiteConfig;
  readonly #meter: Meter;
  #base: Stack | undefined;

  constructor(head: Stack, suite: SuiteConfig, meter: Meter) {
    this.#head = head;
    this.#suite = suite;
    this.#meter = meter;
  }

  async #run(side: Side, { stack, suite, from, label }: Target, wanted: readonly Case[]): Promise<readonly Case[]> {
    if (this.#suite.fresh) await stack.reset();
    const only = [...new Set(wanted.map(({ name }) => name))];
    const { outcome, reason, cases, evidence } = await this.#meter.watch(stack, side, (signal) =>
      stack.test(suite, { from, only, label, signal }),
    );
    const outage = this.#meter.fatalOutage;
    if (outage) return wanted.map((each) => ({ ...each, status: "failed", outage }));
    if (isGreen(outcome) || outcome === "empty" || (evidence && retryable(evidence))) return cases;
    throw new Halt(
      outcome === "failed" || outcome === "unavailable" ? outcome : "broken",
      `when it was run again, ${reason}`,
    );
  }

  /** The base is deployed when it is first needed. With a server it is tested by `tests`, as the head is. */
  async #baseFor(tests: Checkout): Promise<Target> {
    const { name } = this.#suite;
    const label = `${name}.base`;
    if (!this.#base) {
      const { plan, world, log } = this.#head.ctx;
      if (!plan.base) throw new Halt("empty", "there is no earlier commit");
      if (!worldKinds[world.kind].can.redeploy) throw new Halt("empty", "worldgate cannot deploy it in this world");
      log(`${name}: deploy the base, ${plan.base.slice(0, 7)}`);
      this.#base = await this.#head.open({ ref: plan.base }, label);
      await this.#base.deploy(await this.#base.build());
    }
    const stack = this.#base;
    if (stack.deployment?.url) return { stack, suite: this.#suite, from: tests, label };
    // With no server, the tests and the code that they test are in one tree.
    const { unconfigured, fixture } = stack.checkout;
    const suite = (!unconfigured && fixture.suites.find((each) => each.name === name)) || this.#suite;
    return { stack, suite, from: stack.checkout, label };
  }

  async #onBase(tests: Checkout, wanted: readonly Case[]): Promise<readonly Case[]> {
    if (this.baseFault) return [];
    try {
      return await this.#run("base", await this.#baseFor(tests), wanted);
    } catch (error) {
      this.#head.ctx.signal.throwIfAborted();
      if (this.#meter.overspent || !(error instanceof Halt || error instanceof UsageError)) throw error;
      this.baseFault = firstLine(error.message);
      return [];
    }
  }

  #sidesOf(head: Target): Sides {
    return {
      run: async (side, wanted) => {
        if (this.#meter.overspent) throw new Halt("failed", this.#meter.overspent);
        return side === "head" ? this.#run(side, head, wanted) : this.#onBase(head.from, wanted);
      },
      wait: (outage, starts) => this.#meter.wait(this.#head.ctx, outage, starts),
    };
  }

  get sides(): Sides {
    const [stack, suite] = [this.#head, this.#suite];
    return this.#sidesOf({ stack, suite, from: stack.checkout, label: `${suite.name}.head` });
  }

  /** The same, with these files laid over the head's tests. */
  async sidesWith(files: Readonly<Record<string, string>>): Promise<Sides> {
    const [head, suite] = [this.#head, this.#suite];
    const label = `${suite.name}.unedited`;
    const other = await head.open({ files }, label);
    const stack = head.deployment?.url ? head : other;
    if (stack === other) await other.deploy(await other.build());
    return this.#sidesOf({ stack, suite, from: other.checkout, label });
  }
}
