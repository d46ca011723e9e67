/** Hands out a fixed number of units, first come first served. */
export class Semaphore {
  readonly #size: number;
  readonly #waiting: { units: number; grant: () => void }[] = [];
  #free: number;

  constructor(size: number) {
    this.#size = size;
    this.#free = size;
  }

  /** Resolves to a function that releases the units. A request for more than exist waits for all of them. */
  async acquire(wanted = 1): Promise<() => void> {
    const units = Math.min(wanted, this.#size);
    await new Promise<void>((grant) => {
      this.#waiting.push({ units, grant });
      this.#serve();
    });
    return this.#receipt(units);
  }

  /** Takes a unit at once, even past the limit. Waiting requests are delayed to compensate. */
  seize(): () => void {
    this.#free--;
    return this.#receipt(1);
  }

  #receipt(taken: number): () => void {
    let units = taken;
    return () => {
      this.#free += units;
      units = 0;
      this.#serve();
    };
  }

  #serve(): void {
    for (let next = this.#waiting[0]; next && next.units <= this.#free; next = this.#waiting[0]) {
      this.#waiting.shift();
      this.#free -= next.units;
      next.grant();
    }
  }
}
