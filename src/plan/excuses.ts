import { changedSince } from "../host/git/changes.ts";
import { topOf } from "../host/git/git.ts";
import { findCommit } from "../host/git/history.ts";
import { localDependencies } from "../host/packages/packages.ts";
import { appKindOf } from "../kinds/apps/kinds.ts";
import { worldKinds } from "../kinds/worlds/kinds.ts";
import { isNamedModel, type Project } from "../model/config.ts";
import type { Workspace } from "../model/workspace.ts";
import { affectedBy } from "./affected.ts";
import { hiddenSources } from "./hidden-sources.ts";
import { wholeLegs } from "./plan.ts";
import type { FoundRecord } from "./records.ts";

async function affectedSince(project: Project, base: string): Promise<Set<string>> {
  const paths = await changedSince(base, project.root);
  const top = (await topOf(project.root)) ?? project.root;
  const dependencies = await localDependencies(project, top);
  return affectedBy(project, dependencies, await hiddenSources(project, top, dependencies), paths);
}

/** By world, the legs that were green in its record, and that no change since that record's commit can affect. */
export async function provedLegs(
  { root, host }: Workspace,
  project: Project,
  found: ReadonlyMap<string, FoundRecord>,
): Promise<Map<string, Set<string>>> {
  const proved = new Map<string, Set<string>>();
  const changes = new Map<string, Set<string>>();
  for (const [world, { record }] of found) {
    if (!record || !(await findCommit(record.commit, root, host))) continue;
    const affected = changes.get(record.commit) ?? (await affectedSince(project, record.commit));
    changes.set(record.commit, affected);
    const legs = record.legs.filter(({ green, fixture }) => green && !affected.has(fixture));
    proved.set(world, new Set(legs.map(({ id }) => id)));
  }
  return proved;
}

/**
 * Whether every variable that these worlds' legs are known to need is set. When they name none, nothing shows that
 * there are secrets.
 */
export function hasSecrets(project: Project, worlds: readonly string[], isSet: (name: string) => boolean): boolean {
  const needed = project.worlds
    .filter(({ name }) => worlds.includes(name))
    .flatMap((world) =>
      project.fixtures.flatMap((fixture) =>
        wholeLegs(project, fixture, world).flatMap((leg) => [
          ...(worldKinds[world.kind].secrets ?? []),
          ...(isNamedModel(leg.modelId) ? [leg.requires ?? appKindOf(fixture).modelKey ?? []].flat() : []),
          ...fixture.requires,
          ...fixture.suites.flatMap(({ name, requires }) =>
            leg.suites.some((each) => each.name === name) ? requires : [],
          ),
        ]),
      ),
    );
  return needed.length > 0 && needed.every(isSet);
}
