import type { Outcome } from "../../model/outcome.ts";
import { type Case, countCases, type Evidence } from "../../model/result.ts";
import { count, few, withDetail } from "../../model/words.ts";

export interface Judgement {
  readonly outcome: Outcome;
  readonly reason: string;
  readonly cases: readonly Case[];
}

/** Green takes a zero exit, a readable report, an executed case, no failure, and every listed case. */
export function judgeSuite({ report, failure, output }: Evidence, listed: readonly string[] = []): Judgement {
  if ("unreadable" in report) {
    if (failure?.timedOut) return { outcome: "failed", reason: withDetail(`it ${failure.reason}`, output), cases: [] };
    const reason = failure ? `it ${failure.reason}, and ${report.unreadable}` : report.unreadable;
    return { outcome: "broken", reason: withDetail(reason, output), cases: [] };
  }
  const { cases, problems } = report;
  const judged = (outcome: Outcome, reason: string): Judgement => ({ outcome, reason, cases });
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
  const flaky = cases.filter(({ tries }) => tries !== undefined).length;
  return flaky ? judged("flaky", `${count(flaky, "case")} passed only on a retry`) : judged("passed", "");
}
