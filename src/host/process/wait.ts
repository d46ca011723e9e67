import { setTimeout as delay } from "node:timers/promises";
import type { Milliseconds } from "../../model/data.ts";

/** Rejects with the signal's own reason, so that a Halt keeps its outcome. */
export async function sleep(time: Milliseconds, signal?: AbortSignal): Promise<void> {
  try {
    await delay(time, undefined, signal && { signal });
  } catch (error) {
    throw signal?.reason ?? error;
  }
}

/** Settles as `work` does, or rejects when the signal fires, even if `work` ignores the signal. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export interface Deadline {
  readonly timeout: Milliseconds;
  readonly signal?: AbortSignal;
  /** What to throw when time runs out. */
  expired(): Error;
}

/** Runs `work` with a signal that fires at the deadline, and rejects then even if `work` goes on. */
export async function within<T>(deadline: Deadline, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const outer = deadline.signal;
  outer?.throwIfAborted();
  const forward = (): void => controller.abort(outer?.reason);
  outer?.addEventListener("abort", forward, { once: true });
  const timer = setTimeout(() => controller.abort(deadline.expired()), deadline.timeout);
  try {
    return await unlessAborted(work(controller.signal), controller.signal);
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", forward);
  }
}

/** Tries until `attempt` gives something other than `undefined`. An error that it throws ends the wait. */
export function until<T>(
  deadline: Deadline & { readonly interval?: Milliseconds },
  attempt: (signal: AbortSignal) => Promise<T | undefined> | T | undefined,
): Promise<T> {
  return within(deadline, async (signal) => {
    for (;;) {
      const value = await attempt(signal);
      if (value !== undefined) return value;
      await sleep(deadline.interval ?? 50, signal);
    }
  });
}
