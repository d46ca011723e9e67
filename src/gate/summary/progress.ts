import { oneLine } from "../../model/plain-text.ts";
import type { Leg } from "../../model/plan.ts";
import { countCases, type LegResult } from "../../model/result.ts";
import { formatDuration } from "../../model/time.ts";
import { count, firstLine } from "../../model/words.ts";

export function ending({ outcome, suites, seconds }: LegResult): string {
  const { passed, failed } = countCases(suites.flatMap(({ cases }) => cases));
  return `${outcome}${passed + failed ? `, ${count(passed + failed, "case")}` : ""} (${formatDuration(seconds * 1000)})`;
}

export interface ProgressLines {
  progress(leg: Leg | undefined, line: string): void;
  finished(leg: Leg, result: LegResult): void;
}

/** An observer that writes a line for each thing that happens, for a log that cannot be redrawn. */
export function progressLines(write: (line: string) => void): ProgressLines {
  const progress: ProgressLines["progress"] = (leg, line) => write(oneLine(`[${leg?.id ?? "job"}] ${firstLine(line)}`));
  return { progress, finished: (leg, result) => progress(leg, ending(result)) };
}
