import type { SuiteRef } from "./baseline.ts";
import type { Policy } from "./config.ts";
import type { Measures } from "./measures.ts";
import type { Outcome } from "./outcome.ts";
import type { Case, Counts, Note, SuiteResult } from "./result.ts";

/** What the base's record says of a failed case. `base` means that it failed there too. */
export type Mark =
  | { readonly kind: "new" | "base" }
  /** In `flaky` of the default branch's last `runs`. */
  | { readonly kind: "flaky"; readonly flaky: number; readonly runs: number };

export interface Failure extends Case {
  /** Absent when there is no record to judge by. */
  readonly mark?: Mark;
}

export interface CaseRef extends SuiteRef {
  readonly name: string;
  readonly group?: string | undefined;
  readonly project?: string | undefined;
  readonly file?: string | undefined;
}

export interface LostCase extends CaseRef {
  /** `dropped` means that its suite, fixture or world is gone. */
  readonly how: "absent" | "skipped" | "dropped";
  /** Whether its suite decides the check, so that `"lost": "fail"` makes it red. */
  readonly required: boolean;
}

/** A test that an `.only` kept from running. Its name is its title, with a `*` for each computed part. */
export interface HiddenCase extends CaseRef, Pick<LostCase, "required"> {
  /** The file that has the `.only`. */
  readonly by: string;
}

/** A check's cases, compared with those of the base's record. */
export interface CaseChanges {
  readonly added: readonly CaseRef[];
  /** Those that the change took out, and those that the registry retires. */
  readonly removed: readonly CaseRef[];
  readonly lost: readonly LostCase[];
  /** Those that did not run, where this run cannot show that the change is to blame. */
  readonly unsure?: readonly CaseRef[] | undefined;
  /** What could not be compared. */
  readonly notes: readonly string[];
}

export interface MeasuredCase extends Measures, Pick<Case, "name" | "compared"> {
  readonly base?: Measures | undefined;
}

export interface SuiteVerdict {
  readonly name: string;
  readonly policy: Policy;
  readonly outcome: Outcome;
  readonly reason: string;
  readonly cases: Counts;
  readonly failures: readonly Failure[];
  readonly flaky: readonly Case[];
  /** The cases that have scores, tokens or a cost, or that were compared. Absent when there is none. */
  readonly measured?: readonly MeasuredCase[];
  readonly errors?: SuiteResult["errors"];
  readonly stages?: SuiteResult["stages"];
  readonly highlights?: SuiteResult["highlights"];
  /** Set when it has no failed case, and the base's record has the same red outcome. */
  readonly mark?: Mark | undefined;
}

export interface LegVerdict {
  readonly id: string;
  readonly required: boolean;
  readonly outcome: Outcome;
  /** Differs from the outcome's own colour only for a flaky leg under `"flaky": "fail"`. */
  readonly green: boolean;
  readonly reason: string;
  readonly proof: string | null;
  readonly attempt: number | null;
  readonly seconds: number;
  readonly cases: Counts;
  readonly suites: readonly SuiteVerdict[];
  readonly notes: readonly Note[];
  /** Set when the base's record has the same red outcome, and no case failed. */
  readonly mark?: Mark | undefined;
  /** How many of its passed cases an earlier shard has counted already. */
  readonly repeated?: number | undefined;
}

/** One file of claims, held against what ran. Every string is plain text. */
export interface ClaimVerdict {
  readonly fixture: string;
  /** From the project's root. */
  readonly file: string;
  readonly title: string;
  /** Whether its problems turn the check red. */
  readonly required: boolean;
  readonly problems: readonly string[];
  readonly table?: { readonly head: readonly string[]; readonly rows: readonly (readonly string[])[] };
  readonly notes: readonly string[];
}

export interface Check {
  readonly name: string;
  readonly world: string;
  readonly passed: boolean;
  /** One line that says why. */
  readonly reason: string;
  readonly legs: readonly LegVerdict[];
  readonly claims: readonly ClaimVerdict[];
  /** Absent with no record of the base, and in a run of only some fixtures, suites or models. */
  readonly changes?: CaseChanges | undefined;
  /** The parts of `reason` that no leg and no lost case explains. */
  readonly gaps?: readonly string[] | undefined;
  readonly hidden?: readonly HiddenCase[] | undefined;
}

export interface Verdict {
  readonly version: 1;
  readonly passed: boolean;
  readonly digest: string;
  readonly partial: boolean;
  readonly checks: readonly Check[];
  /** What the diff shows by itself, and which records were missing. */
  readonly baseNotes?: readonly string[] | undefined;
  /** Files that the gate did not believe, and why. */
  readonly ignored: readonly string[];
}

/** How the CI system says that a job ended. Only `success` is good, and `skipped` where the plan has no such job. */
export interface JobStatus {
  readonly job: "plan" | "run" | "redeploy" | (string & {});
  readonly result: string;
}
