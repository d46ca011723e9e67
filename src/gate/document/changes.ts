// What became of the base's tests.
import { suitePath } from "../../model/baseline.ts";
import type { BaseSource, Plan } from "../../model/plan.ts";
import type { CaseRef, HiddenCase, LostCase, Verdict } from "../../model/verdict.ts";
import { clip, count, few } from "../../model/words.ts";
import { fullName, isHidden, retiredEntries } from "../base/compare.ts";
import { type Block, type Entry, linesOf, type Section } from "./document.ts";
import type { Told } from "./legs.ts";

const MOST_ENTRIES = 25;

const sources: Readonly<Record<BaseSource, string>> = {
  since: "from --since",
  event: "what this change merges into",
  "merge-base": "the merge base with the default branch",
  parent: "the first parent",
};
const ways: Readonly<Record<LostCase["how"], string>> = {
  absent: "no longer runs",
  skipped: "is now skipped",
  dropped: "its suite no longer runs",
};

export interface Changes {
  /** The worlds that were compared with a record. */
  readonly compared: readonly string[];
  readonly added: readonly CaseRef[];
  readonly removed: readonly CaseRef[];
  /** Without those that an `.only` explains. */
  readonly lost: readonly LostCase[];
  readonly hidden: readonly HiddenCase[];
  readonly unsure: readonly CaseRef[];
  /** The legs whose tests did not run at all. */
  readonly silent: readonly string[];
  readonly notes: readonly string[];
}

function isSilent({ planned, isDeploy, green, outcome, suites }: Told): boolean {
  const ran = (name: string): boolean =>
    suites.some((each) => each.name === name && (each.isDeploy || each.cases.passed + each.cases.failed));
  return (
    !isDeploy && !green && outcome !== "failed" && outcome !== "empty" && planned.suites.some(({ name }) => !ran(name))
  );
}

export function changesIn({ checks }: Verdict, legs: readonly Told[]): Changes {
  const compared = checks.filter(({ changes }) => changes).map(({ world }) => world);
  const all = checks.flatMap(({ changes }) => changes ?? []);
  const hidden = checks.flatMap((check) => check.hidden ?? []);
  const isShown = (each: CaseRef): boolean => !isHidden(hidden, each);
  return {
    compared,
    added: all.flatMap(({ added }) => added),
    removed: all.flatMap(({ removed }) => removed).filter(isShown),
    lost: all.flatMap(({ lost }) => lost).filter(isShown),
    hidden,
    unsure: all.flatMap(({ unsure = [] }) => unsure).filter(isShown),
    silent: legs.filter((leg) => compared.includes(leg.planned.world) && isSilent(leg)).map(({ id }) => id),
    notes: all.flatMap(({ notes }) => notes),
  };
}

export function baseLine({ base, baseSource }: Plan): string {
  return base ? `Base: ${base.slice(0, 7)}${baseSource ? ` (${sources[baseSource]})` : ""}.` : "Base: none.";
}

export function countsLine(
  { worlds }: Plan,
  { compared, added, removed, lost, hidden, unsure, silent, notes }: Changes,
): string {
  const gone = lost.length + hidden.length;
  const isOpen = unsure.length + silent.length + notes.length > 0;
  const counts = [
    `${added.length} added, ${removed.length} removed`,
    ...(gone || !isOpen ? [`${gone} lost`] : []),
    ...(isOpen ? [`${unsure.length || "some"} not checked`] : []),
  ];
  const only = compared.length < worlds.length ? ` in ${compared.join(", ")}` : "";
  return compared.length ? ` Cases${only}: ${counts.join(", ")}.` : "";
}

function listOf<T extends CaseRef>(cases: readonly T[], how?: (each: T) => string): Block {
  const line = (each: T): string =>
    `${clip(fullName(each).trim(), 300)} (${[`${each.world}/${each.fixture}`, each.suite, each.file].filter(Boolean).join(" · ")})${how ? `: ${how(each)}` : ""}`;
  return { kind: "lines", lines: linesOf(cases.map(line)), brief: 15 };
}

function declaration(lost: readonly LostCase[]): Block {
  const entries = retiredEntries(lost);
  const lines = entries
    .slice(0, MOST_ENTRIES)
    .map(({ cases, reason }) => `  { "cases": ${JSON.stringify(cases)}, "reason": "${reason}" }`);
  const more =
    entries.length > MOST_ENTRIES ? ` (${MOST_ENTRIES} of ${entries.length} entries; a * stands for any text)` : "";
  const label = `If that is meant, add this to matrix.json${more}`;
  return { kind: "code", label, text: `"retired": [\n${lines.join(",\n")}\n]` };
}

export function changeSections(
  plan: Plan,
  { lost, hidden, unsure, removed }: Changes,
): Record<"lost" | "removed", Section> {
  const entry = (
    cases: readonly (CaseRef & { required?: boolean })[],
    title: string,
    blocks: () => Block[],
  ): Entry[] => {
    const tone = plan.baseline?.lost === "fail" && cases.some(({ required }) => required) ? "bad" : "warn";
    return cases.length
      ? [{ tone, status: "lost", title, marks: tone === "bad" ? [] : ["does not block"], blocks: blocks() }]
      : [];
  };
  const say = (text: string): Block => ({ kind: "lines", lines: [{ text }] });
  const entries = [
    ...entry(
      hidden,
      `An .only in ${few([...new Set(hidden.map(({ by }) => by))])} hides ${count(hidden.length, "test")}`,
      () => [listOf(hidden), say("Remove the .only.")],
    ),
    ...entry(lost, `${count(lost.length, "test")} of the base branch stopped running`, () => [
      listOf(lost, ({ how }) => ways[how]),
      say(
        "This change does not delete or skip them where they are written. Look for a renamed file, a narrower pattern or filter, a skipped group, or a changed variable.",
      ),
      declaration(lost),
    ]),
    ...entry(unsure, `${count(unsure.length, "test")} of the base branch did not run, and may be lost`, () => [
      listOf(unsure),
    ]),
  ];
  const rows = removed.map((each) => ({ cells: [fullName(each), suitePath(each)] }));
  return {
    lost: { id: "lost", title: "Lost tests", noun: "list", from: "terminal", entries },
    removed: {
      id: "removed",
      title: "Removed tests",
      noun: "removed test",
      from: "summary",
      table: { head: ["Test", "Suite"], rows },
    },
  };
}
