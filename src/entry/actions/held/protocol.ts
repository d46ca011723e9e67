// A world keeps its state in memory, so one background process holds the leg from setup-world to the end of the job.
// Each step connects to its socket, sends one request as a line of JSON, and reads replies until the last.
import type { Env } from "../../../model/data.ts";
import type { Plan } from "../../../model/plan.ts";
import type { Phase } from "../../../model/result.ts";
import type { LegVerdict } from "../../../model/verdict.ts";
import type { Workspace } from "../../../model/workspace.ts";

/** Tells later steps where the socket is. */
export const SOCKET_VARIABLE = "WORLDGATE_LEG_SOCKET";

/** What the holder is started with. */
export interface Assignment {
  readonly socket: string;
  readonly workspace: Workspace;
  readonly plan: Plan;
  readonly leg: string;
}

/** `teardown` ends the leg wherever it stands, and the holder with it. */
export interface Request {
  readonly phase: Phase;
  readonly host: Env;
}

export interface Standing {
  readonly url?: string | undefined;
  /** Set once the leg has ended. */
  readonly ended?: { readonly verdict: LegVerdict; readonly out: string };
}

export type Reply = { readonly line: string } | { readonly error: string } | { readonly standing: Standing };
