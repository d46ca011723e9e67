import { readFileSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import type { RemoteCache } from "../model/cache.ts";
import type { Scope } from "../model/context.ts";
import { Halt } from "../model/errors.ts";
import { withBins } from "../process/child.ts";
import { lock } from "../process/lock.ts";
import { findProgram, pathOf } from "../process/path.ts";
import { digestOf } from "../store/files.ts";
import { hasDependencies, type Manager, managerOf } from "../workspace/manager.ts";
import type { Setting, Source } from "./setting.ts";

const storeCommands: Readonly<Record<string, readonly string[]>> = {
  npm: ["config", "get", "cache"],
  pnpm: ["store", "path", "--silent"],
  yarn: ["cache", "dir"],
  bun: ["pm", "cache"],
};

/** Fills the package manager's store from the remote cache, and gives the way to save it afterwards. */
async function restoreStore(
  x: Scope,
  manager: Manager,
  cache: RemoteCache,
): Promise<(() => Promise<void>) | undefined> {
  const { name, lockfile, workspace } = manager;
  const args = storeCommands[name];
  if (!args || !lockfile) return undefined;
  const ask = async (...words: string[]): Promise<string> =>
    (await x.exec({ run: [name, ...words], cwd: workspace.root, label: "install", capture: true })).stdout.trim();
  let store = await ask(...args);
  if (name === "yarn" && !isAbsolute(store)) store = await ask("config", "get", "cacheFolder");
  if (!isAbsolute(store)) return undefined;
  // npm keeps its logs beside the packages.
  const paths = [name === "npm" ? `${store}/_cacache` : store];
  const prefix = `worldgate-store-${process.platform}-${process.arch}-${name}-`;
  const key = prefix + digestOf(readFileSync(lockfile, "utf8"), 32);
  return (await cache.restore(paths, key, [prefix])) === key ? undefined : () => cache.save(paths, key);
}

export async function runInstall(x: Scope, manager: Manager, run: Manager["install"]): Promise<void> {
  const cwd = manager.workspace.root;
  if (!findProgram(manager.name, pathOf(withBins(x.env, cwd)))) {
    const mend = `Install it (npm install -g ${manager.name}), or set "install" to another command`;
    throw new Halt("unavailable", `${manager.name} is not on the PATH. ${mend}`);
  }
  x.log(run.join(" "));
  // Tests need the development dependencies, which NODE_ENV=production leaves out.
  await x.must(run.join(" "), { run, cwd, label: "install", env: { NODE_ENV: undefined } });
}

/** Installs what is absent, and runs `prepare`: each once for all the legs that share `source`'s files. */
export async function prepare(setting: Setting, source: Source, x: Scope): Promise<void> {
  const { runner, world } = setting;
  const { dir, root, fixture } = source;
  const once = (key: string, place: string, work: () => Promise<unknown>): Promise<unknown> =>
    runner.shared(`${key} in ${place}`, async () => {
      const unlock = await lock(`the preparation of ${source.top}`, x.signal);
      await work().finally(unlock);
    });

  const { install } = fixture;
  const manager = await managerOf(dir, source.top);
  if (install) {
    await once("install command", dir, () => x.must("install", { run: install, cwd: dir, label: "install" }));
  } else if (install !== false && manager) {
    await once("install", dir, async () => {
      if (hasDependencies(dir, manager.workspace)) return;
      const save = runner.cache && (await restoreStore(x, manager, runner.cache));
      await runInstall(x, manager, manager.install);
      if (save) runner.background.push(save());
    });
  }
  for (const [key, run] of [
    ["prepare", runner.project.prepare],
    [`prepare ${world.name}`, world.prepare],
  ] as const) {
    if (!run) continue;
    await once(key, root, async () => {
      x.log(`${key} in ${relative(source.top, root) || "the root"}`);
      await x.must(key, { run, cwd: root, label: "prepare" });
    });
  }
}

/** The fixture's own `e2e:prepare` script, which runs for each leg. */
export async function runPrepareScript(source: Source, x: Scope): Promise<void> {
  const manager = source.fixture.hasPrepareScript ? await managerOf(source.dir, source.top) : undefined;
  if (manager) await x.must("e2e:prepare", { run: manager.script("e2e:prepare"), cwd: source.dir, label: "prepare" });
}
