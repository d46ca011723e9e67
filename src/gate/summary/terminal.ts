// The document for a terminal. The answers come last, so that they are what stays on the screen.
import { join } from "node:path";
import { oneLine, shellWord, visible } from "../../model/plain-text.ts";
import type { Plan } from "../../model/plan.ts";
import { formatDuration } from "../../model/time.ts";
import type { LegVerdict } from "../../model/verdict.ts";
import { clip, count, few, WORLDGATE } from "../../model/words.ts";
import { idleLines, sectionsOfLegs } from "../document/build.ts";
import { baseLine } from "../document/changes.ts";
import type { Block, Entry, Line, RunDocument, Section, Table, Tone } from "../document/document.ts";
import { filesIn } from "../document/files.ts";

const styles: Readonly<Record<Tone, readonly [mark: string, colour: number]>> = {
  good: ["✔", 32],
  warn: ["!", 33],
  bad: ["✖", 31],
  idle: ["-", 90],
};
const MOST_ENTRIES = 20;
const MOST_LINES = 40;

export interface Look {
  readonly colour: boolean;
  /** The output directory, as the reader would type it. */
  readonly out: string;
  /** The same for the project's root. Empty where the reader stands in it. */
  readonly root?: string;
}

const plain = ({ tone, text, url }: Line): string =>
  `${tone ? `${styles[tone][0]} ` : ""}${clip(text, 1500)}${url ? ` ${url}` : ""}`;

function paint(line: Line, look: Look, width = 0): string {
  const padded = oneLine(plain(line)).padEnd(width);
  return look.colour && line.tone ? `\x1b[${styles[line.tone][1]}m${padded}\x1b[0m` : padded;
}

const indent = (text: string, by = 2): string => visible(text).trimEnd().replace(/^/gm, " ".repeat(by));

function capped(lines: readonly string[], most: number): string[] {
  return lines.length > most + 1 ? [...lines.slice(0, most), `…and ${lines.length - most} more`] : [...lines];
}

function blockOf(block: Block, look: Look): string[] {
  const labelled = (label: string, lines: readonly string[]): string[] =>
    lines.map((line, at) => `${(at ? "" : `${label}:`).padEnd(7)}${oneLine(line)}`);
  if (block.kind === "image") return [`Screenshot: ${join(look.out, block.path)}`];
  const inOut = (path: string): string => join(look.out, path);
  if (block.kind === "files") return labelled(block.label, block.paths.slice(0, 2).map(inOut));
  if (block.kind === "commands") {
    const start = `${WORLDGATE} run`;
    const here = (command: string): string =>
      look.root ? `${start} -C ${shellWord(look.root)}${command.slice(start.length)}` : command;
    return labelled(block.label, capped(block.commands.map(here), 3));
  }
  const label = block.label ? [`${block.label}:`] : [];
  if (block.kind === "code") return [...label, indent(block.short ?? block.text)];
  const lines = capped(block.lines.map(plain).map(oneLine), block.brief ?? MOST_LINES);
  return block.label && lines.length ? [...label, indent(lines.join("\n"))] : lines;
}

function entryOf({ tone, title, marks = [], place, blocks }: Entry, look: Look): string {
  const heading = paint({ tone, text: `${clip(title, 300)}${marks.length ? ` (${marks.join(", ")})` : ""}` }, look);
  return `${heading}\n${indent([...(place ? [oneLine(place)] : []), ...blocks.flatMap((block) => blockOf(block, look))].join("\n"))}`;
}

function sectionOf({ from, title, lines = [], entries = [] }: Section, look: Look): string[] {
  if (from !== "terminal") return [];
  const red = entries.filter(({ tone }) => tone === "bad" || tone === "warn");
  const hanging = lines.map((line) => plain(line).replaceAll("\n", "\n  "));
  return [
    ...(lines.length ? [`${oneLine(title)}\n${indent(capped(hanging, MOST_LINES).join("\n"))}`] : []),
    ...red.slice(0, MOST_ENTRIES).map((entry) => entryOf(entry, look)),
    ...(red.length > MOST_ENTRIES
      ? [`…and ${red.length - MOST_ENTRIES} more in ${join(look.out, "report.html")}`]
      : []),
  ];
}

function tableOf({ head, rows }: Table, look: Look): string {
  const all = [head, ...rows.map(({ cells }) => cells)].map((cells) =>
    cells.map((cell) => (typeof cell === "string" ? { text: cell || "·" } : cell)),
  );
  const widths = head.map(
    (_, at) => all.reduce((most, cells) => Math.max(most, oneLine(plain(cells[at] ?? { text: "" })).length), 0) + 3,
  );
  const painted = all.map((cells) => cells.map((cell, at) => paint(cell, look, widths[at])));
  return painted.map((cells) => cells.join("").trimEnd()).join("\n");
}

/** Why some legs are not green, and their notes, before there is a verdict. `out` is the output directory. */
export function renderLegs(out: string, plan: Plan, legs: readonly LegVerdict[], look: Look): string[] {
  return sectionsOfLegs(plan, legs, filesIn(out)).flatMap((section) => sectionOf(section, look));
}

export function renderVerdict({ passed, checks, answers, context, grid, sections }: RunDocument, look: Look): string {
  const answered = answers.flatMap(({ tone, question, text, more }) => [
    `${paint({ tone, text: question }, look)} ${oneLine(text)}`,
    ...more.map((each) => indent(oneLine(each), 4)),
  ]);
  const verdicts = checks.map((each) =>
    paint({ tone: each.passed ? "good" : "bad", text: `${each.title}: ${each.reason}` }, look),
  );
  return [
    ...sections.flatMap((section) => sectionOf(section, look)),
    ...(grid.rows.length > 1 || grid.head.length > 2 ? [tableOf(grid, look)] : []),
    [...answered, ...context, ...(passed ? [] : [`Report: ${join(look.out, "report.html")}`])].join("\n"),
    verdicts.reverse().join("\n"),
  ].join("\n\n");
}

export function renderPlan(plan: Plan): string {
  const legs = new Map(plan.legs.map((leg) => [leg.id, leg]));
  const line = (id: string): string => {
    const leg = legs.get(id);
    const suites = few(leg?.suites.map(({ name }) => name) ?? [], 6);
    return `  ${oneLine(`${id}  (${leg?.excused ?? suites})${leg?.required ? "" : "  does not block"}`)}`;
  };
  const excused = plan.legs.filter((leg) => leg.excused).map(({ id }) => line(id));
  const bare = plan.worlds.filter((world) => !plan.legs.some((leg) => leg.world === world && leg.required));
  return [
    ...[baseLine(plan), ...(plan.baseline?.notes ?? [])].map(oneLine),
    ...plan.jobs.flatMap((job) => [`${job.name}, about ${formatDuration(job.seconds * 1000)}`, ...job.legs.map(line)]),
    ...(excused.length ? ["excused", ...excused] : []),
    ...idleLines(plan).map(oneLine),
    ...bare.map((world) => `e2e-${world} has no required leg, and will fail.`),
    `${count(plan.legs.length - excused.length, "leg")} in ${count(plan.jobs.length, "job")}, for ${plan.worlds.map((world) => `e2e-${world}`).join(", ")}`,
  ].join("\n");
}
