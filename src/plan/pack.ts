import type { Job, Leg, Stage } from "../model/plan.ts";
import type { Timings } from "../model/timings.ts";

/** The most that one of GitHub's matrices holds. */
export const MAX_JOBS = 256;
/** About what a small eve fixture takes beside other legs. */
const UNKNOWN_SECONDS = 20;

/** Legs vary from run to run, and each job pays for a checkout and a first start that no timing holds. */
const PLANNED_SHARE = 0.9;

export type Packing = "auto" | "per-leg" | number;

interface Work {
  readonly leg: Leg;
  readonly seconds: number;
}

interface Bin {
  readonly legs: string[];
  /** When each lane is next free, soonest first. */
  readonly lanes: number[];
  /** When each fixture's directory is next free: its legs take turns. */
  readonly busy: Map<string, number>;
}

const span = (bin: Bin): number => bin.lanes.at(-1) ?? 0;
const start = (bin: Bin, { leg }: Work): number => Math.max(bin.lanes[0] ?? 0, bin.busy.get(leg.fixture) ?? 0);

/** The job where the leg can start soonest, and of those the shortest. */
function soonest(bins: readonly Bin[], item: Work): Bin {
  let best = bins[0] as Bin;
  let earliest = start(best, item);
  for (const bin of bins) {
    const lead = (bin.lanes[0] ?? 0) - earliest || span(bin) - span(best);
    // Most jobs lose by their lanes alone, which spares looking the fixture up.
    if (lead >= 0 || (start(bin, item) - earliest || span(bin) - span(best)) >= 0) continue;
    best = bin;
    earliest = start(bin, item);
  }
  return best;
}

/** Longest first, each to the job where it can start soonest. */
function fill(work: readonly Work[], count: number, lanes: number): Bin[] {
  const bins = Array.from({ length: count }, (): Bin => ({ legs: [], lanes: Array(lanes).fill(0), busy: new Map() }));
  for (const item of work) {
    const bin = soonest(bins, item);
    const end = start(bin, item) + item.seconds;
    bin.legs.push(item.leg.id);
    bin.lanes[0] = end;
    bin.lanes.sort((a, b) => a - b);
    bin.busy.set(item.leg.fixture, end);
  }
  return bins;
}

/** The fewest jobs that each end within the budget, or within the longest leg. */
function fewest(work: readonly Work[], most: number, lanes: number, budget: number): number {
  const limit = Math.max(budget, work[0]?.seconds ?? 0);
  const total = work.reduce((sum, { seconds }) => sum + seconds, 0);
  // No fewer can hold the work, and the answer is seldom far above.
  let [low, high] = [Math.min(most, Math.max(1, Math.floor(total / lanes / limit))), most];
  for (let step = 1; low < high; step *= 2) {
    const middle = Math.min(low + step, (low + high) >> 1);
    if (fill(work, middle, lanes).every((bin) => span(bin) <= limit)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Packs legs into jobs of at most `target` seconds. Within a job the longest legs come first. */
export function pack(legs: readonly Leg[], packing: Packing, timings: Timings, target: number): Job[] {
  const known = legs.flatMap(({ id }) => timings.legs[id] ?? []).sort((a, b) => a - b);
  const typical = known[known.length >> 1] ?? UNKNOWN_SECONDS;
  return (["run", "redeploy"] as const).flatMap((stage: Stage) => {
    const work = legs
      .filter((leg) => leg.stage === stage)
      .map((leg) => ({ leg, seconds: Math.max(timings.legs[leg.id] ?? typical, 0.1) }))
      .sort((a, b) => b.seconds - a.seconds);
    if (!work.length) return [];
    // The stages share the limit, so that one matrix can hold them both.
    const share = 1 + Math.floor(((MAX_JOBS - 2) * work.length) / legs.length);
    const most = Math.min(work.length, legs.length <= MAX_JOBS || work.length === legs.length ? MAX_JOBS : share);
    const budget = target * PLANNED_SHARE - timings.setup;
    const asked = packing === "per-leg" ? most : packing;
    const count = asked === "auto" ? fewest(work, most, timings.lanes, budget) : Math.min(asked, most);
    return fill(work, count, timings.lanes).map((bin, i) => ({
      name: `${stage}-${i + 1}`,
      stage,
      legs: bin.legs,
      seconds: Math.round(timings.setup + span(bin)),
    }));
  });
}

/** Whether one job can run all these legs, redeploys included, within `target` seconds or within the longest leg. */
export function fitsOneJob(legs: readonly Leg[], timings: Timings, target: number): boolean {
  const together = legs.map((leg): Leg => ({ ...leg, stage: "run" }));
  return pack(together, "auto", timings, target).length <= 1;
}
