import { copyFileSync, existsSync, renameSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { actionsCache } from "../../host/github/cache.ts";
import { isDefaultBranch } from "../../host/github/event.ts";
import { digestOf } from "../../host/store/files.ts";
import { recordPath, recordsDir } from "../../host/store/records.ts";
import { commitId } from "../../model/baseline.ts";
import type { Plan } from "../../model/plan.ts";
import type { Workspace } from "../../model/workspace.ts";
import { githubWorkspace } from "./inputs.ts";
import { say } from "./log.ts";

/** The toolkit refuses to look up more at once. */
const MOST_KEYS = 10;

/** A key goes on with the commit and a time, because an entry cannot be replaced and a commit may run again. */
function prefixOf({ root }: Workspace, world: string): string {
  return `worldgate-record-${digestOf([relative(githubWorkspace(), root), world], 12)}-`;
}

/** An entry is found only under the path that it was saved with, so every commit's record passes through one. */
function transitPath({ out }: Workspace, world: string): string {
  return join(recordsDir(out, world), "transit.json");
}

/** Restores the record of the first of `commits` that has one, or else the newest, which may be an ancestor's. */
export async function fetchRecord(workspace: Workspace, world: string, commits: readonly string[]): Promise<void> {
  const [prefix, path] = [prefixOf(workspace, world), transitPath(workspace, world)];
  const [first = prefix, ...rest] = [...commits.map((commit) => `${prefix}${commit}-`), prefix].slice(0, MOST_KEYS);
  const key = await actionsCache()?.restore([path], first, rest);
  const commit = commitId.safeParse(key?.slice(prefix.length).split("-")[0]).data;
  if (commit && existsSync(path)) renameSync(path, recordPath(workspace.out, world, commit));
}

/** For another job than the plan's. The gate compares with the records, and a leg reads their times and SQL. */
export async function restoreRecords(workspace: Workspace, { baseline }: Plan): Promise<void> {
  for (const [world, commit] of Object.entries(baseline?.records ?? {})) {
    if (!existsSync(recordPath(workspace.out, world, commit))) await fetchRecord(workspace, world, [commit]);
  }
}

/** Only the default branch saves. A pull request's entries would be found before that branch's. */
export async function saveRecords(workspace: Workspace, { baseline, commit, worlds }: Plan): Promise<void> {
  const { host, out } = workspace;
  if (!isDefaultBranch(host) || host.GITHUB_EVENT_NAME?.startsWith("pull_request") || !commit) return;
  if (!baseline?.recorded) {
    say("No record was saved for pull requests, because this run was partial or tracked files had been changed.");
    return;
  }
  for (const world of worlds.filter((each) => existsSync(recordPath(out, each, commit)))) {
    const path = transitPath(workspace, world);
    copyFileSync(recordPath(out, world, commit), path);
    await actionsCache()?.save([path], `${prefixOf(workspace, world)}${commit}-${Date.now()}`);
    rmSync(path);
  }
}
