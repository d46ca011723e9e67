import { awaitDeployment, missingForDeployments } from "../../../host/github/deployments.ts";
import { headCommit } from "../../../host/github/event.ts";
import { awaitAnswer } from "../../../host/process/probe.ts";
import { BYPASS_HEADER, credential, headerPreload, isLoopback } from "../../../host/process/protection.ts";
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import type { World, WorldInstance } from "../../../model/world.ts";
import { address, type Options } from "./options.ts";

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
  const { url, origin } = await locate(ctx, options);
  if (bypass && url.startsWith("http:") && !isLoopback(new URL(url))) {
    throw new Halt("broken", `${bypassEnv} would go to ${url} unencrypted. Use https, or remove "bypassEnv".`);
  }
  const headers: Env = bypass ? { [BYPASS_HEADER]: bypass } : {};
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
    writable: () => options.writes,
    async deploy(build) {
      health = build.commands.health;
      await answer();
      return { build, url };
    },
    prove: async () => `${url}${origin} ${await answer()}`,
  };
}

async function locate(ctx: Context, { url, deployment, timeout }: Options): Promise<{ url: string; origin: string }> {
  if (deployment === undefined) return { url: url ?? "", origin: "" };
  const commit = headCommit(ctx.host) ?? ctx.plan.commit;
  if (!commit) throw new Halt("unavailable", "There is no commit whose deployment to test. Run in a git repository.");
  const found = await ctx.shared(`deployment of ${ctx.world.name}`, (job) => {
    ctx.log(`Waiting for the ${deployment} deployment of ${commit.slice(0, 7)}.`);
    return awaitDeployment(job.host, { commit, environment: deployment, timeout, signal: job.signal });
  });
  const parsed = address.safeParse(found.url);
  if (!parsed.success) {
    throw new Halt("broken", `The environment_url of GitHub deployment ${found.id} ${parsed.error.issues[0]?.message}`);
  }
  return { url: parsed.data, origin: `, GitHub deployment ${found.id} of ${commit.slice(0, 7)},` };
}
