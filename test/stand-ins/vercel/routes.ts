const knownKeys = new Set([
  ...["src", "dest", "headers", "status", "methods", "continue", "handle", "check", "has", "missing"],
  ...["caseSensitive", "important", "override", "transforms"],
]);
/** Each is tried only while no file or function has been found. */
const searching = ["start", "filesystem", "rewrite", "resource", "miss"];

function holds({ type, key, value }, request, query: URLSearchParams) {
  const found = { header: request.headers[key?.toLowerCase()], query: query.get(key), host: request.headers.host }[
    type
  ];
  if (found === undefined || found === null) return false;
  return value === undefined || new RegExp(`^(?:${value})$`).test(found);
}

/**
 * Follows the `routes` of Build Output for a request, and returns what `resolve` found, with the status and headers
 * that the routes set. Middleware is not implemented, and `transforms` are ignored.
 */
export function router(routes, resolve: (path: string) => unknown) {
  const phases = Object.fromEntries([...searching, "hit", "error"].map((name) => [name, []]));
  let current = "start";
  for (const route of routes) {
    if (Object.keys(route).some((key) => !knownKeys.has(key)) || !phases[route.handle ?? current]) {
      throw new Error(`The stand-in does not implement the route ${JSON.stringify(route)}`);
    }
    if (route.handle) current = route.handle;
    else phases[current].push(route);
  }

  return (request) => {
    const { pathname, searchParams: query } = new URL(request.url, "http://edge");
    const state = { path: pathname, status: undefined, headers: {} };

    function follow(phase: string) {
      for (const route of phases[phase]) {
        const match = new RegExp(`^(?:${route.src})$`, route.caseSensitive ? "" : "i").exec(state.path);
        const met = (condition) => holds(condition, request, query);
        if (!match || route.methods?.includes(request.method) === false) continue;
        if (route.has?.every(met) === false || route.missing?.some(met)) continue;
        if (phase === "error" && route.status !== state.status) continue;
        const fill = (text) => text.replace(/\$(\w+)/g, (_, name) => match.groups?.[name] ?? match[name] ?? "");
        for (const [name, value] of Object.entries(route.headers ?? {}))
          state.headers[name.toLowerCase()] = fill(value);
        state.status = route.status ?? state.status;
        if (route.dest) state.path = fill(route.dest).replace(/\?.*/, "").replace(/^\/*/, "/");
        if (!route.continue && !(route.check && !resolve(state.path))) return;
      }
    }

    let found: unknown;
    for (const phase of searching) {
      follow(phase);
      if (state.headers.location) return state;
      found = resolve(state.path);
      if (found) break;
    }
    if (found) follow("hit");
    else {
      state.status ??= 404;
      follow("error");
    }
    return { ...state, found: found ?? resolve(state.path) };
  };
}
