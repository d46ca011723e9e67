/** No needle is shorter. */
export const SHORTEST = 6;
/** No needle is longer. */
export const LONGEST = 96;

export type Span = readonly [start: number, end: number];

const BITS = 18;
/** Each byte shifts the hash by 3 bits, so it depends on the last `SHORTEST` bytes alone. */
const roll = (hash: number, byte: number): number => ((hash << 3) ^ byte) & (2 ** BITS - 1);

/**
 * Finds many short byte strings in one pass. A regular expression slows with each alternative, and one key has
 * hundreds of forms.
 */
export class Needles {
  /** Set for the hash of each needle's start, so that most positions need only one lookup. */
  readonly #starts = new Uint8Array(2 ** BITS);
  readonly #byStart = new Map<string, Set<string>>();
  #sorted: string[] | undefined;

  get isEmpty(): boolean {
    return this.#byStart.size === 0;
  }

  add(needle: Buffer): void {
    const start = needle.toString("latin1", 0, SHORTEST);
    this.#starts[needle.subarray(0, SHORTEST).reduce(roll, 0)] = 1;
    this.#byStart.set(start, (this.#byStart.get(start) ?? new Set<string>()).add(needle.toString("latin1")));
    this.#sorted = undefined;
  }

  /** Every match, by its start. They may overlap. */
  find(bytes: Buffer): Span[] {
    const spans: Span[] = [];
    const starts = this.#starts;
    let text: string | undefined;
    for (let hash = 0, at = 0; at < bytes.length; at++) {
      hash = roll(hash, bytes[at] ?? 0);
      if (!starts[hash] || at + 1 < SHORTEST) continue;
      const start = at + 1 - SHORTEST;
      text ??= bytes.toString("latin1");
      let longest = 0;
      for (const needle of this.#byStart.get(text.slice(start, at + 1)) ?? []) {
        if (needle.length > longest && text.startsWith(needle, start)) longest = needle.length;
      }
      if (longest) spans.push([start, start + longest]);
    }
    return spans;
  }

  /** How many of the last bytes are the start of a needle that more bytes could finish. */
  unfinished(bytes: Buffer): number {
    this.#sorted ??= [...this.#byStart.values()].flatMap((needles) => [...needles]).sort();
    const sorted = this.#sorted;
    for (let end = bytes.subarray(1 - LONGEST).toString("latin1"); end; end = end.slice(1)) {
      let [low, high] = [0, sorted.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((sorted[middle] ?? "") <= end) low = middle + 1;
        else high = middle;
      }
      if (sorted[low]?.startsWith(end)) return end.length;
    }
    return 0;
  }
}
