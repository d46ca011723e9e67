// Keeps a comparison's evidence between attempts, so that rerunning a red check does not start from nothing.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readCheckout } from "../../../host/git/changes.ts";
import { digestOf, writeJson } from "../../../host/store/files.ts";
import { readStored } from "../../../host/store/stored.ts";
import type { SuiteConfig } from "../../../model/config.ts";
import type { Context } from "../../../model/context.ts";
import { attempt } from "../../../model/errors.ts";
import type { Gathered } from "../../suites/grading/comparison.ts";

const tally = z.int().min(0);
const pairs = z.object({ runs: tally, base: tally, head: tally });
const stored = z.object({
  version: z.literal(1),
  trials: z.record(z.string(), z.object({ failedFirst: z.boolean(), screening: pairs, confirming: pairs })),
  alone: z.record(z.string(), z.object({ passed: tally, runs: tally })),
});

export interface Carried {
  /** Absent on the first attempt. */
  readonly earlier: Gathered | undefined;
  save(gathered: Gathered): Promise<void>;
}

export async function openCarried(ctx: Context, suite: SuiteConfig): Promise<Carried> {
  const { leg, out, cache, run, plan } = ctx;
  // With no commit, nothing tells one change from the next.
  if (!plan.commit) return { earlier: undefined, save: async () => {} };
  const { edits } = await readCheckout(ctx.checkout);
  // Not the plan's digest, which changes with the flags of a run.
  const id = digestOf([plan.commit, edits, plan.base, leg.id, leg.modelId, suite.name], 32);
  const path = join(out, "cache", "comparisons", `${id}.json`);
  const prefix = `worldgate-comparison-${id}-`;
  const key = `${prefix}${run.id}-${run.attempt}`;
  if (!existsSync(path)) await cache?.restore([path], key, [prefix]);
  return {
    earlier: attempt(() => readStored(path, path, stored)),
    async save(gathered) {
      const tried = Object.entries(gathered.trials).filter(([, trial]) => trial.screening.runs + trial.confirming.runs);
      if (!tried.length && !Object.keys(gathered.alone).length) return;
      writeJson(path, { version: 1, trials: Object.fromEntries(tried), alone: gathered.alone });
      await cache?.save([path], key);
    },
  };
}
