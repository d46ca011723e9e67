import { isGreen } from "../../model/outcome.ts";
import { type Case, caseId, type Evidence } from "../../model/result.ts";
import type { Judgement, Strategy } from "../../model/stack.ts";
import { firstLine } from "../../model/words.ts";
import { standsFor } from "../runners/kinds.ts";
import { judgeSuite } from "../suites/judge.ts";
import { dueAfter } from "./failed.ts";

/** The cases to run again, when failed cases are the whole of the failure. Otherwise the whole suite runs again. */
export function retryable({ report, failure }: Evidence): string[] | undefined {
  if ("unreadable" in report || report.problems.length || failure?.timedOut) return undefined;
  const names = report.cases.filter(({ status }) => status === "failed").map(({ name }) => name);
  return names.length ? names : undefined;
}

/** Cases that no field tells apart are judged together, since their order can change between tries. */
function namesakes(cases: readonly Case[]): Map<string, Case[]> {
  const groups = new Map<string, Case[]>();
  for (const each of cases) {
    const key = caseId(each);
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  return groups;
}

const isFailed = ({ status }: Case): boolean => status === "failed";
const executed = (cases: readonly Case[]): number => cases.filter(({ status }) => status !== "skipped").length;

function mergeNamesakes(before: readonly Case[], now: readonly Case[], tries: number): readonly Case[] {
  // With fewer of them run, the one that failed may be the one that is missing.
  if (executed(now) < executed(before)) return before.some(isFailed) || !now.some(isFailed) ? before : now;
  const flakes = before.filter((each) => isFailed(each) || each.tries !== undefined);
  return now.map((each) => {
    const flake = each.status === "passed" && !now.some(isFailed) ? flakes.shift() : undefined;
    return flake ? { ...each, tries: flake.tries ?? tries, message: flake.message } : each;
  });
}

/** Lays try number `tries` over the tries before it. A failed case is cleared only by passing, never by going missing. */
export function mergeRetry(before: readonly Case[], retry: Evidence, tries: number): Evidence {
  if ("unreadable" in retry.report) return retry;
  const merged: Map<string, readonly Case[]> = namesakes(before);
  const now = namesakes(retry.report.cases);
  const passes = [...now.values()].filter((cases) => cases.every(({ status }) => status === "passed")).flat();
  for (const [key, cases] of now) merged.set(key, mergeNamesakes(merged.get(key) ?? [], cases, tries));
  for (const [key, [failure]] of merged) {
    if (now.has(key) || !failure || !isFailed(failure)) continue;
    // A failed hook, or a file that did not load, is cleared when a test that it stood for passes.
    const [passed] = standsFor(failure, passes) ?? [];
    if (!passed) continue;
    const heir = caseId(passed);
    merged.delete(key);
    merged.set(
      heir,
      (merged.get(heir) ?? []).map((each) => (isFailed(each) ? each : { ...each, tries, message: failure.message })),
    );
  }
  // The cases of the failed try must not speak for a retry that ran none.
  const problems = [
    ...retry.report.problems,
    ...(executed(retry.report.cases) ? [] : [`try ${tries} executed no case`]),
  ];
  return { ...retry, report: { cases: [...merged.values()].flat(), problems } };
}

function mayPass({ outcome, cases }: Judgement): boolean {
  return outcome === "failed" || (outcome === "unavailable" && cases.some(({ outage }) => outage));
}

/** Tries a failed suite again, as often as its `retries` and `mayGoOn` allow. */
export function withRetries(run: Strategy, mayGoOn: () => boolean = () => true): Strategy {
  return async (stack, suite, options) => {
    let judged = await run(stack, suite, options);
    let { evidence, errors } = judged;
    let tries = 1;
    while (tries <= suite.retries && mayPass(judged) && mayGoOn()) {
      tries++;
      stack.ctx.log(`${suite.name} failed: ${firstLine(judged.reason)}`);
      // What one try deployed must not reach the next.
      if (suite.fresh || stack.ctx.leg.stage === "redeploy") await stack.reset();
      const failed = evidence && retryable(evidence);
      const only = evidence?.listed?.length ? failed : options?.only;
      const listing = failed ? await stack.files(suite, options) : undefined;
      const due = failed && dueAfter(judged.cases, typeof listing === "object" ? listing : undefined, options?.select);
      // A redeploy suite deploys as it goes, so a later test cannot run without the earlier ones.
      const select = (stack.ctx.leg.stage === "run" && due) || options?.select;
      const again = await run(stack, suite, { ...options, only, select, attempt: tries });
      if (!isGreen(again.outcome)) errors = again.errors;
      if (again.evidence && evidence && again.outcome !== "broken") {
        const listed = only ? evidence.listed : again.evidence.listed;
        judged = judgeSuite({ ...mergeRetry(judged.cases, again.evidence, tries), listed });
      } else judged = { ...again, cases: again.evidence ? again.cases : judged.cases };
      evidence = judged.evidence ?? evidence;
    }
    if (tries === 1 || judged.outcome !== "passed") return { ...judged, errors, tries };
    return { ...judged, errors, tries, outcome: "flaky", reason: `it passed only on try ${tries}` };
  };
}
