import type { Deployment } from "../../../model/app.ts";
import type { Stack } from "../../../model/stack.ts";
import type { Answered } from "./stage-run.ts";

const MOST_PATHS = 10;

/** The routes that the head served to its own tests, and that the base does not have. */
export async function missingRoutes(
  { ctx: { signal }, headers }: Stack,
  { url }: Deployment,
  ofHead: readonly Answered[],
  ofBase: readonly Answered[],
): Promise<string[]> {
  const known = new Set(ofBase.map(({ path }) => path));
  const served = ofHead.filter(({ method, status, path }) => method === "GET" && status < 300 && !known.has(path));
  // A path with an id names a record, which may be gone by now. One with an extension is a build's file.
  const routes = new Map(served.filter(({ path }) => !/\.|(?<!\/v)\d/.test(path)).map((each) => [each.path, each]));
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
