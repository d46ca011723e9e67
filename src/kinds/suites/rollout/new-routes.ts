import type { Deployment } from "../../../model/app.ts";
import type { Env } from "../../../model/data.ts";
import type { RequestHead } from "../../../model/routing.ts";

const MOST_PATHS = 10;

/** The routes among `requests`, which the head served, that the base does not have. */
export async function missingRoutes(
  { url }: Deployment,
  requests: readonly RequestHead[],
  headers: Env,
  signal: AbortSignal,
): Promise<string[]> {
  // A path with an id names a record, which may be gone by now. One with an extension is a build's file.
  const routes = new Map(requests.filter(({ path }) => !/\.|(?<!\/v)\d/.test(path)).map((each) => [each.path, each]));
  const missing: string[] = [];
  for (const [path, request] of [...routes].slice(0, MOST_PATHS)) {
    // Without the test's sign-in, many apps answer 401 to any path.
    const signIn = Object.entries(request.headers).filter(([name]) => /^(authorization|cookie)$/.test(name));
    const options = {
      headers: { ...Object.fromEntries(signIn.map(([name, value]) => [name, String(value)])), ...headers },
      redirect: "manual",
      signal: AbortSignal.any([signal, AbortSignal.timeout(5000)]),
    } as const;
    const response = await fetch(url + path, options).catch(() => undefined);
    await response?.body?.cancel();
    if (response?.status === 404) missing.push(path);
  }
  return missing;
}
