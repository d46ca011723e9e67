import type { Events, SqlStatement } from "../../../model/events.ts";
import { type Case, errorKey, type LoggedError } from "../../../model/result.ts";
import type { RequestHead } from "../../../model/routing.ts";
import type { DeployPoint } from "./incident.ts";
import type { Mixer, Side } from "./mixing.ts";

export interface ServedRequest extends RequestHead {
  readonly by: Side;
  readonly status: number;
}

/** One run of a suite during a rollout. */
export interface StageRun {
  /** By `caseId`. */
  readonly cases: ReadonlyMap<string, Case>;
  /** Why the run as a whole was not green. */
  readonly trouble?: string | undefined;
  readonly answers: readonly ServedRequest[];
  readonly errors: readonly LoggedError[];
  /** By the error that a database gave, and who got it. */
  readonly refused: ReadonlyMap<string, SqlStatement["by"]>;
  /** A statement by which the tests themselves changed the schema. */
  readonly redefinition?: string | undefined;
  /** Set when a step failed, or a process died. Its one case says which. */
  readonly outage?: DeployPoint;
  readonly mixer?: Mixer;
}

const REDEFINES = /(?:^|;)\s*((drop\s+(table|schema|database)|alter\s+table(?![^;]*\b(dis|en)able\s+trigger))\b[^;]*)/i;
const MOST_REFUSALS = 2000;

/** Starts watching a stack's statements. The function ends that. */
export function watchStatements(events: Events): () => Pick<StageRun, "refused" | "redefinition"> {
  const refused = new Map<string, SqlStatement["by"]>();
  let redefinition: string | undefined;
  const stop = events.listen((event) => {
    if (event.kind !== "statement") return;
    const { by, error, source, text } = event;
    if (error && refused.size < MOST_REFUSALS) refused.set(`${by} ${errorKey({ source, text: error })}`, by);
    if (!error && by === "tools") redefinition ??= REDEFINES.exec(text)?.[1]?.slice(0, 60);
  });
  return () => {
    stop();
    return { refused, redefinition };
  };
}
