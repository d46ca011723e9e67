import type { Deployment } from "../../model/app.ts";
import { Halt } from "../../model/errors.ts";
import type { StackWorld } from "./world.ts";

type Proof = () => Promise<string | undefined> | undefined;

const WORLD = "the world's proof";

/** What shows that a stack's world was used. The tests that use a service may all have run on a fork. */
export class Proofs {
  readonly #world: StackWorld;
  readonly #ofForks = new Map<string, string>();

  constructor(world: StackWorld) {
    this.#world = world;
  }

  get #byName(): [string, Proof][] {
    const world = this.#world;
    const proofs = world.services.named.map(([name, service]): [string, Proof] => [name, () => service.prove?.()]);
    const { proof: run } = world.leg.world;
    if (!run) return proofs;
    const ofWorld = async (): Promise<string> => {
      await world.context("setup").execOrThrow(WORLD, { run, label: "proof" });
      return `${WORLD} exited 0`;
    };
    return [...proofs, [WORLD, ofWorld]];
  }

  async takeFrom(fork: Proofs): Promise<void> {
    for (const [name, prove] of fork.#byName) {
      const proof = this.#ofForks.has(name) ? undefined : await prove()?.catch(() => undefined);
      if (proof) this.#ofForks.set(name, proof);
    }
  }

  /** Halts as `broken` unless each one holds. */
  async all(deployment: Deployment | undefined): Promise<string> {
    const proofs = [deployment && (await this.#world.instance.prove?.(deployment))];
    for (const [name, prove] of this.#byName) {
      const ofFork = (error: unknown): string => {
        const proof = error instanceof Halt && this.#ofForks.get(name);
        if (!proof) throw error;
        return proof;
      };
      const proof = (await prove()?.catch(ofFork)) ?? this.#ofForks.get(name);
      const unused = this.#world.services.get(name)?.unused;
      const { leg, hooks } = this.#world.leg;
      // Other legs run the rest of the fixture's suites.
      if (!proof && unused && leg.stage === "run") hooks.note({ text: unused });
      proofs.push(proof);
    }
    return proofs.filter(Boolean).join("; ");
  }
}
