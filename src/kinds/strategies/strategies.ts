import type { SuiteConfig } from "../../model/config.ts";
import type { Leg, Plan } from "../../model/plan.ts";
import type { Strategy } from "../../model/stack.ts";
import { NO_LIMITS } from "../suites/grading/options.ts";
import { suiteKinds } from "../suites/kinds.ts";
import { withAloneMarks } from "./alone.ts";
import { graded } from "./compare/graded.ts";
import { named } from "./failed.ts";
import { plain } from "./plain.ts";
import { withRetries } from "./retry.ts";
import { afterSplit } from "./split/data.ts";
import { split } from "./split/split.ts";

/** Whether a suite's strategy forks the stack often enough to be worth a copy of the data as seeded. */
export function forks({ kind, copies }: SuiteConfig): boolean {
  return copies !== 1 || (suiteKinds[kind].forks ?? false);
}

/** Runs only what `--case` names, in whichever shard it is. */
function withNamedCases(run: Strategy, names: readonly string[]): Strategy {
  return async (stack, suite, options) => {
    const listing = await stack.files(suite);
    const select = named(names, typeof listing === "object" ? listing : undefined);
    return run(stack, suite, { ...options, select, only: select.cases && names, shard: { index: 1, count: 1 } });
  };
}

/** Puts a suite's strategy together. `own` is that of its kind, where it has one. */
export async function strategyFor(
  plan: Plan,
  leg: Leg,
  suite: SuiteConfig,
  own: Strategy | undefined,
): Promise<Strategy> {
  const { gradingOf } = suiteKinds[suite.kind];
  const grading = gradingOf?.(suite.options);
  // A suite with no limits of its own may have had some on the base, and may use a model.
  const judged = (once: Strategy, tries = withRetries): Strategy =>
    gradingOf ? graded(once, grading ?? NO_LIMITS, tries) : tries(once);
  if (own) return judged(own);
  if (leg.stage === "redeploy") return judged((await import("./redeploy/redeploy.ts")).withRedeploys(plain));
  if (plan.flags.cases) return withNamedCases(judged(plain), plan.flags.cases);
  // A split takes its retries itself, before it is checked against an unsplit run.
  const whole = suite.copies !== 1 || suite.shards > 1 ? judged(split, (once) => once) : judged(plain);
  // Each run of a graded suite counts as evidence, and may cost money.
  return grading ? whole : afterSplit(withAloneMarks(whole));
}
