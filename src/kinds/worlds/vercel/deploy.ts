import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { sleep, within } from "../../../host/process/wait.ts";
import type { Context, Lease } from "../../../model/context.ts";
import type { Env, Milliseconds } from "../../../model/data.ts";
import { Halt, messageOf } from "../../../model/errors.ts";
import { formatDuration } from "../../../model/time.ts";
import { urlOf } from "./account.ts";
import { getBuildLog, getDeployment, type VercelDeployment } from "./api.ts";
import { isPreview, resourceOf } from "./cleanup.ts";
import type { Caller } from "./http.ts";
import { type Output, withMarker } from "./output.ts";
import { requireProduction, withdraw } from "./production.ts";
import type { VercelJson } from "./project-files.ts";
import { findByKey, type Tags } from "./tags.ts";

export interface Order {
  readonly output: Output;
  readonly config: VercelJson;
  readonly env: Env;
  readonly timeout: Milliseconds;
  newTags(): Tags;
}

/** A preview deployment that Vercel calls ready. */
export interface Preview {
  readonly id: string;
  /** Immutable: it never serves anything else. */
  readonly url: string;
  /** By Vercel's clock. */
  readonly createdAt: number;
  readonly tags: Tags;
  readonly lease: Lease;
}

const LOG_LINES = 60;
/** A deployment may be unknown for a moment after it is made. */
const MAX_MISSES = 3;
const endings: Readonly<Record<string, string>> = {
  ERROR: "failed",
  CANCELED: "was canceled",
  BLOCKED: "was blocked",
  DELETED: "was deleted",
};

export function deployPreview(ctx: Context, outer: Caller, order: Order): Promise<Preview> {
  let progress = "The upload to Vercel had not finished";
  const expired = (): Halt =>
    new Halt(
      "broken",
      `${progress} after ${formatDuration(order.timeout)}. If it needs longer, raise the world's "timeout".`,
    );
  return within({ timeout: order.timeout, signal: ctx.signal, expired }, async (signal) => {
    const caller = { ...outer, signal };
    const made = await create(ctx, caller, order);
    const { id } = made.deployment;
    let now = made.deployment;
    for (let polls = 0, misses = 0; ; polls++) {
      if (!isPreview(now)) throw await withdraw(caller, id);
      if (now.readyState in endings) throw await failureOf(caller, now);
      if (now.readyState === "READY" && now.url) {
        return { ...made, id, url: urlOf(caller.account, now.url), createdAt: now.createdAt ?? Date.now() };
      }
      progress = `Vercel deployment ${id} was still ${now.readyState}`;
      await sleep(Math.min(250 * 1.5 ** polls, 2000), signal);
      const latest = await getDeployment(caller, id);
      misses = latest ? 0 : misses + 1;
      now = { ...now, ...latest, ...(misses >= MAX_MISSES && { readyState: "DELETED" }) };
    }
  });
}

async function create(
  ctx: Context,
  caller: Caller,
  { output, config, env, newTags }: Order,
): Promise<{ deployment: VercelDeployment; tags: Tags; lease: Lease }> {
  // @vercel/client is large, and a sweep or a leg that ends early never needs it.
  const { upload } = await import("./upload.ts");
  // Again, as the build may have taken a long time.
  await requireProduction(caller);
  const tags = newTags();
  const tagged = { key: tags.worldgateKey, madeAt: Date.now() };
  const label = `Vercel deployment of ${ctx.leg.id}`;
  const lease = ctx.track(resourceOf(caller.account, label, { tagged }));
  const find = async (): Promise<VercelDeployment | undefined> =>
    (await findByKey(caller, tagged.key, tagged.madeAt))[0];
  const scratch = mkdtempSync(join(ctx.scratch, "upload-"));
  const start = (): Promise<VercelDeployment> => upload(caller, { output, config, env, tags, scratch, find });
  const deployment = await (ctx.leg.stage === "redeploy" ? withMarker(output, tagged.key, start) : start());
  lease.update(resourceOf(caller.account, label, { tagged, id: deployment.id }).data);
  ctx.log(`Created Vercel deployment ${deployment.id}.`);
  return { deployment, tags, lease };
}

async function failureOf(caller: Caller, deployment: VercelDeployment): Promise<Halt> {
  const { id, readyState, errorCode, errorMessage } = deployment;
  const cause = [errorCode, errorMessage].filter(Boolean).join(": ").replace(/\.$/, "");
  const log = await getBuildLog({ ...caller, patience: 0 }, id).catch((error: unknown) => [messageOf(error)]);
  const reason = `Vercel deployment ${id} ${endings[readyState]} (${readyState})${cause && `: ${cause}`}.`;
  return new Halt("broken", [reason, ...log.slice(-LOG_LINES)].join("\n"));
}
