import { Semaphore } from "../../../host/process/semaphore.ts";
import { SpareCapacity } from "../../../host/process/spare-capacity.ts";
import { Halt } from "../../../model/errors.ts";
import type { Stack } from "../../../model/stack.ts";

/** Gives each piece of work the base on the data as seeded: on a fork, or else in its turn on the stack itself. */
export class FreshStacks {
  readonly #stack: Stack;
  readonly #turn = new Semaphore(1);
  readonly #capacity = new SpareCapacity();
  #canFork: boolean;
  #isUsed: boolean;
  #forks = 0;

  constructor(stack: Stack, canFork: boolean, isUsed: boolean) {
    this.#isUsed = isUsed;
    this.#stack = stack;
    this.#canFork = canFork;
  }

  /** An app may refuse to run twice on one machine, as when it takes a fixed port. */
  async #fork(): Promise<Stack | undefined> {
    const fork = await this.#stack.fork(`fork${++this.#forks}`, { apart: true }).catch((error: unknown) => {
      this.#stack.ctx.signal.throwIfAborted();
      if (!(error instanceof Halt)) throw error;
    });
    if (fork && !(await fork.failure())) return fork;
    this.#canFork = false;
    await fork?.close();
    return undefined;
  }

  /** Runs `work` on the stack itself, whose data is then no longer as seeded. */
  async #inTurn<T>(work: (stack: Stack) => Promise<T>): Promise<T> {
    const release = await this.#turn.acquire();
    try {
      if (this.#isUsed) await this.#stack.reset();
      this.#isUsed = true;
      return await work(this.#stack);
    } finally {
      release();
    }
  }

  /** Pieces of work run side by side while the machine has room for them. */
  use<T>(work: (stack: Stack) => Promise<T>): Promise<T> {
    if (!this.#canFork) return this.#inTurn(work);
    return this.#capacity.run(async () => {
      const fork = this.#canFork && (await this.#fork());
      return fork ? work(fork).finally(() => fork.close()) : this.#inTurn(work);
    });
  }
}
