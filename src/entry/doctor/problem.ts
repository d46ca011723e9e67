/** Something to fix. */
export interface Problem {
  /** A file, with a line and a column where there is one. */
  readonly at: string;
  /** What is wrong, and the fix. */
  readonly message: string;
  /** Set when it may be no fault, so that `doctor` still passes. */
  readonly note?: true;
}
