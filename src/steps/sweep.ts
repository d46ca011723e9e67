import { rmSync } from "node:fs";
import { messageOf } from "../model/errors.ts";
import type { Place } from "../model/place.ts";
import { loadProject } from "../registry/project.ts";
import { findRegistry } from "../registry/registry.ts";
import { orphans } from "../run/ledger.ts";
import { release } from "../run/release.ts";
import { identifyRun, secretsOf } from "../run/runner.ts";
import { loadWorld } from "../worlds/kinds.ts";

export interface Swept {
  /** Labels of what was removed, or would be. */
  readonly removed: string[];
  readonly failed: string[];
  /** Worlds that could not be asked, and why. */
  readonly skipped: string[];
}

/** Removes what dead runs left in the ledger, and with `remote`, each world's expired resources. */
export async function sweepProject(place: Place, { dryRun = false, remote = true } = {}): Promise<Swept> {
  const { found, unreadable } = orphans(place.out);
  const swept: Swept = { removed: [], failed: unreadable, skipped: [] };
  for (const { path, resource } of found) {
    try {
      if (!dryRun) {
        await release(resource, place.host);
        rmSync(path, { force: true });
      }
      swept.removed.push(resource.label);
    } catch (error) {
      swept.failed.push(`${resource.label}: ${messageOf(error)}. To give up on it, delete ${path}`);
    }
  }
  const worlds = remote && findRegistry(place.root) ? loadProject(place.root).worlds : [];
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
  const redactor = secretsOf(undefined, place.host);
  return { ...swept, failed: swept.failed.map((text) => redactor.text(text)) };
}
