import type { Env } from "./data.ts";

/** Where a command works. Both paths are absolute. */
export interface Workspace {
  readonly root: string;
  readonly out: string;
  /** worldgate's own variables. */
  readonly host: Env;
}
