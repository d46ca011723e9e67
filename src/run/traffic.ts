import { suiteKinds } from "../kinds/suites/kinds.ts";
import type { SuiteConfig } from "../model/config.ts";
import { decides } from "../model/plan.ts";
import type { TestRun } from "../model/stack.ts";
import type { LegContext } from "./leg-context.ts";

/** A suite that runs another one's tests, as a rollout does, judges their requests itself. */
export function expectsTraffic({ traffic, kind }: SuiteConfig): boolean {
  return traffic ?? !suiteKinds[kind].reusedSuite;
}

/** Whether the leg started a server that no suite which decides sent a request. */
export function isUnreached({ suites, runner }: LegContext, runs: readonly TestRun[]): boolean {
  const { release, suites: chosen, cases } = runner.plan.flags;
  // The tests that call the app may be among those that were left out.
  if (chosen || cases) return false;
  const required = suites.filter(({ policy }) => decides(policy, release));
  const deciding = required.length ? required : suites;
  const theirs = runs.filter(
    ({ suite, outcome }) => outcome !== "excused" && deciding.some(({ name }) => name === suite),
  );
  return deciding.some(expectsTraffic) && theirs.length > 0 && theirs.every(({ requests }) => requests === 0);
}
