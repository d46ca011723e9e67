import { findCommit } from "../../host/git/history.ts";
import { Trees } from "../../host/git/trees.ts";
import { findRecord, readRecord, writeRecord } from "../../host/store/records.ts";
import { isWithin } from "../../model/baseline.ts";
import { INTERRUPTED } from "../../model/errors.ts";
import type { Plan } from "../../model/plan.ts";
import type { RunRecord } from "../../model/record.ts";
import type { LegResult } from "../../model/result.ts";
import type { CaseChanges, Verdict } from "../../model/verdict.ts";
import { few } from "../../model/words.ts";
import type { Workspace } from "../../model/workspace.ts";
import { changedDuring } from "./changed.ts";
import { type BaseEvidence, caseChanges } from "./compare.ts";
import { makeRecord, withCasesOf } from "./history.ts";
import { withoutNonTests } from "./non-tests.ts";
import { TestSources, type Texts } from "./sources.ts";
import { type CaseDifference, differenceOf } from "./vanished.ts";

/** Prose, snapshots and installed packages repeat titles, and run none. */
const NO_TESTS = /\.(mdx?|snap|map|lock|min\.js)$|(^|\/)(node_modules\/|package-lock\.json$|pnpm-lock\.yaml$)/;

/** Reads the fixtures in which cases came or went, the changed files, and any other file that looks like a test. */
async function readSources(
  { root, host }: Workspace,
  commit: string,
  difference: CaseDifference,
): Promise<TestSources | undefined> {
  const trees = await Trees.open(root);
  if (!trees || !(await findCommit(commit, root, host))) return undefined;
  const [paths, changes] = await Promise.all([trees.paths(), trees.changesSince(commit)]);
  const grown = difference.suites.filter(({ newcomers }) => newcomers.length);
  const dirs = [...new Set([...difference.vanished, ...grown].map(({ dir }) => dir))];
  const changed = new Set(changes.flatMap(({ from, to }) => [from, to]));
  const isWanted = (path: string): boolean =>
    changed.has(path) || dirs.some((dir) => isWithin(dir, path)) || /test|spec|e2e/i.test(path);
  const wanted = new Set(paths.filter((path) => isWanted(path) && !NO_TESTS.test(path)));
  const now: Texts = { keys: () => wanted, get: (path) => (wanted.has(path) ? trees.read(path) : undefined) };
  const before = await trees.readAt(commit, (path) => changed.has(path) && !NO_TESTS.test(path));
  return new TestSources({ changes, now, before });
}

/** Reads the records that the plan names, and compares the results with them. */
export async function compareWithBase(
  workspace: Workspace,
  plan: Plan,
  results: ReadonlyMap<string, LegResult>,
): Promise<BaseEvidence> {
  const evidence = {
    records: new Map<string, RunRecord>(),
    changes: new Map<string, CaseChanges>(),
    notes: [] as string[],
  };
  for (const [world, commit] of Object.entries(plan.baseline?.records ?? {})) {
    const record = readRecord(workspace.out, world, commit);
    if (typeof record === "string") {
      evidence.notes.push(`${record} Lost cases were not checked, and failures are not marked.`);
      continue;
    }
    evidence.records.set(world, record);
    if (!plan.baseline?.whole) continue;
    const difference = withoutNonTests(differenceOf(plan, record, results));
    const sources = difference.vanished.some(({ reappears }) => !reappears)
      ? await readSources(workspace, commit, difference).catch(() => undefined)
      : undefined;
    evidence.changes.set(world, caseChanges(plan, difference, sources));
  }
  return evidence;
}

/** Stores each world's record, if the run was whole and of a clean commit. Otherwise it may say why not. */
export async function storeRecords(
  workspace: Workspace,
  plan: Plan,
  verdict: Verdict,
  results: ReadonlyMap<string, LegResult>,
  { records }: BaseEvidence,
): Promise<string[]> {
  const { out } = workspace;
  const { commit, baseline } = plan;
  if (!commit || !baseline?.recorded) return [];
  const changed = await changedDuring(workspace, [...results.values()]);
  if (changed.length) return [`This run left no record for later ones, because ${few(changed)} changed while it ran.`];
  for (const check of verdict.checks) {
    // A run that was cancelled must not hide an ancestor's record, or replace an earlier one of its own commit.
    if (check.legs.some(({ id, outcome }) => outcome === "missing" || results.get(id)?.reason === INTERRUPTED))
      continue;
    const earlier = check.legs.every(({ green }) => green) ? undefined : findRecord(out, check.world, commit);
    const record = makeRecord({ ...plan, commit }, check, results, records.get(check.world));
    writeRecord(out, withCasesOf(earlier, record));
  }
  return [];
}
