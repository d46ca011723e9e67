// Makes one run of the runs of a suite's parts. Nothing here does I/O.
import { type Case, caseId, casesById, type Evidence, type Report } from "../../../model/result.ts";
import { fileFinder, type Listing, type TestFile } from "../../../model/selection.ts";
import type { Judgement } from "../../../model/stack.ts";
import { judgeSuite } from "../../suites/judge.ts";

const ran = ({ status, setup }: Case): boolean => status !== "skipped" && !setup;

function reportOf({ evidence }: Judgement): Report | undefined {
  return evidence && "cases" in evidence.report ? evidence.report : undefined;
}

/**
 * Every part reports the setup, a script's one case, and perhaps the other parts' cases as skipped. Of those, the part
 * in which each did worst speaks for it.
 */
function once(parts: readonly (readonly Case[])[], script: string): Case[] {
  const partOf = new Map(parts.flatMap((cases, part) => cases.map((each) => [each, part] as const)));
  const worst = casesById(parts.flat());
  return parts.flatMap((cases, part) =>
    cases.filter((each) => (ran(each) && each.name !== script) || partOf.get(worst.get(caseId(each)) ?? each) === part),
  );
}

/** A part that halted, or wrote no report, speaks for the whole. */
export function merged(parts: readonly Judgement[], script: string): Judgement {
  const halted = parts.find((part) => !reportOf(part));
  if (halted) return halted;
  const failed = parts.filter(({ evidence }) => evidence?.failure);
  const telling = failed.find(({ evidence }) => evidence?.failure?.timedOut) ?? failed[0] ?? parts[0];
  // Another part's failed case must not pass for the cause of this.
  const hasFailed = ({ cases }: Judgement): boolean => cases.some(({ status }) => status === "failed");
  const unexplained = parts.some(hasFailed)
    ? failed.filter((part) => !hasFailed(part)).map(({ reason }) => reason)
    : [];
  const report = {
    cases: once(
      parts.map(({ cases }) => cases),
      script,
    ),
    problems: [...new Set(parts.flatMap((part) => reportOf(part)?.problems ?? []).concat(unexplained))],
  };
  const evidence: Evidence = { ...telling?.evidence, report };
  const whole = judgeSuite(evidence);
  // A part that failed outside its cases, and then passed, has no case to show it.
  const { outcome, reason } = (whole.outcome === "passed" && parts.find((part) => part.outcome === "flaky")) || whole;
  const tries = Math.max(...parts.map((part) => part.tries ?? 1));
  return { ...whole, outcome, reason, tries, errors: parts.flatMap(({ errors = [] }) => errors) };
}

/** How a part's report shows that its runner ran other files than it was given. */
export function strayed(listing: Listing, files: readonly TestFile[], { cases }: Judgement): string | undefined {
  const fileOf = fileFinder(listing.files);
  const own = new Set<TestFile | undefined>(files);
  const foreign = cases
    .filter(ran)
    .map(fileOf)
    .find((file) => file && !own.has(file));
  if (foreign) return `${foreign.path} ran in a part that was not given it`;
  const reported = new Set(cases.filter(({ setup }) => !setup).map(fileOf));
  // A case that names no listed file may be from any of them.
  const absent = reported.has(undefined) ? undefined : files.find((file) => !reported.has(file));
  return absent && `${absent.path} is not in the report of its part`;
}

/** Whether a command that should pick its own part ran the same tests in each. */
export function isRepeated([first, ...others]: readonly Judgement[], script: string): boolean {
  const ids = ({ cases }: Judgement): string =>
    cases
      .filter((each) => ran(each) && each.name !== script)
      .map(caseId)
      .sort()
      .join();
  return (
    first !== undefined && ids(first) !== "" && others.length > 0 && others.every((part) => ids(part) === ids(first))
  );
}

/** Lays an unsplit run of some files over the split run. Of files that other shards answer for, only failures count. */
export function overlaid(
  split: Judgement,
  unsplit: Judgement,
  fileOf: (each: Case) => "rerun" | "own" | "other",
): Judgement {
  const report = reportOf(unsplit);
  if (!report || !unsplit.evidence) return unsplit;
  const cases = [
    ...report.cases.filter((each) => fileOf(each) !== "other" || each.status === "failed"),
    ...split.cases.filter((each) => fileOf(each) === "own"),
  ];
  return { ...unsplit, ...judgeSuite({ ...unsplit.evidence, report: { ...report, cases } }) };
}
