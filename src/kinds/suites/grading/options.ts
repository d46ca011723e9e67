import * as z from "zod";
import { object, text } from "../../../host/input/fields.ts";

const comparison = object({
  mode: z
    .enum(["quick", "full"])
    .default("quick")
    .describe("quick reruns the failed cases. full runs every case three times on both sides."),
  rounds: z.int().min(5).max(50).default(10).describe("The most reruns of a suspect on each side."),
  floor: z.number().min(0).max(1).default(0.5).describe("The least share of the cases that must pass."),
});

const scoreLimits = object({
  min: z.number().optional().describe("The least mean over the cases that report it."),
  drop: z.number().min(0).optional().describe("How far that mean may fall below the base's."),
}).refine(({ min, drop }) => min !== undefined || drop !== undefined, 'needs "min", "drop" or both.');

const budget = object({
  tokens: z.number().positive().optional(),
  usd: z.number().positive().optional(),
}).refine(({ tokens, usd }) => tokens !== undefined || usd !== undefined, 'needs "tokens", "usd" or both.');

/** The keys of the kinds of suite whose cases may be evals. */
export const gradingKeys = {
  compare: z
    .union([z.boolean(), comparison], 'must be true, or like { "mode": "quick", "rounds": 10, "floor": 0.5 }.')
    .optional()
    .describe("Fails only when the change is worse than its base, for cases that do not always pass."),
  scores: z.record(text, scoreLimits).optional().describe("Limits on scores, by name."),
  budget: budget.optional().describe("What the suite may spend in one leg, with its reruns."),
};

export type Comparison = z.output<typeof comparison>;
export type ScoreLimits = z.output<typeof scoreLimits>;
export type Budget = z.output<typeof budget>;

export interface Grading {
  readonly compare: Comparison | undefined;
  readonly scores: Readonly<Record<string, ScoreLimits>>;
  readonly budget: Budget;
}

/** How a suite is graded, or `undefined` when all that counts is that every case passes. */
export function gradingOf({ compare, scores, budget }: z.output<z.ZodObject<typeof gradingKeys>>): Grading | undefined {
  if (!compare && !scores && !budget) return undefined;
  return {
    compare: compare === true ? comparison.parse({}) : compare || undefined,
    scores: scores ?? {},
    budget: budget ?? {},
  };
}
