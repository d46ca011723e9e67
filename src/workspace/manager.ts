import { existsSync } from "node:fs";
import { join } from "node:path";
import { resolveCommand } from "package-manager-detector/commands";
import { LOCKS } from "package-manager-detector/constants";
import { detect } from "package-manager-detector/detect";
import { installed, readManifest, type Workspace, workspaces } from "./packages.ts";

type Argv = [string, ...string[]];

export interface Manager {
  readonly name: string;
  readonly workspace: Workspace;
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
/** In CI these freeze the lockfile unasked. */
const thaw: Readonly<Record<string, string>> = { pnpm: "--no-frozen-lockfile", "yarn@berry": "--no-immutable" };

/** The package manager of the package in `dir`, or `undefined` when it is no package. */
export async function managerOf(dir: string, top: string): Promise<Manager | undefined> {
  if (!existsSync(join(dir, "package.json"))) return undefined;
  const workspace = await workspaces(top)(dir);
  const { root } = workspace;
  const { name, agent } = (await detect({ cwd: root, stopDir: root })) ?? { name: "npm", agent: "npm" as const };
  const argv = (verb: "install" | "frozen" | "run", ...args: (string | undefined)[]): Argv => {
    const resolved = resolveCommand(
      agent,
      verb,
      args.filter((arg) => arg !== undefined),
    );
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
    install: lockfile ? argv("frozen") : argv("install", noLockfile[agent] ?? thaw[agent]),
    update: argv("install", thaw[agent]),
    script: (script) => argv("run", script),
  };
}

/** Whether each dependency of the package is where Node will look. A bare `node_modules` proves nothing. */
export function hasDependencies(dir: string, { root }: Workspace): boolean {
  if (existsSync(join(root, ".pnp.cjs"))) return existsSync(join(root, ".yarn", "install-state.gz"));
  return [dir, root].every((each) => {
    const { dependencies, devDependencies } = readManifest(each) ?? {};
    return Object.entries({ ...dependencies, ...devDependencies }).every(([name, range]) => {
      const path = installed(name, each);
      // A copy above the workspace is some other project's.
      if (!path?.startsWith(join(root, "/"))) return false;
      return !/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(range) || readManifest(path)?.version === range;
    });
  });
}
