// What the migration check can find, and the judgement that follows.
import type { Case } from "../../../model/result.ts";
import type { Judgement } from "../../../model/stack.ts";
import { clip, withDetail } from "../../../model/words.ts";

/** The check answers each apart, as one case or as one for each finding. */
const questions = {
  rows: "the migration runs on existing rows",
  data: "the migration keeps the data",
  schema: "an upgraded database is like a new one",
  oldCode: "the base branch's code works on the new schema",
  locks: "the migration does not block a table",
} as const;
type Question = keyof typeof questions;

export interface MigrationFinding {
  readonly question: Question;
  /** `unproved` says why the question could not be answered at all. */
  readonly level: "fail" | "note" | "unproved";
  /** One whole sentence. */
  readonly text: string;
  readonly statement?: string | undefined;
  readonly detail?: string | undefined;
}

export const unproved = (question: Question, text: string): MigrationFinding => ({ question, level: "unproved", text });

/** How the sentence of a green check begins when no changed table had a row. */
export const NO_ROWS = "This change's migration met no rows";

const MOST_FOR_QUESTION = 10;

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Secrets go first: one that is cut short may no longer be known. */
function printable(finding: MigrationFinding, redact: (text: string) => string): MigrationFinding {
  const text = clip(oneLine(redact(finding.text)), 400);
  const statement = finding.statement && `Statement: ${oneLine(redact(finding.statement))}`;
  const lines = finding.detail ? redact(finding.detail).split("\n") : [];
  const detail = [statement, ...lines].flatMap((each) => (each ? clip(each, 600) : [])).join("\n");
  return { ...finding, text, detail: detail || undefined };
}

/** `proved` is the sentence for a change with no fault. Without one, nothing was proved. */
export function judge(
  all: readonly MigrationFinding[],
  proved: string | undefined,
  redact: (text: string) => string,
): Judgement {
  const isFirst = (each: MigrationFinding, at: number): boolean =>
    all.findIndex(({ text, question }) => text === each.text && question === each.question) === at;
  const findings = all.filter(isFirst).map((each) => printable(each, redact));
  const cases = Object.entries(questions).flatMap(([question, group]): Case[] => {
    const own = findings.filter((each) => each.question === question);
    const failed = own.filter(({ level }) => level === "fail").slice(0, MOST_FOR_QUESTION);
    if (failed.length)
      return failed.map(({ text, detail }) => ({ name: text, group, status: "failed", message: detail ?? text }));
    const doubt =
      own.find(({ level }) => level === "unproved") ??
      (question === "oldCode" || question === "locks" ? own[0] : undefined);
    return [{ name: group, status: doubt ? "skipped" : "passed", message: doubt?.text }];
  });
  const said = findings.flatMap(({ level, text, detail }) => (level === "fail" ? [] : withDetail(text, detail)));
  const notes = [...new Set(said)];
  const highlights = [
    ...notes.slice(0, 20),
    ...(notes.length > 20 ? [`${notes.length - 20} more notes are left out.`] : []),
  ];
  const [first, ...others] = cases.filter(({ status }) => status === "failed").map(({ name }) => name);
  if (first) return { outcome: "failed", reason: withDetail(first, others.join("\n")), cases, highlights };
  if (proved) return { outcome: "passed", reason: "", cases, highlights: [proved, ...highlights] };
  const reason =
    findings.find(({ question, level }) => question === "oldCode" && level === "unproved")?.text ??
    "Nothing was proved.";
  return { outcome: "empty", reason, cases, highlights };
}
