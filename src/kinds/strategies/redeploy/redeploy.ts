import { Halt } from "../../../model/errors.ts";
import { isGreen } from "../../../model/outcome.ts";
import type { Stack, Strategy } from "../../../model/stack.ts";
import type { Version } from "../../../model/version.ts";
import { openEndpoint } from "./endpoint.ts";

/** The address that stays while versions replace one another. */
export function aliasOf({ url }: Stack): string {
  if (!url) throw new Halt("broken", 'a redeploy needs a server. Give the fixture an "app.start"');
  return url;
}

/** The build comes first, so a failed one leaves the old version serving. */
export async function redeploy(stack: Stack, version: Version, options?: { migrate?: boolean }): Promise<void> {
  stack.ctx.log(`redeploy ${version.ref ?? "the checkout"}`);
  await stack.deploy(await stack.build(version), options);
}

/** Lets the suite's tests deploy other versions, and demands that they do. */
export function withRedeploys(run: Strategy): Strategy {
  return async (stack, suite, options) => {
    let queue: Promise<unknown> = Promise.resolve();
    let redeployed = false;
    let hasEnded = false;
    const endpoint = await openEndpoint(stack.ctx, aliasOf(stack), async (version, how) => {
      const done = queue.then(() => (hasEnded ? undefined : redeploy(stack, version, how)));
      queue = done.catch(() => {});
      await done;
      redeployed = true;
    });
    const judged = await run(stack, suite, { ...options, env: { ...options?.env, ...endpoint } }).finally(() => {
      // A test that timed out may have left a redeploy running, which must not reach the next try.
      hasEnded = true;
      return queue;
    });
    if (redeployed || judged.evidence?.deployed || judged.outcome === "excused" || !isGreen(judged.outcome))
      return judged;
    return { ...judged, outcome: "broken", reason: 'it never redeployed. Call redeploy(), or take "redeploy" off it' };
  };
}
