const creator = { uid: "user_standin" };

export function failure(status: number, code: string, message: string, more = {}) {
  return { status, body: { error: { code, message, ...more } } };
}

function common({ host, name, projectId, createdAt, readyState, target, meta, id }) {
  const inspectorUrl = `http://${host}/_inspect/${id}`;
  return { url: host, name, projectId, createdAt, readyState, target, meta, creator, inspectorUrl, type: "LAMBDAS" };
}

export function deploymentReply(deployment, orgId: string) {
  const { id, createdAt, readyState } = deployment;
  return {
    ...common(deployment),
    id,
    // Never true, which a client that waits for it would do for ever.
    aliasAssigned: false,
    status: readyState,
    ownerId: orgId,
    bootedAt: createdAt,
    buildingAt: createdAt,
    buildSkipped: false,
    build: { env: [] },
    createdIn: "sfo1",
    env: Object.keys(deployment.env),
    isInConcurrentBuildsQueue: false,
    isInSystemBuildsQueue: false,
    plan: "pro",
    projectSettings: {},
    public: false,
    regions: ["iad1"],
    routes: null,
    version: 2,
    ...(readyState === "ERROR" && { errorCode: "BUILD_FAILED", errorMessage: "The build did not finish" }),
  };
}

export function listedDeployment(deployment) {
  const { id: uid, createdAt: created, customEnvironment } = deployment;
  return { ...common(deployment), uid, created, customEnvironment };
}

/** Real Vercel gives the alias's name as `alias`. Here that is the loopback host that serves it, except in lists. */
export function aliasReply({ uid, host, createdAt, deploymentId, projectId }) {
  return { uid, alias: host, created: new Date(createdAt).toISOString(), createdAt, deploymentId, projectId };
}

/** The text of an event is in either of two places. */
export function eventReply(deploymentId: string, text: string, index: number) {
  const event = { date: Date.now(), deploymentId, id: `event_${index}`, serial: String(index), text };
  const head = { type: "stderr", created: event.date };
  return index % 2 ? { ...head, payload: event } : { ...head, ...event, info: { type: "build", name: "bld_1" } };
}

/** Newest first. */
export function pageOf(items, query: URLSearchParams) {
  const limit = Math.min(Number(query.get("limit") ?? 20), 100);
  const [since, until] = [Number(query.get("since") ?? 0), Number(query.get("until") ?? Infinity)];
  const all = items
    .filter((each) => each.projectId === query.get("projectId") && each.createdAt > since && each.createdAt < until)
    .sort((a, b) => b.createdAt - a.createdAt);
  const page = all.slice(0, limit);
  const next = all.length > limit ? page.at(-1).createdAt : null;
  return { page, pagination: { count: page.length, next, prev: page[0]?.createdAt ?? null } };
}
