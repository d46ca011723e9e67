import { createHash } from "node:crypto";
import type { Outline } from "./outline.ts";
import { type Actions, actionsKey, describeActions, type RecordedStep, type Recording, stepKey } from "./recording.ts";
import { isTest, parseTestId, spellTest } from "./test-id.ts";

/** The recordings and the tests, in a commit or in the working tree. */
export interface Snapshot {
  readonly recordings: readonly Recording[];
  /** By file, for each test file that a recording names and that exists. */
  readonly outlines: ReadonlyMap<string, Outline>;
}

export type Change = {
  readonly step: RecordedStep;
  readonly file: string;
  readonly summary: string;
} & (
  | { readonly kind: "healed"; readonly old: Actions; readonly new: Actions }
  | { readonly kind: "new"; readonly old?: undefined; readonly new: Actions }
  | { readonly kind: "removed"; readonly old: Actions; readonly new?: undefined }
);

export const Presence = { nothing: 0, file: 1, test: 2, step: 3 } as const;

function instructionDigest(instruction: string): string {
  return createHash("sha256").update(instruction.normalize("NFC").trim()).digest("hex");
}

/** How much of a step is visible in the source. A computed title or instruction is not visible. */
export function presence(step: RecordedStep, { outlines }: Snapshot): number {
  const { file } = parseTestId(step.testId);
  const outline = outlines.get(file);
  if (!outline) return Presence.nothing;
  const test = outline.tests.find(({ titlePath }) => isTest(step.testId, { file, titlePath: titlePath.map(String) }));
  if (!test) return Presence.file;
  const written = [...test.strings, ...outline.shared].some(
    (each) => instructionDigest(each) === step.instructionDigest,
  );
  return written ? Presence.step : Presence.test;
}

/** Newest first. A step has several recordings once the framework has changed its keys. */
function byStep(recordings: readonly Recording[]): Map<string, Recording[]> {
  const steps = new Map<string, Recording[]>();
  for (const recording of recordings.toSorted((a, b) => b.createdAt - a.createdAt)) {
    const key = stepKey(recording.step);
    steps.set(key, [...(steps.get(key) ?? []), recording]);
  }
  return steps;
}

function changesOf(olds: readonly Recording[], news: readonly Recording[], dropped: boolean): Change[] {
  const about = ({ step, file, summary }: Recording) => ({ step, file, summary });
  const [old] = olds;
  if (!old) return news.slice(0, 1).map((each) => ({ kind: "new", ...about(each), new: each.actions }));
  if (news.length === 0 || dropped) return [{ kind: "removed", ...about(old), old: old.actions }];
  const known = new Set(olds.map(({ actions }) => actionsKey(actions)));
  // The newest is the one that replays, even where it goes back to what an older one did.
  const healed = news.filter(({ actions }, index) =>
    index === 0 ? actionsKey(actions) !== actionsKey(old.actions) : !known.has(actionsKey(actions)),
  );
  return healed.map((each) => ({ kind: "healed", ...about(each), old: old.actions, new: each.actions }));
}

/** Pairs steps by what they were recorded for. The framework keeps a deleted test's files, so the source decides too. */
export function compare(base: Snapshot, head: Snapshot): Change[] {
  const [before, after] = [byStep(base.recordings), byStep(head.recordings)];
  const changes = [...new Set([...before.keys(), ...after.keys()])].flatMap((key) => {
    const olds = before.get(key) ?? [];
    const dropped = olds.some(({ step }) => presence(step, head) < presence(step, base));
    return changesOf(olds, after.get(key) ?? [], dropped);
  });
  return changes.sort((a, b) => a.step.testId.localeCompare(b.step.testId) || a.file.localeCompare(b.file));
}

export function spellStep({ testId, targetId }: RecordedStep): string {
  return `${spellTest(parseTestId(testId))} [${targetId}]`;
}

export function spellActions(change: Change): string {
  if (change.kind === "new") return describeActions(change.new);
  if (change.kind === "removed") return `was: ${describeActions(change.old)}`;
  return `was: ${describeActions(change.old, change.new)}; now: ${describeActions(change.new, change.old)}`;
}
