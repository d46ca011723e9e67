import type { Agent, Need } from "../drivers/driver.ts";
import type { Timeline } from "../timeline.ts";

export interface Seen extends Pick<Agent, "file" | "stderr"> {
  readonly timeline: Timeline;
}

/** A description of the failed expectation, or `undefined` if it was met. */
export type Judge = (seen: Seen) => string | undefined;

/** One expectation of a file. */
export interface Check extends Need {
  readonly judge: Judge;
}
