import { join } from "node:path";
import { gitRefusal } from "../../../../host/git/git.ts";
import { suggest } from "../../../../host/input/suggest.ts";
import { writeJson } from "../../../../host/store/files.ts";
import { UsageError } from "../../../../model/errors.ts";
import { count } from "../../../../model/words.ts";
import type { Workspace } from "../../../../model/workspace.ts";
import { ACCEPTED, withAccepted } from "./accepted.ts";
import { type Change, spellActions, spellStep } from "./changes.ts";
import { type Folder, findFolder } from "./folder.ts";
import { mergeBaseWith, type Review, refuseIgnored, review } from "./review.ts";
import { readWorkingTree } from "./snapshots.ts";
import { isRecordedFor, spellTest } from "./test-id.ts";
import { listTests } from "./tests.ts";

export interface Flags {
  readonly dir?: string;
  readonly base?: string;
  readonly tag?: readonly string[];
}

export interface Answer {
  readonly document: object;
  readonly lines: readonly string[];
  readonly green: boolean;
}

export async function status({ root, host }: Workspace, { dir, tag: tags = [] }: Flags): Promise<Answer> {
  const folder = findFolder(root, root, dir, "--dir");
  await refuseIgnored(folder);
  const { recordings } = await readWorkingTree(folder);
  const { listedBy, tests: all } = await listTests(folder, host);
  const tests = all
    .filter((test) => tags.length === 0 || test.tags.some((tag) => tags.includes(tag)))
    .map((test) => ({ ...test, recording: recordings.some(({ step }) => isRecordedFor(step, test)) }));
  const missing = tests.filter(({ recording, skipped }) => !recording && !skipped).length;
  const known = [...new Set(all.flatMap((test) => test.tags))];
  const none = tags[0] ? `No test has the tag "${tags[0]}". ${suggest(tags[0], known)}` : "There is no test.";
  const lines = tests.map((test) => {
    const state = test.recording ? "recorded" : test.skipped ? "skipped" : "missing";
    return `${state.padEnd(9)}${spellTest(test)}${test.target ? ` [${test.target}]` : ""}`;
  });
  const green = tests.length > 0 && missing === 0;
  return {
    document: { version: 1, passed: green, listedBy, tests },
    lines: [...lines, tests.length > 0 ? `${count(tests.length, "test")}, ${missing} with no recording.` : none],
    green,
  };
}

async function reviewed({ root }: Workspace, { dir, base }: Flags): Promise<Review & { folder: Folder; base: string }> {
  const folder = findFolder(root, root, dir, "--dir");
  const found = await review(folder, base === undefined ? undefined : [await mergeBaseWith(base, folder)]);
  if (found.base) return { ...found, folder, base: found.base };
  const why = (await gitRefusal(root)) ?? "is not in a git repository with a commit. Commit the recordings first.";
  throw new UsageError(`${folder.nameOf(".")}: ${why}`);
}

function linesOf(change: Change, mark = ""): string[] {
  const about = [spellActions(change), change.summary].filter(Boolean).map((line) => `${" ".repeat(9)}${line}`);
  return [`${change.kind.padEnd(9)}${spellStep(change.step)}${mark}`, ...about];
}

function entryOf({ kind: _kind, step, ...rest }: Change): object {
  return { ...step, ...rest };
}

export async function heals(workspace: Workspace, flags: Flags): Promise<Answer> {
  const { base, changes, pending } = await reviewed(workspace, flags);
  const accepted = (change: Change): boolean | undefined => (change.old ? !pending.includes(change) : undefined);
  const kinds = (["healed", "new", "removed"] as const).map((kind) => ({
    kind,
    list: changes.filter((change) => change.kind === kind),
  }));
  const entries = kinds.map(({ kind, list }) => [
    kind,
    list.map((change) => ({ ...entryOf(change), accepted: accepted(change) })),
  ]);
  const totals = kinds.map(({ kind, list }) => `${list.length} ${kind}`).join(", ");
  return {
    document: { version: 1, base, ...Object.fromEntries(entries) },
    lines: [
      ...changes.flatMap((change) => linesOf(change, accepted(change) ? " (accepted)" : "")),
      `Since ${base.slice(0, 7)}: ${totals}; ${pending.length} to accept.`,
    ],
    green: true,
  };
}

export async function accept(workspace: Workspace, flags: Flags): Promise<Answer> {
  const { folder, base, accepted, pending } = await reviewed(workspace, flags);
  const file = folder.nameOf(ACCEPTED);
  if (pending.length > 0) writeJson(join(folder.path, ACCEPTED), withAccepted(accepted, pending));
  return {
    document: {
      version: 1,
      base,
      file,
      accepted: pending.map((change) => ({ kind: change.kind, ...entryOf(change) })),
    },
    lines: [
      ...pending.flatMap((change) => linesOf(change)),
      pending.length > 0
        ? `Accepted ${count(pending.length, "change")}. Commit ${file}.`
        : `Nothing to accept since ${base.slice(0, 7)}.`,
    ],
    green: true,
  };
}
