import { rmSync } from "node:fs";
import type { WorldConfig } from "../model/config.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { Place } from "../model/place.ts";
import { lock, realPath } from "../process/lock.ts";
import { loadProject } from "../registry/project.ts";
import { findRegistry } from "../registry/registry.ts";
import { readLedger } from "../run/ledger.ts";
import { release } from "../run/release.ts";
import { identifyRun, secretsOf } from "../run/runner.ts";
import { loadWorld } from "../worlds/kinds.ts";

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

async function sweepLedger({ out, host }: Place, swept: Swept, dryRun: boolean): Promise<void> {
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
        rmSync(path, { force: true });
      }
      swept.removed.push(resource.label);
    } catch (error) {
      swept.failed.push(`${resource.label}: ${messageOf(error)}\nTo give up on it, delete ${path}`);
    }
  }
  unlock?.();
}

async function sweepWorlds(place: Place, swept: Swept, dryRun: boolean): Promise<void> {
  let worlds: readonly WorldConfig[] = [];
  try {
    if (findRegistry(place.root)) worlds = loadProject(place.root).worlds;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    swept.failed.push(`what remote worlds hold. ${error.message}`);
  }
  for (const config of worlds) {
    try {
      const world = await loadWorld(config);
      if (!world.sweep) continue;
      const lacking = await world.lacks(place.host);
      if (lacking.length) swept.skipped.push(`${config.name}: ${lacking.join(" ")}`);
      else
        swept.removed.push(...(await world.sweep(place.host, { dryRun, repository: identifyRun(place).repository })));
    } catch (error) {
      swept.failed.push(`${config.name}: ${messageOf(error)}`);
    }
  }
}

/** Removes what dead runs left in the ledger, and each world's expired resources. */
export async function sweepProject(place: Place, { dryRun = false, remote = true }: SweepOptions = {}): Promise<Swept> {
  const swept: Swept = { removed: [], failed: [], skipped: [] };
  await sweepLedger(place, swept, dryRun);
  if (remote) await sweepWorlds(place, swept, dryRun);
  const redactor = secretsOf(undefined, place.host);
  return { ...swept, failed: swept.failed.map((text) => redactor.text(text)) };
}
