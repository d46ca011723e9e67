// The document as Markdown, for a job summary or a comment.
import { clip } from "../../model/words.ts";
import type { Block, Entry, Line, RunDocument, Section, Table, Tone } from "../document/document.ts";
import { fit, type SummaryPart } from "./budget.ts";
import { block, link, table, text } from "./markdown.ts";

/** GitHub refuses a step's summary over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const MOST_LINES = 100;
const marks: Readonly<Record<Tone, string>> = { good: "✅", warn: "⚠️", bad: "❌", idle: "➖" };

function line(each: Line | string, most = 1000): string {
  const { text: words, tone, url }: Line = typeof each === "string" ? { text: each } : each;
  return `${tone ? `${marks[tone]} ` : ""}${link(clip(words, most), url)}`;
}

function blockOf(each: Block): string[] {
  if (each.kind === "image") return [];
  if (each.kind === "commands") return [block(each.commands.join("\n"), "sh")];
  if (each.kind === "files") return each.paths.slice(0, 1).map((path) => `${each.label}: ${text(path)}`);
  const label = each.label ? [`${text(each.label)}:`] : [];
  if (each.kind === "code") return [...label, block(clip(each.text, 6000))];
  const [only] = each.lines;
  if (!only) return [];
  if (each.lines.length === 1 && !each.label) return [line(only)];
  const more = each.lines.length > MOST_LINES ? [`and ${each.lines.length - MOST_LINES} more`] : [];
  return [...label, [...each.lines.slice(0, MOST_LINES), ...more].map((item) => `- ${line(item)}`).join("\n")];
}

function entryOf({ tone, title, marks: own = [], place, blocks }: Entry): string {
  const heading = `#### ${line({ tone, text: title }, 300)}${own.length ? ` (${text(own.join(", "))})` : ""}`;
  return [heading, ...(place ? [line(place)] : []), ...blocks.flatMap(blockOf)].join("\n\n");
}

function tablePart({ head, rows }: Table, noun: string): SummaryPart {
  const [top, ...items] = table(
    head.map((cell) => line(cell, 300)),
    rows.map(({ cells }) => cells.map((cell) => line(cell, 300))),
  );
  return { head: `${top}\n`, noun, gap: "\n", items };
}

/** An entry of a section that is only for reference takes one line. */
function briefOf({ tone, title, marks: own = [], blocks }: Entry): string {
  const said = blocks.flatMap((each) => (each.kind === "lines" ? each.lines.map(({ text: words }) => words) : []));
  return `- ${line({ tone, text: [title, ...own, ...said].join(" · ") })}`;
}

function partsOf({ from, title, noun, lines = [], entries = [], table: own }: Section): SummaryPart[] {
  const parts: SummaryPart[] = [
    { head: "", noun, gap: "\n", items: lines.map((each) => `- ${line(each)}`) },
    from === "terminal"
      ? { head: "", noun, gap: "\n\n", items: entries.map(entryOf) }
      : { head: "", noun, gap: "\n", items: entries.map(briefOf) },
    ...(own ? [tablePart(own, noun)] : []),
  ];
  const [first, ...rest] = parts.filter(({ items }) => items.length);
  return first ? [{ ...first, head: `### ${line(title, 600)}\n\n${first.head}` }, ...rest] : [];
}

/** The checks and the three answers have their room before anything else does. */
export function renderSummary(
  { checks, answers, context, grid, sections }: RunDocument,
  budget: number = SUMMARY_BYTES,
): string {
  const items = [
    ...checks.map(({ passed, title, reason }) => `${marks[passed ? "good" : "bad"]} **${title}**: ${line(reason)}`),
    ...answers.map(({ tone, question, text: said, more }) =>
      [`- ${marks[tone]} **${question}** ${line(said)}`, ...more.map((each) => `  - ${line(each)}`)].join("\n"),
    ),
    ...context.map((each) => line(each)),
  ];
  const top = `${fit([{ head: "", noun: "line", gap: "\n\n", items }], budget / 2)}\n`;
  const parts = [tablePart(grid, "app"), ...sections.filter(({ from }) => from !== "page").flatMap(partsOf)];
  return top + fit(parts, budget - Buffer.byteLength(top));
}
