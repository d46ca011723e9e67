import { errorKey, type LoggedError } from "../../model/result.ts";

const MOST_LINES = 20;

/** Passes the errors that processes and services log to whoever is collecting them. */
export class ErrorLog {
  readonly #collectors = new Map<Map<string, LoggedError>, number>();

  add(source: string, text: string): void {
    const key = errorKey({ source, text });
    for (const [seen, most] of this.#collectors) {
      const earlier = seen.get(key);
      if (earlier) seen.set(key, { ...earlier, times: earlier.times + 1 });
      else if (seen.size < most) seen.set(key, { source, text, times: 1 });
    }
  }

  /** Starts collecting. The function ends that, and gives the first distinct errors. */
  collect(most: number = MOST_LINES): () => LoggedError[] {
    const seen = new Map<string, LoggedError>();
    this.#collectors.set(seen, most);
    return () => {
      this.#collectors.delete(seen);
      return [...seen.values()];
    };
  }
}
