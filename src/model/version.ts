import type { Env } from "./data.ts";

/** The checkout, changed by any of these. */
export interface Version {
  /** A git ref, or `base`. */
  readonly ref?: string;
  readonly dependencies?: Env;
  /** Paths from the fixture's directory; `null` removes the file. */
  readonly files?: Readonly<Record<string, string | null>>;
  readonly env?: Env;
}
