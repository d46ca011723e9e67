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

/** What a record says of a suite that may be split. */
export interface SuiteTimes {
  /** The seconds of each file's cases. A file is known as its cases name it. */
  readonly files: readonly { readonly file?: string; readonly group?: string; readonly seconds: number }[];
  /** Seconds that the machine's cores worked while it ran. */
  readonly cpu?: number | undefined;
  /** Identifies its test files, if they failed when they were split and passed when they were not. */
  readonly unsplit?: string | undefined;
}

export function timesKey(leg: { world: string; fixture: string; model: string }, suite: string): string {
  return [leg.world, leg.fixture, leg.model, suite].join("/");
}
