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

/** The cases to run again, when failed cases are the whole of the failure. Otherwise the whole suite runs again. */
export function retryable({ report, failure }: Evidence): string[] | undefined {
  if ("unreadable" in report || report.problems.length || failure?.timedOut) return undefined;
  const names = report.cases.filter(({ status }) => status === "failed").map(({ name }) => name);
  return names.length ? names : undefined;
}

/** Keys that tell apart the cases that share a name, by their order. */
function keyed(cases: readonly Case[]): Map<string, Case> {
  const seen = new Map<string, number>();
  return new Map(
    cases.map((each) => {
      const name = JSON.stringify([each.group, each.name]);
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return [`${name}${seen.get(name)}`, each];
    }),
  );
}

/** Lays try number `tries` over what came before. A failed case is cleared only by passing, never by going missing. */
export function mergeRetry(before: readonly Case[], retry: Evidence, tries: number): Evidence {
  if ("unreadable" in retry.report) return retry;
  const merged = keyed(before);
  for (const [key, now] of keyed(retry.report.cases)) {
    const then = merged.get(key);
    if (then && now.status === "skipped") continue;
    if (then?.status === "failed" && now.status === "passed") merged.set(key, { ...now, tries, message: then.message });
    else if (then?.tries === undefined || now.status === "failed") merged.set(key, now);
  }
  // The cases of the failed try must not speak for a retry that ran none.
  const idle = retry.report.cases.every(({ status }) => status === "skipped");
  const problems = [...retry.report.problems, ...(idle ? [`try ${tries} executed no case`] : [])];
  return { ...retry, report: { cases: [...merged.values()], problems } };
}
