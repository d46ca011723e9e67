import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { UsageError } from "../../model/errors.ts";
import { baseSources, type Plan } from "../../model/plan.ts";
import { slug } from "../input/fields.ts";
import { commitId } from "./records.ts";
import { policy, readStored } from "./stored.ts";

const strings = z.array(z.string());
const stage = z.enum(["run", "redeploy"]);

const planFile: z.ZodType<Plan> = z.object({
  version: z.literal(1),
  digest: z.string(),
  commit: z.string().nullable(),
  base: z.string().nullable(),
  baseSource: z.enum(baseSources).optional(),
  baseline: z
    .object({
      lost: z.enum(["note", "fail"]),
      retired: z.array(z.object({ cases: z.string(), reason: z.string() })),
      whole: z.boolean(),
      recorded: z.boolean(),
      records: z.record(slug, commitId),
      dropped: z.array(z.object({ world: z.string(), fixture: z.string(), suite: z.string() })),
      focus: z
        .array(z.object({ path: z.string(), title: strings, groups: z.array(strings), focused: z.boolean() }))
        .optional(),
      limits: z.record(z.string(), z.unknown()).optional(),
      notes: strings,
    })
    .optional(),
  partial: z.boolean(),
  flags: z.object({
    worlds: strings,
    fixtures: strings,
    suites: strings.optional(),
    cases: strings.optional(),
    model: z.string().nullable(),
    since: z.boolean(),
    release: z.boolean(),
    untrusted: z.boolean(),
    defaultBranch: z.boolean().optional(),
    flaky: z.enum(["pass", "fail"]),
  }),
  worlds: strings,
  fixtures: z.array(
    z.object({
      name: z.string(),
      dir: z.string(),
      claims: z.object({ scenarios: z.string().optional(), playbooks: strings }).optional(),
      leftOut: strings.optional(),
    }),
  ),
  idle: strings.optional(),
  kinds: z.record(z.string(), z.string()).optional(),
  legs: z.array(
    z.object({
      id: z.string().regex(/^[a-z0-9-]+\/./s),
      world: z.string(),
      fixture: z.string(),
      model: z.string(),
      modelId: z.string(),
      otherModel: z.literal(true).optional(),
      requires: strings.optional(),
      shard: z.string().optional(),
      evalShard: z.string().optional(),
      shardIndex: z.int().optional(),
      stage,
      required: z.boolean(),
      suites: z.array(z.object({ name: z.string(), policy })),
      excused: z.string().optional(),
    }),
  ),
  times: z
    .record(
      z.string(),
      z.object({
        files: z.array(z.object({ file: z.string().optional(), group: z.string().optional(), seconds: z.number() })),
        cpu: z.number().optional(),
        unsplit: z.string().optional(),
      }),
    )
    .optional(),
  jobs: z.array(z.object({ name: z.string(), stage, legs: strings, seconds: z.number() })),
  matrices: z.record(z.string(), z.array(z.record(z.string(), z.union([z.string(), z.boolean(), strings])))),
});

export function readPlan(out: string): Plan {
  const path = join(out, "plan.json");
  if (!existsSync(path))
    throw new UsageError(`${path}: there is no plan. Run "worldgate plan" first, or pass its --out.`);
  return readStored(path, path, planFile);
}
