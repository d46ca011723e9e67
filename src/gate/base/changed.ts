import { lstatSync } from "node:fs";
import { join } from "node:path";
import { readCheckout } from "../../host/git/changes.ts";
import { Trees } from "../../host/git/trees.ts";
import { SCRIPT } from "../../host/input/test-source.ts";
import { isWithin } from "../../model/baseline.ts";
import { attempt } from "../../model/errors.ts";
import type { LegResult, StepTime } from "../../model/result.ts";
import type { Workspace } from "../../model/workspace.ts";

/** In these phases, tools write generated files again with the text that they had. */
const GENERATING: readonly string[] = ["prepare", "setup", "build", "deploy"];
const SOURCE = /\.(py|rb|go|php|rs|java|kt|cs|sh|sql|ya?ml|feature)$/;

const endOf = ({ start, seconds }: StepTime): number => start + seconds * 1000;

/** The files that changed during a run which began on a clean commit, even if they have been changed back. */
export async function changedDuring({ root, host }: Workspace, results: readonly LegResult[]): Promise<string[]> {
  // On a runner only the run itself writes, and it will write the same for the next commit.
  const trees = host.GITHUB_ACTIONS ? undefined : await Trees.open(root);
  if (!trees) return [];
  const [paths, untracked, changes] = await Promise.all([trees.paths(), trees.untracked(), trees.changesSince("HEAD")]);
  // A new file that is no source is taken for the output of a test.
  const output = new Set(untracked.filter((path) => !isWithin(".", path) || !(SCRIPT.test(path) || SOURCE.test(path))));
  const steps = results.flatMap((result) => result.steps ?? []);
  const [start, end] = [Math.min(...steps.map((step) => step.start)), Math.max(...steps.map(endOf))];
  const generating = steps.filter(({ phase }) => GENERATING.includes(phase));
  const wasWritten = (path: string): boolean => {
    const at = attempt(() => lstatSync(join(root, path)).mtimeMs) ?? 0;
    // A file's clock may lag by a few milliseconds.
    return at > start && at < end && !generating.some((step) => at > step.start - 20 && at <= endOf(step));
  };
  const differing = changes.map(({ from, to }) => to ?? from ?? "").filter((path) => !output.has(path));
  // `git diff` also names a file that was only touched.
  const isEdited = differing.some((path) => untracked.includes(path)) || Boolean((await readCheckout(root)).edits);
  return isEdited ? differing : paths.filter((path) => !output.has(path) && wasWritten(path));
}
