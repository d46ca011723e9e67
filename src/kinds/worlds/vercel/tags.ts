import { createHash, randomUUID } from "node:crypto";
import type { Context } from "../../../model/context.ts";
import type { Milliseconds } from "../../../model/data.ts";
import { listDeployments, type VercelDeployment } from "./api.ts";
import type { Caller } from "./http.ts";

/** A deployment's `meta`. A lost runner takes its ledger along, and these are then all that `sweep` has. */
export type Tags = {
  /** The version of this format. */
  readonly worldgate: "1";
  readonly worldgateRepository: string;
  readonly worldgateRun: string;
  readonly worldgateLeg: string;
  readonly worldgateExpires: string;
  /** Finds the deployment before its id is known. */
  readonly worldgateKey: string;
};

const HOUR = 3_600_000;
/** The longest that a job runs on GitHub's runners, so that `sweep` takes nothing that is in use. */
const SHORTEST_LIFE = 6 * HOUR;

export function tagsFor({ run, leg }: Context, keep: Milliseconds): Tags {
  return {
    worldgate: "1",
    worldgateRepository: run.repository,
    worldgateRun: `${run.id}.${run.attempt}`,
    worldgateLeg: leg.id,
    worldgateExpires: new Date(Date.now() + Math.max(keep, SHORTEST_LIFE)).toISOString(),
    worldgateKey: randomUUID(),
  };
}

/** The deployments that carry a key, which was made at `madeAt` by a clock that may be off. */
export async function findByKey(caller: Caller, key: string, madeAt: number): Promise<VercelDeployment[]> {
  const found: VercelDeployment[] = [];
  for await (const each of listDeployments(caller, { "meta-worldgateKey": key, since: String(madeAt - HOUR) })) {
    if (each.meta?.worldgateKey === key) found.push(each);
  }
  return found;
}

export function deploymentHasExpired({ meta }: VercelDeployment, repository: string): boolean {
  return (
    meta?.worldgate === "1" &&
    String(meta.worldgateRepository).toLowerCase() === repository.toLowerCase() &&
    Date.parse(String(meta.worldgateExpires)) < Date.now()
  );
}

/** An alias has no `meta`, so its name holds the repository, the expiry, and what makes it unique. */
export function aliasName({ run, leg }: Context): string {
  const expires = Math.ceil((Date.now() + SHORTEST_LIFE) / 1000);
  const unique = digest(JSON.stringify([run.id, run.attempt, leg.id]), 16);
  return `${aliasPrefix(run.repository)}${expires}-${unique}.vercel.app`;
}

export function aliasHasExpired(name: string, repository: string): boolean {
  const expires = new RegExp(`^${aliasPrefix(repository)}(\\d+)-[0-9a-f]{16}\\.vercel\\.app$`).exec(name)?.[1];
  return Number(expires) * 1000 < Date.now();
}

function aliasPrefix(repository: string): string {
  return `worldgate-${digest(repository.toLowerCase(), 8)}-`;
}

function digest(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}
