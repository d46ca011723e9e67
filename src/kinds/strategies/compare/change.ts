// What is known of the base before it runs: its limits, its record, and what the change did to its evals.
import { join, relative } from "node:path";
import { changedSince } from "../../../host/git/changes.ts";
import { findCommit } from "../../../host/git/history.ts";
import { Trees } from "../../../host/git/trees.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import { readRecord } from "../../../host/store/records.ts";
import type { Context } from "../../../model/context.ts";
import type { ChangedFiles, Edits } from "../../../model/edits.ts";
import { attempt } from "../../../model/errors.ts";
import { baseCases } from "../../../model/record.ts";
import type { Case } from "../../../model/result.ts";
import type { Stack } from "../../../model/stack.ts";
import { runners } from "../../runners/kinds.ts";
import { editsInCode } from "../../suites/grading/edits.ts";
import type { Recorded } from "../../suites/grading/scores.ts";

export function recordedCases({ plan, out, leg }: Context, suite: string): Recorded {
  const commit = plan.baseline?.records[leg.world];
  const record = commit && readRecord(out, leg.world, commit);
  return baseCases(typeof record === "string" ? undefined : record, leg, suite);
}

async function changedFiles({ plan, checkout, fixture, host }: Context): Promise<ChangedFiles> {
  const trees = await Trees.open(checkout);
  const base = trees && plan.base && (await findCommit(plan.base, checkout, host));
  if (!base) return new Map();
  const paths = new Set(await changedSince(base, checkout));
  const before = await trees.readAt(base, (path) => paths.has(path));
  const files = [...paths].map((path) => {
    const texts = { before: before.get(path), now: trees.read(path) };
    return [relative(join(checkout, fixture.dir), join(checkout, path)), texts] as const;
  });
  return new Map(files.filter(([, texts]) => texts.before !== texts.now));
}

/** Whether the title stands in the text as a whole, and not as a part of a longer word. */
function mentions(text: string | undefined, title: string): boolean {
  return new RegExp(`(?<!\\w)${title.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`).test(text ?? "");
}

export async function readEdits({ ctx, deployment }: Stack, cases: readonly Case[]): Promise<Edits> {
  const changed = await changedFiles(ctx);
  const read = (path: string): string | undefined => attempt(() => readText(join(ctx.dir, path), path, 16 * MiB));
  const edits =
    runners.map((runner) => runner.edits?.(changed, cases, read)).find(Boolean) ?? editsInCode(changed, cases);
  if (!deployment?.url) return edits;
  // The head's tests run against the base's server, so a new case shows only by its title.
  const texts = [...changed.values()];
  const isNew = ({ name, file }: Case): boolean =>
    !file && texts.some(({ now }) => mentions(now, name)) && !texts.some(({ before }) => mentions(before, name));
  return { ...edits, of: (each) => (isNew(each) ? "added" : edits.of(each)) };
}
