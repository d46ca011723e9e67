import { ancestorsOf } from "../host/git/history.ts";
import { readRecord, recordedCommits } from "../host/store/records.ts";
import type { RunRecord } from "../model/record.ts";
import type { Workspace } from "../model/workspace.ts";

/** Brings here the record of the first of `commits` that has one elsewhere, or else the newest record there. */
export type FetchRecord = (world: string, commits: readonly string[]) => Promise<void>;

export interface FoundRecord {
  readonly record: RunRecord | undefined;
  /** Why newer records were passed over. */
  readonly problems: readonly string[];
}

/** Finds a world's record for the first of `wanted` that has one, or else for the newest ancestor of the last. */
export function recordFinder(
  { root, out, host }: Workspace,
  wanted: readonly string[],
  fetch: FetchRecord | undefined,
): (world: string) => Promise<FoundRecord> {
  const base = wanted.at(-1);
  let ancestors: Promise<string[]> | undefined;
  return async (world) => {
    const problems: string[] = [];
    const firstOf = (commits: readonly string[]): RunRecord | undefined => {
      const here = new Set(recordedCommits(out, world));
      for (const commit of commits.filter((each) => here.has(each))) {
        const record = readRecord(out, world, commit);
        if (typeof record !== "string") return record;
        problems.push(record);
      }
      return undefined;
    };
    if (base) await fetch?.(world, wanted);
    const own = firstOf(wanted);
    // With no record at all, there is no need to fetch history.
    if (own || !base || !recordedCommits(out, world).length) return { record: own, problems };
    ancestors ??= ancestorsOf(base, root, host);
    const older = await ancestors;
    const record = firstOf(older);
    if (record || !fetch || !older.length) return { record, problems };
    await fetch(world, older);
    return { record: firstOf(older), problems: [...new Set(problems)] };
  };
}
