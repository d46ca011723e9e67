import { existsSync } from "node:fs";
import { readlink } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { LOCKS } from "package-manager-detector/constants";
import { gitList } from "../host/git/git.ts";
import { holds, upward, workspaces } from "../host/packages/packages.ts";
import type { Project } from "../model/config.ts";
import { type Hidden, matcher } from "./affected.ts";
import { findReferences } from "./references.ts";

interface Tracked {
  readonly files: string[];
  /** Each directory that holds a tracked file. */
  readonly dirs: Set<string>;
  /** Where each symbolic link points. */
  readonly links: Map<string, string>;
  readonly submodules: string[];
}

async function readTracked(top: string): Promise<Tracked> {
  const tracked: Tracked = { files: [], dirs: new Set(), links: new Map(), submodules: [] };
  for (const line of await gitList(["ls-files", "--stage", "-z"], { cwd: top })) {
    const path = join(top, line.slice(line.indexOf("\t") + 1));
    tracked.files.push(path);
    for (let dir = dirname(path); !tracked.dirs.has(dir); dir = dirname(dir)) tracked.dirs.add(dir);
    if (line.startsWith("160000")) tracked.submodules.push(path);
    const target = line.startsWith("120000") && (await readlink(path).catch(() => undefined));
    if (target) tracked.links.set(path, resolve(path, "..", target));
  }
  return tracked;
}

const overlap = (a: string, b: string): boolean => holds(a, b) || holds(b, a);

const stemOf = (glob: string): string => glob.replace(/(^|\/)[^/]*[*?{[(].*$/s, "");

/** An input that names nothing was misspelled, or written from the root. Inside the fixture it may be yet to be built. */
function isAstray(root: string, home: string, glob: string, { files, dirs }: Tracked): boolean {
  const stem = resolve(root, stemOf(glob));
  if (holds(home, stem)) return !existsSync(stem) && existsSync(resolve(root, relative(home, stem)));
  if (!dirs.has(stem)) return !existsSync(stem);
  const matches = matcher([glob]);
  return !files.some((file) => file.startsWith(stem) && matches(relative(root, file)));
}

/**
 * What a reference brings in. A file is taken to use its neighbours, so that is the whole package or directory around
 * it, unless that directory also holds the fixture.
 */
function reachedBy(target: string, home: string, packages: ReadonlySet<string>, { files, dirs }: Tracked): string[] {
  const path = stemOf(target);
  const around = upward(path).find((dir) => packages.has(dir)) ?? (dirs.has(path) ? path : dirname(path));
  if (!holds(around, home)) return [around];
  if (holds(path, home)) return [];
  return dirs.has(path) ? [path] : [path, ...files.filter((file) => file.startsWith(`${path}.`))];
}

/**
 * For each fixture, the paths that it is made from though `inputs` does not list them, from the project's root: those
 * that its claims and suites name, its workspace's manifests and lockfile, what its links point to, what its code
 * refers to, and the submodules that hold any of its sources.
 */
export async function hiddenSources(
  project: Project,
  top: string,
  dependencies: ReadonlyMap<string, readonly string[]>,
): Promise<Hidden> {
  const tracked = await readTracked(top);
  const { dirs, links, submodules } = tracked;
  const workspaceOf = workspaces(top);
  const full = (path: string): string => resolve(project.root, path);
  const homes = project.fixtures.map(({ dir }) => full(dir));
  const allMembers = new Set(await Promise.all(homes.map(async (home) => (await workspaceOf(home)).members)));
  const members = new Map([...allMembers].flatMap((each) => [...each]));
  const packages = new Set([...homes, ...members.values(), ...[...dependencies.values()].flat().map(full)]);
  // A fixture at the root holds the others, and is no boundary between them.
  packages.delete(project.root);
  const references = await findReferences({ top, files: tracked.files, packages, members });
  const paths = new Map<string, string[]>();
  const referredBy = new Map<string, string[]>();
  const unsure: string[] = [];
  for (const { name, dir, file: config, inputs, named } of project.fixtures) {
    const home = resolve(project.root, dir);
    if (!dirs.has(home) || inputs.some((glob) => isAstray(project.root, home, glob, tracked))) unsure.push(name);
    const listed = [dir, ...(dependencies.get(name) ?? []), ...inputs.map(stemOf)].map(full);
    const stems = named.map(stemOf).map(full);
    const sources = new Set([...listed, ...stems.filter((path) => !upward(home).includes(path))]);
    const declared = [...sources];
    const referred = new Set<string>();
    // The loop also visits what it adds, and so follows a chain of links or references.
    for (const source of sources) {
      for (const [link, target] of links) if (overlap(source, link)) sources.add(target).add(link);
      for (const { file, target } of references.get(source) ?? []) {
        // The configuration's own globs say exactly what they mean.
        if (file === full(config) && declared.some((each) => holds(each, stemOf(target)))) continue;
        for (const path of reachedBy(target, home, packages, tracked)) {
          sources.add(path);
          referred.add(path);
        }
      }
    }
    const { root } = await workspaceOf(home);
    const found = [
      ...referred,
      ...[...sources].filter((path) => !listed.includes(path) && !upward(home).includes(path)),
      ...submodules.filter((submodule) => [...sources].some((each) => each !== home && overlap(each, submodule))),
      ...["package.json", ...Object.keys(LOCKS)].map((file) => join(root, file)),
    ];
    const fromRoot = (path: string): string => relative(project.root, path);
    paths.set(name, found.map(fromRoot));
    referredBy.set(name, [...referred].map(fromRoot));
  }
  return { paths, referred: referredBy, unsure };
}
