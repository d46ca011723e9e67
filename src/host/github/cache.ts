import { relative } from "node:path";
import type * as toolkit from "@actions/cache";
import * as core from "@actions/core";
import type { RemoteCache } from "../../model/cache.ts";
import { messageOf } from "../../model/errors.ts";
import { within } from "../process/wait.ts";

const TRANSFER_TIMEOUT = 5 * 60_000;

/** The repository's Actions cache, when this process can reach it. It must run in the workspace. */
export function actionsCache(): RemoteCache | undefined {
  if (!process.env.ACTIONS_RESULTS_URL && !process.env.ACTIONS_CACHE_URL) return undefined;
  return {
    restore: (paths, key, prefixes = []) =>
      orMiss((cache) => cache.restoreCache(paths.map(portable), legal(key), prefixes.map(legal))),
    save: async (paths, key) => void (await orMiss((cache) => cache.saveCache(paths.map(portable), legal(key)))),
  };
}

async function orMiss<T>(transfer: (cache: typeof toolkit) => Promise<T>): Promise<T | undefined> {
  try {
    const cache = await import("@actions/cache");
    if (!cache.isFeatureAvailable()) return undefined;
    const expired = (): Error => new Error("no answer in 5 minutes");
    return await within({ timeout: TRANSFER_TIMEOUT, expired }, () => transfer(cache));
  } catch (error) {
    core.warning(`Going on without the Actions cache: ${messageOf(error)}`);
    return undefined;
  }
}

/** An entry is found only under the paths that it was saved with, and the workspace's own differs between runners. */
function portable(path: string): string {
  const inside = relative(process.cwd(), path);
  // The toolkit reads a path as a glob.
  return (inside.startsWith("..") ? path : `./${inside}`).replace(/[*?[]/g, "[$&]");
}

function legal(key: string): string {
  return key.replaceAll(",", "%2C");
}
