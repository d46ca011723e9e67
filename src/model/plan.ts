import * as z from "zod";
import { baselineSchema } from "./baseline.ts";
import { type Policy, policies } from "./config.ts";
import type { Parsed } from "./data.ts";
import { suiteTimesSchema } from "./timings.ts";

const strings = z.array(z.string());

const stage = z.enum(["run", "redeploy"]);
export type Stage = Parsed<typeof stage>;

const leg = z.object({
  /** `<world>/<fixture>[@model][+shard][~redeploy]` */
  id: z.string().regex(/^[a-z0-9-]+\/./s),
  world: z.string(),
  fixture: z.string(),
  /** A model's name, `mock`, or `own`. */
  model: z.string(),
  /** The provider's id for that model, `mock`, or `own`. */
  modelId: z.string(),
  /** Set when the leg exists to test another model than the fixture's default. */
  otherModel: z.literal(true).optional(),
  /** The variables that its model needs, in place of the gateway's key. */
  requires: strings.optional(),
  shard: z.string().optional(),
  /** Its entry of the fixture's `modelShards`. */
  evalShard: z.string().optional(),
  /** Its place, from 1, among the legs of suites that have `shards`. */
  shardIndex: z.int().optional(),
  stage,
  required: z.boolean(),
  suites: z.array(z.object({ name: z.string(), policy: z.enum(policies) })),
  /** Why it does not run. An excused leg is in no job. */
  excused: z.string().optional(),
});
export type Leg = Parsed<typeof leg>;

/** `seconds` is the expected wall time, from recorded timings. */
const job = z.object({ name: z.string(), stage, legs: strings, seconds: z.number() });
export type Job = Parsed<typeof job>;

const flags = z.object({
  worlds: strings,
  fixtures: strings,
  /** Absent when every suite runs. */
  suites: strings.optional(),
  /** The names of the only cases to run, or of their files. */
  cases: strings.optional(),
  model: z.string().nullable(),
  /** Whether only the legs that the change can affect run. */
  since: z.boolean(),
  release: z.boolean(),
  untrusted: z.boolean(),
  /** Present, and true, for a run on GitHub of the default branch. */
  defaultBranch: z.boolean().optional(),
  flaky: z.enum(["pass", "fail"]),
});
export type PlanFlags = Parsed<typeof flags>;

const matrixEntry = z.record(z.string(), z.union([z.string(), z.boolean(), strings]));
export type MatrixEntry = Parsed<typeof matrixEntry>;

/** What chose the base: `--since`, a pull request or merge group, the default branch, or being on that branch. */
const baseSource = z.enum(["since", "event", "merge-base", "parent"]);
export type BaseSource = Parsed<typeof baseSource>;

export const planSchema = z.object({
  version: z.literal(1),
  digest: z.string(),
  commit: z.string().nullable(),
  /** The one commit that this run is compared with. It is `commit` itself only when the change is all uncommitted. */
  base: z.string().nullable(),
  baseSource: baseSource.optional(),
  /** Absent from the plans of earlier releases. */
  baseline: baselineSchema.optional(),
  /** True when flags left out a world, a fixture, a suite or a model. */
  partial: z.boolean(),
  flags,
  /** One check each, even a world with no leg. */
  worlds: strings,
  fixtures: z.array(
    z.object({
      name: z.string(),
      dir: z.string(),
      claims: z.object({ scenarios: z.string().optional(), playbooks: strings }).optional(),
      /** The tests that it leaves out with no reason. */
      leftOut: strings.optional(),
    }),
  ),
  /** Each `fixture/suite` that no world of the registry runs. Absent when there is none. */
  idle: strings.optional(),
  /** By `fixture/suite`, the kind of each suite that is not a plain command. A command that is graded is `evals`. */
  kinds: z.record(z.string(), z.string()).optional(),
  legs: z.array(leg),
  /** By `timesKey`, what the record says of each suite that may be split. */
  times: z.record(z.string(), suiteTimesSchema).optional(),
  jobs: z.array(job),
  matrices: z.record(z.string(), z.array(matrixEntry)),
});
export type Plan = Parsed<typeof planSchema>;

export function checkName(world: string): string {
  return `e2e-${world}`;
}

export function decides(policy: Policy, release: boolean): boolean {
  return policy === "required" || (policy === "release" && release);
}

export function kindOf({ kinds }: Plan, { fixture }: Pick<Leg, "fixture">, suite: string): string | undefined {
  return kinds?.[`${fixture}/${suite}`];
}

/** Whether a suite of this kind says what a deploy would do, and not whether the app works. */
export function checksDeploy(kind: string | undefined): boolean {
  return kind === "migration" || kind === "rollout" || kind === "upgrade";
}
