import { join } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { messageOf } from "../../model/errors.ts";
import { findings } from "../../model/measures.ts";
import { excuseKinds } from "../../model/outcome.ts";
import type { LegResult } from "../../model/result.ts";
import { legPath, writeWhole } from "./files.ts";
import { measures, outcome, policy, readStored, storedCase } from "./stored.ts";

const tally = { passed: z.int(), runs: z.int() };
const incident = z.object({
  kind: z.enum(["request", "statement", "error"]),
  text: z.string(),
  error: z.string().optional(),
  times: z.int(),
});
const testCase = storedCase.extend({
  line: z.number().optional(),
  message: z.string().optional(),
  outage: z.string().optional(),
  compared: z.object({ ...tally, finding: z.enum(findings) }).optional(),
  base: z.object({ ...tally, ...measures, message: z.string().optional() }).optional(),
  setup: z.boolean().optional(),
  serial: z.boolean().optional(),
  start: z.number().optional(),
  copy: z.int().optional(),
  alone: z.enum(["passed", "failed"]).optional(),
  incidents: z.object({ during: z.enum(["test", "tests", "suite"]), list: z.array(incident) }).optional(),
  run: z.string().optional(),
  reasons: z.record(z.string(), z.string()).optional(),
});

const resultFile: z.ZodType<LegResult> = z.object({
  version: z.literal(1),
  digest: z.string(),
  leg: z.string(),
  attempt: z.int().min(1),
  outcome,
  reason: z.string(),
  proof: z.string().nullable(),
  recording: z.string().optional(),
  seconds: z.number(),
  lanes: z.int().min(1),
  cached: z.boolean().optional(),
  unreached: z.boolean().optional(),
  // A newer worldgate may time phases that this one does not know.
  phases: z.record(z.string(), z.number()),
  steps: z.array(z.object({ phase: z.string(), start: z.number(), seconds: z.number() })).optional(),
  suites: z.array(
    z.object({
      name: z.string(),
      policy,
      outcome,
      reason: z.string(),
      excuse: z.enum(excuseKinds).optional(),
      seconds: z.number(),
      tries: z.int(),
      cases: z.array(testCase),
      stages: z
        .array(
          z.object({
            name: z.string(),
            outcome: z.enum(["passed", "partial", "failed", "empty", "skipped"]),
            proof: z.string(),
          }),
        )
        .optional(),
      errors: z.array(z.object({ source: z.string(), text: z.string(), times: z.int() })).optional(),
      highlights: z.array(z.string()).optional(),
      cpu: z.number().optional(),
      unsplit: z.string().optional(),
      copies: z.array(z.object({ start: z.number(), seconds: z.number() })).optional(),
    }),
  ),
  notes: z.array(z.object({ text: z.string(), url: z.string().optional() })),
});

export function resultPath(out: string, leg: string, attempt: number): string {
  return join(out, "results", `${legPath(leg)}.${attempt}.json`);
}

export function writeResult(out: string, result: LegResult): void {
  writeWhole(resultPath(out, result.leg, result.attempt), `${JSON.stringify(result)}\n`);
}

interface StoredResults {
  readonly results: LegResult[];
  readonly unreadable: { readonly file: string; readonly why: string }[];
}

/** Reads every result under `out/results`, however deep. What counts is inside a file, not its name. */
export function readResults(out: string): StoredResults {
  const found: StoredResults = { results: [], unreadable: [] };
  for (const file of globSync("results/**/*.json", { cwd: out, dot: true }).sort()) {
    try {
      found.results.push(readStored(join(out, file), file, resultFile));
    } catch (error) {
      found.unreadable.push({ file, why: messageOf(error) });
    }
  }
  return found;
}
