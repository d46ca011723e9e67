import { documentOf } from "../../../src/gate/document/build.ts";
import { renderReport } from "../../../src/gate/report/page.ts";
import { selectResults } from "../../../src/gate/select-results.ts";
import { renderSummary } from "../../../src/gate/summary/summary.ts";
import { renderVerdict } from "../../../src/gate/summary/terminal.ts";
import { judge } from "../../../src/gate/verdict.ts";
import { leg, planOf, result, suite } from "../make.ts";

/**
 * A run's document and its three forms, for `{ "world/fixture": [suite, …] }`, where a suite has a `name` and `cases`.
 * `changes` are those of the first world.
 */
export function reportOf(suitesByLeg, { changes, files, ...more } = {}) {
  const legs = Object.entries(suitesByLeg).map(([id, suites]) =>
    leg(id, { suites: suites.map(({ name }) => ({ name, policy: "required" })) }),
  );
  const baseline = { lost: "fail", retired: [], whole: true, notes: [] };
  const plan = planOf(legs, { commit: "c0ffee0".repeat(5), base: "ba5eba5".repeat(5), baseline, ...more });
  const results = legs.map(({ id }, index) => {
    const suites = suitesByLeg[id].map((own) => {
      const failed = own.cases.filter(({ status }) => status === "failed").length;
      const reason = failed ? `${failed} of ${own.cases.length} cases failed` : "";
      return suite(failed ? "failed" : "passed", { reason, ...own });
    });
    const steps = ["build", "test"].map((phase, at) => ({ phase, start: (index + at * 4) * 1000, seconds: 4 }));
    return result(id, "passed", { suites, steps, seconds: 8 });
  });
  const selected = selectResults(plan, results);
  const compared = changes && [[plan.worlds[0], { added: [], removed: [], lost: [], notes: [], ...changes }]];
  const verdict = judge(plan, selected, { base: { records: new Map(), changes: new Map(compared), notes: [] } });
  const view = { plan, verdict, results: selected.results, files };
  const document = documentOf(view);
  return {
    document,
    terminal: renderVerdict(document, { colour: false, out: ".worldgate" }),
    summary: renderSummary(document),
    page: renderReport(document, view),
  };
}
