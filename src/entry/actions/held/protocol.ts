// A world keeps its state in memory, so one background process holds the leg from setup-world to the end of the job.
import type { Control } from "../../../host/process/control-client.ts";
import type { Env } from "../../../model/data.ts";
import type { Plan } from "../../../model/plan.ts";
import type { Phase } from "../../../model/result.ts";
import type { LegVerdict } from "../../../model/verdict.ts";
import type { Workspace } from "../../../model/workspace.ts";

/** What the holder is started with. */
export interface Assignment {
  readonly workspace: Workspace;
  readonly plan: Plan;
  readonly leg: string;
}

/** `teardown` ends the leg wherever it stands, and the holder with it. */
export interface PhaseRequest {
  readonly phase: Phase;
  readonly host: Env;
}

export interface LegStanding {
  readonly url?: string | undefined;
  /** Set once the leg has ended. */
  readonly ended?: { readonly verdict: LegVerdict; readonly out: string };
}

export type Greeting = Control | { readonly error: string };
