import type { Env } from "./data.ts";

/** A program that a service starts, and the packages that bring it. On GitHub, the actions install one that is absent. */
export interface Tool {
  /** For people: "Redis". */
  readonly name: string;
  /** Quick, and contacts nothing. */
  isPresent(host: Env): boolean;
  /** Ubuntu's package. */
  readonly apt?: string;
  readonly brew?: string;
  /** conda-forge's packages, for a program or a version that Ubuntu lacks. */
  readonly conda?: readonly string[];
}
