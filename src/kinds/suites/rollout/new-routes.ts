import type { Deployment } from "../../../model/app.ts";
import type { Env } from "../../../model/data.ts";

const MOST_PATHS = 10;

/** The routes among `paths`, which the head served, that the base does not have. */
export async function missingRoutes(
  { url }: Deployment,
  paths: readonly string[],
  headers: Env,
  signal: AbortSignal,
): Promise<string[]> {
  // A path with an id names a record, which may be gone by now. One with an extension is a build's file.
  const routes = [...new Set(paths)].filter((path) => !/\.|(?<!\/v)\d/.test(path)).slice(0, MOST_PATHS);
  const missing: string[] = [];
  for (const path of routes) {
    const options = {
      headers,
      redirect: "manual",
      signal: AbortSignal.any([signal, AbortSignal.timeout(5000)]),
    } as const;
    const response = await fetch(url + path, options).catch(() => undefined);
    await response?.body?.cancel();
    if (response?.status === 404) missing.push(path);
  }
  return missing;
}
