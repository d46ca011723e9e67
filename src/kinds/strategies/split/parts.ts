// How a suite's files are shared out, and over how many copies. Nothing here does I/O.
import { fileFinder, type TestFile } from "../../../model/selection.ts";
import type { SuiteTimes } from "../../../model/timings.ts";

/** Seconds that a runner takes to load a file, and to start. No report shows either. */
const FILE_LOAD = 0.1;
const RUNNER_START = 1;
const MOST_COPIES = 16;
/** A test's steps wait for one another, so however many copies there are, the cores are idle some of the time. */
const MOST_BUSY = 0.85;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Shares things out, the heaviest first and each to the lightest part. A tie goes to the earlier one. */
export function balance<T>(things: readonly T[], count: number, weightOf: (thing: T) => number): T[][] {
  const parts = Array.from({ length: Math.min(count, things.length) }, () => ({ things: [] as T[], weight: 0 }));
  for (const thing of things.toSorted((a, b) => weightOf(b) - weightOf(a))) {
    const lightest = parts.reduce((best, part) => (part.weight < best.weight ? part : best));
    lightest.things.push(thing);
    lightest.weight += weightOf(thing);
  }
  return parts.map((part) => part.things);
}

/**
 * At most `count` parts, by the recorded times. A file with none is judged by its size. The order of `files` changes
 * nothing, so jobs on different machines agree.
 */
export function partition(files: readonly TestFile[], count: number, times: SuiteTimes | undefined): TestFile[][] {
  const fileOf = fileFinder(files);
  const recorded = new Map<TestFile, number>();
  for (const each of times?.files ?? []) {
    const file = fileOf({ name: "", ...each });
    if (file) recorded.set(file, (recorded.get(file) ?? 0) + each.seconds);
  }
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const known = sorted.filter((file) => recorded.has(file));
  const perByte = sum(known.map((file) => recorded.get(file) ?? 0)) / sum(known.map(({ bytes }) => bytes)) || 0.001;
  return balance(sorted, count, (file) => FILE_LOAD + (recorded.get(file) ?? file.bytes * perByte));
}

export interface Machine {
  readonly cores: number;
  /** How many copies its memory and the services allow. */
  readonly room: number;
  /** Seconds that the app takes to start. */
  readonly startup: number;
}

/** What `"auto"` stands for: the fewest copies that come within a tenth of the best expected time. */
export function autoCopies({ cores, room, startup }: Machine, times: SuiteTimes | undefined): number {
  const most = Math.max(1, Math.min(room, MOST_COPIES));
  if (times?.cpu === undefined || !times.files.some(({ seconds }) => seconds)) return Math.min(most, cores);
  const { cpu, files } = times;
  const weights = files.map(({ seconds }) => seconds + FILE_LOAD);
  const expected = Array.from({ length: Math.min(most, files.length) }, (_, more) => {
    const longest = Math.max(...balance(weights, more + 1, Number).map(sum)) + RUNNER_START;
    const starting = more && Math.max(RUNNER_START, startup * Math.max(1, more / cores));
    return starting + Math.max(longest, (cpu + more * RUNNER_START) / cores / MOST_BUSY);
  });
  return expected.findIndex((seconds) => seconds <= Math.min(...expected) * 1.1) + 1;
}
