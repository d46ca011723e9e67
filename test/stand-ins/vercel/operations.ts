import { createHash } from "node:crypto";
import type { Platform } from "./platform.ts";
import { aliasReply, deploymentReply, eventReply, failure, listedDeployment, pageOf } from "./replies.ts";

const notFound = failure(404, "not_found", "Not found");

/** Each is `[route, handler]`. A handler gets the route's one parameter as `id`. */
export function operationsOf(vercel: Platform) {
  const { settings, deployments, aliases, files } = vercel;
  const ok = (body) => ({ status: 200, body });
  const withDeployment = (handle) => (call) => {
    const found = deployments.find((each) => each.id === call.id || each.host === call.id);
    return found ? handle(found, call) : notFound;
  };
  const aliasNamed = (name) => aliases.find((each) => each.name === name || each.host === name);
  const withAlias = (handle) => (call) => (aliasNamed(call.id) ? handle(aliasNamed(call.id)) : notFound);

  return {
    pullEnv: [
      "GET /v3/env/pull/:id/preview",
      ({ id }) => {
        const hidden = Object.fromEntries([...Object.keys(settings.sensitive), "VERCEL_URL"].map((name) => [name, ""]));
        const env = {
          ...settings.env,
          ...hidden,
          ...(settings.oidc === "pulled" && { VERCEL_OIDC_TOKEN: vercel.oidcToken }),
        };
        return id === vercel.projectId ? ok({ env, buildEnv: env }) : notFound;
      },
    ],
    mintToken: [
      "POST /v1/projects/:id/token",
      () => (settings.oidc === "off" ? failure(403, "forbidden", "OIDC is off") : ok({ token: vercel.oidcToken })),
    ],
    uploadFile: [
      "POST /v2/files",
      ({ bytes, headers }) => {
        const sha = createHash("sha1").update(bytes).digest("hex");
        if (sha !== headers["x-now-digest"] || bytes.length !== Number(headers["x-now-size"])) {
          return failure(400, "invalid_digest", "The digest or the size is not the file's");
        }
        files.set(sha, bytes);
        return ok({ urls: [] });
      },
    ],
    createDeployment: [
      "POST /v13/deployments",
      async ({ json, query }) => {
        if (json.project !== vercel.projectId) return notFound;
        if (query.get("prebuilt") !== "1") return failure(400, "bad_request", "The stand-in does not build");
        if (json.files.length > 15_000) return failure(400, "too_many_files", "More than 15000 files");
        const reserved = Object.keys(json.env ?? {}).find((name) => /^(TZ|AWS_LAMBDA_.*)$/.test(name));
        if (reserved) return failure(400, "env_key_reserved", `${reserved} is a reserved name`);
        const missing = [...new Set(json.files.map((each) => each.sha).filter((sha) => sha && !files.has(sha)))];
        if (missing.length > 0) return failure(400, "missing_files", "Missing files", { missing });
        return ok(deploymentReply(await vercel.deploy(json), vercel.orgId));
      },
    ],
    getDeployment: [
      "GET /v13/deployments/:id",
      withDeployment((deployment) => {
        deployment.readyState = deployment.statesAhead.shift() ?? deployment.readyState;
        return ok(deploymentReply(deployment, vercel.orgId));
      }),
    ],
    listDeployments: [
      "GET /v7/deployments",
      ({ query }) => {
        const filters = [...query].filter(([key]) => settings.filtersByMeta && key.startsWith("meta-"));
        const fits = (key, value) => !query.has(key) || query.get(key) === value;
        const kept = deployments
          .filter(({ meta }) => filters.every(([key, value]) => meta[key.slice(5)] === value))
          .filter(({ target, readyState }) => fits("target", target ?? "preview") && fits("state", readyState));
        const { page, pagination } = pageOf(kept, query);
        return ok({ deployments: page.map(listedDeployment), pagination });
      },
    ],
    deleteDeployment: [
      "DELETE /v13/deployments/:id",
      withDeployment(async (deployment) => {
        await vercel.remove(deployments, deployment);
        return ok({ uid: deployment.id, state: "DELETED" });
      }),
    ],
    getEvents: [
      "GET /v3/deployments/:id/events",
      withDeployment(({ id }) => ok(settings.buildLog.map((line, index) => eventReply(id, line, index)))),
    ],
    assignAlias: [
      "POST /v2/deployments/:id/aliases",
      withDeployment(async (deployment, { json }) => {
        if (!/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.vercel\.app$/.test(json.alias) && !aliasNamed(json.alias)) {
          return failure(400, "invalid_alias", "The alias is not a valid name");
        }
        if (deployment.readyState !== "READY") return failure(400, "deployment_not_ready", "It is not ready");
        const alias = aliasNamed(json.alias) ?? (await vercel.openAlias(json.alias));
        if (alias.deploymentId === deployment.id) return failure(409, "not_modified", "It points there already");
        Object.assign(alias, { formerId: alias.deploymentId, deploymentId: deployment.id, lag: settings.aliasLag });
        return ok(aliasReply(alias));
      }),
    ],
    getAlias: ["GET /v4/aliases/:id", withAlias((alias) => ok(aliasReply(alias)))],
    listAliases: [
      "GET /v4/aliases",
      ({ query }) => {
        const { page, pagination } = pageOf(aliases, query);
        return ok({ aliases: page.map((each) => ({ ...aliasReply(each), alias: each.name })), pagination });
      },
    ],
    deleteAlias: [
      "DELETE /v2/aliases/:id",
      withAlias(async (alias) => {
        await vercel.remove(aliases, alias);
        return ok({ status: "SUCCESS" });
      }),
    ],
  } as const;
}
