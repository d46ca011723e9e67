import { rmSync } from "node:fs";
import { join } from "node:path";
import { believe } from "../gate/believe.ts";
import { judge } from "../gate/verdict.ts";
import type { Place } from "../model/place.ts";
import type { Plan } from "../model/plan.ts";
import type { JobStatus, Verdict } from "../model/verdict.ts";
import { renderSummary } from "../render/summary.ts";
import { writeJson, writeWhole } from "../store/files.ts";
import { readPlan } from "../store/plan.ts";
import { readResults } from "../store/results.ts";
import { recordTimings } from "../store/timings.ts";

export interface Gated {
  readonly plan: Plan;
  readonly verdict: Verdict;
}

/** Judges the stored results against the stored plan, and writes the verdict, the summary and the timings. */
export async function gateProject(
  { root, out }: Place,
  options: { readonly jobs?: readonly JobStatus[] } = {},
): Promise<Gated> {
  // If this fails halfway, no earlier verdict may stand in for it.
  for (const file of ["verdict.json", "summary.md"]) rmSync(join(out, file), { force: true });
  const plan = readPlan(out);
  const stored = readResults(out);
  const belief = believe(plan, stored.results);
  const results = [...belief.results.values()];
  const claims = plan.fixtures.some((fixture) => fixture.claims)
    ? await (await import("../claims/check.ts")).checkClaims({ root, plan, results })
    : undefined;
  const verdict = judge(plan, belief, {
    jobs: options.jobs,
    claims,
    unreadable: stored.unreadable.map(({ why }) => why),
  });
  recordTimings(out, results);
  writeWhole(join(out, "summary.md"), renderSummary(verdict, plan));
  writeJson(join(out, "verdict.json"), verdict);
  return { plan, verdict };
}
