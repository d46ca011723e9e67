import type { Policy } from "./config.ts";
import type { BaseRuns, Compared, Measures } from "./measures.ts";
import type { ExcuseKind, Outcome } from "./outcome.ts";

/** A request that failed, a statement that the database refused, or an error that the app logged. */
export interface Incident {
  readonly kind: "request" | "statement" | "error";
  readonly text: string;
  /** Why the statement was refused. */
  readonly error?: string | undefined;
  readonly times: number;
}

export interface Incidents {
  /** While this test alone ran, while others ran too, or at any time in its suite. */
  readonly during: "test" | "tests" | "suite";
  readonly list: readonly Incident[];
}

export interface Case extends Measures {
  readonly name: string;
  readonly status: "passed" | "failed" | "skipped";
  /** JUnit's `classname`, else the name of the suite around it. */
  readonly group?: string;
  /** Playwright's project, such as a browser. It tells apart the runs of one test. */
  readonly project?: string;
  /** Where it is written: from the fixture's directory, or as the report gave it. */
  readonly file?: string;
  readonly line?: number;
  /** Why it failed or was skipped; for a flaky case, why its failed try did. */
  readonly message?: string;
  /** Set when it passed only after failing: the number of tries that it took. */
  readonly tries?: number;
  /** Set when the model's provider failed its run: the cause, such as a rate limit. */
  readonly outage?: string;
  /** Under `compare`, for a case that failed at least once. */
  readonly compared?: Compared;
  /** The same case on the base, where `compare` or a score's `drop` needed it. */
  readonly base?: BaseRuns;
  /** Set when it only prepares for other cases, as Playwright's setup projects do. It proves nothing by itself. */
  readonly setup?: boolean;
  /** Set when it cannot run without the other cases of its file. */
  readonly serial?: boolean;
  /** When it began, in milliseconds since 1970, if its runner says. */
  readonly start?: number;
  /** Which copy of the app it ran on, from 1. */
  readonly copy?: number;
  /** For a failed case: what it did when it was tried alone, on fresh data. */
  readonly alone?: "passed" | "failed";
  /** The scores that it reported with something other than a number, such as NaN. */
  readonly unscored?: readonly string[];
  /** For a failed case: what went wrong in the app while it ran. */
  readonly incidents?: Incidents;
  /** For a failed case: how the names of the logs and artifacts of its run begin. */
  readonly run?: string;
  /** Why a judge gave each score, by the score's name. */
  readonly reasons?: Readonly<Record<string, string>>;
}

export interface Counts {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

export interface Report {
  readonly cases: readonly Case[];
  /** Failures that belong to no case. Any of them fails the suite. */
  readonly problems: readonly string[];
}

/** One stage of a rollout. */
export interface StageResult {
  readonly name: string;
  /** `partial` when no case failed, and some were left out. */
  readonly outcome: "passed" | "partial" | "failed" | "empty" | "skipped";
  /** Which versions answered, or why it did not run. */
  readonly proof: string;
}

/** What one try of a suite showed. */
export interface Evidence {
  readonly report: Report | { readonly unreadable: string };
  /** The cases that must appear, for a suite that can settle that only as it runs. */
  readonly listed?: readonly string[];
  /** Set when the suite has more cases, which other legs run. */
  readonly partial?: boolean;
  /** Set when its process did not exit 0. */
  readonly failure?: { readonly reason: string; readonly timedOut: boolean };
  /** The end of its output, shown when no case explains a failure. */
  readonly output?: string;
  /** Set when its tests deployed by themselves. */
  readonly deployed?: boolean;
}

/** A fact for the summary, such as a count of routes or a kept deployment. */
export interface Note {
  readonly text: string;
  readonly url?: string;
}

/** A line that one of the app's processes, or a service, logged as an error. */
export interface LoggedError {
  /** The name of the process or the service. */
  readonly source: string;
  readonly text: string;
  readonly times: number;
}

export interface SuiteResult {
  readonly name: string;
  readonly policy: Policy;
  readonly outcome: Outcome;
  readonly reason: string;
  /** With the outcome `excused`. */
  readonly excuse?: ExcuseKind;
  readonly seconds: number;
  readonly tries: number;
  readonly cases: readonly Case[];
  /** What was logged during its last failed try. */
  readonly errors?: readonly LoggedError[] | undefined;
  readonly stages?: readonly StageResult[] | undefined;
  /** Sentences for the report's first screen, even when the suite is green, such as a rise in usage. */
  readonly highlights?: readonly string[] | undefined;
  /** When each copy of the app ran its part, if the suite was split. */
  readonly copies?: readonly Span[] | undefined;
  /** For a suite that may be split: seconds that the machine's cores worked while it ran. */
  readonly cpu?: number | undefined;
  /** Identifies its test files, if they failed when they were split and passed when they were not. */
  readonly unsplit?: string | undefined;
}

export const phases = ["prepare", "list", "setup", "build", "deploy", "test", "prove", "teardown"] as const;
export type Phase = (typeof phases)[number];

export interface Span {
  /** In milliseconds since 1970. */
  readonly start: number;
  readonly seconds: number;
}

export interface StepTime extends Span {
  readonly phase: string;
}

export interface LegResult {
  readonly version: 1;
  readonly digest: string;
  readonly leg: string;
  readonly attempt: number;
  readonly outcome: Outcome;
  readonly reason: string;
  /** What showed that the world was used. */
  readonly proof: string | null;
  readonly seconds: number;
  /** How many legs its job ran side by side. */
  readonly lanes: number;
  /** Set when its build came from the cache. */
  readonly cached?: boolean | undefined;
  /** Set when it started a server, and no suite that decides sent that a request. */
  readonly unreached?: boolean | undefined;
  readonly phases: Readonly<Partial<Record<Phase, number>>>;
  /** In the order in which they ran. A leg with several stacks repeats phases. */
  readonly steps?: readonly StepTime[] | undefined;
  readonly suites: readonly SuiteResult[];
  readonly notes: readonly Note[];
  /** The SQL that its suites caused, packed, for the migration check of a later change. */
  readonly recording?: string | undefined;
}

/** What makes two runs, on any try or version, runs of the same case. */
export function caseId({ project, file, group, name }: Case): string {
  return JSON.stringify([project, file, group, name]);
}

const severity: Readonly<Record<Case["status"], number>> = { skipped: 0, passed: 1, failed: 2 };

/** Cases that share an id pass only together, so the worst stands for them. */
export function casesById(cases: readonly Case[]): Map<string, Case> {
  const found = new Map<string, Case>();
  for (const each of cases) {
    const namesake = found.get(caseId(each));
    if (!namesake || severity[each.status] > severity[namesake.status]) found.set(caseId(each), each);
  }
  return found;
}

export function countCases(cases: readonly Case[]): Counts {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const each of cases) counts[each.status]++;
  return counts;
}

/** The same for two errors that differ only in a time or an id. */
export function errorKey({ source, text }: Pick<LoggedError, "source" | "text">): string {
  return `${source} ${text.slice(0, 500).replace(/[\da-f-]+/gi, (run) => (/\d/.test(run) ? "0" : run))}`;
}
