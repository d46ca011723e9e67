import { availableParallelism, cpus, freemem } from "node:os";
import { Semaphore } from "./semaphore.ts";
import { sleep } from "./wait.ts";

const SAMPLE = 200;
/** More work starts while this much of one core is idle, and this much memory is free. */
const SPARE = { cores: 0.6, bytes: 2 ** 30 };

/** How many of the cores that this process may use are idle, over a short while. */
async function idleCores(): Promise<number> {
  const idle = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0) / cpus().length;
  const [before, began] = [idle(), performance.now()];
  await sleep(SAMPLE);
  return ((idle() - before) / (performance.now() - began)) * availableParallelism();
}

/** Starts work in order. Work that mostly waits runs side by side, and work that fills the machine takes turns. */
export class SpareCapacity {
  readonly #door = new Semaphore(1);
  #running = 0;

  async run<T>(work: () => Promise<T>): Promise<T> {
    const release = await this.#door.acquire();
    while (this.#running && ((await idleCores()) < SPARE.cores || freemem() < SPARE.bytes));
    this.#running++;
    release();
    return work().finally(() => this.#running--);
  }
}
