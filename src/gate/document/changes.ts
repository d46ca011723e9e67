// What became of the base's tests.
import { suitePath } from "../../model/baseline.ts";
import type { BaseSource, Plan } from "../../model/plan.ts";
import type { CaseChanges, CaseRef, HiddenCase, LostCase, Verdict } from "../../model/verdict.ts";
import { clip, count, few } from "../../model/words.ts";
import { fullName, isHidden, joined } from "../base/compare.ts";
import { type Block, type Entry, linesOf, type Section, type Tone } from "./document.ts";
import type { LegView } from "./legs.ts";

const MOST_ENTRIES = 25;
const HINT =
  "This change does not delete or skip them where they are written. Look for a renamed file, a narrower pattern or filter, a skipped group, or a changed variable.";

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

/** Those that an `.only` explains stand only in `hidden`. */
export interface Changes extends CaseChanges {
  /** The worlds that were compared with a record. */
  readonly compared: readonly string[];
  readonly hidden: readonly HiddenCase[];
  readonly unsure: readonly CaseRef[];
  /** The legs whose tests did not run at all. */
  readonly silent: readonly string[];
}

function isSilent({ planned, isDeploy, green, outcome, suites }: LegView): boolean {
  const ran = (name: string): boolean =>
    suites.some((each) => each.name === name && (each.isDeploy || each.cases.passed + each.cases.failed));
  return (
    !isDeploy && !green && outcome !== "failed" && outcome !== "empty" && planned.suites.some(({ name }) => !ran(name))
  );
}

export function changesIn({ checks }: Verdict, legs: readonly LegView[]): Changes {
  const compared = checks.filter(({ changes }) => changes).map(({ world }) => world);
  const all = joined(checks.flatMap(({ changes }) => changes ?? []));
  const hidden = checks.flatMap((check) => check.hidden ?? []);
  const isShown = (each: CaseRef): boolean => !isHidden(hidden, each);
  return {
    ...all,
    compared,
    hidden,
    removed: all.removed.filter(isShown),
    lost: all.lost.filter(isShown),
    unsure: all.unsure.filter(isShown),
    silent: legs.filter((leg) => compared.includes(leg.planned.world) && isSilent(leg)).map(({ id }) => id),
  };
}

export function toneOfLoss({ baseline }: Plan, cases: readonly (CaseRef & { readonly required?: boolean })[]): Tone {
  return baseline?.lost === "fail" && cases.some(({ required }) => required) ? "bad" : "warn";
}

export function baseLine({ base, baseSource }: Plan): string {
  return base ? `Base: ${base.slice(0, 7)}${baseSource ? ` (${sources[baseSource]})` : ""}.` : "Base: none.";
}

export function countsLine({ worlds }: Plan, changes: Changes): string {
  const { compared, added, removed, lost, hidden, unsure, silent, notes } = changes;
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

/** The entries of `retired` that would declare these losses. */
function declaration(lost: readonly LostCase[]): Block {
  const entries = [
    ...new Set(lost.map((each) => `${suitePath(each)}/${each.how === "dropped" ? "*" : fullName(each)}`)),
  ];
  const lines = entries.slice(0, MOST_ENTRIES).map((cases) => `  { "cases": ${JSON.stringify(cases)}, "reason": "…" }`);
  const more =
    entries.length > MOST_ENTRIES ? ` (${MOST_ENTRIES} of ${entries.length} entries; a * stands for any text)` : "";
  const label = `If that is meant, add this to matrix.json${more}`;
  return { kind: "code", label, text: `"retired": [\n${lines.join(",\n")}\n]` };
}

export function lostSection(plan: Plan, { lost, hidden, unsure }: Changes): Section {
  const entries: Entry[] = [];
  const add = (cases: readonly CaseRef[], title: string, ...blocks: Block[]): void => {
    const tone = toneOfLoss(plan, cases);
    const marks = tone === "bad" ? [] : ["does not block"];
    if (cases.length) entries.push({ tone, status: "lost", title, marks, blocks });
  };
  const say = (text: string): Block => ({ kind: "lines", lines: [{ text }] });
  const files = few([...new Set(hidden.map(({ by }) => by))]);
  add(hidden, `An .only in ${files} hides ${count(hidden.length, "test")}`, listOf(hidden), say("Remove the .only."));
  const list = listOf(lost, ({ how }) => ways[how]);
  add(lost, `${count(lost.length, "test")} of the base branch stopped running`, list, say(HINT), declaration(lost));
  add(unsure, `${count(unsure.length, "test")} of the base branch did not run, and may be lost`, listOf(unsure));
  return { id: "lost", title: "Lost tests", noun: "list", from: "terminal", entries };
}

export function removedSection({ removed }: Changes): Section {
  const table = {
    head: ["Test", "Suite"],
    rows: removed.map((each) => ({ cells: [fullName(each), suitePath(each)] })),
  };
  return { id: "removed", title: "Removed tests", noun: "removed test", from: "summary", table };
}
