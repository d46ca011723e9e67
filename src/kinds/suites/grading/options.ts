import * as z from "zod";
import { object, text } from "../../../host/input/fields.ts";

const comparison = object({
  mode: z
    .enum(["quick", "full"])
    .default("quick")
    .describe(
      '"quick" reruns only the cases that failed. "full" runs every case three times, on the change and on its base.',
    ),
  rounds: z
    .int()
    .min(5)
    .max(50)
    .default(10)
    .describe("The most reruns that a case which looks worse gets, on the change and on its base."),
  floor: z
    .number()
    .min(0)
    .max(1)
    .default(0.5)
    .describe(
      "The least share of the cases that must pass, since no worse than the base proves nothing when both sides fail.",
    ),
});

const scoreLimits = object({
  min: z.number().optional().describe("The lowest mean that passes, over the cases that report this score."),
  drop: z
    .number()
    .min(0)
    .optional()
    .describe(
      "How far that mean may fall below the base's, over the cases that have it on both sides. Without compare, the base's record is used.",
    ),
}).refine(({ min, drop }) => min !== undefined || drop !== undefined, 'needs "min", "drop" or both.');

const budget = object({
  tokens: z
    .number()
    .positive()
    .optional()
    .describe(
      'The most tokens, with all reruns. With the service "models", the run is stopped at the call that crosses it.',
    ),
  usd: z
    .number()
    .positive()
    .optional()
    .describe("The most US dollars, with all reruns, by the costs that the cases report."),
  rise: z
    .number()
    .min(0)
    .optional()
    .describe(
      "The share by which one run's tokens or cost may exceed the base's, like 0.5. Without it, a rise of 0.25 is in the headline.",
    ),
}).refine((limits) => Object.values(limits).some((limit) => limit !== undefined), 'needs "tokens", "usd" or "rise".');

/** The keys of the kinds of suite whose cases may be evals. */
export const gradingKeys = {
  compare: z
    .union([z.boolean(), comparison], 'must be true, or like { "mode": "quick", "rounds": 10, "floor": 0.5 }.')
    .optional()
    .describe("Fails only when the change is worse than its base, for cases that do not always pass."),
  scores: z
    .record(text, scoreLimits)
    .optional()
    .describe("Limits on the scores that cases report, by the score's name."),
  budget: budget.optional().describe("What the suite may spend in one leg."),
};

export type Comparison = z.output<typeof comparison>;
export type ScoreLimits = z.output<typeof scoreLimits>;
export type Budget = z.output<typeof budget>;

export interface Grading {
  readonly compare: Comparison | undefined;
  readonly scores: Readonly<Record<string, ScoreLimits>>;
  readonly budget: Budget;
}

export const NO_LIMITS: Grading = { compare: undefined, scores: {}, budget: {} };

const stored = z.object({
  compare: comparison.optional(),
  scores: z.record(text, scoreLimits),
  budget: z.object(budget.shape),
});

/** A `Grading` that a plan has carried. */
export function parseGrading(value: unknown): Grading | undefined {
  return value === undefined ? undefined : { compare: undefined, ...stored.parse(value) };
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
