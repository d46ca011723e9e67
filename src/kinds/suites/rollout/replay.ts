// Sends the suite's reads again, to learn what its tests do not ask.
import type { Deployment } from "../../../model/app.ts";
import type { Case } from "../../../model/result.ts";
import type { Stack } from "../../../model/stack.ts";
import type { ServedRequest } from "./stage-run.ts";

const MOST_PATHS = 30;

/** The last reads that succeeded, one for each path. A path with an extension is a build's file. */
function reads(answers: readonly ServedRequest[]): ServedRequest[] {
  const served = answers.filter(({ method, status, path }) => method === "GET" && status < 300 && !path.includes("."));
  return [...new Map(served.map((each) => [each.path, each])).values()].slice(-MOST_PATHS);
}

/** Those of the requests that are now answered with such a status. */
async function answeredWith(
  wanted: (status: number) => boolean,
  { ctx, headers }: Stack,
  { url }: Deployment,
  requests: readonly ServedRequest[],
): Promise<ServedRequest[]> {
  const found: ServedRequest[] = [];
  for (const request of requests) {
    // Without the test's sign-in, many apps answer 401 to any path.
    const signIn = Object.entries(request.headers).filter(([name]) => /^(authorization|cookie)$/.test(name));
    const response = await fetch(url + request.path, {
      headers: { ...Object.fromEntries(signIn.map(([name, value]) => [name, String(value)])), ...headers },
      redirect: "manual",
      signal: AbortSignal.any([ctx.signal, AbortSignal.timeout(5000)]),
    }).catch(() => undefined);
    await response?.body?.cancel();
    if (response && wanted(response.status)) found.push({ ...request, status: response.status });
  }
  return found;
}

/** The routes that the head served to its own tests, and that the base does not have. */
export async function missingRoutes(
  stack: Stack,
  base: Deployment,
  ofHead: readonly ServedRequest[],
  ofBase: readonly ServedRequest[],
): Promise<string[]> {
  const known = new Set(ofBase.map(({ path }) => path));
  // A path with an id names a record, which may be gone by now.
  const routes = reads(ofHead.filter(({ path }) => !known.has(path) && !/(?<!\/v)\d/.test(path)));
  return (await answeredWith((status) => status === 404, stack, base, routes)).map(({ path }) => path);
}

/**
 * The reads that work just before `migrate`, and fail just after it. The old server then has rows of its own, and
 * connections with prepared statements, which a new fork has not.
 */
export async function readsBrokenBy(
  migrate: () => Promise<unknown>,
  stack: Stack,
  base: Deployment,
  answers: readonly ServedRequest[],
): Promise<Case[]> {
  const working = await answeredWith((status) => status < 300, stack, base, reads(answers));
  await migrate();
  return (await answeredWith((status) => status >= 500, stack, base, working)).map(({ path, status }) => ({
    name: `GET ${path}`,
    status: "failed",
    message: `the old code served this just before the migration, and answered ${status} just after it`,
  }));
}
