import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { validate } from "../../../../host/input/document.ts";
import { parseJson } from "../../../../host/input/json.ts";
import { MiB, readText } from "../../../../host/input/text.ts";
import type { Change } from "./changes.ts";
import type { Folder } from "./folder.ts";
import { actionsKey, actionsShape, stepKey, stepShape } from "./recording.ts";

export const ACCEPTED = ".e2e/accepted.json";

const stored = z.object({
  version: z.literal(1),
  /** A removed step has no `new`. */
  changes: z.array(z.object({ step: stepShape, old: actionsShape, new: actionsShape.optional() })),
});
export type Accepted = z.output<typeof stored>;

export function readAccepted(folder: Folder): Accepted {
  const path = join(folder.path, ACCEPTED);
  const name = folder.nameOf(ACCEPTED);
  if (!existsSync(path)) return { version: 1, changes: [] };
  return validate(parseJson(readText(path, name, 16 * MiB), name), stored);
}

function keyOf(change: Change | Accepted["changes"][number]): string {
  return [stepKey(change.step), change.old && actionsKey(change.old), change.new && actionsKey(change.new)].join("\n");
}

/** The healed and removed steps that nobody has accepted in exactly this form. */
export function pending(changes: readonly Change[], accepted: Accepted): Change[] {
  const keys = new Set(accepted.changes.map(keyOf));
  return changes.filter((change) => change.kind !== "new" && !keys.has(keyOf(change)));
}

/** A step keeps only its latest change, so that an old acceptance cannot cover the same change made again. */
export function withAccepted(accepted: Accepted, changes: readonly Change[]): Accepted {
  const added = changes.flatMap(({ step, old, new: now }) => (old ? [{ step, old, new: now }] : []));
  const steps = new Set(added.map(({ step }) => stepKey(step)));
  const all = [...accepted.changes.filter(({ step }) => !steps.has(stepKey(step))), ...added];
  // Sorted, so that two branches seldom edit the same lines.
  return { version: 1, changes: all.sort((a, b) => a.step.testId.localeCompare(b.step.testId, "en")) };
}
