import { Excuse, Halt, UsageError } from "../../model/errors.ts";
import type { Outcome } from "../../model/outcome.ts";
import { countCases, type Evidence } from "../../model/result.ts";
import type { Judgement } from "../../model/stack.ts";
import { count, few, withDetail } from "../../model/words.ts";

/** Green takes a zero exit, a readable report, an executed case, no failure, and every listed case. */
export function judgeSuite(evidence: Evidence): Judgement {
  const { report, failure, output, listed = [] } = evidence;
  const cases = "cases" in report ? report.cases : [];
  const judged = (outcome: Outcome, reason: string): Judgement => ({ outcome, reason, cases, evidence });
  if ("unreadable" in report) {
    if (failure?.timedOut) return judged("failed", withDetail(`it ${failure.reason}`, output));
    const reason = failure ? `it ${failure.reason}, and ${report.unreadable}` : report.unreadable;
    return judged("broken", withDetail(reason, output));
  }
  const { problems } = report;
  const { passed, failed, skipped } = countCases(cases);
  const reported = new Set(cases.map(({ name }) => name));
  const absent = listed.filter((name) => !reported.has(name));

  if (failure?.timedOut) return judged("failed", withDetail(`it ${failure.reason}`, output));
  if (absent.length) return judged("broken", withDetail(`listed, and not in the report: ${few(absent)}`, output));
  const outages = cases.flatMap(({ status, outage }) => (status === "failed" && outage) || []);
  if (failed && outages.length === failed && !problems.length)
    return judged("unavailable", `the model's provider failed ${count(failed, "case")}, with ${outages[0]}`);
  if (failed)
    return judged("failed", withDetail(`${failed} of ${count(passed + failed, "case")} failed`, problems.join("\n")));
  if (problems.length) return judged("failed", problems.join("\n"));
  if (failure) return judged("failed", withDetail(`it ${failure.reason}, though its report shows no failure`, output));
  if (!passed) {
    const why = cases.find(({ message }) => message)?.message;
    return judged("empty", withDetail(`no case was executed${skipped ? `: ${skipped} skipped` : ""}`, why));
  }
  if (cases.every(({ status, setup }) => setup || status === "skipped"))
    return judged("empty", `only its setup ran, and no test${skipped ? `: ${skipped} skipped` : ""}`);
  const flaky = cases.filter(({ tries }) => tries !== undefined).length;
  return flaky ? judged("flaky", `${count(flaky, "case")} passed only on a retry`) : judged("passed", "");
}

/** A `Halt`, or a user's mistake, as a suite's outcome. Any other error is thrown on. */
export function judgeHalt(error: unknown): Judgement {
  if (error instanceof UsageError) return { outcome: "broken", reason: error.message, cases: [] };
  if (!(error instanceof Halt)) throw error;
  const excuse = error instanceof Excuse ? error.kind : undefined;
  return { outcome: error.outcome, reason: error.message, excuse, cases: [] };
}
