import type { SuiteConfig } from "../../model/config.ts";
import type { Judgement, Stack, Strategy } from "../../model/stack.ts";

/** Holds a suite to its `traffic`. A part or a retry may send no request, so every run of the suite counts. */
export function withTraffic({ runs }: Stack, suite: SuiteConfig, judged: Judgement): Judgement {
  const wasJudged = judged.evidence && judged.outcome !== "broken";
  if (!suite.traffic || !wasJudged || runs.some((run) => run.suite === suite.name && run.requests)) return judged;
  return { ...judged, outcome: "broken", reason: "it sent the app no request. It must call WORLDGATE_URL" };
}

/** One run of some of a suite, which need send no request. */
export const partial: Strategy = async (stack, suite, options) => {
  const { suite: _, requests, ...judged } = await stack.test(suite, options);
  return judged;
};

/** One run, on the stack as it is. */
export const plain: Strategy = async (stack, suite, options) =>
  withTraffic(stack, suite, await partial(stack, suite, options));
