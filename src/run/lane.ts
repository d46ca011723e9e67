import type { Semaphore } from "../host/process/semaphore.ts";

/** A leg's share of the processor: one of the runner's slots. */
export class Lane {
  readonly #slots: Semaphore;
  #release: (() => void) | undefined;

  constructor(slots: Semaphore) {
    this.#slots = slots;
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    this.#release = await this.#slots.acquire();
    return work().finally(() => this.#release?.());
  }

  /** Lends the slot to another leg during `wait`. */
  idle<T>(wait: () => Promise<T>): Promise<T> {
    const release = this.#release;
    this.#release = undefined;
    release?.();
    // It goes on even if no slot is free: what it keeps elsewhere, such as a deployment, should not wait.
    return wait().finally(() => {
      if (release) this.#release = this.#slots.seize();
    });
  }
}
