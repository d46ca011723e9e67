import type { Events } from "./events.ts";
import { errorKey, type LoggedError } from "./result.ts";

/** Enough to tell a new error from all those that a suite always causes. */
const MOST_ERRORS = 2000;

/** A logged error object has lines such as `severity: 'ERROR',`, which say nothing by themselves. */
export const isErrorField = (text: string): boolean => /^\w+: \S+,$/.test(text);

/** Starts collecting what processes and services log as errors. The function ends that, and gives the distinct ones. */
export function collectErrors(events: Events): () => LoggedError[] {
  const seen = new Map<string, LoggedError>();
  const stop = events.listen((event) => {
    if (event.kind !== "error") return;
    const { source, text } = event;
    const earlier = seen.get(errorKey(event));
    if (earlier) seen.set(errorKey(event), { ...earlier, times: earlier.times + 1 });
    else if (seen.size < MOST_ERRORS) seen.set(errorKey(event), { source, text, times: 1 });
  });
  return () => {
    stop();
    return [...seen.values()];
  };
}
