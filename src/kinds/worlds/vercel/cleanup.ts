import * as z from "zod";
import { within } from "../../../host/process/wait.ts";
import type { Resource } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { Halt, messageOf } from "../../../model/errors.ts";
import { formatDuration } from "../../../model/time.ts";
import { type Account, readAccount } from "./account.ts";
import {
  deleteAlias,
  deleteDeployment,
  getDeployment,
  listAliases,
  listDeployments,
  type VercelDeployment,
} from "./api.ts";
import type { Caller } from "./http.ts";
import { aliasHasExpired, deploymentHasExpired, findByKey } from "./tags.ts";

const RELEASE_TIME = 120_000;
const SWEEP_TIME = 30 * 60_000;
/** Vercel counts deletions over ten minutes. */
const SWEEP_PATIENCE = 10 * 60_000;

const entry = z.object({
  orgId: z.string(),
  projectId: z.string(),
  alias: z.string().optional(),
  id: z.string().optional(),
  tagged: z.object({ key: z.string(), madeAt: z.number() }).optional(),
});
type Names = Omit<z.output<typeof entry>, "orgId" | "projectId">;

/** A ledger entry: an alias, or deployments by their id, their key, or both. */
export function resourceOf({ orgId, projectId }: Account, label: string, names: Names): Resource {
  return { kind: names.alias ? "vercel.alias" : "vercel.deployment", label, data: { orgId, projectId, ...names } };
}

export function isPreview({ target, customEnvironment }: VercelDeployment): boolean {
  return (target ?? "preview") === "preview" && !customEnvironment;
}

export async function release(resource: Resource, host: Env): Promise<void> {
  const { orgId, projectId, alias, id, tagged } = entry.parse(resource.data);
  const account = readAccount({ ...host, VERCEL_ORG_ID: orgId, VERCEL_PROJECT_ID: projectId });
  const expired = (): Halt => new Halt("broken", `Vercel took over ${formatDuration(RELEASE_TIME)} to remove it.`);
  await within({ timeout: RELEASE_TIME, expired }, async (signal) => {
    const caller = { account, signal, patience: RELEASE_TIME / 2 };
    if (alias) return deleteAlias(caller, alias);
    // A list may lag behind, and a lost reply may have left a twin: go by both.
    const found = tagged ? await findByKey(caller, tagged.key, tagged.madeAt) : [];
    const unlisted = id && !found.some((each) => each.id === id) && (await getDeployment(caller, id));
    if (unlisted) found.push(unlisted);
    for (const each of removable(caller, found)) await deleteDeployment(caller, each.id);
  });
}

export async function sweep(host: Env, request: { dryRun: boolean; repository: string }): Promise<string[]> {
  const account = readAccount(host);
  const removed: string[] = [];
  const failures: string[] = [];
  const expired = (): Halt => new Halt("broken", `The sweep took over ${formatDuration(SWEEP_TIME)}. Run it again.`);
  await within({ timeout: SWEEP_TIME, expired }, async (signal) => {
    const caller = { account, signal, patience: SWEEP_PATIENCE };
    for (const { label, remove } of await expiredIn(caller, request.repository)) {
      try {
        if (!request.dryRun) await remove();
        removed.push(label);
      } catch (error) {
        failures.push(messageOf(error));
        // A refused token or a rate limit would meet the rest too.
        if (signal.aborted || (error instanceof Halt && error.outcome === "unavailable")) break;
      }
    }
  });
  if (failures.length === 0) return removed;
  throw new Halt("broken", [...failures, ...removed.map((label) => `Removed ${label}.`)].join("\n"));
}

/** Reads every page first: deleting would shift them. */
async function expiredIn(caller: Caller, repository: string): Promise<{ label: string; remove(): Promise<void> }[]> {
  const aliases: string[] = [];
  for await (const { alias, projectId } of listAliases(caller)) {
    if (projectId === caller.account.projectId && aliasHasExpired(alias, repository)) aliases.push(alias);
  }
  const deployments: VercelDeployment[] = [];
  for await (const each of listDeployments(caller, { "meta-worldgate": "1" })) {
    if (deploymentHasExpired(each, repository)) deployments.push(each);
  }
  return [
    ...aliases.map((name) => ({ label: `Vercel alias ${name}`, remove: () => deleteAlias(caller, name) })),
    ...removable(caller, deployments).map(({ id, meta }) => ({
      label: `Vercel deployment ${id} of ${meta?.worldgateLeg}`,
      remove: () => deleteDeployment(caller, id),
    })),
  ];
}

function removable(caller: Caller, candidates: VercelDeployment[]): VercelDeployment[] {
  return candidates.filter((each) => isPreview(each) && each.projectId === caller.account.projectId);
}
