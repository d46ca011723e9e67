import { join } from "node:path";
import type { LegResult } from "../../model/result.ts";
import { noTimings, type Timings, timingsSchema } from "../../model/timings.ts";
import { writeJson } from "./files.ts";
import { readStored } from "./stored.ts";

export function timingsPath(out: string): string {
  return join(out, "cache", "timings.json");
}

/** Timings only shape jobs, so a missing or damaged file counts as none. */
export function readTimings(out: string): Timings {
  try {
    return readStored(timingsPath(out), "timings.json", timingsSchema);
  } catch {
    return noTimings;
  }
}

export function recordTimings(out: string, results: readonly LegResult[]): void {
  // A leg that broke early says nothing about how long it takes.
  const complete = results.filter(({ proof }) => proof !== null);
  if (!complete.length) return;
  const legs = { ...readTimings(out).legs };
  let [setup, lanes] = [0, 1];
  for (const result of complete) {
    const prepare = result.phases.prepare ?? 0;
    // With idle cores or a cached build, a leg runs faster than the next plan can rely on.
    const floor = result.cached || complete.length < result.lanes ? (legs[result.leg] ?? 0) : 0;
    legs[result.leg] = Number(Math.max(floor, result.seconds - prepare).toFixed(1));
    setup = Math.max(setup, prepare);
    lanes = Math.max(lanes, result.lanes);
  }
  writeJson(timingsPath(out), { version: 1, setup, lanes, legs } satisfies Timings);
}
