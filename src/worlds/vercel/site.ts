import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { Halt, messageOf } from "../../model/errors.ts";
import type { Deployment, Site } from "../../model/world.ts";
import { awaitAnswer, LoginWall, type Remote } from "../../process/probe.ts";
import { headerPreload } from "../../process/protection.ts";
import { readAccount } from "./account.ts";
import { type LegAlias, ownAlias } from "./alias.ts";
import { getDeployment } from "./api.ts";
import { spellDate } from "./date.ts";
import { type Delegation, link, watch } from "./delegate.ts";
import { deployPreview, type Preview } from "./deploy.ts";
import { type Environment, pullEnvironment } from "./environment.ts";
import type { Caller } from "./http.ts";
import type { Options } from "./options.ts";
import { checkOutput, stampOf } from "./output.ts";
import { type Tags, tagsFor } from "./tags.ts";

type Served = Preview & { readonly remote: Remote };

/** Vercel's shortest window for counting deployments. */
const PATIENCE = 5 * 60_000;

export async function openSite(x: Context, options: Options): Promise<Site> {
  const { timeout, keepFailed, bypassEnv = "VERCEL_AUTOMATION_BYPASS_SECRET" } = options;
  const account = readAccount(x.host);
  x.secret(account.token);
  if ("VERCEL_TEAM_ID" in x.env) {
    throw new Halt(
      "broken",
      'A build must not see VERCEL_TEAM_ID, which its functions will lack. Take it out of "env".',
    );
  }
  const caller: Caller = {
    account,
    signal: x.signal,
    patience: Math.min(PATIENCE, timeout),
    log: (line) => x.log(line),
  };
  const environment = await x.idle(() => pullEnvironment(x, caller, bypassEnv));
  const { variables, headers, mend } = environment;
  const stampBefore = x.fixture.eve || x.fixture.app.build ? stampOf(x.dir) : undefined;
  const newTags = (): Tags => tagsFor(x, keepFailed || 0);
  const answer = (remote: Remote): Promise<string> =>
    awaitAnswer(remote, { timeout: x.fixture.app.timeout, signal: x.signal });

  const previews: Served[] = [];
  let alias: LegAlias | undefined;
  /** How often worldgate itself pointed the alias: once at the start, and once for each `redeploy()`. */
  let pointings = 0;
  let delegation: Delegation | undefined;
  const previewOf = ({ id }: Deployment): Served => {
    const found = previews.find((each) => each.id === id);
    if (!found) throw new Halt("broken", "This leg made no such Vercel deployment.");
    return found;
  };

  return {
    headers,
    buildEnv: {
      ...variables,
      VERCEL: "1",
      VERCEL_ENV: "preview",
      VERCEL_TARGET_ENV: "preview",
      VERCEL_PROJECT_ID: account.projectId,
    },
    suiteEnv: x.fixture.eve && evalVariables(x, environment),

    deploy: (build) =>
      x.idle(async () => {
        const output = checkOutput(build, stampBefore);
        const preview = await deployPreview(x, caller, { output, env: build.env, timeout, newTags });
        const remote = { url: preview.url, health: build.health, headers, mend };
        previews.push({ ...preview, remote });
        await answer(remote).catch((error: unknown) => {
          // The fault lies in a setting, so the deployment is not worth keeping.
          if (error instanceof LoginWall) previews.pop();
          throw error;
        });
        return { id: preview.id, url: preview.url };
      }),

    alias: (to) =>
      x.idle(async () => {
        const preview = previewOf(to);
        alias ??= ownAlias(x, caller);
        const url = await alias.point(preview, preview.remote, timeout);
        pointings++;
        return url;
      }),

    async delegate(dir, url): Promise<Env> {
      if (!alias) throw new Halt("broken", "The leg has no alias for its evals to repoint.");
      delegation ??= watch(x, caller, alias.name, previews, newTags());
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
      x.idle(async () => {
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
      await delegation?.collect().catch((error: unknown) => x.log(messageOf(error)));
      if (x.keep || (!green && keepFailed && !x.signal.aborted)) for (const each of previews) keep(x, each);
    },
  };
}

function keep(x: Context, { id, url, tags, lease }: Preview): void {
  lease.forget();
  const until = spellDate(Date.parse(tags.worldgateExpires));
  const text = `Vercel deployment ${id} is kept until ${until}, when worldgate sweep may remove it.`;
  x.note({ text, url });
  // The terminal shows the notes of red legs only.
  if (x.keep) x.log(`${text} ${url}`);
}

/** eve takes the project's OIDC token as a bearer. Given any bearer, it does not ask the Vercel CLI about the URL. */
function evalVariables(x: Context, { oidcToken }: Environment): Env {
  const chosen = "EVE_EVAL_AUTH_TOKEN" in x.env || "EVE_EVAL_OIDC_TOKEN" in x.env;
  return {
    ...headerPreload(x),
    ...(oidcToken && { VERCEL_OIDC_TOKEN: oidcToken }),
    ...(!chosen && { EVE_EVAL_AUTH_TOKEN: oidcToken ?? "none" }),
  };
}
