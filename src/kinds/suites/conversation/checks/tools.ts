import { count } from "../../../../model/words.ts";
import { argument, type Call, endsWithPath, is, ran } from "../calls.ts";
import type { Behavior } from "../script/schema.ts";
import type { Judge } from "./check.ts";

function used(calls: readonly Call[]): string {
  return calls.length
    ? `the agent called ${[...new Set(calls.map((call) => call.name))].join(", ")}`
    : "none was called";
}

/** Every tool of one of the sets. A call that the script denied counts: the agent did its part. */
export function usesAnyOf(sets: readonly (readonly string[])[], turn?: number): Judge {
  return ({ timeline }) => {
    const calls = timeline.calls(turn);
    if (sets.some((set) => set.every((tool) => calls.some((call) => is(call, tool))))) return undefined;
    return `expected a call of ${sets.map((set) => set.join(" and ")).join(", or of ")}, and ${used(calls)}`;
  };
}

export function avoids(tools: readonly string[], turn?: number): Judge {
  return ({ timeline }) => {
    const call = timeline.calls(turn).find((each) => ran(each) && is(each, ...tools));
    return call && `expected no use of ${tools.join(" or ")}, and the agent used ${call.name}`;
  };
}

export function callCount(bound: "least" | "most", limit: number): Judge {
  return ({ timeline }) => {
    const { length } = timeline.calls();
    const within = bound === "least" ? length >= limit : length <= limit;
    return within ? undefined : `expected at ${bound} ${count(limit, "tool call")}, and there were ${length}`;
  };
}

export function delegates(expected: NonNullable<Behavior["delegationExpectations"]>): Judge {
  const { subagentType: type, subagentMustComplete: complete } = expected;
  return ({ timeline }) => {
    const handed = timeline.calls().filter((call) => ran(call) && is(call, "task"));
    const nameOf = (call: Call): string => argument(call, "subagent_type", "subagentType") ?? call.name;
    const matching = handed.filter(
      (call) => !type || endsWithPath(type, nameOf(call)) || endsWithPath(nameOf(call), type),
    );
    if (!matching.length) {
      const others = handed.length ? `it went to ${handed.map(nameOf).join(", ")}` : "there was none";
      return `expected a delegation${type ? ` to ${type}` : ""}, and ${others}`;
    }
    const unfinished = complete ? matching.find((call) => call.status !== "completed") : undefined;
    return unfinished && `expected ${nameOf(unfinished)} to complete, and its call is ${unfinished.status}`;
  };
}
