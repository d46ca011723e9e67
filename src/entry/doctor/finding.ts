/** Something to mend. */
export interface Finding {
  /** A file, with a line and a column where there is one. */
  readonly at: string;
  /** What is wrong, and the mend. */
  readonly message: string;
}
