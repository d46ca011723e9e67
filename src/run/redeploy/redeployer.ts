import type { Build, Deployment } from "../../model/app.ts";
import { Halt } from "../../model/errors.ts";
import type { Version } from "../../model/suite.ts";
import type { Round } from "../stack/round.ts";
import { makeVersion } from "./versions.ts";

export { copyCheckout } from "./versions.ts";

/** Builds versions in a redeploy leg, and puts them behind the round's one address. */
export class Redeployer {
  /** The world's own alias, where it has one. On this machine the round's proxy does that job. */
  aliasUrl: string | undefined;
  redeploys = 0;
  /** Whether the version that it built last had no configuration of its own. */
  builtUnconfigured = false;
  readonly #round: Round;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(round: Round) {
    this.#round = round;
  }

  async build(version: Version, beside = false): Promise<Build> {
    const { leg, options, signal } = this.#round;
    const ctx = leg.context(options.resources, options.checkout, leg.environment().all, signal);
    const checkout = await makeVersion(leg, options.checkout, version, ctx);
    this.builtUnconfigured = checkout.unconfigured ?? false;
    return this.#round.build(checkout, version.env, beside);
  }

  async deploy(build: Build, options?: { migrate?: boolean }): Promise<Deployment> {
    const deployment = await this.#round.deploy(build, options);
    if (!deployment.url) throw new Halt("broken", 'a redeploy needs a server. Give the fixture an "app.start"');
    this.aliasUrl = await this.#round.instance.alias?.(deployment);
    return deployment;
  }

  /** One at a time. The build comes first, so a failed one leaves the old version serving. */
  redeploy(version: Version, options?: { migrate?: boolean }): Promise<{ dir: string }> {
    const done = this.#queue.then(async () => {
      this.#round.options.resources.log(`redeploy ${version.ref ?? "the checkout"}`);
      const build = await this.build(version);
      await this.deploy(build, options);
      this.redeploys++;
      return { dir: build.dir };
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}
