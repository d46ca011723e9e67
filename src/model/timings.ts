/** What earlier runs took. It shapes jobs, and never a verdict. */
export interface Timings {
  readonly version: 1;
  /** Seconds that a job spends on its install and `prepare`. */
  readonly setup: number;
  /** How many legs ran side by side when these were taken. */
  readonly lanes: number;
  /** Seconds, by leg. */
  readonly legs: Readonly<Record<string, number>>;
}

export const noTimings: Timings = { version: 1, setup: 30, lanes: 2, legs: {} };
