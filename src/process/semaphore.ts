/** Hands out a fixed number of units, first come first served. */
export class Semaphore {
  readonly #size: number;
  readonly #waiting: { units: number; grant: () => void }[] = [];
  #free: number;

  constructor(size: number) {
    this.#size = size;
    this.#free = size;
  }

  /** Gives the way to return the units. Asking for more than there are waits for all of them. */
  async acquire(wanted = 1): Promise<() => void> {
    let units = Math.min(wanted, this.#size);
    await new Promise<void>((grant) => {
      this.#waiting.push({ units, grant });
      this.#serve();
    });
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
