import type { Build, Deployment } from "../../../model/app.ts";
import type { SuiteConfig } from "../../../model/config.ts";
import { Excuse, Halt } from "../../../model/errors.ts";
import { collectErrors } from "../../../model/logged-errors.ts";
import { isGreen } from "../../../model/outcome.ts";
import { type Case, casesById } from "../../../model/result.ts";
import type { Router } from "../../../model/routing.ts";
import type { Stack } from "../../../model/stack.ts";
import { withDetail } from "../../../model/words.ts";
import type { DeployPoint } from "./incident.ts";
import { Mixer, type MixingRule, type Side } from "./mixing.ts";
import { type ServedRequest, type StageRun, watchStatements } from "./stage-run.ts";

/** The tests of one version. */
export interface VersionTests {
  readonly suite: SuiteConfig;
  readonly of: Side;
}

/** A step of the deploy failed, so what follows it cannot be tried. */
export class Outage extends Error {
  readonly run: StageRun;

  constructor(moment: DeployPoint, failure: Case, errors: StageRun["errors"]) {
    super(failure.name);
    this.run = { cases: casesById([failure]), errors, answers: [], refused: new Map(), outage: moment };
  }
}

/** Gives an outage as the run that it prevented. */
export function asRun(error: unknown): StageRun {
  if (error instanceof Outage) return error.run;
  throw error;
}

/** A runner's own retry gets a new connection, or the other version, and so would hide an incident. */
function atFirstTry(each: Case): Case {
  if (each.status !== "passed" || each.tries === undefined) return each;
  const message = withDetail("it passed only on the runner's own retry", each.message);
  return { ...each, status: "failed", message, tries: undefined };
}

/** The steps of one deploy, on a stack where the base is running. */
export class Rehearsal {
  readonly stack: Stack;
  readonly #name: string;
  readonly #base: Build;
  readonly #buildHead: (stack: Stack) => Promise<Build>;
  readonly #up: Partial<Record<Side, Deployment>>;
  #head: Promise<Build> | undefined;

  /** `name` starts the names of its logs. */
  constructor(stack: Stack, name: string, buildHead: (stack: Stack) => Promise<Build>) {
    if (!stack.deployment) throw new Error("The base is not running.");
    this.stack = stack;
    this.#name = name;
    this.#base = stack.deployment.build;
    this.#buildHead = buildHead;
    this.#up = { base: stack.deployment };
  }

  head(): Promise<Build> {
    this.#head ??= this.#buildHead(this.stack);
    return this.#head;
  }

  running(side: Side): Deployment {
    const deployment = this.#up[side];
    if (!deployment) throw new Error(`The ${side} is not running.`);
    return deployment;
  }

  /** A step that can itself be the incident. */
  async #step<T>(moment: DeployPoint, name: string, work: () => Promise<T>): Promise<T> {
    const loggedErrors = collectErrors(this.stack.events);
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Halt) || error.outcome !== "broken") throw error;
      throw new Outage(moment, { name, status: "failed", message: error.message }, loggedErrors());
    } finally {
      loggedErrors();
    }
  }

  /** Runs the head's migration while the base serves, and says whether there was one to run. */
  async migrate(): Promise<boolean> {
    const head = await this.head();
    return this.#step("migration", "the migration", () => this.stack.migrate(head));
  }

  async start(side: Side): Promise<void> {
    if (this.#up[side]) return;
    const build = side === "head" ? await this.head() : this.#base;
    const start = (): Promise<Deployment> => this.stack.start(build);
    // A remote deployment also fails for its platform's own reasons, so that is reported as it is.
    if (!this.stack.isLocal) this.#up[side] = await start();
    else if (side === "head") this.#up.head = await this.#step("start", "the new code starts", start);
    else this.#up.base = await this.#step("restart", "the old code starts again", start);
  }

  /** Leaves one version serving alone. */
  async only(side: Side): Promise<void> {
    const other = side === "base" ? "head" : "base";
    if (this.#up[other]) await this.stack.stop(this.#up[other]);
    this.#up[other] = undefined;
    await this.start(side);
  }

  /** Throws an outage if a process has died. */
  async confirm(moment: DeployPoint, errors: StageRun["errors"]): Promise<void> {
    const message = await this.stack.failure();
    if (message) throw new Outage(moment, { name: "every process stays up", status: "failed", message }, errors);
  }

  async #test(moment: DeployPoint, label: string, { suite, of }: VersionTests, route: Router<Side>): Promise<StageRun> {
    const { stack } = this;
    const answers: ServedRequest[] = [];
    const router: Router<Deployment> = (request) => {
      const by = route(request).to;
      return { to: this.running(by), answered: (status) => void answers.push({ ...request, by, status }) };
    };
    const from = of === "base" ? this.#base : this.running("head").build;
    const statements = watchStatements(stack.events);
    const options = { from, router, label: `${this.#name}.${label}`, shard: { index: 1, count: 1 } };
    const { outcome, reason, excuse, cases, errors } = await stack.test(suite, options);
    const seen = statements();
    if (excuse) throw new Excuse(excuse, reason);
    if (outcome === "unavailable") throw new Halt(outcome, `${suite.name}: ${reason}`);
    await this.confirm(moment, errors);
    const trouble = isGreen(outcome) ? undefined : reason;
    return { cases: casesById(cases.map(atFirstTry)), trouble, answers, errors, ...seen };
  }

  /** Runs tests against one version. */
  test(moment: DeployPoint, tests: VersionTests, side: Side, label: string = moment): Promise<StageRun> {
    return this.#test(moment, label, tests, () => ({ to: side }));
  }

  /** Runs tests against both versions at once. */
  async testBoth(tests: VersionTests, rule: MixingRule, first: Side): Promise<StageRun> {
    await this.start("head");
    const mixer = new Mixer(first, rule);
    const run = await this.#test("mixed", `mixed-${rule}-${first}`, tests, (request) => ({ to: mixer.route(request) }));
    return { ...run, mixer };
  }
}
