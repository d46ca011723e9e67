import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { FileChange, Trees } from "../host/git/trees.ts";
import { writeWhole } from "../host/store/files.ts";
import { layouts } from "../kinds/apps/layouts.ts";
import { isWithin, type SuiteRef } from "../model/baseline.ts";
import type { Project } from "../model/config.ts";
import { attempt } from "../model/errors.ts";
import { loadProject } from "./config/project.ts";
import { wholeLegs } from "./plan.ts";

/** The files that decide which suites run where. */
const SETTINGS = /(^|\/)(matrix|e2e|package)\.json$/i;
const isTest = (path: string): boolean => layouts.some(({ testFile }) => testFile.test(path));

interface PlacedSuite extends SuiteRef {
  readonly dir: string;
}

function suitesOf(project: Project): PlacedSuite[] {
  const all = project.fixtures.flatMap((fixture) =>
    project.worlds
      .flatMap((world) => wholeLegs(project, fixture, world))
      .flatMap(({ world, suites }) =>
        suites.map(({ name }) => ({ world, fixture: fixture.name, suite: name, dir: fixture.dir })),
      ),
  );
  return [...new Map(all.map((each) => [keyOf(each), each])).values()];
}

/** By directory, since the fixture at the root is named after the clone. */
function keyOf({ world, dir, suite }: PlacedSuite): string {
  return `${world}\0${dir}\0${suite}`;
}

/** The project as a commit configured it, or `undefined` if it had no valid configuration. */
export async function projectAt(trees: Trees, commit: string, root: string): Promise<Project | undefined> {
  const files = await trees.readAt(commit, (path) => !path.startsWith("../") && (SETTINGS.test(path) || isTest(path)));
  const scratch = mkdtempSync(join(tmpdir(), "worldgate-base-"));
  try {
    const copy = join(scratch, basename(root));
    for (const [path, text] of files) writeWhole(join(copy, path), text);
    return attempt(() => loadProject(copy));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export interface Dropped {
  /** The suites that are gone although their tests seem to remain. */
  readonly suites: readonly SuiteRef[];
  /** The worlds that are gone, and not merely renamed. */
  readonly worlds: readonly string[];
}

/** What the base's configuration ran, and this one does not. It needs no record. */
export async function droppedSince(
  project: Project,
  trees: Trees,
  commit: string,
  changes: readonly FileChange[],
): Promise<Dropped> {
  const reconfigured = changes.some(
    ({ from, to }) => SETTINGS.test(from ?? to ?? "") || (from !== to && isTest(from ?? "")),
  );
  const base = reconfigured ? await projectAt(trees, commit, project.root) : undefined;
  if (!base) return { suites: [], worlds: [] };

  const only = <T>(these: readonly T[], those: readonly T[], key: (each: T) => string): T[] => {
    const known = new Set(those.map(key));
    return these.filter((each) => !known.has(key(each)));
  };
  const newKinds = only(project.worlds, base.worlds, ({ name }) => name).map(({ kind }) => kind);
  const gone = only(base.worlds, project.worlds, ({ name }) => name);
  const renamed = gone.filter(({ kind }) => newKinds.includes(kind)).map(({ name }) => name);

  const [before, now] = [suitesOf(base), suitesOf(project)];
  const replaced = new Set(only(now, before, keyOf).map(({ world, dir }) => `${world}\0${dir}`));
  const kept = new Set(now.map(({ dir, suite }) => `${dir}\0${suite}`));
  const paths = await trees.paths();
  const remains = ({ dir, suite }: PlacedSuite): boolean => {
    const inside = (path: string | undefined): boolean => path !== undefined && isWithin(dir, path);
    const emptied = changes.some(({ from = "", to }) => from && inside(from) && !inside(to) && !SETTINGS.test(from));
    return kept.has(`${dir}\0${suite}`) || (!emptied && paths.some(inside));
  };
  const suites = only(before, now, keyOf)
    .filter((each) => !renamed.includes(each.world) && !replaced.has(`${each.world}\0${each.dir}`) && remains(each))
    .map(({ world, fixture, suite }) => ({ world, fixture, suite }));
  return { suites, worlds: gone.map(({ name }) => name).filter((name) => !renamed.includes(name)) };
}
