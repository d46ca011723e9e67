import { join } from "node:path";
import { repositoryOf } from "../../host/github/repository.ts";
import { hasDependencies, managerOf } from "../../host/packages/manager.ts";
import { readManifest } from "../../host/packages/packages.ts";
import { withBins } from "../../host/process/child.ts";
import { findProgram, pathOf } from "../../host/process/path.ts";
import { packageDirOf } from "../../kinds/eve/layout.ts";
import { lacks } from "../../kinds/eve/requirements.ts";
import type { Project, WorldConfig } from "../../model/config.ts";
import type { Env } from "../../model/data.ts";
import { fixturesIn } from "../needs/needs.ts";

/** A package manager matters only while there is something to install. */
async function managerLack(dir: string, top: string, host: Env): Promise<string[]> {
  const manager = await managerOf(dir, top);
  if (!manager || hasDependencies([dir], manager.workspace)) return [];
  const { name, workspace } = manager;
  if (findProgram(name, pathOf(withBins(host, workspace.root)))) return [];
  const pinned = readManifest(workspace.root)?.packageManager?.replace(/\+.*/, "") ?? name;
  return [`The project's package manager, ${pinned}, is not on the PATH. Install it: npm install --global ${pinned}`];
}

/** The same for the managers that an `install` command starts with, unless that command fetches them first. */
function installerLacks(install: string, dir: string, host: Env): string[] {
  const first = install.matchAll(/(?:^|&&|;)\s*(pnpm|yarn|bun|uv|poetry|pdm|pipenv) /g);
  return [...first]
    .filter(({ 1: name = "", index }) => !new RegExp(`\\b(${name}|corepack)\\b`).test(install.slice(0, index)))
    .filter(([, name = ""]) => !findProgram(name, pathOf(withBins(host, dir))))
    .map(([, name]) => `"install" runs ${name}, which is not on the PATH. Install it.`);
}

/** The packages and package managers that a world's fixtures need and do not have. */
export async function fixturesLack(project: Project, world: WorldConfig, host: Env): Promise<string[]> {
  const { top } = repositoryOf(project.root);
  const found: string[] = [];
  for (const fixture of fixturesIn(project, world)) {
    const dir = join(project.root, fixture.dir);
    if (fixture.install === undefined) found.push(...(await managerLack(packageDirOf(dir), top, host)));
    if (fixture.install) found.push(...installerLacks(fixture.install, dir, host));
    if (fixture.eve) found.push(...lacks(fixture, dir, world));
  }
  return [...new Set(found)];
}
