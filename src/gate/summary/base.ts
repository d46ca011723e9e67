import { suitePath } from "../../model/baseline.ts";
import { oneLine } from "../../model/plain-text.ts";
import type { BaseSource, Plan } from "../../model/plan.ts";
import type { CaseRef, LostCase, Mark, Verdict } from "../../model/verdict.ts";
import { clip, count } from "../../model/words.ts";
import { retiredEntries } from "../base/compare.ts";
import type { Section } from "./budget.ts";
import { block, text } from "./markdown.ts";

const MOST_ENTRIES = 25;

const sources: Readonly<Record<BaseSource, string>> = {
  since: "from --since",
  event: "what this change merges into",
  "merge-base": "the merge base with the default branch",
  parent: "the first parent",
};
const ways: Readonly<Record<LostCase["how"], string>> = {
  absent: "not in the report",
  skipped: "skipped",
  dropped: "its suite no longer runs",
};

const changesIn = ({ checks }: Verdict): NonNullable<Verdict["checks"][number]["changes"]>[] =>
  checks.flatMap(({ changes }) => changes ?? []);
const nameOf = (each: CaseRef): string => `${suitePath(each)}: ${oneLine(clip(each.name.trim(), 300))}`;
const lostName = (each: LostCase): string => `${nameOf(each)} (${ways[each.how]})`;

export function markWords(mark: Mark | undefined): string {
  if (!mark) return "";
  if (mark.kind === "flaky") return ` (flaky in ${mark.flaky} of the last ${count(mark.runs, "run")})`;
  return mark.kind === "new" ? " (new)" : " (failing on the base too)";
}

/** The base, and with a verdict what became of its cases. A plan from before there were records has no such line. */
export function baseLines({ base, baseSource, baseline }: Plan, verdict?: Verdict): string[] {
  if (!baseline) return [];
  const where = base ? `Base: ${base.slice(0, 7)}${baseSource ? ` (${sources[baseSource]})` : ""}.` : "Base: none.";
  if (!verdict) return [where];
  const changes = changesIn(verdict);
  if (!changes.length) return [`${where} Added and lost cases were not counted.`];
  const counts = (["added", "removed", "lost"] as const).map(
    (key) => `${changes.reduce((sum, each) => sum + each[key].length, 0)} ${key}`,
  );
  const compared = verdict.checks.filter((check) => check.changes).map(({ world }) => world);
  const only = compared.length < verdict.checks.length ? ` in ${compared.join(", ")}` : "";
  return [`${where} Cases${only}: ${counts.join(", ")}.`];
}

export function baseNotes(verdict: Verdict): string[] {
  return [...(verdict.baseNotes ?? []), ...changesIn(verdict).flatMap(({ notes }) => notes)];
}

const ADVICE = "These cases ran on the base, and the change neither edits their titles nor deletes their files.";

function declaration(lost: readonly LostCase[]): { advice: string; json: string } {
  const entries = retiredEntries(lost);
  const lines = entries
    .slice(0, MOST_ENTRIES)
    .map(({ cases, reason }) => `  { "cases": ${JSON.stringify(cases)}, "reason": "${reason}" }`);
  const more =
    entries.length > MOST_ENTRIES ? ` (${MOST_ENTRIES} of ${entries.length} entries; a * stands for any text)` : "";
  return {
    advice: `${ADVICE} If that is meant, add this to matrix.json${more}:`,
    json: `"retired": [\n${lines.join(",\n")}\n]`,
  };
}

/** For the terminal: the lost cases and how to declare them, or nothing. */
export function lostLines(verdict: Verdict): { readonly lost: readonly LostCase[]; readonly lines: string[] } {
  const lost = changesIn(verdict).flatMap((each) => each.lost);
  const { advice, json } = declaration(lost);
  const more = lost.length > MOST_ENTRIES ? [`…and ${lost.length - MOST_ENTRIES} more`] : [];
  return { lost, lines: [...lost.slice(0, MOST_ENTRIES).map(lostName), ...more, advice, ...json.split("\n")] };
}

/** For the summary: the lost cases, and then the removed ones. */
export function baseSections(verdict: Verdict): { readonly lost: Section; readonly removed: Section } {
  const changes = changesIn(verdict);
  const lost = changes.flatMap((each) => each.lost);
  const { advice, json } = declaration(lost);
  const section = (head: string, noun: string, names: readonly string[]): Section => ({
    head,
    noun,
    gap: "\n",
    items: names.map((name) => `- ${text(name)}`),
  });
  return {
    lost: section(
      `### Lost cases\n\n${text(advice)}\n\n${block(clip(json, 20_000))}\n\n`,
      "lost case",
      lost.map(lostName),
    ),
    removed: section("### Removed cases\n\n", "removed case", changes.flatMap((each) => each.removed).map(nameOf)),
  };
}
