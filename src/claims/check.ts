import { UsageError } from "../model/errors.ts";
import type { Plan } from "../model/plan.ts";
import type { LegResult } from "../model/result.ts";
import type { ClaimVerdict } from "../model/verdict.ts";

/** The claims' verdicts for each world of the plan. Loaded only when a planned fixture has claims. */
export async function checkClaims(_input: {
  readonly root: string;
  readonly plan: Plan;
  readonly results: readonly LegResult[];
}): Promise<ReadonlyMap<string, readonly ClaimVerdict[]>> {
  throw new UsageError("Claims are not built yet.");
}
