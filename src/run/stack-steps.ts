import { OwnPortWatch } from "../host/process/proxy/own-port.ts";
import { expectedCopies } from "../kinds/strategies/split/copies.ts";
import { forks } from "../kinds/strategies/strategies.ts";
import { suiteKinds } from "../kinds/suites/kinds.ts";
import { ofOldVersion } from "../kinds/suites/old-version.ts";
import type { Build, BuildTarget } from "../model/app.ts";
import { isGreen } from "../model/outcome.ts";
import type { Phase } from "../model/result.ts";
import type { World } from "../model/world.ts";
import type { LegContext } from "./leg-context.ts";
import { AppStack } from "./stack/stack.ts";
import type { Tests } from "./stack/tests.ts";
import type { SuiteRun } from "./suite.ts";
import { expectsTraffic } from "./traffic.ts";
import { makeVersion } from "./versions/versions.ts";

/** A piece of a leg's work. A leg can stop before any step, and what is up stays up. */
export type LegStep = readonly [phase: Phase, run: () => Promise<void>];

/** The suites that share a stack, and what the app is built for in it. */
interface StackPlan {
  readonly suites: readonly SuiteRun[];
  readonly target: BuildTarget;
}

/** The next stack of a leg, for the suites that have no result yet. */
export function nextStack({ leg, fixture }: LegContext, world: World, pending: readonly SuiteRun[]): StackPlan {
  const target = world.target === "dev" ? "server" : world.target;
  // What one suite deploys must not reach the next.
  if (leg.stage === "redeploy") return { suites: pending.slice(0, 1), target };
  // Where the world allows it, the suites at the front that bring a server of their own run before the app is built.
  const needsServer = ({ config }: SuiteRun): boolean =>
    !suiteKinds[config.kind].bringsServer || config.traffic === true;
  const served = pending.findIndex(needsServer);
  if (world.target !== "dev" || served === 0 || !pending.length) return { suites: pending, target };
  return { suites: served < 0 || fixture.app.start ? pending : pending.slice(0, served), target: "dev" };
}

interface Setting {
  readonly world: World;
  readonly tests: Tests;
  readonly logPrefix: string;
  /** Leaves out a proxy that would only count. */
  readonly direct: boolean;
}

const OWN_PORT =
  "The suites failed behind the proxy that counts requests, where $PORT is not the port that tests call, and the app " +
  "makes its own address from $PORT. So they ran again with no proxy, and that result stands. To save the first run, " +
  'have the app take its address from $WORLDGATE_URL, or give the suites "traffic": false.';

/** A stack on its way from setup to proof. */
export class StackSteps {
  /** Set from its first step on. */
  stack: AppStack | undefined;
  /** Set once a suite has run a case, and the world has been proved. */
  proof: string | undefined;
  /** Set when its suites must run again, in a stack with no proxy. */
  needsDirect = false;
  readonly #leg: LegContext;
  readonly #plan: StackPlan;
  readonly #setting: Setting;
  readonly #watch = new OwnPortWatch();
  #build: Build | undefined;
  #isUnconfigured = false;

  constructor(leg: LegContext, plan: StackPlan, setting: Setting) {
    this.#leg = leg;
    this.#plan = plan;
    this.#setting = setting;
  }

  get steps(): readonly LegStep[] {
    return [
      ["setup", () => this.#setup()],
      ["build", () => this.#ofFirstVersion(() => this.#buildFirst())],
      ["deploy", () => this.#ofFirstVersion(() => this.#deploy())],
      ["test", () => this.#test()],
      ["prove", () => this.#prove()],
    ];
  }

  get #opened(): AppStack {
    if (!this.stack) throw new Error("The world is not set up.");
    return this.stack;
  }

  async #setup(): Promise<void> {
    const leg = this.#leg;
    const { signal } = leg.runner;
    const { target, suites } = this.#plan;
    const { world, tests, logPrefix, direct } = this.#setting;
    const resources = leg.newScope(logPrefix);
    // Its suites change what is deployed, so they work in a copy, behind an address that stays.
    const aliased = leg.leg.stage === "redeploy";
    const ctx = leg.context(resources, leg.checkout, leg.environment().all, signal);
    if (aliased) ctx.log("copy the workspace");
    const copying = aliased ? makeVersion(leg, leg.checkout, {}, ctx) : undefined;
    const copy = await copying?.catch(async (error: unknown) => {
      await leg.close(resources);
      throw error;
    });
    const checkout = copy ?? leg.checkout;
    const all = leg.fixture.suites;
    const proxied = aliased || all.some(({ traffic }) => traffic) || (!direct && all.some(expectsTraffic) && "server");
    const watch = proxied === "server" ? this.#watch : undefined;
    const options = { world, target, checkout, source: checkout, resources, signal, tests, proxied, aliased } as const;
    this.stack = new AppStack(leg, {
      ...options,
      watch,
      forks: suites.some(({ config }) => forks(config)),
      expectedForks: async (stack) => (suites[0] ? expectedCopies(stack, suites[0].config) : []),
    });
    await this.stack.world.setup();
  }

  /** Prefixes the errors of an old version, so that they are not blamed on the pull request. */
  async #ofFirstVersion(step: () => Promise<void>): Promise<void> {
    const first = this.#plan.suites[0]?.first;
    await step().catch((error: unknown) => {
      if (!first) throw error;
      const lacks = this.#isUnconfigured ? this.#leg.fixture.file : undefined;
      throw ofOldVersion(error, lacks, first.ref === this.#leg.runner.plan.base ? "upgrade" : undefined);
    });
  }

  async #buildFirst(): Promise<void> {
    const stack = this.#opened;
    const first = this.#plan.suites[0]?.first;
    const checkout = first ? await stack.checkOut(first) : stack.checkout;
    this.#isUnconfigured = checkout.unconfigured ?? false;
    this.#build = await stack.buildFiles(checkout, first?.env);
  }

  async #deploy(): Promise<void> {
    if (!this.#build) throw new Error("The app is not built.");
    await this.#opened.deploy(this.#build);
  }

  async #test(): Promise<void> {
    const stack = this.#opened;
    const { suites } = this.#plan;
    for (const [index, suite] of suites.entries()) {
      if (index && suite.config.fresh) {
        // The data on which a suite failed is what `--hold` is for.
        if (this.#leg.runner.hold && suites.some(({ result }) => result && !isGreen(result.outcome))) break;
        await stack.reset();
      }
      await suite.run(stack);
    }
    await this.#ruleOutProxy();
  }

  /** A proxy that only counts must not change the verdict. */
  async #ruleOutProxy(): Promise<void> {
    const { suites } = this.#plan;
    const server = this.#opened.deployment?.url;
    const failed = suites.some(({ result }) => result?.outcome === "failed");
    if (!failed || !server || !(await this.#watch.minds(new URL(server)))) return;
    this.#leg.warn(OWN_PORT);
    this.needsDirect = true;
    for (const suite of suites) suite.result = undefined;
  }

  async #prove(): Promise<void> {
    const stack = this.#opened;
    const { suites } = this.#plan;
    // With no test passed there is nothing to prove, and the suites say why better than a failed proof would.
    const hasPassed = ({ result }: SuiteRun): boolean | undefined =>
      result?.outcome === "passed" || result?.cases.some(({ status }) => status === "passed");
    if (suites.some(hasPassed)) {
      const proofs = [await stack.prove(), ...new Set(await Promise.all(suites.map((suite) => suite.prove())))];
      this.proof = proofs.filter(Boolean).join("; ");
    }
    stack.world.signal.throwIfAborted();
  }
}
