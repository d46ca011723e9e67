import { posix } from "node:path";
import picomatch from "picomatch";
import { layouts } from "../kinds/apps/layouts.ts";
import type { Options as PostgresOptions } from "../kinds/worlds/postgres/options.ts";
import type { Project } from "../model/config.ts";

/** For each fixture's name, the directories of the packages that it depends on, from the project's root. */
type Dependencies = ReadonlyMap<string, readonly string[]>;

export interface Hidden {
  /** For each fixture's name, more paths that affect it. Unlike a dependency, such a path is not thereby its own. */
  readonly paths: ReadonlyMap<string, readonly string[]>;
  /** Those of `paths` that a fixture's code refers to. */
  readonly referred: ReadonlyMap<string, readonly string[]>;
  /** The fixtures whose changes no diff can be trusted to show. */
  readonly unsure: readonly string[];
}

export function matcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs
    .map((glob) => glob.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "") || ".")
    // Routers put brackets in the names of folders, as in app/(shop)/[id].
    .flatMap((glob) => [glob, glob.replace(/[()[\]]/g, "\\$&")])
    // A directory's name stands for everything in it.
    .flatMap((glob) => [glob, `${glob}/**`]);
  return globs.length ? picomatch([...new Set(patterns)], { dot: true, nonegate: true, flags: "s" }) : () => false;
}

/** Gives the names of those who list a path, or a directory above it. */
function holdersOf(lists: Iterable<readonly [string, readonly string[]]>): (path: string) => string[] {
  const holders = new Map<string, string[]>();
  for (const [name, paths] of lists) {
    for (const held of paths) if (!holders.get(held)?.push(name)) holders.set(held, [name]);
  }
  return (path) => {
    const names: string[] = [];
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
      names.push(...(holders.get(path.slice(0, end)) ?? []));
    }
    return names;
  };
}

/** Says which fixtures a path, from the project's root, can affect. When in doubt, all. */
export function reach(
  project: Project,
  dependencies: Dependencies,
  hidden: Hidden,
): (path: string) => readonly string[] | "all" {
  const owners = holdersOf(project.fixtures.map(({ name, dir }) => [name, [dir, ...(dependencies.get(name) ?? [])]]));
  const readers = holdersOf(hidden.paths);
  const listers = project.fixtures
    .filter(({ inputs }) => inputs.length > 0)
    .map(({ name, inputs }) => ({ name, lists: matcher(inputs) }));
  const ignored = matcher(project.ignore.filter((glob) => !glob.startsWith("!")));
  const kept = matcher(project.ignore.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  // A fixture at the root holds every path, so there `ignore` counts for all but its configuration and fixed folders.
  const rooted = owners(".");
  const folders = layouts.flatMap(({ sources, tests }) => [...sources, ...tests]);
  const essential = new RegExp(`^((${folders.join("|")})/|(e2e|package)\\.json$)`, "i");
  const initFiles = project.worlds
    .flatMap(({ kind, options }) => (kind === "postgres" && (options as PostgresOptions).init) || [])
    .map(posix.normalize);

  return (path) => {
    if (path === project.registry || initFiles.includes(path)) return "all";
    const names = [...listers.filter(({ lists }) => lists(path)).map(({ name }) => name), ...owners(path)];
    if (ignored(path) && !kept(path)) return [...names, ...readers(path), ...(essential.test(path) ? rooted : [])];
    return names.length ? [...names, ...readers(path), ...rooted] : "all";
  };
}

export function affectedBy(
  project: Project,
  dependencies: Dependencies,
  hidden: Hidden,
  paths: readonly string[],
): Set<string> {
  const affects = reach(project, dependencies, hidden);
  const names = new Set(hidden.unsure);
  for (const path of paths) {
    const found = affects(path);
    if (found === "all") return new Set(project.fixtures.map(({ name }) => name));
    for (const name of found) names.add(name);
  }
  return names;
}
