import type { Strategy } from "../../model/stack.ts";

/** One run, on the stack as it is. */
export const plain: Strategy = async (stack, suite, options) => {
  const { suite: _, requests, ...judged } = await stack.test(suite, options);
  const wasJudged = judged.evidence && judged.outcome !== "broken";
  if (!suite.traffic || requests || !wasJudged) return judged;
  return { ...judged, outcome: "broken", reason: "it sent the app no request. It must call WORLDGATE_URL" };
};
