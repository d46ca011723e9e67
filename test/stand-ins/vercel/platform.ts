import { randomBytes } from "node:crypto";
import { listen } from "./loopback.ts";
import { unpack } from "./output.ts";
import { challenge } from "./protection.ts";

const word = () => randomBytes(12).toString("hex");

/** Tests may change these at any time. */
export function defaultSettings() {
  return {
    /** The project's Preview variables. */
    env: {},
    /** Those that reach a deployment, and are pulled as empty text. */
    sensitive: {},
    oidc: "pulled" as "pulled" | "minted" | "off",
    /** How a request without a credential is turned away. */
    protection: undefined as undefined | "redirect" | "header" | "page" | "json",
    trustsOidc: true,
    /** A new deployment has the first, and takes the next each time that it is looked up. */
    states: ["BUILDING", "READY"],
    buildLog: [] as string[],
    /** For this many requests after it is pointed, an alias mostly serves what it served before. */
    aliasLag: 0,
    filtersByMeta: true,
    /** The project's own. A deployment that sends any saves them, as the API's reference says. */
    project: { framework: "nextjs", rootDirectory: "apps/production" },
  };
}

export type Platform = ReturnType<typeof createPlatform>;

/** One team with one project. Each deployment and alias is served on a loopback port of its own. */
export function createPlatform(settings: ReturnType<typeof defaultSettings>) {
  let clock = 0;
  /** Pages are cut by time, so no two things share one. */
  const now = () => {
    clock = Math.max(clock + 1, Date.now());
    return clock;
  };

  async function serve(deployment, request, response) {
    const visit = { url: request.url, headers: request.headers, deploymentId: deployment?.id };
    vercel.visits.push(visit);
    if (challenge(vercel, request, response)) return;
    if (deployment?.readyState === "READY") return deployment.output.serve(request, response);
    response.writeHead(404, { "x-vercel-error": "DEPLOYMENT_NOT_FOUND" }).end();
  }

  const vercel = {
    settings,
    orgId: "team_standin",
    projectId: "prj_standin",
    token: `token${word()}`,
    oidcToken: `oidc.${word()}.${word()}`,
    bypassSecret: `bypass${word()}`,
    /** Those that exist now. */
    deployments: [],
    aliases: [],
    /** Every deployment that was made through the API, deleted or not. */
    created: [],
    /** Every request to a deployment or an alias. */
    visits: [],
    files: new Map<string, Buffer>(),

    /** Adds a deployment that was there before, and serves nothing. */
    seed(fields = {}) {
      const deployment = {
        id: `dpl_${word()}`,
        name: "seeded",
        host: "127.0.0.1:1",
        projectId: vercel.projectId,
        createdAt: now(),
        readyState: "READY",
        statesAhead: [],
        target: null,
        meta: {},
        env: {},
        ...fields,
      };
      vercel.deployments.push(deployment);
      return deployment;
    },

    async deploy({ name, files, env = {}, meta = {}, target = null, projectSettings = {} }) {
      const edge = await listen((request, response) => serve(deployment, request, response));
      const system = { VERCEL: "1", VERCEL_ENV: "preview", VERCEL_URL: edge.host, VERCEL_PROJECT_ID: vercel.projectId };
      const variables = { ...settings.env, ...settings.sensitive, ...env, ...system };
      settings.project = { ...settings.project, ...projectSettings };
      const output = unpack(files, vercel.files, variables, settings.project.rootDirectory);
      const [readyState, ...statesAhead] = settings.states;
      const deployment = vercel.seed({
        name,
        env,
        meta,
        readyState,
        statesAhead,
        output,
        host: edge.host,
        target: vercel.deployments.some((each) => each.target === "production") ? target : "production",
        close: () => Promise.all([edge.close(), output.close()]),
      });
      vercel.created.push(deployment);
      return deployment;
    },

    async openAlias(name: string) {
      const { host, close } = await listen((request, response) => {
        const stale = alias.lag > 0 && alias.lag-- % 3 !== 0;
        const [former, current] = [alias.formerId, alias.deploymentId].map((id) =>
          vercel.deployments.find((each) => each.id === id),
        );
        if (alias.lag === 0 && !stale) former?.output?.rest();
        // Skew Protection: a request that names a deployment goes to it, wherever the alias points.
        const pin = request.headers["x-deployment-id"] ?? new URL(request.url, "http://edge").searchParams.get("dpl");
        const pinned = pin && vercel.deployments.find((each) => each.output?.deploymentId === pin);
        serve(pinned || (stale ? former : current), request, response);
      });
      const alias = {
        uid: word(),
        name,
        host,
        close,
        projectId: vercel.projectId,
        createdAt: now(),
        deploymentId: null,
      };
      vercel.aliases.push(alias);
      return alias;
    },

    async remove(list, item) {
      list.splice(list.indexOf(item), 1);
      await item.close?.();
    },
  };
  return vercel;
}
