import { buffer } from "node:stream/consumers";
import { listen } from "./loopback.ts";
import { operationsOf } from "./operations.ts";
import { createPlatform, defaultSettings } from "./platform.ts";
import { failure } from "./replies.ts";
import { misfit, replySchemas, requestSchemas } from "./schemas.ts";

export { failure };

/** `listProduction` is `listDeployments` for that target, set apart so that a fault can aim at either. */
type Operation = keyof ReturnType<typeof operationsOf> | "listProduction";
/** A reply in place of the real one; no reply at all; or the real work, and then a cut connection. */
type Fault = { status: number; body?: unknown; headers?: object } | "hang" | "lose";

/**
 * A stand-in for Vercel on loopback: its API, and an edge that serves what was uploaded. The project starts with one
 * production deployment. Replies and requests are checked against @vercel/sdk's schemas, and `close` throws if any
 * did not fit.
 */
export async function startVercel(settings: Partial<ReturnType<typeof defaultSettings>> = {}) {
  const vercel = createPlatform({ ...defaultSettings(), ...settings });
  const production = vercel.seed({ target: "production" });
  const operations = Object.entries(operationsOf(vercel));
  const calls = [];
  const faults = [];
  const problems: string[] = [];

  function nextFault(operation: string, applies: (reply: Fault) => boolean) {
    const fault = faults.find((each) => each.operation === operation && each.times > 0 && applies(each.reply));
    if (fault) fault.times--;
    return fault?.reply;
  }

  async function answer(request) {
    const { pathname, searchParams: query } = new URL(request.url, "http://api");
    const line = `${request.method} ${pathname}`;
    const matchOf = (route: string) => new RegExp(`^${route.replace(":id", "([^/]+)")}$`).exec(line);
    const [named, [route, handle]] = operations.find(([, [route]]) => matchOf(route)) ?? ["", []];
    const operation = named === "listDeployments" && query.get("target") === "production" ? "listProduction" : named;
    if (!operation) throw new Error(`The stand-in does not implement ${line}`);

    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return "hang";
    const json = requestSchemas[operation] && JSON.parse(String(bytes));
    const id = decodeURIComponent(matchOf(route)[1] ?? "");
    const call = { operation, id, query, bytes, json, headers: request.headers, at: Date.now() };
    calls.push(call);
    if (request.headers.authorization !== `Bearer ${vercel.token}` || query.getAll("teamId").join() !== vercel.orgId) {
      return failure(403, "forbidden", "Not authorized");
    }
    const early = nextFault(operation, (reply) => reply !== "lose");
    if (early) return early;

    const badRequest = json && misfit(requestSchemas[operation], json);
    if (badRequest) throw new Error(`${line} got a request that does not fit its schema: ${badRequest}`);
    const reply = await handle(call);
    if (reply.status !== 200) return reply;
    const badReply = replySchemas[operation] && misfit(replySchemas[operation], reply.body);
    if (badReply) throw new Error(`${line} has a reply that does not fit its schema: ${badReply}`);
    return nextFault(operation, (fault) => fault === "lose") ?? reply;
  }

  const api = await listen(async (request, response) => {
    const reply = await answer(request).catch((error) => {
      problems.push(error.stack);
      return failure(400, "stand_in", error.message);
    });
    if (reply === "lose") response.destroy();
    else if (reply !== "hang") {
      response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
      response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
    }
  });

  return Object.assign(vercel, {
    production,
    /** What worldgate needs to use it. */
    env: {
      WORLDGATE_VERCEL_API: api.url,
      VERCEL_TOKEN: vercel.token,
      VERCEL_ORG_ID: vercel.orgId,
      VERCEL_PROJECT_ID: vercel.projectId,
    },
    callsTo: (operation?: Operation) => calls.filter((each) => !operation || each.operation === operation),
    fault: (operation: Operation, reply: Fault, times = Infinity) => faults.push({ operation, reply, times }),
    /** The ids and names of what exists now and did not at the start. */
    leftovers: () => [
      ...vercel.deployments.filter((each) => each !== production).map((each) => each.id),
      ...vercel.aliases.map((each) => each.name),
    ],
    async close() {
      api.close();
      await Promise.all([...vercel.deployments, ...vercel.aliases].map((each) => each.close?.()));
      if (problems.length > 0) throw new Error(problems.join("\n"));
    },
  });
}
