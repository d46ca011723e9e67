import { awaitAnswer, type Endpoint } from "../../../host/process/probe.ts";
import type { Context } from "../../../model/context.ts";
import type { Milliseconds } from "../../../model/data.ts";
import { urlOf } from "./account.ts";
import { type Alias, assignAlias, getAlias } from "./api.ts";
import { resourceOf } from "./cleanup.ts";
import type { Preview } from "./deploy.ts";
import type { Caller } from "./http.ts";
import { MARKER_HEADER } from "./output.ts";
import { hasStatus } from "./refusal.ts";
import { aliasName } from "./tags.ts";

export interface LegAlias {
  readonly name: string;
  /** Returns the alias's URL once it serves the preview. */
  point(to: Preview, remote: Endpoint, timeout: Milliseconds): Promise<string>;
}

/** While a change spreads, old and new answer by turns. */
const ANSWERS_IN_A_ROW = 5;

export function trackAlias(ctx: Context, caller: Caller): LegAlias {
  const name = aliasName(ctx);
  ctx.track(resourceOf(caller.account, `Vercel alias ${name}`, { alias: name }));
  return {
    name,
    async point(to, remote, timeout): Promise<string> {
      const url = urlOf(caller.account, (await assign(caller, to.id, name)).alias);
      const marker = { header: MARKER_HEADER, value: to.tags.worldgateKey, times: ANSWERS_IN_A_ROW };
      await awaitAnswer({ ...remote, url }, { timeout, signal: ctx.signal, marker });
      ctx.log(`${url} serves ${to.id}.`);
      return url;
    },
  };
}

async function assign(caller: Caller, id: string, name: string): Promise<Alias> {
  try {
    return await assignAlias(caller, id, name);
  } catch (error) {
    // 409 means either that it points there already, as after a lost reply, or that the name is not allowed.
    const existing = hasStatus(error, 409) ? await getAlias(caller, name) : undefined;
    if (existing?.deploymentId === id) return existing;
    throw error;
  }
}
