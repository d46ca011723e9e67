import { existsSync } from "node:fs";
import { join } from "node:path";
import { resolveCommand } from "package-manager-detector/commands";
import { LOCKS } from "package-manager-detector/constants";
import { detect } from "package-manager-detector/detect";
import { isBehindLockfile } from "./lockfiles.ts";
import { holds, installed, isExact, type PackageWorkspace, readManifest, upward, workspaces } from "./packages.ts";

type Argv = [string, ...string[]];

export interface Manager {
  readonly name: string;
  readonly workspace: PackageWorkspace;
  /** The lockfile's path, when there is one. */
  readonly lockfile: string | undefined;
  /** Installs exactly what is locked, and writes no lockfile. */
  readonly install: Argv;
  /** Installs after package.json has been edited. For a copy only. */
  readonly update: Argv;
  script(name: string): Argv;
}

const noLockfile: Readonly<Record<string, string>> = {
  npm: "--no-package-lock",
  pnpm: "--no-lockfile",
  yarn: "--no-lockfile",
  bun: "--no-save",
};
/** In CI these managers freeze the lockfile by default. */
const thaw: Readonly<Record<string, string>> = { pnpm: "--no-frozen-lockfile", "yarn@berry": "--no-immutable" };

function pnpmFlags(root: string): string[] {
  // Below a workspace that does not list the package, pnpm would install that workspace in its place.
  const isStray = upward(root).findIndex((dir) => existsSync(join(dir, "pnpm-workspace.yaml"))) > 0;
  // pnpm would prompt before it replaces another store's node_modules, and nobody can answer.
  const isStale = existsSync(join(root, "node_modules"));
  return [...(isStray ? ["--ignore-workspace"] : []), ...(isStale ? ["--config.confirm-modules-purge=false"] : [])];
}

/** The package manager of the package in `dir`, or `undefined` when it is no package. */
export async function managerOf(dir: string, top: string): Promise<Manager | undefined> {
  if (!existsSync(join(dir, "package.json"))) return undefined;
  const workspace = await workspaces(top)(dir);
  const { root } = workspace;
  const found = await detect({ cwd: root, stopDir: root, packageJsonParser: (text) => JSON.parse(text.trim()) });
  const { name, agent } = found ?? { name: "npm", agent: "npm" as const };
  const flags = name === "pnpm" ? pnpmFlags(root) : [];
  const argv = (verb: "install" | "frozen" | "run", ...args: (string | undefined)[]): Argv => {
    const given = args.filter((arg) => arg !== undefined);
    const resolved = resolveCommand(agent, verb, given);
    return [resolved?.command ?? name, ...(resolved?.args ?? [])];
  };
  const lockfile = Object.entries(LOCKS)
    .filter(([file, owner]) => owner === name && file !== "pnpm-workspace.yaml")
    .map(([file]) => join(root, file))
    .find((path) => existsSync(path));
  return {
    name,
    workspace,
    lockfile,
    install: lockfile ? argv("frozen", ...flags) : argv("install", noLockfile[agent] ?? thaw[agent], ...flags),
    update: argv("install", thaw[agent], ...flags),
    script: (script) => argv("run", script),
  };
}

/** Whether these packages, and the members that they use, have each dependency. A bare `node_modules` proves nothing. */
export function hasDependencies(dirs: readonly string[], { root, members }: PackageWorkspace): boolean {
  if (isBehindLockfile(root)) return false;
  if (existsSync(join(root, ".pnp.cjs"))) return existsSync(join(root, ".yarn", "install-state.gz"));
  // Commands at a workspace's root run those of its members, and it often has no dependency of its own.
  const packages = new Set([root, ...dirs, ...(dirs.includes(root) ? members.values() : [])]);
  for (const dir of packages) {
    const { dependencies, devDependencies, optionalDependencies = {} } = readManifest(dir) ?? {};
    for (const [name, range] of Object.entries({ ...dependencies, ...devDependencies })) {
      if (name in optionalDependencies) continue;
      const path = installed(name, dir);
      // A copy above the workspace belongs to another project.
      if (!path || !holds(root, path)) return false;
      if (isExact(range) && readManifest(path)?.version !== range) return false;
      packages.add(members.get(name) ?? dir);
    }
  }
  return true;
}
