import { lock, realPath } from "../host/process/lock.ts";
import { isAlive } from "../host/process/table.ts";
import { until } from "../host/process/wait.ts";
import { removeWhole } from "../host/store/files.ts";
import { loadWorld } from "../kinds/worlds/kinds.ts";
import type { WorldConfig } from "../model/config.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { Workspace } from "../model/workspace.ts";
import { loadProject } from "../plan/config/project.ts";
import { findRegistry } from "../plan/config/registry.ts";
import { readLedger } from "./ledger.ts";
import { forgetDeadLegs, liveLegs } from "./live/listing.ts";
import { release, TEARDOWN_TIME } from "./release.ts";
import { identifyRun, secretsOf } from "./runner.ts";

export interface Swept {
  /** Labels of what was removed, or would be. */
  readonly removed: string[];
  readonly failed: string[];
  /** What was not looked at, and why. */
  readonly skipped: string[];
}

export interface SweepOptions {
  readonly dryRun?: boolean;
  /** Whether to ask each world for its expired resources too. */
  readonly remote?: boolean;
}

/** Asks each `up` and `run --hold` to clean up, as Ctrl-C would. */
async function stopLiveLegs({ out }: Workspace, swept: Swept, dryRun: boolean): Promise<void> {
  for (const { leg, owner } of liveLegs(out)) {
    const label = `${leg}, which was up`;
    try {
      if (!dryRun && isAlive(owner)) process.kill(owner.pid, "SIGTERM");
      const expired = (): Error => new Error(`process ${owner.pid} did not end`);
      await until({ timeout: TEARDOWN_TIME, expired }, () => dryRun || !isAlive(owner) || undefined);
      swept.removed.push(label);
    } catch (error) {
      swept.failed.push(`${label}: ${messageOf(error)}`);
    }
  }
}

async function sweepLedger({ out, host }: Workspace, swept: Swept, dryRun: boolean): Promise<void> {
  // Two sweeps at once would run a teardown twice.
  const removing = !dryRun && readLedger(out).orphans.length > 0;
  const signal = new AbortController().signal;
  // A full disk refuses the lock, and is when a sweep is needed most.
  const unlock = removing ? await lock(`the ledger in ${realPath(out)}`, signal).catch(() => {}) : undefined;
  const { orphans, foreign, unreadable } = readLedger(out);
  swept.failed.push(...unreadable.map((why) => `an entry that cannot be read. ${why}`));
  swept.skipped.push(...foreign.map(({ resource }) => `${resource.label}: it is from another machine or container`));
  for (const { path, resource } of orphans) {
    try {
      if (!dryRun) {
        await release(resource, host);
        removeWhole(path);
      }
      swept.removed.push(resource.label);
    } catch (error) {
      swept.failed.push(`${resource.label}: ${messageOf(error)}\nTo give up on it, delete ${path}`);
    }
  }
  unlock?.();
}

async function sweepWorlds(workspace: Workspace, swept: Swept, dryRun: boolean): Promise<void> {
  let worlds: readonly WorldConfig[] = [];
  try {
    if (findRegistry(workspace.root)) worlds = loadProject(workspace.root).worlds;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    swept.failed.push(`what remote worlds hold. ${error.message}`);
  }
  for (const config of worlds) {
    try {
      const world = await loadWorld(config);
      if (!world.sweep) continue;
      const lacking = await world.lacks(workspace.host);
      if (lacking.length) swept.skipped.push(`${config.name}: ${lacking.join(" ")}`);
      else
        swept.removed.push(
          ...(await world.sweep(workspace.host, { dryRun, repository: identifyRun(workspace).repository })),
        );
    } catch (error) {
      swept.failed.push(`${config.name}: ${messageOf(error)}`);
    }
  }
}

/** Removes what dead runs left in the ledger, and each world's expired resources. */
export async function sweepProject(
  workspace: Workspace,
  { dryRun = false, remote = true }: SweepOptions = {},
): Promise<Swept> {
  const swept: Swept = { removed: [], failed: [], skipped: [] };
  await stopLiveLegs(workspace, swept, dryRun);
  if (!dryRun) forgetDeadLegs(workspace.out);
  await sweepLedger(workspace, swept, dryRun);
  if (remote) await sweepWorlds(workspace, swept, dryRun);
  const redactor = secretsOf(undefined, workspace.host);
  return { ...swept, failed: swept.failed.map((text) => redactor.text(text)) };
}
