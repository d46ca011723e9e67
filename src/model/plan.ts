import type { Baseline } from "./baseline.ts";
import type { Claims, Policy } from "./config.ts";
import type { SuiteTimes } from "./timings.ts";

export type Stage = "run" | "redeploy";

export interface Leg {
  /** `<world>/<fixture>[@model][+shard][~redeploy]` */
  readonly id: string;
  readonly world: string;
  readonly fixture: string;
  /** A model's name, `mock`, or `own`. */
  readonly model: string;
  /** The provider's id for that model, `mock`, or `own`. */
  readonly modelId: string;
  /** Set when the leg exists to test another model than the fixture's default. */
  readonly otherModel?: true | undefined;
  /** The variables that its model needs, in place of the gateway's key. */
  readonly requires?: readonly string[] | undefined;
  readonly shard?: string;
  /** Its entry of the fixture's `modelShards`. */
  readonly evalShard?: string;
  /** Its place, from 1, among the legs of suites that have `shards`. */
  readonly shardIndex?: number;
  readonly stage: Stage;
  readonly required: boolean;
  readonly suites: readonly { readonly name: string; readonly policy: Policy }[];
  /** Why it does not run. An excused leg is in no job. */
  readonly excused?: string;
}

export interface Job {
  readonly name: string;
  readonly stage: Stage;
  readonly legs: readonly string[];
  /** The expected wall time, from recorded timings. */
  readonly seconds: number;
}

export interface PlanFlags {
  readonly worlds: readonly string[];
  readonly fixtures: readonly string[];
  /** Absent when every suite runs. */
  readonly suites?: readonly string[] | undefined;
  /** The names of the only cases to run, or of their files. */
  readonly cases?: readonly string[] | undefined;
  readonly model: string | null;
  /** Whether only the legs that the change can affect run. */
  readonly since: boolean;
  readonly release: boolean;
  readonly untrusted: boolean;
  /** Present, and true, for a run on GitHub of the default branch. */
  readonly defaultBranch?: boolean | undefined;
  readonly flaky: "pass" | "fail";
}

export type MatrixEntry = Readonly<Record<string, string | boolean | readonly string[]>>;

/** What chose the base: `--since`, a pull request or merge group, the default branch, or being on that branch. */
export const baseSources = ["since", "event", "merge-base", "parent"] as const;
export type BaseSource = (typeof baseSources)[number];

export interface Plan {
  readonly version: 1;
  readonly digest: string;
  readonly commit: string | null;
  /** The one commit that this run is compared with. It is `commit` itself only when the change is all uncommitted. */
  readonly base: string | null;
  readonly baseSource?: BaseSource | undefined;
  /** Absent from the plans of earlier releases. */
  readonly baseline?: Baseline | undefined;
  /** True when flags left out a world, a fixture, a suite or a model. */
  readonly partial: boolean;
  readonly flags: PlanFlags;
  /** One check each, even a world with no leg. */
  readonly worlds: readonly string[];
  readonly fixtures: readonly {
    readonly name: string;
    readonly dir: string;
    readonly claims?: Claims;
    /** The tests that it leaves out with no reason. */
    readonly leftOut?: readonly string[] | undefined;
  }[];
  readonly legs: readonly Leg[];
  /** Each `fixture/suite` that no world of the registry runs. Absent when there is none. */
  readonly idle?: readonly string[] | undefined;
  /** By `fixture/suite`, the kind of each suite that is not a plain command. A command that is graded is `evals`. */
  readonly kinds?: Readonly<Record<string, string>> | undefined;
  /** By `timesKey`, what the record says of each suite that may be split. */
  readonly times?: Readonly<Record<string, SuiteTimes>> | undefined;
  readonly jobs: readonly Job[];
  readonly matrices: Readonly<Record<string, readonly MatrixEntry[]>>;
}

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
