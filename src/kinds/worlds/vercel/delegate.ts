import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { parseJson } from "../../../host/input/json.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import type { Context } from "../../../model/context.ts";
import { messageOf } from "../../../model/errors.ts";
import type { Account } from "./account.ts";
import { getAlias, getDeployment } from "./api.ts";
import { resourceOf } from "./cleanup.ts";
import type { Preview } from "./deploy.ts";
import type { Caller } from "./http.ts";
import { replaceFile } from "./output.ts";
import type { Tags } from "./tags.ts";

/** Keeps track of the deployments that evals make by themselves. */
export interface Delegation {
  readonly tags: Tags;
  /** Puts those that stood behind the alias in the ledger, and counts them. */
  collect(): Promise<number>;
}

/** Vercel allows one look at an alias every two seconds, for all legs together. */
const WATCH_INTERVAL = 10_000;
/** The Vercel CLI refuses to find vercel.json beside one of these. */
const otherConfigs = ["toml", "ts", "mts", "js", "mjs", "cjs"].map((ending) => `vercel.${ending}`);

/** Links `dir`, which is a copy, to the project. The CLI gives each deployment the `meta` of vercel.json. */
export function link(dir: string, { orgId, projectId }: Account, tags: Tags): void {
  mkdirSync(join(dir, ".vercel"), { recursive: true });
  replaceFile(join(dir, ".vercel", "project.json"), JSON.stringify({ projectId, orgId }));
  if (otherConfigs.some((name) => existsSync(join(dir, name)))) return;
  const file = join(dir, "vercel.json");
  const text = existsSync(file) ? readText(file, "vercel.json", MiB) : "{}";
  const shape = z.looseObject({ meta: z.looseObject({}).optional() });
  const config = shape.safeParse(parseJson(text, "vercel.json", { allowRepeats: true }).value).data;
  if (config) replaceFile(file, JSON.stringify({ ...config, meta: { ...config.meta, ...tags } }, null, 2));
}

/** They are known by their tags, or else by having stood behind the leg's alias. `ours` are worldgate's own. */
export function watch(ctx: Context, caller: Caller, alias: string, ours: readonly Preview[], tags: Tags): Delegation {
  const label = `Vercel deployment made by the evals of ${ctx.leg.id}`;
  const tagged = { key: tags.worldgateKey, madeAt: Date.now() };
  ctx.track(resourceOf(caller.account, label, { tagged }));
  const theirs = new Set<string>();

  async function look(): Promise<void> {
    const id = (await getAlias(caller, alias))?.deploymentId;
    if (!id || theirs.has(id) || ours.some((each) => each.id === id)) return;
    const deployment = await getDeployment(caller, id);
    // One that is older than the leg, or tagged by another, is not the evals' to have made.
    const isNew = ours.some((each) => (deployment?.createdAt ?? 0) >= each.createdAt);
    if (!isNew || (deployment?.meta?.worldgateKey ?? tagged.key) !== tagged.key) return;
    theirs.add(id);
    ctx.track(resourceOf(caller.account, label, { id }));
  }

  let looking = Promise.resolve();
  const timer = setInterval(() => {
    looking = looking.then(look).catch((error: unknown) => ctx.log(messageOf(error)));
  }, WATCH_INTERVAL);
  ctx.defer(() => {
    clearInterval(timer);
    return looking;
  });
  return {
    tags,
    async collect(): Promise<number> {
      clearInterval(timer);
      await looking;
      await look();
      return theirs.size;
    },
  };
}
