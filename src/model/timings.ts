import * as z from "zod";
import type { Parsed } from "./data.ts";

const seconds = z.number().min(0);

/** What earlier runs took. It shapes jobs, and never a verdict. */
export const timingsSchema = z.object({
  version: z.literal(1),
  /** What a job spends on its install and `prepare`. */
  setup: seconds,
  /** How many legs ran side by side when these were taken. */
  lanes: z.int().min(1).max(1024),
  legs: z.record(z.string(), seconds),
});
export type Timings = Parsed<typeof timingsSchema>;

export const noTimings: Timings = { version: 1, setup: 30, lanes: 2, legs: {} };

/** What a record says of a suite that may be split. */
export const suiteTimesSchema = z.object({
  /** The seconds of each file's cases. A file is known as its cases name it. */
  files: z.array(z.object({ file: z.string().optional(), group: z.string().optional(), seconds: z.number() })),
  /** Seconds that the machine's cores worked while it ran. */
  cpu: z.number().optional(),
  /** Identifies its test files, if they failed when they were split and passed when they were not. */
  unsplit: z.string().optional(),
});
export type SuiteTimes = Parsed<typeof suiteTimesSchema>;

export function timesKey(leg: { world: string; fixture: string; model: string }, suite: string): string {
  return [leg.world, leg.fixture, leg.model, suite].join("/");
}
