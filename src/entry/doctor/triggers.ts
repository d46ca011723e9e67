import picomatch from "picomatch";
import type { Problem } from "./problem.ts";
import type { Workflow } from "./workflows.ts";

type Filters = Readonly<Record<string, unknown>>;

const EVENTS = ["pull_request", "merge_group"] as const;
const BLOCKS = "and a required check that never reports blocks it";

function listOf(value: unknown): string[] {
  return [value ?? []].flat().map(String);
}

/** As GitHub reads a list of branches: the last pattern that matches decides. */
function matches(patterns: readonly string[], branch: string): boolean {
  const last = patterns.findLast((pattern) => picomatch.isMatch(branch, pattern.replace(/^!/, "") || "!"));
  return last !== undefined && !last.startsWith("!");
}

/** The key of the filter that keeps `event` from starting the workflow for `branch`. */
function filterAgainst(workflow: Workflow, event: string, branch: string): string | undefined {
  const filters = (workflow.on[event] ?? {}) as Filters;
  if (filters.branches !== undefined && !matches(listOf(filters.branches), branch)) return "branches";
  return matches(listOf(filters["branches-ignore"]), branch) ? "branches-ignore" : undefined;
}

/** What keeps a workflow that has required checks from starting for each pull request into `branch`. */
export function* triggerProblems(workflow: Workflow, branch: string): Generator<Problem> {
  for (const event of EVENTS) {
    if (event in workflow.on) continue;
    const waits = event === "merge_group" ? "a merge queue" : "a pull request";
    yield { at: workflow.at("on"), message: `${event} is missing, so ${waits} waits for ever. Add it under "on".` };
  }
  if ("pull_request_target" in workflow.on) {
    yield {
      at: workflow.at("on", "pull_request_target"),
      message: `pull_request_target tests ${branch} and reports on the pull request. Use pull_request alone.`,
    };
  }

  const filters = (workflow.on.pull_request ?? {}) as Filters;
  const at = (key: string): string => workflow.at("on", "pull_request", key);
  for (const key of ["paths", "paths-ignore"].filter((each) => filters[each] !== undefined)) {
    yield {
      at: at(key),
      message: `this path filter keeps the workflow from starting for some pull request, ${BLOCKS}. Remove it, and list such paths under "ignore" in the registry.`,
    };
  }
  for (const event of EVENTS) {
    const key = filterAgainst(workflow, event, branch);
    if (!key) continue;
    yield {
      at: workflow.at("on", event, key),
      message: `this filter leaves out a pull request into ${branch}, ${BLOCKS}. Let ${branch} through.`,
    };
  }
  if (!("push" in workflow.on) || filterAgainst(workflow, "push", branch)) {
    yield {
      at: workflow.at("on"),
      note: true,
      message: `a push to ${branch} does not start this workflow, so pull requests get no results or caches from their base. Add it under "on".`,
    };
  }
  const absent = ["opened", "synchronize"].filter((type) => filters.types && !listOf(filters.types).includes(type));
  if (absent.length > 0) {
    yield { at: at("types"), message: `some commits get no run without ${absent.join(" and ")}. Add it to the types.` };
  }
}
