import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { commitOf } from "../host/git/git.ts";
import { writeJson, writeWhole } from "../host/store/files.ts";
import { validateOutDir } from "../host/store/out.ts";
import { readPlan } from "../host/store/plan.ts";
import { readResults } from "../host/store/results.ts";
import { recordTimings } from "../host/store/timings.ts";
import { UsageError } from "../model/errors.ts";
import type { Plan } from "../model/plan.ts";
import type { JobStatus, Verdict } from "../model/verdict.ts";
import type { Workspace } from "../model/workspace.ts";
import { compareWithBase, storeRecords } from "./base/step.ts";
import { documentOf } from "./document/build.ts";
import type { RunDocument } from "./document/document.ts";
import { filesIn } from "./document/files.ts";
import { renderReport } from "./report/page.ts";
import { selectResults } from "./select-results.ts";
import { renderSummary } from "./summary/summary.ts";
import { judge } from "./verdict.ts";

export interface Gated {
  readonly plan: Plan;
  readonly verdict: Verdict;
  readonly document: RunDocument;
}

/** Judges the stored results against the stored plan, and writes the verdict, the summary, the report, the timings and the records. */
export async function gateProject(
  workspace: Workspace,
  options: { readonly jobs?: readonly JobStatus[] } = {},
): Promise<Gated> {
  const { root, out } = workspace;
  await validateOutDir(out);
  // If this fails halfway, no earlier verdict may stand in for it.
  for (const file of ["verdict.json", "summary.md", "report.html"]) rmSync(join(out, file), { force: true });
  const head = commitOf("HEAD", root);
  const plan = readPlan(out);
  const stored = readResults(out);
  const commit = await head;
  // The gate needs no checkout. Where there is one, the verdict is taken to speak for it.
  if (commit && plan.commit && commit !== plan.commit) {
    throw new UsageError(
      `The plan is for commit ${plan.commit}, and this checkout is at ${commit}. Check out that commit, or plan again.`,
    );
  }
  const selected = selectResults(plan, stored.results);
  const results = [...selected.results.values()];
  const claims = plan.fixtures.some((fixture) => fixture.claims)
    ? await (await import("./claims/check.ts")).checkClaims({ root, plan, results })
    : undefined;
  const base = await compareWithBase(workspace, plan, selected.results);
  const judged = judge(plan, selected, {
    base,
    jobs: options.jobs,
    claims,
    unreadable: stored.unreadable.map(({ why }) => why),
  });
  recordTimings(out, results);
  const unrecorded = await storeRecords(workspace, plan, judged, selected.results, base);
  const verdict = { ...judged, baseNotes: [...(judged.baseNotes ?? []), ...unrecorded] };
  const view = { plan, verdict, results: selected.results, files: filesIn(out) };
  const document = documentOf(view);
  writeWhole(join(out, "summary.md"), renderSummary(document));
  writeWhole(join(out, "report.html"), renderReport(document, view, relative(root, out)));
  writeJson(join(out, "verdict.json"), verdict);
  return { plan, verdict, document };
}
