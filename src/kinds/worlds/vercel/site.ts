import { awaitAnswer, type Endpoint, LoginWall } from "../../../host/process/probe.ts";
import { headerPreload } from "../../../host/process/protection.ts";
import type { Deployment } from "../../../model/app.ts";
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { Halt, messageOf } from "../../../model/errors.ts";
import type { WorldInstance } from "../../../model/world.ts";
import { readAccount } from "./account.ts";
import { type LegAlias, trackAlias } from "./alias.ts";
import { getDeployment } from "./api.ts";
import { dataNotes, mayWrite, migrationVariables, projectDatabases } from "./data.ts";
import { formatDate } from "./date.ts";
import { type Delegation, link, watch } from "./delegate.ts";
import { deployPreview, type Preview } from "./deploy.ts";
import { type Environment, pullEnvironment, sensitiveNotes } from "./environment.ts";
import type { Caller } from "./http.ts";
import type { Options } from "./options.ts";
import { checkOutput, stampOf } from "./output.ts";
import { requireProduction } from "./production.ts";
import { readVercelJson, withSettings } from "./project-files.ts";
import { refuseReserved } from "./request.ts";
import { type Tags, tagsFor } from "./tags.ts";

type Served = Preview & { readonly remote: Endpoint };

/** Vercel's shortest window for counting deployments. */
const PATIENCE = 5 * 60_000;

export async function openInstance(ctx: Context, options: Options): Promise<WorldInstance> {
  const { timeout, keepFailed, writes, bypassEnv = "VERCEL_AUTOMATION_BYPASS_SECRET" } = options;
  const account = readAccount(ctx.host);
  ctx.secret(account.token);
  if ("VERCEL_TEAM_ID" in ctx.env) {
    throw new Halt(
      "broken",
      'A build must not see VERCEL_TEAM_ID, which its functions will lack. Take it out of "env".',
    );
  }
  const caller: Caller = {
    account,
    signal: ctx.signal,
    patience: Math.min(PATIENCE, timeout),
    log: (line) => ctx.log(line),
  };
  const environment = await ctx.idle(async () => {
    const pulled = await pullEnvironment(ctx, caller, bypassEnv);
    await requireProduction(caller);
    return pulled;
  });
  const { variables, headers, advice } = environment;
  const databases = projectDatabases(environment);
  const references = {
    ...variables,
    VERCEL: "1",
    VERCEL_ENV: "preview",
    VERCEL_TARGET_ENV: "preview",
    VERCEL_PROJECT_ID: account.projectId,
  };
  const stampBefore = ctx.fixture.eve || ctx.fixture.app.build ? stampOf(ctx.dir) : undefined;
  const newTags = (): Tags => tagsFor(ctx, keepFailed || 0);
  const answer = (remote: Endpoint): Promise<string> =>
    awaitAnswer(remote, { timeout: ctx.fixture.app.timeout, signal: ctx.signal });

  const previews: Served[] = [];
  let alias: LegAlias | undefined;
  /** How often worldgate itself pointed the alias: once at the start, and once for each `redeploy()`. */
  let pointings = 0;
  let delegation: Delegation | undefined;
  const previewOf = ({ id }: Deployment): Served => {
    const found = previews.find((each) => each.id === id);
    if (!found) throw new Halt("broken", "This run made no such Vercel deployment.");
    return found;
  };

  return {
    headers,
    references,
    roleEnv: {
      // The last makes `vercel build` detect the fixture's framework, as it does for a new project.
      build: { ...references, VERCEL_FIRST_DEPLOYMENT: "1" },
      migrate: migrationVariables(environment, writes, ctx.fixture.requires),
      suite: ctx.fixture.eve && evalVariables(ctx, environment),
    },

    writable: (leg, through) => writes || mayWrite(databases, leg, through),

    review(leg): string[] {
      refuseReserved(leg.deployed);
      const steps = (["migrate", "seed"] as const).filter((step) => ctx.fixture.app[step]);
      return [
        ...(writes ? [] : dataNotes(databases, leg, steps)),
        ...sensitiveNotes(environment, { ...ctx.env, ...leg.deployed }),
      ];
    },

    building: ({ dir, fixture }, build) => (fixture.app.build ? withSettings(dir, account, build) : build()),

    deploy: (build, env) =>
      ctx.idle(async () => {
        const output = checkOutput(build, stampBefore);
        const config = readVercelJson(build.dir);
        const preview = await deployPreview(ctx, caller, { output, config, env, timeout, newTags });
        const remote = { url: preview.url, health: build.commands.health, headers, advice };
        previews.push({ ...preview, remote });
        await answer(remote).catch((error: unknown) => {
          // The fault lies in a setting, so the deployment is not worth keeping.
          if (error instanceof LoginWall) previews.pop();
          throw error;
        });
        return { build, id: preview.id, url: preview.url };
      }),

    alias: (to) =>
      ctx.idle(async () => {
        const preview = previewOf(to);
        alias ??= trackAlias(ctx, caller);
        const url = await alias.point(preview, preview.remote, timeout);
        pointings++;
        return url;
      }),

    async delegate(dir, url): Promise<Env> {
      if (!alias) throw new Halt("broken", "The app has no alias for its evals to repoint.");
      delegation ??= watch(ctx, caller, alias.name, previews, newTags());
      link(dir, account, delegation.tags);
      return {
        ...variables,
        EVE_E2E_REDEPLOY_ALIAS: new URL(url).host,
        VERCEL_TOKEN: account.token,
        VERCEL_ORG_ID: account.orgId,
        VERCEL_PROJECT_ID: account.projectId,
      };
    },

    prove: (deployment) =>
      ctx.idle(async () => {
        const { id, url, remote } = previewOf(deployment);
        const state = (await getDeployment(caller, id))?.readyState ?? "DELETED";
        if (state !== "READY") throw new Halt("broken", `Vercel deployment ${id} was ${state} after the suites.`);
        if ((await delegation?.collect()) === 0 && pointings < 2) {
          throw new Halt(
            "empty",
            "The evals tagged redeploy never moved the alias to a new deployment, so they showed nothing about a redeploy.",
          );
        }
        return `Vercel deployment ${id} is READY, and ${url} ${await answer(remote)}`;
      }),

    async finish(green): Promise<void> {
      await delegation?.collect().catch((error: unknown) => ctx.log(messageOf(error)));
      if (ctx.keep || (!green && keepFailed && !ctx.signal.aborted)) for (const each of previews) keep(ctx, each);
    },
  };
}

function keep(ctx: Context, { id, url, tags, lease }: Preview): void {
  lease.forget();
  const until = formatDate(Date.parse(tags.worldgateExpires));
  const text = `Vercel deployment ${id} is kept until ${until}, when worldgate sweep may remove it.`;
  ctx.note({ text, url });
}

/** eve takes the project's OIDC token as a bearer. Given any bearer, it does not ask the Vercel CLI about the URL. */
function evalVariables(ctx: Context, { oidcToken }: Environment): Env {
  const chosen = "EVE_EVAL_AUTH_TOKEN" in ctx.env || "EVE_EVAL_OIDC_TOKEN" in ctx.env;
  return {
    ...headerPreload(ctx),
    ...(oidcToken && { VERCEL_OIDC_TOKEN: oidcToken }),
    ...(!chosen && { EVE_EVAL_AUTH_TOKEN: oidcToken ?? "none" }),
  };
}
