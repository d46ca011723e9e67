import { existsSync, readFileSync, rmSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { hasDependencies, type Manager } from "../host/packages/manager.ts";
import { withOwnCommit } from "../host/packages/own-package.ts";
import { withBins } from "../host/process/child.ts";
import { findProgram, pathOf } from "../host/process/path.ts";
import { digestOf, writeWhole } from "../host/store/files.ts";
import type { RemoteCache } from "../model/cache.ts";
import type { Scope } from "../model/context.ts";
import { Halt } from "../model/errors.ts";
import { withDetail } from "../model/words.ts";
import type { Runner } from "./runner.ts";

/** How a shell says that it found no such command. */
const NOT_FOUND = 127;

const storeCommands: Readonly<Record<string, readonly string[]>> = {
  npm: ["config", "get", "cache"],
  pnpm: ["store", "path", "--silent"],
  yarn: ["cache", "dir"],
  bun: ["pm", "cache"],
};

/** Fills the package manager's store from the remote cache, and gives the way to save it afterwards. */
async function restoreStore(
  ctx: Scope,
  manager: Manager,
  cache: RemoteCache,
): Promise<(() => Promise<void>) | undefined> {
  const { name, lockfile, workspace } = manager;
  const args = storeCommands[name];
  if (!args || !lockfile) return undefined;
  const ask = async (...words: string[]): Promise<string> =>
    (await ctx.exec({ run: [name, ...words], cwd: workspace.root, label: "install", capture: true })).stdout.trim();
  let store = await ask(...args);
  if (name === "yarn" && !isAbsolute(store)) store = await ask("config", "get", "cacheFolder");
  if (!isAbsolute(store)) return undefined;
  // npm keeps its logs beside the packages.
  const paths = [name === "npm" ? `${store}/_cacache` : store];
  const prefix = `worldgate-store-${process.platform}-${process.arch}-${name}-`;
  const key = prefix + digestOf(readFileSync(lockfile, "utf8"), 32);
  return (await cache.restore(paths, key, [prefix])) === key ? undefined : () => cache.save(paths, key);
}

export function requireManager(ctx: Scope, { name, workspace }: Manager): void {
  if (findProgram(name, pathOf(withBins(ctx.env, workspace.root)))) return;
  const advice = name === "npm" ? "It comes with Node.js" : `Install it: npm install --global ${name}`;
  throw new Halt("unavailable", `${name}, this project's package manager, is not on the PATH. ${advice}`);
}

export async function runInstall(ctx: Scope, manager: Manager, run: Manager["install"]): Promise<void> {
  requireManager(ctx, manager);
  ctx.log(run.join(" "));
  // Tests need the development dependencies, which NODE_ENV=production leaves out.
  const env = { NODE_ENV: undefined, npm_config_audit: "false", npm_config_fund: "false" };
  const cwd = manager.workspace.root;
  await withOwnCommit(ctx, cwd, () => ctx.execOrThrow(run.join(" "), { run, cwd, label: "install", env }));
}

/** The fixture's `install` command. Only it knows what is absent, so it always runs. */
export async function runOwnInstall(ctx: Scope, run: string, cwd: string): Promise<void> {
  ctx.log(run);
  const { ok, code, ended, tail } = await withOwnCommit(ctx, cwd, () => ctx.exec({ run, cwd, label: "install" }));
  if (code === NOT_FOUND)
    throw new Halt("unavailable", withDetail("install needs a program that is not on the PATH", tail));
  if (!ok) throw new Halt("broken", withDetail(`install ${ended}`, tail));
}

/** Installs the manager's workspace, unless the packages in `dirs` have what they need. */
export async function installIfAbsent(runner: Runner, ctx: Scope, manager: Manager, dirs: string[]): Promise<void> {
  const { root } = manager.workspace;
  // An install that fails in a script, or is killed, can leave every package in place and none of them built.
  const unfinished = join(runner.workspace.out, "cache", `installing-${digestOf(root, 16)}`);
  if (!existsSync(unfinished) && hasDependencies(dirs, manager.workspace)) return;
  requireManager(ctx, manager);
  const save = runner.cache && (await restoreStore(ctx, manager, runner.cache));
  writeWhole(unfinished, `${root}\n`);
  await runInstall(ctx, manager, manager.install);
  rmSync(unfinished, { force: true });
  if (save) runner.background.push(save());
}
