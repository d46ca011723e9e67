// Before the deploy is blamed, what failed is tried with the base in the head's place, on new data.
import type { Deployment } from "../../../model/app.ts";
import { Halt, messageOf } from "../../../model/errors.ts";
import type { Case } from "../../../model/result.ts";
import type { Version } from "../../../model/version.ts";
import { withDetail } from "../../../model/words.ts";
import type { Checker } from "./checker.ts";
import type { Deployer } from "./deployer.ts";
import { mixing } from "./mixed-runs.ts";
import type { Stage } from "./options.ts";
import { names, only, type Routing } from "./suite-runs.ts";

const NOT_THE_CHANGE = "so this change is not the cause";

const isBroken = (error: unknown): boolean => error instanceof Halt && error.outcome === "broken";

/** Each method ends what is running. It says why the deploy is not to blame, or nothing if it may be. */
export class Placebo {
  readonly #deployer: Deployer;
  readonly #version: Version;
  readonly #stages: readonly Stage[];

  constructor(deployer: Deployer, base: Version, stages: readonly Stage[]) {
    this.#deployer = deployer;
    this.#version = base;
    this.#stages = stages;
  }

  /** For an app that takes a lock, or a fixed port. `together` are the stages that have both versions up. */
  async startsTwice(together: readonly Stage[]): Promise<string | undefined> {
    if (!(await this.#deployer.restart())) return undefined;
    const twin = await this.#deployer.build(this.#version);
    const clash = await this.#deployer.start(twin).then(
      () => this.#deployer.confirm(),
      (error: unknown) => (isBroken(error) ? messageOf(error) : Promise.reject(error)),
    );
    const fault = `a second copy of the base cannot run beside the first either, ${NOT_THE_CHANGE}`;
    const advice = `It may take a lock on its data, or a fixed port. ${this.#without(together)}`;
    return clash && withDetail(`the app cannot run twice at once: ${fault}. ${advice}`, clash);
  }

  /** For an app that keeps state to itself. */
  async servesTwice(checker: Checker, keys: readonly string[]): Promise<string | undefined> {
    const base = await this.#passingBase(checker, keys);
    if (!base) return undefined;
    const pair = { base, head: await this.#deployer.start(await this.#deployer.build(this.#version)) };
    const failed = await this.#allFail(checker, keys, [mixing(pair, "turns", "base"), mixing(pair, "split", "base")]);
    if (!failed) return undefined;
    const fault = `${names(failed)} fails between two copies of the base too, ${NOT_THE_CHANGE}`;
    const advice =
      "The app may keep sessions, data or a random key in memory, or in its own directory. " +
      `Keep them in a database, Redis or $WORLDGATE_DATA. ${this.#without(["mixed"])}`;
    return withDetail(`two copies of the app do not share their state: ${fault}. ${advice}`, failed[0]?.message);
  }

  /** For a suite that wears its data out. The cases had first failed in its run number `times`. */
  async repeats(checker: Checker, keys: readonly string[], times: number): Promise<string | undefined> {
    const earlier = checker.runs.count;
    const base = await this.#passingBase(checker, keys);
    const failed = base && (await this.#allFail(checker, keys, Array(times - 1).fill(only(base))));
    if (!failed) return undefined;
    const suite = `the suite "${checker.control.tests.config.name}" cannot run ${checker.runs.count - earlier} times on one database`;
    const fault = `${names(failed)} then fails on the base alone too, with no deploy`;
    const advice = "It may fill a page of a list, reach a rate limit, or be flaky. Make it independent of earlier runs";
    return withDetail(`${suite}: ${fault}. ${advice}`, failed[0]?.message);
  }

  /** Data that worldgate cannot reset may still hold what the head wrote. The cases then fail at once. */
  async #passingBase(checker: Checker, keys: readonly string[]): Promise<Deployment | undefined> {
    const base = await this.#deployer.restart();
    return base && !(await this.#failures(checker, keys, only(base))).size ? base : undefined;
  }

  async #failures(checker: Checker, keys: readonly string[], routing: Routing): Promise<Map<string, Case>> {
    const { runs, control } = checker;
    return checker.failures(await runs.run(control.tests, routing, `no-change.${runs.count + 1}`), keys);
  }

  async #allFail(checker: Checker, keys: readonly string[], routings: Routing[]): Promise<Case[] | undefined> {
    const failed = new Map<string, Case>();
    for (const routing of routings) {
      for (const [key, each] of await this.#failures(checker, keys, routing)) failed.set(key, each);
      if (keys.every((key) => failed.has(key))) return [...failed.values()];
    }
    return undefined;
  }

  #without(dropped: readonly Stage[]): string {
    const left = this.#stages.filter((stage) => stage !== "old" && !dropped.includes(stage));
    const stages = (left.length ? left : ["new", "rollback"]).map((stage) => `"${stage}"`).join(", ");
    return `If production never runs two copies at once, give the rollout "stages": [${stages}]`;
  }
}
