import type { SuiteConfig } from "../../model/config.ts";
import type { Leg } from "../../model/plan.ts";
import type { Strategy } from "../../model/stack.ts";
import { NO_LIMITS } from "../suites/grading/options.ts";
import { suiteKinds } from "../suites/kinds.ts";
import { graded } from "./compare/graded.ts";
import { plain } from "./plain.ts";
import { withRetries } from "./retry.ts";

/** Whether a suite's strategy forks the stack often enough to be worth a copy of the data as seeded. */
export function forks({ kind }: SuiteConfig): boolean {
  return suiteKinds[kind].forks ?? false;
}

/** Puts a suite's strategy together. `own` is that of its kind, where it has one. */
export async function strategyFor(leg: Leg, suite: SuiteConfig, own: Strategy | undefined): Promise<Strategy> {
  const once =
    own ?? (leg.stage === "redeploy" ? (await import("./redeploy/redeploy.ts")).withRedeploys(plain) : plain);
  const { gradingOf } = suiteKinds[suite.kind];
  // A suite with no limits of its own may have had some on the base, and may use a model.
  return gradingOf ? graded(once, gradingOf(suite.options) ?? NO_LIMITS) : withRetries(once);
}
