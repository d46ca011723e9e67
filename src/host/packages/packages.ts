import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import type { Project } from "../../model/config.ts";
import { parseJson } from "../input/json.ts";
import { MiB, readText } from "../input/text.ts";

const ranges = z.record(z.string(), z.string()).catch({});
const globs = z.array(z.string());
const manifestKeys = z.object({
  name: z.string().optional().catch(undefined),
  version: z.string().optional().catch(undefined),
  packageManager: z.string().optional().catch(undefined),
  workspaces: z.union([globs, z.object({ packages: globs }).transform(({ packages }) => packages)]).catch([]),
  scripts: ranges,
  dependencies: ranges,
  devDependencies: ranges,
  optionalDependencies: ranges,
  peerDependencies: ranges,
});

export type Manifest = z.output<typeof manifestKeys>;

export function readManifest(dir: string): Manifest | undefined {
  const path = join(dir, "package.json");
  if (!existsSync(path)) return undefined;
  return manifestKeys.safeParse(parseJson(readText(path, path, 16 * MiB), path, { allowRepeats: true }).value).data;
}

/** `dir` and the directories above it, as far as `top`. */
export function upward(dir: string, top = "/"): string[] {
  return dir === top || dir === dirname(dir) ? [dir] : [dir, ...upward(dirname(dir), top)];
}

/** Whether `path` is `dir`, or is inside it. */
export function holds(dir: string, path: string): boolean {
  return `${path}/`.startsWith(join(dir, "/"));
}

/** Whether a dependency's range names one version. */
export function isExact(range: string): boolean {
  return /^\d+\.\d+\.\d+(-[\w.]+)?$/.test(range);
}

/** Where Node would find the package from `dir`. */
export function installed(name: string, dir: string): string | undefined {
  return upward(dir)
    .map((parent) => join(parent, "node_modules", name))
    .find((path) => existsSync(join(path, "package.json")));
}

export interface PackageWorkspace {
  /** Where to install: the workspace's root, or the package itself when it is in none. */
  readonly root: string;
  /** Directories, by package name. */
  readonly members: ReadonlyMap<string, string>;
}

async function membersOf(root: string): Promise<Map<string, string>> {
  const pnpm = join(root, "pnpm-workspace.yaml");
  let patterns = readManifest(root)?.workspaces ?? [];
  if (existsSync(pnpm)) {
    const { parseYaml } = await import("../input/yaml.ts");
    const listed = z.object({ packages: globs }).safeParse(parseYaml(readText(pnpm, pnpm, MiB), pnpm).value);
    patterns = listed.data?.packages ?? patterns;
  }
  if (!patterns.length) return new Map();
  const manifests = patterns.map((pattern) => `${pattern.replace(/\/$/, "")}/package.json`);
  const dirs = globSync(manifests, { cwd: root, absolute: true, ignore: ["**/node_modules/**"] }).map(dirname);
  return new Map(dirs.sort().map((dir) => [readManifest(dir)?.name ?? dir, dir]));
}

/** Finds the workspace of each directory below `top`, reading each workspace once. */
export function workspaces(top: string): (dir: string) => Promise<PackageWorkspace> {
  const known = new Map<string, Promise<{ members: Map<string, string>; dirs: Set<string> }>>();
  return async (dir) => {
    for (const root of upward(dir, top)) {
      const reading =
        known.get(root) ?? membersOf(root).then((members) => ({ members, dirs: new Set(members.values()) }));
      known.set(root, reading);
      const { members, dirs } = await reading;
      if (dirs.has(dir) || (root === dir && dirs.size)) return { root, members };
    }
    return { root: dir, members: new Map() };
  };
}

/** For each fixture, the local packages that it depends on, however indirectly, from the project's root. */
export async function localDependencies(project: Project, top: string): Promise<Map<string, string[]>> {
  const workspaceOf = workspaces(top);
  const edges = new Map<string, string[]>();
  const direct = async (dir: string): Promise<string[]> => {
    const { members } = await workspaceOf(dir);
    const { dependencies, devDependencies, optionalDependencies, peerDependencies } = readManifest(dir) ?? {};
    const all = { ...peerDependencies, ...optionalDependencies, ...devDependencies, ...dependencies };
    return Object.entries(all).flatMap(([name, range]) => {
      const path = /^(?:(?:file|link|portal):|workspace:(?=\.))(.+)/.exec(range)?.[1];
      const alias = /^workspace:(.+)@/.exec(range)?.[1];
      return path ? resolve(dir, path) : (members.get(alias ?? name) ?? []);
    });
  };
  const result = new Map<string, string[]>();
  for (const fixture of project.fixtures) {
    const dir = resolve(project.root, fixture.dir);
    // What the workspace's root depends on, every member can import.
    const seen = new Set([dir, (await workspaceOf(dir)).root]);
    for (const each of seen) {
      if (!edges.has(each)) edges.set(each, await direct(each));
      for (const next of edges.get(each) ?? []) seen.add(next);
    }
    const around = upward(dir);
    const paths = [...seen].filter((each) => !around.includes(each)).map((each) => relative(project.root, each));
    result.set(fixture.name, paths);
  }
  return result;
}
