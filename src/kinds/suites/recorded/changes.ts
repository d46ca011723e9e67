import { shellWord } from "../../../model/plain-text.ts";
import type { Case, Note } from "../../../model/result.ts";
import { count, few, WORLDGATE } from "../../../model/words.ts";
import { type Change, Presence, presence, spellActions, spellStep } from "./recordings/changes.ts";
import type { Folder } from "./recordings/folder.ts";
import { type Recording, stepKey } from "./recordings/recording.ts";
import type { Review } from "./recordings/review.ts";
import { isRecordedFor, parseTestId } from "./recordings/test-id.ts";
import type { Replay } from "./report.ts";

/** Unused recordings whose removal the source does not show, as their titles or instructions are computed. */
function leftovers({ head, changes, accepted }: Review, { replayed, tests }: Replay): Recording[] {
  const explained = new Set(
    [
      ...changes.filter(({ kind }) => kind === "removed"),
      ...accepted.changes.filter((change) => !change.new),
      ...head.recordings.filter(({ file }) => replayed.has(file)),
    ].map(({ step }) => stepKey(step)),
  );
  return head.recordings.filter(({ step }) => {
    if (explained.has(stepKey(step))) return false;
    const test = tests.find((each) => isRecordedFor(step, each));
    return !test || (test.passed && presence(step, head) < Presence.step);
  });
}

/** A failed case for each healed or removed step that nobody has accepted, and a note for the rest. */
export function reportChanges(folder: Folder, review: Review, replay: Replay): { cases: Case[]; notes: Note[] } {
  const { base, changes, pending, changedFiles } = review;
  if (!base) return { cases: [], notes: [{ text: "No earlier commit has recordings, so none were compared." }] };
  const command = `${WORLDGATE} recordings accept --dir ${shellWord(folder.nameOf("."))} --base ${base.slice(0, 12)}`;
  // A step that moved into a helper has left its test's source, and still replays.
  const real = changes.filter(({ kind, file }) => kind !== "removed" || !replay.replayed.has(file));
  const failed = ({ step }: Change | Recording, kind: string, message: string): Case => ({
    name: `${kind} step in ${spellStep(step)}`,
    status: "failed",
    message,
  });
  const left = leftovers(review, replay);
  const dropped = left.filter(({ step }) => changedFiles.has(parseTestId(step.testId).file));
  const stale = left.filter((each) => !dropped.includes(each)).map(({ file }) => folder.nameOf(file));
  const added = real.filter(({ kind }) => kind === "new").length;
  return {
    cases: [
      ...real
        .filter((change) => pending.includes(change))
        .map((change) =>
          failed(change, change.kind, `${spellActions(change)}\n${change.summary}\nIf this is wanted, run: ${command}`),
        ),
      ...dropped.map((each) =>
        failed(
          each,
          "removed",
          `No test replays ${folder.nameOf(each.file)}.\nIf this is wanted, delete it and run: ${command}`,
        ),
      ),
    ],
    notes: [
      `${count(replay.replayed.size, "recording")} replayed; ${added} new since ${base.slice(0, 7)}.`,
      ...real
        .filter((change) => change.kind !== "new" && !pending.includes(change))
        .map((change) => `Accepted: ${change.kind} step in ${spellStep(change.step)} (${spellActions(change)})`),
      ...(stale.length > 0 ? [`No test replays ${few(stale)}.`] : []),
    ].map((text) => ({ text })),
  };
}
