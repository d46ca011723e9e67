import { awaitDeployment, missingForDeployments, type Seen, wasSkipped } from "../../../host/github/deployments.ts";
import { headCommit } from "../../../host/github/event.ts";
import { awaitAnswer } from "../../../host/process/probe.ts";
import { BYPASS_HEADER, credential, headerPreload, isLoopback, NO_TOOLBAR } from "../../../host/process/protection.ts";
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { Excuse, Halt } from "../../../model/errors.ts";
import type { World, WorldInstance } from "../../../model/world.ts";
import { address, type Options, productionOf } from "./options.ts";

export function create(options: Options): World {
  const { deployment, bypassEnv } = options;
  return {
    target: "none",
    async lacks(host: Env): Promise<string[]> {
      const lacks = deployment ? missingForDeployments(host) : [];
      if (bypassEnv && !host[bypassEnv]?.trim()) {
        lacks.push(`${bypassEnv} is not set. Set it to the protection bypass secret, or remove "bypassEnv".`);
      }
      return lacks;
    },
    setup: (ctx) => ctx.idle(() => openInstance(ctx, options)),
  };
}

async function openInstance(ctx: Context, options: Options): Promise<WorldInstance> {
  const { bypassEnv } = options;
  const bypass = bypassEnv && credential(ctx.host, bypassEnv);
  if (bypass) ctx.secret(bypass);
  const { url, origin, isProduction } = await locate(ctx, options);
  if (bypass && url.startsWith("http:") && !isLoopback(new URL(url))) {
    throw new Halt("broken", `${bypassEnv} would go to ${url} unencrypted. Use https, or remove "bypassEnv".`);
  }
  const isVercel = bypass || new URL(url).hostname.endsWith(".vercel.app");
  const headers: Env = { ...(isVercel && NO_TOOLBAR), ...(bypass && { [BYPASS_HEADER]: bypass }) };
  const advice = bypass
    ? `Check that ${bypassEnv} holds its protection bypass secret.`
    : `Set the world's "bypassEnv" to the name of a variable that holds its protection bypass secret.`;
  let health: string | undefined;
  const answer = (): Promise<string> =>
    ctx.idle(() =>
      awaitAnswer({ url, health, headers, advice }, { timeout: ctx.fixture.app.timeout, signal: ctx.signal }),
    );

  return {
    headers,
    roleEnv: bypass && ctx.fixture.eve ? { suite: headerPreload(ctx) } : undefined,
    writable: () => options.writes && !isProduction,
    async deploy(build) {
      health = build.commands.health;
      await answer();
      return { build, url };
    },
    prove: async () => `${url}${origin} ${await answer()}`,
  };
}

interface Place {
  readonly url: string;
  /** Where the address came from, as a clause of the proof. */
  readonly origin: string;
  readonly isProduction: boolean;
}

async function locate(ctx: Context, { url, deployment, timeout, production }: Options): Promise<Place> {
  if (deployment === undefined) return { url: url ?? "", origin: "", isProduction: false };
  const commit = headCommit(ctx.host) ?? ctx.plan.commit;
  if (!commit) throw new Halt("unavailable", "There is no commit whose deployment to test. Run in a git repository.");
  const { fixture, plan } = ctx;
  const names = [fixture.name, fixture.packageName?.replace(/^@.*\//, "") ?? []].flat();
  const otherwise = plan.flags.defaultBranch ? productionOf(deployment) : undefined;
  const spareProduction = ({ isOtherwise, environment }: Seen): void => {
    if (!isOtherwise || production) return;
    const why = `this commit went to "${environment}" and has no preview. Set "production": true on the world to test it there`;
    throw plan.flags.release ? new Halt("broken", why) : new Excuse("production", why);
  };
  const found = await ctx.shared(`deployment of ${ctx.world.name}/${fixture.name}`, (job) => {
    ctx.log(`Waiting for the ${deployment} deployment of ${commit.slice(0, 7)}.`);
    const wanted = { commit, environment: deployment, names, otherwise, timeout, signal: job.signal };
    return awaitDeployment(job.host, wanted, spareProduction);
  });
  const parsed = address.safeParse(found.url);
  if (!parsed.success) {
    throw new Halt("broken", `The environment_url of GitHub deployment ${found.id} ${parsed.error.issues[0]?.message}`);
  }
  const earlier = wasSkipped(found) ? " (an earlier build, as Vercel skipped this one as not affected)" : "";
  const origin = `, GitHub deployment ${found.id} of ${commit.slice(0, 7)} in "${found.environment}"${earlier},`;
  return { url: parsed.data, origin, isProduction: found.isOtherwise };
}
