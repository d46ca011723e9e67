import { existsSync } from "node:fs";
import { readlink } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { LOCKS } from "package-manager-detector/constants";
import { askGit, gitList } from "../host/git/git.ts";
import { holds, upward, workspaces } from "../host/packages/packages.ts";
import type { Project } from "../model/config.ts";
import { type Hidden, matcher } from "./affected.ts";

/** Whether git reports changes in `dir`, file by file. It does not where it ignores them, nor inside a submodule. */
export async function isSeenByGit(root: string, dir: string): Promise<boolean> {
  const list = ["--literal-pathspecs", "ls-files", "--cached", "--others", "--exclude-standard", "--", `${dir}/`];
  return Boolean(await askGit(list, { cwd: root }));
}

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
 * For each fixture, the paths that it is made from though `inputs` does not list them, from the project's root: those
 * that its claims and suites name, its workspace's manifests and lockfile, what its links point to, and the submodules
 * that hold any of its sources.
 */
export async function hiddenSources(
  project: Project,
  top: string,
  dependencies: ReadonlyMap<string, readonly string[]>,
): Promise<Hidden> {
  const tracked = await readTracked(top);
  const { dirs, links, submodules } = tracked;
  const workspaceOf = workspaces(top);
  const paths = new Map<string, string[]>();
  const unsure: string[] = [];
  for (const { name, dir, inputs, named } of project.fixtures) {
    const home = resolve(project.root, dir);
    if (!dirs.has(home) || inputs.some((glob) => isAstray(project.root, home, glob, tracked))) unsure.push(name);
    const full = (path: string): string => resolve(project.root, path);
    const listed = [dir, ...(dependencies.get(name) ?? []), ...inputs.map(stemOf)].map(full);
    const sources = new Set([
      ...listed,
      ...named
        .map(stemOf)
        .map(full)
        .filter((path) => !upward(home).includes(path)),
    ]);
    // The loop also visits what it adds, and so follows a chain of links.
    for (const source of sources) {
      for (const [link, target] of links) if (overlap(source, link)) sources.add(target).add(link);
    }
    const { root } = await workspaceOf(home);
    const found = [
      ...[...sources].filter((path) => !listed.includes(path) && !upward(home).includes(path)),
      ...submodules.filter((submodule) => [...sources].some((each) => each !== home && overlap(each, submodule))),
      ...["package.json", ...Object.keys(LOCKS)].map((file) => join(root, file)),
    ];
    paths.set(
      name,
      found.map((path) => relative(project.root, path)),
    );
  }
  return { paths, unsure };
}
