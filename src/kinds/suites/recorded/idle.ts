import { Presence, presence, spellStep } from "./recordings/changes.ts";
import { stepKey } from "./recordings/recording.ts";
import type { Review } from "./recordings/review.ts";
import { isRecordedFor } from "./recordings/test-id.ts";
import type { Replay } from "./report.ts";

/** The selected tests that were skipped, or passed, and left a recording of theirs unplayed. */
export function idleTests({ head, changes, accepted }: Review, { replayed, tests }: Replay): string[] {
  const accounted = new Set(
    [
      ...head.recordings.filter(({ file }) => replayed.has(file)),
      // A removed step's recording stays on disk.
      ...changes.filter(({ kind }) => kind === "removed"),
      ...accepted.changes.filter((change) => !change.new && presence(change.step, head) < Presence.step),
    ].map(({ step }) => stepKey(step)),
  );
  const quiet = tests.filter(({ selected, failed }) => selected && !failed);
  const idle = head.recordings.filter(
    ({ step }) => !accounted.has(stepKey(step)) && quiet.some((test) => isRecordedFor(step, test)),
  );
  return [...new Set(idle.map(({ step }) => spellStep(step)))].sort();
}
