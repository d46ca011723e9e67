import { selectResults } from "../../../src/gate/select-results.ts";
import { judge } from "../../../src/gate/verdict.ts";

const flags = { worlds: [], fixtures: [], model: null, since: false, release: false, untrusted: false, flaky: "pass" };

/** What the report is made from, for `{ "world/fixture": [suite, …] }`, where a suite has a `name` and `cases`. */
export function viewOf(suitesByLeg, more = {}) {
  const legs = Object.entries(suitesByLeg).map(([id, suites]) => {
    const [world, fixture] = id.split(/\/(.*?)(?:~redeploy)?$/s);
    const planned = suites.map(({ name }) => ({ name, policy: "required" }));
    return { id, world, fixture, model: "mock", modelId: "mock", stage: "run", required: true, suites: planned };
  });
  const plan = {
    digest: "d",
    commit: "c0ffee0".repeat(5),
    flags,
    worlds: [...new Set(legs.map(({ world }) => world))],
    fixtures: [...new Set(legs.map(({ fixture }) => fixture))].map((name) => ({ name })),
    legs,
    jobs: [{ name: "run-1", stage: "run", legs: legs.map(({ id }) => id) }],
  };
  const results = legs.map(({ id }, index) => {
    const suites = suitesByLeg[id].map((suite) => {
      const failed = suite.cases.some(({ status }) => status === "failed");
      return {
        policy: "required",
        outcome: failed ? "failed" : "passed",
        reason: failed ? "a case failed" : "",
        ...suite,
      };
    });
    const steps = ["build", "test"].map((phase, at) => ({ phase, start: (index + at * 4) * 1000, seconds: 4 }));
    const rest = {
      digest: "d",
      attempt: 1,
      outcome: "passed",
      reason: "",
      proof: "it answered",
      seconds: 8,
      notes: [],
    };
    return { ...rest, leg: id, suites, steps };
  });
  const selected = selectResults(plan, results);
  return {
    plan,
    verdict: judge(plan, selected),
    results: selected.results,
    records: new Map(),
    screenshots: () => [],
    ...more,
  };
}
