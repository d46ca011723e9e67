import * as z from "zod";
import { policies } from "./config.ts";
import type { Parsed } from "./data.ts";
import { baseRunsSchema, comparedSchema, measuresSchema } from "./measures.ts";
import { excuseKinds, outcomes } from "./outcome.ts";
import { suiteTimesSchema } from "./timings.ts";

/** A request that failed, a statement that the database refused, or an error that the app logged. */
const incident = z.object({
  kind: z.enum(["request", "statement", "error"]),
  text: z.string(),
  /** Why the statement was refused. */
  error: z.string().optional(),
  times: z.int(),
});
export type Incident = Parsed<typeof incident>;

/** `during` is while this test alone ran, while others ran too, or at any time in its suite. */
const incidents = z.object({ during: z.enum(["test", "tests", "suite"]), list: z.array(incident) });
export type Incidents = Parsed<typeof incidents>;

/** What a result and a record both keep of a case. */
export const keptCaseSchema = measuresSchema.extend({
  name: z.string(),
  status: z.enum(["passed", "failed", "skipped"]),
  /** JUnit's `classname`, else the name of the suite around it. */
  group: z.string().optional(),
  /** Playwright's project, such as a browser. It tells apart the runs of one test. */
  project: z.string().optional(),
  /** Where it is written: from the fixture's directory, or as the report gave it. */
  file: z.string().optional(),
  /** Set when it passed only after failing: the number of tries that it took. */
  tries: z.number().optional(),
});

const testCase = keptCaseSchema.extend({
  line: z.number().optional(),
  /** Why it failed or was skipped; for a flaky case, why its failed try did. */
  message: z.string().optional(),
  /** Set when the model's provider failed its run: the cause, such as a rate limit. */
  outage: z.string().optional(),
  compared: comparedSchema.optional(),
  /** The same case on the base, where `compare` or a score's `drop` needed it. */
  base: baseRunsSchema.optional(),
  /** Set when it only prepares for other cases, as Playwright's setup projects do. It proves nothing by itself. */
  setup: z.boolean().optional(),
  /** Set when it cannot run without the other cases of its file. */
  serial: z.boolean().optional(),
  /** When it began, in milliseconds since 1970, if its runner says. */
  start: z.number().optional(),
  /** Which copy of the app it ran on, from 1. */
  copy: z.int().optional(),
  /** For a failed case: what it did when it was tried alone, on fresh data. */
  alone: z.enum(["passed", "failed"]).optional(),
  /** The scores that it reported with something other than a number, such as NaN. */
  unscored: z.array(z.string()).optional(),
  /** For a failed case: what went wrong in the app while it ran. */
  incidents: incidents.optional(),
  /** For a failed case: how the names of the logs and artifacts of its run begin. */
  run: z.string().optional(),
  /** Why a judge gave each score, by the score's name. */
  reasons: z.record(z.string(), z.string()).optional(),
});
export type Case = Parsed<typeof testCase>;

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
const stageResult = z.object({
  name: z.string(),
  /** `partial` when no case failed, and some were left out. */
  outcome: z.enum(["passed", "partial", "failed", "empty", "skipped"]),
  /** Which versions answered, or why it did not run. */
  proof: z.string(),
});
export type StageResult = Parsed<typeof stageResult>;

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
const note = z.object({ text: z.string(), url: z.string().optional() });
export type Note = Parsed<typeof note>;

/** A line that a process of the app, or a service, logged as an error. `source` is the name of that one. */
const loggedError = z.object({ source: z.string(), text: z.string(), times: z.int() });
export type LoggedError = Parsed<typeof loggedError>;

/** `start` is in milliseconds since 1970. */
const span = z.object({ start: z.number(), seconds: z.number() });
export type Span = Parsed<typeof span>;

const suiteResult = z.object({
  name: z.string(),
  policy: z.enum(policies),
  outcome: z.enum(outcomes),
  reason: z.string(),
  /** With the outcome `excused`. */
  excuse: z.enum(excuseKinds).optional(),
  seconds: z.number(),
  tries: z.int(),
  cases: z.array(testCase),
  /** What was logged during its last failed try. */
  errors: z.array(loggedError).optional(),
  stages: z.array(stageResult).optional(),
  /** Sentences for the report's first screen, even when the suite is green, such as a rise in usage. */
  highlights: z.array(z.string()).optional(),
  /** When each copy of the app ran its part, if the suite was split. */
  copies: z.array(span).optional(),
  ...suiteTimesSchema.omit({ files: true }).shape,
});
export type SuiteResult = Parsed<typeof suiteResult>;

export const phases = ["prepare", "list", "setup", "build", "deploy", "test", "prove", "teardown"] as const;
export type Phase = (typeof phases)[number];

const stepTime = span.extend({ phase: z.string() });
export type StepTime = Parsed<typeof stepTime>;

export const legResultSchema = z.object({
  version: z.literal(1),
  digest: z.string(),
  leg: z.string(),
  attempt: z.int().min(1),
  outcome: z.enum(outcomes),
  reason: z.string(),
  /** What showed that the world was used. */
  proof: z.string().nullable(),
  seconds: z.number(),
  /** How many legs its job ran side by side. */
  lanes: z.int().min(1),
  /** Set when its build came from the cache. */
  cached: z.boolean().optional(),
  /** Set when it started a server, and no suite that decides sent that a request. */
  unreached: z.boolean().optional(),
  /** Seconds, by phase. A newer worldgate may time phases that this one does not know. */
  phases: z.record(z.string(), z.number()),
  /** In the order in which they ran. A leg with several stacks repeats phases. */
  steps: z.array(stepTime).optional(),
  suites: z.array(suiteResult),
  notes: z.array(note),
  /** The SQL that its suites caused, packed, for the migration check of a later change. */
  recording: z.string().optional(),
});
export type LegResult = Parsed<typeof legResultSchema>;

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
