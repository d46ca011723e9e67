import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { artifactService } from "./artifacts.ts";
import { blobStore } from "./blobs.ts";
import { cacheService } from "./cache.ts";
import { commentsApi } from "./comments.ts";
import { jobService } from "./jobs.ts";

export type GitHub = Awaited<ReturnType<typeof startGitHub>>;

/** GitHub's artifact service, cache service, comments API and job service on loopback, for the real toolkit and runner to talk to. */
export async function startGitHub() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const blobs = blobStore(url);
  const artifacts = artifactService(blobs);
  const cache = cacheService(blobs);
  const comments = commentsApi(url);
  const jobs = jobService(blobs);
  const services = { ArtifactService: artifacts.methods, CacheService: cache.methods };

  function route(request, body) {
    const address = new URL(request.url, url);
    if (address.pathname.startsWith("/blobs/")) return blobs.handle(request, address, body);
    const json = body.length > 0 ? JSON.parse(body.toString()) : {};
    const ofRunner = jobs.handle(address, json);
    if (ofRunner) return ofRunner;
    const twirp = /^\/twirp\/github\.actions\.results\.api\.v1\.(\w+)\/(\w+)$/.exec(address.pathname);
    if (!twirp) return comments.handle(request, address, json);
    return services[twirp[1]]?.[twirp[2]]?.(json) ?? { status: 404, json: { code: "bad_route", msg: request.url } };
  }

  server.on("request", async (request, response) => {
    const { status = 200, headers = {}, json, body } = route(request, await buffer(request));
    response.writeHead(status, { ...(json !== undefined && { "content-type": "application/json" }), ...headers });
    response.end(json === undefined ? body : JSON.stringify(json));
  });

  return {
    url,
    artifacts,
    cache,
    comments,
    jobs,
    /** What a runner gives a JavaScript action. Artifacts belong to one run, and the cache to all of them. */
    env: (runId = "1") => ({
      GITHUB_RUN_ID: runId,
      GITHUB_API_URL: url,
      ACTIONS_RESULTS_URL: url,
      ACTIONS_CACHE_SERVICE_V2: "true",
      ACTIONS_RUNTIME_TOKEN: unsignedJwt({ scp: `Actions.Results:${runId}:job` }),
    }),
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

function unsignedJwt(payload) {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  return `${part({ alg: "none" })}.${part(payload)}.unsigned`;
}
